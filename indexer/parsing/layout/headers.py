"""Where a table's header ends, and which columns its headings stand over."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from scopelens.indexer.parsing.layout.rules import shade_of
from scopelens.indexer.parsing.layout.runs import Run, enclose, shared_width
from scopelens.indexer.parsing.layout.spreading import repeating_groups
from scopelens.records.document import Box

MOST_HEADER_LINES = 12
MOST_TIERED_HEADER_LINES = 24
FEWEST_TIERS = 3
MOST_WORDED_HEADER_LINES = 4
LONGEST_HEADING = 60
_YEAR_WITHIN = re.compile(r"(?<![\d,])(?:19|20)\d\d(?![\d,])|\b(?:FY|CY|GJ) ?\d\d\b")
_DATE = re.compile(r"\d\d?[./]\d\d?[./](?:19|20)?\d\d|\d\d?\.\d\d?\.|\d\d?, 20\d\d")
_CLASS = re.compile(r"(?:[<>≤≥] ?|\d\d ?[-–] ?)\d\d(?: [^\W\d]+){0,2}")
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


def count_header_lines(lines: Lines, rules: Sequence[Box], shapes: Sequence[Box]) -> int:
    """How many of a table's lines, titles included, come before its body."""
    count = _main_header(lines, rules, shapes) or _bold_header(lines)
    if not (count and any(map(has_figure, lines[count:]))):
        return count
    count = _with_unlabelled_lines(lines, count)
    rest = lines[count + 1 :]
    return count + (_is_lower_tier(lines[count], lines[count - 1]) and any(map(has_figure, rest)))


def _is_lower_tier(line: Sequence[Run], above: Sequence[Run]) -> bool:
    """Classes of age or dates, or the last words of wrapped headings, which may look like figures."""
    classes = {run.text for run in line if _CLASS.fullmatch(run.text)}
    if len(classes) > 2 and not any(run.is_value and run.text not in classes for run in line):
        return True
    if has_figure(line) or len(line) < 2:
        return False
    is_dated = all(names_year(run.text) and len(run.words) < 4 for run in line)
    is_wrapped = line[-1].top - above[-1].bottom < 0.4 * line[-1].size
    return (is_dated or (is_wrapped and any(run.is_year for run in line))) and not any(
        names_year(run.text) for run in above[1:]
    )


def _bold_header(lines: Lines) -> int:
    """Several lines of bold words above rows in plain type."""
    count = next((n for n, line in enumerate(lines) if has_figure(line) or not all(r.bold for r in line)), 0)
    rows = [number for number, line in enumerate(lines[:count]) if len(line) > 1]
    return rows[-1] + 1 if len(rows) > 1 and count <= MOST_HEADER_LINES and not lines[count][-1].bold else 0


def _with_unlabelled_lines(lines: Lines, count: int) -> int:
    """Units and further headings have neither a figure nor a label, or else they number the columns."""
    first_row = next(line for line in lines[count:] if has_figure(line))
    for number, line in enumerate(lines[count:MOST_TIERED_HEADER_LINES], count):
        if has_figure(line) or number > count + 3:
            break
        is_unlabelled = line[0].left > first_row[0].right and not first_row[0].is_value
        if len(line) > 2 and (is_unlabelled or all(_COLUMN_NUMBER.fullmatch(run.text) for run in line)):
            count = number + 1
        elif not is_unlabelled and line[0].bottom < lines[number + 1][0].top:
            break
    return count


def _main_header(lines: Lines, rules: Sequence[Box], shapes: Sequence[Box]) -> int:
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
        return _worded_header(lines, [n for n in _lines_under_rules(top, rules) if n > first_cells], shapes)
    if ruled and ruled[0] <= first_figures:
        under_years = [n + 1 for n in years if is_year_line(top[n])]
        return _without_sub_header(top, max([_last_tier(top, ruled, first_figures), *under_years]))
    if first_figures == first_cells and _heads_classes(top[first_cells], lines[first_cells + 1 :]):
        return first_cells + 1
    return _without_first_labels(top, first_figures)


def _divides_years(line: Sequence[Run], years: Sequence[Run]) -> bool:
    """Whether a line has the same few words under each year."""
    count = sum(run.is_year for run in years)
    return len(line) > count and bool(repeating_groups([run.text for run in line], count))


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


def _worded_header(lines: Lines, ruled: Sequence[int], shapes: Sequence[Box]) -> int:
    """The header of a table of words ends at a rule, and stands out in style, shading or brevity."""
    # The shading of single lines makes rules inside a header whose cells differ in height.
    ends = [n for n in ruled if lines[n][0].top > lines[n - 1][0].middle + 0.2 * lines[n][0].size]
    end = ends[0] if ends else 1
    if _stands_out(lines[:end], lines[end:]) or _is_shaded_alone(lines[:end], lines[end:], shapes):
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


def _is_shaded_alone(head: Lines, body: Lines, shapes: Sequence[Box]) -> bool:
    """Whether a few short lines are shaded and the rows are not, not even by turns."""
    rows = [line for line in body if len(line) > 1][:MOST_HEADER_LINES]
    return (
        len(head) <= MOST_WORDED_HEADER_LINES
        and all(
            len(run.text) <= LONGEST_HEADING and shade_of(run, shapes) for run in chain.from_iterable(head)
        )
        and sum(bool(shade_of(line[-1], shapes)) for line in rows) <= len(rows) / 4
    )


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
