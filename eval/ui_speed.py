"""Times the workbench: clicks in Chromium beside the same calls in Python, and many sessions at once.

`python -m scopelens.eval.ui_speed LIBRARY` times the clicks that only read, on any library.
"""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median

import click
import streamlit as st
from playwright.sync_api import Page

from scopelens.demo.samples import write_samples
from scopelens.eval import clicks
from scopelens.eval.bench import Bench, Figure
from scopelens.eval.browser import chromium, new_page, searching_session, server, settle
from scopelens.eval.large_library import sized_libraries
from scopelens.eval.timing import seconds
from scopelens.library import Library
from scopelens.ui import app, launch
from scopelens.ui.workbench import Workbench

SESSIONS, SEARCHES_IN_A_SESSION = 20, 2
# From the key or button going down until the watched element has new content and the next frame is drawn.
STOPWATCH = """selector => {
  window.lap = new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`${selector} did not change in 60 s`)), 60000);
    let start;
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, e => start ??= e.timeStamp, true);
    const fills = ({type, target, addedNodes}) => type === "childList"
      ? addedNodes.length && target.matches(selector) : target.parentNode?.matches(selector);
    const watcher = new MutationObserver(changes => {
      if (start === undefined || !changes.some(fills)) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
  });
}"""
EMPTY_TEXT = "[data-testid=stText], [data-testid=stText] *"


def measure_clicks(bench: Bench) -> Iterator[Figure]:
    """Every feature through the workbench, in three sizes of library."""
    with tempfile.TemporaryDirectory() as scratch:
        newcomer = Path(shutil.copy(write_samples(Path(scratch))[0].path, Path(scratch, "newcomer.pdf")))
        for name, folder in sized_libraries(bench).items():
            yield from time_workbench(f"Clicks, {name}", str(folder), str(bench.model.folder), newcomer)


def time_workbench(task: str, location: str, model: str | None, newcomer: Path | None) -> Iterator[Figure]:
    """The figures for one library. A `newcomer` is added to it and removed again."""
    command = ["-m", __spec__.name, location, "--serve", *(["--model", model] if model else [])]
    with Library.open(location, model) as library, server(command) as address:
        with Workbench(library) as bench:
            bench.warm_up()
        with chromium() as browser:
            page, empty = new_page(browser, address), new_page(browser, address)
            empty.goto("/?empty")
            writing = clicks.writing(page, library, newcomer) if newcomer else ()
            yield from _medians(task, page, empty, chain(clicks.reading(page, library), writing))
        with ExitStack() as stack:
            sessions = [stack.enter_context(searching_session(address)) for _ in range(SESSIONS)]
            threads = [partial(library.cards, hits=1)] * SESSIONS
            for metric, searches in (("browser, ms", sessions), ("Python, ms", threads)):
                yield Figure(task, f"{SESSIONS} searching at once", metric, _at_once(searches))


def _medians(task: str, page: Page, empty: Page, steps: Iterable[clicks.Click]) -> Iterator[Figure]:
    """The three timings alternate, so that noise hits them alike."""
    laps: dict[str, list[tuple[float, float]]] = {}
    reruns, rerun = [], empty.get_by_role("button", name="Rerun").click
    for step in steps:
        laps.setdefault(step.name, []).append(
            (_in_browser(page, step.act, step.watched), 1000 * seconds(step.call))
        )
        reruns.append(_in_browser(empty, rerun, EMPTY_TEXT))
    yield Figure(task, "an empty page's rerun", "browser, ms", idle := median(reruns))
    for name, own in laps.items():
        shown, called = map(median, zip(*own, strict=True))
        yield Figure(task, name, "browser, ms", shown)
        yield Figure(task, name, "Python, ms", called)
        yield Figure(task, name, "times Python plus empty", shown / (called + idle))


def _in_browser(page: Page, act: Callable[[], object], watched: str | None) -> float:
    settle(page)
    if watched:
        page.evaluate(STOPWATCH, watched)
    outside = 1000 * seconds(act)
    milliseconds = float(page.evaluate("window.lap")) if watched else outside
    settle(page)
    return milliseconds


def _at_once(searches: Sequence[Callable[[str], object]]) -> float:
    def visit(number: int) -> list[float]:
        queries = [f"{topic} {2000 + number}" for topic in clicks.TOPICS[:SEARCHES_IN_A_SESSION]]
        return [1000 * seconds(searches[number], query) for query in queries]

    with ThreadPoolExecutor(len(searches)) as threads:
        return median(chain.from_iterable(threads.map(visit, range(len(searches)))))


def _page_or_empty(bench: Workbench) -> None:
    if "empty" in st.query_params:
        st.button("Rerun")
        st.text(time.time_ns())
    else:
        app.show(bench)


@click.command()
@click.argument("location", metavar="LIBRARY")
@click.option("--model", metavar="FOLDER", help="A model made by `scopelens train`.")
@click.option("--serve", is_flag=True, hidden=True)
def main(location: str, model: str | None, serve: bool) -> None:
    """Time the workbench on this library, which is only read."""
    if serve:
        with Library.open(location, model) as library:
            launch.serve(library, "127.0.0.1", 0, False, click.echo, _page_or_empty)
        return
    for figure in time_workbench("Clicks", location, model, None):
        click.echo(f"{figure.system:42}{figure.metric:26}{figure.value:9.1f}")


if __name__ == "__main__":
    main()
