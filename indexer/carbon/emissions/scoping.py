"""Which scope or Scope 3 category each entry of a table claims, given the rows around it."""

from collections import Counter, defaultdict

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.cells import Entry, sums_up
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import leading_number, read_label, scope_name
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.scopes import fold_case

# With this many Scope 3 categories by name, a table need not say "Scope 3".
_FEWEST_CATEGORIES = 3
# "Market-based" and "Location-based" stand at most this many rows under their Scope 2.
_METHOD_ROWS = 3


class Scoping:
    """The structure of one table: its scope sections and its list of categories."""

    def __init__(self, entries: list[Entry], lines: list[Line]) -> None:
        self.scopes = {entry.scopes for entry in entries if entry.scopes}
        self._below: defaultdict[tuple[int, int], list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.inherited and entry.place.scope_line:
                self._below[entry.place.scope_line.row, entry.value.column].append(entry)
        labels = [(line, read_label(line.label)) for line in lines]
        self._last_scope_row = max((line.row for line, label in labels if len(label.scopes) == 1), default=0)
        self._sections = Counter(label.scopes for line, label in labels if not line.values)
        named = {(label.category, leading_number(line.label)) for line, label in labels if label.category}
        self._lists_categories = len({category for category, _ in named}) >= _FEWEST_CATEGORIES
        self._numbers_categories = sum(category == number for category, number in named) >= _FEWEST_CATEGORIES
        self._scope_3_rows = {
            line.row
            for line, label in labels
            if line.values and (label.scopes == (3,) or label.category) and not label.is_ratio
        }

    def claims(self, entry: Entry) -> list[str]:
        """The names of the scopes whose whole the entry may give."""
        if category := self._category(entry):
            names = [f"3.{category}", *(["3"] if self._is_all_of_scope_3(entry) else [])]
            return names if _weighs_gas(entry) else []
        name = scope_name(entry.scopes, entry.method)
        return [name] if name and self._gives_its_scope(entry) else []

    def _gives_its_scope(self, entry: Entry) -> bool:
        if entry.row.is_part and (entry.other_words or not (entry.row.methods or entry.row.numbered)):
            return False
        if entry.inherited:
            return self._inherits(entry)
        # "Indirect emissions" means Scope 2 only beside the direct ones.
        return entry.scopes != (2,) or entry.is_numbered or (1,) in self.scopes

    def _is_all_of_scope_3(self, entry: Entry) -> bool:
        """True where "Scope 3 (business travel)" is all the Scope 3 of a table that gives Scope 1 too."""
        is_only_row = self._scope_3_rows == {entry.line.row}
        return is_only_row and entry.is_numbered and (1,) in self.scopes and not entry.row.is_part

    def _category(self, entry: Entry) -> int | None:
        if entry.scopes != (3,) and not (entry.inherited and (3 in entry.scopes or self._lists_categories)):
            return None
        number = leading_number(entry.line.label) if self._numbers_categories else None
        return number or entry.row.category or entry.column.category

    def _inherits(self, entry: Entry) -> bool:
        """Whether a row without a scope gives the whole of the scope that is named above it."""
        head = entry.place.scope_line
        if head is None:
            stands_for_table = entry.row.is_total or not entry.place.section
            return stands_for_table and not entry.other_words and bool(entry.unit and entry.unit.gas)
        if _narrows(head) and (not read_label(head.label).numbered or self._sections[entry.scopes] > 1):
            return False
        siblings = self._below[head.row, entry.value.column]
        if entry.other_words:
            is_whole = len(siblings) == 1 or (entry.row.is_total and sums_up(entry, siblings))
            is_by_method = entry.scopes == (2,) and all(sibling.row.method for sibling in siblings[:3])
            return not head.values and (is_whole or is_by_method)
        if entry.row.methods and not entry.row.is_total:
            return 2 in entry.scopes and entry.line.row - head.row <= _METHOD_ROWS
        # After the last scope, a bare "Total" may be that of all scopes.
        closes_table = head.row == self._last_scope_row and len(self.scopes) > 1
        return not head.values and (
            entry is siblings[0] or not closes_table or sums_up(entry, _up_to(entry, siblings))
        )


def _up_to(entry: Entry, siblings: list[Entry]) -> list[Entry]:
    """The rows that a total may add up: those above it, but for other totals and the other method."""
    return [
        other
        for other in siblings
        if other.line.row < entry.line.row
        and not other.row.is_total
        and other.row.method in (None, entry.method)
    ]


def _narrows(head: Line) -> bool:
    label = read_label(head.label)
    return bool(label.other_words.difference(*(words.DEFINING_WORDS[scope] for scope in label.scopes)))


def _weighs_gas(entry: Entry) -> bool:
    """False for "Waste in tonnes", which would otherwise pass for a category."""
    own_unit = read_unit(entry.line.label)
    if own_unit and not own_unit.gas:
        return bool(words.GREENHOUSE.search(fold_case(entry.line.label)))
    return bool(entry.unit and entry.unit.gas) or 3 in entry.scopes
