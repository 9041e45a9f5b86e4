"""Reword the rows of a table as statements, with what the column headers say about each cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.carbon.targets.reading import may_state_target
from scopelens.indexer.carbon.targets.statements import LONGEST_STATEMENT, Statement, split_statements
from scopelens.indexer.carbon.targets.vocabulary import GOAL, REDUCE, SETS_TARGETS, whole_words
from scopelens.indexer.carbon.targets.years import has_year_after
from scopelens.indexer.parsing.layout.runs import enclose
from scopelens.records.document import Box, Table

BASE_COLUMNS = r"base line, base, reference, basis\w*, referenz\w*"
DEADLINE_COLUMNS = r"""
    target (?:year|date), deadline, due(?: date)?, time (?:frame|line|horizon), by when, year, date, by
    zieljahr, termin, frist, zeithorizont, bis
"""
RESULT_COLUMNS = r"""
    progress, status, performance, results?, actuals?, achieve\w+, change, comments?, measures, actions?
    stand, ist, fortschritt, ergebnis\w*, veränderung, maßnahmen?, zielerreichung
"""
# A cell of more words than this is read as prose, not as a value.
VALUE_WORDS = 7
PLAN_YEARS = 3

_BASE_COLUMN = whole_words(BASE_COLUMNS)
_DEADLINE_COLUMN = whole_words(DEADLINE_COLUMNS)
_RESULT_COLUMN = whole_words(RESULT_COLUMNS)
_DEADLINE_ROW = whole_words(r"target year, zieljahr")
_SCOPE_COLUMN = whole_words(r"scopes?, coverage, boundary, geltungsbereich, umfang")
_SETS_TARGETS = whole_words(SETS_TARGETS)
_NUMBER = re.compile(r"[-–−]?\d\d?(?:[.,]\d\d?)?")
_SHARE = whole_words(r"share of, proportion, percentage of, anteil\w*")
_GOAL = whole_words(GOAL)
_PERCENT = re.compile(r"\d ?%")
_REDUCE = whole_words(REDUCE)
_YEAR = re.compile(r"(?:FY ?)?20\d\d\b|FY ?\d\d\b")
_DATE = re.compile(rf"(?:(?:[^\W\d]+\.? ){{0,3}}|[\d./]{{2,6}}|Q[1-4] )(?P<year>{_YEAR.pattern})")
_STEP = re.compile(r"(20\d\d): ?\d[\d.,]* ?[^\W\d]")
_LETTERS = re.compile(r"[^\W\d_]{3}")


class Row(NamedTuple):
    """What one row of a table states, and where it stands."""

    statements: list[Statement]
    boxes: tuple[Box, ...]
    longest_cell: str


def read_rows(table: Table, lead_in: str, present: int) -> Iterator[Row]:
    """Yield the statements of each row that may hold a target."""
    table = _upright(table)
    columns = zip(*table.rows[: max(table.header_rows, 1)], strict=False)
    headers = [" ".join(dict.fromkeys(cell.text for cell in column)).strip() for column in columns]
    headers = [header if len(header.split()) <= VALUE_WORDS + 3 else "" for header in headers]
    if _is_yearly_plan(headers, present):
        return
    bases = (_YEAR.search(header) for header in headers if _BASE_COLUMN.search(header.lower()))
    lead_in = " ".join([lead_in, *headers[:1], *(f"versus {year[0]}" for year in bases if year)])
    for row in table.rows:
        printed = " ".join(dict.fromkeys(cell.text for cell in row if cell.text))
        cuts_percent = _is_reduction_in_percent("|".join(cell.text for cell in row))
        cells = [
            (_in_full(cell.text, header, cuts_percent=cuts_percent), header)
            for cell, header in zip(row, headers, strict=False)
            if cell.text
        ]
        if any(may_state_target(text) for text, _ in cells):
            statements = list(_statements(cells, lead_in, present, printed))
            boxes = [cell.box for cell in row if cell.box]
            yield Row(
                statements, (enclose(boxes),) if boxes else (), max((cell.text for cell in row), key=len)
            )


def _upright(table: Table) -> Table:
    """Turn a table that has a column for each target, and a row for its year."""
    if not any(_DEADLINE_ROW.fullmatch(row[0].text.lower()) for row in table.rows[1:] if row):
        return table
    return Table(tuple(zip(*table.rows, strict=False)), 1, table.caption)


def _is_reduction_in_percent(row: str) -> bool:
    """Recognise "Reduction in emissions (%)", whose values are printed as bare numbers."""
    return "%" in row and not _PERCENT.search(row) and bool(_REDUCE.search(row.lower()))


def _in_full(text: str, header: str, *, cuts_percent: bool) -> str:
    """Add to a bare number what its column or its row says that it is: a percentage or a scope."""
    if header.lower() in ("scope", "scopes") and text[0] in "123":
        return f"Scope {text}"
    is_goal = _GOAL.search(header.lower())
    is_percent = (is_goal or _REDUCE.search(header.lower())) if "%" in header else (is_goal and cuts_percent)
    return f"{text}%" if is_percent and _NUMBER.fullmatch(text) else text


def _statements(
    cells: list[tuple[str, str]], caption: str, present: int, printed: str
) -> Iterator[Statement]:
    years = " ".join(filter(None, (_year_phrase(text, header) for text, header in cells)))
    scopes = " ".join(
        text for text, header in cells if _SCOPE_COLUMN.search(header.lower()) and named_scopes(text)
    )
    label = ""
    for text, header in cells:
        if label and _is_result_column(header, present) and not has_year_after(text, present):
            continue
        if len(text.split()) > VALUE_WORDS or not label:
            lead_in = f"{label} {header} {years} {scopes}".strip()
            yield from split_statements(text, lead_in if lead_in != text else caption)
        elif text != "%" and may_state_target(text) and not _STEP.search(text) and not _is_share(label):
            wording = f"{header}: {label}: {text} {years} {scopes}"
            if _SETS_TARGETS.search(label.lower()):
                wording = f"{header}: {text} {years} of {label}"
            yield Statement(wording[:LONGEST_STATEMENT], caption, quote=printed)
        if _LETTERS.search(text) and len(text.split()) <= 3 * VALUE_WORDS and not _PERCENT.search(text):
            label = f"{label} {text}".strip()[-LONGEST_STATEMENT // 4 :]


def _is_share(label: str) -> bool:
    return bool(_SHARE.search(label.lower())) and not _SETS_TARGETS.search(label.lower())


def _is_yearly_plan(headers: list[str], present: int) -> bool:
    """Recognise a budget with a column for each of the next few years. Its steps are no targets."""
    planned = (
        header for header in headers if _GOAL.search(header.lower()) or has_year_after(header, present)
    )
    coming = {int(year[-2:]) for header in planned for year in _YEAR.findall(header)}
    return len(coming) >= PLAN_YEARS and max(coming) - min(coming) == len(coming) - 1


def _is_result_column(header: str, present: int) -> bool:
    if _RESULT_COLUMN.search(header.lower()):
        return True
    return (
        bool(_YEAR.search(header))
        and not has_year_after(header, present)
        and not _GOAL.search(header.lower())
    )


def _year_phrase(text: str, header: str) -> str:
    """Word a cell that holds only a year, or a value for each of several years, the way a sentence would."""
    if len(steps := _STEP.findall(text)) > 1:
        return f"versus {min(steps)} by {max(steps)}"
    if _BASE_COLUMN.search(header.lower()) and (year := _YEAR.search(text)):
        return f"versus {year[0]}"
    if _DEADLINE_COLUMN.search(header.lower()) and (date := _DATE.fullmatch(text)):
        return f"by {date['year']}"
    return text if _YEAR.fullmatch(text) else ""
