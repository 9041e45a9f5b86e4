"""Merge the findings that state the same target into one record."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from scopelens.indexer.carbon.scopes import ALL_SCOPES
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Finding
from scopelens.records.citation import Citation
from scopelens.records.target import Target, TargetKind

OWN_SCOPES = {1, 2}
# Bounds the comparisons per finding, however often a text repeats one figure.
MOST_VARIANTS = 40
# A quote of this length is a whole sentence; among those, the shortest is the clearest.
WHOLE_QUOTE = 80
# So many letters of a word are the same in "Germany" and "German".
STEM = 5
# The least share of a target's statements that must limit it to a part. Short repeats leave that out,
# but a company's net-zero pledge is often repeated for single parts.
COVERED_SHARE, COVERED_NET_ZERO_SHARE = 0.25, 0.5
# Fewer of a target's statements than this are too few to speak for the rest.
RARE_SHARE = 0.15

Group = list[Finding]


def group_findings(findings: Iterable[Finding]) -> list[Group]:
    """Group the findings that agree, in order of their first statement. Its best one leads each group."""
    ordered = list(findings)
    buckets: dict[tuple[object, ...], list[Group]] = defaultdict(list)
    for finding in sorted(ordered, key=_authority, reverse=True):
        _join(buckets[_headline(finding.target)], finding)
    groups = [group for bucket in buckets.values() for group in bucket]
    groups = _with_levels_folded(groups)
    place = {id(finding): index for index, finding in enumerate(ordered)}
    return sorted(groups, key=lambda group: min(place[id(finding)] for finding in group))


def _headline(target: Target) -> tuple[object, ...]:
    """Return what all statements of one target have in common."""
    if target.kind is TargetKind.NET_ZERO:
        return (target.kind,)
    return target.kind in REDUCTIONS, round(target.percent) if target.percent else _digits(target.level)


def _digits(level: str | None) -> str:
    """Return the number of a level, which "to 30 kg" and "to about 30 kg CO2e" share."""
    return next((word for word in (level or "").split() if word[0].isdigit()), level or "")


def _authority(finding: Finding) -> tuple[int, ...]:
    """Rank findings so that those which say most found the groups, and vaguer ones join them."""
    target = finding.target
    is_intensity = target.kind is TargetKind.INTENSITY
    stated = finding.grounds, is_intensity, bool(target.base_year)
    return finding.firm, bool(target.target_year), *stated


def _join(groups: list[Group], finding: Finding) -> None:
    agrees = _same_neutrality if finding.target.kind is TargetKind.NET_ZERO else _same_figure
    fitting = [group for group in groups[-MOST_VARIANTS:] if agrees(group[0], finding)]
    fitting = [group for group in fitting if not _are_for_other_parts(_narrowest(group), finding)]
    if fitting:
        max(fitting, key=lambda group: _likeness(group, finding.target)).append(finding)
    elif finding.firm or finding.target.target_year:
        groups.append([finding])


def _narrowest(group: Group) -> Finding:
    """Return the first of a group's leading findings that limits it to a part, else its founder."""
    return next((finding for finding in group[:MOST_VARIANTS] if finding.target.coverage), group[0])


def _are_for_other_parts(one: Finding, other: Finding) -> bool:
    """Recognise equal figures for different parts of the company, or for a part and the whole."""
    covered, second = sorted((one, other), key=lambda finding: not finding.target.coverage)
    limit, second_limit = covered.target.coverage, second.target.coverage
    is_net_zero = one.target.kind is TargetKind.NET_ZERO
    if not limit or (is_net_zero and not (one.part or other.part)):
        return False
    if second_limit:
        return _stems(limit).isdisjoint(_stems(second_limit))
    has_own_subject = second.target.categories and not covered.target.categories and not covered.part
    is_next_row = second.is_row and second.target.page == covered.target.page
    return bool(has_own_subject or (covered.part and (second.by_company or is_net_zero or is_next_row)))


def _stems(words: str) -> set[str]:
    return {word[:STEM] for word in words.lower().split()}


def _same_neutrality(founder: Finding, finding: Finding) -> bool:
    known, new = founder.target, finding.target
    if not new.target_year:
        # "Our net-zero target covers Scope 1 and 2" completes a target; a passing mention adds nothing.
        is_whole = known.scopes == new.scopes or (not known.scopes and set(new.scopes) >= OWN_SCOPES)
        is_same = new.neutrality == known.neutrality
        return finding.names_scopes and is_whole and is_same and (finding.firm or finding.by_company)
    # "Our operations" and "our value chain" are said loosely of a target that numbers more scopes.
    is_part = set(new.scopes) < set(known.scopes) and not (finding.names_scopes or new.categories)
    is_loose = is_part and (founder.names_scopes or new.scopes == (3,))
    return new.target_year == known.target_year and (new.scopes in ((), known.scopes) or is_loose)


