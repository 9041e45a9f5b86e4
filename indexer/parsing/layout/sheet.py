"""One page of positioned text, whatever its source: a PDF, OCR or absolutely positioned HTML."""

from dataclasses import dataclass, field
from typing import NamedTuple

from scopelens.records.document import Box, Fill

# The share of a span's height that lies above its baseline.
ASCENT = 0.8
# Slices of a span: size, boldness, colour and slant, and the same without size. Faster than properties.
STYLE, EMPHASIS = slice(5, None), slice(6, None)


class Span(NamedTuple):
    """A word, part of a word or several words in one style, on one line.

    The box is in points from the top left of the page as it is displayed, and is about one `size` high,
    whichever letters it holds. Spans that touch are one word, unless the first ends in a space. The places
    of several words in one span are estimated.
    """

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    bold: bool = False
    colour: int = 0
    italic: bool = False


@dataclass(slots=True)
class Sheet:
    """A page's visible text, in any order. `number` is the physical page, counted from 1.

    `turned` holds text that runs across the page's main direction, such as an axis title or a side tab.
    `rules` are drawn lines and the boxes of shaded areas, and `fills` the coloured shapes.
    A page printed sideways is given upright, width and height included, with the clockwise `quarter_turns`
    that made it so; the layout turns its boxes back.
    """

    number: int
    width: float
    height: float
    spans: list[Span] = field(default_factory=list)
    turned: list[Span] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    quarter_turns: int = 0
    fills: list[Fill] = field(default_factory=list)
