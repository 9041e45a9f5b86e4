"""The page that a result cites, with its source highlighted.

These are plain web routes: opening or turning a page reruns no script, and each has an address to share.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from scopelens.errors import ScopelensError, UsageError
from scopelens.indexer.parsing.render import POINTS_PER_INCH
from scopelens.indexer.parsing.sniffing import Format, sniff_format
from scopelens.indexer.stores.store import Key
from scopelens.library import Library
from scopelens.records.citation import Citation
from scopelens.records.coverage import CoverageCell
from scopelens.records.document import Box, Segment
from scopelens.records.emission import Emission
from scopelens.records.report import Report
from scopelens.records.target import Target
from scopelens.search.facts import fact_by_id
from scopelens.ui.links import SOURCE_PATH, source_link
from scopelens.ui.rendering import render
from scopelens.ui.workbench import Workbench

DPI = 130
MAX_SEGMENTS = 100
MAX_DIGITS = 9
TEXTS_KEPT = 4
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Source:
    """A page of a report, and what is highlighted on it and on the report's other pages."""

    report: Report
    page: int
    segments: tuple[int, ...] = ()
    citations: tuple[Citation, ...] = ()
    fact: Target | Emission | None = None
    cell: CoverageCell | None = None

    @property
    def boxes(self) -> list[Box]:
        """The highlights on this page."""
        return [box for citation in self.citations if citation.page == self.page for box in citation.boxes]

    def link(self, page: int | None) -> str:
        """Another page, with the same highlights."""
        fact, requirement = self.fact and self.fact.id, self.cell and self.cell.requirement
        return source_link(self.report.id, page, self.segments, fact or None, requirement or None)

    @property
    def picture(self) -> str:
        """The address of this page's picture."""
        link = source_link(self.report.id, self.page, self.segments, self.fact.id if self.fact else None)
        return link.replace("?", "/picture?", 1)


def routes(bench: Workbench) -> list[Route]:
    """The viewer, and the pictures in it."""
    return [
        Route(SOURCE_PATH + "/{report}", partial(_answer, _viewer, bench)),
        Route(SOURCE_PATH + "/{report}/picture", partial(_answer, _picture, bench)),
    ]


def _answer(respond: Callable[[Workbench, Source], Response], bench: Workbench, request: Request) -> Response:
    try:
        return respond(bench, _requested(bench.library, request))
    except ScopelensError as error:
        return HTMLResponse(render("no_source", problem=str(error)), 404)
    except Exception:
        _log.exception("Showing %r failed", request.url.path)
        return HTMLResponse(render("no_source", problem="The server's log has the details."), 500)


def _viewer(bench: Workbench, source: Source) -> Response:
    with bench.library.store.original(source.report.id) as path:
        has_picture = path is not None and sniff_format(path) is Format.PDF
    segments = [] if has_picture else _segments(bench.library, source.report.id)
    cited = {citation.segment for citation in source.citations}
    first = next(iter(source.boxes), None)
    return HTMLResponse(
        render(
            "source",
            source=source,
            has_picture=has_picture,
            passages=[(one, n in cited) for n, one in enumerate(segments) if one.page == source.page],
            focus=[round(edge * DPI / POINTS_PER_INCH) for edge in first[:2]] if first else [0, 0],
            is_target=isinstance(source.fact, Target),
            read_only=bench.read_only,
        )
    )


def _segments(library: Library, report: str) -> Sequence[Segment]:
    """A report's text, kept so that turning a page does not load all of it again."""

    def load(id_: str) -> Sequence[Segment]:
        return library.store.entry(id_).segments

    return library.shelf.cached("texts shown", lambda: lru_cache(TEXTS_KEPT)(load))(report)


def _picture(bench: Workbench, source: Source) -> Response:
    picture = bench.library.page_image(source.report.id, source.page, source.boxes, DPI)
    if picture is None:
        raise UsageError("this report has no page pictures")
    return Response(picture, media_type="image/png", headers={"Cache-Control": "no-store"})


def _requested(library: Library, request: Request) -> Source:
    report, given = library.shelf.one(request.path_params["report"]), request.query_params
    segments = [_number(part) for part in given.get("segments", "").split("-")[:MAX_SEGMENTS] if part]
    source = Source(report, _number(given.get("page", "1")), tuple(segments))
    if "requirement" in given:
        source = _with_evidence(library, source, given["requirement"], go_there="page" not in given)
    if "fact" in given:
        source = replace(source, fact=fact_by_id(library.shelf, given["fact"]))
    if not 1 <= source.page <= source.report.pages:
        raise UsageError(f"there is no page {source.page}: the report has {source.report.pages} pages")
    return replace(source, citations=_citations(library, source))


def _with_evidence(library: Library, source: Source, requirement: str, go_there: bool) -> Source:
    """The benchmark's cell; with `go_there`, at its best passage, or else where the company says it is."""
    report, entry = source.report, library.shelf.catalogue.find(requirement)
    own = {"company": report.company, "year": report.year} if report.company else {"report": report.id}
    cell = next(c for c in library.coverage(entry.framework, **own).cells if c.requirement == entry.id)
    if go_there and cell.report_id and cell.page:
        segments = tuple(hit.segment for hit in library.evidence(cell) if hit.report_id == cell.report_id)
        source = Source(library.shelf.one(cell.report_id), cell.page, segments)
    elif go_there and cell.claim_report_id:
        source = Source(
            library.shelf.one(cell.claim_report_id), [*cell.claimed_pages, cell.claim_page or 1][0]
        )
    return replace(source, cell=cell)


def _citations(library: Library, source: Source) -> tuple[Citation, ...]:
    own = source.fact.citations if source.fact else ()
    unplaced = [citation.segment for citation in own if not citation.boxes and citation.segment is not None]
    keys = [Key(source.report.id, position) for position in (*source.segments, *unplaced)]
    found = library.store.segments(keys)
    return (*own, *(Citation(found[k].page, k.position, found[k].boxes) for k in keys if k in found))


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > MAX_DIGITS:
        raise UsageError("this address names no page or passage")
    return int(text)
