import json
import socket

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect
from streamlit.runtime.secrets import secrets_singleton
from streamlit.web.server.starlette.starlette_app_utils import create_signed_value

from scopelens.errors import ScopelensError, UsageError
from scopelens.ui import launch
from scopelens.ui.access import password
from scopelens.ui.access.gate import Gate

GUARDED = ["/", "/result/compare/compare.csv", "/source/report/picture", "/_stcore/upload_file/session/file"]
STREAM = "ws://127.0.0.1/_stcore/stream"
AS_BROWSER = {"accept": "text/html"}
AUTH = {
    "redirect_uri": "http://127.0.0.1/oauth2callback",
    "cookie_secret": "a secret that is long enough to sign with",
    "client_id": "workbench",
    "client_secret": "unused",
    "server_metadata_url": "http://127.0.0.1/unused",
}


@pytest.fixture(autouse=True)
def _no_login_set_up(monkeypatch):
    monkeypatch.delenv("SCOPELENS_PASSWORD", raising=False)
    monkeypatch.delenv("SCOPELENS_USERS", raising=False)
    monkeypatch.setattr(secrets_singleton, "_secrets", {})
    monkeypatch.setattr(password, "SECONDS_AFTER_A_WRONG_GUESS", 0)


def visitor(read_only=False):
    """A client of a site that answers everything, behind the gate."""

    async def stream(websocket):
        await websocket.accept()
        await websocket.send_text("inside")

    routes = [
        WebSocketRoute("/_stcore/stream", stream),
        Route("/{path:path}", lambda _: PlainTextResponse("inside"), methods=["GET", "PUT"]),
    ]
    gate = Middleware(Gate, launch.choose_login("127.0.0.1"), read_only)
    site = Starlette(routes=routes, middleware=[gate])
    return TestClient(site, base_url="http://127.0.0.1", follow_redirects=False)


def streams(client, **headers):
    try:
        with client.websocket_connect(STREAM, headers=headers) as websocket:
            return websocket.receive_text() == "inside"
    except WebSocketDisconnect:
        return False


def statuses(client):
    return {client.request(method, path).status_code for path in GUARDED for method in ("GET", "PUT")}


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "reports.example"])
def test_beyond_loopback_needs_a_login(host, monkeypatch):
    monkeypatch.setenv("SCOPELENS_PASSWORD", " ")
    with pytest.raises(UsageError, match="SCOPELENS_PASSWORD"):
        launch.choose_login(host)
    monkeypatch.setenv("SCOPELENS_PASSWORD", "secret")
    assert launch.choose_login(host)


def test_loopback_is_open_to_this_site_alone():
    client = visitor()
    assert statuses(client) == {200}
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    assert streams(client, origin="http://127.0.0.1")
    assert not streams(client, origin="http://other.example")
    assert client.get("/", headers={"host": "other.example"}).status_code == 403


def test_read_only_takes_no_uploads():
    client = visitor(read_only=True)
    assert [client.put(path).status_code for path in GUARDED] == [200, 200, 200, 403]


def test_the_password_guards_everything_but_the_health_check(monkeypatch):
    monkeypatch.setenv("SCOPELENS_PASSWORD", "grüne Wiese")
    client = visitor()
    assert client.get("/_stcore/health").status_code == 200
    assert "not the password" in client.post("/login", data={"password": "wrong"}).text
    assert statuses(client) == {401}
    assert not streams(client)
    assert 'value="/compare?view=Trends"' in client.get("/compare?view=Trends", headers=AS_BROWSER).text

    signed_in = client.post("/login", data={"password": "grüne Wiese", "destination": "//other.example"})
    assert signed_in.headers["location"] == "/other.example"
    assert statuses(client) == {200}
    assert streams(client)

    monkeypatch.setattr(password, "SIGNED_IN_SECONDS", -1)
    assert statuses(client) == {401}


def test_a_cookie_of_another_server_is_refused(monkeypatch):
    monkeypatch.setenv("SCOPELENS_PASSWORD", "secret")
    first, second = visitor(), visitor()
    first.post("/login", data={"password": "secret"})
    second.cookies = first.cookies
    assert (statuses(first), statuses(second)) == ({200}, {401})


@pytest.mark.parametrize(
    ("email", "secret", "status"),
    [
        ("Auditor@firm.example", AUTH["cookie_secret"], 200),
        ("stranger@firm.example", AUTH["cookie_secret"], 403),
        ("auditor@firm.example", "another secret", 401),
    ],
)
def test_oidc_admits_listed_users_whom_streamlit_signed_in(monkeypatch, email, secret, status):
    monkeypatch.setattr(secrets_singleton, "_secrets", {"auth": AUTH})
    monkeypatch.setenv("SCOPELENS_USERS", "auditor@firm.example, analyst@firm.example")
    client = visitor()
    assert client.get("/", headers=AS_BROWSER).headers["location"].startswith("/auth/login?provider=")
    assert statuses(client) == {401}
    user = json.dumps({"is_logged_in": True, "email": email})
    client.cookies["_streamlit_user"] = create_signed_value(secret, "_streamlit_user", user).decode()
    assert statuses(client) == {status}
    assert streams(client) == (status == 200)


def test_incomplete_oidc_settings_stop_the_start(monkeypatch):
    monkeypatch.setattr(secrets_singleton, "_secrets", {"auth": {"client_id": "workbench"}})
    with pytest.raises(UsageError, match="redirect_uri"):
        launch.choose_login("127.0.0.1")


def test_a_taken_port_is_an_error_only_when_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ScopelensError, match="in use"):
            launch.listen("127.0.0.1", port)
        monkeypatch.setattr(launch, "USUAL_PORTS", [port])
        with launch.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
