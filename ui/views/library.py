"""Library: adding reports, correcting what was detected, and removing them."""

import streamlit as st

from scopelens.indexer.parsing.limits import SUFFIXES
from scopelens.ui import controls
from scopelens.ui.panel import notice, panel, toasting_errors, upload_progress
from scopelens.ui.rendering import counted, render
from scopelens.ui.result import Choice, Result, csv_and_excel
from scopelens.ui.uploads import MANIFEST_SUFFIX, Uploads
from scopelens.ui.workbench import Workbench

HOW_TO_START = (
    "Upload sustainability reports (PDF, HTML, XHTML or ESEF packages) on the Library page, or run "
    "“scopelens add FOLDER”. To look around with fictional samples, run “scopelens demo”."
)


def show(bench: Workbench) -> None:
    """The page."""
    if not bench.read_only:
        _uploader(bench)
    if bench.uploads.batches:
        upload_progress(progress(bench.uploads))
    if bench.library.reports():
        _filters(bench)
    elif not bench.uploads.busy:
        notice("This library is empty", HOW_TO_START)


def _uploader(bench: Workbench) -> None:
    # A new key empties the box, and frees the memory that its files took.
    key = f"upload-{st.session_state.setdefault('uploads', 0)}"

    def start() -> None:
        st.session_state["uploads"] += 1
        with toasting_errors():
            bench.check_writable()
            bench.uploads.start([(file.name, file.getvalue()) for file in st.session_state[key]])

    label = "Add reports. A CSV among them may give each file's company, year and sector."
    st.file_uploader(
        label, [*SUFFIXES, MANIFEST_SUFFIX], accept_multiple_files=True, key=key, on_change=start
    )


def progress(uploads: Uploads) -> str:
    """How far the latest uploads are. While they are being read, the browser keeps asking for this."""
    busy = uploads.busy
    size = sum(batch.size for batch in uploads.batches)
    problems = [batch.problem for batch in uploads.batches if batch.problem]
    return render("uploads", busy=busy, outcomes=uploads.outcomes, size=size, problems=problems)


def _filters(bench: Workbench) -> None:
    with controls.toolbar("center"):
        words = st.text_input("Filter", placeholder="Filter by name", label_visibility="collapsed", width=320)
        flawed = st.toggle("Only those needing attention", help="Company or year unknown, or pages unread.")
    panel(bench, "library", words=words, flawed=flawed)


def result(bench: Workbench, choice: Choice) -> Result:
    """The reports that pass the filter, those just uploaded first."""
    reports, words = bench.library.reports(), (choice.one("words") or "").casefold()
    new = {outcome.report.id for outcome in bench.uploads.outcomes if outcome.report}
    chosen = [
        report
        for report in sorted(reports, key=lambda report: report.id not in new)
        if words in f"{report.file} {report.publisher} {report.sector or ''}".casefold()
        and (not choice.one("flawed") or report.unread_pages or not (report.company and report.year))
    ]
    pages, unread = sum(r.pages for r in reports), sum(len(r.unread_pages) for r in reports)
    return Result(
        "reports",
        {"shown": choice.first(chosen), "total": len(chosen), "sectors": controls.sectors(bench.library)},
        counted(len(reports), "report"),
        f"{counted(pages, 'page')}, {unread:,} unread",
        downloads=csv_and_excel("library", reports, lambda: {"Reports": reports}),
    )
