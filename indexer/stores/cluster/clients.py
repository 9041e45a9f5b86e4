"""The two official clients behind one call. Each is imported only when it is needed."""

import ssl
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from scopelens.indexer.stores.cluster.address import AUTHORITY, TIMEOUT, Access, Address

CONNECTIONS_PER_NODE = 16
# OpenSearch's client logs a warning for each error that it raises, and these are part of normal work.
EXPECTED_ERRORS = (404, 409)


class Reply(NamedTuple):
    """An HTTP status with its decoded body."""

    status: int
    body: Any


class NoReplyError(Exception):
    """No node gave a usable reply. `may_pass` says whether trying again could help."""

    def __init__(self, cause: str, may_pass: bool = False) -> None:
        super().__init__(cause)
        self.may_pass = may_pass


class Client(Protocol):
    """Sends a request to one node after another until one answers."""

    def send(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str]) -> Reply:
        """The reply, whatever its status."""

    def close(self) -> None:
        """Close the connections."""


class ElasticsearchClient:
    """Elastic's client 8, which servers 8 and 9 both accept."""

    def __init__(self, address: Address, access: Access) -> None:
        from elasticsearch import Elasticsearch

        tls: dict[str, Any] = {"ssl_context": access.tls} if access.tls else {}
        self._client = Elasticsearch(
            list(address.nodes),
            headers=access.headers,
            request_timeout=access.timeout,
            max_retries=len(address.nodes) - 1,
            retry_on_status=(),
            connections_per_node=CONNECTIONS_PER_NODE,
            **tls,
        )

    def send(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str]) -> Reply:
        import elasticsearch

        try:
            response = self._client.perform_request(method, path, headers=headers, body=body)
        except elasticsearch.ApiError as error:  # Also its refusal of another product, with status 200.
            return Reply(error.meta.status, error.body)
        except elasticsearch.TransportError as error:
            raise _no_reply(error, isinstance(error, elasticsearch.ConnectionTimeout)) from None
        return Reply(response.meta.status, response.body)

    def close(self) -> None:
        self._client.close()


class OpenSearchClient:
    """The OpenSearch project's client."""

    def __init__(self, address: Address, access: Access) -> None:
        from opensearchpy import OpenSearch

        self._client = OpenSearch(
            list(address.nodes),
            headers=access.headers,
            timeout=access.timeout,
            max_retries=len(address.nodes) - 1,
            retry_on_status=(),
            pool_maxsize=CONNECTIONS_PER_NODE,
            ssl_context=access.tls,
        )

    def send(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str]) -> Reply:
        import opensearchpy

        try:
            reply = self._client.transport.perform_request(
                method, path, body=body, headers=headers, ignore=EXPECTED_ERRORS
            )
        except opensearchpy.OpenSearchException as error:
            if isinstance(error, opensearchpy.TransportError) and isinstance(error.status_code, int):
                return Reply(error.status_code, error.info)
            raise _no_reply(error, isinstance(error, opensearchpy.ConnectionTimeout)) from None
        return Reply(reply.get("status", 404) if isinstance(reply, dict) and "error" in reply else 200, reply)

    def close(self) -> None:
        self._client.close()


def _no_reply(error: BaseException, timed_out: bool) -> NoReplyError:
    """Name the first cause, which both clients wrap in several layers."""
    if timed_out:
        return NoReplyError(f"timed out ({TIMEOUT} sets the limit in seconds)")
    while cause := error.__cause__ or error.__context__:
        error = cause
    if isinstance(error, ssl.SSLCertVerificationError):
        return NoReplyError(
            f"has a TLS certificate that cannot be verified ({error.verify_message}); "
            f"{AUTHORITY} names a private authority's PEM file"
        )
    if isinstance(error, ssl.SSLError):
        return NoReplyError(f"failed the TLS handshake ({error.reason}); does it speak https?")
    if isinstance(error, ValueError):
        return NoReplyError("sent a reply that is not JSON")
    return NoReplyError(f"cannot be reached: {getattr(error, 'strerror', None) or error}", may_pass=True)
