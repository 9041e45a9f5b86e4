"""The libraries and baseline indexes that the measurements run on, kept in a cache folder."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from scopelens.eval.plain_stack import Chunk, PlainStack, plain_vectors
from scopelens.indexer.model.model import load_model
from scopelens.library import Library
from scopelens.records.document import Segment
from scopelens.training.corpus import Corpus


@dataclass(frozen=True, slots=True)
class Figure:
    """One measured value."""

    task: str
    system: str
    metric: str
    value: float


class Bench:
    """Libraries are kept for each model. After a change to parsing or extraction, empty the cache."""

    def __init__(self, data: Path, cache: Path, model: str | None = None) -> None:
        self.corpus, self.cache, self.model = Corpus(data), cache, load_model(model)

    def library(self, name: str, files: Sequence[Path]) -> Library:
        """A library of these files, each as its own company."""
        library = self._open(name)
        present = {report.file for report in library.reports()}
        library.add([file for file in files if file.name not in present])
        for report in library.reports():
            if report.company != report.file:
                library.update(report.id, company=report.file)
        return library

    def real_library(self) -> Library:
        """A library of all the data folder's reports, under their true companies and years."""
        library = self._open("real")
        library.add(self.corpus.folder / "reports", manifest=self.corpus.folder / "reports.csv")
        return library

    def text_library(self, name: str, reports: Mapping[str, Sequence[Segment]]) -> Library:
        """A library of reports that come as text."""
        library = self._open(name)
        for file, segments in reports.items():
            if not library.reports(report=file):
                library.add_segments(file, segments, company=file)
        return library

    def plain(self, *reports: Sequence[Chunk]) -> PlainStack:
        """The plain stack over these reports' chunks."""
        vectors = np.concatenate([plain_vectors(chunks, self.cache / "plain") for chunks in reports])
        return PlainStack([chunk for chunks in reports for chunk in chunks], vectors)

    def blinded(self, index_pages: Mapping[str, Sequence[int]]) -> list[Path]:
        """Copies without content index and printed codes, made by the data folder's own tool."""
        folder = self.cache / "blinded"
        folder.mkdir(parents=True, exist_ok=True)
        rows = [
            f"{file},{';'.join(map(str, pages))}"
            for file, pages in index_pages.items()
            if not (folder / file).exists()
        ]
        if rows:
            (listing := self.cache / "to-blind.csv").write_text("\n".join(["file,index_pages", *rows]))
            tool = self.corpus.folder.parent / "tools" / "blind.py"
            subprocess.run(
                [sys.executable, tool, listing, self.corpus.folder / "reports", folder], check=True
            )
        return [folder / file for file in index_pages]

    @cached_property
    def gri_files(self) -> list[Path]:
        """The blinded reports of the GRI key."""
        return self.blinded(
            {row["file"]: numbers(row["index_pages"]) for row in self.corpus.rows("keys/gri-index-pages.csv")}
        )

    def carbon_files(self, part: str | None = None) -> list[Path]:
        """The reports of the carbon keys: `tune`, `final` or all."""
        rows = self.corpus.rows("keys/carbon-reports.csv")
        return [self.corpus.pdf(row["file"]) for row in rows if part in (None, row["part"])]

    def folder(self, name: str) -> Path:
        """Where this model's library of that name is kept."""
        return self.cache / f"{name}-{self.model.fingerprint}"

    def _open(self, name: str) -> Library:
        return Library.open(self.folder(name), self.model.folder)


def numbers(cell: str) -> list[int]:
    """The pages in a key's cell, such as `13;15`."""
    return [int(part) for part in cell.split(";") if part]
