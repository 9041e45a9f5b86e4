"""A table's header and last rows, which lie outside its rules or its columns of figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from scopelens.indexer.parsing.layout.blocks import opens_item
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, shared_width
from scopelens.indexer.parsing.layout.stacks import PROSE_WORDS, PageRuns, are_aligned, is_prose, side_by_side
from scopelens.records.document import Box

# Gaps between lines, in font sizes.
HEADER_REACH = 3.2
HEADER_LEADING = 1.1
TIER_LEADING = 2.4
YEARS_REACH = 11.0
ROW_REACH = 1.5
TOTAL_REACH = 5.0
OPEN_ROW_REACH = 2.0
TALLEST_OPEN_ROW = 20.0

MOST_SUB_HEADERS = 6


def grow(page: PageRuns, runs: list[Run], frame: Box) -> list[Run]:
    """Add the header lines above a table, and the rows below it that keep to its columns."""
    lines = group_lines(runs)
    fullest = max(reversed(lines), key=len)
    if len(fullest) < 2:
        return runs
    size, box = median(run.size for run in runs), enclose(runs)
    second_cells = median(line[1].left for line in lines if len(line) == len(fullest))
    row_gap = median([0, *(lower[0].top - upper[0].bottom for upper, lower in pairwise(lines))]) / size
    outline = _Outline(fullest, frame, max(second_cells, fullest[0].right), size, row_gap)
    above = group_lines(page.touching(frame._replace(top=box.top - 20 * size, bottom=box.top)))
    below = group_lines(page.touching(frame._replace(top=box.bottom, bottom=box.bottom + 30 * size)))
    grown = runs + outline.header_above(above[::-1], lines[0]) + outline.rows_below(below, lines[-1])
    return list(dict.fromkeys(grown))


def with_open_rows(page: PageRuns, runs: Sequence[Run], frame: Box, ruled: Box) -> Box:
    """A table's frame, with the rows above its first rule and below its last if they keep to its columns."""
    size = median(run.size for run in runs)
    above = page.touching(ruled._replace(top=ruled.top - TALLEST_OPEN_ROW * size, bottom=ruled.top))
    below = page.touching(ruled._replace(top=ruled.bottom, bottom=ruled.bottom + TALLEST_OPEN_ROW * size))
    for lines, edge in ((group_lines(above)[::-1], ruled.top), (group_lines(below), ruled.bottom)):
        row = _next_row(lines, edge, size)
        stacks = side_by_side(row)
        is_row = len(stacks) > 1 and (len(stacks) > 2 or not is_prose(stacks[0]))
        if is_row and all(abs(run.size - size) < 0.15 * size and _lines_up(run, runs) for run in row):
            frame = enclose([frame, *row])
    return frame


def _next_row(lines: Sequence[Sequence[Run]], edge: float, size: float) -> list[Run]:
    """The lines from a rule outwards, up to the first blank."""
    row: list[Run] = []
    for line in lines:
        if abs(line[0].middle - edge) > OPEN_ROW_REACH * size or line[0].opens_with_mark:
            break
        row += line
        edge = line[0].middle
    return row


def _lines_up(run: Run, others: Sequence[Run]) -> bool:
    is_flush = any(min(abs(run.left - o.left), abs(run.right - o.right)) < 0.6 * run.size for o in others)
    return is_flush or any(abs(run.left + run.right - o.left - o.right) < 2 for o in others)


@dataclass(frozen=True, slots=True)
class _Outline:
    """What is known of a table so far: its fullest line, its extent, where its labels end, its spacing."""

    cells: list[Run]
    frame: Box
    label_edge: float
    size: float
    row_gap: float

    def header_above(self, lines: list[list[Run]], first: list[Run]) -> list[Run]:
        """Sub-headers may stand between the first row and the header, but nothing stands above a header."""
        taken: list[Run] = []
        waiting: list[list[Run]] = []
        last, has_header = first, self._is_header(first)
        for line in lines:
            gap = (last[0].top - line[0].bottom) / self.size
            # Headings that repeat need a tier above them to tell them apart.
            is_tier = len({run.text for run in last}) < len(last) - 1 and 1 < len(line) < len(last)
            leading = (
                TIER_LEADING
                if is_tier and not any(r.is_value and not r.is_year for r in line)
                else HEADER_LEADING
            )
            if gap > (leading if has_header else HEADER_REACH) or not self._fits(line):
                break
            if any(len(run.words) > PROSE_WORDS + 2 for run in line[1:]):
                break
            waiting.append(line)
            if self._in_columns(line):
                taken += chain.from_iterable(waiting)
                waiting, has_header = [], has_header or self._is_header(line)
            elif gap > 0 and len(waiting) > (0 if has_header else MOST_SUB_HEADERS):
                break
            last = line
        return taken if has_header else self._distant_years(lines, first) or taken

    def _distant_years(self, lines: list[list[Run]], first: list[Run]) -> list[Run]:
        """In an airy table the years stand far above the figures, but each exactly over its column."""
        for number, line in enumerate(lines):
            if first[0].top - line[0].bottom > YEARS_REACH * self.size or not self._fits(line):
                break
            if self._in_columns(line):
                years = [run for run in line if run.is_year]
                is_over_figures = all(any(are_aligned(year, cell) for cell in self.cells) for year in years)
                return (
                    list(chain.from_iterable(lines[: number + 1]))
                    if len(years) > 1 and is_over_figures
                    else []
                )
        return []

    def rows_below(self, lines: list[list[Run]], last: list[Run]) -> list[Run]:
        """Further rows, and the rest of the last row's wrapped cells."""
        taken: list[Run] = []
        waiting: list[Run] = []
        for line in lines:
            gap = (line[0].top - last[0].bottom) / self.size
            spans_cells = any(sum(shared_width(run, cell) > 0 for cell in self.cells) > 1 for run in line)
            is_total = len(line) > 1 and line[-1].is_value and are_aligned(self.cells[-1], line[-1])
            reach = max(TOTAL_REACH if is_total and not line[-1].is_year else ROW_REACH, 1.4 * self.row_gap)
            goes_on = gap < 0.8 and line[0].text[0].islower() and abs(line[0].left - last[0].left) < 1
            if gap > reach or spans_cells or not (goes_on or self._fits(line)) or len(waiting) > 2:
                break
            waiting += line
            is_wrapped = (goes_on or gap < 0.45) and line[0].size > 0.95 * last[0].size and waiting == line
            if is_wrapped or self._in_columns(line):
                taken += waiting
                waiting = []
            last = line
        return taken

    def _is_header(self, line: list[Run]) -> bool:
        has_figures = any(run.is_value and not run.is_year for run in line)
        return not has_figures and len(line) >= max(2, 0.6 * len(self.cells))

    def _in_columns(self, line: list[Run]) -> bool:
        return line[-1].left > self.cells[0].right and line[-1].right > self.label_edge

    def _fits(self, line: list[Run]) -> bool:
        first, size = line[0], self.size
        if first.left < self.frame.left - 2 * size or line[-1].right > self.frame.right + 4 * size:
            return False
        if first.opens_with_mark or max(run.size for run in line) > 1.45 * size:
            return False
        if len(line) == 1 and (ends_sentence(first.text) or opens_item(first)):
            return False
        is_headed_line = (len(line) > 2 and line[-1].is_year) or (
            first.size < 1.05 * size and first.bold and line[-1].bold and not self.cells[-1].bold
        )
        return is_headed_line or not (
            first.left < self.cells[0].right and first.right > self.label_edge + 3 * size
        )
