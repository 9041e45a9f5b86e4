"""Requests to a cluster. They back off when it is busy, and never take part of an answer for the whole."""

import random
import uuid
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from time import sleep
from typing import Any, NamedTuple

import msgspec

from scopelens.errors import LibraryError
from scopelens.indexer.stores.cluster import address as variables
from scopelens.indexer.stores.cluster.address import Access, Address
from scopelens.indexer.stores.cluster.clients import (
    Client,
    ElasticsearchClient,
    NoReplyError,
    OpenSearchClient,
    Reply,
)
from scopelens.indexer.stores.cluster.dialects import Dialect, Json, dialect_of

PAGE = 10_000
BULK_BYTES = 1_000_000
BULKS_AT_ONCE = 2
DOCUMENTS_PER_GET = 500
SEARCHES_PER_REQUEST = 100
# Seconds before each attempt. They add up to about a minute, which outlasts the election of a new master.
PAUSES = (0, 0.1, 0.2, 0.5, 1, 2, 4, 8, 15, 30)
ATTEMPTS_WHEN_UNREACHABLE = 4
BUSY = {429, 502, 503, 504}
MISSING_INDEX = "index_not_found_exception"
_MAX_CAUSE_LENGTH = 300


class MissingIndexError(LibraryError):
    """An index is gone, as the old one is after a reindex."""


class Action(NamedTuple):
    """One item of a bulk request. Without a document it deletes."""

    id: str
    document: Json | None = None


