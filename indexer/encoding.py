"""The part of indexing that needs the model: vectors, requirement evidence and sentence classes."""

import re
from collections.abc import Sequence

import numpy as np

from scopelens.indexer import tags
from scopelens.indexer.carbon.scopes import mentions_emissions
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.classifier import carbon_classes
from scopelens.indexer.model.heads import sigmoid
from scopelens.indexer.model.model import Model
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.indexer.stores.store import Entry, Reading
from scopelens.records.arrays import Floats
from scopelens.records.classification import SentenceKind
from scopelens.records.document import Segment, SegmentType

EVIDENCE_PER_REQUIREMENT = 4
MIN_EVIDENCE = 0.03
HEADING_WORDS = 12
STATEMENT_WORDS = 9
# The values in a table cost most of its tokens and say little of its subject. A few show that it has some.
VALUES_KEPT = 6
_VALUE = re.compile(r"[\W\d]+")
_PROSE = (SegmentType.PARAGRAPH, SegmentType.LIST)


def encode_reading(reading: Reading, model: Model) -> Entry:
    """Add the vectors, and the tags that the heads give."""
    segments, segment_tags = reading.segments, [tags.without_evidence(found) for found in reading.tags]
    rows = searchable_positions(reading)
    vectors = np.zeros((len(segments), model.encoder.dimensions), np.float32)
    vectors[rows] = model.encoder.encode([passage_text(segments[row]) for row in rows])
    _tag_evidence([segment_tags[row] for row in rows], vectors[rows], model)
    _tag_sentences([segment_tags[row] for row in rows], [segments[row] for row in rows], model)
    return Entry(reading.report, segments, segment_tags, reading.findings, vectors, model.fingerprint)


def searchable_positions(reading: Reading) -> list[int]:
    """All segments but the content index, and headings that are searched with the passages below them."""
    headed = {
        heading for s in reading.segments if s.type is not SegmentType.TITLE for heading in s.headings[-2:]
    }

    def is_searchable(segment: Segment, found: tags.Tags) -> bool:
        if tags.target() in found or tags.figure() in found:
            return True
        if segment.type is SegmentType.TITLE:
            return segment.text not in headed or len(segment.text.split()) >= STATEMENT_WORDS
        return segment.type is not SegmentType.INDEX

    pairs = zip(reading.segments, reading.tags, strict=True)
    return [position for position, pair in enumerate(pairs) if is_searchable(*pair)]


def passage_text(segment: Segment) -> str:
    """What the encoder reads of a segment, in indexing and in training."""
    heading = " ".join(" ".join(segment.headings[-1:]).split()[:HEADING_WORDS])
    text = segment.text
    if segment.type in (SegmentType.TABLE, SegmentType.FIGURE):
        text = without_most_values(text)
    return mask_codes(f"{heading}: {text}" if heading and not text.startswith(heading) else text)


def without_most_values(text: str) -> str:
    """A table's or chart's labels, with its first few values."""
    kept: list[str] = []
    values = 0
    for word in text.replace("|", " ").split():
        is_value = _VALUE.fullmatch(word) and not (kept and kept[-1].lower().endswith(("scope", "scopes")))
        values += bool(is_value)
        if not is_value or values <= VALUES_KEPT:
            kept.append(word)
    return " ".join(kept)


def _tag_evidence(segment_tags: Sequence[tags.Tags], vectors: Floats, model: Model) -> None:
    head = model.heads["requirements"]
    probabilities = sigmoid(head.logits(vectors))
    best = np.argsort(-probabilities, axis=0)[:EVIDENCE_PER_REQUIREMENT]
    for column, requirement in enumerate(head.labels):
        for row in best[:, column]:
            if probabilities[row, column] >= MIN_EVIDENCE:
                segment_tags[row][tags.evidence(requirement)] = round(float(probabilities[row, column]), 3)


def _tag_sentences(segment_tags: Sequence[tags.Tags], segments: Sequence[Segment], model: Model) -> None:
    sentences = [
        (found, sentence)
        for found, segment in zip(segment_tags, segments, strict=True)
        if segment.type in _PROSE and mentions_emissions(segment.text)
        for sentence in split_sentences(segment.text)
        if mentions_emissions(sentence)
    ]
    texts = [sentence for _, sentence in sentences]
    classes = model.probabilities("sentences", texts, model.encoder.encode(texts))
    for (found, sentence), probabilities in zip(sentences, classes, strict=True):
        kind, scopes = carbon_classes(sentence, probabilities)
        if kind is not SentenceKind.IRRELEVANT:
            found.update(dict.fromkeys([tags.sentence(kind), *map(tags.scope, scopes)], 1.0))
