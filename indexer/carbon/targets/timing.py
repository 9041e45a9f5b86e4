"""Give each clause its deadline and base year, from its own words or from those around it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from scopelens.indexer.carbon.targets.clauses import ANCHORS, Clause
from scopelens.indexer.carbon.targets.mentions import Mention, Span, tag_sentence
from scopelens.indexer.carbon.targets.setting import REDUCTIONS, Setting
from scopelens.indexer.carbon.targets.stance import is_order
from scopelens.indexer.carbon.targets.subjects import is_replaced
from scopelens.indexer.carbon.targets.vocabulary import Tag, whole_words
from scopelens.records.target import Target, TargetKind

# A year with no cue of its own counts as a deadline only this many unknown words from its anchor.
LOOSE_YEAR_REACH = 2
WIDE_YEAR_REACH = 8
GOAL_YEAR_REACH = 4

_AGAINST_TARGET = whole_words(
    r"(?:against|towards?|versus|meet) (?:our|the|a|its) (?:\w+\s)?(?:target|goal), on track"
)
_EQUALS = whole_words(r"this (?:equals|corresponds|is equivalent), (?:dies|das) entspricht")
_BASE_YEAR_CUE = re.compile(
    r"base(?!d on)|(?:goal|target)s? \w+ based|basis|referen|starting|compared|relative|reduction from",
    re.IGNORECASE,
)
_FOR_SCOPE = whole_words("(?:for|in|für|bei) (?:our )?scope")
_WITH_A_FIGURE = re.compile(r"\W*with an? [1-8]\d")
_WITH_THE_GOAL = re.compile(r"(?:with|mit) (?:\w+ ){1,4}(?:target|goal|ziel)\b")
_PERIOD = whole_words("between, zwischen")
_ALSO = whole_words("also, further, in addition, additionally, zudem, außerdem, ebenfalls")


def dated(setting: Setting, index: int, target: Target) -> Target:
    """Give the target of a clause its years."""
    clause = setting.clauses[index]
    due = _deadline(setting, index)
    if (
        target.kind is TargetKind.ENGAGEMENT
        and clause.span.first(Tag.LOOSE_YEAR)
        and not clause.span.first(Tag.DEADLINE, Tag.GOAL_YEAR)
        and not (clause.anchor and clause.span.before(clause.anchor).first(Tag.GOAL))
    ):
        # "In 2023, 34% of suppliers had set targets" is a result.
        due = None
    if target.kind in REDUCTIONS:
        base = _base_year(setting, index)
    else:
        base = _own_base_year(clause) if "bas" in clause.span.text else None
    return replace(target, target_year=due, base_year=None if base and due and base >= due else base)


def _deadline(setting: Setting, index: int) -> int | None:
    """Return the year by which a clause's promise falls due."""
    clause = setting.clauses[index]
    if year := _paired_deadline(setting, index) or _own_deadline(clause, setting.present):
        return year
    if clause.span.first(Tag.LOOSE_YEAR) and not clause.span.first(Tag.GOAL):
        return None
    return _shared_deadline(setting, index) or _announced_deadline(setting, clause)


def _own_deadline(clause: Clause, present: int) -> int | None:
    """Return the deadline that a clause states. A year without a cue must lie after `present`."""
    span, anchor = clause
    if _is_second_promise(clause):
        return None
    if stated := span.first(Tag.DEADLINE) or _goal_year(clause):
        return stated.year
    loose = [year for year in span.all(Tag.LOOSE_YEAR) if year.year > present]
    if anchor and anchor.tag is Tag.NEUTRAL:
        # "Carbon neutral from 2025" is a deadline.
        loose += [year for year in span.after(anchor).all(Tag.BASE_YEAR) if year.year > present]
    if anchor:
        is_reduction = anchor.tag is not Tag.NEUTRAL and span.first(Tag.REDUCE, Tag.BASE_YEAR, Tag.GOAL)
        loose = [
            year
            for year in loose
            if span.between(year, anchor).unknown_words()
            <= (WIDE_YEAR_REACH if is_reduction or _closes_promise(span, anchor, year) else LOOSE_YEAR_REACH)
        ]
        loose.sort(
            key=lambda year: (len(span.between(year, anchor).all(Tag.JOIN)), abs(year.start - anchor.start))
        )
    return loose[0].year if loose else None


