"""Column headings printed sideways, as narrow tables such as the EU Taxonomy's have them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.parsing.layout.cleaning import LineJoiner
from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.records.document import Box, Cell, Table

FEWEST_HEADINGS = 3
# In font sizes.
REACH_UP = 3.5
LONGEST_HEADING = 12.0
REACH_SIDEWAYS = 2.0


def with_turned_headings(table: Table, box: Box, turned: Sequence[Span], joiner: LineJoiner) -> Table:
    """Add the sideways text that stands on a table's columns as its first header row."""
    body = [cell.box for row in table.rows[table.header_rows :] for cell in row if cell.box]
    if len(turned) < FEWEST_HEADINGS or not body:
        return table
    body_top = enclose(body).top
    boxes = (
        [cell.box for cell in column if cell.box]
        for column in zip(*table.rows[max(table.header_rows - 1, 0) :], strict=True)
    )
    extents = {index: enclose(column) for index, column in enumerate(boxes) if column}
    headings: dict[int, list[Run]] = defaultdict(list)
    for span in _standing_on(box, body_top, turned):
        width, index = max((shared_width(extent, span), index) for index, extent in extents.items())
        if width > -REACH_SIDEWAYS * span.size and (run := Run([span])).text:
            headings[index].append(run)
    if len(headings) < FEWEST_HEADINGS:
        return table
    row = tuple(
        Cell(joiner.join(run.text for run in runs), enclose(runs)) if (runs := headings[index]) else Cell("")
        for index in range(len(table.rows[0]))
    )
    return replace(table, rows=(row, *table.rows), header_rows=table.header_rows + 1)


def _standing_on(table: Box, body_top: float, turned: Sequence[Span]) -> list[Span]:
    """The sideways lines over a table, in reading order. Lines that read downwards are flush at the top."""
    above = [
        span
        for span in turned
        if span.text.strip() and table.top - LONGEST_HEADING * span.size < span.bottom < body_top + span.size
    ]
    if not any(span.bottom > table.top - REACH_UP * span.size for span in above):
        return []
    reads_down = len({round(span.top) for span in above}) < len({round(span.bottom) for span in above})
    return sorted(above, key=lambda span: span.left, reverse=reads_down)
