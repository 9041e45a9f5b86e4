"""Boxes found on a page that was turned upright, put back where they are displayed."""

from collections.abc import Iterable
from dataclasses import replace

from scopelens.records.document import Box, Page, Segment, Table, Word


def turn_back(page: Page, segments: list[Segment], quarter_turns: int) -> tuple[Page, list[Segment]]:
    """Undo clockwise quarter turns on a page and its segments."""

    def turned(box: Box) -> Box:
        width, height = page.width, page.height
        for _ in range(quarter_turns):
            box = Box(box.top, width - box.right, box.bottom, width - box.left)
            width, height = height, width
        return box

    def turned_words(words: Iterable[Word]) -> list[Word]:
        return [Word(word.text, turned(word.box)) for word in words]

    def turned_table(table: Table) -> Table:
        rows = (tuple(replace(cell, box=cell.box and turned(cell.box)) for cell in row) for row in table.rows)
        return replace(table, rows=tuple(rows))

    width, height = (page.height, page.width) if quarter_turns % 2 else (page.width, page.height)
    return replace(page, width=width, height=height, words=turned_words(page.words)), [
        replace(
            segment,
            boxes=tuple(map(turned, segment.boxes)),
            words=tuple(turned_words(segment.words)),
            table=segment.table and turned_table(segment.table),
        )
        for segment in segments
    ]
