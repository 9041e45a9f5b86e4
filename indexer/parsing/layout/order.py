"""Reading order, by cutting the page along its empty channels."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from scopelens.indexer.parsing.layout.blocks import Block
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.rules import horizontal_rules
from scopelens.indexer.parsing.layout.runs import enclose
from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.records.document import Box, SegmentType

# In points: boxes may overlap by this much and still be cut apart.
SLACK = 2.0
# In sizes of the body text: a blank this tall across all columns starts a new part of the page.
SECTION_GAP = 3.0
SECTION_GAP_BEFORE_TITLE = 1.6
LEVEL_ENDS = 6.0
DEEPEST = 40
FLOWING = (SegmentType.TITLE, SegmentType.PARAGRAPH, SegmentType.LIST)


def reading_order(blocks: Sequence[Block], sheet: Sheet, body_size: float, is_spread: bool) -> list[Block]:
    """Columns from left to right, each from top to bottom. A spread is read page by page."""
    fold = sheet.width / 2 - SLACK if is_spread else float("inf")
    cutter = _Cutter(sheet, body_size)
    left = [block for block in blocks if block.left < fold]
    right = [block for block in blocks if block.left >= fold]
    return cutter.order(left) + cutter.order(right)


class _Cutter:
    """Cuts one page into sections and columns, and those again."""

    def __init__(self, sheet: Sheet, body_size: float) -> None:
        self._sheet, self._size = sheet, body_size

    def order(self, blocks: list[Block], depth: int = 0) -> list[Block]:
        if len(blocks) < 2 or depth >= DEEPEST:
            return sorted(blocks, key=lambda block: (block.top, block.left))
        parts = self._sections(_strips(blocks))
        if len(parts) == 1:
            parts = _by_margin_titles(_columns(blocks))
        if len(parts) == 1:
            # Something lies across the channels: read it first, and try again without it.
            first = self._opener(blocks)
            parts = [[first], [block for block in blocks if block is not first]]
        return [block for part in parts for block in self.order(part, depth + 1)]

    def _opener(self, blocks: Sequence[Block]) -> Block:
        return min(blocks, key=lambda block: (round(block.top / self._size), block.left))

    def _sections(self, strips: list[list[Block]]) -> list[list[Block]]:
        """Join strips that share a gutter, as paragraphs of two columns often end level by chance."""
        sections = [list(strips[0])]
        for last, strip in pairwise(strips):
            section = sections[-1]
            is_apart = not self._heads(last, strip) and self._is_apart(section, strip)
            if not is_apart and len(_columns(section + strip)) > 1:
                section += strip
            elif not is_apart and len(section) > len(last) and _are_titles(last):
                # A short title fits into a column by chance, but heads the wide text under it.
                del section[-len(last) :]
                sections += [last, list(strip)]
            else:
                sections.append(list(strip))
        return self._with_column_tops(sections)

    def _with_column_tops(self, sections: list[list[Block]]) -> list[list[Block]]:
        """A column may start beside a picture, higher up than the columns of text under that picture."""
        joined: list[list[Block]] = []
        for section in sections:
            count = self._sections_on_top(section, joined)
            top = [block for _ in range(count) for block in joined.pop()]
            joined.append(top + section)
        return joined

    def _sections_on_top(self, section: list[Block], before: Sequence[list[Block]]) -> int:
        """How many of the sections before this one are the upper part of its last column."""
        left = column = section
        while before and len(parts := _columns(column)) > 1:
            left, column = parts
        box = enclose(column)
        has_text = any(
            block.type is SegmentType.PARAGRAPH
            and len(block.runs) > 1
            and block.right - block.left > 0.6 * (box.right - box.left)
            for block in left
        )
        if (
            column is section
            or not has_text
            or enclose(left).top - box.top < SECTION_GAP_BEFORE_TITLE * self._size
        ):
            return 0
        count, edge = 0, box.top
        for upper in reversed(before):
            own = [block for block in upper if block.left > box.left - 2 * self._size]
            is_caption = all(
                b.type is SegmentType.FIGURE and b.right < box.left for b in upper if b not in own
            )
            reach = SECTION_GAP * self._size * (2 if _are_titles(own) else 1)
            if not (own and is_caption) or edge - enclose(own).bottom > reach:
                break
            count, edge = count + 1, enclose(own).top
        return count

    def _heads(self, last: list[Block], strip: list[Block]) -> bool:
        """A title goes with what is close under it, and titles side by side each go with their column."""
        is_close = strip[0].top - last[-1].bottom < SECTION_GAP_BEFORE_TITLE * self._size
        return _are_titles(last) and (len(last) > 1 or (is_close and strip[0].table is not None))

    def _is_apart(self, section: list[Block], strip: list[Block]) -> bool:
        upper, lower = enclose(section), enclose(strip)
        is_tag = len(section) == 1 and section[0].type is SegmentType.FIGURE and len(section[0].runs) == 1
        is_tag = is_tag and upper.left > (lower.left + lower.right) / 2
        if is_tag or self._is_ruled_off(upper, lower):
            return not _awaits_a_beginning(section, strip)
        opener = self._opener(strip)
        is_headed = opener.type is SegmentType.TITLE and _are_titles(
            [b for b in strip if b.top <= opener.bottom]
        )
        if lower.top - upper.bottom <= self._size * (SECTION_GAP_BEFORE_TITLE if is_headed else SECTION_GAP):
            return False
        columns = _columns(section)
        if len(columns) == 1:
            return True
        left, right = (enclose(column) for column in columns)
        return abs(left.bottom - right.bottom) < LEVEL_ENDS * self._size and not (
            _awaits_a_beginning(section, strip) or self._flows_down(columns[0], columns[1], strip)
        )

    def _is_ruled_off(self, upper: Box, lower: Box) -> bool:
        """Whether a line, or the edge of a shaded area, runs between the two across all their columns."""
        between = [rule for rule in self._rules if upper.bottom - SLACK < rule.top < lower.top + SLACK]
        both = enclose([upper, lower])
        return any(rule.left < both.left + SLACK and both.right - SLACK < rule.right for rule in between)

    def _flows_down(self, left: list[Block], right: list[Block], strip: list[Block]) -> bool:
        """Whether the file goes on with running text below the left column before it starts the right one."""
        edge = enclose(right).left
        above, below, beside = (
            self._places_of(blocks) for blocks in (left, [b for b in strip if b.right < edge + SLACK], right)
        )
        return bool(above and below and beside) and max(above) < min(below) < min(beside)

    def _places_of(self, blocks: Sequence[Block]) -> list[int]:
        starts = (block.runs[0].spans[0] for block in blocks if block.type in FLOWING)
        return [self._places[span.left, span.top] for span in starts if (span.left, span.top) in self._places]

    @cached_property
    def _places(self) -> dict[tuple[float, float], int]:
        return {(span.left, span.top): number for number, span in enumerate(self._sheet.spans)}

    @cached_property
    def _rules(self) -> list[Box]:
        return horizontal_rules(self._sheet.rules)


def _awaits_a_beginning(section: Sequence[Block], strip: Sequence[Block]) -> bool:
    """Whether the right column opens in mid-sentence, while the left one has ended its last so far."""
    columns = _columns(section)
    if len(columns) == 1 or any(block.table for block in strip):
        return False
    last = max(columns[0], key=lambda block: block.bottom)
    first = min(columns[1], key=lambda block: (round(block.left / block.size), block.top))
    is_prose = last.type is first.type is SegmentType.PARAGRAPH
    return is_prose and first.text[0].islower() and ends_sentence(last.text)


def _are_titles(blocks: Sequence[Block]) -> bool:
    return all(block.type is SegmentType.TITLE for block in blocks)


def _by_margin_titles(columns: list[list[Block]]) -> list[list[Block]]:
    """A column of titles alone is a margin: each is read before the text beside it."""
    margin = sorted(columns[0], key=lambda block: block.top)
    if len(columns) < 2 or not _are_titles(margin):
        return columns
    if all(lower.top - upper.bottom < lower.size for upper, lower in pairwise(margin)):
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
