"""Opens PDFs quietly, one thread at a time, and refuses those that cannot be read whole."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pymupdf

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.limits import check_page_count

# PyMuPDF raises MuPDF's own errors as they are, and some of them as built-in ones.
PDF_ERRORS = (pymupdf.mupdf.FzErrorBase, RuntimeError, ValueError, IndexError)
TAIL_BYTES = 2048

# PyMuPDF is not thread-safe, not even across different documents.
_lock = threading.RLock()


@contextmanager
def using_mupdf() -> Iterator[None]:
    """MuPDF for this thread alone, with its messages kept off the terminal."""
    with _lock:
        pymupdf.TOOLS.mupdf_display_errors(False)
        pymupdf.TOOLS.mupdf_display_warnings(False)
        try:
            yield
        finally:
            pymupdf.TOOLS.reset_mupdf_warnings()


@contextmanager
def open_pdf(path: Path) -> Iterator[pymupdf.Document]:
    """The open PDF, for this thread alone until the block ends."""
    try:
        with using_mupdf(), pymupdf.open(path, filetype="pdf") as pdf:
            _check(pdf, path)
            yield pdf
    except (pymupdf.mupdf.FzErrorBase, RuntimeError) as error:
        raise UnreadableReportError("the PDF is damaged or truncated: download it again") from error


def _check(pdf: pymupdf.Document, path: Path) -> None:
    if pdf.needs_pass:
        raise UnreadableReportError("the PDF is password-protected: save a copy without the password")
    # MuPDF repairs a cut-off file without a word, and the lost pages would pass for missing disclosures.
    if pdf.is_repaired and not _has_end_mark(path):
        raise UnreadableReportError("the PDF is truncated: download it again")
    if pdf.page_count == 0:
        raise UnreadableReportError("the PDF has no pages")
    check_page_count(pdf.page_count)


def _has_end_mark(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - TAIL_BYTES))
        return b"%%EOF" in file.read()
