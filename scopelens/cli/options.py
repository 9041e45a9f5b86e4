"""The options that several commands share. `--library` and `--model` may also stand before the command."""

import difflib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from scopelens.errors import UsageError

if TYPE_CHECKING:
    from scopelens.library import Library

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta[f"scopelens.{option.name}"] = value


def shared(name: str) -> Any:
    """The value of a library or output option, or None."""
    return click.get_current_context().meta.get(f"scopelens.{name}")


def together[F: Callable[..., Any]](*options: Callable[[F], F]) -> Callable[[F], F]:
    """Several options as one decorator."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _shared_option[F: Callable[..., Any]](*names: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, expose_value=False, callback=_remember, **settings)


def library_options[F: Callable[..., Any]](command: F) -> F:
    """`--library` and `--model`."""
    return together(
        _shared_option(
            "--library", metavar="FOLDER|URL", help="Default: $SCOPELENS_LIBRARY, or your data folder."
        ),
        _shared_option("--model", metavar="FOLDER", help="A model made by `scopelens train`, or `shipped`."),
    )(command)  # type: ignore[no-any-return, unused-ignore]


def output_options[F: Callable[..., Any]](command: F) -> F:
    """`--format` and `--output`."""
    formats = click.Choice(["table", "json", "csv"], case_sensitive=False)
    return together(
        _shared_option("--format", type=formats, help="Default: table, or what the output file's name says."),
        _shared_option(
            "--output",
            "-o",
            type=click.Path(dir_okay=False, path_type=Path),
            help="A .json, .csv or .xlsx file.",
        ),
    )(command)  # type: ignore[no-any-return, unused-ignore]


def filter_options[F: Callable[..., Any]](command: F) -> F:
    """The report filters, which `checked_filters` reads."""
    return together(
        click.option("--company", multiple=True, help="Only this company. Filters may be repeated."),
        click.option("--year", type=int, multiple=True, help="Only reports for this year."),
        click.option("--report", multiple=True, help="Only this report: a file name or an id."),
        click.option("--sector", multiple=True, help="Only this sector."),
        click.option("--newest", is_flag=True, help="Only each company's latest year."),
    )(command)  # type: ignore[no-any-return, unused-ignore]


def open_library() -> Library:
    """The library that the options name, closed when the command ends."""
    from scopelens.library import Library

    return click.get_current_context().with_resource(Library.open(shared("library"), shared("model")))


def checked_filters(library: Library, options: dict[str, Any]) -> dict[str, Any]:
    """The filters as `Library` takes them. A misspelt name is an error, lest it pass for "nothing found"."""
    for name, field in (("company", "company"), ("report", "file"), ("sector", "sector")):
        for value in options[name]:
            if not library.reports(**{name: value}):
                known = {getattr(report, field) for report in library.reports()} - {None}
                close = [other for other in sorted(known) if value.casefold() in other.casefold()]
                close = close[:3] or difflib.get_close_matches(value, known, n=3)
                hint = f"did you mean {' or '.join(close)}?" if close else "see `scopelens list`"
                raise UsageError(f"the library has no {name} {value!r}; {hint}")
    return {name: value or None for name, value in options.items()} | {"newest": options["newest"]}
