"""Reads a whole PDF."""

from pathlib import Path

from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.opening import open_pdf
from scopelens.indexer.parsing.pdf import read_sheet
from scopelens.records.document import Document

METADATA_FIELDS = ("title", "author", "subject", "creationDate")


def read_pdf(path: Path) -> Document:
    """The PDF's pages and segments."""
    with open_pdf(path) as pdf:
        sheets = [read_sheet(page) for page in pdf]
        metadata = {name: value for name in METADATA_FIELDS if (value := (pdf.metadata or {}).get(name))}
    document = assemble(sheets)
    document.metadata.update(metadata)
    return document
