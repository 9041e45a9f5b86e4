"""Whether a clause makes a promise, rather than reporting a result or supposing something."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words

# After a goal of the company, these state what follows from it rather than a supposition.
NECESSITY = r"requir\w+, needs? to, needed, necessary, ha(?:ve|s) to, must, would, müssen, muss, projected"
DENIALS = r"not?, nicht, keine?n?"
ORDERS = r"reduce, cut, halve"
AUXILIARIES = r"ha(?:d|s|ve), hat, haben"
# This many bare years in one clause are the axis of a chart.
AXIS_YEARS = 3
# The most unknown words in a clause that is plainly about its target.
PLAIN_WORDS = 12
# How far, in characters, an auxiliary may stand before its participle.
AUXILIARY_REACH = 30

_NECESSITY = re.compile(any_of(NECESSITY))
_DENIAL = re.compile(any_of(DENIALS))
_ORDER = re.compile(rf"\W*{any_of(ORDERS)}\b")
_AUXILIARY = whole_words(AUXILIARIES)
_BY_DOING = re.compile(r"\bby (?:reducing|cutting)\b")
_FIGURES_IN_A_ROW = re.compile(r"% -?[\d.]{1,5} ?% -?[\d.]{1,5} ?%")
_AGAINST_GOAL = re.compile(r"(?: \w+)?,? (?:against|versus) (?:an?|our|the) (?:target|goal) of")
_UP = re.compile(r"(?:^|[(,] ?)up $")
_SINCE = re.compile(r"\b(?:since|seit) (?:fy ?)?\d")


def is_promise(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Say whether an anchor is free of words that make it a result, a former goal or a supposition."""
    return not (
        _is_result(setting, clause, anchor)
        or _is_former(setting.sentence, anchor)
        or _is_supposed(setting, anchor)
    )


def is_pledged_reduction(setting: Setting, clause: Span) -> bool:
    """Say whether a reduction is put as a goal, or at least with a deadline."""
    cues = (Tag.GOAL, Tag.DEADLINE, Tag.GOAL_YEAR)
    is_measured = clause.first(Tag.REDUCE, Tag.HALVE) and clause.first(Tag.BASE_YEAR)
    is_cued = setting.sentence.first(*cues) or setting.lead_in.first(*cues) or is_measured or is_order(clause)
    return bool(is_cued) and not is_chart(clause)


def is_plain(setting: Setting, clause: Span, target_year: int | None) -> bool:
    """Say whether a statement has its own promise and deadline, and its clause says little else."""
    years = setting.sentence.all(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.LOOSE_YEAR)
    is_dated = any(mention.year == target_year for mention in years)
    is_promised = bool(setting.sentence.first(Tag.GOAL)) or is_order(clause)
    return is_dated and is_promised and clause.unknown_words() <= PLAIN_WORDS


def is_order(clause: Span) -> bool:
    """Say whether a clause is in the imperative, as the items of a list of targets are."""
    return bool(clause.starts_with(_ORDER))


def is_chart(clause: Span) -> bool:
    """Say whether a clause is the labels of a chart, run together."""
    near = _FIGURES_IN_A_ROW.search(clause.folded, max(0, clause.start - 8), clause.end + 16)
    return len(clause.all(Tag.LOOSE_YEAR)) >= AXIS_YEARS or bool(near)


