"""Which scopes a clause's target covers."""

import re
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import ALL_SCOPES, find_implied_scopes, implied_scopes, named_scopes
from scopelens.indexer.carbon.targets.clauses import ANCHORS
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Grounds, Setting
from scopelens.indexer.carbon.targets.vocabulary import COVERS, Tag, whole_words
from scopelens.records.target import TargetKind

INVESTMENTS = 15
# The most unknown words between a category and the anchor, for the category alone to imply Scope 3.
CATEGORY_REACH = 4
# In characters.
LONGEST_CATEGORY = 25

_MILESTONE = whole_words(
    r"as an? (?:milestone|interim \w+|intermediate \w+), als (?:zwischenziel|meilenstein)"
)
_FOR = re.compile(r"\W*(?:and )?(?:for|in|across|within|für|im|bei) (?:our|its|the|unser|d)")
_NEW_POINT = re.compile(r"[,;] (?!including|covering|across|both|for|in )")
_AND = whole_words("and, plus, und, sowie")
_PURPOSE = whole_words("in order to, so that, and that")
_INCLUDING = whole_words(r"includ(?:es|ing), einschließlich, inklusive")
_THESE_EMISSIONS = whole_words(r"(?:these|those|diese) (?:\w+\s)?(?:\w*emission(?:s|en)|scopes)")
_COVERS = whole_words(COVERS)
_METHANE = whole_words(r"methane?\w*")


class Scopes(NamedTuple):
    """Scopes, and where they come from."""

    numbers: tuple[int, ...] = ()
    grounds: Grounds = Grounds.NONE


