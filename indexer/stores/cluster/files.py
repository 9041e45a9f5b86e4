"""A cluster library's copies of the original files, in a shared folder or an object store."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import fsspec
import platformdirs
from fsspec.implementations.local import LocalFileSystem

from scopelens.errors import LibraryError, ScopelensError, UsageError
from scopelens.indexer.stores.cluster.address import FILES, Address


class Files:
    """The files of one library. A cluster on this machine needs no setting: they go to the user's data."""

    def __init__(self, address: Address) -> None:
        default = platformdirs.user_data_path("scopelens") / "cluster-files" if address.is_loopback else ""
        self._location, self._library = os.environ.get(FILES) or str(default), address.name

    def keep(self, source: Path, name: str) -> None:
        """Copy a file, and return only once it is stored."""
        with self._place(name, f"copy {source.name} to") as (system, path):
            if isinstance(system, LocalFileSystem):
                system.makedirs(Path(path).parent, exist_ok=True)
            system.put_file(str(source), path)
            if isinstance(system, LocalFileSystem):
                with Path(path).open("rb+") as copy:
                    os.fsync(copy.fileno())

    @contextmanager
    def local(self, name: str) -> Iterator[Path | None]:
        """A file as a path on this machine, downloaded if need be; None if it is lost."""
        with tempfile.TemporaryDirectory() as scratch:
            with self._place(name, "read from") as (system, path):
                found = Path(path) if system.isfile(path) else None
                if found and not isinstance(system, LocalFileSystem):
                    found = Path(scratch, found.name)
                    system.get_file(path, str(found))
            yield found

    def delete(self, name: str) -> None:
        """Delete a file if it exists."""
        with self._place(name, "delete from") as (system, path), suppress(FileNotFoundError):
            system.rm_file(path)

    def check(self) -> None:
        """Fail now if there is nowhere to keep files."""
        if not self._location:
            raise UsageError(f"set {FILES} to the folder or object store that holds the reports' files")

    @contextmanager
    def _place(self, name: str, doing: str) -> Iterator[tuple[Any, str]]:
        self.check()
        try:
            system, root = fsspec.url_to_fs(self._location, use_listings_cache=False)
            yield system, f"{root.rstrip('/')}/{self._library}/{Path(name).name}"
        except ScopelensError:
            raise
        except Exception as error:  # Each backend has its own types, and may quote a URL's password.
            cause = error if isinstance(error, ImportError) else getattr(error, "strerror", None)
            raise LibraryError(f"could not {doing} {FILES}: {cause or type(error).__name__}") from None
