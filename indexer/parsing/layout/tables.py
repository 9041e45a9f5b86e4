"""A page's tables as grids of cells."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from scopelens.indexer.parsing.layout import regions
from scopelens.indexer.parsing.layout.cleaning import LineJoiner, ends_sentence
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
)
from scopelens.indexer.parsing.layout.lattices import Lattice, find_lattices
from scopelens.indexer.parsing.layout.plausibility import (
    Row,
    is_diagram,
    is_panel,
    is_table,
    surrounds_drawing,
)
from scopelens.indexer.parsing.layout.rows import Line, group_rows, spanning_labels
from scopelens.indexer.parsing.layout.rules import horizontal_rules
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, shared_width
from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.indexer.parsing.layout.stacks import PageRuns
from scopelens.indexer.parsing.layout.terms import term_regions
from scopelens.indexer.parsing.layout.tiers import read_tiers
from scopelens.indexer.parsing.layout.turned_headings import turned_headings
from scopelens.records.document import Box, Cell, Table

MOST_COLUMNS = 40
MOST_LINES_BETWEEN_PARTS = 4
# In font sizes.
WIDEST_BREAK = 9.0
EMPTY = Cell("")


@dataclass(slots=True)
class FoundTable:
    """A table, its place and the runs that it is made of."""

    table: Table
    box: Box
    runs: list[Run]


def take_tables(runs: Sequence[Run], sheet: Sheet, joiner: LineJoiner) -> tuple[list[FoundTable], list[Run]]:
    """Find a page's tables, and return them with the runs that are left."""
    sideways = turned_headings(sheet.turned, PageRuns(runs), joiner)
    page = PageRuns(sorted([*runs, *sideways], key=lambda run: run.middle))
    rules = horizontal_rules(sheet.rules)
    found: list[FoundTable] = []

    def read(lines: list[list[Run]]) -> FoundTable | None:
        table = _read_table(lines, rules, sheet.rules, joiner)
        members = list(chain.from_iterable(lines))
        if table is None or surrounds_drawing(members, sheet.fills, sheet.rules):
            return None
        return FoundTable(table, enclose(members), members)

    for lattice in find_lattices(page, rules, sheet.rules):
        found.append(_from_lattice(lattice, joiner))
        page.remove(lattice.runs)

    # The finders are lazy, so each sees only what earlier tables have left.
    finders = (
        regions.ruled_regions(page, rules),
        regions.figure_regions(page),
        regions.headed_regions(page, rules),
        term_regions(page),
    )
    for region in chain(*finders):
        parts = chain.from_iterable(map(_split_at_headers, _split_off_preamble(group_lines(region))))
        for lines in parts:
            if table := read(lines):
                found.append(table)
                page.remove(table.runs)
    page.remove(sideways)
    return _rejoin(found, page, read), page.runs


def _from_lattice(lattice: Lattice, joiner: LineJoiner) -> FoundTable:
    rows = tuple(tuple(_cell(runs, joiner) for runs in row) for row in lattice.rows)
    table = Table(rows, lattice.header_rows, joiner.join(run.text for run in lattice.caption))
    return FoundTable(table, enclose(lattice.runs), lattice.runs)


def _rejoin(
    found: list[FoundTable], page: PageRuns, read: Callable[[list[list[Run]]], FoundTable | None]
) -> list[FoundTable]:
    """Rows without a header belong to the table close above, if they keep to its columns."""
    joined: list[FoundTable] = []
    for lower in sorted(found, key=lambda table: table.box.top):
        upper = next((t for t in reversed(joined) if shared_width(t.box, lower.box) > 0), None)
        between = _sub_header(upper, lower, page) if upper and not lower.table.header_rows else None
        if upper and between is not None:
            whole = read(group_lines([*upper.runs, *between, *lower.runs]))
            if whole and _shape(whole.table) == _shape(upper.table):
                joined[joined.index(upper)] = whole
                page.remove(between)
                continue
        joined.append(lower)
    return joined


def _shape(table: Table) -> tuple[int, int]:
    return table.header_rows, len(table.rows[0])


def _sub_header(upper: FoundTable, lower: FoundTable, page: PageRuns) -> list[Run] | None:
    """The runs between two parts of a table, or None if they are two tables."""
    size = lower.runs[0].size
    is_close = 0 <= lower.box.top - upper.box.bottom < WIDEST_BREAK * size
    if not (is_close and upper.table.header_rows and _shape(upper.table)[1] == _shape(lower.table)[1]):
        return None
    between = page.touching(upper.box._replace(top=upper.box.bottom, bottom=lower.box.top))
    is_text = any(
        run.size > 1.15 * size or run.opens_with_mark or ends_sentence(run.text) or names_year(run.text)
        for run in between
    )
    return None if is_text or len(between) > MOST_LINES_BETWEEN_PARTS else between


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
    last_row = None
    first = next((line for line in lines if len(line) > 2), [])
    for number, line in enumerate(lines):
        following = lines[number + 1 : number + 10]
        is_header = is_year_line(line) or _is_like_header(line, first, following)
        if last_row is not None and is_header and (any(map(has_figure, following)) or not is_year_line(line)):
            end = number
            while end - 1 > last_row and lines[end - 1][-1].left > lines[last_row][0].right:
                end -= 1
            yield _trim(lines[start:end])
            start, last_row = end, None
        elif len(line) > 1 and not is_header and (has_figure(line) or _look(line) != _look(first)):
            last_row = number if has_figure(line) or not any(map(has_figure, following)) else last_row
    yield _trim(lines[start:])


