"""Which examples the contrastive loss draws together, and which it pushes apart."""

import torch
from torch import Tensor

from scopelens.training.dataset import Dataset
from scopelens.training.examples import Role


class Links:
    """A data set's requirement labels, pairs and roles, on the device that trains."""

    def __init__(self, dataset: Dataset, device: torch.device) -> None:
        def has(*roles: Role) -> Tensor:
            return torch.tensor([example.role in roles for example in dataset.examples], device=device)

        self._answers = dataset.answers.to(device)
        self._direct = (dataset.targets["requirements"].values == 1).float().to(device)
        self._pairs = torch.tensor([example.pair for example in dataset.examples], device=device)
        self._passage, self._description = has(Role.PASSAGE), has(Role.DESCRIPTION)
        self._asking = has(Role.DESCRIPTION, Role.QUESTION)

    def partners(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """For each of these examples, which of all are its positives, and which its negatives."""
        passage, asking, description = self._passage, self._asking, self._description
        opposite = (passage[rows, None] & asking) | (asking[rows, None] & passage)
        related = self._answers[rows] @ self._answers.T > 0
        paired = (self._pairs[rows, None] == self._pairs) & (self._pairs >= 0)
        described = (self._answers[rows] @ self._direct.T > 0) & description
        describing = description[rows, None] & (self._direct[rows] @ self._answers.T > 0)
        return opposite & (paired | described | describing), opposite & ~related & ~paired
