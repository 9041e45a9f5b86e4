"""Which store a library's location means."""

import os
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from scopelens.errors import LibraryError
from scopelens.indexer.stores.store import Store

CLUSTER_MODULES = ("elasticsearch", "opensearchpy", "fsspec")


def default_location() -> str:
    """`SCOPELENS_LIBRARY`, or else a folder among the user's data."""
    return os.environ.get("SCOPELENS_LIBRARY") or str(platformdirs.user_data_path("scopelens") / "library")


def open_store(location: str | Path) -> Store:
    """The store in a folder or at a cluster's URL, created when absent."""
    # Path() folds a URL's two slashes into one.
    if "://" in str(location) or str(location).lower().startswith(("http:", "https:")):
        return _open_cluster(str(location))
    from scopelens.indexer.stores.local import LocalStore

    return LocalStore(Path(location).expanduser().absolute())


def _open_cluster(url: str) -> Store:
    if not all(map(find_spec, CLUSTER_MODULES)):
        raise LibraryError(
            'a library on a cluster needs its clients: in the checkout, run pip install ".[cluster]"'
        )
    from scopelens.indexer.stores.cluster.store import ClusterStore

    return ClusterStore(url)
