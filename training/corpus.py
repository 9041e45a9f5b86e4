"""The data folder's files, read once."""

import csv
import json
import lzma
from functools import cached_property
from pathlib import Path
from typing import Any

from scopelens.errors import UsageError

WRITTEN = Path(__file__).parent / "data"


def read_rows(path: Path) -> list[dict[str, str]]:
    """A CSV or TSV file of ours or of the data folder, compressed or not."""
    options: dict[str, Any] = {"delimiter": "\t", "quoting": csv.QUOTE_NONE} if path.suffix == ".tsv" else {}
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **options))


class Corpus:
    """Real reports, public label sets and answer keys, laid out as the data folder's README says."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "reports.csv").is_file():
            raise UsageError(f"{folder} is not the data folder: it has no reports.csv")
        self.folder = folder

    def rows(self, name: str) -> list[dict[str, str]]:
        """The rows of a table, by its path in the folder."""
        return read_rows(self.folder / name)

    def json(self, name: str) -> Any:
        """A JSON file, or the lines of a JSON Lines file."""
        text = (self.folder / name).read_text("utf-8")
        return list(map(json.loads, text.splitlines())) if name.endswith(".jsonl") else json.loads(text)

    def pdf(self, file: str) -> Path:
        """Where a report of reports.csv is."""
        return self.folder / "reports" / file

    @cached_property
    def reports(self) -> dict[str, dict[str, str]]:
        """The rows of reports.csv, by file."""
        return {row["file"]: row for row in self.rows("reports.csv")}

    def texts(self, split: str) -> dict[str, list[str]]:
        """The pages of each text-only report in a split, by name."""
        return {report["name"]: report["pages"] for report in self._texts if report["split"] == split}

    def snippets(self, split: str) -> list[tuple[str, str]]:
        """SustainEval's snippets, each with its DNK criterion's id."""
        rows = self.json(f"dnk/sustaineval-{split}.jsonl")
        return [(" ".join([*row["context"], row["target"]]), f"dnk:{row['task_a_label']}") for row in rows]

    @cached_property
    def _texts(self) -> list[dict[str, Any]]:
        with lzma.open(self.folder / "report-texts.jsonl.xz", "rt", encoding="utf-8") as lines:
            return list(map(json.loads, lines))
