"""Measures emission figures against the dev key and the model-labelled one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from scopelens.records.emission import Emission
from scopelens.training.corpus import read_rows

MODEL_LABELLED = Path(__file__).parent / "data" / "emissions.tsv"
KEY_SCOPES = ("1", "2-market", "2-location", "2-unstated", "1+2", "3")
TOLERANCE = 0.005

Row = dict[str, str]


@dataclass(slots=True)
class Score:
    """Counts of right answers, with a line for each wrong and each missed one."""

    right: int = 0
    recalled: int = 0
    wrong: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    @property
    def precision(self) -> float:
        """The share of answers that are right."""
        return self.right / max(1, self.right + len(self.wrong))

    @property
    def recall(self) -> float:
        """The share of the key that was found."""
        return self.recalled / max(1, self.recalled + len(self.missed))


def score_emissions(found: Mapping[str, Sequence[Emission]], data_folder: Path, part: str) -> Score:
    """Score the figures found in each report of one `part` of the key, `tune` or `final`."""
    keys = data_folder / "keys"
    files = [row["file"] for row in read_rows(keys / "carbon-reports.csv") if row["part"] == part]
    key = read_rows(keys / "emissions.csv")
    score = Score()
    for file in files:
        _score_report(file, found.get(file, ()), [row for row in key if row["file"] == file], score)
    return score


def model_labelled_key() -> dict[str, list[Row]]:
    """The figures of further reports, by file. All were tuned on. A report that states none has no rows."""
    key: dict[str, list[Row]] = {}
    for row in read_rows(MODEL_LABELLED):
        key.setdefault(row["file"], []).extend([row] if row["scope"] else [])
    return key


def score_model_labelled(found: Mapping[str, Sequence[Emission]]) -> Score:
    """Score the figures found in each report of the model-labelled key."""
    score = Score()
    for file, rows in model_labelled_key().items():
        _score_report(file, found.get(file, ()), rows, score)
    return score


def _score_report(file: str, found: Sequence[Emission], rows: list[Row], score: Score) -> None:
    years_with_scope_1 = {int(row["year"]) for row in rows if row["scope"] == "1"}
    for figure in found:
        if figure.scope not in KEY_SCOPES or (figure.scope == "1+2" and figure.year in years_with_scope_1):
            continue
        if any(_matches(figure, row) for row in rows):
            score.right += 1
        else:
            score.wrong.append(
                f"{file} page {figure.page}: {figure.year} Scope {figure.scope} {figure.tco2e}"
            )
    for row in rows:
        if row["optional"] == "1":
            continue
        if any(_matches(figure, row) for figure in found):
            score.recalled += 1
        else:
            score.missed.append(
                f"{file} page {row['pages']}: {row['year']} Scope {row['scope']} {row['tco2e']}"
            )


def _matches(figure: Emission, row: Row) -> bool:
    tonnes = float(row["tco2e"])
    same_place = (figure.year, figure.scope) == (int(row["year"]), row["scope"])
    return same_place and abs(figure.tco2e - tonnes) <= TOLERANCE * tonnes
