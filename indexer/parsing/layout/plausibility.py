"""Whether a grid is a table. Charts and columns of prose line up too."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from scopelens.indexer.parsing.layout.columns import Column
from scopelens.indexer.parsing.layout.headers import names_year
from scopelens.indexer.parsing.layout.lexicon import BULLETS, SUB_ROW_OPENERS
from scopelens.indexer.parsing.layout.rows import Line
from scopelens.indexer.parsing.layout.runs import Run, enclose, is_value, shared_width
from scopelens.records.document import Box, Cell, Fill, Table

Row = tuple[Cell, ...]

FEWEST_TICKS = 4
FEWEST_TEMPLATE_ROWS = 10
LONGEST_LABEL = 200
LONGEST_LONE_LABEL = 60
CALL_OUT_SIZE = 1.3
# A share of the table's height.
LEAST_DRAWING = 0.4
# A share of the rows.
MOST_BARS = 0.75
# Shares of the cells that have text, in rows with more than one such cell.
FULL_GRID = 0.85
SPARSEST_WITH_HEADER = 0.35
SPARSEST_WITHOUT_HEADER = 0.55


def is_axis(texts: Sequence[str]) -> bool:
    """Whether figures fall in equal, round steps, as a chart's scale does."""
    ticks = [_digits(text) for text in texts[:FEWEST_TICKS]]
    steps = {upper - lower for upper, lower in pairwise(ticks)}
    if len(ticks) < FEWEST_TICKS or len(steps) > 1 or min(steps) <= 0:
        return False
    return ticks[0] % min(steps) == 0 and not (names_year(texts[0]) and min(steps) <= 5)


def is_table(header: Sequence[Row], body: Sequence[Row]) -> bool:
    """A table is well filled, and its figures have labels or a header."""
    filled = [[cell.text for cell in row if cell.text] for row in body]
    full = [texts for texts in filled if len(texts) > 1]
    has_years = any(sum(names_year(cell.text) for cell in row) > 1 for row in header)
    if (
        has_years
        and len(full) == 1
        and not any(is_value(text) or any(map(str.isdigit, text)) for text in full[0])
    ):
        # A chart's axis and its legend.
        return False
    is_one_row = len(body) == len(header) == 1 and _is_headed_row(header[0], body[0])
    if len(full) < (1 if has_years or is_one_row else 2) or len(full) < SPARSEST_WITH_HEADER * len(body):
        return False
    density = sum(map(len, full)) / (len(full) * len(body[0]))
    has_labels = sum(not all(map(is_value, texts)) for texts in full) >= 0.5 * len(full) + (not header) / 2
    if (density < FULL_GRID or not has_labels) and (_has_axis(body) or _starts_with_ticks(body)):
        return False
    if not has_years and len(full[-1]) > 2 and all(is_value(t) and names_year(t) for t in full[-1]):
        # Years under the figures are a chart's axis.
        return False
    headings = [cell.text for row in header for cell in row if cell.text]
    is_headed = any(names_year(text) or not is_value(text) for text in headings)
    if not has_labels:
        # Rows may be named by codes, such as an economic activity's number.
        is_coded = len(full) >= FEWEST_TICKS and all(row[0].text for row in body)
        is_worded = sum(not is_value(text) for text in headings) > 2
        return is_headed and density > (SPARSEST_WITH_HEADER if is_coded and is_worded else FULL_GRID)
    is_doubtful = density < FULL_GRID or (not header and max(len(texts[0]) for texts in full) > LONGEST_LABEL)
    if is_doubtful and not has_years and _cuts_through_prose(full):
        return False
    if is_headed:
        # An official template may be almost empty.
        return density > SPARSEST_WITH_HEADER or (len(header) > 1 and len(full) >= FEWEST_TEMPLATE_ROWS)
    if (len(full) < FEWEST_TICKS and all(is_value(texts[0]) for texts in full)) or _is_numbered_list(full):
        return False
    is_glossary = all(len(texts[0]) < LONGEST_LONE_LABEL and len(texts[1]) > LONGEST_LABEL for texts in full)
    return density > SPARSEST_WITHOUT_HEADER and (len(full) > 2 or len(body[0]) > 2 or is_glossary)


def _is_numbered_list(rows: Sequence[Sequence[str]]) -> bool:
    """Notes or items, each with its number in front."""
    if any(len(row) != 2 or is_value(row[1]) for row in rows):
        return False
    numbers = [number for row in rows for number in row[0].split()]
    return all(len(b) < 3 and _digits(b) == _digits(a) + 1 for a, b in pairwise(numbers))


def _is_headed_row(header: Row, row: Row) -> bool:
    """One row makes a table if it is full, has a short label, and each cell has a heading in words."""
    is_worded = all(cell.text and not is_value(cell.text) for cell in (*header, row[0]))
    return (
        len(row) > 2
        and is_worded
        and all(cell.text for cell in row)
        and len(row[0].text) < LONGEST_LONE_LABEL
    )


