"""Showing records in the terminal, or writing them to a file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scopelens.cli.options import shared

if TYPE_CHECKING:
    from rich.console import RenderableType

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PIPED_WIDTH = 160
_WIDEST_ALIGNED = 60
# Wrapping cells takes a millisecond a row, and a longer table is searched rather than read.
MAX_WRAPPED_ROWS = 500


def printable(value: object) -> str:
    """A value as text that cannot steer the terminal."""
    return "" if value is None else _CONTROL.sub(" ", str(value))


def say(message: str) -> None:
    """A remark for the user, kept out of the results."""
    click.echo(printable(message), err=True)


def table[T](records: Sequence[T], columns: Mapping[str, Callable[[T], object]]) -> Iterable[RenderableType]:
    """A terminal table. A column whose name starts with ">" is aligned right."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    rows = [[printable(cell(record)) for cell in columns.values()] for record in records]
    if len(rows) > MAX_WRAPPED_ROWS:
        return [_aligned_lines(list(columns), rows)]
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name in columns:
        is_number = name.startswith(">")
        grid.add_column(
            Text(name.lstrip(">")),
            justify="right" if is_number else "left",
            overflow="fold",
            no_wrap=is_number,
        )
    for row in rows:
        grid.add_row(*map(Text, row))
    return [grid]


def _aligned_lines(names: Sequence[str], rows: Sequence[Sequence[str]]) -> RenderableType:
    """One line for each row, however wide. A very long cell pushes the rest of its own line along."""
    from rich.segment import Segment, Segments

    columns = []
    for name, cells in zip(names, zip(*rows, strict=True), strict=True):
        texts = [" ".join(text.split()) for text in (name.lstrip(">"), *cells)]
        width = min(max(map(len, texts)), _WIDEST_ALIGNED)
        columns.append([text.rjust(width) if name.startswith(">") else text.ljust(width) for text in texts])
    return Segments(Segment("   ".join(line).rstrip() + "\n") for line in zip(*columns, strict=True))


def show(
    records: Sequence[object],
    readable: Callable[[], Iterable[RenderableType]],
    when_empty: str = "Nothing found.",
    sheets: Callable[[], Mapping[str, Sequence[object]]] | None = None,
) -> None:
    """Print or write the records as the output options say. `sheets` gives a workbook more than one."""
    from scopelens.search import export

    path: Path | None = shared("output")
    suffix = path.suffix.lower().lstrip(".") if path else ""
    form = (
        suffix if suffix == "xlsx" else shared("format") or (suffix if suffix in ("json", "csv") else "table")
    )
    if not records:
        say(when_empty)
    written = _count_rows(len(records))
    if path and form == "xlsx":
        name = click.get_current_context().info_name or "results"
        workbook = sheets() if sheets else {name: records}
        path.write_bytes(export.to_excel(workbook))
        written = _count_rows(sum(map(len, workbook.values())))
        written += f" in {len(workbook)} sheets" if len(workbook) > 1 else ""
    elif form == "table":
        # Text may show records of several kinds, or several records in one line.
        written = "the results" if sheets else written
        _print(readable() if records else [], path)
    else:
        text = export.to_json(records) + "\n" if form == "json" else export.to_csv(records)
        if path:
            # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
            path.write_text(text, "utf-8-sig" if form == "csv" else "utf-8", newline="")
        else:
            click.echo(text, nl=False)
    if path:
        say(f"Wrote {written} to {path}.")


def _count_rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"


def _print(parts: Iterable[RenderableType], path: Path | None) -> None:
    from rich.console import Console

    with click.open_file(str(path or "-"), "w", encoding="utf-8") as file:
        console = Console(
            file=file, width=None if file.isatty() else _PIPED_WIDTH, markup=False, highlight=False
        )
        for part in parts:
            console.print(part, crop=False)
