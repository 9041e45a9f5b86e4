"""The mappings and queries for Elasticsearch, checked against the typed DSL of its official client."""

import inspect
import typing

import pytest
from elasticsearch import Elasticsearch, dsl
from elasticsearch.dsl import aggs, field, query, types
from store_samples import make_entry, unit_vectors

from scopelens.indexer.stores.cluster import dialects, documents, ledger, queries
from scopelens.indexer.stores.store import Wording

DIALECT = dialects.Elasticsearch()
VECTOR = unit_vectors(0, 1)[0]
AMONG = queries.where(["report"], [["tag"]], ["token"], ["other"])
SEGMENTS = documents.segments_index(DIALECT, len(VECTOR), shards=2)
# These queries are keyed by a field's name, and these parameters hold further queries.
BY_FIELD = {"term": types.TermQuery, "terms": None, "match_phrase": types.MatchPhraseQuery, "range": None}
CLAUSES = {"query", "filter", "must", "must_not", "should", "post_filter"}
SCORED = [
    DIALECT.exact(VECTOR, queries.searchable(AMONG)),
    queries.matching(Wording({"water": 2.0}, [["net", "zero"]]), 1.0, AMONG),
    queries.tagged("figure/3.11", queries.where(None)),
]


def literals(annotation):
    if typing.get_origin(annotation) is typing.Literal:
        return set(typing.get_args(annotation))
    return {value for part in typing.get_args(annotation) for value in literals(part)}


def check_arguments(typed, arguments):
    """Each argument is a named parameter, and one of its choices if it has any."""
    parameters = inspect.signature(typed).parameters
    for name, value in arguments.items():
        assert name in parameters, f"{typed.__name__} has no {name}"
        choices = literals(parameters[name].annotation)
        assert not (choices and isinstance(value, str)) or value in choices, f"{name} cannot be {value}"


def check_clauses(arguments):
    for name in arguments.keys() & CLAUSES:
        for clause in arguments[name] if isinstance(arguments[name], list) else [arguments[name]]:
            [(kind, inner)] = clause.items()
            if kind not in BY_FIELD:
                check_arguments(query.Query.get_dsl_class(kind).__init__, inner)
                check_clauses(inner)
                continue
            [(field_name, value)] = inner.items()
            assert field_name in SEGMENTS["mappings"]["properties"]
            if BY_FIELD[kind] and isinstance(value, dict):
                check_arguments(BY_FIELD[kind].__init__, value)


def check_aggregations(body):
    for aggregation in body.get("aggs", {}).values():
        [kind] = aggregation.keys() - {"aggs"}
        check_arguments(aggs.Agg.get_dsl_class(kind).__init__, aggregation[kind])
        check_aggregations(aggregation)


def check_search(body):
    check_arguments(Elasticsearch.search, {name.lstrip("_"): value for name, value in body.items()})
    check_clauses(body)
    check_aggregations(body)
    if "knn" in body:
        check_arguments(dsl.Search.knn, body["knn"])
        check_clauses(body["knn"])


@pytest.mark.parametrize("index", [SEGMENTS, ledger.RECORDS_INDEX])
def test_mappings(index):
    for mapping in index["mappings"]["properties"].values():
        arguments = {name: value for name, value in mapping.items() if name != "type"}
        check_arguments(field.Field.get_dsl_class(mapping["type"]).__init__, arguments)
        if mapping["type"] == "dense_vector":
            check_arguments(types.DenseVectorIndexOptions.__init__, mapping["index_options"])


@pytest.mark.parametrize(
    "body",
    [
        *({"query": scored} | queries.KEYS_ONLY for scored in SCORED),
        *(queries.best_of_each(scored, 5, 2) for scored in SCORED),
        queries.count("water"),
        DIALECT.approximate(VECTOR, AMONG, 50) | queries.KEYS_ONLY,
        ledger.REVISION,
    ],
)
def test_searches(body):
    check_search(body)


def test_the_check_catches_a_wrong_body():
    with pytest.raises(AssertionError, match="candidates"):
        check_search({"knn": {"field": "embedding", "candidates": 5}})
    with pytest.raises(AssertionError, match="cannot be"):
        check_arguments(field.DenseVector.__init__, {"similarity": "inner_product"})


def test_knn_filters_during_the_search_and_stays_within_its_limit():
    knn = DIALECT.approximate(VECTOR, AMONG, 2500)["knn"]
    assert knn["filter"] == AMONG
    assert knn["k"] <= knn["num_candidates"] <= 10_000


def test_documents_fit_the_strict_mapping_and_have_no_zero_vector():
    entry = make_entry("a", tags={0: {"figure/3.11": 0.5}})
    entry.vectors[1] = 0
    first, second, findings = (action.document for action in documents.writes(entry, "token", DIALECT))
    assert {*first, *second, *findings} == set(SEGMENTS["mappings"]["properties"])
    assert first["embedding"] == pytest.approx(entry.vectors[0], abs=1e-3)
    assert "embedding" not in second
    assert "." not in "".join(first["strengths"])
