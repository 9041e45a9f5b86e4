"""Keep the targets that a report states well or often, and abstain on the rest.

A long report holds many sentences that only look like a target: a chart's labels, a former goal, a brand's
or a customer's. They are mostly stated once and in part, beside a real target that is stated again and again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from scopelens.indexer.carbon.targets.merging import Group, merged
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Finding
from scopelens.records.target import Target, TargetKind

# A target that is stated on this many times as many pages as a vaguer or contrary one outweighs it.
OUTWEIGHS = 2
# Beside a net-zero pledge on this many pages, a lone one counts only if it numbers its scopes.
ESTABLISHED = 4
# Only the most often stated targets can outweigh others, which bounds the comparisons.
MOST_RIVALS = 30


class Candidate(NamedTuple):
    """A merged target, the statements that pledge it, and on how many pages they stand."""

    target: Target
    pledges: list[Finding]
    pages: int


def trusted_targets(groups: Sequence[Group]) -> list[Target]:
    """Return the targets of those groups of a report's findings that can be relied on."""
    candidates = [candidate for candidate in map(_candidate, groups) if _is_attested(candidate)]
    if any(_is_reduction(candidate) and candidate.target.base_year for candidate in candidates):
        candidates = [candidate for candidate in candidates if not _is_fragment(candidate)]
    rivals = sorted(candidates, key=lambda candidate: -candidate.pages)[:MOST_RIVALS]
    return [
        candidate.target
        for candidate in candidates
        if not any(rival is not candidate and _displaces(rival, candidate) for rival in rivals)
    ]


def _candidate(group: Group) -> Candidate:
    pledges = [finding for finding in group if finding.firm]
    return Candidate(merged(group), pledges, len({finding.target.page for finding in pledges}))


def _is_attested(candidate: Candidate) -> bool:
    """Say whether a target is pledged on several pages, or else once in so many words."""
    return candidate.pages > 1 or any(_stands_alone(pledge, candidate.target) for pledge in candidate.pledges)


def _stands_alone(pledge: Finding, target: Target) -> bool:
    if pledge.owner:
        # Under a name that may be a division's or a partner's, only a target in full counts.
        return _is_complete(pledge)
    if pledge.by_company and pledge.plain:
        return True
    if target.kind is TargetKind.NET_ZERO:
        return bool(target.scopes)
    if target.kind is TargetKind.ENGAGEMENT:
        return pledge.plain
    if not target.percent:
        return False
    if target.scopes:
        return bool(target.base_year) or (pledge.names_scopes and pledge.plain)
    return bool(pledge.target.base_year) and (pledge.plain or pledge.is_row)


def _is_reduction(candidate: Candidate) -> bool:
    return candidate.target.kind in REDUCTIONS and bool(candidate.target.percent)


def _is_fragment(candidate: Candidate) -> bool:
    """Recognise a reduction stated once with no base year, where the report gives others theirs."""
    return _is_reduction(candidate) and candidate.pages == 1 and not candidate.target.base_year


def _is_complete(pledge: Finding) -> bool:
    return pledge.names_scopes and bool(pledge.target.base_year)


def _displaces(rival: Candidate, candidate: Candidate) -> bool:
    known, target = rival.target, candidate.target
    if TargetKind.NET_ZERO in (known.kind, target.kind):
        return known.kind is target.kind and _displaces_net_zero(rival, candidate)
    if known.target_year != target.target_year:
        # The same promise with another year has taken that year from the words around it.
        is_same = (target.kind, target.percent, target.level) == (known.kind, known.percent, known.level)
        is_slight = candidate.pages == 1 < rival.pages and not any(map(_is_complete, candidate.pledges))
        return is_same and is_slight and target.scopes in ((), known.scopes)
    return (known.kind in REDUCTIONS) == (target.kind in REDUCTIONS) and _displaces_figure(rival, candidate)


def _displaces_figure(rival: Candidate, candidate: Candidate) -> bool:
    """Weigh two figures that fall due in the same year."""
    known, target = rival.target, candidate.target
    if target.yearly and not known.yearly and known.percent and target.scopes in ((), known.scopes):
        # The rate is the way to the whole reduction.
        return True
    if not target.scopes and known.scopes and target.percent == known.percent:
        return True
    if rival.pages < OUTWEIGHS * candidate.pages:
        return False
    if not target.scopes:
        return candidate.pages == 1 or (bool(known.scopes) and not target.base_year)
    # A division's target, given in full, may differ from the group's. Then so does its base year.
    is_separate = any(map(_is_complete, candidate.pledges)) and target.base_year != known.base_year
    return _ground(target) == _ground(known) and not is_separate


def _ground(target: Target) -> tuple[object, ...]:
    return target.kind, target.scopes, target.categories, target.coverage


def _displaces_net_zero(rival: Candidate, candidate: Candidate) -> bool:
    known, target = rival.target, candidate.target
    is_outweighed = rival.pages >= OUTWEIGHS * candidate.pages
    if target.target_year == known.target_year and set(target.scopes) < set(known.scopes):
        # "Scope 3 by 2050" is the last step of "all scopes by 2050".
        is_step = len(target.scopes) == 1 and not target.coverage and rival.pages >= candidate.pages
        return is_step or (is_outweighed and not _names_scopes(candidate))
    if candidate.pages == 1 and not _names_scopes(candidate) and rival.pages >= ESTABLISHED:
        return True
    if not target.scopes:
        # A pledge that is rarer and sooner than the company's main one is a brand's or a region's.
        return is_outweighed and (target.target_year or 0) < (known.target_year or 0)
    # A company may be carbon neutral first and net zero later.
    return is_outweighed and _ground(target) == _ground(known) and target.neutrality == known.neutrality


def _names_scopes(candidate: Candidate) -> bool:
    return any(pledge.names_scopes for pledge in candidate.pledges)
