"""Reads garbled pages by learning their fonts.

A font without a map to Unicode still draws each letter with the same glyph. OCR reads only the lines that
hold a glyph not yet known, so a long report costs a few pages of OCR and keeps its exact places and sizes.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import numpy as np
import pymupdf

from scopelens.indexer.parsing.layout.sheet import ASCENT, Sheet, Span
from scopelens.indexer.parsing.ocr.engine import read_line
from scopelens.indexer.parsing.ocr.scan import MIN_CONFIDENCE, OCR_DPI
from scopelens.indexer.parsing.render import pixels_of, rasterise

# A font's object number and a glyph's number in it.
GlyphId = tuple[int, int]

UNKNOWN = "\ufffd"
MIN_STATED_SHARE = 0.8
SETTLING_LEAD = 3
MAX_READINGS = 8
MAX_UNKNOWN_SHARE = 0.05
LIGATURES = frozenset({"ff", "fi", "fl", "ft", "ffi", "ffl", "tt", "ti", "Th"})
MAX_RUN = 48
INVISIBLE = 3
MIN_CONTRAST = 40
# In shares of the type size.
WORD_GAP = 0.15
CELL_GAP = 1.0
MAX_DESCENT = 0.3
COMMA_TAIL = (0.07, 0.16)


class Glyph(NamedTuple):
    """One drawn glyph, in points of the page as displayed."""

    id: GlyphId
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    stated: str


class FontLearner:
    """Learns what the glyphs of one PDF's fonts mean, page by page."""

    def __init__(self) -> None:
        self._votes: defaultdict[GlyphId, Counter[str]] = defaultdict(Counter)
        self._readings: Counter[GlyphId] = Counter()
        self._settled: set[GlyphId] = set()
        self._blank: dict[GlyphId, bool] = {}

    def read(self, page: pymupdf.Page, sheet: Sheet) -> Sheet | None:
        """The sheet with its text decoded, or None if this page has to be read as a scan."""
        glyphs = [] if sheet.quarter_turns else _drawn_glyphs(page)
        if not glyphs:
            return None
        self._trust_sound_fonts(glyphs)
        if not self._settled.issuperset(glyph.id for glyph in glyphs):
            picture, zoom = rasterise(page, OCR_DPI, grey=True)
            self._learn(glyphs, pixels_of(picture)[:, :, 0], zoom)
        inked = [glyph for glyph in glyphs if not self._blank[glyph.id]]
        # Leaders and bullets recur without ever being read; they are settled, and mean nothing.
        unknown = sum(not self._votes[glyph.id] and glyph.id not in self._settled for glyph in inked)
        if unknown > MAX_UNKNOWN_SHARE * len(inked) or not any(self._votes[glyph.id] for glyph in inked):
            return None
        spans = [span for word in _split(inked, WORD_GAP) if (span := self._span(word)).text.strip()]
        return replace(sheet, spans=spans, turned=[])

    def _trust_sound_fonts(self, glyphs: list[Glyph]) -> None:
        """Where the fault is glyphs without a letter, the fonts that name nearly all of theirs are right."""
        fonts: defaultdict[int, dict[GlyphId, str]] = defaultdict(dict)
        for glyph in glyphs:
            fonts[glyph.id[0]][glyph.id] = glyph.stated
        if not any(UNKNOWN in font.values() for font in fonts.values()):
            return
        for font in fonts.values():
            stated = {glyph_id: letter for glyph_id, letter in font.items() if letter != UNKNOWN}
            # Ligatures are left to OCR: only their first letter is stated.
            is_sound = len(stated) >= MIN_STATED_SHARE * len(font) and min(stated.values()) >= " "
            for glyph_id, letter in stated.items():
                if is_sound and letter != "f" and glyph_id not in self._settled:
                    self._votes[glyph_id][letter] += SETTLING_LEAD
                    self._blank[glyph_id] = letter.isspace()
                    self._settled.add(glyph_id)

    def _learn(self, glyphs: list[Glyph], grey: np.ndarray, zoom: float) -> None:
        for glyph in glyphs:
            if glyph.id not in self._blank:
                self._blank[glyph.id] = _is_blank(glyph, grey, zoom)
                if self._blank[glyph.id]:
                    self._settled.add(glyph.id)
        for run in _runs([glyph for glyph in glyphs if not self._blank[glyph.id]]):
            if not self._settled.issuperset(glyph.id for glyph in run):
                self._read_run(run, grey, zoom)

    def _read_run(self, run: list[Glyph], grey: np.ndarray, zoom: float) -> None:
        first = run[0]
        top, bottom = first.baseline - first.size, first.baseline + MAX_DESCENT * first.size
        picture = _cut(grey, zoom, first.left, top, run[-1].right, bottom)
        if picture.size:
            margin = ((0, 0), (picture.shape[0] // 4,) * 2)
            reading = read_line(np.pad(picture, margin, constant_values=int(np.median(picture))))
            if reading.confidence >= MIN_CONFIDENCE:
                for glyph, letters in self._pair(run, "".join(reading.text.split())).items():
                    meaning = _stop_or_comma(glyph, grey, zoom) if letters in ".," else letters
                    self._votes[glyph.id][meaning] += 1
        for glyph_id in {glyph.id for glyph in run}:
            self._readings[glyph_id] += 1
            best, second = [*sorted(self._votes[glyph_id].values(), reverse=True), 0, 0][:2]
            if best - second >= SETTLING_LEAD or self._readings[glyph_id] >= MAX_READINGS:
                self._settled.add(glyph_id)

    def _pair(self, run: list[Glyph], text: str) -> dict[Glyph, str]:
        """Pair glyphs with letters: one to one if they are as many, else between those already known."""
        if len(run) == len(text):
            return dict(zip(run, text, strict=True))
        pairs: dict[Glyph, str] = {}
        known = [self._meaning(glyph) for glyph in run]
        for _, start, end, first, last in SequenceMatcher(None, known, list(text), False).get_opcodes():
            if end - start == last - first:
                pairs.update(zip(run[start:end], text[first:last], strict=True))
            elif end - start == 1 and text[first:last] in LIGATURES:
                pairs[run[start]] = text[first:last]
        return pairs

    def _meaning(self, glyph: Glyph) -> str:
        votes = self._votes[glyph.id]
        return max(votes, key=votes.__getitem__, default="")

    def _span(self, word: list[Glyph]) -> Span:
        """An unknown glyph inside a word shows as such: dropped from a number, it would change the value."""
        letters = [self._meaning(glyph) for glyph in word]
        text = "".join(letter or UNKNOWN for letter in letters) if any(letters) else ""
        first = word[0]
        top = first.baseline - ASCENT * first.size
        return Span(text + " ", first.left, top, word[-1].right, top + first.size, first.size, first.bold)


def _drawn_glyphs(page: pymupdf.Page) -> list[Glyph]:
    """The upright visible glyphs; none if most are turned, or if their fonts cannot be told apart."""
    had_subset_names = pymupdf.TOOLS.set_subset_fontnames()
    pymupdf.TOOLS.set_subset_fontnames(True)
    try:
        traces = [trace for trace in page.get_texttrace() if trace["type"] != INVISIBLE]
    finally:
        pymupdf.TOOLS.set_subset_fontnames(had_subset_names)
    fonts = {font[0]: _letters(font[3]) for font in page.get_fonts()}
    numbers = {}
    for name in {trace["font"] for trace in traces}:
        # MuPDF respells font names, and cuts long ones short.
        matches = [number for number, full in fonts.items() if full.startswith(_letters(name))]
        matches = [number for number in matches if fonts[number] == _letters(name)] or matches
        if len(matches) != 1:
            return []
        numbers[name] = matches.pop()
    matrix = page.rotation_matrix
    glyphs = [glyph for trace in traces for glyph in _upright_glyphs(trace, numbers[trace["font"]], matrix)]
    glyphs = [
        glyph
        for glyph in glyphs
        if 0 <= glyph.left < page.rect.width and 0 < glyph.baseline < page.rect.height
    ]
    return glyphs if 2 * len(glyphs) > sum(len(trace["chars"]) for trace in traces) else []


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _upright_glyphs(trace: dict[str, Any], font: int, matrix: pymupdf.Matrix) -> Iterator[Glyph]:
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    if not math.isclose(trace["dir"][0] * a + trace["dir"][1] * c, 1, abs_tol=0.01) or trace["size"] < 1:
        return
    bold = bool(trace["flags"] & pymupdf.TEXT_FONT_BOLD) or "bold" in trace["font"].lower()
    for code, number, (x, y), (x0, y0, x1, y1) in trace["chars"]:
        if number >= 0:
            left, right = sorted((x0 * a + y0 * c + e, x1 * a + y1 * c + e))
            yield Glyph(
                (font, number),
                left,
                right,
                x * b + y * d + f,
                trace["size"],
                bold,
                chr(code) if 0 < code < 0xD800 else UNKNOWN,
            )


def _is_blank(glyph: Glyph, grey: np.ndarray, zoom: float) -> bool:
    """Whether the glyph is a space. Its sides are left out, as its neighbours may lean in."""
    inset = (glyph.right - glyph.left) * 0.3
    top, bottom = glyph.baseline - 0.62 * glyph.size, glyph.baseline - 0.02 * glyph.size
    middle = _cut(grey, zoom, glyph.left + inset, top, glyph.right - inset, bottom)
    return not middle.size or int(np.ptp(middle)) < MIN_CONTRAST


def _stop_or_comma(glyph: Glyph, grey: np.ndarray, zoom: float) -> str:
    """The model confuses the two, which would change figures. Only the comma has a tail."""
    top, bottom = (glyph.baseline + depth * glyph.size for depth in COMMA_TAIL)
    tail = _cut(grey, zoom, glyph.left, top, glyph.right, bottom)
    return "," if tail.size and np.ptp(tail, axis=1).max() >= MIN_CONTRAST else "."


def _cut(grey: np.ndarray, zoom: float, *edges: float) -> np.ndarray:
    left, top, right, bottom = (max(0, round(edge * zoom)) for edge in edges)
    return grey[top:bottom, left : right + 1]


def _split(glyphs: list[Glyph], gap: float) -> Iterator[list[Glyph]]:
    """Runs of glyphs in one size on one baseline, with no gap wider than this share of the size."""
    run: list[Glyph] = []
    for glyph in glyphs:
        if run:
            last = run[-1]
            is_level = abs(glyph.baseline - last.baseline) + abs(glyph.size - last.size) < 0.1 * last.size
            if not (is_level and last.left <= glyph.left <= last.right + gap * last.size):
                yield run
                run = []
        run.append(glyph)
    if run:
        yield run


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Whole words, a few at a time, so that one rare glyph does not cost a whole line of OCR."""
    for line in _split(glyphs, CELL_GAP):
        run: list[Glyph] = []
        for word in _split(line, WORD_GAP):
            if run and len(run) + len(word) > MAX_RUN:
                yield run
                run = []
            run += word
        yield run
