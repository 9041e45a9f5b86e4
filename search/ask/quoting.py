"""The sentences of a company's hits that answer a question best."""

from collections.abc import Sequence

from scopelens.indexer.model.model import Model
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.indexer.terms import LANGUAGES, terms
from scopelens.records.answer import Quote
from scopelens.records.document import SegmentType
from scopelens.records.hit import Hit
from scopelens.search.query import Ask

# A shorter sentence, such as "This is our goal.", says nothing without the one before it.
MIN_CHARACTERS = 45
# A sentence's merit is its likeness to the question, plus these times its share of the question's words
# and its passage's score.
WORDS_WEIGHT, PASSAGE_WEIGHT = 0.1, 0.3
# Further quotes may fall this far below the best one's merit.
MERIT_RANGE = 0.12
_UNSPLIT = (SegmentType.TABLE, SegmentType.FIGURE)


def quote_of(company: str, hit: Hit, text: str) -> Quote:
    """Words that stand in this hit."""
    return Quote(
        company=company,
        year=hit.year,
        file=hit.file,
        page=hit.page,
        text=text,
        score=hit.score,
        id=hit.id,
        report_id=hit.report_id,
        boxes=hit.boxes,
    )


def best_quotes(company: str, hits: Sequence[Hit], ask: Ask, model: Model, count: int) -> list[Quote]:
    """Up to `count` different sentences, best first."""
    sources: dict[str, Hit] = {}
    for hit in hits:
        for piece in pieces(hit.text, hit.type):
            sources.setdefault(piece, hit)
    likeness = model.encoder.encode(list(sources)) @ ask.vector
    merits = {
        piece: like + WORDS_WEIGHT * _word_share(piece, ask) + PASSAGE_WEIGHT * hit.score
        for (piece, hit), like in zip(sources.items(), likeness.tolist(), strict=True)
    }
    best = sorted(merits, key=merits.__getitem__, reverse=True)[:count]
    return [quote_of(company, sources[p], p) for p in best if merits[p] >= merits[best[0]] - MERIT_RANGE]


def pieces(text: str, type_: SegmentType) -> list[str]:
    """The parts of a passage that can be quoted alone. A table's values mean nothing without its header."""
    if type_ in _UNSPLIT:
        return [text]
    spans: list[list[int]] = []
    end, is_open = 0, False
    for sentence in filter(None, split_sentences(text)):
        start = text.index(sentence, end)
        end = start + len(sentence)
        if spans and (is_open or len(sentence) < MIN_CHARACTERS):
            spans[-1][1] = end
        else:
            spans.append([start, end])
        is_open = sentence.endswith(":") or end - spans[-1][0] < MIN_CHARACTERS
    return [text[start:end] for start, end in spans]


def _word_share(text: str, ask: Ask) -> float:
    def share(language: str) -> float:
        present, asked = set(terms(text, language)), ask.concepts[language]
        return sum(not present.isdisjoint(concept.terms) for concept in asked) / max(len(asked), 1)

    return max(map(share, LANGUAGES))
