"""What is repeated from page to page, and a chapter's own table of contents."""

from page_builder import PROSE, Report

TEXT = " ".join(PROSE)


def pages(count, write):
    report = Report()
    for number in range(1, count + 1):
        if number > 1:
            report.new_page()
        report.text(60, 30, "Fictional Mills Report", size=7)
        report.text(500, 820, str(number), size=7)
        write(report, number)
    return report


def on_page(report, number):
    return [segment for segment in report.parse().segments if segment.page == number]


def test_a_chapters_title_on_each_page_is_one_segment_and_heads_them_all():
    def write(report, number):
        if number < 4:
            report.text(60, 95, "Energy and climate", size=16, bold=True)
        report.lines(60, 200)

    segments = pages(12, write).parse().segments
    assert [(s.page, s.text) for s in segments if s.type == "title"] == [(1, "Energy and climate")]
    assert [s.headings for s in segments if s.page == 3] == [("Energy and climate",)]


def test_two_lines_that_hang_under_a_running_header_are_left_out():
    def write(report, number):
        if number == 2:
            report.lines(60, 39, ("Notes on the use of energy", "at the northern plants"), size=7)
        report.lines(60, 200)

    assert [s.text for s in on_page(pages(4, write), 2)] == [TEXT]


def test_a_footer_in_the_usual_place_and_style_is_left_out_though_its_text_is_unique():
    def write(report, number):
        long = "Climate and energy at the northern plants and at the sites that we lease"
        report.text(60, 820, long if number == 5 else "Climate and energy", size=7)
        report.lines(60, 200)

    assert [s.text for s in on_page(pages(12, write), 5)] == [TEXT]


def test_the_reports_name_does_not_head_a_table_close_under_it():
    def write(report, number):
        report.text(330, 62, "Statement of Fictional Mills", size=9)
        if number == 4:
            report.table(76)
        report.lines(60, 300)

    assert not any("Statement" in s.text for s in on_page(pages(10, write), 4))


def contents(numbers):
    def write(report, number):
        if number == 6:
            report.text(60, 200, "Environment", size=20, bold=True)
            for row, (name, page) in enumerate(
                zip(("Energy", "Water", "Waste", "Land"), numbers, strict=True)
            ):
                report.row(260 + 18 * row, (name, str(page)))
        report.lines(60, 500)

    return [s.text for s in on_page(pages(7, write), 6)]


def test_a_chapters_contents_go_and_its_title_stays():
    assert contents((7, 9, 12, 18)) == ["Environment", TEXT]


def test_rising_figures_that_do_not_start_at_the_page_are_data():
    assert any("Water | 49" in text for text in contents((37, 49, 52, 68)))


def test_a_call_out_under_a_chapters_contents_stays():
    def write(report, number):
        if number == 6:
            for row, entry in enumerate(("7 Energy", "9 Water", "12 Waste", "18 Land")):
                report.text(60, 200 + 18 * row, entry)
            report.text(60, 340, "80 %", size=24)
        report.lines(60, 500)

    assert [s.text for s in on_page(pages(7, write), 6)] == ["80 %", TEXT]
