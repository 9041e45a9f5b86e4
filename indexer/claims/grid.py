"""Words into lines, and lines into runs: the stretches of words that no column gap divides."""

from collections.abc import Iterable
from typing import NamedTuple

from scopelens.records.document import Word

# Both as shares of a word's height.
SAME_LINE = 0.4
COLUMN_GAP = 0.7


class Run(NamedTuple):
    """Neighbouring words of one line; `y` is the middle of the line."""

    words: tuple[Word, ...]
    y: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].box.left

    @property
    def right(self) -> float:
        return self.words[-1].box.right

    @property
    def height(self) -> float:
        return _height(self.words[0])

    def overlap(self, other: Run) -> float:
        """The width that two runs share; negative for the distance between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def split_before(self, positions: Iterable[int]) -> list[Run]:
        """This run, cut before each of the words at `positions`."""
        starts = sorted({0, *positions})
        ends = [*starts[1:], len(self.words)]
        return [Run(self.words[start:end], self.y) for start, end in zip(starts, ends, strict=True)]


def runs_of(words: Iterable[Word]) -> list[Run]:
    """The runs of a page, from top to bottom and left to right."""
    lines: list[list[Word]] = []
    for word in sorted(words, key=_middle):
        if lines and _middle(word) - _middle(lines[-1][0]) <= SAME_LINE * _height(word):
            lines[-1].append(word)
        else:
            lines.append([word])
    runs = []
    for line in lines:
        y = _middle(line[0])
        line.sort(key=lambda word: word.box.left)
        runs += Run(tuple(line), y).split_before(
            position
            for position in range(1, len(line))
            if line[position].box.left - line[position - 1].box.right > COLUMN_GAP * _height(line[position])
        )
    return runs


def _middle(word: Word) -> float:
    return (word.box.top + word.box.bottom) / 2


def _height(word: Word) -> float:
    return word.box.bottom - word.box.top
