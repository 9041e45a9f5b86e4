"""A cluster library's URL, and the settings that come from the environment."""

import base64
import ipaddress
import os
import re
import ssl
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from scopelens.errors import UsageError

API_KEY = "SCOPELENS_CLUSTER_API_KEY"
USER = "SCOPELENS_CLUSTER_USER"
PASSWORD = "SCOPELENS_CLUSTER_PASSWORD"
AUTHORITY = "SCOPELENS_CLUSTER_CA"
FILES = "SCOPELENS_CLUSTER_FILES"
SHARDS = "SCOPELENS_CLUSTER_SHARDS"
TIMEOUT = "SCOPELENS_CLUSTER_TIMEOUT"
DEFAULT_PORTS = {"http": 80, "https": 443}
# No dots, as a dot separates the library's name from the rest of an index's name.
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,99}")
_HOST = re.compile(r"[\w.:-]+")
_TOKEN = re.compile(r"[!-~]+")
_FORM = "a cluster library's URL is https://HOST:PORT/NAME"


@dataclass(frozen=True, slots=True)
class Address:
    """Where a library is. `nodes` are base URLs of the same cluster."""

    nodes: tuple[str, ...]
    name: str
    is_loopback: bool

    @classmethod
    def parse(cls, url: str) -> Self:
        """Read `https://host:9200/NAME`. No error repeats the URL, as it may hold a password."""
        if "@" in url:
            raise UsageError(f"keep credentials out of the URL: set {API_KEY}, or {USER} and {PASSWORD}")
        scheme, _, rest = url.strip().partition("://")
        scheme = scheme.lower()
        hosts, _, name = rest.rstrip("/").partition("/")
        if scheme not in DEFAULT_PORTS:
            raise UsageError(f"a library is a folder or on a cluster; {_FORM}")
        if not _NAME.fullmatch(name):
            raise UsageError(f"{_FORM}, with a NAME of lower-case letters, digits, - and _")
        names, nodes = zip(*(_node(scheme, host) for host in hosts.split(",")), strict=True)
        return cls(nodes, name, all(map(_is_loopback, names)))

    @property
    def is_encrypted(self) -> bool:
        """Whether requests go over TLS."""
        return self.nodes[0].startswith("https:")

    def __str__(self) -> str:
        return ", ".join(self.nodes)


@dataclass(frozen=True, slots=True)
class Access:
    """How to talk to a cluster. `secrets` are the strings that no message may show."""

    timeout: int
    tls: ssl.SSLContext | None
    headers: dict[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def from_environment(cls, address: Address) -> Self:
        """The credentials, certificate authority and time limit that the environment gives."""
        scheme, secrets = _credentials()
        if secrets and not (address.is_encrypted or address.is_loopback):
            raise UsageError(f"credentials are not sent unencrypted to {address}; use https")
        headers = {"authorization": f"{scheme} {secrets[0]}"} if secrets else {}
        return cls(whole_number(TIMEOUT, 60), _tls() if address.is_encrypted else None, headers, secrets)

    def redacted(self, text: str) -> str:
        """The text on one line, without any secret."""
        for secret in self.secrets:
            text = text.replace(secret, "***")
        return " ".join(text.split())


def whole_number(variable: str, default: int) -> int:
    """A positive number from the environment."""
    value = os.environ.get(variable) or str(default)
    if not (value.isdecimal() and len(value) < 7 and int(value) > 0):
        raise UsageError(f"{variable} must be a whole number from 1 to 999999")
    return int(value)


def _node(scheme: str, host: str) -> tuple[str, str]:
    try:
        parts = urlsplit(f"//{host}")
        name, port = parts.hostname or "", parts.port or DEFAULT_PORTS[scheme]
    except ValueError:
        raise UsageError(_FORM) from None
    if parts.netloc != host or not _HOST.fullmatch(name):
        raise UsageError(_FORM)
    return name, f"{scheme}://[{name}]:{port}" if ":" in name else f"{scheme}://{name}:{port}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _credentials() -> tuple[str, tuple[str, ...]]:
    """The authorisation scheme, and the secrets with the header's value first."""
    key, user, password = (os.environ.get(variable, "") for variable in (API_KEY, USER, PASSWORD))
    if key := key.strip():
        if not _TOKEN.fullmatch(key):
            raise UsageError(f"{API_KEY} must be the key in its encoded form, on one line")
        return "ApiKey", (key,)
    if bool(user) != bool(password):
        raise UsageError(f"set both {USER} and {PASSWORD}")
    token = base64.b64encode(os.fsencode(f"{user}:{password}")).decode()
    return "Basic", (token, password) if password else ()


def _tls() -> ssl.SSLContext:
    authority = os.environ.get(AUTHORITY) or None
    try:
        context = ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise UsageError(f"{AUTHORITY}: {authority} is not a readable PEM certificate") from error
    # Python 3.13 turned this on. It rejects the authorities that Elasticsearch's own tools generate.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context
