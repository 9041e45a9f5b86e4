"""Runs into blocks: the lines of one paragraph, heading, list item or label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.initials import with_initials
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, is_enumerator
from scopelens.indexer.parsing.layout.sheet import EMPHASIS, STYLE
from scopelens.records.document import SegmentType, Table

# In font sizes.
WIDEST_JUSTIFIED_SPACE = 3.0
USUAL_LEADING_LIMIT = 1.6
WIDEST_LEADING = 2.3
SAME_SIZE = 0.09
THIN_SPACE = 0.24
WIDEST_LONE_SPACE = 1.6

MOST_HEADING_LINES = 3


@dataclass(slots=True, eq=False)
class Block:
    """Lines that belong together, or a table, with the part that it plays on the page."""

    runs: list[Run]
    left: float
    top: float
    right: float
    bottom: float
    type: SegmentType = SegmentType.PARAGRAPH
    text: str = ""
    table: Table | None = None
    sequels: list[Block] = field(default_factory=list)

    @classmethod
    def of(cls, runs: list[Run], kind: SegmentType = SegmentType.PARAGRAPH) -> Block:
        """A block around some runs."""
        return cls(runs, *enclose(runs), kind)

    @property
    def size(self) -> float:
        """The size of its type."""
        return self.runs[0].size


def opens_item(run: Run) -> bool:
    """Whether a run starts with a bullet or an item's number."""
    first = run.words[0].text
    if first[0] in lexicon.BULLETS and (first[0] != "»" or first == "»"):
        return len(run.text) > 1
    if len(run.words) < 2:
        return False
    sign, word = run.words[:2]
    if (
        first in lexicon.DASHES
        and word.text[0].isdigit()
        and (first == "+" or word.box.left - sign.box.right < THIN_SPACE * run.size)
    ):
        # A figure's sign.
        return False
    if first in lexicon.DASHES or is_enumerator(first):
        return run.words[1].text not in lexicon.ORDINAL_NOUNS
    return False


def reads_on(block: Block) -> bool:
    """Whether many of a block's lines start in mid-sentence."""
    lower_case = [run.text for run in block.runs if run.text[0].islower()]
    return sum(not text.startswith(lexicon.SUB_ROW_OPENERS) for text in lower_case) >= 0.4 * len(block.runs)


def build_blocks(runs: Sequence[Run]) -> list[Block]:
    """Stack each run under the line that it continues."""
    runs = [run for run in runs if run.text not in lexicon.QUOTATION_MARKS]
    lines = _close_justified_gaps(group_lines(with_initials(runs)))
    stacks: list[list[Run]] = []
    open_stacks: list[list[Run]] = []
    for line in lines:
        level = line[0].middle
        open_stacks = [s for s in open_stacks if level - s[-1].middle < WIDEST_LEADING * s[-1].size]
        for run in line:
            above = [s for s in open_stacks if s[-1].left < run.right and run.left < s[-1].right]
            if len(above) == 1 and _may_follow(above[0][-1], run):
                above[0].append(run)
                continue
            stacks.append([run])
            open_stacks = [s for s in open_stacks if not any(s is other for other in above)] + stacks[-1:]
    leading = _usual_leading(stacks)
    return [Block.of(part) for stack in stacks for part in _paragraphs(stack, leading)]


def _close_justified_gaps(lines: list[list[Run]]) -> list[list[Run]]:
    """Join runs across wide spaces. A mended line vouches for its neighbours, so go down and then up."""
    broken = [number for number, line in enumerate(lines) if len(line) > 1]
    for number in broken + broken[::-1]:
        closed = lines[number][:1]
        for run in lines[number][1:]:
            last = closed[-1]
            if _is_space(last, run, lines[max(number - 3, 0) : number + 4]):
                spaced = last.spans[-1]._replace(text=last.spans[-1].text.rstrip() + " ")
                closed[-1] = Run([*last.spans[:-1], spaced, *run.spans])
            else:
                closed.append(run)
        lines[number] = closed
    return lines


