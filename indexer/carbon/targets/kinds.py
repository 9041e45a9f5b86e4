"""What a clause promises, if anything: net zero, a reduction, a level, or targets among its partners."""

import re
from dataclasses import replace

from scopelens.indexer.carbon.scopes import implied_scopes
from scopelens.indexer.carbon.targets import details, neutrality, subjects
from scopelens.indexer.carbon.targets.mentions import Mention, Span, tag_sentence
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import CHANGES, Tag, any_of, whole_words
from scopelens.records.target import Target, TargetKind

WHOLE = 100.0
CEILINGS = r"below, under, (?<!no\s)(?<!not\s)(?:less|lower) than, no more than, at most, unter, höchstens"
REACHING = r"achiev(?:e|ing), reach(?:ing)?, (?:target|goal) (?:of|is)"
ROUGHLY = r"about, around, approximately, at least, rund, etwa, mindestens"
# The most unknown words between a verb and its amount, or in a clause that spells out a net-zero target.
FEW_WORDS = 4

_CEILING = re.compile(rf"(?:\b{any_of(CEILINGS)}\s|[<≤]\s?)$")
_LIMIT = re.compile(rf"\b{any_of(CEILINGS, 'to, by, auf, um')}\s(?:{any_of(ROUGHLY, CEILINGS)}\s|[<≤]\s?)?$")
_REACHED = re.compile(rf"\b{any_of(REACHING)}\s(?:{any_of(ROUGHLY, CEILINGS)}\s|[<≤]\s?)?$")
_BY = re.compile(rf"\b(?:by|um) (?:{any_of(ROUGHLY)} )?$")
_NEXT_STEP = re.compile(r"(?:and|,? ?increasing to) $")
_MEASURED = whole_words(r"is (?:measured|expressed|defined), gemessen")
_PORTFOLIO = whole_words(r"portfolios?, investments, spend, purchasing volume, their own")


def bare_target(setting: Setting, clause: Span, anchor: Mention) -> Target | None:
    """Return the kind and size of what a clause is about, or None where that is not a carbon target."""
    if anchor.tag is Tag.NEUTRAL:
        return neutrality.bare_target(setting.sentence, anchor)
    if anchor.tag is Tag.AMOUNT or _words_before(clause, anchor).search(_CEILING):
        return _level_target(setting, clause, anchor)
    if not 0 < anchor.values[-1] <= WHOLE or subjects.is_replaced(setting.sentence, anchor):
        return None
    if _engages(setting, clause, anchor):
        return Target(kind=TargetKind.ENGAGEMENT, percent=anchor.values[0])
    # In "eliminate 60% of Scope 1 and 47% of Scope 3", the second share is a reduction too.
    is_parallel = setting.follows_reduction and clause.before(anchor).starts_with(_NEXT_STEP)
    if (subjects.is_share(clause, anchor) and not is_parallel) or not _cuts_emissions(
        setting, clause, anchor
    ):
        return None
    if subjects.is_end_point(clause, anchor) or subjects.compares_products(clause):
        return None
    amount = clause.last(Tag.AMOUNT)
    target = Target(
        kind=TargetKind.ABSOLUTE,
        percent=round(WHOLE - anchor.values[0], 2)
        if subjects.is_remainder(clause, anchor)
        else anchor.values[0],
        percent_high=anchor.values[1] if len(anchor.values) > 1 else None,
        yearly=details.is_yearly(clause, anchor),
        level=_level(clause, amount) if amount else None,
    )
    return _measured(setting, details.without_means(clause, anchor), target)


def _engages(setting: Setting, clause: Span, anchor: Mention) -> bool:
    follows_engagement = setting.neighbour and setting.neighbour.target.kind is TargetKind.ENGAGEMENT
    is_bare = subjects.is_elliptical(clause, anchor) and not clause.first(*CHANGES, Tag.EMISSIONS, Tag.SCOPE)
    if follows_engagement and is_bare:
        return True
    # In a table row, a column's header may belong to another block of figures.
    sets_targets = setting.sentence.part(anchor.end if setting.statement.quote else clause.start).first(
        Tag.SETS_TARGETS
    )
    if not sets_targets or clause.before(anchor).first(*CHANGES):
        return False
    if sets_targets.start >= clause.end and not subjects.is_share(clause, anchor):
        return False
    return bool(clause.first(Tag.PARTNER) or clause.search(_PORTFOLIO)) and not subjects.states_change(
        clause.part(end=sets_targets.start), anchor
    )


