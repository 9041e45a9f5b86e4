"""Scores the content index reader against keys/gri-pages.csv, on pairs of printed code and physical page."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scopelens.indexer.claims.content_index import read_content_index
from scopelens.indexer.parsing.reader import read_report
from scopelens.records.document import Document
from scopelens.training.corpus import read_rows

Pair = tuple[str, str, int]


@dataclass(frozen=True, slots=True)
class PairScore:
    """Triples of file, code and page: those that the key has, and those that were read."""

    expected: frozenset[Pair]
    found: frozenset[Pair]

    @property
    def precision(self) -> float:
        return len(self.expected & self.found) / max(len(self.found), 1)

    @property
    def recall(self) -> float:
        return len(self.expected & self.found) / max(len(self.expected), 1)

    @property
    def f1(self) -> float:
        return 2 * len(self.expected & self.found) / max(len(self.expected) + len(self.found), 1)


def score_content_indexes(data: Path, read: Callable[[Path], Document] = read_report) -> PairScore:
    """Reads each report of the key in the `data` folder. Only the codes that the key has for it count."""
    key: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for row in read_rows(data / "keys" / "gri-pages.csv"):
        key[row["file"]][row["code"]] = [int(page) for page in row["pages"].split(";")]
    expected = {(file, code, page) for file, codes in key.items() for code in codes for page in codes[code]}
    found = {
        (file, claim.printed_code, page)
        for file, codes in key.items()
        for claim in read_content_index(read(data / "reports" / file)).claims
        if claim.printed_code in codes
        for page in claim.pages
    }
    return PairScore(frozenset(expected), frozenset(found))
