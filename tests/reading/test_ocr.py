import sys

import numpy as np
import pymupdf
import pytest
from PIL import Image
from reading_samples import ENGLISH, GERMAN, TABLE, cells_of, read_pdf, scanned, text_of, text_pdf

from scopelens.indexer.parsing.ocr import engine, glyphs, scan
from scopelens.indexer.parsing.ocr.triage import is_garbled


@pytest.fixture
def no_engine(monkeypatch):
    engine._engine.cache_clear()
    monkeypatch.setitem(sys.modules, "rapidocr", None)


def garbled_pdf(pages):
    """Its font draws the right letters, but maps them to control characters."""
    pdf = pymupdf.open()
    for lines in pages:
        page = pdf.new_page(width=400, height=200)
        font = page.insert_font("f1", fontbuffer=pymupdf.Font("helv").buffer)
        for place, line in enumerate(lines):
            page.insert_text((30, 70 + 15 * place), line, fontname="f1", fontsize=11)
    stream = int(pdf.xref_get_key(font, "ToUnicode")[1].split()[0])
    pdf.update_stream(stream, b"1 begincodespacerange <0000> <FFFF> endcodespacerange")
    return pdf


def test_a_german_scan_is_read_with_its_umlauts_and_boxes(tmp_path):
    [segment] = read_pdf(tmp_path, scanned(text_pdf(GERMAN))).segments
    assert segment.text == " ".join(GERMAN)
    assert segment.boxes[0][:2] == pytest.approx((30, 61), abs=3)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_scan_has_its_boxes_where_the_page_shows_the_text(tmp_path, degrees):
    pdf = scanned(text_pdf(), degrees)
    [segment] = read_pdf(tmp_path, pdf).segments
    assert segment.text == " ".join(ENGLISH)
    picture = pdf[0].get_pixmap(colorspace=pymupdf.csGRAY)
    rows, columns = np.nonzero(np.frombuffer(picture.samples, np.uint8).reshape(picture.h, picture.w) < 160)
    assert segment.boxes[0] == pytest.approx((columns.min(), rows.min(), columns.max(), rows.max()), abs=4)


def test_a_skewed_table_keeps_its_rows_and_a_footnote_mark_stays_out_of_the_figure(tmp_path):
    pdf = text_pdf(ENGLISH[:1], height=260)
    for row, texts in enumerate(TABLE):
        for column, text in enumerate(texts):
            pdf[0].insert_text((30 + 140 * column, 120 + 18 * row), text, fontsize=11)
    pdf[0].insert_text((338, 134), "5", fontsize=7)
    assert cells_of(read_pdf(tmp_path, scanned(pdf, 1.5))) == TABLE


def test_a_garbled_font_is_learnt_and_then_needs_no_more_ocr(tmp_path, monkeypatch):
    lines_read = []
    monkeypatch.setattr(glyphs, "read_line", lambda line: lines_read.append(1) or engine.read_line(line))
    monkeypatch.setattr(scan, "find_lines", None)
    pages = [ENGLISH] * 4
    read_pdf(tmp_path, garbled_pdf(pages))
    learning = len(lines_read)
    document = read_pdf(tmp_path, garbled_pdf([*pages, ["We cut Scope 3 by 15,204 tonnes."]]))
    assert document.segments[-1].text == "We cut Scope 3 by 15,204 tonnes."
    assert len(lines_read) == 2 * learning > 0


@pytest.mark.parametrize("pdf", [scanned(text_pdf()), garbled_pdf([ENGLISH])], ids=["scan", "garbled"])
def test_without_the_engine_the_page_is_named_with_the_remedy(tmp_path, no_engine, pdf):
    document = read_pdf(tmp_path, pdf)
    assert "pip install" in document.unread_pages[1]
    assert not document.segments


def test_blank_pages_grey_boxes_and_photographs_do_not_need_the_engine(tmp_path, no_engine):
    pdf = text_pdf()
    pdf.new_page()
    pdf.new_page().draw_rect((50, 50, 400, 400), fill=(0.7, 0.7, 0.7))
    for grain in (12, 150, 600):
        noise = np.random.default_rng(1).integers(0, 256, (grain, grain), np.uint8)
        photo = Image.fromarray(noise).resize((600, 600), Image.Resampling.BICUBIC)
        page = pdf.new_page()
        page.insert_image(page.rect, pixmap=pymupdf.Pixmap(pymupdf.csGRAY, 600, 600, photo.tobytes(), 0))
    assert read_pdf(tmp_path, pdf).unread_pages == {}


def test_a_scan_under_a_stamp_of_real_text_is_still_a_scan(tmp_path, no_engine):
    pdf = scanned(text_pdf(ENGLISH * 12, height=700))
    pdf[0].insert_text((30, 30), "Received 3 May")
    document = read_pdf(tmp_path, pdf)
    assert (list(document.unread_pages), text_of(document)) == ([1], "Received 3 May")


def test_mixed_up_letters_are_garbled_but_figures_and_bullets_are_not():
    shifted = "".join(
        chr(ord(letter) + 1) if letter.isalpha() else letter for letter in " ".join(ENGLISH * 3)
    )
    assert is_garbled(shifted)
    assert not any(map(is_garbled, [" ".join(GERMAN * 9), "1,234 kWh " * 99, "\uf0b7 Item " * 40, ""]))
