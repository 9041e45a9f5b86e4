"""Fusing the signals into one logit for each candidate."""

from collections.abc import Mapping, Sequence

import numpy as np

from scopelens.indexer.model.heads import Head
from scopelens.records.arrays import Floats
from scopelens.search.candidates import Candidates
from scopelens.search.query import Ask
from scopelens.search.signals import read_signals

BIAS = "bias"
# Requirement search takes its weights from the model, which fits them on validation reports. Those are
# blinded, so what a company prints about its own report is weighed here.
CLAIM_WEIGHTS = {"printed code": 1.5, "content index": 2.0}
TEXT_WEIGHTS = {
    BIAS: -6.0,
    "meaning": 9.0,
    "words": 3.0,
    "classifier": 1.0,
    "states it": 5.0,
    "neighbours": 0.5,
    "brevity": -0.8,
    "aside": -0.7,
}


def contributions(
    asks: Sequence[Ask], candidates: Candidates, head: Head, requirement_weights: Mapping[str, float]
) -> dict[str, Floats]:
    """What each signal adds to each candidate's logit. With several asks, the logit is their mean."""
    added: dict[str, Floats] = {}
    for ask, word_shares in zip(asks, candidates.word_shares, strict=True):
        weights = {**requirement_weights, **CLAIM_WEIGHTS} if ask.requirement else TEXT_WEIGHTS
        signals = read_signals(ask, candidates, word_shares, head)
        signals[BIAS] = np.ones(len(candidates.keys), np.float32)
        for name, values in signals.items():
            added[name] = added.get(name, 0) + values * np.float32(weights.get(name, 0) / len(asks))
    return added
