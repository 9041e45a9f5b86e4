"""A page's tables as grids of cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from scopelens.indexer.parsing.layout import regions
from scopelens.indexer.parsing.layout.cleaning import LineJoiner
from scopelens.indexer.parsing.layout.columns import (
    Column,
    find_columns,
    nearest,
    split_across,
    split_off_figures,
)
from scopelens.indexer.parsing.layout.headers import (
    count_header_lines,
    has_figure,
    is_year_line,
    names_year,
    spread_headings,
)
from scopelens.indexer.parsing.layout.plausibility import Row, is_table
from scopelens.indexer.parsing.layout.rows import Line, group_rows
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines
from scopelens.indexer.parsing.layout.stacks import PageRuns
from scopelens.records.document import Box, Cell, Table

MOST_COLUMNS = 40
EMPTY = Cell("")


@dataclass(slots=True)
class FoundTable:
    """A table, its place and the runs that it is made of."""

    table: Table
    box: Box
    runs: list[Run]


def take_tables(
    runs: Sequence[Run], rules: Sequence[Box], joiner: LineJoiner
) -> tuple[list[FoundTable], list[Run]]:
    """Find a page's tables, and return them with the runs that are left."""
    page = PageRuns(runs)
    found: list[FoundTable] = []
    # The finders are lazy, so each sees only what earlier tables have left.
    finders = (
        regions.ruled_regions(page, rules),
        regions.figure_regions(page),
        regions.headed_regions(page, rules),
    )
    for region in chain(*finders):
        parts = chain.from_iterable(map(_split_at_headers, _split_off_preamble(group_lines(region))))
        for lines in parts:
            table = _read_table(lines, rules, joiner)
            if table:
                members = list(chain.from_iterable(lines))
                found.append(FoundTable(table, enclose(members), members))
                page.remove(members)
    return found, page.runs


def _split_off_preamble(lines: list[list[Run]]) -> list[list[list[Run]]]:
    """Text in the same frame as a table of figures stands well above its header."""
    years = next((number for number, line in enumerate(lines) if is_year_line(line)), 0)
    if years < 4 or any(len(line) > 2 and has_figure(line) for line in lines[:years]):
        return [lines]
    for number in range(years, 2, -1):
        run, above = lines[number][0], lines[number - 1][0]
        if run.top - above.bottom > 1.2 * run.size:
            return [lines[:number], lines[number:]]
    return [lines]


def _split_at_headers(lines: list[list[Run]]) -> Iterator[list[list[Run]]]:
    """A second header starts another table. What stands between the two belongs to neither."""
    start = 0
    last_figures = None
    first = next((line for line in lines if len(line) > 2), [])
    headings = [run.text for run in first[-3:]] if not all(run.is_value for run in first[-3:]) else None
    for number, line in enumerate(lines):
        repeats_header = [run.text for run in line[-3:]] == headings and first[-1].bold and line[-1].bold
        is_header = repeats_header or is_year_line(line)
        if last_figures is not None and is_header and any(map(has_figure, lines[number + 1 : number + 6])):
            end = number
            while end - 1 > last_figures and lines[end - 1][-1].left > lines[last_figures][0].right:
                end -= 1
            yield _trim(lines[start:end])
            start, last_figures = end, None
        elif len(line) > 1 and has_figure(line) and not is_header:
            last_figures = number
    yield _trim(lines[start:])


def _trim(lines: list[list[Run]]) -> list[list[Run]]:
    """Leave out lone lines at the end that stand apart from the last row: notes, or the next title."""
    last_row = max((number for number, line in enumerate(lines) if len(line) > 1), default=-1)
    end = last_row + 1
    while 0 < end < len(lines):
        run, above = lines[end][0], lines[end - 1][0]
        is_label = run.left < lines[last_row][0].right
        if run.opens_with_mark or (is_label and run.top - above.bottom > 0.6 * run.size):
            break
        end += 1
    return lines[:end]


def _read_table(lines: list[list[Run]], rules: Sequence[Box], joiner: LineJoiner) -> Table | None:
    if len(lines) < 2 or max(map(len, lines)) > MOST_COLUMNS:
        return None
    lines = split_off_figures(lines)
    header_lines = count_header_lines(lines, rules)
    columns = find_columns(lines, header_lines)
    if not 2 <= len(columns) <= MOST_COLUMNS or header_lines == len(lines):
        return None
    lines = [[piece for run in line for piece in split_across(columns, run)] for line in lines]
    titles = 0
    while titles < header_lines - 1 and _is_title(lines[titles], columns):
        titles += 1
    header = _header(lines[titles:header_lines], columns, joiner)
    placed = [_by_column(line, columns) for line in lines[header_lines:]]
    body = [_row(row, columns, joiner) for row in group_rows(placed, columns, rules)]
    if not is_table(header, body):
        return None
    return Table(
        (*header, *body), len(header), joiner.join(run.text for line in lines[:titles] for run in line)
    )


def _is_title(line: Sequence[Run], columns: Sequence[Column]) -> bool:
    """Whether a line above the header stands over the rows' labels alone, or is a title for all columns."""
    labels = columns[1] if len(columns) > 3 and not columns[1].holds_figures and len(line) > 1 else columns[0]
    is_centred_title = len(line) == 1 and len(line[0].words) > 3 and not names_year(line[0].text)
    return line[-1].left < labels.right or is_centred_title


def _by_column(line: Sequence[Run], columns: Sequence[Column]) -> Line:
    placed: Line = {}
    for run in line:
        placed.setdefault(nearest(columns, run), []).append(run)
    return placed


def _cell(runs: Sequence[Run], joiner: LineJoiner, indent: int = 0) -> Cell:
    if not runs:
        return EMPTY
    marks = tuple(mark for run in runs for mark in run.marks)
    if len(runs) == 1:
        run = runs[0]
        return Cell(joiner.join([run.text]), Box(run.left, run.top, run.right, run.bottom), marks, indent)
    return Cell(joiner.join(run.text for run in runs), enclose(runs), marks, indent)


def _row(lines: Sequence[Line], columns: Sequence[Column], joiner: LineJoiner) -> Row:
    cells = [[run for line in lines for run in line.get(index, ())] for index in range(len(columns))]
    label = cells[0]
    offset = (label[0].left - columns[0].left) / label[0].size if label and not label[0].is_value else 0
    indent = 0 if offset < 0.4 else 1 if offset < 1.9 else 2
    return (_cell(label, joiner, indent), *(_cell(runs, joiner) for runs in cells[1:]))


def _header(lines: Sequence[Sequence[Run]], columns: Sequence[Column], joiner: LineJoiner) -> list[Row]:
    """Wrapped headings become one row; a line of headings over several columns each is a row of its own."""
    rows: list[Row] = []
    wrapped: list[Line] = []
    for number in reversed(range(len(lines))):
        line = lines[number]
        spread = spread_headings(line, lines[number + 1 :], columns)
        if spread is None:
            wrapped.insert(0, _by_column(line, columns))
        else:
            rows.insert(
                0, tuple(_cell([spread[n]] if n in spread else [], joiner) for n in range(len(columns)))
            )
    if wrapped:
        cells = ([run for line in wrapped for run in line.get(index, ())] for index in range(len(columns)))
        rows.append(tuple(_cell(runs, joiner) for runs in cells))
    return rows
