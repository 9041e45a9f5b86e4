"""The interface between search and a place that holds a library."""

import string
from collections.abc import Hashable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

from scopelens.errors import ModelError
from scopelens.indexer.tags import Tags
from scopelens.indexer.terms import terms, words
from scopelens.records.arrays import Floats
from scopelens.records.claim import ContentIndex
from scopelens.records.document import Segment, SegmentType
from scopelens.records.emission import Footprint
from scopelens.records.report import Details, Report
from scopelens.records.target import Target

FORMAT_VERSION = 1
OTHER_MODEL = "this library was indexed with another model; `scopelens reindex` updates it"


class Key(NamedTuple):
    """A segment: its report's id and its position in reading order."""

    report: str
    position: int


class Profile(NamedTuple):
    """What ranking needs to know of a segment, besides its vector. `length` and `digits` count characters."""

    page: int
    type: SegmentType
    length: int
    tags: Tags
    digits: int


class Note(NamedTuple):
    """Something that a user entered, as JSON. One that names a `report` is removed with it."""

    kind: str
    key: str
    body: str
    report: str | None = None


@dataclass(frozen=True, slots=True)
class Findings:
    """The facts extracted from one report."""

    targets: tuple[Target, ...] = ()
    footprint: Footprint = field(default_factory=Footprint)
    index: ContentIndex = field(default_factory=ContentIndex)


@dataclass(frozen=True, slots=True)
class Reading:
    """A report before encoding. `tags` has an item for each segment."""

    report: Report
    segments: Sequence[Segment]
    tags: Sequence[Tags]
    findings: Findings


@dataclass(frozen=True, slots=True)
class Entry(Reading):
    """All that a store holds of one report but its file.

    `vectors` has a row for each segment. A segment whose vector is zero (a bare heading, the
    content index) is found by quoted phrases only. `model` is the fingerprint of the vectors' model.
    """

    vectors: Floats
    model: str

    def profile(self, position: int) -> Profile:
        """A segment's profile."""
        segment = self.segments[position]
        digits = sum(map(segment.text.count, string.digits))
        return Profile(segment.page, segment.type, len(segment.text), self.tags[position], digits)

    def text_fields(self, position: int) -> tuple[str, str]:
        """A segment's BM25 terms and its exact words, each joined by spaces."""
        segment = self.segments[position]
        in_context = "\n".join((*segment.headings[-2:], segment.text))
        stems = terms(in_context, self.report.language) if self.vectors[position].any() else []
        return " ".join(stems), " ".join(words(segment.text))


@dataclass(frozen=True, slots=True)
class Selection:
    """Which segments a retrieval may return, and how many.

    `reports` are ids, or None for all. A segment needs one tag from each group in `tags`. Without
    `per_report`, the best `limit` segments are wanted; with it, that many from each of the best `limit`
    reports.
    """

    limit: int
    reports: Sequence[str] | None = None
    tags: Sequence[Sequence[str]] = ()
    per_report: int | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    """A BM25 query: weighted terms, and phrases (of `words`) that must all occur but add no score."""

    weights: Mapping[str, float]
    phrases: Sequence[Sequence[str]] = ()


class Store(Protocol):
    """Holds reports whole or not at all. Threads and processes may share one.

    Lookups by key or id leave out what another process has just removed.
    """

    def revision(self) -> Hashable:
        """A value that changes with every write, by anyone."""

    def model(self) -> str | None:
        """The fingerprint of the model behind all live vectors; None in an empty library."""

    def reports(self) -> list[Report]:
        """Every complete report."""

    def put(self, entry: Entry, original: Path | None) -> bool:
        """Add a report, with a copy of its file. False if it was there; ModelError for another model."""

    def refresh(self, entry: Entry) -> None:
        """Replace what was derived from a report, keeping its details and its file."""

    def stage(self, entry: Entry) -> None:
        """Keep a report's new entry beside the live one, unseen until `switch`."""

    def staged(self, model: str) -> set[str]:
        """The ids of the reports that are staged for this model."""

    def switch(self, model: str) -> bool:
        """Make all staged entries live at once. False, and no change, while a report lacks one."""

    def describe(self, report: str, details: Details) -> None:
        """Replace a report's details."""

    def delete(self, report: str) -> None:
        """Remove a report, its file and the notes on it."""

    def entry(self, report: str) -> Entry:
        """A report as it was put, with its current details."""

    def original(self, report: str) -> AbstractContextManager[Path | None]:
        """The report's file as a local path; None for one that was added as segments."""

    def findings(self, reports: Sequence[str]) -> dict[str, Findings]:
        """The facts of these reports."""

    def segments(self, keys: Sequence[Key]) -> dict[Key, Segment]:
        """These segments."""

    def profiles(self, keys: Sequence[Key]) -> tuple[dict[Key, Profile], Floats]:
        """These segments' profiles, and their vectors in the same order."""

    def nearest(self, vector: Floats, selection: Selection) -> list[Key]:
        """The segments with the greatest dot product."""

    def matching(self, wording: Wording, selection: Selection) -> dict[Key, float]:
        """The segments with the best BM25 scores."""

    def match_scores(self, wording: Wording, keys: Sequence[Key]) -> dict[Key, float]:
        """The BM25 scores of those of these segments that match at all."""

    def term_weights(self, terms: Sequence[str]) -> dict[str, float]:
        """Each term's inverse document frequency, as BM25 uses it; terms in no segment are left out."""

    def tagged(self, tag: str, selection: Selection) -> dict[Key, float]:
        """The segments on which this tag is strongest, with its strength."""

    def strongest(self, tag: str, reports: Sequence[str]) -> dict[Key, tuple[float, int]]:
        """In each of these reports, the first segment on which this tag is strongest: strength and page."""

    def notes(self, kind: str | None = None) -> list[Note]:
        """What users entered, of one kind or of all, oldest first."""

    def put_note(self, note: Note) -> None:
        """Keep a note, in place of any of the same kind and key."""

    def delete_note(self, kind: str, key: str) -> None:
        """Forget a note."""

    def close(self) -> None:
        """Release files and connections."""


def check_model(store: Store, fingerprint: str) -> None:
    """Refuse to mix the vectors of two models."""
    if store.model() not in (None, fingerprint):
        raise ModelError(OTHER_MODEL)
