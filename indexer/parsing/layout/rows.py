"""Which lines of a table's body form one row."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.cleaning import SOFT_HYPHEN
from scopelens.indexer.parsing.layout.columns import Column
from scopelens.indexer.parsing.layout.runs import Run
from scopelens.records.document import Box

Line = dict[int, list[Run]]
"""A line's runs by column."""

RULED_APART = -100.0
# In font sizes.
OVERLAPPING = 0.9
LOOSEST_LEADING = 1.55

_CODE = re.compile(r"[A-Z]{0,3}[ -]?\d{1,3}(?:[.-]\w{1,4}){0,2}")


def group_rows(lines: Sequence[Line], columns: Sequence[Column], rules: Sequence[Box]) -> list[list[Line]]:
    """Cut between lines that hold together badly, and always between two figures of one column."""
    figures = [_figure_columns(line, columns) for line in lines]
    if not any(figures):
        rules = [rule for rule in rules if not _is_inside_a_cell(rule, columns)]
    heights = [rule.top for rule in rules]
    ruled = [_is_ruled_off(upper, lower, rules, heights) for upper, lower in pairwise(lines)]
    anchors = [number for number, found in enumerate(figures) if found]
    # A wrapped code or date may put a stray figure on a row's second line.
    fullest = max(figures, key=len)
    full = [number for number in anchors if figures[number] & fullest]
    parted = [any(ruled[upper:lower]) for upper, lower in pairwise(full)]
    rules_every_row = sum(parted) >= 0.7 * len(parted) if len(parted) > 1 else sum(ruled) > 0
    pitches = [_middle(lines[lower]) - _middle(lines[upper]) for upper, lower in pairwise(anchors)]
    row_pitch = sorted(pitches)[len(pitches) // 4] if pitches else 0.0
    bonds = [
        RULED_APART if is_ruled else _bond(upper, lower, row_pitch) + 10 * rules_every_row
        for (upper, lower), is_ruled in zip(pairwise(lines), ruled, strict=True)
    ]
    for upper, lower in pairwise(anchors):
        if figures[upper] & figures[lower]:
            bonds[min(range(upper, lower), key=bonds.__getitem__)] = RULED_APART
    for number in _coded_rows(lines, sum(ruled)):
        bonds[number - 1] = RULED_APART
    rows = [[lines[0]]]
    for line, bond in zip(lines[1:], bonds, strict=True):
        if bond <= 0:
            rows.append([])
        rows[-1].append(line)
    return rows


def _coded_rows(lines: Sequence[Line], rule_count: int) -> list[int]:
    """In an index that rules off only its sections, each code with a title beside it starts a row."""
    labelled = [number for number, line in enumerate(lines) if 0 in line]
    coded = [n for n in labelled if 1 in lines[n] and _CODE.fullmatch(lines[n][0][0].text)]
    if len(coded) < max(0.7 * len(labelled), 2 * rule_count + 1):
        return []
    return [number for number in coded if number and lines[number][1][0].text[0].isupper()]


def spanning_labels(
    rows: Sequence[Sequence[Line]], columns: Sequence[Column], rules: Sequence[Box]
) -> list[list[Run]]:
    """Each row's first cell. One that the rules between some rows stop short of belongs to all of them."""
    labels = [[run for line in row for run in line.get(0, ())] for row in rows]
    short = [
        rule.top for rule in rules if columns[0].right - 1 < rule.left < columns[1].right < rule.right + 9
    ]
    if not short or columns[1].holds_figures:
        return labels
    groups = [[0]]
    for number, (upper, lower) in enumerate(pairwise(rows), 1):
        if bisect_left(short, _middle(upper[-1])) == bisect_left(short, _middle(lower[0])):
            groups.append([])
        groups[-1].append(number)
    for group in groups:
        parts = [labels[number] for number in group]
        if _is_one_label(parts) and all(any(1 in line for line in rows[number]) for number in group):
            whole = [run for part in parts for run in part]
            for number in group:
                labels[number] = whole
    return labels


def _is_one_label(parts: Sequence[Sequence[Run]]) -> bool:
    runs = [run for part in parts for run in part]
    is_close = all(b.middle - a.middle < LOOSEST_LEADING * a.size for a, b in pairwise(runs))
    # A label on the last row alone may as well head the rows below.
    return (
        is_close
        and any(parts[:-1])
        and (not all(parts) or all(_reads_on(a[-1], b[0]) for a, b in pairwise(parts)))
    )


def _first(line: Line) -> Run:
    return line[min(line)][0]


def _middle(line: Line) -> float:
    return median(runs[0].middle for runs in line.values())


def _figure_columns(line: Line, columns: Sequence[Column]) -> set[int]:
    return {
        index for index, runs in line.items() if index and runs[0].is_value and columns[index].holds_figures
    }


def _is_ruled_off(upper: Line, lower: Line, rules: Sequence[Box], heights: list[float]) -> bool:
    between = rules[bisect_left(heights, _middle(upper)) : bisect_left(heights, _middle(lower))]
    above = _first(upper)
    if not between:
        return False
    runs = [runs[0] for line in (upper, lower) for runs in line.values()]
    return any(
        rule.left < run.right and run.left < rule.right
        for rule in between
        # An underlined link is no rule.
        if rule.right - rule.left > 0.4 * (max(r.right for r in runs) - above.left)
        and not any(abs(rule.right - r.right) + abs(rule.left - r.left) < 3 for r in runs)
        for run in runs
    )


def _is_inside_a_cell(rule: Box, columns: Sequence[Column]) -> bool:
    """In a table of words, a line under one inner column parts the items of a cell, and not the rows."""
    under = [
        index for index, column in enumerate(columns) if column.left < rule.right and rule.left < column.right
    ]
    return len(columns) > 2 and len(under) == 1 and under != [0]


def _bond(upper: Line, lower: Line, row_pitch: float) -> float:
    """Above 0 where the lower line continues the upper one."""
    size = _first(upper).size
    pitch = (_middle(lower) - _middle(upper)) / size
    if pitch < OVERLAPPING:
        return 5 - pitch
    if _is_sub_header(upper, lower, pitch):
        return RULED_APART
    shared = [index for index in upper if index in lower and not upper[index][-1].is_value]
    if pitch > LOOSEST_LEADING:
        goes_on = bool(shared) and all(_goes_on_in_lower_case(upper[n][-1], lower[n][0]) for n in shared)
        return 2 - pitch if goes_on else -pitch
    if (
        not row_pitch
        and len(shared) > 1
        and 0 in shared
        and not _reads_on(upper[0][-1], lower[0][0])
        and not lower[shared[-1]][0].text[0].islower()
    ):
        # Without figures to go by, a row starts where all its cells start anew.
        return -pitch
    if (
        not row_pitch
        and 0 in lower
        and 0 not in upper
        and len(lower) > 1
        and not _first(lower).text[0].islower()
    ):
        return -pitch
    is_tight = pitch * size < 0.88 * row_pitch or not row_pitch
    if not shared:
        return (2 if is_tight or 0 not in lower else 0) - pitch
    above, below = upper[min(shared)][-1], lower[min(shared)][0]
    if above.bold != below.bold and not below.text.startswith("("):
        return -pitch
    return 2 * is_tight + 2 * _reads_on(above, below) - pitch


def _is_sub_header(upper: Line, lower: Line, pitch: float) -> bool:
    """Whether one of two lines is a lone bold label, which heads rows even where no rule says so."""
    if 0 not in upper or 0 not in lower or upper[0][0].bold == lower[0][0].bold:
        return False
    if len(upper if upper[0][0].bold else lower) > 1 or _reads_on(upper[0][-1], lower[0][0]):
        return False
    return pitch > LOOSEST_LEADING or lower[0][0].bold


def _goes_on_in_lower_case(above: Run, below: Run) -> bool:
    return below.text[0].islower() and len(above.words) > 1 and _reads_on(above, below)


def _reads_on(above: Run, below: Run) -> bool:
    if above.text.endswith(":") or below.text.lower().startswith(lexicon.SUB_ROW_OPENERS):
        return False
    return (
        below.text[0].islower()
        or below.text[0] in "(["
        or above.text.endswith((",", "-", "/", "–", SOFT_HYPHEN))
        or above.words[-1].text in lexicon.OPEN_ENDINGS
        or above.text.count("(") > above.text.count(")")
    )
