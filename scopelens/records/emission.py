"""A company's emission figures, and what its report says about them."""

from dataclasses import dataclass, field

from scopelens.records.citation import Citation, Sourced


@dataclass(frozen=True, slots=True, kw_only=True)
class Emission(Sourced):
    """A company-wide gross figure.

    `scope` is `1`, `2-market`, `2-location`, `2-unstated`, `1+2`, `3` or a category such as `3.11`. A fiscal
    `year` goes by its end, and `year_label` keeps it as printed. `method` (`market` or `location`) also
    tells which Scope 2 is inside a `1+2`.
    """

    year: int
    scope: str
    tco2e: float
    printed_value: str = ""
    printed_unit: str = ""
    year_label: str = ""
    gas: str | None = None
    method: str | None = None
    boundary: str | None = None
    restated: bool = False
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class UnsettledFigure(Sourced):
    """A figure that needs review. It stays out of results, charts and totals."""

    reason: str
    printed_value: str
    printed_unit: str = ""
    year: int | None = None
    scope: str | None = None
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Intensity(Sourced):
    """Emissions per unit of something, as the report gives them."""

    year: int
    value: float
    printed_unit: str
    label: str
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Assurance(Sourced):
    """The external assurance of a report's figures: `none found`, `limited` or `reasonable`."""

    level: str = "none found"
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True)
class Footprint:
    """All that one report says about its emissions.

    `emissions` has one figure per year and scope; those for a second boundary are in `other_boundaries`.
    `tables` holds the positions of the segments that carry an emission table.
    """

    emissions: tuple[Emission, ...] = ()
    other_boundaries: tuple[Emission, ...] = ()
    unsettled: tuple[UnsettledFigure, ...] = ()
    intensities: tuple[Intensity, ...] = ()
    assurance: Assurance = field(default_factory=Assurance)
    tables: tuple[int, ...] = ()
