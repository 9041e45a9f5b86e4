"""Net zero and carbon neutrality. Reports mention them far more often than they pledge them."""

import re

from scopelens.indexer.carbon.scopes import implied_scopes
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.stance import is_chart
from scopelens.indexer.carbon.targets.subjects import is_about_emissions
from scopelens.indexer.carbon.targets.vocabulary import (
    CARBON_NEGATIVE,
    CARBON_NEUTRAL,
    Tag,
    any_of,
    whole_words,
)
from scopelens.records.target import Target, TargetKind

# Things that can be carbon neutral without the company being so.
GOODS = r"""
    products?, aircraft, flights?, flying, fuels?, steel\w*, cement, concrete, vehicles?, cars?, mobility
    homes?, houses?, (?:company )?buildings?(?! (?:stock|portfolio|op)), agriculture, shipping, shipments?
    deliveries, logistics, materials?, cities, city, econom\w+, world, society, planet, continent
    \w*gebäuden?, \w*produkte?n?, \w*wirtschaft, mobilität, welt
"""
# What else a net-zero phrase may describe.
OTHER_THINGS = r"""
    aviation, construction, factory, plants?, future, europe, plans?, aligned, achievements?, pensions?
    funds?, scenarios?, pathways?, trajector\w+, transition, alliance, banking alliance, insurance
    asset (?!owner\d? by)\w+, initiative, standard, water, waste, deforestation, electricity, power
    energy(?! (?:business|company|emissions)), hydrogen, gas, growth, technolog\w+, solutions?, ready, agenda
    \w*szenario, \w*strom\w*, zukunft
"""
# What is only to be kept up has been reached.
STAYING = r"remain\w*, stay\w*, maintain\w*(?: our| its)?"
ON_THE_WAY = r"towards?, closer, (?:path|road|way|journey|route|pathway|transition) to, auf dem weg"
TO_COME = r"""
    become, be, achiev(?:e|ing), reach(?:ing)?, attain, transition(?:ing)? (?:our|all), align\w*, erreichen
"""
# These mean net zero only where it is emissions that fall.
BARE_ZEROS = ("to zero", "auf null")
EVERYWHERE = r"world wide, globally, weltweit"

# The most unknown words in a title or call-out,
TERSE_WORDS = 4
# between a cue and the phrase that it promises,
PROMISE_REACH = 7
# and between the phrase and its year.
DEADLINE_REACH = 9

_THING_AFTER = re.compile(
    rf"[\s-]+(?:(?:carbon|emissions?|free|or|ghg|by|20\d\d)[\s-]+){{0,3}}{any_of(GOODS, OTHER_THINGS)}\b"
)
_THING_BEFORE = re.compile(rf"\b{any_of(GOODS, STAYING)} (?:(?:to|will) be )?$")
_WHICH_WE_REACH = re.compile(r", which (?:\w+ ){1,4}(?:reach|achieve|attain) by $")
_ON_THE_WAY = whole_words(ON_THE_WAY)
_TO_COME = whole_words(TO_COME)
_EVERYWHERE = whole_words(EVERYWHERE)
_ARTICLE_AT_END = re.compile(r"\b(?:the|our|an?) $")
_CARBON_NEUTRAL = whole_words(CARBON_NEUTRAL)
_CARBON_NEGATIVE = whole_words(CARBON_NEGATIVE)


def bare_target(sentence: Span, anchor: Mention) -> Target | None:
    """Return what a net-zero phrase promises, or None where it describes a thing: "net-zero economy"."""
    if sentence.after(anchor).starts_with(_THING_AFTER) or sentence.before(anchor).search(_THING_BEFORE):
        return None
    phrase = sentence.words_of(anchor)
    if phrase in BARE_ZEROS and not is_about_emissions(sentence.before(anchor)):
        return None
    if _CARBON_NEGATIVE.search(phrase):
        return Target(kind=TargetKind.NET_ZERO, neutrality="carbon negative")
    neutrality = "carbon neutral" if _CARBON_NEUTRAL.search(phrase) else "net zero"
    return Target(kind=TargetKind.NET_ZERO, neutrality=neutrality)


