"""Spans into words, and words into runs: the stretches of a line that no wide gap interrupts."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Protocol

from scopelens.indexer.parsing.layout import cleaning, lexicon
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.indexer.parsing.layout.spacing import close_letter_spacing
from scopelens.records.document import Box, Word

# Distances are in font sizes.
TOUCHING = 0.12
WIDEST_SPACE = 0.8
WIDEST_SPACE_IN_NUMBER = 0.45
WIDEST_BULLET_GAP = 3.5
WIDEST_MARK_GAP = 2.1
SAME_LINE = 0.45
SCRIPT_SIZE = 0.86
SCRIPT_RISE = 0.2

DISPLAY_POINTS = 14.0

_NUMBER = re.compile(r"[(\[<>≤≥~≈+\-–−±$€£¥ ]{0,4}\d[\d.,'’ ]*[%)\]]{0,2}")
_VALUE = re.compile(_NUMBER.pattern + r"(?: ?(?:%|pp|[kKmx€]|bn|t|kg|\[\w\]|\(\w\)))?")
_YEAR = re.compile(r"(?:FY|CY|GJ)? ?(?:19|20)\d\d(?: ?[/–-] ?(?:20)?\d\d)?|(?:FY|CY|GJ) ?['’]?\d\d(?:/\d\d)?")
_ENUMERATOR = re.compile(
    r"\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})\)|(?:\d{1,2}|[a-z]|[ivx]{2,4}|[IVX]{1,4})\.|\[\w\]"
)
# Thousands set off by a space, or spaced digits.
_ONE_NUMBER = re.compile(r"\D{0,2}\d{1,3} \d{3}(?:[.,]\d+)?\D?|\d \d")
_LEADER = re.compile(r"[._…]{4,}")
_PIECE = re.compile(r"\S+\s?")
_HAS_TYPED_MARK = re.compile(f"[{cleaning.SUPERSCRIPTS}*†‡]").search


class Placed(Protocol):
    """Anything with four edges."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


