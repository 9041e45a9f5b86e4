"""Turns a run of inline elements into text, keeping footnote marks out of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from scopelens.indexer.parsing.layout.cleaning import (
    SOFT_HYPHEN,
    clean_word,
    raised_suffix,
    read_marks,
    split_typed_marks,
)
from scopelens.indexer.parsing.markup.styles import length
from scopelens.indexer.parsing.markup.tree import Node

POWER_OF_TEN = re.compile(r"[x×·*] ?10$")
MAX_MARK_LENGTH = 20
SMALLER = 0.9


@dataclass(slots=True)
class Run:
    """The text of one block, with what its style says about it. `lead` is a mark that opens it."""

    text: str = ""
    pieces: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    lead: str = ""
    size: float = 0.0
    all_bold: bool = True
    all_linked: bool = True

    @classmethod
    def of(cls, children: Iterable[Node | str], parent: Node) -> Run:
        """Collect these children of an element."""
        run = cls()
        for child in children:
            run._add(child, parent, linked="href" in parent.attributes)
        words = []
        for printed in "".join(run.pieces).split():
            word, marks = split_typed_marks(clean_word(printed).rstrip(SOFT_HYPHEN))
            words += [word] if word else []
            run._add_marks(marks, is_lead=not words)
        run.text = " ".join(words)
        return run

    def _add(self, child: Node | str, parent: Node, linked: bool) -> None:
        if isinstance(child, str):
            self.pieces.append(child)
            if child.strip():
                self.size = min(self.size or parent.size, parent.size)
                self.all_bold &= parent.bold
                self.all_linked &= linked
        elif _is_raised(child, parent) and read_marks(mark := child.text().strip()[:MAX_MARK_LENGTH]):
            self._add_raised(mark)
        else:
            edge = " " if child.is_block or child.tag == "br" else ""
            self.pieces.append(edge)
            for below in child.children:
                self._add(below, child, linked or "href" in child.attributes)
            self.pieces.append(edge)

    def _add_raised(self, raised: str) -> None:
        before = "".join(self.pieces[-4:])[-4:]
        if suffix := raised_suffix(before, raised):
            self.pieces.append(suffix)
        elif raised.isdigit() and POWER_OF_TEN.search(before):
            self.pieces.append(f"^{raised}")
        else:
            self._add_marks(read_marks(raised), is_lead=not self.size)

    def _add_marks(self, marks: tuple[str, ...], is_lead: bool) -> None:
        if marks and is_lead:
            self.lead = marks[0]
        else:
            self.marks += marks


def _is_raised(node: Node, parent: Node) -> bool:
    alignment = node.style.get("vertical-align", "")
    if node.tag == "sup" or alignment == "super" or node.attributes.get("role") == "doc-noteref":
        return True
    is_lifted = (length(node.style.get("top"), node.size) or 0) < 0 or (length(alignment, node.size) or 0) > 0
    return (is_lifted or alignment in ("top", "text-top")) and node.size < SMALLER * parent.size
