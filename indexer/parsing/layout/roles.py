"""The part that each block plays among its neighbours: title, text, footnote or a figure's label."""

from collections.abc import Sequence
from typing import NamedTuple

from scopelens.indexer.parsing.layout.blocks import Block, opens_item
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.figures import diagram_labels
from scopelens.indexer.parsing.layout.headers import names_year
from scopelens.indexer.parsing.layout.looks import (
    DISPLAY_SIZE,
    LONGEST_TITLE,
    NOTE_SIZE,
    QUANTITY,
    SECTION_NUMBER,
    WORD,
    Style,
    own_role,
    reads_as_title,
)
from scopelens.indexer.parsing.layout.notes import NOTE_REACH, mark_notes_under_tables
from scopelens.indexer.parsing.layout.runs import is_enumerator, shared_width
from scopelens.records.document import Box, SegmentType

MOST_BLOCKS = 600
# In sizes of the body text.
TITLE_REACH = 4.0


class _Place(NamedTuple):
    """What is around a block: the page's blocks, those of its column, and the next one down."""

    blocks: Sequence[Block]
    column: Sequence[Block]
    below: Block | None
    gap: float
    heads_text: bool


def assign_roles(blocks: Sequence[Block], body: Style, shapes: Sequence[Box]) -> None:
    """Set the type of each block that is not a table."""
    for block in blocks:
        if block.table is None:
            block.type = own_role(block, body)
    if len(blocks) > MOST_BLOCKS:
        return
    mark_notes_under_tables(blocks, body)
    boxed = diagram_labels(blocks, shapes)
    # From the bottom up, so that a title over a subtitle sees what became of it.
    for block in sorted(blocks, key=lambda block: -block.top):
        if block in boxed:
            block.type = SegmentType.FIGURE
        elif block.type in (SegmentType.TITLE, SegmentType.FIGURE):
            block.type = _role_in_context(block, blocks, body)
        elif block.type is SegmentType.PARAGRAPH and _is_legend(block, blocks, body):
            block.type = SegmentType.FIGURE
        elif (block.type is SegmentType.PARAGRAPH and _is_plain_title(block, blocks)) or (
            block.type is SegmentType.LIST and _is_lettered_title(block, blocks)
        ):
            block.type = SegmentType.TITLE


def _is_one_line(block: Block) -> bool:
    """One line of words, with or without a section's code above it."""
    return sum(bool(WORD.search(run.text)) for run in block.runs) == 1


def _is_labelled(text: str) -> bool:
    """A lead-in, or a label with its figure or address."""
    _, colon, rest = text.partition(":")
    return bool(colon) and not rest.replace(" ", "").isalpha()


def _is_plain_title(block: Block, blocks: Sequence[Block]) -> bool:
    """An open line with a blank above it and a paragraph close under it heads that, whatever its type."""
    if (
        len(block.runs) > 2
        or _is_labelled(block.text)
        or ends_sentence(block.text)
        or not _is_one_line(block)
    ):
        return False
    column = [other for other in blocks if other is not block and shared_width(block, other) > 0]
    below = min((b for b in column if b.top > block.top), key=lambda b: b.top, default=None)
    if below is None or below.type is not SegmentType.PARAGRAPH or not reads_as_title(block):
        return False
    gap = below.top - block.bottom
    is_apart = all(block.top - b.bottom > gap + 0.4 * block.size for b in column if b.top < block.top)
    is_flush = abs(below.left - block.left) < 2 and block.right < below.right - 2 * block.size
    return (
        is_apart
        and is_flush
        and gap < 0.8 * block.size
        and below.text[0].isupper()
        and block.size >= below.size
    )


def _is_lettered_title(block: Block, blocks: Sequence[Block]) -> bool:
    """A short numbered line between paragraphs is no list."""
    if len(block.runs) > 1 or not is_enumerator(block.runs[0].words[0].text) or block.text[-1] in ".,;":
        return False
    column = [other for other in blocks if other is not block and shared_width(block, other) > 0]
    above = max((b for b in column if b.top < block.top), key=lambda b: b.top, default=None)
    below = min((b for b in column if b.top > block.top), key=lambda b: b.top, default=None)
    if below is None or (above and (above.type is SegmentType.LIST or above.text.endswith(":"))):
        return False
    return (
        below.type is SegmentType.PARAGRAPH
        and below.text[0].isupper()
        and below.top - block.bottom < 2 * block.size
        and below.left < block.left + 2
        and block.right < below.right - 2 * block.size
    )


