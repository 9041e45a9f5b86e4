"""Settle the method of a Scope 2 figure whose own label names none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions.amounts import states_amount
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.labels import methods_named
from scopelens.indexer.carbon.emissions.readings import Reading, Trust
from scopelens.indexer.carbon.emissions.vocabulary import METHODS, PLAN
from scopelens.records.document import SegmentType

_MOST_STATED = 50
_SENTENCE_END = re.compile(r"[.;] |\n")
_ABOUT_SCOPE_2 = re.compile(r"scope|electricity|strom|emission|ghg|thg|co ?[2₂]")
_METHOD = "|".join(pattern.pattern for pattern in METHODS.values())
_APPLIED, _DENIED = (
    re.compile("|".join(forms).replace("METHOD", f"(?:{_METHOD})"))
    for forms in (phrases.METHOD_APPLIED, phrases.METHOD_DENIED)
)


class _Stance(Enum):
    APPLIED = auto()
    NAMED = auto()
    WITH_A_FIGURE = auto()
    DENIED = auto()


_Statement = tuple[_Stance, str]


def method_noted(folded: str) -> str | None:
    """The method that a lower-case footnote gives its row. One with a figure of its own is not the row's."""
    return _only_method([each for each in _statements(folded) if each[0] != _Stance.WITH_A_FIGURE])


def settle_methods(readings: list[Reading], context: Context) -> list[Reading]:
    """Give a bare Scope 2 the method of the same figure elsewhere, or the one that the report uses."""
    bare = [reading for reading in readings if reading.scope == "2-unstated"]
    if not bare:
        return readings
    stated: defaultdict[int | None, list[Reading]] = defaultdict(list)
    for reading in readings:
        if reading.scope in ("2-market", "2-location") and len(stated[reading.year.number]) < _MOST_STATED:
            stated[reading.year.number].append(reading)
    twins: defaultdict[object, Counter[str | None]] = defaultdict(Counter)
    # A method for which the same page gives another figure is not that of this one.
    ruled_out: defaultdict[object, set[_Statement]] = defaultdict(set)
    for reading in bare:
        rivals = stated[reading.year.number]
        twins[reading.series or reading].update({r.method for r in rivals if reading.agrees_with(r)})
        ruled_out[reading.series or reading].update(
            (_Stance.DENIED, rival.method)
            for rival in rivals
            if rival.method
            and rival.citation.page == reading.citation.page
            and rival.trust > Trust.UNCONFIRMED
        )
    by_page = _statements_by_page(context)
    anywhere = set().union(*by_page.values())

    def settled(reading: Reading) -> Reading:
        if ranked := twins[reading.series or reading].most_common():
            method = ranked[0][0] if len(ranked) == 1 or ranked[0][1] > ranked[1][1] else None
        else:
            said = by_page.get(reading.citation.page) or anywhere
            method = _only_method(said | ruled_out[reading.series or reading])
        return replace(reading, scope=f"2-{method}", method=method) if method else reading

    return [settled(reading) if reading.scope == "2-unstated" else reading for reading in readings]


def _only_method(statements: Iterable[_Statement]) -> str | None:
    """The one method that is said to be applied, or else the only one that is named and not denied."""
    said = set(statements)
    named = {method for _, method in said if (_Stance.DENIED, method) not in said}
    methods = {method for method in named if (_Stance.APPLIED, method) in said} or named
    return methods.pop() if len(methods) == 1 else None


def _statements_by_page(context: Context) -> dict[int, set[_Statement]]:
    by_page: defaultdict[int, set[_Statement]] = defaultdict(set)
    for segment, folded in zip(context.segments, context.folded, strict=True):
        if not any(cue in folded for cue in ("based", "basiert", "bezogen")):
            continue
        if _ABOUT_SCOPE_2.search(folded) or (segment.type == SegmentType.FOOTNOTE and "method" in folded):
            by_page[segment.page].update(_statements(folded))
    return by_page


def _statements(folded: str) -> Iterator[_Statement]:
    for sentence in _SENTENCE_END.split(phrases.NO_METHOD.sub(" ", folded)):
        if not methods_named(sentence) or phrases.PERHAPS.search(sentence):
            continue
        # Where suppliers give no factor, the market-based method falls back on the grid's.
        is_fallback = phrases.CONDITION.search(sentence)
        for clause in phrases.CONTRAST.split(sentence):
            for method in methods_named(clause):
                if not is_fallback:
                    yield _stance(clause), method
                elif method == "market":
                    yield _Stance.NAMED, method


def _stance(clause: str) -> _Stance:
    if states_amount(clause):
        return _Stance.WITH_A_FIGURE
    if _DENIED.search(clause) and not phrases.IN_THE_PAST.search(clause):
        return _Stance.DENIED
    return _Stance.APPLIED if _APPLIED.search(clause) and not PLAN.search(clause) else _Stance.NAMED
