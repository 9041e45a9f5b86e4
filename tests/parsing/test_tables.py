import pytest
from page_builder import EMISSIONS, PROSE, Report, grid

from scopelens.eval.parsing import check_table_cells
from scopelens.indexer.parsing.segmenting import LONGEST_TABLE_PART


@pytest.mark.parametrize("ruled", [False, True])
def test_cells_header_and_caption(ruled):
    report = Report()
    report.text(60, 160, "Greenhouse gases", size=13, bold=True)
    report.text(60, 176, "in tonnes", size=8)
    report.table(200, ruled=ruled)
    report.lines(60, 320)
    [table] = report.tables()
    assert (grid(table), table.header_rows, table.caption) == (EMISSIONS, 1, "Greenhouse gases in tonnes")
    assert "Scope 1 | t CO2e | 28 313 | 26 100" in report.texts()[1].splitlines()


def test_wrapped_labels_sub_headers_and_indented_rows():
    report = Report()
    report.row(200, ("", "Unit", "2022", "2023"), bold=True)
    report.row(218, ("Own operations",), bold=True)
    report.row(236, ("Direct emissions from boilers and",))
    report.row(248, ("company cars", "t", "120", "110"))
    report.row(266, ("of which cars", "t", "20", "15"), edges=(70, 310, 390, 470))
    report.row(284, ("Indirect emissions", "t", "80", "70"))
    report.row(296, ("(market-based)",))
    [table] = report.tables()
    assert [(row[0].text, row[0].indent, row[3].text) for row in table.rows[1:]] == [
        ("Own operations", 0, ""),
        ("Direct emissions from boilers and company cars", 0, "110"),
        ("of which cars", 1, "15"),
        ("Indirect emissions (market-based)", 0, "70"),
    ]


def test_a_year_over_two_columns_is_repeated_in_both():
    report = Report()
    edges = (60, 260, 330, 400, 470)
    report.text(265, 200, "2022", bold=True)
    report.text(405, 200, "2023", bold=True)
    report.row(216, ("Site", "Scope 1", "Scope 2", "Scope 1", "Scope 2"), edges, bold=True)
    report.row(234, ("North", "1,100", "2,100", "1,000", "1,900"), edges)
    report.row(252, ("South", "3,300", "4,400", "3,000", "4,000"), edges)
    [table] = report.tables()
    assert (grid(table)[0], table.header_rows) == (("", "2022", "2022", "2023", "2023"), 2)


def test_a_wrapped_year_heading_stays_in_its_column():
    report = Report()
    edges = (60, 260, 330, 400, 470)
    report.row(200, ("", "2018", "", "", "2030"), edges, bold=True)
    report.row(212, ("", "(base)", "2022", "2023", "(target)"), edges, bold=True)
    report.row(230, ("Scope 1", "900", "700", "650", "400"), edges)
    report.row(248, ("Scope 2", "500", "300", "250", "100"), edges)
    assert grid(report.tables()[0])[0] == ("", "2018 (base)", "2022", "2023", "2030 (target)")


def test_columns_written_from_right_to_left_keep_their_digits():
    report = Report()
    for x, year in [(450, "2021"), (370, "2020"), (290, "2019")]:
        report.text(x, 200, year)
    report.table(218, [("Scope 1", "10", "20", "30"), ("Scope 2", "41", "52", "63")], header=False)
    assert grid(report.tables()[0])[0] == ("", "2019", "2020", "2021")


def test_a_second_line_of_years_starts_another_table():
    report = Report()
    report.table(200)
    report.table(
        290, [("Water", "Unit", "2020", "2021"), ("Wells", "m³", "5", "6"), ("Mains", "m³", "7", "9")]
    )
    assert [grid(table)[0][2:] for table in report.tables()] == [("2022", "2023"), ("2020", "2021")]


def test_ruled_table_of_words():
    report = Report()
    rows = [
        (["Risk"], ["Response"]),
        (["Floods"], ["We raised the walls", "around two plants"]),
        (["Heat"], ["Shade"]),
    ]
    for number, (left, right) in enumerate(rows):
        report.rule(186 + 34 * number)
        report.lines(60, 200 + 34 * number, left, bold=not number)
        report.lines(250, 200 + 34 * number, right, bold=not number)
    report.rule(288)
    [table] = report.tables()
    assert grid(table)[1:] == (("Floods", "We raised the walls around two plants"), ("Heat", "Shade"))


def test_prose_in_columns_is_not_a_table():
    report = Report()
    report.rule(185, right=560)
    report.lines(60, 200, PROSE * 4)
    report.lines(320, 200, PROSE * 4)
    report.rule(350, right=560)
    assert {segment.type for segment in report.parse().segments} == {"paragraph"}


def test_long_table_comes_in_parts_that_keep_the_header():
    report = Report()
    report.table(
        130, [EMISSIONS[0], *((f"Plant number {n} in the north", "t", "1,000", "900") for n in range(30))]
    )
    first, second = report.parse().segments
    assert all(part.text.startswith("Emissions | Unit | 2022 | 2023\n") for part in (first, second))
    assert len(first.text) <= LONGEST_TABLE_PART
    assert (len(first.table.rows), second.table) == (31, None)
    assert first.boxes[0].bottom < second.boxes[0].top


def test_table_that_goes_on_overleaf_inherits_the_header():
    report = Report()
    report.table(600)
    rows = [
        ("Biogenic", "t CO2e", "10", "12"),
        ("Offsets", "t CO2e", "0", "5"),
        ("Total", "t CO2e", "7", "9"),
    ]
    report.new_page().table(150, rows, header=False)
    assert grid(report.tables()[1]) == (EMISSIONS[0], *rows)


def test_header_repeated_on_every_page_is_not_a_running_header():
    report = Report()
    for number in range(4):
        report.table(60, [EMISSIONS[0], *((f"Site {number}{n}", "t", f"{n}.5", "9.5") for n in range(12))])
        report.new_page()
    assert [grid(table)[0] for table in report.tables()] == [EMISSIONS[0]] * 4


def test_cell_check_tells_the_right_row_and_year_from_wrong_ones(tmp_path):
    report = Report()
    report.table(200)
    for folder in ("reports", "keys"):
        (tmp_path / folder).mkdir()
    report.pdf.save(tmp_path / "reports" / "a.pdf")
    (tmp_path / "keys" / "carbon-reports.csv").write_text("file,part\na.pdf,tune\n")
    rows = ["2023,2-market,950", "2022,2-market,950", "2023,1,950", "2023,2-location,950", "2022,1,313"]
    lines = ["file,pages,year,scope,printed_value,display", *(f"a.pdf,1,{row},table" for row in rows)]
    (tmp_path / "keys" / "emissions.csv").write_text("\n".join(lines))
    assert [check.found for check in check_table_cells(tmp_path)] == [True, False, False, False, False]
