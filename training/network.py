"""The encoder in torch: a sentence-transformers model whose word embeddings stay frozen, outside it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn
from torch.nn import functional

from scopelens.errors import ModelError
from scopelens.indexer.model.base import TOKENIZER, WEIGHTS, BaseModel, checksum, fetch
from scopelens.indexer.model.encoder import Encoder, WordPieces
from scopelens.training.export import Architecture, export_layers

# Longer training texts are cut: the rest adds cost and rarely changes the label.
MAX_TOKENS = 144
_FIRST_POSITION = {"bert": 0, "roberta": 2, "xlm-roberta": 2}


def pinned(name: str) -> BaseModel:
    """A base model on the hub or in a folder, pinned to its present files."""
    files = {file: fetch(name, file) for file in (TOKENIZER, WEIGHTS)}
    checksums = {file: checksum(path) for file, path in files.items()}
    if Path(name).is_dir():
        return BaseModel(str(Path(name).resolve()), checksums)
    return BaseModel(name, checksums, revision=files[WEIGHTS].parent.name)


class TrainableEncoder(nn.Module):
    """Gives the vectors that the exported layers give: pooled, less a fixed centre, of unit length."""

    centre: Tensor

    def __init__(self, base: BaseModel) -> None:
        super().__init__()
        self.base, self.pieces = base, WordPieces(base.prepared())
        options = {"dtype": torch.float32}
        transformer, pooling, *_ = SentenceTransformer(
            base.name, device="cpu", revision=base.revision, model_kwargs=options
        )
        self.layers, config = transformer.auto_model, transformer.auto_model.config
        if config.model_type not in _FIRST_POSITION or config.hidden_act != "gelu":
            raise ModelError(f"{base.name} is a {config.model_type}; use a BERT, RoBERTa or XLM-R encoder")
        self.layers.embeddings.word_embeddings = self.layers.pooler = None
        self.architecture = Architecture(
            layers=config.num_hidden_layers,
            attention_heads=config.num_attention_heads,
            epsilon=config.layer_norm_eps,
            first_position=_FIRST_POSITION[config.model_type],
            mean_pooling=not any("cls" in f"{k}{v}" for k, v in pooling.get_config_dict().items() if v),
        )
        self.register_buffer("centre", torch.zeros(config.hidden_size))
        self.layers.eval()  # No dropout inside: the pull towards the base vectors regularises instead.

    def token_ids(self, text: str) -> list[int]:
        """A text's ids, cut to the training length."""
        *ids, end = self.pieces.windows(text)[0]
        return [*ids[: MAX_TOKENS - 1], end]

    def token_states(self, batch: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """The last layer's states, padded, and which of them are real tokens."""
        ids = nn.utils.rnn.pad_sequence(
            [torch.tensor(row) for row in batch], batch_first=True, padding_value=-1
        )
        device = self.centre.device
        words, mask = (
            torch.from_numpy(self.pieces.table[ids.numpy()]).to(device).float(),
            (ids >= 0).to(device),
        )
        return self.layers(inputs_embeds=words, attention_mask=mask).last_hidden_state, mask

    def forward(self, batch: Sequence[list[int]]) -> Tensor:
        states, mask = self.token_states(batch)
        pooled = (states * mask[..., None]).sum(dim=1) if self.architecture.mean_pooling else states[:, 0]
        return functional.normalize(functional.normalize(pooled) - self.centre)

    def export(self, path: Path, int8: bool = True) -> Encoder:
        """Write the layers as ONNX, and load them as indexing does."""
        weights = {name: tensor.cpu().numpy() for name, tensor in self.layers.state_dict().items()}
        export_layers(weights, self.architecture, self.centre.cpu().numpy().astype(np.float32), path, int8)
        return Encoder(path, self.base.prepared())
