"""Text and tables in pieces short enough for the encoder."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.runs import enclose
from scopelens.records.document import Cell, Segment, SegmentType, Table

LONGEST_PROSE = 900
LONGEST_TABLE_PART = 1000
LONGEST_TABLE_HEAD = 450
CELL_SEPARATOR = " | "

_BREAK = re.compile(r"(?<=[.!?])[\"'”’“»«)\]]{0,2}[^\S\n]+|\n\s*|(?<=\s)(?=•)")
_INITIALS = re.compile(r"(?:[^\W\d]\.){1,4}")
_CONTEXT = 40


def split_sentences(text: str) -> list[str]:
    """Split English or German text at sentence ends, line breaks and bullets."""
    return [text[start:end].strip() for start, end in _sentence_spans(text)]


def split_long(text: str, limit: int = LONGEST_PROSE) -> list[str]:
    """Split text into parts of similar length and at most `limit` characters, at sentence ends if it can."""
    text = text.strip()
    if len(text) <= limit:
        return [text] if text else []
    even_length = len(text) / -(-len(text) // limit)
    parts: list[str] = []
    first = 0
    for start, end in _sentence_spans(text):
        if start > first and (end - first > limit or (start + end) / 2 - first > even_length * 1.1):
            parts.append(text[first:start].strip())
            first = start
    parts.append(text[first:].strip())
    return [piece for part in parts for piece in _split_at_words(part, limit)]


def table_segments(
    table: Table, page: int, printed_page: str | None = None, headings: tuple[str, ...] = ()
) -> list[Segment]:
    """A table in parts that each start with its caption and header. The first carries the whole table."""
    header, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
    head = "\n".join(filter(None, [table.caption, *map(_row_text, header)]))
    if len(head) > LONGEST_TABLE_HEAD or not body:
        # Repeating so much would crowd out the rows.
        head, header, body = table.caption[:LONGEST_TABLE_HEAD], (), table.rows
    segments: list[Segment] = []
    for lines, rows in _table_parts(body, LONGEST_TABLE_PART - len(head) - 1):
        boxes = [cell.box for row in (rows if segments else [*header, *rows]) for cell in row if cell.box]
        segments.append(
            Segment(
                SegmentType.TABLE,
                "\n".join([head, *lines]).strip(),
                page,
                printed_page,
                boxes=(enclose(boxes),) if boxes else (),
                headings=headings,
                table=None if segments else table,
            )
        )
    return segments


def _table_parts(
    rows: Sequence[Sequence[Cell]], room: int
) -> Iterator[tuple[list[str], list[Sequence[Cell]]]]:
    lines: list[str] = []
    members: list[Sequence[Cell]] = []
    length = 0
    for row in rows:
        for line in split_long(_row_text(row), room):
            if lines and length + len(line) > room:
                yield lines, members
                lines, members, length = [], [], 0
            lines.append(line)
            members.append(row)
            length += len(line) + 1
    if lines:
        yield lines, members


def _row_text(row: Sequence[Cell]) -> str:
    texts = [cell.text.replace("\n", " ") for cell in row]
    while texts and not texts[-1]:
        texts.pop()
    return CELL_SEPARATOR.join(texts)


def _split_at_words(text: str, limit: int) -> list[str]:
    if len(text) <= limit:
        return [text] if text else []
    width = min(limit, len(text) // -(-len(text) // limit) + _CONTEXT)
    return textwrap.wrap(text, width, break_on_hyphens=False)


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for match in _BREAK.finditer(text):
        before = text[max(start, match.start() - _CONTEXT) : match.start()]
        after = text[match.end() : match.end() + _CONTEXT]
        if "\n" in match[0] or after.startswith("•") or _ends_here(before.split(), after.split()):
            if text[start : match.end()].strip():
                yield start, match.end()
            start = match.end()
    if text[start:].strip():
        yield start, len(text)


def _ends_here(before: list[str], after: list[str]) -> bool:
    if not before or not after or after[0][0].islower():
        return False
    word = before[-1].lstrip("([")
    stem = word[:-1]
    if not word.endswith("."):
        return True
    if stem.lower() in lexicon.ABBREVIATIONS or (_INITIALS.fullmatch(word) and word != "t."):
        return after[0] in lexicon.SENTENCE_OPENERS and word != "B."
    if stem.isdigit() and len(stem) <= 2:
        is_ordinal = after[0].rstrip(".,") in lexicon.ORDINAL_NOUNS
        return not (is_ordinal or len(before) == 1 or before[-2].lower() in lexicon.ORDINAL_ARTICLES)
    return True
