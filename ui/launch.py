"""Starting the workbench's server."""

import errno
import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st
import uvicorn
from starlette.middleware import Middleware
from streamlit.web.bootstrap import load_config_options

from scopelens.errors import ScopelensError, UsageError
from scopelens.indexer.parsing.limits import MAX_FILE_BYTES, MEGABYTE
from scopelens.library import Library
from scopelens.ui import app, result_routes, viewer
from scopelens.ui.access import oidc
from scopelens.ui.access.gate import Gate, Login, is_loopback
from scopelens.ui.access.password import PasswordLogin
from scopelens.ui.theme import THEME
from scopelens.ui.workbench import Workbench

USUAL_PORTS = range(8501, 8521)
SECONDS_TO_SHUT_DOWN = 3
# These win over any Streamlit configuration that the user keeps for other apps.
OPTIONS = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "runner.postScriptGC": False,  # A full collection after each click costs more than most searches.
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": MAX_FILE_BYTES // MEGABYTE,
}


def serve(
    library: Library,
    host: str,
    port: int | None,
    read_only: bool,
    announce: Callable[[str], None],
    show: app.View = app.show,
) -> None:
    """Serve the library until interrupted. `announce` gets the address, and `show` draws each run."""
    load_config_options(OPTIONS | THEME)
    login = choose_login(host)
    logout_path = login.logout_path if login else None
    with listen(host, port) as listener, Workbench(library, read_only, logout_path) as bench:
        site = st.App(
            partial(show, bench),
            routes=[*result_routes.routes(bench), *viewer.routes(bench)],
            middleware=[Middleware(Gate, login, read_only)],
            on_script_error=app.explain,
        )
        threading.Thread(target=bench.warm_up, daemon=True).start()
        announce(_address(listener))
        _run(site, listener)


def _run(site: st.App, listener: socket.socket) -> None:
    """Answer requests until interrupted. `App.run` would look up the machine's address on the internet."""
    config = uvicorn.Config(
        site,
        log_level="warning",
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=SECONDS_TO_SHUT_DOWN,
    )
    # Uvicorn raises the signal again once it has stopped, and the library is yet to be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def choose_login(host: str) -> Login | None:
    """The login that is set up. Only loopback may go without one."""
    if password := os.environ.get("SCOPELENS_PASSWORD", "").strip():
        return PasswordLogin(password)
    if oidc.is_configured():
        return oidc.OidcLogin(os.environ.get("SCOPELENS_USERS", "").replace(",", " ").split())
    if not is_loopback(host):
        raise UsageError(
            f"other machines could reach {host or 'every address'}, so it needs a login: "
            "set SCOPELENS_PASSWORD, or set up OIDC under [auth] in .streamlit/secrets.toml"
        )
    return None


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on this port, or else on the first of the usual ones that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise ScopelensError(f"cannot listen on {host}: {error.strerror}") from error
        else:
            # Connections inherit this. Without it, small messages wait 40 ms for each other.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            return listener
    raise ScopelensError(f"port {port} is in use; choose another with --port")


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
