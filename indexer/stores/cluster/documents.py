"""The segments index: its mapping, and an entry as its documents."""

import base64
import struct
from collections.abc import Iterator, Sequence
from urllib.parse import quote

import numpy as np

from scopelens.indexer.stores.cluster.dialects import Dialect, Json
from scopelens.indexer.stores.cluster.server import Action
from scopelens.indexer.stores.shared import STORED_FLOAT, as_json, unpack_vectors
from scopelens.indexer.stores.store import Entry
from scopelens.records.arrays import Floats

FINDINGS = "findings"
# For each tag of a report: its greatest strength, and that segment's position and page.
Peaks = dict[str, tuple[float, int, int]]
# Such a field holds a JSON string, which the server neither parses nor rounds.
KEPT_ONLY = {"type": "object", "enabled": False}
REPLICAS = {"auto_expand_replicas": "0-1"}
MAX_PER_REPORT = 20_000
MAX_FILTERED_REPORTS = 1_000_000
# No query has this term. It makes every segment count in BM25's statistics, as in the local store.
_NO_TERMS = "_"
# A rank feature keeps only the upper 17 bits of a float. Counting steps in those bits loses nothing.
_STEPS, _DROPPED_BITS, _BITS_OF_ONE = 10_000, 15, 0x3F800000


def segments_index(dialect: Dialect, dimensions: int, shards: int) -> Json:
    """The settings and mapping of a segments index."""
    searched = {
        "searchable": {"type": "boolean"},
        "terms": {"type": "text", "analyzer": "whitespace", "index_options": "freqs"},
        "words": {"type": "text", "analyzer": "whitespace", "norms": False},
        "tags": {"type": "keyword", "doc_values": False},
        "strengths": {"type": "rank_features"},
        **dialect.mapping(dimensions),
    }
    keys = {"report": {"type": "keyword"}, "token": {"type": "keyword"}, "position": {"type": "integer"}}
    kept = dict.fromkeys(["segment", "profile", "vector", FINDINGS], KEPT_ONLY)
    limits = {"max_inner_result_window": MAX_PER_REPORT, "max_terms_count": MAX_FILTERED_REPORTS}
    return {
        "settings": {"number_of_shards": shards, **REPLICAS, **limits},
        "mappings": {
            "dynamic": "strict",
            "_source": {"excludes": list(searched)},
            "properties": keys | searched | kept,
        },
    }


def document_id(token: str, part: int | str) -> str:
    """The id of a segment, by its position, or of the findings."""
    return f"{token}:{part}"


def writes(entry: Entry, token: str, dialect: Dialect) -> Iterator[Action]:
    """A document for each segment, and one for the findings, whose `profile` is the report's `Peaks`."""
    owner = {"report": entry.report.id, "token": token}
    for position, vector in enumerate(entry.vectors.astype(STORED_FLOAT)):
        terms, words = entry.text_fields(position)
        tags = entry.tags[position]
        document = {
            **owner,
            "position": position,
            "terms": terms or _NO_TERMS,
            "words": words,
            "tags": list(tags),
            "strengths": {feature_name(tag): feature_value(strength) for tag, strength in tags.items()},
            "segment": as_json(entry.segments[position]),
            "profile": as_json(entry.profile(position)),
            "vector": base64.b64encode(vector.tobytes()).decode(),
        }
        if vector.any():
            document |= {"searchable": True, **dialect.fields(vector.astype(np.float32))}
        yield Action(document_id(token, position), document)
    summary = {FINDINGS: as_json(entry.findings), "profile": as_json(_peaks(entry))}
    yield Action(document_id(token, FINDINGS), owner | summary)


def deletions(token: str, size: int) -> Iterator[Action]:
    """The deletion of all that `writes` gave, or would have given."""
    yield from (Action(document_id(token, position)) for position in range(size))
    yield Action(document_id(token, FINDINGS))


def vectors_of(documents: Sequence[Json]) -> Floats:
    """The documents' vectors as the rows of a matrix."""
    return unpack_vectors([base64.b64decode(document["vector"]) for document in documents])


def feature_name(tag: str) -> str:
    """A tag without the dots and stars that mean something in a field's name."""
    return quote(tag, safe="/:").replace(".", "%2E")


def feature_value(strength: float) -> float:
    """A number that grows with the strength, and that the server stores exactly."""
    bits = _BITS_OF_ONE + (round(strength * _STEPS) << _DROPPED_BITS)
    return float(struct.unpack("<f", struct.pack("<I", bits))[0])


def strength_of(value: float) -> float:
    """The inverse of `feature_value`, to four decimals."""
    bits = int(struct.unpack("<I", struct.pack("<f", value))[0])
    return round((bits - _BITS_OF_ONE) / (1 << _DROPPED_BITS)) / _STEPS


def _peaks(entry: Entry) -> Peaks:
    peaks: Peaks = {}
    for position, tags in enumerate(entry.tags):
        for tag, strength in tags.items():
            if tag not in peaks or strength > peaks[tag][0]:
                peaks[tag] = strength, position, entry.segments[position].page
    return peaks
