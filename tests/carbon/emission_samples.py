"""Segments of fictional reports, written as text."""

from scopelens.indexer.carbon.emissions.report import find_footprint
from scopelens.records.document import Box, Cell, Segment, SegmentType, Table, Word

YEAR = 2023


def table(text, caption="", page=1):
    """Rows are lines and cells are set apart by "|". A "^" starts a footnote mark."""
    rows = [line.split("|") for line in text.strip().splitlines()]
    width = max(map(len, rows))
    cells = tuple(
        tuple(_cell(cell, x, y) for x, cell in enumerate(row + [""] * (width - len(row))))
        for y, row in enumerate(rows)
    )
    return Segment(SegmentType.TABLE, f"{caption}\n{text}", page, table=Table(cells, 1, caption))


def _cell(text, x, y):
    text, *marks = text.strip().split("^")
    return Cell(text, Box(100 * x, 100 + 20 * y, 100 * x + 60, 110 + 20 * y), tuple(marks))


def prose(text, page=1, kind=SegmentType.PARAGRAPH):
    return Segment(kind, text, page)


def figure(*labels, page=1):
    """Each label is a text with the x and y of its centre."""
    words = tuple(
        Word(text, Box(x - 2 * len(text), y - 4, x + 2 * len(text), y + 4)) for text, x, y in labels
    )
    return Segment(SegmentType.FIGURE, " ".join(word.text for word in words), page, words=words)


def footprint(*segments, language="en"):
    return find_footprint(segments, YEAR, language)


def figures(*segments, language="en", year=YEAR):
    """The tonnes by scope for one year."""
    found = footprint(*segments, language=language).emissions
    return {figure.scope: figure.tco2e for figure in found if figure.year == year}
