"""Drawn lines and shaded areas as long horizontal rules and vertical walls."""

from collections.abc import Iterable

from scopelens.records.document import Box

THICKEST_LINE = 3.0
SAME_LEVEL = 1.6
# Many tables interrupt their rules between columns.
WIDEST_INTERRUPTION = 9.0
SHORTEST_RULE = 25.0


def horizontal_rules(shapes: Iterable[Box]) -> list[Box]:
    """Lines and the upper and lower edges of shaded areas, joined end to end, from top to bottom."""
    edges: list[tuple[float, float, float]] = []
    for left, top, right, bottom in shapes:
        if bottom - top <= THICKEST_LINE:
            edges.append(((top + bottom) / 2, left, right))
        elif right - left > THICKEST_LINE:
            edges += [(top, left, right), (bottom, left, right)]
    levels: list[list[tuple[float, float, float]]] = []
    for edge in sorted(edges):
        if not levels or edge[0] - levels[-1][0][0] > SAME_LEVEL:
            levels.append([])
        levels[-1].append(edge)
    rules: list[Box] = []
    for level in levels:
        y, joined = level[0][0], list[list[float]]()
        for _, left, right in sorted(level, key=lambda edge: edge[1]):
            if joined and left - joined[-1][1] <= WIDEST_INTERRUPTION:
                joined[-1][1] = max(joined[-1][1], right)
            else:
                joined.append([left, right])
        rules += [Box(left, y, right, y) for left, right in joined if right - left >= SHORTEST_RULE]
    return rules


def vertical_rules(shapes: Iterable[Box]) -> list[Box]:
    """Upright lines, from left to right."""
    return sorted(box for box in shapes if box.right - box.left <= THICKEST_LINE < box.bottom - box.top)
