"""Where a page's tables are: between matching rules, or around columns of figures."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from statistics import median

from scopelens.indexer.parsing.layout.blocks import build_blocks, opens_item, reads_on
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.growth import grow, with_open_rows
from scopelens.indexer.parsing.layout.plausibility import is_axis
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, shared_width
from scopelens.indexer.parsing.layout.stacks import PROSE_WORDS, PageRuns, are_aligned, is_prose, side_by_side
from scopelens.records.document import Box

# In points.
SAME_EXTENT = 7.0
NARROWEST_TABLE = 90.0
TALLEST_BLANK_ROW = 26.0
# A share of the table's width.
DEEPEST_INDENT = 0.28
# In font sizes.
TALLEST_ROW = 9.5
TALLEST_BAND = 40.0
BANNER_SIZE = 1.4


def ruled_regions(page: PageRuns, rules: Sequence[Box]) -> Iterator[list[Run]]:
    """The runs of each stack of equally long rules that has text in columns between them."""
    for ladder in _ladders(rules):
        bands: list[tuple[Box, bool]] = []
        for upper, lower in pairwise(ladder):
            band = Box(min(rule.left for rule in ladder), upper.top, upper.right, lower.top)
            has_cells = _has_cells(page.touching(band), band)
            if has_cells is None:
                yield from _ruled_region(page, bands)
                bands = []
            else:
                bands.append((band, has_cells))
        yield from _ruled_region(page, bands)


def _ladders(rules: Sequence[Box]) -> list[list[Box]]:
    ladders: list[list[Box]] = []
    for rule in rules:
        if rule.right - rule.left < NARROWEST_TABLE:
            continue
        for ladder in ladders[-30:]:
            # Rules are shorter under indented rows, and beside a cell that is several rows high.
            indent = abs(ladder[0].left - rule.left) / (rule.right - min(rule.left, ladder[0].left))
            if abs(ladder[0].right - rule.right) < SAME_EXTENT and indent < DEEPEST_INDENT:
                ladder.append(rule)
                break
        else:
            ladders.append([rule])
    # A few rules may be the page's own, around a table that has more.
    return sorted((x for x in ladders if len(x) > 1), key=lambda x: (len(x) < 4, x[0].left - x[0].right))


def _has_cells(runs: list[Run], band: Box) -> bool | None:
    """True for a row of cells, False for a blank or a sub-header, None for what cannot be in a table."""
    height = band.bottom - band.top
    if not runs:
        return False if height < TALLEST_BLANK_ROW else None
    box, size = enclose(runs), median(run.size for run in runs)
    if box.left < band.left - 2 * size or box.right > band.right + 2 * size:
        return None
    lines = group_lines(runs)
    blanks = [box.top - band.top, *(b[0].top - a[0].bottom for a, b in pairwise(lines))]
    stacks = side_by_side(runs)
    if _opens_with_note(lines[0], size) or _is_headed(lines, size) or _is_section(stacks, size):
        return None
    is_inner = box.left > band.left + DEEPEST_INDENT * (band.right - band.left)
    if len(stacks) == 1 and is_inner and max(*blanks, band.bottom - box.bottom) < 2 * size:
        # The rest of a cell from the page before.
        return False
    if len(stacks) == 1 and (
        sum(len(line) > 1 for line in lines) < 0.3 * len(lines) or max(blanks) > 2 * size
    ):
        return (
            False
            if len(lines) <= 2 + all(run.bold for run in runs) and height < (1.5 * len(lines) + 3) * size
            else None
        )
    if max(blanks) > 3.5 * size or band.bottom - box.bottom > 6 * size:
        return None
    if sum(run.is_value for run in runs) >= 0.5 * len(lines):
        return True
    # Cells side by side end at different heights; columns of prose fill their width line after line.
    pairs = [line for line in lines if len(line) > 1]
    is_columns = len(pairs) > 6 and is_prose([line[0] for line in pairs])
    return None if is_columns or _has_sidebar(stacks) or height > TALLEST_BAND * size else True


def _is_headed(lines: Sequence[Sequence[Run]], size: float) -> bool:
    """A large heading with sentences under it."""
    is_large = all(run.size > 1.3 * size and not run.is_value for run in lines[0])
    return is_large and any(len(line) == 1 and ends_sentence(line[0].text) for line in lines[1:])


def _has_sidebar(stacks: Sequence[Sequence[Run]]) -> bool:
    """Running text with a narrow column of notes at its right."""
    if len(stacks) != 2 or len(stacks[0]) <= 6 or not is_prose(stacks[0]):
        return False
    text, notes = map(enclose, stacks)
    return text.right - text.left > 1.5 * (notes.right - notes.left)


def _opens_with_note(line: Sequence[Run], size: float) -> bool:
    first = line[0]
    return len(line) == 1 and (first.opens_with_mark or (first.size < 0.9 * size and opens_item(first)))


def _is_section(stacks: Sequence[Sequence[Run]], size: float) -> bool:
    """Running text with its heading, or a note in small type, in the margin."""
    if len(stacks) != 2:
        return False
    sizes = [run.size for run in stacks[0]]
    is_note = max(sizes) < 0.85 * size and len(stacks[1]) > 6
    return (is_note or min(sizes) > 1.2 * size) and is_prose(stacks[1])


def _ruled_region(page: PageRuns, bands: list[tuple[Box, bool]]) -> Iterator[list[Run]]:
    rows = _without_banners(page, [band for band, has_cells in bands if has_cells])
    if len(rows) > 2 and _are_notes(page.touching(rows[-1]), page.touching(rows[-2])):
        rows.pop()
    if not rows:
        return
    frame = enclose(rows)
    runs = page.touching(frame)
    if not runs:
        return
    if len(rows) > 1:
        frame = with_open_rows(page, runs, frame, enclose(band for band, _ in bands))
        runs = page.touching(frame)
    first, *others = side_by_side(runs)
    if len(others) > 1 and min(run.size for run in first) > 1.3 * median(run.size for run in runs):
        # Headings in the margin.
        runs = list(chain.from_iterable(others))
        frame = frame._replace(left=enclose(runs).left)
    labelled = _with_labels(page, runs) if _mostly_values(side_by_side(runs)[0]) else runs
    for stack in _beside(page, labelled, 1):
        if not _mostly_values(stack) or _shares_rows(labelled, stack) < 0.8 or len(stack) < len(rows) / 2:
            break
        labelled = labelled + stack
    grown = grow(page, labelled, enclose([frame, *labelled]))
    if len(rows) > 1 or sum(run.is_value for run in grown) >= 4:
        yield grown


def _are_notes(runs: Sequence[Run], row_above: Sequence[Run]) -> bool:
    """Numbered notes above a table's closing rule look like a row of two cells."""
    stacks = side_by_side(runs)
    return len(stacks) == 2 < len(side_by_side(row_above)) and any(run.text == "1" for run in stacks[0])


