"""Examples whose labels are given for the text itself: written, model-labelled, public or a user's."""

import ast
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from scopelens.errors import UsageError
from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.catalogues.catalogue import FRAMEWORKS, Catalogue, shipped_requirements
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.classifier import KINDS, RELEVANT, SCOPES
from scopelens.indexer.encoding import passage_text, without_most_values
from scopelens.indexer.identity.names import name_words
from scopelens.indexer.user_tables import read_table
from scopelens.records.classification import SentenceKind
from scopelens.search.framing import without_frame
from scopelens.search.query import INTENTS, QUERY_LABELS
from scopelens.training.corpus import WRITTEN, Corpus, read_rows
from scopelens.training.examples import Example, Role, labelled
from scopelens.training.pointers import kept_reading, pointer
from scopelens.training.splits import company_in

SBTI_SAMPLE = 150
_USER_COLUMNS = {"text": ("passage",), "requirements": ("requirement", "labels", "label"), "company": ()}


def written_examples() -> Iterator[Example]:
    """The catalogues' descriptions, and the passages, sentences and queries written for this project."""
    for requirement in shipped_requirements():
        for wording in requirement.wordings():
            yield replace(labelled(wording, "catalogue", requirement.id), role=Role.DESCRIPTION)
    rows = [row for path in sorted(WRITTEN.glob("passages-*.tsv")) for row in read_rows(path)]
    for pair, row in enumerate(rows):
        text = (
            without_most_values(row["passage"].replace("¶", " ")) if "|" in row["passage"] else row["passage"]
        )
        passage = replace(labelled(text, "written", row["requirements"]), pair=pair)
        yield passage
        is_carbon = re.search(r"305-|E1-[46]|metrics-", row["requirements"])
        no_facts = {} if is_carbon else dict.fromkeys(INTENTS, 0.0)
        yield replace(passage, text=without_frame(row["question"]), role=Role.QUESTION, query=no_facts)
    for row in read_rows(WRITTEN / "carbon-written.tsv"):
        yield Example(row["text"], "written sentences", Role.SENTENCE, carbon=carbon_labels(row), weight=1.5)
    for row in read_rows(WRITTEN / "carbon-queries.tsv"):
        text = without_frame(row["text"])
        yield Example(text, "written queries", Role.SENTENCE, query=_query_labels(row), weight=2.0)


def pointed_passages(corpus: Corpus) -> Iterator[Example]:
    """Real passages with model-labelled requirements."""
    for row, text in _pointed(corpus, "requirement-passages.tsv"):
        company = company_in(row["report"])
        passage = labelled(masked(text, company), "labelled passages", row["requirements"], ("gri", "tcfd"))
        yield replace(passage, company=company)


def pointed_segments(corpus: Corpus, cache: Path) -> Iterator[Example]:
    """Segments of real PDFs, model-labelled in all frameworks. Those now parsed otherwise drop out."""
    for file, rows in groupby(read_rows(WRITTEN / "requirement-segments.tsv"), itemgetter("file")):
        company, labels = (
            corpus.reports[file]["company"],
            {row["segment"]: row["requirements"] for row in rows},
        )
        for segment in kept_reading(corpus, file, cache).segments:
            if ids := labels.pop(pointer(segment), None):
                example = labelled(masked(passage_text(segment), company), "labelled segments", ids)
                yield replace(example, company=company)


def pointed_sentences(corpus: Corpus) -> Iterator[Example]:
    """Real sentences with model-labelled carbon classes."""
    for row, text in _pointed(corpus, "carbon-sentences.tsv"):
        company = company_in(row["report"])
        yield Example(
            masked(text, company), "labelled sentences", Role.SENTENCE, company, carbon=carbon_labels(row)
        )


def public_examples(corpus: Corpus) -> Iterator[Example]:
    """SustainEval, GRI-QA, ClimateBERT-NetZero and SBTi's wording."""
    for text, criterion in [*corpus.snippets("train"), *corpus.snippets("trial")]:
        yield labelled(text, "SustainEval", criterion, ("dnk",))
    yield from _tables(corpus)
    for row in corpus.rows("targets/climatebert-netzero-train.csv"):
        # Its `none` is any sentence but a target, so it says nothing about the other kinds.
        is_target = row["label"] != "none"
        carbon = carbon_labels({"kind": "target"}) if is_target else {"target": 0.0}
        yield Example(row["text"], "ClimateBERT", Role.SENTENCE, carbon=carbon, weight=0.6)
    for row in random.Random(0).sample(corpus.rows("targets/sbti.csv.xz"), SBTI_SAMPLE):
        text = row["Target Wording"]
        if scopes := named_scopes(text):
            carbon = carbon_labels({"kind": "target", "scopes": ";".join(map(str, scopes))})
            yield Example(text, "SBTi", Role.SENTENCE, row["Company Name"], carbon=carbon, weight=0.5)


