"""Benchmark: a map of companies by requirement, beside what each company's own index claims."""

import tempfile
from pathlib import Path

import streamlit as st

from scopelens.indexer.catalogues.catalogue import FRAMEWORKS
from scopelens.records.coverage import Coverage, Evidence
from scopelens.ui import controls
from scopelens.ui.controls import IN_URL
from scopelens.ui.panel import notice, panel, toast, toasting_errors
from scopelens.ui.rendering import counted
from scopelens.ui.uploads import save_upload
from scopelens.ui.workbench import Workbench

VIEWS = ("Map", "By requirement", "Claimed, but not found")
CHECKLIST_MEGABYTES = 5


def show(bench: Workbench) -> None:
    """The page."""
    library = bench.library
    with controls.toolbar():
        framework = controls.framework_choice(library, width=150)
        entries = library.requirements(framework)
        categories = list(dict.fromkeys(entry.category for entry in entries))
        category = st.selectbox(
            "Category", categories, None, key="category", placeholder="All", width=190, **IN_URL
        )
        filters = controls.peer_filters(library)
        year = st.selectbox(
            "Year", controls.years(library), None, key="as_of", placeholder="Newest", width=130, **IN_URL
        )
        if not bench.read_only:
            _checklist_menu(bench, framework)
    coverage = controls.remembered(library, library.coverage, framework=framework, year=year, **filters)
    if not coverage.companies:
        notice("No report matches", "Loosen the filters.")
        return
    with controls.toolbar("center"):
        view = controls.tabs("show", VIEWS)
        columns = [n for n, entry in enumerate(coverage.requirements) if category in (None, entry.category)]
        companies = counted(len(coverage.companies), "company", "companies")
        controls.summary(
            f"{companies} × {counted(len(columns), 'requirement')}",
            "Scroll sideways; a cell opens its evidence.",
        )
        controls.downloads("benchmark", coverage.cells, coverage.sheets)
    _draw(bench, view, coverage, columns)


def _draw(bench: Workbench, view: str, coverage: Coverage, columns: list[int]) -> None:
    entries = [coverage.requirements[n] for n in columns]
    cells = {company: [own[n] for n in columns] for company, own in coverage.rows().items()}
    if view == "Map":
        panel(bench, "map", entries=entries, companies=coverage.companies, cells=cells)
    elif view == "By requirement":
        counts = coverage.by_requirement()
        rows = [(coverage.requirements[n], counts[n]) for n in columns]
        panel(bench, "requirements", rows=rows, statuses=list(map(str, Evidence)), total=len(cells))
    else:
        panel(
            bench,
            "unbacked",
            cells=[cell for own in cells.values() for cell in own if cell.claimed_not_found],
        )


def _checklist_menu(bench: Workbench, framework: str) -> None:
    def add() -> None:
        file = st.session_state["checklist"]
        with toasting_errors(), tempfile.TemporaryDirectory() as folder:
            bench.check_writable()
            if file:
                added = bench.library.add_checklist(save_upload(Path(folder), file.name, file.getvalue()))
                st.session_state["framework"] = added[0].framework
                toast(f"Added a checklist of {counted(len(added), 'requirement')}.")

    def remove() -> None:
        with toasting_errors():
            bench.check_writable()
            bench.library.remove_checklist(framework)
            st.session_state["framework"] = FRAMEWORKS[0]

    with st.popover("Own checklist", icon=":material/checklist:"):
        label = (
            "A CSV or YAML file with a title for each requirement; id, description and topic are optional."
        )
        st.file_uploader(
            label, ["csv", "yaml", "yml"], key="checklist", on_change=add, max_upload_size=CHECKLIST_MEGABYTES
        )
        if framework not in FRAMEWORKS:
            st.button("Remove the checklist shown", on_click=remove)
