"""The local vector index: FAISS scans one sign bit for each dimension, to shortlist for exact scoring.

At 48 bytes a segment it is loaded from the database on first use. Unlike a graph index it needs no
training, forgets a report at once, and loses nothing under narrow filters.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scopelens.records.arrays import Floats, Integers

# Bit counts pick this many times the segments wanted; the query's true values then choose among those.
WIDENING = 10
# The cut-off is the distance of about this many segments in a sample.
SAMPLED_BELOW_CUTOFF = 100
_BITS_OF_BYTE = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32)


def sign_bits(vectors: Floats) -> NDArray[np.uint8]:
    """One bit for each dimension. A zero vector has none set."""
    return np.packbits(vectors > 0, axis=-1)


class Signs(NamedTuple):
    """Segments' database ids in ascending order, and a row of sign bits for each."""

    ids: Integers
    codes: NDArray[np.uint8]

    @classmethod
    def none(cls) -> Signs:
        """No segments."""
        return cls(np.zeros(0, np.int64), np.zeros((0, 0), np.uint8))

    def take(self, rows: Integers) -> Signs:
        """These rows alone."""
        return Signs(self.ids[rows], self.codes.take(rows, axis=0))


def shortlist(vector: Floats, parts: Sequence[Signs], count: int) -> Integers:
    """The ids of the `count` segments whose signs agree best with the vector, best first."""
    if sum(len(part.ids) for part in parts) > count * WIDENING:
        parts = _fewest_differences(sign_bits(vector), parts, count * WIDENING)
    ids, codes = map(np.concatenate, zip(*parts, strict=True))
    value_of_byte = vector.reshape(-1, 8) @ _BITS_OF_BYTE.T
    agreement = value_of_byte.ravel().take(codes + 256 * np.arange(codes.shape[1])).sum(axis=1)
    best: Integers = ids[np.argsort(-agreement, kind="stable")[:count]]
    return best


def _fewest_differences(code: NDArray[np.uint8], parts: Sequence[Signs], count: int) -> list[Signs]:
    distances = [_differences(code, part.codes) for part in parts]
    # A sample finds the cut-off far faster than partitioning every distance does.
    step = max(1, count // SAMPLED_BELOW_CUTOFF)
    cutoff = np.partition(np.concatenate([own[::step] for own in distances]), count // step)[count // step]
    return [part.take(np.flatnonzero(own <= cutoff)) for part, own in zip(parts, distances, strict=True)]


def _differences(code: NDArray[np.uint8], codes: NDArray[np.uint8]) -> NDArray[np.int32]:
    import faiss  # Slow to import, and small libraries never get here.

    distances = np.empty(len(codes), np.int32)
    pointer = faiss.swig_ptr
    faiss.hammings(pointer(code), pointer(codes), 1, len(codes), len(code), pointer(distances))  # type: ignore[attr-defined]
    return distances
