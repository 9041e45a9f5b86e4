"""The small records that say what a cluster library holds, and the library as they describe it.

Segments count only while a report's record names their token. One write to that record therefore adds,
replaces or removes a whole report.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct

from scopelens.indexer.stores.store import Note
from scopelens.records.report import Details, Report

STATE = "state"


class Generation(Struct, frozen=True):
    """One segments index, for the vectors of one model. Numbers only grow."""

    number: int
    index: str
    model: str
    dimensions: int
    shards: int


class State(Struct, frozen=True, tag=True):
    """Which generation is searched and which is being built. `switching` names a switch under way."""

    prefix: str = ""
    live: Generation | None = None
    next: Generation | None = None
    switching: str | None = None

    @property
    def generations(self) -> dict[int, Generation]:
        """Those that are in use, by number."""
        return {one.number: one for one in (self.live, self.next) if one}


class Upload(Struct, frozen=True):
    """One attempt to write a report's documents, with any copy of its file. `started` is Unix time."""

    token: str
    generation: int
    size: int
    started: float
    file: str | None = None


class Edition(Struct, frozen=True):
    """A complete upload. A staged one is `outdated` once its report was refreshed."""

    upload: Upload
    report: Report
    outdated: bool = False


class ReportRecord(Struct, frozen=True, tag=True):
    """A report's editions by generation, the uploads under way, and those that are left to delete.

    `origin` is the upload that added the report, and owns its file.
    """

    details: Details | None = None
    origin: Upload | None = None
    editions: dict[int, Edition] = {}
    drafts: tuple[Upload, ...] = ()
    remains: tuple[Upload, ...] = ()


class NoteRecord(Struct, frozen=True, tag=True):
    """A note, or None once deleted. One on a report lasts as long as that report's `origin` token.

    `token` tells two writes of the same note apart, as the second one makes it the newest.
    """

    note: Note | None = None
    origin: str | None = None
    token: str = ""


Record = State | ReportRecord | NoteRecord


class Row(Struct, frozen=True):
    """A stored record. `version` counts its writes, and `tick` is the revision that the last one saw."""

    version: int
    tick: int
    record: Record


def report_key(report: str) -> str:
    """The id of a report's record."""
    return f"report:{report}"


def note_key(kind: str, key: str) -> str:
    """The id of a note's record. A note's key may be longer than an id can be."""
    return f"note:{hashlib.sha256(repr((kind, key)).encode()).hexdigest()}"


@dataclass(frozen=True)
class View:
    """All records at one revision."""

    rows: Mapping[str, Row]

    @cached_property
    def revision(self) -> int:
        """The number of writes so far. Records are emptied, never deleted, so it only grows."""
        return sum(row.version for row in self.rows.values())

    @cached_property
    def state(self) -> State:
        """The library's state."""
        record = self.rows[STATE].record if STATE in self.rows else None
        return record if isinstance(record, State) else State()

    @property
    def index(self) -> str:
        """The index that holds the live editions."""
        return self.state.live.index if self.state.live else ""

    @cached_property
    def records(self) -> dict[str, ReportRecord]:
        """The record of every report that was ever begun, by id."""
        prefix = report_key("")
        rows = self.rows.items()
        return {k.removeprefix(prefix): row.record for k, row in rows if isinstance(row.record, ReportRecord)}

    @cached_property
    def live(self) -> dict[str, Edition]:
        """The edition that is searched, for each complete report."""
        return self.editions(self.state.live)

    @cached_property
    def unfinished(self) -> frozenset[str]:
        """The tokens of documents that may exist but do not count."""
        return frozenset(one.token for r in self.records.values() for one in r.drafts + r.remains)

    def editions(self, generation: Generation | None) -> dict[str, Edition]:
        """The editions in one generation, by report."""
        number = generation.number if generation else -1
        return {
            id_: record.editions[number] for id_, record in self.records.items() if number in record.editions
        }

    def staged(self, model: str) -> set[str]:
        """The reports that are ready for a switch to this model."""
        building = self.state.next
        editions = self.editions(building if building and building.model == model else None)
        return {report for report, edition in editions.items() if not edition.outdated}

    def token(self, report: str) -> str | None:
        """The token of a report's live edition."""
        return self.live[report].upload.token if report in self.live else None

    def origin(self, report: str) -> Upload | None:
        """The upload that added a live report."""
        return self.records[report].origin if report in self.live else None

    def report(self, report: str) -> Report:
        """A live report with its current details."""
        found, details = self.live[report].report, self.records[report].details
        if details is None or found.details == details:
            return found
        return replace(found, **{name: getattr(details, name) for name in Details.__dataclass_fields__})

    def size(self, reports: Iterable[str]) -> int:
        """The number of segments in these reports."""
        return sum(self.live[report].upload.size for report in reports if report in self.live)

    def notes(self) -> list[NoteRecord]:
        """The notes that were not deleted, oldest first, including any whose report is gone."""
        rows = [
            (row.tick, key, r) for key, row in self.rows.items() if isinstance(r := row.record, NoteRecord)
        ]
        return [record for _, _, record in sorted(rows) if record.note]

    def holds(self, record: NoteRecord) -> bool:
        """Whether a note is on no report, or on one that is still here."""
        origin = self.origin(record.note.report) if record.note and record.note.report else None
        return record.origin == (origin.token if origin else None)
