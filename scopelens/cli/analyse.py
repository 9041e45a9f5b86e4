"""Commands that set companies side by side: compare, coverage and ask."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from scopelens.cli import analysis_views as views
from scopelens.cli.find import readable_hits
from scopelens.cli.manage import EMPTY
from scopelens.cli.options import (
    checked_filters,
    filter_options,
    library_options,
    open_library,
    output_options,
    shared,
)
from scopelens.cli.output import say, show, table
from scopelens.records.answer import answer_sheets

if TYPE_CHECKING:
    from rich.console import RenderableType

    from scopelens.library import Library

PARTS = ("targets", "net-zero", "emissions", "progress", "changes")
group_option = click.option("--group", help="The companies of this saved group.")
all_years_option = click.option("--all-years", is_flag=True, help="Not only each company's newest reports.")


def _peers(library: Library, options: dict[str, Any]) -> dict[str, Any]:
    """The filters, with `newest` left to the library unless an option decides."""
    all_years = options.pop("all_years")
    if all_years and options["newest"]:
        raise click.UsageError("give --newest or --all-years, not both")
    return checked_filters(library, options) | {"newest": False if all_years else options["newest"] or None}


def _nothing(library: Library, message: str = "No report passes these filters.") -> str:
    return message if library.reports() else EMPTY


@click.command()
@click.argument("companies", nargs=-1)
@click.option("--show", "part", type=click.Choice(PARTS), help="One part. JSON and CSV default to targets.")
@click.option("--save", metavar="NAME", help="Also save these companies as a group.")
@group_option
@filter_options
@library_options
@output_options
def compare(companies: tuple[str, ...], part: str | None, save: str | None, **options: Any) -> None:
    """Set the targets, emissions, progress and changes of COMPANIES, a sector or a group side by side."""
    library = open_library()
    found = library.compare(**checked_filters(library, options | {"company": companies + options["company"]}))
    if save is not None:
        say(f"Saved {len(library.save_group(save, found.companies))} companies as {save!r}.")
    records = getattr(found, (part or "targets").replace("-", "_"))

    def readable() -> Iterator[RenderableType]:
        for name in [part] if part else PARTS:
            yield from views.COMPARISON[name](found)

    # Companies with no targets may still have emissions to show.
    is_whole_table = not part and not shared("output") and shared("format") in (None, "table")
    when_empty = f"No {part or 'targets'} found." if found.companies else _nothing(library)
    show(found.companies if is_whole_table else records, readable, when_empty, None if part else found.sheets)


@click.command()
@click.option("--remove", metavar="NAME", help="Forget this group.")
@library_options
@output_options
def groups(remove: str | None) -> None:
    """List the groups of companies that `compare --save` has kept."""
    library = open_library()
    if remove is not None:
        library.remove_group(remove)
        return
    rows = [{"group": name, "companies": members} for name, members in library.groups().items()]
    show(
        rows,
        lambda: table(
            rows, {"Group": lambda r: r["group"], "Companies": lambda r: ", ".join(r["companies"])}
        ),
        "No groups. Save one with `scopelens compare --save NAME`.",
    )


@click.command()
@click.argument("framework")
@click.option("--gaps", is_flag=True, help="Only what a company's index claims, but was not found.")
@click.option("--evidence", metavar="REQUIREMENT", help="List instead the passages behind this column.")
@group_option
@all_years_option
@filter_options
@library_options
@output_options
def coverage(framework: str, gaps: bool, evidence: str | None, **options: Any) -> None:
    """Show which requirements of FRAMEWORK (gri, esrs, tcfd, dnk or a checklist) the reports cover."""
    library = open_library()
    found = library.coverage(framework, **_peers(library, options))
    cells = [cell for cell in found.cells if cell.claimed_not_found or not gaps]
    if evidence:
        wanted = library.shelf.catalogue.find(evidence)
        if wanted.framework != found.framework:
            raise click.UsageError(f"{wanted.id} is not a requirement of {found.framework}")
        hits = [hit for cell in cells if cell.requirement == wanted.id for hit in library.evidence(cell, 3)]
        show(hits, lambda: readable_hits(hits, ""), _nothing(library, "No evidence found."))
    elif gaps:
        show(cells, lambda: views.gaps(cells), _nothing(library, "No claim lacks evidence."))
    else:
        show(cells, lambda: views.coverage(found), _nothing(library), found.sheets)


@click.command()
@click.argument("question", nargs=-1, required=True)
@click.option("--quotes", type=click.IntRange(1), default=3, show_default=True, help="For each company.")
@click.option("--no-write", is_flag=True, help="Send nothing to the endpoint in $SCOPELENS_LLM_URL.")
@group_option
@all_years_option
@filter_options
@library_options
@output_options
def ask(question: tuple[str, ...], quotes: int, no_write: bool, **options: Any) -> None:
    """Answer QUESTION for each company in its reports' own words, or say that they don't say."""
    library = open_library()
    answers = library.ask(" ".join(question), quotes=quotes, write=not no_write, **_peers(library, options))
    show(answers, lambda: views.answers(answers), _nothing(library), lambda: answer_sheets(answers))
