"""Records as JSON, CSV, Excel and DataFrames. Text from reports stays text in each."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    import pandas as pd

Cell = str | int | float | bool | None
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")
EXCEL_CELL_CHARACTERS = 32_767
COLUMN_WIDTHS = (8, 70)
HEADER_COLOUR = "0F5C5A"
# Geometry and records within records belong in JSON; a table has their pages instead.
_NOT_IN_TABLES = {"boxes", "targets", "emissions", "citations", "words", "quotes", "written"}
_NOT_IN_SHEET_NAMES = re.compile(r"[\\/*?:\[\]']")


def to_json(records: object) -> str:
    """A JSON list with every field."""
    return msgspec.json.format(msgspec.json.encode(records), indent=2).decode()


def to_rows(records: Sequence[object]) -> list[dict[str, Cell]]:
    """Flat rows, one for each record or dictionary."""
    return [_row(fields) for fields in msgspec.to_builtins(records)]


def to_dataframe(records: Sequence[object]) -> pd.DataFrame:
    """Any list of results as a pandas DataFrame."""
    import pandas as pd

    return pd.DataFrame(to_rows(records)).convert_dtypes()


def to_csv(records: Sequence[object]) -> str:
    """CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    rows, text = to_rows(records), io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(_inert(column) for row in rows for column in row)))
    if rows:
        writer.writeheader()
    writer.writerows({_inert(column): _inert(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def to_excel(sheets: Mapping[str, Sequence[object]]) -> bytes:
    """A formatted workbook with a sheet for each list of records."""
    grids = {}
    for name, records in sheets.items():
        rows = to_rows(records)
        columns = list(dict.fromkeys(column for row in rows for column in row))
        grids[name] = [list[Cell](columns), *([row.get(column) for column in columns] for row in rows)]
    return grids_to_excel(grids)


def grids_to_excel(grids: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """A workbook with a sheet for each grid, whose first row is its header."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        header = workbook.add_format({"bold": True, "font_color": "white", "bg_color": HEADER_COLOUR})
        body = workbook.add_format({"text_wrap": True, "valign": "top"})
        large = workbook.add_format({"num_format": "#,##0", "valign": "top"})
        for name, grid in grids.items():
            sheet = workbook.add_worksheet(_NOT_IN_SHEET_NAMES.sub(" ", name)[:31])
            for row, cells in enumerate(grid):
                for column, cell in enumerate(cells):
                    if isinstance(cell, str):  # `write` would take "=..." for a formula.
                        sheet.write_string(row, column, cell[:EXCEL_CELL_CHARACTERS], body if row else header)
                    elif cell is not None:
                        sheet.write(row, column, cell, large if abs(cell) >= 10_000 else body)
            _fit_to_content(sheet, grid)
    return file.getvalue()


def _fit_to_content(sheet: Any, grid: Sequence[Sequence[Cell]]) -> None:
    narrowest, widest = COLUMN_WIDTHS
    width = max(map(len, grid), default=0)
    for column in range(width):
        longest = max(len(str(cells[column] or "")) for cells in grid if column < len(cells))
        sheet.set_column(column, column, min(widest, max(narrowest, longest + 3)))
    if width:
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(grid) - 1, width - 1)


def _row(fields: dict[str, Any]) -> dict[str, Cell]:
    row: dict[str, Cell] = {}
    for name, value in fields.items():
        if name == "citations":
            row["pages"] = _cell(name, list(dict.fromkeys(citation["page"] for citation in value)))
        elif name not in _NOT_IN_TABLES or not isinstance(value, list | tuple):
            row[name] = _cell(name, value)
    return row


def _cell(name: str, value: Any) -> Cell:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_cell(key, item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return {"scopes": "+", "headings": " > "}.get(name, "; ").join(
            str(_cell(name, item)) for item in value
        )
    cell: Cell = value
    return cell


def _inert(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS) else cell
