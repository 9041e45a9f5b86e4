"""Cut running text into statements: sentences and list items, each with the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from scopelens.indexer.carbon.targets.vocabulary import any_of
from scopelens.indexer.parsing.segmenting import split_sentences

# Longer runs are flattened charts or tables. The cap also keeps the time per statement bounded.
LONGEST_STATEMENT = 900
LONGEST_LEAD_IN = 400
LONGEST_HEADING = 60

# A line that ends in one of these may be a finished item; any other is taken to be wrapped.
LINE_ENDINGS = (
    r"baseline, year, levels?, targets?, goals?, commitments?, reduction, neutral(?:ity)?, zero, \w*ziele?"
)

_ITEM_MARK = re.compile(
    r"[•●▪■►▶◆‣➢✓›❯◦»\uf0a7\uf0b7]|(?:^|\n|(?<=[:;.] )) {0,3}[*–—-](?=\s|[A-Z][a-z])"
    r"|(?<!\S)>(?= [A-Z][a-z])|(?<!\S)o(?= [A-Z\d])"
)
_LINE_END = re.compile(rf"(?:[.:;!?)\]*\"”']|20\d\d|\b{any_of(LINE_ENDINGS)})$", re.IGNORECASE)
_LINE_START = re.compile(r"[^a-zäöü(]")
_BULLET = re.compile(r"[^\w\s(\"“']\s")
# Ends that the sentence splitter cannot see, as a footnote mark follows the stop.
_MARKED_END = re.compile(r"(?<=\w\.)\*{1,3}\s+(?=\W?[A-Z])|(?<=[a-z]\.)\d\s+(?=[A-Z][a-z])")
# The label of the next items, run on to the item before: "... against 2020 2045" or "... 2040 Targets".
_NEXT_LABEL = re.compile(
    r" (?=(?:FY ?)?20[2-6]\d (?:Targets?|Goals?|Ziele) ?$)(?<!FY )|(?<=20\d\d) (?=20[2-6]\d ?$)"
)
_YEAR = re.compile(r"20[2-7]\d")
_THESE_GOALS = re.compile(r"(?:These|Diese) \w*(?:targets|goals|objectives|[Zz]iele)")
_DATED_GOALS = re.compile(r"20[2-7]\d (?:targets|goals|objectives)|(?:by|bis) 20[2-7]\d")
_WORDS = re.compile(r"[^\W\d]{3}")
_PIECE = re.compile(rf"(?<!\S)\S.{{0,{LONGEST_STATEMENT}}}(?=\s|$)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence, list item or table row.

    `lead_in` is what governs it: the words before a list, a table's caption or a short heading. `quote` is
    set where `text` was put together from table cells and so differs from what is printed. `subject` is what
    it is taken to be about where no words nearby say so. `coverage` is the part that its row is for.
    """

    text: str
    lead_in: str = ""
    previous: str = ""
    following: str = ""
    quote: str = ""
    subject: str = ""
    coverage: str = ""


def unwrap_lines(text: str) -> str:
    """Join lines that are only wrapped, as in text copied from a PDF. Keep the breaks that end items."""
    lines = [line.strip() for line in text.replace("...", " ").replace("…", " ").splitlines()]
    joints = ("\n" if _is_break(line, following) else " " for line, following in pairwise(lines))
    return "".join(line + joint for line, joint in zip(lines, chain(joints, [""]), strict=False))


def _is_break(line: str, following: str) -> bool:
    if not line or not following or _BULLET.match(following):
        return True
    return bool(_LINE_END.search(line[-20:]) and _LINE_START.match(following))


def split_statements(text: str, lead_in: str = "") -> list[Statement]:
    """Split a passage. A dated heading, or a sentence that announces a list, governs what follows it."""
    pieces = list(_pieces(text))
    texts = [*(piece for piece, _ in pieces), ""]
    statements = []
    heading, announcement, previous = lead_in, "", ""
    for index, (piece, opens_list) in enumerate(pieces):
        governing = f"{heading}; {announcement}".strip("; ")[-LONGEST_LEAD_IN:]
        statements.append(Statement(piece, governing, previous, texts[index + 1]))
        # A row of figures does not stand between a label and the rows under it.
        previous = piece if _WORDS.search(piece) else previous
        announces = piece.endswith(":") or opens_list
        if _YEAR.search(piece) and (announces or _is_heading(piece)):
            heading, announcement = piece, ""
        elif announces:
            announcement = piece
        # "These goals are:" takes its year from the sentence before.
        if (
            announces
            and _THESE_GOALS.match(piece)
            and (dated := _DATED_GOALS.findall(statements[-1].previous))
        ):
            heading, announcement = dated[-1], piece
    return statements


def _is_heading(piece: str) -> bool:
    return len(piece) <= LONGEST_HEADING and not piece.endswith(".") and "%" not in piece


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each piece, and whether it stands unfinished right before the first item of a list."""
    items = _ITEM_MARK.split(text)
    items[:-1] = [_NEXT_LABEL.sub("\n", item) for item in items[:-1]]
    for number, item in enumerate(items):
        sentences = (sentence for part in _MARKED_END.split(item) for sentence in split_sentences(part))
        pieces = [piece.strip() for sentence in sentences for piece in _PIECE.findall(sentence)]
        for place, piece in enumerate(pieces, start=1):
            is_before_list = number == 0 and len(items) > 1 and place == len(pieces)
            yield piece, is_before_list and not piece.endswith(".") and "%" not in piece
