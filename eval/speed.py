"""Scopelens beside the plain stack, in one run: indexing, cold start, queries, and every other feature."""

import heapq
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import pymupdf

from scopelens.eval import feature_speed
from scopelens.eval.bench import Bench, Figure
from scopelens.eval.feature_speed import QUERY, SCOPELENS
from scopelens.eval.feature_speed import REQUIREMENTS as REQUIREMENTS
from scopelens.eval.large_library import LARGEST, SMALLEST, sized_libraries, ten_files
from scopelens.eval.large_library import MILLION as MILLION
from scopelens.eval.plain_stack import Chunk, PlainStack, plain_model
from scopelens.eval.timing import median_ms, peak_megabytes, run, seconds
from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.stores.store import Key, Selection
from scopelens.library import Library
from scopelens.records.arrays import Floats, Integers
from scopelens.training.corpus import WRITTEN, read_rows

QUERIES, PLAIN_QUERIES, FILTERED_QUERIES = 60, 12, 20
# The larger case has this many times the files, or the pages, of the smaller.
SCALE = 10
FEW_FILES, PAGES_IN_A_FILE, SHORT_PAGES = 5, 8, 16
PLAIN = (sys.executable, "-m", "scopelens.eval.plain_stack")
SERVING = """
import sys, scopelens
with scopelens.Library.open(sys.argv[1], sys.argv[2]) as library:
    for query, requirement in zip(sys.argv[3:], library.requirements()):
        library.search(query), library.search(query, per_company=1), library.search(None, requirement.id)
    library.compare(), library.coverage("gri")
"""


