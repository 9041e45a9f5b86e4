"""Tables whose drawn lines say more than their text: tiers, tall cells and sideways headings."""

from page_builder import EMISSIONS, PROSE, Report, grid

EDGES = (60, 260, 330, 400, 470)
SITES = (("North", "1,100", "2,100", "1,000", "1,900"), ("South", "3,300", "4,400", "3,000", "4,000"))


def figures(report, y):
    for number, cells in enumerate(SITES):
        report.row(y + 18 * number, cells, EDGES)
        report.rule(y + 18 * number + 5)


def test_three_tiers_follow_their_drawn_cells():
    report = Report()
    for y in (187, 205, 223, 241):
        report.rule(y)
    for x, top in ((200, 187), (335, 205), (265, 223), (405, 223), (480, 187)):
        report.page.draw_line((x, top), (x, 241), width=0.5)
    report.text(60, 200, "Sites", bold=True)
    report.text(205, 200, "Turnover", bold=True)
    report.text(205, 218, "Eligible", bold=True)
    report.text(340, 218, "Aligned", bold=True)
    report.row(236, ("", "Water", "Waste", "Water", "Waste"), EDGES, bold=True)
    figures(report, 254)
    [table] = report.tables()
    assert table.header_rows == 3
    assert [row[1:] for row in grid(table)[:2]] == [("Turnover",) * 4, ("Eligible",) * 2 + ("Aligned",) * 2]


def test_a_heading_covers_the_columns_of_its_own_rule():
    report = Report()
    report.text(365, 198, "2023 by country", bold=True)
    report.rule(203, left=345)
    report.row(216, ("Site", "2022", "2023", "Spain", "Italy"), EDGES, bold=True)
    report.rule(221)
    figures(report, 234)
    assert grid(report.tables()[0])[0] == ("", "", "", "2023 by country", "2023 by country")


def test_sideways_headings_join_the_header():
    report = Report()
    for edge, heading in zip(EDGES[1:], ("Climate", "Water", "Waste", "Nature"), strict=True):
        report.page.insert_text((edge - 5, 200), heading, fontsize=10, rotate=90)
    report.row(216, ("Site", "in t", "in t", "in t", "in t"), EDGES, bold=True)
    figures(report, 234)
    [table] = report.tables()
    assert (grid(table)[0], table.header_rows) == (
        ("Site", "Climate in t", "Water in t", "Waste in t", "Nature in t"),
        1,
    )


def test_a_label_several_rows_high_is_in_each():
    report = Report()
    edges = (60, 250, 390, 470)
    report.row(200, ("Sector", "Fuel", "2022", "2023"), edges, bold=True)
    rows = (("Road", "Diesel", "5", "6"), ("", "Petrol", "7", "8"), ("Air", "Kerosene", "9", "4"))
    for number, cells in enumerate(rows):
        report.row(218 + 18 * number, cells, edges)
    for y, left in ((205, 55), (223, 150), (241, 55), (259, 55)):
        report.rule(y, left)
    assert [row[0] for row in grid(report.tables()[0])] == ["Sector", "Road", "Road", "Air"]


def test_a_wrapped_code_does_not_start_a_row():
    report = Report()
    report.row(200, ("Activity", "Code", "2021", "2022", "2023"), EDGES, bold=True)
    report.rule(205)
    for y, code in ((218, "3.3"), (248, "3.6"), (278, "4.1")):
        report.row(y, ("Making of Clean", "CCM", "10", "20", "30"), EDGES)
        report.row(y + 12, ("Engines", code), EDGES)
        report.rule(y + 17)
    assert grid(report.tables()[0])[1][:3] == ("Making of Clean Engines", "CCM 3.3", "10")


def test_terse_first_row_heads_a_table_of_words():
    report = Report()
    rows = (
        ("Goal", "Measure", "Status"),
        ("Less waste", "Sort it at source", "Under way"),
        ("Less heat", "Shade the roofs", "Done in part"),
    )
    report.rule(187)
    for number, cells in enumerate(rows):
        report.row(200 + 18 * number, cells, (60, 300, 470))
        report.rule(205 + 18 * number)
    assert report.tables()[0].header_rows == 1


def test_large_figures_among_their_captions_are_no_table():
    report = Report()
    for number, figure in enumerate(("35%", "48%", "12%")):
        y = 200 + 60 * number
        report.rule(y - 22)
        report.lines(60, y, ("Jobs at our plants", "and at suppliers"))
        report.text(330, y, figure, size=18)
        report.lines(330, y + 14, ("Share of trade", "sent by rail"))
    report.rule(358)
    report.lines(60, 420, PROSE)
    assert report.tables() == []


def test_chapter_contents_with_the_numbers_first_are_left_out():
    report = Report()
    for _ in range(5):
        report.new_page()
    report.lines(60, 120, PROSE)
    for number, cells in enumerate((("7", "Our approach"), ("7", "Wildlife"), ("9", "Waste"), ("12", "Air"))):
        report.text(60, 200 + 18 * number, cells[0])
        report.text(110, 200 + 18 * number, cells[1])
        report.rule(205 + 18 * number)
    assert report.texts() == [" ".join(PROSE)]


