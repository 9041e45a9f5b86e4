"""Reads an HTML table into a rectangular grid."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.markup import tags
from scopelens.indexer.parsing.markup.inline import Run
from scopelens.indexer.parsing.markup.styles import length
from scopelens.indexer.parsing.markup.tree import Node
from scopelens.records.document import Cell, Table

MAX_COLUMNS = 200
# Spans and ragged rows may multiply the cells in the file by this much.
MAX_GROWTH = 50
MAX_HEADER_ROWS = 4
MAX_CELL_LENGTH = 2000
INDENT_STEP = 3.0
FIGURE = re.compile(r"[-–−+(<>~€$£ ]*\d[\d.,' ]*[ %)]*")
YEAR = re.compile(r"(?:19|20)\d\d")
EMPTY = Cell("")


@dataclass(frozen=True, slots=True)
class _Source:
    """A cell of the file, and the row and column of the grid where it starts."""

    cell: Cell
    row: int
    column: int
    is_header: bool
    inset: float


Row = list[_Source | None]
Grid = list[Row]


def read_table(node: Node) -> Table | None:
    """The table's cells, or None if it only lays out other content."""
    if node.attributes.get("role") == "presentation" or any(n.tag == "table" for n in node.descendants()):
        return None
    grid = _without_spacers(_grid(list(_rows(node, in_head=False))))
    if len(grid) < 2 or len(grid[0]) < 2:
        return None
    if any(source and len(source.cell.text) > MAX_CELL_LENGTH for row in grid for source in row):
        return None
    header_rows = _count_header_rows(grid)
    insets = sorted(
        {round(row[0].inset / INDENT_STEP) for row in grid[header_rows:] if row[0] and row[0].cell.text}
    )
    levels = {inset: level for level, inset in enumerate(insets)}
    blank: Row = [None] * len(grid[0])
    rows = tuple(
        _cells(row, above, place < header_rows, levels)
        for place, (above, row) in enumerate(pairwise([blank, *grid]))
    )
    captions = [Run.of(child.children, child).text for child in node.elements() if child.tag == "caption"]
    return Table(rows, header_rows, " ".join(captions))


def _rows(node: Node, in_head: bool) -> Iterator[tuple[Node, bool]]:
    for child in sorted(node.elements(), key=lambda child: child.tag == "tfoot"):
        if child.tag == "tr":
            yield child, in_head
        else:
            yield from _rows(child, in_head or child.tag == "thead")


def _grid(rows: list[tuple[Node, bool]]) -> Grid:
    """Each cell in every place that it spans."""
    places: list[dict[int, _Source]] = [{} for _ in rows]
    allowance = MAX_GROWTH * sum(len(row.children) + 1 for row, _ in rows)
    for number, (row, in_head) in enumerate(rows):
        column = 0
        for node in (child for child in row.elements() if child.tag in tags.CELLS):
            while column in places[number]:
                column += 1
            run = Run.of(node.children, node)
            cell = Cell(run.text, marks=tuple(run.marks))
            source = _Source(cell, number, column, in_head or run.all_bold, _inset(node))
            columns = range(column, column + min(_span(node, "colspan") or 1, MAX_COLUMNS))
            for covered in places[number : number + (_span(node, "rowspan") or len(rows))]:
                covered.update(dict.fromkeys(columns, source))
                allowance -= len(columns)
            _check_allowance(allowance)
            column = columns.stop
    starts = sorted({source.column for row in places for source in row.values() if source.cell.text})
    _check_allowance(allowance - len(starts) * len(rows) // 2)
    return [[row.get(column) for column in starts] for row in places]


def _check_allowance(allowance: int) -> None:
    if allowance < -MAX_COLUMNS * MAX_GROWTH:
        raise UnreadableReportError("a table's cells span far more rows and columns than it has content for")


def _span(node: Node, name: str) -> int:
    value = node.attributes.get(name, "1").strip()
    return int(value) if value.isdecimal() and len(value) < 6 else 1


def _inset(cell: Node) -> float:
    nodes = [cell, *cell.elements()[:1]]
    sides = ("padding-left", "margin-left", "text-indent")
    text = cell.text().lstrip(" \t\r\n")
    blanks = len(text) - len(text.lstrip("\u00a0\u2002\u2003"))
    return blanks * INDENT_STEP + sum(length(n.style.get(side), n.size) or 0 for n in nodes for side in sides)


def _without_spacers(grid: Grid) -> Grid:
    """Drop the rows in which no text starts. Such columns were never made."""
    return [row for number, row in enumerate(grid) if any(s and s.cell.text and s.row == number for s in row)]


def _is_figure(source: _Source | None) -> bool:
    return bool(source and FIGURE.fullmatch(source.cell.text) and not YEAR.fullmatch(source.cell.text))


def _count_header_rows(grid: Grid) -> int:
    """The leading rows that are marked as headers or hold no figure but years, if figures follow them."""
    texts = [[source for source in row if source and source.cell.text] for row in grid[: MAX_HEADER_ROWS + 1]]
    count = 0
    for row, sources in zip(grid[:-1], texts[:MAX_HEADER_ROWS], strict=False):
        has_figure = any(map(_is_figure, sources))
        is_marked = all(source.is_header for source in sources)
        is_years = any(YEAR.fullmatch(source.cell.text) for source in sources[1:] or sources)
        is_section = count > 0 and sources[-1] is row[0]
        if has_figure or is_section or not (is_marked or is_years or count == 0):
            break
        count += 1
    return count


def _cells(row: Row, above: Row, is_header: bool, levels: dict[int, int]) -> tuple[Cell, ...]:
    """A header or a label is repeated wherever it spans. A figure is not, lest it count twice."""
    cells = []
    for place, source in enumerate(row):
        is_repeat = source is row[place - 1] or (source is above[place] and _is_figure(source))
        if source is None or (is_repeat and place and not is_header):
            cells.append(EMPTY)
        elif place == 0 and not is_header:
            cells.append(replace(source.cell, indent=levels.get(round(source.inset / INDENT_STEP), 0)))
        else:
            cells.append(source.cell)
    return tuple(cells)
