"""Adding uploaded reports in the background, so that searching goes on and a closed tab loses nothing."""

import logging
import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from scopelens.errors import ScopelensError, UsageError
from scopelens.library import Library
from scopelens.records.report import Outcome

MANIFEST_SUFFIX = ".csv"
_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Batch:
    """Files that were uploaded together. `problem` is why the whole batch stopped."""

    size: int
    outcomes: list[Outcome] = field(default_factory=list)
    problem: str | None = None
    finished: bool = False


def save_upload(folder: Path, name: str, content: bytes) -> Path:
    """Write an upload inside the folder, under its own name whatever path the browser sent."""
    # A folder each, as two uploads may share a name.
    path = Path(tempfile.mkdtemp(dir=folder)) / PureWindowsPath(name).name
    try:
        path.write_bytes(content)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot keep the upload {name!r}: {error}") from error
    return path


class Uploads:
    """A queue of batches, worked off one at a time."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._worker = ThreadPoolExecutor(1)
        self._folder = tempfile.TemporaryDirectory(prefix="scopelens-", ignore_cleanup_errors=True)
        self._last: list[Future[None]] = []
        self.batches: list[Batch] = []

    @property
    def busy(self) -> bool:
        """Whether any file is still being read."""
        return any(not batch.finished for batch in self.batches)

    @property
    def outcomes(self) -> list[Outcome]:
        """What became of the latest uploads so far."""
        return [outcome for batch in self.batches for outcome in batch.outcomes]

    def start(self, files: Sequence[tuple[str, bytes]]) -> None:
        """Queue these names and contents. A CSV among them is their manifest."""
        folder = Path(tempfile.mkdtemp(dir=self._folder.name))
        paths = [save_upload(folder, name, content) for name, content in files]
        manifests = [path for path in paths if path.suffix.lower() == MANIFEST_SUFFIX]
        reports = [path for path in paths if path not in manifests]
        if len(manifests) > 1 or not reports:
            shutil.rmtree(folder)
            raise UsageError("upload the reports together, with at most one CSV manifest")
        batch = Batch(len(reports))
        self.batches = [*(self.batches if self.busy else []), batch]
        manifest = manifests[0] if manifests else None
        self._last = [self._worker.submit(self._add, batch, reports, manifest, folder)]

    def wait(self, seconds: float) -> None:
        """Return as soon as every file is read, or else after this time."""
        wait(self._last, seconds)

    def close(self) -> None:
        """Drop what is still waiting. A report is never left half added."""
        self._worker.shutdown(wait=False, cancel_futures=True)
        self._folder.cleanup()

    def _add(self, batch: Batch, reports: list[Path], manifest: Path | None, folder: Path) -> None:
        try:
            self._library.add(
                reports, manifest=manifest, progress=lambda done, _: batch.outcomes.append(done)
            )
        except (ScopelensError, OSError) as error:
            batch.problem = str(error)
        except Exception:
            _log.exception("Adding uploads failed")
            batch.problem = "adding stopped unexpectedly; the server's log has the details"
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            batch.finished = True
