"""What the buttons and forms in our own markup do. Their arguments come from the browser."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from scopelens.errors import UsageError
from scopelens.library import Library
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.facts import build_fact
from scopelens.ui.rendering import described
from scopelens.ui.workbench import Workbench

# The widgets that a button may set.
CHOICES = ("q", "mode")


def _mark(library: Library, hit: str, relevant: bool | None, query: str, requirement: str | None) -> str:
    library.mark(hit, relevant, query, requirement)
    hidden = {"hit": hit, "relevant": None, "query": query, "requirement": requirement}
    st.session_state["undo"] = hidden if relevant is False else None
    return {True: "Marked as relevant.", False: "Hidden from this search.", None: "Mark taken back."}[
        relevant
    ]


def _correct(library: Library, fact: str, **fields: str) -> str:
    return f"Corrected: {described(library.correct(fact, **_typed(fields)))}"


def _reject(library: Library, fact: str) -> str:
    library.reject(fact)
    return "Rejected. It no longer shows in results or exports."


def _enter(library: Library, report: str, **fields: str) -> str:
    typed = _typed(fields)
    fact = build_fact(Emission, typed) if "tco2e" in fields else build_fact(Target, typed)
    return f"Added: {described(library.enter(report, fact))}"


def _update(library: Library, report: str, company: str, year: str, sector: str) -> str:
    if year and not year.isdecimal():
        raise UsageError(f"{year!r} is not a year")
    saved = library.update(report, company, int(year) if year else None, sector)
    return f"Saved {saved.file}: {saved.publisher}, {saved.year or 'no year'}, {saved.sector or 'no sector'}."


def _remove(library: Library, report: str) -> str:
    return f"Removed {library.remove(report).file}."


def _typed(fields: dict[str, str]) -> dict[str, Any]:
    return {
        name: [scope for scope in value.split("+") if scope] if name == "scopes" else value.strip() or None
        for name, value in fields.items()
    }


ACTIONS: dict[str, Callable[..., str]] = {
    "mark": _mark,
    "correct": _correct,
    "reject": _reject,
    "enter": _enter,
    "update": _update,
    "remove": _remove,
}


def perform(bench: Workbench, name: str, arguments: dict[str, Any]) -> str | None:
    """Run an action, and say what it did. `choose` changes only this visitor's widgets."""
    if name == "choose":
        st.session_state.update({key: str(arguments[key]) for key in CHOICES if key in arguments})
        return None
    bench.check_writable()
    return ACTIONS[name](bench.library, **arguments)
