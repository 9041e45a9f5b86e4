"""Comparisons, coverage and answers as the terminal shows them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from scopelens.cli.output import printable, table
from scopelens.records.answer import Answer
from scopelens.records.comparison import PATH_1_5, ComparedTarget, Comparison, SeriesPoint, TargetProgress
from scopelens.records.coverage import Coverage, CoverageCell
from scopelens.search.wording import describe_fact, describe_pages, describe_target, describe_tonnes

if TYPE_CHECKING:
    from rich.console import RenderableType

View = Iterator["RenderableType"]


def _line(text: str, style: str = "") -> RenderableType:
    from rich.text import Text

    return Text(printable(text), style)


def _section[T](title: str, records: Sequence[T], columns: Mapping[str, Callable[[T], object]]) -> View:
    if records:
        yield _line(title, "bold")
        yield from table(records, columns)
        yield _line("")


def _named(what: str, companies: Iterable[str]) -> View:
    if names := ", ".join(companies):
        yield _line(f"{what}: {names}.\n", "dim")


def _source(file: str | None, page: int | None) -> str:
    return f"{file}, p. {page}" if page else ""


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}%"


def _targets(found: Comparison) -> View:
    for ranking, targets in found.rankings().items():
        columns: dict[str, Callable[[ComparedTarget], object]] = {
            ">Rank": lambda target: target.rank,
            "Company": lambda target: target.company,
            "Target": describe_target,
            ">Cut a year": lambda target: _percent(target.yearly_reduction),
            f"{PATH_1_5}% a year (1.5 °C)": lambda t: {True: "met", False: "below", None: ""}[t.meets_path],
            "Source": lambda target: _source(target.file, target.page),
        }
        filled = {name: cell for name, cell in columns.items() if any(map(cell, targets))}
        yield from _section(f"Targets: {ranking}", targets, filled)
    yield from _named("No target found", found.without_targets)


def _net_zero(found: Comparison) -> View:
    yield from _section(
        "Net-zero years",
        found.net_zero,
        {
            "Company": lambda row: row.company,
            ">Year": lambda row: row.year or "none found",
            "Promise": lambda row: ", ".join(filter(None, (row.neutrality, row.coverage))),
            "Scopes": lambda row: "+".join(map(str, row.scopes)),
            "Source": lambda row: _source(row.file, row.page),
        },
    )


def _earlier(point: SeriesPoint) -> str:
    if point.earlier_tco2e is None:
        return "restated" if point.restated else ""
    other = f"{describe_tonnes(point.earlier_tco2e)} in {_source(point.earlier_file, point.earlier_page)}"
    return f"restated from {other}" if point.restated else f"but {other}"


def _emissions(found: Comparison) -> View:
    yield from _section(
        "Emissions",
        found.emissions,
        {
            "Company": lambda point: point.company,
            "Scope": lambda point: point.series,
            ">Year": lambda point: point.year,
            ">t CO2e": lambda point: describe_tonnes(point.tco2e),
            "Source": lambda point: _source(point.file, point.page),
            "Remark": _earlier,
        },
    )
    yield from _named("No figures found", found.without_emissions)


def _progress(found: Comparison) -> View:
    def remark(row: TargetProgress) -> str:
        basis = f"{row.basis}, {row.base_year} to {row.latest_year}." if row.latest_year else ""
        return " ".join(filter(None, (*row.missing, basis, row.note)))

    yield from _section(
        "Progress",
        found.progress,
        {
            "Company": lambda row: row.company,
            "Target": lambda row: row.target,
            "Standing": lambda row: row.standing,
            ">Cut so far": lambda row: _percent(row.achieved_percent),
            ">Cut due": lambda row: _percent(row.required_percent),
            "Remark": remark,
            "Figures from": lambda row: row.sources,
        },
    )


def _changes(found: Comparison) -> View:
    yield from _section(
        "Changes between reports",
        found.changes,
        {
            "Company": lambda change: change.company,
            "Reports": lambda change: f"{change.earlier_year} to {change.year}",
            "Change": lambda change: change.kind,
            "Before": lambda c: f"{c.before}\n{_source(c.earlier_file, c.earlier_page)}".strip(),
            "After": lambda c: f"{c.after or c.note}\n{_source(c.file, c.page)}".strip(),
        },
    )


COMPARISON = {
    "targets": _targets,
    "net-zero": _net_zero,
    "emissions": _emissions,
    "progress": _progress,
    "changes": _changes,
}


def coverage(found: Coverage) -> View:
    """The sums for each company, then one company's cells or the sums for each requirement."""
    yield from _section(
        f"Evidence for {len(found.requirements)} requirements of {found.framework}",
        found.companies,
        {
            "Company": lambda row: row.company,
            ">Year": lambda row: row.year,
            ">Found": lambda row: row.found,
            ">Weak": lambda row: row.weak,
            ">None found": lambda row: row.none_found,
            ">Claimed": lambda row: row.claimed,
            ">Claimed, not found": lambda row: row.claimed_not_found,
            "Unread pages": lambda row: row.unread,
        },
    )
    if len(found.companies) == 1:
        yield from _cells("Requirements", found.cells)
        return
    yield from _section(
        "Companies for each requirement (one --company shows its pages)",
        found.by_requirement(),
        {
            "Requirement": lambda row: row["requirement"],
            "Title": lambda row: row["title"],
            ">Found": lambda row: row["found"],
            ">Weak": lambda row: row["weak"],
            ">None found": lambda row: row["none found"],
        },
    )


