"""Give each number of a table its meaning, from its row, its column, its section and the table's titles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.context import Context, local_decimal_mark
from scopelens.indexer.carbon.emissions.grid import Line, Value
from scopelens.indexer.carbon.emissions.labels import Label, beyond_definition, read_label
from scopelens.indexer.carbon.emissions.readings import adds_up
from scopelens.indexer.carbon.emissions.units import (
    Unit,
    closing_multiplier,
    find_units,
    gas_named,
    lone_multiplier,
    read_unit,
)
from scopelens.indexer.carbon.emissions.years import Year, find_relative_years, find_years, is_one_period
from scopelens.indexer.carbon.numbers import Number, parse_number
from scopelens.indexer.carbon.scopes import fold_case

_BASE_YEAR = re.compile(r"base(?!d)|(?<!market )(?<!location )basis", re.I)
_PAIR = re.compile(r"[\d.,’' ]+[/(] ?(\d[\d.,’' ]*)\)?")
_LONGEST_DATING_TITLE = 160
# Of the texts around a row, the first three belong to the table: its section, the stub and the caption.
_IN_TABLE = 3
# More rows than this are a list of sites; looking for their sum would only cost time.
MOST_PARTS = 60
_NO_LABEL = Label()


@dataclass(frozen=True, slots=True)
class Place:
    """Where a line stands: its `section`, the nearest line above that names a scope, and the line before.

    `method_line` is a heading that names nothing but a Scope 2 method.
    """

    section: Line | None = None
    scope_line: Line | None = None
    group: Line | None = None
    method_line: Line | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A number of a table, understood. `inherited` says that its own row and column name no scope."""

    line: Line
    value: Value
    place: Place
    row: Label
    column: Label
    scopes: tuple[int, ...]
    inherited: bool
    method: str | None
    boundary: str | None
    year: Year
    year_assumed: bool
    number: Number
    unit: Unit | None
    shares_unit: bool
    doubt: str | None
    is_ratio: bool
    other_words: frozenset[str]

    @property
    def gas(self) -> str | None:
        """`CO2e` or `CO2`, where it is named."""
        return self.unit.gas if self.unit else None

    @property
    def section(self) -> str:
        """The label of its section, if it has one."""
        return self.place.section.label if self.place.section else ""

    @property
    def is_numbered(self) -> bool:
        """Whether the table itself, and not only its title, gives the scope by number."""
        return self.row.numbered or self.column.numbered or (self.inherited and bool(self.place.scope_line))


def sums_up(entry: Entry, group: list[Entry]) -> bool:
    """Whether the entry is the sum of the others, "of which" rows aside."""
    if len(group) > MOST_PARTS:
        return False
    parts = [other for other in group if other is not entry and other.row.is_part <= entry.row.is_part]
    return adds_up([part.number for part in parts], entry.number)


def read_entries(lines: list[Line], titles: list[str], context: Context) -> Iterator[Entry]:
    """Yield the numbers that have a year and may be emissions. `titles` run from the caption outwards."""
    table_mark = local_decimal_mark([value.printed for line in lines for value in line.values])
    has_years = any(_years(value.header, context) for line in lines for value in line.values)
    above = _unit_of_all_columns(lines, has_years) or _unit_of_total(lines)
    columns = {value.column: value.header for line in lines for value in line.values}
    may_assume_year = not has_years and (len(columns) == 1 or all(columns.values()))
    is_all_tonnes = all(_is_in_plain_tonnes(line) for line in lines if line.values)
    for line, place in _places(lines):
        mark = local_decimal_mark([value.printed for value in line.values]) or table_mark
        around = [place.section.label if place.section else "", line.stub, *titles]
        for value in line.values:
            dating = _year(line, value, around if may_assume_year else [], context)
            if dating is None:
                continue
            unit = _unit(line, value, around, above, is_all_tonnes)
            if entry := _entry(line, value, place, around, dating, unit, mark, context):
                yield from _by_each_method(entry, mark, context)
        own = read_unit(line.label)
        above = own or (None if read_label(line.label).is_no_inventory else above)


def _unit_of_all_columns(lines: list[Line], has_years: bool) -> Unit | None:
    """The one unit in the headers, where it stands above one of several years, or above the total."""
    units = {
        value.header: unit for line in lines for value in line.values if (unit := read_unit(value.header))
    }
    is_shared = has_years or all(read_label(header).is_total for header in units)
    return next(iter(units.values())) if is_shared and len(set(units.values())) == 1 else None


def _unit_of_total(lines: list[Line]) -> Unit | None:
    """The unit of the first row that has one, where that row is the total of those above it."""
    line = next((line for line in lines if read_unit(line.label)), None)
    if line is None or not line.values:
        return None
    label, unit = read_label(line.label), read_unit(line.label)
    column = line.values[0].column
    printed = [v.printed for row in lines if row.row <= line.row for v in row.values if v.column == column]
    numbers = [number for text in printed if (number := parse_number(text))]
    is_sum = numbers and adds_up(numbers[:-1], numbers[-1])
    is_of_all_scopes = label.scopes == (1, 2, 3) and unit and unit.gas and not label.is_ratio
    return unit if label.is_total and (is_sum or is_of_all_scopes) else None


def _places(lines: list[Line]) -> Iterator[tuple[Line, Place]]:
    place = Place()
    for line in lines:
        label = read_label(line.label)
        if line.starts_block:
            place = Place()
        yield line, place
        if label.scopes and not (label.category and place.scope_line):
            place = replace(place, scope_line=line)
        elif not label.scopes and not label.methods and not label.is_part:
            place = replace(place, group=line)
        if not line.values and not label.is_part:
            place = replace(place, method_line=line if label.method and not label.scopes else None)
        if not line.values and (label.scopes or not (label.methods or label.category or label.is_part)):
            place = replace(place, section=line)


