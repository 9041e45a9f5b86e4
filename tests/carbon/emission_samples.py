"""Segments of fictional reports, written as text."""

from dataclasses import replace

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


def passages(text):
    """Blocks are set apart by an empty line. "# " opens a heading, "* " a footnote and "---" a page."""
    page, headings, caption = 1, (), ""
    for block in text.strip().split("\n\n"):
        block = "\n".join(line.strip() for line in block.strip().splitlines())
        if block == "---":
            page += 1
        elif block.startswith("# "):
            headings = (block[2:],)
            yield prose(block[2:], page, SegmentType.TITLE)
        elif "|" in block:
            yield replace(table(block, caption, page), headings=headings)
        elif block.startswith("* "):
            yield replace(prose(block[2:], page, SegmentType.FOOTNOTE), headings=headings)
        else:
            yield replace(prose(block, page), headings=headings)
        caption = block[2:] if block.startswith("# ") else ""
