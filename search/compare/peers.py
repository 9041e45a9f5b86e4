"""A comparison of peers, put together company by company."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.stores.store import Key
from scopelens.records.comparison import Comparison
from scopelens.records.report import Report
from scopelens.records.target import Target, TargetKind
from scopelens.search.companies import by_company
from scopelens.search.compare.changes import restatements, target_changes
from scopelens.search.compare.own_base import checked_against_own_base
from scopelens.search.compare.progress import progress_of
from scopelens.search.compare.series import histories, series
from scopelens.search.compare.targets import NO_YEAR, distinct_targets, net_zero_years, ranked
from scopelens.search.facts import facts_of
from scopelens.search.shelf import Filters, Shelf


def compare(shelf: Shelf, filters: Filters) -> Comparison:
    """Compare the companies whose reports pass the filters."""
    reports = _reports(shelf, filters)
    facts_of(shelf, reports)  # One look-up for all.
    companies = by_company(shelf, reports)
    parts = [_cached_company(shelf, name, own) for name, own in companies.items()]
    net_zero = [row for part in parts for row in part.net_zero]
    return Comparison(
        companies=tuple(companies),
        targets=tuple(ranked(target for part in parts for target in part.targets)),
        net_zero=tuple(sorted(net_zero, key=lambda row: row.year or NO_YEAR)),
        emissions=tuple(point for part in parts for point in part.emissions),
        progress=tuple(row for part in parts for row in part.progress),
        changes=tuple(change for part in parts for change in part.changes),
    )


def _reports(shelf: Shelf, filters: Filters) -> list[Report]:
    """A sector chooses companies, so their reports on which it was not entered count too."""
    peers = {shelf.company_of[report.id] for report in shelf.select(filters)}
    return [r for r in shelf.select(replace(filters, sector=None)) if shelf.company_of[r.id] in peers]


def _cached_company(shelf: Shelf, name: str, reports: Sequence[Report]) -> Comparison:
    return shelf.cached(("compared", name, *(r.id for r in reports)), lambda: _company(shelf, name, reports))


def _company(shelf: Shelf, name: str, reports: Sequence[Report]) -> Comparison:
    by_year: dict[int, list[Report]] = {}
    for report in reports:
        by_year.setdefault(report.year or 0, []).append(report)
    targets = {
        year: distinct_targets(
            [replace(t, company=name) for t in found.targets] for found in facts_of(shelf, own)
        )
        for year, own in by_year.items()
    }
    figures = histories(
        [[replace(f, company=name) for f in found.footprint.emissions] for found in facts_of(shelf, reports)]
    )
    current = targets[max(by_year)]
    cuts = [target for target in current if target.kind in (TargetKind.ABSOLUTE, TargetKind.INTENSITY)]
    progress = [progress_of(target, figures, _passages(shelf, target)) for target in cuts]
    dated = {year: own for year, own in by_year.items() if year}
    changes = [*target_changes(name, dated, targets), *restatements(name, figures)]
    return Comparison(
        targets=tuple(ranked(current)),
        net_zero=tuple(net_zero_years(name, reports[0], current)),
        emissions=tuple(series(figures)),
        progress=tuple(checked_against_own_base(shelf, row) for row in progress),
        changes=tuple(sorted(changes, key=lambda change: -(change.year or 0))),
    )


def _passages(shelf: Shelf, target: Target) -> list[str]:
    """The text around a target that has a Scope 2 method to name."""
    if target.kind is not TargetKind.ABSOLUTE or 2 not in target.scopes:
        return []
    keys = [Key(target.report_id or "", c.segment) for c in target.citations if c.segment is not None]
    return [segment.text for segment in shelf.store.segments(keys).values()]
