"""Runs: the stretches of a line that no wide gap interrupts, with their cleaned words."""

import re
from collections.abc import Iterable
from typing import Protocol

from scopelens.indexer.parsing.layout import cleaning, lexicon
from scopelens.indexer.parsing.layout.sheet import STYLE, Span
from scopelens.indexer.parsing.layout.spacing import close_letter_spacing
from scopelens.records.document import Box, Word

# Distances are in font sizes.
TOUCHING = 0.12
SAME_LINE = 0.45
SCRIPT_SIZE = 0.86
SCRIPT_RISE = 0.2

NUMBER = re.compile(r"[(\[<>≤≥~≈+\-–−±$€£¥ ]{0,4}\d[\d.,'’ ]*[%)\]]{0,2}")
_VALUE = re.compile(NUMBER.pattern + r"(?:/ ?[+\-–−]?\d+[.,]\d+| ?(?:%|pp|[kKmx€]|bn|t|kg|\[\w\]|\(\w\)))?")
_YEAR = re.compile(r"(?:FY|CY|GJ)? ?(?:19|20)\d\d(?: ?[/–-] ?(?:20)?\d\d)?|(?:FY|CY|GJ) ?['’]?\d\d(?:/\d\d)?")
_ENUMERATOR = re.compile(
    r"\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})\)|(?:\d{1,2}|[a-z]|[ivx]{2,4}|[IVX]{1,4})\.|\[\w\]"
)
_LEADER = re.compile(r"[._…]{4,}")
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
    # Layout calls this more than anything else, and comparisons are faster than min and max.
    first, *others = items
    left, top, right, bottom = first.left, first.top, first.right, first.bottom
    for item in others:
        left = item.left if item.left < left else left
        top = item.top if item.top < top else top
        right = item.right if item.right > right else right
        bottom = item.bottom if item.bottom > bottom else bottom
    return Box(left, top, right, bottom)


def shared_width(one: Placed, other: Placed) -> float:
    """How far two items overlap from side to side; negative for the gap between them."""
    right = one.right if one.right < other.right else other.right
    return right - (one.left if one.left > other.left else other.left)


class Run:
    """Words that follow each other closely on one line. Its style is that of most of its letters."""

    __slots__ = (
        "bold", "bottom", "colour", "is_value", "left", "marks", "middle", "opens_with_mark", "right",
        "size", "spans", "text", "top", "words",
    )  # fmt: skip

    def __init__(self, spans: list[Span]) -> None:
        main = main_span(spans)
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

    @property
    def is_italic(self) -> bool:
        """Whether all of it is slanted."""
        return all(span.italic for span in self.spans)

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


def _is_raised(span: Span, main: Span) -> bool:
    return span.size < SCRIPT_SIZE * main.size and span.bottom < main.bottom - SCRIPT_RISE * main.size


def main_span(spans: list[Span]) -> Span:
    """The span whose style is that of most of the letters."""
    first = spans[0]
    if first[STYLE] == spans[-1][STYLE] == spans[len(spans) // 2][STYLE]:
        return first
    if len(spans) == 2 and first.text.strip() in lexicon.DASHES and _is_raised(spans[1], first):
        return first  # A blank with a footnote mark, and no negative figure.
    # Marks may outnumber the digits of a short figure, so short runs go by their largest type.
    if len(spans) <= 4:
        return max(spans, key=lambda span: (span.text[0].isalnum(), round(span.size), len(span.text)))
    return sorted(spans, key=lambda span: (span.size, span.colour))[len(spans) // 2]
