"""Carbon targets from the segments of a report."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from scopelens.indexer.carbon.scopes import mentions_emissions
from scopelens.indexer.carbon.targets.merging import merge_findings
from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.indexer.carbon.targets.statements import split_statements
from scopelens.indexer.carbon.targets.tables import read_rows
from scopelens.indexer.carbon.targets.reading import may_state_target, read_passage
from scopelens.records.citation import Citation
from scopelens.records.document import Box, Segment, SegmentType
from scopelens.records.target import Target

# With fewer mentions than this, a text does not show which year it reports on.
FEWEST_DATINGS = 5
EARLIEST_PRESENT = 2010
# How many segments a list may run on after its lead-in.
LEAD_IN_REACH = 8
SHORT_WORDS = 45

_DATING = re.compile(r"(?:[Ii]n|[Yy]ear|[Jj]ahr|FY) ?(20[0-3]\d)\b")
_YEAR = re.compile(r"20[1-7]\d|FY ?\d\d|century")


def find_targets(segments: Sequence[Segment], report_year: int | None = None) -> list[Target]:
    """Return a report's open carbon targets, each once, with a citation for every place that states it.

    Targets due by `report_year` are over and left out. The year is estimated from the text when not given.
    """
    present = report_year or _reported_year(segments)
    findings = (
        finding for index in range(len(segments)) for finding in _read_segment(segments, index, present)
    )
    return [target for target in merge_findings(findings) if (target.target_year or 0) > present]


def _reported_year(segments: Sequence[Segment]) -> int:
    years = Counter(int(year) for segment in segments for year in _DATING.findall(segment.text))
    past = (
        year for year, count in years.most_common() if count >= FEWEST_DATINGS and year <= date.today().year
    )
    return next(past, EARLIEST_PRESENT)


def _read_segment(segments: Sequence[Segment], index: int, present: int) -> Iterator[Finding]:
    segment = segments[index]
    if segment.type is SegmentType.INDEX:
        return
    if segment.table:
        yield from _read_table(segments, index, present)
    elif segment.type is not SegmentType.TABLE and may_state_target(segment.text):
        lead_in = _lead_in(segments, index)
        passage = f"{lead_in} {segment.text}"
        if _has_later_year(passage, present) and mentions_emissions(passage):
            for finding in read_passage(split_statements(segment.text, lead_in), present):
                yield _cited(finding, segment.page, index, segment.boxes)


def _read_table(segments: Sequence[Segment], index: int, present: int) -> Iterator[Finding]:
    segment = segments[index]
    if segment.table is None:
        return
    text = " ".join([segment.table.caption, *(cell.text for row in segment.table.rows for cell in row)])
    if not (_has_later_year(text, present) and mentions_emissions(text)):
        return
    for row in read_rows(segment.table, _lead_in(segments, index), present):
        for finding in read_passage(row.statements, present):
            yield _cited(finding, segment.page, index, row.boxes or segment.boxes)


def _has_later_year(text: str, present: int) -> bool:
    return any(year == "century" or 2000 + int(year[-2:]) > present for year in _YEAR.findall(text))


def _lead_in(segments: Sequence[Segment], index: int) -> str:
    """Find the words that govern a segment: the sentence that announces its list, else its heading."""
    segment = segments[index]
    for earlier in reversed(segments[max(0, index - LEAD_IN_REACH) : index]):
        if earlier.text.endswith(":"):
            return split_statements(earlier.text[-400:])[-1].text
        if earlier.type is not SegmentType.LIST or segment.type is not SegmentType.LIST:
            break
    is_short = segment.type is not SegmentType.PARAGRAPH or segment.text.count(" ") < SHORT_WORDS
    return segment.headings[-1] if segment.headings and is_short else ""


def _cited(finding: Finding, page: int, index: int, boxes: tuple[Box, ...]) -> Finding:
    citation = Citation(page, index, boxes, finding.target.quote)
    return replace(finding, target=replace(finding.target, page=page, citations=(citation,)))