def continued_target(setting: Setting, clause: Span) -> Target | None:
    """Read the second half of "net zero in our operations by 2030 and in our supply chain by 2050"."""
    deadline, neighbour = clause.first(Tag.DEADLINE), setting.neighbour
    if not (deadline and neighbour and neighbour.target.kind is TargetKind.NET_ZERO):
        return None
    body = clause.before(deadline)
    if body.first(Tag.REDUCE, Tag.OTHER_METRIC, Tag.GOAL, Tag.AMOUNT) or body.unknown_words() > TERSE_WORDS:
        return None
    if not (clause.first(Tag.SCOPE) or implied_scopes(clause.text) or body.search(_EVERYWHERE)):
        return None
    return Target(kind=TargetKind.NET_ZERO, neutrality=neighbour.target.neutrality, target_year=deadline.year)


def is_pledged(setting: Setting, clause: Span, anchor: Mention, *, has_owner: bool) -> bool:
    """Say whether a net-zero phrase is pledged, rather than mentioned in passing."""
    if _is_item(setting, clause, anchor):
        return True
    sentence = setting.sentence
    goal = sentence.before(anchor).last(Tag.GOAL)
    if goal and (setting.neighbour or sentence.between(goal, anchor).unknown_words() <= PROMISE_REACH):
        return has_owner or sentence.before(goal).unknown_words() <= 1
    named = clause.after(anchor).first(Tag.GOAL)
    return has_owner and named is not None and clause.between(anchor, named).unknown_words() <= 1


def _is_item(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Recognise a title, call-out or list item: "Net zero by 2040", "Achieve net zero across ..."."""
    lead_in = setting.statement.lead_in
    is_torn = clause.printed[:1].islower() and lead_in and not lead_in.endswith(":")
    if not ((clause.start == 0 and not is_torn) or setting.neighbour or clause.mentions[0].tag is Tag.STOP):
        return False
    before = clause.before(anchor)
    if before.unknown_words() <= 1 and before.search(_TO_COME):
        return True
    is_first = before.unknown_words() <= bool(implied_scopes(before.text))
    is_subject = is_first and clause.after(anchor).first(Tag.DEADLINE)
    is_terse = is_subject or clause.unknown_words() <= TERSE_WORDS
    return is_terse and not before.first(Tag.OTHER_METRIC) and not clause.search(_ON_THE_WAY)


def has_anothers_deadline(clause: Span, anchor: Mention) -> bool:
    """Recognise "on our way to net zero, we will halve waste by 2030", whose year is not net zero's."""
    year = clause.first(Tag.DEADLINE) or clause.first(Tag.GOAL_YEAR, Tag.LOOSE_YEAR)
    if not year:
        return clause.unknown_words() > TERSE_WORDS or bool(clause.before(anchor).search(_ON_THE_WAY))
    between = clause.between(anchor, year)
    words = between.unknown_words()
    if words > DEADLINE_REACH or is_chart(clause):
        return True
    if year.start < anchor.start:
        ends_other_clause = clause.before(year).unknown_words() > 1 and between.first(Tag.JOIN) and words > 1
        names_other_goal = year.tag is Tag.GOAL_YEAR and words > 2
        return bool(ends_other_clause or names_other_goal or between.search(_ON_THE_WAY))
    if year.tag is not Tag.DEADLINE and between.search(_ARTICLE_AT_END):
        return True
    joint = between.first(Tag.JOIN)
    has_new_promise = joint and between.after(joint).first(Tag.GOAL, Tag.REDUCE)
    if between.search(_WHICH_WE_REACH):
        return False
    return bool(has_new_promise or (between.first(Tag.REDUCE, Tag.OTHER_METRIC) and words > 2))
