"""Whether a grid is a table. Charts and columns of prose line up too."""

from collections.abc import Sequence
from itertools import pairwise

from scopelens.indexer.parsing.layout.headers import names_year
from scopelens.indexer.parsing.layout.lexicon import SUB_ROW_OPENERS
from scopelens.indexer.parsing.layout.runs import is_value
from scopelens.records.document import Cell

Row = tuple[Cell, ...]

FEWEST_TICKS = 4
LONGEST_LABEL = 200
# Shares of the cells that have text, in rows with more than one such cell.
FULL_GRID = 0.85
SPARSEST_WITH_HEADER = 0.35
SPARSEST_WITHOUT_HEADER = 0.55


def is_axis(texts: Sequence[str]) -> bool:
    """Whether figures fall in equal, round steps, as a chart's scale does."""
    ticks = [_digits(text) for text in texts[:FEWEST_TICKS]]
    steps = {upper - lower for upper, lower in pairwise(ticks)}
    if len(ticks) < FEWEST_TICKS or len(steps) > 1 or min(steps) <= 0:
        return False
    return ticks[0] % min(steps) == 0 and not (names_year(texts[0]) and min(steps) <= 5)


def is_table(header: Sequence[Row], body: Sequence[Row]) -> bool:
    """A table is well filled, and its figures have labels or a header."""
    filled = [[cell.text for cell in row if cell.text] for row in body]
    full = [texts for texts in filled if len(texts) > 1]
    has_years = any(sum(names_year(cell.text) for cell in row) > 1 for row in header)
    if len(full) < (1 if has_years else 2) or len(full) < SPARSEST_WITH_HEADER * len(body):
        return False
    density = sum(map(len, full)) / (len(full) * len(body[0]))
    has_labels = sum(not all(map(is_value, texts)) for texts in full) >= 0.5 * len(full)
    if (density < FULL_GRID or not has_labels) and (_has_axis(body) or _starts_with_ticks(body)):
        return False
    if not has_years and len(full[-1]) > 2 and all(is_value(t) and names_year(t) for t in full[-1]):
        # Years under the figures are a chart's axis.
        return False
    headings = [cell.text for row in header for cell in row if cell.text]
    is_headed = any(names_year(text) or not is_value(text) for text in headings)
    if not has_labels:
        # Rows may be named by codes, such as an economic activity's number.
        is_coded = len(full) >= FEWEST_TICKS and all(row[0].text for row in body)
        is_worded = sum(not is_value(text) for text in headings) > 2
        return is_headed and density > (SPARSEST_WITH_HEADER if is_coded and is_worded else FULL_GRID)
    is_doubtful = density < FULL_GRID or (not header and max(len(texts[0]) for texts in full) > LONGEST_LABEL)
    if is_doubtful and not has_years and _cuts_through_prose(full):
        return False
    if is_headed:
        return density > SPARSEST_WITH_HEADER
    if len(full) < FEWEST_TICKS and all(is_value(texts[0]) for texts in full):
        return False
    return density > SPARSEST_WITHOUT_HEADER and (len(full) > 2 or len(body[0]) > 2)


def _has_axis(body: Sequence[Row]) -> bool:
    columns = ([row[index].text for row in body] for index in range(len(body[0])))
    return any(is_axis([text for text in column if text and is_value(text)]) for column in columns)


def _starts_with_ticks(body: Sequence[Row]) -> bool:
    """The upper part of a scale: a few falling figures, where a table has labels, years or row numbers."""
    first = [row[0].text for row in body if row[0].text]
    is_figures = all(is_value(text) and not names_year(text) for text in first)
    ticks = [_digits(text) for text in first]
    return is_figures and 1 < len(first) < 0.7 * len(body) and all(a > b for a, b in pairwise(ticks))


def _digits(text: str) -> int:
    return int("".join(filter(str.isdecimal, text))[:18] or 0)


def _cuts_through_prose(rows: Sequence[Sequence[str]]) -> bool:
    """Lines of a paragraph that happen to stand beside figures mostly start in mid-sentence."""
    starts = [texts[0] for texts in rows if not is_value(texts[0])]
    broken = [text for text in starts if text[0].islower() and not text.startswith(SUB_ROW_OPENERS)]
    return len(broken) > 0.45 * len(starts)
