"""A trained model as a folder: `model.json`, the encoder's layers and the heads."""

import os
import threading
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from safetensors.numpy import load_file, save

from scopelens.errors import ModelError
from scopelens.indexer.model.base import BaseModel, checksum
from scopelens.indexer.model.heads import Head

if TYPE_CHECKING:
    from scopelens.indexer.model.encoder import Encoder

SHIPPED = Path(__file__).parent / "shipped"
MANIFEST = "model.json"
LAYERS = "encoder.onnx"
HEADS = "heads.safetensors"
_ARRAYS = [part.name for part in fields(Head) if part.name != "labels"]


@dataclass(frozen=True)
class Manifest:
    """What `model.json` holds. `ranking` has the fitted weight of each signal in requirement search."""

    base: BaseModel
    labels: dict[str, tuple[str, ...]]
    ranking: dict[str, float] = field(default_factory=dict)


class Model:
    """One encoder with heads for requirements, carbon sentences and queries."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
            arrays = load_file(folder / HEADS)
            self.fingerprint = checksum(folder / LAYERS)[:16] + checksum(folder / HEADS)[:8]
        except Exception as error:  # safetensors' own error derives from Exception alone.
            raise ModelError(f"{folder} does not hold a Scopelens model: {error}") from error
        self.heads = {
            name: Head(labels, *(arrays[f"{name}.{part}"].astype("float32") for part in _ARRAYS))
            for name, labels in self.manifest.labels.items()
        }
        self._encoder: Encoder | None = None
        self._loading = threading.Lock()

    @property
    def encoder(self) -> "Encoder":
        """The encoder, loaded when first needed: listing and comparing do without it."""
        with self._loading:
            if self._encoder is None:
                from scopelens.indexer.model.encoder import Encoder

                self._encoder = Encoder(self.folder / LAYERS, self.manifest.base.prepared())
            return self._encoder


def load_model(folder: str | Path | None = None) -> Model:
    """The model in `folder`, in `SCOPELENS_MODEL`, or else the shipped one; loaded once a process."""
    folder = folder or os.environ.get("SCOPELENS_MODEL") or SHIPPED
    return _load(Path(SHIPPED if folder == "shipped" else folder).resolve())


@cache
def _load(folder: Path) -> Model:
    return Model(folder)


def save_heads(folder: Path, base: BaseModel, heads: dict[str, Head], ranking: dict[str, float]) -> None:
    """Write all of a model folder but the encoder's layers."""
    arrays = {
        f"{name}.{part}": getattr(head, part).astype("float16")
        for name, head in heads.items()
        for part in _ARRAYS
    }
    (folder / HEADS).write_bytes(save(arrays))
    manifest = Manifest(base, {name: head.labels for name, head in heads.items()}, ranking)
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
