"""Labels from companies' own content indexes and inline tags, which point at pages, not passages."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scopelens.indexer import tags
from scopelens.indexer.catalogues.catalogue import shipped_requirements
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.encoding import passage_text, searchable_positions
from scopelens.indexer.parsing.segmenting import split_long
from scopelens.indexer.stores.store import Reading
from scopelens.records.arrays import Floats
from scopelens.records.claim import Claim
from scopelens.records.document import Segment, SegmentType
from scopelens.training.corpus import Corpus
from scopelens.training.examples import Example
from scopelens.training.pointers import kept_reading
from scopelens.training.sources import masked
from scopelens.training.splits import Splits, company_in
from scopelens.training.text_indexes import read_text_claims

MAX_PAGES_PER_CLAIM = 4
MIN_PASSAGE_CHARACTERS = 60
# On a claimed page, at most this many passages are positives: those that fit nearly as well as the best.
POSITIVES_PER_PAGE = 2
FIT_MARGIN = 0.08
MIN_FIT = 0.2
OTHERS_PER_POSITIVE = 0.4
RANDOM_PASSAGES_PER_REPORT = 15


@dataclass(frozen=True)
class ClaimedReport:
    """A train report's passages, and the pages on which it says that it reports each requirement."""

    company: str
    passages: list[Segment]
    pages: dict[str, set[int]]
    reading: Reading | None = None


def claimed_reports(corpus: Corpus, splits: Splits, cache: Path) -> Iterator[ClaimedReport]:
    """Every train report that may teach requirements. Parsed PDFs are kept in `cache`."""
    for file, row in corpus.reports.items():
        has_labels = row["gri_index"] != "no" or int(row["inline_gri_tags"]) or row["language"] == "de"
        if row["split"] == "train" and has_labels and row["company"] not in splits.no_requirements:
            yield _from_reading(row["company"], kept_reading(corpus, file, cache))
    for name, texts in corpus.texts("train").items():
        index = read_text_claims(texts)
        # The PDFs have plenty of general disclosures; here they would double the text to encode.
        if pages := claimed_pages([c for c in index.claims if not c.requirement.startswith("gri:2-")]):
            passages = [s for s in text_segments(texts) if s.page not in index.pages]
            yield ClaimedReport(company_in(name), passages, pages)


def text_segments(pages: Sequence[str]) -> list[Segment]:
    """A text-only report as segments."""
    return [
        Segment(SegmentType.PARAGRAPH, part, number)
        for number, page in enumerate(pages, start=1)
        for part in split_long(" ".join(page.split()))
        if part
    ]


def claimed_pages(claims: Sequence[Claim]) -> dict[str, set[int]]:
    """The pages of each requirement, where an index is specific about them."""
    known = {requirement.id for requirement in shipped_requirements()}
    pages: dict[str, set[int]] = {}
    for claim in claims:
        if claim.pages and claim.requirement in known and claim.requirement.split("-")[0] != "gri:3":
            pages.setdefault(claim.requirement, set()).update(claim.pages)
    return {id_: found for id_, found in pages.items() if len(found) <= MAX_PAGES_PER_CLAIM}


def blinded(reading: Reading) -> Reading:
    """A report without its content index and printed codes, as the dev reports are searched."""
    kept = [segment for segment in reading.segments if segment.type is not SegmentType.INDEX]
    segments = [
        replace(s, text=mask_codes(s.text), headings=tuple(map(mask_codes, s.headings))) for s in kept
    ]
    segments = [segment for segment in segments if segment.text.strip()]
    return replace(reading, segments=segments, tags=[{} for _ in segments])


def passage_examples(
    report: ClaimedReport, fit: Callable[[Sequence[str]], dict[str, Floats]]
) -> Iterator[Example]:
    """The passages that best fit each claim on its pages, and some others as negatives.

    `fit` scores texts for each requirement. A passage is a negative only for what the report places on
    other pages; a code that the index omits stays unlabelled.
    """
    chance = random.Random(report.company)
    wanted = {page for pages in report.pages.values() for page in pages}
    usable = [segment for segment in report.passages if len(segment.text) >= MIN_PASSAGE_CHARACTERS]
    passages = [segment for segment in usable if segment.page in wanted]
    others = [segment for segment in usable if segment.page not in wanted]
    scored = len(passages)
    passages += chance.sample(others, min(len(others), RANDOM_PASSAGES_PER_REPORT))
    texts = [masked(passage_text(segment), report.company) for segment in passages]
    fits = fit(texts[:scored])
    page_of = np.array([segment.page for segment in passages[:scored]])
    positives: dict[int, dict[str, float]] = {}
    for requirement, pages in report.pages.items():
        for page in pages:
            for row in _best_rows(np.flatnonzero(page_of == page), fits[requirement]):
                positives.setdefault(row, {})[requirement] = 1.0
    rest = [row for row in range(scored) if row not in positives]
    rest = chance.sample(rest, min(len(rest), int(OTHERS_PER_POSITIVE * len(positives))))
    for row in [*positives, *rest, *range(scored, len(passages))]:
        page = passages[row].page
        elsewhere = {id_: 0.0 for id_, pages in report.pages.items() if min(abs(page - p) for p in pages) > 1}
        labels = elsewhere | positives.get(row, {})
        yield Example(texts[row], "content indexes", company=report.company, requirements=labels)


def _best_rows(rows: np.ndarray, fit: Floats) -> list[int]:
    ranked = sorted(rows.tolist(), key=lambda row: -fit[row])[:POSITIVES_PER_PAGE]
    return [row for row in ranked if fit[row] >= max(MIN_FIT, fit[ranked[0]] - FIT_MARGIN)]


def inline_claims(reading: Reading) -> list[Claim]:
    """The codes printed beside passages, as claims on their pages."""
    prefix = tags.printed("")
    return [
        Claim(tag.removeprefix(prefix), "", 0, (segment.page,))
        for segment, found in zip(reading.segments, reading.tags, strict=True)
        for tag, strength in found.items()
        if tag.startswith(prefix) and strength >= 0.5
    ]


def _from_reading(company: str, reading: Reading) -> ClaimedReport:
    pages = claimed_pages(inline_claims(reading)) | claimed_pages(reading.findings.index.claims)
    passages = [reading.segments[position] for position in searchable_positions(reading)]
    return ClaimedReport(company, passages, pages, reading)
