"""Where a target or figure comes from."""

from dataclasses import dataclass, fields
from typing import Any

from scopelens.records.document import Box


@dataclass(frozen=True, slots=True)
class Citation:
    """One place that states a fact. `segment` counts the report's segments from 0, in reading order."""

    page: int
    segment: int | None = None
    boxes: tuple[Box, ...] = ()
    quote: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sourced:
    """The report and page of a fact. Extraction sets `page`; the library fills in the rest."""

    company: str | None = None
    file: str | None = None
    page: int | None = None
    report_year: int | None = None
    report_id: str | None = None
    id: str | None = None
    corrected: bool = False

    def source(self) -> dict[str, Any]:
        """These fields alone, for a record that is derived from this fact."""
        return {field.name: getattr(self, field.name) for field in fields(Sourced)}