def _without_banners(page: PageRuns, rows: list[Box]) -> list[Box]:
    """A section's heading in large type may stand in a bar as wide as the table before or after it."""
    sizes = [[run.size for run in page.touching(row)] or [0.0] for row in rows]
    largest = BANNER_SIZE * median(list(chain.from_iterable(sizes)) or [0.0])
    return [row for row, own in zip(rows, sizes, strict=True) if min(own) <= largest]


def headed_regions(page: PageRuns, rules: Sequence[Box]) -> Iterator[list[Run]]:
    """Tables of words whose only rule is under the header: the lines below that keep to its columns."""
    for rule in rules:
        above = group_lines(page.touching(rule._replace(top=rule.top - TALLEST_BLANK_ROW)))
        header = above[-1] if above else []
        if len(header) < 3 or any(len(run.words) > PROSE_WORDS or run.is_value for run in header):
            continue
        lines = [header]
        for line in group_lines(page.touching(rule._replace(bottom=float("inf")))):
            crosses = any(sum(shared_width(run, head) > 0 for head in header) > 1 for run in line)
            if (
                crosses
                or line[0].opens_with_mark
                or line[0].top - lines[-1][0].bottom > 0.7 * TALLEST_ROW * line[0].size
            ):
                break
            lines.append(line)
        stacks = side_by_side(list(chain.from_iterable(lines)))
        if (
            len(stacks) == len(header)
            and sum(len(line) > 2 for line in lines) > 2
            and not is_prose(stacks[0])
        ):
            yield list(chain.from_iterable(lines))


def figure_regions(page: PageRuns) -> Iterator[list[Run]]:
    """The runs around each group of aligned figures: their labels, units and header."""
    columns = sorted(_figure_columns(page), key=lambda column: (-len(column), column[0].is_year))
    for column in columns:
        if column[0] not in page.between(column[0].top, column[0].bottom):
            continue
        runs = _with_labels(page, _with_columns_to_the_right(page, column))
        if len(runs) > len(column):
            yield grow(page, runs, enclose(runs))


