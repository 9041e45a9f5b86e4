"""A PDF page as a sheet of visible, positioned words."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Any

import pymupdf

from scopelens.indexer.parsing.layout.sheet import Sheet, Span
from scopelens.records.document import Box

Raw = dict[str, Any]
RawWord = tuple[float, float, float, float, str, int, int, int]

# Vectors cost next to nothing here, unlike through get_drawings.
TEXT_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_COLLECT_VECTORS
TEXT_BLOCK, VECTOR_BLOCK = 0, 3
BOLD_FLAG, PAINTED_FLAGS = 8, 16 | 32
HEAVY_FONT_NAMES = ("bold", "black", "heavy", "demi", "medium", "-bd", "-md")
WHITE = 0xFFFFFF
ASCENT = 0.8
SMALLEST_LEGIBLE_SIZE = 2.5
THICKEST_LINE = 3.0
SHORTEST_RULE = 5.0
MOST_RULES = 4000
SHADOW_OFFSET = 0.2
TURNS_TO_UPRIGHT = {(1, 0): 0, (0, -1): 1, (-1, 0): 2, (0, 1): 3}


def read_sheet(page: pymupdf.Page) -> Sheet:
    """Read a page's words and rules, without hidden or doubled text.

    Glyphs that the file maps to no character come out as U+FFFD.
    """
    matrix = page.rotation_matrix
    frame = page.rect
    blocks, words = _extract(page, matrix, frame)
    turns = _main_direction(blocks)
    if turns:
        turn = pymupdf.Matrix(90 * turns)
        corner = (frame * turn).top_left
        turn *= pymupdf.Matrix(1, 0, 0, 1, -corner.x, -corner.y)
        matrix, frame = matrix * turn, frame * turn
        blocks, words = _extract(page, matrix, frame)
    sheet = Sheet(page.number + 1, frame.width, frame.height, rules=_rules(blocks), quarter_turns=turns)
    visibility = _Visibility(page, matrix, blocks)
    for block in blocks:
        for number, line in enumerate(block.get("lines", ())):
            shown = [visibility.shows(span) for span in line["spans"]]
            if _direction(line) == 0:
                sheet.spans += _place_words(line["spans"], shown, words[block["number"], number])
            elif any(shown):
                text = "".join(span["text"] for span in line["spans"])
                sheet.turned.append(Span(text, *Box(*line["bbox"]), line["spans"][0]["size"]))
    return sheet


def _extract(
    page: pymupdf.Page, matrix: pymupdf.Matrix, frame: pymupdf.Rect
) -> tuple[list[Raw], dict[tuple[int, int], list[RawWord]]]:
    text_page = page.get_textpage(clip=frame, flags=TEXT_FLAGS, matrix=matrix)
    words: dict[tuple[int, int], list[RawWord]] = defaultdict(list)
    for word in text_page.extractWORDS():
        words[word[5], word[6]].append(word)
    return text_page.extractDICT()["blocks"], words


def _direction(line: Raw) -> int | None:
    across, down = line["dir"]
    return 0 if across > 0.99 else TURNS_TO_UPRIGHT.get((round(across * 0.51), round(down * 0.51)))


def _main_direction(blocks: list[Raw]) -> int:
    letters: Counter[int] = Counter()
    for block in blocks:
        for line in block.get("lines", ()):
            letters[_direction(line) or 0] += sum(len(span["text"]) for span in line["spans"])
    return max(letters, key=letters.__getitem__, default=0)


def _rules(blocks: list[Raw]) -> list[Box]:
    rules: list[Box] = []
    shade, shade_colour = Box(0, 0, 0, 0), -1
    for block in blocks:
        if block["type"] != VECTOR_BLOCK or not block["alpha"]:
            continue
        box = Box(*block["bbox"])
        thickness, length = sorted((box.right - box.left, box.bottom - box.top))
        if length < SHORTEST_RULE:
            continue
        if thickness <= THICKEST_LINE:
            rules.append(box)
        elif block["isrect"] and block["color"] != WHITE:
            # Word shades each line of a shaded cell once more.
            if block["color"] == shade_colour and _holds(shade, box):
                continue
            shade, shade_colour = box, block["color"]
            rules.append(box)
    return rules if len(rules) <= MOST_RULES else []


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.left - 1 <= inner.left
        and outer.top - 1 <= inner.top
        and inner.right <= outer.right + 1
        and inner.bottom <= outer.bottom + 1
    )


class _Visibility:
    """Tells which spans of a page a reader sees."""

    def __init__(self, page: pymupdf.Page, matrix: pymupdf.Matrix, blocks: list[Raw]) -> None:
        self._page, self._matrix, self._blocks = page, matrix, blocks
        self._seen: dict[tuple[str, int], list[tuple[float, float]]] = {}
        self._shapes: list[Box] | None = None
        self._pictures: list[Box] | None = None
        self._is_scan: bool | None = None

    def shows(self, span: Raw) -> bool:
        if span["size"] < SMALLEST_LEGIBLE_SIZE or span["text"].isspace():
            return False
        if not _is_painted(span):
            if not (self._has_text_layer() and _lies_on(span, self._picture_boxes())):
                return False
        elif span["color"] == WHITE and not (
            _lies_on(span, self._shape_boxes()) or _lies_on(span, self._picture_boxes())
        ):
            return False
        return not self._is_double(span)

    def _is_double(self, span: Raw) -> bool:
        """Shadows and imitated bold print the same text twice, a hair apart."""
        x, y = span["origin"]
        reach = SHADOW_OFFSET * span["size"]
        text = span["text"].strip()
        for band in {int((y - reach) / 8), int((y + reach) / 8)}:
            for other_x, other_y in self._seen.get((text, band), ()):
                if abs(other_x - x) < reach and abs(other_y - y) < reach:
                    return True
        self._seen.setdefault((text, int(y / 8)), []).append((x, y))
        return False

    def _has_text_layer(self) -> bool:
        """Whether most text is unpainted, as the recognised text over a scan is."""
        if self._is_scan is None:
            lines = (line for block in self._blocks for line in block.get("lines", ()))
            spans = (span for line in lines for span in line["spans"])
            self._is_scan = sum(len(s["text"].strip()) * (-1 if _is_painted(s) else 1) for s in spans) > 0
        return self._is_scan

    def _shape_boxes(self) -> list[Box]:
        if self._shapes is None:
            shapes = [b for b in self._blocks if b["type"] == VECTOR_BLOCK and b["color"] != WHITE]
            boxes = [Box(*shape["bbox"]) for shape in shapes]
            self._shapes = sorted(boxes, key=lambda b: (b.left - b.right) * (b.bottom - b.top))[:MOST_RULES]
        return self._shapes

    def _picture_boxes(self) -> list[Box]:
        if self._pictures is None:
            self._pictures = [
                Box(*(pymupdf.Rect(box) * self._matrix))
                for kind, box in self._page.get_bboxlog()
                if kind in ("fill-image", "fill-imgmask", "fill-shade")
            ]
        return self._pictures


def _is_painted(span: Raw) -> bool:
    return bool(span["alpha"] and span["char_flags"] & PAINTED_FLAGS)


def _lies_on(span: Raw, boxes: list[Box]) -> bool:
    left, top, right, bottom = span["bbox"]
    x, y = (left + right) / 2, (top + bottom) / 2
    return any(box.left <= x <= box.right and box.top <= y <= box.bottom for box in boxes)


def _style(span: Raw) -> tuple[float, float, float, bool, int]:
    """Top, bottom, size, boldness and colour. Fonts' own heights vary too much to be of use."""
    size, baseline = span["size"], span["origin"][1]
    bold = bool(span["char_flags"] & BOLD_FLAG or span["flags"] & pymupdf.TEXT_FONT_BOLD)
    bold = bold or _is_heavy(span["font"])
    return baseline - ASCENT * size, baseline + (1 - ASCENT) * size, size, bold, span["color"]


