import random

import faiss
import numpy as np
from rank_bm25 import BM25Okapi
from small_reports import paragraphs

from scopelens.indexer.stores.local import LocalStore
from scopelens.indexer.stores.store import Entry, Findings, Selection, Wording
from scopelens.records.report import Report


def store_with(folder, texts, vectors):
    report = Report(id="a" * 20, file="a", language="en", pages=len(texts), segments=len(texts))
    store = LocalStore(folder)
    store.put(Entry(report, paragraphs(*texts), [{}] * len(texts), Findings(), vectors, "model"), None)
    return store


def test_bm25_orders_as_rank_bm25_does(tmp_path):
    chance = random.Random(0)
    texts = [[f"w{chance.randrange(150)}" for _ in range(chance.randrange(5, 30))] for _ in range(300)]
    store = store_with(tmp_path, [" ".join(text) for text in texts], np.ones((300, 8), np.float32))
    found = store.matching(Wording({"w1": 1.0, "w2": 1.0, "w3": 1.0}), Selection(300))
    oracle = BM25Okapi(texts, k1=1.2, b=0.75).get_scores(["w1", "w2", "w3"])
    assert {key.position for key in found} == set(np.flatnonzero(oracle))
    assert np.corrcoef(list(found.values()), [oracle[key.position] for key in found])[0, 1] > 0.995


def test_sign_bits_find_what_flat_faiss_finds(tmp_path):
    chance = np.random.default_rng(0)
    vectors = (chance.normal(size=(12_000, 24)) @ chance.normal(size=(24, 384))).astype(np.float32)
    faiss.normalize_L2(vectors)
    store = store_with(tmp_path, ["text"] * len(vectors), vectors)
    exact = faiss.knn(vectors[:20], vectors, 10, faiss.METRIC_INNER_PRODUCT)[1]
    found = [{key.position for key in store.nearest(vector, Selection(10))} for vector in vectors[:20]]
    assert np.mean([len(ours & set(best)) for ours, best in zip(found, exact, strict=True)]) >= 9.5
