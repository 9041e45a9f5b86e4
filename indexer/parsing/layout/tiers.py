"""A header's rows. Wrapped lines become headings, each gets its columns, and they stack up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from scopelens.indexer.parsing.layout.cleaning import SOFT_HYPHEN
from scopelens.indexer.parsing.layout.columns import Column, covered, nearest
from scopelens.indexer.parsing.layout.headers import names_year
from scopelens.indexer.parsing.layout.rules import horizontal_rules
from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.indexer.parsing.layout.spreading import best_grouping, repeating_groups
from scopelens.indexer.parsing.layout.stacks import are_aligned
from scopelens.records.document import Box

# In font sizes.
WIDEST_LEADING = 1.75
UNDERLINE_REACH = 2.0
# In points: pieces of a rule that are further apart than this belong to different headings.
WIDEST_JOINT = 0.8

Tier = dict[int, list[Run]]
"""The lines of the heading over each column."""


@dataclass(slots=True, eq=False)
class _Heading:
    runs: list[Run]
    box: Box
    columns: Sequence[int] = ()

    def is_level_with(self, other: _Heading) -> bool:
        slack = 0.3 * self.runs[0].size
        return self.box.top + slack < other.box.bottom and other.box.top + slack < self.box.bottom


def read_tiers(
    lines: Sequence[Sequence[Run]], columns: Sequence[Column], shapes: Sequence[Box]
) -> list[Tier]:
    """The rows of a header. A heading over several columns stands in each of them."""
    if not lines:
        return []
    box = enclose(chain.from_iterable(lines))
    near = [shape for shape in shapes if shape.top < box.bottom and box.top < shape.bottom]
    rules = horizontal_rules(near, WIDEST_JOINT)
    headings = _join_wrapped(lines, columns, rules)
    for heading in headings:
        heading.columns = _drawn_columns(heading, headings, columns, near, rules) or _leaf_columns(
            heading, headings, columns
        )
    for heading in headings:
        if not heading.columns:
            _spread([h for h in headings if not h.columns and h.is_level_with(heading)], headings, columns)
    return _stack_up(headings)


def _join_wrapped(
    lines: Sequence[Sequence[Run]], columns: Sequence[Column], rules: Sequence[Box]
) -> list[_Heading]:
    headings: list[_Heading] = []
    for line in lines:
        uppers = [[h for h in headings if shared_width(h.runs[-1], run) > 0] for run in line]
        closest = [max(upper, key=lambda h: h.box.bottom, default=None) for upper in uppers]
        # Words that repeat along a line are told apart by the fewer headings above them.
        texts = [run.text for run in line if run.left > columns[0].right]
        above = {h for h in closest if h and h.box.left > columns[0].right}
        is_tier = len(texts) >= 2 * len(above) > 2 and (
            len(set(texts)) < len(texts) or all(h.runs[-1].is_year for h in above)
        )
        for run, upper in zip(line, closest, strict=True):
            if (
                upper
                and closest.count(upper) == 1
                and _wraps(upper.runs[-1], run, line, columns, rules, is_tier)
            ):
                upper.runs.append(run)
                upper.box = enclose(upper.runs)
            else:
                headings.append(_Heading([run], enclose([run])))
    return headings


def _wraps(
    above: Run, run: Run, line: Sequence[Run], columns: Sequence[Column], rules: Sequence[Box], is_tier: bool
) -> bool:
    if run.middle - above.middle > WIDEST_LEADING * run.size:
        return False
    if above.text.endswith(("-", SOFT_HYPHEN)):
        return True
    if any(above.middle < rule.top < run.middle and shared_width(rule, run) > 0 for rule in rules):
        return False
    own = covered(columns, above)
    shares_columns = len(own) > 1 and any(o is not run and nearest(columns, o) in own for o in line)
    goes_on = run.text[0].islower() and not above.is_year
    return goes_on or (are_aligned(above, run) and not (is_tier or shares_columns))


def _drawn_columns(
    heading: _Heading,
    headings: Sequence[_Heading],
    columns: Sequence[Column],
    shapes: Sequence[Box],
    rules: Sequence[Box],
) -> Sequence[int]:
    """The columns of the heading's drawn cell, or else of its underline, if it has them to itself."""
    box, last = heading.box, heading.runs[-1]
    walls = [
        x for shape in shapes if shape.top < last.middle < shape.bottom for x in (shape.left, shape.right)
    ]
    cell = (
        max((x for x in walls if x < box.left + 1), default=float("-inf")),
        min((x for x in walls if x > box.right - 1), default=float("inf")),
    )
    neighbours = [other.box for other in headings if other is not heading and other.is_level_with(heading)]
    # The pieces of a rule are as long as the columns, so they say little about a few headings over many.
    pieces = shapes if 2 * len(neighbours) >= len(columns) - 2 else ()
    for left, right in (cell, *_underline(heading, rules), *_underline(heading, pieces)):
        inside = [n for n, column in enumerate(columns) if left < (column.left + column.right) / 2 < right]
        if not inside or any(left < (other.left + other.right) / 2 < right for other in neighbours):
            continue
        # A line under the whole header says nothing about a heading at its side.
        is_whole = inside[0] == 0 or (len(inside) == len(columns) - 1 and len(covered(columns, last)) > 1)
        if not is_whole or abs(left + right - box.left - box.right) < 2 * last.size:
            return [index for index in inside if index]
    return ()


