"""Metrics for target extraction: the report key, Net Zero Tracker's texts and the SBTi register."""

import csv
import lzma
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.carbon.targets.text import extract_targets
from scopelens.records.target import Target, TargetKind

Row = dict[str, str]

# The register rounds some percentages to whole numbers.
SBTI_ROUNDING = 0.51
# So many characters of a target's wording identify it within its company's entry.
SBTI_OPENING = 60


@dataclass(slots=True)
class TargetScore:
    """Counts against the key. A target that matches an optional row counts neither way."""

    right: int = 0
    wrong: list[tuple[str, Target]] = field(default_factory=list)
    missed: list[Row] = field(default_factory=list)

    @property
    def precision(self) -> float:
        """The share of the targets found that are right."""
        return self.right / max(self.right + len(self.wrong), 1)

    @property
    def recall(self) -> float:
        """The share of the required targets that were found."""
        return self.right / max(self.right + len(self.missed), 1)


@dataclass(frozen=True, slots=True)
class WordingScore:
    """How many labelled texts there are, and those whose labelled target was not extracted."""

    texts: int
    missed: list[Row]

    @property
    def accuracy(self) -> float:
        """The share of texts whose labelled target was extracted."""
        return 1 - len(self.missed) / max(self.texts, 1)


def score_targets(
    found: Mapping[str, Sequence[Target]], data_folder: Path, part: str | None = None
) -> TargetScore:
    """Score targets by file name against the key's `tune` or `final` reports, or against all of them."""
    reports = _rows(data_folder / "keys" / "carbon-reports.csv")
    files = [report["file"] for report in reports if part in (None, report["part"])]
    return score_against(
        {file: found.get(file, ()) for file in files}, _rows(data_folder / "keys" / "targets.csv")
    )


def score_against(found: Mapping[str, Sequence[Target]], key: Sequence[Row]) -> TargetScore:
    """Score the targets of some files against their rows in a key."""
    score = TargetScore()
    for file, targets in found.items():
        rows = [row for row in key if row["file"] == file and row["kind"]]
        answers = answering_rows(targets, rows)
        score.wrong += [(file, target) for target, row in zip(targets, answers, strict=True) if row is None]
        answered = set(map(id, answers))
        required = [row for row in rows if row["optional"] != "1"]
        score.right += sum(id(row) in answered for row in required)
        score.missed += [row for row in required if id(row) not in answered]
    return score


def answering_rows(targets: Sequence[Target], rows: Sequence[Row]) -> list[Row | None]:
    """Return the row that each target matches. A row answers for one only, so an unmerged repeat has none."""
    open_rows = sorted(rows, key=lambda row: row["optional"])
    answers = []
    for target in targets:
        answers.append(next((row for row in open_rows if _matches_key(target, row)), None))
        open_rows = [row for row in open_rows if row is not answers[-1]]
    return answers


def score_net_zero_tracker(data_folder: Path) -> WordingScore:
    """Count the texts where one target has the labelled percentage, base year and target year."""
    rows = _rows(data_folder / "targets" / "net-zero-tracker.csv")
    missed = [
        row
        for row in rows
        if not any(_matches_tracker(target, row) for target in extract_targets(row["text"]))
    ]
    return WordingScore(len(rows), missed)


def score_sbti_wording(data_folder: Path) -> WordingScore:
    """Count the register's carbon targets extracted with their kind, scopes, percentage and years."""
    with lzma.open(data_folder / "targets" / "sbti.csv.xz", "rt", encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Type"].lower() in set(TargetKind)]
    missed = [
        row
        for row in rows
        if not any(_matches_sbti(target, row) for target in extract_targets(_sbti_text(row)))
    ]
    return WordingScore(len(rows), missed)


def _rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _sbti_text(row: Row) -> str:
    """Return the company's whole entry, which "the same timeframe" refers to, unless it omits the target."""
    entry, wording = row["Full target language"], row["Target Wording"]
    return entry if "".join(wording.split())[:SBTI_OPENING] in "".join(entry.split()) else wording


def _number(text: str) -> float | None:
    """Read a label's number: the lower end of a range, and None where it is blank."""
    number = re.match(r"\d+(?:\.\d+)?", text)
    return float(number[0]) if number else None


def _matches_key(target: Target, row: Row) -> bool:
    scopes = "+".join(map(str, target.scopes)) or "unstated"
    if (target.kind, scopes, target.target_year) != (row["kind"], row["scopes"], _number(row["target_year"])):
        return False
    return target.kind is TargetKind.NET_ZERO or _matches_tracker(target, row)


def _matches_tracker(target: Target, row: Row) -> bool:
    labels = tuple(_number(row[name]) for name in ("percent", "base_year", "target_year"))
    return (target.percent, target.base_year, target.target_year) == labels


def _matches_sbti(target: Target, row: Row) -> bool:
    if (target.kind, target.target_year) != (row["Type"].lower(), _number(row["Target Year"])):
        return False
    if target.kind is TargetKind.NET_ZERO:
        return True
    percent = (_number(row["Target Value"]) or 0) * (1 if "%" in row["Target Value"] else 100)
    if abs((target.percent or 0) - percent) > SBTI_ROUNDING:
        return False
    labels = named_scopes(f"Scope {row['Scope']}"), _number(row["Base Year"])
    return target.kind is TargetKind.ENGAGEMENT or (target.scopes, target.base_year) == labels
