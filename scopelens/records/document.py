"""A parsed report: its pages and its typed segments."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in points, from the top left of the page as it is displayed (after rotation)."""

    left: float
    top: float
    right: float
    bottom: float


class Word(NamedTuple):
    """A cleaned word and where it stands."""

    text: str
    box: Box


class Fill(NamedTuple):
    """A coloured shape, such as a chart's bar or the swatch of its legend."""

    box: Box
    colour: int


class SegmentType(StrEnum):
    TITLE = "title"
    PARAGRAPH = "paragraph"
    LIST = "list"
    TABLE = "table"
    FIGURE = "figure"
    FOOTNOTE = "footnote"
    INDEX = "index"


@dataclass(frozen=True, slots=True)
class Cell:
    """A table cell. Its footnote marks are in `marks`, never in `text`."""

    text: str
    box: Box | None = None
    marks: tuple[str, ...] = ()
    indent: int = 0


@dataclass(frozen=True, slots=True)
class Table:
    """A rectangular grid. A header cell that spans several columns is repeated in each of them."""

    rows: tuple[tuple[Cell, ...], ...]
    header_rows: int = 0
    caption: str = ""


@dataclass(frozen=True, slots=True)
class Segment:
    """A passage of one page.

    A long table becomes several segments whose texts each start with its caption and header; the first of
    them carries the whole `table`. A figure keeps its `words` and `fills`, as their places and colours say
    which value goes with which label; a chart of labelled bars keeps them as a `table` too.
    """

    type: SegmentType
    text: str
    page: int
    printed_page: str | None = None
    boxes: tuple[Box, ...] = ()
    headings: tuple[str, ...] = ()
    table: Table | None = None
    words: tuple[Word, ...] = ()
    fills: tuple[Fill, ...] = ()


@dataclass(slots=True)
class Page:
    """A physical page, counted from 1, with all its visible words, running headers included.

    `printed` holds its printed page numbers: two on a spread, none where they are unknown.
    """

    number: int
    width: float = 0.0
    height: float = 0.0
    printed: tuple[str, ...] = ()
    words: list[Word] = field(default_factory=list)


@dataclass(slots=True)
class Document:
    """A report as read: segments in reading order, and why any page could not be read."""

    pages: list[Page]
    segments: list[Segment]
    unread_pages: dict[int, str] = field(default_factory=dict)
    metadata: dict[str, str] = field(default_factory=dict)
