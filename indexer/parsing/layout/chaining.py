"""A page's spans chained into runs."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from scopelens.indexer.parsing.layout import cleaning, lexicon
from scopelens.indexer.parsing.layout.runs import (
    NUMBER,
    SCRIPT_SIZE,
    TOUCHING,
    Run,
    is_enumerator,
    is_value,
    main_span,
)
from scopelens.indexer.parsing.layout.sheet import Span
from scopelens.records.document import Box

# Distances are in font sizes.
WIDEST_SPACE = 0.8
WIDEST_SPACE_IN_NUMBER = 0.45
THIN_SPACE = 0.25
WIDEST_BULLET_GAP = 3.5
WIDEST_MARK_GAP = 2.1
WIDEST_STRETCHED_SPACE = 4.0
SAME_SPACE = 0.03

DISPLAY_POINTS = 14.0

_PIECE = re.compile(r"\S+\s?")
# Thousands set off by a space, spaced digits, or two parts of a spaced date.
_ONE_NUMBER = re.compile(r"\D{0,2}\d{1,3} \d{3}(?:[.,]\d+)?\D?|\d \d|\d\d?\. (?:\d\d?\.|\d{4})")


def build_runs(spans: Sequence[Span], walls: Sequence[Box] = ()) -> list[Run]:
    """Group a page's spans into runs, from top to bottom. No run crosses a wall (sorted vertical rules)."""
    chains = _chain(_single_words(spans))
    joined = [chain for line in _chains_by_line(chains) for chain in _join_stretched(_join_neighbours(line))]
    wall_places = [wall.left for wall in walls]
    runs = [Run(part) for chain in joined for part in _split_cells(chain, walls, wall_places)]
    return sorted((run for run in runs if run.text), key=lambda run: run.middle)


