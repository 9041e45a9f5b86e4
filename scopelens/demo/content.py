"""The wording and figures of the sample reports, as read from the YAML files in data/."""

from importlib.resources import files

import msgspec

Colour = tuple[float, float, float]

FIRST_FACT_YEAR = 2022


class Topic(msgspec.Struct):
    """A heading and its shared paragraph, which opens the section unless it `closes` it."""

    heading: str
    text: str
    closes: bool = False


class Wording(msgspec.Struct, forbid_unknown_fields=True):
    """The text that all samples of a language share."""

    title: str
    notice: str
    footer: str
    chapters: dict[str, str]
    topics: dict[str, Topic]
    facts: dict[str, str]
    scopes: dict[str, str]
    labels: dict[str, str]
    disclosures: dict[str, str]


class Chapter(msgspec.Struct, forbid_unknown_fields=True):
    """What one page holds. `tiles` and `table` name facts."""

    chapter: str
    topics: list[str]
    codes: list[str]
    tiles: list[str] = []
    table: list[str] = []
    emissions: bool = False
    chart: bool = False


class Edition(msgspec.Struct, forbid_unknown_fields=True):
    """What is particular to a company's report for one year."""

    prose: dict[str, str]
    restated: dict[int, dict[str, float]] = {}
    footnote: str = ""


class Company(msgspec.Struct, forbid_unknown_fields=True):
    """A fictional company, with its way of printing numbers."""

    name: str
    file: str
    sector: str
    language: str
    colour: Colour
    unit: str
    emissions: dict[int, dict[str, float]]
    facts: dict[str, list[int]]
    prose: dict[str, str]
    reports: dict[int, Edition]
    base_year: int | None = None
    unbacked: dict[str, str] = {}
    thousands: str = ","
    point: str = "."
    decimals: int = 0

    def number(self, value: float, decimals: int = 0) -> str:
        """`value` in this company's style."""
        return f"{value:,.{decimals}f}".translate({ord(","): self.thousands, ord("."): self.point})

    def fact(self, name: str, year: int) -> str:
        """One of the year's figures, as printed."""
        return self.number(self.facts[name][year - FIRST_FACT_YEAR])


def load[T](name: str, shape: type[T]) -> T:
    """The data file `name`, checked against `shape`."""
    return msgspec.yaml.decode((files(__package__) / "data" / f"{name}.yaml").read_bytes(), type=shape)
