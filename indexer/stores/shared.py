"""What the two stores do alike: how they write records and vectors, and how they weigh a term."""

import math
from collections.abc import Sequence

import msgspec
import numpy as np

from scopelens.indexer.stores.store import Findings, Profile
from scopelens.records.arrays import Floats
from scopelens.records.document import Segment

REPORT_GONE = "the report is no longer in the library"
STORED_FLOAT = np.dtype("<f2")

read_findings = msgspec.json.Decoder(Findings).decode
read_profile = msgspec.json.Decoder(Profile).decode
read_segment = msgspec.json.Decoder(Segment).decode


def as_json(record: object) -> str:
    """A record as a JSON string."""
    return msgspec.json.encode(record).decode()


def unpack_vectors(blobs: Sequence[bytes], width: int = 0) -> Floats:
    """Stored vectors as the rows of a matrix, which is `width` wide if there are none."""
    width = len(blobs[0]) // STORED_FLOAT.itemsize if blobs else width
    return np.frombuffer(b"".join(blobs), STORED_FLOAT).astype(np.float32).reshape(len(blobs), width)


def term_weight(count: int, total: int) -> float:
    """BM25's inverse document frequency of a term that is in `count` of `total` segments."""
    return math.log1p((total - count + 0.5) / (count + 0.5))
