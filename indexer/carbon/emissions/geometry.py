"""The short texts of a page with their places, for what the reading order alone cannot tell."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scopelens.indexer.carbon.emissions.years import Year, find_years
from scopelens.records.document import Box, Segment, Word

# Words further apart than this share of their height are separate labels.
_WORD_GAP = 0.55
_LONGEST_PHRASE = 200
_LONGEST_YEAR_LABEL = 14


class Phrase(NamedTuple):
    """A label, a value or a title, and the position of its segment."""

    text: str
    box: Box
    position: int

    @property
    def x(self) -> float:
        """Its horizontal centre."""
        return (self.box.left + self.box.right) / 2

    @property
    def y(self) -> float:
        """Its vertical centre."""
        return (self.box.top + self.box.bottom) / 2


def phrases_of(segments: Sequence[Segment], positions: Iterable[int]) -> list[Phrase]:
    """The labels of figures, the cells of tables and the short passages among these segments."""
    phrases = []
    for position in positions:
        segment = segments[position]
        if segment.words:
            phrases += [Phrase(word.text, word.box, position) for word in _joined(segment.words)]
        elif segment.table:
            cells = dict.fromkeys(cell for row in segment.table.rows for cell in row)
            phrases += [Phrase(cell.text, cell.box, position) for cell in cells if cell.text and cell.box]
        elif segment.boxes and len(segment.text) <= _LONGEST_PHRASE:
            phrases.append(Phrase(segment.text, segment.boxes[0], position))
    return phrases


def year_rows(phrases: Iterable[Phrase]) -> Iterator[list[tuple[Phrase, Year]]]:
    """Yield each row of two or more years, from left to right. It ends where the years start again."""
    dated = [
        (phrase, years[0])
        for phrase in phrases
        if len(phrase.text) <= _LONGEST_YEAR_LABEL
        and len(years := list(find_years(phrase.text))) == 1
        and years[0].number
    ]
    rows: list[list[tuple[Phrase, Year]]] = []
    for entry in sorted(dated, key=lambda entry: entry[0].y):
        if not rows or entry[0].y > rows[-1][0][0].box.bottom:
            rows.append([])
        rows[-1].append(entry)
    for row in rows:
        yield from (run for run in _runs(sorted(row, key=lambda entry: entry[0].x)) if len(run) > 1)


def _runs(row: list[tuple[Phrase, Year]]) -> Iterator[list[tuple[Phrase, Year]]]:
    run: list[tuple[Phrase, Year]] = []
    for entry in row:
        numbers = [year.number or 0 for _, year in (*run[-2:], entry)]
        steps = [after - before for before, after in pairwise(numbers)]
        if 0 in steps or (len(steps) == 2 and steps[0] * steps[1] < 0):
            yield run
            run = []
        run.append(entry)
    yield run


def _joined(words: Sequence[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else None
        if last and _continues(last.box, word.box):
            box = Box(
                last.box.left,
                min(last.box.top, word.box.top),
                word.box.right,
                max(last.box.bottom, word.box.bottom),
            )
            joined[-1] = Word(f"{last.text} {word.text}", box)
        else:
            joined.append(word)
    return joined


def _continues(before: Box, after: Box) -> bool:
    height = after.bottom - after.top
    on_one_line = before.top < (after.top + after.bottom) / 2 < before.bottom
    return on_one_line and -1 <= after.left - before.right <= _WORD_GAP * height
