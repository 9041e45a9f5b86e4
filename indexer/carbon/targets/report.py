"""Carbon targets from the segments of a report."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from scopelens.indexer.carbon.scopes import mentions_emissions
from scopelens.indexer.carbon.targets.evidence import trusted_targets
from scopelens.indexer.carbon.targets.merging import group_findings
from scopelens.indexer.carbon.targets.passages import Passage, lead_in, passages
from scopelens.indexer.carbon.targets.reading import declared_base_year, may_state_target, read_passage
from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.indexer.carbon.targets.speakers import with_speakers
from scopelens.indexer.carbon.targets.statements import split_statements
from scopelens.indexer.carbon.targets.tables import read_rows
from scopelens.indexer.carbon.targets.years import has_year_after
from scopelens.records.citation import Citation
from scopelens.records.document import Box, Segment, SegmentType, Table
from scopelens.records.target import Target

# With fewer mentions than this, a text does not show which year it reports on.
FEWEST_DATINGS = 5
EARLIEST_PRESENT = 2010
# How many segments after a target may still give its base year, as a note under a list does.
NOTE_REACH = 5

_DATING = re.compile(r"(?:[Ii]n|[Yy]ear|[Jj]ahr|FY) ?(20[0-3]\d)\b")


def find_targets(segments: Sequence[Segment], report_year: int | None = None) -> list[Target]:
    """Return a report's open carbon targets, each once, with a citation for every place that states it.

    Targets due by `report_year` are over and left out. The year is estimated from the text when not given.
    """
    present = report_year or _reported_year(segments)
    findings = [
        finding for passage in passages(segments) for finding in _read_prose(segments, passage, present)
    ]
    for place, segment in enumerate(segments):
        if segment.table and segment.type is not SegmentType.INDEX:
            findings += _read_table(segments, place, segment.table, present)
    findings.sort(key=lambda finding: finding.target.citations[0].segment or 0)
    findings = [replace(finding, firm=finding.firm and not finding.doubtful) for finding in findings]
    groups = group_findings(with_speakers(findings, segments))
    return trusted_targets([group for group in groups if (group[0].target.target_year or 0) > present])


def _reported_year(segments: Sequence[Segment]) -> int:
    years = Counter(int(year) for segment in segments for year in _DATING.findall(segment.text))
    frequent = (year for year, count in years.most_common() if count >= FEWEST_DATINGS)
    return next((year for year in frequent if year <= date.today().year), EARLIEST_PRESENT)


def _read_prose(segments: Sequence[Segment], passage: Passage, present: int) -> Iterator[Finding]:
    if not may_state_target(passage.text):
        return
    lead = lead_in(segments, passage.places[0])
    if not _is_worth_reading(f"{lead} {passage.text}", present):
        return
    pieces = [segments[place] for place in passage.places]
    main = max(passage.places, key=lambda place: len(segments[place].text))
    boxes = tuple(box for piece in pieces for box in piece.boxes)
    for finding in read_passage(split_statements(passage.text, lead), present):
        yield _cited(_with_noted_base_year(finding, segments, passage.places[-1]), segments, main, boxes)


def _read_table(segments: Sequence[Segment], place: int, table: Table, present: int) -> Iterator[Finding]:
    lead = table.caption or lead_in(segments, place)
    if _is_worth_reading(" ".join([lead, *(cell.text for row in table.rows for cell in row)]), present):
        for row in read_rows(table, lead, present):
            part = _part_with(segments, place, row.longest_cell)
            for finding in read_passage(row.statements, present):
                yield _cited(_with_noted_base_year(finding, segments, part), segments, part, row.boxes)


def _part_with(segments: Sequence[Segment], first: int, words: str) -> int:
    """Find which part of a long table holds some words."""
    for place in range(first, len(segments)):
        segment = segments[place]
        if place > first and (segment.type is not SegmentType.TABLE or segment.table):
            break
        if words in segment.text:
            return place
    return first


def _is_worth_reading(text: str, present: int) -> bool:
    return (has_year_after(text, present) or ("cope" in text and "zero" in text)) and mentions_emissions(text)


def _with_noted_base_year(finding: Finding, segments: Sequence[Segment], place: int) -> Finding:
    if not finding.target.percent or finding.target.base_year or finding.likely_base_year:
        return finding
    near = segments[max(0, place - 2) : place + 1 + NOTE_REACH]
    notes = [segment.text for segment in near if segment.page == segments[place].page and not segment.table]
    # A sentence with a percentage gives the base year of that figure only.
    general = [statement for statement in split_statements("\n".join(notes)) if "%" not in statement.text]
    return replace(finding, likely_base_year=declared_base_year(general))


def _cited(finding: Finding, segments: Sequence[Segment], place: int, boxes: tuple[Box, ...]) -> Finding:
    segment = segments[place]
    citation = Citation(segment.page, place, boxes or segment.boxes, finding.target.quote)
    return replace(finding, target=replace(finding.target, page=segment.page, citations=(citation,)))
