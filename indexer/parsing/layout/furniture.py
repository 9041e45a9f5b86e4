"""What a report repeats around its pages: headers, footers, navigation and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.runs import Run
from scopelens.indexer.parsing.layout.sheet import Sheet

# Shares of the page.
TABLE_FREE_MARGIN = 0.055
OUTER_MARGIN = 0.075
MARGIN = 0.14
SIDE_MARGIN = 0.2
NUMBER_SIDE_MARGIN = 0.09
FEWEST_REPEATS = 3
COMMON = 0.3
NEARBY_PAGES = 4
GRID = 4.0
LARGE_TYPE = 1.4
SMALLEST_TITLE_POINTS = 11.0

_END_NUMBER = re.compile(r"^\d{1,4}\b|\b\d{1,4}$|(?<=^[A-Z])\d{1,3}$|(?<=[Pp]age )\d{1,4}|(?<=Seite )\d{1,4}")

Numbering = tuple[int, int]
"""Printed pages to a sheet, and the first printed number less that many times the sheet's own."""


def _depth(run: Run, sheet: Sheet) -> float:
    """How far a run is from the top or bottom edge, as a share of the page."""
    return min(run.middle, sheet.height - run.middle) / max(sheet.height, 1)


def _side_depth(run: Run, sheet: Sheet) -> float:
    return min(run.right, sheet.width - run.left) / max(sheet.width, 1)


def _candidates(sheet: Sheet, runs: Sequence[Run]) -> Iterator[tuple[Numbering, Run]]:
    for run in runs:
        if _depth(run, sheet) > MARGIN and _side_depth(run, sheet) > NUMBER_SIDE_MARGIN:
            continue
        text = run.text.strip("-–—| ")
        for match in _END_NUMBER.finditer(text):
            neighbours = text[max(match.start() - 1, 0) : match.start()] + text[match.end() : match.end() + 1]
            number = int(match[0])
            if (
                set(neighbours) & set(".,%") and not text.lower().startswith(("p.", "s."))
            ) or not 0 < number < 1900:
                continue
            yield (1, number - sheet.number), run
            if sheet.width > sheet.height:
                yield (2, number - (run.left > sheet.width / 2) - 2 * sheet.number), run


def number_pages(
    sheets: Sequence[Sheet], pages: Sequence[Sequence[Run]]
) -> tuple[list[tuple[str, ...]], set[Run]]:
    """Each sheet's printed numbers, and the runs that print them: numbers that rise with the pages."""
    candidates = [list(_candidates(sheet, runs)) for sheet, runs in zip(sheets, pages, strict=True)]
    found = [{numbering for numbering, _ in page} for page in candidates]
    overall = Counter(numbering for page in found for numbering in page)
    chosen: list[Numbering | None] = []
    carriers: set[Run] = set()
    for index, sheet in enumerate(sheets):
        near = found[max(index - NEARBY_PAGES, 0) : index + NEARBY_PAGES + 1]
        votes = {numbering: sum(numbering in page for page in near) for numbering in found[index]}
        best = max(votes, key=lambda numbering: (votes[numbering], overall[numbering]), default=None)
        runs = [run for numbering, run in candidates[index] if numbering == best]
        is_plain = any(run.text.isdigit() and _depth(run, sheet) < OUTER_MARGIN for run in runs)
        if best and votes[best] >= min(2 if is_plain else FEWEST_REPEATS, max(len(sheets), 2 - is_plain)):
            carriers.update(sorted(runs, key=lambda run: _depth(run, sheet))[: best[0]])
            chosen.append(best)
        else:
            chosen.append(None)
    return [_printed(sheet, chosen, index) for index, sheet in enumerate(sheets)], carriers


def _printed(sheet: Sheet, chosen: Sequence[Numbering | None], index: int) -> tuple[str, ...]:
    """A page without a number takes it from the pages on both sides, if they agree."""
    before = next(filter(None, reversed(chosen[max(index - NEARBY_PAGES, 0) : index + 1])), None)
    after = next(filter(None, chosen[index : index + NEARBY_PAGES + 1]), None)
    if before is None or before != after:
        return ()
    step, offset = before
    return tuple(str(step * sheet.number + offset + half) for half in range(step))


def find_furniture(sheets: Sequence[Sheet], pages: Sequence[Sequence[Run]], numbers: set[Run]) -> set[Run]:
    """The runs that stand in the same place in the margins of several pages."""
    places: dict[tuple[str, int], set[int]] = defaultdict(set)
    margins = [
        {run: _place(run, run in numbers) for run in _margin_runs(sheet, runs)}
        for sheet, runs in zip(sheets, pages, strict=True)
    ]
    for sheet, margin in zip(sheets, margins, strict=True):
        for text, level in margin.values():
            for near in (level - 1, level, level + 1):
                places[text, near].add(sheet.number)
    furniture: set[Run] = set()
    for sheet, margin, runs in zip(sheets, margins, pages, strict=True):
        repeats = {run: places[place] for run, place in margin.items()}
        found = _repeated(repeats, sheet, len(sheets))
        found |= {run for run in runs if run in numbers and (len(run.words) < 3 or run in found)}
        found |= {
            run for run in _in_line_with(found, list(margin), sheet) if not _ends_text(run, runs, sheet)
        }
        found |= _second_lines(found, runs, sheet)
        if len(found) == len(runs) and len(sheets) <= 2 * FEWEST_REPEATS:
            found = {run for run in found if run.is_value}
        furniture |= found - _chapter_titles(found, repeats, runs, sheet)
    return furniture


