"""Make a table's cells say on their own what a reader takes from their neighbours."""

import re
from dataclasses import replace

from scopelens.indexer.carbon.emissions.units import gas_named, read_unit
from scopelens.records.document import Cell, Table

BARE_YEAR = re.compile(r"(?:199\d|20[0-6]\d)(?![.,]?\d).*")
_SCOPE_HEADER = re.compile(r"(?:ghg |emissions? )?scopes?", re.I)
_SCOPE_NUMBERS = re.compile(r"[123](?: ?(?:[+&,]|and|und) ?[23]){0,2}(?: \([\w -]+\))?")
_SHORT_SCOPE = re.compile(r"(?<![\w-])S([123])(?![\w-])")
_STANDARDS = re.compile(r"\b(?:ESRS|IFRS|[EG]1|S4)\b|[Ss]cope")
_BARE_DIRECT = re.compile(r"(?:(?:of which|thereof|davon):? )?(?:in)?dire[ck]te?", re.I)
_BARE_METHODS = {"market", "location"}
_YEAR_AND_MONTH = re.compile(r"(20[0-3]\d)\.0?3")
_SHORT_YEAR = re.compile(r"(?:(Mar|Jun|Sep|Dec)-|(?=\d\d/))([12]\d(?:/[12]\d)?)")
_OPEN_UNIT = re.compile(r"(?:in )?(?:millions?|thousands?|mio\.|tsd\.)(?: of)?(?: metric)?", re.I)

Rows = tuple[tuple[Cell, ...], ...]


def repaired_rows(table: Table) -> Rows:
    """The table's rows, with years in full and apart from their marks, scopes by name and units whole."""
    rows = (*(_with_full_years(_without_note_digits(row)) for row in table.rows[:2]), *table.rows[2:])
    rows = _with_scopes_spelled_out(_with_scope_names(rows))
    rows = _with_direct_emissions(_with_method_names(rows), table.caption)
    return (*map(_with_wrapped_unit, rows, rows[1:], strict=False), *rows[-1:])


def _without_note_digits(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Turn 20212 into 2021 with the mark 2, in a row that has nothing but years."""
    numbers = [cell.text for cell in row[1:] if cell.text.isdigit()]
    years = {number[:4] for number in numbers if BARE_YEAR.fullmatch(number[:4]) and len(number) <= 5}
    if len(numbers) < 2 or len(years) < len(numbers) or int(max(years)) - int(min(years)) > len(years) + 5:
        return row
    return tuple(
        replace(cell, text=cell.text[:4], marks=(cell.text[4],))
        if cell.text in numbers and cell.text[4:]
        else cell
        for cell in row
    )


def _with_full_years(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Turn "22/23" into "2022/23", and "Mar-23" or "2023.3" into "Mar 2023", where a row has several."""
    if len({cell.text for cell in row if _YEAR_AND_MONTH.fullmatch(cell.text)}) > 1:
        return tuple(replace(cell, text=_YEAR_AND_MONTH.sub(r"Mar \1", cell.text)) for cell in row)
    matches = [_SHORT_YEAR.fullmatch(cell.text) for cell in row]
    if len({match[0] for match in matches if match}) < 2:
        return row
    return tuple(
        replace(cell, text=f"{match[1] or ''} 20{match[2]}".strip()) if match else cell
        for cell, match in zip(row, matches, strict=True)
    )


def _with_scope_names(rows: Rows) -> Rows:
    """Turn a bare 1 into "Scope 1" in a column that is headed "Scope"."""
    columns = {x for row in rows[:2] for x, cell in enumerate(row) if _SCOPE_HEADER.fullmatch(cell.text)}
    if not columns:
        return rows
    return tuple(
        tuple(
            replace(cell, text=f"Scope {cell.text}")
            if column in columns and _SCOPE_NUMBERS.fullmatch(cell.text)
            else cell
            for column, cell in enumerate(row)
        )
        for row in rows
    )


def _with_scopes_spelled_out(rows: Rows) -> Rows:
    """Turn S1 into "Scope 1" in a table that has an S2 too. Beside an E1, they are social standards."""
    text = " | ".join(cell.text for row in rows for cell in row)
    if not {"1", "2"} <= set(_SHORT_SCOPE.findall(text)) or _STANDARDS.search(text):
        return rows
    return tuple(tuple(replace(c, text=_SHORT_SCOPE.sub(r"Scope \1", c.text)) for c in row) for row in rows)


def _with_method_names(rows: Rows) -> Rows:
    """Turn a bare "Market" into "Market-based" in a table that has a bare "Location" too."""
    if not {cell.text.lower() for row in rows for cell in row} >= _BARE_METHODS:
        return rows
    return tuple(
        tuple(replace(c, text=f"{c.text}-based") if c.text.lower() in _BARE_METHODS else c for c in row)
        for row in rows
    )


def _with_direct_emissions(rows: Rows, caption: str) -> Rows:
    """Turn a bare "Direct" and "Indirect" into emissions, where the label above them is about CO2."""
    repaired, subject = [], caption
    for first, *others in rows:
        if not _BARE_DIRECT.fullmatch(first.text):
            subject = first.text or subject
        elif gas_named(subject):
            repaired.append((replace(first, text=f"{first.text} emissions"), *others))
            continue
        repaired.append((first, *others))
    return tuple(repaired)


def _with_wrapped_unit(row: tuple[Cell, ...], below: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Join "million metric" to the "tons" that went into a row of its own."""
    if below[0].text:
        return row
    return tuple(
        replace(cell, text=f"{cell.text} {rest.text}")
        if _OPEN_UNIT.fullmatch(cell.text) and read_unit(rest.text)
        else cell
        for cell, rest in zip(row, below, strict=True)
    )