def _level_target(setting: Setting, clause: Span, anchor: Mention) -> Target | None:
    level = _level(clause, anchor)
    is_promised = setting.sentence.before(anchor).first(Tag.GOAL) or setting.lead_in.first(Tag.GOAL)
    verb = clause.before(anchor).last(Tag.REDUCE)
    before = _words_before(clause, anchor)
    is_rate = "/" in clause.words_of(anchor) or clause.after(anchor).text.startswith(" per ")
    reach = FEW_WORDS * (2 if clause.first(Tag.SCOPE) else 1)
    is_limit = (
        (verb and clause.between(verb, anchor).unknown_words() <= reach)
        or before.search(_CEILING)
        or (is_rate and before.search(_REACHED))
    )
    if anchor.tag is Tag.PERCENT and subjects.is_share(clause, anchor):
        return None
    if not (level and is_promised and is_limit and clause.first(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.LOOSE_YEAR)):
        return None
    own_unit = Tag.EMISSIONS if "co2" in clause.words_of(anchor) else None
    if (subjects.metric_of(clause, anchor) or own_unit) is not Tag.EMISSIONS:
        return None
    return _measured(setting, clause, Target(kind=TargetKind.ABSOLUTE, level=level))


def _level(clause: Span, amount: Mention) -> str | None:
    before = _words_before(clause, amount)
    limit = before.search(_LIMIT) or before.search(_REACHED)
    return clause.as_printed(limit.start(), amount.end) if limit else None


def _words_before(clause: Span, mention: Mention) -> Span:
    return clause.part(mention.start - 40, mention.start)


def _cuts_emissions(setting: Setting, clause: Span, anchor: Mention) -> bool:
    metric = subjects.metric_of(clause, anchor)
    if metric is Tag.OTHER_METRIC:
        return False
    carries_on = setting.follows_reduction
    is_short = subjects.is_elliptical(clause, anchor)
    is_change = subjects.states_change(clause, anchor)
    if metric is Tag.EMISSIONS:
        finishes_lead_in = anchor.start == 0 and setting.lead_in.first(Tag.REDUCE)
        is_led = setting.sentence.before(anchor).first(Tag.REDUCE) or setting.lead_in.first(Tag.REDUCE)
        is_implied = is_short and (carries_on or is_led or clause.first(Tag.GOAL))
        is_next_scope = carries_on and clause.first(Tag.SCOPE) and _words_before(clause, anchor).search(_BY)
        return bool(is_change or finishes_lead_in or is_implied or is_next_scope)
    if carries_on:
        is_part = implied_scopes(clause.text) or details.coverage(clause) or details.is_intensity(clause)
        return bool(is_short or is_change or is_part)
    if setting.neighbour and setting.neighbour.target.kind is TargetKind.NET_ZERO:
        return is_change and clause.unknown_words() <= FEW_WORDS
    return _cuts_topic(setting, clause, anchor)


def _cuts_topic(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Say whether a clause that names no metric reduces emissions that the words before it speak of."""
    is_change = subjects.states_change(clause, anchor)
    goal = clause.before(anchor).last(Tag.GOAL)
    is_own_goal = (
        goal
        and clause.between(goal, anchor).unknown_words() <= 1
        and (is_change or subjects.is_elliptical(clause.part(goal.start), anchor))
    )
    is_item = is_change and setting.statement.lead_in.endswith(":") and implied_scopes(clause.text)
    if not (is_own_goal or is_item or subjects.is_elliptical(clause, anchor)):
        return False
    topic = setting.topic(clause)
    follows_result = setting.sentence.before(anchor).first(Tag.REDUCE, Tag.DONE) and clause.first(
        Tag.DEADLINE
    )
    return bool(is_change or follows_result or topic.first(Tag.REDUCE)) and subjects.is_about_emissions(topic)


def _measured(setting: Setting, clause: Span, target: Target) -> Target:
    """Tell an intensity from an absolute target. A clause that names no metric goes by the one before."""
    source = clause
    if details.is_intensity(clause) is None and not clause.first(Tag.EMISSIONS):
        if setting.neighbour:
            known = setting.neighbour.target
            is_intensity = known.kind is TargetKind.INTENSITY
            return (
                replace(target, kind=known.kind, intensity_unit=known.intensity_unit)
                if is_intensity
                else target
            )
        if not clause.first(Tag.SCOPE):
            source = setting.topic(clause)
    if details.is_intensity(source) is None and setting.statement.quote:
        source = tag_sentence(setting.statement.quote)
    if details.is_intensity(source) is None and setting.gloss.search(_MEASURED):
        source = setting.gloss
    if not details.is_intensity(source):
        return target
    return replace(target, kind=TargetKind.INTENSITY, intensity_unit=details.intensity_unit(source))
