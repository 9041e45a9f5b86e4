import base64

import pymupdf
import pytest
from reading_samples import (
    ENGLISH,
    FLOWING_HTML,
    TABLE,
    cells_of,
    positioned_xhtml,
    read_saved,
    text_of,
    zipped,
)

from scopelens.indexer.identity.detect import detect_identity


def test_blocks_are_typed_and_carry_their_headings(tmp_path):
    segments = read_saved(tmp_path, FLOWING_HTML).segments
    assert [(segment.type, segment.text) for segment in segments if not segment.table] == [
        ("title", "Umwelt"),
        ("title", "13. Klimarelevante Emissionen"),
        ("paragraph", "Der CO2-Ausstoß sank auf 1.234 t je 100 m²."),
        ("list", "Unsere Maßnahmen:\n• Wärmepumpen\n• Ökostrom"),
        ("footnote", "1 Vorläufiger Wert."),
        ("title", "14. Arbeitnehmerrechte"),
        ("paragraph", "Alle Verträge folgen dem Tarif."),
    ]
    assert segments[-1].headings == ("Umwelt", "14. Arbeitnehmerrechte")


def test_spanning_headers_repeat_but_figures_do_not(tmp_path):
    document = read_saved(tmp_path, FLOWING_HTML)
    assert cells_of(document) == [
        ["Quelle", "t CO2e", "t CO2e"],
        ["Quelle", "2022", "2023"],
        ["Scope 1", "1.300", "1.234"],
        ["davon Fuhrpark", "400", ""],
    ]
    table = next(segment.table for segment in document.segments if segment.table)
    assert (table.header_rows, table.caption) == (2, "Emissionen")
    assert (table.rows[2][2].marks, table.rows[2][0].indent, table.rows[3][0].indent) == (("1",), 0, 1)


def test_a_figure_over_two_rows_is_in_the_first_alone(tmp_path):
    html = """<table><tr><th>Source</th><th>Year</th><th>Unit</th><th>Emissions</th></tr>
    <tr><td>Scope 1</td><td rowspan=2>2023</td><td rowspan=2>t</td><td rowspan=2>1,234</td></tr>
    <tr><td>Scope 2</td></tr></table>"""
    rows = cells_of(read_saved(tmp_path, html))
    assert rows[1:] == [["Scope 1", "2023", "t", "1,234"], ["Scope 2", "2023", "t", ""]]


def test_figures_stay_under_their_year_beside_spacer_and_currency_columns(tmp_path):
    html = """<table><tr><td></td><td colspan="2">2022</td><td></td><td colspan="2">2023</td></tr>
    <tr><td>Spend</td><td>€</td><td>15</td><td></td><td>€</td><td>17</td></tr>
    <tr><td>Scope 1</td><td colspan="2">1,300</td><td></td><td colspan="2">1,234</td></tr></table>"""
    years, *rows = cells_of(read_saved(tmp_path, html))
    found = {
        (text, year) for row in rows for text, year in zip(row, years, strict=True) if text[:1].isdigit()
    }
    assert found == {("15", "2022"), ("17", "2023"), ("1,300", "2022"), ("1,234", "2023")}


def test_a_layout_table_is_read_as_text(tmp_path):
    html = "<table><tr><td><h1>Climate</h1><p>We cut emissions.</p></td></tr></table>"
    assert [segment.type for segment in read_saved(tmp_path, html).segments] == ["title", "paragraph"]


def test_page_breaks_give_pages_without_their_running_lines(tmp_path):
    html = "".join(
        f'<div style="page-break-after: always"><p>Fictional Report</p><p><b>{topic}</b></p>'
        f"<p>{line}</p><p>{number}</p></div>"
        for number, topic, line in zip((41, 42, 43), ("Emissions", "Targets", "Energy"), ENGLISH, strict=True)
    )
    segments = read_saved(tmp_path, html).segments
    assert len(segments) == 6
    assert [(s.page, s.printed_page, s.headings, s.text) for s in segments[3::2]] == [
        (2, "42", ("Targets",), ENGLISH[1]),
        (3, "43", ("Energy",), ENGLISH[2]),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_umlauts_survive_any_encoding(tmp_path, encoding):
    html = "<html><body><p>Größe für 5 €.</p></body></html>"
    assert text_of(read_saved(tmp_path, html.encode(encoding))) == "Größe für 5 €."


def test_unclosed_tags_and_a_stray_end_lose_no_text(tmp_path):
    html = "<html><body>" + "<div>Open. " * 500 + "</body></html><p>The end.</p>"
    text = text_of(read_saved(tmp_path, html))
    assert (text.count("Open."), text.endswith("The end.")) == (500, True)


def test_entities_and_linked_files_are_not_loaded(tmp_path):
    (tmp_path / "linked.txt").write_text("Linked")
    (tmp_path / "linked.dtd").write_text('<!ENTITY outer "Linked">')
    (tmp_path / "linked.css").write_text("p { display: none }")
    folder = tmp_path.as_uri()
    xhtml = f"""<?xml version="1.0"?>
    <!DOCTYPE html SYSTEM "{folder}/linked.dtd" [<!ENTITY inner SYSTEM "{folder}/linked.txt">]>
    <html><head><link rel="stylesheet" href="linked.css"/><style>@import "linked.css";</style></head>
    <body><p>Shown &inner; &outer;</p><iframe src="linked.txt"></iframe></body></html>"""
    assert text_of(read_saved(tmp_path, xhtml, "report.xhtml")) == "Shown &inner; &outer;"


def test_positioned_lines_become_paragraphs_and_tables_on_their_pages(tmp_path):
    document = read_saved(tmp_path, positioned_xhtml(), "report.xhtml")
    paragraph, table = document.segments
    assert (paragraph.page, paragraph.text) == (1, " ".join(ENGLISH))
    assert paragraph.boxes[0].left == pytest.approx(45)
    assert (table.page, cells_of(document)) == (3, TABLE)


def test_positioned_text_is_measured_in_its_embedded_font(tmp_path):
    font = base64.b64encode(pymupdf.Font("cour").buffer).decode()
    html = f"""<style>@font-face {{ font-family: ff1; src: url('data:font/otf;base64,{font}') }}</style>
    <div style="position: absolute; top: 99pt; left: 50pt; font-size: 10pt; font-family: ff1">little</div>"""
    [word] = read_saved(tmp_path, html).pages[0].words
    assert word.box.right == pytest.approx(50 + 6 * 6, abs=0.1)


def test_an_esef_package_is_read_and_names_its_company(tmp_path):
    package = zipped({"f/reports/f.xhtml": positioned_xhtml(), "f/viewer.html": "<p>Viewer</p>"})
    document = read_saved(tmp_path, package, "download.pdf")
    assert cells_of(document) == TABLE
    assert "Foundry" not in text_of(document)
    assert detect_identity(document).company == "Fictional Foundry SE"


def test_a_report_split_into_files_is_read_in_order(tmp_path):
    package = zipped({f"f/reports/set/part{n}.xhtml": f"<p>Part {n}.</p>" for n in (10, 2, 1)})
    assert text_of(read_saved(tmp_path, package, "f.zip")) == "Part 1. Part 2. Part 10."
