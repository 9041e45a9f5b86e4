"""The base model's tokenizer and word-embedding table, which training leaves frozen.

They are too big to ship, so they are fetched once, checked, and kept in a form that loads quickly.
"""

import hashlib
import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import platformdirs
from filelock import FileLock

from scopelens.errors import ModelError

TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
TABLE = "embeddings.npy"
FOLDER_VARIABLE = "SCOPELENS_BASE_MODEL"
LONGEST_WAIT_SECONDS = 86_400
_FIRST_NON_LATIN = "\u0250"
_SYMBOL_BLOCKS = ("\u2000", "\u2bff")


@dataclass(frozen=True)
class BaseModel:
    """A model on the Hugging Face hub, or in a folder, pinned by the SHA-256 of its two files."""

    name: str
    checksums: dict[str, str]
    revision: str | None = None

    def prepared(self) -> Path:
        """The folder that holds the tokenizer and the table, made on first use."""
        cache = Path(os.environ.get("SCOPELENS_CACHE") or platformdirs.user_cache_dir("scopelens"))
        folder = cache / f"base-{self.checksums[WEIGHTS][:12]}-{self.checksums[TOKENIZER][:12]}"
        if not folder.is_dir():
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / "lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
                if not folder.is_dir():
                    draft = Path(scratch, "base")
                    _prepare(self._checked(TOKENIZER), self._checked(WEIGHTS), draft)
                    draft.rename(folder)
        return folder

    def _checked(self, file: str) -> Path:
        path = fetch(os.environ.get(FOLDER_VARIABLE) or self.name, file, self.revision)
        if checksum(path) != self.checksums[file]:
            raise ModelError(f"{path} is not the {file} of {self.name} that this model was trained on")
        return path


def fetch(name: str, file: str, revision: str | None = None) -> Path:
    """One file of the model in the folder `name`, or else of the hub's model of that name."""
    if Path(name).is_dir():
        if not Path(name, file).is_file():
            raise ModelError(f"the base model's folder {name} has no {file}")
        return Path(name, file)
    from huggingface_hub import constants, hf_hub_download

    # Its HTTP client overflows on a timeout of over 24 days, as people set to mean "never".
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT_SECONDS)
    try:
        return Path(hf_hub_download(name, file, revision=revision))
    except Exception as error:  # The hub's client raises unrelated types, which change between versions.
        raise ModelError(
            f"could not download the base model {name} ({type(error).__name__}). Connect to the internet "
            f"once, or put its {TOKENIZER} and {WEIGHTS} in a folder and set {FOLDER_VARIABLE} to it."
        ) from error


def checksum(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _prepare(tokenizer_file: Path, weights_file: Path, folder: Path) -> None:
    import ml_dtypes  # noqa: F401  (teaches numpy the bfloat16 of the weights)
    from safetensors import safe_open

    with safe_open(weights_file, "np") as weights:  # type: ignore[no-untyped-call, unused-ignore]
        names = weights.keys()
        table = weights.get_tensor(next(name for name in names if name.endswith("word_embeddings.weight")))
    tokenizer = json.loads(tokenizer_file.read_bytes())
    if tokenizer["model"].get("type") == "Unigram":
        # Pieces in other scripts never match English or German, yet take half of the loading time.
        pieces = tokenizer["model"]["vocab"]
        kept = [number for number, (piece, _) in enumerate(pieces) if _is_needed(piece)]
        tokenizer["model"]["vocab"] = [pieces[number] for number in kept]
        for token in tokenizer["added_tokens"]:
            token["id"] = kept.index(token["id"])
        table = table[kept]
    folder.mkdir()
    (folder / TOKENIZER).write_text(json.dumps(tokenizer), encoding="utf-8")
    np.save(folder / TABLE, table.astype(np.float16))


def _is_needed(piece: str) -> bool:
    first, last = _SYMBOL_BLOCKS
    return len(piece) == 1 or all(char < _FIRST_NON_LATIN or first <= char <= last for char in piece)
