"""The local vector index: FAISS scans one sign bit for each dimension, to shortlist for exact scoring.

At 48 bytes a segment it is loaded from the database on first use. Unlike a graph index it needs no
training, forgets a report at once, and loses nothing under narrow filters.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from scopelens.records.arrays import Floats, Integers

# Bit counts pick this many times the segments wanted; the query's true values then choose among those.
WIDENING = 12
_BITS_OF_BYTE = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32)


def sign_bits(vectors: Floats) -> NDArray[np.uint8]:
    """One bit for each dimension. A zero vector has none set."""
    return np.packbits(vectors > 0, axis=-1)


class SignIndex:
    """The sign bits of the searchable segments, with their database ids in ascending order."""

    def __init__(self, entries: Sequence[tuple[int, int, bytes]]) -> None:
        """`entries` gives each entry's id, its number of segments and their bits."""
        ids, codes = [], []
        for first, size, bits in sorted(entries):
            rows = np.frombuffer(bits, np.uint8).reshape(size, -1)
            searchable = np.flatnonzero(rows.any(axis=1))
            ids.append(first + searchable)
            codes.append(rows.take(searchable, axis=0))
        self.ids: Integers = np.concatenate(ids)
        self._codes = np.concatenate(codes)

    def rows_between(self, starts: Integers, ends: Integers) -> Integers:
        """The rows whose ids lie in any of these ascending ranges."""
        low, high = np.searchsorted(self.ids, starts), np.searchsorted(self.ids, ends)
        return np.concatenate([np.arange(0), *map(np.arange, low, high)])

    def rows_of(self, ids: Integers) -> Integers:
        """The rows of those of these ids that are searchable."""
        rows = np.searchsorted(self.ids, ids[ids <= self.ids.max(initial=-1)])
        found: Integers = rows[self.ids[rows] == ids[: len(rows)]]
        return found

    def shortlist(self, vector: Floats, rows: Integers | None, count: int) -> Integers:
        """The ids of the `count` segments whose signs agree best with the vector, best first."""
        codes = self._codes if rows is None else self._codes.take(rows, axis=0)
        ids = self.ids if rows is None else self.ids[rows]
        if len(codes) > count * WIDENING:
            near = _fewest_differences(sign_bits(vector), codes, count * WIDENING)
            codes, ids = codes.take(near, axis=0), ids[near]
        value_of_byte = vector.reshape(-1, 8) @ _BITS_OF_BYTE.T
        agreement = value_of_byte.ravel().take(codes + 256 * np.arange(codes.shape[1])).sum(axis=1)
        best: Integers = ids[np.argsort(-agreement, kind="stable")[:count]]
        return best


def _fewest_differences(code: NDArray[np.uint8], codes: NDArray[np.uint8], count: int) -> Integers:
    import faiss  # Slow to import, and small libraries never get here.

    distances = np.empty(len(codes), np.int32)
    pointer = faiss.swig_ptr
    faiss.hammings(pointer(code), pointer(codes), 1, len(codes), len(code), pointer(distances))  # type: ignore[attr-defined]
    # A sample finds the cut-off far faster than partitioning every distance does.
    step = max(1, count // 200)
    cutoff = np.partition(distances[::step], count // step)[count // step]
    return np.flatnonzero(distances <= cutoff)
