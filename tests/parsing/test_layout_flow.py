"""Text that goes on, and text that does not."""

from page_builder import PROSE, Report

BLUE = (0, 0, 1)


def types(report):
    return [segment.type for segment in report.parse().segments]


def titles(report):
    return [segment.text for segment in report.parse().segments if segment.type == "title"]


def four_sections(order):
    """Two columns whose second titles stand level, written in the given order."""
    report = Report()
    places = {"Heat": (40, 100), "Power": (40, 190), "Water": (310, 100), "Waste": (310, 190)}
    for title in order:
        x, y = places[title]
        report.text(x, y, title, 12, bold=True)
        report.lines(x, y + 16)
    return report


def test_level_titles_do_not_cut_columns_that_the_file_fills_one_by_one():
    order = ["Heat", "Power", "Water", "Waste"]
    assert titles(four_sections(order)) == order


def test_a_rule_across_both_columns_cuts_them():
    report = four_sections(["Heat", "Power", "Water", "Waste"])
    report.rule(165, 35, 560)
    assert titles(report) == ["Heat", "Water", "Power", "Waste"]


def test_a_link_on_the_last_line_stays_in_its_paragraph():
    report = Report()
    report.lines(50, 100, (*PROSE, "The figures for all of our other plants are given under"))
    report.text(50, 150, "Energy and Climate.", bold=True, color=BLUE)
    report.lines(50, 175)
    assert "title" not in types(report)
    assert "given under Energy and Climate." in report.texts()[0]


def test_a_paragraph_after_hanging_bullets_is_not_an_item():
    report = Report()
    report.text(60, 100, "We took these steps during the year:")
    for y in (118, 136):
        report.text(54, y, "•")
        report.text(72, y, "Replaced an old boiler with a heat pump.")
    report.lines(60, 160)
    assert types(report) == ["list", "paragraph"]


def test_boxed_labels_are_a_diagram():
    report = Report()
    report.lines(50, 100)
    for y, label in ((200, "Board"), (230, "Council"), (260, "Working groups")):
        report.page.draw_rect((100, y - 14, 300, y + 6), fill=(0.8, 0.9, 0.8), color=None)
        report.text(200 - 2.8 * len(label), y, label, bold=True)
    report.lines(50, 310)
    assert types(report) == ["paragraph", "figure", "paragraph"]


def test_a_sentence_over_a_page_break_is_cited_in_two_halves():
    report = Report()
    report.lines(50, 600, PROSE[:2])
    report.new_page().lines(50, 200, PROSE[2:])
    found = [(segment.page, segment.text) for segment in report.parse().segments]
    assert found == [(1, " ".join(PROSE[:2])), (2, PROSE[2])]
