"""Reports by company, and the groups of companies that users save."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.errors import UsageError
from scopelens.records.report import Report
from scopelens.search.shelf import Filters, Shelf, listed

GROUP = "group"


def by_company(shelf: Shelf, reports: Sequence[Report]) -> dict[str, list[Report]]:
    """Each company's reports, newest first, under the name that the newest gives it."""
    grouped: dict[str, list[Report]] = {}
    for report in reports:
        grouped.setdefault(shelf.company_of[report.id], []).append(report)
    named: dict[str, list[Report]] = {}
    for own in grouped.values():
        own.sort(key=lambda report: -(report.year or 0))
        name = own[0].publisher
        # Two files of unknown companies may share a name.
        named[f"{name} ({own[0].id[:8]})" if name in named else name] = own
    return named


def groups(shelf: Shelf) -> dict[str, list[str]]:
    """The saved groups' companies, by group name."""
    return {name: list(members) for name, members in sorted(shelf.notes(GROUP, list[str]).items())}


def save_group(shelf: Shelf, name: str, companies: Sequence[str]) -> list[str]:
    """Keep these companies under a name, in place of any group that has it."""
    if not name.strip() or not companies:
        raise UsageError("a group needs a name and at least one company")
    for company in companies:
        if not shelf.select(Filters(company=company)):
            raise UsageError(f"the library has no company {company!r}")
    members = list(by_company(shelf, shelf.select(Filters(company=companies))))
    shelf.note(GROUP, name.strip(), members)
    return members


def remove_group(shelf: Shelf, name: str) -> None:
    """Forget a group. Its companies' reports stay."""
    _members(shelf, name)
    shelf.store.delete_note(GROUP, name.strip())


def with_group(shelf: Shelf, filters: Filters, group: str | None) -> Filters:
    """The filters, with a saved group's companies beside any that they name."""
    if group is None:
        return filters
    named: list[str] = [] if filters.company is None else listed(filters.company)
    return replace(filters, company=[*_members(shelf, group), *named])


def _members(shelf: Shelf, name: str) -> list[str]:
    saved = groups(shelf)
    if name.strip() not in saved:
        hint = f"choose from {', '.join(saved)}" if saved else "none is saved yet"
        raise UsageError(f"the library has no group {name!r}; {hint}")
    return saved[name.strip()]
