"""Reading a local library as it stood at one revision."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby

import numpy as np

from scopelens.indexer.stores.blocks import BLOCK_IDS, Block, Span
from scopelens.indexer.stores.database import Database
from scopelens.indexer.stores.shared import unpack_vectors
from scopelens.indexer.stores.sign_index import shortlist
from scopelens.indexer.stores.store import Key, Selection
from scopelens.records.arrays import Floats, Integers

# The shortlist that is scored with full vectors is this many times the segments wanted.
RESCORED = 8
# Up to this many segments, which covers a report or a company, sign bits are skipped: search is exact.
EXACT_UP_TO = 1500
GROUPING_ROUND = 500

Retrieve = Callable[[Sequence[str] | None, int], Mapping[int, float]]


class Snapshot:
    """The live entries, and the translation between keys and database ids."""

    def __init__(self, database: Database, live: Sequence[Span], earlier: Snapshot | None = None) -> None:
        """`live` goes by ascending id. Blocks that have not changed are taken over from `earlier`."""
        self._database = database
        self.live = live
        self.first_ids = {report: first for first, report, _ in live}
        self._sizes = {report: size for _, report, size in live}
        self._starts = [first for first, _, _ in live]
        self._blocks: dict[int, Block] = {}
        for number, group in groupby(live, lambda span: span[0] // BLOCK_IDS):
            spans, known = list(group), earlier._blocks.get(number) if earlier else None
            self._blocks[number] = known if known and known.spans == spans else Block(database, spans)

    def key(self, id_: int) -> Key:
        """The key of a live segment."""
        first, report, _ = self._span(id_)
        return Key(report, id_ - first)

    def keyed(self, scores: Mapping[int, float]) -> dict[Key, float]:
        """Scores by key instead of id."""
        return {self.key(id_): score for id_, score in scores.items()}

    def ids(self, keys: Iterable[Key]) -> list[int]:
        """The ids of those of these segments that exist."""
        return [self.first_ids[r] + place for r, place in keys if 0 <= place < self._sizes.get(r, 0)]

    def entries(self, reports: Sequence[str] | None) -> list[int] | None:
        """The ids of these reports' entries; None for all."""
        return None if reports is None else [self.first_ids[r] for r in reports if r in self.first_ids]

    def select(self, retrieve: Retrieve, selection: Selection) -> dict[Key, float]:
        """Apply a selection's limits to a retrieval that gives its best matches first."""
        if selection.per_report is None:
            return self.keyed(retrieve(selection.reports, selection.limit))
        # Each round leaves out the reports already seen, so wordy ones cannot hide the rest.
        found: dict[Key, float] = {}
        seen: dict[str, int] = {}
        reports = selection.reports
        while len(seen) < selection.limit:
            wanted = max(GROUPING_ROUND, 2 * selection.per_report * (selection.limit - len(seen)))
            batch = retrieve(reports, wanted)
            for id_, score in batch.items():
                first, report, _ = self._span(id_)
                taken = seen.get(report, 0)
                if taken < selection.per_report and (taken or len(seen) < selection.limit):
                    seen[report] = taken + 1
                    found[Key(report, id_ - first)] = score
            if len(batch) < wanted:
                break
            reports = [r for r in (self.first_ids if reports is None else reports) if r not in seen]
        return found

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        """The selected segments with the greatest dot product."""

        def retrieve(reports: Sequence[str] | None, count: int) -> dict[int, float]:
            blocks, chosen = self._holding(reports)
            parts = [part for block in blocks if len((part := block.signs(chosen, selection.tags)).ids)]
            if sum(len(part.ids) for part in parts) <= EXACT_UP_TO:
                ids = [id_ for part in parts for id_ in part.ids.tolist()]
            else:
                ids = shortlist(vector, parts, count * (1 if selection.per_report else RESCORED)).tolist()
            stored = self._database.rows("profiles", "vector", ids)
            scores = unpack_vectors([blob for _, blob in stored], len(vector)) @ vector
            return _best(np.array([id_ for id_, _ in stored]), scores, count)

        return list(self.select(retrieve, selection))

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        """The selected segments on which the tag is strongest."""

        def retrieve(reports: Sequence[str] | None, count: int) -> dict[int, float]:
            blocks, chosen = self._holding(reports)
            parts = [block.tagged(tag, chosen, selection.tags) for block in blocks]
            if not parts:
                return {}
            ids, strengths = map(np.concatenate, zip(*parts, strict=True))
            return _best(ids, strengths, count)

        return self.select(retrieve, selection)

    def _span(self, id_: int) -> Span:
        return self.live[bisect_right(self._starts, id_) - 1]

    def _holding(self, reports: Sequence[str] | None) -> tuple[Iterable[Block], set[str] | None]:
        """The blocks that hold any of these reports, and the reports as a set."""
        if reports is None:
            return self._blocks.values(), None
        numbers = {first // BLOCK_IDS for first in self.entries(reports) or ()}
        return [self._blocks[number] for number in sorted(numbers)], set(reports)


def _best(ids: Integers, scores: Floats, count: int) -> dict[int, float]:
    rows = np.argsort(-scores, kind="stable")[:count]
    return dict(zip(ids[rows].tolist(), scores[rows].tolist(), strict=True))
