"""A table as a list of its numbers, each with the words that head its row and its column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from scopelens.indexer.carbon.emissions.labels import methods_named, read_label
from scopelens.indexer.carbon.emissions.repairs import BARE_YEAR, Rows, repaired_rows
from scopelens.indexer.carbon.emissions.units import Unit, closing_multiplier, read_unit, unit_after
from scopelens.indexer.carbon.emissions.vocabulary import METHODS, PLAN
from scopelens.indexer.carbon.emissions.years import find_relative_years, find_years
from scopelens.indexer.carbon.numbers import NUMBER, parse_number
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.records.document import Cell, Table

_VALUE = re.compile(rf"(?:[~≈*✓✔√●■◆[]|ca\. |approx\. |\([a-z]\) )? ?({NUMBER.pattern})")
# After a value: a former value in brackets, a share after a slash, or marks of notes and assurance.
_AFTER_VALUE = re.compile(
    r"(?: ?\([-+−–]?[\d.,% ]+\)| ?/ ?[\d.,]* ?%?|; [\d.]+ ?%| ?\([a-zA-Z]\)| ?[a-fA-FΔ]\b| ?[^\w%<>()/,–-])*"
)
_PLACEHOLDER = re.compile(
    r"\W*(?:n\W{0,2}[adrv]|k\.? ?a|nil|none|not \w+)?\W*|[^a-z]*%\W*|[-+−–<>(]\s?[\d.,]+\)?", re.I
)
_NEGATIVE = re.compile(r"[-−–] ?\d[\d.,]*|\(\d[\d.,]{2,}\)")
_UNIT_OF_COUNTING = re.compile(r"\W?(?:1?0?[.,]?000|10 thousand)(?![\d.,])")
_LONGEST_VALUE = 50
_LONGEST_REMARK = 20
_LONGEST_UNIT_CELL = 30
_LONGEST_YEAR_HEADER = 36


@dataclass(frozen=True, slots=True)
class Value:
    """A cell that holds one number, and perhaps its unit. `header` is the text above its column."""

    column: int
    printed: str
    cell: Cell
    unit: Unit | None = None
    header: str = ""
    header_marks: tuple[str, ...] = ()


@dataclass(slots=True)
class Line:
    """A row with its label. One without values heads a section; `stub` is the text above the labels."""

    row: int
    label: str
    stub: str = ""
    values: list[Value] = field(default_factory=list)
    marks: tuple[str, ...] = ()
    indent: int = 0
    starts_block: bool = False


def read_lines(table: Table) -> list[Line]:
    """The table's rows below its headers. Tables that stand side by side in one grid follow one another."""
    rows = repaired_rows(table)
    dated = [_is_year_header(row) for row in rows]
    value_columns = {
        column
        for row, is_header in zip(rows, dated, strict=True)
        for column, cell in enumerate(row)
        if column and not is_header and _values_in(cell) and not BARE_YEAR.fullmatch(cell.text)
    }
    return [
        line
        for label_columns, columns in _panels(rows, value_columns)
        for line in _panel_lines(rows, dated, label_columns, columns)
    ]


def _panels(rows: Rows, value_columns: set[int]) -> list[tuple[list[int], list[int]]]:
    """Each run of label columns, with the value columns that follow it."""
    panels: list[tuple[list[int], list[int]]] = [([], [])]
    for column in range(len(rows[0]) if rows else 0):
        texts = [row[column].text for row in rows if not _PLACEHOLDER.fullmatch(row[column].text)]
        if column in value_columns and 2 * sum(len(text) > _LONGEST_VALUE for text in texts) <= len(texts):
            panels[-1][1].append(column)
        elif column and not texts:
            continue
        elif not panels[-1][1] or 2 * sum(map(_is_unit_cell, texts)) > len(texts):
            panels[-1][0].append(column)
        elif 2 * len(texts) > len(rows) and column < max(value_columns):
            panels.append(([column], []))
    return [(_without_goals(labels, rows), columns) for labels, columns in panels if columns]


def _without_goals(label_columns: list[int], rows: Rows) -> list[int]:
    """Leave out a column that words the targets, where another one names the scopes."""
    kept = [column for column in label_columns if not PLAN.search(rows[0][column].text.lower())]
    names_scopes = any(read_label(row[column].text).numbered for column in kept for row in rows[1:])
    return kept if kept != label_columns and names_scopes else label_columns


