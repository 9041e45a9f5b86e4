"""Narrow a citation's boxes from its whole segment to the lines of its quote."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher

from scopelens.indexer.parsing.layout.runs import enclose
from scopelens.records.citation import Citation
from scopelens.records.document import Box, Page, Word
from scopelens.records.target import Target

# With less of its quote found than this, a citation keeps its boxes.
FOUND_SHARE = 0.7
# A single word may match by chance.
SHORTEST_MATCH = 2
# Bounds the time of matching, which grows with the square of the words.
MOST_WORDS = 1000


def with_narrow_boxes(target: Target, pages: Mapping[int, Page]) -> Target:
    """Give each citation one box for each line of its quote, where the page's words show them."""
    citations = (
        _narrowed(citation, pages[citation.page]) if citation.page in pages else citation
        for citation in target.citations
    )
    return replace(target, citations=tuple(citations))


def _narrowed(citation: Citation, page: Page) -> Citation:
    words = [word for box in citation.boxes for word in page.words if _holds(box, word.box)][:MOST_WORDS]
    quoted = citation.quote.split()
    matcher = SequenceMatcher(None, [word.text for word in words], quoted, autojunk=False)
    matches = [match for match in matcher.get_matching_blocks() if match.size >= SHORTEST_MATCH]
    if not matches or sum(match.size for match in matches) < FOUND_SHARE * len(quoted):
        return citation
    # The quote's first and last words may be printed otherwise, as when a line breaks them.
    first, last = matches[0], matches[-1]
    start, end = max(0, first.a - first.b), last.a + len(quoted) - last.b
    return replace(citation, boxes=_lines(words[start:end]))


def _holds(box: Box, inner: Box) -> bool:
    x, y = (inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2
    return box.left <= x <= box.right and box.top <= y <= box.bottom


def _lines(words: list[Word]) -> tuple[Box, ...]:
    lines: list[Box] = []
    for _, box in words:
        if lines and lines[-1].top <= (box.top + box.bottom) / 2 <= lines[-1].bottom:
            lines[-1] = enclose([lines[-1], box])
        else:
            lines.append(box)
    return tuple(lines)
