"""The sentences of a company's hits that answer a question best."""

from collections.abc import Sequence
from functools import lru_cache

from scopelens.indexer.model.model import Model
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.answer import Quote
from scopelens.records.arrays import Floats
from scopelens.records.document import SegmentType
from scopelens.records.hit import Hit
from scopelens.search.query import Ask

# A shorter sentence, such as "This is our goal.", says nothing without the one before it.
MIN_CHARACTERS = 45
# A sentence's merit is its likeness to the question, plus this times its passage's score.
PASSAGE_WEIGHT = 0.1
# Further quotes may fall this far below the best one's merit.
MERIT_RANGE = 0.15
PASSAGES_READ = 3
# Encoding is most of an answer's time, and a sentence's or table's start tells its subject.
CHARACTERS_ENCODED = 160
# With this share of lines that hold no word, a graphic is a chart.
MAX_BARE_SHARE = 0.25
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
        type=hit.type,
    )


def best_quotes(company: str, hits: Sequence[Hit], ask: Ask, model: Model, count: int) -> list[Quote]:
    """Up to `count` different sentences, best first. Only the best passages are read, as that is slow."""
    read = ([hit for hit in hits if reads_as_text(hit)] or hits)[: max(count, PASSAGES_READ)]
    # A sentence that is printed twice is cited from its better passage.
    sources = {text: hit for hit in reversed(read) for text in pieces(hit.text, hit.type)}
    if len(sources) <= 1:
        return [quote_of(company, hit, text) for text, hit in sources.items()]
    likenesses = (_vectors(tuple(text[:CHARACTERS_ENCODED] for text in sources), model) @ ask.vector).tolist()
    merits = {
        text: likeness + PASSAGE_WEIGHT * hit.score
        for (text, hit), likeness in zip(sources.items(), likenesses, strict=True)
    }
    best = sorted(merits, key=merits.__getitem__, reverse=True)[:count]
    return [quote_of(company, sources[p], p) for p in best if merits[p] >= merits[best[0]] - MERIT_RANGE]


def reads_as_text(hit: Hit) -> bool:
    """False for a bare label, and for a chart's numbers, which say nothing without their places."""
    if hit.type is not SegmentType.FIGURE:
        return len(hit.text) >= MIN_CHARACTERS
    lines = hit.text.splitlines()
    return sum(not any(map(str.isalpha, line)) for line in lines) < MAX_BARE_SHARE * len(lines)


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


@lru_cache(maxsize=2048)
def _vectors(texts: tuple[str, ...], model: Model) -> Floats:
    return model.encoder.encode(texts)
