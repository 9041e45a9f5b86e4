"""Reword the rows of a table as statements, with what the column headers say about each cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scopelens.indexer.carbon.targets.statements import LONGEST_STATEMENT, Statement, split_statements
from scopelens.indexer.carbon.targets.reading import may_state_target
from scopelens.indexer.carbon.targets.vocabulary import GOAL, whole_words
from scopelens.records.document import Box, Cell, Table

BASE_COLUMNS = r"base ?line(?: year)?, base(?: year)?, reference(?: year)?, basis\w*, referenz\w*".replace(
    " ?", " "
)
DEADLINE_COLUMNS = r"""
    target (?:year|date), deadline, due(?: date)?, time ?(?:frame|line|horizon), by when, year, date, by
    zieljahr, termin, frist, zeithorizont, bis
""".replace(" ?", " ")
RESULT_COLUMNS = r"""
    progress, status, performance, results?, actuals?, achieve\w+, change, comments?, measures, actions?
    stand, ist, fortschritt, ergebnis\w*, veränderung, maßnahmen?, zielerreichung
"""
# A cell of more words than this is read as prose, not as a value.
VALUE_WORDS = 7

_BASE_COLUMN = whole_words(BASE_COLUMNS)
_DEADLINE_COLUMN = whole_words(DEADLINE_COLUMNS)
_RESULT_COLUMN = whole_words(RESULT_COLUMNS)
_GOAL = whole_words(GOAL)
_YEAR = re.compile(r"(?:FY ?)?20\d\d\b|FY ?\d\d\b")
_LETTERS = re.compile(r"[^\W\d_]{3}")


class Row(NamedTuple):
    """What one row of a table states, and where it stands."""

    statements: list[Statement]
    boxes: tuple[Box, ...]


def read_rows(table: Table, lead_in: str, present: int) -> Iterator[Row]:
    """Yield the statements of each row that may hold a target."""
    columns = zip(*table.rows[: max(table.header_rows, 1)], strict=False)
    headers = [" ".join(dict.fromkeys(cell.text for cell in column)).strip() for column in columns]
    headers = [header if len(header.split()) <= VALUE_WORDS + 3 else "" for header in headers]
    for row in table.rows:
        printed = " ".join(dict.fromkeys(cell.text for cell in row if cell.text))
        if may_state_target(printed):
            statements = list(_statements(row, headers, table.caption or lead_in, present, printed))
            yield Row(statements, _row_box(row))


def _statements(
    row: tuple[Cell, ...], headers: list[str], caption: str, present: int, printed: str
) -> Iterator[Statement]:
    cells = [(cell.text, header) for cell, header in zip(row, headers, strict=False) if cell.text]
    years = " ".join(filter(None, (_year_phrase(text, header) for text, header in cells)))
    label = ""
    for text, header in cells:
        if label and _is_result_column(header, present) and not _has_later_year(text, present):
            continue
        if len(text.split()) > VALUE_WORDS or not label:
            lead_in = f"{label} {header} {years}".strip()
            yield from split_statements(text, lead_in if lead_in != text else caption)
        elif may_state_target(text):
            yield Statement(f"{header}: {label}: {text} {years}"[:LONGEST_STATEMENT], caption, quote=printed)
        if _LETTERS.search(text) and len(text.split()) <= 2 * VALUE_WORDS and "%" not in text:
            label = f"{label} {text}".strip()[-LONGEST_STATEMENT // 4 :]


def _is_result_column(header: str, present: int) -> bool:
    if _RESULT_COLUMN.search(header.lower()):
        return True
    return (
        bool(_YEAR.search(header))
        and not _has_later_year(header, present)
        and not _GOAL.search(header.lower())
    )


def _has_later_year(text: str, present: int) -> bool:
    return any(2000 + int(year[-2:]) > present for year in _YEAR.findall(text))


def _year_phrase(text: str, header: str) -> str:
    """Word a cell that holds only a year the way a sentence would."""
    if not _YEAR.fullmatch(text):
        return ""
    if _BASE_COLUMN.search(header.lower()):
        return f"versus {text}"
    return f"by {text}" if _DEADLINE_COLUMN.search(header.lower()) else text


def _row_box(row: tuple[Cell, ...]) -> tuple[Box, ...]:
    boxes = [cell.box for cell in row if cell.box]
    if not boxes:
        return ()
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (Box(min(lefts), min(tops), max(rights), max(bottoms)),)
