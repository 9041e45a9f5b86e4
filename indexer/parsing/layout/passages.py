"""Ordered blocks into passages: whole paragraphs, lists with their lead-in, tables with their caption."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.blocks import Block, opens_item
from scopelens.indexer.parsing.layout.cleaning import SOFT_HYPHEN, LineJoiner, ends_sentence
from scopelens.indexer.parsing.layout.runs import shared_width
from scopelens.indexer.parsing.layout.sheet import STYLE
from scopelens.indexer.parsing.segmenting import LONGEST_PROSE
from scopelens.records.document import SegmentType

PROSE = (SegmentType.PARAGRAPH, SegmentType.LIST)
UNMARKED = (SegmentType.PARAGRAPH, SegmentType.TITLE, SegmentType.FIGURE)
MOST_DRAWN_ITEMS = 30
SHORT_PARAGRAPH = 220
LONGEST_CAPTION = 160
LONGEST_CALL_OUT = 60
# In font sizes.
CAPTION_REACH = 3.5


def attach_captions(blocks: Sequence[Block]) -> list[Block]:
    """Put the title and unit lines above each table into its caption. Titles stay on the page too."""
    absorbed: set[Block] = set()
    for block in blocks:
        if block.table is None:
            continue
        above = [b for b in blocks if b.bottom < block.top + 2 and shared_width(block, b) > 0]
        lines, edge = [block.table.caption], block.top
        above.sort(key=lambda b: -b.bottom)
        for other in above[:3]:
            if _goes_with_text_above(other, above, edge):
                break
            if edge - other.bottom > CAPTION_REACH * max(block.size, other.size) or not _is_caption(other):
                break
            lines.insert(0, other.text)
            edge = other.top
            if other.type is SegmentType.TITLE:
                break
            absorbed.add(other)
        block.table = replace(block.table, caption=" ".join(filter(None, lines)))
    return [block for block in blocks if block not in absorbed]


def _goes_with_text_above(block: Block, others: Sequence[Block], table_top: float) -> bool:
    """A column's last lines may stand over a table, in the style of the paragraph before them."""
    return block.type is not SegmentType.TITLE and any(
        other.type is SegmentType.PARAGRAPH
        and other.runs[-1].spans[-1][STYLE] == block.runs[0].spans[0][STYLE]
        and 0 < block.top - other.bottom < table_top - block.bottom
        for other in others
    )


def _is_caption(block: Block) -> bool:
    if block.type in (SegmentType.TABLE, SegmentType.FOOTNOTE, SegmentType.LIST) or block.runs[0].is_value:
        return False
    return len(block.text) <= LONGEST_CAPTION and len(block.runs) <= 2 and not ends_sentence(block.text)


def join_passages(blocks: Sequence[Block], joiner: LineJoiner) -> list[Block]:
    """Append each block to the passage that it continues; `sequels` lists the blocks so appended."""
    passages: list[Block] = []
    for block in _mend_column_breaks(blocks, joiner):
        if block.type is SegmentType.LIST:
            block.text = _as_item(block.text)
        last = passages[-1] if passages else None
        if last and _belongs_with(last, block):
            last.text += "\n" + block.text
            last.sequels += [block, *block.sequels]
            if block.type in (SegmentType.LIST, SegmentType.FIGURE):
                last.type = block.type
        else:
            passages.append(block)
    return passages


def mark_indented_items(blocks: Sequence[Block]) -> None:
    """Bullets are often drawings. Their items still stand indented, one under another, below a paragraph."""
    blocks = sorted(blocks, key=lambda block: block.top)
    for index, lead in enumerate(blocks):
        if lead.type is not SegmentType.PARAGRAPH:
            continue
        items: list[Block] = []
        for block in blocks[index + 1 : index + 1 + MOST_DRAWN_ITEMS]:
            if shared_width(lead, block) <= 0:
                continue
            last = items[-1] if items else lead
            is_indented = 0.7 * lead.size < block.left - lead.runs[-1].left < 4 * lead.size
            is_next = 0 < block.top - last.bottom < 2 * lead.size and abs(block.size - lead.size) < 0.3
            if (
                block.type not in UNMARKED
                or not (is_indented and is_next)
                or (items and abs(block.left - last.left) > 1)
            ):
                break
            items.append(block)
        has_headings = any(item.type is SegmentType.TITLE for item in items) and not lead.text.endswith(":")
        if len(items) > 1 and not has_headings:
            for item in items:
                item.type = SegmentType.LIST


def _as_item(text: str) -> str:
    return "• " + (text[1:].lstrip() if text[0] in lexicon.BULLETS or text[0] in lexicon.DASHES else text)