def _is_space(before: Run, after: Run, lines: Sequence[Sequence[Run]]) -> bool:
    """A gap is no gutter if a neighbouring line runs past it, or if no other line starts where it ends."""
    size = max(before.size, after.size)
    gap = (after.left - before.right) / size
    if gap >= WIDEST_JUSTIFIED_SPACE or abs(after.size - before.size) >= 0.3 * size:
        return False
    last_space = (before.words[-1].box.left - before.words[-2:][0].box.right) / size
    is_lone = (
        gap < WIDEST_LONE_SPACE
        and max(len(before.words), len(after.words) * after.text[0].islower()) > 3
        and abs(before.bottom - after.bottom) < 0.15 * size
        and not after.is_value
        and (after.text[0].islower() or after.size < before.size - 0.5 or abs(gap - last_space) < 0.05)
        and not any(
            run is not after and abs(run.left - after.left) < 1.5 * size for line in lines for run in line
        )
    )
    is_link = after.size < before.size and len(before.words) > 1 and after.colour != before.colour
    is_alike = abs(after.size - before.size) < 0.25 * after.size
    return is_lone or ((is_alike or is_link) and _is_bridged(before, after, lines))


def _is_bridged(before: Run, after: Run, lines: Sequence[Sequence[Run]]) -> bool:
    is_number = before.text[0].isdigit() and len(before.text) < 7
    if is_number and after.text[0].isupper() and (len(after.words) > 1 or before.text.count(".") > 1):
        return True
    return any(
        run.left < before.right - 1
        and run.right > after.left + 1
        and abs(run.middle - after.middle) < 1.2 * USUAL_LEADING_LIMIT * after.size
        and min(abs(run.size - after.size), abs(run.size - before.size)) < 0.5
        and not (before.is_value and after.is_value)
        for line in lines
        for run in line
    )


def _may_follow(above: Run, run: Run) -> bool:
    if run.top < above.middle:
        return False
    if abs(above.size - run.size) > SAME_SIZE * run.size:
        return _is_inline_link(above, run) or _is_call_out(above, run)
    offsets = (
        run.left - above.left,
        run.right - above.right,
        (run.left + run.right - above.left - above.right) / 2,
    )
    is_hanging = (
        above.bold and run.bold and any(abs(word.box.left - run.left) < 1 for word in above.words[1:3])
    )
    return is_hanging or min(map(abs, offsets)) < 3.5 * run.size


def _is_inline_link(above: Run, run: Run) -> bool:
    """Links and cross-references are often set smaller than the sentence that they stand in."""
    larger = max(above.size, run.size)
    # An icon may stand before the link.
    if abs(above.left - run.left) > 1.2 * larger or run.middle - above.middle > USUAL_LEADING_LIMIT * larger:
        return False
    shares_size = any(abs(above.spans[-1].size - run.spans[end].size) < 0.1 for end in (0, -1))
    is_flush = abs(above.left - run.left) <= 1
    if run.opens_with_mark:
        return False
    if shares_size and (is_flush or len(above.text) > 30):
        return True
    is_open = len(above.text) > 40 and not ends_sentence(above.text) and run.size < above.size
    is_link = run.bold and not above.bold and above.text[-1].islower() and run.colour != above.colour
    return is_open and ((is_flush and above.text[0].islower()) or is_link)


def _is_call_out(above: Run, run: Run) -> bool:
    """A highlight prints its figure large, on a line of its own in the middle of the sentence."""
    if above.size == run.size:
        return False
    small, large = sorted((above, run), key=lambda line: line.size)
    is_flush = min(abs(above.left - run.left), abs(above.right - run.right)) < 1.5
    if not is_flush or run.top - above.bottom > 0.7 * small.size or ends_sentence(above.text):
        return False
    has_figure = large.size > 1.25 * small.size and any(map(str.isdigit, large.text))
    goes_on = run.text[0].islower() or (run is large and run.text[0].isdigit() and "." not in run.text[:3])
    return has_figure and goes_on and not large.is_value


