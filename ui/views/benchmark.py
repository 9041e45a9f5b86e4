"""Benchmark: a map of companies by requirement, beside what each company's own index claims."""

import tempfile
from collections import Counter
from pathlib import Path

import streamlit as st

from scopelens.indexer.catalogues.catalogue import FRAMEWORKS
from scopelens.records.coverage import Coverage, Evidence
from scopelens.ui import controls
from scopelens.ui.controls import FOLLOWED, PEERS
from scopelens.ui.panel import panel, toast, toasting_errors
from scopelens.ui.rendering import counted
from scopelens.ui.result import Choice, Result, csv_and_excel, nothing
from scopelens.ui.uploads import save_upload
from scopelens.ui.workbench import Workbench

CHECKLIST_MEGABYTES = 5


def show(bench: Workbench) -> None:
    """The filters and the checklist menu."""
    library = bench.library
    with controls.toolbar():
        framework = controls.framework_choice(library, width=150)
        entries = library.requirements(framework)
        categories = list(dict.fromkeys(entry.category for entry in entries))
        st.selectbox("Category", categories, None, key="category", placeholder="All", width=190, **FOLLOWED)
        controls.peer_filters(library)
        st.selectbox(
            "Year", controls.years(library), None, key="as_of", placeholder="Newest", width=130, **FOLLOWED
        )
        if not bench.read_only:
            _checklist_menu(bench, framework)
    panel(bench, "benchmark", ("framework", "category", *PEERS, "as_of"))


def result(bench: Workbench, choice: Choice) -> Result:
    """One view of the map."""
    filters, category = choice.several(*PEERS) | {"year": choice.one("as_of")}, choice.one("category")
    coverage = bench.library.coverage(choice.one("framework") or FRAMEWORKS[0], **filters)
    if not coverage.companies:
        return nothing("No report matches", "Loosen the filters.")
    # Just after a change of framework, the category may still be one of the last.
    columns = [n for n, entry in enumerate(coverage.requirements) if entry.category == category]
    columns = columns or list(range(len(coverage.requirements)))
    companies = counted(len(coverage.companies), "company", "companies")
    template, values = VIEWS[choice.view(list(VIEWS))]
    return Result(
        template,
        values(coverage, columns, choice),
        f"{companies} × {counted(len(columns), 'requirement')}",
        "Scroll sideways; a cell opens its evidence." if template == "map" else "",
        list(VIEWS),
        csv_and_excel("benchmark", coverage.cells, coverage.sheets),
    )


def _map(coverage: Coverage, columns: list[int], choice: Choice) -> dict[str, object]:
    cells = coverage.rows()
    return {
        "entries": [coverage.requirements[n] for n in columns],
        "shown": [
            (row, [cells[row.company][n] for n in columns]) for row in choice.first(coverage.companies)
        ],
        "total": len(cells),
    }


def _counts(coverage: Coverage, columns: list[int], choice: Choice) -> dict[str, object]:
    width = len(coverage.requirements)
    return {
        "shown": [
            (coverage.requirements[n], Counter(cell.status for cell in coverage.cells[n::width]))
            for n in choice.first(columns)
        ],
        "total": len(columns),
        "statuses": list(Evidence),
        "companies": len(coverage.companies),
    }


def _unbacked(coverage: Coverage, columns: list[int], choice: Choice) -> dict[str, object]:
    chosen = {coverage.requirements[n].id for n in columns}
    cells = [cell for cell in coverage.cells if cell.claimed_not_found and cell.requirement in chosen]
    return {"shown": choice.first(cells), "total": len(cells)}


# Each view with its template.
VIEWS = {
    "Map": ("map", _map),
    "By requirement": ("requirements", _counts),
    "Claimed, but not found": ("unbacked", _unbacked),
}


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
