"""Printed page numbers, and how far into the page a run stands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from scopelens.indexer.parsing.layout.runs import Run
from scopelens.indexer.parsing.layout.sheet import Sheet

# Shares of the page.
OUTER_MARGIN = 0.075
MARGIN = 0.14
NUMBER_SIDE_MARGIN = 0.09
FEWEST_REPEATS = 3
NEARBY_PAGES = 4

END_NUMBER = re.compile(r"^\d{1,4}\b|\b\d{1,4}$|(?<=^[A-Z])\d{1,3}$|(?<=[Pp]age )\d{1,4}|(?<=Seite )\d{1,4}")

Numbering = tuple[int, int]
"""Printed pages to a sheet, and the first printed number less that many times the sheet's own."""


def depth(run: Run, sheet: Sheet) -> float:
    """How far a run is from the top or bottom edge, as a share of the page."""
    return min(run.middle, sheet.height - run.middle) / max(sheet.height, 1)


def side_depth(run: Run, sheet: Sheet) -> float:
    return min(run.right, sheet.width - run.left) / max(sheet.width, 1)


def _candidates(sheet: Sheet, runs: Sequence[Run]) -> Iterator[tuple[Numbering, Run]]:
    for run in runs:
        if depth(run, sheet) > MARGIN and side_depth(run, sheet) > NUMBER_SIDE_MARGIN:
            continue
        text = run.text.strip("-–—| ")
        for match in END_NUMBER.finditer(text):
            neighbours = text[max(match.start() - 1, 0) : match.start()] + text[match.end() : match.end() + 1]
            number = int(match[0])
            if (
                set(neighbours) & set(".,%") and not text.lower().startswith(("p.", "s."))
            ) or not 0 < number < 1900:
                continue
            yield (1, number - sheet.number), run
            if sheet.width > sheet.height:
                yield (2, number - (run.left > sheet.width / 2) - 2 * sheet.number), run


def number_pages(
    sheets: Sequence[Sheet], pages: Sequence[Sequence[Run]]
) -> tuple[list[tuple[str, ...]], set[Run]]:
    """Each sheet's printed numbers, and the runs that print them: numbers that rise with the pages."""
    candidates = [list(_candidates(sheet, runs)) for sheet, runs in zip(sheets, pages, strict=True)]
    found = [{numbering for numbering, _ in page} for page in candidates]
    overall = Counter(numbering for page in found for numbering in page)
    chosen: list[Numbering | None] = []
    carriers: set[Run] = set()
    for index, sheet in enumerate(sheets):
        near = found[max(index - NEARBY_PAGES, 0) : index + NEARBY_PAGES + 1]
        votes = {numbering: sum(numbering in page for page in near) for numbering in found[index]}
        best = max(votes, key=lambda numbering: (votes[numbering], overall[numbering]), default=None)
        runs = [run for numbering, run in candidates[index] if numbering == best]
        is_plain = any(run.text.isdigit() and depth(run, sheet) < OUTER_MARGIN for run in runs)
        if best and votes[best] >= min(2 if is_plain else FEWEST_REPEATS, max(len(sheets), 2 - is_plain)):
            carriers.update(sorted(runs, key=lambda run: depth(run, sheet))[: best[0]])
            chosen.append(best)
        else:
            chosen.append(None)
    return [_printed(sheet, chosen, index) for index, sheet in enumerate(sheets)], carriers


def _printed(sheet: Sheet, chosen: Sequence[Numbering | None], index: int) -> tuple[str, ...]:
    """A page without a number takes it from the pages on both sides, if they agree."""
    before = next(filter(None, reversed(chosen[max(index - NEARBY_PAGES, 0) : index + 1])), None)
    after = next(filter(None, chosen[index : index + NEARBY_PAGES + 1]), None)
    if before is None or before != after:
        return ()
    step, offset = before
    return tuple(str(step * sheet.number + offset + half) for half in range(step))
