"""Where tables, charts, call-outs and the text around them end."""

import pytest
from page_builder import EMISSIONS, PROSE, Report, grid, width

TEXT = " ".join(PROSE)


def typed(report):
    return [(segment.type, segment.text) for segment in report.parse().segments]


@pytest.mark.parametrize(
    "header",
    [
        (("", "Women", "Men", "All"), ("Staff", "<30", "30-50", ">50")),
        (("", "31.12.", "31.12.", "Change"), ("Staff", "2023", "2022", "in %")),
    ],
)
def test_a_header_line_that_looks_like_figures_is_no_row(header):
    body = (("Plants", "120", "310", "95"), ("Offices", "40", "85", "22"))
    report = Report()
    for y, cells in zip((188, 200, 218, 236), (*header, *body), strict=True):
        report.row(y, cells, bold=cells in header)
    (table,) = report.tables()
    assert grid(table)[table.header_rows :] == body


def test_a_numbered_note_above_the_closing_rule_is_a_footnote():
    report = Report()
    report.table(200, ruled=True)
    report.text(60, 272, "1", size=8)
    report.text(72, 272, "Leased sites are left out.", size=8)
    report.rule(279)
    report.lines(60, 400)
    assert grid(report.tables()[0]) == EMISSIONS
    assert ("footnote", "1 Leased sites are left out.") in typed(report)


@pytest.mark.parametrize(("lengths", "kind"), [((150, 100, 50), "figure"), ((150, 150, 150), "table")])
def test_bars_as_long_as_their_values_make_a_figure_that_keeps_its_cells(lengths, kind):
    rows = (("Plants", "300"), ("Offices", "200"), ("Depots", "100"))
    report = Report()
    for number, (cells, length) in enumerate(zip(rows, lengths, strict=True)):
        y = 200 + 18 * number
        report.page.draw_rect((120, y - 8, 120 + length, y + 1), color=None, fill=(0, 0.5, 0.8))
        report.row(y, cells)
    (segment,) = report.parse().segments
    assert (segment.type, grid(segment.table)) == (kind, rows)


def test_a_centred_call_out_is_one_figure():
    report = Report()
    report.lines(60, 150)
    for y, text, size in ((260, "Heat pumps", 24), (280, "installed at every plant", 9)):
        report.text(180 - width(text, size) / 2, y, text, size=size)
    report.lines(60, 360)
    assert ("figure", "Heat pumps installed at every plant") in typed(report)


def test_call_outs_side_by_side_each_keep_their_own_text():
    report = Report()
    report.lines(60, 100, PROSE * 3)
    for x, figure, subject in ((60, "81%", "waste"), (150, "23%", "water")):
        report.text(x, 300, figure, size=20)
        report.lines(x, 316, (f"Most {subject} was", "used once more."))
    assert typed(report)[1:] == [
        ("figure", "81%\nMost waste was used once more."),
        ("figure", "23%\nMost water was used once more."),
    ]


def test_a_column_that_starts_beside_a_picture_is_read_whole():
    report = Report()
    for y, x, first in ((100, 320, "Second"), (150, 320, "Third"), (200, 320, "Fourth"), (225, 60, "First")):
        report.lines(x, y, (f"{first} comes the text that stands in this place here.", *PROSE[:2], "sold."))
    text = " ".join(report.texts())
    assert sorted(("Fourth", "Third", "Second", "First"), key=text.index) == [
        "First",
        "Second",
        "Third",
        "Fourth",
    ]


def test_a_rule_across_the_columns_does_not_part_a_sentence():
    report = Report()
    report.lines(
        320, 100, ("heat pumps that run on wind power from the coast, and", "have done so all year.")
    )
    report.lines(320, 200)
    report.rule(160, right=580)
    report.lines(60, 100)
    report.lines(60, 200, (*PROSE[:2], "replaced in the spring with a set of large and quiet"))
    assert "large and quiet heat pumps" in " ".join(report.texts())


def test_a_heading_may_stand_over_a_name_in_lower_case():
    report = Report()
    report.text(60, 200, "Research and development", bold=True)
    report.lines(60, 212.5, ("fictomill has no laboratory of its own at any site.", *PROSE))
    assert typed(report)[0] == ("title", "Research and development")


def test_a_lettered_line_between_paragraphs_is_a_title():
    report = Report()
    report.lines(60, 150)
    report.text(60, 210, "b) Values")
    report.lines(60, 232)
    assert typed(report) == [("paragraph", TEXT), ("title", "b) Values"), ("paragraph", TEXT)]


def test_a_coloured_link_finishes_its_sentence():
    report = Report()
    report.lines(60, 200, (*PROSE, "The figures for each of the plants are given in our"))
    report.text(60, 250, "Annual Report.", bold=True, color=(0, 0.4, 0.8))
    report.lines(60, 275)
    assert "given in our Annual Report." in " ".join(
        text for kind, text in typed(report) if kind == "paragraph"
    )
