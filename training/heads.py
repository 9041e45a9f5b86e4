"""The heads in torch, their loss, and fitting them alone on fixed vectors."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from scopelens.indexer.model.heads import Head
from scopelens.records.arrays import Floats
from scopelens.training.dataset import Dataset, Targets
from scopelens.training.settings import Settings

# Unit vectors have tiny components; scaled up, they suit the layers' default initialisation.
INPUT_SCALE = 12.0
INPUT_DROPOUT = 0.15
SMALL_HIDDEN = 192
POSITIVE_WEIGHT = {"requirements": 4.0, "sentences": 1.0, "queries": 1.0}
FIT_BATCH = 128


class TrainableHead(nn.Module):
    """sustain.AI's classifier: a hidden layer, dropout, ReLU and one logit for each label."""

    def __init__(self, width: int, hidden: int, labels: tuple[str, ...], dropout: float) -> None:
        super().__init__()
        self.labels, self.dropout = labels, dropout
        self.hidden, self.output = nn.Linear(width, hidden), nn.Linear(hidden, len(labels))

    def forward(self, vectors: Tensor) -> Tensor:
        inputs = functional.dropout(vectors * INPUT_SCALE, INPUT_DROPOUT, self.training)
        logits: Tensor = self.output(
            functional.dropout(self.hidden(inputs), self.dropout, self.training).relu()
        )
        return logits

    def exported(self) -> Head:
        """The same function in numpy."""
        parts = (self.hidden.weight * INPUT_SCALE, self.hidden.bias, self.output.weight, self.output.bias)
        return Head(self.labels, *(part.detach().cpu().numpy().copy() for part in parts))


def head_loss(name: str, logits: Tensor, targets: Targets, rows: Tensor) -> Tensor:
    """Binary cross-entropy over the known labels, summed for each example and averaged over them."""
    values, weights = targets.values[rows].to(logits.device), targets.weights[rows].to(logits.device)
    # Only judged positives weigh more: a teacher's soft targets have that weight in them already.
    weights = weights * torch.where((values > 0) & (weights == 1), POSITIVE_WEIGHT[name], 1.0)
    return functional.binary_cross_entropy_with_logits(logits, values, weights, reduction="sum") / len(rows)


def fit_head(
    name: str, vectors: Floats, dataset: Dataset, settings: Settings, epochs: int = 20
) -> TrainableHead:
    """One head, trained on vectors that stay as they are."""
    torch.manual_seed(settings.seed)
    targets = dataset.targets[name]
    hidden = settings.hidden if name == "requirements" else SMALL_HIDDEN
    head = TrainableHead(vectors.shape[1], hidden, targets.labels, settings.dropout)
    base_rates = (targets.values.sum(dim=0) + 1) / (targets.weights.count_nonzero(dim=0) + 2)
    head.output.bias.data = torch.logit(base_rates)
    return fit_further(name, head, vectors, dataset, settings, epochs)


def fit_further(
    name: str, head: TrainableHead, vectors: Floats, dataset: Dataset, settings: Settings, epochs: int
) -> TrainableHead:
    """The head, trained on from the weights that it has."""
    targets, inputs = dataset.targets[name], torch.from_numpy(vectors)
    head.cpu().train()
    chances = dataset.sampling_weights(settings.weighted_sampling) * targets.weights.any(dim=1)
    batches = torch.multinomial(chances, epochs * int(chances.count_nonzero()), True).split(FIT_BATCH)
    optimiser = torch.optim.AdamW(head.parameters(), 2e-3, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.01, len(batches))
    for rows in batches:
        optimiser.zero_grad()
        head_loss(name, head(inputs[rows]), targets, rows).backward()
        optimiser.step()
        schedule.step()
    return head.eval()
