"""Turns the blocks of flowing HTML into pages and segments."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.markup.blocks import Block
from scopelens.indexer.parsing.segmenting import LONGEST_PROSE, split_long, table_segments
from scopelens.records.document import Box, Document, Page, Segment, SegmentType, Word

NOWHERE = Box(0, 0, 0, 0)
MAX_TITLE_LENGTH = 160
LARGER = 1.12
# Below every <h6>, with room for each larger type size above.
STYLED_TITLE_LEVEL = 2000
EDGE_BLOCKS = 2
MIN_REPEATS = 3
PAGE_NUMBER = re.compile(r"(?:page |seite )?[-– ]*(\d{1,3})(?: ?(?:/|of|von) ?\d{1,4})?[-– ]*", re.I)
DIGITS = re.compile(r"\d+")


def assemble_flow(blocks: list[Block]) -> Document:
    """The document. Flowing text has no places, so its segments have no boxes."""
    by_page: list[list[Block]] = [[] for _ in range(blocks[-1].page if blocks else 1)]
    for block in blocks:
        by_page[block.page - 1].append(block)
    pages = [
        Page(number, words=[Word(word, NOWHERE) for block in page for word in block.text.split()])
        for number, page in enumerate(by_page, 1)
    ]
    if len(pages) > 1:
        _take_page_numbers(pages, by_page)
        _drop_running_lines(by_page)
    content = [block for block in blocks if block.type]
    _find_styled_titles(content)
    return Document(pages, list(_segments(_joined(content), pages)))


def _edges(page: list[Block]) -> list[Block]:
    """The blocks at a page's foot and head."""
    outer = page[: -EDGE_BLOCKS - 1 : -1] + page[:-EDGE_BLOCKS][:EDGE_BLOCKS]
    return [block for block in outer if not block.table and len(block.text) <= MAX_TITLE_LENGTH]


def _take_page_numbers(pages: list[Page], by_page: list[list[Block]]) -> None:
    """A number at a page's edge is its printed number if another page counts the same way."""
    found = [
        (page, block, int(match[1]))
        for page, blocks in zip(pages, by_page, strict=True)
        for block in _edges(blocks)
        if (match := PAGE_NUMBER.fullmatch(block.text))
    ]
    offsets = Counter(number - page.number for page, _, number in found)
    for page, block, number in found:
        if offsets[number - page.number] > 1:
            page.printed, block.type = (str(number),), None


def _drop_running_lines(by_page: list[list[Block]]) -> None:
    edges = [block for page in by_page for block in _edges(page) if not block.level]
    edges = [block for block in edges if not ends_sentence(block.text)]
    repeats = Counter(DIGITS.sub("", block.text) for block in edges)
    for block in edges:
        if repeats[DIGITS.sub("", block.text)] >= max(MIN_REPEATS, len(by_page) / 3):
            block.type = None


def _find_styled_titles(blocks: list[Block]) -> None:
    """Word processors write headings as short paragraphs in bold or larger type."""
    styles: Counter[tuple[float, bool]] = Counter()
    for block in blocks:
        styles[block.size, block.bold] += len(block.text) * (block.type is SegmentType.PARAGRAPH)
    body_size, body_bold = max(styles, key=styles.__getitem__, default=(0, False))
    for block in blocks:
        stands_out = block.size > LARGER * body_size or (block.bold > body_bold and block.size >= body_size)
        is_short = len(block.text) <= MAX_TITLE_LENGTH and not ends_sentence(block.text)
        if (
            block.type is SegmentType.PARAGRAPH
            and stands_out
            and is_short
            and any(map(str.isalpha, block.text))
        ):
            block.type, block.level = SegmentType.TITLE, STYLED_TITLE_LEVEL - round(block.size)


def _joined(blocks: list[Block]) -> list[Block]:
    """A list's items together, after the line that leads into them; a table with the line that names it."""
    passages = blocks[:1]
    for block in blocks[1:]:
        last = passages[-1]
        if _continues_list(last, block):
            last.text, last.type = f"{last.text}\n{block.text}", SegmentType.LIST
            continue
        if block.table and not block.table.caption and _is_caption(last, block):
            block.table = replace(block.table, caption=last.text)
            if last.type is not SegmentType.TITLE:
                passages.pop()
        passages.append(block)
    return passages


def _leads_on(block: Block) -> bool:
    return block.type is SegmentType.PARAGRAPH and not ends_sentence(block.text)


def _continues_list(last: Block, block: Block) -> bool:
    fits = last.page == block.page and len(last.text) + len(block.text) < LONGEST_PROSE
    return fits and block.type is SegmentType.LIST and (last.type is SegmentType.LIST or _leads_on(last))


def _is_caption(last: Block, table: Block) -> bool:
    fits = last.page == table.page and len(last.text) <= MAX_TITLE_LENGTH
    return fits and (last.type is SegmentType.TITLE or _leads_on(last))


def _segments(blocks: list[Block], pages: list[Page]) -> Iterator[Segment]:
    titles: list[Block] = []
    for block in blocks:
        printed = next(iter(pages[block.page - 1].printed), None)
        if block.type is SegmentType.TITLE:
            titles = [title for title in titles if title.level < block.level]
        headings = tuple(title.text[:MAX_TITLE_LENGTH] for title in titles)
        if block.table:
            yield from table_segments(block.table, block.page, printed, headings)
        elif block.type:
            for part in split_long(block.text):
                yield Segment(block.type, part, block.page, printed, headings=headings)
        if block.type is SegmentType.TITLE:
            titles.append(block)
