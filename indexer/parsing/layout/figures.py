"""Scattered labels and call-outs gathered into figures."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.blocks import Block
from scopelens.indexer.parsing.layout.rules import THICKEST_LINE, shade_of
from scopelens.indexer.parsing.layout.runs import Placed, Run, enclose, group_lines, shared_width
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.records.document import Box, Fill, Segment, SegmentType

# In sizes of the body text; near labels are gathered first.
REACHES = (2.5, 7.0, 24.0)
MOST_LABELS = 400
LONGEST_BOXED_LABEL = 160
FEWEST_BOXES = 3
MOST_LOOSE_LINES = 5
SMALL_PRINT = 0.93
CALL_OUT_SIZE = 1.3
ABSORBED = (SegmentType.TITLE, SegmentType.PARAGRAPH, SegmentType.LIST)
HEADED = (SegmentType.PARAGRAPH, SegmentType.LIST, SegmentType.TABLE)
# In points: a legend's swatch stands this far outside the words of its figure.
SWATCH_REACH = 40.0


def gather_figures(blocks: Sequence[Block], turned: Sequence[Span], body_size: float) -> list[Block]:
    """Merge labels into one block per figure, as long as no running text or table lies between them."""
    labels = [block for block in blocks if block.type is SegmentType.FIGURE]
    others = [block for block in blocks if block.type is not SegmentType.FIGURE]
    if len(labels) > MOST_LABELS:
        return [*others, _figure(labels)]
    groups = [(enclose([label]), [label]) for label in labels]
    obstacles = [block for block in others if block.type is not SegmentType.FOOTNOTE]
    call_outs: list[tuple[Box, list[Block]]] = []
    for reach in REACHES:
        if reach == REACHES[1]:
            call_outs = [group for group in groups if _heads_its_text(*group, others, body_size)]
            groups = [group for group in groups if group not in call_outs]
        count = 0
        while count != len(groups):
            count = len(groups)
            groups = _merge_near(groups, obstacles, reach * body_size, only_small=reach == REACHES[-1])
    groups, others = _with_small_print(groups, others, body_size)
    for box, members in groups + call_outs:
        if _is_loose_text(members, body_size) or _is_aside(box, members, others, body_size):
            others += [replace(member, type=SegmentType.PARAGRAPH) for member in members]
        else:
            others.append(_figure(members + _axis_titles(box, turned, body_size)))
    return others


def _heads_its_text(box: Box, labels: Sequence[Block], others: Sequence[Block], body_size: float) -> bool:
    """A large figure with its own paragraph under it is no part of the call-out beside it."""
    return (
        len(labels) <= FEWEST_BOXES
        and any(
            label.size > CALL_OUT_SIZE * body_size and any(map(str.isdigit, label.text)) for label in labels
        )
        and any(
            other.type is SegmentType.PARAGRAPH
            and abs(other.left - box.left) < 2
            and -2 < other.top - box.bottom < 1.5 * body_size
            for other in others
        )
    )


def _with_small_print(
    groups: list[tuple[Box, list[Block]]], others: list[Block], body_size: float
) -> tuple[list[tuple[Box, list[Block]]], list[Block]]:
    """Short text in small type among a diagram's labels is one of them, whatever it looked like alone."""
    rest = []
    for block in others:
        is_small = block.size < SMALL_PRINT * body_size and len(block.text) <= LONGEST_BOXED_LABEL
        for index, (box, members) in enumerate(groups if is_small and block.type in ABSORBED else ()):
            around = box._replace(
                left=box.left - REACHES[0] * body_size, right=box.right + REACHES[0] * body_size
            )
            if len(members) > FEWEST_BOXES and _overlap(around, block):
                groups[index] = enclose([box, block]), [*members, block]
                break
        else:
            rest.append(block)
    if len(rest) < len(others):
        groups = _merge_near(groups, rest, REACHES[0] * body_size, only_small=False)
    return groups, rest


def _is_loose_text(labels: Sequence[Block], body_size: float) -> bool:
    """A few plain lines under each other, such as a link or a signature, make no figure."""
    runs = [run for label in labels for run in label.runs]
    return len(runs) <= MOST_LOOSE_LINES and all(
        0.72 * body_size < run.size < 1.1 * body_size
        and abs(run.left - runs[0].left) < 2
        and not (run.is_value or run.bold or run.text.isupper())
        for run in runs
    )


