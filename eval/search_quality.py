"""The three search metrics of the data folder, for Scopelens and for the plain stack."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple, Protocol

from scopelens.eval.bench import Bench, Figure, numbers
from scopelens.eval.plain_stack import MODES, Chunk, chunk_pages, chunk_pdf
from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.parsing.segmenting import split_long
from scopelens.library import Library
from scopelens.records.document import Segment, SegmentType
from scopelens.training.corpus import Corpus
from scopelens.training.metrics import average_precision, precision_sum, sensitivity

HITS_READ = 30
WORDS_READ = 1000
GRAM_WORDS = 4


class Found(Protocol):
    """A hit of either system."""

    @property
    def file(self) -> str: ...
    @property
    def page(self) -> int: ...
    @property
    def text(self) -> str: ...


class PageKey(NamedTuple):
    """The right pages of one report for one requirement."""

    file: str
    requirement: str
    pages: Sequence[int]


def gri_key(corpus: Corpus) -> list[PageKey]:
    """The GRI key's rows."""
    return [
        PageKey(row["file"], f"gri:{row['code']}", numbers(row["pages"]))
        for row in corpus.rows("keys/gri-pages.csv")
    ]


def page_metrics(key: Sequence[PageKey], pages_found: Callable[[PageKey], Iterable[int]]) -> dict[str, float]:
    """MAP and MS at 3 and 5, in percent."""
    found = [(list(pages_found(row)), row.pages) for row in key]
    return {
        f"{name}@{count}": 100 * fmean(measure(pages, right, count) for pages, right in found)
        for count in (3, 5)
        for name, measure in (("MAP", average_precision), ("MS", sensitivity))
    }


def requirement_search(library: Library, key: Sequence[PageKey]) -> dict[str, float]:
    """The page metrics of searching each report by requirement."""
    return page_metrics(
        key,
        lambda row: (
            hit.page for hit in library.search(requirement=row.requirement, report=row.file, top=HITS_READ)
        ),
    )


def plain_requirement_search(
    bench: Bench, task: str, key: Sequence[PageKey], chunks: Mapping[str, Sequence[Chunk]]
) -> Iterator[Figure]:
    """The plain stack's page metrics in each mode. Its query is the requirement's title."""
    stacks, catalogue = {file: bench.plain(found) for file, found in chunks.items()}, Catalogue()
    languages = {file: row["language"] for file, row in bench.corpus.reports.items()}

    def pages(mode: str, row: PageKey) -> list[int]:
        title = catalogue.find(row.requirement).titles[languages.get(row.file, "en")]
        return [chunk.page for chunk in stacks[row.file].search(title, mode)]

    for mode in MODES:
        yield from figures(task, f"plain stack, {mode}", page_metrics(key, partial(pages, mode)))


def measure_requirements(bench: Bench) -> Iterator[Figure]:
    """Requirement search on the blinded GRI reports."""
    task, key = "GRI pages, blinded", gri_key(bench.corpus)
    with bench.library("gri", bench.gri_files) as library:
        yield from figures(task, "Scopelens", requirement_search(library, key))
    yield from plain_requirement_search(
        bench, task, key, {path.name: chunk_pdf(path) for path in bench.gri_files}
    )


def company_ap(
    corpus: Corpus, files: Iterable[str], search: Callable[[str], Iterable[Found]]
) -> dict[str, float]:
    """Each query's average precision over the companies, each at its best hit, in percent."""
    scores, wanted = {}, set(files)
    for query in corpus.rows("keys/queries.csv"):
        right = {(file, page) for file, page in _answers(corpus, query) if file in wanted}
        needed = {file for file, _ in _answers(corpus, query, optional=False) if file in wanted}
        best: dict[str, int] = {}
        for hit in search(query["query"]):
            best.setdefault(hit.file, hit.page)
        # A company with optional rows alone is neither needed nor an error when they are found.
        verdicts = [place in right for place in best.items() if place[0] in needed or place not in right]
        scores[query["query"]] = 100 * precision_sum(verdicts) / max(1, len(needed))
    return scores