class ExactStore(LocalStore):
    """The local store with every vector scored in full: what the sign bits stand in for."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.chunks: list[Chunk] = []
        self.vectors: dict[str, Floats] = {}
        self._tags = {}
        for report in self.reports():
            entry = self.entry(report.id)
            self.chunks += [Chunk(report.file, segment.page, segment.text) for segment in entry.segments]
            self.vectors[report.id], self._tags[report.id] = entry.vectors, entry.tags
        self._rows = cache(self._selected_rows)

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        best = []
        for report in self.vectors if selection.reports is None else selection.reports:
            rows = self._rows(report, *map(tuple, selection.tags))
            scores = (self.vectors[report] @ vector)[rows]
            order = np.argsort(-scores)[: selection.per_report or selection.limit]
            best.append(
                [
                    (score, report, row)
                    for score, row in zip(scores[order].tolist(), rows[order].tolist(), strict=True)
                ]
            )
        if selection.per_report:
            return [Key(*found[1:]) for own in heapq.nlargest(selection.limit, best) for found in own]
        return [
            Key(*found[1:])
            for found in heapq.nlargest(selection.limit, (found for own in best for found in own))
        ]

    def _selected_rows(self, report: str, *groups: Sequence[str]) -> Integers:
        selected = np.asarray(self.vectors[report].any(axis=1))
        for group in groups:
            selected &= [not tags.keys().isdisjoint(group) for tags in self._tags[report]]
        return np.flatnonzero(selected)


def measure_indexing(bench: Bench) -> Iterator[Figure]:
    """Whole processes on ten reports spread over the corpus, and a cold search in what they built."""
    plain_model()  # Downloads it, if need be, before anything is timed.
    files = ten_files(bench)
    pages = sum(_pages(bench, file) for file in files)
    with tempfile.TemporaryDirectory() as folder:
        options = ("--library", folder, "--model", bench.model.folder)
        ours, plain = seconds(run, *SCOPELENS, "add", *files, *options), seconds(run, *PLAIN, *files)
        yield from _beside("Indexing ten reports", "pages/s", pages / ours, pages / plain, plain / ours)
        yield from _cold_search("Cold search in ten reports", *options)
    yield Figure("scopelens --help", "Scopelens", "ms", 1000 * seconds(run, *SCOPELENS, "--help"))


def measure_features(bench: Bench) -> Iterator[Figure]:
    """Every feature through Python and the command line in three sizes of library, and how `add` scales."""
    writing: dict[str, dict[tuple[str, str], float]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        # With other bytes it is another report.
        (newcomer := Path(scratch, "newcomer.pdf")).write_bytes(ten_files(bench)[1].read_bytes() + b"\n")
        for size, folder in sized_libraries(bench).items():
            with Library.open(folder, bench.model.folder) as library:
                for way, is_writing, timings in (
                    ("Python", False, feature_speed.python_reading(library, benchmark_queries()[:20])),
                    ("Python", True, feature_speed.python_writing(library, newcomer)),
                    ("CLI", False, feature_speed.command_line_reading(library, folder)),
                    ("CLI", True, feature_speed.command_line_writing(library, folder, newcomer)),
                ):
                    for feature, milliseconds in timings:
                        yield Figure(f"Features, {size}", feature, f"{way}, ms", milliseconds)
                        if is_writing:
                            writing.setdefault(size, {})[feature, way] = milliseconds
        for (feature, way), milliseconds in writing[LARGEST].items():
            ratio = milliseconds / writing[SMALLEST][feature, way]
            yield Figure(f"At {LARGEST} against {SMALLEST}", feature, f"{way}, % of the time", 100 * ratio)
        yield from _memory_by_files(bench, Path(scratch))
        yield from _time_by_length(bench, Path(scratch))


def measure_million(bench: Bench) -> Iterator[Figure]:
    """Queries over the same million segments and vectors: their time, memory and accuracy."""
    task, queries, folder = "A million segments", benchmark_queries(), sized_libraries(bench)[LARGEST]
    served = peak_megabytes(sys.executable, "-c", SERVING, folder, bench.model.folder, *queries)
    yield Figure(task, "Scopelens", "memory when serving, MB", served)
    yield from _cold_search(
        "Cold search in a million segments", "--library", folder, "--model", bench.model.folder
    )
    with Library.open(folder, bench.model.folder) as library:
        ours = median_ms(library.search, queries)
        with Library(store := ExactStore(folder), bench.model.folder) as exact:
            for name, shared in _shared_with(exact, library, queries):
                yield Figure(task, name, "top 10 shared with exact search, %", 100 * shared)
    stack = PlainStack(store.chunks, np.concatenate(list(store.vectors.values())))
    plain = median_ms(stack.search, queries[:: QUERIES // PLAIN_QUERIES])
    yield from _beside(task, "warm search, ms", ours, plain, plain / ours)


def benchmark_queries() -> list[str]:
    """Keywords and questions on all topics, in both languages."""
    written = [row["question"] for row in read_rows(WRITTEN / "passages-gri.tsv")]
    written += [row["text"] for row in read_rows(WRITTEN / "carbon-queries.tsv")]
    return [written[row] for row in np.random.default_rng(0).choice(len(written), QUERIES, replace=False)]


def _beside(task: str, metric: str, ours: float, plain: float, lead: float) -> Iterator[Figure]:
    yield Figure(task, "Scopelens", metric, ours)
    yield Figure(task, "plain stack", metric, plain)
    yield Figure(task, "Scopelens", "times as fast", lead)


def _cold_search(task: str, *options: object) -> Iterator[Figure]:
    ours = min(seconds(run, *SCOPELENS, "search", QUERY, *options) for _ in range(3))
    yield from _beside(
        task, "s (plain stack: imports and model only)", ours, _plain_start(), _plain_start() / ours
    )


@cache
def _plain_start() -> float:
    return min(seconds(run, *PLAIN) for _ in range(2))


def _shared_with(exact: Library, library: Library, queries: Sequence[str]) -> Iterator[tuple[str, float]]:
    def searching(**options: Any) -> Callable[[Library, str], list[str]]:
        return lambda side, query: [hit.id for hit in side.search(query, **options)]

    def by_vector(side: Library, query: str) -> list[Key]:
        return side.store.nearest(side.model.encoder.encode([query])[0], Selection(50))[:10]

    first, few = next(report for report in library.reports() if report.sector), queries[:FILTERED_QUERIES]
    cases: dict[str, tuple[Callable[[Library, str], Sequence[object]], Sequence[str]]] = {
        "search": (searching(), queries),
        "search, one year": (searching(year=first.year), few),
        "search, one sector": (searching(sector=first.sector), few),
        "search, one kind": (searching(kind="target"), few),
        "search, per company": (searching(per_company=1), few),
        "requirement": (searching(), REQUIREMENTS),
        "the vector stage alone": (by_vector, few),
    }
    for name, (find, asked) in cases.items():
        pairs = [(set(find(library, query)), set(find(exact, query))) for query in asked]
        yield name, fmean(len(ours & best) / len(best) for ours, best in pairs if best)


def _memory_by_files(bench: Bench, scratch: Path) -> Iterator[Figure]:
    pieces = [
        (file, range(start, start + PAGES_IN_A_FILE))
        for file in ten_files(bench)
        for start in range(0, _pages(bench, file) - PAGES_IN_A_FILE, PAGES_IN_A_FILE)
    ]
    files = [_extract(*piece, scratch / f"{n}.pdf") for n, piece in enumerate(pieces[: SCALE * FEW_FILES])]
    for some in (files[::SCALE], files):
        options = ("--library", scratch / f"library-{len(some)}", "--model", bench.model.folder)
        peak = peak_megabytes(*SCOPELENS, "add", *some, *options)
        yield Figure("Memory during add", f"{len(some)} files", "MB, with workers", peak)


def _time_by_length(bench: Bench, scratch: Path) -> Iterator[Figure]:
    """The same pages as one report and as ten, so that only the length differs."""
    source = max(ten_files(bench), key=lambda file: _pages(bench, file))
    pages, size = range(SCALE * SHORT_PAGES), SHORT_PAGES
    parts = [pages[:1], pages, *(pages[start : start + size] for start in pages[::size])]
    files = [_extract(source, part, scratch / f"part-{n}.pdf") for n, part in enumerate(parts)]
    with Library.open(scratch / "lengths", bench.model.folder) as library:
        _warming, long, *short = map(partial(seconds, library.add), files)
    yield Figure("A report ten times as long", f"{len(pages)} pages", "times the time", long / fmean(short))


def _pages(bench: Bench, file: Path) -> int:
    return int(bench.corpus.reports[file.name]["pages"])


def _extract(source: Path, pages: range, target: Path) -> Path:
    with pymupdf.open(source) as pdf:
        pdf.select(list(pages))
        pdf.save(target, garbage=1)
    return target
