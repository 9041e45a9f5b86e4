"""Both official clients against a scripted server on loopback: bad replies, TLS and secrets."""

import base64
import json
import logging
import socket
import ssl
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme
from click.testing import CliRunner
from store_samples import server_at, unit_vectors

from scopelens.cli.main import cli
from scopelens.errors import LibraryError, UsageError
from scopelens.indexer.stores import opening
from scopelens.indexer.stores.cluster import address
from scopelens.indexer.stores.cluster import server as server_module
from scopelens.indexer.stores.cluster.address import Access, Address
from scopelens.indexer.stores.cluster.dialects import Elasticsearch
from scopelens.indexer.stores.cluster.server import Action

SECRET = "s3cret-Value"
VERSIONS = {
    "Elasticsearch": {"number": "9.1.0"},
    "OpenSearch": {"number": "3.5.0", "distribution": "opensearch"},
}
SHARDS = {"total": 2, "successful": 2, "failed": 0}
FOUND = {"timed_out": False, "_shards": SHARDS, "hits": {"hits": []}}
BUSY = {"status": 429, "error": {"type": "rejected_execution_exception", "reason": "queue full"}}
BROKEN = {"status": 400, "error": {"type": "mapper_parsing_exception", "reason": "bad\nfield"}}
SILENCE = object()


class Scripted(ThreadingHTTPServer):
    """Gives `replies` in turn, and the last one from then on."""

    def __init__(self, product):
        super().__init__(("127.0.0.1", 0), Handler)
        self.product, self.about = product, {"version": VERSIONS[product]}
        self.replies, self.requests, self.ended = [FOUND], [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/library"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        server.requests.append((self.headers, body))
        server.last_path = self.path
        replies = [server.about] if self.path == "/" else server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply is SILENCE:
            server.ended.wait()
            return
        self.send_response(200 if isinstance(reply, bytes) else reply.get("status", 200))
        self.send_header("content-type", "application/json")
        if server.product == "Elasticsearch":
            self.send_header("x-elastic-product", "Elasticsearch")
        self.end_headers()
        self.wfile.write(reply if isinstance(reply, bytes) else json.dumps(reply).encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    for variable in (address.API_KEY, address.USER, address.PASSWORD, address.AUTHORITY):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(server_module, "sleep", (slept := []).append)
    return slept


@pytest.fixture(params=VERSIONS)
def mock(request):
    with Scripted(request.param) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


@pytest.fixture
def server(mock):
    with server_at(mock.url) as server:
        yield server


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def bulk_reply(*items):
    return {"items": [{"index": item} for item in items]}


def test_each_product_gets_its_own_client(mock, server):
    server.search("index", {})
    assert server.dialect.product == mock.product
    assert mock.requests[-1][0]["user-agent"].startswith(f"{mock.product.lower()}-py")


def test_a_knn_search_names_no_search_type_which_elasticsearch_would_refuse(mock, server):
    server.search("index", Elasticsearch().approximate(unit_vectors(0, 1)[0], {}, 5) | {"size": 5})
    assert "search_type" not in mock.last_path
    server.search("index", {"query": {}})
    assert "search_type=dfs_query_then_fetch" in mock.last_path


def test_a_busy_cluster_is_asked_again_after_longer_pauses(mock, server, pauses):
    mock.replies = [BUSY] * 6 + [FOUND]
    assert server.search("index", {}) == FOUND
    assert len(pauses) == 6
    assert pauses[5] > pauses[2] > pauses[0]
    mock.replies = [BUSY]
    with pytest.raises(LibraryError, match=r"busy.*429.*queue full"):
        server.search("index", {})


def test_only_rejected_bulk_items_are_sent_again(mock, server):
    done = {"status": 201}
    mock.replies = [bulk_reply(done, BUSY, done), bulk_reply(done)]
    server.bulk("index", [Action(name, {"text": "a\nb"}) for name in "xyz"])
    assert mock.requests[-2][1] == b'{"index":{"_id":"y"}}\n{"text":"a\\nb"}\n'


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (bulk_reply({"status": 201}, BROKEN), "mapper_parsing_exception: bad field"),
        (bulk_reply({"status": 201}), "only 1 of 2"),
        (bulk_reply(BUSY, BUSY), "busy"),
    ],
)
def test_a_failed_bulk_item_is_an_error(mock, server, reply, cause):
    mock.replies = [reply]
    with pytest.raises(LibraryError, match=cause):
        server.bulk("index", [Action("x", {}), Action("y", {})])