def _single_words(spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        text = span.text
        if text.isspace() or not text or span.size <= 0:
            continue
        if " " not in text[:-1] and text.isprintable():
            yield span
            continue
        letter = (span.right - span.left) / len(text)
        for piece in _PIECE.finditer(text):
            left = span.left + letter * piece.start()
            yield span._replace(text=piece[0], left=left, right=left + letter * len(piece[0].rstrip()))


def _follows(last: Span, span: Span, reach: float = WIDEST_SPACE) -> bool:
    size = last.size if last.size > span.size else span.size
    if not -0.5 * size < span.left - last.right < reach * size:
        return False
    if last.bottom == span.bottom and last.size == span.size:
        return True
    smaller = min(last.size, span.size)
    if size > max(DISPLAY_POINTS, 1.4 * smaller) and span.left - last.right > 1.25 * reach * smaller:
        # A gutter is no wider than a space in the call-out beside it.
        return False
    if size > 1.9 * smaller and len((last if last.size == smaller else span).text.strip()) > 3:
        return False
    return min(last.bottom, span.bottom) - max(last.top, span.top) > 0.4 * smaller


def _chain(spans: Iterable[Span]) -> list[list[Span]]:
    """Sources mostly give a line's words in order, which saves sorting them."""
    chains: list[list[Span]] = []
    for span in spans:
        if chains and _follows(chains[-1][-1], span):
            chains[-1].append(span)
        else:
            chains.append([span])
    return chains


def _chains_by_line(chains: list[list[Span]]) -> list[list[list[Span]]]:
    lines: list[list[list[Span]]] = []
    line_middle = line_size = 0.0
    for middle, size, index in sorted(
        ((main.top + main.bottom) / 2, main.size, index) for index, main in enumerate(map(main_span, chains))
    ):
        if not lines or middle - line_middle > 0.55 * max(size, line_size):
            lines.append([])
            line_middle, line_size = middle, size
        lines[-1].append(chains[index])
    return lines


def _join_neighbours(line: list[list[Span]]) -> list[list[Span]]:
    joined: list[list[Span]] = []
    for chain in sorted(line, key=lambda chain: chain[0].left):
        if joined and _follows(joined[-1][-1], chain[0], _reach(joined[-1], chain)):
            joined[-1] += chain
        else:
            joined.append(chain)
    return joined


def _join_stretched(line: list[list[Span]]) -> list[list[Span]]:
    """Justified text in a narrow column stretches all the spaces of a line alike, which columns never are."""
    if len(line) < 3:
        return line
    gaps = [(after[0].left - before[-1].right) / after[0].size for before, after in pairwise(line)]
    joined: list[list[Span]] = []
    start = 0
    while start < len(line):
        end = start + 1
        while end < len(line) and abs(gaps[end - 1] - gaps[start]) < SAME_SPACE and len(line[end]) == 1:
            end += 1
        words = {chain[0].text.strip() for chain in line[start + 1 : end]}
        in_lower_case = sum(word[0].islower() and word not in lexicon.EMPTY_VALUES for word in words)
        if len(words) < 2 or 2 * in_lower_case < end - start - 1 or gaps[start] > WIDEST_STRETCHED_SPACE:
            end = start + 1
        joined.append([span for chain in line[start:end] for span in chain])
        start = end
    return joined


def _reach(before: list[Span], after: list[Span]) -> float:
    """Bullets, notes' marks and currency signs stand well apart from what they belong to."""
    if len(before) > 1:
        ends = [span.text.strip() for span in (*before[-2:], *after[:2])]
        is_spaced = len(ends) == 4 and all(len(end) == 1 and end.isalpha() for end in ends)
        return WIDEST_SPACE * (2 if is_spaced else 1)
    sign, word = cleaning.clean_word(before[0].text.strip()), after[0].text.strip()
    if sign in lexicon.CURRENCIES and is_value(word):
        return 2 * WIDEST_BULLET_GAP
    is_figure = len(after) < 3 or all(is_value(span.text.strip()) for span in after)
    if is_figure and not any(map(str.isalpha, word)):
        return WIDEST_SPACE
    is_mark = before[0].size < SCRIPT_SIZE * after[0].size and len(sign) < 4
    if is_mark and sign in lexicon.DASHES:
        # A table's blank, in small type, across a gutter from running text.
        return WIDEST_SPACE
    if is_mark and NUMBER.fullmatch(sign) and sign[-1].isdigit():
        # A table's last figure, in small type, may stand just across a gutter from running text.
        return WIDEST_MARK_GAP if sign.isdigit() and len(sign) < 3 and not word.islower() else WIDEST_SPACE
    if is_mark or sign in lexicon.BULLETS or sign in lexicon.DASHES or is_enumerator(sign) or "*" in sign:
        return WIDEST_BULLET_GAP if len(word) > 1 or len(after) > 1 else WIDEST_SPACE
    return WIDEST_SPACE


def _split_cells(chain: list[Span], walls: Sequence[Box], places: list[float]) -> Iterator[list[Span]]:
    """Cut a chain where a rule crosses it, and between the figures of narrow columns."""
    start = 0
    first, last = chain[0], chain[-1]
    near = walls[bisect_left(places, first.right - 1) : bisect_left(places, last.left + 1)]
    crossing = [wall.left for wall in near if wall.top < first.top + 1 and first.bottom - 1 < wall.bottom]
    has_figures = last.text[0].isdigit() or last.text.rstrip()[-1] in "0123456789%)"
    if crossing or has_figures:
        is_row = has_figures and all(is_value(span.text.strip()) for span in chain)
        for index, (before, after) in enumerate(pairwise(chain), 1):
            is_wide = after.left - before.right > 0.36 * after.size or is_value(before.text.strip())
            if (is_wide and any(before.right - 1 < x < after.left + 1 for x in crossing)) or (
                has_figures and _are_two_figures(before, after, is_row)
            ):
                yield chain[start:index]
                start = index
    yield chain[start:]


def _are_two_figures(before: Span, after: Span, is_row: bool) -> bool:
    gap = (after.left - before.right) / after.size
    if gap < TOUCHING or abs(before.size - after.size) > 1 or (not is_row and gap < WIDEST_SPACE_IN_NUMBER):
        return False
    one, other = before.text.strip(), after.text.strip()
    if not (NUMBER.fullmatch(one) and NUMBER.fullmatch(other)) or other[0] in "([" or one[-1] == ",":
        return False
    if gap < THIN_SPACE and other[0] == "–":  # A range, as in 480 –500.
        return False
    return gap > WIDEST_SPACE_IN_NUMBER + 0.2 or not _ONE_NUMBER.fullmatch(f"{one} {other}")
