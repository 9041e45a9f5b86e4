"""Examples as the tensors that the losses read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from scopelens.indexer.catalogues.catalogue import equivalents, shipped_requirements
from scopelens.indexer.classifier import SENTENCE_LABELS
from scopelens.search.query import QUERY_LABELS
from scopelens.training.examples import Example, Role

LINKED_TARGET = 0.8
# Labels that nobody judged are pulled gently towards zero, or else towards what a teacher head says.
UNJUDGED_WEIGHT = 0.15
MAX_RARITY_BOOST = 3.0
IRRELEVANT_SHARE = 0.6


@dataclass
class Targets:
    """One head's labels. A weight of zero means unknown."""

    labels: tuple[str, ...]
    values: Tensor
    weights: Tensor


def requirement_labels(examples: Sequence[Example]) -> tuple[str, ...]:
    """The catalogues' ids, then any others that the examples use."""
    shipped = [requirement.id for requirement in shipped_requirements()]
    return tuple(dict.fromkeys([*shipped, *sorted({id_ for e in examples for id_ in e.requirements})]))


class Dataset:
    """The targets of all heads for a list of examples."""

    def __init__(self, examples: Sequence[Example], labels: tuple[str, ...] | None = None) -> None:
        self.examples = examples
        self.texts = [example.text for example in examples]
        self.targets = {
            "requirements": _requirement_targets(examples, labels or requirement_labels(examples)),
            "sentences": _known_targets([example.carbon for example in examples], SENTENCE_LABELS),
            "queries": _known_targets([example.query for example in examples], QUERY_LABELS),
        }
        self.answers = (self.targets["requirements"].values >= LINKED_TARGET).float()

    def teach(self, probabilities: Tensor) -> None:
        """Let a teacher's requirement probabilities stand in for the labels that nobody judged."""
        targets = self.targets["requirements"]
        unjudged = targets.weights == UNJUDGED_WEIGHT
        targets.values[unjudged] = probabilities[unjudged].clamp(max=LINKED_TARGET - 0.1)
        targets.weights[unjudged] = 0.5

    def sampling_weights(self, weighted: bool) -> Tensor:
        """Weighted random sampling: passages of rare requirements are drawn more, irrelevant ones less."""
        if not weighted:
            return torch.ones(len(self.examples))
        counts = self.answers.sum(dim=0).clamp(min=1)
        rarity = (self.answers * (counts.median() / counts).sqrt().clamp(max=MAX_RARITY_BOOST)).amax(dim=1)
        is_passage = torch.tensor([example.role is Role.PASSAGE for example in self.examples])
        boost = torch.where(is_passage, rarity.clamp(min=IRRELEVANT_SHARE), 1.0)
        return boost * torch.tensor([example.weight for example in self.examples])


def _requirement_targets(examples: Sequence[Example], labels: tuple[str, ...]) -> Targets:
    columns = {label: column for column, label in enumerate(labels)}
    frameworks = np.array([label.partition(":")[0] for label in labels])
    values, weights = np.zeros((2, len(examples), len(labels)), np.float32)
    for row, example in enumerate(examples):
        if example.role is Role.SENTENCE:
            continue
        weights[row] = np.where(np.isin(frameworks, example.complete), 1, UNJUDGED_WEIGHT)
        answered = [id_ for id_, value in example.requirements.items() if value]
        linked = {other: LINKED_TARGET for id_ in answered for other in equivalents().get(id_, ())}
        for id_, value in (linked | example.requirements).items():
            values[row, columns[id_]], weights[row, columns[id_]] = value, 1
        barred = np.isin(frameworks, example.barred)
        values[row, barred] = weights[row, barred] = 0
    return Targets(labels, torch.from_numpy(values), torch.from_numpy(weights))


def _known_targets(known: Sequence[dict[str, float]], labels: tuple[str, ...]) -> Targets:
    values = torch.tensor([[row.get(label, 0.0) for label in labels] for row in known])
    return Targets(labels, values, torch.tensor([[float(label in row) for label in labels] for row in known]))
