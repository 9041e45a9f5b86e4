"""Compare: peers' targets, emissions, progress and changes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from scopelens.library import Library
from scopelens.records.comparison import PATH_1_5, Comparison, Standing
from scopelens.search.facts import facts_of
from scopelens.ui import charts, controls
from scopelens.ui.panel import panel
from scopelens.ui.rendering import counted
from scopelens.ui.result import ROWS_AT_FIRST, Choice, Download, Result, csv_and_excel, nothing
from scopelens.ui.views.groups import group_choice, group_menu
from scopelens.ui.workbench import Workbench

Values = dict[str, object]
CARDS_AT_FIRST, CHARTS_AT_FIRST = 5, 3
MAIN_SCOPES = ("1", "2-market", "2-location", "2-unstated", "1+2", "3")
# The timeline spans at least these years, so that it looks alike for all peers.
USUAL_YEARS = (2025, 2050)


def show(bench: Workbench) -> None:
    """The filters and the saved groups."""
    with controls.toolbar():
        controls.peer_filters(bench.library)
        group_choice(bench)
        if not bench.read_only:
            group_menu(bench)
    panel(bench, "compare", controls.PEERS)


def result(bench: Workbench, choice: Choice) -> Result:
    """One view of the comparison."""
    library, filters = bench.library, choice.several(*controls.PEERS)
    comparison = library.compare(**filters)
    if not comparison.companies:
        return nothing("No company matches", "The chosen companies are not in the chosen sectors.")
    view = choice.view(list(VIEWS))
    sheet, values = VIEWS[view]
    downloads = csv_and_excel("compare", comparison.sheets()[sheet], comparison.sheets)
    if view == "Emissions":
        tables = Download("Source tables", "tables.xlsx", lambda: library.emission_tables(**filters))
        downloads.insert(0, tables)
    return Result(
        view.lower(),
        values(library, comparison, choice),
        counted(len(comparison.companies), "company", "companies"),
        "Every number opens its page.",
        list(VIEWS),
        downloads,
    )


def _by_company(records: Iterable[Any]) -> dict[str, list[Any]]:
    grouped: dict[str, list[Any]] = {}
    for record in records:
        grouped.setdefault(record.company, []).append(record)
    return grouped


def _first(choice: Choice, groups: Mapping[str, Any], count: int = ROWS_AT_FIRST) -> Values:
    return {"shown": choice.first(list(groups.items()), count), "total": len(groups)}


def _targets(_: Library, comparison: Comparison, choice: Choice) -> Values:
    rankings = _first(choice, comparison.rankings(), CARDS_AT_FIRST)
    return rankings | {"opened": choice.opened, "path": PATH_1_5, "absent": comparison.without_targets}


def _timeline(_: Library, comparison: Comparison, choice: Choice) -> Values:
    dated = _by_company(target for target in comparison.targets if target.target_year)
    years = [*USUAL_YEARS, *(target.target_year for own in dated.values() for target in own)]
    net_zero = _by_company(row for row in comparison.net_zero if row.company in dated)
    undated = [company for company in comparison.companies if company not in dated]
    return _first(choice, net_zero) | {
        "dated": dated,
        "undated": undated,
        "first": min(years),
        "last": max(years),
    }


def _emissions(library: Library, comparison: Comparison, choice: Choice) -> Values:
    latest = {}
    for company, own in _by_company(comparison.emissions).items():
        year = max(point.year for point in own)
        latest[company] = (year, [point for point in own if point.year == year])
    given = {point.scope for _, own in latest.values() for point in own}
    reports = library.reports(company=comparison.companies)
    return _first(choice, latest) | {
        "scopes": [scope for scope in MAIN_SCOPES if scope in given],
        "absent": comparison.without_emissions,
        "unsettled": [f for found in facts_of(library.shelf, reports) for f in found.footprint.unsettled],
        "opened": choice.opened,
    }


def _trends(_: Library, comparison: Comparison, choice: Choice) -> Values:
    points, progress = _by_company(comparison.emissions), _by_company(comparison.progress)
    shown = {
        company: (points[company], charts.charts(points[company], progress.get(company, [])))
        for company in choice.first(list(points), CHARTS_AT_FIRST)
    }
    return {"shown": shown, "total": len(points), "frame": charts, "absent": comparison.without_emissions}


def _progress(_: Library, comparison: Comparison, choice: Choice) -> Values:
    rows = sorted(comparison.progress, key=lambda row: row.standing is Standing.UNKNOWN)
    return {"shown": choice.first(rows), "total": len(rows)}


def _changes(_: Library, comparison: Comparison, choice: Choice) -> Values:
    return _first(choice, _by_company(comparison.changes), CARDS_AT_FIRST)


# Each view with the sheet that its CSV holds.
VIEWS: dict[str, tuple[str, Callable[[Library, Comparison, Choice], Values]]] = {
    "Targets": ("Targets", _targets),
    "Timeline": ("Net zero", _timeline),
    "Emissions": ("Emissions", _emissions),
    "Trends": ("Emissions", _trends),
    "Progress": ("Progress", _progress),
    "Changes": ("Changes", _changes),
}
