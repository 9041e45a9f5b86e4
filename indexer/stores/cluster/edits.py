"""The changes that a report's record goes through. Each is a pure function, and safe to apply twice."""

from collections.abc import Collection

from msgspec.structs import replace

from scopelens.indexer.stores.cluster.records import Edition, ReportRecord, Upload


def begun(record: ReportRecord, upload: Upload) -> ReportRecord:
    """With an upload announced, so that searches skip its documents and others can clean up after it."""
    return record if upload in record.drafts else replace(record, drafts=(*record.drafts, upload))


def added(record: ReportRecord, edition: Edition) -> ReportRecord:
    """With its first edition, unless another upload was quicker. All other uploads are given up."""
    upload = edition.upload
    if upload not in record.drafts or max(record.editions, default=0) >= upload.generation:
        return record
    cleared = removed(_without_draft(record, upload))
    return replace(
        cleared, details=edition.report.details, origin=upload, editions={upload.generation: edition}
    )


def replaced(record: ReportRecord, edition: Edition, live: int) -> ReportRecord:
    """With a new edition in its generation. A new live edition makes any staged one outdated."""
    upload = edition.upload
    if upload not in record.drafts or not record.editions:
        return record
    editions = {
        number: replace(other, outdated=True) if number > upload.generation == live else other
        for number, other in record.editions.items()
        if number >= live
    }
    old = [replace(editions[upload.generation].upload, file=None)] if upload.generation in editions else []
    rivals = [draft for draft in record.drafts if draft.generation == upload.generation and draft != upload]
    record = given_up(_without_draft(record, upload), old + rivals)
    return replace(record, editions=editions | {upload.generation: edition})


def removed(record: ReportRecord) -> ReportRecord:
    """Empty, but for the list of what is left to delete."""
    documents = [replace(edition.upload, file=None) for edition in record.editions.values()]
    file = [replace(record.origin, size=0)] if record.origin and record.origin.file else []
    return given_up(ReportRecord(remains=record.remains), [*documents, *file, *record.drafts])


def given_up(record: ReportRecord, uploads: Collection[Upload]) -> ReportRecord:
    """With these uploads among the remains. From then on they can never be committed."""
    drafts = tuple(draft for draft in record.drafts if draft not in uploads)
    return replace(record, drafts=drafts, remains=tuple(dict.fromkeys([*record.remains, *uploads])))


def swept(record: ReportRecord, deleted: Collection[Upload]) -> ReportRecord:
    """Without the remains that have been deleted."""
    return replace(record, remains=tuple(upload for upload in record.remains if upload not in deleted))


def expired(record: ReportRecord, started_before: float, live: int) -> ReportRecord:
    """With old drafts given up, and removed if its only edition came too late for a switch."""
    if record.editions and max(record.editions) < live:
        record = replace(removed(replace(record, drafts=())), drafts=record.drafts)
    old = [draft for draft in record.drafts if draft.started < started_before]
    return given_up(record, old) if old else record


def has_committed(record: ReportRecord, upload: Upload) -> bool:
    """Whether the record counts on this upload's documents or file."""
    return upload == record.origin or any(edition.upload == upload for edition in record.editions.values())


def _without_draft(record: ReportRecord, upload: Upload) -> ReportRecord:
    return replace(record, drafts=tuple(draft for draft in record.drafts if draft != upload))
