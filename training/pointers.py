"""Labels on the segments of real reports are kept as pointers, so that no report's text is copied."""

import pickle
import zlib
from pathlib import Path

from scopelens.indexer.reading import read_file
from scopelens.indexer.stores.store import Reading
from scopelens.indexer.terms import words
from scopelens.records.document import Segment
from scopelens.records.report import Details
from scopelens.training.corpus import Corpus

OPENING_WORDS = 10


def pointer(segment: Segment) -> str:
    """A segment's page and a hash of its first words. It outlasts most changes to the parser."""
    opening = " ".join(words(segment.text)[:OPENING_WORDS])
    return f"{segment.page}:{zlib.crc32(opening.encode()):08x}"


def kept_reading(corpus: Corpus, file: str, cache: Path) -> Reading:
    """A report of the data folder, read once and then kept in `cache`."""
    cache.mkdir(parents=True, exist_ok=True)
    if not (kept := cache / f"{file}.pickle").exists():
        row = corpus.reports[file]
        details = Details(file=file, company=row["company"], year=int(row["year"]))
        kept.write_bytes(pickle.dumps(read_file(corpus.pdf(file), file, details)))
    reading: Reading = pickle.loads(kept.read_bytes())
    return reading