def _closes_promise(span: Span, anchor: Mention, year: Mention) -> bool:
    """Recognise the year of "we aim to reach net zero along the value chain in 2030"."""
    before = span.before(anchor)
    goal = before.last(Tag.GOAL)
    is_promised = goal and before.after(goal).unknown_words() <= 1
    return bool(is_promised) and span.after(anchor).before(year).text.endswith(" in ")


def _is_second_promise(clause: Clause) -> bool:
    """Recognise "we will renew our fleet by 2025 and aim to halve its emissions": two promises."""
    span, anchor = clause
    year = span.last(Tag.DEADLINE)
    if not (anchor and year and year.start < anchor.start and span.before(year).first(Tag.GOAL)):
        return False
    rest = span.between(year, anchor)
    return rest.text.startswith(" and ") and bool(rest.first(Tag.GOAL))


def _goal_year(clause: Clause) -> Mention | None:
    """Find "2030 target", unless it is only a yardstick: "down 24%, in line with our 2030 target"."""
    span, anchor = clause
    if not anchor:
        return span.first(Tag.GOAL_YEAR)
    if earlier := span.before(anchor).last(Tag.GOAL_YEAR):
        return earlier
    later = span.after(anchor).first(Tag.GOAL_YEAR, Tag.SELF)
    if not later or later.tag is Tag.SELF:
        return None
    closes_clause = span.after(later).text == ")"
    return later if closes_clause or span.between(anchor, later).unknown_words() <= GOAL_YEAR_REACH else None


def _paired_deadline(setting: Setting, index: int) -> int | None:
    """Pair up "by 20% and 35% by 2025 and 2030, respectively"."""
    sentence, anchor = setting.sentence, setting.clauses[index].anchor
    percents = setting.paired_percents
    years = sentence.all(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.LOOSE_YEAR)
    years = [year for year in years if year.tag is not Tag.LOOSE_YEAR or year.year > setting.present]
    return years[percents.index(anchor)].year if anchor in percents and len(years) == len(percents) else None


def _shared_deadline(setting: Setting, index: int) -> int | None:
    """Return the deadline of another clause that also holds for this one.

    One that opens the sentence holds for all that follows; otherwise the next one is shared, as in
    "Scope 1 by 40% and Scope 3 by 20% by 2030".
    """
    clauses = setting.clauses
    span, anchor = clauses[index]
    years = [_own_deadline(clause, setting.present) for clause in clauses]
    before = next((place for place in range(index - 1, -1, -1) if years[place]), None)
    after = next((place for place in range(index + 1, len(clauses)) if years[place]), None)
    is_neutrality = anchor is not None and anchor.tag is Tag.NEUTRAL
    if before is not None and (span.first(Tag.SAME_TIME) or _is_fronted(clauses[before])):
        return years[before] if not is_neutrality or _is_linked(clauses, before, index) else None
    if before is None and after == index + 1 and span.starts_with(_WITH_THE_GOAL) and not is_neutrality:
        # "With the target of a 50% cut in use, the whole life cycle falls by 40% by 2030."
        return None if (other := clauses[index + 1].anchor) and other.tag is Tag.NEUTRAL else years[index + 1]
    if after is not None and _is_linked(clauses, index, after) and not _is_fronted(clauses[after]):
        is_longer_term = (other := clauses[after].anchor) is not None and other.tag is Tag.NEUTRAL
        is_yardstick = clauses[after].span.search(_AGAINST_TARGET) or span.search(_AGAINST_TARGET)
        return None if is_longer_term or is_yardstick else years[after]
    # "Net zero by 2030 with a 40% cut" dates the cut too. A deep one becomes part of the net-zero target.
    is_means = setting.neighbour and span.starts_with(_WITH_A_FIGURE)
    carries_on = not is_neutrality and (
        setting.follows_reduction or is_means or _is_replaced_figure(clauses, index)
    )
    return years[before] if before is not None and carries_on and _is_linked(clauses, before, index) else None


def _is_replaced_figure(clauses: list[Clause], index: int) -> bool:
    return (
        index > 0
        and (old := clauses[index - 1].anchor) is not None
        and is_replaced(clauses[index - 1].span, old)
    )


def _is_linked(clauses: list[Clause], first: int, last: int) -> bool:
    """Say whether commas and conjunctions tie a run of clauses together, unlike the items of a call-out."""
    return all(
        _is_replaced_figure(clauses, place) or clauses[place].is_joined
        for place in range(first + 1, last + 1)
    )