def _is_result(setting: Setting, clause: Span, anchor: Mention) -> bool:
    if clause.search(_SINCE) and not clause.first(Tag.DEADLINE) and not clause.before(anchor).first(Tag.GOAL):
        return True
    if setting.sentence.after(anchor).starts_with(_AGAINST_GOAL) or clause.before(anchor).search(_UP):
        return True
    before = setting.sentence.before(anchor)
    done = before.last(Tag.DONE)
    if not done:
        return _is_called_done(setting, clause, anchor)
    goal = before.after(done).last(Tag.GOAL)
    if not goal:
        return not _is_future_participle(setting, clause, anchor, done)
    deadline = clause.after(goal).first(Tag.DEADLINE) or clause.first(Tag.DEADLINE, Tag.GOAL_YEAR)
    if deadline and deadline.year <= setting.present and before.between(done, goal).unknown_words() <= 1:
        return True
    # In "we met our goal with a 40% cut" the goal is what was met, and the figure is the result.
    is_apart = goal.start < clause.start or clause.between(goal, anchor).first(Tag.JOIN)
    if clause.between(goal, anchor).search(_BY_DOING) and before.between(done, goal).unknown_words() <= 1:
        return True
    is_next_item = setting.neighbour and clause.first(Tag.SCOPE)
    return bool(is_apart and not is_next_item and not clause.first(Tag.DEADLINE))


def _is_called_done(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Recognise "14% achieved" and "um 30 % gesenkt"."""
    after = clause.after(anchor)
    verdict = after.first(Tag.DONE, Tag.GOAL, Tag.DEADLINE, Tag.GOAL_YEAR)
    if not verdict or verdict.tag is not Tag.DONE or _is_due(after, setting.present):
        return False
    if after.text.startswith(" achieved"):
        return True
    aside = after.before(verdict).text
    if aside.count("(") > aside.count(")") and aside.partition("(")[0].strip():
        return False
    has_goal = setting.sentence.before(anchor).first(Tag.GOAL)
    return not (has_goal or clause.before(anchor).first(Tag.DEADLINE, Tag.GOAL_YEAR))


def _is_future_participle(setting: Setting, clause: Span, anchor: Mention, done: Mention) -> bool:
    """Recognise "emissions reduced by 50% by 2030", which reads like a result but is still to come."""
    if setting.sentence.part(done.start - AUXILIARY_REACH, done.start).search(_AUXILIARY):
        return False
    if _is_due(clause.before(done), setting.present):
        return clause.words_of(done).endswith(("ed", "t"))
    is_next_figure = done.start >= clause.start and clause.between(done, anchor).first(Tag.PERCENT)
    return _is_due(clause.after(anchor), setting.present) and not is_next_figure


def _is_due(span: Span, present: int) -> bool:
    """Say whether a future "by 2030" comes before any word that would claim it for another goal."""
    year = span.first(Tag.DEADLINE, Tag.GOAL, Tag.SELF, Tag.JOIN)
    return year is not None and year.tag is Tag.DEADLINE and year.year > present


def _is_former(sentence: Span, anchor: Mention) -> bool:
    former = sentence.before(anchor).last(Tag.FORMER)
    if not former:
        return False
    between = sentence.between(former, anchor)
    return not between.first(Tag.SELF, Tag.JOIN, Tag.PERCENT, Tag.NEUTRAL) and len(between.all(Tag.GOAL)) <= 1


def _is_supposed(setting: Setting, anchor: Mention) -> bool:
    sentence = setting.sentence
    supposed = sentence.before(anchor).last(Tag.SUPPOSED)
    if not supposed:
        return False
    words = sentence.words_of(supposed)
    if goal := sentence.between(supposed, anchor).last(Tag.GOAL):
        between = sentence.between(supposed, goal)
        is_near = between.unknown_words() <= 2 and not between.first(Tag.JOIN, Tag.SELF)
        is_condition = words == "if" and not between.first(Tag.JOIN)
        return is_condition or (is_near and bool(_DENIAL.fullmatch(words)))
    had_goal = setting.earlier or (setting.previous.first(Tag.SELF) and setting.previous.first(Tag.GOAL))
    follows_goal = sentence.before(supposed).first(Tag.GOAL) or (anchor.values and had_goal)
    is_ours = sentence.between(supposed, anchor).first(Tag.SELF) and words != "would"
    return not ((follows_goal or is_ours) and _NECESSITY.fullmatch(words))
