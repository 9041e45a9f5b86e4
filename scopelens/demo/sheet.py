"""Draws the parts of a sample page, each below the one before."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import pymupdf

from scopelens.demo.content import Colour

WIDTH, HEIGHT = 595, 842
LEFT, RIGHT = 56, 539
GUTTER = 24
COLUMN = (RIGHT - LEFT - GUTTER) / 2
BLOCK_GAP = 30
ROW_HEIGHT = 26
FIGURE_COLUMN = 80
TILE_HEIGHT = 74
TALLEST_BAR = 190
LEADING = 1.5

INK: Colour = (0.13, 0.14, 0.16)
GREY: Colour = (0.42, 0.44, 0.47)
WHITE: Colour = (1, 1, 1)


class Style(NamedTuple):
    size: float
    font: str = "helv"


COVER, CHAPTER, FIGURE, SUBTITLE = Style(32, "hebo"), Style(24, "hebo"), Style(22, "hebo"), Style(19)
HEADING, BODY = Style(14, "hebo"), Style(11.5)
CELL, HEADER_CELL, SMALL = Style(9.5), Style(9.5, "hebo"), Style(8)


class Line(NamedTuple):
    text: str
    style: Style
    height: float


@cache
def _font(name: str) -> pymupdf.Font:
    return pymupdf.Font(name)


@cache
def _letter_width(letter: str, font: str) -> float:
    return float(_font(font).glyph_advance(ord(letter)))


def _width(text: str, style: Style) -> float:
    return style.size * sum(_letter_width(letter, style.font) for letter in text)


def _wrap(text: str, style: Style, width: float) -> list[str]:
    lines: list[str] = []
    # A per cent sign stays on the line of its number.
    for word in text.replace(" %", "\0%").split():
        word = word.replace("\0", " ")
        if lines and _width(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class Sheet:
    """A new page of `document`. Call `finish` when everything is on it."""

    def __init__(self, document: pymupdf.Document, colour: Colour) -> None:
        self._page = document.new_page(width=WIDTH, height=HEIGHT)
        self._shapes = self._page.new_shape()
        self._texts: list[tuple[Colour, pymupdf.TextWriter]] = []
        self._colour = colour
        self._y = 0.0

    def cover(self, company: str, title: str, notice: str) -> None:
        """A cover, with the notice that the company is fictional."""
        self._fill(0, 0, WIDTH, 560, self._colour)
        for step in range(6):
            left = WIDTH - 60 * (6 - step)
            self._fill(left, 530 - 28 * step, left + 60, 560, self._tint(0.25 + 0.1 * step))
        self._y = 170
        self._lines(company, COVER, WHITE)
        self._lines(title, SUBTITLE, WHITE)
        self._y = 630
        self._lines(notice, HEADING, self._colour)

    def title(self, text: str) -> None:
        """The chapter's title, at the top of the page."""
        self._fill(0, 0, WIDTH, 22, self._colour)
        self._text(LEFT, 92, text, CHAPTER, self._colour)
        self._y = 124

    def tiles(self, figures: Sequence[tuple[str, str]]) -> None:
        """Key figures side by side, each above its label."""
        step = (RIGHT - LEFT + GUTTER / 2) / len(figures)
        for position, (value, label) in enumerate(figures):
            left = LEFT + position * step
            self._fill(left, self._y, left + step - GUTTER / 2, self._y + TILE_HEIGHT, self._tint(0.9))
            self._text(left + 12, self._y + 34, value, FIGURE, self._colour)
            self._text(left + 12, self._y + 56, label, CELL, INK)
        self._y += TILE_HEIGHT + BLOCK_GAP

    def columns(self, sections: Sequence[tuple[str, Sequence[str]]]) -> None:
        """Headings with their paragraphs, in two columns of about the same length."""
        blocks: list[list[Line]] = []
        for heading, paragraphs in sections:
            lines = [Line(text, HEADING, HEADING.size * LEADING) for text in _wrap(heading, HEADING, COLUMN)]
            for paragraph in paragraphs:
                lines += [Line(text, BODY, BODY.size * LEADING) for text in _wrap(paragraph, BODY, COLUMN)]
                blocks.append([*lines, Line("", BODY, BODY.size)])
                lines = []
        ends = list(accumulate(sum(line.height for line in block) for block in blocks))
        height, cut = min((max(end, ends[-1] - end), cut) for cut, end in enumerate(ends, 1))
        for left, column in ((LEFT, blocks[:cut]), (LEFT + COLUMN + GUTTER, blocks[cut:])):
            y = self._y
            for line in (line for block in column for line in block):
                colour = self._colour if line.style is HEADING else INK
                self._text(left, y + line.style.size, line.text, line.style, colour)
                y += line.height
        self._y += height + BLOCK_GAP / 2

    def table(self, rows: Sequence[Sequence[str]], lefts: Sequence[float] = (0,), note: str = "") -> None:
        """A table under its first row. Columns start at `lefts`; any further ones hold figures."""
        for number, row in enumerate(rows):
            style, colour = (CELL, INK) if number else (HEADER_CELL, WHITE)
            if number % 2 == 0:
                fill = self._tint(0.92) if number else self._colour
                self._fill(LEFT, self._y, RIGHT, self._y + ROW_HEIGHT, fill)
            for column, cell in enumerate(row):
                right = RIGHT - 8 - FIGURE_COLUMN * (len(row) - 1 - column)
                left = LEFT + 8 + lefts[column] if column < len(lefts) else right - _width(cell, style)
                self._text(left, self._y + 16.5, cell, style, colour)
            self._y += ROW_HEIGHT
        self._fill(LEFT, self._y, RIGHT, self._y + 0.6, self._colour)
        self._y += SMALL.size
        self._lines(note, SMALL, GREY)
        self._y += BLOCK_GAP - SMALL.size

    def chart(self, caption: str, bars: Sequence[tuple[str, float, str]]) -> None:
        """A bar chart from labels, values and the values as printed."""
        self._lines(caption, HEADER_CELL, self._colour)
        floor = self._y + TALLEST_BAR + BLOCK_GAP
        scale = TALLEST_BAR / max(value for _, value, _ in bars)
        step = (RIGHT - LEFT) / len(bars)
        for position, (label, value, printed) in enumerate(bars):
            middle, top = LEFT + step * (position + 0.5), floor - value * scale
            colour = self._colour if position == len(bars) - 1 else self._tint(0.55)
            self._fill(middle - step / 4, top, middle + step / 4, floor, colour)
            self._text(middle - _width(printed, CELL) / 2, top - 6, printed, CELL, INK)
            self._text(middle - _width(label, CELL) / 2, floor + 15, label, CELL, INK)
        self._fill(LEFT, floor, RIGHT, floor + 0.6, GREY)
        self._y = floor + BLOCK_GAP

    def finish(self, footer: str, number: str = "") -> None:
        """Adds the footer and the page number, and writes the page."""
        self._text(LEFT, HEIGHT - 34, footer, SMALL, GREY)
        self._text(RIGHT - _width(number, SMALL), HEIGHT - 34, number, SMALL, GREY)
        self._shapes.commit()
        for colour, writer in self._texts:
            writer.write_text(self._page, color=colour)

    def _lines(self, text: str, style: Style, colour: Colour) -> None:
        for line in _wrap(text, style, RIGHT - LEFT):
            self._text(LEFT, self._y + style.size, line, style, colour)
            self._y += style.size * LEADING

    def _text(self, left: float, baseline: float, text: str, style: Style, colour: Colour) -> None:
        if not text:
            return
        # A writer has one colour. Starting a new one at each change keeps the text in reading order.
        if not self._texts or self._texts[-1][0] != colour:
            self._texts.append((colour, pymupdf.TextWriter(self._page.rect)))
        self._texts[-1][1].append((left, baseline), text, font=_font(style.font), fontsize=style.size)

    def _fill(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._shapes.draw_rect((left, top, right, bottom))
        self._shapes.finish(color=None, fill=colour, width=0)

    def _tint(self, white: float) -> Colour:
        red, green, blue = (part + (1 - part) * white for part in self._colour)
        return red, green, blue
