"""Which files are read, and how large they may be."""

SUFFIXES = (".pdf", ".html", ".htm", ".xhtml", ".zip", ".xbri")

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 1_000 * MEGABYTE
MAX_PAGES = 5_000
# For an HTML file, and for the reports inside a ZIP together. ESEF files embed their pictures and fonts.
MAX_UNPACKED_BYTES = 500 * MEGABYTE
