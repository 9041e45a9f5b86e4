"""The libraries that speed is measured on. The largest holds varied copies, with nothing encoded again."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np

from scopelens.eval.bench import Bench
from scopelens.indexer.stores.originals import Originals
from scopelens.indexer.stores.store import Entry, Store
from scopelens.library import SETTING, Library
from scopelens.records.document import Segment
from scopelens.training.page_labels import text_segments

TEN, MILLION = 10, 1_000_000
SMALLEST, LARGEST = "ten reports", "a million segments"
TEXT_REPORTS = 12
# This share of each copied passage, in words and in its vector, comes from some other real passage.
BORROWED_SHARE = 0.35
YEARS_PER_COMPANY = 3
_COPY_PREFIX = re.compile(r"^copy-\d+-")


def ten_files(bench: Bench) -> list[Path]:
    """Ten reports, spread over the corpus."""
    files = list(bench.corpus.reports)
    return [bench.corpus.pdf(file) for file in files[:: len(files) // TEN + 1]]


def sized_libraries(bench: Bench) -> dict[str, Path]:
    """The folders of three libraries by their size. What the cache lacks of them is built."""
    real, ten, large = (bench.folder(name) for name in ("real", "ten", "large"))
    with bench.real_library() as source, Library.open(ten) as small:
        chosen = source.reports(report=[file.name for file in ten_files(bench)])
        segments = sum(report.segments for report in chosen)
        _grow(small, ten, source, lambda: (source.store.entry(report.id) for report in chosen), segments)
        with Library.open(large) as big:
            _grow(big, large, source, lambda: _large_entries(bench, source), MILLION)
    return {SMALLEST: ten, "all real reports": real, LARGEST: large}


def varied_entries(*sources: Store) -> Iterator[Entry]:
    """The sources' entries, then ever more varied copies of them under new companies and years."""
    entries = [source.entry(id_) for source in sources for id_ in sorted(r.id for r in source.reports())]
    yield from entries
    vectors = np.concatenate([entry.vectors for entry in entries])
    texts = [segment.text for entry in entries for segment in entry.segments]
    lenders = np.flatnonzero(vectors.any(axis=1))
    for copy in count(1):
        for number, entry in enumerate(entries):
            borrowed = np.random.default_rng([copy, number]).choice(lenders, len(entry.segments))
            yield _varied(entry, copy, [texts[row] for row in borrowed], vectors[borrowed])


def _large_entries(bench: Bench, real: Library) -> Iterator[Entry]:
    texts = sorted(bench.corpus.texts("train").items())
    sample = {name: text_segments(pages) for name, pages in texts[:: len(texts) // TEXT_REPORTS + 1]}
    with bench.text_library("texts", sample) as more:
        yield from varied_entries(real.store, more.store)


def _grow(
    target: Library, folder: Path, real: Library, entries: Callable[[], Iterator[Entry]], segments: int
) -> None:
    """Fill a library until it has this many segments. A second call goes on where the first stopped."""
    missing = segments - sum(report.segments for report in target.reports())
    ids, originals = {report.file: report.id for report in real.reports()}, Originals(folder)
    for entry in entries() if missing > 0 else ():
        report = entry.report
        with real.store.original(ids.get(_COPY_PREFIX.sub("", report.file), "")) as original:
            if original and not (link := originals.path(report.id, report.file)).exists():
                link.parent.mkdir(exist_ok=True)
                link.hardlink_to(original)
        missing -= report.segments * target.store.put(entry, None)
        if missing <= 0:
            break
    for note in set(real.store.notes(SETTING)) - set(target.store.notes(SETTING)):
        target.store.put_note(note)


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
    return replace(
        entry, report=report, segments=list(map(_spliced, entry.segments, texts, strict=True)), vectors=mixed
    )


def _spliced(segment: Segment, other: str) -> Segment:
    own = segment.text.split()
    borrowed = other.split()[: int(len(own) * BORROWED_SHARE)]
    return replace(segment, text=" ".join(own[: len(own) - len(borrowed)] + borrowed))
