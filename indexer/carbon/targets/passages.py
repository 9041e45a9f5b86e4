"""Turn a report's segments into passages: mend broken sentences, and find the words that govern each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scopelens.indexer.carbon.targets.clauses import ANCHORS
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.carbon.targets.statements import LONGEST_LEAD_IN, split_statements
from scopelens.indexer.carbon.targets.vocabulary import Tag
from scopelens.records.document import Segment, SegmentType

# How many segments a list may run on after its lead-in.
LEAD_IN_REACH = 8
# A heading speaks for a paragraph only up to this length; a longer one states its own subject.
SHORT_WORDS = 45
MOST_PIECES = 5

_UNREAD = (SegmentType.INDEX, SegmentType.TABLE)
_ITEMS = (SegmentType.LIST, SegmentType.FIGURE)
_BARE_PERCENT = re.compile(r"[^\w]{0,2}\d[\d.,]{0,4} ?%\W{0,2}")
# A line break inside a sentence, or between a call-out's figure and its words.
_WRAP = re.compile(
    r"\n(?:(?<![.:;!?]\n)(?=[a-zäöü]{2})|(?<=%\n)(?=(?i:reduction|decrease|less|lower|weniger) ))"
)
_FIGURE_LINE = re.compile(rf"^({_BARE_PERCENT.pattern})\n(?=[^\W\d][^%\n]*$)", re.MULTILINE)
_BASE_LINE = r"\n(?:Base(?:line)?(?: year)?|Basisjahr):? (?:FY ?)?\d{2,4}"
_YEAR_LINES = re.compile(
    rf"(?:{_BASE_LINE})?\n(?:Target (?:year|date)|Deadline|Zieljahr):? (?:FY ?)?\d{{2,4}}(?:{_BASE_LINE})?",
    re.IGNORECASE,
)
_ANNOUNCES = re.compile(r"\b(?:following|folgende\w?) (?:\S+ ){0,3}\w*(?:targets?|goals?|commitments|ziele)")
_DATED_GOALS = re.compile(
    r"20[2-6]\d.{0,30}(?:targets|goals)|(?:targets|goals|ziele).{0,9}20[2-6]\d", re.IGNORECASE
)
_YEAR = re.compile(r"20[2-6]\d")
_OPEN_END = re.compile(r"\b(?:by|of|to|and|the|our|in|from|um|bis|und)$")


class Passage(NamedTuple):
    """The text of one segment, or of several that break one sentence. `places` are their positions."""

    text: str
    places: range


def passages(segments: Sequence[Segment]) -> Iterator[Passage]:
    """Yield the running text. A call-out often comes as "Cut emissions by", "50%" and "by 2030"."""
    start = 0
    for end in range(1, len(segments) + 1):
        if (
            end == len(segments)
            or end - start == MOST_PIECES
            or not _runs_on(segments[end - 1], segments[end])
        ):
            if segments[start].type not in _UNREAD:
                text = "".join(_joint(segment) + segment.text for segment in segments[start:end]).lstrip()
                yield Passage(_unwrapped(text), range(start, end))
            start = end


def _unwrapped(text: str) -> str:
    """Join the lines of a sentence, and those of a call-out that puts each figure above its words."""
    if _FIGURE_LINE.match(text):
        text = _FIGURE_LINE.sub(r"\1 ", text)
    return _YEAR_LINES.sub(lambda lines: lines[0].replace("\n", ", "), _WRAP.sub(" ", text))


def _joint(segment: Segment) -> str:
    return "\n" if _leans_back(segment) else " "


def _leans_back(segment: Segment) -> bool:
    """Recognise a target that takes its years from the one before: "within the same timeframe"."""
    return "same time" in segment.text and "20" not in segment.text.partition("same time")[0]


def _runs_on(first: Segment, second: Segment) -> bool:
    if first.type in _UNREAD or second.type in _UNREAD:
        return False
    if _leans_back(second) and "%" in first.text:
        return True
    if first.text.endswith((".", ":", "!", "?")):
        return False
    if first.page != second.page:
        return first.type is second.type is SegmentType.PARAGRAPH and second.text[:1].islower()
    return bool(
        second.text[:1].islower() or _OPEN_END.search(first.text[-8:]) or _BARE_PERCENT.fullmatch(first.text)
    )


def _dated_opening(segment: Segment) -> str:
    """Return a paragraph's last sentence if it dates goals, but leaves them to the list under it."""
    if segment.type is not SegmentType.PARAGRAPH or not _YEAR.search(
        ending := segment.text[-LONGEST_LEAD_IN:]
    ):
        return ""
    last = split_statements(ending)[-1].text
    span = tag_sentence(last)
    is_dated = span.first(Tag.GOAL) and span.first(Tag.DEADLINE, Tag.GOAL_YEAR)
    return last if is_dated and not span.first(*ANCHORS, Tag.OUTSIDER) else ""


def lead_in(segments: Sequence[Segment], place: int) -> str:
    """Find the words that govern a segment: the sentence that announces its list, else its heading."""
    segment = segments[place]
    for earlier in reversed(segments[max(0, place - LEAD_IN_REACH) : place]):
        if earlier.text.endswith(":"):
            return split_statements(earlier.text[-LONGEST_LEAD_IN:])[-1].text
        if announcement := _ANNOUNCES.search(earlier.text[-LONGEST_LEAD_IN:]):
            return split_statements(announcement.string[announcement.start() :])[0].text
        if segment.type is SegmentType.LIST and (opening := _dated_opening(earlier)):
            return opening
        if earlier.type not in _ITEMS or segment.type not in _ITEMS:
            break
    is_short = segment.type is not SegmentType.PARAGRAPH or segment.text.count(" ") < SHORT_WORDS
    if not (segment.headings and is_short) or segment.headings[-1] == segment.text:
        return ""
    *outer, heading = segment.headings
    dated = [title for title in outer[-1:] if _DATED_GOALS.search(title) and "20" not in heading]
    return "; ".join([*dated, heading])
