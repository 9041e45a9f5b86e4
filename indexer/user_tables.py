"""Tables that users hand us (manifests, checklists, labels), as spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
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


class _Header(NamedTuple):
    """A row that may be the header: its place, its cells, and the column that each of them names."""

    separator: str
    number: int
    titles: list[str]
    columns: list[str | None]

    def likelihood(self) -> tuple[int, int, int]:
        """A title or a question may hold a column's name too, but hardly as many as the header."""
        return len(set(self.columns) - {None}), -self.number, len(self.titles)


def read_table(path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str]) -> list[Row]:
    """The rows below the header. `columns` gives each column's other accepted names."""
    names, text = column_names(columns), read_text(path)
    start = text[: csv.field_size_limit()]  # Under a wrong separator, all the rest may be one quoted cell.
    candidates = [
        _Header(separator, number, cells, [names.get(plain_name(cell)) for cell in cells])
        for separator in SEPARATORS
        for number, (_, cells) in enumerate(islice(_lines(path, start, separator), HEADER_WITHIN_ROWS))
    ]
    complete = [header for header in candidates if set(required) <= set(header.columns)]
    if not complete:
        raise UsageError(f"{path.name} has no header row with the columns {', '.join(required)}")
    header = max(complete, key=_Header.likelihood)
    return list(_rows(islice(_lines(path, text, header.separator), header.number + 1, None), header, columns))


def column_names(columns: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The column that each accepted name means, by its `plain_name`."""
    return {plain_name(name): column for column, others in columns.items() for name in (column, *others)}


def plain_name(name: str) -> str:
    """A column's name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def _lines(path: Path, text: str, separator: str) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield f"{path.name}, line {reader.line_num}", cells
    except csv.Error as error:
        raise UsageError(f"{path.name}, line {reader.line_num}: {error}") from error


def _rows(lines: Iterable[tuple[str, list[str]]], header: _Header, columns: Iterable[str]) -> Iterator[Row]:
    for where, cells in lines:
        if any(cell.strip() for cell in cells[len(header.titles) :]):
            raise UsageError(f"{where} has more cells than the header; quote text that holds the separator")
        row = dict.fromkeys(columns, "")
        for column, cell in zip(header.columns, cells, strict=False):
            if column and not row[column]:
                row[column] = " ".join(cell.split())
        if any(row.values()) and cells != header.titles:
            yield Row(where, row)