@lru_cache(maxsize=512)
def _is_heavy(font: str) -> bool:
    return any(name in font.lower() for name in HEAVY_FONT_NAMES)


def _place_words(spans: list[Raw], shown: list[bool], words: list[RawWord]) -> list[Span]:
    """Give each word of a line its span's style, cutting it where the style changes inside it."""
    placed: list[Span] = []
    index = offset = 0
    for span, is_shown in zip(spans, shown, strict=True):
        top, bottom, size, bold, colour = _style(span)
        for piece in span["text"].split():
            if index == len(words) or not words[index][4].startswith(piece, offset):
                return [_whole(span) for span, is_shown in zip(spans, shown, strict=True) if is_shown]
            word = words[index]
            left = span["bbox"][0] if offset else word[0]
            offset += len(piece)
            if offset == len(word[4]):
                text, right = piece + " ", word[2]
                index, offset = index + 1, 0
            else:
                text, right = piece, span["bbox"][2]
            if is_shown:
                placed.append(Span(text, left, top, right, bottom, size, bold, colour))
    if placed and not spans[-1]["text"][-1:].isspace():
        placed[-1] = Span(placed[-1].text.rstrip(), *placed[-1][1:])
    return placed


def _whole(span: Raw) -> Span:
    top, bottom, size, bold, colour = _style(span)
    return Span(span["text"], span["bbox"][0], top, span["bbox"][2], bottom, size, bold, colour)
