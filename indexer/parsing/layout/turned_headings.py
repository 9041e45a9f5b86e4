"""Column headings printed sideways, as narrow tables such as the EU Taxonomy's have them."""

from collections.abc import Sequence

from scopelens.indexer.parsing.layout.cleaning import LineJoiner
from scopelens.indexer.parsing.layout.runs import Run, enclose
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.indexer.parsing.layout.stacks import PageRuns

FEWEST_HEADINGS = 3
# In font sizes.
WIDEST_LEADING = 1.5
REACH_DOWN = 8.0


def turned_headings(turned: Sequence[Span], page: PageRuns, joiner: LineJoiner) -> list[Run]:
    """A run for each sideways heading that has text under it. Those of a row all get the row's height."""
    headings: list[Run] = []
    for row in _rows([span for span in turned if span.text.strip()]):
        box = enclose(row)
        below = page.touching(box._replace(top=box.bottom, bottom=box.bottom + REACH_DOWN * row[0].size))
        wrapped = _wrapped(row)
        if min(len(wrapped), len(below)) < FEWEST_HEADINGS:
            continue
        for lines in wrapped:
            text, extent = joiner.join(line.text.strip() for line in lines), enclose(lines)
            headings.append(Run([Span(text, extent.left, box.top, extent.right, box.bottom, lines[0].size)]))
    return [run for run in headings if run.text]


def _rows(spans: Sequence[Span]) -> list[list[Span]]:
    """Spans that stand side by side, in the file's order."""
    rows: list[list[int]] = []
    edge = 0.0
    for index, span in sorted(enumerate(spans), key=lambda item: item[1].top):
        if not rows or span.top > edge:
            rows.append([])
        rows[-1].append(index)
        edge = max(edge, span.bottom)
    return [[spans[index] for index in sorted(row)] for row in rows]


def _wrapped(row: Sequence[Span]) -> list[list[Span]]:
    """The lines of each heading, which a file gives in reading order."""
    headings: list[list[Span]] = []
    for span in row:
        if not headings or abs(span.left - headings[-1][-1].left) > WIDEST_LEADING * span.size:
            headings.append([])
        headings[-1].append(span)
    return headings
