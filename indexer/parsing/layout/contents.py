"""Tables of contents, which would match every search and answer none."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.runs import Run, enclose

FEWEST_ENTRIES = 4
FEWEST_ENTRIES_WITHOUT_HEADING = 8
OPENING_PAGES = 4
_PAGE_NUMBER = re.compile(r"\d{1,3}")
_FIGURE_OR_CODE = re.compile(r"\d[,.]\d{3}|\d%|\d{3}-\d")


def find_contents(runs: Sequence[Run], page: int) -> set[Run]:
    """The runs of a page's table of contents: short entries beside a stack of rising page numbers."""
    headings = {run for run in runs if run.text.lower() in lexicon.CONTENTS_HEADINGS}
    if not headings and page > OPENING_PAGES:
        return set()
    entries = [run for stack in _number_stacks(runs) for run in stack]
    if len(entries) < (FEWEST_ENTRIES if headings else FEWEST_ENTRIES_WITHOUT_HEADING):
        return set()
    box = enclose(entries)
    level = [run for run in runs if box.top - run.size < run.middle < box.bottom + 2 * run.size]
    has_data = sum(bool(_FIGURE_OR_CODE.search(run.text)) or run.is_year for run in level) > 0.2 * len(
        entries
    )
    has_decimals = sum(run.is_value and not run.text.isdigit() for run in level) > len(entries) / 2
    if has_data or (has_decimals and not headings):
        return set()
    prose = [
        run for run in level if len(run.words) > 6 and (run.text[0].islower() or ends_sentence(run.text))
    ]
    beside_prose = {run for run in level if sum(abs(run.left - other.left) < 2 for other in prose[:40]) >= 3}
    return headings | set(entries) | (set(level) - beside_prose)


def _number_stacks(runs: Sequence[Run]) -> list[list[Run]]:
    stacks: dict[tuple[int, int], list[tuple[int, Run]]] = {}
    for run in runs:
        for end, word, edge in ((0, run.words[0], run.left), (1, run.words[-1], run.right)):
            if _PAGE_NUMBER.fullmatch(word.text):
                stacks.setdefault((end, round(edge / 12)), []).append((int(word.text), run))
    rising = []
    for stack in stacks.values():
        steps = [after - before for (before, _), (after, _) in pairwise(stack)]
        # Steps of one alone are a numbered list.
        if len(steps) >= 2 and sum(step >= 0 for step in steps) >= 0.85 * len(steps) and max(steps) > 1:
            rising.append([run for _, run in stack])
    return [list(dict.fromkeys(run for stack in rising for run in stack))]