def _panel_lines(
    rows: Rows, dated: list[bool], label_columns: list[int], columns: list[int]
) -> Iterator[Line]:
    headers: list[tuple[Cell, ...]] = []
    stub, seen_values, starts_block = "", False, True
    cells: list[Cell] = []
    for index, row in enumerate(rows):
        cells = _filled([row[column] for column in label_columns], cells if seen_values else [])
        label = _label(cells)
        values = [] if dated[index] else [(c, value) for c in columns for value in _values_in(row[c])]
        is_filled = not label or not headers or all(not _PLACEHOLDER.fullmatch(row[c].text) for c in columns)
        if (
            not values
            and (dated[index] or (not seen_values and is_filled))
            and _is_header(row, columns, label)
        ):
            if seen_values:
                headers, stub, seen_values = [], "", False
            headers, stub, starts_block = [*headers[-3:], row], f"{stub} {label}".strip()[-300:], True
            continue
        line = Line(index, label, stub, indent=row[label_columns[0]].indent, starts_block=starts_block)
        line.marks = tuple(mark for column in label_columns for mark in row[column].marks)
        for column, (printed, unit, method) in values:
            above = _heading_cells([header[column] for header in headers])
            marks = tuple(mark for cell in above for mark in cell.marks)
            heading = f"{_joined(above)} {method}".strip()
            line.values.append(Value(column, printed, row[column], unit, heading, marks))
        seen_values, starts_block = seen_values or bool(values), False
        # A row of offsets in brackets has no values, but it opens no section.
        if values or (label and not any(_NEGATIVE.fullmatch(row[column].text) for column in columns)):
            yield line


def _values_in(cell: Cell) -> list[tuple[str, Unit | None, str]]:
    """The one number of a cell, or each one of "90 (location-based) 20 (market-based)" with its method."""
    if value := value_in(cell):
        return [(*value, "")]
    text = fold_case(cell.text)
    methods = methods_named(text) if len(text) <= 2 * _LONGEST_VALUE and NUMBER.search(text) else ()
    if not methods:
        return []
    spans = sorted(match.span() for pattern in METHODS.values() for match in pattern.finditer(text))
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    pieces = [cell.text[a:b].strip(" \n()/:;,") for a, b in zip(edges[::2], edges[1::2], strict=True)]
    values = [value_in(Cell(piece)) for piece in pieces if piece and not BARE_YEAR.fullmatch(piece)]
    if not all(values) or not len(values) == len(methods) == sum(map(bool, pieces)):
        return []
    return [(*value, f"{method}-based") for value, method in zip(values, methods, strict=True) if value]


def value_in(cell: Cell) -> tuple[str, Unit | None] | None:
    """The one number of a cell, as printed, and its unit where the cell has one."""
    text = cell.text.strip()
    match = _VALUE.match(text) if len(text) <= _LONGEST_VALUE else None
    if match is None or parse_number(match[1]) is None:
        return None
    unit = unit_after(text, match.end()) if match.end() < len(text) else None
    # "1,000 t" and "10 thousand t-CO2" are units.
    if unit and _UNIT_OF_COUNTING.match(text):
        return None
    rest = text[unit.end if unit else match.end() :]
    is_alone = len(rest) <= _LONGEST_REMARK and _AFTER_VALUE.fullmatch(rest)
    return (match[1], unit) if is_alone or closing_multiplier(text) else None


def _is_year_header(row: tuple[Cell, ...]) -> bool:
    texts = [cell.text.strip() for cell in row[1:]]
    numbers = sorted(int(text[:4]) for text in texts if BARE_YEAR.fullmatch(text))
    if numbers and read_label(row[0].text).numbered and not any(b - a == 1 for a, b in pairwise(numbers)):
        return False
    if any(value_in(cell) and not BARE_YEAR.fullmatch(cell.text.strip()) for cell in row[1:]):
        return False
    return any(
        any(find_years(text)) or any(find_relative_years(text, 0))
        for text in texts
        if text and len(text) <= _LONGEST_YEAR_HEADER
    )


def _is_header(row: tuple[Cell, ...], columns: list[int], label: str) -> bool:
    texts = [row[column].text for column in columns]
    if BARE_YEAR.fullmatch(label) and label in texts:
        return True
    return any((text != label and not _PLACEHOLDER.fullmatch(text)) or text == "%" for text in texts)


def _heading_cells(cells: list[Cell]) -> list[Cell]:
    """The cells above a column. Of two with a year, the upper one is a neighbour's that reaches over."""
    dated = [cell for cell in cells if any(find_years(cell.text))]
    return [cell for cell in cells if cell not in dated[:-1] or cell == dated[-1] or _is_comparison(cell)]


def _is_comparison(cell: Cell) -> bool:
    return read_label(cell.text).is_no_inventory


def _filled(cells: list[Cell], above: list[Cell]) -> list[Cell]:
    """A row's label cells. An empty one before a label continues the cell above it."""
    if not above or (read_label(_joined(cells)).numbered and not BARE_YEAR.fullmatch(above[0].text)):
        return cells
    first = next((index for index, cell in enumerate(cells) if cell.text), 0)
    if not above[first].text or _is_unit_cell(above[first].text) != _is_unit_cell(cells[first].text):
        return cells
    if _is_unit_cell(cells[first].text) and read_label(cells[first].text).is_total:
        return cells
    return [*above[:first], *cells[first:]]


def _label(cells: list[Cell]) -> str:
    """The text of label cells. One that names scopes yields to another further right, which is narrower."""
    naming = [cell for cell in cells if read_label(cell.text).numbered and not _is_comparison(cell)]
    return _joined([cell for cell in cells if cell not in naming[:-1]])


def _is_unit_cell(text: str) -> bool:
    return len(text) <= _LONGEST_UNIT_CELL and read_unit(text) is not None


def _joined(cells: list[Cell]) -> str:
    return " ".join(dict.fromkeys(" ".join(cell.text.split()) for cell in cells if cell.text.strip()))
