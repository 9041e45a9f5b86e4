"""Finds the tables of codes on a page, and cuts them into rows, from word geometry alone."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from operator import ne
from statistics import median

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import PrintedCode, find_codes
from scopelens.indexer.claims.grid import Run, runs_of
from scopelens.indexer.claims.references import is_page_list
from scopelens.records.document import Page

# In points.
HAIR = 0.01
ALIGNED = 2.0
CODE_COLUMN_WIDTH = 30.0
NARROWEST_TABLE = 170.0
# In line heights.
HEADER_HEIGHT = 2.0
FIRST_ROW_GAP = 1.3
LAST_ROW_GAP = 2.1
HALF_LINE = 0.75
# Line distances that differ by less than this many points are the same.
SAME_PITCH = 1.5
TOP_ALIGNED_SHARE = 0.7
CENTRED_SHARE = 0.2
LONGEST_HEADER_WORDS = 9

# Rows that name no disclosure of ours, and still end the row above: "GRI 305: Emissions", "103", "OG13".
_OTHER_ROW = re.compile(r"(?:GRI|ESRS|G4)\b|[1-4][01]\d\b(?![-–,])|[A-Z]{2,3}[ -]?\d{1,2}\b|ESD$|DMA\b")
_LEAD_IN = re.compile(r"(?:(?:Disclosures?|Angabe|DR|[ESG][1-5]|ESRS(?: 2)?|GRI)[ .:-]{0,3})*[(\[]?")


@dataclass(slots=True)
class Row:
    """The codes that start a row, the run that holds them, and the row's other runs."""

    codes: list[str]
    anchor: Run
    runs: list[Run]


@dataclass(slots=True)
class CodeTable:
    """Rows under one column of codes. A page may hold several side by side."""

    header: list[Run]
    rows: list[Row]


def find_tables(page: Page) -> list[CodeTable]:
    """The tables on `page` whose rows start with disclosure codes."""
    runs = _free_codes(runs_of(page.words))
    columns = _code_columns([run for run in runs if _row_codes(run)])
    tables = []
    for position, column in enumerate(columns):
        left = column[0].left
        right = columns[position + 1][0].left - ALIGNED if position + 1 < len(columns) else float("inf")
        inside = [run for run in runs if run.right > left and run.left < right]
        tables.append(_table(inside, sorted(column, key=lambda run: run.y)))
    return tables


def _row_codes(run: Run) -> list[PrintedCode]:
    codes = find_codes(run.text, in_index=True)
    return codes if codes and _LEAD_IN.fullmatch(run.text, 0, codes[0].start) else []


def _free_codes(runs: list[Run]) -> list[Run]:
    """Cuts loose the codes that stand in the code column, but close behind the text to their left."""
    lefts = Counter(round(run.left) for run in runs if _row_codes(run) and not is_page_list(run.text))
    lefts += Counter(round(run.left) for run in runs if len(run.words) == 1 and find_codes(run.text))
    return [
        piece
        for run in runs
        for piece in run.split_before(
            position
            for position, word in enumerate(run.words)
            if lefts[round(word.box.left)] > 1 and find_codes(word.text, in_index=True)
        )
    ]


def _code_columns(anchors: list[Run]) -> list[list[Run]]:
    """Groups of codes that stand one below the other, far enough apart to be tables of their own."""
    groups: list[list[Run]] = []
    for anchor in sorted(anchors, key=lambda run: run.left):
        if groups and anchor.left - groups[-1][0].left <= CODE_COLUMN_WIDTH:
            groups[-1].append(anchor)
        else:
            groups.append([anchor])
    columns: list[list[Run]] = []
    for group in sorted(groups, key=len, reverse=True):
        if _may_be_pages(group) or (columns and len(group) == 1):
            continue
        near = [column for column in columns if abs(column[0].left - group[0].left) < NARROWEST_TABLE]
        if not near:
            columns.append(group)
        elif not {run.y for run in group} & {run.y for run in near[0]}:
            near[0] += group  # one table above another, laid out differently
    for column in columns:
        column.sort(key=lambda run: run.left)
    return sorted(columns, key=lambda column: column[0].left)


def _may_be_pages(group: list[Run]) -> bool:
    """A "2-7" is a code in a column of many different ones, and otherwise a range of pages."""
    unsure = [run for run in group if run.text[0] in "23" and not run.text[1].isdigit()]
    titled = any(re.match(r"\S+ [A-ZÄÖÜ]", run.text) for run in unsure)
    different = {run.words[0].text for run in unsure}
    return len(unsure) == len(group) and not titled and len(different) < max(3, len(group) / 2)