def _underline(heading: _Heading, rules: Sequence[Box]) -> list[tuple[float, float]]:
    box, last = heading.box, heading.runs[-1]
    under = [
        (rule.left, rule.right)
        for rule in rules
        if 0 < rule.top - last.middle < UNDERLINE_REACH * last.size
        and rule.left - 2 < box.left
        and box.right < rule.right + 2
    ]
    return sorted(under, key=lambda ends: ends[1] - ends[0])[:1]


def _own_columns(heading: _Heading, columns: Sequence[Column]) -> list[int]:
    """The columns that a heading mostly covers, or else the closest one."""
    box = heading.box
    shares = [min(column.right, box.right) - max(column.left, box.left) for column in columns]
    if shares[0] > 0:
        return [0]
    mostly = [n for n, column in enumerate(columns) if shares[n] > 0.6 * (column.right - column.left)]
    return mostly or [shares.index(max(shares))]


def _leaf_columns(
    heading: _Heading, headings: Sequence[_Heading], columns: Sequence[Column]
) -> Sequence[int]:
    """The columns of a heading over the rows' labels, or of one that has no others under it."""
    own = _own_columns(heading, columns)
    if own != [0] and any(_lies_under(o, heading) for o in headings if _is_near(o, heading, own, columns)):
        return ()
    beside = {
        n for o in headings if o is not heading and o.is_level_with(heading) for n in _own_columns(o, columns)
    }
    return [n for n in own if n not in beside] or own[:1]


def _is_near(other: _Heading, heading: _Heading, own: Sequence[int], columns: Sequence[Column]) -> bool:
    return shared_width(other.box, heading.box) > 0 or not set(own).isdisjoint(_own_columns(other, columns))


def _lies_under(lower: _Heading, upper: _Heading) -> bool:
    return lower.box.top > upper.runs[-1].middle


def _spread(level: list[_Heading], headings: Sequence[_Heading], columns: Sequence[Column]) -> None:
    """Share out the columns that have further headings under these ones."""
    level.sort(key=lambda heading: heading.box.left)
    peers = [h for h in headings if any(map(h.is_level_with, level)) and len(h.columns) != 1]
    taken = {n for h in headings if any(map(h.is_level_with, level)) for n in h.columns}
    under: dict[int, _Heading] = {}
    for lower in headings:
        if lower not in level and any(_lies_under(lower, heading) for heading in level):
            for index in lower.columns or _own_columns(lower, columns):
                if index and index not in taken:
                    under.setdefault(index, lower)
    indices = sorted(under)
    groups: list[range] = []
    if len(indices) > len(level) and _heads_groups(level, len(peers), [under[n] for n in indices], columns):
        extents = [
            (min(columns[n].left, under[n].box.left), max(columns[n].right, under[n].box.right))
            for n in indices
        ]
        groups = repeating_groups([under[n].runs[0].text for n in indices], len(level)) or best_grouping(
            [h.box for h in level],
            level[0].runs[0].size,
            extents,
            [columns[n].holds_figures for n in indices],
        )
    for number, heading in enumerate(level):
        heading.columns = [indices[n] for n in groups[number]] if groups else _own_columns(heading, columns)


def _heads_groups(
    level: Sequence[_Heading], peer_count: int, under: Sequence[_Heading], columns: Sequence[Column]
) -> bool:
    if any(names_year(h.runs[0].text) for h in level) and sum(h.runs[0].is_year for h in under) > 1:
        # One year is never spread over another.
        return False
    texts = [heading.runs[0].text for heading in under]
    if (
        peer_count > 1
        and 4 * len(level) <= 3 * len(under)
        and (len(set(texts)) < len(texts) or all(h.runs[0].is_year for h in level))
    ):
        return True
    return any(len(covered(columns, run)) != 1 for heading in level for run in heading.runs)


def _stack_up(headings: Sequence[_Heading]) -> list[Tier]:
    """Each heading goes in the row under those above it; a column's own heading goes in the last."""
    tiers: list[Tier] = []
    lowest: dict[int, tuple[int, _Heading]] = {}
    for heading in sorted(headings, key=lambda heading: heading.runs[0].middle):
        above = [lowest[index] for index in heading.columns if index in lowest]
        goes_on = bool(above) and all(list(other.columns) == list(heading.columns) for _, other in above)
        row = max((row for row, _ in above), default=-1) + (not goes_on)
        if row == len(tiers):
            tiers.append({})
        for index in heading.columns:
            tiers[row].setdefault(index, []).extend(heading.runs)
            lowest[index] = row, heading
    for index, (row, heading) in lowest.items():
        if len(heading.columns) == 1:
            tiers[-1][index] = tiers[row].pop(index)
    return [tier for tier in tiers if tier]
