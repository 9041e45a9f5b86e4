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
    """A target with the words that state it. Years are as printed; what is not stated is empty or None."""

    kind: TargetKind
    scopes: tuple[int, ...] = ()
    percent: float | None = None
    base_year: int | None = None
    target_year: int | None = None
    quote: str = ""
    categories: tuple[int, ...] = ()
    level: str | None = None
    intensity_unit: str | None = None
    neutrality: str | None = None
    coverage: str | None = None
    sbti_validated: bool = False
    uses_offsets: bool | None = None
    citations: tuple[Citation, ...] = ()
