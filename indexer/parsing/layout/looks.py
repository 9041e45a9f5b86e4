"""A block's type, going by its own style and wording."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.blocks import Block, opens_item
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.runs import Run, is_enumerator
from scopelens.records.document import SegmentType

LONGEST_TITLE = 160
LONGEST_BOLD_TITLE = 240
LONGEST_LABEL = 70
# In sizes of the body text.
TITLE_SIZE = 1.12
DISPLAY_SIZE = 1.3
NOTE_SIZE = 0.93

_NOTE_MARK = re.compile(r"(?:[(\[]?(?:\d{1,2}|[a-zA-Z](?=[)\].]))[)\].]?|[*†‡#^]{1,4}) ")
SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2}){0,4}\.? +[A-ZÄÖÜ]")
QUANTITY = re.compile(r"\d ?%|[€$£>] ?\d|\d[.,]\d{3}\b|^\d{1,3}(?:[.,]\d+)?[xX]? [a-z]")
_WEB_ADDRESS = re.compile(r"www\.|https?://|\.(?:com|org|de)/")
WORD = re.compile(r"[^\W\d]{3}")


class Style(NamedTuple):
    """How a run is set."""

    size: float
    bold: bool
    colour: int
    italic: bool


def body_style(runs: Iterable[Run]) -> Style:
    """The style of most of the running text."""
    letters: Counter[tuple[float, bool, int, bool]] = Counter()
    for run in runs:
        letters[round(run.size, 1), run.bold, run.colour, run.spans[0].italic] += (
            len(run.text) if len(run.words) > 4 else 1
        )
    return Style(*max(letters, key=letters.__getitem__, default=(10.0, False, 0, False)))


def own_role(block: Block, body: Style) -> SegmentType:
    """What a block seems to be, whatever stands around it."""
    first, text = block.runs[0], block.text
    is_small = block.size < NOTE_SIZE * body.size
    is_worded = len(first.words) > 2 - first.opens_with_mark and bool(WORD.search(text))
    if is_worded and (first.opens_with_mark or (is_small and not first.bold and opens_note(text))):
        return SegmentType.FOOTNOTE
    if is_small and text.startswith(lexicon.NOTE_OPENERS):
        return SegmentType.FOOTNOTE
    is_display = block.size > DISPLAY_SIZE * body.size and len(text) <= LONGEST_TITLE
    if is_display and QUANTITY.search(text) and not SECTION_NUMBER.match(text):
        return SegmentType.FIGURE
    if is_display and len(block.runs) == 1 and SECTION_NUMBER.match(text):
        return SegmentType.TITLE
    is_lettered = len(block.runs) == 1 and is_enumerator(first.words[0].text) and not ends_sentence(text)
    if is_lettered and block.size >= TITLE_SIZE * body.size and WORD.search(text):
        return SegmentType.TITLE
    is_aside = text.startswith(lexicon.REFERENCE_OPENERS) and ends_sentence(text)
    if is_aside or (_WEB_ADDRESS.search(text) and not opens_item(first)):
        return SegmentType.PARAGRAPH
    if _stands_out(block, body) and reads_as_title(block):
        return SegmentType.TITLE
    if opens_item(first) and WORD.search(text):
        is_legend = block.size < 0.85 * body.size and len(text.split()) <= 4
        return SegmentType.FIGURE if is_legend else SegmentType.LIST
    words = sum(len(run.words) for run in block.runs)
    is_sentence = words > 3 and (ends_sentence(text) or text.endswith(":"))
    is_body_line = words > 5 and len(first.text) > 35 and abs(block.size - body.size) < 0.3
    if (
        is_sentence
        or is_body_line
        or (len(text) > LONGEST_LABEL and words > 3.5 * len(block.runs))
        or words > 25
    ):
        return SegmentType.PARAGRAPH
    return SegmentType.FIGURE


def opens_note(text: str) -> bool:
    """Whether the text starts with a footnote's mark, or with a word such as "Source:"."""
    if mark := _NOTE_MARK.match(text):
        # "50 to 75" is a range.
        return not (mark[0][:-1].isdigit() and text[mark.end() :].partition(" ")[0] in lexicon.CONJUNCTIONS)
    return text.startswith(lexicon.NOTE_OPENERS)


def _stands_out(block: Block, body: Style) -> bool:
    if block.size >= TITLE_SIZE * body.size:
        return True
    if block.size < 0.8 * body.size:
        return False
    is_bold = all(run.bold for run in block.runs) and not body.bold
    is_italic = all(run.is_italic for run in block.runs) and not (body.italic or ends_sentence(block.text))
    return (
        is_bold or is_italic or block.text.isupper() or all(run.colour != body.colour for run in block.runs)
    )


def reads_as_title(block: Block) -> bool:
    """Whether a block is short and no sentence."""
    text = block.text
    longest = LONGEST_BOLD_TITLE if block.runs[-1].bold and ". " not in text else LONGEST_TITLE
    if len(text) > longest or len(block.runs) > 4 or not WORD.search(text):
        return False
    if QUANTITY.search(text) and len(text.split()) <= 3:
        return False
    if text.endswith((".", ",", ";", ":")) and len(text.split()) > 6 and not text.isupper():
        return False
    if opens_item(block.runs[0]) and all(run.bold for run in block.runs):
        return not text.endswith((".", ",", ";"))
    return bool(SECTION_NUMBER.match(text)) or not (opens_item(block.runs[0]) or text.split()[0].islower())
