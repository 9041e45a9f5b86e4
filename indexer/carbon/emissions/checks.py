"""Check the accepted figures against each other: year against year, and parts against totals."""

from collections import defaultdict
from statistics import median

from scopelens.indexer.carbon.emissions.readings import Reading, Trust, adds_up
from scopelens.indexer.carbon.emissions.weighing import VERSION_RATIO, Verdict
from scopelens.indexer.carbon.numbers import Number

# More than the largest emitters report for their whole value chain, and for their own operations.
MOST_TONNES = 3e9
MOST_OWN_TONNES = 6e8
# A real figure may leap when the boundary grows, but a leap this large is a wrong unit or a wrong row.
_LEAP_ACROSS_SOURCES = 8
_LEAP_IN_A_SERIES = 300
_SLACK = 1.05
_BY_METHOD = ("2-market", "2-location")


def cross_check(verdict: Verdict, readings: list[Reading]) -> None:
    """Withdraw the figures that cannot be right beside the others."""
    _check_tables_of_parts(verdict, readings)
    _check_rival_tables(verdict, readings)
    _check_size(verdict)
    _check_bare_scope_2(verdict)
    _check_years(verdict)
    _check_parts(verdict)
    _check_sum(verdict)


def _check_tables_of_parts(verdict: Verdict, readings: list[Reading]) -> None:
    """A table whose Scope 1 or 2 is a part of the company's gives only a part in its other cells too."""
    small, confirmed = set(), set()
    for reading in readings:
        whole = verdict.accepted.get(reading.key)
        if not whole or reading.doubt or reading.scope.startswith("3") or not reading.series:
            continue
        if any(other.source != reading.source for other in whole.readings) and whole.best.agrees_with(
            reading
        ):
            confirmed.add(reading.source)
        elif whole.best.source != reading.source and whole.best.tonnes > VERSION_RATIO * reading.tonnes > 0:
            small.add(reading.source)
    _withdraw_parts(verdict, small - confirmed)


def _check_rival_tables(verdict: Verdict, readings: list[Reading]) -> None:
    """A location-based Scope 2 is seldom the smaller one, so a table where it is far smaller is of a part.

    Where the larger figure has no plain label, its table is of another part, and neither is the whole.
    """
    cells = [r for r in readings if r.series and not r.doubt and r.trust >= Trust.QUALIFIED_CELL]
    parts: set[int] = set()
    for cell in cells:
        located = verdict.accepted.get((cell.year.number or 0, "2-location"))
        if not located or not cell.scope.startswith("2-") or cell.source == located.best.source:
            continue
        if cell.tonnes > _LEAP_ACROSS_SOURCES * located.best.tonnes:
            parts.update(reading.source for reading in located.readings)
            parts.update([cell.source] if cell.trust < Trust.PLAIN_CELL else [])
    _withdraw_parts(verdict, parts)


def _withdraw_parts(verdict: Verdict, parts: set[int]) -> None:
    """Withdraw the figures that only the tables at these positions state."""
    for key, claim in list(verdict.accepted.items()):
        if all(reading.source in parts for reading in claim.readings):
            verdict.doubt(key, "its table covers only a part of the company")


def _check_size(verdict: Verdict) -> None:
    for (year, scope), claim in list(verdict.accepted.items()):
        if claim.best.tonnes > (MOST_TONNES if scope.startswith("3") else MOST_OWN_TONNES):
            verdict.doubt((year, scope), "it is too large for one company")


def _check_bare_scope_2(verdict: Verdict) -> None:
    """A Scope 2 without a method adds nothing to one with a method, unless one page gives both."""
    for (year, scope), claim in list(verdict.accepted.items()):
        stated = [verdict.accepted.get((year, name)) for name in _BY_METHOD]
        rivals = [other.best for other in stated if other]
        if scope != "2-unstated" or not rivals:
            continue
        if any(rival.agrees_with(claim.best) for rival in rivals):
            del verdict.accepted[year, scope]
        elif len(rivals) > 1 or rivals[0].citation.page != claim.best.citation.page:
            verdict.doubt((year, scope), "it matches no Scope 2 figure that has a method")


def _check_years(verdict: Verdict) -> None:
    by_scope = defaultdict(list)
    for key, claim in verdict.accepted.items():
        if claim.best.tonnes:
            by_scope[key[1]].append((key, claim.best))
    for figures in by_scope.values():
        for key, reading in figures:
            peers = [other for _, other in figures if other is not reading and other.trust >= reading.trust]
            if not peers:
                continue
            in_series = any(other.source == reading.source for other in peers)
            leaps = [max(other.tonnes / reading.tonnes, reading.tonnes / other.tonnes) for other in peers]
            if (in_series and key[1] == "1" and median(leaps) > _LEAP_IN_A_SERIES) or (
                not in_series and reading.trust < Trust.PLAIN_CELL and min(leaps) > _LEAP_ACROSS_SOURCES
            ):
                verdict.doubt(key, "it is far from the figures for other years")


def _check_parts(verdict: Verdict) -> None:
    for key, part in list(verdict.accepted.items()):
        year, scope = key
        total_key = (year, "1+2" if scope == "1" else "3" if scope.startswith("3.") else "")
        total = verdict.accepted.get(total_key)
        if total and part.best.tonnes > _SLACK * total.best.tonnes + total.best.step:
            part_is_surer = part.best.trust > total.best.trust or (
                scope == "1" and part.best.trust == total.best.trust
            )
            verdict.doubt(total_key if part_is_surer else key, f"Scope {scope} exceeds Scope {total_key[1]}")


def _check_sum(verdict: Verdict) -> None:
    """Scope 1 and Scope 2 must make Scope 1+2. If not, the least sure of the three is withdrawn."""
    for year, scope in list(verdict.accepted):
        if scope != "1+2":
            continue
        method = verdict.accepted[year, scope].best.method
        names = ("1+2", "1", f"2-{method or 'unstated'}")
        if not all((year, name) in verdict.accepted for name in names):
            continue
        readings = {name: verdict.accepted[year, name].best for name in names}
        total, *parts = (Number(reading.tonnes, reading.step) for reading in readings.values())
        weakest = min(readings, key=lambda name: readings[name].trust)
        if not adds_up(parts, total) and readings[weakest].trust < Trust.PLAIN_CELL:
            verdict.doubt((year, weakest), "Scope 1 and Scope 2 do not add up to Scope 1+2")
