"""A PDF page as a sheet of visible, positioned words."""

import re
from collections import Counter, defaultdict
from functools import lru_cache

import pymupdf

from scopelens.indexer.parsing import pdf_glyphs
from scopelens.indexer.parsing.layout.rules import THICKEST_LINE
from scopelens.indexer.parsing.layout.sheet import ASCENT, Sheet, Span
from scopelens.indexer.parsing.pdf_visibility import VECTOR_BLOCK, WHITE, Raw, Visibility, holds
from scopelens.records.document import Box, Fill

RawWord = tuple[float, float, float, float, str, int, int, int]

# Vectors cost next to nothing here, unlike through get_drawings.
TEXT_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_COLLECT_VECTORS
OUTLINE_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_ACCURATE_BBOXES
_HEAVY_FONT = re.compile(r"bold|bld|black|blk|heavy|demi|medi|-(?:bd|md|hv|sb|b$|[6-9]00)", re.IGNORECASE)
_SYMBOL_FONT = re.compile(r"dings|dingbat", re.IGNORECASE)
SHORTEST_RULE = 5.0
MOST_RULES = 4000
MOST_FILLS = 600
_WORD_PIECES = re.compile(r"[^\s\x00-\x20]+").findall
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
    sheet.fills = _fills(blocks)
    visibility = Visibility(page, matrix, blocks)
    for block_number, block in visibility.text_blocks():
        for number, line in enumerate(block["lines"]):
            shown = [visibility.shows(span) for span in line["spans"]]
            if _direction(line) == 0:
                placed = _place_words(line["spans"], shown, words[block_number, number])
                if len(placed) > 1 and shown[0] and _opens_with_bullet(line["spans"]):
                    placed[0] = placed[0]._replace(text="• ")
                sheet.spans += pdf_glyphs.without_overprint(sheet.spans, placed)
            elif any(shown):
                text = "".join(span["text"] for span in line["spans"])
                sheet.turned.append(Span(text, *Box(*line["bbox"]), line["spans"][0]["size"]))
    if pdf_glyphs.may_have_raised_glyphs(blocks, sheet.spans):
        exact = page.get_textpage(clip=frame, flags=OUTLINE_FLAGS, matrix=matrix).extractRAWDICT()
        sheet.spans = pdf_glyphs.mark_raised_glyphs(sheet.spans, exact["blocks"])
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
            if block["color"] == shade_colour and holds(shade, box):
                continue
            shade, shade_colour = box, block["color"]
            rules.append(box)
    return rules if len(rules) <= MOST_RULES else []


def _fills(blocks: list[Raw]) -> list[Fill]:
    """Empty for a page with so many shapes that it holds a drawing."""
    shapes = [b for b in blocks if b["type"] == VECTOR_BLOCK and b["alpha"] and not b["stroked"]]
    if len(shapes) > MOST_FILLS:
        return []
    return [Fill(Box(*shape["bbox"]), shape["color"]) for shape in shapes if shape["color"] != WHITE]


def _style(span: Raw) -> tuple[float, float, float, bool, int, bool]:
    """Top, bottom, size, boldness, colour and slant. Fonts' own heights vary too much to be of use."""
    size, baseline = span["size"], span["origin"][1]
    bold = bool(span["char_flags"] & pymupdf.mupdf.FZ_STEXT_BOLD or span["flags"] & pymupdf.TEXT_FONT_BOLD)
    bold = bold or _is_heavy(span["font"])
    italic = bool(span["flags"] & pymupdf.TEXT_FONT_ITALIC)
    return baseline - ASCENT * size, baseline + (1 - ASCENT) * size, size, bold, span["color"], italic


@lru_cache(maxsize=512)
def _is_heavy(font: str) -> bool:
    return bool(_HEAVY_FONT.search(font))


def _opens_with_bullet(spans: list[Raw]) -> bool:
    """A symbol font's sign before a line's words is a bullet, whichever letter the file maps it to."""
    sign = spans[0]["text"].strip()
    if len(sign) != 1 or not (sign.isascii() or sign == "\ufffd"):
        return False
    return bool(_SYMBOL_FONT.search(spans[0]["font"])) and spans[-1]["font"] != spans[0]["font"]


def _place_words(spans: list[Raw], shown: list[bool], words: list[RawWord]) -> list[Span]:
    """Give each word of a line its span's style, cutting it where the style changes inside it."""
    if len(spans) == 1 and shown[0] and words:
        top, bottom, size, bold, colour, italic = _style(spans[0])
        return _open_ended(
            [Span(w[4] + " ", w[0], top, w[2], bottom, size, bold, colour, italic) for w in words], spans
        )
    placed: list[Span] = []
    index = offset = 0
    for span, is_shown in zip(spans, shown, strict=True):
        top, bottom, size, bold, colour, italic = _style(span)
        for piece in _WORD_PIECES(span["text"]):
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
                placed.append(Span(text, left, top, right, bottom, size, bold, colour, italic))
    return _open_ended(placed, spans)


def _open_ended(placed: list[Span], spans: list[Raw]) -> list[Span]:
    """A line may end in the middle of a word, as it does before a subscript."""
    if placed and not spans[-1]["text"][-1:].isspace():
        placed[-1] = Span(placed[-1].text.rstrip(), *placed[-1][1:])
    return placed


def _whole(span: Raw) -> Span:
    top, bottom, size, bold, colour, italic = _style(span)
    return Span(span["text"], span["bbox"][0], top, span["bbox"][2], bottom, size, bold, colour, italic)
