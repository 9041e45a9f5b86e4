"""Measures `ask`: its quotes beside a cross-encoder's, and when it says that the reports don't say."""

import time
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.coverage import (
    ABSENT,
    DISCLOSED,
    best_threshold,
    labelled_library,
    precision_and_recall,
    read_labels,
)
from scopelens.eval.search_quality import figures, passage_recall, question_reports
from scopelens.library import Library
from scopelens.records.answer import Quote
from scopelens.search.ask.answers import MIN_PASSAGES
from scopelens.search.ask.quoting import pieces, quote_of
from scopelens.training.corpus import Corpus

CROSS_ENCODER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
QUOTES = 3
Quoter = Callable[[str, str], Sequence[Quote]]


class Text(NamedTuple):
    """An expert's passage, in the shape of a hit."""

    text: str
    file: str = ""
    page: int = 0


def quote_metrics(corpus: Corpus, quoter: Quoter) -> dict[str, float]:
    """How often a quote is in the experts' passages, with half of its word 4-grams, and the time taken."""
    verdicts, start = [], time.process_time()
    for report in corpus.json("questions/climretrieve.json"):
        for question, passages in report["questions"].items():
            quotes = quoter(report["report"], question)
            verdicts.append([any(passage_recall([Text(p)], [q.text]) for p in passages) for q in quotes])
    return {
        "first quote right": 100 * fmean(any(found[:1]) for found in verdicts),
        f"one of {QUOTES} right": 100 * fmean(map(any, verdicts)),
        "CPU ms for a company": 1000 * (time.process_time() - start) / len(verdicts),
    }


def quote_figures(library: Library, corpus: Corpus) -> Iterator[Figure]:
    """`ask` on ClimRetrieve's questions, and a cross-encoder choosing among the same search's sentences."""
    from sentence_transformers import CrossEncoder

    reranker = CrossEncoder(CROSS_ENCODER)

    def own(file: str, question: str) -> Sequence[Quote]:
        return library.ask(question, report=file, quotes=QUOTES, write=False)[0].quotes

    def reranked(file: str, question: str) -> Sequence[Quote]:
        hits = library.search(question, report=file, top=MIN_PASSAGES)
        quotes = [quote_of(file, hit, piece) for hit in hits for piece in pieces(hit.text, hit.type)]
        ranks = reranker.rank(question, [quote.text for quote in quotes], top_k=QUOTES) if quotes else []
        return [quotes[int(rank["corpus_id"])] for rank in ranks]

    yield from figures("Quotes", "Scopelens", quote_metrics(corpus, own))
    yield from figures("Quotes", "cross-encoder", quote_metrics(corpus, reranked))


def silence_figures(library: Library) -> Iterator[Figure]:
    """Asks for each labelled cell that is clearly disclosed or clearly absent."""
    labels = [label for label in read_labels() if label.verdict in (DISCLOSED, ABSENT)]
    titles = {entry.id: entry.title for entry in library.requirements()}
    answered, scores = set(), {}
    for label in labels:
        question = f"What does the company say about {titles[label.requirement].lower()}?"
        if library.ask(question, report=label.file, write=False)[0].answered:
            answered.add(label)
        scores[label] = max((hit.score for hit in library.search(question, report=label.file)), default=0.0)
    disclosed = {label for label in labels if label.verdict == DISCLOSED}
    metrics = {
        **precision_and_recall("answered", answered, disclosed),
        **precision_and_recall("don't say", set(labels) - answered, set(labels) - disclosed),
        "best answer score, in percent": 100 * best_threshold(scores, disclosed.__contains__),
    }
    yield from figures("Answer or silence", "Scopelens", metrics)


def measure_ask(bench: Bench) -> Iterator[Figure]:
    """Both measurements. The cross-encoder is downloaded on first use."""
    with bench.text_library("questions", question_reports(bench.corpus)) as library:
        yield from quote_figures(library, bench.corpus)
    with labelled_library(bench) as library:
        yield from silence_figures(library)
