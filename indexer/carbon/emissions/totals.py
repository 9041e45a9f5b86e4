"""Tell by arithmetic a total of several scopes that is labelled as if it were of one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from scopelens.indexer.carbon.emissions.cells import Entry
from scopelens.indexer.carbon.emissions.labels import without_methods
from scopelens.indexer.carbon.emissions.readings import Reading
from scopelens.indexer.carbon.numbers import Number
from scopelens.indexer.carbon.scopes import fold_case

# The other scopes must be this many times the rounding, or the sum may fit by chance.
_TIMES_THE_ROUNDING = 20
_MOST_FIGURES_A_SCOPE = 8
_NOTHING = Number(0, 0)


class _Figure(NamedTuple):
    """A figure of one scope. It is added only to those of the same `period`."""

    period: Hashable
    scope: int
    number: Number
    is_total: bool


def entries_without_grand_totals(entries: list[Entry]) -> list[Entry]:
    """Leave out a table's "Total (Scope 2 market-based)" that has other scopes in it, by either method."""
    single = [entry for entry in entries if len(entry.scopes) == 1 and _may_be_whole(entry)]
    figures = [
        _Figure((e.value.column, e.year.number), e.scopes[0], e.number, e.row.is_total) for e in single
    ]
    rows = {_row_of(single[index]) for index in _grand_totals(figures)}
    return [entry for entry in entries if not rows or _row_of(entry) not in rows]


def readings_without_grand_totals(readings: list[Reading]) -> list[Reading]:
    """Leave out a total of Scope 2 or 3 that is the sum of the scopes which other places give."""
    single = [r for r in readings if r.scope in ("1", "3") or r.scope.startswith("2-")]
    figures = [
        _Figure(r.year.number, int(r.scope[0]), Number(r.tonnes, r.number.step * r.factor), r.is_total)
        for r in single
    ]
    totals = {single[index] for index in _grand_totals(figures)}
    return [reading for reading in readings if not totals or reading not in totals]


def _may_be_whole(entry: Entry) -> bool:
    return entry.row.is_total or not entry.other_words


def _row_of(entry: Entry) -> Hashable:
    """Its row and scope. Rows that differ only in their method count as one."""
    row = without_methods(fold_case(entry.line.label)) if entry.row.methods else entry.line.row
    return row, entry.scopes


def _grand_totals(figures: Sequence[_Figure]) -> Iterable[int]:
    """The indexes of the totals that equal Scope 1, Scope 2 and perhaps Scope 3 together."""
    known: defaultdict[tuple[Hashable, int], set[Number]] = defaultdict(set)
    for figure in figures:
        if len(known[figure.period, figure.scope]) < _MOST_FIGURES_A_SCOPE:
            known[figure.period, figure.scope].add(figure.number)
    for index, (period, scope, total, is_total) in enumerate(figures):
        if not is_total or scope == 1:
            continue
        thirds = known[period, 3] | ({_NOTHING} if scope == 2 else set())
        sums = product(known[period, 1], known[period, 2], thirds)
        if any(_is_sum(total, parts, own=parts[scope - 1]) for parts in sums):
            yield index


def _is_sum(total: Number, parts: tuple[Number, ...], own: Number) -> bool:
    rounding = sum(number.step for number in (total, *parts)) / 2
    fits = abs(sum(part.value for part in parts) - total.value) <= rounding
    return fits and total.value - own.value > _TIMES_THE_ROUNDING * rounding
