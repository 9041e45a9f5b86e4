"""Times the workbench: clicks in Chromium beside the same calls in Python, and many sessions at once.

Run `python -m scopelens.eval.ui_speed LIBRARY`. The library is only read.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from statistics import median, quantiles

import click
import streamlit as st
from playwright.sync_api import Page
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from scopelens.errors import ScopelensError
from scopelens.eval.browser import PATIENCE_SECONDS, choose, chromium, new_page, server, settle
from scopelens.library import Library
from scopelens.ui import app, launch
from scopelens.ui.viewer import DPI
from scopelens.ui.views.report import SEGMENTS_LISTED
from scopelens.ui.workbench import Workbench

BAR = 2.0
TOPICS = [
    "scope 3 targets",
    "water withdrawal",
    "net zero",
    "employee training",
    "renewable electricity",
    "waste recycling",
    "supplier audits",
    "climate risks",
    "work-related injuries",
    "board diversity",
]
# From the key or button going down until what is watched has changed and the next frame is drawn.
STOPWATCH = """selector => {
  const read = () => [...document.querySelectorAll(selector)].map(one => one.innerHTML).join("");
  const before = read();
  window.lap = new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`${selector} did not change in 90 s`)), 90000);
    let start;
    for (const type of ["keydown", "click"]) addEventListener(type, e => start ??= e.timeStamp, true);
    const watcher = new MutationObserver(() => {
      if (start === undefined || [before, ""].includes(read())) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
  });
}"""


@dataclass(frozen=True, slots=True)
class Click:
    """Something that a visitor does, the part of the page that answers, and the same call in Python."""

    name: str
    act: Callable[[], None]
    watched: str
    call: Callable[[], object]


def _searches(page: Page, library: Library) -> Iterator[Click]:
    for name, call in (("Search", partial(library.cards, hits=1)), ("Ask", library.ask)):
        page.goto(f"/?mode={name}")
        box = page.get_by_label("Query")
        for topic in TOPICS:
            box.fill(topic)
            yield Click(name, partial(box.press, "Enter"), ".sl.panel", partial(call, topic))


def _sources(page: Page, library: Library) -> Iterator[Click]:
    page.goto(f"/?q={TOPICS[0]}")
    for number, card in enumerate(library.cards(TOPICS[0], hits=1).found[: len(TOPICS)]):
        hit, link = card.hits[0], page.locator(".result .cite").nth(number)
        link.scroll_into_view_if_needed()
        picture = partial(library.page_image, hit.report_id, hit.page, hit.boxes, DPI)
        yield Click("Open a page", link.click, ".drawer", picture)
        page.keyboard.press("Escape")


def _comparisons(page: Page, library: Library) -> Iterator[Click]:
    page.goto("/compare")
    for view in ["Timeline", "Emissions", "Trends", "Progress", "Changes", "Targets"] * 2:
        button = page.get_by_role("radio", name=view)
        yield Click("Compare all: a view", button.click, ".sl.panel", library.compare)


def _benchmarks(page: Page, library: Library) -> Iterator[Click]:
    page.goto("/benchmark")
    for framework in ["esrs", "tcfd", "dnk", "gri"] * 3:
        settle(page)
        page.get_by_role("combobox", name="Framework").click()
        option = page.get_by_role("option", name=framework.upper())
        yield Click(
            "Benchmark all: a framework", option.click, ".cells", partial(library.coverage, framework)
        )


def _audits(page: Page, library: Library) -> Iterator[Click]:
    report = max(library.reports(), key=lambda one: one.pages)
    page.goto("/report")
    choose(page, "Report", report.file)
    page.locator(".tree").get_by_text("Emissions", exact=True).click()
    for code in [f"305-{number}" for number in range(1, 8)]:
        search = partial(library.search, requirement=f"gri:{code}", report=report.id, top=SEGMENTS_LISTED)
        yield Click("Report: a requirement", page.get_by_role("button", name=code).click, ".segments", search)
        page.wait_for_selector(".stage:not(.loading) .viewer")


def _in_browser(page: Page, act: Callable[[], None], watched: str) -> float:
    settle(page)
    page.evaluate(STOPWATCH, watched)
    act()
    milliseconds = float(page.evaluate("window.lap"))
    settle(page)
    return milliseconds


def _in_python(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


def time_clicks(address: str, library: Library) -> None:
    """Print the medians for each kind of click. The timings alternate, so that noise hits them alike."""
    click.echo(f"{'Median ms':28}{'Clicks':>7}{'Browser':>9}{'Python':>8}{'Empty':>7}  Ratio (bar {BAR:g})")
    with chromium() as browser:
        page, empty = new_page(browser, address), new_page(browser, address)
        empty.goto("/?empty")
        for walk in (_searches, _sources, _comparisons, _benchmarks, _audits):
            for name, steps in groupby(walk(page, library), lambda step: step.name):
                laps = [_lap(page, empty, step) for step in steps]
                shown, called, idle = map(median, zip(*laps, strict=True))
                ratio = shown / (called + idle)
                click.echo(f"{name:28}{len(laps):7}{shown:9.0f}{called:8.0f}{idle:7.0f}{ratio:7.2f}")


def _lap(page: Page, empty: Page, step: Click) -> tuple[float, float, float]:
    page.wait_for_selector(".sl.panel")
    shown = _in_browser(page, step.act, step.watched)
    idle = _in_browser(empty, empty.get_by_role("button", name="Rerun").click, "[data-testid=stText]")
    return shown, _in_python(step.call), idle


def _rerun(session: ClientConnection, box: str = "", query: str = "") -> str:
    """Run the Search page as a browser would, and give the id of its query box."""
    request, has_results = BackMsg(), False
    request.rerun_script.SetInParent()
    if query:
        request.rerun_script.widget_states.widgets.add(id=box, string_value=query)
    session.send(request.SerializeToString())
    while not (message := ForwardMsg.FromString(session.recv(PATIENCE_SECONDS))).HasField("script_finished"):
        element = message.delta.new_element
        box = element.text_input.id or box
        has_results |= "Found for" in element.html.body
    if query and not has_results:
        raise ScopelensError(f"a session got no results for {query!r}")
    return box


def _at_once(searches: Sequence[Callable[[str], object]]) -> str:
    def visit(number: int) -> list[float]:
        queries = [f"{topic} {2000 + number}" for topic in (TOPICS * 2)[number % len(TOPICS) :][:5]]
        return [_in_python(partial(searches[number], query)) for query in queries]

    start = time.perf_counter()
    with ThreadPoolExecutor(len(searches)) as threads:
        laps = [lap for own in threads.map(visit, range(len(searches))) for lap in own]
    rate = len(laps) / (time.perf_counter() - start)
    return f"median {median(laps):.0f} ms, 95% {quantiles(laps, n=20)[-1]:.0f} ms, {rate:.1f} searches/s"


def time_sessions(address: str, library: Library, count: int) -> None:
    """Print how long searches take while so many sessions, or threads, search without a pause."""
    with ExitStack() as stack:
        stream = address.replace("http", "ws", 1) + "/_stcore/stream"
        opening = partial(connect, stream, max_size=None, proxy=None, ping_interval=None)
        sessions = [stack.enter_context(opening()) for _ in range(count)]
        searches = [partial(_rerun, session, _rerun(session)) for session in sessions]
        click.echo(f"{count} sessions at once: {_at_once(searches)}")
    click.echo(f"{count} threads in Python: {_at_once([partial(library.cards, hits=1)] * count)}")


def _page_or_empty(bench: Workbench) -> None:
    if "empty" in st.query_params:
        st.button("Rerun")
        st.text(time.time_ns())
    else:
        app.show(bench)


@click.command()
@click.argument("location", metavar="LIBRARY")
@click.option("--sessions", type=click.IntRange(1), default=20, show_default=True)
@click.option("--serve", is_flag=True, hidden=True)
def main(location: str, sessions: int, serve: bool) -> None:
    """Time the workbench on this library."""
    with Library.open(location) as library:
        if serve:
            launch.serve(library, "127.0.0.1", 0, False, click.echo, _page_or_empty)
            return
        with Workbench(library) as bench:
            bench.warm_up()
        with server(["-m", "scopelens.eval.ui_speed", location, "--serve"]) as address:
            time_clicks(address, library)
            time_sessions(address, library, sessions)


if __name__ == "__main__":
    main()
