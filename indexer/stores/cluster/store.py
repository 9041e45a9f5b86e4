"""A library on a cluster: a records index says what counts, and a segments index holds the content."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from scopelens.errors import LibraryError
from scopelens.indexer.stores.cluster.address import Address
from scopelens.indexer.stores.cluster.documents import FINDINGS, vectors_of
from scopelens.indexer.stores.cluster.files import Files
from scopelens.indexer.stores.cluster.generations import LOST
from scopelens.indexer.stores.cluster.ledger import Ledger
from scopelens.indexer.stores.cluster.records import View
from scopelens.indexer.stores.cluster.retrieval import OutdatedViewError, Retrieval
from scopelens.indexer.stores.cluster.server import MissingIndexError, Server
from scopelens.indexer.stores.cluster.writing import Writer
from scopelens.indexer.stores.shared import REPORT_GONE, read_findings, read_profile, read_segment
from scopelens.indexer.stores.store import Entry, Findings, Key, Note, Profile, Selection, Wording
from scopelens.records.arrays import Floats
from scopelens.records.document import Segment
from scopelens.records.report import Details, Report

MAX_READ_ATTEMPTS = 20


class ClusterStore:
    """The `Store` for many machines, at `https://host:9200/NAME`."""

    def __init__(self, url: str) -> None:
        address = Address.parse(url)
        self._server = Server(address)
        try:
            self._ledger = Ledger(self._server, address.name)
        except BaseException:
            self._server.close()
            raise
        self._files = Files(address)
        self._writer = Writer(self._server, self._ledger, self._files, address.name)
        self._retrieval = Retrieval(self._server, View({}))

    def revision(self) -> int:
        return self._ledger.current().revision

    def model(self) -> str | None:
        view = self._ledger.current()
        return view.state.live.model if view.state.live and view.live else None

    def reports(self) -> list[Report]:
        view = self._ledger.current()
        return [view.report(report) for report in view.live]

    def put(self, entry: Entry, original: Path | None) -> bool:
        return self._writer.put(entry, original)

    def refresh(self, entry: Entry) -> None:
        self._writer.refresh(entry)

    def stage(self, entry: Entry) -> None:
        self._writer.stage(entry)

    def staged(self, model: str) -> set[str]:
        return self._ledger.current().staged(model)

    def switch(self, model: str) -> bool:
        return self._writer.switch(model)

    def describe(self, report: str, details: Details) -> None:
        self._writer.describe(report, details)

    def delete(self, report: str) -> None:
        self._writer.delete(report)

    def entry(self, report: str) -> Entry:
        self._ledger.current()
        return self._read(lambda retrieval: _entry(retrieval, report))

    def original(self, report: str) -> AbstractContextManager[Path | None]:
        origin = self._ledger.current().origin(report)
        return self._files.local(origin.file) if origin and origin.file else nullcontext()

    def findings(self, reports: Sequence[str]) -> dict[str, Findings]:
        found = self._read(lambda retrieval: retrieval.summaries(reports, FINDINGS), reports)
        return {report: read_findings(summary[FINDINGS]) for report, summary in found.items()}

    def segments(self, keys: Sequence[Key]) -> dict[Key, Segment]:
        found = self._read(lambda retrieval: retrieval.segments(keys, "segment"), _reports_of(keys))
        return {key: read_segment(document["segment"]) for key, document in found.items()}

    def profiles(self, keys: Sequence[Key]) -> tuple[dict[Key, Profile], Floats]:
        found = self._read(lambda retrieval: retrieval.segments(keys, "profile", "vector"), _reports_of(keys))
        profiles = {key: read_profile(document["profile"]) for key, document in found.items()}
        return profiles, vectors_of(list(found.values()))

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        return self._read(lambda retrieval: retrieval.nearest(vector, selection), selection.reports)

    def matching(self, wording: Wording, selection: Selection) -> dict[Key, float]:
        return self._read(lambda retrieval: retrieval.matching(wording, selection), selection.reports)

    def match_scores(self, wording: Wording, keys: Sequence[Key]) -> dict[Key, float]:
        return self._read(lambda retrieval: retrieval.match_scores(wording, keys), _reports_of(keys))

    def term_weights(self, terms: Sequence[str]) -> dict[str, float]:
        return self._read(lambda retrieval: retrieval.term_weights(terms))

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        return self._read(lambda retrieval: retrieval.tagged(tag, selection), selection.reports)

    def strongest(self, tag: str, reports: Sequence[str]) -> dict[Key, tuple[float, int]]:
        return self._read(lambda retrieval: retrieval.strongest(tag, reports), reports)

    def notes(self, kind: str | None = None) -> list[Note]:
        view = self._ledger.current()
        notes = (record.note for record in view.notes() if view.holds(record))
        return [note for note in notes if note and kind in (None, note.kind)]

    def put_note(self, note: Note) -> None:
        self._writer.put_note(note)

    def delete_note(self, kind: str, key: str) -> None:
        self._writer.delete_note(kind, key)

    def close(self) -> None:
        self._server.close()

    def _read[T](self, ask: Callable[[Retrieval], T], reports: Iterable[str] | None = None) -> T:
        """Ask with the records in memory, and again with fresh ones if the index contradicts them."""
        view = self._ledger.recent()
        if not view.live or any(report not in view.live for report in reports or ()):
            view = self._ledger.current()
        retrieval = self._retrieval if self._retrieval.view is view else Retrieval(self._server, view)
        for _ in range(MAX_READ_ATTEMPTS):
            self._retrieval = retrieval
            try:
                return ask(retrieval)
            except (OutdatedViewError, MissingIndexError) as error:
                view = self._ledger.current()
                unknown = error.tokens if isinstance(error, OutdatedViewError) else ()
                if view.revision == retrieval.view.revision and not unknown:
                    raise self._server.error(LOST) from None
                retrieval = retrieval.following(view, unknown)
        raise self._server.error("kept changing during a search; try again")


def _reports_of(keys: Sequence[Key]) -> set[str]:
    return {key.report for key in keys}


def _entry(retrieval: Retrieval, report: str) -> Entry:
    view = retrieval.view
    if report not in view.live or not view.state.live:
        raise LibraryError(REPORT_GONE)
    keys = [Key(report, position) for position in range(view.size([report]))]
    found = list(retrieval.segments(keys, "segment", "profile", "vector").values())
    return Entry(
        report=view.report(report),
        segments=[read_segment(document["segment"]) for document in found],
        tags=[read_profile(document["profile"]).tags for document in found],
        findings=read_findings(retrieval.summaries([report], FINDINGS)[report][FINDINGS]),
        vectors=vectors_of(found),
        model=view.state.live.model,
    )