def _same_figure(founder: Finding, finding: Finding) -> bool:
    known, new = founder.target, finding.target
    if new.target_year not in (None, known.target_year) or _clash(known.base_year, new.base_year):
        return False
    # 50.4% may be repeated as 50%, but not as 50.2%.
    if _clash(_exact_percent(known), _exact_percent(new)):
        return False
    # An intensity target is often repeated without the word "intensity", but never called absolute.
    if (founder.says_absolute or finding.says_absolute) and TargetKind.INTENSITY in (known.kind, new.kind):
        return False
    if known.categories and new.categories and set(known.categories).isdisjoint(new.categories):
        return False
    return not _clash(known.scopes, new.scopes) or _is_loose(founder, finding)


def _is_loose(founder: Finding, finding: Finding) -> bool:
    """Say whether one statement only words the other's scopes loosely: "operations" for Scope 1."""
    vaguer, clearer = sorted((finding, founder), key=lambda statement: statement.grounds)
    if set(vaguer.target.scopes).isdisjoint(clearer.target.scopes) or vaguer.target.scopes == ALL_SCOPES:
        return False
    return vaguer.grounds < clearer.grounds or (not vaguer.names_scopes and vaguer.target.scopes == (3,))


def _clash[Value](one: Value, other: Value) -> bool:
    return bool(one and other and one != other)


def _exact_percent(target: Target) -> float | None:
    return target.percent if target.percent and target.percent % 1 else None


def _likeness(group: Group, target: Target) -> tuple[int, ...]:
    known = group[0].target
    is_as_wide = bool(known.coverage) == bool(target.coverage)
    return known.scopes == target.scopes, known.kind is target.kind, is_as_wide, len(known.scopes), len(group)


def _with_levels_folded(groups: list[Group]) -> list[Group]:
    """Treat "to 125 g/kWh by 2030" as another wording of the percentage target of that kind and year."""
    hosts = {
        (group[0].target.kind, group[0].target.target_year): group
        for group in groups
        if group[0].target.percent and group[0].firm
    }
    kept = []
    for group in groups:
        target = group[0].target
        host = hosts.get((target.kind, target.target_year)) if target.level and not target.percent else None
        if host and target.scopes in ((), host[0].target.scopes):
            host += group
        else:
            kept.append(group)
    return kept


def _fullness(finding: Finding) -> tuple[int, ...]:
    target = finding.target
    stated = sum(map(bool, (target.percent, target.target_year, target.base_year, target.scopes)))
    length = min(len(target.quote), WHOLE_QUOTE), -len(target.quote)
    return finding.firm, stated, finding.names_scopes, finding.by_company, *length


def merged(group: Group) -> Target:
    """Return one target with the fields and citations of all the findings of a group."""
    targets = [finding.target for finding in group]
    scopes = _scopes(group)
    fullest = [finding.target for finding in sorted(group, key=_fullness, reverse=True)]
    coverage = _coverage([target for target in fullest if target.scopes == scopes] or fullest)
    # The quote must bear out what the target is said to cover.
    fullest.sort(key=lambda target: bool(target.coverage) != bool(coverage))
    citations: dict[tuple[int, int | None], Citation] = {}
    for citation in (citation for target in fullest for citation in target.citations):
        citations.setdefault((citation.page, citation.segment), citation)
    is_intensity = any(target.kind is TargetKind.INTENSITY for target in targets)
    return replace(
        fullest[0],
        kind=TargetKind.INTENSITY if is_intensity else targets[0].kind,
        scopes=scopes,
        coverage=coverage,
        percent=_first(map(_exact_percent, targets)) or _first(target.percent for target in targets),
        percent_high=_first(target.percent_high for target in targets),
        yearly=any(target.yearly for target in targets),
        base_year=_first(target.base_year for target in targets) or _likely_base_year(group),
        target_year=targets[0].target_year,
        categories=_first(target.categories for target in targets) or (),
        level=_first(target.level for target in targets),
        intensity_unit=_first(target.intensity_unit for target in targets),
        sbti_validated=any(target.sbti_validated for target in targets),
        uses_offsets=next(
            (target.uses_offsets for target in fullest if target.uses_offsets is not None), None
        ),
        citations=tuple(citations.values()),
    )


def _scopes(group: Group) -> tuple[int, ...]:
    """Return the best-grounded scopes. A rare "our operations" in a net-zero pledge is a turn of phrase."""
    best = max(group, key=lambda finding: finding.grounds)
    is_loose = best.target.kind is TargetKind.NET_ZERO and set(best.target.scopes) == OWN_SCOPES
    is_rare = sum(bool(finding.grounds) for finding in group) < RARE_SHARE * len(group)
    return () if is_loose and is_rare and not best.names_scopes else best.target.scopes


def _coverage(targets: list[Target]) -> str | None:
    limits = [target.coverage for target in targets if target.coverage]
    least = COVERED_NET_ZERO_SHARE if targets[0].kind is TargetKind.NET_ZERO else COVERED_SHARE
    return limits[0] if len(limits) >= least * len(targets) else None


def _likely_base_year(group: Group) -> int | None:
    deadline = group[0].target.target_year or 0
    if group[0].target.kind not in REDUCTIONS or not group[0].target.percent:
        return None
    return _first(year for finding in group if (year := finding.likely_base_year) and year < deadline)


def _first[Value](values: Iterable[Value | None]) -> Value | None:
    return next(filter(None, values), None)
