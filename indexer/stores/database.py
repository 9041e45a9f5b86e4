"""The SQLite file that holds a local library's truth."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scopelens.errors import LibraryError
from scopelens.indexer.stores.shared import as_json
from scopelens.indexer.stores.store import FORMAT_VERSION

FILE_NAME = "library.sqlite"
APPLICATION_ID = int.from_bytes(b"ScLe")
BUSY_SECONDS = 600

# An entry's segments have the ids from its own id upwards. Ids are never used twice, so derived indexes
# can tell from the ids alone whether they are up to date.
SCHEMA = """
CREATE TABLE state (revision INTEGER NOT NULL, next_id INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);
CREATE TABLE reports (id TEXT PRIMARY KEY, details TEXT NOT NULL);
CREATE TABLE notes (
    kind TEXT, key TEXT, body TEXT NOT NULL, report TEXT REFERENCES reports ON DELETE CASCADE,
    PRIMARY KEY (kind, key));
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
    live INTEGER NOT NULL, model TEXT NOT NULL, size INTEGER NOT NULL, reading TEXT NOT NULL);
CREATE INDEX entries_by_report ON entries (report);
CREATE TABLE findings (entry INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE signs (entry INTEGER PRIMARY KEY, bits BLOB NOT NULL);
CREATE TABLE segments (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE profiles (id INTEGER PRIMARY KEY, body TEXT NOT NULL, vector BLOB NOT NULL);
CREATE TABLE tags (
    tag TEXT, segment INTEGER, strength REAL NOT NULL, PRIMARY KEY (tag, segment)) WITHOUT ROWID;
CREATE TRIGGER drop_entry AFTER DELETE ON entries BEGIN
    DELETE FROM tags WHERE (tag, segment) IN (
        SELECT tag.key, profiles.id FROM profiles, json_each(profiles.body, '$[3]') AS tag
        WHERE profiles.id >= old.id AND profiles.id < old.id + old.size);
    DELETE FROM profiles WHERE id >= old.id AND id < old.id + old.size;
    DELETE FROM segments WHERE id >= old.id AND id < old.id + old.size;
    DELETE FROM findings WHERE entry = old.id;
    DELETE FROM signs WHERE entry = old.id;
END
"""


class Database:
    """One connection for reading and one for writing, so that searches go on during a write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._reading, self._writing = threading.Lock(), threading.Lock()
        with self._explained():
            self._reader = self._connect()
            try:
                self._check_format()
            except BaseException:
                self._reader.close()
                raise
            self._writer = self._connect()

    @staticmethod
    def create(path: Path) -> None:
        """Write an empty library; it appears at `path` only when complete."""
        draft = path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        connection = sqlite3.connect(draft)
        connection.executescript(
            f"PRAGMA journal_mode = OFF; {SCHEMA}; PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {FORMAT_VERSION}; PRAGMA journal_mode = WAL"
        )
        connection.close()
        draft.replace(path)

    def read(self, sql: str, *parameters: object) -> list[Any]:
        """A query's rows."""
        with self._reading, self._explained():
            return self._reader.execute(sql, parameters).fetchall()

    def rows(self, table: str, columns: str, ids: Sequence[int]) -> list[Any]:
        """The id and columns of these rows, in the order given."""
        sql = f"SELECT t.rowid, {columns} FROM json_each(?) AS j CROSS JOIN {table} AS t ON t.rowid = j.value"
        return self.read(sql, as_json(ids))

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on disk when the block ends."""
        with self._writing, self._explained(), self._writer as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("UPDATE state SET revision = revision + 1")

    def close(self) -> None:
        """Close both connections."""
        with self._reading, self._writing:
            self._reader.close()
            self._writer.close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA cache_size = -32000")
        return connection

    def _check_format(self) -> None:
        [(application,)], [(version,)] = self.read("PRAGMA application_id"), self.read("PRAGMA user_version")
        if application != APPLICATION_ID:
            raise LibraryError(f"{self.path} is not a Scopelens library")
        if version > FORMAT_VERSION:
            raise LibraryError(
                f"{self.path.parent} has format {version}, and this Scopelens reads up to {FORMAT_VERSION}; "
                "upgrade Scopelens"
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise LibraryError(f"{self.path}: {error}") from error
