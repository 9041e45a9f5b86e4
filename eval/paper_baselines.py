"""The sustain.AI paper's baselines, trained on our labels, and our own ranking taken apart.

All rank the segments of the blinded GRI reports, so they share our parser.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.search_quality import PageKey, figures, gri_key, page_metrics
from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.encoding import passage_text
from scopelens.indexer.model.model import LAYERS
from scopelens.indexer.stores.store import Selection
from scopelens.indexer.terms import terms
from scopelens.library import Library
from scopelens.records.arrays import Floats
from scopelens.search.candidates import gather
from scopelens.search.query import read_requirement
from scopelens.search.signals import read_signals
from scopelens.training.dataset import Dataset
from scopelens.training.heads import fit_head, head_loss
from scopelens.training.network import TrainableEncoder
from scopelens.training.run import centred_encoder, prepare
from scopelens.training.settings import Settings

TASK = "GRI pages, blinded"
TFIDF_DIMENSIONS = 8000
EPOCHS = 10
GRU_HIDDEN, GRU_EPOCHS, GRU_BATCH = 128, 3, 32
FUSION_OFFSET = 60

Scorer = Callable[[Sequence[str]], Floats]


def measure_stages(bench: Bench) -> Iterator[Figure]:
    """Each of our signals alone, and BM25 fused with vectors by reciprocal rank."""
    key, catalogue, model = gri_key(bench.corpus), Catalogue(), bench.model
    orders: dict[str, dict[tuple[str, str], list[int]]] = {}
    with bench.library("gri", bench.gri_files) as library:
        for row in key:
            ask, report = (
                read_requirement(catalogue.find(row.requirement), model),
                library.shelf.one(row.file),
            )
            found = gather(library.store, [ask], Selection(report.segments, [report.id]), [report.language])
            signals = read_signals(ask, found, found.word_shares[0], model.heads["requirements"])
            scores = {"BM25": signals["words"], "vectors": signals["meaning"]}
            scores["hybrid"] = np.sum(
                [1 / (FUSION_OFFSET + (-s).argsort().argsort()) for s in scores.values()], axis=0
            )
            scores["fine-tuned encoder + MLP"] = signals["classifier"]
            for name, values in scores.items():
                orders.setdefault(name, {})[row[:2]] = [found.profiles[n].page for n in np.argsort(-values)]
    for name, pages in orders.items():
        yield from figures(TASK, name, page_metrics(key, lambda row, pages=pages: pages[row[:2]]))  # type: ignore[misc]


def measure_baselines(bench: Bench) -> Iterator[Figure]:
    """Train each baseline on the shipped model's material, and rank by it alone."""
    settings, key, work = Settings(), gri_key(bench.corpus), bench.cache / "training"
    work.mkdir(parents=True, exist_ok=True)
    encoder = centred_encoder(settings, work)
    material = prepare(encoder, bench.corpus.folder, None, settings, work)
    data, labels = material.dataset, material.dataset.targets["requirements"].labels
    with bench.library("gri", bench.gri_files) as library:
        texts, places = _passages(library)

    def measured(system: str, logits: Floats) -> Iterator[Figure]:
        def pages(row: PageKey) -> Iterator[int]:
            order = np.argsort(-logits[:, labels.index(row.requirement)])
            return (places[n][1] for n in order if places[n][0] == row.file)

        return figures(TASK, system, page_metrics(key, pages))

    tfidf = TfidfVectorizer(analyzer=_stems, max_features=TFIDF_DIMENSIONS, dtype=np.float32)
    trained, ranked = tfidf.fit_transform(data.texts), tfidf.transform(texts)
    yield from measured("TF-IDF + LR", _regressions(trained, ranked, data, {row.requirement for row in key}))
    head = fit_head("requirements", trained.toarray(), data, settings, epochs=4).exported()
    yield from measured("TF-IDF + MLP", head.logits(ranked.toarray()))
    frozen, tuned = encoder.export(work / LAYERS), bench.model.encoder
    encoded = {
        "frozen": (material.vectors, frozen.encode(texts)),
        "fine-tuned": (tuned.encode(data.texts), tuned.encode(texts)),
    }
    for name, sampling in product(encoded, ("weighted", "uniform")):
        examples, passages = encoded[name]
        chosen = replace(settings, weighted_sampling=sampling == "weighted")
        head = fit_head("requirements", examples, data, chosen, EPOCHS).exported()
        yield from measured(f"{name} encoder + MLP, {sampling} sampling", head.logits(passages))
    yield from measured("frozen encoder + GRU", _recurrent(encoder, data, texts))


def _passages(library: Library) -> tuple[list[str], list[tuple[str, int]]]:
    entries = [library.store.entry(report.id) for report in library.reports()]
    found = [
        (e.report.file, s) for e in entries for s, v in zip(e.segments, e.vectors, strict=True) if v.any()
    ]
    return [passage_text(segment) for _, segment in found], [(file, segment.page) for file, segment in found]


def _stems(text: str) -> list[str]:
    return terms(re.sub(r"\d+", " ", text), "en")


def _regressions(trained: Floats, ranked: Floats, data: Dataset, wanted: set[str]) -> Floats:
    targets, chances = data.targets["requirements"], data.sampling_weights(True)
    logits = np.zeros((ranked.shape[0], len(targets.labels)), np.float32)
    for column in map(targets.labels.index, wanted):
        weights = (targets.weights[:, column] * chances).numpy()
        regression = LogisticRegression(solver="liblinear", class_weight="balanced")
        logits[:, column] = regression.fit(
            trained, data.answers[:, column].numpy(), weights
        ).decision_function(ranked)
    return logits


def _recurrent(encoder: TrainableEncoder, data: Dataset, texts: Sequence[str]) -> Floats:
    """A bidirectional GRU over the frozen encoder's token states."""
    torch.manual_seed(0)
    targets = data.targets["requirements"]
    gru = nn.GRU(len(encoder.centre), GRU_HIDDEN, bidirectional=True)
    output = nn.Linear(2 * GRU_HIDDEN, len(targets.labels))
    output.bias.data.fill_(-5)
    known: dict[str, Tensor] = {}

    def logits(batch: Sequence[str]) -> Tensor:
        for text in set(batch) - known.keys():
            with torch.no_grad():
                known[text] = encoder.token_states([encoder.token_ids(text)])[0][0].half()
        last = gru(nn.utils.rnn.pack_sequence([known[text].float() for text in batch], enforce_sorted=False))[
            1
        ]
        found: Tensor = output(torch.cat([*last], dim=1))
        return found

    chances = data.sampling_weights(True) * targets.weights.any(dim=1)
    batches = torch.multinomial(chances, GRU_EPOCHS * int(chances.count_nonzero()), True).split(GRU_BATCH)
    optimiser = torch.optim.AdamW([*gru.parameters(), *output.parameters()], 4e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.01, len(batches))
    for rows in batches:
        optimiser.zero_grad()
        head_loss("requirements", logits([data.texts[row] for row in rows]), targets, rows).backward()
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        return torch.cat([logits(texts[n : n + GRU_BATCH]) for n in range(0, len(texts), GRU_BATCH)]).numpy()
