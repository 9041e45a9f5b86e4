"""Texts into unit vectors, with int8 ONNX layers and no torch."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from scopelens.indexer.model.base import TABLE, TOKENIZER
from scopelens.records.arrays import Floats

WINDOW_TOKENS = 384
# A fifth of all tokens. The model is trained without them, and encodes that much faster.
FILLERS = frozenset(
    """the The a A an An of and in as our Our its that which is are also | •
    der Der die Die das Das den dem des ein eine einer eines einem einen und im sowie auch""".split()  # noqa: SIM905
)


class WordPieces:
    """The frozen first step of the encoder, shared with training."""

    def __init__(self, base_folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(base_folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self.table = np.asarray(np.load(base_folder / TABLE, mmap_mode="r"))

    def windows(self, text: str) -> list[list[int]]:
        """A text's token ids, in as many even windows as it needs: nothing is cut off."""
        words = (word for word in text.encode(errors="replace").decode().split() if word not in FILLERS)
        start, *ids, end = self._tokenizer.encode(" ".join(words).replace(", ", " ")).ids
        count = max(1, -(-len(ids) // WINDOW_TOKENS))
        size = -(-len(ids) // count)
        return [[start, *ids[part * size : (part + 1) * size], end] for part in range(count)]


class Encoder:
    """Encodes one unpadded text a call, so that a vector never depends on what else is encoded."""

    def __init__(self, layers: Path, base_folder: Path) -> None:
        self._pieces = WordPieces(base_folder)
        options = onnxruntime.SessionOptions()
        # Texts in parallel use the cores better than threads inside one short text do.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # It would plan, and keep, a layout for every length of text.
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(layers, options, providers=["CPUExecutionProvider"])
        self._threads = ThreadPoolExecutor(usable_cores())
        self.dimensions: int = self._pieces.table.shape[1]

    def encode(self, texts: Sequence[str]) -> Floats:
        """One row for each text."""
        distinct = list(dict.fromkeys(texts))
        apply = self._threads.map if len(distinct) > 1 else map
        vectors = dict(zip(distinct, apply(self._encode, distinct), strict=True))
        return np.array([vectors[text] for text in texts], np.float32).reshape(-1, self.dimensions)

    def _encode(self, text: str) -> Floats:
        total = np.zeros(self.dimensions, np.float32)
        for ids in self._pieces.windows(text):
            embedded = self._pieces.table[ids].astype(np.float32)[None]
            total += self._session.run(None, {"inputs_embeds": embedded})[0].ravel()
        total /= np.linalg.norm(total)
        return total


def usable_cores() -> int:
    """The cores that this process may use."""
    return os.process_cpu_count() or 1
