"""Page references as indexes print them: "pp. 12-14, 31", "S. 46 f.", "Annual Report: 84"."""

import re
from typing import NamedTuple

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import DASHES, find_codes

# "ff." names no last page; two more is the least that it can mean.
PAGES_AFTER_FF = 2
LONGEST_RANGE = 60
# An unmarked number is a page only after a label as short as a section's name.
LONGEST_LABEL_WORDS = 9
LABEL_REACH = 150

_MARKER = rf"{cues.PAGE_MARKER}[.:]?\s{{0,2}}"
_NUMBER = rf"\d{{1,3}}(?![\d%]|\.\d|,\d{{3}}(?![\d{DASHES},])|\s?%)"
_TO = rf"\s{{0,2}}(?:[{DASHES}—~]|{cues.RANGE_WORDS})\s{{0,2}}(?:{_MARKER})?"
_ITEM = rf"({_NUMBER})(?:{_TO}({_NUMBER})|\s?({cues.NEXT_PAGES})|\s?({cues.NEXT_PAGE}))?(?!\w)"
_SEPARATOR = rf"(?:\s?[,;&/:]\s{{0,2}}(?:(?:{cues.LIST_WORDS})\s)?|\s(?:{cues.LIST_WORDS})\s)"
_ITEMS = re.compile(_ITEM, re.IGNORECASE)
_LIST = re.compile(
    rf"(?:(?P<marker>{_MARKER})|(?<![\w{DASHES}$€£/])(?<!\d[.,]))(?P<items>{_ITEM}(?:{_SEPARATOR}{_ITEM})*)",
    re.IGNORECASE,
)
_LINE_END = re.compile(r"[ ,.:)]{0,3}(?:$|;|\n)")
_NEXT_REFERENCE = re.compile(r",\s?[A-Z]| \(")
_FILLER = " \n,;:.()[]|•"


class Reference(NamedTuple):
    """Printed page numbers, the words before them, and whether "p." or the like marked them as pages."""

    label: str
    pages: tuple[int, ...]
    marked: bool


def read_references(text: str, *, unmarked: bool = False) -> list[Reference]:
    """The page references in a cell. With `unmarked`, numbers that end a line count without a "p."."""
    references = []
    label_start = 0
    for match in _LIST.finditer(text):
        marked = bool(match["marker"])
        if marked or (unmarked and _reads_as_pages(match, label_start)):
            label = text[label_start : match.start()].strip(_FILLER)
            references.append(Reference(label, _page_numbers(match["items"]), marked))
            label_start = match.end()
    return references


def is_page_list(text: str) -> bool:
    """Whether `text` holds page numbers and nothing else."""
    return _LIST.fullmatch(text.strip(_FILLER + "-–")) is not None and not find_codes(text)


def _reads_as_pages(match: re.Match[str], label_start: int) -> bool:
    text = match.string
    before = text[max(label_start, match.start() - LABEL_REACH) : match.start()]
    words = before.rpartition("\n")[2].strip(_FILLER).split()
    end = _LINE_END.match(text, match.end())
    if not words:
        return bool(end or _NEXT_REFERENCE.match(text, match.end()))
    if end is None:
        return False
    sentence_goes_on = end[0].endswith("\n") and text[end.end() : end.end() + 1].islower()
    return not (
        sentence_goes_on or len(words) > LONGEST_LABEL_WORDS or cues.COUNTED_THING.fullmatch(words[-1])
    )


def _page_numbers(items: str) -> tuple[int, ...]:
    pages: list[int] = []
    for first, last, several_more, one_more in _ITEMS.findall(items):
        start = int(first)
        end = start + (PAGES_AFTER_FF if several_more else bool(one_more))
        if last:
            end = int(first[: -len(last)] + last)  # "124-26" ends at 126
        pages += range(start, end + 1) if start <= end <= start + LONGEST_RANGE else [start]
    return tuple(dict.fromkeys(pages))
