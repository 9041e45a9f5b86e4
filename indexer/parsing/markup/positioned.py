"""Reads HTML that places each line on a page, as PDF converters write it for ESEF filings."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scopelens.indexer.parsing.layout.sheet import ASCENT, Sheet, Span
from scopelens.indexer.parsing.limits import check_page_count
from scopelens.indexer.parsing.markup.fonts import Typefaces
from scopelens.indexer.parsing.markup.styles import length
from scopelens.indexer.parsing.markup.tree import Markup, Node
from scopelens.indexer.parsing.opening import using_mupdf

MIN_POSITIONED_SHARE = 0.6
MAX_LINE_LENGTH = 400
MIN_PAGE_SIDE = 150
MAX_COORDINATE = 100_000
# In shares of the type size: how far <sup> and <sub> move.
SCRIPT_SHIFTS = {"sup": 0.4, "super": 0.4, "sub": -0.2}
SCRIPT_SIZE = 0.7
TRANSFORM = re.compile(r"(matrix|scale|rotate)\(([^)]*)\)")
NUMBER = re.compile(r"-?\d{0,6}\.?\d{1,20}")
PIECE = re.compile(r"\S+|\s")
INHERITED = ("font-family", "letter-spacing", "word-spacing")


class _Frame(NamedTuple):
    """A box on the page that positioned elements are placed in."""

    left: float
    top: float
    width: float
    height: float
    scale: float = 1.0


@dataclass(slots=True)
class _Pen:
    """Where the next word of a line goes. `advance` is in the line's own units, before its transform."""

    x: float
    y: float
    scale: float
    angle: float
    advance: float = 0.0

    def span(self, text: str, width: float, size: float, rise: float, bold: bool) -> Span:
        """The word at the pen, on the page."""
        cos, sin = math.cos(self.angle) * self.scale, math.sin(self.angle) * self.scale
        corners = [
            (self.x + along * cos - down * sin, self.y + along * sin + down * cos)
            for along, down in (
                (self.advance, -rise - ASCENT * size),
                (self.advance + width, -rise + (1 - ASCENT) * size),
            )
        ]
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
        return Span(text, left, top, right, bottom, size * self.scale, bold)


def is_positioned(root: Node) -> bool:
    """Whether most of the text is in lines that are placed one by one."""
    placed = sum(len("".join(line.text().split())) for line in _lines(root))
    return placed > MIN_POSITIONED_SHARE * len("".join(root.text().split()))


def read_sheets(markup: Markup) -> list[Sheet]:
    """One sheet for each of the file's pages."""
    with using_mupdf():
        typefaces = Typefaces(markup.font_sources)
        pages = list(_pages(markup.root)) or [markup.root]
        check_page_count(len(pages))
        return [_read_page(page, number, typefaces) for number, page in enumerate(pages, 1)]


def _is_line(node: Node) -> bool:
    return (
        node.style.get("position") == "absolute"
        and ("top" in node.style or "bottom" in node.style)
        and not any(below.is_block for below in node.descendants())
        and len(node.text()) <= MAX_LINE_LENGTH
    )


def _lines(node: Node) -> Iterator[Node]:
    for child in node.elements():
        yield from [child] if _is_line(child) else _lines(child)


def _pages(node: Node) -> Iterator[Node]:
    """The outermost elements that have a page's fixed size. Those with no text count too."""
    for child in node.elements():
        sides = [length(child.style.get(side), child.size) or 0 for side in ("width", "height")]
        if min(sides) >= MIN_PAGE_SIDE and child.is_block and child.tag not in ("html", "body"):
            yield child
        else:
            yield from _pages(child)


def _read_page(page: Node, number: int, typefaces: Typefaces) -> Sheet:
    width, height = (length(page.style.get(side), page.size) or 0 for side in ("width", "height"))
    sheet = Sheet(number, width, height)
    _Typesetter(sheet, typefaces).place_children(page, _Frame(0, 0, width, height), {})
    sheet.width = width or max((span.right for span in sheet.spans), default=0) + MIN_PAGE_SIDE
    sheet.height = height or max((span.bottom for span in sheet.spans), default=0) + MIN_PAGE_SIDE
    return sheet


