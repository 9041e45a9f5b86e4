import csv
import io

import openpyxl

from scopelens import Target, to_dataframe
from scopelens.search.export import to_csv, to_excel

HOSTILE = Target(kind="absolute", company="=1+1", quote="@SUM(A1)\x07", scopes=(1, 2), percent=-42.0, page=3)


def test_csv_holds_no_formula():
    [row] = csv.DictReader(io.StringIO(to_csv([HOSTILE])))
    assert (row["company"], row["quote"][:2], row["scopes"], row["percent"]) == (
        "'=1+1",
        "'@",
        "1+2",
        "-42.0",
    )


def test_excel_holds_text_as_text():
    sheet = openpyxl.load_workbook(io.BytesIO(to_excel({"a/b": [HOSTILE], "empty": []}))).active
    cells = {title.value: cell for title, cell in zip(*sheet.rows, strict=True)}
    assert (cells["company"].value, cells["company"].data_type, cells["page"].value) == ("=1+1", "s", 3)


def test_results_turn_into_a_dataframe(demo_library):
    frame = to_dataframe(demo_library.emissions(report="brindlewick-pumps-2024.pdf"))
    assert frame.query("year == 2024 and scope == '1'").tco2e.tolist() == [38410]


def test_emission_tables_keep_their_cells_and_sources(demo_library):
    book = openpyxl.load_workbook(
        io.BytesIO(demo_library.emission_tables(report="brindlewick-pumps-2024.pdf"))
    )
    assert book["Sources"]["D2"].value == "brindlewick-pumps-2024.pdf"
    assert "38,410" in {cell for row in book["Table 1"].values for cell in row}
