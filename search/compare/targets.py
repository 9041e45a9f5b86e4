"""Targets side by side: what each implies for a year, and its rank among those like it."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from itertools import groupby

from scopelens.records.comparison import PATH_1_5, ComparedTarget, NetZero
from scopelens.records.report import Report
from scopelens.records.target import Target, TargetKind
from scopelens.search.wording import describe_scopes

NO_YEAR = 9999


def distinct_targets(of_reports: Iterable[Sequence[Target]]) -> list[Target]:
    """The targets of one year's reports. One that several state, perhaps in two languages, counts once."""
    kept: list[Target] = []
    for targets in of_reports:
        unmatched = list(range(len(kept)))
        # Those for a part go first, so that a company-wide twin in the same report cannot take their match.
        for target in sorted(targets, key=lambda target: not target.coverage):
            same = [place for place in unmatched if _gist(kept[place]) == _gist(target)]
            if not same:
                kept.append(target)
                continue
            place = min(same, key=lambda place: bool(kept[place].coverage) != bool(target.coverage))
            unmatched.remove(place)
            # A limit that one report states holds even where the other leaves it out.
            if target.coverage and not kept[place].coverage:
                kept[place] = target
    return kept


def yearly_reduction(target: Target) -> float | None:
    """The linear cut in percent of the base year for each year. A range counts with its lower end."""
    if target.percent is None or target.kind is TargetKind.ENGAGEMENT:
        return None
    if target.yearly:
        return target.percent
    years = _years(target)
    return round(target.percent / years, 2) if years else None


def ranked(targets: Iterable[Target]) -> list[ComparedTarget]:
    """The targets, ranking after ranking, each with the fastest cut first. Equal cuts share a rank."""
    rows = []
    for _, alike in groupby(sorted(map(_compared, targets), key=_order), key=lambda row: row.ranking):
        first_with: dict[float, int] = {}
        for place, row in enumerate(alike, start=1):
            if row.yearly_reduction is None or row.kind is TargetKind.NET_ZERO:
                rows.append(row)
            else:
                rows.append(replace(row, rank=first_with.setdefault(row.yearly_reduction, place)))
    return rows


def net_zero_years(company: str, newest: Report, targets: Sequence[Target]) -> list[NetZero]:
    """A row for each of a company's dated net-zero targets, or one empty row."""
    return [
        NetZero(
            **replace(target, company=company).source(),
            year=target.target_year,
            neutrality=target.neutrality or "net zero",
            scopes=target.scopes,
            coverage=target.coverage,
            targets=(target,),
        )
        for target in targets
        if target.kind is TargetKind.NET_ZERO and target.target_year
    ] or [NetZero(company=company, file=newest.file, report_year=newest.year, report_id=newest.id)]


def _gist(target: Target) -> tuple[object, ...]:
    return target.kind, target.scopes, target.percent, target.base_year, target.target_year


def _years(target: Target) -> int | None:
    if target.base_year and target.target_year and target.target_year > target.base_year:
        return target.target_year - target.base_year
    return None


def _compared(target: Target) -> ComparedTarget:
    yearly = yearly_reduction(target)
    # Over a longer time the path would fall below zero, and no target could keep up with it.
    is_on_scale = target.yearly or (_years(target) or 0) * PATH_1_5 <= 100
    is_judged = target.kind is TargetKind.ABSOLUTE and is_on_scale and not target.coverage
    return ComparedTarget(
        **{field.name: getattr(target, field.name) for field in fields(Target)},
        yearly_reduction=yearly,
        meets_path=yearly >= PATH_1_5 if yearly is not None and is_judged else None,
        ranking=_ranking(target),
    )


def _ranking(target: Target) -> str:
    if target.kind in (TargetKind.NET_ZERO, TargetKind.ENGAGEMENT):
        return target.kind.replace("-", " ").capitalize()
    part = ", part of the company" if target.coverage else ""
    return f"{target.kind.capitalize()}, {describe_scopes(target)}{part}"


def _order(row: ComparedTarget) -> tuple[object, ...]:
    is_cut = row.kind in (TargetKind.ABSOLUTE, TargetKind.INTENSITY)
    ranking = (bool(row.coverage), not row.scopes, row.scopes != (1, 2), row.scopes) if is_cut else ()
    speed = -(row.yearly_reduction or 0) if is_cut else 0
    name = (row.company or "").casefold()
    return list(TargetKind).index(row.kind), ranking, speed, row.target_year or NO_YEAR, name
