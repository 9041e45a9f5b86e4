"""One run of the workbench: its frame, and the page that the visitor chose."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from scopelens.errors import ScopelensError
from scopelens.ui.panel import notice, page
from scopelens.ui.rendering import ASSETS, STYLES, render
from scopelens.ui.views import benchmark, compare, library, report, search
from scopelens.ui.workbench import Workbench

View = Callable[[Workbench], None]
VIEWS: dict[str, tuple[View, str]] = {
    "Search": (search.show, "search"),
    "Compare": (compare.show, "stacked_line_chart"),
    "Benchmark": (benchmark.show, "grid_on"),
    "Report": (report.show, "description"),
    "Library": (library.show, "shelves"),
}


def show(bench: Workbench) -> None:
    """Draw the frame and the chosen page."""
    st.set_page_config(page_icon=ASSETS / "icon.svg", layout="wide")
    st.logo(str(ASSETS / "logo.svg"))
    st.html(f"<style>{STYLES}</style>")
    if bench.read_only or bench.logout_path:
        st.html(render("frame", bench=bench))
    pages = {
        title: st.Page(
            partial(page, view, bench),
            title=title,
            icon=f":material/{icon}:",
            url_path=title.lower(),
            default=view is search.show,
        )
        for title, (view, icon) in VIEWS.items()
    }
    chosen = st.navigation(list(pages.values()), position="top")
    if bench.library.reports() or chosen is pages["Library"]:
        chosen.run()
    else:
        notice("This library is empty", library.HOW_TO_START)
        st.page_link(pages["Library"], label="Add reports", icon=":material/upload:")


def explain(error: Exception) -> bool:
    """Show a failure in words, never as a traceback. Streamlit has already logged it."""
    if isinstance(error, ScopelensError | OSError):
        notice("That did not work", str(error), "error")
    else:
        notice("Something went wrong", "Reload the page to go on. The server's log has the details.", "error")
    return True
