"""A target's path, and how far the company has come on it. Where the figures don't fit, it says why."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.records.comparison import Standing, TargetProgress
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.compare.basis import UNSTATED, Ledger, Part, named_method, recipes, unmeasurable
from scopelens.search.compare.series import Histories, name_of
from scopelens.search.wording import describe_pages, describe_target

NO_METHOD = "The target names no Scope 2 method"
# Beyond this, a changed boundary or method is far likelier than real growth.
MAX_GROWTH = 3


def progress_of(target: Target, figures: Histories, passages: Sequence[str] = ()) -> TargetProgress:
    """Measure a target by its company's figures. `passages` are those that state it."""
    row = unjudged(target, *unmeasurable(target))
    if row.missing:
        return row
    ledger = Ledger(target, figures)

    def by(method: str) -> TargetProgress:
        return max((_measured(row, ledger, parts) for parts in recipes(target, method)), key=_completeness)

    if 2 not in target.scopes:
        return by(UNSTATED)
    if method := named_method(target, passages):
        return by(method)
    return _without_method(row, by("market"), by("location"), by(UNSTATED), ledger)


def unjudged(target: Target, *reasons: str) -> TargetProgress:
    """A row with neither path nor standing."""
    return TargetProgress(
        **target.source(),
        target=describe_target(target),
        missing=reasons,
        scopes=target.scopes,
        target_year=target.target_year,
        targets=(target,),
    )


def _without_method(
    row: TargetProgress,
    market: TargetProgress,
    location: TargetProgress,
    plain: TargetProgress,
    ledger: Ledger,
) -> TargetProgress:
    """Without a method in the target, the company's own total decides, or else both must agree."""
    if Standing.UNKNOWN not in (market.standing, location.standing):
        totalled = [method for method in ("market", "location") if ledger.years(Part("1+2", method))]
        if 1 in row.scopes and len(totalled) == 1:
            chosen, other = (market, location) if totalled == ["market"] else (location, market)
            why = f"{NO_METHOD}; the company's Scope 1+2 total is {totalled[0]}-based."
            return replace(chosen, note=f"{why} By the other method: {_in_brief(other)}.")
        if market.standing is location.standing:
            return replace(market, note=f"{NO_METHOD}. Location-based: {_in_brief(location)}.")
        both = f"Market-based: {_in_brief(market)}. Location-based: {_in_brief(location)}."
        used = tuple(dict.fromkeys(market.emissions + location.emissions))
        return _citing(replace(row, missing=(f"{NO_METHOD}, and its standing depends on it. {both}",)), used)
    # Of those that get equally far, the one that the reports give figures for says best what is missing.
    given = {"market": market, "location": location, UNSTATED: plain}
    method = max(
        given, key=lambda m: (_completeness(given[m]), len(ledger.years(Part(f"2-{m}"))), m == UNSTATED)
    )
    if method != UNSTATED and given[method].base_tco2e is not None:
        return replace(given[method], note=f"{NO_METHOD}; the {method}-based figures are the most complete.")
    return given[method]


def _completeness(row: TargetProgress) -> tuple[bool, int, bool, bool]:
    return (
        row.standing is not Standing.UNKNOWN,
        row.latest_year or 0,
        row.base_tco2e is not None,
        bool(row.emissions),
    )


def _in_brief(row: TargetProgress) -> str:
    return f"{-(row.achieved_percent or 0):+.1f}% by {row.latest_year}, {row.standing}"


def _measured(row: TargetProgress, ledger: Ledger, parts: Sequence[Part]) -> TargetProgress:
    [target] = row.targets
    names = {part: name_of(*part) for part in parts}
    row = replace(row, basis=" + ".join(names.values()))
    base = [figure for part in parts if (figure := ledger.base(part))]
    if len(base) < len(parts):
        missing = (
            f"No {names[part]} figure for the base year {target.base_year}{ledger.why_no_base(part)}."
            for part in parts
            if not ledger.base(part)
        )
        return replace(row, missing=tuple(missing))
    row = _citing(row, base)
    if reasons := tuple(dict.fromkeys(ledger.mismatches(base))):
        return replace(row, missing=reasons)
    if not _total(base):
        return replace(row, missing=("The base year's figure is zero.",))
    start, span = base[0].year, (target.target_year or 0) - (target.base_year or 0)
    goal = round(_total(base) * (1 - (target.percent or 0) / 100), 3)
    row = replace(row, base_year=start, base_tco2e=_total(base), target_year=start + span, target_tco2e=goal)
    years = [year for year in ledger.years(parts[0]) if all(year in ledger.years(part) for part in parts)]
    year = max((year for year in years if year <= start + span), default=start)
    if year < start + span < max(years, default=start):
        return replace(row, missing=(f"No {row.basis} figure for the target year {target.target_year}.",))
    if year <= start:
        return replace(row, missing=(f"No {row.basis} figure for a year after the base year.",))
    latest = [ledger.years(part)[year] for part in parts]
    row = _citing(row, [*base, *latest])
    if reasons := tuple(dict.fromkeys(ledger.mismatches(base, latest))):
        return replace(row, missing=reasons)
    if _total(latest) > MAX_GROWTH * _total(base):
        jump = f"The {year} figure is over {MAX_GROWTH} times the base year's; they may not cover the same."
        return replace(row, missing=(jump,))
    achieved = round(100 * (1 - _total(latest) / _total(base)), 2)
    required = round((target.percent or 0) * (year - start) / span, 2)
    return replace(
        row,
        standing=_standing(achieved, required, target.percent or 0, is_due=year == start + span),
        latest_year=year,
        latest_tco2e=_total(latest),
        achieved_percent=achieved,
        required_percent=required,
    )


def _standing(achieved: float, required: float, goal: float, is_due: bool) -> Standing:
    if achieved >= goal:
        return Standing.ACHIEVED
    if is_due:
        return Standing.MISSED
    return Standing.ON_TRACK if achieved >= required else Standing.BEHIND


def _total(figures: Sequence[Emission]) -> float:
    return round(sum(figure.tco2e for figure in figures), 6)


def _citing(row: TargetProgress, figures: Sequence[Emission]) -> TargetProgress:
    pages: dict[str | None, list[int]] = {}
    for figure in figures:
        pages.setdefault(figure.file, []).extend([figure.page] if figure.page else [])
    sources = "; ".join(f"{file}, p. {describe_pages(numbers)}" for file, numbers in pages.items())
    return replace(row, emissions=tuple(figures), sources=sources)
