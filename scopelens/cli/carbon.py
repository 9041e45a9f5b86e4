"""Commands for carbon targets and emission figures."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from scopelens.cli.options import (
    checked_filters,
    filter_options,
    library_options,
    open_library,
    output_options,
)
from scopelens.cli.output import say, show, table
from scopelens.records.citation import Sourced
from scopelens.records.emission import Emission, UnsettledFigure
from scopelens.records.target import Target
from scopelens.search.wording import describe_fact, describe_target, describe_tonnes


def _source(fact: Sourced) -> str:
    return f"{fact.file}, p. {fact.page}" + (" (corrected)" if fact.corrected else "")


@click.command()
@filter_options
@library_options
@output_options
def targets(**filters: object) -> None:
    """List the carbon targets that the reports state."""
    library = open_library()
    found = library.targets(**checked_filters(library, filters))
    columns: dict[str, Callable[[Target], object]] = {
        "Company": lambda target: target.company,
        "Target": describe_target,
        "Quote": lambda target: target.quote,
        "Source": _source,
        "Id": lambda target: target.id,
    }
    show(found, lambda: table(found, columns), "No targets found.")


@click.command()
@click.option("--review", is_flag=True, help="List instead the figures whose unit or scope is unsettled.")
@click.option(
    "--tables",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also save the emission tables as this .xlsx.",
)
@filter_options
@library_options
@output_options
def emissions(review: bool, tables: Path | None, **options: object) -> None:
    """List Scope 1, 2 and 3 figures: one for each report, data year and scope."""
    library = open_library()
    filters = checked_filters(library, options)
    if tables:
        tables.write_bytes(library.emission_tables(**filters))
    unsettled = [figure for r in library.reports(**filters) for figure in library.footprint(r.id).unsettled]
    if review:
        _show_unsettled(unsettled)
        return
    found = library.emissions(**filters)
    columns: dict[str, Callable[[Emission], object]] = {
        "Company": lambda figure: figure.company,
        ">Year": lambda figure: figure.year,
        "Scope": lambda figure: figure.scope,
        ">t CO2e": lambda figure: describe_tonnes(figure.tco2e),
        "As printed": lambda figure: f"{figure.printed_value} {figure.printed_unit}",
        "Boundary": lambda figure: figure.boundary,
        "Source": _source,
        "Id": lambda figure: figure.id,
    }
    show(found, lambda: table(found, columns), "No emission figures found.")
    if unsettled:
        say(f"{len(unsettled)} more figures need review and are left out; --review lists them.")


@click.command()
@click.argument("fact_id", metavar="ID")
@click.argument("fields", nargs=-1, metavar="[FIELD=VALUE]...")
@click.option("--reject", is_flag=True, help="Hide it instead.")
@library_options
def correct(fact_id: str, fields: tuple[str, ...], reject: bool) -> None:
    """Correct the target or figure with this ID, as in `correct ID percent=42 scopes=1+2`."""
    if reject == bool(fields):
        raise click.UsageError("give either FIELD=VALUE or --reject")
    if reject:
        open_library().reject(fact_id)
    else:
        _confirm(open_library().correct(fact_id, **_parsed(fields)))


@click.command()
@click.argument("what", type=click.Choice(["target", "emission"]))
@click.argument("report")
@click.argument("fields", nargs=-1, required=True, metavar="FIELD=VALUE...")
@library_options
def enter(what: str, report: str, fields: tuple[str, ...]) -> None:
    """Add what extraction missed, as in `enter emission REPORT year=2023 scope=1 tco2e=1200 page=14`."""
    from scopelens.search.facts import build_fact

    given = _parsed(fields)
    fact = build_fact(Target, given) if what == "target" else build_fact(Emission, given)
    _confirm(open_library().enter(report, fact))


def _parsed(fields: Sequence[str]) -> dict[str, object]:
    from scopelens.search.facts import from_typing

    if bare := [field for field in fields if "=" not in field]:
        raise click.UsageError(f"{bare[0]!r} is not FIELD=VALUE")
    return from_typing(dict(field.split("=", 1) for field in fields))


def _confirm(fact: Target | Emission) -> None:
    say(f"Stored as {fact.id}: {describe_fact(fact)}")


def _show_unsettled(figures: Sequence[UnsettledFigure]) -> None:
    columns: dict[str, Callable[[UnsettledFigure], object]] = {
        "Company": lambda figure: figure.company,
        ">Year": lambda figure: figure.year,
        "Scope": lambda figure: figure.scope,
        "As printed": lambda figure: f"{figure.printed_value} {figure.printed_unit}",
        "Why": lambda figure: figure.reason,
        "Source": _source,
    }
    show(figures, lambda: table(figures, columns), "No figure needs review.")
