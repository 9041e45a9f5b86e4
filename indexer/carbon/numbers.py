"""Numbers as reports print them: decimal points and commas, and the marks that group thousands."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

POINT = "."
COMMA = ","

_GROUP_MARKS = "'’‘`´ \u00a0\u2009\u202f"
_WITHOUT_GROUP_MARKS = str.maketrans("", "", _GROUP_MARKS)

# The bounds keep a match short, whatever the input.
_GROUPED = rf"[1-9]\d{{0,2}}(?:[{_GROUP_MARKS}]\d{{3}}){{1,4}}(?:[.,]\d{{1,6}})?(?!\d)"
_PUNCTUATED = r"\d{1,15}(?:[.,]\d{1,6}){0,5}(?!\d)"
NUMBER = re.compile(rf"(?<![\d.,])(?:{_GROUPED}|{_PUNCTUATED})")

_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SHAPES = {
    POINT: re.compile(r"(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?"),
    COMMA: re.compile(r"(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?"),
}
# In running text, "4.2" may be a section and "31.12" a date. Before a percent sign it is a fraction.
_TELLING = re.compile(r"[0-9](?<![\d.,].)\d{0,2}(?:[.,]\d{1,2}(?= ?%)|(?:[.,]\d{3}){2,4}(?!\d))")
_MIN_VOTES = 3


class Number(NamedTuple):
    """A value, and the `step` of its last printed digit: 0.01 for 43.15."""

    value: float
    step: float


def parse_number(text: str, decimal_mark: str = POINT) -> Number | None:
    """Read an unsigned number. `decimal_mark` counts only where the text reads both ways, as 1,234 does."""
    text = text.strip()
    if not NUMBER.fullmatch(text):
        return None
    digits = text.translate(_WITHOUT_GROUP_MARKS)
    for mark in (decimal_mark, _other(decimal_mark)):
        if _SHAPES[mark].fullmatch(digits):
            whole, _, fraction = digits.replace(_other(mark), "").partition(mark)
            return Number(float(f"{whole}.{fraction}"), 10.0 ** -len(fraction))
    return None


def reads_both_ways(text: str) -> bool:
    """Whether the number's one mark may be a decimal mark or may group thousands."""
    return bool(_EITHER_WAY.fullmatch(text))


def decimal_mark_shown(numbers: Iterable[str]) -> str | None:
    """The decimal mark that these numbers agree on, or None where they show none or both."""
    marks = set(_votes(numbers))
    return marks.pop() if len(marks) == 1 else None


def usual_decimal_mark(texts: Iterable[str], language: str) -> str:
    """The decimal mark of a whole report: the one that its numbers show, else that of its language."""
    votes = _votes(number for text in texts for number in _TELLING.findall(text))
    if votes.total() >= _MIN_VOTES:
        return votes.most_common(1)[0][0]
    return COMMA if language == "de" else POINT


def _votes(numbers: Iterable[str]) -> Counter[str]:
    votes: Counter[str] = Counter()
    for number in numbers:
        digits = number.translate(_WITHOUT_GROUP_MARKS)
        fitting = [mark for mark, shape in _SHAPES.items() if shape.fullmatch(digits)]
        if len(fitting) == 1:
            votes[fitting[0]] += 1
    return votes


def _other(mark: str) -> str:
    return COMMA if mark == POINT else POINT