def may_head_a_table(run: Run, sheet: Sheet, printed: Sequence[str]) -> bool:
    """Whether a repeated run stands so far from the edge that it could be a long table's header."""
    return _depth(run, sheet) > TABLE_FREE_MARGIN and run.text not in printed


def _repeated(repeats: dict[Run, set[int]], sheet: Sheet, page_count: int) -> set[Run]:
    """The further from the edge, the more pages must repeat a run."""
    fewest = min(FEWEST_REPEATS, max(page_count, 2))
    common = max(fewest, COMMON * page_count)
    repeated = [run for run, pages in repeats.items() if len(pages) >= fewest]
    return _navigation(repeated, sheet) | {
        run
        for run in repeated
        if _depth(run, sheet) < OUTER_MARGIN
        or _side_depth(run, sheet) < TABLE_FREE_MARGIN
        or len(repeats[run]) >= common
    }


def _chapter_titles(
    found: set[Run], repeats: dict[Run, set[int]], runs: Sequence[Run], sheet: Sheet
) -> set[Run]:
    """A large running header is the chapter's title where it first appears."""
    if not found:
        return set()
    large = max(LARGE_TYPE * median(run.size for run in runs), SMALLEST_TITLE_POINTS)
    return {
        run
        for run in found
        if run.size > large
        and len(run.text) > 3
        and run.middle < sheet.height / 2
        and min(repeats.get(run, {0})) == sheet.number
    }


def _place(run: Run, has_page_number: bool) -> tuple[str, int]:
    return _END_NUMBER.sub("", run.text).strip() if has_page_number else run.text, round(run.middle / GRID)


def _margin_runs(sheet: Sheet, runs: Sequence[Run]) -> list[Run]:
    """Runs near an edge, but for whole sentences at the top, and a table's figures and line of years."""
    years = Counter(round(run.middle / GRID) for run in runs if run.is_value and run.is_year)
    return [
        run
        for run in runs
        if (_depth(run, sheet) < MARGIN or _side_depth(run, sheet) < SIDE_MARGIN)
        and (
            not run.is_value
            or min(_depth(run, sheet), _side_depth(run, sheet)) < OUTER_MARGIN
            or run.text.isdigit()
        )
        and years[round(run.middle / GRID)] < 2
        and not (run.opens_with_mark and ends_sentence(run.text))
        and not (run.middle < sheet.height / 2 and ends_sentence(run.text) and len(run.words) > 4)
    ]


def _navigation(repeated: Sequence[Run], sheet: Sheet) -> set[Run]:
    """A chapter's menu repeats only within the chapter, but is a whole stack at the side of the page."""
    side = [run for run in repeated if _side_depth(run, sheet) < SIDE_MARGIN and _depth(run, sheet) > MARGIN]
    return set(side) if sum(not run.is_value for run in side) >= 6 else set()


def _in_line_with(found: set[Run], runs: Sequence[Run], sheet: Sheet) -> set[Run]:
    """A running header names the chapter, which may be a single page long."""
    outer = [run for run in found if _depth(run, sheet) < MARGIN]
    upper = max((run.bottom for run in outer if run.middle < sheet.height / 2), default=0)
    lower = min((run.top for run in outer if run.middle > sheet.height / 2), default=sheet.height)
    largest = 1.25 * max((run.size for run in outer), default=0)
    return {
        run
        for run in runs
        if not upper < run.middle < lower
        and run.size <= largest
        and _depth(run, sheet) < OUTER_MARGIN * 1.3
        and len(run.words) < 9
        and not (run.opens_with_mark or run.text.startswith(("(", "[", "*")))
    }


def _second_lines(found: set[Run], runs: Sequence[Run], sheet: Sheet) -> set[Run]:
    """The section's name may hang under a running header, well clear of the page's text."""
    headers = [run for run in found if run.middle < MARGIN * sheet.height]
    rest = [run for run in runs if run not in found]
    return {
        run
        for run, following in pairwise(rest[:2])
        if following.top - run.bottom > 2.5 * run.size
        and not (run.bold or ends_sentence(run.text))
        and any(
            abs(run.left - header.left) < 2
            and 0 < run.middle - header.middle < 2.5 * run.size
            and run.size < 1.05 * header.size
            for header in headers
        )
    }


def _ends_text(run: Run, runs: Sequence[Run], sheet: Sheet) -> bool:
    """Whether a line at the foot of the page follows closely on one of the body."""
    return run.middle > sheet.height / 2 and any(
        0 < run.middle - other.middle < 1.6 * run.size
        and (
            abs(other.left - run.left) < 2
            or (other.opens_with_mark and 0 < run.left - other.left < 3 * run.size)
        )
        for other in runs
    )
