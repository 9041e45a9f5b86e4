"""Parses markup into a tree of what is visible, with each element's style."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4.dammit import UnicodeDammit
from lxml import etree

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.markup import tags
from scopelens.indexer.parsing.markup.styles import Style, StyleSheet, length

# Deeper elements join their ancestor, so that the readers may recurse. Unclosed tags nest without end.
MAX_DEPTH = 120
DEFAULT_FONT_SIZE = 12.0
END_OF_XHTML = re.compile(r"</(?:\w+:)?html\s*>", re.I)
# The HTML parser would end a DOCTYPE at the first declaration inside it, and show the rest.
DOCTYPE_SUBSET = re.compile(r"\A([^\[]{0,2000}<!DOCTYPE[^>\[]{0,500})\[.{0,100000}?\]\s*>", re.S)
# Most of an ESEF file, and slow to parse as CSS.
EMBEDDED_PICTURE = re.compile(rb"data:image/[\w+.-]{1,20};base64,[\w+/=]+")
HEAD_CHARACTERS = 2000
MAX_METADATA_LENGTH = 300


@dataclass(slots=True)
class Node:
    """A visible element. `size` (in points) and `bold` include what it inherits."""

    tag: str
    style: Style = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    size: float = DEFAULT_FONT_SIZE
    bold: bool = False
    children: list[Node | str] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        """Whether it starts on a line of its own."""
        display = self.style.get("display", "block" if self.tag in tags.BLOCKS else "inline")
        return not display.startswith("inline") or self.style.get("position") == "absolute"

    def elements(self) -> list[Node]:
        """The children that are not text."""
        return [child for child in self.children if isinstance(child, Node)]

    def descendants(self) -> Iterator[Node]:
        """All elements below this one, in document order."""
        waiting = self.elements()[::-1]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.elements()[::-1]

    def text(self) -> str:
        """All its text, run together."""
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)


@dataclass(frozen=True, slots=True)
class Markup:
    """A parsed file: its visible content, its embedded fonts by family, and what it says of itself."""

    root: Node
    font_sources: dict[str, str]
    metadata: dict[str, str]


def parse_markup(content: bytes) -> Markup:
    """Parse HTML or XHTML. The HTML parser serves both, as it knows no DTDs or external entities."""
    content = EMBEDDED_PICTURE.sub(b"", content)
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"], is_html=True).unicode_markup or ""
    if (
        text.lstrip().startswith("<?xml")
        and "html" in text[:HEAD_CHARACTERS]
        and not END_OF_XHTML.search(text)
    ):
        raise UnreadableReportError("the XHTML file is truncated: download it again")
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True, remove_comments=True)
    # The parser would drop whatever follows a stray end of the document.
    text = END_OF_XHTML.sub("", DOCTYPE_SUBSET.sub(r"\1>", text))
    root = etree.fromstring(text.encode(errors="ignore") + b"<p></p>", parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise UnreadableReportError(f"the HTML is damaged near line {fatal[0].line}")
    if root is None:
        raise UnreadableReportError("the HTML is damaged: it has no content")
    try:
        sheet = StyleSheet(_css(root))
        return Markup(_visible_tree(root, sheet), sheet.font_sources, _metadata(root))
    except RecursionError as error:
        raise UnreadableReportError("the HTML is damaged: its styles nest too deeply") from error


def _css(root: etree._Element) -> Iterator[str]:
    for element in root.iter("style"):
        if element.get("media") != "print":
            yield (element.text or "").replace("<![CDATA[", "").replace("]]>", "")


def _visible_tree(root: etree._Element, sheet: StyleSheet) -> Node:
    top = Node("html")
    open_nodes = [top]
    walk = etree.iterwalk(root, events=("start", "end", "pi"))
    for event, element in walk:
        parent = open_nodes[-1]
        if event == "start":
            node = _node(element, parent, sheet)
            if node is None:
                walk.skip_subtree()
                open_nodes.append(parent)
                continue
            parent.children.append(node)
            open_nodes.append(node if len(open_nodes) < MAX_DEPTH else parent)
            text = element.text
        else:
            if event == "end":
                open_nodes.pop()
            text = element.tail
        if text:
            open_nodes[-1].children.append(text)
    return top


def _node(element: etree._Element, parent: Node, sheet: StyleSheet) -> Node | None:
    """The element without its children, or None if it is hidden."""
    name = str(element.tag)
    tag = name.rpartition(":")[2]
    is_hidden_facts = tag in tags.HIDDEN_XBRL and ":" in name
    if tag in tags.NEVER_SHOWN or is_hidden_facts or element.get("hidden") is not None:
        return None
    style = sheet.style_of(tag, element.get("class", ""), element.get("id", ""), element.get("style", ""))
    if style.get("display") == "none" or style.get("visibility") == "hidden":
        return None
    size = length(style.get("font-size"), parent.size, parent.size)
    weight = style.get("font-weight")
    bold = weight in tags.BOLD_WEIGHTS if weight else parent.bold or tag in tags.BOLD
    attributes = {key: value for key in tags.ATTRIBUTES if (value := element.get(key))}
    return Node(tag, style, attributes, parent.size if size is None else min(max(size, 0), 1000), bold)


def _metadata(root: etree._Element) -> dict[str, str]:
    found = {"title": root.findtext(".//title") or ""}
    for element in root.iter("meta", "ix:nonnumeric"):
        if key := tags.METADATA_NAMES.get(element.get("name", "").rpartition(":")[2]):
            found[key] = element.get("content") or "".join(map(str, element.itertext()))
    return {
        key: " ".join(value.split())[:MAX_METADATA_LENGTH] for key, value in found.items() if value.strip()
    }
