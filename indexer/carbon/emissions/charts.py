"""Emission figures in labelled charts.

Which stacked value belongs to which scope is never taken from the order of the legend. A series counts when
the title names its one scope, when its bars have the colour of one label of the legend, or when
a table or sentence states one of its values.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scopelens.indexer.carbon.emissions.callouts import read_callouts, with_wrapped_methods
from scopelens.indexer.carbon.emissions.colours import coloured_series
from scopelens.indexer.carbon.emissions.context import Context, local_decimal_mark
from scopelens.indexer.carbon.emissions.geometry import Phrase, phrases_of
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.plots import Plot, Series, find_plots
from scopelens.indexer.carbon.emissions.readings import Reading, Trust
from scopelens.indexer.carbon.emissions.tables import read_table
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE, SECOND_BOUNDARIES
from scopelens.records.citation import Citation
from scopelens.records.document import Cell, SegmentType, Table

# A value with fewer digits may match another by chance, so it takes two years to identify its series.
_TELLING_DIGITS = 3
_MOST_SERIES = 6
_SAME_LINE = 2

_ONLY_COLOUR = "only the chart's colours tell which scope it is"

# Readings by year and value, then by scope.
Known = defaultdict[tuple[int | None, float], dict[str, Reading]]


def read_charts(context: Context, known: Sequence[Reading]) -> Iterator[Reading]:
    """Yield the figures of the report's charts. `known` holds those of its tables and sentences."""
    trusted: Known = defaultdict(dict)
    for reading in sorted(known, key=lambda reading: reading.trust):
        if (
            reading.scope
            and reading.trust > Trust.LOOSE_PROSE
            and not reading.doubt
            and reading.boundary not in SECOND_BOUNDARIES
        ):
            trusted[reading.year.number, reading.number.value][reading.scope] = reading
    for positions in context.on_page.values():
        if not any(_may_be_chart(position, context) for position in positions):
            continue
        phrases = with_wrapped_methods(phrases_of(context.segments, positions))
        yield from read_callouts(phrases, context)
        fills = [fill for position in positions for fill in context.segments[position].fills]
        for plot in find_plots(phrases):
            title = read_label(plot.title)
            if title.is_ratio:
                continue
            mark = local_decimal_mark([value.text for stack in plot.stacks for value in stack])
            coloured = coloured_series(plot, fills, mark or context.decimal_mark)
            for label, series in coloured.items():
                yield from _as_table(series, label.text, plot, context)
            if not coloured and len(title.methods) < 2:
                yield from _read_plot(plot, context, trusted)


def _may_be_chart(position: int, context: Context) -> bool:
    segment = context.segments[position]
    if segment.type == SegmentType.TITLE:
        return context.folded[position].startswith("scope")
    if segment.type not in (SegmentType.FIGURE, SegmentType.TABLE):
        return False
    return any(GREENHOUSE.search(text) for text in context.folded[max(0, position - 1) : position + 2])


def _read_plot(plot: Plot, context: Context, trusted: Known) -> Iterator[Reading]:
    heights = {len(stack) for stack in plot.stacks}
    if len(heights) != 1 or not 0 < min(heights) <= _MOST_SERIES:
        return
    years = [year for _, year in plot.years]
    for level, layer in enumerate(zip(*plot.stacks, strict=True)):
        series = list(zip(years, layer, strict=True))
        if confirmed := _confirmed(series, plot, context, trusted):
            yield from confirmed
        elif labels := [label for label in plot.legend if all(_in_line(label, value) for value in layer)]:
            yield from _as_table(series, labels[0].text, plot, context)
        elif heights == {1} and not plot.legend:
            yield from _as_table(series, plot.title, plot, context)
        elif heights == {len(plot.legend)}:
            readings = _as_table(series, plot.legend[level].text, plot, context)
            yield from (replace(reading, doubt=_ONLY_COLOUR) for reading in readings)


def _in_line(label: Phrase, value: Phrase) -> bool:
    """Whether the value stands in the row that the label opens, as in a table."""
    return label.box.right < value.box.left and abs(label.y - value.y) < _SAME_LINE


def _as_table(series: Series, label: str, plot: Plot, context: Context) -> Iterator[Reading]:
    """Read a series as the one row of a table."""
    header = (Cell(""), *(Cell(year.label) for year, _ in series))
    row = (Cell(label), *(Cell(value.text, value.box) for _, value in series))
    table = Table((header, row), 1, plot.title)
    for reading in read_table(table, series[0][1].position, context).readings:
        if reading.unit:
            yield replace(reading, trust=min(reading.trust, Trust.CHART), series=_series_id(series))


def _confirmed(series: Series, plot: Plot, context: Context, trusted: Known) -> list[Reading]:
    """The series under the scope that other places give for some of its values."""
    mark = local_decimal_mark([value.text for _, value in series])
    points = [
        (year, value, number)
        for printed_year, value in series
        if (year := context.data_year(printed_year))
        and (number := context.read_number(value.text, read_unit(plot.title), mark)[0])
    ]
    by_scope: defaultdict[str, list[Reading]] = defaultdict(list)
    for year, _, number in points:
        for scope, twin in trusted[year.number, number.value].items():
            by_scope[scope].append(twin)
    twins, rivals, *_ = sorted([*by_scope.values(), [], []], key=len, reverse=True)
    digits = sum(sum(map(str.isdigit, twin.printed_value)) for twin in twins)
    if digits < _TELLING_DIGITS or len(rivals) == len(twins):
        return []
    return [
        replace(
            twins[0],
            year=year,
            number=number,
            printed_value=value.text,
            trust=Trust.CHART,
            citation=_citation(value, f"{plot.title} | {year.label} | {value.text}", context),
            source=value.position,
            series=_series_id(series),
            restated=False,
        )
        for year, value, number in points
    ]


def _series_id(series: Series) -> tuple[int, ...]:
    first = series[0][1]
    return first.position, round(first.x), round(first.y)


def _citation(value: Phrase, quote: str, context: Context) -> Citation:
    return Citation(context.segments[value.position].page, value.position, (value.box,), quote)