def _usual_leading(stacks: Sequence[Sequence[Run]]) -> float:
    """The distance between lines of running text, in font sizes."""
    pitches = sorted(
        (lower.middle - upper.middle) / lower.size
        for stack in stacks
        for upper, lower in pairwise(stack)
        if len(upper.text) > 30 and not ends_sentence(upper.text) and upper.text[-1] != ":"
    )
    return pitches[len(pitches) // 2] if pitches else 1.2


def _paragraphs(stack: list[Run], page_leading: float) -> Iterator[list[Run]]:
    pitches = [
        (lower.middle - upper.middle) / max(lower.size, upper.size) for upper, lower in pairwise(stack)
    ]
    own = sorted(pitches)[len(pitches) // 3] if len(pitches) > 2 else USUAL_LEADING_LIMIT
    widest = min(own * 1.2, max(page_leading * 1.15, USUAL_LEADING_LIMIT))
    rights = [run.right for run in stack]
    start = 0
    for index, pitch in enumerate(pitches, 1):
        above, run = stack[index - 1], stack[index]
        edge = max(rights[max(index - 3, 0) : index + 2])
        goes_on = run.text[0].islower() and not ends_sentence(above.text) and not opens_item(run)
        if pitch > (widest * 1.2 if goes_on else widest) or _starts_anew(
            stack[start], above, index - start, run, edge
        ):
            yield stack[start:index]
            start = index
    yield stack[start:]


def _starts_anew(first: Run, above: Run, line_count: int, run: Run, edge: float) -> bool:
    next_word = run.words[0].box
    is_short = edge - above.right > next_word.right - next_word.left + 1.5 * run.size
    is_closed = ends_sentence(above.text) or above.text.endswith((":", ";"))
    if run.opens_with_mark:
        return True
    if _is_call_out(above, run):
        return False
    if opens_item(run):
        return run.text[0] in lexicon.BULLETS or is_short or is_closed or opens_item(first)
    if run.words[0].text.isdecimal() and first.words[0].text.isdecimal() and abs(run.left - first.left) < 3:
        return int(run.words[0].text[:4]) == int(first.words[0].text[:4]) + 1
    if run.text[0].islower():
        return above is first and is_short and _heads_a_brand(above, run)
    if _ends_heading(first, above, run, is_short):
        return True
    is_outdented = opens_item(first) and above is not first and above.left - run.left > 0.5 * run.size
    if above.spans[-1][STYLE] == run.spans[0][STYLE] and not (is_short or is_closed):
        return is_outdented
    if (above.bold, above.colour) != (run.bold, run.colour):
        if above.spans[-1][EMPHASIS] == run.spans[0][EMPHASIS]:
            # A link or a stressed phrase runs over the line's end.
            opening = run.spans[0]
            is_plain = not (opening.bold or opening.italic) and opening.colour == first.spans[0].colour
            return is_short or (is_closed and is_plain)
        return (
            is_short or is_closed or (line_count <= MOST_HEADING_LINES and _may_be_heading(first, above, run))
        )
    is_indented = run.left - above.left > 0.7 * run.size and above is not first
    is_half = above.right - above.left < 0.6 * (run.right - run.left) and len(run.text) > 45
    is_heading = (
        (is_half or (above is first and len(run.text) > 40 and len(above.words) > 2))
        and is_short
        and any(map(str.isalpha, above.text))
    )
    return is_outdented or is_heading or (is_closed and (is_short or is_indented))


def _ends_heading(first: Run, above: Run, run: Run, is_short: bool) -> bool:
    """Capitals or italics may be all that sets a heading off."""
    if above is first and above.text.isupper() and len(run.words) > 4 and run.text[1].islower():
        return True
    return is_short and not run.spans[0].italic and first.is_italic and above.is_italic


def _heads_a_brand(line: Run, run: Run) -> bool:
    """Some companies spell their name in lower case, even at the start of the text under a heading."""
    return (
        line.spans[0][EMPHASIS] == line.spans[-1][EMPHASIS] != run.spans[0][EMPHASIS]
        and line.text.replace(" ", "").isalpha()
        and line.text[0].isupper()
        and len(line.words) > 1
        and len(run.words) > 5
        and lexicon.OPEN_ENDINGS.isdisjoint((line.words[-1].text, run.words[0].text))
    )


def _may_be_heading(first: Run, last: Run, run: Run) -> bool:
    """Whether full lines head the text in another style under them, rather than leading up to a link."""
    return (
        (first.bold, first.colour) == (last.bold, last.colour)
        and last.bold >= run.bold
        and last.words[-1].text not in lexicon.OPEN_ENDINGS
    )
