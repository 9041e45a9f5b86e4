"""Emission figures that stand beside their scope in an infographic, or label the slices of a pie."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.geometry import Phrase
from scopelens.indexer.carbon.emissions.grid import value_in
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.readings import Reading, Trust
from scopelens.indexer.carbon.emissions.tables import read_table
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.records.document import Cell, Table

# In points: how far a value may stand from its label, and a title from the values.
_ABOVE_OR_BELOW = 16
_BESIDE = 90
_ACROSS_A_LEGEND = 130
_BETWEEN_LINES = 5
_TITLE_REACH = 170
_MOST_LABELS = 8

Pair = tuple[Phrase, Phrase]


def _under(upper: Phrase, lower: Phrase) -> bool:
    overlaps = upper.box.left < lower.box.right and lower.box.left < upper.box.right
    return overlaps and upper.y < lower.box.top < upper.box.bottom + _ABOVE_OR_BELOW


def _beside(left: Phrase, right: Phrase, reach: float = _BESIDE) -> bool:
    return right.box.top < left.y < right.box.bottom and 0 < right.box.left - left.box.right < reach


_PLACEMENTS: tuple[Callable[[Phrase, Phrase], bool], ...] = (
    _under,
    lambda label, value: _beside(label, value, _ACROSS_A_LEGEND),
    lambda label, value: _under(value, label),
    lambda label, value: _beside(value, label),
)


def with_wrapped_methods(phrases: list[Phrase]) -> list[Phrase]:
    """Join each "Scope 2" to the "market-based" on the line below it."""
    methods = [
        p
        for p in phrases
        if "bas" in p.text
        and (label := read_label(p.text)).method
        and not (label.scopes or label.other_words)
    ]
    joined = {}
    for method in methods[:_MOST_LABELS]:
        for above in phrases:
            is_wrapped = _under(above, method) and method.box.top - above.box.bottom < _BETWEEN_LINES
            if is_wrapped and _is_scope_label(above.text) and not read_label(above.text).methods:
                box = above.box._replace(bottom=method.box.bottom)
                joined[above] = Phrase(f"{above.text} {method.text}", box, above.position)
    return [joined.get(phrase, phrase) for phrase in phrases]


def read_callouts(phrases: list[Phrase], context: Context) -> Iterator[Reading]:
    """Yield the figures of a page whose scope labels all have their value on the same side."""
    loose = [phrase for phrase in phrases if not context.segments[phrase.position].table]
    labels = [phrase for phrase in loose if _is_scope_label(phrase.text)]
    if not 2 <= len(labels) <= _MOST_LABELS:
        return
    values = [p for p in loose if value_in(Cell(p.text)) and not any(find_years(p.text))]
    best, second, *_ = sorted((_pairs(labels, values, fits) for fits in _PLACEMENTS), key=len, reverse=True)
    if len(best) < max(2, len(second) + 1) or any(_beside(a, b) for _, a in best for b in values):
        return
    rows = tuple(
        (Cell(_with_unit(label, value, loose)), Cell(value.text, value.box)) for label, value in best
    )
    table = Table(rows, 0, _title(best, loose))
    for reading in read_table(table, best[0][1].position, context).readings:
        if reading.gas:
            yield replace(reading, trust=min(reading.trust, Trust.LOOSE_PROSE), series=())


def _is_scope_label(text: str) -> bool:
    return "cope" in text.lower() and read_label(text).numbered and not read_label(text).other_words


def _pairs(labels: list[Phrase], values: list[Phrase], fits: Callable[[Phrase, Phrase], bool]) -> list[Pair]:
    matches = [(label, [value for value in values if fits(label, value)]) for label in labels]
    pairs = [(label, found[0]) for label, found in matches if len(found) == 1]
    return pairs if len({value for _, value in pairs}) == len(pairs) else []


def _with_unit(label: Phrase, value: Phrase, phrases: list[Phrase]) -> str:
    """The label, and a unit that stands under or beside its value."""
    near = [p.text for p in phrases if p is not label and (_under(value, p) or _beside(value, p))]
    units = [text for text in near if read_unit(text) and not value_in(Cell(text))]
    return " ".join([label.text, *units[:1]])


def _title(pairs: list[Pair], phrases: list[Phrase]) -> str:
    """What stands above the figures and speaks of emissions, or gives their unit or year."""
    members = [phrase for pair in pairs for phrase in pair]
    top = min(phrase.box.top for phrase in members)
    left, right = min(p.box.left for p in members), max(p.box.right for p in members)
    return " ".join(
        phrase.text
        for phrase in phrases
        if top - _TITLE_REACH < phrase.y < top and phrase.box.left < right and left < phrase.box.right
        if GREENHOUSE.search(fold_case(phrase.text))
    )
