"""Held-back companies: early stopping, calibration, and the weights of requirement search."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.encoding import encode_reading, passage_text
from scopelens.indexer.model.encoder import Encoder
from scopelens.indexer.model.heads import Head
from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.stores.store import Selection
from scopelens.records.arrays import Floats, Integers
from scopelens.search.candidates import gather
from scopelens.search.engine import CANDIDATES
from scopelens.search.query import read_requirement
from scopelens.search.ranking import BIAS, CLAIM_WEIGHTS
from scopelens.search.signals import read_signals
from scopelens.training.dataset import Dataset
from scopelens.training.examples import Example
from scopelens.training.metrics import average_precision
from scopelens.training.page_labels import ClaimedReport, blinded

WEIGHT_PENALTY = 0.02


@dataclass(frozen=True)
class Exam:
    """Texts, the page of each, and the right pages for some requirements."""

    texts: list[str]
    pages: Integers
    key: dict[str, set[int]]

    @classmethod
    def from_report(cls, report: ClaimedReport) -> Exam:
        """A report, keyed by its own index."""
        pages = np.array([segment.page for segment in report.passages])
        return cls([passage_text(segment) for segment in report.passages], pages, report.pages)

    @classmethod
    def from_examples(cls, examples: Sequence[Example]) -> Exam:
        """Labelled passages, each as a page of its own."""
        key: dict[str, set[int]] = {}
        for number, example in enumerate(examples):
            for requirement in (id_ for id_, value in example.requirements.items() if value):
                key.setdefault(requirement, set()).add(number)
        return cls([example.text for example in examples], np.arange(len(examples)), key)


def head_map(exams: Sequence[Exam], encoder: Encoder, head: Head) -> float:
    """MAP@3 of the requirement head alone, in percent."""
    scores = []
    for exam in exams:
        logits = head.logits(encoder.encode(exam.texts), list(exam.key))
        for column, right in enumerate(exam.key.values()):
            scores.append(average_precision(exam.pages[np.argsort(-logits[:, column])].tolist(), right, 3))
    return 100 * fmean(scores)


def calibrated(head: Head, vectors: Floats, held_back: Dataset) -> Head:
    """The head with one scale and shift on its logits, fitted to the labels that were judged."""
    targets = held_back.targets["requirements"]
    judged = ((targets.weights == 1) & ((targets.values == 0) | (targets.values == 1))).numpy()
    fitted = LogisticRegression().fit(head.logits(vectors)[judged][:, None], targets.values.numpy()[judged])
    scale, shift = float(fitted.coef_[0, 0]), float(fitted.intercept_[0])
    return replace(
        head, output_weight=head.output_weight * scale, output_bias=head.output_bias * scale + shift
    )


@dataclass(frozen=True)
class Ranked:
    """One requirement search: its candidates' signals and pages, and the right pages."""

    signals: dict[str, Floats]
    pages: Integers
    right: set[int]


def requirement_searches(reports: Sequence[ClaimedReport], model: Model) -> list[Ranked]:
    """Search blinded copies of the reports for all that they claim, as the product does."""
    catalogue, searches = Catalogue(), []
    with tempfile.TemporaryDirectory() as folder:
        store = LocalStore(Path(folder))
        readings = [(blinded(report.reading), report.pages) for report in reports if report.reading]
        for reading, _ in readings:
            store.put(encode_reading(reading, model), None)
        for reading, claims in readings:
            for requirement, right in claims.items():
                ask = read_requirement(catalogue.find(requirement), model)
                found = gather(
                    store, [ask], Selection(CANDIDATES, [reading.report.id]), [reading.report.language]
                )
                signals = read_signals(ask, found, found.word_shares[0], model.heads["requirements"])
                searches.append(
                    Ranked(signals, np.array([profile.page for profile in found.profiles]), right)
                )
        store.close()
    return searches


def fit_ranking(searches: Sequence[Ranked], all_count: bool = False) -> dict[str, float]:
    """Weights under which a right page holds the top passage, scaled so that scores are probabilities.

    With `all_count`, every passage on a right page is an answer, and all should come first.
    """
    names = [name for name in searches[0].signals if name not in CLAIM_WEIGHTS]
    lists = [
        (np.column_stack([s.signals[n] for n in names]), np.isin(s.pages, list(s.right))) for s in searches
    ]
    spread = torch.from_numpy(np.concatenate([values for values, _ in lists]).std(axis=0) + 1e-6)
    answerable = [
        (torch.from_numpy(values) / spread, torch.from_numpy(right)) for values, right in lists if right.any()
    ]
    weights = torch.zeros(len(names), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        chances = [(values @ weights).log_softmax(0)[right] for values, right in answerable]
        missed = [-(right.mean() if all_count else right.logsumexp(0)) for right in chances]
        total = torch.stack(missed).mean() + WEIGHT_PENALTY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    raw = (weights.detach() / spread).numpy()
    tops = [
        (values[top] @ raw, right[top]) for values, right in lists for top in np.argsort(-(values @ raw))[:10]
    ]
    fitted = LogisticRegression().fit([[score] for score, _ in tops], [right for _, right in tops])
    scaled = dict(zip(names, (raw * fitted.coef_[0, 0]).tolist(), strict=True))
    return {name: round(weight, 3) for name, weight in {BIAS: float(fitted.intercept_[0]), **scaled}.items()}


def ranked_map(searches: Sequence[Ranked], weights: dict[str, float]) -> float:
    """MAP@3 of these searches under these weights, in percent."""

    def score(search: Ranked) -> float:
        logits = np.sum([search.signals[n] * weight for n, weight in weights.items() if n != BIAS], axis=0)
        return average_precision(search.pages[np.argsort(-logits)].tolist(), search.right, 3)

    return 100 * fmean(map(score, searches))