def _is_legend(block: Block, blocks: Sequence[Block], body: Style) -> bool:
    """Small words that make no sentence, close under a chart's figures."""
    if block.size > 0.85 * body.size or len(block.text) > LONGEST_TITLE or ends_sentence(block.text):
        return False
    return any(
        other.type is SegmentType.FIGURE
        and other.runs[0].is_value
        and shared_width(block, other) > 0
        and -2 < block.top - other.bottom < NOTE_REACH * block.size
        for other in blocks
    )


def _is_stray_label(block: Block, below: Block, body: Style) -> bool:
    """Small type that is not flush with the text under it is a label, and so is a tag at its right."""
    indent = (below.left - block.left) / body.size
    is_flush = -0.6 < indent < (0.6 if below.type is SegmentType.TITLE else 4)
    is_tag = block.text.isupper() and indent < -4 and block.right > below.right - 2 * body.size
    return (block.size < NOTE_SIZE * body.size or is_tag) and not is_flush and below.table is None


def _explains_call_out(block: Block, column: Sequence[Block], gap_below: float, body: Style) -> bool:
    """A large figure's caption stands nearer to it than to the text that follows."""
    return any(
        other.type is SegmentType.FIGURE
        and other.size > DISPLAY_SIZE * max(block.size, body.size)
        and QUANTITY.search(other.text)
        and -2 < block.top - other.bottom < min(gap_below, 1.5 * block.size)
        for other in column
    )


def _is_margin_title(block: Block, blocks: Sequence[Block], body: Style) -> bool:
    """A title may stand left of its text, level with the first line."""
    beside = [b for b in blocks if b.left > block.right and abs(b.top - block.top) < 1.5 * block.size]
    text = min(beside, key=lambda b: b.left, default=None)
    if text is None or block.size < body.size or any(b.right < block.left for b in blocks):
        return False
    return text.type in (SegmentType.PARAGRAPH, SegmentType.TITLE) and text.right - text.left > 2 * (
        block.right - block.left
    )


def _heads_small_print(block: Block, below: Block) -> bool:
    """A title in a box or a sidebar need only stand out from the text under it."""
    return (
        below.type in (SegmentType.PARAGRAPH, SegmentType.LIST)
        and block.runs[0].bold
        and not all(run.bold for run in below.runs)
        and abs(block.size - below.size) < 0.25 * below.size
        and abs(block.left - below.left) < block.size
        and reads_as_title(block)
        and not QUANTITY.search(block.text)
    )


def _follows_its_name(block: Block, column: Sequence[Block]) -> bool:
    """The short lines of an entry, such as an award or a person's details, stand right under a bold name."""
    return (
        len(block.runs) > 1
        and block.text[0].isupper()
        and not block.runs[-1].bold
        and any(
            other.type is SegmentType.TITLE
            and abs(other.left - block.left) < 2
            and 0 < block.top - other.bottom < block.size
            for other in column
        )
    )


def _ends_column(block: Block, column: Sequence[Block]) -> bool:
    """A bold title at the foot of a column of text heads the next column."""
    above = max(column, key=lambda other: other.bottom, default=None)
    return (
        above is not None
        and above.type in (SegmentType.PARAGRAPH, SegmentType.LIST)
        and block.runs[0].bold
        and block.size > above.size - 0.3
        and abs(above.left - block.left) < 2
        and 0 < block.top - above.bottom < 3 * block.size
        and not block.text.endswith(".")
    )


def _ends_a_paragraph(block: Block, column: Sequence[Block], body: Style) -> bool:
    """A cross-reference in small type may take a paragraph's last line."""
    return bool(WORD.search(block.text)) and any(
        other.type is SegmentType.PARAGRAPH
        and abs(other.size - body.size) < 0.3
        and -2 < block.top - other.bottom < 0.8 * body.size
        and -2 < block.left - other.left < 2.5 * body.size
        for other in column
    )