def _mend_column_breaks(blocks: Sequence[Block], joiner: LineJoiner) -> list[Block]:
    mended: list[Block] = []
    unfinished: list[Block] = []
    for block in blocks:
        is_headed = bool(mended) and mended[-1].type is SegmentType.TITLE and block.text[:1].isupper()
        open_passages = [] if is_headed else unfinished[-3:]
        start = next((b for b in reversed(open_passages) if _continues(b, block, b is mended[-1])), None)
        if start:
            hyphen = SOFT_HYPHEN * _end(start).runs[-1].text.endswith(SOFT_HYPHEN)
            start.text = joiner.join([start.text + hyphen, block.text])
            start.sequels.append(block)
            unfinished = [] if ends_sentence(block.text) else [start]
            continue
        mended.append(block)
        if block.type in (*PROSE, SegmentType.TITLE):
            # A sidebar may come between the halves, but nothing of the same column or of the same type.
            unfinished = [b for b in unfinished if shared_width(_end(b), block) < 0 and b.size != block.size]
        if block.type in PROSE and not ends_sentence(block.text):
            unfinished.append(block)
    return mended


def _text_start(item: Block) -> float:
    first = item.runs[0]
    return first.words[1].box.left if opens_item(first) and len(first.words) > 1 else first.left


def _end(passage: Block) -> Block:
    return passage.sequels[-1] if passage.sequels else passage


def _continues(start: Block, block: Block, is_next: bool) -> bool:
    """Whether a block finishes a sentence that broke off, mostly at the foot of the column before."""
    end = _end(start)
    last, first = end.runs[-1], block.runs[0]
    if is_next and _is_closing_link(end, block):
        return True
    is_tail = block.type is SegmentType.FIGURE and ends_sentence(block.text)
    if not (block.type is SegmentType.PARAGRAPH or is_tail) or abs(last.size - first.size) > 0.3:
        return False
    in_next_column = block.left > end.right - 2 and block.top < end.bottom
    if first.text[0].islower():
        return in_next_column or is_next
    is_full = len(last.text) > 25 and end.right - last.right < 0.2 * (end.right - end.left)
    is_full = is_full or (len(end.runs) > 1 and last.words[-1].text in lexicon.OPEN_ENDINGS)
    is_like = last.bold == first.bold and abs((end.right - end.left) - (block.right - block.left)) < 0.25 * (
        end.right - end.left
    )
    return (
        in_next_column
        and is_full
        and is_like
        and not last.text.endswith(":")
        and (is_next or start.type is SegmentType.PARAGRAPH)
    )


def _is_closing_link(end: Block, block: Block) -> bool:
    """A link in a style of its own may finish the sentence, on the same line or the next."""
    last, first = end.runs[-1], block.runs[0]
    if not 0.75 * last.size < first.size < 1.1 * last.size or opens_item(first) or block.table:
        return False
    is_open = last.words[-1].text in lexicon.OPEN_ENDINGS or last.text.endswith((",", SOFT_HYPHEN))
    is_beside = (
        abs(first.middle - last.middle) < 0.4 * last.size and 0 < first.left - last.right < 3 * last.size
    )
    is_under = 0 < first.top - last.bottom < 0.7 * last.size and -2 < first.left - end.left < 3 * last.size
    is_link = block.type in (SegmentType.TITLE, SegmentType.FIGURE) and ends_sentence(block.text)
    return (is_beside or is_under) and (is_link or (is_open and block.type is not SegmentType.FOOTNOTE))


def _belongs_with(passage: Block, block: Block) -> bool:
    if len(passage.text) + len(block.text) >= LONGEST_PROSE:
        return False
    if SegmentType.FOOTNOTE in (passage.type, block.type):
        return passage.type is block.type
    end = _end(passage)
    is_below = shared_width(end, block) > 0 and end.top - end.bottom < block.top - end.bottom < 3 * max(
        end.size, block.size
    )
    if passage.type is SegmentType.FIGURE:
        # A call-out's number and the sentence that explains it.
        is_call_out = len(passage.text) < LONGEST_CALL_OUT and len(block.text) < SHORT_PARAGRAPH
        is_explained = block.type is SegmentType.PARAGRAPH and any(map(str.isdigit, passage.text))
        return is_call_out and is_below and (is_explained or block.type is SegmentType.FIGURE)
    if passage.type not in PROSE or block.type not in PROSE:
        return False
    if block.type is SegmentType.LIST:
        return (
            passage.type is SegmentType.LIST
            or not ends_sentence(passage.text)
            or (is_below and len(passage.text) < SHORT_PARAGRAPH)
        )
    if passage.type is SegmentType.LIST:
        is_indented = (
            block.left > max(_text_start(end) - 2, end.left + 2) and abs(block.left - passage.left) > 2
        )
        return is_below and is_indented
    return (
        is_below
        and min(len(passage.text), len(block.text)) < SHORT_PARAGRAPH
        and not block.text.endswith(":")
        and abs(end.size - block.size) < 0.3 * block.size
    )
