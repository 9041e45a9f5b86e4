"""Find the charts of a page: a row of years, the values that stand over each, the title and the legend."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from scopelens.indexer.carbon.emissions.geometry import Phrase, year_rows
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.units import read_unit
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE
from scopelens.indexer.carbon.emissions.years import Year
from scopelens.indexer.carbon.numbers import NUMBER
from scopelens.indexer.carbon.scopes import fold_case

# In points: how far a chart reaches above its years, and its title and legend beyond its bars.
_TALLEST_CHART = 640
_MARGIN = 60
_TITLE_LINES_APART = 14
_SCALE_GAP = 20
_MOST_CHARTS_A_PAGE = 24

Series = list[tuple[Year, Phrase]]


@dataclass(frozen=True, slots=True)
class Plot:
    """A column chart. Each stack holds the values over one year, from the bottom up or from the left."""

    title: str
    years: list[tuple[Phrase, Year]]
    stacks: list[list[Phrase]]
    legend: list[Phrase]


def find_plots(phrases: list[Phrase]) -> Iterator[Plot]:
    """Yield the column charts whose title speaks of emissions."""
    axes = list(year_rows(phrases))[:_MOST_CHARTS_A_PAGE]
    for axis in axes:
        half = min(after.x - before.x for (before, _), (after, _) in pairwise(axis)) / 2
        left, right, level = axis[0][0].x - half, axis[-1][0].x + half, axis[0][0].y
        others = [other[0][0].y for other in axes if other is not axis and _overlap(other, left, right)]
        ceiling = max([level - _TALLEST_CHART, *(y for y in others if y < level)])
        near = [phrase for phrase in phrases if phrase.y > ceiling and _near(phrase, left, right)]
        titles = [p for p in near if p.y < level and p.box.left < right and _may_be_title(p)]
        if not titles:
            continue
        title = max(titles, key=lambda phrase: phrase.y)
        near = [phrase for phrase in near if phrase.y > title.box.top - _TITLE_LINES_APART]
        top, bottom = title.box.bottom, axis[0][0].box.top
        if bottom - top < _MARGIN / 2:
            # The years stand above the columns, which end at the legend.
            ends = [phrase.y for phrase in near if phrase.y > level and _is_legend(phrase)]
            top, bottom = axis[0][0].box.bottom, min(ends, default=level)
        inside = [phrase for phrase in near if phrase.y < bottom + _MARGIN]
        values = sorted(
            (p for p in inside if top < p.y < bottom and NUMBER.fullmatch(p.text)), key=lambda p: -p.y
        )
        legend = [phrase for phrase in inside if _is_legend(phrase)]
        full_title = _full_title(title, [p for p in inside if p.box.left < right and p.y < bottom])
        if len(legend) == 1 and legend[0].y < title.box.top:
            # It is the first line of the title.
            full_title = f"{legend.pop().text} {full_title}"
        yield Plot(full_title, axis, _stacks(values, [year.x for year, _ in axis], half), legend)


def _stacks(values: list[Phrase], centres: list[float], half: float) -> list[list[Phrase]]:
    """The values over each year. Those of columns that stand side by side run from left to right."""
    stacks = [[value for value in values if abs(value.x - centre) < half] for centre in centres]
    # The numbers of the scale stand further left of the first year than any value does of the others.
    offsets = [v.x - centre for stack, centre in zip(stacks[1:], centres[1:], strict=True) for v in stack]
    stacks[0] = [value for value in stacks[0] if value.x - centres[0] > min(offsets, default=0) - _SCALE_GAP]
    by_x = [sorted(stack, key=lambda value: value.x) for stack in stacks]
    is_grouped = all(a.box.right < b.box.left for stack in by_x for a, b in pairwise(stack))
    return by_x if is_grouped else stacks


def _full_title(title: Phrase, phrases: list[Phrase]) -> str:
    """The title with the lines next to it, and a unit on the axis."""
    lowest = title.box.bottom + _TITLE_LINES_APART
    lines = [p for p in phrases if _is_unit(p) or (p.y < lowest and _is_worded(p) and not _is_legend(p))]
    return " ".join(phrase.text for phrase in sorted(lines, key=lambda phrase: phrase.y))


def _overlap(axis: list[tuple[Phrase, Year]], left: float, right: float) -> bool:
    return axis[0][0].x < right and left < axis[-1][0].x


def _near(phrase: Phrase, left: float, right: float) -> bool:
    return left - _MARGIN < phrase.box.right and phrase.box.left < right + _MARGIN


def _is_worded(phrase: Phrase) -> bool:
    return sum(map(str.isalpha, phrase.text)) > 2


def _is_unit(phrase: Phrase) -> bool:
    return read_unit(phrase.text) is not None and not read_label(phrase.text).other_words


def _is_legend(phrase: Phrase) -> bool:
    return fold_case(phrase.text).lstrip("•■ ").startswith("scope") and not read_unit(phrase.text)


def _may_be_title(phrase: Phrase) -> bool:
    unit = read_unit(phrase.text)
    is_only_a_unit = unit is not None and len(phrase.text) <= len(unit.printed) + 5
    return bool(GREENHOUSE.search(fold_case(phrase.text))) and not _is_legend(phrase) and not is_only_a_unit
