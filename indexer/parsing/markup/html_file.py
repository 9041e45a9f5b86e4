"""Reads a whole HTML or XHTML report, and refuses the web pages that come in a report's place."""

import re
from collections.abc import Sequence

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.markup.blocks import read_blocks
from scopelens.indexer.parsing.markup.flow import assemble_flow
from scopelens.indexer.parsing.markup.positioned import is_positioned, read_sheets
from scopelens.indexer.parsing.markup.tree import Markup, Node, parse_markup
from scopelens.records.document import Document

ERROR_PHRASES = (
    "access denied",
    "attention required",
    "bad gateway",
    "forbidden",
    "just a moment",
    "log in",
    "login",
    "not found",
    "request rejected",
    "server error",
    "service unavailable",
    "sign in",
    "nicht gefunden",
    "zugriff verweigert",
)
ERROR_TITLE = re.compile(rf"^(?:error|fehler|[45]\d\d)\b|\b(?:{'|'.join(ERROR_PHRASES)})\b", re.I)
MAX_ERROR_PAGE_WORDS = 1000
# A file that was asked for as a PDF and came as HTML is a report only if it is as long as one.
MIN_MISNAMED_WORDS = 500


def read_html(files: Sequence[bytes], is_named_pdf: bool = False) -> Document:
    """The report that these files hold together."""
    parts = [parse_markup(content) for content in files]
    markup = Markup(
        Node("html", children=[part.root for part in parts]),
        {family: source for part in parts for family, source in part.font_sources.items()},
        {name: value for part in reversed(parts) for name, value in part.metadata.items()},
    )
    if is_positioned(markup.root):
        document = assemble(read_sheets(markup))
    else:
        document = assemble_flow(read_blocks(markup.root))
    document.metadata.update(markup.metadata)
    _check_is_report(document, is_named_pdf)
    return document


def _check_is_report(document: Document, is_named_pdf: bool) -> None:
    words = sum(len(segment.text.split()) for segment in document.segments)
    titles = [document.metadata.get("title", ""), *(segment.text for segment in document.segments[:1])]
    has_error_title = any(ERROR_TITLE.search(title) for title in titles if len(title.split()) <= 8)
    if has_error_title and words <= MAX_ERROR_PAGE_WORDS:
        raise UnreadableReportError(
            "the file is a web server's error or sign-in page: download the report again"
        )
    if is_named_pdf and words < MIN_MISNAMED_WORDS:
        raise UnreadableReportError("the file is a web page, not a PDF: download the report again")
    if not words:
        raise UnreadableReportError("the HTML file has no text: if scripts load it, print the page as a PDF")
