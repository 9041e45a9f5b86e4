"""Each page's results, exports and changes, as plain web routes.

Streamlit draws every widget again for each run. A view, a requirement or "more" needs none of that.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from scopelens.errors import ScopelensError
from scopelens.ui import actions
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
SECONDS_BETWEEN_LOOKS = 0.5
_log = logging.getLogger(__name__)


class Action(msgspec.Struct):
    """What a button or form sends."""

    name: str
    arguments: dict[str, Any]


def routes(bench: Workbench) -> list[Route]:
    """A page's result as markup, and below that address its downloads; actions; the uploads' progress."""
    results = [
        Route(f"{RESULT_PATH}/{name}{tail}", partial(_answer, bench, page))
        for name, page in PAGES.items()
        for tail in ("", "/{file}")
    ]
    return [
        *results,
        Route(f"{RESULT_PATH}/action", partial(_act, bench), methods=["POST"]),
        Route(f"{RESULT_PATH}/uploads", partial(_progress, bench)),
    ]


def _refusal(request: Request) -> Response | None:
    # Another site's picture, link or form must not change anything, search, or spend the language model.
    is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    is_form = request.method == "POST" and request.headers.get("content-type") != "application/json"
    return PlainTextResponse("Refused: another site asked.", 403) if is_foreign or is_form else None


async def _act(bench: Workbench, request: Request) -> Response:
    return _refusal(request) or await run_in_threadpool(_toast, bench, await request.body())


def _toast(bench: Workbench, body: bytes) -> Response:
    undo = None
    try:
        action = msgspec.json.decode(body, type=Action)
        message, status = actions.perform(bench, action.name, action.arguments), 200
        undo = actions.undoing(action.name, action.arguments)
    except (ScopelensError, OSError, msgspec.DecodeError) as error:
        message, status = f"Not done: {error}", 400
    except Exception:
        _log.exception("An action failed")
        message, status = "Something went wrong. The server's log has the details.", 500
    tone = "done" if status == 200 else "error"
    return HTMLResponse(render("toast", message=message, tone=tone, undo=undo), status)


def _progress(bench: Workbench, request: Request) -> Response:
    if refusal := _refusal(request):
        return refusal
    bench.uploads.wait(SECONDS_BETWEEN_LOOKS)
    return HTMLResponse(library.progress(bench.uploads), headers={"Cache-Control": "no-store"})


def _answer(bench: Workbench, page: Page, request: Request) -> Response:
    if refusal := _refusal(request):
        return refusal
    try:
        revision = str(bench.library.store.revision())
        result = page(bench, Choice(request.query_params))
        file = request.path_params.get("file")
        response = _file(result, file) if file else _markup(bench, result, request)
        response.headers["X-Revision"] = quote(revision)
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
