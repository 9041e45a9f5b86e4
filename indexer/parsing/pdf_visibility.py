"""Which of a PDF page's text a reader sees."""

from functools import cached_property
from typing import Any

import pymupdf

from scopelens.records.document import Box

Raw = dict[str, Any]
"""A block, line or span of PyMuPDF's text dictionary."""

TEXT_BLOCK, VECTOR_BLOCK = 0, 3
PAINTED_FLAGS = pymupdf.mupdf.FZ_STEXT_FILLED | pymupdf.mupdf.FZ_STEXT_STROKED
WHITE = 0xFFFFFF
OPAQUE = 255
PICTURES = ("fill-image", "fill-imgmask", "fill-shade")
SMALLEST_LEGIBLE_SIZE = 2.0
# In font sizes.
SHADOW_OFFSET = 0.2
MOST_SHAPES = 2000
MOST_COVERS = 200
MOST_RENDERINGS = 3
# More text than this under a picture of the whole page is a scan's text layer.
MOST_BURIED_LETTERS = 500


def holds(outer: Box, inner: Box) -> bool:
    """Whether one box lies in another, give or take a point."""
    return (
        outer.top - 1 <= inner.top
        and inner.bottom <= outer.bottom + 1
        and outer.left - 1 <= inner.left
        and inner.right <= outer.right + 1
    )


class Visibility:
    """Judges a page's spans. `matrix` leads from the unrotated page to the coordinates of `blocks`."""

    def __init__(self, page: pymupdf.Page, matrix: pymupdf.Matrix, blocks: list[Raw]) -> None:
        self._page, self._matrix, self._blocks = page, matrix, blocks
        self._seen: dict[tuple[str, int], list[tuple[float, float]]] = {}

    def text_blocks(self) -> list[tuple[int, Raw]]:
        """The text blocks that nothing is painted over, each with its number among all text blocks."""
        blocks = [block for block in self._blocks if block["type"] == TEXT_BLOCK]
        covered = self._under_shapes() | self._under_picture(blocks)
        return [(number, block) for number, block in enumerate(blocks) if block["number"] not in covered]

    def shows(self, span: Raw) -> bool:
        """Whether a span is legible, painted (or a scan's text layer) and not a copy of an earlier one."""
        if span["size"] < SMALLEST_LEGIBLE_SIZE or span["text"].isspace():
            return False
        if not _is_painted(span):
            if not (self._has_text_layer and _lies_on(span, self._pictures)):
                return False
        elif span["color"] == WHITE and not (_lies_on(span, self._shapes) or _lies_on(span, self._pictures)):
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

    def _under_shapes(self) -> set[int]:
        """A later rectangle may be a highlight that blends with the text, so look at the page to be sure."""
        covered: set[int] = set()
        earlier: list[tuple[int, Box]] = []
        covers = renderings = 0
        for block in self._blocks:
            left, top, right, bottom = block["bbox"]
            if block["type"] == TEXT_BLOCK:
                inset = min(4.0, (bottom - top) / 4)
                earlier.append((block["number"], Box(left, top + inset, right, bottom - inset)))
            elif earlier and bottom - top > 6 and right - left > 20 and _is_opaque_rectangle(block):
                cover = Box(left, top, right, bottom)
                below = [(n, box) for n, box in earlier if top <= box.top and holds(cover, box)]
                covers, renderings = covers + 1, renderings + bool(below)
                if covers > MOST_COVERS or renderings > MOST_RENDERINGS:
                    break
                if below and self._is_blank(below[0][1]):
                    covered.update(number for number, _ in below)
        return covered

    def _is_blank(self, box: Box) -> bool:
        clip = pymupdf.Rect(box) * ~self._matrix * self._page.rotation_matrix
        return not clip.is_empty and bool(self._page.get_pixmap(clip=clip).is_unicolor)

    def _under_picture(self, blocks: list[Raw]) -> set[int]:
        """Text left behind under an opaque picture of the whole page."""
        spans = [span for block in blocks for line in block["lines"] for span in line["spans"]]
        if not 0 < sum(len(span["text"]) for span in spans) <= MOST_BURIED_LETTERS or self._has_text_layer:
            return set()
        images = self._page.get_images()
        if not images or any(soft_mask for _, soft_mask, *_ in images):
            return set()
        frame = Box(*(self._page.rect * ~self._page.rotation_matrix * self._matrix))
        on_top: list[Box] = []
        for kind, box in reversed(self._painting):
            if kind == "fill-image" and holds(box, frame):
                return {
                    block["number"]
                    for block in blocks
                    if not any(_lies_on(line, on_top) for line in block["lines"])
                }
            if kind.endswith("-text"):
                on_top.append(box)
        return set()

    @cached_property
    def _has_text_layer(self) -> bool:
        """Whether most text is unpainted, as the recognised text over a scan is."""
        spans = (span for block in self._blocks for line in block.get("lines", ()) for span in line["spans"])
        return sum(len(span["text"].strip()) * (-1 if _is_painted(span) else 1) for span in spans) > 0

    @cached_property
    def _shapes(self) -> list[Box]:
        boxes = [Box(*b["bbox"]) for b in self._blocks if b["type"] == VECTOR_BLOCK and b["color"] != WHITE]
        return sorted(boxes, key=lambda box: (box.left - box.right) * (box.bottom - box.top))[:MOST_SHAPES]

    @cached_property
    def _pictures(self) -> list[Box]:
        return [box for kind, box in self._painting if kind in PICTURES]

    @cached_property
    def _painting(self) -> list[tuple[str, Box]]:
        """Pictures and text in the order of their painting. This reads the page again, so ask rarely."""
        return [
            (kind, Box(*(pymupdf.Rect(box) * self._matrix)))
            for kind, box in self._page.get_bboxlog()
            if not kind.endswith("-path")
        ]


def _is_opaque_rectangle(block: Raw) -> bool:
    return bool(block.get("isrect") and block["alpha"] == OPAQUE and not block["stroked"])


def _is_painted(span: Raw) -> bool:
    return bool(span["alpha"] and span["char_flags"] & PAINTED_FLAGS)


def _lies_on(text: Raw, boxes: list[Box]) -> bool:
    left, top, right, bottom = text["bbox"]
    x, y = (left + right) / 2, (top + bottom) / 2
    return any(box.left <= x <= box.right and box.top <= y <= box.bottom for box in boxes)
