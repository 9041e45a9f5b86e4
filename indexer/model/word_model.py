"""A linear model over a text's letter runs and word pairs. It sees wording that one vector blurs."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from scopelens.indexer.terms import words
from scopelens.records.arrays import Floats

# Runs of letters find the stems and the parts of German compounds without a dictionary.
RUN_LENGTH = 5


@dataclass(frozen=True)
class WordModel:
    """Sparse weights, by ascending feature: feature `hashes[n]` adds `weights[n]` to label `columns[n]`."""

    hashes: NDArray[np.uint32]
    columns: NDArray[np.uint16]
    weights: NDArray[np.float16]
    bias: Floats

    def logits(self, text: str) -> Floats:
        """A logit for each label of the head that this model stands beside."""
        found = features(text)
        spans = (np.searchsorted(self.hashes, found, side) for side in ("left", "right"))
        rows = np.concatenate([np.arange(0), *map(np.arange, *spans, strict=True)])
        totals = np.bincount(self.columns[rows], self.weights[rows], len(self.bias))
        logits: Floats = (totals / np.sqrt(max(len(found), 1)) + self.bias).astype(np.float32)
        return logits


def features(text: str) -> NDArray[np.uint32]:
    """The hashes of the text's distinct letter runs and word pairs."""
    forms = [_form(word) for word in words(text)]
    found = {_hash(f"{first}+{second}") for first, second in pairwise(forms)}
    return np.fromiter(found.union(*map(_runs, forms)), np.uint32)


def _form(word: str) -> str:
    """Numbers count alike, but for single digits, which name scopes, and the round years of targets."""
    if len(word) == 1 or not word[0].isdigit():
        return word
    return "20x0" if word in ("2025", "2030", "2035", "2040", "2045", "2050") else "00"


@lru_cache(maxsize=50_000)
def _runs(word: str) -> tuple[int, ...]:
    spaced = f" {word} "
    return tuple(_hash(spaced[n : n + RUN_LENGTH]) for n in range(max(1, len(spaced) - RUN_LENGTH + 1)))


def _hash(feature: str) -> int:
    return zlib.crc32(feature.encode())
