"""A company's carbon target."""

from dataclasses import dataclass
from enum import StrEnum

from scopelens.records.citation import Citation, Sourced


class TargetKind(StrEnum):
    ABSOLUTE = "absolute"
    INTENSITY = "intensity"
    NET_ZERO = "net-zero"
    ENGAGEMENT = "engagement"


@dataclass(frozen=True, slots=True, kw_only=True)
class Target(Sourced):
    """A target with the words that state it. Years are as printed; what is not stated is empty or None.

    Attributes:
        scopes: Named ("Scope 1 and 2") or implied ("own operations"), sorted.
        percent: The reduction, or for an engagement target the share of partners. A range's lower end.
        percent_high: The upper end of a range such as "6-8%".
        yearly: Whether `percent` is a rate per year rather than the whole reduction.
        categories: Scope 3 categories, 1 to 15.
        level: An amount as printed, with the word that says what it is: "to 40 Mt CO2e", "by 500 t CO2".
        intensity_unit: What an intensity is measured against: "per vehicle".
        neutrality: What a net-zero target promises: "net zero", "carbon neutral" or "carbon negative".
        coverage: The part of the company that the target is limited to, as printed.
        sbti_validated: Whether the report claims validation by the Science Based Targets initiative.
        uses_offsets: Whether the report says that offsets count towards it; None where it does not say.
        citations: Each place that states it, the fullest statement first.
    """

    kind: TargetKind
    scopes: tuple[int, ...] = ()
    percent: float | None = None
    base_year: int | None = None
    target_year: int | None = None
    quote: str = ""
    percent_high: float | None = None
    yearly: bool = False
    categories: tuple[int, ...] = ()
    level: str | None = None
    intensity_unit: str | None = None
    neutrality: str | None = None
    coverage: str | None = None
    sbti_validated: bool = False
    uses_offsets: bool | None = None
    citations: tuple[Citation, ...] = ()
