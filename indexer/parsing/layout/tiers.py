"""A header's rows: from its drawn cells where it has them, or else from how its headings stand."""

from collections import defaultdict
from collections.abc import Sequence

from scopelens.indexer.parsing.layout.columns import Column, nearest
from scopelens.indexer.parsing.layout.headers import FEWEST_TIERS, spread_headings
from scopelens.indexer.parsing.layout.runs import Run, group_lines, shared_width
from scopelens.records.document import Box

Tier = dict[int, list[Run]]
"""The lines of the heading over each column."""


def drawn_tiers(
    lines: Sequence[Sequence[Run]], columns: Sequence[Column], rules: Sequence[Box], shapes: Sequence[Box]
) -> list[Tier]:
    """One tier for each rule in the header, or none if its drawn cells do not join any columns."""
    if len(lines) < FEWEST_TIERS:
        return []
    near = [box for box in shapes if box.top < lines[-1][0].bottom and lines[0][0].top < box.bottom]
    cells: dict[tuple[float, range], list[Run]] = defaultdict(list)
    for line in lines:
        for run in line:
            above = (rule.top for rule in rules if rule.top < run.middle and shared_width(rule, run) > 0)
            cells[max(above, default=0.0), _between_walls(run, columns, near)].append(run)
    tiers: dict[float, Tier] = defaultdict(dict)
    joins_columns = False
    for (top, indices), runs in cells.items():
        if indices and 0 not in indices and all(len(line) == 1 for line in group_lines(runs)):
            joins_columns = joins_columns or len(indices) > 1
            for index in indices:
                tiers[top].setdefault(index, []).extend(runs)
        else:
            for run in runs:
                tiers[top].setdefault(nearest(columns, run), []).append(run)
    return [tiers[top] for top in sorted(tiers)] if joins_columns and len(tiers) >= FEWEST_TIERS else []


def _between_walls(run: Run, columns: Sequence[Column], shapes: Sequence[Box]) -> range:
    """The columns between the nearest upright lines or edges of shading on both sides of a run."""
    walls = [x for box in shapes if box.top < run.middle < box.bottom for x in (box.left, box.right)]
    left = max((x for x in walls if x < run.left + 1), default=float("-inf"))
    right = min((x for x in walls if x > run.right - 1), default=float("inf"))
    inside = [n for n, column in enumerate(columns) if left < (column.left + column.right) / 2 < right]
    return range(inside[0], inside[-1] + 1) if inside else range(0)


def _underlined_tier(line: Sequence[Run], columns: Sequence[Column], rules: Sequence[Box]) -> Tier:
    """The columns of headings that each have a rule of their own under them, several columns long."""
    tier: Tier = {}
    for head in line:
        under = [
            r
            for r in rules
            if 0 < r.top - head.middle < 1.5 * head.size
            and r.left < head.left + 1
            and head.right - 1 < r.right
        ]
        if not under or sum(shared_width(under[0], run) > 0 for run in line) > 1:
            return {}
        inside = [n for n, c in enumerate(columns) if under[0].left < (c.left + c.right) / 2 < under[0].right]
        if len(inside) < 2 or inside[0] == 0:
            return {}
        tier |= {index: [head] for index in inside}
    return tier


def guessed_tiers(
    lines: Sequence[Sequence[Run]], columns: Sequence[Column], rules: Sequence[Box]
) -> list[Tier]:
    """Wrapped headings become one row; a line of headings over several columns each is a row of its own."""
    tiers: list[Tier] = []
    wrapped: Tier = {}
    for number, line in enumerate(lines):
        below = lines[number + 1 :]
        if below and tiers and (tier := _wrapped_tier(tiers[-1], line, columns)):
            tiers[-1] = tier
        elif below and (tier := _underlined_tier(line, columns, rules)):
            tiers.append(tier)
        elif spread := spread_headings(line, below, columns):
            tiers.append({index: [head] for index, head in spread.items()})
        else:
            for run in line:
                wrapped.setdefault(nearest(columns, run), []).append(run)
    tiers = _join_wrapped_tiers(tiers)
    return [*tiers, wrapped] if wrapped else tiers


def _wrapped_tier(tier: Tier, line: Sequence[Run], columns: Sequence[Column]) -> Tier:
    """A tier with the next line added, if that only goes on with some of its several headings."""
    heads = {runs[0] for index, runs in tier.items() if index}
    longer = {index: list(runs) for index, runs in tier.items()}
    for run in line:
        above = [index for index, runs in tier.items() if shared_width(runs[-1], run) > 0]
        is_label = run.left < columns[0].right
        if not is_label and not (above and run.text[0].islower()):
            return {}
        for index in [0] if is_label else above:
            longer.setdefault(index, []).append(run)
    return longer if len(line) < len(heads) else {}


def _join_wrapped_tiers(tiers: Sequence[Tier]) -> list[Tier]:
    """A lone heading that goes on in the next tier covers the columns of its second line, and no others."""
    joined: list[Tier] = []
    for tier in tiers:
        starts = {run for runs in joined[-1].values() for run in runs} if joined else set()
        if len(starts) == 1:
            [start] = starts
            ends = [
                n
                for n, runs in tier.items()
                if runs[0].text[0].islower() and shared_width(start, runs[0]) > 0
            ]
            if ends:
                joined[-1] = tier | {n: [start, *tier[n]] for n in ends}
                continue
        joined.append(tier)
    return joined