def _role_in_context(block: Block, blocks: Sequence[Block], body: Style) -> SegmentType:
    """What becomes of a block that looks like a title or a label."""
    column = [other for other in blocks if other is not block and shared_width(block, other) > 0]
    below = min((b for b in column if b.top > block.bottom - 2), key=lambda b: b.top, default=None)
    gap = below.top - block.bottom if below else float("inf")
    # Icons may stand between a bold title and its text.
    is_flush_bold = below is not None and abs(below.left - block.left) < 2 and block.runs[0].bold
    is_over_table = below is not None and below.table is not None
    reach = TITLE_REACH * (2 if is_flush_bold and (block.size >= body.size or is_over_table) else 1)
    heads_text = (
        below is not None
        and below.type is not SegmentType.FIGURE
        and gap < reach * max(block.size, body.size)
        and not _is_stray_label(block, below, body)
    )
    is_tail = block.size < NOTE_SIZE * body.size and gap > body.size
    if is_tail and _ends_a_paragraph(block, column, body):
        return SegmentType.PARAGRAPH
    place = _Place(blocks, column, below, gap, heads_text)
    return (_title_role if block.type is SegmentType.TITLE else _label_role)(block, place, body)


def _title_role(block: Block, place: _Place, body: Style) -> SegmentType:
    """A title heads something, or else is large or numbered."""
    blocks, column, below, gap, heads_text = place
    has_text_below = any(
        b.type is not SegmentType.FIGURE and 0 < b.top - block.top < 40 * body.size for b in column
    )
    is_large = block.size > (1.2 if has_text_below else 1.7) * body.size and (
        not block.text[0].isdigit() or names_year(block.text[:4])
    )
    is_note_label = below is not None and below.type is SegmentType.FOOTNOTE
    if _explains_call_out(block, column, gap, body):
        return SegmentType.FIGURE
    if opens_item(block.runs[0]) and not is_enumerator(block.runs[0].words[0].text):
        is_run_in = below is not None and below.type is SegmentType.PARAGRAPH and gap < block.size
        return SegmentType.TITLE if is_run_in else SegmentType.LIST
    heads_text = (
        heads_text or _is_margin_title(block, blocks, body) or (below is None and _ends_column(block, column))
    )
    if (heads_text and not is_note_label) or is_large or SECTION_NUMBER.match(block.text):
        return SegmentType.TITLE
    return SegmentType.LIST if opens_item(block.runs[0]) else SegmentType.FIGURE


def _label_role(block: Block, place: _Place, body: Style) -> SegmentType:
    """A short line between paragraphs is text, not a chart's label."""
    blocks, column, below, gap, heads_text = place
    if below and gap < 3 * block.size and _heads_small_print(block, below):
        return SegmentType.TITLE
    if abs(block.size - body.size) > 0.1 * body.size or not WORD.search(block.text):
        return SegmentType.FIGURE
    if _follows_its_name(block, column):
        return SegmentType.PARAGRAPH
    if below and heads_text and abs(below.left - block.left) < 2 * body.size and gap < 2 * body.size:
        is_title = below.type is SegmentType.PARAGRAPH and _is_one_line(block) and reads_as_title(block)
        return (
            SegmentType.TITLE
            if is_title and not ends_sentence(block.text) and ":" not in block.text
            else SegmentType.PARAGRAPH
        )
    is_phrase = (
        len(block.text.split()) > 2 and block.text[0].isupper() and not any(map(str.isdigit, block.text))
    )
    reach = (TITLE_REACH if is_phrase else 2) * body.size
    # A section may consist of a reference alone.
    is_section = below is not None and below.type is SegmentType.TITLE and block.text[0].isupper()
    is_flush = any(
        abs(other.left - block.left) < 2
        and (
            other.type in (SegmentType.PARAGRAPH, SegmentType.LIST)
            or (is_phrase and other.type is SegmentType.TITLE and block.top - other.bottom < body.size)
            or (is_section and other.type is SegmentType.TITLE and gap < TITLE_REACH * body.size)
        )
        and 0 < block.top - other.bottom < reach
        for other in column
    )
    return SegmentType.PARAGRAPH if is_flush or len(blocks) < 3 else SegmentType.FIGURE
