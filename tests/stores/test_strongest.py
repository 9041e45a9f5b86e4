"""Each report's strongest segment for a tag, which coverage asks for once for each requirement."""

from store_samples import id_of, make_entry

from scopelens.indexer.stores.cluster import documents, ledger
from scopelens.indexer.stores.store import Key

A, B, C = map(id_of, "abc")
TEXTS = ["water"] * 7
TAGS = {
    "a": {0: {"x": 0.25, "y": 0.75}, 4: {"x": 0.5}, 6: {"x": 0.5}},
    "b": {6: {"x": 0.125}},
    "c": {},
}
STRONGEST_X = {Key(A, 4): (0.5, 2), Key(B, 6): (0.125, 3)}


def put(store, names):
    for name in names:
        store.put(make_entry(name, TEXTS, TAGS[name]), None)


def test_the_first_of_the_strongest_comes_with_its_page(store):
    put(store, "abc")
    assert store.strongest("x", [A, B, C, id_of("absent")]) == STRONGEST_X
    assert store.strongest("y", [A, B]) == {Key(A, 0): (0.75, 1)}
    assert store.strongest("y", [B]) == store.strongest("z", [A]) == store.strongest("x", []) == {}
    store.refresh(make_entry("a", TEXTS, {1: {"x": 1.0}}))
    store.delete(B)
    assert store.strongest("x", [A, B]) == {Key(A, 1): (1.0, 1)}


def test_a_cluster_answers_for_all_tags_with_one_request(cluster, monkeypatch):
    put(cluster, "abc")
    monkeypatch.setattr(ledger, "TRUSTED_SECONDS", 3600)
    cluster.revision()
    send, sent = cluster._server._client.send, []
    monkeypatch.setattr(cluster._server._client, "send", lambda *call: sent.append(call) or send(*call))
    assert [len(cluster.strongest(tag, [A, B, C])) for tag in "xyz"] == [2, 1, 0]
    assert len(sent) == 1


def test_reports_that_the_first_release_wrote_are_searched_instead(cluster, monkeypatch):
    writes = documents.writes

    def without_peaks(*arguments):
        *segments, summary = writes(*arguments)
        del summary.document["profile"]
        return [*segments, summary]

    put(cluster, "a")
    monkeypatch.setattr(documents, "writes", without_peaks)
    put(cluster, "bc")
    assert cluster.strongest("x", [A, B, C]) == STRONGEST_X
