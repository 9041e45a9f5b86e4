"""The baseline: what a user would assemble with defaults. Run as a module, it indexes the files given."""

import hashlib
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pymupdf
from rank_bm25 import BM25Okapi

from scopelens.records.arrays import Floats

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MODES = ("bm25", "vectors", "hybrid")
CHUNK_WORDS, OVERLAP_WORDS = 150, 20
FUSION_DEPTH, FUSION_OFFSET = 100, 60


class Chunk(NamedTuple):
    """Some words of one page."""

    file: str
    page: int
    text: str


@cache
def plain_model() -> Any:
    """The baseline's encoder."""
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(MODEL, device="cpu")


def chunk_pages(file: str, pages: Sequence[str]) -> Iterator[Chunk]:
    """Overlapping runs of words."""
    for number, page in enumerate(pages, start=1):
        words = page.split()
        for start in range(0, max(len(words) - OVERLAP_WORDS, bool(words)), CHUNK_WORDS - OVERLAP_WORDS):
            yield Chunk(file, number, " ".join(words[start : start + CHUNK_WORDS]))


def chunk_pdf(path: Path) -> list[Chunk]:
    """A PDF's chunks."""
    with pymupdf.open(path) as pdf:
        return list(chunk_pages(path.name, [page.get_text() for page in pdf]))


def plain_vectors(chunks: Sequence[Chunk], cache_folder: Path | None = None) -> Floats:
    """The chunks' vectors. Quality runs keep them in a folder, as encoding is slow."""
    texts = [chunk.text for chunk in chunks]
    kept = cache_folder and cache_folder / f"{hashlib.sha256(repr(texts).encode()).hexdigest()[:20]}.npy"
    is_kept = kept and kept.exists()
    vectors: Floats = (
        np.load(str(kept)) if is_kept else plain_model().encode(texts, normalize_embeddings=True)
    )
    if kept and not is_kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        np.save(kept, vectors)
    return vectors


class PlainStack:
    """rank-bm25 and a flat FAISS index, with reciprocal rank fusion."""

    def __init__(self, chunks: Sequence[Chunk], vectors: Floats) -> None:
        import faiss

        self.chunks = chunks
        self._bm25 = BM25Okapi(_tokens(chunk.text) for chunk in chunks)
        self._flat = faiss.IndexFlatIP(vectors.shape[1])
        self._flat.add(vectors)

    def search(self, query: str, mode: str = "hybrid", depth: int = FUSION_DEPTH) -> list[Chunk]:
        """The best chunks, from the best `depth` of each ranking."""
        depth, rankings = min(depth, len(self.chunks)), []
        if mode != "vectors":
            scores = self._bm25.get_scores(_tokens(query))
            best = np.argpartition(-scores, depth - 1)[:depth]
            rankings.append(best[np.argsort(-scores[best])])
        if mode != "bm25":
            rankings.append(
                self._flat.search(plain_model().encode([query], normalize_embeddings=True), depth)[1][0]
            )
        fused: dict[int, float] = {}
        for ranking in rankings:
            for rank, row in enumerate(ranking.tolist(), start=1):
                fused[row] = fused.get(row, 0.0) + 1 / (FUSION_OFFSET + rank)
        return [self.chunks[row] for row in sorted(fused, key=fused.__getitem__, reverse=True)]


def _tokens(text: str) -> list[str]:
    return [sys.intern(word) for word in re.findall(r"\w+", text.lower())]


if __name__ == "__main__":
    plain_model()
    if found := [chunk for name in sys.argv[1:] for chunk in chunk_pdf(Path(name))]:
        PlainStack(found, plain_vectors(found))
