"""Fits and scores free-text search on our own queries, whose passages are model-labelled.

The queries were written for this project and asked of `train` reports. Passages that any of several rankings
put near the top were judged as answering, helpful or neither; all others count as neither.
"""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from scopelens.eval.bench import Bench, Figure
from scopelens.indexer.stores.store import Selection
from scopelens.library import Library
from scopelens.search.candidates import gather
from scopelens.search.engine import CANDIDATES
from scopelens.search.query import read_query
from scopelens.search.ranking import BIAS, TEXT_WEIGHTS
from scopelens.search.signals import read_signals
from scopelens.training.corpus import read_rows
from scopelens.training.pointers import pointer
from scopelens.training.validation import Ranked, fit_ranking, ranked_map

DATA = Path(__file__).parent / "data"
TASK = "Our own queries"
FOLDS = 3


def measure_text_ranking(bench: Bench) -> Iterator[Figure]:
    """The weights in use, a new fit, and how often a search rightly finds nothing."""
    rows = read_rows(DATA / "judged-passages.tsv")
    answered = [row for row in rows if row["answering"]]
    with bench.real_library() as library:
        searches = [_ranked(library, row) for row in answered]
        yield from _withheld(library, answered, [r for r in rows if not (r["answering"] or r["helpful"])])
    yield Figure(TASK, "weights in use", "MAP@3", ranked_map(searches, TEXT_WEIGHTS))
    folds = [zlib.crc32(row["query"].encode()) % FOLDS for row in answered]
    scores = [
        ranked_map(
            [search for search, own in zip(searches, folds, strict=True) if own == fold],
            fit_ranking([search for search, own in zip(searches, folds, strict=True) if own != fold], True),
        )
        for fold in range(FOLDS)
    ]
    yield Figure(TASK, "fitted on the other queries", "MAP@3", fmean(scores))
    for signal, weight in fit_ranking(searches, True).items():
        yield Figure(TASK, "fitted on all", f"weight of {signal}", weight)


def _ranked(library: Library, row: dict[str, str]) -> Ranked:
    """Each candidate stands for a page of its own."""
    ask, report = read_query(row["query"], library.model), library.shelf.one(row["file"])
    found = gather(library.store, [ask], Selection(CANDIDATES, [report.id]), [report.language])
    signals = read_signals(ask, found, found.word_shares[0], library.model.heads["requirements"])
    segments, answering = library.store.segments(found.keys), row["answering"].split(";")
    right = {place for place, key in enumerate(found.keys) if pointer(segments[key]) in answering}
    used = {name: signals[name] for name in TEXT_WEIGHTS if name != BIAS}
    return Ranked(used, np.arange(len(found.keys)), right or {-1})


def _withheld(
    library: Library, answered: Sequence[dict[str, str]], unanswered: Sequence[dict[str, str]]
) -> Iterator[Figure]:
    off_topic = (DATA / "off-topic-queries.txt").read_text("utf-8").splitlines()
    cases: dict[str, list[tuple[str, str | None]]] = {
        "a report that answers": [(row["query"], row["file"]) for row in answered],
        "a report that does not": [(row["query"], row["file"]) for row in unanswered],
        "off topic, one report": [(q, row["file"]) for q, row in zip(off_topic, answered[::5], strict=False)],
        "on topic, all reports": [(query, None) for query in {row["query"] for row in answered}],
        "off topic, all reports": [(query, None) for query in off_topic],
    }
    for case, searches in cases.items():
        empty = fmean(not library.search(query, report=file) for query, file in searches)
        yield Figure(TASK, case, "nothing found, %", 100 * empty)
