"""Notes that only their place under a table shows to be notes."""

from collections.abc import Sequence
from statistics import median

from scopelens.indexer.parsing.layout.blocks import Block
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.looks import NOTE_SIZE, Style, opens_note, reads_as_title
from scopelens.indexer.parsing.layout.runs import shared_width
from scopelens.records.document import SegmentType

# In font sizes.
NOTE_REACH = 3.5


def mark_notes_under_tables(blocks: Sequence[Block], body: Style) -> None:
    """Small or marked lines right under a table or a note are notes too."""
    holders = [block for block in blocks if block.type in (SegmentType.TABLE, SegmentType.FOOTNOTE)]
    for block in sorted(blocks, key=lambda block: block.top) if holders else ():
        if (
            block.type in (SegmentType.TABLE, SegmentType.FOOTNOTE, SegmentType.TITLE)
            or (len(block.runs[0].words) < 3 and not (opens_note(block.text) and ends_sentence(block.text)))
            or _is_small_heading(block)
        ):
            continue
        for above in holders:
            if shared_width(above, block) <= 0 or not -2 < block.top - above.bottom < NOTE_REACH * block.size:
                continue
            size = median(run.size for run in above.runs)
            is_small = block.size < 0.85 * body.size or (above.table and block.size < NOTE_SIZE * size)
            if is_small or (opens_note(block.text) and block.size <= size + 0.1):
                block.type = SegmentType.FOOTNOTE
                holders.append(block)
                break


def _is_small_heading(block: Block) -> bool:
    """The next table's or chart's heading may be as small as a note."""
    is_stressed = block.text.isupper() or all(run.bold for run in block.runs)
    return is_stressed and not (opens_note(block.text) or ends_sentence(block.text)) and reads_as_title(block)
