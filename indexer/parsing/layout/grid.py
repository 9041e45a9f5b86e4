"""The lines of one table as a grid of cells, with its header and caption."""

from collections.abc import Sequence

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
    names_year,
)
from scopelens.indexer.parsing.layout.plausibility import (
    Row,
    is_diagram,
    is_panel,
    is_table,
)
from scopelens.indexer.parsing.layout.rows import Line, group_rows, spanning_labels
from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.indexer.parsing.layout.tiers import read_tiers
from scopelens.records.document import Box, Cell, Table

MOST_COLUMNS = 40
EMPTY = Cell("")


def read_grid(
    lines: list[list[Run]], rules: Sequence[Box], shapes: Sequence[Box], joiner: LineJoiner
) -> Table | None:
    """The table that some lines form, or None if they are something else."""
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
    header = [tuple(cell_of(tier.get(index, ()), joiner) for index in range(len(columns))) for tier in tiers]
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


def cell_of(runs: Sequence[Run], joiner: LineJoiner, indent: int = 0) -> Cell:
    """The cell that holds these runs, in their order."""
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
    return (cell_of(label, joiner, indent), *(cell_of(runs, joiner) for runs in cells[1:]))
