"""All that differs between Elasticsearch and OpenSearch: vector search, and the scale of BM25."""

import base64
from typing import Any, Protocol

import numpy as np

from scopelens.records.arrays import Floats

Json = dict[str, Any]
OLDEST = {"Elasticsearch": (8, 12), "OpenSearch": (2, 19)}
# The most candidates that either server's approximate search will weigh.
MAX_CANDIDATES = 10_000
BM25_K1 = 1.2


class Dialect(Protocol):
    """Vector fields and queries. A query's vector has unit length, and scores rise with the dot product."""

    product: str
    bm25_factor: float

    def mapping(self, dimensions: int) -> Json:
        """The mappings of the vector fields."""

    def fields(self, vector: Floats) -> Json:
        """Their values for one segment."""

    def exact(self, vector: Floats, where: Json) -> Json:
        """A query that scores every segment that passes the filter."""

    def approximate(self, vector: Floats, where: Json, count: int) -> Json:
        """The body of a search that finds the best `count` among very many."""


class Elasticsearch:
    """A quantised HNSW graph, with the filter applied during the walk."""

    product = "Elasticsearch"
    bm25_factor = 1.0
    CANDIDATES_PER_HIT = 10

    def mapping(self, dimensions: int) -> Json:
        field = {"type": "dense_vector", "dims": dimensions, "index": True, "similarity": "max_inner_product"}
        return {"embedding": field | {"index_options": {"type": "int8_hnsw"}}}

    def fields(self, vector: Floats) -> Json:
        return {"embedding": vector.astype(float).round(5).tolist()}

    def exact(self, vector: Floats, where: Json) -> Json:
        return _scored(where, "Math.max(0, 2 + dotProduct(params.query, 'embedding'))", query=vector.tolist())

    def approximate(self, vector: Floats, where: Json, count: int) -> Json:
        candidates = min(MAX_CANDIDATES, self.CANDIDATES_PER_HIT * count)
        knn = {"field": "embedding", "query_vector": vector.tolist(), "k": count}
        return {"knn": knn | {"num_candidates": candidates, "filter": where}}


class OpenSearch:
    """A scan of sign bits, whose best are scored again from 8-bit vectors. It needs no plugin."""

    product = "OpenSearch"
    CANDIDATES_PER_HIT = 60
    # The query comes as a string, a character for each number: a script reads a list many times slower.
    _STEPS, _ZERO = 8191, 0x4000
    _DOT_PRODUCT = f"""
        BytesRef stored = doc['bytes'].value; byte[] bytes = stored.bytes; int start = stored.offset;
        String query = params.query; int size = query.length(); int sum = 0;
        for (int i = 0; i < size; i++) {{ sum += bytes[start + i] * (query.charAt(i) - {_ZERO}); }}
        return Math.max(0, 2 + sum * (double) doc['scale'].value / {_STEPS});"""
    # This runs for every segment, and the casts spare it dynamic calls.
    _DIFFERENCES = """Long.bitCount(
        ((Number) query.get({})).longValue() ^ ((ScriptDocValues.Longs) doc.get('{}')).getValue())"""

    def __init__(self, major: int) -> None:
        # Version 3 dropped a constant factor that Elasticsearch and the local store have.
        self.bm25_factor = 1 + BM25_K1 if major >= 3 else 1.0

    def mapping(self, dimensions: int) -> Json:
        signs = {name: {"type": "long", "index": False} for name in _signs(np.zeros(dimensions, np.float32))}
        return signs | {
            "bytes": {"type": "binary", "doc_values": True},
            "scale": {"type": "float", "index": False},
        }

    def fields(self, vector: Floats) -> Json:
        scale = float(np.abs(vector).max()) / 127
        quantised = np.rint(vector / scale).astype(np.int8)
        return {**_signs(vector), "bytes": base64.b64encode(quantised.tobytes()).decode(), "scale": scale}

    def exact(self, vector: Floats, where: Json) -> Json:
        codes = np.rint(vector * self._STEPS).astype(int) + self._ZERO
        return _scored(where, self._DOT_PRODUCT, query="".join(map(chr, codes.tolist())))

    def approximate(self, vector: Floats, where: Json, count: int) -> Json:
        signs = _signs(vector)
        differences = " - ".join(self._DIFFERENCES.format(*field) for field in enumerate(signs))
        source = f"List query = params.query; return {len(vector)} - {differences};"
        again = {"rescore_query": self.exact(vector, where), "query_weight": 0}
        return {
            "query": _scored(where, source, query=list(signs.values())),
            "rescore": {"window_size": min(MAX_CANDIDATES, self.CANDIDATES_PER_HIT * count), "query": again},
        }


def dialect_of(about: Any) -> Dialect:
    """The dialect of the server that describes itself so. ValueError says why there is none."""
    try:
        version = about["version"]
        product = "OpenSearch" if version.get("distribution") == "opensearch" else "Elasticsearch"
        major, minor = map(int, version["number"].split(".")[:2])
    except AttributeError, LookupError, TypeError, ValueError:
        raise ValueError("is neither Elasticsearch nor OpenSearch") from None
    if (major, minor) < OLDEST[product]:
        oldest = ".".join(map(str, OLDEST[product]))
        raise ValueError(f"runs {product} {major}.{minor}, and Scopelens needs {oldest} or newer")
    return OpenSearch(major) if product == "OpenSearch" else Elasticsearch()


def _scored(where: Json, source: str, query: object) -> Json:
    return {"script_score": {"query": where, "script": {"source": source, "params": {"query": query}}}}


def _signs(vector: Floats) -> dict[str, int]:
    bits = np.packbits(vector > 0).tobytes()
    longs = np.frombuffer(bits + bytes(-len(bits) % 8), "<i8")
    return {f"signs{number}": value for number, value in enumerate(longs.tolist())}
