"""Sheets into a document: the steps of layout analysis in their order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scopelens.indexer.parsing.layout import furniture
from scopelens.indexer.parsing.layout.blocks import Block, build_blocks
from scopelens.indexer.parsing.layout.call_outs import join_call_outs
from scopelens.indexer.parsing.layout.chaining import build_runs
from scopelens.indexer.parsing.layout.cleaning import SOFT_HYPHEN, LineJoiner, clean_word
from scopelens.indexer.parsing.layout.contents import find_contents, is_chapter_contents
from scopelens.indexer.parsing.layout.figures import gather_figures, with_fills
from scopelens.indexer.parsing.layout.looks import Style, body_style
from scopelens.indexer.parsing.layout.numbering import number_pages
from scopelens.indexer.parsing.layout.order import reading_order
from scopelens.indexer.parsing.layout.passages import attach_captions, join_passages, mark_indented_items
from scopelens.indexer.parsing.layout.plausibility import labels_bars
from scopelens.indexer.parsing.layout.roles import assign_roles
from scopelens.indexer.parsing.layout.rules import vertical_rules
from scopelens.indexer.parsing.layout.runs import Run, enclose
from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.indexer.parsing.layout.tables import take_tables
from scopelens.indexer.parsing.layout.turning import turn_back
from scopelens.indexer.parsing.segmenting import split_long, table_segments
from scopelens.records.document import Box, Document, Fill, Page, Segment, SegmentType, Table, Word

DEEPEST_HEADING = 4


def assemble(sheets: Iterable[Sheet]) -> Document:
    """Turn a report's sheets, in page order, into its pages and its typed segments in reading order."""
    sheets = list(sheets)
    runs = [build_runs(sheet.spans, vertical_rules(sheet.rules)) for sheet in sheets]
    printed, page_numbers = number_pages(sheets, runs)
    noise = furniture.find_furniture(sheets, runs, page_numbers)
    headings = furniture.possible_headings(sheets, runs, noise)
    running = furniture.running_titles(sheets, runs, noise)
    joiner = LineJoiner(word.text for page in runs for run in page for word in run.words)
    body = body_style(run for page in runs for run in page if run not in noise)
    writer = _SegmentWriter(running)
    document = Document([], [])
    for sheet, page_runs, numbers in zip(sheets, runs, printed, strict=True):
        page = Page(sheet.number, sheet.width, sheet.height, numbers, _words(sheet, page_runs))
        contents = find_contents([run for run in page_runs if run not in noise], page)
        kept = [
            run
            for run in page_runs
            if run not in contents and (run not in noise or (run in headings and run.text not in numbers))
        ]
        blocks = _blocks(sheet, kept, noise, joiner)
        blocks = [block for block in blocks if not (block.table and is_chapter_contents(block.table, page))]
        segments = writer.write(
            _passages(sheet, blocks, len(numbers) == 2, body, joiner, running), page, sheet.fills
        )
        if sheet.quarter_turns:
            page, segments = turn_back(page, segments, sheet.quarter_turns)
        else:
            segments = [with_fills(segment, sheet.fills) for segment in segments]
        document.pages.append(page)
        document.segments += segments
    return document


def _words(sheet: Sheet, runs: Sequence[Run]) -> list[Word]:
    words = [word for run in runs for word in run.words]
    for span in sheet.turned:
        words += [Word(clean_word(text), enclose([span])) for text in span.text.split()]
    return [w._replace(text=w.text[:-1] + "-") if w.text[-1:] == SOFT_HYPHEN else w for w in words]


def _blocks(sheet: Sheet, runs: Sequence[Run], noise: set[Run], joiner: LineJoiner) -> list[Block]:
    tables, rest = take_tables(runs, sheet, joiner)
    blocks = build_blocks([run for run in rest if run not in noise])
    for block in blocks:
        block.text = joiner.join([run.text for run in block.runs])
    return [block for block in blocks if any(map(str.isalnum, block.text))] + [
        Block(found.runs, *found.box, SegmentType.TABLE, table=found.table)
        for found in tables
        if not noise.issuperset(found.runs)
    ]


def _passages(
    sheet: Sheet, blocks: list[Block], is_spread: bool, body: Style, joiner: LineJoiner, running: set[Run]
) -> list[Block]:
    body = _page_body([run for block in blocks if block.table is None for run in block.runs], body)
    assign_roles(blocks, body, sheet.rules)
    mark_indented_items(blocks)
    blocks = [block for block in attach_captions(blocks) if not _is_running_label(block, blocks, running)]
    blocks = gather_figures(join_call_outs(blocks, body.size), sheet.turned, body.size)
    return join_passages(reading_order(blocks, sheet, body.size, is_spread), joiner)


