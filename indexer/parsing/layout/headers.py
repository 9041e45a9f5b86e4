"""Where a table's header ends, and which columns its headings stand over."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from operator import itemgetter

from scopelens.indexer.parsing.layout.columns import Column, covered, nearest
from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.records.document import Box

MOST_HEADER_LINES = 12
MOST_TIERED_HEADER_LINES = 24
FEWEST_TIERS = 3
MOST_WORDED_HEADER_LINES = 4
LONGEST_HEADING = 60
# What it costs, in font sizes of misalignment, to leave a column of figures without a heading.
LEFT_OUT_COLUMN = 1.0
_YEAR_WITHIN = re.compile(r"(?<![\d,])(?:19|20)\d\d(?![\d,])|\b(?:FY|CY|GJ) ?\d\d\b")
_DATE = re.compile(r"\d\d?[./]\d\d?[./](?:19|20)?\d\d")
_COLUMN_NUMBER = re.compile(r"\(\d\d?\)")

Lines = Sequence[Sequence[Run]]


def names_year(text: str) -> bool:
    """Whether a calendar or fiscal year occurs in the text."""
    return bool(_YEAR_WITHIN.search(text))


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
    if tiered := _tiered_header(lines[: MOST_TIERED_HEADER_LINES + 1], rules):
        return tiered
    top = lines[: MOST_HEADER_LINES + 1]
    first_figures = next((n for n, line in enumerate(top) if has_figure(line) and (n or line[1:])), None)
    years = [n for n, line in enumerate(top[:first_figures]) if is_year_line(line) or line[-1].is_year]
    first_cells = next((n for n, line in enumerate(top) if len(line) > 1), 0)
    ruled = [n for n in _lines_under_rules(top, rules) if n > max([first_cells, *years[:1]])]
    if first_figures is None:
        if years and is_year_line(top[years[0]]):
            end = ruled[0] if ruled and ruled[0] <= years[0] + 2 else years[0] + 1
            return end + (end + 1 < len(lines) and _divides_years(lines[end], top[years[0]]))
        return _worded_header(lines, [n for n in _lines_under_rules(top, rules) if n > first_cells])
    if ruled and ruled[0] <= first_figures:
        under_years = [n + 1 for n in years if is_year_line(top[n])]
        return _without_sub_header(top, max([_last_tier(top, ruled, first_figures), *under_years]))
    if first_figures == first_cells and _heads_classes(top[first_cells], lines[first_cells + 1 :]):
        return first_cells + 1
    return _without_first_labels(top, first_figures)


def _divides_years(line: Sequence[Run], years: Sequence[Run]) -> bool:
    """Whether a line has the same few words under each year."""
    count = sum(run.is_year for run in years)
    return len(line) > count and bool(_repeating_groups([run.text for run in line], count))


def _tiered_header(lines: Lines, rules: Sequence[Box]) -> int:
    """Three or more ruled bands in bold above the first figures, of which the last has many headings."""
    first_figures = next(
        (n for n, line in enumerate(lines) if has_figure(line) and not _letters_columns(line)), 0
    )
    if first_figures < FEWEST_TIERS:
        return 0

    ends = [0, *_lines_under_rules(lines[: first_figures + 1], rules)]
    last = 0
    for count, (start, end) in enumerate(pairwise(ends), 1):
        band = lines[start:end]
        if any(not line[-1].bold or len(line[-1].text) > 2 * LONGEST_HEADING for line in band):
            break
        if count >= FEWEST_TIERS and max(map(len, band)) >= max(3, len(lines[first_figures]) / 3):
            last = end
    return last


def _letters_columns(line: Sequence[Run]) -> bool:
    """Official templates name their columns a, b, c; the x among them is no tick."""
    return len({run.text for run in line}) > 2 and all(
        len(run.text) < 3 and run.text.islower() for run in line
    )


def _worded_header(lines: Lines, ruled: Sequence[int]) -> int:
    """The header of a table of words ends at a rule, and differs from the rows in style or in brevity."""
    # The shading of single lines makes rules inside a header whose cells differ in height.
    ends = [n for n in ruled if lines[n][0].top > lines[n - 1][0].middle + 0.2 * lines[n][0].size]
    end = ends[0] if ends else 1
    if _stands_out(lines[:end], lines[end:]):
        return end
    if len(lines[0]) < 2:
        return 0
    styles = [{(run.bold, run.colour) for run in line} for line in lines[:2]]
    if len(styles[0]) == 1 and styles[0].isdisjoint(styles[1]) and _stands_out(lines[:1], lines[1:]):
        return 1
    if not ruled or ruled[0] > 1:
        return 0
    if lines[0][0].left > min(line[0].right for line in lines):
        # The corner over the rows' labels is empty.
        return int(all(len(run.words) < 4 and run.text[0].isupper() for run in lines[0]))
    if len(lines[0]) < 3:
        return 0
    is_terse = all(len(run.words) < 3 and run.text.replace(" ", "").isalpha() for run in lines[0])
    rows = [line for line in lines[1:] if len(line) > 1]
    return int(is_terse and all(sum(len(run.words) for run in line) > 1.5 * len(line) for line in rows[:2]))


def _lines_under_rules(lines: Lines, rules: Sequence[Box]) -> list[int]:
    box = enclose(chain.from_iterable(lines))
    levels = [rule.top for rule in rules if shared_width(rule, box) > 0.7 * (box.right - box.left)]
    return [
        n
        for n in range(1, len(lines))
        if any(lines[n - 1][0].middle < y < lines[n][0].middle for y in levels)
    ]


def _last_tier(lines: Lines, ruled: Sequence[int], first_figures: int) -> int:
    """Headings over several columns each are followed by a fuller tier of headings."""
    end = ruled[0]
    for next_end in ruled[1:]:
        if next_end > first_figures or max(map(len, lines[end:next_end])) <= max(map(len, lines[:end])):
            break
        end = next_end
    return end


def _without_sub_header(lines: Lines, end: int) -> int:
    """The first rule may be under a sub-header, which stands alone and apart from the header."""
    last, above = lines[end - 1], lines[end - 2]
    is_alone = end > 1 and len(last) == 1 < len(above) and last[0].right < above[1].left
    return end - (is_alone and last[0].top - above[0].bottom > 0.7 * last[0].size)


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


def spread_headings(line: Sequence[Run], below: Lines, columns: Sequence[Column]) -> dict[int, Run] | None:
    """The heading of this line over each column, or None if the line only starts wrapped headings."""
    heads = [run for run in line if run.left > columns[0].right]
    under = {nearest(columns, run): run for lower in below for run in lower if run.left > columns[0].right}
    if not heads or len(under) <= len(heads) or below[0][0].middle - line[0].middle < 0.9 * line[0].size:
        return None
    if any(names_year(run.text) for run in heads) and sum(run.is_year for run in under.values()) > 1:
        # One year is never spread over another.
        return None
    if all(_wraps_onto(head, below[0], columns) for head in heads):
        return None
    texts = [run.text for run in under.values()]
    is_tier = len(heads) > 1 and (len(set(texts)) < len(texts) or all(run.is_year for run in heads))
    if not is_tier and all(len(covered(columns, run)) == 1 for run in heads):
        return None
    indices = sorted(under)
    extents = [(min(columns[i].left, under[i].left), max(columns[i].right, under[i].right)) for i in indices]
    groups = _repeating_groups([under[index].text for index in indices], len(heads)) or _best_grouping(
        heads, extents, [columns[index].holds_figures for index in indices]
    )
    if groups is None:
        return None
    spread = {indices[n]: head for head, group in zip(heads, groups, strict=True) for n in group}
    return {0: line[0]} | spread if line[0] not in heads else spread


def _wraps_onto(head: Run, below: Sequence[Run], columns: Sequence[Column]) -> bool:
    """Words that keep to one column and have more words right under them are one wrapped heading."""
    if head.is_year or len(covered(columns, head)) > 1:
        return False
    is_flush = any(min(abs(head.left - run.left), abs(head.right - run.right)) < 1.5 for run in below)
    return is_flush or head.text[0].islower() or head.text.endswith("-")


def _repeating_groups(texts: list[str], count: int) -> list[range]:
    """The same sub-headings, once for each heading, settle the matter however the headings are aligned."""
    width = len(texts) // count
    if count < 2 or texts != texts[:width] * count:
        return []
    return [range(start, start + width) for start in range(0, len(texts), width)]


def _best_grouping(
    heads: Sequence[Run], extents: Sequence[tuple[float, float]], has_figures: Sequence[bool]
) -> list[range] | None:
    """Share out neighbouring columns so that the headings are all centred over theirs, or all flush."""
    count = len(extents)
    left_out = [LEFT_OUT_COLUMN * heads[0].size * (1 if figures else 0.1) for figures in has_figures]
    best: tuple[float, list[range] | None] = (float("inf"), None)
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
