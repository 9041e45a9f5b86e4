"""Adding and reindexing reports: several at a time, each committed whole or not at all."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

import msgspec
from threadpoolctl import threadpool_limits

from scopelens.errors import UnreadableReportError
from scopelens.indexer.encoding import encode_reading
from scopelens.indexer.identity.names import company_key
from scopelens.indexer.model.base import checksum
from scopelens.indexer.model.encoder import usable_cores
from scopelens.indexer.model.model import Model
from scopelens.indexer.parsing.limits import MAX_FILE_BYTES, check_size
from scopelens.indexer.stores.store import Entry, Reading, Store, check_model
from scopelens.indexer.workers import Workers
from scopelens.records.document import Document, Page, Segment
from scopelens.records.report import Details, Outcome, Report

ID_LENGTH = 20
# Parsing is a small share of the work, so a few files at a time keep any number of cores busy.
MAX_FILES_AT_ONCE = 4


class Ingest:
    """Turns files into a store's entries."""

    def __init__(self, store: Store, model: Model) -> None:
        self._store, self._model = store, model
        self._workers = Workers()
        self._naming = threading.Lock()

    def add_files(self, files: Sequence[tuple[Path, Details]]) -> Iterator[Outcome]:
        """Each file's outcome, as it is committed."""
        self._check_model()
        present = {report.id: report for report in self._store.reports()}

        def add(job: tuple[Path, Details]) -> Outcome:
            path, details = job
            try:
                report_id = _content_id(path)
                if report_id in present:
                    return Outcome(details.file, "present", present[report_id])
                reading = self._workers.run(_read_file, path.absolute(), report_id, details)
            except UnreadableReportError as error:
                return Outcome(details.file, "failed", error=str(error))
            return self._put(reading, path)

        return self._in_parallel(add, files)

    def add_segments(self, segments: Sequence[Segment], details: Details) -> Outcome:
        """Add a report that comes as ready-made segments."""
        self._check_model()
        report_id = hashlib.sha256(msgspec.json.encode(segments)).hexdigest()[:ID_LENGTH]
        return self._put(_read_segments(segments, report_id, details), None)

    def reindex(self) -> Iterator[Outcome]:
        """Read and encode every report again beside the live index, then switch to the result."""
        model = self._model.fingerprint

        def stage(report: Report) -> Outcome:
            entry, error = self._read_again(report)
            self._store.stage(entry)
            return Outcome(report.file, "reindexed", entry.report, error)

        # Staging resumes an interrupted run, and the loop catches up with reports added meanwhile.
        while True:
            staged = self._store.staged(model)
            yield from self._in_parallel(stage, [r for r in self._store.reports() if r.id not in staged])
            if self._store.switch(model):
                return

    def refresh(self, report: Report) -> None:
        """Extract one report's facts again, as after its year was corrected."""
        self._check_model()
        self._store.refresh(self._read_again(report)[0])

    def close(self) -> None:
        """End the worker processes."""
        self._workers.close()

    def _check_model(self) -> None:
        check_model(self._store, self._model.fingerprint)

    def _put(self, reading: Reading, original: Path | None) -> Outcome:
        entry = encode_reading(reading, self._model)
        with self._naming:
            report = with_known_company(entry.report, self._store.reports())
            is_new = self._store.put(replace(entry, report=report), original)
        return Outcome(report.file, "added" if is_new else "present", report)

    def _read_again(self, report: Report) -> tuple[Entry, str | None]:
        """A fresh entry. If the library's copy is lost, the stored segments stand in, and why is said."""
        reading, problem = None, None
        with self._store.original(report.id) as path:
            try:
                reading = path and self._workers.run(_read_file, path, report.id, report.details)
            except UnreadableReportError as error:
                problem = f"kept its stored text, as its copy cannot be read: {error}"
        return encode_reading(reading or self._store.entry(report.id), self._model), problem

    def _in_parallel[T](self, work: Callable[[T], Outcome], jobs: Sequence[T]) -> Iterator[Outcome]:
        # BLAS's threads would spin beside the encoder's, which already fill the cores.
        with threadpool_limits(1), ThreadPoolExecutor(min(usable_cores(), MAX_FILES_AT_ONCE)) as threads:
            futures = [threads.submit(work, job) for job in jobs]
            try:
                if jobs:
                    _ = self._model.encoder  # Loads while the first files are parsed.
                for future in as_completed(futures):
                    yield future.result()
            except BaseException:
                threads.shutdown(wait=False, cancel_futures=True)
                self._workers.close()
                raise


def with_known_company(report: Report, others: Sequence[Report]) -> Report:
    """The report with the others' spelling of its company, and their sector if it has none."""
    key = company_key(report.company) if report.company else None
    same = [r for r in others if r.id != report.id and r.company and company_key(r.company) == key]
    sector = report.sector or next((other.sector for other in same if other.sector), None)
    return replace(report, company=same[0].company if same else report.company, sector=sector)


def _content_id(path: Path) -> str:
    try:
        if not path.is_file():
            raise UnreadableReportError("not a file" if path.exists() else "no such file or folder")
        check_size("the file", path.stat().st_size, MAX_FILE_BYTES)
        return checksum(path)[:ID_LENGTH]
    except OSError as error:
        raise UnreadableReportError(str(error.strerror)) from error


def _read_file(path: Path, report_id: str, details: Details) -> Reading:
    from scopelens.indexer.reading import read_file  # Only the workers load the parsers.

    return read_file(path, report_id, details)


def _read_segments(segments: Sequence[Segment], report_id: str, details: Details) -> Reading:
    from scopelens.indexer.reading import read_document

    pages = [Page(number + 1) for number in range(max((segment.page for segment in segments), default=0))]
    return read_document(Document(pages, list(segments)), report_id, details)
