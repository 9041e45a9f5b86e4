"""A library in a folder: SQLite and the original files hold the truth, and the indexes follow it."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import msgspec
from filelock import FileLock

from scopelens.errors import LibraryError
from scopelens.indexer.stores.database import FILE_NAME, Database
from scopelens.indexer.stores.originals import Originals
from scopelens.indexer.stores.shared import (
    REPORT_GONE,
    STORED_FLOAT,
    as_json,
    read_findings,
    read_profile,
    read_segment,
    unpack_vectors,
)
from scopelens.indexer.stores.sign_index import sign_bits
from scopelens.indexer.stores.snapshot import Snapshot
from scopelens.indexer.stores.store import (
    Entry,
    Findings,
    Key,
    Note,
    Profile,
    Selection,
    Wording,
    check_model,
)
from scopelens.indexer.stores.text_index import DamagedIndexError, TextIndex
from scopelens.records.arrays import Floats
from scopelens.records.document import Segment
from scopelens.records.report import Details, Report

_LOCK_NAME = "library.lock"
_HARMLESS_FILES = {_LOCK_NAME, "library.new", "library.new-wal", "library.new-shm", ".DS_Store", "lost+found"}


class LocalStore:
    """The `Store` for one machine. A lock file puts writers in a queue; readers need no lock."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._index_folder = folder, folder / "bm25"
        self._lock = FileLock(folder / _LOCK_NAME)
        if not (folder / FILE_NAME).exists():
            self._create()
        self._database = Database(folder / FILE_NAME)
        self._originals = Originals(folder)
        self._looking = threading.Lock()
        self._seen, self._snapshot = -1, Snapshot(self._database, [])
        self._mirrored: tuple[Snapshot, TextIndex] | None = None

    def revision(self) -> int:
        return int(self._database.read("SELECT revision FROM state")[0][0])

    def model(self) -> str | None:
        rows = self._database.read("SELECT model FROM entries WHERE live LIMIT 1")
        return str(rows[0][0]) if rows else None

    def reports(self) -> list[Report]:
        sql = "SELECT reading, details FROM entries JOIN reports ON report = reports.id WHERE live"
        return [_report(*row) for row in self._database.read(sql)]

    def put(self, entry: Entry, original: Path | None) -> bool:
        report = entry.report
        with self._lock:
            if report.id in self._now().first_ids:
                return False
            check_model(self, entry.model)
            if original:
                self._originals.keep(original, report.id, report.file)
            with self._database.write() as connection:
                connection.execute("INSERT INTO reports VALUES (?, ?)", (report.id, as_json(report.details)))
                _insert(connection, entry, live=True)
            self._mirror()
        return True

    def refresh(self, entry: Entry) -> None:
        with self._lock:
            check_model(self, entry.model)
            self._replace(entry, live=True)
            self._mirror()

    def stage(self, entry: Entry) -> None:
        with self._lock:
            self._replace(entry, live=False)

    def staged(self, model: str) -> set[str]:
        rows = self._database.read("SELECT report FROM entries WHERE NOT live AND model = ?", model)
        return {report for (report,) in rows}

    def switch(self, model: str) -> bool:
        with self._lock:
            if set(self._now().first_ids) - self.staged(model):
                return False
            with self._database.write() as connection:
                connection.execute("DELETE FROM entries WHERE live")
                connection.execute("UPDATE entries SET live = 1")
            self._prune_originals()
            self._mirror(afresh=True)
        return True

    def describe(self, report: str, details: Details) -> None:
        with self._database.write() as connection:
            connection.execute("UPDATE reports SET details = ? WHERE id = ?", (as_json(details), report))

    def delete(self, report: str) -> None:
        with self._lock:
            entries = self._database.read("SELECT id FROM entries WHERE report = ?", report)
            with self._database.write() as connection:
                connection.execute("DELETE FROM reports WHERE id = ?", (report,))
            self._prune_originals()
            try:
                TextIndex(self._index_folder).drop(first for (first,) in entries)
            except DamagedIndexError:
                self._mirror(afresh=True)

    def entry(self, report: str) -> Entry:
        return self._entry(self._now().first_ids.get(report, -1))

    @contextmanager
    def original(self, report: str) -> Iterator[Path | None]:
        rows = self._database.read("SELECT json_extract(details, '$.file') FROM reports WHERE id = ?", report)
        path = self._originals.path(report, rows[0][0]) if rows else None
        yield path if path and path.is_file() else None

    def findings(self, reports: Sequence[str]) -> dict[str, Findings]:
        now = self._now()
        rows = self._database.rows("findings", "body", now.entries(reports) or [])
        return {now.key(first).report: read_findings(body) for first, body in rows}

    def segments(self, keys: Sequence[Key]) -> dict[Key, Segment]:
        now = self._now()
        return {
            now.key(id_): read_segment(body)
            for id_, body in self._database.rows("segments", "body", now.ids(keys))
        }

    def profiles(self, keys: Sequence[Key]) -> tuple[dict[Key, Profile], Floats]:
        now = self._now()
        rows = self._database.rows("profiles", "body, vector", now.ids(dict.fromkeys(keys)))
        profiles = {now.key(id_): read_profile(body) for id_, body, _ in rows}
        return profiles, unpack_vectors([vector for _, _, vector in rows])

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        return self._now().nearest(vector, selection)

    def matching(self, wording: Wording, selection: Selection) -> dict[Key, float]:
        return self._with_text_index(
            lambda now, index: now.select(
                lambda reports, count: index.search(wording, now.entries(reports), selection.tags, count),
                selection,
            )
        )

    def match_scores(self, wording: Wording, keys: Sequence[Key]) -> dict[Key, float]:
        return self._with_text_index(lambda now, index: now.keyed(index.scores(wording, now.ids(keys))))

    def term_weights(self, terms: Sequence[str]) -> dict[str, float]:
        return self._with_text_index(lambda _, index: index.term_weights(terms))

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        return self._now().tagged(tag, selection)

    def strongest(self, tag: str, reports: Sequence[str]) -> dict[Key, tuple[float, int]]:
        now = self._now()
        strengths = now.tagged(tag, Selection(len(reports), reports, per_report=1))
        pages = self._database.rows("profiles", "json_extract(body, '$[0]')", now.ids(strengths))
        return {(key := now.key(id_)): (strengths[key], page) for id_, page in pages}

    def notes(self, kind: str | None = None) -> list[Note]:
        sql = "SELECT kind, key, body, report FROM notes WHERE kind = coalesce(?, kind) ORDER BY rowid"
        return [Note(*row) for row in self._database.read(sql, kind)]

    def put_note(self, note: Note) -> None:
        with self._database.write() as connection:
            connection.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", note)

    def delete_note(self, kind: str, key: str) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM notes WHERE kind = ? AND key = ?", (kind, key))

    def close(self) -> None:
        self._mirrored = None
        self._database.close()

    def _create(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            strangers = {file.name for file in self._folder.iterdir()} - _HARMLESS_FILES
            if strangers and not (self._folder / FILE_NAME).exists():
                raise LibraryError(f"{self._folder} is neither a library nor empty; choose another folder")
            with self._lock:
                if not (self._folder / FILE_NAME).exists():
                    Database.create(self._folder / FILE_NAME)
        except (OSError, sqlite3.Error) as error:
            raise LibraryError(f"cannot create a library in {self._folder}: {error}") from error

    def _prune_originals(self) -> None:
        self._originals.prune({report for (report,) in self._database.read("SELECT id FROM reports")})

    def _replace(self, entry: Entry, live: bool) -> None:
        if entry.report.id in self._now().first_ids:
            with self._database.write() as connection:
                connection.execute(
                    "DELETE FROM entries WHERE report = ? AND live <= ?", (entry.report.id, live)
                )
                _insert(connection, entry, live)

    def _entry(self, first: int) -> Entry:
        read = self._database.read
        sql = """SELECT reading, details, model, size, body FROM entries JOIN reports ON report = reports.id
                 JOIN findings ON entry = entries.id WHERE entries.id = ?"""
        for reading, details, model, size, findings in read(sql, first):
            sql = """SELECT segments.body, profiles.body, vector FROM segments JOIN profiles USING (id)
                     WHERE id >= ? AND id < ? ORDER BY id"""
            if rows := read(sql, first, first + size):
                return Entry(
                    report=_report(reading, details),
                    segments=[read_segment(row[0]) for row in rows],
                    vectors=unpack_vectors([row[2] for row in rows]),
                    tags=[read_profile(row[1]).tags for row in rows],
                    findings=read_findings(findings),
                    model=model,
                )
        raise LibraryError(REPORT_GONE)

    def _now(self) -> Snapshot:
        with self._looking:
            if (revision := self.revision()) != self._seen:
                live = self._database.read("SELECT id, report, size FROM entries WHERE live ORDER BY id")
                if live != self._snapshot.live:
                    self._snapshot = Snapshot(self._database, live, self._snapshot)
                self._seen = revision
            return self._snapshot

    def _with_text_index[T](self, ask: Callable[[Snapshot, TextIndex], T]) -> T:
        try:
            mirrored = self._mirrored
            return ask(*(mirrored if mirrored and mirrored[0] is self._now() else self._current_index()))
        except DamagedIndexError:
            with self._lock:
                return ask(*self._mirror(afresh=True))

    def _current_index(self) -> tuple[Snapshot, TextIndex]:
        now, folder = self._now(), self._index_folder
        if folder.is_dir() and (index := TextIndex(folder)).entries == set(now.first_ids.values()):
            self._mirrored = now, index
            return now, index
        with self._lock:
            return self._mirror()

    def _mirror(self, afresh: bool = False) -> tuple[Snapshot, TextIndex]:
        now, folder = self._now(), self._index_folder
        try:
            index = TextIndex.empty(folder) if afresh else TextIndex(folder)
            index = index.mirror(now.first_ids.values(), self._entry)
        except DamagedIndexError as error:
            if afresh:
                raise LibraryError(f"cannot write the search index in {folder}: {error}") from error
            return self._mirror(afresh=True)
        self._mirrored = now, index
        return now, index


def _insert(connection: sqlite3.Connection, entry: Entry, live: bool) -> None:
    size = len(entry.segments)
    [(first,)] = connection.execute("SELECT next_id FROM state")
    connection.execute("UPDATE state SET next_id = next_id + ?", (size,))
    row = (first, entry.report.id, live, entry.model, size, as_json(entry.report))
    connection.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", row)
    connection.execute("INSERT INTO findings VALUES (?, ?)", (first, as_json(entry.findings)))
    connection.execute("INSERT INTO signs VALUES (?, ?)", (first, sign_bits(entry.vectors).tobytes()))
    connection.executemany(
        "INSERT INTO segments VALUES (?, ?)", enumerate(map(as_json, entry.segments), first)
    )
    vectors = entry.vectors.astype(STORED_FLOAT)
    connection.executemany(
        "INSERT INTO profiles VALUES (?, ?, ?)",
        ((first + place, as_json(entry.profile(place)), vectors[place].tobytes()) for place in range(size)),
    )
    connection.executemany(
        "INSERT INTO tags VALUES (?, ?, ?)",
        sorted((tag, id_, s) for id_, tags in enumerate(entry.tags, first) for tag, s in tags.items()),
    )


@lru_cache(maxsize=20_000)  # Every write makes readers list all reports again.
def _report(reading: str, details: str) -> Report:
    return msgspec.convert(msgspec.json.decode(reading) | msgspec.json.decode(details), Report, str_keys=True)
