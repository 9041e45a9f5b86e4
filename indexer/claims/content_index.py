"""Reads a report's GRI or ESRS content index: the company's own claims of what it reports where."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import DASHES, find_codes
from scopelens.indexer.claims.columns import read_entries
from scopelens.indexer.claims.editions import old_standards
from scopelens.indexer.claims.entries import Entry, ReportContext, claims_of
from scopelens.indexer.claims.g3 import g3_index_parts
from scopelens.indexer.claims.locating import PageNumbers, Sections
from scopelens.indexer.claims.references import read_references
from scopelens.indexer.claims.tables import CodeTable, find_tables
from scopelens.records.claim import ContentIndex
from scopelens.records.document import Box, Document, Page, Segment, SegmentType

FEWEST_ROWS_ON_A_FIRST_PAGE = 4
FEWEST_ROWS = 8
# The share of rows that must point somewhere, on a page that shows an index by itself.
POINTING_SHARE = 0.4
LONGEST_MEAN_ROW_WORDS = 75
# The share of a page's height, at its top and foot, that holds running headers.
MARGIN = 0.1
COVER_WORDS = 60
LONGEST_NAMES_WORDS = 15
# In points: room above and below the rows for the header's and the last row's own height.
ROW_PADDING = 8.0
FIGURE_SHARE = 0.3
# A paragraph of this many words inside an index is an answer that search should still find.
SHORTEST_ANSWER_WORDS = 30

# A quick look for the middle of a code, which spares most pages the search for whole ones.
_CODE_SHAPE = re.compile(rf"[{DASHES}] ?(?:\d\d?(?![\d%.,]\d)|[A-Z]{{2}} ?\d)")
_FIGURE = re.compile(r"(?:\d{1,3}(?:[,.’']\d{3})+(?:[.,]\d+)?|\d\d+\.\d+|[\d.,]+ ?%)(?: .*)?")


@dataclass(slots=True)
class _Candidate:
    """A page with rows that start with codes."""

    page: Page
    text: str
    tables: list[CodeTable]
    entries: list[Entry]

    def claiming_entries(self) -> list[Entry]:
        """A row of the ESRS data point list can cite a page, but cannot omit or answer a whole disclosure."""
        if self.entries[0].codes[0][0].isdigit() or not cues.DATA_POINT_LIST.search(self.text):
            return self.entries
        has_pages = any(cues.PAGE_HEADER.search(run.text) for table in self.tables for run in table.header)
        return [entry for entry in self.entries if has_pages and entry.references()]

    def has_header(self) -> bool:
        """Whether a header, which always names a column of locations, also names codes or titles."""
        header = " ".join(run.text for table in self.tables for run in table.header)
        return bool(cues.CODE_HEADER.search(header) or cues.TITLE_HEADER.search(header))

    def has_short_rows(self) -> bool:
        """Whether the rows are too short to be a report's body, organised by code."""
        words = sum(len(run.words) for table in self.tables for row in table.rows for run in row.runs)
        return words <= len(self.entries) * LONGEST_MEAN_ROW_WORDS

    def holds_figures(self) -> bool:
        """Whether this is a table of data with a column of codes."""
        rows = [row for table in self.tables for row in table.rows]
        figures = sum(any(_FIGURE.fullmatch(run.text) for run in row.runs) for row in rows)
        return figures >= FIGURE_SHARE * len(rows)

    def is_tabular(self) -> bool:
        """Whether the codes have cells beside them. Headings and tags have their text below or before."""
        rows = [row for table in self.tables for row in table.rows]
        beside = sum(
            any(run.left > row.anchor.right and abs(run.y - row.anchor.y) < run.height for run in row.runs)
            for row in rows
        )
        return beside >= len(rows) / 2

    def is_index(self) -> bool:
        """Whether the page is an index page on its own evidence."""
        rows = len(self.entries)
        if rows < FEWEST_ROWS_ON_A_FIRST_PAGE or not self.has_short_rows():
            return False
        titled = cues.INDEX_TITLE.search(self.text) is not None
        cited = [references for entry in self.entries if (references := entry.references())]
        marked = sum(any(found.marked for found in references) for references in cited)
        pointing = len(cited) if titled or self.has_header() else marked
        with_titles = sum(entry.title[:1].isupper() for entry in self.entries) >= rows / 2
        headed = self.has_header() and (titled or rows >= FEWEST_ROWS)
        named = with_titles and (headed or self._lists_names())
        return self.is_tabular() and not self.holds_figures() and (named or pointing >= POINTING_SHARE * rows)

    def _lists_names(self) -> bool:
        """Whether many rows give little more than a name after their title, as web reports print an index."""
        cells = [entry.remarks.split() for entry in self.entries]
        names = sum(0 < len(cell) <= LONGEST_NAMES_WORDS and cell[0].istitle() for cell in cells)
        return names >= max(FEWEST_ROWS, len(cells) / 2)

    def continues(self, neighbour: _Candidate) -> bool:
        """Whether the page goes on with the index on the page before or after it."""
        if not self.is_tabular() or self.holds_figures():
            return False
        if self.has_header() and neighbour.has_header():
            return True
        pointing = sum(bool(entry.references()) for entry in self.entries)
        rows = len(self.entries)
        return self.has_short_rows() and (
            pointing >= POINTING_SHARE * rows or rows >= FEWEST_ROWS_ON_A_FIRST_PAGE
        )


