"""The check that every request passes first.

It stands outside Streamlit, as downloads, uploads and page images never reach a page's script.
"""

import ipaddress
from typing import Protocol
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

HEALTH_PATH = "/_stcore/health"
UPLOAD_PATH = "/_stcore/upload_file"
HEADERS = {
    # The browser itself refuses anything from another host, whatever a page may come to hold.
    "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "frame-ancestors 'self'; base-uri 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Login(Protocol):
    """A way to sign in."""

    logout_path: str

    def admits(self, connection: HTTPConnection) -> bool:
        """Whether this visitor is signed in, or on the way to the identity provider."""

    async def challenge(self, request: Request) -> Response:
        """The answer to a visitor who is not."""


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach the host."""
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def wants_page(request: Request) -> bool:
    """Whether a browser is opening a page, rather than fetching a part of one."""
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


class Gate:
    """ASGI middleware that turns away other sites and, given a login, visitors who are not signed in."""

    def __init__(self, app: ASGIApp, login: Login | None, read_only: bool = False) -> None:
        self._app, self._login, self._read_only = app, login, read_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        responder = await self._responder(HTTPConnection(scope), receive)
        await responder(scope, receive, send_with_headers)

    async def _responder(self, connection: HTTPConnection, receive: Receive) -> ASGIApp:
        is_socket = connection.scope["type"] == "websocket"
        if self._is_foreign(connection):
            return WebSocketClose() if is_socket else PlainTextResponse("Refused: another site asked.", 403)
        if self._read_only and connection.scope["path"].startswith(UPLOAD_PATH) and not is_socket:
            return PlainTextResponse("This workbench is read-only.", 403)
        if not self._login or connection.scope["path"] == HEALTH_PATH or self._login.admits(connection):
            return self._app
        if is_socket:
            return WebSocketClose()
        return await self._login.challenge(Request(connection.scope, receive))

    def _is_foreign(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        try:
            if origin is not None and urlsplit(origin).netloc != host:
                return True
            # Without a login, a site that points its own name at this machine could read the library.
            return not self._login and not is_loopback(urlsplit(f"//{host}").hostname or "")
        except ValueError:
            return True
