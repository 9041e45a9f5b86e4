"""Some reports count a target on other base-year figures than those of their inventory."""

from collections.abc import Iterator, Sequence

from scopelens.indexer.stores.store import Key
from scopelens.records.comparison import TargetProgress
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.compare.progress import unjudged
from scopelens.search.compare.series import differ
from scopelens.search.facts import facts_of
from scopelens.search.shelf import Shelf
from scopelens.search.wording import describe_figure


def checked_against_own_base(shelf: Shelf, row: TargetProgress) -> TargetProgress:
    """The row, or one without path and standing if a table beside the target gives it another base."""
    if row.base_year is None:
        return row
    [target] = row.targets
    used = [figure for figure in row.emissions if figure.year == row.base_year and not figure.corrected]
    if rival := rival_base(used, list(_figures_beside(shelf, target))):
        other = f"{describe_figure(rival)} on p. {rival.page}"
        return unjudged(target, f"The target's own table counts on another base ({other}).")
    return row


def rival_base(used: Sequence[Emission], own: Sequence[Emission]) -> Emission | None:
    """One of the target's `own` figures, if none of them for its year and scope agrees with the one used."""
    for figure in used:
        alike = [other for other in own if _place(other) == _place(figure)]
        if alike and all(differ(figure, other) for other in alike):
            return alike[0]
    return None


def _place(figure: Emission) -> tuple[int, str]:
    """A target's table seldom names its Scope 2 method."""
    return figure.year, figure.scope.partition("-")[0]


def _figures_beside(shelf: Shelf, target: Target) -> Iterator[Emission]:
    """The figures of the emission tables on the target's pages that name its year.

    They are read again, as a report keeps only one figure for each year and scope.
    """
    report = shelf.reports[target.report_id or ""]
    [findings] = facts_of(shelf, [report])
    pages = {citation.page for citation in target.citations}
    for table in shelf.store.segments([Key(report.id, n) for n in findings.footprint.tables]).values():
        if table.page in pages and str(target.target_year) in table.text:
            from scopelens.indexer.carbon.emissions.report import find_footprint  # Slow to import.

            footprint = find_footprint([table], report.year, report.language)
            yield from (*footprint.emissions, *footprint.other_boundaries)