def _is_fronted(clause: Clause) -> bool:
    year = clause.span.first(Tag.DEADLINE, Tag.GOAL_YEAR)
    return bool(year and clause.anchor and year.start < clause.anchor.start)


def _announced_deadline(setting: Setting, clause: Clause) -> int | None:
    """Return the deadline that the lead-in or the statement before gives."""
    earlier = setting.earlier.target if setting.earlier else None
    if earlier and clause.span.first(Tag.SAME_TIME):
        return earlier.target_year
    lead_in = setting.lead_in
    years = {year.year for year in lead_in.all(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.LOOSE_YEAR)}
    years = {year for year in years if year > setting.present}
    if len(years) == 1 and not (lead_in.first(Tag.NEUTRAL) and not lead_in.first(Tag.GOAL_YEAR)):
        return years.pop()
    is_addition = clause.span.first(Tag.GOAL) and (
        clause.span.search(_ALSO) or clause.span.starts_with(_FOR_SCOPE)
    )
    if earlier and earlier.percent and (is_addition or clause.span.search(_EQUALS) or is_order(clause.span)):
        return earlier.target_year
    previous = setting.previous
    announces = previous.first(Tag.GOAL) and not previous.first(*ANCHORS, Tag.OTHER_METRIC, Tag.OUTSIDER)
    is_goal = is_order(clause.span) or (clause.span.first(Tag.GOAL) and clause.span.first(Tag.REDUCE))
    due = previous.first(Tag.DEADLINE, Tag.GOAL_YEAR) if announces and is_goal else None
    return due.year if due else None


def _base_year(setting: Setting, index: int) -> int | None:
    """Return a clause's own base year, else the one that its sentence gives nearest to it."""
    clauses = setting.clauses
    for place in (index, *range(index - 1, -1, -1), *range(index + 1, len(clauses))):
        if place != index and _spans_other_years(clauses[place], setting.present):
            continue
        is_linked = _is_linked(clauses, min(place, index), max(place, index))
        if year := _own_base_year(clauses[place]) if is_linked else only_base_year(clauses[place].span):
            return year
    refers_back = setting.earlier and clauses[index].span.first(Tag.SAME_TIME)
    return setting.earlier.target.base_year if setting.earlier and refers_back else None


def _spans_other_years(other: Clause, present: int) -> bool:
    """Recognise "between 2007 and 2013" in another clause: a period that is over, not a shared base year."""
    end = other.span.first(Tag.DEADLINE)
    return bool(end and end.year <= present and other.span.search(_PERIOD))


def _own_base_year(clause: Clause) -> int | None:
    """Return the base year that a clause states."""
    span, anchor = clause
    year: Mention | None = span.after(anchor).first(Tag.BASE_YEAR) if anchor else None
    year = year or span.last(Tag.BASE_YEAR)
    return year.year if year else None


def likely_base_year(setting: Setting, scopes: tuple[int, ...]) -> int | None:
    """Return the base year that the statements around give, but not that of another scope's target."""
    nearby = [only_base_year(span) for span in (setting.lead_in, setting.gloss)]
    earlier = setting.earlier
    if earlier and (
        not scopes or scopes == earlier.target.scopes or setting.sentence.starts_with(_FOR_SCOPE)
    ):
        nearby.append(earlier.target.base_year)
    nearby.append(earlier.likely_base_year if earlier else None)
    if not setting.following.first(Tag.PERCENT):
        nearby.append(only_base_year(setting.following))
    return next(filter(None, nearby), None)


def declared_base_year(sentences: Iterable[str]) -> int | None:
    """Return the one base year that sentences declare, as "The base year for all targets is 2019" does."""
    spans = (tag_sentence(text) for text in sentences if _BASE_YEAR_CUE.search(text))
    years = set(filter(None, map(only_base_year, spans)))
    return years.pop() if len(years) == 1 else None


def only_base_year(span: Span) -> int | None:
    """Return the base year of some words, unless they give several or are about something else."""
    if span.first(Tag.OTHER_METRIC) and not span.first(Tag.EMISSIONS, Tag.SCOPE):
        return None
    # "Since 2006" dates a result.
    years = {
        year.year
        for year in span.all(Tag.BASE_YEAR)
        if not span.before(year).text.endswith(("since ", "seit "))
    }
    return years.pop() if len(years) == 1 else None
