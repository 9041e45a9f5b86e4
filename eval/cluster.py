"""The cluster store beside the local one, on copies of the same libraries.

    python -m scopelens.eval.cluster quality https://host:9200 --data DATA
    python -m scopelens.eval.cluster latency https://host:9200/NAME --source LIBRARY

Both leave their libraries on the cluster, and a second run reuses them.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import click
import numpy as np

from scopelens.eval.bench import Bench
from scopelens.eval.large_library import MILLION, varied_entries
from scopelens.eval.search_quality import company_search, gri_key, requirement_search
from scopelens.eval.speed import benchmark_queries
from scopelens.eval.timing import seconds
from scopelens.indexer.stores.cluster.address import Address
from scopelens.indexer.stores.cluster.server import Server
from scopelens.indexer.stores.store import Store
from scopelens.library import Library

UPLOADS_AT_ONCE = 3
# Of each kind. The first few only warm the server.
SEARCHES, WARMING_SEARCHES = 35, 10
PEERS = 8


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
@click.option("--source", required=True, help="A library to load. Varied copies make up what it lacks.")
@click.option("--segments", default=MILLION, help="The size to load.")
@click.option("--minutes", default=60.0, help="Stop loading after this long.")
def latency(url: str, source: str, segments: int, minutes: float) -> None:
    """Load the library at URL, then time whole calls, the query's encoding included."""
    with Library.open(source) as local, Library.open(url, local.model.folder) as library:
        start = time.monotonic()
        if added := _load(library.store, local.store, segments, start + 60 * minutes):
            click.echo(f"loaded {added:,} segments in {time.monotonic() - start:.0f} s")
        reports = library.reports()
        click.echo(f"{sum(report.segments for report in reports):,} segments in {len(reports):,} reports")
        twin = local if local.reports() == reports else None
        for line in chain(
            _search_figures(library, twin), _first_use_figures(library, url), _server_figures(url)
        ):
            click.echo(line)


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


def _search_figures(library: Library, twin: Library | None) -> Iterator[str]:
    """Each input is asked once. `twin` is a local library of the same reports."""
    for name, requests in _searches(library).items():
        times, found = [], []
        for request in requests:
            start = time.perf_counter()
            found.append({hit.id for hit in library.search(**request)})
            times.append(1000 * (time.perf_counter() - start))
        median, slow = np.percentile(times[WARMING_SEARCHES:], [50, 95])
        line = f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms"
        if twin:
            expected = [{hit.id for hit in twin.search(**request)} for request in requests]
            pairs = zip(found, expected, strict=True)
            shared = fmean(len(a & b) / max(len(a), len(b)) for a, b in pairs if a or b)
            line += f"; {shared:.1%} of the top 10 shared with the local store"
        yield line


def _searches(library: Library) -> dict[str, list[dict[str, Any]]]:
    queries, first = benchmark_queries()[:SEARCHES], library.reports()[0]
    requirements = [entry.id for entry in library.requirements("gri")][::3][:SEARCHES]
    by_text, by_requirement = [{"query": q} for q in queries], [{"requirement": r} for r in requirements]
    kinds: dict[str, tuple[list[dict[str, Any]], dict[str, Any]]] = {
        "search": (by_text, {}),
        "search, one company": (by_text, {"company": first.company}),
        "search, one year": (by_text, {"year": first.year}),
        "search, per company": (by_text, {"per_company": 1}),
        "requirement": (by_requirement, {}),
        "requirement, one report": (by_requirement, {"report": first.id}),
    }
    return {name: [one | options for one in requests] for name, (requests, options) in kinds.items()}


def _first_use_figures(library: Library, url: str) -> Iterator[str]:
    """A library keeps these results, so each is timed in one that has just been opened."""
    companies = list(dict.fromkeys(report.publisher for report in library.reports()))
    peers = companies[:: max(1, len(companies) // PEERS)][:PEERS]
    features: dict[str, Callable[..., object]] = {
        "targets": Library.targets,
        "coverage of GRI": partial(Library.coverage, framework="gri"),
    }
    for name, feature in features.items():
        for chosen in (peers, None):
            with Library.open(url, library.model.folder) as unused:
                unused.reports()
                taken = seconds(partial(feature, unused, company=chosen))
            yield f"{name}, {len(chosen or companies):,} companies: {1000 * taken:.0f} ms"


def _server_figures(url: str) -> Iterator[str]:
    address = Address.parse(url)
    with closing(Server(address)) as server:
        stored = server.request("GET", f"/{address.name}.*/_stats/store")["_all"]["primaries"]["store"]
        yield f"disk, one copy: {stored['size_in_bytes'] / 1e6:,.0f} MB"
        for node in server.request("GET", "/_nodes/stats/jvm")["nodes"].values():
            heap = node["jvm"]["mem"]
            old, limit = heap["pools"]["old"]["used_in_bytes"], heap["heap_max_in_bytes"]
            yield f"heap of {node['name']}: {old / 1e6:,.0f} MB long-lived, of {limit / 1e6:,.0f} MB"


if __name__ == "__main__":
    main()
