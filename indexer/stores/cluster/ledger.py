"""The records index: changing one record atomically, and following all of them cheaply."""

import threading
import time
from collections.abc import Callable, Iterable
from urllib.parse import quote

import msgspec

from scopelens.indexer.stores.cluster.dialects import Json
from scopelens.indexer.stores.cluster.documents import KEPT_ONLY, REPLICAS
from scopelens.indexer.stores.cluster.records import NoteRecord, Record, ReportRecord, Row, State, View
from scopelens.indexer.stores.cluster.server import MISSING_INDEX, PAGE, Server, attempts
from scopelens.indexer.stores.shared import as_json
from scopelens.indexer.stores.store import FORMAT_VERSION

# One shard, so that a search sees all records at one moment.
RECORDS_INDEX = {
    "settings": {"number_of_shards": 1, **REPLICAS},
    "mappings": {
        "dynamic": "strict",
        "_meta": {"scopelens_format": FORMAT_VERSION},
        "properties": {
            "key": {"type": "keyword"},
            "version": {"type": "long"},
            "tick": {"type": "long"},
            "record": KEPT_ONLY,
        },
    },
}
REVISION = {"track_total_hits": False, "aggs": {"revision": {"sum": {"field": "version"}}}}
# How far behind its known revision a reader looks for changes, before it reads all records again.
LOOK_BACK = (8, 1000)
TRUSTED_SECONDS = 1.0
_RECORD = msgspec.json.Decoder(Record)


class Ledger:
    """A library's records, with a copy in memory that is brought up to date on request."""

    def __init__(self, server: Server, name: str) -> None:
        self._server, self._index = server, f"{name}.records"
        self._view, self._checked = View({}), -TRUSTED_SECONDS
        self._updating = threading.Lock()
        self._open()

    def current(self) -> View:
        """The records as they are now. While nothing changes this is one request, which the server caches."""
        asked = time.monotonic()
        if _revision(self._server.search(self._index, {**REVISION, "size": 0})) != self._view.revision:
            with self._updating:
                self._view = self._updated(self._view)
        self._checked = asked
        return self._view

    def recent(self) -> View:
        """The records as they were a moment ago, which spares each step of a search a request."""
        return self._view if time.monotonic() - self._checked < TRUSTED_SECONDS else self.current()

    def change[R: (State, ReportRecord, NoteRecord)](self, key: str, blank: R, edit: Callable[[R], R]) -> R:
        """Edit a record unless another writer comes between, in which case edit theirs. Gives the result.

        An edit must leave its own result unchanged: a write whose reply was lost meets itself on the retry.
        """
        path = f"/{self._index}/_doc/{quote(key, safe='')}"
        for _ in attempts():
            stored = self._server.request("GET", path)
            row = _row(stored) if stored["found"] else Row(0, 0, blank)
            assert isinstance(row.record, type(blank))
            if (record := edit(row.record)) == row.record:
                return record
            unchanged = (
                f"if_seq_no={stored['_seq_no']}&if_primary_term={stored['_primary_term']}"
                if stored["found"]
                else "op_type=create"
            )
            tick = self.current().revision
            document = {"key": key, "version": row.version + 1, "tick": tick, "record": as_json(record)}
            conflict = ["version_conflict_engine_exception"]
            written = self._server.request("PUT", f"{path}?{unchanged}&refresh=true", document, conflict)
            if not written:
                self._server.refresh(self._index)  # The other write may be our own.
            self._checked = -TRUSTED_SECONDS
            if written:
                return record
        raise self._server.error("has too many writers changing the same report; try again")

    def _open(self) -> None:
        found = self._server.request("GET", f"/{self._index}/_mapping", allow=[MISSING_INDEX])
        if found is None:
            self._server.create_index(self._index, RECORDS_INDEX)
            return
        for index in found.values():
            version = index["mappings"].get("_meta", {}).get("scopelens_format")
            if version is None:
                raise self._server.error(f"has an index {self._index} that is not a Scopelens library's")
            if version > FORMAT_VERSION:
                raise self._server.error(f"holds a library of the newer format {version}; upgrade Scopelens")

    def _updated(self, view: View) -> View:
        """Ticks only suggest what has changed. The sum of all versions proves that nothing was missed."""
        for distance in LOOK_BACK if view.rows else ():
            changed = {"range": {"tick": {"gte": view.revision - distance}}}
            reply = self._server.search(self._index, {**REVISION, "size": PAGE, "post_filter": changed})
            updated = View({**view.rows, **_rows(reply["hits"]["hits"])})
            if updated.revision == _revision(reply):
                return view if updated.revision == view.revision else updated
        return View(_rows(self._server.hits(self._index, {}, [{"key": "asc"}])))


def _revision(reply: Json) -> int:
    return int(reply["aggregations"]["revision"]["value"])


def _row(hit: Json) -> Row:
    source = hit["_source"]
    return Row(source["version"], source["tick"], _RECORD.decode(source["record"]))


def _rows(hits: Iterable[Json]) -> dict[str, Row]:
    return {hit["_id"]: _row(hit) for hit in hits}