def _is_like_header(line: Sequence[Run], first: Sequence[Run], following: Sequence[Sequence[Run]]) -> bool:
    """Whether a bold line repeats the first header, or is set in a colour that only that one has."""
    if len(line) < 3 or not first or all(run.is_value for run in first[-3:]):
        return False
    rows = [row for row in following if len(row) > 1]
    if not rows or not line[-1].bold or _look(line) != _look(first):
        return False
    if [run.text for run in line[-3:]] == [run.text for run in first[-3:]]:
        return True
    has_figures = any(run.is_value or names_year(run.text) for run in (*line, *first))
    return not has_figures and rows[-1][-1].colour != line[-1].colour


def _look(line: Sequence[Run]) -> list[tuple[bool, int]]:
    return [(run.bold, run.colour) for run in line[-2:]]


def _trim(lines: list[list[Run]]) -> list[list[Run]]:
    """Leave out lone lines at the end that stand apart from the last row: notes, or the next title."""
    label_edge = min((line[1].left for line in lines if len(line) > 1), default=float("inf"))
    last_row = max((n for n, line in enumerate(lines) if line[-1].left >= label_edge - 1), default=-1)
    end = last_row + 1
    while 0 < end < len(lines):
        run, above = lines[end][0], lines[end - 1][0]
        leading = 0.9 if run.text[0].islower() else 0.6
        if run.opens_with_mark or run.top - above.bottom > leading * run.size:
            break
        end += 1
    return lines[:end]


def _read_table(
    lines: list[list[Run]], rules: Sequence[Box], shapes: Sequence[Box], joiner: LineJoiner
) -> Table | None:
    if len(lines) < 2 or max(map(len, lines)) > MOST_COLUMNS:
        return None
    lines = split_off_figures(lines)
    header_lines = count_header_lines(lines, rules, shapes)
    columns = find_columns(lines, header_lines)
    if not 2 <= len(columns) <= MOST_COLUMNS or header_lines == len(lines):
        return None
    lines = [
        [
            piece
            for run in line
            for piece in split_across(columns, run, n < header_lines - 1 or len(line) == 1)
        ]
        for n, line in enumerate(lines)
    ]
    titles = 0
    while titles < header_lines - 1 and _is_title(lines[titles], columns):
        if _wraps(lines[titles], lines[titles + 1], columns):
            break
        titles += 1
    head = lines[titles:header_lines]
    tiers = read_tiers(head, columns, shapes)
    header = [tuple(_cell(tier.get(index, ()), joiner) for index in range(len(columns))) for tier in tiers]
    placed = [_by_column(line, columns) for line in lines[header_lines:]]
    rows = group_rows(placed, columns, rules)
    labels = spanning_labels(rows, columns, rules)
    body = [_row(label, row, columns, joiner) for label, row in zip(labels, rows, strict=True)]
    if not is_table(header, body) or is_panel(header, placed, len(columns)) or is_diagram(placed, columns):
        return None
    return Table(
        (*header, *body), len(header), joiner.join(run.text for line in lines[:titles] for run in line)
    )


def _is_title(line: Sequence[Run], columns: Sequence[Column]) -> bool:
    """Whether a line above the header stands over the rows' labels alone, or is a title for all columns."""
    labels = columns[1] if len(columns) > 3 and not columns[1].holds_figures and len(line) > 1 else columns[0]
    run = line[0]
    is_centred = abs(run.left + run.right - columns[0].left - columns[-1].right) < 6 * run.size
    is_for_all = (
        len(line) == 1
        and (is_centred or (len(run.words) > 3 and 2 * run.left < columns[0].left + columns[-1].right))
        and not names_year(run.text)
    )
    return line[-1].left < labels.right or is_for_all


def _wraps(line: Sequence[Run], below: Sequence[Run], columns: Sequence[Column]) -> bool:
    """Whether a line starts a heading that goes on below, or stands around the middle of its neighbours."""
    run = line[0]
    goes_on = len(below) > 1 and any(o.text[0].islower() and shared_width(run, o) > 0 for o in below)
    return below[0].top < run.middle + 0.2 * run.size or (goes_on and run.left > columns[0].right)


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


def _row(label: Sequence[Run], lines: Sequence[Line], columns: Sequence[Column], joiner: LineJoiner) -> Row:
    cells = [[run for line in lines for run in line.get(index, ())] for index in range(len(columns))]
    offset = (label[0].left - columns[0].left) / label[0].size if label and not label[0].is_value else 0
    indent = 0 if offset < 0.4 else 1 if offset < 1.9 else 2
    return (_cell(label, joiner, indent), *(_cell(runs, joiner) for runs in cells[1:]))
