"""Filters, exports and remembered results, which several pages share.

Labels are read as Markdown, so they are always our own words. Names appear only as options of select boxes,
which are plain text.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st

from scopelens.library import Library
from scopelens.search import export
from scopelens.ui.actions import OPENED
from scopelens.ui.rendering import render

T = TypeVar("T")
COMPANIES_AT_FIRST = 12
IN_URL: dict[str, Any] = {"bind": "query-params"}


def several(label: str, key: str, options: Iterable[T], everything: str, **settings: Any) -> list[T] | None:
    """A filter whose choice stands in the URL; None while nothing is chosen."""
    chosen: list[T] = st.multiselect(
        label, list(options), key=key, placeholder=everything, wrap=False, **IN_URL, **settings
    )
    return chosen or None


def tabs(key: str, names: Iterable[str]) -> str:
    """The chosen one of a row of tabs, which stands in the URL."""
    options = list(names)
    hidden = {"label_visibility": "collapsed", **IN_URL}
    return str(st.segmented_control("View", options, default=options[0], required=True, key=key, **hidden))


def peer_filters(library: Library) -> dict[str, Any]:
    """The company and sector filters, as `Library` takes them. They follow the visitor from page to page."""
    return {
        "company": several("Companies", "company", companies(library), "All companies"),
        "sector": several("Sectors", "sector", sectors(library), "All sectors"),
    }


def companies(library: Library) -> list[str]:
    """The names to choose from."""
    return list(dict.fromkeys(report.company for report in library.reports() if report.company))


def sectors(library: Library) -> list[str]:
    """The sectors to choose from."""
    return sorted({report.sector for report in library.reports() if report.sector}, key=str.casefold)


def years(library: Library) -> list[int]:
    """The reporting years to choose from, newest first."""
    return sorted({report.year for report in library.reports() if report.year}, reverse=True)


def framework_choice(library: Library, **settings: Any) -> str:
    """One of the frameworks or checklists."""
    names = library.shelf.cached(
        "frameworks", lambda: list(dict.fromkeys(r.framework for r in library.requirements()))
    )
    return str(st.selectbox("Framework", names, format_func=str.upper, key="framework", **IN_URL, **settings))


def remembered(library: Library, call: Callable[..., T], /, **arguments: Any) -> T:
    """The call's result, computed again only when its arguments or the library have changed."""
    slot, revision = f"last-{call.__name__}", library.store.revision()
    last_arguments, last_revision, result = st.session_state.get(slot, (None, None, None))
    if (last_arguments, last_revision) != (arguments, revision):
        with st.spinner("Reading the reports…"):
            result = call(**arguments)
        if last_arguments != arguments:
            st.session_state[OPENED] = set()
        st.session_state[slot] = (arguments, revision, result)
    answer: T = result
    return answer


def opened() -> set[str]:
    """The parts of the present result that this visitor asked to see more of."""
    parts: set[str] = st.session_state.get(OPENED, set())
    return parts


def first_of(results: Sequence[T]) -> Sequence[T]:
    """The first companies' results, or all once the visitor has asked for them."""
    return results if "all" in opened() else results[:COMPANIES_AT_FIRST]


def summary(headline: str, detail: str = "") -> None:
    """What a result holds, beside its downloads."""
    st.html(render("summary", headline=headline, detail=detail))


def downloads(
    name: str, rows: Sequence[object], sheets: Callable[[], Mapping[str, Sequence[object]]]
) -> None:
    """The CSV and Excel buttons. A file is made only when its button is pressed."""
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    download("CSV", f"{name}.csv", lambda: export.to_csv(rows).encode("utf-8-sig"))
    download("Excel", f"{name}.xlsx", lambda: export.to_excel(sheets()))


def download(label: str, file: str, content: Callable[[], bytes]) -> None:
    """One download button."""
    st.download_button(label, content, f"scopelens-{file}", icon=":material/download:", on_click="ignore")


def toolbar(alignment: str = "bottom") -> Any:
    """A row of controls."""
    return st.container(horizontal=True, wrap=False, vertical_alignment=alignment)
