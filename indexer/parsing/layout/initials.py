"""Large initial letters, which stand apart from their words."""

from collections.abc import Sequence

from scopelens.indexer.parsing.layout.runs import Run

MOST_INITIALS = 12
# In sizes of the text beside it.
SMALLEST_INITIAL = 1.8


def with_initials(runs: Sequence[Run]) -> list[Run]:
    """Put each large initial letter back in front of its word."""
    mended = list(runs)
    for initial in [run for run in runs if len(run.text) == 1 and run.text.isupper()][:MOST_INITIALS]:
        beside = [
            run
            for run in mended
            if initial.size > SMALLEST_INITIAL * run.size
            and abs(run.left - initial.right) < run.size
            and initial.top - run.size < run.middle < initial.bottom
        ]
        first = min(beside, key=lambda run: run.top, default=None)
        if first and first.text[0].islower() and initial in mended:
            opening = first.spans[0]._replace(text=initial.text + first.spans[0].text)
            mended[mended.index(first)] = Run([opening, *first.spans[1:]])
            mended.remove(initial)
    return mended
