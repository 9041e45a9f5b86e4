"""Tables of contents, which would match every search and answer none."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scopelens.indexer.parsing.layout import lexicon
from scopelens.indexer.parsing.layout.blocks import Block, build_blocks, reads_on
from scopelens.indexer.parsing.layout.cleaning import ends_sentence
from scopelens.indexer.parsing.layout.looks import QUANTITY
from scopelens.indexer.parsing.layout.runs import Run, enclose, group_lines, shared_width
from scopelens.records.document import Page, Table

FEWEST_ENTRIES = 4
FEWEST_ENTRIES_WITHOUT_HEADING = 8
OPENING_PAGES = 4
# In pages from a chapter's table of contents.
NEAREST_ENTRY = 3
LONGEST_CHAPTER = 150
# Of the runs that start with a digit.
ENTRY_SHARE = 0.5
_PAGE_NUMBER = re.compile(r"\d{1,3}")
_FIGURE_OR_CODE = re.compile(r"\d[,.]\d{3}|\d%|\d{3}-\d")


def find_contents(runs: Sequence[Run], page: Page) -> set[Run]:
    """The runs of a page's table of contents: short entries beside a stack of rising page numbers."""
    headings = {run for run in runs if run.text.lower() in lexicon.CONTENTS_HEADINGS}
    is_chapter = not headings and page.number > OPENING_PAGES
    entries = _chapter_entries(runs, page) if is_chapter else list(_entries(runs))
    if len(entries) < (FEWEST_ENTRIES if headings or is_chapter else FEWEST_ENTRIES_WITHOUT_HEADING):
        return set()
    box = enclose(entries)
    level = [run for run in runs if box.top - run.size < run.middle < box.bottom + 2 * run.size]
    if any(abs(heading.left - box.left) < heading.size for heading in headings):
        # The entries start under their heading, so what stands further left is something else.
        level = [run for run in level if run.right > box.left]
    if is_chapter:
        level = _of_the_entries(level, entries)
    has_data = sum(bool(_FIGURE_OR_CODE.search(run.text)) or run.is_year for run in level) > 0.2 * len(
        entries
    )
    has_decimals = sum(run.is_value and not run.text.isdigit() for run in level) > len(entries) / 2
    if has_data or (has_decimals and not headings):
        return set()
    numbered = set(entries)
    paragraphs = [block for block in build_blocks(runs) if _is_paragraph(block, numbered)]
    prose = {span for block in paragraphs for run in block.runs for span in run.spans}
    return headings | numbered | {run for run in level if run.spans[0] not in prose}


def _is_paragraph(block: Block, entries: set[Run]) -> bool:
    """Text beside a table of contents, such as a note about the report, stays."""
    is_sentence = len(block.runs) > 1 and ends_sentence(block.runs[-1].text)
    return entries.isdisjoint(block.runs) and (is_sentence or (len(block.runs) > 3 and reads_on(block)))


def _chapter_entries(runs: Sequence[Run], page: Page) -> list[Run]:
    """A chapter's contents have no heading, but their page numbers start at the page's own."""
    own = _own_number(page)
    near = {str(own + step) for step in range(NEAREST_ENTRY + 1)}
    if not any(run.words[0].text in near or run.words[-1].text in near for run in runs):
        return []
    # A call-out's figure may line up with the page numbers.
    entries = _entries([run for run in runs if not QUANTITY.search(run.text)])
    starts_here = 0 <= min(entries.values(), default=-1) - own <= NEAREST_ENTRY
    is_most = len(entries) >= ENTRY_SHARE * sum(run.text[0].isdigit() for run in runs)
    return list(entries) if starts_here and is_most and max(entries.values()) < own + LONGEST_CHAPTER else []


def _of_the_entries(level: Sequence[Run], entries: Sequence[Run]) -> list[Run]:
    """The chapter's title and first words may stand beside its contents, and stay."""
    largest = 1.1 * max(entry.size for entry in entries)
    alike = [run for run in level if run.size <= largest]
    labels = list(entries)
    for line in group_lines(alike):
        for one, other in pairwise(line):
            if any(run.is_value and run in entries for run in (one, other)):
                labels += [one, other]
    box = enclose(labels)
    return [run for run in alike if shared_width(run, box) > 0]


def _own_number(page: Page) -> int:
    return next((int(text) for text in page.printed if _PAGE_NUMBER.fullmatch(text)), page.number)


def _entries(runs: Sequence[Run]) -> dict[Run, int]:
    """Runs that start or end with a page number, in stacks whose numbers rise."""
    stacks: dict[tuple[int, int], list[tuple[int, Run]]] = {}
    for run in runs:
        for end, word, edge in ((0, run.words[0], run.left), (1, run.words[-1], run.right)):
            is_code = len(run.words) == 2 and end and run.words[0].text.upper() in lexicon.NUMBERED_THINGS
            if _PAGE_NUMBER.fullmatch(word.text) and not is_code:
                stacks.setdefault((end, round(edge / 12)), []).append((int(word.text), run))
    entries: dict[Run, int] = {}
    for stack in stacks.values():
        steps = [after - before for (before, _), (after, _) in pairwise(stack)]
        # Steps of one alone are a numbered list.
        if len(steps) >= 2 and sum(step >= 0 for step in steps) >= 0.85 * len(steps) and max(steps) > 1:
            entries |= {run: number for number, run in stack}
    return entries


def is_chapter_contents(table: Table, page: Page) -> bool:
    """Whether a table lists titles with page numbers, on either side, that rise from the page's own."""
    if len(table.rows[0]) != 2:
        return False
    own = _own_number(page)
    for side in (1, 0):
        numbers = [int(row[side].text) for row in table.rows if _PAGE_NUMBER.fullmatch(row[side].text)]
        if (
            len(numbers) < len(table.rows)
            or numbers != sorted(numbers)
            or not 0 <= numbers[0] - own <= NEAREST_ENTRY
        ):
            continue
        is_numbered_list = side == 0 and all(after - before == 1 for before, after in pairwise(numbers))
        return not is_numbered_list and not any(
            _FIGURE_OR_CODE.search(row[1 - side].text) for row in table.rows
        )
    return False
