"""A company's figures over the years, from all its reports. The newest report wins."""

from collections.abc import Sequence
from dataclasses import fields

from scopelens.indexer.carbon.emissions.vocabulary import SECOND_BOUNDARIES
from scopelens.records.comparison import SeriesPoint
from scopelens.records.emission import Emission
from scopelens.search.facts import scope_order
from scopelens.search.wording import describe_scope

# Zeros at the end of "48,200" may be rounding, but not by more than this share of the figure.
MAX_HIDDEN_ROUNDING = 0.005
# A series' name and a data year, with the figures that the reports give for it, the winner first.
Histories = dict[tuple[str, int], list[Emission]]


def histories(of_reports: Sequence[Sequence[Emission]]) -> Histories:
    """All that a company's reports say about each year of each series."""
    fullest_first = sorted(of_reports, key=len, reverse=True)
    figures = [figure for own in fullest_first for figure in own]
    figures.sort(key=lambda figure: (-(figure.report_year or 0), not figure.corrected))
    usual = usual_boundary(figures)
    is_mixed = len({figure.boundary or usual for figure in figures}) > 1
    found: Histories = {}
    for figure in figures:
        boundary = figure.boundary or usual
        name = name_of(figure.scope, figure.method) + (f", {boundary}" if boundary and is_mixed else "")
        found.setdefault((name, figure.year), []).append(figure)
    return found


def usual_boundary(figures: Sequence[Emission]) -> str | None:
    """The boundary of the figures that name none: the only main one that the company's figures name."""
    named = {figure.boundary for figure in figures} - {None, *SECOND_BOUNDARIES}
    return named.pop() if len(named) == 1 else None


def name_of(scope: str, method: str | None) -> str:
    """A scope in words, with the Scope 2 method inside a total."""
    return describe_scope(scope) + (f" ({method}-based)" if scope == "1+2" and method else "")


def series(found: Histories) -> list[SeriesPoint]:
    """One point for each series and year that a report gives."""
    points = [_point(name, history) for (name, _), history in found.items()]
    return sorted(points, key=lambda point: (scope_order(point.scope), point.series, point.year))


def differ(one: Emission, other: Emission) -> bool:
    """Whether two figures differ by more than the rounding of the coarser."""
    gap = abs(one.tco2e - other.tco2e)
    return gap > 0 and gap >= 0.999 * max(_last_digit(one), _last_digit(other))


def _last_digit(figure: Emission) -> float:
    """The tonnes that the last significant digit stands for, as printed."""
    digits = "".join(filter(str.isdecimal, figure.printed_value)).lstrip("0")
    if not digits:
        return 0.0
    rounded = figure.tco2e / int(digits.rstrip("0"))
    return max(figure.tco2e / int(digits), min(rounded, MAX_HIDDEN_ROUNDING * figure.tco2e))


def _point(name: str, history: Sequence[Emission]) -> SeriesPoint:
    winner = history[0]
    own = {field.name: getattr(winner, field.name) for field in fields(Emission)}
    earlier = next((figure for figure in history[1:] if differ(winner, figure)), None)
    if earlier is None:
        return SeriesPoint(**own, series=name)
    own["restated"] = winner.restated or earlier.report_year != winner.report_year
    return SeriesPoint(
        **own,
        series=name,
        earlier_tco2e=earlier.tco2e,
        earlier_file=earlier.file,
        earlier_page=earlier.page,
        earlier_report_id=earlier.report_id,
    )
