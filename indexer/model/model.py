"""A trained model as a folder: `model.json`, the encoder's layers, the heads and their word models."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np
from safetensors.numpy import load_file, save

from scopelens.errors import ModelError
from scopelens.indexer.model.base import BaseModel, checksum
from scopelens.indexer.model.heads import Head, sigmoid
from scopelens.indexer.model.word_model import WordModel
from scopelens.records.arrays import Floats

if TYPE_CHECKING:
    from scopelens.indexer.model.encoder import Encoder

SHIPPED = Path(__file__).parent / "shipped"
MANIFEST = "model.json"
LAYERS = "encoder.onnx"
HEADS = "heads.safetensors"
WORDS = "words.safetensors"
_ARRAYS = [part.name for part in fields(Head) if part.name != "labels"]


@dataclass(frozen=True)
class Manifest:
    """What `model.json` holds. `ranking` has the fitted weight of each signal in requirement search.

    A model that keeps an earlier one's encoder and labels gives that one's `fingerprint`, and so goes on
    serving its libraries.
    """

    base: BaseModel
    labels: dict[str, tuple[str, ...]]
    ranking: dict[str, float] = field(default_factory=dict)
    fingerprint: str | None = None


class Model:
    """One encoder with heads for requirements, carbon sentences and queries."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
            arrays = load_file(folder / HEADS)
            self.version = checksum(folder / LAYERS)[:16] + checksum(folder / HEADS)[:8]
        except Exception as error:  # safetensors' own error derives from Exception alone.
            raise ModelError(f"{folder} does not hold a Scopelens model: {error}") from error
        self.fingerprint = self.manifest.fingerprint or self.version
        self.heads = {
            name: Head(labels, *(arrays[f"{name}.{part}"].astype("float32") for part in _ARRAYS))
            for name, labels in self.manifest.labels.items()
        }
        self._encoder: Encoder | None = None
        self._loading = threading.Lock()

    @property
    def encoder(self) -> Encoder:
        """The encoder, loaded when first needed: listing and comparing do without it."""
        with self._loading:
            if self._encoder is None:
                from scopelens.indexer.model.encoder import Encoder

                self._encoder = Encoder(self.folder / LAYERS, self.manifest.base.prepared())
            return self._encoder

    def probabilities(self, head: str, texts: Sequence[str], vectors: Floats) -> list[dict[str, float]]:
        """Each text's probability of each of a head's labels, from its vector and from its words."""
        logits = self.heads[head].logits(vectors)
        if (word_model := self._word_models.get(head)) and texts:
            logits = (logits + np.array([word_model.logits(text) for text in texts])) / 2
        return [dict(zip(self.heads[head].labels, row, strict=True)) for row in sigmoid(logits).tolist()]

    @cached_property
    def _word_models(self) -> dict[str, WordModel]:
        if not (self.folder / WORDS).exists():  # Models trained with version 0.1 have none.
            return {}
        arrays = load_file(self.folder / WORDS)
        return {
            name: WordModel(*(arrays[f"{name}.{part.name}"] for part in fields(WordModel)))
            for name in self.heads
        }


def load_model(folder: str | Path | None = None) -> Model:
    """The model in `folder`, in `SCOPELENS_MODEL`, or else the shipped one; loaded once a process."""
    folder = folder or os.environ.get("SCOPELENS_MODEL") or SHIPPED
    return _load(Path(SHIPPED if folder == "shipped" else folder).resolve())


@cache
def _load(folder: Path) -> Model:
    return Model(folder)


def save_word_models(folder: Path, models: dict[str, WordModel]) -> None:
    """Write each head's word model."""
    arrays = {
        f"{name}.{part}": array for name, model in models.items() for part, array in vars(model).items()
    }
    (folder / WORDS).write_bytes(save(arrays))


def save_heads(folder: Path, base: BaseModel, heads: dict[str, Head], ranking: dict[str, float]) -> None:
    """Write all of a model folder but the encoder's layers and the word models."""
    arrays = {
        f"{name}.{part}": getattr(head, part).astype("float16")
        for name, head in heads.items()
        for part in _ARRAYS
    }
    (folder / HEADS).write_bytes(save(arrays))
    manifest = Manifest(base, {name: head.labels for name, head in heads.items()}, ranking)
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
