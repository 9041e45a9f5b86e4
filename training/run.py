"""`scopelens train`: from labels to a model folder that a library can use."""

import hashlib
import logging
import pickle
import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import torch

from scopelens.errors import UsageError
from scopelens.indexer.model.base import checksum
from scopelens.indexer.model.heads import Head
from scopelens.indexer.model.model import LAYERS, MANIFEST, SHIPPED, Model, save_heads, save_word_models
from scopelens.training import sources
from scopelens.training.heads import TrainableHead, fit_further, fit_head
from scopelens.training.joint import JointTraining
from scopelens.training.material import Material, gather_material
from scopelens.training.network import TrainableEncoder, pinned
from scopelens.training.settings import Settings
from scopelens.training.validation import calibrated, fit_ranking, head_map, ranked_map, requirement_searches
from scopelens.training.word_models import fit_word_model

log = logging.getLogger(__name__)

WORK = "work"
CENTRE_SAMPLE = 600
# Joint training sees each example once or twice, which is too seldom for the heads.
SETTLING_EPOCHS = 8
GRID_LEARNING_RATES = (3e-5, 8e-5)
GRID_DROPOUTS = (0.1, 0.3)


def train(
    output: Path,
    data: Path | None = None,
    labels: Path | None = None,
    settings: Settings | None = None,
    grid: bool = False,
) -> Model:
    """Train on the written examples, the data folder and a user's labels. Run it again to resume."""
    settings = settings or Settings()
    if (output / MANIFEST).exists():
        raise UsageError(f"{output} already holds a model, which libraries may use; choose another folder")
    if labels:
        list(sources.user_examples(labels))  # A bad file fails before the slow part.
    work = output / WORK
    work.mkdir(parents=True, exist_ok=True)
    encoder = centred_encoder(settings, work)
    material = prepare(encoder, data, labels, settings, work)
    choices = (
        product(GRID_LEARNING_RATES, GRID_DROPOUTS) if grid else [(settings.learning_rate, settings.dropout)]
    )
    best = -1.0
    for learning_rate, dropout in choices:
        tried = replace(settings, learning_rate=learning_rate, dropout=dropout)
        candidate = centred_encoder(settings, work) if grid else encoder
        score, tuned_heads = fine_tune(candidate, material, tried, work)
        log.info("learning rate %g, dropout %g: validation MAP@3 %.1f", learning_rate, dropout, score)
        if score > best:
            best, encoder, heads = score, candidate, tuned_heads
    return finish(encoder, heads, material, settings, output)


def centred_encoder(settings: Settings, work: Path) -> TrainableEncoder:
    """The base encoder, less the direction that all its vectors share; sign bits then tell texts apart."""
    encoder = TrainableEncoder(pinned(settings.base_model))
    texts = random.Random(0).sample([example.text for example in sources.written_examples()], CENTRE_SAMPLE)
    encoder.centre = torch.from_numpy(encoder.export(work / LAYERS).encode(texts).mean(axis=0))
    return encoder


def prepare(
    encoder: TrainableEncoder, data: Path | None, labels: Path | None, settings: Settings, work: Path
) -> Material:
    """The material, kept in `work` for a run that resumes."""
    inputs = (settings.base_model, settings.seed, data and data.resolve(), labels and checksum(labels))
    kept = work / f"material-{_digest(inputs)}.pickle"
    if not kept.exists():
        material = gather_material(data, labels, encoder.export(work / LAYERS), settings, work / "parsed")
        kept.with_suffix(".part").write_bytes(pickle.dumps(material))
        kept.with_suffix(".part").replace(kept)
    loaded: Material = pickle.loads(kept.read_bytes())
    return loaded


def fine_tune(
    encoder: TrainableEncoder, material: Material, settings: Settings, work: Path
) -> tuple[float, dict[str, TrainableHead]]:
    """Tune the encoder in place, with heads that start from a fit on its frozen vectors."""
    dataset, exams = material.dataset, material.exams()
    heads = {name: fit_head(name, material.vectors, dataset, settings, epochs=10) for name in dataset.targets}

    def validate() -> float:
        return head_map(exams, encoder.export(work / LAYERS), heads["requirements"].exported())

    training = JointTraining(encoder, heads, dataset, material.vectors, settings)
    return training.run(validate, work / f"checkpoint-{_digest((settings, dataset.texts))}.pt"), heads


def finish(
    encoder: TrainableEncoder,
    heads: dict[str, TrainableHead],
    material: Material,
    settings: Settings,
    output: Path,
) -> Model:
    """Export, settle the heads on int8 vectors, calibrate, and fit the word models and ranking weights."""
    dataset, held_back, int8 = material.dataset, material.held_back, encoder.export(output / LAYERS)
    vectors = int8.encode(dataset.texts)
    torch.manual_seed(settings.seed)
    exported = {
        name: fit_further(name, head, vectors, dataset, settings, SETTLING_EPOCHS).exported()
        for name, head in heads.items()
    }
    exported["requirements"] = calibrated(exported["requirements"], int8.encode(held_back.texts), held_back)
    if material.reports:
        searches = requirement_searches(material.reports, _draft(encoder, exported, output))
        ranking = fit_ranking(searches)
        log.info("reranked: validation MAP@3 %.1f", ranked_map(searches, ranking))
    else:
        ranking = Model(SHIPPED).manifest.ranking
    save_word_models(output, {name: fit_word_model(name, dataset) for name in heads})
    save_heads(output, encoder.base, exported, ranking)
    return Model(output)


def _draft(encoder: TrainableEncoder, heads: dict[str, Head], output: Path) -> Model:
    """The model without ranking weights, kept apart so that an interrupted run leaves no half model."""
    encoder.export(output / WORK / LAYERS)
    save_heads(output / WORK, encoder.base, heads, {})
    return Model(output / WORK)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]