def user_examples(path: Path) -> Iterator[Example]:
    """A user's table of `text` and `requirements`. Ids like `name:1` may be those of a checklist."""
    catalogue = Catalogue()

    def resolved(typed: str, where: str) -> str:
        framework, colon, _ = typed.partition(":")
        try:
            return typed if colon and framework.lower() not in FRAMEWORKS else catalogue.find(typed).id
        except UsageError as error:
            raise UsageError(f"{where}: {error}") from error

    rows = read_table(path, _USER_COLUMNS, required=["text", "requirements"])
    ids = [
        [
            resolved(part, where)
            for part in re.split(r"\s*[;,]\s*", cells["requirements"])
            if part.lower() not in ("", "none")
        ]
        for where, cells in rows
    ]
    frameworks = tuple({id_.partition(":")[0] for found in ids for id_ in found})
    if not frameworks:
        raise UsageError(f"{path.name} labels no text with a requirement")
    for (where, cells), found in zip(rows, ids, strict=True):
        if not cells["text"]:
            raise UsageError(f"{where} has no text")
        example = labelled(masked(cells["text"], cells["company"]), path.name, ";".join(found), frameworks)
        yield replace(example, company=cells["company"], weight=2.0)


def masked(text: str, company: str) -> str:
    """The text without printed codes and its company's name, which would give the label away."""
    text = mask_codes(" ".join(text.split()))
    first = next(iter(name_words(company)), "")
    names = [re.escape(name) for name in (company, first.capitalize(), first.upper()) if len(name) > 2]
    return re.sub(rf"\b(?:{'|'.join(names)})\b", "Company", text) if names else text


def carbon_labels(row: Mapping[str, str]) -> dict[str, float]:
    """The sentence head's known labels. Scopes are known only of relevant sentences."""
    labels = {RELEVANT: float(row["kind"] != SentenceKind.IRRELEVANT)}
    labels |= {str(kind): float(row["kind"] == kind) for kind in KINDS}
    if labels[RELEVANT] and "scopes" in row:
        labels |= {label: float(str(number) in row["scopes"]) for label, number in SCOPES.items()}
    return labels


def _query_labels(row: Mapping[str, str]) -> dict[str, float]:
    scopes = row["scope"].split(";")
    present = {row["intent"], row["target_kind"], *scopes, *(scope[:1] for scope in scopes)}
    return {
        label: float(label in present) for label in (QUERY_LABELS if row["intent"] in INTENTS else INTENTS)
    }


def _pointed(corpus: Corpus, name: str) -> Iterator[tuple[dict[str, str], str]]:
    reports = corpus.texts("train")
    for row in read_rows(WRITTEN / name):
        yield row, reports[row["report"]][int(row["page"]) - 1][int(row["start"]) : int(row["end"])]


def _tables(corpus: Corpus) -> Iterator[Example]:
    codes: dict[tuple[str, str], set[str]] = {}
    for row in corpus.rows("tables/gri-qa-questions.csv"):
        folder, page, number = (ast.literal_eval(row[c])[0] for c in ("pdf name", "page nbr", "table nbr"))
        found = re.findall(r"\d{3}-\d+", row["gri_finegrained"])
        codes.setdefault((folder.removesuffix(".pdf"), f"{page}_{number}.csv"), set()).update(found)
    known = {requirement.id for requirement in shipped_requirements()}
    for (folder, file), found_codes in codes.items():
        path = corpus.folder / "tables" / "gri-qa" / folder / file
        ids = sorted(known.intersection(f"gri:{code}" for code in found_codes))
        if ids and path.is_file():
            text = without_most_values(path.read_text("utf-8").replace(";", " "))
            company = re.sub(r"[_-]+", " ", folder[:-5])
            yield replace(labelled(mask_codes(text), "GRI-QA", ";".join(ids), ()), company=company)