class Server:
    """One cluster. Every request that goes through here is safe to repeat."""

    def __init__(self, address: Address) -> None:
        self._address, self._access = address, Access.from_environment(address)
        # Replicas refresh at different moments. Asking the same one keeps time from running backwards.
        self._preference = uuid.uuid4().hex
        self._client: Client = ElasticsearchClient(address, self._access)
        try:
            self.dialect = self._identify()
        except BaseException:
            self.close()
            raise

    def request(
        self, method: str, path: str, body: Json | bytes | None = None, allow: Collection[str] = ()
    ) -> Any:
        """The reply's body; None for an error whose type is allowed. Bytes are sent as lines of JSON."""
        status, reply = self._send(method, path, body)
        if not isinstance(reply, dict):
            raise self._failure(status, None)
        if status < 300 or reply.get("found") is False:
            return reply
        if _error_type(reply) in allow:
            return None
        raise self._failure(status, reply)

    def search(self, index: str, body: Json) -> Json:
        """A search's complete reply. Scores use the term statistics of all shards."""
        options = f"allow_partial_search_results=false&preference={self._preference}"
        if "query" in body:  # Elasticsearch refuses a search type beside `knn`.
            options += "&search_type=dfs_query_then_fetch"
        return self._complete(self.request("POST", f"/{index}/_search?{options}", body))

    def searches(self, index: str, bodies: Sequence[Json]) -> Iterator[Json]:
        """The replies to many small searches, in few requests."""
        for batch in batches(bodies, SEARCHES_PER_REQUEST):
            lines = [_lines({"preference": self._preference}, body) for body in batch]
            yield from map(self._complete, self._each(f"/{index}/_msearch", lines, "responses"))

    def hits(self, index: str, body: Json, order: Sequence[Json], count: int | None = None) -> Iterator[Json]:
        """The first `count` hits or all, past the limit of one page. `order` must leave no ties."""
        body, seen = body | {"sort": order, "track_total_hits": False}, 0
        while size := PAGE if count is None else min(PAGE, count - seen):
            page = self.search(index, body | {"size": size})["hits"]["hits"]
            yield from page
            if len(page) < size:
                return
            body, seen = body | {"search_after": page[-1]["sort"]}, seen + size

    def documents(self, index: str, ids: Sequence[str], fields: Sequence[str]) -> Iterator[Json | None]:
        """These fields of each document; None for one that does not exist."""
        for batch in batches(ids, DOCUMENTS_PER_GET):
            path = f"/{index}/_mget?_source_includes={','.join(fields)}"
            for item in self._items(self.request("POST", path, {"ids": batch}), "docs", len(batch)):
                if "error" in item:
                    raise self._failure(500, item)
                yield item["_source"] if item["found"] else None

    def bulk(self, index: str, actions: Iterable[Action]) -> None:
        """Carry out every action. Searches see the result when this returns."""
        # The server indexes some batches while the next one is being made.
        with ThreadPoolExecutor(BULKS_AT_ONCE) as threads:
            sent: deque[Future[list[Json]]] = deque()
            for batch in _bulk_batches(actions):
                if len(sent) == BULKS_AT_ONCE:
                    sent.popleft().result()
                sent.append(threads.submit(self._each, f"/{index}/_bulk", batch, "items"))
        for reply in sent:
            reply.result()
        self.refresh(index)

    def refresh(self, index: str) -> None:
        """Let searches see all that has been written. The cluster drops a replica that fails to."""
        self.request("POST", f"/{index}/_refresh")

    def create_index(self, index: str, body: Json) -> None:
        """Create an index unless it exists. Its replica starts first, so that no write has just one copy."""
        path = f"/{index}?wait_for_active_shards=all"
        self.request("PUT", path, body, allow=["resource_already_exists_exception"])

    def error(self, cause: str, kind: type[LibraryError] = LibraryError) -> LibraryError:
        """An error that names this cluster and shows no secret."""
        return kind(f"the cluster at {self._address} {self._access.redacted(cause)[:_MAX_CAUSE_LENGTH]}")

    def close(self) -> None:
        """Close the connections."""
        self._client.close()

    def _identify(self) -> Dialect:
        # Without an Accept header, which Elastic's client would rewrite into one that OpenSearch refuses.
        status, about = self._send("GET", "/", None, accept=False)
        if status >= 300:
            raise self._failure(status, about)
        try:
            dialect = dialect_of(about)
        except ValueError as error:
            raise self.error(str(error)) from None
        if dialect.product == "OpenSearch":
            self._client.close()
            self._client = OpenSearchClient(self._address, self._access)
        return dialect

    def _send(self, method: str, path: str, body: Json | bytes | None, accept: bool = True) -> Reply:
        headers = {"accept": "application/json"} if accept else {}
        if body is not None:
            headers["content-type"] = (
                "application/x-ndjson" if isinstance(body, bytes) else "application/json"
            )
        content = msgspec.json.encode(body) if isinstance(body, dict) else body
        for attempt in attempts():
            try:
                reply = self._client.send(method, path, content, headers)
            except NoReplyError as error:
                if not error.may_pass or attempt >= ATTEMPTS_WHEN_UNREACHABLE:
                    raise self.error(str(error)) from None
            else:
                if reply.status not in BUSY:
                    break
        return reply

    def _each(self, path: str, requests: Sequence[bytes], key: str) -> list[Json]:
        """Send a batch, and again those of its items for which the cluster was too busy."""
        results: dict[int, Json] = {}
        waiting = list(range(len(requests)))
        for _ in attempts():
            reply = self.request("POST", path, b"".join(requests[number] for number in waiting))
            for number, item in zip(waiting, self._items(reply, key, len(waiting)), strict=True):
                results[number] = result = item.get("index") or item.get("delete") or item
                if "error" in result and result.get("status") not in BUSY:
                    raise self._failure(result.get("status", 500), result)
            waiting = [number for number in waiting if "error" in results[number]]
            if not waiting:
                return list(results.values())
        raise self._failure(results[waiting[0]]["status"], results[waiting[0]])

    def _items(self, reply: Json, key: str, count: int) -> list[Json]:
        items: list[Json] = reply.get(key, [])
        if len(items) != count:
            raise self.error(f"answered only {len(items)} of {count} items")
        return items

    def _complete(self, reply: Json) -> Json:
        shards = reply.get("_shards")
        if not shards or reply.get("timed_out"):
            raise self.error("timed out before it had searched everything")
        if shards["failed"] or shards["successful"] < shards["total"]:
            raise self.error(f"searched only {shards['successful']} of {shards['total']} shards")
        return reply

    def _failure(self, status: int, reply: Any) -> LibraryError:
        if status == 401:
            return self.error(
                f"refused the credentials; check {variables.API_KEY}, "
                f"or {variables.USER} and {variables.PASSWORD}"
            )
        error = reply.get("error") if isinstance(reply, dict) else None
        if isinstance(error, dict):
            root = (error.get("root_cause") or [error])[0]
            error = f"{root.get('type')}: {root.get('reason')}"
        verb = (
            "stayed busy or unavailable" if status in BUSY else "denied access" if status == 403 else "failed"
        )
        kind = MissingIndexError if _error_type(reply) == MISSING_INDEX else LibraryError
        return self.error(f"{verb} (HTTP {status}): {error or 'its reply was not understood'}", kind)


def attempts() -> Iterator[int]:
    """Count from 1, with ever longer pauses. They are jittered, so that workers fall out of step."""
    for number, pause in enumerate(PAUSES, 1):
        if pause:
            sleep(pause * random.uniform(0.5, 1.5))
        yield number


def batches[T](items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Consecutive slices of at most this size."""
    return (items[start : start + size] for start in range(0, len(items), size))


def _bulk_batches(actions: Iterable[Action]) -> Iterator[list[bytes]]:
    batch, size = [], 0
    for id_, document in actions:
        parts = [{"delete": {"_id": id_}}] if document is None else [{"index": {"_id": id_}}, document]
        batch.append(_lines(*parts))
        size += len(batch[-1])
        if size >= BULK_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _lines(*parts: Json) -> bytes:
    return b"".join(msgspec.json.encode(part) + b"\n" for part in parts)


def _error_type(reply: Any) -> str | None:
    error = reply.get("error") if isinstance(reply, dict) else None
    return error.get("type") if isinstance(error, dict) else None
