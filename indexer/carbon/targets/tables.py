"""Reword the rows of a table as statements, with what the column headers say about each cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.carbon.targets.detail_words import PART_COLUMNS, WHOLE_COMPANY
from scopelens.indexer.carbon.targets.reading import may_state_target
from scopelens.indexer.carbon.targets.statements import LONGEST_STATEMENT, Statement, split_statements
from scopelens.indexer.carbon.targets.vocabulary import GOAL, REDUCE, SETS_TARGETS, whole_words
from scopelens.indexer.carbon.targets.years import has_year_after
from scopelens.indexer.parsing.layout.runs import enclose
from scopelens.records.document import Box, Cell, Table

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
_YEAR_ROW = whole_words(r"target year, base(?:line)? year, zieljahr, basisjahr")
_SCOPE_COLUMN = whole_words(r"scopes?, coverage, boundary, geltungsbereich, umfang")
_PART_COLUMN = whole_words(PART_COLUMNS)
_WHOLE_COMPANY = whole_words(WHOLE_COMPANY)
_SETS_TARGETS = whole_words(SETS_TARGETS)
_NUMBER = re.compile(r"[-–−]?\d\d?(?:[.,]\d\d?)?")
_SHARE = whole_words(r"share of, proportion, percentage of, anteil\w*")
_GOAL = whole_words(GOAL)
_PERCENT = re.compile(r"\d ?%")
_REDUCE = whole_words(REDUCE)
_YEAR = re.compile(r"(?:FY ?)?20\d\d\b|FY ?\d\d\b")
_DATE = re.compile(rf"(?:(?:[^\W\d]+\.? ){{0,3}}|[\d./]{{2,6}}|Q[1-4] )(?P<year>{_YEAR.pattern})")
_STEP = re.compile(r"(20\d\d): ?\d[\d.,]* ?[^\W\d]")
_COMPARES = re.compile(rf"(?:{_YEAR.pattern}) (?:vs?\.?|versus) ")
_BRACKETED = re.compile(r"\(([\d.,]{1,5})\) ?%")
_LETTERS = re.compile(r"[^\W\d_]{3}")


class Row(NamedTuple):
    """What one row of a table states, and where it stands."""

    statements: list[Statement]
    boxes: tuple[Box, ...]
    longest_cell: str


def read_rows(table: Table, lead_in: str, present: int) -> Iterator[Row]:
    """Yield the statements of each row that may hold a target."""
    table = _upright(table)
    columns = zip(*table.rows[: _header_rows(table, present)], strict=False)
    headers = [" ".join(dict.fromkeys(cell.text for cell in column)).strip() for column in columns]
    headers = [header if len(header.split()) <= VALUE_WORDS + 3 else "" for header in headers]
    if _is_yearly_plan(headers, present):
        return
    headers = _with_dated_reductions(headers, present)
    bases = (_YEAR.search(header) for header in headers if _is_base_column(header))
    lead_in = " ".join([lead_in, *headers[:1], *(f"versus {year[0]}" for year in bases if year)])
    section = ""
    for row in table.rows:
        printed = " ".join(dict.fromkeys(cell.text for cell in row if cell.text))
        if _is_section(row, printed):
            section = printed if has_year_after(printed, present) else ""
        cuts_percent = _is_reduction_in_percent("|".join(cell.text for cell in row))
        cells = [
            (_in_full(cell.text, header, cuts_percent=cuts_percent), header)
            for cell, header in zip(row, headers, strict=False)
            if cell.text
        ]
        if any(may_state_target(text) for text, _ in cells):
            part = _part(cells)
            statements = [
                replace(one, lead_in=f"{section} {one.lead_in}".strip(), coverage=part)
                for one in _statements(cells, lead_in, present, printed)
            ]
            boxes = [cell.box for cell in row if cell.box]
            yield Row(
                statements, (enclose(boxes),) if boxes else (), max((cell.text for cell in row), key=len)
            )


def _header_rows(table: Table, present: int) -> int:
    """Count the header's rows. A header in two lines may have its years in the second."""
    count = max(table.header_rows, 1)
    texts = [cell.text for row in table.rows[count : count + 1] for cell in row]
    has_figures = any(character.isdigit() for text in texts for character in _YEAR.sub("", text))
    names_goal = any(_GOAL.search(text.lower()) and has_year_after(text, present) for text in texts[1:])
    return count + (names_goal and not has_figures and not texts[0])


def _is_section(row: Sequence[Cell], printed: str) -> bool:
    """Recognise a row that only heads the rows under it: "2030 goals"."""
    is_alone = bool(printed) and printed == row[0].text
    return is_alone and len(printed.split()) <= VALUE_WORDS and not may_state_target(printed)


def _with_dated_reductions(headers: list[str], present: int) -> list[str]:
    """Give a "Reduction" column the year of the target column just before it, whose figure it restates."""
    dated = headers[:1]
    for earlier, header in pairwise(headers):
        is_target = _GOAL.search(earlier.lower()) and has_year_after(earlier, present)
        is_bare = _REDUCE.search(header.lower()) and not _is_result_column(header, present)
        dated.append(f"{earlier} {header}" if is_target and is_bare and not _YEAR.search(header) else header)
    return dated


def _is_base_column(header: str) -> bool:
    """Tell "2015 baseline" from "2022 vs. baseline"."""
    return bool(_BASE_COLUMN.search(header.lower())) and not _COMPARES.match(header)


def _part(cells: list[tuple[str, str]]) -> str:
    """Return the sector, division or region that a row is for. The last such column is the narrowest."""
    parts = [text for text, header in cells if _PART_COLUMN.fullmatch(header.lower()) and text != header]
    part = parts[-1] if parts else ""
    is_name = len(part.split()) <= 2 * VALUE_WORDS and _LETTERS.search(part) and not named_scopes(part)
    return part if is_name and not _WHOLE_COMPANY.search(part.lower()) else ""


def _upright(table: Table) -> Table:
    """Turn a table that has a column for each target, and a row for its year."""
    if not any(_YEAR_ROW.fullmatch(row[0].text.lower()) for row in table.rows[1:] if row):
        return table
    return Table(tuple(zip(*table.rows, strict=False)), 1, table.caption)


def _is_reduction_in_percent(row: str) -> bool:
    """Recognise "Reduction in emissions (%)", whose values are printed as bare numbers."""
    return "%" in row and not _PERCENT.search(row) and bool(_REDUCE.search(row.lower()))


def _in_full(text: str, header: str, *, cuts_percent: bool) -> str:
    """Add to a bare number what its column or its row says that it is: a percentage or a scope."""
    if header.lower() in ("scope", "scopes") and text[0] in "123":
        return f"Scope {text}"
    if negative := _BRACKETED.fullmatch(text):
        return f"-{negative[1]}%"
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
    if _is_base_column(header) and (year := _YEAR.search(text)):
        return f"versus {year[0]}"
    if _DEADLINE_COLUMN.search(header.lower()) and (date := _DATE.fullmatch(text)):
        return f"by {date['year']}"
    return text if _YEAR.fullmatch(text) else ""
