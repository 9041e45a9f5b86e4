"""A report in a library, and what adding one gave."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Details:
    """What users may enter or correct about a report. None is unknown."""

    file: str
    company: str | None = None
    year: int | None = None
    sector: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Details):
    """A report, identified by its content. `unread_pages` gives the cause for each page that failed."""

    id: str
    language: str
    pages: int
    segments: int
    unread_pages: dict[int, str] = field(default_factory=dict)
    company_candidates: tuple[str, ...] = ()

    @property
    def details(self) -> Details:
        """The part that users may correct."""
        return Details(file=self.file, company=self.company, year=self.year, sector=self.sector)

    @property
    def publisher(self) -> str:
        """The company, or the file's name while the company is unknown."""
        return self.company or self.file


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of one file in `add` or `reindex`."""

    file: str
    status: Literal["added", "present", "reindexed", "failed"]
    report: Report | None = None
    error: str | None = None
