"""Reads flowing HTML into a sequence of typed blocks, each on its page."""

import re
from dataclasses import dataclass
from itertools import groupby

from scopelens.indexer.parsing.limits import check_page_count
from scopelens.indexer.parsing.markup import tags
from scopelens.indexer.parsing.markup.inline import Run
from scopelens.indexer.parsing.markup.tables import read_table
from scopelens.indexer.parsing.markup.tree import Node
from scopelens.records.document import SegmentType, Table

BULLET = re.compile(r"[•▪■●◦‣·–-]\s")
MAX_LINK_LENGTH = 100


@dataclass(slots=True)
class Block:
    """A paragraph, heading, list item or table. Its type is None if it is navigation or a running line."""

    type: SegmentType | None
    text: str
    page: int
    size: float = 0.0
    bold: bool = False
    level: int = 0
    table: Table | None = None


@dataclass(frozen=True, slots=True)
class _Role:
    """What the enclosing elements make of the text inside them."""

    type: SegmentType | None = SegmentType.PARAGRAPH
    level: int = 0
    in_article: bool = False


def read_blocks(root: Node) -> list[Block]:
    """The blocks in reading order. Pages follow the file's page breaks; without any, all is page 1."""
    reader = _BlockReader()
    reader.read(root, _Role())
    return reader.blocks


class _BlockReader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._page = 1
        # A break after one page and a break before the next are one break.
        self._at_page_start = True
        self._bullet = ""

    def read(self, node: Node, outer: _Role) -> None:
        self._break_page(node, "before")
        role = _role(node, outer)
        if node.tag == "table" and role.type and (table := read_table(node)):
            text = " ".join([table.caption, *(cell.text for row in table.rows for cell in row)])
            self._append(Block(SegmentType.TABLE, text, self._page, table=table))
        elif node.tag == "tr" and all(
            len(cell.elements()) <= 1 and _is_plain(cell) for cell in node.elements()
        ):
            # A layout table's row: a bullet or a note's number, and its text.
            self._add_text(node.children, node, role)
        else:
            self._read_children(node, role)
        # A page's container counts even if it holds only a picture.
        if _breaks(node, "after") and node.elements():
            self._at_page_start = False
        self._break_page(node, "after")

    def _read_children(self, node: Node, role: _Role) -> None:
        start = node.attributes.get("start", "")[:6]
        number = int(start) if start.isdecimal() else 1
        for is_structure, children in groupby(node.children, _is_structure):
            if not is_structure:
                self._add_text(list(children), node, role)
                continue
            for child in children:
                assert isinstance(child, Node)
                if child.tag == "li":
                    self._bullet = f"{number}. " if node.tag == "ol" else "• "
                    number += 1
                self.read(child, role)
                self._bullet = "" if child.tag == "li" else self._bullet

    def _add_text(self, children: list[Node | str], parent: Node, role: _Role) -> None:
        run = Run.of(children, parent)
        if not (text := run.text):
            return
        kind = role.type
        if kind in (SegmentType.PARAGRAPH, SegmentType.LIST):
            if run.all_linked and len(text) < MAX_LINK_LENGTH:
                kind = None
            elif run.lead:
                kind = SegmentType.FOOTNOTE
            elif BULLET.match(text):
                kind = SegmentType.LIST
        prefix = f"{run.lead} " if kind is SegmentType.FOOTNOTE and run.lead else ""
        prefix = self._bullet if kind is SegmentType.LIST else prefix
        self._bullet = ""
        self._append(Block(kind, prefix + text, self._page, run.size, run.all_bold, role.level))

    def _append(self, block: Block) -> None:
        self.blocks.append(block)
        self._at_page_start = False

    def _break_page(self, node: Node, side: str) -> None:
        if _breaks(node, side) and not self._at_page_start:
            check_page_count(self._page)
            self._page += 1
            self._at_page_start = True


def _breaks(node: Node, side: str) -> bool:
    return (node.style.get(f"page-break-{side}") or node.style.get(f"break-{side}")) in tags.PAGE_BREAKS


def _is_structure(child: Node | str) -> bool:
    """A block, or an inline element around blocks, as inline XBRL wraps whole sections."""
    if isinstance(child, str):
        return False
    return child.is_block or _breaks(child, "before") or any(below.is_block for below in child.descendants())


def _is_plain(cell: Node) -> bool:
    return all(below.tag == "p" or not below.is_block for below in cell.descendants())


def _role(node: Node, outer: _Role) -> _Role:
    names = {node.tag, node.attributes.get("role", "")}
    in_article = outer.in_article or not names.isdisjoint(tags.ARTICLES)
    if outer.type is None or names & tags.NAVIGATION or (node.tag == "footer" and not in_article):
        return _Role(None)
    if node.tag in tags.HEADINGS or "heading" in names:
        level = tags.HEADINGS.get(node.tag) or tags.HEADINGS.get(
            "h" + node.attributes.get("aria-level", ""), 2
        )
        return _Role(SegmentType.TITLE, level, in_article)
    kind = outer.type
    if names & tags.FOOTNOTES:
        kind = SegmentType.FOOTNOTE
    elif node.tag == "figcaption":
        kind = SegmentType.FIGURE
    elif node.tag == "li" and kind is SegmentType.PARAGRAPH:
        kind = SegmentType.LIST
    return _Role(kind, outer.level, in_article)
