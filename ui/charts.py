"""Where the marks of a company's emission chart go. The template draws them as SVG, so each is a link."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scopelens.records.comparison import SeriesPoint, TargetProgress

WIDTH, HEIGHT = 540, 190
LEFT, RIGHT, TOP, BOTTOM = 52, 22, 10, 22
STEPS = (1, 2, 2.5, 5, 10)
GRID_LINES = 4
MOST_YEAR_LABELS = 10
UNITS = ((1e9, "Gt"), (1e6, "Mt"), (1e3, "kt"), (1, "t"))


@dataclass(frozen=True, slots=True)
class Chart:
    """Series of figures and target paths on one pair of axes. The tonnes always start at zero."""

    series: dict[str, list[SeriesPoint]]
    paths: list[TargetProgress]
    years: range
    step: float
    steps: int

    def x(self, year: int) -> float:
        """A year's place."""
        share = (year - self.years[0]) / (len(self.years) - 1)
        return round(LEFT + share * (WIDTH - LEFT - RIGHT), 1)

    def y(self, tonnes: float) -> float:
        """An amount's place."""
        return round(HEIGHT - BOTTOM - tonnes / (self.step * self.steps) * (HEIGHT - TOP - BOTTOM), 1)

    @property
    def grid(self) -> list[tuple[float, str]]:
        """The place and label of each grid line."""
        size, unit = next((pair for pair in UNITS if self.step * self.steps >= pair[0]), UNITS[-1])
        return [(self.y(n * self.step), f"{n * self.step / size:g} {unit}") for n in range(self.steps + 1)]

    @property
    def labelled_years(self) -> list[int]:
        """Every year, or round ones where there are many."""
        every = next((n for n in (1, 2, 5, 10) if len(self.years) <= n * MOST_YEAR_LABELS), 20)
        return [year for year in self.years if year % every == 0]

    def line(self, points: Sequence[SeriesPoint]) -> str:
        """An SVG path that breaks off at a missing year, which is never drawn as a value."""
        given = {point.year for point in points}
        return "".join(
            f"{'L' if p.year - 1 in given else 'M'}{self.x(p.year)},{self.y(p.tco2e)}" for p in points
        )


def charts(points: Sequence[SeriesPoint], progress: Sequence[TargetProgress]) -> dict[str, Chart]:
    """A company's charts by title. Scope 3 has its own, as it would flatten the rest."""
    paths = [row for row in progress if None not in _ends(row)]
    parts = {
        "Scopes 1 and 2": ([p for p in points if p.scope[0] != "3"], [p for p in paths if 3 not in p.scopes]),
        "Scope 3": ([p for p in points if p.scope == "3"], [p for p in paths if 3 in p.scopes]),
    }
    return {title: _chart(*part) for title, part in parts.items() if any(part)}


def _ends(row: TargetProgress) -> tuple[int | None, float | None, int | None, float | None]:
    return row.base_year, row.base_tco2e, row.target_year, row.target_tco2e


def _chart(points: list[SeriesPoint], paths: list[TargetProgress]) -> Chart:
    series: dict[str, list[SeriesPoint]] = {}
    for point in points:
        series.setdefault(point.series, []).append(point)
    years = [p.year for p in points] + [year for p in paths for year in (p.base_year, p.target_year) if year]
    amounts = [p.tco2e for p in points] + [max(p.base_tco2e or 0, p.latest_tco2e or 0) for p in paths]
    highest = max(*amounts, 1.0)
    magnitude = 10 ** math.floor(math.log10(highest / GRID_LINES))
    step = next(n * magnitude for n in STEPS if n * magnitude * GRID_LINES >= highest)
    margin = int(min(years) == max(years))
    span = range(min(years) - margin, max(years) + margin + 1)
    return Chart(series, paths, span, step, math.ceil(highest / step))
