"""Read the targets of a passage, statement by statement and clause by clause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scopelens.indexer.carbon.scopes import implied_scopes
from scopelens.indexer.carbon.targets import (
    details,
    kinds,
    neutrality,
    ownership,
    stance,
    subjects,
    timing,
    validation,
)
from scopelens.indexer.carbon.targets.detail_words import WHOLE_COMPANY
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.scoping import Scopes, near, scopes_of
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Finding, Grounds, Setting
from scopelens.indexer.carbon.targets.statements import Statement
from scopelens.indexer.carbon.targets.vocabulary import Tag, whole_words
from scopelens.records.target import Target, TargetKind

# Every anchor of the grammar holds one of these, and looking for them is far cheaper than tagging.
ANCHOR_STEMS = (
    *("%", "％", "cent", "prozent", "halv", "half", "halb", "hälfte", "third", "quarter", "fifth", "drittel"),
    *("viertel", "zero", "neutral", "null", "positiv", "negativ", "co2", "co₂", " ton"),
)
# The least reduction, in percent, that the SBTi accepts as net zero.
NET_ZERO_CUT = 90

_WHOLE_COMPANY = whole_words(WHOLE_COMPANY, "globally, weltweit")


def may_state_target(text: str) -> bool:
    """Say cheaply whether a text holds a percentage, an amount or a net-zero phrase. Errs towards yes."""
    lowered = text.lower()
    return any(stem in lowered for stem in ANCHOR_STEMS)


def read_passage(statements: Sequence[Statement], present: int) -> list[Finding]:
    """Read statements in order, so that each can refer back. `present` is the last year that is over."""
    read: list[tuple[Statement, list[Finding]]] = []
    latest = None
    for statement in statements:
        is_worthwhile = may_state_target(statement.text)
        found = list(_read_statement(Setting(statement, present, latest))) if is_worthwhile else []
        read.append((statement, found))
        latest = found[-1] if found else latest
    findings = validation.with_claims(read)
    if all(finding.target.base_year or finding.likely_base_year for finding in findings):
        return findings
    base_year = timing.declared_base_year(statement.text for statement in statements)
    return [replace(finding, likely_base_year=finding.likely_base_year or base_year) for finding in findings]


def _read_statement(setting: Setting) -> Iterator[Finding]:
    if setting.continues_earlier:
        setting.neighbour = setting.earlier
    for index, (clause, anchor) in enumerate(setting.clauses):
        finding = _read_clause(setting, index) or _read_continuation(setting, index)
        if finding and _is_second_figure(setting, clause, finding.target):
            continue
        if finding:
            yield _as_part_of_net_zero(finding, setting.neighbour)
        # An aside such as "(covering 90% of emissions)" does not end a run of targets.
        is_aside = anchor and subjects.is_share(clause, anchor) and not clause.first(Tag.OTHER_METRIC)
        if finding or not is_aside:
            setting.neighbour = finding


def _is_second_figure(setting: Setting, clause: Span, target: Target) -> bool:
    """Recognise the result or the former goal in "by 50% by 2030, of which 32%" and "(Vorjahr: 28 %)"."""
    if (
        not (setting.neighbour and setting.follows_reduction and target.kind in REDUCTIONS)
        or clause.start == 0
    ):
        return False
    first = setting.neighbour.target
    is_same = (target.kind, target.scopes, target.yearly) == (first.kind, first.scopes, first.yearly)
    is_due_with_it = bool(first.target_year) and target.target_year in (None, first.target_year)
    has_own = clause.first(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.BASE_YEAR, Tag.SCOPE, Tag.GOAL)
    return is_same and is_due_with_it and not has_own and clause.unknown_words() <= 1


def _as_part_of_net_zero(finding: Finding, neighbour: Finding | None) -> Finding:
    """Read "net zero by 2040, reducing emissions by 90%" as one target."""
    cut = finding.target
    if not (neighbour and neighbour.target.kind is TargetKind.NET_ZERO) or cut.target_year:
        return finding
    if cut.kind is not TargetKind.ABSOLUTE or (cut.percent or 0) < NET_ZERO_CUT:
        return finding
    return replace(neighbour, target=replace(neighbour.target, percent=cut.percent, base_year=cut.base_year))


def _read_clause(setting: Setting, index: int) -> Finding | None:
    clause, anchor = setting.clauses[index]
    target = kinds.bare_target(setting, clause, anchor) if anchor else None
    if not (anchor and target and stance.is_promise(setting, clause, anchor)):
        return None
    if target.kind is not TargetKind.ENGAGEMENT and ownership.is_outsiders(setting, anchor):
        return None
    if anchor.tag is Tag.NEUTRAL and neutrality.has_anothers_deadline(clause, anchor):
        return None
    is_reduction = target.kind in REDUCTIONS
    target = timing.dated(setting, index, target)
    says_we = ownership.says_we(setting.sentence, anchor)
    owner = () if says_we else ownership.owner_names(setting.sentence, anchor)
    has_owner = says_we or bool(owner)
    core = details.without_means(clause, anchor)
    finding = _described(setting, core, anchor, target)
    lacks_base = is_reduction and target.percent and not target.base_year
    return replace(
        finding,
        firm=_is_firm(setting, clause, anchor, has_owner=has_owner),
        likely_base_year=timing.likely_base_year(setting, finding.target.scopes) if lacks_base else None,
        plain=stance.is_plain(setting, core, target.target_year),
        is_row=bool(setting.statement.quote),
        by_company=says_we,
        owner=owner,
        part=setting.statement.coverage or None,
    )


def _read_continuation(setting: Setting, index: int) -> Finding | None:
    clause, anchor = setting.clauses[index]
    target = None if anchor else neutrality.continued_target(setting, clause)
    deadline = clause.first(Tag.DEADLINE)
    if not (target and deadline and setting.neighbour):
        return None
    finding = _described(setting, details.without_means(clause, deadline), deadline, target)
    return replace(setting.neighbour, target=finding.target, grounds=finding.grounds)


def _described(setting: Setting, clause: Span, anchor: Mention, target: Target) -> Finding:
    is_engagement = target.kind is TargetKind.ENGAGEMENT
    scopes = Scopes((3,), Grounds.NAMED) if is_engagement else scopes_of(setting, clause, anchor)
    is_net_zero = target.kind is TargetKind.NET_ZERO
    around = (clause, setting.sentence, setting.gloss, setting.lead_in)
    offsets = (details.uses_offsets(span, is_net_zero=is_net_zero) for span in around)
    categories = details.categories_in(clause)
    coverage = details.coverage(near(clause, anchor), scopes.numbers)
    if step_of := _earlier_step(setting, clause, target, scopes.numbers):
        categories, coverage = categories or step_of.categories, coverage or step_of.coverage
    target = replace(
        target,
        scopes=scopes.numbers,
        categories=categories if 3 in scopes.numbers else (),
        coverage=setting.statement.coverage or coverage or details.fronted_region(setting.sentence),
        sbti_validated=validation.is_claimed(setting, clause, target),
        uses_offsets=next((used for used in offsets if used is not None), None),
        quote=" ".join((setting.statement.quote or setting.statement.text).split()),
    )
    return Finding(target, grounds=scopes.grounds, says_absolute=details.is_intensity(clause) is False)


def _earlier_step(setting: Setting, clause: Span, target: Target, scopes: tuple[int, ...]) -> Target | None:
    """Return the target that a clause only takes further: the first of "by 30% by 2030 and 55% by 2040"."""
    earlier = setting.neighbour.target if setting.neighbour else None
    if not earlier or earlier.kind is not target.kind or earlier.scopes != scopes:
        return None
    is_bare = not clause.first(Tag.EMISSIONS, Tag.SCOPE) and not implied_scopes(clause.text)
    is_later = earlier.target_year != target.target_year
    return earlier if is_bare and is_later and not clause.search(_WHOLE_COMPANY) else None


def _is_firm(setting: Setting, clause: Span, anchor: Mention, *, has_owner: bool) -> bool:
    if details.is_for_single_thing(details.without_means(clause, anchor)):
        return False
    if ownership.only_backs(setting.sentence, anchor):
        return False
    if anchor.tag is Tag.NEUTRAL:
        return neutrality.is_pledged(setting, clause, anchor, has_owner=has_owner)
    return stance.is_pledged_reduction(setting, clause)
