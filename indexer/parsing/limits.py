"""Which files are read, and how large they may be."""

from scopelens.errors import UnreadableReportError

MARKUP_SUFFIXES = (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", *MARKUP_SUFFIXES, ".zip", ".xbri")

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 1_000 * MEGABYTE
MAX_PAGES = 5_000
# For an HTML file, and for the report inside a ZIP file. ESEF files embed their pictures and fonts.
MAX_UNPACKED_BYTES = 500 * MEGABYTE


def check_size(subject: str, size: int, limit: int) -> None:
    """Refuse something of more than `limit` bytes."""
    if size > limit:
        raise UnreadableReportError(
            f"{subject} has {-(-size // MEGABYTE):,} MB; the limit is {limit // MEGABYTE:,} MB"
        )


def check_page_count(count: int) -> None:
    """Refuse a report of too many pages."""
    if count > MAX_PAGES:
        raise UnreadableReportError(f"the report has {count:,} pages; the limit is {MAX_PAGES:,}")