def test_glossary_without_rules():
    report = Report()
    entries = (
        ("CDP", "Carbon Disclosure Project"),
        ("GHG", "Greenhouse gas, as counted under the"),
        ("", "Kyoto Protocol"),
        ("GRI", "Global Reporting Initiative"),
        ("PV", "Photovoltaics on roofs"),
        ("SDG", "Sustainable Development Goal"),
    )
    for number, (term, text) in enumerate(entries):
        report.text(60, 200 + 13 * number, term)
        report.text(130, 200 + 13 * number, text)
    rows = grid(report.tables()[0])
    assert [row[0] for row in rows] == ["CDP", "GHG", "GRI", "PV", "SDG"]
    assert rows[1][1].endswith("under the Kyoto Protocol")


def test_years_far_above_their_figures():
    report = Report()
    report.row(150, ("Site", "2020", "2021", "2022", "2023"), EDGES, bold=True)
    for number, cells in enumerate(SITES):
        report.row(215 + 18 * number, cells, EDGES)
    assert grid(report.tables()[0]) == (("Site", "2020", "2021", "2022", "2023"), *SITES)


def test_a_tall_sub_header_does_not_cut_a_table_in_two():
    report = Report()
    report.row(200, ("Site", "2020", "2021", "2022", "2023"), EDGES, bold=True)
    report.rule(205)
    figures(report, 218)
    report.lines(60, 256, ("Plants that we", "lease from other", "owners"), bold=True)
    report.rule(288)
    figures(report, 301)
    [table] = report.tables()
    assert (table.header_rows, grid(table)[-2:]) == (1, SITES)


def test_repeated_sub_headings_are_shared_out_evenly():
    report = Report()
    edges = (60, 230, 293, 355, 417, 480, 542)
    report.text(258, 200, "2023", bold=True)
    report.text(410, 200, "2022", bold=True)
    report.row(216, ("", *("Men", "Women", "Total") * 2), edges, bold=True)
    report.row(234, ("Permanent", "155", "8", "163", "109", "6", "115"), edges)
    report.row(252, ("Fixed term", "36", "0", "36", "38", "1", "39"), edges)
    assert grid(report.tables()[0])[0][1:] == ("2023",) * 3 + ("2022",) * 3


def test_an_empty_column_keeps_its_heading():
    report = Report()
    report.row(200, ("", "Water", "Waste", "Heat", "Power"), EDGES, bold=True)
    report.row(218, ("North", "1", "", "3", "4"), EDGES)
    report.row(236, ("South", "5", "", "7", "8"), EDGES)
    assert grid(report.tables()[0])[:2] == (
        ("", "Water", "Waste", "Heat", "Power"),
        ("North", "1", "", "3", "4"),
    )


def test_small_figures_are_no_note_marks_of_the_prose_beside_them():
    report = Report()
    for number, cells in enumerate(
        (("Plants", "743", "707"), ("Offices", "22", "–23"), ("Total", "765", "684"))
    ):
        for x, cell in zip((60, 200, 260), cells, strict=True):
            report.text(x, 200 + 12.5 * number, cell, size=7)
    report.lines(292, 200)
    assert " ".join(PROSE) in report.texts()


def test_the_second_line_of_one_heading_does_not_spread_over_the_others():
    report = Report()
    edges = (60, 230, 293, 355, 417, 480, 542)
    for x, heading in ((240, "Wind power"), (360, "Pumped hydro"), (490, "Natural gas")):
        report.text(x - 12, 188, heading, bold=True)
    report.text(348, 200, "storage and cells", bold=True)
    report.row(216, ("in GWh", *("2023", "2022") * 3), edges, bold=True)
    report.row(234, ("North", "155", "8", "163", "109", "6", "115"), edges)
    report.row(252, ("South", "36", "0", "36", "38", "1", "39"), edges)
    [table] = report.tables()
    assert table.header_rows == 2
    assert grid(table)[0][1::2] == ("Wind power", "Pumped hydro storage and cells", "Natural gas")


def test_a_blank_with_a_footnote_mark_is_no_negative_figure():
    report = Report()
    report.table(200, (*EMISSIONS[:3], ("Scope 3", "t CO2e", "410,000", "")))
    report.raised(report.text(462, 254, "-"), 254, "4")
    [table] = report.tables()
    assert (table.rows[3][3].text, table.rows[3][3].marks) == ("-", ("4",))


def test_spaced_dates_and_ranges_stay_in_one_cell():
    report = Report()
    report.table(200, (("Emissions", "Unit", "31. 12. 2022", "31. 12. 2023"), *EMISSIONS[1:3]))
    report.row(254, ("Planned", "t CO2e", "470", ""))
    report.text(report.text(429, 254, "480") + 2, 254, "–500")
    [table] = report.tables()
    assert grid(table)[0][2:] == ("31. 12. 2022", "31. 12. 2023")
    assert grid(table)[3][2:] == ("470", "480 –500")
