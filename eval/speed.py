"""Scopelens beside the plain stack, in one run: indexing, cold start, queries, and every other feature."""

import heapq
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from statistics import fmean, median

import numpy as np

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.large_library import grow
from scopelens.eval.plain_stack import Chunk, PlainStack, plain_model
from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.stores.store import Key, Selection
from scopelens.indexer.tags import Tags
from scopelens.library import Library
from scopelens.records.arrays import Floats
from scopelens.search.export import to_excel
from scopelens.training.corpus import WRITTEN, read_rows

TEN, MILLION = 10, 1_000_000
QUERIES = 60
PLAIN_QUERIES = 12
PEERS = 8
REQUIREMENTS = ("gri:305-1", "gri:401-1", "gri:205-2", "esrs:E1-4", "tcfd:strategy-c", "gri:303-3", "dnk:16")
SCOPELENS = (sys.executable, "-m", "scopelens")
PLAIN = (sys.executable, "-m", "scopelens.eval.plain_stack")
# Serves each kind of search in a fresh process, and prints its peak memory in kB.
SERVING = """
import re, sys, scopelens
with scopelens.Library.open(sys.argv[1], sys.argv[2]) as library:
    for query in sys.argv[3:]:
        library.search(query), library.search(query, per_company=1), library.search(requirement="gri:305-1")
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


class ExactStore(LocalStore):
    """The local store with every vector scored in full: what the sign bits stand in for."""

    @cached_property
    def _everything(self) -> dict[str, tuple[Floats, Sequence[Tags]]]:
        entries = (self.entry(report.id) for report in self.reports())
        return {entry.report.id: (entry.vectors, entry.tags) for entry in entries}

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        scored = []
        for report in self._everything if selection.reports is None else selection.reports:
            vectors, tags = self._everything[report]
            rows = np.arange(len(tags))
            for group in selection.tags:
                rows = rows[[not tags[row].keys().isdisjoint(group) for row in rows.tolist()]]
            scores = (vectors @ vector)[rows]
            scored += [(scores[n], Key(report, int(rows[n]))) for n in np.argsort(-scores)[: selection.limit]]
        return [key for _, key in heapq.nlargest(selection.limit, scored)]


def measure_indexing(bench: Bench) -> Iterator[Figure]:
    """Whole processes on ten reports spread over the corpus, and a cold search in what they built."""
    plain_model()  # Downloads it, if need be, before anything is timed.
    files = _ten_files(bench)
    pages = sum(int(bench.corpus.reports[file.name]["pages"]) for file in files)
    with tempfile.TemporaryDirectory() as folder:
        options = ("--library", folder, "--model", bench.model.folder)
        yield Figure(
            "Indexing ten reports",
            "Scopelens",
            "pages/s",
            pages / _process(*SCOPELENS, "add", *files, *options),
        )
        yield Figure("Indexing ten reports", "plain stack", "pages/s", pages / _process(*PLAIN, *files))
        cold = min(_process(*SCOPELENS, "search", "scope 3 targets", *options) for _ in range(3))
    yield Figure("Cold start", "Scopelens, a whole search", "s", cold)
    yield Figure(
        "Cold start", "plain stack, imports and model only", "s", min(_process(*PLAIN) for _ in range(2))
    )


def measure_features(bench: Bench) -> Iterator[Figure]:
    """Every feature through Python and the command line, in three sizes of library."""
    newcomer = _ten_files(bench)[0]
    for name, folder in _libraries(bench):
        with Library.open(folder, bench.model.folder) as library:
            task = f"Features, {name}"
            for feature, milliseconds in _python_timings(library, newcomer):
                yield Figure(task, feature, "Python, ms", milliseconds)
            peers = [option for company in _peers(library) for option in ("--company", company)]
        commands: dict[str, Sequence[object]] = {
            "search": ("search", "scope 3 targets"),
            "targets": ("targets", *peers),
            "emissions": ("emissions", *peers),
            "compare": ("compare", *peers),
            "coverage": ("coverage", "gri", *peers),
            "ask": ("ask", "When will they reach net zero?", *peers),
        }
        for feature, command in commands.items():
            seconds = _process(*SCOPELENS, *command, "--library", folder, "--model", bench.model.folder)
            yield Figure(task, feature, "CLI, ms", 1000 * seconds)


def measure_million(bench: Bench) -> Iterator[Figure]:
    """Warm queries over the same million segments and vectors; their accuracy and memory."""
    task, queries, folder = (
        "A million segments",
        benchmark_queries(),
        dict(_libraries(bench))["a million segments"],
    )
    served = subprocess.check_output(
        [sys.executable, "-c", SERVING, folder, bench.model.folder, *queries[:20]]
    )
    yield Figure(task, "Scopelens", "memory, MB", int(served) / 1024)
    with (
        Library.open(folder, bench.model.folder) as library,
        Library(ExactStore(folder), bench.model.folder) as exact,
    ):
        yield Figure(task, "Scopelens", "query, ms", _median_ms(library.search, queries))
        year = library.reports()[0].year
        for name, asked in (("unfiltered", queries[:30]), ("one year", queries[30:])):
            years = year if name == "one year" else None
            pairs = [
                [{hit.id for hit in side.search(query, year=years)} for side in (library, exact)]
                for query in asked
            ]
            shared = fmean(len(ours & best) / len(best) for ours, best in pairs if best)
            yield Figure(task, "Scopelens", f"top 10 shared with exact search, {name}, %", 100 * shared)
        stack = _plain_stack_over(library)
    yield Figure(
        task, "plain stack", "query, ms", _median_ms(stack.search, queries[:: QUERIES // PLAIN_QUERIES])
    )


def _python_timings(library: Library, newcomer: Path) -> Iterator[tuple[str, float]]:
    queries, peers, first = benchmark_queries()[:20], _peers(library), library.reports()[0]
    over_inputs: dict[str, tuple[Callable[[str], object], Sequence[str]]] = {
        "search": (library.search, queries),
        "search, one company": (partial(library.search, company=peers[0]), queries),
        "search, one year": (partial(library.search, year=first.year), queries),
        "search, per company": (partial(library.search, per_company=1), queries),
        "requirement": (lambda id_: library.search(requirement=id_), REQUIREMENTS),
        "requirement, one report": (
            lambda id_: library.search(requirement=id_, report=first.id),
            REQUIREMENTS,
        ),
        "requirement, per company": (
            lambda id_: library.search(requirement=id_, per_company=1),
            REQUIREMENTS,
        ),
        "targets": (library.targets, peers),
        "emissions": (library.emissions, peers),
        "compare": (lambda _: library.compare(peers), peers[:3]),
        "coverage": (lambda name: library.coverage(name, peers), ("gri", "esrs", "tcfd", "dnk")),
        "ask": (partial(library.ask, company=peers, write=False), queries[:5]),
        "export": (lambda _: to_excel({"emissions": library.emissions(peers)}), peers[:3]),
        "page image": (lambda page: library.page_image(library.reports(peers[0])[0].id, int(page)), "121"),
    }
    for feature, (call, inputs) in over_inputs.items():
        yield feature, _median_ms(call, inputs)
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, "newcomer.pdf")).write_bytes(newcomer.read_bytes() + b"\n")
        rounds = [(_seconds(library.add, copy), _seconds(library.remove, copy.name)) for _ in range(3)]
    for feature, seconds in zip(("add one report", "remove it"), zip(*rounds, strict=True), strict=True):
        yield feature, 1000 * median(seconds)


def _libraries(bench: Bench) -> Iterator[tuple[str, Path]]:
    real, ten, large = (bench.folder(name) for name in ("real", "ten", "large"))
    with Library.open(real, bench.model.folder) as source:
        source.add(bench.corpus.folder / "reports", manifest=bench.corpus.folder / "reports.csv")
        with Library.open(ten) as small, Library.open(large) as big:
            for report in source.reports(report=[file.name for file in _ten_files(bench)]):
                with source.store.original(report.id) as original:
                    small.store.put(source.store.entry(report.id), original)
            grow(big.store, source.store, MILLION)
    return iter([("ten reports", ten), ("all real reports", real), ("a million segments", large)])


def _plain_stack_over(library: Library) -> PlainStack:
    chunks, vectors = [], []
    for report in library.reports():
        entry = library.store.entry(report.id)
        chunks += [Chunk(report.file, segment.page, segment.text) for segment in entry.segments]
        vectors.append(entry.vectors)
    return PlainStack(chunks, np.concatenate(vectors))


def _ten_files(bench: Bench) -> list[Path]:
    files = list(bench.corpus.reports)
    return [bench.corpus.pdf(file) for file in files[:: len(files) // TEN + 1]]


def _peers(library: Library) -> list[str]:
    return list(
        dict.fromkeys(report.publisher for report in library.reports() if " copy " not in report.publisher)
    )[:PEERS]


def benchmark_queries() -> list[str]:
    """Keywords and questions on all topics, in both languages."""
    written = [row["question"] for row in read_rows(WRITTEN / "passages-gri.tsv")]
    written += [row["text"] for row in read_rows(WRITTEN / "carbon-queries.tsv")]
    return [written[row] for row in np.random.default_rng(0).choice(len(written), QUERIES, replace=False)]


def _median_ms(call: Callable[[str], object], inputs: Iterable[str]) -> float:
    """Each input is timed once, after one call on the first has warmed the library."""
    first, *rest = inputs
    call(first)
    return 1000 * median(_seconds(call, one) for one in rest)


def _seconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def _process(*command: object) -> float:
    # Neither system's time should include asking the hub whether its model has changed.
    run = partial(subprocess.run, check=True, capture_output=True, env=os.environ | {"HF_HUB_OFFLINE": "1"})
    return _seconds(run, [str(part) for part in command])
