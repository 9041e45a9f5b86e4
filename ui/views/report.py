"""Report: one report's best passages for a requirement, highlighted in its pages."""

import streamlit as st

from scopelens.records.requirement import Requirement
from scopelens.ui import controls
from scopelens.ui.controls import IN_URL
from scopelens.ui.panel import notice, panel
from scopelens.ui.workbench import Workbench

SEGMENTS_LISTED = 8
# Any more would colour whole pages. The others are highlighted when clicked.
SEGMENTS_HIGHLIGHTED = 3


def show(bench: Workbench) -> None:
    """The page."""
    library = bench.library
    names = {r.id: f"{r.publisher} {r.year or ''} · {r.file}" for r in library.reports()}
    toolbar = controls.toolbar()
    with toolbar:
        chosen = st.selectbox("Report", names, None, names.get, key="report", placeholder="Choose", **IN_URL)
        framework = controls.framework_choice(library, width=130)
        entries = {entry.id: entry for entry in library.requirements(framework)}
        labels = {entry.id: f"{entry.code} {entry.title}" for entry in entries.values()}
        code = st.selectbox("Requirement", labels, None, labels.get, key="code", placeholder="Any", **IN_URL)
        query = st.text_input("Words", key="words", placeholder="Optional", width=170, **IN_URL).strip()
    if not chosen:
        notice(
            "Choose a report", "Then go through it requirement by requirement, with the evidence highlighted."
        )
        return
    report = library.shelf.one(chosen)
    search = {"query": query, "requirement": code, "report": report.id, "top": SEGMENTS_LISTED}
    hits = controls.remembered(library, library.search, **search) if code or query else []
    coverage = library.coverage(framework, report=report.id)
    with toolbar:
        controls.downloads("report", hits, lambda: {"Passages": hits, "All requirements": coverage.cells})
    panel(
        bench,
        "report",
        report=report,
        tree=_tree(list(entries.values())),
        cells={cell.requirement: cell for cell in coverage.cells},
        chosen=entries.get(code),
        query=query,
        hits=hits,
        segments=[hit.segment for hit in hits[:SEGMENTS_HIGHLIGHTED]],
    )


def _tree(entries: list[Requirement]) -> dict[str, dict[str, list[Requirement]]]:
    tree: dict[str, dict[str, list[Requirement]]] = {}
    for entry in entries:
        tree.setdefault(entry.category, {}).setdefault(entry.topic, []).append(entry)
    return tree
