"""What is known for and against each candidate. Signals are absolute, so scores compare across reports."""

import numpy as np

from scopelens.indexer import tags
from scopelens.indexer.model.heads import Head, sigmoid
from scopelens.records.arrays import Floats, Integers
from scopelens.records.document import SegmentType
from scopelens.search.candidates import Candidates
from scopelens.search.query import Ask

FULL_LENGTH = 400
LOGIT_FLOOR = -9.0
# A report's best few passages, by meaning and this share of words, show how it speaks of the subject.
BEST_PASSAGES = 3
WORDS_AMONG_BEST = 0.35
_REPORT_STRIDE = 1 << 24


def read_signals(ask: Ask, candidates: Candidates, word_shares: list[float], head: Head) -> dict[str, Floats]:
    """Each signal's value for each candidate."""
    meaning = candidates.vectors @ ask.vector
    words = np.sqrt(np.array(word_shares, np.float32))
    lengths = np.array([profile.length for profile in candidates.profiles], np.float32)
    digits = np.array([profile.digits for profile in candidates.profiles], np.float32)
    signals = {
        "meaning": meaning,
        "words": words,
        "brevity": 1 - np.minimum(lengths / FULL_LENGTH, 1),
        "figures": np.sqrt(digits / (lengths + 1)),
        "aside": _is(candidates, SegmentType.FOOTNOTE, SegmentType.TITLE, SegmentType.INDEX),
    }
    positions, pages = _places(candidates)
    if ask.requirement:
        logits = np.maximum(head.logits(candidates.vectors, [ask.requirement])[:, 0], LOGIT_FLOOR)
        topic = sigmoid(logits)
        signals["classifier logit"] = logits
        signals["printed code"] = _strength(candidates, {tags.printed(ask.requirement): 1})
        signals["content index"] = _strength(candidates, {tags.claimed(ask.requirement): 1})
    else:
        shares = np.array(list(ask.requirements.values()), np.float32)
        topic = (
            sigmoid(head.logits(candidates.vectors, list(ask.requirements))) @ shares / max(1, shares.sum())
        )
        signals["states it"] = ask.intent * _strength(candidates, dict(ask.facts))
    support = np.sqrt(topic)
    return signals | {
        "classifier": topic if ask.requirement else support,
        "like the best": _likeness_to_best(candidates, positions, meaning + WORDS_AMONG_BEST * words),
        "neighbours": (_total_at(positions, support, -1) + _total_at(positions, support, 1)) / 2,
        "same page": np.log1p(np.maximum(_total_at(pages, topic, 0) - topic, 0)),
        "words on page": np.sqrt(np.maximum(_total_at(pages, words**4, 0) - words**4, 0)),
        "previous page": np.log1p(_total_at(pages, topic, -1)),
        "next page": np.log1p(_total_at(pages, topic, 1)),
    }


def _likeness_to_best(candidates: Candidates, positions: Integers, merit: Floats) -> Floats:
    """How much less like its report's best passages each is than those are like one another, from zero down.

    The best themselves get zero, so a report's top score does not depend on what else was gathered.
    """
    likeness = np.zeros(len(merit), np.float32)
    reports = positions // _REPORT_STRIDE
    for report in np.flatnonzero(np.bincount(reports) > BEST_PASSAGES):
        rows = np.flatnonzero(reports == report)
        best = np.argsort(-merit[rows])[:BEST_PASSAGES]
        vectors = candidates.vectors[rows]
        mean = (vectors @ vectors[best].T).mean(axis=1)
        among_best = (mean[best].sum() - 1) / (BEST_PASSAGES - 1)  # Less their likeness to themselves.
        likeness[rows] = np.minimum(mean - among_best, 0)
        likeness[rows[best]] = 0
    return likeness


def _is(candidates: Candidates, *types: SegmentType) -> Floats:
    return np.array([profile.type in types for profile in candidates.profiles], np.float32)


def _strength(candidates: Candidates, weights: dict[str, float]) -> Floats:
    strengths = [[p.tags.get(tag, 0.0) * w for p in candidates.profiles] for tag, w in weights.items()]
    best: Floats = np.array(strengths, np.float32).reshape(-1, len(candidates.keys)).max(axis=0, initial=0)
    return best


def _places(candidates: Candidates) -> tuple[Integers, Integers]:
    """Positions and pages on one line, with the reports far apart."""
    numbers: dict[str, int] = {}
    reports = np.array([numbers.setdefault(key.report, len(numbers)) for key in candidates.keys])
    positions = np.array([key.position for key in candidates.keys])
    pages = np.array([profile.page for profile in candidates.profiles])
    return reports * _REPORT_STRIDE + positions, reports * _REPORT_STRIDE + pages


def _total_at(places: Integers, values: Floats, offset: int) -> Floats:
    """For each candidate, the sum of the values of those that stand `offset` places from it."""
    distinct, groups = np.unique(places, return_inverse=True)
    totals = np.bincount(groups, values)
    found = np.minimum(np.searchsorted(distinct, places + offset), len(distinct) - 1)
    return np.where(distinct[found] == places + offset, totals[found], 0).astype(np.float32)
