"""Signing in with one shared password."""

import asyncio
import secrets
from urllib.parse import parse_qs

from itsdangerous import TimestampSigner
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from scopelens.ui.access.gate import wants_page
from scopelens.ui.rendering import render

COOKIE = "scopelens_login"
LOGIN_PATH = "/login"
SIGNED_IN_SECONDS = 12 * 3600
SECONDS_AFTER_A_WRONG_GUESS = 1.0
MAX_FORM_BYTES = 16_384


class PasswordLogin:
    """A form that sets a signed cookie. The key lives in this process, so a restart signs everyone out."""

    logout_path = "/logout"

    def __init__(self, password: str) -> None:
        self._password = password.encode()
        self._signer = TimestampSigner(secrets.token_bytes())
        self._one_guess_at_a_time = asyncio.Lock()

    def admits(self, connection: HTTPConnection) -> bool:
        """Whether the visitor has a fresh cookie of ours."""
        if connection.scope["path"] in (LOGIN_PATH, self.logout_path):
            return False
        return self._signer.validate(connection.cookies.get(COOKIE, ""), SIGNED_IN_SECONDS)

    async def challenge(self, request: Request) -> Response:
        """The form, or the outcome of sending it."""
        path = request.scope["path"]
        if path == LOGIN_PATH and request.method == "POST":
            return await self._sign_in(request)
        if path in (LOGIN_PATH, self.logout_path):
            response = RedirectResponse("/", 303)
            if path == self.logout_path:
                response.delete_cookie(COOKIE)
            return response
        if wants_page(request):
            return _form(f"{request.url.path}?{request.url.query}".rstrip("?"))
        return PlainTextResponse("Sign in first.", 401)

    async def _sign_in(self, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_FORM_BYTES:
                return PlainTextResponse("The form is too large.", 413)
        fields = {name: values[0] for name, values in parse_qs(body.decode(errors="replace")).items()}
        # One leading slash keeps the visitor on this host.
        destination = "/" + fields.get("destination", "").lstrip("/\\")
        async with self._one_guess_at_a_time:
            if not secrets.compare_digest(fields.get("password", "").encode(), self._password):
                await asyncio.sleep(SECONDS_AFTER_A_WRONG_GUESS)
                return _form(destination, "That is not the password.")
        response = RedirectResponse(destination, 303)
        response.set_cookie(
            COOKIE,
            self._signer.sign(secrets.token_hex()).decode(),
            SIGNED_IN_SECONDS,
            httponly=True,
            secure=request.headers.get("origin", "").startswith("https:"),
        )
        return response


def _form(destination: str, problem: str = "") -> Response:
    return HTMLResponse(render("login", path=LOGIN_PATH, destination=destination, problem=problem), 401)
