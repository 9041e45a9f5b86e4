"""Reading a local library as it stood at one revision."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec
import numpy as np

from scopelens.indexer.stores.database import Database
from scopelens.indexer.stores.sign_index import SignIndex
from scopelens.indexer.stores.store import Key, Selection
from scopelens.records.arrays import Floats, Integers

# The shortlist that is scored with full vectors is this many times the segments wanted.
RESCORED = 5
# Up to this many segments, which covers a report or a company, sign bits are skipped: search is exact.
EXACT_UP_TO = 1500
GROUPING_ROUND = 500

Retrieve = Callable[[Sequence[str] | None, int], Mapping[int, float]]


class Snapshot:
    """The live entries, and the translation between keys and database ids."""

    def __init__(self, database: Database, live: Sequence[tuple[int, str, int]]) -> None:
        """`live` gives each live entry's id, report and size, by ascending id."""
        self._database = database
        self.live = live
        self.first_ids = {report: first for first, report, _ in live}
        self._sizes = {report: size for _, report, size in live}
        self._starts = [first for first, _, _ in live]
        self._tagged: dict[str, tuple[Integers, Floats]] = {}

    def key(self, id_: int) -> Key:
        """The key of a live segment."""
        first, report, _ = self.live[bisect_right(self._starts, id_) - 1]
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

    def rows(self, table: str, columns: str, ids: Sequence[int]) -> list[Any]:
        """The id and columns of these rows, in the order given."""
        sql = f"SELECT t.rowid, {columns} FROM json_each(?) AS j CROSS JOIN {table} AS t ON t.rowid = j.value"
        return self._database.read(sql, msgspec.json.encode(ids).decode())

    def select(self, retrieve: Retrieve, selection: Selection) -> dict[Key, float]:
        """Apply a selection's limits to a retrieval that gives its best matches first."""
        if selection.per_report is None:
            return self.keyed(retrieve(selection.reports, selection.limit))
        # Each round leaves out the reports already seen, so wordy ones cannot hide the rest.
        found: dict[Key, float] = {}
        seen: Counter[str] = Counter()
        reports = selection.reports
        while len(seen) < selection.limit:
            wanted = max(GROUPING_ROUND, 2 * selection.per_report * (selection.limit - len(seen)))
            batch = self.keyed(retrieve(reports, wanted))
            for key, score in batch.items():
                has_room = key.report in seen or len(seen) < selection.limit
                if has_room and seen[key.report] < selection.per_report:
                    seen[key.report] += 1
                    found[key] = score
            if len(batch) < wanted:
                break
            reports = [r for r in (self.first_ids if reports is None else reports) if r not in seen]
        return found

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        """The selected segments with the greatest dot product."""

        def retrieve(reports: Sequence[str] | None, count: int) -> dict[int, float]:
            rows = self._selected_rows(reports, selection.tags)
            if rows is not None and len(rows) <= EXACT_UP_TO:
                ids = self._signs.ids[rows]
            else:
                ids = self._signs.shortlist(vector, rows, count * (1 if selection.per_report else RESCORED))
            stored = self.rows("profiles", "vector", ids.tolist())
            scores = unpack_vectors([blob for _, blob in stored], len(vector)) @ vector
            return {stored[row][0]: scores[row] for row in np.argsort(-scores, kind="stable")[:count]}

        return list(self.select(retrieve, selection)) if self.live else []

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        """The selected segments on which the tag is strongest."""
        ids, strengths = self._with_tag(tag)

        def retrieve(reports: Sequence[str] | None, count: int) -> dict[int, float]:
            rows = np.flatnonzero(self._are_selected(ids, reports, selection.tags))
            rows = rows[np.argsort(-strengths[rows], kind="stable")[:count]]
            return dict(zip(ids[rows].tolist(), strengths[rows].tolist(), strict=True))

        return self.select(retrieve, selection)

    @cached_property
    def _signs(self) -> SignIndex:
        bits = dict(self.rows("signs", "bits", self._starts))
        return SignIndex([(first, size, bits[first]) for first, _, size in self.live if first in bits])

    def _selected_rows(self, reports: Sequence[str] | None, tags: Sequence[Sequence[str]]) -> Integers | None:
        if tags:
            ids = self._with_any(tags[0])
            return self._signs.rows_of(ids[self._are_selected(ids, reports, tags[1:])])
        if reports is None:
            return None
        spans = sorted((self.first_ids[r], self._sizes[r]) for r in set(reports) if r in self.first_ids)
        starts, sizes = np.array(spans, np.int64).reshape(-1, 2).T
        return self._signs.rows_between(starts, starts + sizes)

    def _are_selected(
        self, ids: Integers, reports: Sequence[str] | None, tags: Sequence[Sequence[str]]
    ) -> np.ndarray[Any, np.dtype[np.bool_]]:
        selected = np.ones(len(ids), bool)
        if reports is not None:
            selected &= np.isin(self._starts, self.entries(reports) or [])[self._owners(ids)]
        for group in tags:
            selected &= np.isin(ids, self._with_any(group))
        return selected

    def _owners(self, ids: Integers) -> Integers:
        return np.searchsorted(self._starts, ids, side="right") - 1

    def _with_any(self, tags: Sequence[str]) -> Integers:
        ids = [self._with_tag(tag)[0] for tag in tags]
        return ids[0] if len(ids) == 1 else np.unique(np.concatenate(ids))

    def _with_tag(self, tag: str) -> tuple[Integers, Floats]:
        if tag not in self._tagged:
            rows = self._database.read("SELECT segment, strength FROM tags WHERE tag = ? ORDER BY 1", tag)
            ids, strengths = np.array(rows if self.live else []).reshape(-1, 2).T
            ids = ids.astype(np.int64)
            # The table also has the tags of staged entries, and of those added since this snapshot.
            ends = np.array([first + size for first, _, size in self.live] + [-1])
            is_live = ids < ends[self._owners(ids)]
            self._tagged[tag] = ids[is_live], strengths[is_live].astype(np.float32)
        return self._tagged[tag]


def unpack_vectors(blobs: Sequence[bytes], width: int | None = None) -> Floats:
    """Stored vectors as the rows of a matrix."""
    width = len(blobs[0]) // 2 if blobs else width or 0
    return np.frombuffer(b"".join(blobs), "<f2").astype(np.float32).reshape(len(blobs), width)
