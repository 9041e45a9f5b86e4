"""Which requirements companies' reports give evidence for."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from scopelens.records.requirement import Requirement


class Evidence(StrEnum):
    FOUND = "found"
    WEAK = "weak"
    NONE = "none found"


@dataclass(frozen=True, slots=True, kw_only=True)
class CoverageCell:
    """One company and one requirement.

    Attributes:
        score: From 0 to 1, for the best passage.
        file: With `page`, `report_id` and `segment`, the best passage; None where none was found.
        claim: What the company's own index says, as a `Claim.status`; None where it lists no such row.
        claim_file: With `claim_page` and `claim_report_id`, where that row is printed.
        claimed_pages: The pages that the row points at.
        claimed_not_found: The index points at pages of the report, and no evidence was found.
        unread_pages: How many pages of the company's reports could not be read. Evidence may be on them.
        searched: The ids of those reports.
    """

    company: str
    year: int | None
    requirement: str
    title: str
    status: Evidence
    score: float
    file: str | None = None
    page: int | None = None
    claim: str | None = None
    claim_file: str | None = None
    claim_page: int | None = None
    claimed_pages: tuple[int, ...] = ()
    claimed_not_found: bool = False
    unread_pages: int = 0
    report_id: str | None = None
    segment: int | None = None
    claim_report_id: str | None = None
    searched: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class CompanyCoverage:
    """A company's row in sum. `unread` names the pages that could not be read, and why."""

    company: str
    year: int | None
    found: int
    weak: int
    none_found: int
    claimed: int
    claimed_not_found: int
    unread_pages: int
    unread: str
    files: tuple[str, ...]
    report_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Coverage:
    """Companies by requirement. `cells` runs through all requirements for one company after another."""

    framework: str
    requirements: tuple[Requirement, ...]
    companies: tuple[CompanyCoverage, ...]
    cells: tuple[CoverageCell, ...]

    def rows(self) -> dict[str, tuple[CoverageCell, ...]]:
        """Each company's cells, in the order of `requirements`."""
        width = len(self.requirements)
        return {row.company: self.cells[n * width : (n + 1) * width] for n, row in enumerate(self.companies)}

    def by_requirement(self) -> list[dict[str, str | int]]:
        """For each requirement, how many companies have each status."""
        counts = Counter((cell.requirement, cell.status) for cell in self.cells)
        return [
            {"requirement": entry.id, "title": entry.title}
            | {str(status): counts[entry.id, status] for status in Evidence}
            for entry in self.requirements
        ]

    def sheets(self) -> dict[str, list[object]]:
        """The map, its sums and its sources, for a workbook."""
        return {
            "Map": [
                {"Company": company} | {cell.requirement: str(cell.status) for cell in cells}
                for company, cells in self.rows().items()
            ],
            "Companies": [*self.companies],
            "Requirements": [*self.by_requirement()],
            "Claimed, but not found": [cell for cell in self.cells if cell.claimed_not_found],
            "Sources": [*self.cells],
        }
