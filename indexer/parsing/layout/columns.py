"""A table's columns, from where its runs stand."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from scopelens.indexer.parsing.layout.runs import TOUCHING, Run, is_value
from scopelens.indexer.parsing.layout.sheet import Span

# In font sizes.
WIDE_SPACE = 0.42


@dataclass(order=True, slots=True)
class Column:
    """A stretch of the table's width, and the lines that have text in it."""

    left: float
    right: float
    lines: set[int] = field(default_factory=set, compare=False)
    figures: int = field(default=0, compare=False)

    @property
    def holds_figures(self) -> bool:
        """Whether at least half of its entries are figures."""
        return self.figures >= 0.5 * len(self.lines)


def find_columns(lines: Sequence[Sequence[Run]], header_lines: int) -> list[Column]:
    """Let the fullest body lines set the columns, so that text which spans several cannot fuse them."""
    columns: list[Column] = []
    order = sorted(range(len(lines)), key=lambda number: (number < header_lines, -len(lines[number])))
    for number in order:
        is_header = number < header_lines
        for run in lines[number]:
            hit = covered(columns, run)
            if not hit and (not is_header or _heads_blanks(run, lines[number], columns)):
                insort(columns, Column(run.left, run.right, {number}, run.is_value))
            elif len(hit) == 1 and not is_header:
                column = columns[hit[0]]
                column.left, column.right = min(column.left, run.left), max(column.right, run.right)
                column.figures += run.is_value and number not in column.lines
                column.lines.add(number)
    return _merge_strays(columns, lines[:header_lines])


def _heads_blanks(run: Run, line: Sequence[Run], columns: Sequence[Column]) -> bool:
    """A heading beyond all columns, or between those of two neighbours, has icons or blanks under it."""
    if len(line) > len(columns) or run.right < columns[0].left or run.left > columns[-1].right + run.size:
        return True
    index = line.index(run)
    if not 0 < index < len(line) - 1:
        return False
    before, after = covered(columns, line[index - 1]), covered(columns, line[index + 1])
    return len(before) == 1 and before[0] > 0 and after == [before[0] + 1]


def covered(columns: Sequence[Column], run: Run) -> list[int]:
    """The columns that a run reaches into."""
    left, right = run.left + 0.5, run.right - 0.5
    return [index for index, column in enumerate(columns) if column.left < right and left < column.right]


def nearest(columns: Sequence[Column], run: Run) -> int:
    """The column that a run belongs to: the first that it covers, or else the closest."""
    hit = covered(columns, run)
    if hit and not run.is_value:
        return hit[0]
    return min(
        range(len(columns)),
        key=lambda index: max(columns[index].left, run.left) - min(columns[index].right, run.right),
    )


def split_across(columns: Sequence[Column], run: Run, may_span: bool) -> list[Run]:
    """Cut a run whose words are the entries of neighbouring columns that stand very close.

    A heading above others, or a line alone, may span columns, so only a wide space cuts it.
    """
    hit = covered(columns, run)
    if len(hit) < 2 or len(run.spans) < 2:
        return [run]
    parts = [[run.spans[0]]]
    for span in run.spans[1:]:
        if any(_opens_column(parts[-1][-1], span, columns[n - 1], columns[n], may_span) for n in hit[1:]):
            parts.append([])
        parts[-1].append(span)
    pieces = [piece for piece in map(Run, parts) if piece.text]
    return pieces if may_span or all(len(covered(columns, piece)) <= 1 for piece in pieces) else [run]


def _opens_column(last: Span, span: Span, before: Column, column: Column, may_span: bool) -> bool:
    gap = (span.left - last.right) / span.size
    is_entry = is_value(span.text.strip()) or abs(span.left - column.left) < 0.4
    is_apart = gap > WIDE_SPACE or (is_entry and not may_span)
    straddles = last.right < column.left + 1 and before.right - 1 < span.left < column.right
    goes_on = last.text.rstrip().endswith(",")
    return gap > TOUCHING and is_apart and straddles and column.left < span.right and not goes_on


def _merge_strays(columns: list[Column], header: Sequence[Sequence[Run]]) -> list[Column]:
    """Entries aligned in different ways make two columns of one; no line then has text in both."""
    merged = columns[:1]
    for column in columns[1:]:
        last = merged[-1]
        pair = [last, column]
        has_two_heads = any({(0,), (1,)} <= {tuple(covered(pair, run)) for run in line} for line in header)
        is_label_and_figure = len(merged) == 1 and column.holds_figures
        if last.lines & column.lines or has_two_heads or is_label_and_figure or column.left - last.right > 25:
            merged.append(column)
        else:
            merged[-1] = Column(
                last.left, column.right, last.lines | column.lines, last.figures + column.figures
            )
    return merged


def split_off_figures(lines: list[list[Run]]) -> list[list[Run]]:
    """Part a figure from a comment that follows it closely, if it stands in a column of figures."""
    edges = Counter(round(run.right) for line in lines for run in line[1:] if run.is_value)

    def pieces(run: Run) -> list[Run]:
        first = run.spans[0]
        if run.is_value or len(run.spans) < 2 or run.spans[1].left - first.right < WIDE_SPACE * run.size:
            return [run]
        is_aligned = any(edges[round(first.right) + shift] for shift in (-1, 0, 1))
        if not (is_aligned and is_value(first.text.strip())):
            return [run]
        return [piece for piece in (Run([first]), Run(run.spans[1:])) if piece.text]

    return [[line[0], *(piece for run in line[1:] for piece in pieces(run))] for line in lines]
