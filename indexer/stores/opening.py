"""Which store a library's location means."""

import os
from pathlib import Path

import platformdirs

from scopelens.errors import UsageError
from scopelens.indexer.stores.store import Store


def default_location() -> str:
    """`SCOPELENS_LIBRARY`, or else a folder among the user's data."""
    return os.environ.get("SCOPELENS_LIBRARY") or str(platformdirs.user_data_path("scopelens") / "library")


def open_store(location: str | Path) -> Store:
    """The store in a folder, created when absent."""
    if "://" in str(location):
        raise UsageError("a library must be a folder")
    from scopelens.indexer.stores.local import LocalStore

    return LocalStore(Path(location).expanduser().absolute())