def _table(runs: list[Run], anchors: list[Run]) -> CodeTable:
    header = _header([run for run in runs if run.y < anchors[0].y])
    top = max((run.y for run in header), default=float("-inf"))
    body = [run for run in runs if run.y > top]
    column_right = max(anchor.left for anchor in anchors) + CODE_COLUMN_WIDTH
    starts = {run.y: run for run in body if run.left < column_right and _is_other_row(run)}
    starts |= {run.y: run for run in reversed(anchors)}
    rows = [Row([found.code for found in _row_codes(run)], run, []) for _, run in sorted(starts.items())]
    limits = _row_limits(sorted({run.y for run in body}), [row.anchor for row in rows])
    for run in body:
        position = bisect_left(limits, run.y) - 1
        if 0 <= position < len(rows) and run is not rows[position].anchor:
            rows[position].runs.append(run)
    return CodeTable(header, [row for row in rows if row.codes])


def _is_other_row(run: Run) -> bool:
    return bool(_OTHER_ROW.match(run.text) or cues.MANAGEMENT_ROW.search(run.text) or find_codes(run.text))


def _header(above: list[Run]) -> list[Run]:
    """The lowest line above the first code that names a column of pages, with the lines that continue it."""
    short = [run for run in above if len(run.words) <= LONGEST_HEADER_WORDS and not is_page_list(run.text)]
    short = [run for run in short if not re.search(r"\d\d", run.text)]
    for cue in (cues.PAGE_HEADER, cues.LOCATION_HEADER, cues.OMISSION_HEADER):
        for named in reversed([run for run in short if cue.search(run.text)]):
            header = [run for run in short if abs(run.y - named.y) <= HEADER_HEIGHT * named.height]
            if len(header) > 1 or _is_only(cue, named):
                return header
    return []


def _is_only(cue: re.Pattern[str], run: Run) -> bool:
    """Whether a run holds little but the cue."""
    return len(run.words) <= 2 and cue.match(run.text) is not None


def _row_limits(lines: list[float], anchors: list[Run]) -> list[float]:
    """The heights that divide the rows, from above the first to below the last.

    Rows are padded, so the widest gap between two codes divides them, whether a code stands at the top, in
    the middle or at the foot of its row.
    """
    positions = [bisect_left(lines, anchor.y) for anchor in anchors]
    height = anchors[0].height
    between = [_after_widest_gaps(lines, upper, lower) for upper, lower in pairwise(positions)]
    tall = [
        cuts[-1] == lower
        for cuts, (upper, lower) in zip(between, pairwise(positions), strict=True)
        if lower - upper > 1
    ]
    overlapping = [_last_close_line(lines, position, -1, HALF_LINE * height) for position in positions]
    centred = sum(map(ne, overlapping, positions, strict=True)) >= CENTRED_SHARE * len(positions)
    if sum(tall) >= TOP_ALIGNED_SHARE * len(tall):
        firsts = [max(first, above + 1) for first, above in zip(overlapping, [-1, *positions], strict=False)]
    else:
        firsts = [_last_close_line(lines, positions[0], -1, FIRST_ROW_GAP * height)]
        for anchor, cuts in zip(anchors, between, strict=False):
            # Where no gap stands out, a centred code has as much of its row below it as above.
            foot = 2 * anchor.y - lines[firsts[-1]] if centred else lines[-1]
            firsts.append(min((abs(lines[cut - 1] - foot), cut) for cut in cuts)[1])
    inner = [lower - upper for upper, lower in pairwise(lines[positions[0] : positions[-1]])]
    last_gap = max(LAST_ROW_GAP * height, median(inner or [0.0]) + SAME_PITCH)
    last = _last_close_line(lines, positions[-1], 1, last_gap)
    return [*(lines[first] - HAIR for first in firsts), lines[last]]


def _after_widest_gaps(lines: list[float], upper: int, lower: int) -> list[int]:
    gaps = {position: lines[position] - lines[position - 1] for position in range(upper + 1, lower + 1)}
    widest = max(gaps.values())
    return [position for position, gap in gaps.items() if gap >= widest - SAME_PITCH]


def _last_close_line(lines: list[float], position: int, step: int, gap: float) -> int:
    while 0 <= position + step < len(lines) and abs(lines[position + step] - lines[position]) <= gap:
        position += step
    return position
