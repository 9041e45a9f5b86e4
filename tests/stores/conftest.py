import pytest
from store_samples import cluster_library

from scopelens.indexer.stores.opening import open_store


@pytest.fixture
def cluster_url(tmp_path):
    with cluster_library(tmp_path) as url:
        yield url


@pytest.fixture
def cluster(cluster_url, opened):
    return opened(cluster_url)


@pytest.fixture(params=["local", "cluster"])
def location(request, tmp_path):
    return request.getfixturevalue("cluster_url") if request.param == "cluster" else tmp_path / "store"


@pytest.fixture
def opened():
    """Opens stores, and closes them after the test."""
    stores = []

    def open_one(location):
        stores.append(open_store(location))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(location, opened):
    return opened(location)