def _is_running_label(block: Block, blocks: Sequence[Block], running: set[Run]) -> bool:
    """Titles stay to head what follows, and so do codes, which say what the page discloses."""
    is_label = block.type in (SegmentType.FIGURE, SegmentType.PARAGRAPH)
    if not (is_label and running.issuperset(block.runs)) or any(map(str.isdigit, block.text)):
        return False
    return not any(b is not block and b.top < block.bottom and block.top < b.bottom for b in blocks)


def _page_body(runs: Sequence[Run], usual: Style) -> Style:
    """A page's own body style, where it has plenty of text in one that is not a note's."""
    own = body_style(runs)
    letters = sum(len(run.text) for run in runs if abs(run.size - own.size) < 0.1)
    return own if letters > 400 and own.size > 0.88 * usual.size else usual


class _SegmentWriter:
    """Writes passages as segments, carrying headings and table headers from page to page."""

    def __init__(self, running_titles: set[Run]) -> None:
        self._running_titles = running_titles
        self._headings: list[tuple[float, str]] = []
        self._open_table: Table | None = None

    def write(self, passages: Sequence[Block], page: Page, fills: Sequence[Fill]) -> list[Segment]:
        segments: list[Segment] = []
        for passage in passages:
            printed = page.printed[-1 if passage.left >= page.width / 2 else 0] if page.printed else None
            rank = _rank(passage)
            if passage.type is SegmentType.TITLE:
                self._headings = [heading for heading in self._headings if heading[0] > rank]
            path = tuple(text for _, text in self._headings[-DEEPEST_HEADING:])
            if passage.table:
                is_first = all(segment.type is SegmentType.TITLE for segment in segments)
                table = _continued(passage.table, self._open_table) if is_first else passage.table
                kind = SegmentType.FIGURE if labels_bars(table, fills) else SegmentType.TABLE
                segments += [replace(s, type=kind) for s in table_segments(table, page.number, printed, path)]
                self._open_table = table
                continue
            if passage.type is SegmentType.TITLE:
                self._headings.append((rank, passage.text))
                if self._running_titles.issuperset(passage.runs):
                    continue
            segments += _text_segments(
                passage, Segment(passage.type, "", page.number, printed, headings=path)
            )
        flow = [p for p in passages if p.type not in (SegmentType.FOOTNOTE, SegmentType.FIGURE)]
        if not flow or flow[-1].table is None:
            self._open_table = None
        return segments


def _rank(title: Block) -> float:
    return round(title.size * 2) / 2 + 0.2 * title.runs[0].bold + 0.1 * title.text.isupper()


def _continued(table: Table, before: Table | None) -> Table:
    """Give a table without a header that of the table which ended the page before, if their columns match."""
    if before is None or table.header_rows or len(table.rows[0]) != len(before.rows[0]):
        return table
    # The boxes of those cells lie on the other page.
    header = tuple(
        tuple(replace(cell, box=None) for cell in row) for row in before.rows[: before.header_rows]
    )
    if header and [cell.text for cell in header[0]] == [cell.text for cell in table.rows[0]]:
        return replace(table, header_rows=1)
    return Table(header + table.rows, len(header), table.caption or before.caption)


def _text_segments(passage: Block, blank: Segment) -> Iterator[Segment]:
    """Split a passage, giving each part the boxes of the lines that it comes from."""
    blocks = [passage, *passage.sequels]
    parts = split_long(passage.text)
    if passage.type is SegmentType.FIGURE:
        words = tuple(word for block in blocks for run in block.runs for word in run.words)
        for index, part in enumerate(parts):
            yield replace(blank, text=part, boxes=(enclose(blocks),), words=() if index else words)
        return
    scale = sum(len(run.text) + 1 for block in blocks for run in block.runs) / sum(len(p) + 1 for p in parts)
    start = 0.0
    for part in parts:
        end = start + (len(part) + 1) * scale
        yield replace(blank, text=part, boxes=tuple(_boxes_between(blocks, start + 2, end - 2)))
        start = end


def _boxes_between(blocks: Sequence[Block], start: float, end: float) -> Iterator[Box]:
    position = 0
    for block in blocks:
        inside = []
        for run in block.runs:
            if position <= max(end, start) and start <= position + len(run.text) + 1:
                inside.append(run)
            position += len(run.text) + 1
        if inside:
            yield enclose(inside)
