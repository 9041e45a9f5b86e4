"""The cluster store beside the local one, on copies of the same libraries.

    python -m scopelens.eval.cluster quality https://host:9200 --data DATA
    python -m scopelens.eval.cluster latency https://host:9200/NAME --source LIBRARY

Both leave their libraries on the cluster, and a second run reuses them.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from scopelens.eval.bench import Bench
from scopelens.eval.large_library import varied_entries
from scopelens.eval.search_quality import company_search, gri_key, requirement_search
from scopelens.eval.speed import MILLION, REQUIREMENTS, benchmark_queries
from scopelens.indexer.stores.store import Store
from scopelens.library import Library

UPLOADS_AT_ONCE = 3
WARMING_SEARCHES = 10


@click.group()
def main() -> None:
    """Measure the cluster store."""


@main.command()
@click.argument("cluster")
@click.option("--data", required=True, type=Path, help="The folder of real reports and answer keys.")
@click.option("--cache", default="build/eval", type=Path, help="The cache of `scopelens eval`.")
@click.option("--model", help="A model made by `scopelens train`.")
def quality(cluster: str, data: Path, cache: Path, model: str | None) -> None:
    """MAP@3 and company AP of the local libraries and of their copies on CLUSTER."""
    bench = Bench(data, cache, model)
    key = gri_key(bench.corpus)
    tasks: list[tuple[str, str, Sequence[Path], Callable[[Library], float]]] = [
        ("MAP@3", "gri", bench.gri_files, lambda library: requirement_search(library, key)["MAP@3"]),
        (
            "company AP",
            "carbon-tune",
            bench.carbon_files("tune"),
            lambda library: fmean(company_search(library, bench.corpus).values()),
        ),
    ]
    for metric, name, files, measure in tasks:
        url = f"{cluster.rstrip('/')}/eval-{bench.folder(name).name}"
        with bench.library(name, files) as local, Library.open(url, model) as remote:
            local.copy_to(url)
            click.echo(f"{metric}: local {measure(local):.2f}, cluster {measure(remote):.2f}")


@main.command()
@click.argument("url")
@click.option("--source", required=True, help="A library of real reports, of which varied copies are loaded.")
@click.option("--segments", default=MILLION, help="The size to load.")
@click.option("--minutes", default=60.0, help="Stop loading after this long.")
def latency(url: str, source: str, segments: int, minutes: float) -> None:
    """Load the library at URL, then time whole searches, the query's encoding included."""
    with Library.open(source) as real, Library.open(url, real.model.folder) as library:
        start = time.monotonic()
        added = _load(library.store, real.store, segments, start + 60 * minutes)
        click.echo(f"loaded {added:,} segments in {time.monotonic() - start:.0f} s")
        reports = library.reports()
        click.echo(f"{sum(report.segments for report in reports):,} segments in {len(reports):,} reports")
        for name, search, inputs in _searches(library):
            median, slow = np.percentile(_milliseconds(search, inputs), [50, 95])
            click.echo(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


def _load(target: Store, source: Store, segments: int, deadline: float) -> int:
    present = {report.id: report.segments for report in target.reports()}
    missing, added = segments - sum(present.values()), 0
    uploads: set[Future[bool]] = set()
    with ThreadPoolExecutor(UPLOADS_AT_ONCE) as threads:
        for entry in varied_entries(source) if missing > 0 else ():
            if added >= missing or time.monotonic() > deadline:
                break
            if entry.report.id not in present:
                uploads.add(threads.submit(target.put, entry, None))
                added += entry.report.segments
            if len(uploads) >= UPLOADS_AT_ONCE:
                done, uploads = wait(uploads, return_when=FIRST_COMPLETED)
                for upload in done:
                    upload.result()
    for upload in uploads:
        upload.result()
    return added


def _searches(library: Library) -> Iterator[tuple[str, Callable[[str], object], Sequence[str]]]:
    queries, first = benchmark_queries(), library.reports()[0]
    requirements = [entry.id for entry in library.requirements("gri")][::4] + list(REQUIREMENTS)
    yield "search", library.search, queries
    yield "search, one company", partial(library.search, company=first.company), queries
    yield "search, one year", partial(library.search, year=first.year), queries
    yield "search, per company", partial(library.search, per_company=1), queries
    yield "requirement", partial(library.search, None), requirements
    yield "requirement, one report", partial(library.search, None, report=first.id), requirements


def _milliseconds(search: Callable[[str], object], inputs: Sequence[str]) -> list[float]:
    """Each input is asked once. The first few only warm the server."""
    times = []
    for one in inputs:
        start = time.perf_counter()
        search(one)
        times.append(1000 * (time.perf_counter() - start))
    return times[WARMING_SEARCHES:]


if __name__ == "__main__":
    main()
