"""Tiny reports for tests."""

import pymupdf

from scopelens.records.document import Segment, SegmentType


def write_pdf(path, *pages):
    with pymupdf.open() as pdf:
        for text in pages:
            pdf.new_page().insert_textbox(pymupdf.Rect(60, 120, 530, 700), text, fontsize=11)
        pdf.save(path)
    return path


def paragraphs(*pages):
    return [Segment(SegmentType.PARAGRAPH, text, page) for page, text in enumerate(pages, start=1)]


WATER = "Our plants withdrew 412,000 cubic metres of water, most of it groundwater, and reused a third."
SAFETY = "There were 29 recordable injuries at work and no fatalities among employees or contractors."
TARGET = "We will reduce absolute Scope 3 emissions by 25% by 2030 from a 2019 base year."
