"""Merge the findings that state the same target into one record."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.records.citation import Citation
from scopelens.records.target import Target, TargetKind

# Fields that one statement may leave out and another supply.
FILLED_FIELDS = (
    *(
        "scopes",
        "percent",
        "base_year",
        "target_year",
        "percent_high",
        "categories",
        "level",
        "intensity_unit",
    ),
    *("neutrality", "sbti_validated", "yearly"),
)
# Bounds the comparisons per finding, however often a text repeats one figure.
MOST_VARIANTS = 40
ALL_SCOPES = (1, 2, 3)


def merge_findings(findings: Iterable[Finding]) -> list[Target]:
    """Return one target for each group of findings that agree, in order of their first statement."""
    ordered = list(findings)
    place = {id(finding): index for index, finding in enumerate(ordered)}
    buckets: dict[tuple[object, ...], list[list[Finding]]] = defaultdict(list)
    for finding in sorted(ordered, key=_authority, reverse=True):
        _join(buckets[_headline(finding.target)], finding)
    groups = [group for bucket in buckets.values() for group in bucket]
    groups = _with_levels_folded(groups)
    groups.sort(key=lambda group: min(place.get(id(finding), len(place)) for finding in group))
    return [_merged(group) for group in groups if any(finding.firm for finding in group)]


def _with_levels_folded(groups: list[list[Finding]]) -> list[list[Finding]]:
    """Treat "to 125 g/kWh by 2030" as another wording of the percentage target of that kind and year."""
    by_percent = {_kind_and_year(group): group for group in reversed(groups) if group[0].target.percent}
    kept = []
    for group in groups:
        target = group[0].target
        host = by_percent.get(_kind_and_year(group)) if target.level and not target.percent else None
        if host and target.scopes in ((), host[0].target.scopes):
            host += [replace(finding, firm=False) for finding in group]
        else:
            kept.append(group)
    return kept


def _kind_and_year(group: list[Finding]) -> tuple[TargetKind, int | None]:
    return group[0].target.kind, group[0].target.target_year


def _headline(target: Target) -> tuple[object, ...]:
    """Return what all statements of one target have in common."""
    if target.kind is TargetKind.NET_ZERO:
        return (target.kind,)
    return target.kind is TargetKind.ENGAGEMENT, round(target.percent) if target.percent else target.level


def _authority(finding: Finding) -> tuple[bool, ...]:
    """Rank findings so that those which say most found the groups, and vaguer ones join them."""
    target = finding.target
    has_scopes = bool(target.scopes)
    is_intensity = target.kind is TargetKind.INTENSITY
    return (
        bool(target.target_year),
        finding.firm,
        finding.names_scopes,
        has_scopes,
        is_intensity,
        bool(target.base_year),
    )


def _join(groups: list[list[Finding]], finding: Finding) -> None:
    fitting = [group for group in groups[-MOST_VARIANTS:] if _agrees(group[0], finding)]
    if fitting:
        max(fitting, key=lambda group: _likeness(group, finding.target)).append(finding)
    else:
        groups.append([finding])


def _agrees(founder: Finding, finding: Finding) -> bool:
    known, new = founder.target, finding.target
    if new.target_year and new.target_year != known.target_year:
        return False
    if known.kind is TargetKind.NET_ZERO:
        if not new.target_year:
            # "Our net-zero target covers Scope 1 and 2" completes a target; a passing mention adds nothing.
            return finding.names_scopes and finding.firm and known.scopes in ((), new.scopes)
        is_part = set(new.scopes) < set(known.scopes) and not finding.names_scopes and 3 in new.scopes
        return not new.scopes or new.scopes == known.scopes or is_part and not new.categories
    if known.percent != new.percent and not any(
        target.percent and target.percent % 1 == 0 for target in (known, new)
    ):
        # 50.4% may be repeated as 50%, but not as 50.2%.
        return False
    if _clash_in_kind(founder, finding) or _clash_in_kind(finding, founder):
        return False
    if known.base_year and new.base_year and known.base_year != new.base_year:
        return False
    if known.categories and new.categories and not set(known.categories) & set(new.categories):
        return False
    if not new.scopes or new.scopes == known.scopes:
        return True
    is_vague = not finding.names_scopes and new.scopes != ALL_SCOPES
    return is_vague and bool(set(new.scopes) & set(known.scopes))


def _clash_in_kind(one: Finding, other: Finding) -> bool:
    """An intensity target is often repeated without the word "intensity", but never called absolute."""
    return one.says_absolute and other.target.kind is TargetKind.INTENSITY


def _likeness(group: list[Finding], target: Target) -> tuple[bool | int, ...]:
    known = group[0].target
    return known.scopes == target.scopes, known.kind is target.kind, len(known.scopes), len(group)


def _fullness(finding: Finding) -> tuple[bool | int, ...]:
    target = finding.target
    stated = sum(bool(value) for value in (target.target_year, target.base_year, target.scopes))
    return finding.firm, stated, finding.names_scopes, min(len(target.quote), 80), -len(target.quote)


def _merged(group: list[Finding]) -> Target:
    targets = [finding.target for finding in group]
    fields = {
        name: next(filter(None, (getattr(target, name) for target in targets)), getattr(targets[0], name))
        for name in FILLED_FIELDS
    }
    if not fields["base_year"] and targets[0].percent and targets[0].kind is not TargetKind.ENGAGEMENT:
        likely = (finding.likely_base_year for finding in group)
        fields["base_year"] = next(
            (year for year in likely if year and year < (targets[0].target_year or 0)), None
        )
    percents = [target.percent for target in targets if target.percent]
    fields["percent"] = next((percent for percent in percents if percent % 1), fields["percent"])
    is_intensity = any(target.kind is TargetKind.INTENSITY for target in targets)
    by_fullness = [finding.target for finding in sorted(group, key=_fullness, reverse=True)]
    citations: dict[tuple[int, int | None], Citation] = {}
    for target in by_fullness:
        for citation in target.citations:
            citations.setdefault((citation.page, citation.segment), citation)
    return replace(
        by_fullness[0],
        kind=TargetKind.INTENSITY if is_intensity else targets[0].kind,
        uses_offsets=next(
            (target.uses_offsets for target in by_fullness if target.uses_offsets is not None), None
        ),
        citations=tuple(citations.values()),
        **fields,
    )
