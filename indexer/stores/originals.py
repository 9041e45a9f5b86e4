"""A local library's copies of the files that were added."""

import os
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from scopelens.errors import LibraryError

_COPY_NAME = re.compile("[0-9a-f]{20}")


class Originals:
    """One file for each report, named by its id. Writers hold the library's lock."""

    def __init__(self, library: Path) -> None:
        self._folder = library / "originals"

    def path(self, report: str, file_name: str) -> Path:
        """Where a report's copy belongs."""
        return self._folder / (report + kept_suffix(file_name))

    def keep(self, source: Path, report: str, file_name: str) -> None:
        """Copy a file, and return only once it is on disk."""
        target = self.path(report, file_name)
        try:
            self._folder.mkdir(exist_ok=True)
            with suppress(shutil.SameFileError):  # Copies are added again after a restore from a backup.
                shutil.copyfile(source, target)
            with target.open("rb+") as copy:
                os.fsync(copy.fileno())
        except OSError as error:
            target.unlink(missing_ok=True)
            raise LibraryError(f"could not copy {file_name} into {self._folder}: {error.strerror}") from error

    def prune(self, reports: Collection[str]) -> None:
        """Delete the copies of all other reports, including any that a killed process left."""
        for file in list(os.scandir(self._folder)) if self._folder.is_dir() else ():
            if file.name.partition(".")[0] not in reports and _COPY_NAME.match(file.name):
                Path(file).unlink()


def kept_suffix(file_name: str) -> str:
    """The suffix that a copy keeps, so that people can open it."""
    suffix = Path(file_name).suffix.lower()
    return suffix if suffix[1:].isalnum() else ""
