"""Give each clause its deadline and base year, from its own words or from those around it."""

from collections.abc import Sequence

from scopelens.indexer.carbon.targets.clauses import Clause
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.vocabulary import Tag

# A year with no cue of its own counts as a deadline only this near to its anchor, in words.
LOOSE_YEAR_REACH = 3


def own_deadline(clause: Clause, present: int) -> int | None:
    """Return the deadline that a clause states. A year without a cue must lie after `present`."""
    span, anchor = clause
    if deadline := span.first(Tag.DEADLINE):
        return _year(deadline)
    loose = [year for year in span.all(Tag.LOOSE_YEAR, Tag.BASE_YEAR) if _year(year) > present]
    if anchor:
        loose = [year for year in loose if _words_between(span, year, anchor) <= LOOSE_YEAR_REACH]
        loose.sort(key=lambda year: abs(year.start - anchor.start))
    return _year(loose[0]) if loose else None


def shared_deadline(clauses: Sequence[Clause], index: int, present: int) -> int | None:
    """Return the deadline of another clause that also holds for this one.

    One that opens the sentence holds for all that follows; otherwise the next one is shared, as in
    "Scope 1 by 40% and Scope 3 by 20% by 2030".
    """
    dated = [(place, year) for place, clause in enumerate(clauses) if (year := own_deadline(clause, present))]
    earlier = [(clauses[place], year) for place, year in dated if place < index]
    later = [year for place, year in dated if place > index and not _is_fronted(clauses[place])]
    refers_back = clauses[index].span.first(Tag.SAME_TIME)
    if earlier and (refers_back or not later or _is_fronted(earlier[-1][0])):
        return earlier[-1][1]
    return later[0] if later else None


def base_year(clauses: Sequence[Clause], index: int) -> int | None:
    """Return a clause's own base year, else the one that its sentence gives nearest to it."""
    order = [index, *range(index - 1, -1, -1), *range(index + 1, len(clauses))]
    for place in order:
        span, anchor = clauses[place]
        own = span.after(anchor).first(Tag.BASE_YEAR) if anchor else None
        if year := own or span.last(Tag.BASE_YEAR):
            return _year(year)
    return None


def only_year(span: Span, tag: Tag) -> int | None:
    """Return the year that a span gives in a role, unless it gives several."""
    years = {_year(mention) for mention in span.all(tag)}
    return years.pop() if len(years) == 1 else None


def _is_fronted(clause: Clause) -> bool:
    deadline = clause.span.first(Tag.DEADLINE, Tag.LOOSE_YEAR)
    return bool(deadline and clause.anchor and deadline.start < clause.anchor.start)


def _words_between(span: Span, one: Mention, other: Mention) -> int:
    return span.part(min(one.end, other.end), max(one.start, other.start)).unknown_words()


def _year(mention: Mention) -> int:
    return int(mention.values[0])
