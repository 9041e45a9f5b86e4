"""Tells a file's format from its first bytes, as its name may mislead."""

import codecs
import re
from enum import StrEnum
from pathlib import Path

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.limits import MAX_FILE_BYTES, check_size

HEAD_BYTES = 4096
MARKUP = re.compile(
    rb"<(?:!doctype html|(?:\w+:)?(?:html|head|body|div|p|h[1-6]|table|meta|title))[\s>/]", re.I
)


class Format(StrEnum):
    PDF = "PDF"
    HTML = "HTML"
    ZIP = "ZIP"


def sniff_format(path: Path) -> Format:
    """The file's format. A missing, empty, oversized or unknown file is an UnreadableReportError."""
    head = _read_head(path)
    if head.startswith(b"PK"):
        return Format.ZIP
    # Dropping the zero bytes lets the one pattern see UTF-16 markup too.
    text = head.replace(b"\0", b"").lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16 + b" \t\r\n")
    if b"%PDF-" in head and not text.startswith(b"<"):
        return Format.PDF
    if MARKUP.search(text) or text.startswith(b"<"):
        return Format.HTML
    raise UnreadableReportError("the file is not a PDF, HTML, XHTML or ZIP file")


def _read_head(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UnreadableReportError("not a regular file")
        size = path.stat().st_size
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
    except OSError as error:
        raise UnreadableReportError(f"the file cannot be opened: {error.strerror}") from error
    if size == 0:
        raise UnreadableReportError("the file is empty")
    check_size("the file", size, MAX_FILE_BYTES)
    return head
