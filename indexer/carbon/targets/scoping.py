"""Which scopes a clause's target covers."""

from typing import NamedTuple

from scopelens.indexer.carbon.scopes import implied_scopes
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import Tag
from scopelens.records.target import TargetKind

INVESTMENTS = 15
# The most unknown words between a category and the anchor, for the category alone to imply Scope 3.
CATEGORY_REACH = 4


class Scopes(NamedTuple):
    """Scopes, and whether the clause gives them by number."""

    numbers: tuple[int, ...] = ()
    named: bool = False


def scopes_of(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    """Return the scopes that a clause names, else those that it implies or takes from its surroundings."""
    named, implied = _named_at(clause, anchor), implied_scopes(clause.text)
    categories = categories_in(clause)
    if INVESTMENTS in categories and implied == (3,):
        # A lender's portfolio target names its clients' scopes. For the lender, all of it is Scope 3.
        return Scopes((3,), named=True)
    if named:
        return Scopes(named, named=True)
    if categories and not implied and clause.unknown_words() <= CATEGORY_REACH:
        implied = (3,)
    is_last = clause.start == setting.clauses[-1].span.start
    if glossed := _only_named(setting.gloss) if is_last or not implied else ():
        return Scopes(glossed)
    return Scopes(implied) if implied else _borrowed(setting, clause, anchor)


def _borrowed(setting: Setting, clause: Span, anchor: Mention) -> Scopes:
    neighbour = setting.neighbour
    leans = anchor.tag is not Tag.NEUTRAL and not clause.first(Tag.EMISSIONS)
    if leans and neighbour and neighbour.target.kind is not TargetKind.NET_ZERO:
        return Scopes(neighbour.target.scopes, neighbour.names_scopes)
    opening = setting.sentence.part(end=clause.start)
    topic = setting.topic(clause) if leans else opening.part(end=0)
    named = _only_named(topic) or _only_named(setting.lead_in) or _named_for_all(setting, clause)
    return Scopes(named or implied_scopes(topic.text))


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
    if (
        not anchor
        or anchor.tag is not Tag.PERCENT
        or last.first(Tag.EMISSIONS)
        or not clause.first(Tag.PERCENT)
    ):
        return ()
    year = last.first(Tag.DEADLINE)
    return _only_named(last.after(year)) if year and len(setting.sentence.all(Tag.SCOPE)) == 1 else ()


def _only_named(span: Span) -> tuple[int, ...]:
    """Return a span's numbered scopes, unless it names several sets, which may belong to several targets."""
    mentions = span.all(Tag.SCOPE)
    return _union(mentions) if len({mention.values for mention in mentions}) == 1 else ()


def _union(mentions: list[Mention]) -> tuple[int, ...]:
    return tuple(sorted({int(scope) for mention in mentions for scope in mention.values}))
