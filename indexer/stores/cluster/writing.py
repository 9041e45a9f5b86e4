"""Writing to a cluster library from many machines at once, with no lock and no coordinator."""

import logging
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from scopelens.errors import LibraryError, ModelError, ScopelensError
from scopelens.indexer.stores.cluster import documents, edits
from scopelens.indexer.stores.cluster.files import Files
from scopelens.indexer.stores.cluster.generations import Generations
from scopelens.indexer.stores.cluster.ledger import Ledger
from scopelens.indexer.stores.cluster.records import (
    Edition,
    Generation,
    NoteRecord,
    ReportRecord,
    Upload,
    note_key,
    report_key,
)
from scopelens.indexer.stores.cluster.server import MissingIndexError, Server, attempts
from scopelens.indexer.stores.originals import kept_suffix
from scopelens.indexer.stores.shared import REPORT_GONE
from scopelens.indexer.stores.store import OTHER_MODEL, Entry, Note
from scopelens.records.report import Details

# An upload takes seconds. One this old is taken for dead; if it is only slow, it starts again.
ABANDONED_SECONDS = 15 * 60

Commit = Callable[[ReportRecord, Edition], ReportRecord]


class Writer:
    """Announces an upload in the report's record, writes its documents, then commits it there."""

    def __init__(self, server: Server, ledger: Ledger, files: Files, name: str) -> None:
        self._server, self._ledger, self._files = server, ledger, files
        self._generations = Generations(server, ledger, name)

    def put(self, entry: Entry, original: Path | None) -> bool:
        """See `Store.put`."""
        if original:
            self._files.check()
        for _ in self._attempts():
            view, is_new = self._ledger.current(), False
            generation = view.state.live
            if entry.report.id not in view.live:
                generation = self._live_for(entry)
                is_new = self._upload(entry, generation, edits.added, original)
                if not is_new:
                    continue
            if generation and self._generations.confirm(generation):
                break
            # A switch came between. It has this report only if the reindex staged it.
            if is_new and entry.report.id in self._ledger.current().live:
                break
        self._try_to_sweep()
        return is_new

    def refresh(self, entry: Entry) -> None:
        """See `Store.refresh`."""
        for _ in self._attempts():
            if entry.report.id not in self._ledger.current().live:
                return
            live = self._live_for(entry)
            commit = partial(edits.replaced, live=live.number)
            if self._upload(entry, live, commit) and self._generations.confirm(live):
                break
        self._try_to_sweep()

    def stage(self, entry: Entry) -> None:
        """See `Store.stage`. If the upload is given up, the report stays unstaged and is taken again."""
        view = self._ledger.current()
        if view.state.live and entry.report.id in view.live:
            commit = partial(edits.replaced, live=view.state.live.number)
            self._upload(entry, self._generations.next_for(entry), commit)
            self._try_to_sweep()

    def switch(self, model: str) -> bool:
        """See `Store.switch`."""
        return self._generations.switch(model)

    def describe(self, report: str, details: Details) -> None:
        """See `Store.describe`."""
        self._change(report, lambda record: replace(record, details=details) if record.editions else record)

    def delete(self, report: str) -> None:
        """See `Store.delete`."""
        origin = self._ledger.current().origin(report)
        if origin and origin.file:
            self._files.check()
        self._change(report, edits.removed)
        self._sweep()

    def put_note(self, note: Note) -> None:
        """See `Store.put_note`."""
        origin = self._ledger.current().origin(note.report) if note.report else None
        if note.report and not origin:
            raise LibraryError(REPORT_GONE)
        record = NoteRecord(note, origin.token if origin else None, uuid.uuid4().hex)
        self._ledger.change(note_key(note.kind, note.key), NoteRecord(), lambda _: record)

    def delete_note(self, kind: str, key: str, only: NoteRecord | None = None) -> None:
        """Forget a note; with `only`, unless it has changed since."""
        self._ledger.change(
            note_key(kind, key),
            NoteRecord(),
            lambda record: NoteRecord() if only in (None, record) else record,
        )

    def _upload(
        self, entry: Entry, generation: Generation, commit: Commit, original: Path | None = None
    ) -> bool:
        """False if it was given up meanwhile, or another upload was committed first."""
        report, token = entry.report, uuid.uuid4().hex[:20]
        file = f"{report.id}-{token}{kept_suffix(report.file)}" if original else None
        upload = Upload(token, generation.number, len(entry.segments), time.time(), file)

        def settled(record: ReportRecord) -> ReportRecord:
            return record if edits.has_committed(record, upload) else edits.given_up(record, [upload])

        self._change(report.id, lambda record: edits.begun(record, upload))
        try:
            if original and file:
                self._files.keep(original, file)
            self._server.bulk(generation.index, documents.writes(entry, token, self._server.dialect))
        except BaseException as error:
            with suppress(LibraryError):
                self._change(report.id, settled)  # The next write deletes it, without waiting for its age.
                is_retired = generation.number not in self._ledger.current().state.generations
                if is_retired and isinstance(error, LibraryError):
                    return False
            raise
        record = self._change(report.id, lambda record: settled(commit(record, Edition(upload, report))))
        if not (is_committed := edits.has_committed(record, upload)):
            self._discard(upload)  # Whoever gave it up may have swept before it was all written.
        return is_committed

    def _try_to_sweep(self) -> None:
        """The write has succeeded, and remains stay listed for the next writer."""
        try:
            self._sweep()
        except ScopelensError as error:
            logging.getLogger(__name__).warning("old uploads are not deleted yet: %s", error)

    def _sweep(self) -> None:
        """Delete what was replaced, removed, or left by a worker that died."""
        view = self._ledger.current()
        live = view.state.live.number if view.state.live else 0
        expire = partial(edits.expired, started_before=time.time() - ABANDONED_SECONDS, live=live)
        for report, known in view.records.items():
            if expire(known).remains:
                remains = self._change(report, expire).remains
                for upload in remains:
                    self._discard(upload)
                self._change(report, partial(edits.swept, deleted=remains))
        for record in view.notes():
            if record.note and not view.holds(record) and not self._ledger.current().holds(record):
                self.delete_note(record.note.kind, record.note.key, only=record)

    def _discard(self, upload: Upload) -> None:
        if upload.file:
            self._files.delete(upload.file)
        generation = self._ledger.current().state.generations.get(upload.generation)
        if generation and upload.size:
            with suppress(MissingIndexError):
                self._server.bulk(generation.index, documents.deletions(upload.token, upload.size))

    def _live_for(self, entry: Entry) -> Generation:
        if generation := self._generations.live_for(entry):
            return generation
        raise ModelError(OTHER_MODEL)

    def _change(self, report: str, edit: Callable[[ReportRecord], ReportRecord]) -> ReportRecord:
        return self._ledger.change(report_key(report), ReportRecord(), edit)

    def _attempts(self) -> Iterator[int]:
        yield from attempts()
        raise self._server.error("kept changing while a report was being written; try again")