def enclose(items: Iterable[Placed]) -> Box:
    """The smallest box around the items."""
    lefts, tops, rights, bottoms = zip(*[(i.left, i.top, i.right, i.bottom) for i in items], strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def shared_width(one: Placed, other: Placed) -> float:
    """How far two items overlap from side to side; negative for the gap between them."""
    return min(one.right, other.right) - max(one.left, other.left)


class Run:
    """Words that follow each other closely on one line. Its style is that of most of its letters."""

    __slots__ = (
        "bold", "bottom", "colour", "is_value", "left", "marks", "middle", "opens_with_mark", "right",
        "size", "spans", "text", "top", "words",
    )  # fmt: skip

    def __init__(self, spans: list[Span]) -> None:
        main = _main_span(spans)
        self.spans = spans
        self.size, self.colour = main.size, main.colour
        self.bold = (spans[0].bold or main.bold) and _is_bold(spans) if len(spans) > 2 else main.bold
        self.left, self.right = spans[0].left, spans[-1].right
        self.top, self.bottom = main.top, main.bottom
        self.middle = (main.top + main.bottom) / 2
        self.words: list[Word] = []
        self.marks: tuple[str, ...] = ()
        self.opens_with_mark = False
        self._read_words(main)
        if (
            len(self.words) > 1
            and len(spans) > 1
            and not self.opens_with_mark
            and _is_dingbat(spans[0], spans[1])
        ):
            self.words[0] = self.words[0]._replace(text="•")
        self.text = " ".join([word.text for word in self.words])
        self.is_value = len(self.text) < 24 and is_value(self.text)

    @property
    def is_year(self) -> bool:
        """Whether it is a calendar or fiscal year and no more."""
        return bool(_YEAR.fullmatch(self.text))

    def _read_words(self, main: Span) -> None:
        words = self.words
        script_size, raised_bottom = SCRIPT_SIZE * main.size, main.bottom - SCRIPT_RISE * main.size
        open_edge = None
        for span in self.spans:
            text = span.text.rstrip()
            touches = open_edge is not None and span.left - open_edge < TOUCHING * main.size
            open_edge = span.right if len(text) == len(span.text) else None
            if span.size < script_size:
                if span.bottom < raised_bottom and self._take_raised(text, span):
                    open_edge = open_edge if len(words) > self.opens_with_mark else None
                    continue
                touches = touches or (text == "2" and bool(words) and words[-1].text.endswith("CO"))
            box = Box(span.left, span.top, span.right, span.bottom)
            if touches and words:
                before = words.pop()
                text, box = before.text + text, before.box._replace(right=span.right)
            if not text.isalpha() or not text.isascii():
                text = self._clean(text, box)
            if text:
                words.append(Word(text, box))
            else:
                open_edge = None
        if len(words) > 1:
            self.words = close_letter_spacing(words, main.size)

    def _clean(self, text: str, box: Box) -> str:
        text = cleaning.clean_word(text)
        if ".." in text or "__" in text or "……" in text:
            text = _LEADER.sub("", text)
        if not _HAS_TYPED_MARK(text):
            return text
        bare, marks = cleaning.split_typed_marks(text)
        if marks and not self.words and _HAS_TYPED_MARK(text[0]):
            self.opens_with_mark = True
            self.words.append(Word(marks[0], box))
        else:
            self.marks += marks
        return bare

    def _take_raised(self, text: str, span: Span) -> bool:
        """Keep a footnote mark out of the words, unless it opens the run as a note's own mark does."""
        marks = cleaning.read_marks(text)
        if not self.words:
            if marks:
                self.opens_with_mark = True
                self.words.append(Word(marks[0], Box(span.left, span.top, span.right, span.bottom)))
            return bool(marks)
        last = self.words[-1]
        suffix = cleaning.raised_suffix(last.text, text)
        if last.text.lstrip("(x×") == "10" and text in ("3", "6", "9") and span is not self.spans[-1]:
            suffix = text.translate(cleaning.TO_SUPERSCRIPT)
        if suffix:
            self.words[-1] = Word(last.text + suffix, last.box._replace(right=span.right))
            return True
        self.marks += marks
        return bool(marks) or not text.strip("(),[]") or text[0].isdigit()


def is_value(text: str) -> bool:
    """Whether the text is a figure, a year or a sign for a missing figure."""
    return bool(_VALUE.fullmatch(text) or text.lower() in lexicon.EMPTY_VALUES or _YEAR.fullmatch(text))


def is_enumerator(word: str) -> bool:
    """Whether the word numbers an item, as "1.", "(a)" and "iv)" do."""
    return bool(_ENUMERATOR.fullmatch(word))


def build_runs(spans: Sequence[Span], walls: Sequence[Box] = ()) -> list[Run]:
    """Group a page's spans into runs, from top to bottom. No run crosses a wall (sorted vertical rules)."""
    chains = _chain(_single_words(spans))
    joined = [chain for line in _chains_by_line(chains) for chain in _join_neighbours(line)]
    wall_places = [wall.left for wall in walls]
    runs = [Run(part) for chain in joined for part in _split_cells(chain, walls, wall_places)]
    return sorted((run for run in runs if run.text), key=lambda run: run.middle)


def group_lines(runs: Iterable[Run]) -> list[list[Run]]:
    """Runs that stand on one line, from top to bottom and from left to right."""
    lines: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.middle):
        if lines and run.middle - lines[-1][0].middle < SAME_LINE * min(run.size, lines[-1][0].size):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [sorted(line, key=lambda run: run.left) for line in lines]


def _is_dingbat(first: Span, second: Span) -> bool:
    """Symbol fonts map their bullets to any character, but set them apart in a colour of their own."""
    sign = first.text.strip()
    if len(sign) != 1 or first.colour == second.colour or second.left - first.right < 0.4 * second.size:
        return False
    return (
        not (sign.isascii() and (sign.isdigit() or sign.isupper() or sign in "*<>$"))
        and second.text[0].isalpha()
    )


def _is_bold(spans: list[Span]) -> bool:
    """Whether all is bold, up to an addition in brackets."""
    light = next((span for span in spans if not span.bold and len(span.text) > 3), None)
    return light is None or light.text[0] in "(["