def scopes_of(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    """Return the scopes that a clause names, else those that it implies or takes from its surroundings."""
    named = _paired(setting, anchor) or _named_at(clause, anchor)
    implied = implied_scopes(near(clause, anchor).text)
    categories = categories_in(clause)
    if anchor.tag is Tag.NEUTRAL and (named or implied) == (3,) and _is_widened(clause, anchor):
        return Scopes(ALL_SCOPES, Grounds.NAMED if named else Grounds.IMPLIED)
    if INVESTMENTS in categories and implied == (3,):
        # A lender's portfolio target names its clients' scopes. For the lender, all of it is Scope 3.
        return Scopes((3,), Grounds.NAMED)
    if named:
        return Scopes(ALL_SCOPES if named == (1, 2) and _adds_category(clause) else named, Grounds.NAMED)
    if clause.search(_METHANE) and 3 not in implied:
        # A company's own methane is a direct emission.
        return Scopes((1,), Grounds.IMPLIED)
    if categories and not implied and clause.unknown_words() <= CATEGORY_REACH:
        implied = (3,)
    is_last = clause.start == setting.clauses[-1].span.start
    if glossed := _glossed(setting.gloss) if is_last or not implied else ():
        return Scopes(glossed, Grounds.IMPLIED)
    return Scopes(implied, Grounds.IMPLIED) if implied else _borrowed(setting, clause, anchor)


def _glossed(gloss: Span) -> tuple[int, ...]:
    """Return the scopes of "This target covers Scope 1, purchased energy (Scope 2) and part of Scope 3"."""
    covers = gloss.search(_COVERS)
    if covers and not gloss.first(Tag.REDUCE, Tag.HALVE):
        covered = gloss.part(covers.end())
        is_whole = implied_scopes(covered.text) == ALL_SCOPES
        return _union(covered.all(Tag.SCOPE)) or _only_named(gloss) or (ALL_SCOPES if is_whole else ())
    return _only_named(gloss)


def _adds_category(clause: Span) -> bool:
    """Recognise "Scope 1, Scope 2 and business travel"."""
    last = clause.last(Tag.SCOPE)
    joint = clause.after(last).search(_AND) if last else None
    if not (last and joint) or clause.part(last.end, joint.start()).first(*ANCHORS, Tag.DEADLINE):
        return False
    return bool(categories_in(clause.part(joint.end(), joint.end() + LONGEST_CATEGORY)))


def _is_widened(clause: Span, anchor: Mention) -> bool:
    """Recognise "net zero, including our supply chain", which covers the company's own emissions too."""
    including = clause.after(anchor).search(_INCLUDING)
    if not including:
        return False
    own = clause.part(end=including.start())
    return not (own.first(Tag.SCOPE) or implied_scopes(own.text))


def near(clause: Span, anchor: Mention) -> Span:
    """Narrow a clause to the words that describe its target: from its promise to just after its figures."""
    before, after = clause.before(anchor), clause.after(anchor)
    subject = None if anchor.tag is Tag.NEUTRAL else before.first(Tag.EMISSIONS, Tag.REDUCE)
    goal = (before.before(subject) if subject else before).last(Tag.GOAL)
    joint = before.before(goal).last(Tag.JOIN) if goal else None
    start = joint.end if joint and not clause.starts_with(_FOR) else None
    if anchor.tag is Tag.NEUTRAL and (purpose := before.search(_PURPOSE)):
        start = max(start or 0, purpose.end())
    last = after.last(Tag.DEADLINE, Tag.BASE_YEAR) or anchor
    commas = _NEW_POINT.finditer(clause.folded, last.end, clause.end)
    end = next((comma.start() for comma in commas if not _lists_scopes(clause.part(comma.end()))), None)
    return clause.part(start, end)


def _lists_scopes(rest: Span) -> bool:
    """Recognise how "across our operations, supply chain, and financing" goes on after a comma."""
    phrase = next(find_implied_scopes(rest.text), None)
    if not phrase:
        return False
    opening = rest.part(end=rest.start + phrase.start)
    return not opening.unknown_words() and not opening.first(Tag.GOAL, Tag.REDUCE, Tag.DONE)


def _borrowed(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    neighbour = setting.neighbour
    refers_back = clause.search(_THESE_EMISSIONS)
    leans = refers_back or (anchor.tag is not Tag.NEUTRAL and not clause.first(Tag.EMISSIONS))
    if leans and neighbour and (refers_back or neighbour.target.kind is not TargetKind.NET_ZERO):
        return Scopes(neighbour.target.scopes, neighbour.grounds)
    if setting.earlier and setting.sentence.before(anchor).search(_MILESTONE):
        return Scopes(setting.earlier.target.scopes, Grounds.IMPLIED)
    opening = setting.sentence.part(end=clause.start)
    topic = setting.topic(clause) if leans else opening.part(end=0)
    named = _only_named(topic) or _only_named(setting.lead_in) or _named_for_all(setting, clause)
    if named:
        return Scopes(named, Grounds.IMPLIED)
    if named := _of_goal(setting.previous) or _of_goal(setting.following):
        return Scopes(named, Grounds.BORROWED)
    # A title such as "Operations" names a chapter, and says nothing on a target's scopes.
    is_label = anchor.tag is not Tag.NEUTRAL and setting.lead_in.first(Tag.EMISSIONS, Tag.GOAL, Tag.DEADLINE)
    scopes = implied_scopes("" if topic.first(Tag.DONE) else topic.text) or implied_scopes(
        setting.lead_in.text if is_label else ""
    )
    return Scopes(scopes, Grounds.BORROWED if scopes else Grounds.NONE)


def _of_goal(neighbour: Span) -> tuple[int, ...]:
    """Return the scopes of "We have set a target for Scope 1 and 2", which states no figure of its own."""
    scopes = _only_named(neighbour)
    is_on_goal = neighbour.first(Tag.GOAL) and not neighbour.first(
        Tag.PERCENT, Tag.HALVE, Tag.NEUTRAL, Tag.DEADLINE
    )
    return scopes if is_on_goal and 1 in scopes else ()


def _paired(setting: Setting, anchor: Mention) -> tuple[int, ...]:
    """Pair up "Scope 1 and 2 and Scope 3 by 50% and 30%, respectively"."""
    percents = setting.paired_percents
    if anchor not in percents:
        return ()
    phrases = [setting.sentence.words_of(mention) for mention in setting.sentence.all(Tag.SCOPE)]
    if len(phrases) == 1:
        first, joint, last = phrases[0].rpartition(" and scope")
        phrases = [first, joint + last] if first else []
    return named_scopes(phrases[percents.index(anchor)]) if len(phrases) == len(percents) else ()


def _named_at(clause: Span, anchor: Mention) -> tuple[int, ...]:
    """Return the numbered scopes after the clause's verb, else the first after its anchor, else any."""
    before, after = clause.before(anchor), clause.after(anchor)
    verb = before.last(Tag.REDUCE, Tag.GOAL)
    own = before.after(verb).all(Tag.SCOPE) if verb else []
    first = after.first(Tag.SCOPE)
    next_verb = after.after(first).first(Tag.REDUCE, Tag.GOAL) if first else None
    later = (after.before(next_verb) if next_verb else after).all(Tag.SCOPE)
    return _union(own or later or before.all(Tag.SCOPE))


def _named_for_all(setting: Setting, clause: Span) -> tuple[int, ...]:
    """Read scopes that close a sentence: "by 30% by 2025 and by 50% by 2030 (Scope 1 and 2)"."""
    last, anchor = setting.clauses[-1]
    year = last.first(Tag.DEADLINE)
    if not (year and anchor and anchor.tag is Tag.PERCENT and clause.first(Tag.PERCENT)):
        return ()
    is_shared = len(setting.sentence.all(Tag.SCOPE)) == 1 and not last.before(year).first(Tag.EMISSIONS)
    return _only_named(last.after(year)) if is_shared else ()


def _only_named(span: Span) -> tuple[int, ...]:
    """Return a span's numbered scopes, unless it names several sets, which may belong to several targets."""
    mentions = span.all(Tag.SCOPE)
    return _union(mentions) if len({mention.values for mention in mentions}) == 1 else ()


def _union(mentions: list[Mention]) -> tuple[int, ...]:
    return tuple(sorted({int(scope) for mention in mentions for scope in mention.values}))
