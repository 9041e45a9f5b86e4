"""The query bodies that both servers understand. Text from users only ever stands in a value."""

from collections.abc import Collection, Sequence
from heapq import nlargest

from scopelens.indexer.stores.cluster.dialects import Json
from scopelens.indexer.stores.cluster.documents import MAX_PER_REPORT, feature_name
from scopelens.indexer.stores.store import Wording

# Servers refuse a query of more than 1,024 clauses.
MAX_TERMS = 800
# Without stored fields, no hit's text is decompressed.
KEYS_ONLY = {"stored_fields": "_none_", "docvalue_fields": ["report", "token", "position"]}
BEST_FIRST: list[Json] = [{"_score": "desc"}, {"token": "asc"}, {"position": "asc"}]


def where(
    reports: Sequence[str] | None,
    tags: Sequence[Sequence[str]] = (),
    hidden_tokens: Collection[str] = (),
    other_than: Collection[str] = (),
) -> Json:
    """A filter for the segments of these reports, `other_than` some, with a tag from each group."""
    required: list[Json] = [{"terms": {"tags": list(group)}} for group in tags]
    required += [] if reports is None else [{"terms": {"report": list(reports)}}]
    excluded = {"token": hidden_tokens, "report": other_than}
    return {
        "bool": {
            "filter": required or [{"match_all": {}}],
            "must_not": [{"terms": {field: sorted(values)}} for field, values in excluded.items() if values],
        }
    }


def searchable(among: Json) -> Json:
    """A filter for those segments that have a vector."""
    return {"bool": {"filter": [{"term": {"searchable": True}}, among]}}


def matching(wording: Wording, factor: float, among: Json) -> Json:
    """BM25 over the weighted terms. Phrases are required, and then no term is."""
    weights = nlargest(MAX_TERMS, wording.weights.items(), key=lambda pair: pair[1])
    terms = [{"term": {"terms": {"value": term, "boost": weight * factor}}} for term, weight in weights]
    phrases = [{"match_phrase": {"words": " ".join(phrase)}} for phrase in wording.phrases]
    return {
        "bool": {"should": terms, "filter": [among, *phrases], "minimum_should_match": 0 if phrases else 1}
    }


def tagged(tag: str, among: Json) -> Json:
    """The segments with this tag, scored by its `feature_value`."""
    feature = {"rank_feature": {"field": f"strengths.{feature_name(tag)}", "linear": {}}}
    return {"bool": {"must": [feature], "filter": [among]}}


def count(term: str) -> Json:
    """A search that counts the segments with a term."""
    return {"size": 0, "track_total_hits": True, "query": {"term": {"terms": term}}}


def best_of_each(query: Json, reports: int, per_report: int) -> Json:
    """A search for the best hits in each of this many reports."""
    best = {"top_hits": {"size": min(per_report, MAX_PER_REPORT), **KEYS_ONLY}}
    # A map spares the server from numbering all reports after every write; depth first, from scoring twice.
    terms = {"field": "report", "size": reports, "execution_hint": "map", "collect_mode": "depth_first"}
    groups = {"terms": terms, "aggs": {"best": best}}
    return {"size": 0, "track_total_hits": False, "query": query, "aggs": {"reports": groups}}
