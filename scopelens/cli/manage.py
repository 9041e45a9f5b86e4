"""Commands that change or list what a library holds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from scopelens.cli.options import (
    FILE,
    checked_filters,
    filter_options,
    library_options,
    open_library,
    output_options,
    shared,
)
from scopelens.cli.output import say, show, table
from scopelens.records.report import Outcome, Report
from scopelens.search.wording import describe_pages, describe_unread

EMPTY = "No reports. Add some with `scopelens add FOLDER`, or try `scopelens demo`."


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[Outcome, int], None]]:
    """A progress callback for `Library`, drawn only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda _, total: bar.update(task, total=total, advance=1)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--company", help="The company of all these reports. Default: detected.")
@click.option("--year", type=int, help="Their reporting year. Default: detected.")
@click.option("--sector", help="Their sector.")
@click.option(
    "--manifest", type=FILE, help="A CSV with the column file, and any of company, year and sector."
)
@library_options
@output_options
def add(
    paths: tuple[Path, ...], company: str | None, year: int | None, sector: str | None, manifest: Path | None
) -> None:
    """Add reports (PDF, HTML, XHTML or ESEF ZIP) and folders of them."""
    library = open_library()
    with progress_bar("Adding") as progress:
        outcomes = library.add(paths, company, year, sector=sector, manifest=manifest, progress=progress)
    _summarise(outcomes)


@click.command()
@library_options
@output_options
def reindex() -> None:
    """Read and encode every report again. All that you entered stays."""
    library = open_library()
    with progress_bar("Reindexing") as progress:
        _summarise(library.reindex(progress))


@click.command("list")
@filter_options
@library_options
@output_options
def list_reports(**filters: object) -> None:
    """List the reports, with any pages that could not be read."""
    library = open_library()
    _show_reports(library.reports(**checked_filters(library, filters)))


@click.command()
@click.argument("report")
@click.option("--company", help="The right company.")
@click.option("--year", type=int, help="The right reporting year.")
@click.option("--sector", help='The sector; "" clears it.')
@library_options
@output_options
def update(report: str, company: str | None, year: int | None, sector: str | None) -> None:
    """Correct the company, year or sector of REPORT (a file name or an id)."""
    if (company, year, sector) == (None, None, None):
        raise click.UsageError("give --company, --year or --sector")
    _show_reports([open_library().update(report, company, year, sector)])


@click.command()
@click.argument("reports", nargs=-1, required=True)
@library_options
def remove(reports: tuple[str, ...]) -> None:
    """Remove REPORTS (file names or ids), with the corrections and marks on them."""
    library = open_library()
    for report in {found.id: found for found in map(library.shelf.one, reports)}:
        say(f"Removed {library.remove(report).file}.")


@click.command()
@click.argument("framework", required=False)
@click.option(
    "--add", "checklist", type=FILE, help="Keep this CSV or YAML checklist, named FRAMEWORK or as its file."
)
@click.option("--remove", "removing", is_flag=True, help="Forget the checklist named FRAMEWORK.")
@library_options
@output_options
def requirements(framework: str | None, checklist: Path | None, removing: bool) -> None:
    """List the requirements of gri, esrs, tcfd, dnk or a checklist of your own."""
    library = open_library()
    if removing:
        library.remove_checklist(framework or "")
        return
    found = library.add_checklist(checklist, framework) if checklist else library.requirements(framework)
    show(
        found,
        lambda: table(
            found, {"Id": lambda r: r.id, "Title": lambda r: r.title, "Edition": lambda r: r.edition}
        ),
    )


def _show_reports(reports: Sequence[Report]) -> None:
    columns: dict[str, Callable[[Report], object]] = {
        "Company": lambda report: report.company or "?",
        ">Year": lambda report: report.year or "?",
        "Sector": lambda report: report.sector,
        "File": lambda report: report.file,
        "Language": lambda report: report.language,
        ">Pages": lambda report: report.pages,
        "Unread pages": lambda report: describe_pages(report.unread_pages),
        "Id": lambda report: report.id,
    }
    show(reports, lambda: table(reports, columns), EMPTY)


def _summarise(outcomes: Sequence[Outcome]) -> None:
    done = [outcome.report for outcome in outcomes if outcome.report]
    if shared("format") or shared("output"):
        _show_reports(done)
    for outcome in outcomes:
        for remark in _remarks(outcome):
            say(f"{outcome.file}: {remark}")
    counts = Counter(outcome.status for outcome in outcomes)
    pages = sum(
        outcome.report.pages for outcome in outcomes if outcome.report and outcome.status != "present"
    )
    names = {"present": "already in the library"}
    summary = ", ".join(f"{count} {names.get(status, status)}" for status, count in counts.items())
    click.echo(f"{summary or 'No reports'} ({pages:,} pages read).", err=bool(shared("format")))
    if counts["failed"]:
        raise SystemExit(1)


def _remarks(outcome: Outcome) -> Iterator[str]:
    if outcome.error:
        yield outcome.error
    if report := outcome.report:
        if report.unread_pages:
            yield f"could not read {describe_unread(report.unread_pages)}"
        if unknown := [name for name in ("company", "year") if getattr(report, name) is None]:
            guesses = (
                f" (perhaps {' or '.join(report.company_candidates)})" if report.company_candidates else ""
            )
            options = " ".join(f"--{name} {name.upper()}" for name in unknown)
            command = f"scopelens update {report.id} {options}"
            yield f"unsure of the {' and '.join(unknown)}{guesses}. To say: {command}"
