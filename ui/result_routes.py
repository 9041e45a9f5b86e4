"""Each page's results and exports, as plain web routes.

Streamlit draws every widget again for each run. A view, a requirement or "more" needs none of that.
"""

import logging
from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from scopelens.errors import ScopelensError
from scopelens.ui.links import RESULT_PATH
from scopelens.ui.rendering import render
from scopelens.ui.result import Choice, Result, nothing
from scopelens.ui.views import benchmark, compare, library, report, search
from scopelens.ui.workbench import Workbench

Page = Callable[[Workbench, Choice], Result]
PAGES: dict[str, Page] = {
    "search": search.result,
    "compare": compare.result,
    "benchmark": benchmark.result,
    "report": report.result,
    "library": library.result,
}
_log = logging.getLogger(__name__)


def routes(bench: Workbench) -> list[Route]:
    """A page's result as markup, and below that address its downloads."""
    return [
        Route(f"{RESULT_PATH}/{name}{tail}", partial(_answer, bench, page))
        for name, page in PAGES.items()
        for tail in ("", "/{file}")
    ]


def _answer(bench: Workbench, page: Page, request: Request) -> Response:
    # Another site's picture or link must not run searches, or spend the user's language model.
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return PlainTextResponse("Refused: another site asked.", 403)
    try:
        result = page(bench, Choice(request.query_params))
        file = request.path_params.get("file")
        response = _file(result, file) if file else _markup(bench, result, request)
    except (ScopelensError, OSError) as error:
        response = _markup(bench, nothing("That did not work", str(error), "error"), request, 400)
    except Exception:
        _log.exception("Answering %r failed", request.url.path)
        failure = nothing("Something went wrong", "The server's log has the details.", "error")
        response = _markup(bench, failure, request, 500)
    response.headers["Cache-Control"] = "no-store"
    return response


def _markup(bench: Workbench, result: Result, request: Request, status: int = 200) -> Response:
    bar = render("bar", result=result, choice=Choice(request.query_params), url=request.url)
    return HTMLResponse(bar + render(result.template, read_only=bench.read_only, **result.values), status)


def _file(result: Result, name: str) -> Response:
    for download in result.downloads:
        if download.file == name:
            saved_as = {"Content-Disposition": f'attachment; filename="scopelens-{name}"'}
            return Response(download.content(), headers=saved_as, media_type="application/octet-stream")
    return PlainTextResponse("This page has no such export.", 404)
