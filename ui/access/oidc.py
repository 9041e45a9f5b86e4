"""Signing in through Streamlit's OpenID Connect support, set up in `.streamlit/secrets.toml`."""

import json
from collections.abc import Iterable
from typing import Any

from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from streamlit import auth_util
from streamlit.errors import StreamlitAuthError
from streamlit.user_info import generate_login_redirect_url
from streamlit.web.server.server_util import get_cookie_secret
from streamlit.web.server.starlette.starlette_app_utils import decode_signed_value
from streamlit.web.server.starlette.starlette_server_config import USER_COOKIE_NAME

from scopelens.errors import UsageError
from scopelens.ui.access.gate import wants_page

PROVIDER = "default"


def is_configured() -> bool:
    """Whether Streamlit's secrets have an `[auth]` section."""
    return bool(auth_util.get_secrets_auth_section())


class OidcLogin:
    """Admits those whom Streamlit signed in; given `users`, only those with one of these e-mail addresses."""

    logout_path = "/auth/logout"

    def __init__(self, users: Iterable[str]) -> None:
        if not auth_util.is_authlib_installed():
            raise UsageError('signing in by OIDC needs Authlib: run pip install "streamlit[auth]"')
        try:
            auth_util.validate_auth_credentials(PROVIDER)
        except StreamlitAuthError as error:
            raise UsageError(" ".join(str(error).split())) from error
        self._users = {user.casefold() for user in users}

    def admits(self, connection: HTTPConnection) -> bool:
        """Whether the visitor has Streamlit's signed cookie, or is fetching it."""
        if connection.scope["path"] in ("/auth/login", "/oauth2callback", self.logout_path):
            return True
        user = _user(connection)
        is_listed = str(user.get("email")).casefold() in self._users and user.get("email_verified", True)
        return bool(user.get("is_logged_in") and (is_listed or not self._users))

    async def challenge(self, request: Request) -> Response:
        """Off to the provider, unless it has already vouched for someone who is not listed."""
        if _user(request).get("is_logged_in"):
            return PlainTextResponse(f"Your account has no access. Sign out at {self.logout_path}.", 403)
        if wants_page(request):
            return RedirectResponse(generate_login_redirect_url(PROVIDER), 303)
        return PlainTextResponse("Sign in first.", 401)


def _user(connection: HTTPConnection) -> dict[str, Any]:
    def verified(name: str) -> Any:
        signed = connection.cookies.get(name, "").encode("latin-1")
        return decode_signed_value(get_cookie_secret(), name, signed)

    return dict(json.loads(auth_util.get_cookie_with_chunks(verified, USER_COOKIE_NAME) or "{}"))
