"""The filters that several pages share.

Labels are read as Markdown, so they are always our own words. Names appear only as options of select boxes,
which are plain text.
"""

from collections.abc import Iterable
from typing import Any

import streamlit as st

from scopelens.library import Library

IN_URL: dict[str, Any] = {"bind": "query-params"}
# The panel reads these widgets from the URL, so they need no run. The URL has an option's label.
FOLLOWED: dict[str, Any] = IN_URL | {"on_change": "ignore"}
PEERS = ("company", "sector")


def several[T](
    label: str, key: str, options: Iterable[T], everything: str, **settings: Any
) -> list[T] | None:
    """A filter whose choice stands in the URL; None while nothing is chosen."""
    chosen: list[T] = st.multiselect(
        label, list(options), key=key, placeholder=everything, wrap=False, **(FOLLOWED | settings)
    )
    return chosen or None


def peer_filters(library: Library) -> None:
    """The company and sector filters. They follow the visitor from page to page."""
    several("Companies", "company", companies(library), "All companies")
    several("Sectors", "sector", sectors(library), "All sectors")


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
    return str(
        st.selectbox("Framework", names, format_func=str.upper, key="framework", **FOLLOWED, **settings)
    )


def toolbar(alignment: str = "bottom") -> Any:
    """A row of controls."""
    return st.container(horizontal=True, wrap=False, vertical_alignment=alignment)
