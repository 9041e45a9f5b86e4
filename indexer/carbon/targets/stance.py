"""Whether a clause makes a promise, rather than reporting a result or supposing something."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words

# These state a consequence of the company's own goal when they follow one.
NECESSITY = r"requir\w+, needs? to, ha(?:ve|s) to, must, would, müssen, muss"
# What is left of a title or call-out once the net-zero phrase, its year and its scopes are taken out.
TERSE_WORDS = 4
# The most unknown words between a cue and the net-zero phrase that it promises.
PROMISE_REACH = 7
# The most unknown words between a net-zero phrase and its year.
DEADLINE_REACH = 9
# This many bare years in one clause are the axis of a chart.
AXIS_YEARS = 4

_ON_THE_WAY = whole_words(r"towards?, closer, (?:path|road|way|journey|route|pathway) to, auf dem weg")
_PERFECT = whole_words(r"ha(?:d|s|ve), hat, haben")
_SINCE = re.compile(r"\b(?:since|seit) (?:fy ?)?\d")
_ORDER = re.compile(r"\W*(?:reduce|cut|halve)\b")
_NEW_SUBJECT = re.compile(r"\b(?:the|our|an?)\s$")
_DENIAL = re.compile(r"not?|nicht|keine?n?")
_NECESSITY = re.compile(any_of(NECESSITY))
_TO_COME = whole_words(
    r"become, be, achiev(?:e|ing), reach(?:ing)?, attain, transition\w*, align\w*, erreichen"
)


def is_promise(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Say whether an anchor is free of words that make it a result, a former goal or a supposition."""
    return not (
        _is_result(setting, clause, anchor) or _is_former(clause, anchor) or _is_supposed(setting, anchor)
    )


def _is_result(setting: Setting, clause: Span, anchor: Mention) -> bool:
    before, after = setting.sentence.before(anchor), clause.after(anchor)
    done = before.last(Tag.DONE)
    if clause.search(_SINCE) and not clause.first(Tag.DEADLINE) and not clause.before(anchor).first(Tag.GOAL):
        return True
    if not done:
        verdict = after.first(Tag.DONE, Tag.GOAL, Tag.DEADLINE, Tag.GOAL_YEAR)
        is_announced = before.first(Tag.GOAL) or clause.before(anchor).first(Tag.DEADLINE, Tag.GOAL_YEAR)
        return bool(
            verdict and verdict.tag is Tag.DONE and not is_announced and not _is_due(after, setting.present)
        )
    goal = before.after(done).last(Tag.GOAL)
    if not goal and before.part(done.start - 30, done.start).search(_PERFECT):
        return True
    if not goal:
        is_fronted = _is_due(clause.before(done), setting.present) and clause.words_of(done).endswith(
            ("ed", "t")
        )
        return not (
            is_fronted
            or (
                _is_due(after, setting.present)
                and (done.start < clause.start or not before.after(done).first(Tag.PERCENT))
            )
        )
    # In "we met our goal with a 40% cut" the goal is what was met, and the figure is the result.
    is_apart = goal.start < clause.start or clause.between(goal, anchor).first(Tag.JOIN)
    is_next_item = setting.neighbour and clause.first(Tag.SCOPE)
    return bool(is_apart and not is_next_item and not clause.first(Tag.DEADLINE))


def _is_due(span: Span, present: int) -> bool:
    """Say whether a future "by 2030" comes before any word that would claim it for another goal."""
    year = span.first(Tag.DEADLINE, Tag.GOAL, Tag.SELF, Tag.JOIN)
    return year is not None and year.tag is Tag.DEADLINE and year.year > present


def _is_former(clause: Span, anchor: Mention) -> bool:
    former = clause.before(anchor).last(Tag.FORMER)
    return former is not None and not clause.between(former, anchor).first(Tag.SELF, Tag.JOIN)


