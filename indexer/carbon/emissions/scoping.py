"""Which scope or Scope 3 category each entry of a table claims, given the rows around it."""

from collections import Counter, defaultdict

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.categories import CATEGORY_WORDS
from scopelens.indexer.carbon.emissions.cells import MOST_PARTS, Entry, sums_up
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import (
    Label,
    beyond_definition,
    leading_number,
    numbered_category,
    read_label,
    scope_name,
)
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.scopes import fold_case

# With this many Scope 3 categories by name, a table need not say "Scope 3".
_FEWEST_CATEGORIES = 3
# "Market-based" and "Location-based" stand at most this many rows under their Scope 2.
_METHOD_ROWS = 3
# A total may hold a little more than its rows show, as where one of them is "<1".
_WITH_UNPRINTED_ROWS = 1.01
_NO_HEAD = -1


class Scoping:
    """The structure of one table: its scope sections and its list of categories."""

    def __init__(self, entries: list[Entry], lines: list[Line]) -> None:
        self.scopes = {entry.scopes for entry in entries if entry.scopes}
        self._below: defaultdict[tuple[int, int, int | None], list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.inherited:
                self._siblings(entry).append(entry)
        labels = [(line, read_label(line.label)) for line in lines]
        self._last_scope_row = max((line.row for line, label in labels if len(label.scopes) == 1), default=0)
        self._sections = Counter(label.scopes for line, label in labels if not line.values)
        named = {(label.category, leading_number(line.label)) for line, label in labels if label.category}
        self._lists_categories = len({category for category, _ in named}) >= _FEWEST_CATEGORIES
        self._numbers_categories = sum(category == number for category, number in named) >= _FEWEST_CATEGORIES
        # A label that comes again belongs to the same figure, as an intensity or an index.
        first_uses = {line.label: line.row for line in reversed(lines)}
        distinct = [(line, label) for line, label in labels if first_uses[line.label] == line.row]
        self._scope_3_rows = _scope_3_rows(distinct)
        self._splits_scope_3 = (
            sum(
                label.scopes == (3,)
                and bool(line.values)
                and not (label.category or label.is_ratio or label.is_part)
                for line, label in distinct
            )
            > 1
        )
        # A row for electricity or for a category shows a scope that the titles may not name.
        self._scopes_of_sources = {
            3 if label.category else 2
            for _, label in labels
            if label.other_words
            and label.other_words <= (CATEGORY_WORDS if label.category else words.ELECTRICITY)
        }
        self._rows_below = _rows_below(labels)

    def claims(self, entry: Entry) -> list[str]:
        """The names of the scopes whose whole the entry may give."""
        if category := self._category(entry):
            names = [f"3.{category}", *(["3"] if self._is_all_of_scope_3(entry) else [])]
            is_whole = entry.other_words <= CATEGORY_WORDS or self._has_number(entry)
            return [name for name in names if _weighs_gas(entry) and (is_whole or name == "3")]
        if entry.scopes == (1, 2) and entry.row.category:
            return []
        name = scope_name(entry.scopes, entry.method or self._method_by_sum(entry))
        return [name] if name and self._gives_its_scope(entry) else []

    def _siblings(self, entry: Entry) -> list[Entry]:
        """The entries of its column that inherit their scope from the same row, or from the titles."""
        head = entry.place.scope_line
        return self._below[head.row if head else _NO_HEAD, entry.value.column, entry.year.number]

    def _method_by_sum(self, entry: Entry) -> str | None:
        """The method of a bare Scope 2 that is the sum of the rows below it for one method."""
        if entry.scopes != (2,) or entry.inherited:
            return None
        parts = self._below[entry.line.row, entry.value.column, entry.year.number][:MOST_PARTS]
        fitting = [
            method
            for method in {part.row.method for part in parts if part.row.method}
            if sums_up(entry, [part for part in parts if part.row.method in (None, method)])
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _gives_its_scope(self, entry: Entry) -> bool:
        if entry.row.is_part and (entry.other_words or not (entry.row.methods or entry.row.numbered)):
            return False
        if entry.inherited:
            return self._inherits(entry)
        if entry.scopes == (3,) and entry.other_words and not entry.row.is_total and entry.row.scopes:
            return self._scope_3_rows[:1] == [entry.line.row] and not self._splits_scope_3
        # "Indirect emissions" means Scope 2 only beside the direct ones.
        return entry.scopes != (2,) or entry.is_numbered or (1,) in self.scopes

    def _is_all_of_scope_3(self, entry: Entry) -> bool:
        """True where "Scope 3 (business travel)" is all the Scope 3 of a table that gives Scope 1 too."""
        is_only_row = self._scope_3_rows == [entry.line.row]
        return is_only_row and entry.row.numbered and (1,) in self.scopes and not entry.row.is_part

    def _category(self, entry: Entry) -> int | None:
        if entry.scopes != (3,) and not (entry.inherited and (3 in entry.scopes or self._lists_categories)):
            return None
        number = leading_number(entry.line.label) if self._numbers_categories else None
        return number or entry.row.category or entry.column.category

    def _has_number(self, entry: Entry) -> bool:
        by_position = self._numbers_categories and leading_number(entry.line.label)
        return bool(by_position or numbered_category(fold_case(f"{entry.line.label} {entry.value.header}")))

    def _inherits(self, entry: Entry) -> bool:
        """Whether a row without a scope gives the whole of the scope that is named above it."""
        head, siblings = entry.place.scope_line, self._siblings(entry)
        if head is None:
            if entry.row.is_total and entry.scopes != (1,) and _exceeds_its_rows(entry, siblings):
                return False
            stands_for_table = entry.row.is_total or not entry.place.section
            is_plain = not entry.other_words and bool(entry.gas)
            return stands_for_table and is_plain and self._scopes_of_sources <= set(entry.scopes)
        if _names_a_part(head) and (not read_label(head.label).numbered or self._sections[entry.scopes] > 1):
            return False
        rows = self._rows_below[head.row]
        if entry.row.methods and not entry.row.is_total and not entry.other_words:
            return 2 in entry.scopes and entry.line.row - head.row <= _METHOD_ROWS
        if head.values:
            return False
        opens_section = rows[:1] == [entry.line.row]
        is_sum = len(siblings) <= MOST_PARTS and sums_up(entry, _up_to(entry, siblings))
        if not entry.other_words and not entry.row.is_total:
            is_alone = sum(not sibling.row.is_total for sibling in siblings[:MOST_PARTS]) == 1
            return is_alone or is_sum or (opens_section and sums_up(entry, siblings))
        if not entry.other_words:
            # After the last scope, a bare "Total" may be that of all scopes.
            may_span_scopes = entry.scopes != min(self.scopes) and _exceeds_its_rows(entry, siblings)
            is_inside = head.row != self._last_scope_row and not may_span_scopes
            return opens_section or is_sum or is_inside or len(self.scopes) == 1
        if entry.row.is_total:
            return is_sum or (opens_section and sum(other.row.is_total for other in siblings) == 1)
        is_by_method = entry.scopes == (2,) and all(sibling.row.method for sibling in siblings[:_METHOD_ROWS])
        return is_by_method or (rows == [entry.line.row] and entry.scopes != (3,))


def _scope_3_rows(labels: list[tuple[Line, Label]]) -> list[int]:
    """The rows with amounts that name Scope 3, and the categories that follow them."""
    rows: list[int] = []
    for line, label in labels:
        follows = bool(rows) and (line.row == rows[-1] + 1 or bool(label.scopes))
        if line.values and not label.is_ratio and (label.scopes == (3,) or (label.category and follows)):
            rows.append(line.row)
    return rows


def _rows_below(labels: list[tuple[Line, Label]]) -> defaultdict[int, list[int]]:
    """For each row that names a scope, the rows with amounts up to the next one, "of which" rows aside."""
    rows: defaultdict[int, list[int]] = defaultdict(list)
    head = _NO_HEAD
    for line, label in labels:
        if label.scopes:
            head = line.row
        elif line.values and not label.is_part and not label.is_ratio:
            rows[head].append(line.row)
        elif not line.values and not label.is_part and rows[head]:
            head = _NO_HEAD
    return rows


def _up_to(entry: Entry, siblings: list[Entry]) -> list[Entry]:
    """The rows that a total may add up: those above it, but for other totals and the other method."""
    return [
        other
        for other in siblings
        if other.line.row < entry.line.row
        and not other.row.is_total
        and other.row.method in (None, entry.method)
    ]


def _exceeds_its_rows(total: Entry, siblings: list[Entry]) -> bool:
    """Whether a total is more than the rows above it. A subtotal without rows of its own counts as one."""
    if len(siblings) > MOST_PARTS:
        return False
    subtotals = [other for other in siblings if other.row.is_total and other.line.row < total.line.row]
    rows = [
        *_up_to(total, siblings),
        *(each for each in subtotals if not sums_up(each, _up_to(each, siblings))),
    ]
    most = sum(row.number.value + row.number.step for row in rows) * _WITH_UNPRINTED_ROWS
    return bool(rows) and total.number.value > most


def _names_a_part(head: Line) -> bool:
    label = read_label(head.label)
    return bool(beyond_definition(label.other_words, label.scopes))


def _weighs_gas(entry: Entry) -> bool:
    """False for "Waste in tonnes", which would otherwise pass for a category."""
    own_unit = read_unit(entry.line.label)
    if own_unit and not own_unit.gas:
        return bool(words.GREENHOUSE.search(fold_case(entry.line.label)))
    return bool(entry.gas) or 3 in entry.scopes
