"""Complete a report's targets from one another, and from the kind of company that it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.carbon.scopes import ALL_SCOPES
from scopelens.indexer.carbon.targets.merging import OWN_SCOPES, Group
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Grounds
from scopelens.indexer.carbon.targets.vocabulary import whole_words
from scopelens.records.document import Segment
from scopelens.records.target import Target, TargetKind

FINANCE_WORDS = r"""
    financed emissions, lending, underwriting, investees?, listed equit\w+, corporate bonds, fixed income
    asset owners?, finanzierten? emissionen, kapitalanlagen?, kreditportfolios?
"""
FEWEST_FINANCE_WORDS = 10

_FINANCE = whole_words(FINANCE_WORDS)


def with_shared_fields(groups: list[Group]) -> list[Group]:
    """Let the steps of "by 40% by 2030 and 90% by 2050" share what another statement adds to one of them."""
    base_years: dict[str, int] = {}
    scopes: dict[str, Target] = {}
    for group in filter(_is_reduction, groups):
        if year := next((finding.target.base_year for finding in group if finding.target.base_year), None):
            base_years |= {finding.target.quote: year for finding in group}
        if (known := max(group, key=lambda finding: finding.grounds).target).scopes:
            scopes |= {finding.target.quote: known for finding in group if not finding.grounds}
    return [_shared(group, base_years, scopes) if _is_reduction(group) else group for group in groups]


def _shared(group: Group, base_years: dict[str, int], scopes: dict[str, Target]) -> Group:
    group = [
        replace(finding, likely_base_year=finding.likely_base_year or base_years.get(finding.target.quote))
        for finding in group
    ]
    shared = next((scopes[finding.target.quote] for finding in group if finding.target.quote in scopes), None)
    if shared and _is_unscoped(group) and shared.target_year != group[0].target.target_year:
        return _scoped(group, set(shared.scopes))
    return group


def with_financed_portfolios(groups: list[Group], segments: Sequence[Segment]) -> list[Group]:
    """Read a lender's or investor's "portfolio" as Scope 3. A landlord's is its own buildings."""
    vague = [_is_unscoped(group) and "portfolio" in group[0].target.quote.lower() for group in groups]
    if not any(vague) or sum(len(_FINANCE.findall(s.text.lower())) for s in segments) < FEWEST_FINANCE_WORDS:
        return groups
    return [_scoped(group, {3}) if is_vague else group for group, is_vague in zip(groups, vague, strict=True)]


def with_scoped_net_zero(groups: list[Group], whole_years: set[int | None]) -> list[Group]:
    """Give net zero with no scopes those of the reductions that fall due with it, which are the way to it.

    In `whole_years` it covers all scopes. None among them stands for the last net-zero pledge.
    """
    pledges = (leader.target for leader, *_ in groups if leader.firm)
    last = max((one.target_year or 0 for one in pledges if one.kind is TargetKind.NET_ZERO), default=None)
    reduced: dict[int | None, set[int]] = defaultdict(set)
    for leader, *_ in groups:
        if leader.firm and leader.target.kind in REDUCTIONS and not leader.target.coverage:
            reduced[leader.target.target_year].update(leader.target.scopes)
    reduced |= {year or last: set(ALL_SCOPES) for year in whole_years}
    completed = []
    for group in groups:
        scopes = reduced[group[0].target.target_year]
        is_open = group[0].target.kind is TargetKind.NET_ZERO and _is_unscoped(group)
        completed.append(_scoped(group, scopes) if is_open and scopes >= OWN_SCOPES else group)
    return completed


def _is_reduction(group: Group) -> bool:
    return group[0].target.kind in REDUCTIONS and bool(group[0].target.percent)


def _is_unscoped(group: Group) -> bool:
    return not any(finding.grounds for finding in group)


def _scoped(group: Group, scopes: set[int]) -> Group:
    leader, *others = group
    target = replace(leader.target, scopes=tuple(sorted(scopes)))
    return [replace(leader, target=target, grounds=Grounds.BORROWED), *others]
