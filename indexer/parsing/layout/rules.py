"""Drawn lines and shaded areas as long horizontal rules and vertical walls."""

from collections.abc import Iterable

from scopelens.indexer.parsing.layout.runs import Placed
from scopelens.records.document import Box

THICKEST_LINE = 3.0
SAME_LEVEL = 1.6
# Many tables interrupt their rules between columns.
WIDEST_INTERRUPTION = 9.0
SHORTEST_RULE = 25.0


def horizontal_rules(shapes: Iterable[Box], widest_gap: float = WIDEST_INTERRUPTION) -> list[Box]:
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
            if joined and left - joined[-1][1] <= widest_gap:
                joined[-1][1] = max(joined[-1][1], right)
            else:
                joined.append([left, right])
        rules += [Box(left, y, right, y) for left, right in joined if right - left >= SHORTEST_RULE]
    return rules


def vertical_rules(shapes: Iterable[Box]) -> list[Box]:
    """Upright lines, from left to right."""
    return sorted(box for box in shapes if box.right - box.left <= THICKEST_LINE < box.bottom - box.top)


def joined_walls(shapes: Iterable[Box]) -> list[Box]:
    """Upright lines joined end to end. Most tables draw them cell by cell."""
    walls: list[Box] = []
    for line in sorted(vertical_rules(shapes), key=lambda box: (round(box.left + box.right), box.top)):
        last = walls[-1] if walls else None
        if last and abs(line.left - last.left) < 1 and last.top <= line.top <= last.bottom + THICKEST_LINE:
            walls[-1] = last._replace(bottom=max(last.bottom, line.bottom))
        else:
            walls.append(line)
    return walls


def shade_of(item: Placed, shapes: Iterable[Box]) -> Box | None:
    """The smallest shaded area that something stands on."""
    x, y = (item.left + item.right) / 2, (item.top + item.bottom) / 2
    under = [
        box
        for box in shapes
        if box.top < y < box.bottom and box.left < x < box.right and box.bottom - box.top > THICKEST_LINE
    ]
    return min(under, key=lambda box: (box.right - box.left) * (box.bottom - box.top), default=None)
