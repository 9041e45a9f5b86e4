"""Everything that a run trains and validates on, gathered under the split rules."""

import logging
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from scopelens.indexer.catalogues.catalogue import shipped_requirements
from scopelens.indexer.model.encoder import Encoder
from scopelens.indexer.model.heads import Head, sigmoid
from scopelens.records.arrays import Floats
from scopelens.training import sources
from scopelens.training.corpus import Corpus
from scopelens.training.dataset import Dataset, requirement_labels
from scopelens.training.examples import Example, Role
from scopelens.training.heads import fit_head
from scopelens.training.page_labels import ClaimedReport, claimed_pages, claimed_reports, passage_examples
from scopelens.training.settings import Settings
from scopelens.training.splits import Splits, is_validation
from scopelens.training.validation import Exam

log = logging.getLogger(__name__)

MIN_VALIDATION_CLAIMS = 8
HELD_BACK_SHARE = 0.1
CLASSIFIER_SHARE_OF_FIT = 0.4


@dataclass
class Material:
    """`vectors` are the base encoder's, for `dataset`. `reports` and `held_back` are never trained on."""

    dataset: Dataset
    vectors: Floats
    held_back: Dataset
    reports: list[ClaimedReport]

    def exams(self) -> list[Exam]:
        """What early stopping is judged on."""
        return [*map(Exam.from_report, self.reports)] or [Exam.from_examples(self.held_back.examples)]


def given_examples(corpus: Corpus | None, splits: Splits | None, labels: Path | None) -> list[Example]:
    """All examples whose labels are given for the text itself."""
    examples = list(sources.written_examples())
    if corpus and splits:
        real = (sources.pointed_passages, sources.pointed_sentences, sources.public_examples)
        examples = list(splits.allowed([*examples, *(example for read in real for example in read(corpus))]))
    return examples + list(sources.user_examples(labels) if labels else [])


def gather_material(
    data: Path | None, labels: Path | None, encoder: Encoder, settings: Settings, cache: Path
) -> Material:
    """Label, split and encode. A head trained on the given labels picks the passages on claimed pages."""
    corpus = Corpus(data) if data else None
    splits = Splits(corpus) if corpus else None
    everything = given_examples(corpus, splits, labels)
    if corpus and splits:
        everything += splits.allowed(sources.pointed_segments(corpus, cache))
    names = requirement_labels(everything)
    examples, held_back = _hold_back(everything, settings.seed, by_company=bool(corpus))
    known: dict[str, Floats] = {}

    def encode(texts: Sequence[str]) -> Floats:
        new = [text for text in texts if text not in known]
        known.update(zip(new, encoder.encode(new), strict=True))
        return np.array([known[text] for text in texts]).reshape(-1, encoder.dimensions)

    first = Dataset(examples, names)
    teacher = fit_head("requirements", encode(first.texts), first, settings).exported()
    validation = []
    if corpus and splits:
        described = np.array([encode(entry.wordings()).mean(axis=0) for entry in shipped_requirements()])
        for report in claimed_reports(corpus, splits, cache):
            if not is_validation(report.company):
                found = passage_examples(report, lambda texts: _fit(encode(texts), teacher, described))
                examples += splits.allowed(found)
            elif (
                report.reading
                and len(key := claimed_pages(report.reading.findings.index.claims)) >= MIN_VALIDATION_CLAIMS
            ):
                validation.append(ClaimedReport(report.company, report.passages, key, report.reading))
    dataset = Dataset(examples, names)
    vectors = encode(dataset.texts)
    dataset.teach(torch.from_numpy(sigmoid(teacher.logits(vectors))))
    log.info("examples: %s", dict(Counter(example.source for example in examples)))
    log.info("validation: %d reports, %d examples", len(validation), len(held_back))
    return Material(dataset, vectors, Dataset(held_back, names), validation)


def _hold_back(examples: list[Example], seed: int, by_company: bool) -> tuple[list[Example], list[Example]]:
    chance = random.Random(seed)
    kept: list[Example] = []
    held: list[Example] = []
    for example in examples:
        is_drawn = example.role is Role.PASSAGE and chance.random() < HELD_BACK_SHARE
        (held if (is_validation(example.company) if by_company else is_drawn) else kept).append(example)
    return kept, held


def _fit(vectors: Floats, teacher: Head, described: Floats) -> dict[str, Floats]:
    """How well each text fits each catalogue entry, by its description and by the teacher."""
    probabilities = sigmoid(teacher.logits(vectors))[:, : len(described)]
    fit = vectors @ described.T + CLASSIFIER_SHARE_OF_FIT * np.sqrt(probabilities)
    return dict(zip(teacher.labels, fit.T, strict=False))
