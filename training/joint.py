"""Fine-tuning the encoder and all heads together."""

import copy
import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from scopelens.records.arrays import Floats
from scopelens.training.dataset import Dataset
from scopelens.training.heads import TrainableHead, head_loss
from scopelens.training.links import Links
from scopelens.training.network import TrainableEncoder
from scopelens.training.settings import Settings

log = logging.getLogger(__name__)

WARM_UP_SHARE = 0.1
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 1.0
TEMPERATURE = 0.07
LOSS_WEIGHTS = {"requirements": 0.15, "sentences": 1.0, "queries": 1.0}
CONTRASTIVE_WEIGHT = 0.5
# Labels alone would collapse each class to a point; this pull keeps the detail that free text searches by.
BASE_PULL = 3.0
# A batch mixes this many groups of texts of like length: little padding, yet all tasks in every step.
GROUPS_PER_BATCH = 4
# Validation has a few hundred searches. Within this many points of the best, the later round is kept.
VALIDATION_NOISE = 1.5


class JointTraining:
    """One run, which resumes from its checkpoint and ends with the best validated weights loaded."""

    def __init__(
        self,
        encoder: TrainableEncoder,
        heads: dict[str, TrainableHead],
        dataset: Dataset,
        base_vectors: Floats,
        settings: Settings,
    ) -> None:
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self.encoder, self.heads, self.dataset, self.settings = encoder, heads, dataset, settings
        self.network = nn.ModuleDict({"encoder": encoder, **heads}).to(self.device)
        self.base_vectors = torch.from_numpy(base_vectors).to(self.device)
        self.links = Links(dataset, self.device)
        # Each example's latest vector. Against these, a batch has every other example as a negative.
        self.memory = self.base_vectors.clone()
        self.ids = [encoder.token_ids(text) for text in dataset.texts]
        self.batches = list(self._batches())
        head_parameters = [parameter for head in heads.values() for parameter in head.parameters()]
        groups: list[dict[str, Any]] = [
            {"params": encoder.parameters(), "lr": settings.learning_rate},
            {"params": head_parameters, "lr": settings.head_learning_rate},
        ]
        self.optimiser = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
        self.schedule = torch.optim.lr_scheduler.LambdaLR(self.optimiser, self._warm_up_and_decay)

    def run(self, validate: Callable[[], float], checkpoint: Path) -> float:
        """Train until the budget is spent or validation stops improving; the best validation score."""
        state = self._resume(checkpoint)
        rounds = self.settings.rounds
        while len(scores := state["scores"]) < rounds and not self._has_stalled(scores):
            start, end = (len(self.batches) * (len(scores) + edge) // rounds for edge in (0, 1))
            torch.manual_seed(self.settings.seed + start)
            losses = [self._step(batch) for batch in self.batches[start:end]]
            scores.append(validate())
            mean_loss = sum(losses) / max(1, len(losses))
            log.info(
                "round %d of %d: loss %.3f, validation MAP@3 %.1f", len(scores), rounds, mean_loss, scores[-1]
            )
            if scores[-1] >= max(scores) - VALIDATION_NOISE:
                state["best"] = copy.deepcopy(self.network.state_dict())
            self._save(state, checkpoint)
        self.network.load_state_dict(state["best"])
        return float(max(scores))

    def _has_stalled(self, scores: list[float]) -> bool:
        return bool(scores) and len(scores) - 1 - scores.index(max(scores)) >= self.settings.patience

    def _batches(self) -> Iterator[list[Tensor]]:
        torch.manual_seed(self.settings.seed)
        chances = self.dataset.sampling_weights(self.settings.weighted_sampling)
        lengths = torch.tensor([len(ids) for ids in self.ids])
        count = max(1, int(self.settings.tokens * chances.sum() / (chances * lengths).sum()))
        size = max(1, self.settings.batch_size // GROUPS_PER_BATCH)
        for drawn in torch.multinomial(chances, count, replacement=True).split(64 * self.settings.batch_size):
            groups = drawn[lengths[drawn].argsort(stable=True)].split(size)
            for chosen in torch.randperm(len(groups)).split(GROUPS_PER_BATCH):
                yield [groups[number] for number in chosen]

    def _warm_up_and_decay(self, step: int) -> float:
        done = (step + 1) / (len(self.batches) + 1)
        return max(0.0, min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE)))

    def _step(self, groups: list[Tensor]) -> float:
        rows = torch.cat(groups)
        vectors = torch.cat([self.encoder([self.ids[row] for row in group]) for group in groups])
        drift = 1 - (vectors * self.base_vectors[rows]).sum(dim=1)
        loss = BASE_PULL * drift.mean() + CONTRASTIVE_WEIGHT * self._contrastive_loss(vectors, rows)
        for name, head in self.heads.items():
            loss = loss + LOSS_WEIGHTS[name] * head_loss(
                name, head.train()(vectors), self.dataset.targets[name], rows
            )
        self.optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT_NORM)
        self.optimiser.step()
        self.schedule.step()
        self.memory[rows] = vectors.detach()
        return loss.item()

    def _contrastive_loss(self, vectors: Tensor, rows: Tensor) -> Tensor:
        """Passages move towards their descriptions and questions, and those towards their passages."""
        positive, negative = self.links.partners(rows)
        logits = vectors @ self.memory.T / TEMPERATURE
        against = logits.masked_fill(~negative, -1e4).logsumexp(dim=1, keepdim=True)
        losses = nn.functional.softplus(against - logits) * positive
        return (losses.sum(dim=1) / positive.sum(dim=1).clamp(min=1)).mean()

    def _parts(self) -> dict[str, Any]:
        return {"network": self.network, "optimiser": self.optimiser, "schedule": self.schedule}

    def _save(self, state: dict[str, Any], checkpoint: Path) -> None:
        parts = {name: part.state_dict() for name, part in self._parts().items()}
        torch.save(state | parts | {"memory": self.memory}, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)

    def _resume(self, checkpoint: Path) -> dict[str, Any]:
        if not checkpoint.exists():
            return {"scores": []}
        saved = torch.load(checkpoint, map_location="cpu")
        for name, part in self._parts().items():
            part.load_state_dict(saved[name])
        self.memory = saved["memory"].to(self.device)
        log.info("resuming after round %d", len(saved["scores"]))
        return {"scores": saved["scores"], "best": saved["best"]}
