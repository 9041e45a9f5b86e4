"""Reads a whole PDF: each page from its text layer or, failing that, by OCR."""

from dataclasses import replace
from pathlib import Path

import pymupdf

from scopelens.errors import ModelError
from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.layout.sheet import Sheet
from scopelens.indexer.parsing.ocr.glyphs import FontLearner
from scopelens.indexer.parsing.ocr.scan import read_scan
from scopelens.indexer.parsing.ocr.triage import is_garbled, is_scan
from scopelens.indexer.parsing.opening import PDF_ERRORS, open_pdf
from scopelens.indexer.parsing.pdf import read_sheet
from scopelens.records.document import Document

METADATA_FIELDS = ("title", "author", "subject", "creationDate")
DAMAGED = "the page is damaged"
ILLEGIBLE = "OCR could not make out the page's text"
# MuPDF carries on after these, and returns the part of the page that it got.
DATA_LOSS_WARNINGS = ("page may not be correct", "read error; treating as end of file", "is not a stream")


def read_pdf(path: Path) -> Document:
    """The PDF's pages and segments, with the cause for each page that could not be read in full."""
    fonts = FontLearner()
    with open_pdf(path) as pdf:
        results = [_read_page(pdf, number, fonts) for number in range(1, pdf.page_count + 1)]
        metadata = {name: value for name in METADATA_FIELDS if (value := (pdf.metadata or {}).get(name))}
    document = assemble([sheet for sheet, _ in results])
    document.unread_pages.update({sheet.number: cause for sheet, cause in results if cause})
    # A lone surrogate from a damaged file could not be stored as UTF-8.
    document.metadata.update({name: text.encode(errors="ignore").decode() for name, text in metadata.items()})
    return document


def _read_page(pdf: pymupdf.Document, number: int, fonts: FontLearner) -> tuple[Sheet, str]:
    """The page, and why it could not be read, if so."""
    pymupdf.TOOLS.reset_mupdf_warnings()
    try:
        page = pdf[number - 1]
        sheet = read_sheet(page)
        text = " ".join([span.text for span in sheet.spans + sheet.turned])
        garbled = is_garbled(text)
        if garbled or is_scan(page, sheet, text):
            return _recognise(page, sheet, fonts if garbled else None)
    except PDF_ERRORS:
        return Sheet(number, *pymupdf.paper_size("a4")), DAMAGED
    warnings = pymupdf.TOOLS.mupdf_warnings()
    return sheet, DAMAGED if any(warning in warnings for warning in DATA_LOSS_WARNINGS) else ""


def _recognise(page: pymupdf.Page, sheet: Sheet, fonts: FontLearner | None) -> tuple[Sheet, str]:
    """OCR the page. If that fails, a scan keeps what real text it has, and a garbled page keeps none."""
    unread = replace(sheet, spans=[], turned=[]) if fonts else sheet
    try:
        recognised = (fonts and fonts.read(page, sheet)) or read_scan(page, sheet)
    except ModelError as error:
        return unread, f"the page needs OCR, but {error}"
    if recognised is None or (fonts and not recognised.spans):
        return unread, ILLEGIBLE
    return max(recognised, unread, key=lambda read: sum(len(span.text) for span in read.spans)), ""
