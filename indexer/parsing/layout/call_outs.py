"""Display text whose lines differ in size or style, put together again."""

from collections.abc import Sequence

from scopelens.indexer.parsing.layout.blocks import Block
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.looks import DISPLAY_SIZE, LONGEST_TITLE
from scopelens.indexer.parsing.layout.runs import enclose, shared_width
from scopelens.records.document import SegmentType

OPENERS = (SegmentType.TITLE, SegmentType.FIGURE)
ENDINGS = (SegmentType.FIGURE, SegmentType.PARAGRAPH)


def join_call_outs(blocks: Sequence[Block], body_size: float) -> list[Block]:
    """Large words and the short text that goes on under them in lower case are one title or call-out."""
    joined: set[Block] = set()
    for block in blocks:
        if block.type not in OPENERS or block.size < DISPLAY_SIZE * body_size or block in joined:
            continue
        under = [b for b in blocks if b.top > block.runs[-1].middle and shared_width(block, b) > 0]
        below = min(under, key=lambda other: other.top, default=None)
        if below is None or below in joined or not _finishes(block, below):
            continue
        if below.size < block.size / DISPLAY_SIZE and _is_centred(block, below):
            block.type = SegmentType.FIGURE
        block.runs, block.text = block.runs + below.runs, f"{block.text} {below.text}"
        block.left, block.top, block.right, block.bottom = enclose([block, below])
        joined.add(below)
    return [block for block in blocks if block not in joined]


def _finishes(block: Block, below: Block) -> bool:
    if below.type not in ENDINGS or len(below.text) > LONGEST_TITLE or ends_sentence(block.text):
        return False
    if not below.text.removeprefix("(")[:1].islower():
        return False
    is_flush = abs(block.left - below.left) < 2 and below.size > block.size / DISPLAY_SIZE
    return below.top - block.bottom < block.size and (is_flush or _is_centred(block, below))


def _is_centred(block: Block, below: Block) -> bool:
    is_flush = abs(block.left - below.left) < below.size / 4
    return not is_flush and abs(block.left + block.right - below.left - below.right) < below.size
