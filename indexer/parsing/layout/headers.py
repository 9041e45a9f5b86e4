"""Where a table's header ends."""

import re
from collections.abc import Sequence
from itertools import chain

from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.records.document import Box

MOST_HEADER_LINES = 12
MOST_WORDED_HEADER_LINES = 4
LONGEST_HEADING = 60
_DATE = re.compile(r"\d\d?[./]\d\d?[./](?:19|20)?\d\d")
_COLUMN_NUMBER = re.compile(r"\(\d\d?\)")

Lines = Sequence[Sequence[Run]]


def is_year_line(line: Sequence[Run]) -> bool:
    """Whether a line names several years and has no other figure."""
    return len({run.text for run in line if run.is_year}) > 1 and not has_figure(line)


def has_figure(line: Sequence[Run]) -> bool:
    """Whether a line has a figure that is no year or date, outside its first cell."""
    return any(
        run.is_value and not (run.is_year or _DATE.fullmatch(run.text) or _COLUMN_NUMBER.fullmatch(run.text))
        for run in line[1:] or line
    )


def count_header_lines(lines: Lines, rules: Sequence[Box]) -> int:
    """How many of a table's lines, titles included, come before its body."""
    top = lines[: MOST_HEADER_LINES + 1]
    first_figures = next((n for n, line in enumerate(top) if has_figure(line) and (n or line[1:])), None)
    years = [n for n, line in enumerate(top[:first_figures]) if is_year_line(line) or line[-1].is_year]
    first_cells = next((n for n, line in enumerate(top) if len(line) > 1), 0)
    ruled = [n for n in _lines_under_rules(top, rules) if n > max([first_cells, *years[:1]])]
    if first_figures is None:
        if years and is_year_line(top[years[0]]):
            return ruled[0] if ruled and ruled[0] <= years[0] + 2 else years[0] + 1
        end = ruled[0] if ruled else 1
        return end if _stands_out(top[:end], lines[end:]) else 0
    if ruled and ruled[0] <= first_figures:
        return max(
            [
                ruled[0],
                *(n + 1 for n in years if is_year_line(top[n])),
                *_second_tier(top, ruled, first_figures),
            ]
        )
    if first_figures == first_cells and _heads_classes(top[first_cells], lines[first_cells + 1 :]):
        return first_cells + 1
    return _without_first_labels(top, first_figures)


def _lines_under_rules(lines: Lines, rules: Sequence[Box]) -> list[int]:
    box = enclose(chain.from_iterable(lines))
    levels = [rule.top for rule in rules if shared_width(rule, box) > 0.7 * (box.right - box.left)]
    return [
        n
        for n in range(1, len(lines))
        if any(lines[n - 1][0].middle < y < lines[n][0].middle for y in levels)
    ]


def _second_tier(lines: Lines, ruled: Sequence[int], first_figures: int) -> list[int]:
    """Headings over several columns each are followed by a fuller line of headings."""
    if len(ruled) < 2 or ruled[1] > first_figures:
        return []
    upper, lower = (max(map(len, tier)) for tier in (lines[: ruled[0]], lines[ruled[0] : ruled[1]]))
    return [ruled[1]] if lower > upper else []


def _without_first_labels(lines: Lines, first_figures: int) -> int:
    """Sub-headers and the first row's wrapped label stand between the header and the first figures."""
    row = lines[first_figures]
    label_edge = row[0].left if row[0].is_value or len(row) == 1 else row[1].left
    count = first_figures
    while count and lines[count - 1][-1].right < label_edge:
        count -= 1
    return count


def _heads_classes(line: Sequence[Run], body: Lines) -> bool:
    """Classes such as "<30", "30-50" and ">50" look like figures."""
    return any(not run.is_value for run in line[2:]) and _stands_out([line], body)


def _stands_out(head: Lines, body: Lines) -> bool:
    """Whether some lines are short and set in a style of their own."""
    runs = list(chain.from_iterable(head))
    if len(runs) < 2 or len(head) > MOST_WORDED_HEADER_LINES or not body:
        return False
    last, below = runs[-1], max(body[:3], key=len)[-1]
    is_short = all(len(run.text) <= LONGEST_HEADING for run in runs)
    styles = ((r.bold, r.colour, round(r.size), r.text.isupper()) for r in (last, below))
    return is_short and len(set(styles)) > 1
