"""Sharing out a table's columns among the headings above them, where nothing drawn says how."""

from collections.abc import Sequence
from operator import itemgetter

from scopelens.indexer.parsing.layout.runs import Placed

# What it costs, in font sizes of misalignment, to leave a column of figures without a heading.
LEFT_OUT_COLUMN = 1.0


def repeating_groups(texts: list[str], count: int) -> list[range]:
    """The same sub-headings, once for each heading, settle the matter however the headings are aligned."""
    width = len(texts) // count
    if count < 2 or texts != texts[:width] * count:
        return []
    return [range(start, start + width) for start in range(0, len(texts), width)]


def best_grouping(
    heads: Sequence[Placed], size: float, extents: Sequence[tuple[float, float]], has_figures: Sequence[bool]
) -> list[range]:
    """Share out neighbouring columns so that the headings are all centred over theirs, or all flush."""
    count = len(extents)
    left_out = [LEFT_OUT_COLUMN * size * (1 if figures else 0.1) for figures in has_figures]
    best: tuple[float, list[range]] = (float("inf"), [])
    for weight in (0.5, 0.0, 1.0):
        # For each column: the cheapest way to give the headings so far the columns before it.
        ways = {start: (sum(left_out[:start]), list[range]()) for start in range(count)}
        for head in heads:
            anchor = head.left + weight * (head.right - head.left)
            ways = {
                end: min(
                    (
                        (
                            cost
                            + abs(extents[start][0] * (1 - weight) + extents[end - 1][1] * weight - anchor),
                            [*groups, range(start, end)],
                        )
                        for start, (cost, groups) in ways.items()
                        if start < end
                    ),
                    key=itemgetter(0),
                )
                for end in range(min(ways) + 1, count + 1)
            }
        for end, (cost, groups) in ways.items():
            best = min(best, (cost + sum(left_out[end:]), groups), key=itemgetter(0))
    return best[1]
