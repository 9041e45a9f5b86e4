"""Tables whose lines say what the text alone does not."""

from page_builder import PROSE, Report, grid

GOALS = (
    (("Topic",), ("Goal",), ("Status",)),
    (("Energy",), ("Buy only wind power", "for all plants"), ("Under way",)),
    (("Water",), ("Reuse the cooling", "water of two plants"), ("Done",)),
)


def lattice(report, rows, xs=(50, 150, 350, 480), top=200, height=45):
    for number, row in enumerate(rows):
        for x, cell in zip(xs, row, strict=False):
            report.lines(x + 5, top + 15 + height * number, cell, bold=not number)
    for number in range(len(rows) + 1):
        report.rule(top + height * number, xs[0], xs[-1])
    for x in xs:
        report.page.draw_line((x, top), (x, top + height * len(rows)), width=0.5)


def test_drawn_cells_keep_stretched_words_together():
    report = Report()
    lattice(report, GOALS)
    report.text(155, 285, "and")
    report.text(310, 285, "offices")
    [table] = report.tables()
    assert grid(table)[1] == ("Energy", "Buy only wind power for all plants and offices", "Under way")
    assert table.header_rows == 1


def test_a_grid_behind_prose_is_no_table():
    report = Report()
    lattice(report, [()] * 3, xs=(50, 120, 190, 260, 330, 400), height=20)
    report.lines(55, 212)
    assert report.texts() == [" ".join(PROSE)]


def test_wrapped_headings_over_two_columns_each_are_one_tier():
    report = Report()
    edges = (60, 290, 350, 430, 490)
    for x, lines in ((255, ("Plants in Northern", "Europe")), (395, ("Offices in Southern", "Africa"))):
        report.lines(x, 172, lines, bold=True)
    report.row(200, ("in t", "2022", "2023", "2022", "2023"), edges, bold=True)
    report.row(218, ("Scope 1", "1,100", "1,200", "130", "140"), edges)
    report.row(236, ("Scope 2", "2,100", "2,200", "230", "240"), edges)
    [table] = report.tables()
    assert table.header_rows == 2
    assert grid(table)[0] == ("", *["Plants in Northern Europe"] * 2, *["Offices in Southern Africa"] * 2)


def test_a_header_above_the_first_rule_joins_its_table():
    report = Report()
    report.row(170, ("Emissions", "Unit", "Plants", "Offices"), bold=True)
    for y in (177, 200):
        report.rule(y)
    report.table(215, (("Scope 1", "t", "11", "12"), ("Scope 2", "t", "21", "22")), ruled=True, header=False)
    [table] = report.tables()
    assert grid(table)[0] == ("Emissions", "Unit", "Plants", "Offices")


def test_labels_around_a_pie_are_a_figure():
    report = Report()
    report.page.draw_circle((250, 235), 45, fill=(0, 0.4, 0.8), color=None)
    rows = (("Road", "41", "Rail", "13"), ("Air", "22", "Sea", "9"), ("Pipes", "8", "Other", "7"))
    for number, cells in enumerate(rows):
        report.row(200 + 35 * number, cells, (120, 190, 350, 390))
    assert {segment.type for segment in report.parse().segments} == {"figure"}
