"""Targets, figures and pages in words, the same in the terminal and the workbench."""

from collections.abc import Iterable

from scopelens.records.emission import Emission
from scopelens.records.target import Target, TargetKind

LEVEL_OPENINGS = ("to ", "by ", "auf ", "um ")


def describe_target(target: Target) -> str:
    """Such as "42% absolute cut, Scope 1+2, 2019 to 2030"."""
    high = f"-{target.percent_high:g}" if target.percent_high else ""
    percent = f"{target.percent:g}{high}% " if target.percent is not None else ""
    if target.kind is TargetKind.NET_ZERO:
        what = (target.neutrality or "net zero").capitalize()
    elif target.kind is TargetKind.ENGAGEMENT:
        what = f"{percent}engagement"
    else:
        level = f" {_with_preposition(target.level)}" if target.level and not percent else ""
        what = f"{percent}{target.kind} cut{level}{' a year' if target.yearly else ''}"
    when = f"by {target.target_year}" if target.target_year else "year not stated"
    if target.base_year and target.target_year and target.kind is not TargetKind.NET_ZERO:
        when = f"{target.base_year} to {target.target_year}"
    return ", ".join(
        filter(None, [what[0].upper() + what[1:], describe_scopes(target), when, target.coverage])
    )


def _with_preposition(level: str) -> str:
    """A level is what remains, unless its first word makes it the cut."""
    return level if level.lower().startswith(LEVEL_OPENINGS) else f"to {level}"


def describe_fact(fact: Target | Emission) -> str:
    """A target or figure in words."""
    return describe_target(fact) if isinstance(fact, Target) else describe_figure(fact)


def describe_scopes(target: Target) -> str:
    """Such as "Scope 1+2"."""
    return f"Scope {'+'.join(map(str, target.scopes))}" if target.scopes else "scope not stated"


def describe_scope(scope: str) -> str:
    """Such as "Scope 2 (market-based)" or "Scope 3, category 11"."""
    methods = {"2-market": "market-based", "2-location": "location-based", "2-unstated": "method not stated"}
    return f"Scope 2 ({methods[scope]})" if scope in methods else f"Scope {scope.replace('.', ', category ')}"


def describe_tonnes(tonnes: float) -> str:
    """With separators, and no digit lost or made up."""
    return f"{tonnes:,.3f}".rstrip("0").rstrip(".")


def describe_figure(figure: Emission) -> str:
    """Such as "Scope 1, 2023: 1,772.6 t CO2e"."""
    amount = f"{describe_tonnes(figure.tco2e)} t {figure.gas or 'CO2e'}"
    return f"{describe_scope(figure.scope)}, {figure.year}: {amount}"


def describe_pages(pages: Iterable[int]) -> str:
    """Such as "3-5, 9"."""
    runs: list[list[int]] = []
    for page in sorted(set(pages)):
        if runs and runs[-1][1] == page - 1:
            runs[-1][1] = page
        else:
            runs.append([page, page])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)


def describe_unread(unread_pages: dict[int, str]) -> str:
    """The pages that could not be read, grouped by cause."""
    causes: dict[str, list[int]] = {}
    for page, cause in unread_pages.items():
        causes.setdefault(cause, []).append(page)
    return "; ".join(f"p. {describe_pages(pages)}: {cause}" for cause, pages in causes.items())
