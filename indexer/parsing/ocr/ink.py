"""Measures the ink in the picture of a line: its pieces, baseline, type size and weight."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

# In shares of the type size, for common Latin typefaces.
ASCENDER = 0.75
CAP_HEIGHT = 0.7
TALL_LETTERS = frozenset("bdfhkl()[]/|ÄÖÜ")
X_HEIGHT = 0.52
SHORT_LETTERS = frozenset("acegmnopqrsuvwxyz.,:;-–_=+ ")
MIN_PROSE_LENGTH = 12
PROSE_SHARE = 0.6
DENSE_ROW = 0.45

MIN_CONTRAST = 30
RULE_COVER = 0.92
# In shares of the ink's height.
CELL_GAP = 1.1
WORD_GAP = 0.25
MARK_RAISE = 0.22
MIN_MARK_HEIGHT = 0.33
MAX_MARK_WIDTH = 2.5


@dataclass(frozen=True, slots=True)
class Ink:
    """Which pixels of a line are inked, cut to their bounds. `left` and `top` place them in the line."""

    mask: np.ndarray
    left: int = 0
    top: int = 0

    @classmethod
    def of(cls, grey: np.ndarray) -> Ink | None:
        """The ink of dark or light text, without table rules and the neighbouring lines' tips."""
        distance = np.abs(grey.astype(np.int16) - np.int16(np.median(grey)))
        contrast = float(np.percentile(distance, 98))
        if contrast < MIN_CONTRAST:
            return None
        mask = distance > contrast / 2
        mask[:, mask.mean(axis=0) > RULE_COVER] = False
        if mask.shape[1] > 2 * mask.shape[0]:
            mask[mask.mean(axis=1) > RULE_COVER] = False
        _clear_neighbour(mask)
        _clear_neighbour(mask[::-1])
        bands = _runs(mask.any(axis=1), gap=1)
        if not bands:
            return None
        top, bottom = max(bands, key=lambda band: mask[band[0] : band[1]].sum())
        return cls(mask[top:bottom], 0, top).part(0, mask.shape[1])

    @property
    def right(self) -> int:
        return self.left + int(self.mask.shape[1])

    @property
    def height(self) -> int:
        return int(self.mask.shape[0])

    @property
    def baseline(self) -> int:
        """The row on which most columns end."""
        return self.top + int(np.percentile(self._column_bottoms()[self.mask.any(axis=0)], 70))

    def part(self, start: int, end: int) -> Ink:
        """The ink between two of its columns, of which one at least is inked."""
        mask = self.mask[:, start:end]
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        cut = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return Ink(cut, self.left + start + int(columns[0]), self.top + int(rows[0]))

    def cells(self) -> list[Ink]:
        """The pieces between wide gaps: the detector runs close table cells together."""
        return [self.part(*run) for run in _runs(self.mask.any(axis=0), gap=CELL_GAP * self.height)]

    def split_at_marks(self) -> list[tuple[Ink, bool]]:
        """The text cut at each raised word ending, with True for those endings: footnote marks, or quotes."""
        inked = np.asarray(self.mask.any(axis=0))
        standing = inked & (self._column_bottoms() > self.baseline - self.top - MARK_RAISE * self.height)
        parts, done = [], 0
        for start, end in _runs(inked, gap=WORD_GAP * self.height):
            # The arm of a 7 or a T is raised too, but no gap parts it from its letter.
            last_standing = start + int(np.flatnonzero(standing[start:end]).max(initial=0))
            gaps = last_standing + np.flatnonzero(~inked[last_standing:end])
            cut = int(gaps[0]) if len(gaps) else end
            cut = cut if standing[start:end].any() else start
            if cut < end and standing[done:cut].any():
                mark = self.part(cut, end)
                if mark.height >= MIN_MARK_HEIGHT * self.height and end - cut <= MAX_MARK_WIDTH * self.height:
                    parts += [(self.part(done, cut), False), (mark, True)]
                    done = end
        return [*parts, (self.part(done, len(inked)), False)] if done < len(inked) else parts

    def type_size(self, text: str) -> float:
        """The size in pixels of the type in which this ink spells the text."""
        tallest = CAP_HEIGHT if TALL_LETTERS.isdisjoint(text) else ASCENDER
        size = (self.baseline - self.top) / (X_HEIGHT if SHORT_LETTERS.issuperset(text) else tallest)
        if len(text) < MIN_PROSE_LENGTH or sum(map(str.islower, text)) < PROSE_SHARE * len(text):
            return size
        # Brackets and accents lift the top, and capitals widen the dense band of small letters.
        density = self.mask.sum(axis=1)
        dense = np.flatnonzero(density >= DENSE_ROW * density.max())
        return min(size, float(dense[-1] + 1 - dense[0]) / X_HEIGHT)

    def stroke_width(self) -> float:
        """The mean width of a stroke in pixels: twice the ink's area over its outline."""
        padded = np.pad(self.mask, 1)
        outline = (padded[1:] != padded[:-1]).sum() + (padded[:, 1:] != padded[:, :-1]).sum()
        return float(2 * self.mask.sum() / outline)

    def _column_bottoms(self) -> np.ndarray:
        return np.asarray(self.height - np.argmax(self.mask[::-1], axis=0))


def _clear_neighbour(mask: np.ndarray) -> None:
    """Ink that comes in from the top edge is the line above: clear it down to the thinnest row."""
    density = mask[: len(mask) // 3].sum(axis=1)
    if len(density) and density[0]:
        mask[: int(np.argmin(density))] = False


def _runs(inked: ArrayLike, gap: float) -> list[tuple[int, int]]:
    """The stretches of true values that more than `gap` false ones part."""
    places = np.flatnonzero(inked)
    if not len(places):
        return []
    pieces = np.split(places, np.flatnonzero(np.diff(places) > gap + 1) + 1)
    return [(int(piece[0]), int(piece[-1]) + 1) for piece in pieces]