def _is_aside(box: Box, labels: Sequence[Block], others: Sequence[Block], body_size: float) -> bool:
    """A reference or a speaker's name hangs under its paragraph, with no room below for a picture."""
    runs = [run for label in labels for run in label.runs]
    if len(runs) > FEWEST_BOXES or any(
        r.is_value or r.text.isupper() or r.size > 1.1 * body_size for r in runs
    ):
        return False
    column = [block for block in others if shared_width(block, box) > 0]
    above = max((b for b in column if b.top < box.top), key=lambda b: b.bottom, default=None)
    below = min((b for b in column if b.top > box.top), key=lambda b: b.top, default=None)
    if above is None or above.type not in (SegmentType.PARAGRAPH, SegmentType.LIST):
        return False
    gap = box.top - above.bottom
    if not -2 < gap < REACHES[0] * body_size:
        return False
    if below is None:
        return not runs[0].bold or runs[0].text[0] in lexicon.DASHES
    return below.table is None and gap - 0.5 * body_size < below.top - box.bottom < 4 * body_size


def diagram_labels(blocks: Sequence[Block], shapes: Sequence[Box]) -> set[Block]:
    """Short texts that each have a box to themselves, stand in its middle, and head no text under it."""
    boxes = [box for box in shapes if box.bottom - box.top > THICKEST_LINE < box.right - box.left]
    labels: set[Block] = set()
    for block in blocks:
        box = (
            shade_of(block, boxes) if block.table is None and len(block.text) <= LONGEST_BOXED_LABEL else None
        )
        if box is None or abs(box.left + box.right - block.left - block.right) > 1.5 * block.size:
            continue
        under = box._replace(bottom=box.bottom + 2 * block.size)
        others = [other for other in blocks if other is not block and _overlap(under, other)]
        if not any(_overlap(box, other) or other.type in HEADED for other in others):
            labels.add(block)
    return labels if len(labels) >= FEWEST_BOXES else set()


def with_fills(segment: Segment, fills: Sequence[Fill]) -> Segment:
    """A figure with the coloured shapes in and beside it. Other segments stay as they are."""
    if not segment.words:
        return segment
    box = segment.boxes[0]
    around = box._replace(left=box.left - SWATCH_REACH)
    return replace(segment, fills=tuple(fill for fill in fills if _overlap(around, fill.box)))


def _axis_titles(figure: Box, turned: Sequence[Span], body_size: float) -> list[Block]:
    """Text printed sideways in or beside a figure, which often names its unit."""
    reach = REACHES[0] * body_size
    around = Box(figure.left - reach, figure.top, figure.right + reach, figure.bottom)
    runs = [Run([span]) for span in turned[:MOST_LABELS] if span.text.strip()[1:] and _overlap(around, span)]
    return [Block([run], *enclose([run]), SegmentType.FIGURE, run.text) for run in runs if run.text]


def _merge_near(
    groups: list[tuple[Box, list[Block]]], obstacles: Sequence[Block], reach: float, only_small: bool
) -> list[tuple[Box, list[Block]]]:
    merged: list[tuple[Box, list[Block]]] = []
    for box, members in groups:
        for index, (other, other_members) in enumerate(merged):
            if box.left - other.right > reach or other.left - box.right > reach:
                continue
            if box.top - other.bottom > reach or other.top - box.bottom > reach:
                continue
            is_axis = min(box.bottom - box.top, other.bottom - other.top) < 3.5 * members[0].size
            if only_small and min(len(members), len(other_members)) > 5 and not is_axis:
                continue
            both = enclose([box, other])
            if not any(
                _overlap(both, o) and not _overlap(box, o) and not _overlap(other, o) for o in obstacles
            ):
                merged[index] = (both, other_members + members)
                break
        else:
            merged.append((box, members))
    return merged


def _overlap(one: Placed, other: Placed) -> bool:
    return one.top < other.bottom - 1 and other.top < one.bottom - 1 and shared_width(one, other) > 1


def _figure(labels: Sequence[Block]) -> Block:
    """Its text has a line for each level of labels, and each wrapped label whole."""
    by_first_run = {label.runs[0]: label for label in labels}
    figure = Block.of([run for label in labels for run in label.runs], SegmentType.FIGURE)
    lines = group_lines(by_first_run)
    figure.text = "\n".join(_line([by_first_run[run].text for run in line]) for line in lines)
    return figure


def _line(texts: Sequence[str]) -> str:
    # A bare space would make one number of "28" and "313".
    return " | ".join(texts)
