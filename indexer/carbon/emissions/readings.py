"""A figure as one place in a report states it, before it is weighed against the others."""

from dataclasses import dataclass
from enum import IntEnum

from scopelens.indexer.carbon.emissions.units import Unit
from scopelens.indexer.carbon.emissions.years import Year
from scopelens.indexer.carbon.numbers import Number
from scopelens.records.citation import Citation

# Figures may differ by this share, beyond their rounding, and still be the same figure.
TOLERANCE = 0.002
NO_UNIT = "no unit is given"

Key = tuple[int, str]


class Trust(IntEnum):
    """How surely a reading is the company-wide figure. One that is `UNCONFIRMED` needs a second source."""

    UNCONFIRMED = 0
    LOOSE_PROSE = 1
    QUALIFIED_CELL = 2
    CHART = 3
    PROSE = 4
    PLAIN_CELL = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """One printed figure. `series` is shared by those of one row, and `doubt` keeps a figure unsettled.

    `scope` is empty for a total that names none, until the rest of the report settles it.
    """

    scope: str
    year: Year
    number: Number
    printed_value: str
    unit: Unit | None
    trust: Trust
    citation: Citation
    source: int
    series: tuple[int, ...] = ()
    method: str | None = None
    boundary: str | None = None
    is_total: bool = False
    restated: bool = False
    doubt: str | None = None

    @property
    def key(self) -> Key:
        """Its year and scope, of which a report has one figure each."""
        return self.year.number or 0, self.scope

    @property
    def gas(self) -> str | None:
        """`CO2e` or `CO2`, where it is named."""
        return self.unit.gas if self.unit else None

    @property
    def printed_unit(self) -> str:
        """Its unit as printed, if it has one."""
        return self.unit.printed if self.unit else ""

    @property
    def factor(self) -> float:
        """The tonnes in its unit."""
        return self.unit.tonnes if self.unit else 1

    @property
    def tonnes(self) -> float:
        """The figure in tonnes."""
        return self.number.value * self.factor

    @property
    def step(self) -> float:
        """The tonnes that its last significant digit stands for. Prose rounds to tens and hundreds."""
        step = self.number.step
        while (
            self.number.step == 1 and self.number.value >= 100 * step and not self.number.value % (10 * step)
        ):
            step *= 10
        return step * self.factor

    def agrees_with(self, other: Reading) -> bool:
        """Whether both may be the same figure, rounded differently."""
        slack = max(self.step, other.step) / 2 + TOLERANCE * max(self.tonnes, other.tonnes)
        return abs(self.tonnes - other.tonnes) <= slack


def adds_up(parts: list[Number], total: Number) -> bool:
    """Whether two or more parts make the total, within their rounding."""
    slack = (sum(part.step for part in parts) + total.step) / 2 + TOLERANCE * total.value
    return len(parts) > 1 and abs(sum(part.value for part in parts) - total.value) <= slack