@pytest.mark.parametrize("good_batches", [0, 3, 4])
def test_a_failure_in_any_batch_is_an_error(mock, server, monkeypatch, good_batches):
    monkeypatch.setattr(server_module, "BULK_BYTES", 1)
    good = bulk_reply({"status": 201})
    mock.replies = [*[good] * good_batches, bulk_reply(BROKEN), good]
    with pytest.raises(LibraryError, match="bad field"):
        server.bulk("index", [Action(name, {}) for name in "vwxyz"])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (FOUND | {"timed_out": True}, "timed out"),
        (FOUND | {"_shards": SHARDS | {"successful": 1, "failed": 1}}, "1 of 2 shards"),
        (FOUND | {"_shards": SHARDS | {"successful": 1}}, "1 of 2 shards"),
        (BROKEN, "HTTP 400"),
        ({"status": 404, "error": {"type": "index_not_found_exception"}}, "index_not_found"),
    ],
)
def test_a_partial_reply_is_never_none_found(mock, server, reply, cause):
    mock.replies = [reply, {"responses": [FOUND, reply]}]
    with pytest.raises(LibraryError, match=cause):
        server.search("index", {})
    with pytest.raises(LibraryError, match=cause):
        list(server.searches("index", [{}, {}]))


def test_a_document_on_a_failed_shard_is_not_taken_for_absent(mock, server):
    mock.replies = [{"docs": [{"found": False}, {"error": {"type": "no_shard_available_action_exception"}}]}]
    with pytest.raises(LibraryError, match="no_shard_available"):
        list(server.documents("index", ["a", "b"], ["segment"]))


@pytest.mark.parametrize(("reply", "cause"), [(SILENCE, "timed out"), (b'{"hits": {"hi', "not JSON")])
def test_silence_and_a_cut_off_reply_are_errors(mock, monkeypatch, reply, cause):
    monkeypatch.setenv(address.TIMEOUT, "1" if reply is SILENCE else "60")
    mock.replies = [reply]
    with pytest.raises(LibraryError, match=cause), server_at(mock.url) as server:
        server.search("index", {})


@pytest.mark.parametrize(
    ("about", "cause"), [({"hello": 1}, "neither"), ({"version": {"number": "7.17.0"}}, "8.12 or newer")]
)
def test_another_kind_of_server_is_refused(mock, about, cause):
    mock.about = about
    with pytest.raises(LibraryError, match=cause):
        server_at(mock.url)


@pytest.mark.parametrize(("meta", "cause"), [({}, "not a Scopelens"), ({"scopelens_format": 99}, "upgrade")])
def test_a_strange_or_newer_index_is_left_alone(mock, meta, cause):
    mock.replies = [{"library.records": {"mappings": {"_meta": meta}}}]
    with pytest.raises(LibraryError, match=cause):
        opening.open_store(mock.url)


def test_an_unreachable_cluster_gets_one_line(closed_port):
    node = f"http://127.0.0.1:{closed_port}"
    result = CliRunner().invoke(cli, ["list", "--library", f"{node}/library"])
    assert result.exit_code == 1
    assert result.output == f"Error: the cluster at {node} cannot be reached: Connection refused\n"


def test_a_second_node_stands_in_for_a_dead_one(mock, closed_port):
    with server_at(mock.url.replace("//", f"//127.0.0.1:{closed_port},")) as server:
        assert [server.search("index", {}) for _ in range(3)] == [FOUND] * 3


