"""What a reader holds in memory of a local library: sign bits and tags, in blocks of neighbouring reports.

A block loads what is asked of it once. A write replaces one block, and a narrow filter touches few, so
neither costs more in a large library than in a small one.
"""

from collections.abc import Container, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scopelens.indexer.stores.database import Database
from scopelens.indexer.stores.sign_index import Signs
from scopelens.records.arrays import Floats, Integers

# A block has the entries that start in one such range of ids.
BLOCK_IDS = 32_768
_TAG_ROW = np.dtype([("id", np.int64), ("strength", np.float32)])


# A live entry: the id of its first segment, its report, and the number of its segments.
Span = tuple[int, str, int]


class Block:
    """Some live entries, by ascending id. `reports` and `tags` select as in a `Selection`."""

    def __init__(self, database: Database, spans: Sequence[Span]) -> None:
        self._database, self.spans = database, spans
        self._bounds = _bounds(spans)
        self._tagged: dict[str, tuple[Integers, Floats]] = {}

    def signs(self, reports: Container[str] | None, tags: Sequence[Sequence[str]]) -> Signs:
        """The sign bits of the selected segments that have a vector."""
        signs, spans = self._signs, self._chosen(reports)
        if tags:
            ids = self._with_any(tags[0])
            ids = ids[self._are_selected(ids, spans, tags[1:])]
            return signs.take(np.searchsorted(signs.ids, ids[_among(ids, signs.ids)]))
        if len(spans) == len(self.spans):
            return signs
        lows, highs = np.searchsorted(signs.ids, _bounds(spans)).reshape(-1, 2).T
        return signs.take(np.concatenate(list(map(np.arange, lows, highs, strict=True))))

    def tagged(
        self, tag: str, reports: Container[str] | None, tags: Sequence[Sequence[str]]
    ) -> tuple[Integers, Floats]:
        """The ids of the selected segments that have the tag, and its strengths."""
        ids, strengths = self._with_tag(tag)
        if reports is None and not tags:
            return ids, strengths
        selected = self._are_selected(ids, self._chosen(reports), tags)
        return ids[selected], strengths[selected]

    @cached_property
    def _signs(self) -> Signs:
        ids, codes = [], []
        stored = dict(self._database.rows("signs", "bits", [first for first, _, _ in self.spans]))
        for first, _, size in self.spans:
            if first in stored:  # Unless another process has just removed it.
                rows = np.frombuffer(stored[first], np.uint8).reshape(size, -1)
                searchable = np.flatnonzero(rows.any(axis=1))
                ids.append(first + searchable)
                codes.append(rows.take(searchable, axis=0))
        return Signs(np.concatenate(ids), np.concatenate(codes)) if ids else Signs.none()

    def _chosen(self, reports: Container[str] | None) -> Sequence[Span]:
        return self.spans if reports is None else [span for span in self.spans if span[1] in reports]

    def _are_selected(
        self, ids: Integers, spans: Sequence[Span], tags: Sequence[Sequence[str]]
    ) -> NDArray[np.bool_]:
        selected = np.ones(len(ids), bool) if len(spans) == len(self.spans) else _within(ids, _bounds(spans))
        for group in tags:
            selected &= _among(ids, self._with_any(group))
        return selected

    def _with_any(self, tags: Sequence[str]) -> Integers:
        ids = [self._with_tag(tag)[0] for tag in tags]
        return ids[0] if len(ids) == 1 else np.unique(np.concatenate(ids))

    def _with_tag(self, tag: str) -> tuple[Integers, Floats]:
        if tag not in self._tagged:
            sql = "SELECT segment, strength FROM tags WHERE tag = ? AND segment BETWEEN ? AND ? ORDER BY 1"
            rows = np.array(self._database.read(sql, tag, *self._bounds[[0, -1]].tolist()), _TAG_ROW)
            rows = rows[_within(rows["id"], self._bounds)]  # Staged entries lie between the live ones.
            self._tagged[tag] = rows["id"].copy(), rows["strength"].copy()
        return self._tagged[tag]


def _bounds(spans: Sequence[Span]) -> Integers:
    return np.array([bound for first, _, size in spans for bound in (first, first + size)])


def _within(ids: Integers, bounds: Integers) -> NDArray[np.bool_]:
    inside: NDArray[np.bool_] = np.searchsorted(bounds, ids, side="right") % 2 == 1
    return inside


def _among(ids: Integers, ascending: Integers) -> NDArray[np.bool_]:
    return np.searchsorted(ascending, ids, side="left") < np.searchsorted(ascending, ids, side="right")
