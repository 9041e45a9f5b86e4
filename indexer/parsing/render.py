"""Draws a page of an original report, with a passage highlighted."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pymupdf

from scopelens.errors import UsageError
from scopelens.indexer.parsing.opening import open_pdf
from scopelens.indexer.parsing.sniffing import Format, sniff_format
from scopelens.records.document import Box

POINTS_PER_INCH = 72
MAX_PIXELS = 25_000_000
HIGHLIGHT_COLOUR = np.array([255, 214, 0])
HIGHLIGHT_OPACITY = 0.3
HIGHLIGHT_MARGIN = 1.5


def render_page(original: Path, page: int, boxes: Sequence[Box], dpi: int = 110) -> bytes | None:
    """A PNG of the page (counted from 1) with the boxes highlighted; None for HTML and ZIP."""
    if dpi < 1:
        raise UsageError(f"dpi must be positive, not {dpi}")
    if sniff_format(original) is not Format.PDF:
        return None
    with open_pdf(original) as pdf:
        if not 1 <= page <= pdf.page_count:
            raise UsageError(f"there is no page {page}: the report has {pdf.page_count} pages")
        picture, zoom = rasterise(pdf[page - 1], dpi)
        _highlight(pixels_of(picture), boxes, zoom)
        return bytes(picture.tobytes("png"))


def rasterise(page: pymupdf.Page, dpi: float, grey: bool = False) -> tuple[pymupdf.Pixmap, float]:
    """The page as displayed, and its pixels per point. A poster-sized page gets a lower resolution."""
    zoom = min(dpi / POINTS_PER_INCH, math.sqrt(MAX_PIXELS / max(page.rect.get_area(), 1)))
    colours = pymupdf.csGRAY if grey else pymupdf.csRGB
    return page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=colours), zoom


def pixels_of(picture: pymupdf.Pixmap) -> np.ndarray:
    """A writable view of the picture as rows, columns and channels; valid while the picture lives."""
    return np.frombuffer(picture.samples_mv, np.uint8).reshape(picture.height, picture.width, picture.n)


def _highlight(pixels: np.ndarray, boxes: Sequence[Box], zoom: float) -> None:
    # Boxes and pixels are both in displayed coordinates, so a rotated page needs no special case.
    covered = np.zeros(pixels.shape[:2], bool)
    for box in boxes:
        left, top = (max(0, round((edge - HIGHLIGHT_MARGIN) * zoom)) for edge in box[:2])
        right, bottom = (max(0, round((edge + HIGHLIGHT_MARGIN) * zoom)) for edge in box[2:])
        covered[top:bottom, left:right] = True
    pixels[covered] = pixels[covered] * (1 - HIGHLIGHT_OPACITY) + HIGHLIGHT_COLOUR * HIGHLIGHT_OPACITY
