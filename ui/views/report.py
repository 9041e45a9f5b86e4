"""Report: one report's best passages for a requirement, highlighted in its pages."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from scopelens.indexer.catalogues.catalogue import FRAMEWORKS
from scopelens.records.requirement import Requirement
from scopelens.ui import controls
from scopelens.ui.controls import FOLLOWED, IN_URL
from scopelens.ui.panel import panel
from scopelens.ui.rendering import counted
from scopelens.ui.result import Choice, Result, csv_and_excel, nothing
from scopelens.ui.workbench import Workbench

SEGMENTS_LISTED = 8
# Any more would colour whole pages. The others are highlighted when clicked.
SEGMENTS_HIGHLIGHTED = 3


def show(bench: Workbench) -> None:
    """The choice of report, framework and words."""
    library = bench.library
    names = {r.id: f"{r.publisher} {r.year or ''} · {r.file}" for r in library.reports()}
    with controls.toolbar():
        report = st.selectbox("Report", names, None, names.get, key="report", placeholder="Choose", **IN_URL)
        controls.framework_choice(library, width=150)
        st.text_input("Words", key="words", placeholder="Optional", width=320, **FOLLOWED)
    panel(bench, "report", ("framework", "words"), report=report)


def result(bench: Workbench, choice: Choice) -> Result:
    """The tree of requirements, the chosen one's passages, and their pages."""
    if not (name := choice.one("report")):
        return nothing("Choose a report", "Then go through it requirement by requirement, with the evidence.")
    library, query = bench.library, choice.one("words") or ""
    report = library.shelf.one(name)
    coverage = library.coverage(choice.one("framework") or FRAMEWORKS[0], report=report.id)
    # Older bookmarks name a requirement by its code and title.
    code = choice.one("code")
    chosen = next((e for e in coverage.requirements if code in (e.id, f"{e.code} {e.title}")), None)
    search = partial(library.search, query, chosen.id if chosen else None, report=report.id)
    hits = search(top=SEGMENTS_LISTED) if chosen or query else []
    return Result(
        "report",
        {
            "report": report,
            "tree": _tree(coverage.requirements),
            "cells": {cell.requirement: cell for cell in coverage.cells},
            "chosen": chosen,
            "query": query,
            "hits": hits,
            "segments": [hit.segment for hit in hits[:SEGMENTS_HIGHLIGHTED]],
        },
        f"Evidence found for {coverage.companies[0].found} of {counted(len(coverage.cells), 'requirement')}",
        f"in {counted(report.pages, 'page')}",
        downloads=csv_and_excel(
            "report",
            hits if chosen or query else coverage.cells,
            lambda: {"Passages": hits, "All requirements": coverage.cells},
        ),
    )


def _tree(entries: Sequence[Requirement]) -> dict[str, dict[str, list[Requirement]]]:
    tree: dict[str, dict[str, list[Requirement]]] = {}
    for entry in entries:
        tree.setdefault(entry.category, {}).setdefault(entry.topic, []).append(entry)
    return tree
