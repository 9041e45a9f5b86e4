"""Decides cheaply which pages need OCR."""

import re

import numpy as np
import pymupdf

from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.indexer.parsing.render import pixels_of, rasterise

# What a font without a map to Unicode yields. InDesign's tabs and Word's lone bullets are no sign of one.
UNMAPPED = re.compile("[\x00-\x06\x0e-\x1f\x7f-\x9f\ufffd]|[\ue000-\uf8ff](?=\\S)")
MIN_UNMAPPED = 5
GARBLED_SHARE = 0.08
MANY_UNMAPPED = 120
# A font with a wrong map yields letters, but not the vowels of a language.
MIN_LETTERS = 300
MIN_VOWEL_SHARE = 0.2
VOWELS = "aeiou"

# A scan may carry a stamp or a page number as real text.
MAX_STAMP_CHARACTERS = 200
PREVIEW_DPI = 72
STRIP_WIDTH = 36
EDGE_CONTRAST = 36
MIN_EDGES = 6
MAX_CALM_CONTRAST = 12
MAX_CALM_EDGES = 4
LINE_HEIGHTS = range(2, 25)
# Pieces of a text line, each a strip wide: a few words. Beside real text, an illustration is not enough.
MIN_PIECES_ALONE = 6
MIN_PIECES_BESIDE_TEXT = 150


def is_garbled(text: str) -> bool:
    """Whether a page's text layer comes, in good part, from a font whose letters are unknown or mixed up."""
    unmapped = len(UNMAPPED.findall(text))
    if unmapped >= MANY_UNMAPPED or unmapped >= max(MIN_UNMAPPED, GARBLED_SHARE * len(text)):
        return True
    lower = text.lower()
    vowels = sum(map(lower.count, VOWELS))
    if vowels >= MIN_VOWEL_SHARE * len(lower):
        return False
    letters = sum(map(lower.count, "abcdefghijklmnopqrstuvwxyz"))
    return letters >= max(MIN_LETTERS, len(lower) / 2) and vowels < MIN_VOWEL_SHARE * letters


def is_scan(page: pymupdf.Page, sheet: Sheet, text: str) -> bool:
    """Whether a page with next to no text layer shows lines of text, as a scan or as outlines."""
    if len(text) > MAX_STAMP_CHARACTERS:
        return False
    picture, zoom = rasterise(page, PREVIEW_DPI, grey=True)
    grey = pixels_of(picture)[:, :, 0].astype(np.int16)
    for span in sheet.spans + sheet.turned:
        left, top, right, bottom = (max(0, round(edge * zoom)) for edge in span[1:5])
        grey[top:bottom, left:right] = 0
    pieces = max(_count_line_pieces(grey), _count_line_pieces(grey.T))
    return pieces >= (MIN_PIECES_BESIDE_TEXT if text.strip() else MIN_PIECES_ALONE)


def _count_line_pieces(grey: np.ndarray) -> int:
    """In narrow upright strips, text is a band full of edges between two calm bands. Photographs have few."""
    height, strips = grey.shape[0], grey.shape[1] // STRIP_WIDTH
    if not strips:
        return 0
    rows = grey[:, : strips * STRIP_WIDTH].reshape(height, strips, STRIP_WIDTH).transpose(1, 0, 2)
    steps = np.abs(np.diff(rows, axis=2))
    edges = (steps > EDGE_CONTRAST).sum(axis=2)
    # A calm row may still cross a table's rule or the stem of one letter.
    calm = (steps > MAX_CALM_CONTRAST).sum(axis=2) <= MAX_CALM_EDGES
    busy_before = np.cumsum((edges >= MIN_EDGES).ravel())
    calm_rows = np.flatnonzero(calm.ravel())
    heights, busy = np.diff(calm_rows) - 1, np.diff(busy_before[calm_rows])
    is_line = (
        (heights >= LINE_HEIGHTS.start) & (heights < LINE_HEIGHTS.stop) & (busy * 2 >= heights) & (busy > 1)
    )
    return int(is_line.sum())
