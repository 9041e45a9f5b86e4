"""Tables of words with no rule at all: short terms, each level with the start of its explanation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from scopelens.indexer.parsing.layout.blocks import opens_item
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines
from scopelens.indexer.parsing.layout.stacks import PageRuns, side_by_side

FEWEST_TERMS = 5
MOST_WORDS_IN_A_TERM = 4
# In font sizes.
WIDEST_GAP = 16.0
TALLEST_ENTRY = 8.0


def term_regions(page: PageRuns) -> Iterator[list[Run]]:
    """The runs of each glossary or list of abbreviations."""
    stacks: dict[tuple[int, int], list[tuple[Run, Run]]] = defaultdict(list)
    for line in group_lines(page.runs):
        for term, text in pairwise(run for run in line if run.text != ":"):
            if _is_entry(term, text):
                stacks[round(term.left / 3), round(text.left / 3)].append((term, text))
    for entries in stacks.values():
        if not _is_glossary(entries):
            continue
        box = enclose(run for entry in entries for run in entry)
        runs = page.touching(box)
        terms, *rest = side_by_side(runs) or [[]]
        if rest and len(terms) < 1.5 * len(entries):
            yield runs + _rest_of_last_entry(page, entries[-1][1])


def _is_entry(term: Run, text: Run) -> bool:
    is_level = abs(term.bottom - text.bottom) < 1 and abs(term.size - text.size) < 1
    is_term = len(term.words) <= MOST_WORDS_IN_A_TERM and term.text[0].isalpha() and term.text[-1] not in ".,"
    return is_level and is_term and text.left - term.right < WIDEST_GAP * text.size and not opens_item(text)


def _is_glossary(entries: Sequence[tuple[Run, Run]]) -> bool:
    """Prose beside a stack of labels would start most of its lines in mid-sentence."""
    if len(entries) < FEWEST_TERMS or any(
        b.top - a.top > TALLEST_ENTRY * a.size for (a, _), (b, _) in pairwise(entries)
    ):
        return False
    starts_anew = sum(not text.text.lstrip(": ")[:1].islower() for _, text in entries) > 0.7 * len(entries)
    return starts_anew and median(len(text.text) / len(term.text) for term, text in entries) > 2


def _rest_of_last_entry(page: PageRuns, last: Run) -> list[Run]:
    rest: list[Run] = []
    for run in page.between(last.bottom, last.bottom + TALLEST_ENTRY * last.size):
        if abs(run.left - last.left) < 1 and run.top - (rest or [last])[-1].bottom < 0.5 * run.size:
            rest.append(run)
    return rest