def company_search(library: Library, corpus: Corpus) -> dict[str, float]:
    """Scopelens's company AP for each query."""
    files = [report.file for report in library.reports()]
    return company_ap(corpus, files, lambda query: library.search(query, per_company=1, top=len(files)))


def measure_companies(bench: Bench) -> Iterator[Figure]:
    """Search across the carbon reports' companies."""
    task, files = "Search across companies", bench.carbon_files()
    with bench.library("carbon", files) as library:
        yield Figure(task, "Scopelens", "company AP", fmean(company_search(library, bench.corpus).values()))
    stack = bench.plain(*map(chunk_pdf, files))
    for mode in MODES:
        search = partial(stack.search, mode=mode, depth=len(stack.chunks))
        scores = company_ap(bench.corpus, [file.name for file in files], search)
        yield Figure(task, f"plain stack, {mode}", "company AP", fmean(scores.values()))


def passage_recall(hits: Iterable[Found], passages: Sequence[str]) -> float:
    """The share of the passages that have half of their word 4-grams in the hits' first 1,000 words."""
    read = grams(" ".join([word for hit in hits for word in hit.text.split()][:WORDS_READ]))
    return fmean(len(wanted & read) >= len(wanted) / 2 for wanted in map(grams, passages))


def question_reports(corpus: Corpus) -> dict[str, list[Segment]]:
    """ClimRetrieve's reports as segments, with each section as a page."""
    return {
        report["report"]: [
            Segment(
                SegmentType.PARAGRAPH, part, page, headings=(section["title"],) if section["title"] else ()
            )
            for page, section in enumerate(report["sections"], start=1)
            for part in split_long(section["text"])
        ]
        for report in corpus.json("questions/climretrieve.json")
    }


def question_recall(corpus: Corpus, search: Callable[[str, str], Iterable[Found]]) -> float:
    """Recall in 1,000 words, averaged over the questions, in percent."""
    return 100 * fmean(
        passage_recall(search(report["report"], question), passages)
        for report in corpus.json("questions/climretrieve.json")
        for question, passages in report["questions"].items()
    )


def measure_questions(bench: Bench) -> Iterator[Figure]:
    """Experts' questions on single reports."""
    task, metric, corpus = "Expert questions", "recall in 1,000 words", bench.corpus
    with bench.text_library("questions", question_reports(corpus)) as library:
        recall = question_recall(corpus, lambda file, text: library.search(text, report=file, top=HITS_READ))
    yield Figure(task, "Scopelens", metric, recall)
    stacks = {
        report["report"]: bench.plain(
            list(chunk_pages("", [section["text"] for section in report["sections"]]))
        )
        for report in corpus.json("questions/climretrieve.json")
    }

    def search(mode: str, file: str, question: str) -> Iterable[Found]:
        return stacks[file].search(question, mode)

    for mode in MODES:
        yield Figure(task, f"plain stack, {mode}", metric, question_recall(corpus, partial(search, mode)))


def figures(task: str, system: str, metrics: dict[str, float]) -> Iterator[Figure]:
    """Several metrics of one system."""
    return (Figure(task, system, metric, value) for metric, value in metrics.items())


def _answers(corpus: Corpus, query: dict[str, str], optional: bool = True) -> Iterator[tuple[str, int]]:
    kinds, scopes = (set(filter(None, query[column].split(";"))) for column in ("any_kind", "any_scope"))
    for row in corpus.rows(f"keys/{query['key']}.csv"):
        has = row["scopes"].split("+") if query["key"] == "targets" else [row["scope"]]
        fits = (not kinds or row["kind"] in kinds) and (not scopes or scopes.intersection(has))
        if fits and (optional or row["optional"] != "1"):
            yield from ((row["file"], page) for page in numbers(row["pages"]))


def grams(text: str) -> set[tuple[str, ...]]:
    """The text's word 4-grams."""
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[start : start + GRAM_WORDS]) for start in range(max(1, len(words) - GRAM_WORDS + 1))}
