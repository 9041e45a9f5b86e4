"""Titles that do not look like one, and lines that their typesetting has pulled apart."""

from page_builder import PROSE, Report

TEXT = " ".join(PROSE)


def titles(report):
    return [segment.text for segment in report.parse().segments if segment.type == "title"]


def test_bold_line_with_a_roman_number_is_a_title():
    report = Report()
    report.text(60, 200, "II. Governance", bold=True)
    report.lines(60, 216)
    assert titles(report) == ["II. Governance"]


def test_open_line_close_above_a_paragraph_is_a_title():
    report = Report()
    report.lines(60, 140)
    report.text(60, 200, "Use of heat at our sites in the north")
    report.lines(60, 217)
    assert titles(report) == ["Use of heat at our sites in the north"]


def test_titles_in_the_margin_come_before_the_text_beside_them():
    report = Report()
    for y, title in ((200, "Energy"), (260, "Heating")):
        report.text(60, y, title, size=12, bold=True)
        report.lines(200, y)
    assert report.texts() == ["Energy", TEXT, "Heating", TEXT]
    assert titles(report) == ["Energy", "Heating"]


def test_short_title_under_two_columns_stays_with_its_wide_text():
    report = Report()
    report.lines(60, 200, PROSE * 3)
    report.lines(320, 200)
    report.text(60, 330, "A green bond", size=13, bold=True)
    wide = f"{PROSE[0]} {PROSE[1]} sold."
    report.text(60, 348, wide)
    assert report.texts()[-2:] == ["A green bond", wide]


def test_large_initial_rejoins_its_word():
    report = Report()
    edge = report.text(60, 212, "O", size=26)
    report.lines(edge + 1, 200, (PROSE[0][1:], *PROSE[1:]))
    assert report.texts() == [TEXT]


def test_justified_lines_with_wide_spaces_stay_whole():
    report = Report()
    for y, line in ((200, "Suppliers are chosen only when"), (212, "they meet our strict criteria")):
        x = 60
        for word in line.split():
            x = report.text(x, y, word) + 11
    report.lines(60, 224, ("for safety and for the environment, and sign", "our code."))
    assert report.texts() == [
        "Suppliers are chosen only when they meet our strict criteria "
        "for safety and for the environment, and sign our code."
    ]


def test_a_note_repeated_on_every_page_is_kept():
    report = Report()
    for _ in range(4):
        report.lines(60, 300)
        report.text(report.raised(60, 790, "1") + 3, 790, "Only our own plants are counted.", size=8)
        report.new_page()
    assert sum(segment.type == "footnote" for segment in report.parse().segments) == 4


def test_a_minus_that_opens_a_line_is_no_bullet():
    report = Report()
    report.text(60, 200, "The fleet was about as large as before (2020: 5,591;")
    report.text(report.text(60, 212, "–") + 1.5, 212, "0.3 %). It grew only in the north of the country.")
    [segment] = report.parse().segments
    assert (segment.type, "– 0.3 %" in segment.text) == ("paragraph", True)


def test_a_call_out_does_not_run_into_the_next_column():
    report = Report()
    edge = report.text(60, 212, "850,000 t", size=17)
    report.lines(edge + 12, 199.5)
    assert TEXT in report.texts()


def test_short_lines_beside_a_table_of_contents_stay():
    report = Report()
    report.text(400, 180, "Contents", bold=True)
    for number, entry in enumerate(("4 Letter", "7 Climate", "12 Water", "20 People")):
        report.text(400, 200 + 14 * number, entry)
    report.text(60, 214, "Fictional Foods Group")
    assert report.texts() == ["Fictional Foods Group"]


def test_a_web_address_is_no_figure():
    report = Report()
    report.lines(60, 140)
    report.text(120, 220, "www.example.com/policy", size=7)
    report.lines(60, 300)
    assert {segment.type for segment in report.parse().segments} == {"paragraph"}


def test_letter_spaced_page_numbers_in_the_side_margin():
    report = Report()
    for number in range(19, 23):
        report.lines(60, 200)
        report.text(551, 420, " ".join(str(number)), size=9)
        report.new_page()
    assert [page.printed for page in report.parse().pages[:4]] == [("19",), ("20",), ("21",), ("22",)]