def is_panel(header: Sequence[Row], lines: Sequence[Line], column_count: int) -> bool:
    """Whether the columns are independent: a list beside other text, or call-outs among their captions."""
    if any(names_year(cell.text) and is_value(cell.text) for row in header for cell in row):
        return False
    columns = [[run for line in lines for run in line.get(index, ())] for index in range(column_count)]
    large = CALL_OUT_SIZE * median(run.size for column in columns for run in column)
    for column in columns:
        call_outs = sum(run.size > large and any(map(str.isdigit, run.text)) for run in column)
        if 1 < call_outs <= len(column) / 2:
            return True
    items = sum(run.text[0] in BULLETS for run in columns[0])
    has_figures = any(sum(run.is_value for run in column) >= items for column in columns[1:])
    return column_count == 2 and items > max(2, len(columns[0]) / 3) and not has_figures


def is_diagram(lines: Sequence[Line], columns: Sequence[Column]) -> bool:
    """An organisation chart has no figures, and many boxes that stand alone on its middle axis."""
    runs = [[run for cell in line.values() for run in cell] for line in lines]
    if any(run.is_value for line in runs for run in line):
        return False
    left, right = columns[0].left, columns[-1].right
    centred = [
        run
        for run, *others in runs
        if not others
        and run.left > left + run.size
        and abs(run.left + run.right - left - right) < 3 * run.size
    ]
    # Wrapped lines of a middle column are flush left.
    return len({round(run.left / 2) for run in centred}) >= max(3, len(lines) / 5)


def surrounds_drawing(runs: Sequence[Run], fills: Sequence[Fill], rules: Sequence[Box]) -> bool:
    """Whether the text stands around a large shape that is no rectangle, as a pie chart's labels do."""
    box = enclose(runs)
    least_height = max(LEAST_DRAWING * (box.bottom - box.top), 4 * runs[0].size)
    return any(
        shape.bottom - shape.top > least_height
        and shape.right - shape.left > 3 * runs[0].size
        and box.left < shape.left
        and shape.right < box.right
        and box.top < (shape.top + shape.bottom) / 2 < box.bottom
        and shape not in rules
        and not any(
            shared_width(run, shape) > run.size and shape.top < run.middle < shape.bottom for run in runs
        )
        for shape, _ in fills
    )


def labels_bars(table: Table, fills: Sequence[Fill]) -> bool:
    """Whether each row is a label and one figure, level with a bar that is as long as the figure says."""
    rows = [[cell for cell in row if cell.text] for row in table.rows[table.header_rows :]]
    pairs = [row for row in rows if len(row) > 1]
    if not fills or len(pairs) < 2 or any(len(row) > 2 or not is_value(row[1].text) for row in pairs):
        return False
    bars = [(_digits(figure.text), _bar_length(label, figure, fills)) for label, figure in pairs]
    drawn = sorted(bar for bar in bars if bar[1])
    return (
        len(drawn) >= max(2, MOST_BARS * len(bars))
        and drawn[-1][1] > drawn[0][1] + 2
        and sum(a[1] <= b[1] + 1 for a, b in pairwise(drawn)) >= MOST_BARS * (len(drawn) - 1)
    )


def _bar_length(label: Cell, figure: Cell, fills: Sequence[Fill]) -> float:
    """The shortest shape that starts between a label and its figure, as a longer one is the bar's track."""
    if not (label.box and figure.box):
        return 0.0
    middle, height = (figure.box.top + figure.box.bottom) / 2, figure.box.bottom - figure.box.top
    return min(
        (
            bar.right - bar.left
            for bar, _ in fills
            if bar.top < middle < bar.bottom < bar.top + 3 * height
            and label.box.right < bar.left < figure.box.left
        ),
        default=0.0,
    )


def _has_axis(body: Sequence[Row]) -> bool:
    columns = ([row[index].text for row in body] for index in range(len(body[0])))
    return any(is_axis([text for text in column if text and is_value(text)]) for column in columns)


def _starts_with_ticks(body: Sequence[Row]) -> bool:
    """The upper part of a scale: a few falling figures, where a table has labels, years or row numbers."""
    first = [row[0].text for row in body if row[0].text]
    is_figures = all(is_value(text) and not names_year(text) for text in first)
    ticks = [_digits(text) for text in first]
    return is_figures and 1 < len(first) < 0.7 * len(body) and all(a > b for a, b in pairwise(ticks))


def _digits(text: str) -> int:
    return int("".join(filter(str.isdecimal, text))[:18] or 0)


def _cuts_through_prose(rows: Sequence[Sequence[str]]) -> bool:
    """Lines of a paragraph that happen to stand beside figures mostly start in mid-sentence."""
    starts = [texts[0] for texts in rows if not is_value(texts[0])]
    broken = [text for text in starts if text[0].islower() and not text.startswith(SUB_ROW_OPENERS)]
    return len(broken) > 0.45 * len(starts)
