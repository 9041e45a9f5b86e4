"""Tables that users hand us (manifests, checklists, labels), as spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from scopelens.errors import UsageError

SEPARATORS = ",;\t|"
MAX_BYTES = 200 * 2**20
HEADER_WITHIN_ROWS = 30


class Row(NamedTuple):
    """A row's cells by column, and where it stands, for messages."""

    where: str
    cells: dict[str, str]


def read_text(path: Path) -> str:
    """A user's text file, in any of the encodings that Excel and editors save."""
    if not path.is_file():
        raise UsageError(f"{path}: no such file")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path.name} is larger than {MAX_BYTES // 2**20} MB")
    text = charset_normalizer.from_path(path, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise UsageError(f"{path.name} is not a text file; save it as CSV UTF-8")
    return str(text)


def read_table(path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str]) -> list[Row]:
    """The rows below the header. `columns` gives each column's other accepted names."""
    names = {_plain(name): column for column, others in columns.items() for name in (column, *others)}
    text = read_text(path)
    for separator in SEPARATORS:
        lines = _lines(path, text, separator)
        for _, (_, cells) in zip(range(HEADER_WITHIN_ROWS), lines, strict=False):
            header = [names.get(_plain(cell)) for cell in cells]
            if set(required) <= set(header):
                return list(_rows(lines, header, list(columns), cells))
    raise UsageError(f"{path.name} has no header row with the columns {', '.join(required)}")


def _lines(path: Path, text: str, separator: str) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield f"{path.name}, line {reader.line_num}", cells
    except csv.Error as error:
        raise UsageError(f"{path.name}, line {reader.line_num}: {error}") from error


def _rows(
    lines: Iterator[tuple[str, list[str]]], header: list[str | None], columns: list[str], titles: list[str]
) -> Iterator[Row]:
    for where, cells in lines:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise UsageError(f"{where} has more cells than the header; quote text that holds the separator")
        row = dict.fromkeys(columns, "")
        for column, cell in zip(header, cells, strict=False):
            if column and not row[column]:
                row[column] = " ".join(cell.split())
        if any(row.values()) and cells != titles:
            yield Row(where, row)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())
