"""Reading order, by cutting the page along its empty channels."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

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
            parts = _by_margin_titles(_columns(blocks))
        if len(parts) > 1:
            return [block for part in parts for block in _order(part, body_size, depth + 1)]
        # Something lies across the channels: read it first, and try again without it.
        first = min(blocks, key=lambda block: (round(block.top / body_size), block.left))
        return [first, *_order([block for block in blocks if block is not first], body_size, depth + 1)]
    return sorted(blocks, key=lambda block: (block.top, block.left))


def _by_margin_titles(columns: list[list[Block]]) -> list[list[Block]]:
    """A column of titles alone is a margin: each is read before the text beside it."""
    margin = sorted(columns[0], key=lambda block: block.top)
    if len(columns) < 2 or len(margin) < 2 or any(block.type is not SegmentType.TITLE for block in margin):
        return columns
    starts = [title.top - title.size for title in margin]
    beside: list[list[Block]] = [[] for _ in range(len(margin) + 1)]
    for block in columns[1]:
        beside[bisect(starts, block.top)].append(block)
    parts = beside[:1]
    for title, text in zip(margin, beside[1:], strict=True):
        parts += [[title], text]
    return [part for part in parts if part]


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
    sections = [list(strips[0])]
    for last, strip in pairwise(strips):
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
        elif (
            len(section) > len(last)
            and all(block.type is SegmentType.TITLE for block in last)
            and not is_apart
        ):
            # A short title fits into a column by chance, but heads the wide text under it.
            del section[-len(last) :]
            sections += [last, list(strip)]
        else:
            sections.append(list(strip))
    return sections


def _ends_level(section: list[Block], body_size: float) -> bool:
    """Whether the text reaches its end here, rather than going on below in the first column alone."""
    columns = _columns(section)
    if len(columns) == 1:
        return True
    left, right = (max(block.bottom for block in column) for column in columns)
    return abs(left - right) < 6 * body_size
