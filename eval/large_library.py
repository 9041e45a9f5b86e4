"""A library of any size, from varied copies of real reports, with nothing encoded again."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from scopelens.indexer.stores.store import Entry, Store
from scopelens.records.document import Segment

# This share of each copied passage, in words and in its vector, comes from some other real passage.
BORROWED_SHARE = 0.35
YEARS_PER_COMPANY = 3


def varied_entries(source: Store) -> Iterator[Entry]:
    """The source's entries, then ever more varied copies of them under new companies and years."""
    entries = [source.entry(report.id) for report in sorted(source.reports(), key=lambda report: report.id)]
    yield from entries
    vectors = np.concatenate([entry.vectors for entry in entries])
    texts = [segment.text for entry in entries for segment in entry.segments]
    lenders = np.flatnonzero(vectors.any(axis=1))
    for copy in count(1):
        for number, entry in enumerate(entries):
            borrowed = np.random.default_rng([copy, number]).choice(lenders, len(entry.segments))
            yield _varied(entry, copy, [texts[row] for row in borrowed], vectors[borrowed])


def grow(target: Store, source: Store, segments: int) -> None:
    """Fill a store until it has this many segments. A second call goes on where the first stopped."""
    present = {report.id: report.segments for report in target.reports()}
    for entry in varied_entries(source) if sum(present.values()) < segments else ():
        if entry.report.id not in present:
            with source.original(entry.report.id) as original:
                target.put(entry, original)
            present[entry.report.id] = entry.report.segments
        if sum(present.values()) >= segments:
            return


def _varied(entry: Entry, copy: int, texts: Sequence[str], vectors: np.ndarray) -> Entry:
    mixed = (1 - BORROWED_SHARE) * entry.vectors + BORROWED_SHARE * vectors
    mixed *= entry.vectors.any(axis=1, keepdims=True) / np.linalg.norm(mixed, axis=1, keepdims=True)
    report = replace(
        entry.report,
        id=hashlib.sha256(f"{entry.report.id}/{copy}".encode()).hexdigest()[: len(entry.report.id)],
        file=f"copy-{copy}-{entry.report.file}",
        company=f"{entry.report.publisher} copy {copy // YEARS_PER_COMPANY}",
        year=(entry.report.year or 2020) + copy % YEARS_PER_COMPANY,
    )
    return replace(entry, report=report, segments=list(map(_spliced, entry.segments, texts)), vectors=mixed)


def _spliced(segment: Segment, other: str) -> Segment:
    own = segment.text.split()
    borrowed = other.split()[: int(len(own) * BORROWED_SHARE)]
    return replace(segment, text=" ".join(own[: len(own) - len(borrowed)] + borrowed))
