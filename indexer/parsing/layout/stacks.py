"""Looking up a page's runs by place, and how they stack up."""

from bisect import bisect_left
from collections.abc import Sequence

from scopelens.indexer.parsing.layout.runs import Run
from scopelens.records.document import Box

# In font sizes.
ALIGNED = 0.6
PROSE_WORDS = 6


class PageRuns:
    """The runs of a page that no table has taken yet, from top to bottom."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = list(runs)
        self._middles = [run.middle for run in runs]

    def between(self, top: float, bottom: float) -> list[Run]:
        """The runs whose middle lies between two heights."""
        return self.runs[bisect_left(self._middles, top) : bisect_left(self._middles, bottom)]

    def touching(self, box: Box) -> list[Run]:
        """The runs that reach into a box."""
        runs = self.between(box.top, box.bottom)
        return [run for run in runs if run.right > box.left + 1 and run.left < box.right - 1]

    def remove(self, taken: Sequence[Run]) -> None:
        """Take runs off the page."""
        gone = set(taken)
        self.runs = [run for run in self.runs if run not in gone]
        self._middles = [run.middle for run in self.runs]


def side_by_side(runs: Sequence[Run]) -> list[list[Run]]:
    """Group runs into stacks with a clear channel between each and the next."""
    stacks: list[list[Run]] = []
    edge = 0.0
    for run in sorted(runs, key=lambda run: run.left):
        if not stacks or run.left > edge:
            stacks.append([])
        stacks[-1].append(run)
        edge = max(edge, run.right)
    return stacks


def is_prose(runs: Sequence[Run]) -> bool:
    """Whether a stack of runs reads like running text."""
    long = [run for run in runs if len(run.words) >= PROSE_WORDS or len(run.text) > 36]
    return len(long) >= max(3, 0.6 * len(runs)) and sum(r.text[0].islower() for r in runs) >= 0.3 * len(runs)


def are_aligned(one: Run, other: Run) -> bool:
    """Whether the second run stands under the first, flush left, flush right or centred."""
    left, right = one.left - other.left, one.right - other.right
    is_aligned = min(abs(left), abs(right), abs(left + right) / 2) < ALIGNED * one.size
    return is_aligned and abs(one.size - other.size) < 0.25 * one.size and other.top > one.middle
