"""What every store promises about retrieval, checked against sums worked out here."""

import math
from collections import Counter
from contextlib import ExitStack, closing

import numpy as np
import pytest
from store_samples import cluster_library, id_of, make_entry, unit_vectors

from scopelens.indexer.stores import snapshot
from scopelens.indexer.stores.cluster import retrieval
from scopelens.indexer.stores.cluster.address import SHARDS
from scopelens.indexer.stores.opening import open_store
from scopelens.indexer.stores.store import Key, Selection, Wording

QUERY = unit_vectors(7, 1)[0]
WORDS = ["solar", "wind", "coal", "steel", "water", "rail", "ship", "farm", "oil", "heat"]
HEADING = 5  # This position has no vector.
EVIDENCE, FIGURE = "evidence/gri:305-1", "figure/3.11"


def make_report(number, size, closeness):
    random = np.random.default_rng(number)
    texts = [
        " ".join(random.choice(WORDS, random.integers(2, 9), p=np.arange(1, 11) / 55)) for _ in range(size)
    ]
    texts[HEADING], texts[HEADING + 1] = "Path to net zero", f"net gain and zero harm at site{number}"
    tags = {
        place: {EVIDENCE: round(0.999 - 0.001 * (place * 3 + number), 3)}
        | ({FIGURE: 1.0} if place % 8 else {})
        for place in range(0, 40, 4)
    }
    vectors = unit_vectors(100 + number, size) + random.uniform(*closeness, (size, 1)) * QUERY
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
    vectors[HEADING] = 0
    return make_entry(f"r{number}", texts, tags, vectors=vectors)


# The first report is long and close to the query, so it fills any ungrouped list.
ENTRIES = [make_report(0, 1600, (0.5, 1.2))] + [make_report(n, 40, (0, 0.1 * n)) for n in range(1, 6)]
IDS = [entry.report.id for entry in ENTRIES]
PLACES = {Key(entry.report.id, p): (entry, p) for entry in ENTRIES for p in range(len(entry.segments))}
TERMS = {key: entry.text_fields(place)[0].split() for key, (entry, place) in PLACES.items()}
SELECTIONS = [
    Selection(10),
    Selection(10, IDS[2:4]),
    Selection(10, [IDS[1], id_of("absent")]),
    Selection(10, []),
    Selection(8, tags=[[FIGURE, "other"], [EVIDENCE]]),
    Selection(10, tags=[["other"]]),
    Selection(3, per_report=2),
    Selection(20, per_report=3),
    Selection(2, IDS[1:], [[FIGURE]], per_report=2),
]


@pytest.fixture(scope="module", params=["local", "local-in-blocks", "cluster"])
def store(request, tmp_path_factory):
    with ExitStack() as stack:
        location = tmp_path_factory.mktemp("retrieval")
        if request.param == "local-in-blocks":
            stack.enter_context(pytest.MonkeyPatch.context()).setattr(snapshot, "BLOCK_IDS", 100)
        if request.param == "cluster":
            location = stack.enter_context(cluster_library(location))
        store = stack.enter_context(closing(open_store(location)))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(SHARDS, "2")
            for entry in ENTRIES:
                store.put(entry, None)
        yield store


def rarity(term):
    count = sum(term in terms for terms in TERMS.values())
    return math.log1p((len(TERMS) - count + 0.5) / (count + 0.5))


def bm25(weights):
    average = np.mean([len(terms) for terms in TERMS.values()])
    scaled = {term: weight * rarity(term) for term, weight in weights.items()}
    return {
        key: sum(
            weight
            * 2.2
            * terms.count(term)
            / (terms.count(term) + 1.2 * (0.25 + 0.75 * len(terms) / average))
            for term, weight in scaled.items()
        )
        for key, terms in TERMS.items()
        if weights.keys() & terms
    }


def selected(scores, selection):
    kept, taken = [], Counter()
    for key in sorted(scores, key=scores.get, reverse=True):
        entry, place = PLACES[key]
        is_wanted = selection.reports is None or key.report in selection.reports
        if not (is_wanted and all(entry.tags[place].keys() & group for group in selection.tags)):
            continue
        if selection.per_report is None:
            kept.append(key)
        elif taken[key.report] < selection.per_report and (
            key.report in taken or len(taken) < selection.limit
        ):
            taken[key.report] += 1
            kept.append(key)
    return kept if selection.per_report else kept[: selection.limit]