def _entry(
    line: Line,
    value: Value,
    place: Place,
    around: list[str],
    dating: tuple[Year, bool],
    unit: Unit | None,
    mark: str | None,
    context: Context,
) -> Entry | None:
    row, column = read_label(line.label), read_label(value.header)
    outer = [read_label(text) for text in around]
    inherited = not row.scopes and not column.scopes
    parent = _parent(place, outer) if inherited else _NO_LABEL
    number, doubt = context.read_number(value.printed, unit, mark)
    if number is None or row.is_no_inventory or column.is_no_inventory or parent.is_no_inventory:
        return None
    scopes = row.scopes if row.numbered or not column.scopes else column.scopes
    scopes = scopes or parent.scopes
    own_unit = value.unit or read_unit(line.label) or read_unit(value.header)
    ratio_around = (inherited or not own_unit) and any(map(_is_about_ratios, around[:_IN_TABLE]))
    ratio_around = ratio_around or (parent.is_ratio and not own_unit)
    labels = [row, column, read_label(place.method_line.label if place.method_line else ""), parent, *outer]
    return Entry(
        line=line,
        value=value,
        place=place,
        row=row,
        column=column,
        scopes=scopes,
        inherited=inherited,
        method=next((label.method for label in labels if label.methods), None),
        boundary=next((label.boundary for label in labels if label.boundary), None),
        year=dating[0],
        year_assumed=dating[1],
        number=number,
        unit=unit,
        shares_unit=not own_unit and not any(map(read_unit, around)),
        doubt=doubt,
        is_ratio=row.is_ratio or column.is_ratio or ratio_around or bool(unit and unit.is_ratio),
        other_words=_narrowing_words([row, column], scopes, context),
    )


def _by_each_method(entry: Entry, mark: str | None, context: Context) -> Iterator[Entry]:
    """Under "market-based (location-based)", the cell "200 (450)" holds a figure by each."""
    methods, pair = entry.row.methods or entry.column.methods, _PAIR.fullmatch(entry.value.cell.text)
    if len(methods) < 2 or not (pair or words.BOTH_METHODS.search(fold_case(entry.line.label))):
        yield entry
        return
    yield replace(entry, method=methods[0])
    second = replace(entry.value, printed=pair[1].strip()) if pair else entry.value
    number, doubt = context.read_number(second.printed, entry.unit, mark)
    if number:
        yield replace(entry, method=methods[1], value=second, number=number, doubt=doubt)


def _parent(place: Place, outer: list[Label]) -> Label:
    """The label whose scope a row without one may inherit."""
    if place.scope_line:
        return read_label(place.scope_line.label)
    return next((label for label in outer[1:] if label.scopes), _NO_LABEL)


def _narrowing_words(labels: list[Label], scopes: tuple[int, ...], context: Context) -> frozenset[str]:
    found = frozenset().union(*(label.other_words for label in labels)) - context.own_name
    return beyond_definition(found, scopes)


def _is_about_ratios(title: str) -> bool:
    """True for "Emission intensity", but not for "Emissions and intensity" or "t CO2e, t CO2e/car"."""
    if {unit.is_ratio for unit in find_units(title) if unit.gas} == {True, False}:
        return False
    return read_label(title).is_ratio and not re.search(
        r"\b(?:and|und)\b(?! (?:scope|\d))|&", fold_case(title)
    )


def _years(text: str, context: Context) -> list[Year]:
    years = list(find_years(text))
    if len(years) == 2 and is_one_period(text, *years):
        return [years[1]._replace(label=text[: years[1].end])]
    # Under "2023 (2022)", the year before stands in brackets.
    if len(years) == 2 and text[years[0].end :] == f" ({(years[0].number or 0) - 1})":
        return years[:1]
    return years or (list(find_relative_years(text, context.year)) if context.year else [])


def _year(line: Line, value: Value, around: list[str], context: Context) -> tuple[Year, bool] | None:
    """The year of a value, and whether it is only assumed to be the report's."""
    for text in (value.header, line.label, *around):
        years = _years(text, context) if len(text) <= _LONGEST_DATING_TITLE else []
        if len({year.number for year in years}) == 1:
            year = context.data_year(years[0])
            return (year, False) if year else None
        if years:
            return None
    if not around or context.year is None or _BASE_YEAR.search(value.header + line.label):
        return None
    return Year(context.year, ""), True


def _is_in_plain_tonnes(line: Line) -> bool:
    unit = read_unit(line.label)
    return bool(unit and unit.gas and unit.tonnes == 1 and not lone_multiplier(line.label))


def _unit(
    line: Line, value: Value, around: list[str], above: Unit | None, is_all_tonnes: bool
) -> Unit | None:
    """The nearest unit. A row without one shares that of the rows above, where nothing else gives one."""
    own, in_table, outside = [line.label, value.header], around[:_IN_TABLE], around[_IN_TABLE:]
    units = [value.unit, *map(read_unit, own + in_table), above, *map(read_unit, outside)]
    unit = next((unit for unit in units if unit), None)
    if unit is None:
        return None
    # "In thousands" above a table is not meant for a row with its own unit, unless it can be for no other.
    stands_apart = value.unit or (read_unit(line.label) and not is_all_tonnes)
    scaling = own if stands_apart else own + in_table
    multipliers = (closing_multiplier(value.cell.text), *map(lone_multiplier, scaling))
    multiplier = next(filter(None, multipliers), None)
    if multiplier and unit.tonnes == 1:
        unit = replace(
            unit, printed=f"{multiplier[0]} {unit.printed}", tonnes=multiplier[1], maybe_mega=False
        )
    return unit if unit.gas else replace(unit, gas=next(filter(None, map(gas_named, own + around)), None))
