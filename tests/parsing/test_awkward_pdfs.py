import pymupdf
import pytest
from page_builder import EMISSIONS, PROSE, Report, grid, width

from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.indexer.parsing.pdf_glyphs import mark_raised_glyphs

PARAGRAPH = " ".join(PROSE)


def grey_picture(report):
    picture = pymupdf.Pixmap(pymupdf.csRGB, (0, 0, 4, 4))
    picture.clear_with(128)
    report.page.insert_image(report.page.rect, pixmap=picture, keep_proportion=False)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", [0, 90, 270])
def test_rotated_pages_read_upright_with_boxes_as_displayed(rotation, drawn):
    source = Report()
    source.lines(60, 150)
    source.table(300, ruled=True)
    report = Report(*((842, 595) if drawn else (595, 842)))
    report.page.show_pdf_page(report.page.rect, source.pdf, rotate=drawn)
    report.page.set_rotation(rotation)
    document = report.parse()
    paragraph, table = document.segments
    assert (paragraph.text, grid(table.table)) == (PARAGRAPH, EMISSIONS)
    shown = report.page.search_for("boilers")[0] * report.page.rotation_matrix
    assert pymupdf.Rect(paragraph.boxes[0]).contains((shown.tl + shown.br) / 2)
    assert (document.pages[0].width, document.pages[0].height) == tuple(report.page.rect.br)


def test_spread_has_two_printed_pages_and_is_read_left_page_first():
    report = Report(1190, 842)
    for number in (10, 12, 14):
        report.text(40, 815, str(number), size=8)
        report.text(1140, 815, str(number + 1), size=8)
        report.lines(660, 150)
        report.lines(60, 500)
        report.new_page()
    document = report.parse()
    assert document.pages[1].printed == ("12", "13")
    assert [s.printed_page for s in document.segments] == ["10", "11", "12", "13", "14", "15"]


def test_printed_numbers_differ_from_physical_ones_and_fill_a_gap():
    report = Report()
    for number in range(47, 52):
        report.lines(60, 200)
        if number != 49:
            report.text(450, 815, f"Report 2023 | {number}", size=8)
        report.new_page()
    segments = report.parse().segments
    assert [(s.page, s.printed_page) for s in segments] == [(n, str(n + 46)) for n in range(1, 6)]


def test_encrypted_file_that_opens_without_a_password():
    report = Report()
    report.lines(60, 200)
    document = report.parse(encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="owner", permissions=0)
    assert document.segments[0].text == PARAGRAPH


def test_letter_spacing_is_closed():
    report = Report()
    x = 60
    for letter in "CLIMATE ACTION":
        x = report.text(x, 150, letter, size=14) + 4
    report.lines(60, 180)
    assert report.texts()[0] == "CLIMATE ACTION"


def test_hyphens_at_line_ends_in_german():
    report = Report()
    lines = [
        "Die Werke und die Lager senken Treibhaus-",
        "gase, denn uns sind der Umwelt-",
        "und Klimaschutz wichtig.",
    ]
    report.lines(60, 200, lines)
    assert report.texts() == [
        "Die Werke und die Lager senken Treibhausgase, denn uns sind der Umwelt- und Klimaschutz wichtig."
    ]


def test_doubled_text_is_read_once():
    report = Report()
    report.lines(60, 200)
    report.lines(60.4, 200.4)
    assert report.texts() == [PARAGRAPH]


def test_outlined_text_printed_twice_piece_by_piece_is_read_once():
    report = Report()
    x = 60
    for piece in ("Health and saf", "ety at our si", "tes matter to us."):
        report.text(x, 200, piece)
        x = report.text(x, 200, piece)
    assert report.texts() == ["Health and safety at our sites matter to us."]


@pytest.mark.parametrize("style", [{"color": (1, 1, 1)}, {"render_mode": 3}, {"opacity": 0}, {"size": 1}])
def test_invisible_filler_is_left_out(style):
    report = Report()
    report.lines(60, 200)
    report.text(60, 400, "Filler that nobody is meant to see.", **style)
    assert report.texts() == [PARAGRAPH]


@pytest.mark.parametrize("cover", ["rectangle", "picture"])
def test_filler_that_is_painted_over_is_left_out(cover):
    report = Report()
    report.text(60, 400, "Filler that nobody is meant to see.")
    if cover == "picture":
        grey_picture(report)
    else:
        report.page.draw_rect((50, 380, 400, 420), color=None, fill=(1, 1, 1))
    report.lines(60, 200)
    assert report.texts() == [PARAGRAPH]


@pytest.mark.parametrize("style", [{"color": (1, 1, 1)}, {"render_mode": 3}])
def test_white_text_on_a_picture_and_a_scans_text_layer_are_kept(style):
    report = Report()
    grey_picture(report)
    report.lines(60, 200, **style)
    assert report.texts() == [PARAGRAPH]


def test_index_written_column_by_column_is_read_row_by_row():
    rows = (
        ("GRI", "Disclosure", "Page"),
        ("302-1", "Energy", "12"),
        ("305-1", "Direct gases", "14"),
        ("306-3", "Waste", "19"),
    )
    report = Report()
    for index, x in enumerate((60, 160, 400)):
        for number, row in enumerate(rows):
            report.text(x, 200 + 18 * number, row[index], bold=not number)
    assert grid(report.tables()[0]) == rows


def test_footnote_digit_beside_a_figure_becomes_a_mark():
    report = Report()
    report.table(200)
    report.raised(470, 254, "12")
    cell = report.tables()[0].rows[3][3]
    assert (cell.text, cell.marks) == ("398,500", ("12",))


def test_digit_that_the_font_draws_raised_becomes_a_superscript():
    def char(digit, left, bottom):
        return {"c": digit, "bbox": (left, 93, left + 4, bottom), "origin": (left, 100)}

    chars = [char("4", 10, 100), char("0", 15, 100.1), char("2", 20, 97)]
    blocks = [{"lines": [{"spans": [{"size": 10, "chars": chars}]}]}]
    assert mark_raised_glyphs([Span("402", 10, 92, 25, 102, 10)], blocks)[0].text == "40²"


def test_subscripts_and_square_metres_survive():
    report = Report()
    x = report.text(60, 200, "Our offices emit 12 kg of CO")
    x = report.text(report.text(x, 202, "2", size=6), 200, "e per m")
    report.text(report.raised(x, 200, "2"), 200, " each year.")
    assert report.texts() == ["Our offices emit 12 kg of CO2e per m² each year."]


def test_chart_is_one_figure_that_keeps_the_places_of_its_words():
    report = Report()
    report.lines(60, 150)
    for number, tick in enumerate(("300", "200", "100", "0")):
        report.text(90 - width(tick, 8), 300 + 40 * number, tick, size=8)
    for number, (year, value) in enumerate([("2021", 280), ("2022", 210), ("2023", 150)]):
        report.text(120 + 60 * number, 415 - 0.4 * value, str(value), size=8)
        report.text(120 + 60 * number, 435, year, size=8)
    _, figure = report.parse().segments
    places = {word.text: word.box.left for word in figure.words}
    assert figure.type == "figure"
    assert places["210"] == pytest.approx(places["2022"])
