"""Which scopes a clause's target covers."""

import re
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import implied_scopes, named_scopes
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import Tag, whole_words
from scopelens.records.target import TargetKind

INVESTMENTS = 15
# The most unknown words between a category and the anchor, for the category alone to imply Scope 3.
CATEGORY_REACH = 4

_MILESTONE = whole_words(r"as a milestone, als (?:zwischenziel|meilenstein)")
_FOR = re.compile(r"\W*(?:and )?(?:for|in|across|within|für|im|bei) (?:our|its|the|unser|d)")
_NEW_POINT = re.compile(r"[,;] (?!including|covering|across|both|for|in )")
_INCLUDING = whole_words(r"includ(?:es|ing), einschließlich, inklusive")
_METHANE = whole_words(r"methane?\w*")


class Scopes(NamedTuple):
    """Scopes, and whether the clause gives them by number."""

    numbers: tuple[int, ...] = ()
    named: bool = False


def scopes_of(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    """Return the scopes that a clause names, else those that it implies or takes from its surroundings."""
    named = _paired(setting, anchor) or _named_at(clause, anchor)
    implied = implied_scopes(_near(clause, anchor).text)
    categories = categories_in(clause)
    if INVESTMENTS in categories and implied == (3,):
        # A lender's portfolio target names its clients' scopes. For the lender, all of it is Scope 3.
        return Scopes((3,), named=True)
    if anchor.tag is Tag.NEUTRAL and (named or implied) == (3,) and _is_widened(clause, anchor):
        return Scopes((1, 2, 3), named=bool(named))
    if named:
        return Scopes(named, named=True)
    if clause.search(_METHANE) and 3 not in implied:
        # A company's own methane is a direct emission.
        return Scopes((1,))
    if categories and not implied and clause.unknown_words() <= CATEGORY_REACH:
        implied = (3,)
    is_last = clause.start == setting.clauses[-1].span.start
    if glossed := _only_named(setting.gloss) if is_last or not implied else ():
        return Scopes(glossed)
    return Scopes(implied) if implied else _borrowed(setting, clause, anchor)


def _is_widened(clause: Span, anchor: Mention) -> bool:
    """Recognise "net zero, including our supply chain", which covers the company's own emissions too."""
    including = clause.after(anchor).search(_INCLUDING)
    if not including:
        return False
    own = clause.part(end=including.start())
    return not (own.first(Tag.SCOPE) or implied_scopes(own.text))


def _near(clause: Span, anchor: Mention) -> Span:
    """Narrow a clause to the words that can imply its scopes: from its promise to just after its figures."""
    before, after = clause.before(anchor), clause.after(anchor)
    subject = None if anchor.tag is Tag.NEUTRAL else before.first(Tag.EMISSIONS, Tag.REDUCE)
    goal = (before.before(subject) if subject else before).last(Tag.GOAL)
    joint = before.before(goal).last(Tag.JOIN) if goal else None
    is_opening_phrase = joint and clause.starts_with(_FOR)
    last = after.last(Tag.DEADLINE, Tag.BASE_YEAR) or anchor
    comma = clause.after(last).search(_NEW_POINT)
    return clause.part(
        joint.end if joint and not is_opening_phrase else None, comma.start() if comma else None
    )


def _borrowed(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    neighbour = setting.neighbour
    leans = anchor.tag is not Tag.NEUTRAL and not clause.first(Tag.EMISSIONS)
    if leans and neighbour and neighbour.target.kind is not TargetKind.NET_ZERO:
        return Scopes(neighbour.target.scopes, neighbour.names_scopes)
    if setting.earlier and setting.sentence.before(anchor).search(_MILESTONE):
        return Scopes(setting.earlier.target.scopes)
    opening = setting.sentence.part(end=clause.start)
    topic = setting.topic(clause) if leans else opening.part(end=0)
    named = _only_named(topic) or _only_named(setting.lead_in) or _named_for_all(setting, clause)
    heading = setting.lead_in if anchor.tag is not Tag.NEUTRAL else topic
    return Scopes(named or implied_scopes(topic.text) or implied_scopes(heading.text))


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
