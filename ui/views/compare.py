"""Compare: peers' targets, emissions, progress and changes."""

from collections.abc import Callable, Iterable
from typing import Any

from scopelens.records.comparison import PATH_1_5, Comparison, Standing
from scopelens.ui import charts, controls
from scopelens.ui.panel import notice, panel
from scopelens.ui.rendering import counted
from scopelens.ui.views.groups import group_choice, group_menu
from scopelens.ui.workbench import Workbench

MAIN_SCOPES = ("1", "2-market", "2-location", "2-unstated", "1+2", "3")
# The timeline spans at least these years, so that it looks alike for all peers.
USUAL_YEARS = (2025, 2050)


def show(bench: Workbench) -> None:
    """The page."""
    library = bench.library
    with controls.toolbar():
        filters = controls.peer_filters(library)
        group_choice(bench)
        comparison = controls.remembered(library, library.compare, **filters)
        if not bench.read_only:
            group_menu(bench, comparison.companies)
    if not comparison.companies:
        notice("No company matches", "The chosen companies are not in the chosen sectors.")
        return
    with controls.toolbar("center"):
        view = controls.tabs("view", VIEWS)
        companies = counted(len(comparison.companies), "company", "companies")
        controls.summary(companies, "Every number opens its page.")
        sheet, draw = VIEWS[view]
        if view == "Emissions":
            controls.download("Source tables", "tables.xlsx", lambda: library.emission_tables(**filters))
        controls.downloads("compare", comparison.sheets()[sheet], comparison.sheets)
    draw(bench, comparison)


def _by_company(records: Iterable[Any]) -> dict[str, list[Any]]:
    grouped: dict[str, list[Any]] = {}
    for record in records:
        grouped.setdefault(record.company, []).append(record)
    return grouped


def _targets(bench: Workbench, comparison: Comparison) -> None:
    rankings = comparison.rankings()
    panel(bench, "targets", rankings=rankings, opened=controls.opened(), path=PATH_1_5, comparison=comparison)


def _timeline(bench: Workbench, comparison: Comparison) -> None:
    dated = _by_company(target for target in comparison.targets if target.target_year)
    years = [*USUAL_YEARS, *(target.target_year for own in dated.values() for target in own)]
    net_zero = {
        company: rows for company, rows in _by_company(comparison.net_zero).items() if company in dated
    }
    undated = [company for company in comparison.companies if company not in dated]
    panel(
        bench, "timeline", dated=dated, net_zero=net_zero, undated=undated, first=min(years), last=max(years)
    )


def _emissions(bench: Workbench, comparison: Comparison) -> None:
    points = _by_company(comparison.emissions)
    latest = {}
    for company, own in points.items():
        year = max(point.year for point in own)
        latest[company] = (year, [point for point in own if point.year == year])
    scopes = [s for s in MAIN_SCOPES if any(p.scope == s for _, own in latest.values() for p in own)]
    reports = bench.library.reports(company=comparison.companies)
    unsettled = [figure for report in reports for figure in bench.library.footprint(report.id).unsettled]
    absent = comparison.without_emissions
    panel(bench, "emissions", latest=latest, scopes=scopes, absent=absent, unsettled=unsettled)


def _trends(bench: Workbench, comparison: Comparison) -> None:
    points, progress = _by_company(comparison.emissions), _by_company(comparison.progress)
    shown = {
        company: (points[company], charts.charts(points[company], progress.get(company, [])))
        for company in controls.first_of(list(points))
    }
    panel(bench, "trends", shown=shown, total=len(points), frame=charts, absent=comparison.without_emissions)


def _progress(bench: Workbench, comparison: Comparison) -> None:
    judged = [row for row in comparison.progress if row.standing is not Standing.UNKNOWN]
    unknown = [row for row in comparison.progress if row.standing is Standing.UNKNOWN]
    panel(bench, "progress", judged=judged, unknown=unknown)


def _changes(bench: Workbench, comparison: Comparison) -> None:
    panel(bench, "changes", changes=_by_company(comparison.changes))


# Each view with the sheet that its CSV holds.
VIEWS: dict[str, tuple[str, Callable[[Workbench, Comparison], None]]] = {
    "Targets": ("Targets", _targets),
    "Timeline": ("Net zero", _timeline),
    "Emissions": ("Emissions", _emissions),
    "Trends": ("Emissions", _trends),
    "Progress": ("Progress", _progress),
    "Changes": ("Changes", _changes),
}
