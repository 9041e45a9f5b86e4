"""Reads a report file, whatever its format."""

from pathlib import Path

from scopelens.indexer.parsing.archive import unpack_report
from scopelens.indexer.parsing.limits import MAX_UNPACKED_BYTES, check_size
from scopelens.indexer.parsing.pdf_file import read_pdf
from scopelens.indexer.parsing.sniffing import Format, sniff_format
from scopelens.records.document import Document


def read_report(path: Path) -> Document:
    """The report's pages and segments, or UnreadableReportError. The content decides the format."""
    found = sniff_format(path)
    if found is Format.PDF:
        return read_pdf(path)
    # Imported here, so that a worker that reads only PDFs starts sooner.
    from scopelens.indexer.parsing.markup.html_file import read_html

    if found is Format.ZIP:
        return read_html(unpack_report(path))
    check_size("the HTML file", path.stat().st_size, MAX_UNPACKED_BYTES)
    return read_html([path.read_bytes()], is_named_pdf=path.suffix.lower() == ".pdf")
