"""What a report repeats around its pages: headers, footers and navigation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median

from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.looks import opens_note
from scopelens.indexer.parsing.layout.numbering import (
    END_NUMBER,
    FEWEST_REPEATS,
    MARGIN,
    OUTER_MARGIN,
    depth,
    side_depth,
)
from scopelens.indexer.parsing.layout.runs import Run, shared_width
from scopelens.indexer.parsing.layout.sheet import Sheet

# Shares of the page.
TABLE_FREE_MARGIN = 0.055
SIDE_MARGIN = 0.2
COMMON = 0.3
GRID = 4.0
LARGE_TYPE = 1.4
SMALLEST_TITLE_POINTS = 11.0
MOST_HANGING_LINES = 3
# Of the runs set in one style at one height.
MOSTLY = 0.7
FEWEST_IN_A_SLOT = 8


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
        found |= _hanging_lines(found, runs, sheet)
        if len(found) == len(runs) and len(sheets) <= 2 * FEWEST_REPEATS:
            found = {run for run in found if run.is_value}
        furniture |= found - _chapter_titles(found, repeats, runs, sheet)
    return furniture | _in_slots(furniture, margins, sheets)


def possible_headings(
    sheets: Sequence[Sheet], pages: Sequence[Sequence[Run]], furniture: set[Run]
) -> set[Run]:
    """The repeated runs that could head a long table. A lone phrase on most pages is the report's name."""
    inner = [
        [run for run in runs if run in furniture and depth(run, sheet) > TABLE_FREE_MARGIN]
        for sheet, runs in zip(sheets, pages, strict=True)
    ]
    counts = Counter(run.text for runs in inner for run in runs)
    return {
        run
        for runs in inner
        for run in runs
        if counts[run.text] < max(MOSTLY * len(sheets), FEWEST_IN_A_SLOT)
        or len(run.words) < 3
        or any(
            shared_width(run, other) < 0 and abs(run.middle - other.middle) < 4 * run.size for other in runs
        )
    }


def _repeated(repeats: dict[Run, set[int]], sheet: Sheet, page_count: int) -> set[Run]:
    """The further from the edge, the more pages must repeat a run."""
    fewest = min(FEWEST_REPEATS, max(page_count, 2))
    common = max(fewest, COMMON * page_count)
    repeated = [run for run, pages in repeats.items() if len(pages) >= fewest]
    return _navigation(repeated, sheet) | {
        run
        for run in repeated
        if depth(run, sheet) < OUTER_MARGIN
        or side_depth(run, sheet) < TABLE_FREE_MARGIN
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
    return END_NUMBER.sub("", run.text).strip() if has_page_number else run.text, round(run.middle / GRID)


def _margin_runs(sheet: Sheet, runs: Sequence[Run]) -> list[Run]:
    """Runs near an edge, but for whole sentences at the top, and a table's figures and line of years."""
    years = Counter(round(run.middle / GRID) for run in runs if run.is_value and run.is_year)
    return [
        run
        for run in runs
        if (depth(run, sheet) < MARGIN or side_depth(run, sheet) < SIDE_MARGIN)
        and (
            not run.is_value
            or min(depth(run, sheet), side_depth(run, sheet)) < OUTER_MARGIN
            or run.text.isdigit()
        )
        and years[round(run.middle / GRID)] < 2
        and not (run.opens_with_mark and ends_sentence(run.text))
        and not (run.middle < sheet.height / 2 and ends_sentence(run.text) and len(run.words) > 4)
    ]


def _navigation(repeated: Sequence[Run], sheet: Sheet) -> set[Run]:
    """A chapter's menu repeats only within the chapter, but is a whole stack at the side of the page."""
    side = [run for run in repeated if side_depth(run, sheet) < SIDE_MARGIN and depth(run, sheet) > MARGIN]
    return set(side) if sum(not run.is_value for run in side) >= 6 else set()


def _in_line_with(found: set[Run], runs: Sequence[Run], sheet: Sheet) -> set[Run]:
    """A running header names the chapter, which may be a single page long."""
    outer = [run for run in found if depth(run, sheet) < MARGIN]
    upper = max((run.bottom for run in outer if run.middle < sheet.height / 2), default=0)
    lower = min((run.top for run in outer if run.middle > sheet.height / 2), default=sheet.height)
    largest = 1.25 * max((run.size for run in outer), default=0)
    return {
        run
        for run in runs
        if not upper < run.middle < lower
        and run.size <= largest
        and depth(run, sheet) < OUTER_MARGIN * 1.3
        and len(run.words) < 9
        and not (run.opens_with_mark or run.text.startswith(("(", "[", "*")))
    }


def _hanging_lines(found: set[Run], runs: Sequence[Run], sheet: Sheet) -> set[Run]:
    """The section's name may hang under a running header, well clear of the page's text."""
    above = [run for run in found if run.middle < MARGIN * sheet.height]
    rest = [run for run in runs if run not in found][: MOST_HANGING_LINES + 1]
    for count, (run, following) in enumerate(pairwise(rest), 1):
        hangs = any(
            abs(run.left - header.left) < 2
            and 0 < run.middle - header.middle < 2.5 * run.size
            and run.size < 1.05 * header.size
            and run.bold <= (header.bold and run.middle - header.middle < 1.5 * run.size)
            for header in above
        )
        if not hangs or ends_sentence(run.text):
            break
        if following.top - run.bottom > 2.5 * run.size:
            return set(rest[:count])
        above.append(run)
    return set()


def _in_slots(furniture: set[Run], margins: Sequence[Iterable[Run]], sheets: Sequence[Sheet]) -> set[Run]:
    """A height and style that hold a running header on most pages do so where its text is unique too."""
    slots: dict[tuple[int, float, bool, int], list[tuple[int, Run]]] = defaultdict(list)
    for sheet, margin in zip(sheets, margins, strict=True):
        for run in margin:
            if (
                depth(run, sheet) < OUTER_MARGIN
                and run.size < SMALLEST_TITLE_POINTS
                and not run.opens_with_mark
            ):
                slots[round(run.middle), round(run.size, 1), run.bold, run.colour].append((sheet.number, run))
    found: set[Run] = set()
    for slot in slots.values():
        known = {page for page, run in slot if run in furniture}
        others = {page for page, run in slot if run not in furniture}
        if len(known - others) >= max(FEWEST_IN_A_SLOT, MOSTLY * len(known | others)):
            found.update(run for _, run in slot if not (ends_sentence(run.text) or opens_note(run.text)))
    return found


def running_titles(sheets: Sequence[Sheet], pages: Sequence[Sequence[Run]], furniture: set[Run]) -> set[Run]:
    """The lines that open a page as they did one of the two before, as a chapter's title may."""
    tops = [
        {
            run: _place(run, False)
            for run in runs
            if run.middle < MARGIN * sheet.height and run not in furniture
        }
        for sheet, runs in zip(sheets, pages, strict=True)
    ]
    counts = Counter(run.text for top in tops for run in top)
    found: set[Run] = set()
    for index, top in enumerate(tops):
        before = {place for earlier in tops[max(index - 2, 0) : index] for place in earlier.values()}
        for run, place in top.items():
            if place not in before or counts[run.text] < FEWEST_REPEATS or ends_sentence(run.text):
                break
            found.add(run)
    return found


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