def _is_supposed(setting: Setting, anchor: Mention) -> bool:
    sentence = setting.sentence
    supposed = sentence.before(anchor).last(Tag.SUPPOSED)
    if not supposed:
        return False
    if goal := sentence.between(supposed, anchor).last(Tag.GOAL):
        is_denial = _DENIAL.fullmatch(sentence.words_of(supposed))
        between = sentence.between(supposed, goal)
        return bool(is_denial and between.unknown_words() <= 2 and not between.first(Tag.JOIN, Tag.SELF))
    follows_goal = setting.earlier or sentence.before(supposed).first(Tag.GOAL)
    is_consequence = (
        follows_goal and anchor.tag is Tag.PERCENT and _NECESSITY.fullmatch(sentence.words_of(supposed))
    )
    return not is_consequence


def is_order(clause: Span) -> bool:
    """Say whether a clause is in the imperative, as the items of a list of targets are."""
    return bool(clause.starts_with(_ORDER))


def is_pledged_reduction(setting: Setting, clause: Span) -> bool:
    """Say whether a reduction is put as a goal, or at least with a deadline."""
    cues = (Tag.GOAL, Tag.DEADLINE, Tag.GOAL_YEAR)
    is_measured = clause.first(Tag.REDUCE, Tag.HALVE) and clause.first(Tag.BASE_YEAR)
    is_cued = setting.sentence.first(*cues) or setting.lead_in.first(*cues) or is_measured or is_order(clause)
    return bool(is_cued) and not _is_chart(clause)


def is_pledged_neutrality(setting: Setting, clause: Span, anchor: Mention, has_owner: bool) -> bool:
    """Say whether a net-zero phrase is pledged, rather than mentioned in passing."""
    sentence = setting.sentence
    if _is_chart(clause) or _has_anothers_deadline(clause, anchor):
        return False
    is_torn = (
        sentence.printed[:1].islower()
        and not setting.statement.lead_in.endswith(":")
        and setting.statement.lead_in
    )
    opens_item = (
        (clause.start == 0 and not is_torn) or setting.neighbour or clause.mentions[0].tag is Tag.STOP
    )
    is_terse = clause.unknown_words() <= TERSE_WORDS and not clause.before(anchor).first(Tag.OTHER_METRIC)
    if opens_item and is_terse and not clause.search(_ON_THE_WAY):
        return True
    if opens_item and clause.before(anchor).unknown_words() <= 1 and clause.before(anchor).search(_TO_COME):
        return True
    goal = sentence.before(anchor).last(Tag.GOAL)
    if goal and (setting.neighbour or sentence.between(goal, anchor).unknown_words() <= PROMISE_REACH):
        return has_owner or sentence.before(goal).unknown_words() <= 1
    named = clause.after(anchor).first(Tag.GOAL)
    return has_owner and named is not None and clause.between(anchor, named).unknown_words() <= 1


def _has_anothers_deadline(clause: Span, anchor: Mention) -> bool:
    """Recognise "on our way to net zero, we will halve waste by 2030", whose year is not net zero's."""
    year = clause.first(Tag.DEADLINE) or clause.first(Tag.GOAL_YEAR, Tag.LOOSE_YEAR)
    if not year:
        return clause.unknown_words() > TERSE_WORDS or bool(clause.before(anchor).search(_ON_THE_WAY))
    between = clause.between(anchor, year)
    if year.tag is not Tag.DEADLINE and year.start > anchor.start and _NEW_SUBJECT.search(between.text):
        return True
    if year.start < anchor.start:
        is_far = between.unknown_words() > DEADLINE_REACH or between.search(_ON_THE_WAY)
        is_governed = (
            clause.before(year).unknown_words() > 1
            and between.first(Tag.JOIN)
            and between.unknown_words() > 1
        )
        return bool(is_far or is_governed)
    joint = between.first(Tag.JOIN)
    has_new_verb = (
        joint
        and between.after(joint).first(Tag.GOAL, Tag.REDUCE, Tag.AMOUNT, Tag.SELF)
        and between.first(Tag.GOAL, Tag.REDUCE)
    )
    has_new_verb = has_new_verb or between.first(Tag.REDUCE, Tag.OTHER_METRIC) and between.unknown_words() > 2
    return bool(has_new_verb) or between.unknown_words() > DEADLINE_REACH


def _is_chart(clause: Span) -> bool:
    return len(clause.all(Tag.LOOSE_YEAR)) >= AXIS_YEARS
