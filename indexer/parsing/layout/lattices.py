"""Tables of words whose cells are all drawn. The lines decide the grid, however the text is set in it."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.rules import THICKEST_LINE, horizontal_rules, joined_walls, shade_of
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines
from scopelens.indexer.parsing.layout.stacks import PageRuns, side_by_side
from scopelens.records.document import Box

# In points.
JOINT = 3.0
NARROWEST_CELL = 5.0
TALLEST_ROW = 45.0

MOST_WALLS = 150
MOST_RULES = 400
LONGEST_HEADING = 70
LONGEST_LABEL = 200
# Shares of the cells that have text, and of their letters.
MOST_FIGURES = 0.3
MOST_ACROSS = 0.4

Place = tuple[int, int]
"""A row and a column."""


@dataclass(frozen=True, slots=True)
class Lattice:
    """The lines of each cell, row by row. Headings and labels stand in every place that they span."""

    rows: list[list[list[Run]]]
    header_rows: int
    caption: list[Run]
    runs: list[Run]


def find_lattices(page: PageRuns, rules: Sequence[Box], shapes: Sequence[Box]) -> Iterator[Lattice]:
    """Each net of crossing lines that holds a table of words. Tables of figures draw too few lines."""
    walls = joined_walls(shapes)
    if not 1 < len(walls) <= MOST_WALLS or len(rules) > MOST_RULES:
        return
    lines = horizontal_rules(box for box in shapes if box.bottom - box.top <= THICKEST_LINE)
    for net_walls, net_rules in _nets(walls, lines):
        frame = enclose([*net_walls, *net_rules])
        if _goes_on(frame, rules, page):
            continue
        xs = _levels([frame.left, frame.right, *(wall.left for wall in net_walls)])
        ys = _levels([frame.top, frame.bottom, *(rule.top for rule in net_rules)])
        runs = page.touching(frame)
        if (
            len(xs) < 3
            or len(ys) < 3
            or any(run.left < xs[0] - JOINT or run.right > xs[-1] + JOINT for run in runs)
        ):
            continue
        if any(_crosses(run, wall) for run in runs for wall in net_walls):
            # A pattern behind the text.
            continue
        origins = _origins(xs, ys, net_walls, net_rules)
        cells: dict[Place, list[Run]] = defaultdict(list)
        for run in chain.from_iterable(group_lines(runs)):
            place = (
                bisect(ys, run.middle, 1, len(ys) - 1) - 1,
                bisect(xs, (run.left + run.right) / 2, 1, len(xs) - 1) - 1,
            )
            cells[origins[place]].append(run)
        if _holds_words(cells) and (lattice := _lattice(dict(cells), origins, runs, shapes)):
            yield lattice


def _nets(walls: Sequence[Box], rules: Sequence[Box]) -> list[tuple[list[Box], list[Box]]]:
    """The walls and rules that hang together."""
    nets: list[tuple[set[Box], list[Box]]] = []
    for rule in rules:
        met = {
            wall
            for wall in walls
            if wall.top - JOINT < rule.top < wall.bottom + JOINT
            and rule.left - JOINT < wall.left < rule.right + JOINT
        }
        if not met:
            continue
        linked = [net for net in nets if not met.isdisjoint(net[0])]
        nets = [net for net in nets if met.isdisjoint(net[0])]
        nets.append(
            (met.union(*(net[0] for net in linked)), [*chain.from_iterable(net[1] for net in linked), rule])
        )
    return [(sorted(net_walls), net_rules) for net_walls, net_rules in nets if len(net_walls) > 1]


def _crosses(run: Run, wall: Box) -> bool:
    return wall.top < run.middle < wall.bottom and run.left + run.size < wall.left < run.right - run.size


def _goes_on(frame: Box, rules: Sequence[Box], page: PageRuns) -> bool:
    """Whether the net is only a part, such as the header, of a table that has more ruled rows."""
    levels = [rule.top for rule in rules if abs(rule.right - frame.right) < NARROWEST_CELL]
    above = max((y for y in levels if y < frame.top - NARROWEST_CELL), default=float("-inf"))
    below = min((y for y in levels if y > frame.bottom + NARROWEST_CELL), default=float("inf"))
    bands = (frame._replace(top=above, bottom=frame.top), frame._replace(top=frame.bottom, bottom=below))
    return any(band.bottom - band.top < TALLEST_ROW and page.touching(band) for band in bands)


def _levels(places: Iterable[float]) -> list[float]:
    levels: list[float] = []
    for place in sorted(places):
        if not levels or place - levels[-1] > NARROWEST_CELL:
            levels.append(place)
    return levels


def _origins(
    xs: list[float], ys: list[float], walls: Sequence[Box], rules: Sequence[Box]
) -> dict[Place, Place]:
    """For each place in the grid, the top left place of the cell that it lies in."""
    uprights = [[wall for wall in walls if 0 <= wall.left - x <= NARROWEST_CELL] for x in xs]
    origins: dict[Place, Place] = {}
    for row, (top, bottom) in enumerate(pairwise(ys)):
        ceilings = [rule for rule in rules if 0 <= rule.top - top <= NARROWEST_CELL]
        for column, (left, right) in enumerate(pairwise(xs)):
            is_walled = any(wall.top < (top + bottom) / 2 < wall.bottom for wall in uprights[column])
            is_ruled = any(
                r.left < left + NARROWEST_CELL and right - NARROWEST_CELL < r.right for r in ceilings
            )
            if column and not is_walled:
                origins[row, column] = origins[row, column - 1]
            elif row and not is_ruled:
                origins[row, column] = origins[row - 1, column]
            else:
                origins[row, column] = row, column
    return origins


def _holds_words(cells: dict[Place, list[Run]]) -> bool:
    """Whether the drawn cells are the table's own, and hold neither figures nor undrawn rows or columns."""
    figures = sum(any(run.is_value for run in runs) for runs in cells.values())
    if figures > MOST_FIGURES * len(cells) or any(
        sum(r.is_value for r in runs) > 2 for runs in cells.values()
    ):
        return False
    for (_, column), runs in cells.items():
        lines = group_lines(runs)
        blanks = sum(lower[0].top - upper[0].bottom > lower[0].size for upper, lower in pairwise(lines))
        stacks = side_by_side([run for run in runs if run.text not in lexicon.BULLETS])
        if (column == 0 and blanks > 1) or sum(len(stack) > 2 for stack in stacks) > 1:
            return False
    return True


