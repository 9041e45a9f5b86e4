from page_builder import PROSE, Report

from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.layout.sheet import Sheet, Span

PARAGRAPH = " ".join(PROSE)


def typed(report):
    return [(segment.type, segment.text) for segment in report.parse().segments]


def test_columns_are_read_one_after_the_other_whatever_the_order_in_the_file():
    report = Report()
    for x, y, title in [(320, 300, "Waste"), (60, 300, "Water"), (320, 200, "Soil"), (60, 200, "Energy")]:
        report.text(x, y + 40 * (x > 100), title, size=13, bold=True)
        report.lines(x, y + 18 + 40 * (x > 100))
    assert [text for kind, text in typed(report) if kind == "title"] == ["Energy", "Water", "Soil", "Waste"]


def test_paragraph_that_continues_in_the_next_column_is_whole():
    report = Report()
    report.lines(60, 200, PROSE[:2])
    report.lines(320, 200, PROSE[2:])
    [segment] = report.parse().segments
    assert segment.text == PARAGRAPH
    assert [round(box.left) for box in segment.boxes] == [60, 320]


def test_heading_path_is_outermost_first_and_carries_over_pages():
    report = Report()
    report.text(60, 150, "Environment", size=20)
    report.text(60, 190, "Energy", size=13, bold=True)
    report.lines(60, 210)
    report.new_page().lines(60, 200)
    report.text(60, 300, "Water", size=13, bold=True)
    report.lines(60, 320)
    paths = [segment.headings for segment in report.parse().segments if segment.type == "paragraph"]
    assert paths == [("Environment", "Energy"), ("Environment", "Energy"), ("Environment", "Water")]


def test_list_stays_with_its_lead_in():
    report = Report()
    report.text(60, 200, "We took these three steps last year:")
    for number, item in enumerate(["Insulated the roofs", "Bought wind power", "Sold the jet"]):
        report.text(60, 218 + 14 * number, "–")
        report.text(75, 218 + 14 * number, item)
    text = "We took these three steps last year:\n• Insulated the roofs\n• Bought wind power\n• Sold the jet"
    assert typed(report) == [("list", text)]


def test_footnotes_start_with_their_marks_and_prose_loses_them():
    report = Report()
    report.lines(60, 200)
    end = report.raised(report.text(60, 300, "Emissions at all of our sites fell to 1,234"), 300, "1")
    report.text(end, 300, " tonnes.")
    report.lines(60, 700, ["1 Without the leased warehouse.", "2 Restated after the sale."], size=7)
    segments = typed(report)
    assert ("paragraph", "Emissions at all of our sites fell to 1,234 tonnes.") in segments
    assert segments[-1] == ("footnote", "1 Without the leased warehouse.\n2 Restated after the sale.")


def test_running_headers_are_left_out_of_segments_but_stay_in_the_words():
    report = Report()
    for number in range(4):
        report.text(60, 35, "Example Works Report", size=8)
        report.text(400, 35, ["Climate", "People", "Ethics", "Data"][number], size=8)
        report.text(290, 815, f"Page {number + 1}", size=8)
        report.lines(60, 200)
        report.new_page()
    document = report.parse()
    assert [segment.text for segment in document.segments] == [PARAGRAPH] * 4
    assert "Example" in [word.text for word in document.pages[0].words]


def test_table_of_contents_is_left_out():
    report = Report()
    report.text(60, 150, "Contents", size=20)
    for number, (title, page) in enumerate([("Foreword", 3), ("Climate", 8), ("People", 21), ("Data", 40)]):
        report.row(200 + 20 * number, (title, str(page)))
    report.lines(60, 500)
    assert report.texts() == [PARAGRAPH]


def test_long_paragraph_is_split_and_each_part_has_its_own_box():
    report = Report()
    report.lines(60, 150, PROSE * 10)
    first, second = report.parse().segments
    assert f"{first.text} {second.text}" == " ".join([PARAGRAPH] * 10)
    assert first.boxes[0].bottom <= second.boxes[0].top


def test_spans_of_several_words_in_any_order_are_laid_out_too():
    spans = [Span(line, 60, 200 + 12 * n, 290, 210 + 12 * n, 10) for n, line in enumerate(PROSE)]
    document = assemble([Sheet(1, 595, 842, spans[::-1]), Sheet(2, 595, 842)])
    assert [segment.text for segment in document.segments] == [PARAGRAPH]
    assert [len(page.words) for page in document.pages] == [len(PARAGRAPH.split()), 0]


def test_large_number_with_its_text_is_a_call_out_and_heads_nothing():
    report = Report()
    report.lines(60, 150)
    report.text(60, 260, "€ 6.2 billion", size=24, bold=True)
    report.text(60, 278, "invested in wind farms")
    report.lines(60, 400)
    _, call_out, after = report.parse().segments
    assert (call_out.type, call_out.text, after.headings) == (
        "figure",
        "€ 6.2 billion invested in wind farms",
        (),
    )


def test_items_with_drawn_bullets_are_a_list():
    report = Report()
    report.text(60, 200, "The main risks at our sites are these:")
    for number, item in enumerate(["Floods", "Long spells of heat", "Storms"]):
        report.page.draw_circle((63, 217 + 20 * number), 1.5, fill=0)
        report.text(75, 220 + 20 * number, item)
    assert typed(report) == [
        ("list", "The main risks at our sites are these:\n• Floods\n• Long spells of heat\n• Storms")
    ]


def test_sentence_with_a_large_figure_in_its_middle_is_whole():
    report = Report()
    report.text(60, 200, "Last year we saved more than")
    report.text(60, 217, "850 tonnes of steel", size=15)
    report.text(60, 231, "through our closed loop.")
    assert report.texts() == ["Last year we saved more than 850 tonnes of steel through our closed loop."]
