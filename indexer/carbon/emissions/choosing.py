"""Pick the company-wide figures of a table, and leave its sites, sources and subtotals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.cells import Entry
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import leading_number, read_label, scope_name
from scopelens.indexer.carbon.emissions.readings import Trust, adds_up
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.scopes import fold_case

# More rivals than this are a list of sites; looking for their sum would only cost time.
_MOST_RIVALS = 60
# With this many Scope 3 categories by name, a table need not say "Scope 3".
_FEWEST_CATEGORIES = 3


class Chooser:
    """Chooses, for each year and scope of one table, among the entries that claim it."""

    def __init__(self, entries: list[Entry], lines: list[Line]) -> None:
        self.entries = entries
        self.named_scopes = {entry.scopes for entry in entries if entry.scopes}
        self.below: defaultdict[tuple[int, int], list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.inherited and entry.place.scope_line:
                self.below[entry.place.scope_line.row, entry.value.column].append(entry)
        named = {
            (entry.row.category, leading_number(entry.line.label)) for entry in entries if entry.row.category
        }
        self.lists_categories = len({category for category, _ in named}) >= _FEWEST_CATEGORIES
        self.numbers_categories = sum(category == number for category, number in named) >= _FEWEST_CATEGORIES
        heads = {
            entry.place.scope_line.row: entry.place.scope_line for entry in entries if entry.place.scope_line
        }
        self.heads = Counter(read_label(head.label).scopes for head in heads.values() if not head.values)
        columns = [entry.column.other_words for entry in entries]
        self.words_of_all_columns = frozenset.intersection(*columns) if columns else frozenset()
        labels = {line.row: read_label(line.label) for line in lines if line.values}
        self.scope_3_rows = {
            row
            for row, label in labels.items()
            if (label.scopes == (3,) or label.category) and not label.is_ratio
        }
        self.last_scope_row = max((row for row, _ in self.below), default=0)

    def choices(self) -> Iterator[tuple[Entry, str, Trust, str | None]]:
        """Yield each chosen entry with its scope, the trust in it and any doubt."""
        rivals: defaultdict[tuple[object, ...], list[Entry]] = defaultdict(list)
        for entry in self.entries:
            scope = self._scope(entry)
            for name in filter(
                None, (scope, "3" if scope != "3" and self._is_all_of_scope_3(entry) else None)
            ):
                rivals[name, entry.year.number, entry.method, entry.boundary].append(entry)
        for (scope, *_), group in rivals.items():
            chosen, trust = self._choose(group, is_category="." in str(scope))
            is_split = len({entry.number.value for entry in chosen}) > 1
            doubt = "the table gives several figures and no total" if is_split else None
            for entry in chosen[:_MOST_RIVALS]:
                yield entry, str(scope), Trust.QUALIFIED_CELL if is_split else trust, doubt

    def _scope(self, entry: Entry) -> str | None:
        if category := self._category(entry):
            return f"3.{category}" if _weighs_gas(entry) else None
        if (
            entry.scopes == (2,)
            and not entry.inherited
            and not self._is_numbered(entry)
            and (1,) not in self.named_scopes
        ):
            return None
        if entry.inherited and not self._inherits(entry):
            return None
        if entry.row.is_part and (entry.other_words or not (entry.row.methods or entry.row.numbered)):
            return None
        return scope_name(entry.scopes, entry.method)

    def _is_all_of_scope_3(self, entry: Entry) -> bool:
        """True where "Scope 3 (business travel)" is all the Scope 3 of a table that gives Scope 1 too."""
        is_only_row = self.scope_3_rows == {entry.line.row}
        return is_only_row and entry.row.numbered and (1,) in self.named_scopes and not entry.row.is_part

    def _category(self, entry: Entry) -> int | None:
        if entry.scopes != (3,) and not (entry.inherited and (3 in entry.scopes or self.lists_categories)):
            return None
        number = leading_number(entry.line.label) if self.numbers_categories else None
        return number or entry.row.category or entry.column.category

    def _inherits(self, entry: Entry) -> bool:
        """Whether a row without a scope gives the whole of the scope that is named above it."""
        head = entry.place.scope_line
        if head is None:
            return not entry.other_words and not entry.place.section
        if _narrows(head) and (not read_label(head.label).numbered or self.heads[entry.scopes] > 1):
            return False
        siblings = self.below[head.row, entry.value.column]
        if entry.other_words:
            return not head.values and (
                len(siblings) == 1 or (entry.row.is_total and self._sums(entry, siblings))
            )
        if entry.row.methods and not entry.row.is_total:
            return 2 in entry.scopes and entry.line.row - head.row <= 3
        if head.values:
            return False
        # After the last scope, a bare "Total" may be that of all scopes.
        closes_table = head.row == self.last_scope_row and len(self.named_scopes) > 1
        return entry is siblings[0] or self._sums(entry, siblings) or not closes_table

    def _choose(self, group: list[Entry], is_category: bool) -> tuple[list[Entry], Trust]:
        if is_category:
            whole = [entry for entry in group if not entry.column.other_words and not entry.row.is_part]
            return self._narrowed(whole or [e for e in group if not e.column.other_words]), Trust.PLAIN_CELL
        if plain := [entry for entry in group if not entry.other_words]:
            chosen = self._narrowed(plain)
            guessed = chosen[0].year_assumed or not self._is_numbered(chosen[0])
            return chosen, Trust.QUALIFIED_CELL if guessed else Trust.PLAIN_CELL
        whole = [entry for entry in group if not entry.row.is_part and self._is_whole_column(entry, group)]
        chosen = self._narrowed(whole)
        if len({entry.number.value for entry in chosen}) != 1:
            return [], Trust.UNCONFIRMED
        stands_alone = len(self.named_scopes) > 1 or chosen[0].row.is_total or len(group) > 1
        sure = stands_alone and self._is_numbered(chosen[0]) and not chosen[0].year_assumed
        return chosen, Trust.QUALIFIED_CELL if sure else Trust.UNCONFIRMED

    def _is_whole_column(self, entry: Entry, group: list[Entry]) -> bool:
        """A column that names a site or a business counts only as a total, or where all columns name it."""
        narrowing = entry.column.other_words & entry.other_words
        return narrowing <= self.words_of_all_columns or entry.column.is_total or self._sums(entry, group)

    @staticmethod
    def _is_numbered(entry: Entry) -> bool:
        return (
            (entry.inherited and entry.place.scope_line is not None)
            or entry.row.numbered
            or entry.column.numbered
        )

    def _narrowed(self, group: list[Entry]) -> list[Entry]:
        """Apply each sign of the company-wide figure in turn, until the entries agree."""
        signs: list[Callable[[Entry], bool]] = [
            lambda entry: entry.column.is_total,
            lambda entry: not entry.column.other_words,
            lambda entry: self._sums(entry, group),
            lambda entry: entry.row.is_total,
            lambda entry: bool(entry.place.group and read_label(entry.place.group.label).is_total),
            lambda entry: entry.row.is_restated or entry.column.is_restated,
            lambda entry: not entry.inherited,
        ]
        for sign in signs:
            if len({entry.number.value for entry in group}) <= 1:
                break
            group = [entry for entry in group if sign(entry)] or group
        return group

    @staticmethod
    def _sums(entry: Entry, group: list[Entry]) -> bool:
        if len(group) > _MOST_RIVALS:
            return False
        parts = [
            other.number for other in group if other is not entry and other.row.is_part <= entry.row.is_part
        ]
        return adds_up(parts, entry.number)


def _narrows(head: Line) -> bool:
    label = read_label(head.label)
    return bool(label.other_words.difference(*(words.DEFINING_WORDS[scope] for scope in label.scopes)))


def _weighs_gas(entry: Entry) -> bool:
    """False for "Waste in tonnes", which would otherwise pass for a category."""
    own_unit = read_unit(entry.line.label)
    if own_unit and not own_unit.gas:
        return bool(words.GREENHOUSE.search(fold_case(entry.line.label)))
    return bool(entry.unit and entry.unit.gas) or 3 in entry.scopes
