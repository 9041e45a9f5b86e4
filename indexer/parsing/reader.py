"""Reads a report file, whatever its format."""

from pathlib import Path

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.pdf_file import read_pdf
from scopelens.indexer.parsing.sniffing import Format, sniff_format
from scopelens.records.document import Document


def read_report(path: Path) -> Document:
    """The report's pages and segments, or UnreadableReportError with the cause."""
    if sniff_format(path) is not Format.PDF:
        raise UnreadableReportError("the file is not a PDF")
    return read_pdf(path)
