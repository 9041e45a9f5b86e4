"""Carbon targets from the segments of a report."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from scopelens.indexer.carbon.scopes import mentions_emissions
from scopelens.indexer.carbon.targets.evidence import Candidate, trusted_targets, weigh_up
from scopelens.indexer.carbon.targets.highlights import with_narrow_boxes
from scopelens.indexer.carbon.targets.merging import group_findings
from scopelens.indexer.carbon.targets.notes import with_notes, years_of_whole_goals
from scopelens.indexer.carbon.targets.passages import Passage, lead_in, passages
from scopelens.indexer.carbon.targets.reading import may_state_target, read_passage
from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.indexer.carbon.targets.siblings import (
    with_financed_portfolios,
    with_scoped_net_zero,
    with_shared_fields,
)
from scopelens.indexer.carbon.targets.speakers import with_speakers
from scopelens.indexer.carbon.targets.statements import split_statements
from scopelens.indexer.carbon.targets.tables import read_rows
from scopelens.indexer.carbon.targets.years import has_year_after
from scopelens.records.citation import Citation
from scopelens.records.document import Box, Page, Segment, SegmentType, Table
from scopelens.records.target import Target

# With fewer mentions than this, a text does not show which year it reports on.
FEWEST_DATINGS = 5
EARLIEST_PRESENT = 2010

_GOAL = re.compile(r"zero|neutral|target|goal|[Zz]iel")
_DATING = re.compile(r"(?:[Ii]n|[Yy]ear|[Jj]ahr|FY) ?(20[0-3]\d)\b")


def find_targets(
    segments: Sequence[Segment], report_year: int | None = None, pages: Sequence[Page] = ()
) -> list[Target]:
    """Return a report's open carbon targets, each once, with a citation for every place that states it.

    Targets due by `report_year` are over and left out. The year is estimated from the text when not given.
    With the words of `pages`, a citation's boxes hold just its quote, and otherwise its whole segment.
    """
    by_number = {page.number: page for page in pages}
    targets = trusted_targets(find_candidates(segments, report_year))
    return [with_narrow_boxes(target, by_number) for target in targets]


def find_candidates(segments: Sequence[Segment], report_year: int | None = None) -> list[Candidate]:
    """Return all that may be an open target, with the evidence for it."""
    present = report_year or _reported_year(segments)
    findings = [
        finding for passage in passages(segments) for finding in _read_prose(segments, passage, present)
    ]
    for place, segment in enumerate(segments):
        if segment.table and segment.type is not SegmentType.INDEX:
            findings += _read_table(segments, place, segment.table, present)
    findings.sort(key=lambda finding: finding.target.citations[0].segment or 0)
    groups = group_findings(with_notes(with_speakers(findings, segments), segments))
    groups = [group for group in groups if (group[0].target.target_year or 0) > present]
    groups = with_financed_portfolios(with_shared_fields(groups), segments)
    return weigh_up(with_scoped_net_zero(groups, years_of_whole_goals(segments, present)), present)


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
    for finding in read_passage(split_statements(passage.text, lead), present):
        place = _main_piece(segments, passage, finding.target.quote)
        pieces = [segments[other] for other in passage.places if segments[other].page == segments[place].page]
        yield _cited(finding, segments, place, tuple(box for piece in pieces for box in piece.boxes))


def _main_piece(segments: Sequence[Segment], passage: Passage, quote: str) -> int:
    """Find the segment of a passage that holds most of a quote."""
    pairs = set(pairwise(quote.split()))
    return max(passage.places, key=lambda place: len(pairs & set(pairwise(segments[place].text.split()))))


def _read_table(segments: Sequence[Segment], place: int, table: Table, present: int) -> Iterator[Finding]:
    lead = table.caption or lead_in(segments, place)
    if _is_worth_reading(" ".join([lead, *(cell.text for row in table.rows for cell in row)]), present):
        for row in read_rows(table, lead, present):
            part = _part_with(segments, place, row.longest_cell)
            for finding in read_passage(row.statements, present):
                yield _cited(finding, segments, part, row.boxes)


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
    """Take text with a coming year, or that may give the scopes of a target whose year stands elsewhere."""
    return bool(
        has_year_after(text, present) or ("cope" in text and _GOAL.search(text))
    ) and mentions_emissions(text)


def _cited(finding: Finding, segments: Sequence[Segment], place: int, boxes: tuple[Box, ...]) -> Finding:
    segment = segments[place]
    citation = Citation(segment.page, place, boxes or segment.boxes, finding.target.quote)
    return replace(finding, target=replace(finding.target, page=segment.page, citations=(citation,)))
