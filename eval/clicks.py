"""What a visitor clicks for each of the workbench's features, and the same call in Python."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Page

from scopelens.eval.browser import choose, open_page, settle
from scopelens.library import Library
from scopelens.search.export import to_excel
from scopelens.ui.viewer import DPI
from scopelens.ui.views.report import SEGMENTS_LISTED

PEERS = 8
PANEL = ".sl.panel"
TOPICS = ("scope 3 targets", "water withdrawal", "net zero", "employee training", "renewable electricity")
QUESTIONS = ("When will they reach net zero?", "How is waste reduced?", "How are suppliers audited?")
CODES = ("305-1", "305-2", "305-3", "305-4", "305-5")


@dataclass(frozen=True, slots=True)
class Click:
    """Something that a visitor does, and the same call in Python.

    It ends when the `watched` element gets new content; without one, when `act` returns.
    """

    name: str
    act: Callable[[], object]
    call: Callable[[], object]
    watched: str | None = PANEL


def reading(page: Page, library: Library) -> Iterator[Click]:
    """The clicks that change nothing. Each expects that those before it were made."""
    for walk in (_searches, _sources, _comparisons, _benchmarks, _audits):
        yield from walk(page, library)


def writing(page: Page, library: Library, newcomer: Path) -> Iterator[Click]:
    """Adding a file and removing it. Python does so with a twin that differs by one byte."""
    twin = newcomer.with_stem("twin")
    twin.write_bytes(newcomer.read_bytes() + b"\n")
    row = page.get_by_role("form", name=newcomer.name)

    def upload() -> None:
        page.locator("input[type=file]").set_input_files(newcomer)
        row.wait_for()

    page.on("dialog", lambda dialog: dialog.accept())
    open_page(page, "/library")
    for _ in range(3):
        yield Click("add", upload, partial(library.add, twin), None)
        remove = row.get_by_role("button", name="Remove")
        yield Click("remove", remove.click, partial(library.remove, twin.name), f"{PANEL}:has(> .bar)")


def _searches(page: Page, library: Library) -> Iterator[Click]:
    companies = library.compare().companies
    peers: dict[str, Any] = {"company": companies[:: max(1, len(companies) // PEERS)][:PEERS]}
    cards = partial(library.cards, hits=1)
    for name, address, call, queries in (
        ("search, all companies", "/", cards, TOPICS),
        ("requirement, all companies", "/", cards, [f"GRI {code}" for code in CODES]),
        ("search, peers", f"/?{urlencode(peers, True)}", partial(cards, **peers), TOPICS),
        ("ask, peers", f"/?mode=Ask&{urlencode(peers, True)}", partial(library.ask, **peers), QUESTIONS),
    ):
        open_page(page, address)
        box = page.get_by_label("Query")
        for query in queries:
            box.fill(query)
            yield Click(name, partial(box.press, "Enter"), partial(call, query))


def _sources(page: Page, library: Library) -> Iterator[Click]:
    open_page(page, "/?q=emissions")
    for number, hit in enumerate(library.cards("emissions", hits=1).hits[: len(TOPICS)]):
        link = page.locator(".result .cite").nth(number)
        link.scroll_into_view_if_needed()
        picture = partial(library.page_image, hit.report_id, hit.page, hit.boxes, DPI)
        yield Click("page image", link.click, picture, ".drawer")
        page.keyboard.press("Escape")


def _comparisons(page: Page, library: Library) -> Iterator[Click]:
    def export() -> None:
        with page.expect_download() as started:
            page.get_by_role("link", name="Excel").click()
        started.value.path()

    open_page(page, "/compare")
    for view in ("Emissions", "Timeline", "Trends", "Progress", "Changes", "Targets") * 2:
        name = view.lower() if view in ("Targets", "Emissions") else "compare, another view"
        yield Click(name, page.get_by_role("radio", name=view).click, library.compare)
    sectors = sorted({report.sector for report in library.reports() if report.sector})[: len(TOPICS)]
    for count, sector in enumerate(sectors, start=1):
        compare = partial(library.compare, sector=sectors[:count])
        yield Click("compare, a sector", _option(page, "Sectors", sector), compare)
        page.keyboard.press("Escape")
    for _ in range(3):
        yield Click(
            "export", export, lambda: to_excel(library.compare(sector=sectors or None).sheets()), None
        )


def _benchmarks(page: Page, library: Library) -> Iterator[Click]:
    open_page(page, "/benchmark")
    library.coverage("gri")
    others = ("esrs", "tcfd", "dnk")
    for name, frameworks in (("coverage, first use", others), ("coverage, again", ("gri", *others, "gri"))):
        for framework in frameworks:
            pick = _option(page, "Framework", framework.upper())
            yield Click(name, pick, partial(library.coverage, framework))


def _audits(page: Page, library: Library) -> Iterator[Click]:
    report = max(library.reports(), key=lambda one: one.pages)

    def evidence(code: str) -> None:
        hits = library.search(requirement=f"gri:{code}", report=report.id, top=SEGMENTS_LISTED)
        library.page_image(report.id, hits[0].page if hits else 1, hits[0].boxes if hits else (), DPI)

    open_page(page, "/report")
    choose(page, "Report", f"· {report.file}")
    page.locator(".tree").get_by_text("Emissions", exact=True).click()
    for code in CODES:
        page.wait_for_selector(".stage .viewer")
        button = page.get_by_role("button", name=code)
        yield Click("requirement, one report, with its page", button.click, partial(evidence, code), ".stage")


def _option(page: Page, label: str, option: str) -> Callable[[], None]:
    """Open a select box, and give the click that picks this option."""
    settle(page)
    page.get_by_role("combobox", name=label).click()
    return page.get_by_role("option", name=option, exact=True).click