def _lattice(
    cells: dict[Place, list[Run]], origins: dict[Place, Place], runs: list[Run], shapes: Sequence[Box]
) -> Lattice | None:
    numbers, columns = sorted({row for row, _ in cells}), sorted({column for _, column in cells})
    own = [[cells[row, column] for column in columns if (row, column) in cells] for row in numbers]
    full = [row for row in own if len(row) > 1]
    across = [
        cell
        for (row, column), cell in cells.items()
        if origins[row, columns[0]] == origins[row, columns[-1]] == (row, column)
    ]
    if len(full) < 2 or _letters(chain(*across)) > MOST_ACROSS * _letters(runs):
        return None
    if len(columns) == 2 and median(_letters(row[0]) for row in full) > LONGEST_LABEL:
        # Running text with a boxed margin.
        return None
    if len(own[0]) > 1 and all(cell[0].colour != cell[-1].colour for cell in own[0]):
        # No line parts the header from the first row.
        return None
    is_banner = len({origins[numbers[0], column] for column in columns}) == 1
    caption = own.pop(0)[0] if is_banner and len(own[0]) == 1 else []
    numbers = numbers[bool(caption) :]
    header_rows = _count_header_rows(own, len(columns), shapes)
    rows = []
    for count, row in enumerate(numbers):
        places = [origins[row, column] for column in columns]
        rows.append(
            [
                cells.get(origin, [])
                if origin == (row, column)
                or (origin[0] == row if count < header_rows else column == columns[0])
                else []
                for column, origin in zip(columns, places, strict=True)
            ]
        )
    return Lattice(rows, header_rows, caption, runs)


def _count_header_rows(rows: Sequence[Sequence[list[Run]]], width: int, shapes: Sequence[Box]) -> int:
    """The first row is a header if it is short and stands out; one that joins columns has a second tier."""

    def look(row: Sequence[list[Run]]) -> list[tuple[bool, int, bool]]:
        return [(run.bold, run.colour, shade_of(run, shapes) is None) for run in (row[0][0], row[-1][0])]

    first, second, *_ = rows
    if len(first) < 2 or any(
        _letters(cell) > LONGEST_HEADING or ends_sentence(cell[-1].text) for cell in first
    ):
        return 0
    if any(
        look(row) == look(first) for row in rows[2:] if len(row) > 1 and row[0][0].text != first[0][0].text
    ):
        return 0
    if look(second) != look(first) or len(second) < 2:
        return 1
    return 2 if len(first) < width and len(rows) > 2 else 0


def _letters(runs: Iterable[Run]) -> int:
    return sum(len(run.text) for run in runs)
