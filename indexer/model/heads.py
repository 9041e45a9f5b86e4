"""The small networks that read the encoder's vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scopelens.records.arrays import Floats


@dataclass(frozen=True)
class Head:
    """A perceptron with one hidden layer and one logit for each label."""

    labels: tuple[str, ...]
    hidden_weight: Floats
    hidden_bias: Floats
    output_weight: Floats
    output_bias: Floats

    @cached_property
    def columns(self) -> dict[str, int]:
        """Each label's place among the logits."""
        return {label: column for column, label in enumerate(self.labels)}

    def hidden(self, vectors: Floats) -> Floats:
        """The hidden layer's activations."""
        activations: Floats = np.maximum(vectors @ self.hidden_weight.T + self.hidden_bias, 0)
        return activations

    def logits(self, vectors: Floats, labels: Sequence[str] | None = None) -> Floats:
        """One row for each vector, with a column for each of `labels` (default: all)."""
        chosen = slice(None) if labels is None else [self.columns[label] for label in labels]
        logits: Floats = self.hidden(vectors) @ self.output_weight[chosen].T + self.output_bias[chosen]
        return logits

    def probabilities(self, vectors: Floats) -> list[dict[str, float]]:
        """Each vector's probability of each label."""
        return [dict(zip(self.labels, row, strict=True)) for row in sigmoid(self.logits(vectors)).tolist()]


def sigmoid(logits: Floats) -> Floats:
    """Logits as probabilities, without overflow."""
    probabilities: Floats = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    return probabilities