def _main_span(spans: list[Span]) -> Span:
    first = spans[0]
    if first[5:] == spans[-1][5:] == spans[len(spans) // 2][5:]:
        return first
    # Marks may outnumber the digits of a short figure, so short runs go by their largest type.
    if len(spans) <= 4:
        return max(spans, key=lambda span: (span.text[0].isalnum(), round(span.size), len(span.text)))
    return sorted(spans, key=lambda span: (span.size, span.colour))[len(spans) // 2]


def _single_words(spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        text = span.text
        if text.isspace() or not text or span.size <= 0:
            continue
        if " " not in text[:-1] and text.isprintable():
            yield span
            continue
        letter = (span.right - span.left) / len(text)
        for piece in _PIECE.finditer(text):
            left = span.left + letter * piece.start()
            yield span._replace(text=piece[0], left=left, right=left + letter * len(piece[0].rstrip()))


def _follows(last: Span, span: Span, reach: float = WIDEST_SPACE) -> bool:
    size = last.size if last.size > span.size else span.size
    if not -0.5 * size < span.left - last.right < reach * size:
        return False
    if last.bottom == span.bottom and last.size == span.size:
        return True
    smaller = min(last.size, span.size)
    if size > max(DISPLAY_POINTS, 1.4 * smaller) and span.left - last.right > 1.25 * reach * smaller:
        # A gutter is no wider than a space in the call-out beside it.
        return False
    if size > 1.9 * smaller and len((last if last.size == smaller else span).text.strip()) > 3:
        return False
    return min(last.bottom, span.bottom) - max(last.top, span.top) > 0.4 * smaller


def _chain(spans: Iterable[Span]) -> list[list[Span]]:
    """Sources mostly give a line's words in order, which saves sorting them."""
    chains: list[list[Span]] = []
    for span in spans:
        if chains and _follows(chains[-1][-1], span):
            chains[-1].append(span)
        else:
            chains.append([span])
    return chains


def _chains_by_line(chains: list[list[Span]]) -> list[list[list[Span]]]:
    lines: list[list[list[Span]]] = []
    line_middle = line_size = 0.0
    for middle, size, index in sorted(
        ((main.top + main.bottom) / 2, main.size, index) for index, main in enumerate(map(_main_span, chains))
    ):
        if not lines or middle - line_middle > 0.55 * max(size, line_size):
            lines.append([])
            line_middle, line_size = middle, size
        lines[-1].append(chains[index])
    return lines


def _join_neighbours(line: list[list[Span]]) -> list[list[Span]]:
    joined: list[list[Span]] = []
    for chain in sorted(line, key=lambda chain: chain[0].left):
        if joined and _follows(joined[-1][-1], chain[0], _reach(joined[-1], chain)):
            joined[-1] += chain
        else:
            joined.append(chain)
    return joined


def _reach(before: list[Span], after: list[Span]) -> float:
    """Bullets, notes' marks and currency signs stand well apart from what they belong to."""
    if len(before) > 1:
        ends = [span.text.strip() for span in (*before[-2:], *after[:2])]
        is_spaced = len(ends) == 4 and all(len(end) == 1 and end.isalpha() for end in ends)
        return WIDEST_SPACE * (2 if is_spaced else 1)
    sign, word = cleaning.clean_word(before[0].text.strip()), after[0].text.strip()
    if sign in lexicon.CURRENCIES and is_value(word):
        return 2 * WIDEST_BULLET_GAP
    is_figure = len(after) < 3 or all(is_value(span.text.strip()) for span in after)
    if is_figure and not any(map(str.isalpha, word)):
        return WIDEST_SPACE
    is_mark = before[0].size < SCRIPT_SIZE * after[0].size and len(sign) < 4
    if is_mark and _NUMBER.fullmatch(sign) and sign[-1].isdigit():
        # A table's last figure, in small type, may stand just across a gutter from running text.
        return WIDEST_MARK_GAP if sign.isdigit() and len(sign) < 3 and not word.islower() else WIDEST_SPACE
    if is_mark or sign in lexicon.BULLETS or sign in lexicon.DASHES or is_enumerator(sign) or "*" in sign:
        return WIDEST_BULLET_GAP if len(word) > 1 or len(after) > 1 else WIDEST_SPACE
    return WIDEST_SPACE


def _split_cells(chain: list[Span], walls: Sequence[Box], places: list[float]) -> Iterator[list[Span]]:
    """Cut a chain where a rule crosses it, and between the figures of narrow columns."""
    start = 0
    first, last = chain[0], chain[-1]
    near = walls[bisect_left(places, first.right - 1) : bisect_left(places, last.left + 1)]
    crossing = [wall.left for wall in near if wall.top < first.top + 1 and first.bottom - 1 < wall.bottom]
    has_figures = last.text[0].isdigit() or last.text.rstrip()[-1] in "0123456789%)"
    if crossing or has_figures:
        is_row = has_figures and all(is_value(span.text.strip()) for span in chain)
        for index, (before, after) in enumerate(pairwise(chain), 1):
            is_wide = after.left - before.right > 0.36 * after.size or is_value(before.text.strip())
            if (is_wide and any(before.right - 1 < x < after.left + 1 for x in crossing)) or (
                has_figures and _are_two_figures(before, after, is_row)
            ):
                yield chain[start:index]
                start = index
    yield chain[start:]


def _are_two_figures(before: Span, after: Span, is_row: bool) -> bool:
    gap = (after.left - before.right) / after.size
    if gap < TOUCHING or abs(before.size - after.size) > 1 or (not is_row and gap < WIDEST_SPACE_IN_NUMBER):
        return False
    one, other = before.text.strip(), after.text.strip()
    if not (_NUMBER.fullmatch(one) and _NUMBER.fullmatch(other)) or other[0] in "([" or one[-1] == ",":
        return False
    return gap > WIDEST_SPACE_IN_NUMBER + 0.2 or not _ONE_NUMBER.fullmatch(f"{one} {other}")