def _figure_columns(page: PageRuns) -> list[list[Run]]:
    columns: list[list[Run]] = []
    open_columns: list[list[Run]] = []
    for run in page.runs:
        if not run.is_value:
            continue
        open_columns = [c for c in open_columns if run.middle - c[-1].middle < TALLEST_ROW * c[-1].size]
        for column in open_columns:
            last = column[-1]
            if are_aligned(last, run) and not _interrupted(page, last, run):
                column.append(run)
                break
        else:
            columns.append([run])
            open_columns.append(columns[-1])
    return [column for column in columns if len(column) > 1 and not is_axis([run.text for run in column])]


def _interrupted(page: PageRuns, upper: Run, lower: Run) -> bool:
    between = page.touching(Box(upper.left, upper.bottom, upper.right, lower.top))
    return sum(len(run.words) >= PROSE_WORDS for run in between) > 1


def _mostly_values(runs: Sequence[Run]) -> bool:
    return sum(run.is_value for run in runs) >= 0.6 * len(runs)


def _beside(page: PageRuns, runs: list[Run], side: int) -> list[list[Run]]:
    """The stacks to the left (-1) or right (1) of some runs, nearest first."""
    box = enclose(runs)
    own = set(runs)
    level = [run for run in page.between(box.top - 0.3 * runs[0].size, box.bottom + 2) if run not in own]
    if side > 0:
        return side_by_side([run for run in level if run.left > box.right - 2])
    beside = [run for run in level if run.right < box.left + 2]
    return side_by_side(beside)[::-1]


def _shares_rows(stack: Sequence[Run], rows: Sequence[Run]) -> float:
    """The share of the rows that have a run of the stack on their line."""
    middles = sorted(run.middle for run in stack)
    found = 0
    for row in rows:
        index = bisect_left(middles, row.middle - 0.75 * row.size)
        found += index < len(middles) and middles[index] < row.middle + 0.75 * row.size
    return found / len(rows)


def _with_columns_to_the_right(page: PageRuns, column: list[Run]) -> list[Run]:
    runs = list(column)
    stacks = _beside(page, column, 1)
    for index, stack in enumerate(stacks):
        is_short = median(len(run.text) for run in stack) <= 14
        is_last = index == len(stacks) - 1 and not is_prose(stack) and _shares_rows(column, stack) > 0.8
        if not (_mostly_values(stack) or is_short or is_last) or _shares_rows(column, stack) < 0.5:
            break
        runs += stack
    return runs


def _is_running_text(stack: Sequence[Run], rows: Sequence[Run]) -> bool:
    """A wrapped label has one row of figures; a paragraph beside a chart has several."""
    beside_paragraphs = 0
    for block in build_blocks([run for run in stack if len(run.words) > 2]):
        beside = sum(block.top < row.middle < block.bottom for row in rows)
        is_long = len(block.runs) > 5 and ends_sentence(block.runs[-1].text)
        if len(block.runs) > 2 and reads_on(block) and (beside > 1 or is_long):
            beside_paragraphs += beside
    return beside_paragraphs >= 0.4 * len(rows)


def _with_labels(page: PageRuns, figures: list[Run]) -> list[Run]:
    """Add what stands left of the figures: more figures, units, and then the rows' labels."""
    runs = list(figures)
    rows = [line[0] for line in group_lines(figures)]
    has_labels = False
    for stack in _beside(page, figures, -1):
        is_figures = _mostly_values(stack)
        if has_labels and (is_figures or is_prose(stack) or len(stack) > len(rows)):
            break
        if is_prose(stack) and len(stack) > (2.5 if len(runs) > 1.5 * len(rows) else 1.4) * len(rows):
            break
        box, lines_around = enclose(stack), 4 * stack[0].size
        around = page.touching(box._replace(top=box.top - lines_around, bottom=box.bottom + lines_around))
        if not is_figures and _is_running_text(around, rows):
            break
        if has_labels and enclose(runs).left - enclose(stack).right > 5 * rows[0].size:
            break
        if max(_shares_rows(stack, rows), _shares_rows(rows, stack)) < 0.5:
            break
        runs += stack
        has_labels = has_labels or (not is_figures and median(len(run.text) for run in stack) > 14)
    return page.touching(enclose(runs))