def assert_best(found, scores, selection, tolerance):
    """The found keys pass the selection, and score as the best ones do. Ties may go either way."""
    assert set(selected({key: scores[key] for key in found}, selection)) == set(found)
    expected = [scores[key] for key in selected(scores, selection)]
    assert [scores[key] for key in found] == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("exact_up_to", [0, 10_000], ids=["approximate", "exact"])
@pytest.mark.parametrize("selection", SELECTIONS)
def test_nearest(store, selection, exact_up_to, monkeypatch):
    monkeypatch.setattr(retrieval, "EXACT_UP_TO", exact_up_to)
    scores = {key: float(e.vectors[place] @ QUERY) for key, (e, place) in PLACES.items() if place != HEADING}
    assert_best(store.nearest(QUERY, selection), scores, selection, tolerance=0.01)


@pytest.mark.parametrize("selection", SELECTIONS)
def test_matching(store, selection):
    weights = {"solar": 1.0, "steel": 0.5, "absent": 2.0}
    found, scores = store.matching(Wording(weights), selection), bm25(weights)
    assert_best(found, scores, selection, tolerance=0.02)
    assert found == pytest.approx({key: scores[key] for key in found}, rel=0.02)


@pytest.mark.parametrize("selection", SELECTIONS)
def test_tagged(store, selection):
    scores = {key: e.tags[place][EVIDENCE] for key, (e, place) in PLACES.items() if e.tags[place]}
    found = store.tagged(EVIDENCE, selection)
    assert_best(found, scores, selection, tolerance=1e-6)
    assert found == pytest.approx({key: scores[key] for key in found})


def test_phrases_are_required_in_order_and_reach_segments_without_a_vector(store):
    def found(*phrases):
        return store.matching(Wording({"gain": 1.0}, phrases), Selection(50))

    assert found(["net", "zero"]) == {Key(report, HEADING): 0 for report in IDS}
    assert list(found(["zero", "harm"], ["site2"])) == [Key(IDS[2], HEADING + 1)]
    assert found(["zero", "net"]) == {}
    assert store.matching(Wording({"path": 1.0}), Selection(50)) == {}
    assert store.matching(Wording({}), Selection(50)) == {}


def test_a_term_is_never_query_syntax(store):
    terms = ["*", "sol*", "solar OR wind", '"}]}', "terms:solar", "{{x}}"]
    assert store.matching(Wording(dict.fromkeys(terms, 1.0)), Selection(5)) == store.term_weights(terms) == {}


def test_a_very_long_query_is_answered(store):
    weights = {f"term{number}": 0.1 for number in range(3000)} | {"site3": 1.0}
    assert list(store.matching(Wording(weights), Selection(5))) == [Key(IDS[3], HEADING + 1)]


def test_match_scores_and_term_weights(store):
    keys, scores = [Key(IDS[2], place) for place in range(50)], bm25({"wind": 2.0})
    expected = {key: scores[key] for key in keys if key in scores}
    assert store.match_scores(Wording({"wind": 2.0}), keys) == pytest.approx(expected, rel=0.02)
    assert store.term_weights(["wind", "site1", "absent"]) == pytest.approx(
        {"wind": rarity("wind"), "site1": rarity("site1")}, rel=0.01
    )


def test_lookups_keep_order_and_leave_out_what_is_absent(store):
    keys = [Key(IDS[3], 4), Key(IDS[1], 0)]
    asked = [keys[0], Key(IDS[1], 40), Key(IDS[1], -1), Key(id_of("absent"), 0), keys[1], keys[0]]
    profiles, vectors = store.profiles(asked)
    assert list(profiles.items()) == [(keys[0], ENTRIES[3].profile(4)), (keys[1], ENTRIES[1].profile(0))]
    np.testing.assert_allclose(vectors, [ENTRIES[3].vectors[4], ENTRIES[1].vectors[0]], atol=1e-3)
    assert store.segments(asked) == {keys[0]: ENTRIES[3].segments[4], keys[1]: ENTRIES[1].segments[0]}


def test_more_than_ten_thousand_results(location, opened):
    store, size = opened(location), 10_050
    store.put(make_entry("long", ["water"] * size, vectors=unit_vectors(0, size, dimensions=8)), None)
    assert len(store.matching(Wording({"water": 1.0}), Selection(20_000))) == size
    assert len(set(store.nearest(unit_vectors(1, 1, dimensions=8)[0], Selection(10_010)))) == 10_010