def test_tls_is_verified(mock, monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    accept = mock.get_request
    monkeypatch.setattr(mock, "get_request", lambda: (context.wrap_socket(accept()[0], True), ("", 0)))
    url = mock.url.replace("http:", "https:")
    with pytest.raises(LibraryError, match=f"certificate.*{address.AUTHORITY}"):
        server_at(url)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv(address.AUTHORITY, str(tmp_path / "ca.pem"))
    with server_at(url) as server:
        assert server.search("index", {}) == FOUND
        trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
        with pytest.raises(LibraryError, match="certificate"):
            server.search("index", {})
    authority.issue_cert("another.example").configure_cert(context)
    with pytest.raises(LibraryError, match="mismatch"):
        server_at(url)


@pytest.mark.parametrize(
    ("variables", "header"),
    [
        ({address.API_KEY: SECRET + "\n"}, f"ApiKey {SECRET}"),
        (
            {address.USER: "reader", address.PASSWORD: SECRET},
            "Basic " + base64.b64encode(f"reader:{SECRET}".encode()).decode(),
        ),
    ],
)
def test_secrets_are_sent_but_never_shown(mock, monkeypatch, caplog, variables, header):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    mock.replies = [{"status": 401, "error": {}}, {"status": 403, "error": {"reason": f"{header} {SECRET}"}}]
    with server_at(mock.url) as server:
        with caplog.at_level(logging.DEBUG), pytest.raises(LibraryError, match="credentials") as refused:
            server.search("index", {})
        with pytest.raises(LibraryError, match="denied") as echoed:
            server.search("index", {})
    shown = "".join([caplog.text, *traceback.format_exception(refused.value), str(echoed.value)])
    assert {headers["authorization"] for headers, _ in mock.requests} == {header}
    assert SECRET not in shown
    assert header.split()[1] not in shown


@pytest.mark.parametrize(
    "url",
    [
        f"https://user:{SECRET}@127.0.0.1/name",
        f"https://127.0.0.1/name?key={SECRET}",
        f"https://user:{SECRET}/name",
        "https://127.0.0.1",
        "https://127.0.0.1/a/b",
        "https://127.0.0.1/*",
        "https://127.0.0.1/a.records",
        "https://127.0.0.1/_all",
        "https://[::1/name",
        "https:/127.0.0.1/name",
        "ftp://127.0.0.1/name",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(UsageError) as refused:
        Address.parse(url)
    assert SECRET not in "".join(traceback.format_exception(refused.value))


def test_urls_are_read():
    assert Address.parse("HTTPS://[::1]:9200,localhost/eu-2024/") == Address(
        ("https://[::1]:9200", "https://localhost:443"), "eu-2024", is_loopback=True
    )


@pytest.mark.parametrize(
    ("url", "variable", "value", "cause"),
    [
        ("http://search.example/a", address.API_KEY, SECRET, "unencrypted"),
        ("https://search.example/a", address.API_KEY, f"{SECRET}\nmore", "one line"),
        ("https://search.example/a", address.PASSWORD, SECRET, "set both"),
        ("https://search.example/a", address.AUTHORITY, "absent.pem", "PEM"),
        ("https://search.example/a", address.TIMEOUT, "soon", "whole number"),
    ],
)
def test_unsafe_or_wrong_settings_are_refused_before_any_request(monkeypatch, url, variable, value, cause):
    monkeypatch.setenv(variable, value)
    with pytest.raises(UsageError, match=cause):
        Access.from_environment(Address.parse(url))


def test_missing_clients_name_the_extra(monkeypatch, closed_port):
    monkeypatch.setattr(opening, "find_spec", lambda _: None)
    with pytest.raises(LibraryError, match=r"\.\[cluster\]"):
        opening.open_store(f"http://127.0.0.1:{closed_port}/library")
