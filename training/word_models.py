"""Fitting the word model that stands beside each head."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from scopelens.indexer.model.word_model import WordModel, features
from scopelens.training.dataset import LINKED_TARGET, Dataset

MIN_TEXTS = 2
# All labels of a head share this many weights: about 3 MB.
KEPT_WEIGHTS = 400_000
INVERSE_PENALTY = 10.0
# A teacher's probability below this makes an unjudged label a negative; above it, the text is left out.
NEGATIVE_BELOW = 0.2


def fit_word_model(name: str, dataset: Dataset) -> WordModel:
    """A logistic regression on TF-IDF for each label of the head, cut to the weights that matter most."""
    targets = dataset.targets[name]
    rows = np.flatnonzero(targets.weights.any(dim=1).numpy())
    values, known = targets.values.numpy()[rows], targets.weights.numpy()[rows] > 0
    found = [features(dataset.texts[row]) for row in rows]
    hashes, places, counts = np.unique(np.concatenate(found), return_inverse=True, return_counts=True)
    rarity = np.log(len(rows) / counts) + 1
    rarity /= np.sqrt(np.mean(rarity[places] ** 2))  # A text's features then have about unit length.
    sizes = np.array([len(one) for one in found])
    entries = rarity[places] / np.sqrt(np.repeat(sizes, sizes))
    common = counts >= MIN_TEXTS
    inputs = csr_matrix((entries, places, np.r_[0, sizes.cumsum()]))[:, common]
    weights = np.zeros((inputs.shape[1], len(targets.labels)), np.float32)
    bias = np.full(len(targets.labels), -np.log(len(rows)), np.float32)
    for column in range(len(targets.labels)):
        positive = values[:, column] >= LINKED_TARGET
        used = known[:, column] & (positive | (values[:, column] < NEGATIVE_BELOW))
        if len(set(positive[used])) == 2:
            regression = LogisticRegression(
                C=INVERSE_PENALTY, solver="liblinear", dual=True, tol=0.1, random_state=0
            ).fit(inputs[used], positive[used])
            weights[:, column], bias[column] = regression.coef_[0] * rarity[common], regression.intercept_[0]
    worth = np.abs(weights) * np.sqrt(counts[common, None], dtype=np.float32)
    kept, columns = np.nonzero(worth > np.quantile(worth, max(0, 1 - KEPT_WEIGHTS / worth.size)))
    return WordModel(
        hashes[common][kept], columns.astype(np.uint16), weights[kept, columns].astype(np.float16), bias
    )
