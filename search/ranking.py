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
# `scopelens eval text-ranking` fits these, so that a score is about the chance that a passage answers.
# Few of its queries ask for a target or figure: "states it" is set to outweigh any likeness of wording.
TEXT_WEIGHTS = {
    BIAS: -4.4,
    "meaning": 3.6,
    "words": 1.9,
    "classifier": 1.5,
    "states it": 2.8,
    "like the best": 1.2,
    "neighbours": 0.4,
    "figures": 1.7,
    "brevity": -1.5,
    "aside": -0.35,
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
