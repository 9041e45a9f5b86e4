"""Dead workers, slow workers, races with a switch, and a dying node, on a real server."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fsspec
import pytest
from store_samples import MODEL, assert_same_entry, documents_in, id_of, indexes_of, make_entry, server_at

from scopelens.errors import LibraryError, ModelError, UsageError
from scopelens.indexer.stores.cluster import ledger, writing
from scopelens.indexer.stores.cluster import server as server_module
from scopelens.indexer.stores.cluster.address import FILES, Address
from scopelens.indexer.stores.cluster.clients import NoReplyError
from scopelens.indexer.stores.cluster.files import Files
from scopelens.indexer.stores.cluster.server import Server
from scopelens.indexer.stores.store import Key, Note, Selection, Wording

A, B = id_of("a"), id_of("b")
DOCUMENTS_PER_REPORT = 3
TESTS = Path(__file__).parent.parent
DYING_WORKER = """
import os, signal, sys
from pathlib import Path
from store_samples import make_entry
from scopelens.indexer.stores.cluster.server import Server
from scopelens.indexer.stores.opening import open_store

store, bulk = open_store(sys.argv[1]), Server.bulk
store.put(make_entry("a"), Path(sys.argv[2]))
Server.bulk = lambda *arguments: (bulk(*arguments), os.kill(os.getpid(), signal.SIGKILL))
store.put(make_entry("b"), Path(sys.argv[2]))
"""


def found(store, limit=100):
    return {key.report for key in store.matching(Wording({"water": 1.0}), Selection(limit))}


def once_after(monkeypatch, owner, name, interlude):
    """Run the interlude when the method next returns."""
    method = getattr(owner, name)

    def interrupted(*arguments):
        monkeypatch.setattr(owner, name, method)
        result = method(*arguments)
        interlude()
        return result

    monkeypatch.setattr(owner, name, interrupted)


@pytest.mark.parametrize("next_report", ["b", "c"], ids=["added again", "never added again"])
def test_a_killed_worker_leaves_nothing_visible_and_is_cleaned_up(
    cluster_url, cluster, tmp_path, monkeypatch, next_report
):
    (file := tmp_path / "report.pdf").write_bytes(b"%PDF")
    worker = subprocess.run([sys.executable, "-c", DYING_WORKER, cluster_url, file], cwd=TESTS, check=False)
    assert worker.returncode == -9
    assert documents_in(cluster_url) == 2 * DOCUMENTS_PER_REPORT
    assert found(cluster) == {report.id for report in cluster.reports()} == {A}
    if next_report == "c":
        monkeypatch.setattr(writing, "ABANDONED_SECONDS", 0)
    assert cluster.put(make_entry(next_report), file)
    assert found(cluster) == {A, id_of(next_report)}
    assert documents_in(cluster_url) == 2 * DOCUMENTS_PER_REPORT
    assert len(list((tmp_path / "files").rglob("*.pdf"))) == 2


def test_a_slow_worker_that_was_taken_for_dead_starts_again(cluster_url, cluster, opened, monkeypatch):
    monkeypatch.setattr(writing, "ABANDONED_SECONDS", 0)
    once_after(monkeypatch, Server, "bulk", lambda: opened(cluster_url).put(make_entry("b"), None))
    assert cluster.put(make_entry("a"), None)
    assert_same_entry(cluster.entry(A), make_entry("a"))
    assert documents_in(cluster_url) == 2 * DOCUMENTS_PER_REPORT


def test_an_upload_under_way_takes_no_place_among_the_results(cluster_url, cluster, opened, monkeypatch):
    cluster.put(make_entry("a", ["water and other matters"]), None)
    reader, seen = opened(cluster_url), []
    monkeypatch.setattr(ledger, "TRUSTED_SECONDS", 3600)
    reader.revision()
    once_after(monkeypatch, Server, "bulk", lambda: seen.append(found(reader, limit=1)))
    cluster.put(make_entry("b", ["water"]), None)
    assert seen == [{A}]
    assert found(cluster, limit=1) == {B}


@pytest.mark.parametrize("model", [MODEL, "second"])
def test_a_report_that_misses_a_switch_is_written_again_or_refused(
    cluster_url, cluster, opened, monkeypatch, model
):
    cluster.put(make_entry("a"), None)
    (reindexer := opened(cluster_url)).stage(make_entry("a", model=model))
    once_after(monkeypatch, Server, "bulk", lambda: reindexer.switch(model))
    if model == MODEL:
        assert cluster.put(make_entry("b"), None)
    else:
        with pytest.raises(ModelError):
            cluster.put(make_entry("b"), None)
    assert (
        found(cluster) == {report.id for report in cluster.reports()} == ({A, B} if model == MODEL else {A})
    )
    [(index, aliases)] = indexes_of(cluster_url).items()
    assert index.endswith("-2")
    assert aliases == [f"{Address.parse(cluster_url).name}.segments"]


def test_a_commit_just_before_the_flip_calls_the_switch_off(cluster_url, cluster, opened, monkeypatch):
    cluster.put(make_entry("a"), None)
    cluster.stage(make_entry("a"))
    adder, change, calls = opened(cluster_url), cluster._ledger.change, []

    def add_before_the_flip(*arguments):
        calls.append(arguments)
        if len(calls) == 2:  # The first change announced the switch.
            adder.put(make_entry("b"), None)
        return change(*arguments)

    monkeypatch.setattr(cluster._ledger, "change", add_before_the_flip)
    assert not cluster.switch(MODEL)
    assert found(cluster) == {A, B}


def test_writes_whose_replies_are_lost_happen_once(cluster_url, cluster, monkeypatch):
    client = cluster._server._client
    send, answered = client.send, set()

    def lose_first_replies(method, path, body, headers):
        reply = send(method, path, body, headers)
        if (method == "PUT" or "_bulk" in path) and (path, body) not in answered:
            answered.add((path, body))
            raise NoReplyError("connection reset", may_pass=True)
        return reply

    monkeypatch.setattr(client, "send", lose_first_replies)
    assert cluster.put(make_entry("a"), None)
    cluster.refresh(make_entry("a", ["water", "wind"]))
    assert cluster.segments([Key(A, 1)])[Key(A, 1)].text == "wind"
    assert documents_in(cluster_url) == DOCUMENTS_PER_REPORT


def test_records_are_read_in_pages_and_changes_are_never_missed(cluster_url, cluster, opened, monkeypatch):
    monkeypatch.setattr(server_module, "PAGE", 2)
    monkeypatch.setattr(ledger, "PAGE", 2)
    reader, notes = opened(cluster_url), [Note("mark", str(number), "{}") for number in range(6)]
    for note in notes:
        cluster.put_note(note)
        if note is notes[0]:
            assert reader.notes() == [note]
    assert reader.notes() == opened(cluster_url).notes() == notes


def test_a_lost_index_is_an_error_and_is_not_papered_over(cluster_url, cluster, opened):
    cluster.put(make_entry("a"), None)
    with server_at(cluster_url) as server:
        server.request("DELETE", f"/{next(iter(indexes_of(cluster_url)))}")
    for act in (found, lambda store: store.entry(A), lambda store: store.put(make_entry("b"), None)):
        with pytest.raises(LibraryError, match="lost segments"):
            act(opened(cluster_url))


def test_files_go_to_any_fsspec_store(monkeypatch, tmp_path):
    monkeypatch.setenv(FILES, "memory://bucket")
    (file := tmp_path / "a.pdf").write_bytes(b"%PDF")
    (files := Files(Address.parse("https://search.example/name"))).keep(file, "copy.pdf")
    assert fsspec.filesystem("memory").cat("bucket/name/copy.pdf") == b"%PDF"
    with files.local("copy.pdf") as copy:
        assert copy.read_bytes() == b"%PDF"
    files.delete("copy.pdf")
    files.delete("copy.pdf")
    with files.local("copy.pdf") as copy:
        assert copy is None
    monkeypatch.delenv(FILES)
    with pytest.raises(UsageError, match=FILES):
        Files(Address.parse("https://search.example/name")).keep(file, "copy.pdf")


@pytest.fixture
def second_node(cluster_url):
    """The port of a data node that has joined the test cluster, and a function that kills it."""
    with server_at(cluster_url) as server:
        about = server.request("GET", "/")
    if about["cluster_name"] != "scopelens-test":
        pytest.skip("needs the server that .ci/opensearch starts")
    first = int(about["name"].removeprefix("node-"))
    variables = os.environ | {"OPENSEARCH_JOIN": str(first), "OPENSEARCH_PORT": str(first + 1)}

    def run(*arguments):
        subprocess.run([TESTS.parent / ".ci" / "opensearch", *arguments], env=variables, check=True)

    run("start", "-Enode.roles=data")
    yield first + 1, lambda: run("stop")
    run("stop")


def test_killing_the_node_with_the_primaries_loses_no_acknowledged_report(cluster_url, opened, second_node):
    port, kill = second_node
    indexes = f"{Address.parse(cluster_url).name}.*"
    store = opened(cluster_url.replace("//", f"//127.0.0.1:{port},"))
    entries = [make_entry(name) for name in "abcdefgh"]
    store.put(entries[0], None)
    with server_at(cluster_url) as server:
        settled = f"/_cluster/health/{indexes}?wait_for_status=green&wait_for_no_relocating_shards=true"
        for node, copies in ((f"node-{port}", 2), (None, 4)):
            server.request("PUT", f"/{indexes}/_settings", {"routing.allocation.require._name": node})
            server.request("GET", f"{settled}&wait_for_events=languid&wait_for_active_shards={copies}")
        shards = server.request("POST", f"/{indexes}/_search_shards")
    primaries = {
        shards["nodes"][s["node"]]["name"] for group in shards["shards"] for s in group if s["primary"]
    }
    assert primaries == {f"node-{port}"}
    with ThreadPoolExecutor(2) as threads:
        puts = [threads.submit(store.put, entry, None) for entry in entries[1:]]
        puts[1].result()
        kill()
    assert [put.result() for put in puts] == [True] * 7
    survivor = opened(cluster_url)
    for entry in entries:
        assert_same_entry(survivor.entry(entry.report.id), entry)
    assert documents_in(cluster_url) == len(entries) * DOCUMENTS_PER_REPORT
