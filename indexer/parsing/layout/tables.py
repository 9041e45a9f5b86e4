"""A page's tables: each proposed region is cut at its headers, read, and joined to its other parts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from scopelens.indexer.parsing.layout import regions
from scopelens.indexer.parsing.layout.cleaning import LineJoiner, ends_sentence
from scopelens.indexer.parsing.layout.grid import cell_of, read_grid
from scopelens.indexer.parsing.layout.headers import (
    has_figure,
    is_year_line,
    names_year,
)
from scopelens.indexer.parsing.layout.lattices import Lattice, find_lattices
from scopelens.indexer.parsing.layout.looks import NOTE_SIZE, opens_note
from scopelens.indexer.parsing.layout.plausibility import surrounds_drawing
from scopelens.indexer.parsing.layout.rules import horizontal_rules
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, shared_width
from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.indexer.parsing.layout.stacks import PROSE_WORDS, PageRuns
from scopelens.indexer.parsing.layout.terms import term_regions
from scopelens.indexer.parsing.layout.turned_headings import turned_headings
from scopelens.records.document import Box, Table

MOST_LINES_BETWEEN_PARTS = 4
# In font sizes.
WIDEST_BREAK = 9.0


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
        table = read_grid(lines, rules, sheet.rules, joiner)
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
        for lines in map(_without_notes, map(_without_prose, parts)):
            if table := read(lines):
                found.append(table)
                page.remove(table.runs)
    page.remove(sideways)
    return _rejoin(found, page, read), page.runs


def _from_lattice(lattice: Lattice, joiner: LineJoiner) -> FoundTable:
    rows = tuple(tuple(cell_of(runs, joiner) for runs in row) for row in lattice.rows)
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


def _without_prose(lines: list[list[Run]]) -> list[list[Run]]:
    """The last lines of two columns of text look like a row, if a table of figures is close under them."""
    for number, (line, below) in enumerate(pairwise(lines[: MOST_LINES_BETWEEN_PARTS + 1]), 1):
        if len(line) > 2 or any(run.is_value for run in line):
            break
        if below[0].top - line[0].bottom > line[0].size:
            runs = list(chain.from_iterable(lines[:number]))
            is_cut = any(run.text[0].islower() and len(run.words) >= PROSE_WORDS for run in runs)
            is_prose = is_cut and any(ends_sentence(run.text) for run in runs)
            return lines[number:] if is_prose and any(map(has_figure, lines[number:])) else lines
    return lines


def _without_notes(lines: list[list[Run]]) -> list[list[Run]]:
    """Numbered notes in smaller type keep to the labels' column, and so pass for further rows."""
    for number in range(len(lines) - 1, 1, -1):
        line, above = lines[number], lines[number - 1]
        if len(line) > 2 or has_figure(line[1:]):
            break
        is_note = opens_note(" ".join(run.text for run in line)) and len(line[-1].words) > 2
        if is_note and line[-1].size < NOTE_SIZE * above[0].size:
            return _trim(lines[:number])
    return lines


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
