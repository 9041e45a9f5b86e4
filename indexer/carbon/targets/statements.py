"""Cut running text into statements: sentences and list items, each with the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scopelens.indexer.parsing.segmenting import split_sentences

# Longer runs are flattened charts or tables. The cap also keeps the time per statement bounded.
LONGEST_STATEMENT = 900
LONGEST_LEAD_IN = 400

_ITEM_MARK = re.compile(r"[•●▪■►▶◆‣➢✓]|(?:^|\n|(?<=[:;.] ))[ ]{0,3}[*–—-](?=\s|[A-Z][a-z])|\n[ ]{0,3}\n")
_PIECE = re.compile(rf"\S.{{0,{LONGEST_STATEMENT}}}(?=\s|$)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence, list item or table row.

    `lead_in` is what governs it: the words before a list, a table's caption or a short heading. `quote` is
    set where `text` was put together from table cells and so differs from what is printed.
    """

    text: str
    lead_in: str = ""
    previous: str = ""
    following: str = ""
    quote: str = ""


def split_statements(text: str, lead_in: str = "") -> list[Statement]:
    """Split a passage. A sentence that ends in a colon becomes the lead-in of those after it."""
    pieces = list(_pieces(text))
    statements = []
    for previous, piece, following in zip(["", *pieces], pieces, [*pieces[1:], ""], strict=False):
        statements.append(Statement(piece, lead_in[-LONGEST_LEAD_IN:], previous, following))
        if piece.endswith(":"):
            lead_in = piece
    return statements


def _pieces(text: str) -> Iterator[str]:
    for item in _ITEM_MARK.split(text):
        for sentence in split_sentences(item):
            yield from (piece.strip() for piece in _PIECE.findall(sentence))
