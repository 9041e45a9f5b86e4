"""Keep the targets that a report states well or often, and abstain on the rest.

A long report holds many sentences that only look like a target: a chart's labels, a former goal, a brand's
or a customer's. They are mostly stated once and in part, beside a real target that is stated again and again.
Each sign of that has a weight, and a target is kept where they add up in its favour.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.carbon.targets.merging import Group, merged
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Finding
from scopelens.indexer.carbon.targets.weights import LEAST_SCORE, WEIGHTS
from scopelens.records.target import Target, TargetKind

# A page that only mentions a target counts for this much of one that pledges it.
MENTION = 0.3
# A target on this many pages, or on this many times as many as another, is a repeated one.
REPEATED = 2
# More pages than this add nothing.
ENOUGH_PAGES = 8
# Scopes that no more than this share of the statements give may be a turn of phrase.
STRAY_SHARE = 0.25
# Only the most often stated targets can be rivals, which bounds the comparisons.
MOST_RIVALS = 30


class Candidate(NamedTuple):
    """A merged target, and how strongly it shows each of the signs that `weights` lists."""

    target: Target
    signs: dict[str, float]

    @property
    def score(self) -> float:
        """The log odds that it is right in every field."""
        return sum(WEIGHTS[sign] * strength for sign, strength in self.signs.items())


@dataclass(frozen=True, slots=True, eq=False)
class _Stated:
    target: Target
    findings: Group
    pledges: list[Finding]
    pages: float


def trusted_targets(candidates: Sequence[Candidate]) -> list[Target]:
    """Return the targets that can be relied on."""
    return [candidate.target for candidate in candidates if candidate.score >= LEAST_SCORE]


def weigh_up(groups: Sequence[Group], present: int) -> list[Candidate]:
    """Merge each group of a report's findings, and note what speaks for and against it."""
    stated = [one for one in map(_stated, groups) if not _is_strangers(one)]
    strongest = sorted((one for one in stated if one.pledges), key=lambda one: -one.pages)[:MOST_RIVALS]
    candidates = []
    for one in stated:
        rivals = [rival for rival in strongest if rival is not one and _are_alike(one.target, rival.target)]
        if not any(_restates(one.target, rival.target) or _overrules(rival, one) for rival in rivals):
            signs = _own_signs(one, present) | _rival_signs(one, rivals)
            candidates.append(Candidate(one.target, {sign: float(value) for sign, value in signs.items()}))
    return candidates


def _stated(group: Group) -> _Stated:
    pledges = [finding for finding in group if finding.firm]
    pledged = {finding.target.page for finding in pledges}
    mentioned = {finding.target.page for finding in group} - pledged
    return _Stated(merged(group), group, pledges, len(pledged) + MENTION * len(mentioned))


def _is_strangers(one: _Stated) -> bool:
    """Recognise a single, partial pledge under a name that may be a division's or a partner's."""
    return one.pages <= 1 and all(finding.owner for finding in one.findings) and not _is_complete(one)


def _is_complete(one: _Stated) -> bool:
    """Say whether a target has a base year if it needs one, and a pledge with numbered scopes and a year."""
    is_named = any(pledge.names_scopes and pledge.target.target_year for pledge in one.pledges)
    return is_named and not _lacks_base_year(one.target)


def _lacks_base_year(target: Target) -> bool:
    return target.kind in REDUCTIONS and not target.base_year


def _are_alike(target: Target, other: Target) -> bool:
    return target.kind is other.kind or (target.kind in REDUCTIONS and other.kind in REDUCTIONS)


def _restates(target: Target, other: Target) -> bool:
    """Recognise the yearly rate of a whole reduction, and the last scope of a wider net-zero target."""
    if target.target_year != other.target_year:
        return False
    if target.kind is TargetKind.NET_ZERO:
        is_step = len(target.scopes) == 1 and not (target.coverage or target.categories)
        return is_step and set(target.scopes) < set(other.scopes)
    return target.yearly and not other.yearly and bool(other.percent) and target.scopes in ((), other.scopes)


def _overrules(rival: _Stated, one: _Stated) -> bool:
    """Recognise another figure for the very same target, stated far more often."""
    is_same = one.target.kind in REDUCTIONS and _ground(one.target) == _ground(rival.target)
    return is_same and rival.pages >= REPEATED * max(one.pages, 1)


def _ground(target: Target) -> tuple[object, ...]:
    return *_place(target), target.categories, target.base_year


def _place(target: Target) -> tuple[object, ...]:
    return target.kind, target.scopes, target.coverage, target.target_year


def _own_signs(one: _Stated, present: int) -> dict[str, float]:
    scoped = sum(bool(finding.grounds) for finding in one.findings) / len(one.findings)
    wordings = (tag_sentence(finding.target.quote) for finding in one.pledges or one.findings)
    return {
        "constant": 1,
        "pages": log(min(one.pages, ENOUGH_PAGES)),
        "ours": any(finding.by_company for finding in one.findings),
        "table row": any(pledge.is_row for pledge in one.pledges),
        "scoped": scoped,
        "stray scopes": 0 < scoped <= STRAY_SHARE,
        "complete": _is_complete(one),
        "wordy": log(1 + min(wording.unknown_words() for wording in wordings)),
        "slogan": _lacks_base_year(one.target)
        and one.pages < REPEATED
        and not any(pledge.plain for pledge in one.pledges),
        "due next year": one.target.target_year == present + 1,
    }


def _rival_signs(one: _Stated, rivals: list[_Stated]) -> dict[str, float]:
    target = one.target
    is_net_zero = target.kind is TargetKind.NET_ZERO
    twins = [rival for rival in rivals if is_net_zero or rival.target.percent == target.percent]
    moved = (rival for rival in twins if rival.target.target_year != target.target_year)
    # A part of the company may well have a base year of its own.
    peers = (
        rival.target
        for rival in rivals
        if not (target.base_year and rival.target.coverage != target.coverage)
    )
    base_years = set() if is_net_zero else {peer.base_year for peer in peers} - {None}
    return {
        "no base year": _lacks_base_year(target) and bool(base_years),
        "odd base year": bool(target.base_year and base_years and target.base_year not in base_years),
        "other figure": any(_place(rival.target) == _place(target) for rival in rivals),
        "other year": _lead(one, (rival for rival in moved if _is_same_promise(one, rival.target))),
    }


def _is_same_promise(one: _Stated, other: Target) -> bool:
    target = one.target
    if target.coverage != other.coverage or len({target.base_year, other.base_year} - {None}) > 1:
        return False
    # Net zero in "our operations" comes before the whole company's, and is no rival to it.
    is_first_step = other.scopes == (1, 2) and (other.target_year or 0) < (target.target_year or 0)
    is_plain = any(pledge.plain and pledge.by_company for pledge in one.pledges)
    is_sequel = target.kind is TargetKind.NET_ZERO and is_first_step and is_plain
    return target.scopes == other.scopes or not (target.scopes or is_sequel)


def _lead(one: _Stated, rivals: Iterable[_Stated]) -> float:
    """Say how much more often the strongest of some rivals is stated: 0 for none, 0.7 for an equal."""
    return max((log(1 + rival.pages / one.pages) for rival in rivals), default=0)
