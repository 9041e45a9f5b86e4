"""Reading order, by cutting the page along its empty channels."""

from collections.abc import Sequence

from scopelens.indexer.parsing.layout.blocks import Block
from scopelens.records.document import SegmentType

# In points: boxes may overlap by this much and still be cut apart.
SLACK = 2.0
# In sizes of the body text: a blank this tall across all columns starts a new part of the page.
SECTION_GAP = 3.0
SECTION_GAP_BEFORE_TITLE = 1.6
DEEPEST = 40


def reading_order(blocks: Sequence[Block], body_size: float, fold: float | None = None) -> list[Block]:
    """Columns from left to right, each from top to bottom. `fold` is the middle of a two-page spread."""
    if fold is None:
        return _order(list(blocks), body_size, 0)
    left = [block for block in blocks if block.left < fold - SLACK]
    right = [block for block in blocks if block.left >= fold - SLACK]
    return _order(left, body_size, 0) + _order(right, body_size, 0)


def _order(blocks: list[Block], body_size: float, depth: int) -> list[Block]:
    if len(blocks) > 1 and depth < DEEPEST:
        parts = _sections(_strips(blocks), body_size)
        if len(parts) == 1:
            parts = _columns(blocks)
        if len(parts) > 1:
            return [block for part in parts for block in _order(part, body_size, depth + 1)]
        # Something lies across the channels: read it first, and try again without it.
        first = min(blocks, key=lambda block: (round(block.top / body_size), block.left))
        return [first, *_order([block for block in blocks if block is not first], body_size, depth + 1)]
    return sorted(blocks, key=lambda block: (block.top, block.left))


def _strips(blocks: Sequence[Block]) -> list[list[Block]]:
    strips: list[list[Block]] = []
    edge = 0.0
    for block in sorted(blocks, key=lambda block: block.top):
        if not strips or block.top > edge - SLACK:
            strips.append([])
        strips[-1].append(block)
        edge = max(edge, block.bottom)
    return strips


def _columns(blocks: Sequence[Block]) -> list[list[Block]]:
    """Cut at the first channel only: the columns to its right may share a heading or a table."""
    ordered = sorted(blocks, key=lambda block: block.left)
    edge = ordered[0].right
    for index, block in enumerate(ordered[1:], 1):
        if block.left > edge - SLACK:
            return [ordered[:index], ordered[index:]]
        edge = max(edge, block.right)
    return [ordered]


def _sections(strips: list[list[Block]], body_size: float) -> list[list[Block]]:
    """Join strips that share a gutter, as paragraphs of two columns often end level by chance."""
    sections = [strips[0]]
    for strip in strips[1:]:
        section = sections[-1]
        gap = (strip[0].top - max(block.bottom for block in section)) / body_size
        opener = min(strip, key=lambda block: (round(block.top / body_size), block.left))
        is_headed = opener.type is SegmentType.TITLE and all(
            block is opener or block.top > opener.bottom or block.type is SegmentType.TITLE for block in strip
        )
        is_apart = gap > (SECTION_GAP_BEFORE_TITLE if is_headed else SECTION_GAP)
        is_apart = is_apart and _ends_level(section, body_size)
        if not is_apart and len(_columns(section + strip)) > 1:
            section += strip
        else:
            sections.append(strip)
    return sections


def _ends_level(section: list[Block], body_size: float) -> bool:
    """Whether the text reaches its end here, rather than going on below in the first column alone."""
    columns = _columns(section)
    if len(columns) == 1:
        return True
    left, right = (max(block.bottom for block in column) for column in columns)
    return abs(left - right) < 6 * body_size
