"""A library's reports and its users' notes as they stand at one revision, and filters over them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from scopelens.errors import UsageError
from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.identity.names import company_key
from scopelens.indexer.stores.store import Note, Store
from scopelens.records.report import Report
from scopelens.records.requirement import Requirement

type OneOrMany[T] = T | Sequence[T] | None
CHECKLIST = "checklist"


@dataclass(frozen=True, slots=True)
class Filters:
    """Which reports to look at. Each filter takes one value or several; `year` is the reporting year."""

    company: OneOrMany[str] = None
    year: OneOrMany[int] = None
    report: OneOrMany[str] = None
    sector: OneOrMany[str] = None
    newest: bool = False


class Shelf:
    """Everything here is cached, and thrown away with the shelf when the store's revision changes."""

    def __init__(self, store: Store, revision: Hashable) -> None:
        self.store, self.revision = store, revision
        self._cached: dict[Hashable, Any] = {}

    @cached_property
    def reports(self) -> dict[str, Report]:
        """All reports by id, ordered by company and year."""
        return {report.id: report for report in sorted(self._unordered.values(), key=_listing_order)}

    @cached_property
    def _unordered(self) -> dict[str, Report]:
        return {report.id: report for report in self.store.reports()}

    @cached_property
    def company_of(self) -> dict[str, str]:
        """For each report, a key that it shares with its company's other reports."""
        return {id_: company_key(r.company) if r.company else id_ for id_, r in self.reports.items()}

    @cached_property
    def catalogue(self) -> Catalogue:
        """The frameworks and this library's checklists."""
        checklists = self.notes(CHECKLIST, list[Requirement]).values()
        return Catalogue(entry for checklist in checklists for entry in checklist)

    def select(self, filters: Filters) -> list[Report]:
        """The reports that pass all filters; with `newest`, only each company's latest year of those."""
        reports = list(self.reports.values())
        if filters.report is not None:
            names = {Path(name).name for name in listed(filters.report)}
            reports = [report for report in reports if report.id in names or report.file in names]
        if filters.company is not None:
            keys = {company_key(company) for company in listed(filters.company)}
            reports = [report for report in reports if self.company_of[report.id] in keys]
        if filters.year is not None:
            years = {str(year) for year in listed(filters.year)}
            reports = [report for report in reports if str(report.year) in years]
        if filters.sector is not None:
            sectors = {sector.strip().casefold() for sector in listed(filters.sector)}
            reports = [report for report in reports if report.sector and report.sector.casefold() in sectors]
        if filters.newest:
            latest: dict[str, int] = {}
            for report in reports:
                company = self.company_of[report.id]
                latest[company] = max(latest.get(company, 0), report.year or 0)
            reports = [r for r in reports if (r.year or 0) == latest[self.company_of[r.id]]]
        return reports

    def one(self, report: str) -> Report:
        """The report with this id or file name."""
        name, known = Path(report).name, self._unordered
        found = [known[name]] if name in known else [r for r in known.values() if r.file == name]
        if not found:
            raise UsageError(f"the library has no report {str(report)!r}")
        if len(found) > 1:
            ids = ", ".join(f"{r.id} ({r.publisher}, {r.year})" for r in sorted(found, key=_listing_order))
            raise UsageError(f"several reports are called {report!r}; give an id: {ids}")
        return found[0]

    def cached[T](self, name: Hashable, compute: Callable[[], T]) -> T:
        """What `compute` gives, computed once for this revision."""
        if name not in self._cached:
            self._cached[name] = compute()
        value: T = self._cached[name]
        return value

    def notes[T](self, kind: str, type_: type[T]) -> dict[str, T]:
        """The notes of one kind, by key."""
        return self.cached(
            ("notes", kind),
            lambda: {note.key: msgspec.json.decode(note.body, type=type_) for note in self.store.notes(kind)},
        )

    def note(self, kind: str, key: str, content: object, report: str | None = None) -> None:
        """Store a note. It shows on the next shelf."""
        self.store.put_note(Note(kind, key, msgspec.json.encode(content).decode(), report))


def _listing_order(report: Report) -> tuple[str, int, str]:
    return report.publisher.casefold(), report.year or 0, report.file


def listed(value: object) -> list[Any]:
    """One value or several, as a list."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
