"""Reads a page from its picture."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pymupdf
from PIL import Image

from scopelens.indexer.parsing.layout.sheet import ASCENT, Sheet, Span
from scopelens.indexer.parsing.ocr.engine import find_lines, read_line
from scopelens.indexer.parsing.ocr.ink import Ink
from scopelens.indexer.parsing.render import pixels_of, rasterise

OCR_DPI = 200
# A doubtful line is left out: a wrong figure is worse than a missing one.
MIN_CONFIDENCE = 0.75
UPRIGHT_CONFIDENCE = 0.9
MAX_LOST_SHARE = 0.3
STRAY_LINES = 3
MISREAD_ZERO = re.compile(r"(?<=\d)[oO](?=[oO]?\d)|(?<=\d[,.])[oO](?=[oO]?\d)|(?<=\d[,.]\d\d)[oO]\b")
PROBE_LINES = 3
LINE_ASPECT = 3
MIN_SKEW_DEGREES = 0.15
# In shares of the type size: the margin of a crop.
CROP_MARGIN = 0.3
SIZE_TOLERANCE = 0.08
SIZE_JITTER_PIXELS = 2
BOLD_STROKE = 1.27


class _Piece(NamedTuple):
    """Text that was read, in pixels of the upright page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    stroke: float
    is_mark: bool = False


def read_scan(page: pymupdf.Page, sheet: Sheet) -> Sheet | None:
    """The sheet with the text that OCR finds in place of its own; None if too much of it is illegible."""
    picture, zoom = rasterise(page, OCR_DPI, grey=True)
    grey, lines, turns = _upright(pixels_of(picture)[:, :, 0].copy())
    grey, lines = _deskewed(grey, lines)
    pieces: list[_Piece] = []
    lost: list[float] = []
    for corners in lines:
        found = list(_read_pieces(grey, corners))
        pieces += found
        lost += [] if found else [np.ptp(corners[:, 0])]
    if len(lost) > STRAY_LINES and sum(lost) > MAX_LOST_SHARE * np.ptp(lines[:, :, 0], axis=1).sum():
        return None
    width, height = (page.rect.height, page.rect.width) if turns % 2 else (page.rect.width, page.rect.height)
    rules = sheet.rules if turns == sheet.quarter_turns else []
    return Sheet(sheet.number, width, height, list(_styled(pieces, zoom)), [], rules, turns)


def _upright(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray, int]:
    """The picture turned so that it reads left to right, its lines, and the clockwise quarter turns made."""
    lines, turns = find_lines(grey), 0
    widths, heights = np.ptp(lines, axis=1).T
    if heights[heights > LINE_ASPECT * widths].sum() > widths[widths > LINE_ASPECT * heights].sum():
        grey, turns = np.rot90(grey, -1), 1
        lines = find_lines(grey)
    probes = [
        _crop(grey, corners)[0] for corners in sorted(lines, key=lambda c: -np.ptp(c[:, 0]))[:PROBE_LINES]
    ]
    probes = [probe[:, : 12 * probe.shape[0]] for probe in probes]
    confidence = sum(read_line(probe).confidence for probe in probes)
    if confidence < UPRIGHT_CONFIDENCE * len(probes) and confidence < sum(
        read_line(np.rot90(probe, 2)).confidence for probe in probes
    ):
        grey, turns = np.rot90(grey, 2), turns + 2
        lines = find_lines(grey)
    return grey, lines, turns


def _deskewed(grey: np.ndarray, lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A page that lay askew on the scanner, straightened, so that a table's rows line up."""
    run, rise = (lines[:, 1] - lines[:, 0]).T
    is_long = run > 4 * LINE_ASPECT * (lines[:, 3, 1] - lines[:, 0, 1])
    angle = float(np.degrees(np.median(np.arctan2(rise, run)[is_long]))) if is_long.any() else 0.0
    if abs(angle) < MIN_SKEW_DEGREES:
        return grey, lines
    turned = Image.fromarray(grey).rotate(angle, Image.Resampling.BICUBIC, fillcolor=int(np.median(grey)))
    return np.asarray(turned), find_lines(np.asarray(turned))


def _crop(grey: np.ndarray, corners: np.ndarray) -> tuple[np.ndarray, int, int]:
    (left, top), (right, bottom) = corners.min(axis=0).clip(0).astype(int), corners.max(axis=0).astype(int)
    return grey[top : bottom + 1, left : right + 1], int(left), int(top)


def _read_pieces(grey: np.ndarray, corners: np.ndarray) -> Iterator[_Piece]:
    line, left, top = _crop(grey, corners)
    ink = Ink.of(line) if line.size else None
    for cell in ink.cells() if ink else []:
        for text, part, is_mark in _read_cell(line, cell):
            if text:
                size, stroke = max(part.type_size(text), 1), part.stroke_width()
                yield _Piece(
                    text, left + part.left, left + part.right, top + part.baseline, size, stroke, is_mark
                )


def _read_cell(line: np.ndarray, cell: Ink) -> list[tuple[str, Ink, bool]]:
    """The cell's text and its footnote marks, apart: the model reads "1,234" with a raised 5 as "1,2345"."""
    text = _read_ink(line, cell)
    split = cell.split_at_marks() if any(map(str.isdigit, text)) else []
    marks = {place: _read_ink(line, part) for place, (part, is_mark) in enumerate(split) if is_mark}
    if not marks or all(mark and not any(map(str.isdigit, mark)) for mark in marks.values()):
        return [(text, cell, False)]
    return [
        (marks[place] + " " * bool(marks[place]) if is_mark else _read_ink(line, part), part, is_mark)
        for place, (part, is_mark) in enumerate(split)
    ]


def _read_ink(line: np.ndarray, ink: Ink) -> str:
    """Read these columns of the line alone, on a margin of its background."""
    margin = round(CROP_MARGIN * max(ink.height, line.shape[0] / 2))
    picture = line[
        max(0, ink.top - margin) : ink.top + ink.height + margin, max(0, ink.left - 1) : ink.right + 1
    ]
    reading = read_line(np.pad(picture, ((0, 0), (margin, margin)), constant_values=int(np.median(line))))
    return MISREAD_ZERO.sub("0", reading.text) if reading.confidence >= MIN_CONFIDENCE else ""


def _is_near(size: int, other: int) -> bool:
    return abs(size - other) <= SIZE_TOLERANCE * other + SIZE_JITTER_PIXELS


def _styled(pieces: list[_Piece], zoom: float) -> Iterator[Span]:
    """Spans in points. Measured sizes jitter by a pixel, so each goes to the commonest size near it."""
    lengths: Counter[int] = Counter()
    for piece in pieces:
        lengths[round(piece.size)] += len(piece.text)
    common: list[int] = []
    for size, _ in lengths.most_common():
        if not any(_is_near(size, other) for other in common):
            common.append(size)
    usual_stroke = statistics.median([piece.stroke / piece.size for piece in pieces] or [0])
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        size = next(size for size in common if _is_near(round(piece.size), size))
        top = piece.baseline - ASCENT * size
        right = following.left if following and following.is_mark else piece.right
        bold = not piece.is_mark and piece.stroke / size > BOLD_STROKE * usual_stroke
        yield Span(
            piece.text, piece.left / zoom, top / zoom, right / zoom, (top + size) / zoom, size / zoom, bold
        )
