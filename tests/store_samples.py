"""Made-up entries with random unit vectors, and throwaway libraries on the test cluster."""

import hashlib
import os
import uuid
from contextlib import closing, contextmanager

import numpy as np
import pytest

from scopelens.indexer.stores.cluster.address import FILES, Address
from scopelens.indexer.stores.cluster.server import Server
from scopelens.indexer.stores.store import Entry, Findings
from scopelens.records.document import Box, Segment, SegmentType
from scopelens.records.report import Report
from scopelens.records.target import Target, TargetKind

DIMENSIONS = 384
MODEL = "first-model"


def unit_vectors(seed, count, dimensions=DIMENSIONS):
    vectors = np.random.default_rng(seed).normal(size=(count, dimensions))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def id_of(name):
    return hashlib.sha256(name.encode()).hexdigest()[:20]


def make_entry(name, texts=("water use", "waste sent to landfill"), tags=None, model=MODEL, vectors=None):
    segments = [
        Segment(SegmentType.PARAGRAPH, text, place // 3 + 1, boxes=(Box(1.5, 2, 30.25, 40),))
        for place, text in enumerate(texts)
    ]
    report = Report(
        file=f"{name}.pdf",
        company=f"{name} (fictional)",
        year=2023,
        id=id_of(name),
        language="en",
        pages=segments[-1].page,
        segments=len(segments),
        unread_pages={9: "a scan"},
    )
    findings = Findings(targets=(Target(kind=TargetKind.ABSOLUTE, percent=42.0, quote=texts[0][:80]),))
    vectors = unit_vectors(int(report.id, 16), len(texts)) if vectors is None else vectors
    return Entry(
        report, segments, [(tags or {}).get(i, {}) for i in range(len(texts))], findings, vectors, model
    )


def assert_same_entry(found, expected):
    assert (found.report, found.findings, found.model) == (expected.report, expected.findings, expected.model)
    assert (list(found.segments), list(found.tags)) == (list(expected.segments), list(expected.tags))
    np.testing.assert_array_equal(found.vectors, expected.vectors.astype(np.float16))


def server_at(url):
    return closing(Server(Address.parse(url)))


def indexes_of(url):
    """Each of the library's segments indexes, with its aliases."""
    with server_at(url) as server:
        found = server.request("GET", f"/{Address.parse(url).name}.segments-*/_alias")
    return {index: list(about["aliases"]) for index, about in found.items()}


def documents_in(url):
    with server_at(url) as server:
        return server.request("GET", f"/{Address.parse(url).name}.segments-*/_count")["count"]


@contextmanager
def cluster_library(folder):
    """The URL of a new library, whose files go into the folder."""
    if not (cluster := os.environ.get("SCOPELENS_TEST_CLUSTER")):
        pytest.skip("needs a server: export SCOPELENS_TEST_CLUSTER=$(.ci/opensearch start)")
    name = f"scopelens-test-{uuid.uuid4().hex[:12]}"
    url = f"{cluster.rstrip('/')}/{name}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FILES, str(folder / "files"))
        try:
            yield url
        finally:
            with server_at(url) as server:
                for index in server.request("GET", f"/{name}.*/_alias"):
                    server.request("DELETE", f"/{index}")
