"""The OpenAI-compatible endpoint that a user may configure. Without one, nothing leaves the machine."""

import os
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TYPE_CHECKING, Self
from urllib.parse import urlsplit

import msgspec

from scopelens.errors import ScopelensError, UsageError

if TYPE_CHECKING:
    from requests import PreparedRequest

URL, MODEL, KEY = "SCOPELENS_LLM_URL", "SCOPELENS_LLM_MODEL", "SCOPELENS_LLM_KEY"
TIMEOUT_SECONDS = 120
MAX_REPLY_BYTES = 1 << 20


class EndpointError(ScopelensError):
    """An endpoint that gave no usable reply. The message holds neither the key nor the server's words."""


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Choice]


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A chat completions API. `host` is where the passages go."""

    host: str
    model: str
    url: str = field(repr=False)
    key: str = field(repr=False)

    @classmethod
    def configured(cls) -> Self | None:
        """The endpoint that the environment names, if any."""
        url, model, key = (os.environ.get(name, "").strip() for name in (URL, MODEL, KEY))
        if not url:
            return None
        try:
            parts = urlsplit(url)
            is_usable = parts.scheme in ("http", "https") and parts.port != 0 and parts.username is None
        except ValueError:
            is_usable = False
        if not is_usable or not parts.hostname or not (url.isascii() and url.isprintable()):
            raise UsageError(f"{URL} must be an address such as http://localhost:11434/v1, without a login")
        if not model:
            raise UsageError(f"{URL} is set, so set {MODEL} too")
        if not (key.isascii() and key.isprintable()):
            raise UsageError(f"{KEY} holds characters that no key has")
        path = parts.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        return cls(parts.hostname, model, parts._replace(path=path).geturl(), key)

    def complete(self, instructions: str, prompt: str) -> str:
        """The model's reply."""
        import requests

        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": prompt}]
        reply = bytearray()
        # Errors are raised afresh, as a library's or server's message may repeat the key. No redirect is
        # followed, so the key and the passages go to this host alone.
        try:
            with requests.post(
                self.url,
                json={"model": self.model, "messages": messages},
                auth=self._sign,
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
                stream=True,
            ) as response:
                if response.status_code != HTTPStatus.OK:
                    raise EndpointError(f"{self.host} answered with HTTP status {response.status_code}")
                for chunk in response.iter_content(1 << 16):
                    reply += chunk
                    if len(reply) > MAX_REPLY_BYTES:
                        raise EndpointError(f"the reply from {self.host} is too long")
            return msgspec.json.decode(reply, type=_Completion).choices[0].message.content
        except requests.RequestException as error:
            raise EndpointError(f"{self.host} could not be reached ({type(error).__name__})") from None
        except msgspec.DecodeError, IndexError, UnicodeDecodeError, RecursionError:
            raise EndpointError(f"the reply from {self.host} is not a chat completion") from None

    def _sign(self, request: PreparedRequest) -> PreparedRequest:
        """Given as `auth`, this also keeps a login in ~/.netrc from replacing the key."""
        if self.key:
            request.headers["Authorization"] = f"Bearer {self.key}"
        return request