@dataclass(frozen=True, slots=True)
class _Typesetter:
    """Sets a page's lines as a browser would, and adds their words to the sheet."""

    sheet: Sheet
    typefaces: Typefaces

    def place_children(self, node: Node, frame: _Frame, inherited: dict[str, str]) -> None:
        """Set the lines below a node. Text that flows between them is set at its container's corner."""
        inherited = _inherit(inherited, node)
        for child in node.children:
            if isinstance(child, str):
                if child.strip():
                    pen = _Pen(frame.left, frame.top + node.size * frame.scale, frame.scale, 0)
                    self._set_text(" ".join(child.split()), node, pen, inherited, node.size, 0)
            elif child.is_block and not any(below.is_block for below in child.descendants()):
                self._set(child, _pen(child, frame), inherited, 0)
            else:
                self.place_children(child, _frame(child, frame), inherited)

    def _set(self, node: Node, pen: _Pen, inherited: dict[str, str], rise: float) -> None:
        inherited = _inherit(inherited, node)
        alignment = node.style.get("vertical-align", node.tag)
        rise += length(alignment, node.size) or SCRIPT_SHIFTS.get(alignment, 0) * node.size
        size = node.size * (SCRIPT_SIZE if node.tag in SCRIPT_SHIFTS and "font-size" not in node.style else 1)
        pen.advance += length(node.style.get("margin-left"), node.size) or 0
        # Converters make the gaps in a line, and between a table's columns, from empty boxes of a set width.
        gap = None if node.is_block or node.text().strip() else length(node.style.get("width"), node.size)
        if gap is not None:
            pen.advance += gap
            return
        for child in node.children:
            if isinstance(child, str):
                self._set_text(child, node, pen, inherited, size, rise)
            else:
                self._set(child, pen, inherited, rise)

    def _set_text(
        self, text: str, node: Node, pen: _Pen, style: dict[str, str], size: float, rise: float
    ) -> None:
        face = self.typefaces.get(style.get("font-family", ""))
        letter_spacing, word_spacing = (length(style.get(name), size) or 0 for name in INHERITED[1:])
        spans = self.sheet.turned if abs(pen.angle) > math.pi / 4 else self.sheet.spans
        for piece in PIECE.findall(text):
            width = max(0, face.width(" " if piece.isspace() else piece) * size + letter_spacing * len(piece))
            if piece.isspace():
                width += word_spacing
                if spans and not spans[-1].text.endswith(" "):
                    spans[-1] = spans[-1]._replace(text=spans[-1].text + " ")
            elif (span := pen.span(piece, width, size, rise, node.bold or face.bold)).size >= 1:
                spans += [span] if self._is_on_page(span) else []
            pen.advance += width

    def _is_on_page(self, span: Span) -> bool:
        """With room to the right, where estimated widths may overshoot."""
        width, height = self.sheet.width or MAX_COORDINATE, self.sheet.height or MAX_COORDINATE
        return span.right > 0 and span.bottom > 0 and span.right < 2 * width and span.top < height


def _inherit(inherited: dict[str, str], node: Node) -> dict[str, str]:
    return inherited | {name: node.style[name] for name in INHERITED if name in node.style}


def _frame(node: Node, outer: _Frame) -> _Frame:
    if node.style.get("position") != "absolute":
        return outer
    width = length(node.style.get("width"), node.size, outer.width)
    height = length(node.style.get("height"), node.size, outer.height) or 0
    left = length(node.style.get("left"), node.size, outer.width) or 0
    top, bottom = (length(node.style.get(side), node.size, outer.height) for side in ("top", "bottom"))
    if top is None:
        top = 0 if bottom is None else outer.height - bottom - height
    scale = outer.scale * _transform(node)[0]
    return _Frame(outer.left + left * outer.scale, outer.top + top * outer.scale, width or 0, height, scale)


def _pen(line: Node, frame: _Frame) -> _Pen:
    """The start of a line's baseline. Converters that give a line's bottom mean its baseline."""
    scale, angle = _transform(line)
    left = length(line.style.get("left"), line.size, frame.width) or 0
    top, bottom = (length(line.style.get(side), line.size, frame.height) for side in ("top", "bottom"))
    if top is None and bottom is not None:
        baseline = frame.height - bottom
    else:
        sizes = [
            node.size
            for node in (line, *line.descendants())
            if any(isinstance(c, str) for c in node.children)
        ]
        baseline = (top or 0) + ASCENT * scale * max(sizes, default=0)
    return _Pen(
        frame.left + left * frame.scale, frame.top + baseline * frame.scale, scale * frame.scale, angle
    )


def _transform(node: Node) -> tuple[float, float]:
    """The scale, and the clockwise angle in radians."""
    scale, angle = 1.0, 0.0
    for name, arguments in TRANSFORM.findall(node.style.get("transform", "")[:200]):
        first, second = [*map(float, NUMBER.findall(arguments)), 0.0, 0.0][:2]
        if name == "matrix":
            scale, angle = scale * math.hypot(first, second), angle + math.atan2(second, first)
        elif name == "scale":
            scale *= abs(first)
        else:
            angle += math.radians(first)
    return min(scale, 100), math.remainder(angle, math.tau)
