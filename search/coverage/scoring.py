"""Each report's best passage for a requirement, and whether that counts as evidence."""

from collections.abc import Sequence
from typing import NamedTuple

from scopelens.indexer import tags
from scopelens.indexer.model.heads import sigmoid
from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.store import Key
from scopelens.records.coverage import Evidence
from scopelens.records.hit import Hit
from scopelens.search import engine, feedback
from scopelens.search.shelf import Filters, Shelf

PASSAGES_RESCORED = 5


class Thresholds(NamedTuple):
    """The lowest scores that count as weak and as found."""

    weak: float
    found: float

    def status(self, score: float) -> Evidence:
        """What a best passage with this score amounts to."""
        if score >= self.found:
            return Evidence.FOUND
        return Evidence.WEAK if score >= self.weak else Evidence.NONE


# `scopelens.eval.coverage` fits these: the first for the head's probability, the second for a search's score.
LEARNED_THRESHOLDS = Thresholds(weak=0.11, found=0.497)
CHECKLIST_THRESHOLDS = Thresholds(weak=0.144, found=0.325)


class Best(NamedTuple):
    """A report's best passage for a requirement."""

    score: float
    key: Key
    page: int


def thresholds_for(requirement: str, model: Model) -> Thresholds:
    """Scores are on another scale for a requirement that the head has not learned."""
    return LEARNED_THRESHOLDS if requirement in model.heads["requirements"].columns else CHECKLIST_THRESHOLDS


def best_passages(shelf: Shelf, model: Model, requirement: str, reports: Sequence[str]) -> dict[str, Best]:
    """The best passage of each of these reports that has any. A company's own index plays no part."""
    known: dict[str, Best | None] = shelf.cached(("best passages", requirement), dict)
    if missing := [report for report in reports if report not in known]:
        known.update(dict.fromkeys(missing) | _find(shelf, model, requirement, missing))
    return {report: best for report in reports if (best := known[report])}


def _find(shelf: Shelf, model: Model, requirement: str, reports: list[str]) -> dict[str, Best]:
    if requirement not in model.heads["requirements"].columns:
        hits = _search(shelf, model, requirement, reports, 1)
        return {hit.report_id: Best(hit.score, Key(hit.report_id, hit.segment), hit.page) for hit in hits}
    # The stored evidence knows nothing of what users marked, or taught the head, since.
    is_relearned = requirement in feedback.learned_rows(shelf, model)
    marked = {key.report for key in feedback.verdicts(shelf, "", requirement)}
    outdated = {report for report in reports if is_relearned or report in marked}
    stored = _stored(shelf, requirement, [report for report in reports if report not in outdated])
    return stored | _rescored(shelf, model, requirement, sorted(outdated))


def _stored(shelf: Shelf, requirement: str, reports: list[str]) -> dict[str, Best]:
    found = shelf.store.strongest(tags.evidence(requirement), reports)
    return {key.report: Best(score, key, page) for key, (score, page) in found.items()}


def _rescored(shelf: Shelf, model: Model, requirement: str, reports: list[str]) -> dict[str, Best]:
    """The head's probabilities for a search's hits, so that the same thresholds hold."""
    hits = {Key(hit.report_id, hit.segment): hit for hit in _search(shelf, model, requirement, reports)}
    if not hits:
        return {}
    profiles, vectors = shelf.store.profiles(list(hits))
    probabilities = sigmoid(feedback.current_head(shelf, model).logits(vectors, [requirement])[:, 0])
    scored = [
        Best(1.0 if hits[key].marked else probability, key, hits[key].page)
        for key, probability in zip(profiles, probabilities.tolist(), strict=True)
    ]
    return {best.key.report: best for best in sorted(scored)}


def _search(
    shelf: Shelf, model: Model, requirement: str, reports: list[str], each: int = PASSAGES_RESCORED
) -> list[Hit]:
    hits = []
    for start in range(0, len(reports), size := engine.MAX_TOP // each):
        some = reports[start : start + size]
        request = engine.Request(None, requirement, Filters(report=some), each * len(some), per_report=each)
        hits += engine.search(shelf, model, request)
    return hits
