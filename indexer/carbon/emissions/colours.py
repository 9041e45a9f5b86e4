"""Tell a chart's series apart by the colours of its bars and of its legend."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from scopelens.indexer.carbon.emissions.geometry import Phrase
from scopelens.indexer.carbon.emissions.plots import Plot, Series
from scopelens.indexer.carbon.numbers import parse_number
from scopelens.records.document import Box, Fill

# In points.
_SWATCH_GAP = 16
_TALLEST_SWATCH = 20
_ABOVE_ITS_BAR = 14
_DRAWING_SLACK = 1.5
# A bar's height may miss its value by this share.
_SCALE_SLACK = 0.12
_MOST_BARS = 12


def coloured_series(plot: Plot, fills: Sequence[Fill], decimal_mark: str) -> dict[Phrase, Series]:
    """The values of each label of the legend: those on bars of its colour, and as high as the value says."""
    swatches = {label: colour for label in plot.legend if (colour := _swatch(label, fills)) is not None}
    labels = {colour: label for label, colour in swatches.items()}
    if min(len(labels), len({label.text for label in swatches})) < max(2, len(plot.legend)):
        return {}
    bars = [fill for fill in fills if fill.colour in labels]
    placed = [
        (year, value, number.value, bar)
        for (_, year), stack in zip(plot.years, plot.stacks, strict=True)
        for value in stack
        if (number := parse_number(value.text, decimal_mark)) and number.value and (bar := _bar(value, bars))
    ]
    if not placed:
        return {}
    scale = median(_height(bar.box) / tonnes for _, _, tonnes, bar in placed)
    series: defaultdict[Phrase, Series] = defaultdict(list)
    for year, value, tonnes, bar in placed:
        height = _height(bar.box)
        if abs(height - scale * tonnes) <= _DRAWING_SLACK + _SCALE_SLACK * height:
            series[labels[bar.colour]].append((year, value))
    return {label: found for label, found in series.items() if len(dict(found)) == len(found) > 1}


def _swatch(label: Phrase, fills: Sequence[Fill]) -> int | None:
    colours = {
        fill.colour
        for fill in fills
        if -1 < label.box.left - fill.box.right < _SWATCH_GAP
        and fill.box.top < label.box.bottom
        and label.box.top < fill.box.bottom
        and _height(fill.box) < _TALLEST_SWATCH
    }
    return colours.pop() if len(colours) == 1 else None


def _bar(value: Phrase, bars: Sequence[Fill]) -> Fill | None:
    """The bar that holds the value, or else the one just below it."""
    column = [bar for bar in bars if bar.box.left < value.x < bar.box.right]
    shown = [_uncovered(bar, column[index + 1 :]) for index, bar in enumerate(column[:_MOST_BARS])]
    around = [bar for bar in shown if bar.box.top <= value.y <= bar.box.bottom]
    below = [bar for bar in shown if 0 < bar.box.top - value.y < _ABOVE_ITS_BAR]
    return around[-1] if around else min(below, key=lambda bar: bar.box.top, default=None)


def _uncovered(bar: Fill, painted_later: Sequence[Fill]) -> Fill:
    """A stacked bar may be drawn down to the axis, behind the ones below it."""
    edges = [other.box.top for other in painted_later if bar.box.top < other.box.top]
    return bar._replace(box=bar.box._replace(bottom=min([bar.box.bottom, *edges])))


def _height(box: Box) -> float:
    return box.bottom - box.top