def read_content_index(document: Document) -> ContentIndex:
    """The report's content index; empty where it has none."""
    found = _index_pages([candidate for page in document.pages if (candidate := _candidate(page))])
    if not found:
        return ContentIndex()
    pages = tuple(candidate.page.number for candidate in found)
    report = ReportContext(
        name=_report_name(document.pages),
        old=old_standards(" ".join(candidate.text for candidate in found)),
        physical_page=PageNumbers(document.pages, pages[-1]).physical,
        section_pages=Sections(document.segments, set(pages)).pages,
    )
    entries = [entry for candidate in found for entry in candidate.claiming_entries()]
    return ContentIndex(tuple(claims_of(entries, report)), pages)


def mark_index_segments(document: Document, index: ContentIndex) -> list[Segment]:
    """The document's segments, with those inside the index's tables retyped as `SegmentType.INDEX`."""
    areas = {page.number: _areas(page) for page in document.pages if page.number in index.pages}
    old = g3_index_parts(document.segments)
    return [
        replace(segment, type=SegmentType.INDEX)
        if place in old or (_lies_in(segment, areas.get(segment.page, [])) and not _is_answer(segment))
        else segment
        for place, segment in enumerate(document.segments)
    ]


def _candidate(page: Page) -> _Candidate | None:
    text = " ".join(word.text for word in page.words)
    if not _CODE_SHAPE.search(text) or not find_codes(text, in_index=True):
        return None
    tables = find_tables(page)
    entries = [entry for table in tables for entry in read_entries(table, page.number)]
    return _Candidate(page, text, tables, entries) if entries else None


def _index_pages(candidates: list[_Candidate]) -> list[_Candidate]:
    """The pages that are an index by themselves, and the neighbours that continue them."""
    found = {candidate.page.number: candidate for candidate in candidates if candidate.is_index()}
    for step, ordered in ((-1, candidates), (1, candidates[::-1])):
        for candidate in ordered:
            neighbour = found.get(candidate.page.number + step)
            if neighbour and candidate.continues(neighbour):
                found[candidate.page.number] = candidate
    stretches: list[list[_Candidate]] = []
    for number in sorted(found):
        if number - 1 not in found:
            stretches.append([])
        stretches[-1].append(found[number])
    long = [stretch for stretch in stretches if sum(len(page.entries) for page in stretch) >= FEWEST_ROWS]
    return [candidate for stretch in long for candidate in stretch]


def _report_name(pages: list[Page]) -> str:
    """The cover's words, and the margins' words that recur on many pages."""
    margins = [
        [word.text for word in page.words if not MARGIN < word.box.top / (page.height or 1) < 1 - MARGIN]
        for page in pages
    ]
    counts = Counter(text for margin in margins for text in set(margin))
    running = {" ".join(text for text in margin if counts[text] > len(pages) / 4) for margin in margins}
    return "\n".join([" ".join(word.text for word in pages[0].words[:COVER_WORDS]), *sorted(running)])


def _areas(page: Page) -> list[Box]:
    areas = []
    for table in find_tables(page):
        runs = [*table.header, *(run for row in table.rows for run in (row.anchor, *row.runs))]
        top, bottom = min(run.y for run in runs) - ROW_PADDING, max(run.y for run in runs) + ROW_PADDING
        areas.append(Box(min(run.left for run in runs), top, max(run.right for run in runs), bottom))
    return areas


def _is_answer(segment: Segment) -> bool:
    long = segment.type is SegmentType.PARAGRAPH and len(segment.text.split()) >= SHORTEST_ANSWER_WORDS
    return long and not find_codes(segment.text) and not read_references(segment.text)


def _lies_in(segment: Segment, areas: list[Box]) -> bool:
    return any(
        area.top <= (box.top + box.bottom) / 2 <= area.bottom
        and box.left < area.right
        and box.right > area.left
        for box in segment.boxes
        for area in areas
    )
