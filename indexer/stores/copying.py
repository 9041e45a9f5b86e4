"""Copying a library from any store to any other, with nothing read or encoded again."""

from collections.abc import Callable

from scopelens.errors import ModelError, UsageError
from scopelens.indexer.stores.store import Store
from scopelens.records.report import Outcome, Report

WITHOUT_FILE = "copied without its file, which the library does not have"


def copy_library(
    source: Store, target: Store, progress: Callable[[Outcome, int], None] | None = None
) -> list[Outcome]:
    """Copy all reports and notes. Nothing is deleted, and a second run goes on where the first stopped."""
    reports = source.reports()
    if not reports and not source.notes():
        raise UsageError("the library to copy from is empty")
    if reports and target.model() not in (None, source.model()):
        raise ModelError("the two libraries were indexed with different models; copy into a new library")
    present = {report.id: report for report in target.reports()}
    outcomes = []
    for report in reports:
        outcomes.append(_copy_report(source, target, report, present.get(report.id)))
        if progress:
            progress(outcomes[-1], len(reports))
    copied, known = {report.id for report in reports}, set(target.notes())
    for note in source.notes():
        if note not in known and (note.report is None or note.report in copied):
            target.put_note(note)
    return outcomes


def _copy_report(source: Store, target: Store, report: Report, present: Report | None) -> Outcome:
    if present is None:
        with source.original(report.id) as original:
            is_new = target.put(source.entry(report.id), original)
        return Outcome(
            report.file, "added" if is_new else "present", report, None if original else WITHOUT_FILE
        )
    if present != report:
        target.refresh(source.entry(report.id))
        target.describe(report.id, report.details)
    return Outcome(report.file, "present", report)
