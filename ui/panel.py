"""Our own markup on a Streamlit page.

A list of a hundred cards is one element here. As Streamlit widgets it would be a thousand, each of which
reads its label as Markdown.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import streamlit as st

from scopelens.errors import ScopelensError
from scopelens.ui.links import result_link
from scopelens.ui.rendering import ASSETS, render
from scopelens.ui.workbench import Workbench

TOAST, TURN = "toast", "turn"
# The widgets that a button may set.
CHOICES = ("q", "mode")


@cache
def _component() -> Callable[..., Any]:
    script = "\n".join(path.read_text("utf-8") for path in sorted(ASSETS.glob("*.js")))
    mount: Callable[..., Any] = st.components.v2.component("scopelens_panel", js=script, isolate_styles=False)
    return mount


def panel(bench: Workbench, page: str, followed: Sequence[str] = (), /, **choices: object) -> None:
    """Have the browser show this page's result. Its source links open beside it, and its buttons act.

    The browser adds the `followed` widgets' values to the choices.
    """
    visit = st.session_state.setdefault("visit", secrets.token_hex(4))
    address, revision = result_link(page, choices | {"visit": visit}), str(bench.library.store.revision())
    # A run may have set a followed widget, so the browser hears of each.
    _mount(page, address=address, revision=revision, followed=followed, run=secrets.token_hex(4))


def upload_progress(html: str) -> None:
    """Show the uploads' progress. The browser keeps it up to date, and then the page's result."""
    _mount("uploads", html=html)


def _mount(name: str, **data: object) -> None:
    key = f"panel-{name}"

    def redraw() -> None:
        chosen = st.session_state[key]["redraw"]["chosen"]
        st.session_state.update({widget: str(chosen[widget]) for widget in CHOICES if widget in chosen})
        st.session_state[TURN] = st.session_state.get(TURN, 0) + 1

    # The turn tells the browser that its run is done, even where nothing changed.
    _component()(key=key, data={**data, "turn": st.session_state.get(TURN, 0)}, on_redraw_change=redraw)


def notice(title: str, detail: str = "", tone: str = "empty") -> None:
    """A message in place of results: `empty` or `error`."""
    st.html(render("notice", title=title, detail=detail, tone=tone))


def toast(text: str, tone: str = "done") -> None:
    """Have a passing message shown at the end of this run. `st.toast` would read it as Markdown."""
    st.session_state[TOAST] = (text, tone)


@contextmanager
def toasting_errors() -> Iterator[None]:
    """Turn a refused change into a passing message, and leave the page as it is."""
    try:
        yield
    except ScopelensError as error:
        toast(f"Not done: {error}", "error")


@st.fragment  # type: ignore[untyped-decorator, unused-ignore]
def page(view: Callable[[Workbench], None], bench: Workbench) -> None:
    """Draw a page and its passing message. A click on it reruns this alone, and not the frame around it."""
    view(bench)
    if waiting := st.session_state.pop(TOAST, None):
        st.session_state["toasts"] = number = st.session_state.get("toasts", 0) + 1
        html = render("toast", message=waiting[0], tone=waiting[1], undo=None)
        _mount(TOAST, html=html, isToast=True, number=number)
