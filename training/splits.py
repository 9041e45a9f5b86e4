"""What may be trained on: no dev text, nothing much like it, and no key's company for that key's task."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

import pymupdf

from scopelens.indexer.identity.names import name_words
from scopelens.training.corpus import Corpus
from scopelens.training.examples import Example

SHINGLE_WORDS = 7
NEAR_DUPLICATE_SHARE = 0.5
VALIDATION_EVERY = 5
_WORD = re.compile(r"\w+")
_AFTER_NAME = re.compile(r"_\d{4}_\w+$|-(?!Cola).*")


def company_in(report_name: str) -> str:
    """The company in a text-only report's name, such as `Acme_Inc-2021_Report` or `Acme_2021_TCFD`."""
    return _AFTER_NAME.sub("", report_name).replace("_", " ").strip()


def is_validation(company: str) -> bool:
    """Whether a train company is held back. Related names, as of one group's trusts, stay together."""
    return bool(company) and zlib.crc32(name_words(company)[0].encode()) % VALIDATION_EVERY == 1


class Companies:
    """A set of companies that knows them under longer names too: Acme bars Acme Energy."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name_words(name) for name in names}

    def __contains__(self, company: str) -> bool:
        words = name_words(company)
        return any(words[:length] in self._names for length in range(1, len(words) + 1))

    def named_in(self, text: str) -> bool:
        """Whether the text mentions one of them."""
        spaced = f" {' '.join(name_words(text + ' .end'))} "
        return any(f" {' '.join(name)} " in spaced for name in self._names)


class Splits:
    """The split rules of the data folder."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        # Wider than the GRI key, as the other dev reports are used to measure German and ESRS.
        self.no_requirements = Companies(r["company"] for r in corpus.reports.values() if r["split"] == "dev")
        self.no_carbon = Companies(row["company"] for row in corpus.rows("keys/carbon-reports.csv"))
        self.no_tcfd = Companies(company_in(r["file"][:-4]) for r in corpus.json("tcfd/tcfd-bench.json"))

    def allowed(self, examples: Iterable[Example]) -> Iterator[Example]:
        """The examples, less all that the rules bar."""
        for example in examples:
            company, is_requirements = example.company, bool(example.requirements or example.complete)
            if is_requirements and company in self.no_requirements:
                continue
            if example.carbon and (company in self.no_carbon or self.no_carbon.named_in(example.text)):
                continue
            if not self.is_near_dev(example.text):
                yield replace(example, barred=("tcfd",)) if company in self.no_tcfd else example

    def is_near_dev(self, text: str) -> bool:
        """Whether half of the text's word sequences, or all of a short text, occur in dev text."""
        shingles = _shingles(text)
        return len(shingles & self._dev_shingles) >= NEAR_DUPLICATE_SHARE * len(shingles)

    @cached_property
    def _dev_shingles(self) -> set[int]:
        return {shingle for text in self._dev_texts() for shingle in _shingles(text)}

    def _dev_texts(self) -> Iterator[str]:
        corpus = self._corpus
        for file, row in corpus.reports.items():
            if row["split"] == "dev":
                with pymupdf.open(corpus.pdf(file)) as pdf:
                    yield from (page.get_text() for page in pdf)
        yield from (page for pages in corpus.texts("dev").values() for page in pages)
        yield from (text for text, _ in corpus.snippets("dev"))
        for report in corpus.json("questions/climretrieve.json"):
            yield from (*report["questions"], *(section["text"] for section in report["sections"]))
        for row in corpus.rows("questions/diras-chatreport.csv"):
            yield from (row["Questions"], row["Paragraphs"])
        for name in ("targets/net-zero-tracker.csv", "targets/climatebert-netzero-dev.csv"):
            yield from (row["text"] for row in corpus.rows(name))
        yield from (row["query"] for row in corpus.rows("keys/queries.csv"))


def _shingles(text: str) -> set[int]:
    words = _WORD.findall(text.casefold())
    starts = range(max(1, len(words) - SHINGLE_WORDS + 1))
    return {hash(tuple(words[start : start + SHINGLE_WORDS])) for start in starts}
