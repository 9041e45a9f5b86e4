"""Users' marks on hits: their effect on the same search, and teaching them to the requirement head."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np

from scopelens.errors import UsageError
from scopelens.indexer.model.heads import Head, sigmoid
from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.store import Key
from scopelens.indexer.terms import words
from scopelens.records.arrays import Floats
from scopelens.search.shelf import Shelf

MARK, LEARNED = "mark", "learned"
HELD_BACK_EVERY = 3
MIN_MARKS = 3
# How firmly a label's weights are held near the shipped ones, and the steps that fit them.
ANCHOR = 0.5
STEPS = 200


@dataclass(frozen=True, slots=True)
class Mark:
    """A verdict on a passage. Its page and text find the passage again if `reindex` moves it."""

    query: str
    requirement: str | None
    report: str
    segment: int
    page: int
    text: str
    relevant: bool


@dataclass(frozen=True, slots=True)
class Learning:
    """The outcome of retraining: the log loss on held-back marks, and whether the new head is in use."""

    marks: int
    held_back: int
    loss_before: float | None = None
    loss_after: float | None = None
    replaced: bool = False


def mark(shelf: Shelf, hit_id: str, relevant: bool | None, query: str, requirement: str | None) -> None:
    """Store a verdict on a hit of this search; None takes it back."""
    search = " ".join(words(query))
    report, _, position = hit_id.partition(":")
    place = Key(report, int(position) if position.isdecimal() else -1)
    if not (hit := shelf.store.segments([place]).get(place)):
        raise UsageError(f"the library has no passage with the id {hit_id!r}")
    for key, earlier in shelf.notes(MARK, Mark).items():
        if (earlier.query, earlier.requirement) == (search, requirement) and _place(shelf, earlier) == place:
            shelf.store.delete_note(MARK, key)
    if relevant is not None:
        key = hashlib.sha256(repr((search, requirement, *place, hit.text)).encode()).hexdigest()
        shelf.note(MARK, key, Mark(search, requirement, *place, hit.page, hit.text, relevant), report)


def verdicts(shelf: Shelf, query: str, requirement: str | None) -> dict[Key, bool]:
    """Whether each passage marked in this search is relevant."""
    search = (" ".join(words(query)), requirement)
    marks = [
        found for found in shelf.notes(MARK, Mark).values() if (found.query, found.requirement) == search
    ]
    return {place: found.relevant for found in marks if (place := _place(shelf, found))}


def learned_rows(shelf: Shelf, model: Model) -> dict[str, list[float]]:
    """The output weights, bias last, of each requirement that this library has retrained."""
    return shelf.notes(LEARNED, dict[str, list[float]]).get(model.version, {})


def current_head(shelf: Shelf, model: Model) -> Head:
    """The requirement head, with what this library has learned."""
    return shelf.cached("head", lambda: _with_rows(model.heads["requirements"], learned_rows(shelf, model)))


def learn(shelf: Shelf, model: Model) -> Learning:
    """Fit the head's output layer to the marks on requirement searches, from stored vectors."""
    shipped = model.heads["requirements"]
    usable = [
        (place, found)
        for _, found in sorted(shelf.notes(MARK, Mark).items())
        if found.requirement in shipped.columns and not found.query and (place := _place(shelf, found))
    ]
    if len(usable) < MIN_MARKS:
        return Learning(len(usable), 0)
    profiles, stored = shelf.store.profiles([place for place, _ in usable])
    vector_of = dict(zip(profiles, stored, strict=True))
    vectors = np.array([vector_of[place] for place, _ in usable])
    columns = np.array([shipped.columns[str(found.requirement)] for _, found in usable])
    truth = np.array([found.relevant for _, found in usable], np.float32)
    held = np.arange(len(usable)) % HELD_BACK_EVERY == 0

    def loss(head: Head) -> float:
        logits = head.logits(vectors[held])[np.arange(held.sum()), columns[held]]
        return float(np.logaddexp(0, logits * (1 - 2 * truth[held])).mean())

    rows = {}
    for column in np.unique(columns[~held]):
        chosen = ~held & (columns == column)
        start = np.append(shipped.output_weight[column], shipped.output_bias[column])
        rows[shipped.labels[column]] = _fit(start, shipped.hidden(vectors[chosen]), truth[chosen]).tolist()
    before, after = loss(current_head(shelf, model)), loss(_with_rows(shipped, rows))
    if after <= before:
        shelf.note(LEARNED, model.version, rows)
    return Learning(len(usable), int(held.sum()), before, after, after <= before)


def _fit(start: Floats, hidden: Floats, truth: Floats) -> Floats:
    inputs: Floats = np.c_[hidden, np.ones(len(hidden), np.float32)]
    anchor = ANCHOR * float((inputs**2).sum(axis=1).mean()) / 4
    step = 1 / (float((inputs**2).sum()) / 4 + anchor)
    weights = start.copy()
    for _ in range(STEPS):
        weights -= step * (inputs.T @ (sigmoid(inputs @ weights) - truth) + anchor * (weights - start))
    return weights


def _with_rows(head: Head, rows: dict[str, list[float]]) -> Head:
    weight, bias = head.output_weight.copy(), head.output_bias.copy()
    for label, (*weights, offset) in rows.items():
        weight[head.columns[label]], bias[head.columns[label]] = weights, offset
    return replace(head, output_weight=weight, output_bias=bias)


def _place(shelf: Shelf, found: Mark) -> Key | None:
    return shelf.cached(found, lambda: _locate(shelf, found))


def _locate(shelf: Shelf, found: Mark) -> Key | None:
    key = Key(found.report, found.segment)
    if found.report not in shelf.reports:
        return None
    if (segment := shelf.store.segments([key]).get(key)) and segment.text == found.text:
        return key
    marked = set(words(found.text))
    overlaps = [
        (len(marked.intersection(words(segment.text))), position)
        for position, segment in enumerate(shelf.store.entry(found.report).segments)
        if segment.page == found.page
    ]
    overlap, position = max(overlaps, default=(0, 0))
    return Key(found.report, position) if overlap else None