def gaps(cells: Sequence[CoverageCell]) -> View:
    """The claims for which no evidence was found."""
    return _cells("Claimed, but not found", cells)


def _cells(title: str, cells: Sequence[CoverageCell]) -> View:
    def claim(cell: CoverageCell) -> str:
        where = f" on p. {describe_pages(cell.claimed_pages)}" if cell.claimed_pages else ""
        return f"{cell.claim}{where} (index on p. {cell.claim_page})" if cell.claim else ""

    return _section(
        title,
        cells,
        {
            "Company": lambda cell: cell.company,
            "Requirement": lambda cell: cell.requirement,
            "Title": lambda cell: cell.title,
            "Evidence": lambda cell: "claimed, but not found" if cell.claimed_not_found else cell.status,
            "Source": lambda cell: _source(cell.file, cell.page),
            "Own index": claim,
        },
    )


def answers(found: Sequence[Answer]) -> View:
    """Each company's facts, written statements and quotes, and then those whose reports don't say."""
    from rich.console import Group
    from rich.padding import Padding

    for answer in found:
        if answer.answered or answer.quotes:
            yield _line(f"{answer.company} {answer.year or ''}", "bold")
            yield Padding(Group(*_answer(answer)), (0, 0, 1, 3), expand=False)
    silent = [answer for answer in found if not (answer.answered or answer.quotes)]
    yield from _named(
        "The reports don't say", (a.company + (f" ({a.note.rstrip('.')})" if a.note else "") for a in silent)
    )


def _answer(answer: Answer) -> View:
    if not answer.answered:
        yield _line(answer.text, "yellow")
    for fact in answer.targets + answer.emissions:
        yield _line(f"» {describe_fact(fact)} ({_source(fact.file, fact.page)})", "green")
    for statement in answer.written:
        quote = statement.quote
        yield _line(f"Written by your model: {statement.text}", "magenta")
        yield _line(f"  from “{quote.text}” ({_source(quote.file, quote.page)})", "dim")
    for quote in answer.quotes:
        yield _line(f"“{quote.text}” ({_source(quote.file, quote.page)})")
    dropped = f"Written claims left out as not backed: {answer.dropped}." if answer.dropped else ""
    if answer.note or dropped:
        yield _line(f"{answer.note} {dropped}".strip(), "dim")
