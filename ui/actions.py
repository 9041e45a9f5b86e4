"""What the buttons and forms in our own markup do. Their arguments come from the browser."""

from collections.abc import Callable
from typing import Any

from scopelens.errors import UsageError
from scopelens.library import Library
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.facts import build_fact, from_typing
from scopelens.search.wording import describe_fact
from scopelens.ui.workbench import Workbench

MARKED = {True: "Marked as relevant.", False: "Hidden from this search.", None: "Mark taken back."}


def _mark(library: Library, hit: str, relevant: bool | None, query: str, requirement: str | None) -> str:
    library.mark(hit, relevant, query, requirement)
    return MARKED[relevant]


def _correct(library: Library, fact: str, **fields: str) -> str:
    return f"Corrected: {describe_fact(library.correct(fact, **from_typing(fields)))}"


def _reject(library: Library, fact: str) -> str:
    library.reject(fact)
    return "Rejected. It no longer shows in results or exports."


def _enter(library: Library, report: str, **fields: str) -> str:
    typed = from_typing(fields)
    fact = build_fact(Emission, typed) if "tco2e" in fields else build_fact(Target, typed)
    return f"Added: {describe_fact(library.enter(report, fact))}"


def _update(library: Library, report: str, company: str, year: str, sector: str) -> str:
    if year and not year.isdecimal():
        raise UsageError(f"{year!r} is not a year")
    saved = library.update(report, company, int(year) if year else None, sector)
    return f"Saved {saved.file}: {saved.publisher}, {saved.year or 'no year'}, {saved.sector or 'no sector'}."


def _remove(library: Library, report: str) -> str:
    return f"Removed {library.remove(report).file}."


ACTIONS: dict[str, Callable[..., str]] = {
    "mark": _mark,
    "correct": _correct,
    "reject": _reject,
    "enter": _enter,
    "update": _update,
    "remove": _remove,
}


def perform(bench: Workbench, name: str, arguments: dict[str, Any]) -> str:
    """Run an action, and say what it did."""
    bench.check_writable()
    if name not in ACTIONS:
        raise UsageError(f"there is no action {name!r}")
    return ACTIONS[name](bench.library, **arguments)


def undoing(name: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """The mark that brings a hidden passage back, as its own buttons are gone with it."""
    return arguments | {"relevant": None} if name == "mark" and arguments["relevant"] is False else None
