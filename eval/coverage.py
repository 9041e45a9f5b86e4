"""Fits and scores the coverage thresholds on model-labelled cells of validation reports.

A cell's verdict is `disclosed` (the report gives the substance of the requirement), `touched` (it speaks of
the subject without that) or `absent`. "Found" is scored against the first and "none found" against the last.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scopelens.eval.bench import Bench, Figure
from scopelens.library import Library
from scopelens.records.coverage import Evidence
from scopelens.search.coverage.scoring import CHECKLIST_THRESHOLDS, LEARNED_THRESHOLDS, Thresholds
from scopelens.search.shelf import CHECKLIST
from scopelens.training.corpus import read_rows

LABELS = Path(__file__).parent / "data" / "coverage-cells.csv"
DISCLOSED, ABSENT = "disclosed", "absent"
OWN = "measured"


class Label(NamedTuple):
    """What one report says about one requirement."""

    file: str
    requirement: str
    verdict: str


Scores = Mapping[Label, float]


def read_labels() -> list[Label]:
    """The labelled cells."""
    return [Label(**row) for row in read_rows(LABELS)]


def labelled_library(bench: Bench) -> Library:
    """A library of the labelled reports."""
    files = dict.fromkeys(label.file for label in read_labels())
    return bench.library("coverage", [bench.corpus.pdf(file) for file in files])


def framework_scores(library: Library, labels: Sequence[Label]) -> Scores:
    """Each cell's score in its framework's map."""
    return {label: _score(library, label.file, label.requirement) for label in labels}


def checklist_scores(library: Library, labels: Sequence[Label]) -> Scores:
    """Each cell's score when its requirement is a checklist's: an English title and description, no more."""
    own = {
        entry.id: replace(
            entry,
            id=f"{OWN}:{number}",
            titles={"en": entry.title},
            descriptions={"en": entry.descriptions["en"]},
            keywords={},
        )
        for number, entry in enumerate(library.requirements())
    }
    scores: dict[Label, float] = {}
    for file in dict.fromkeys(label.file for label in labels):
        of_file = [label for label in labels if label.file == file]
        library.shelf.note(CHECKLIST, OWN, [own[label.requirement] for label in of_file])
        scores |= {label: _score(library, file, own[label.requirement].id) for label in of_file}
    library.remove_checklist(OWN)
    return scores


def best_threshold(scores: Scores, is_positive: Callable[[Label], bool]) -> float:
    """The threshold with the best F1, midway between the two scores that it parts."""
    ordered = sorted(scores, key=scores.__getitem__, reverse=True)
    positives, right, best = sum(map(is_positive, ordered)), 0, (0.0, 1.0)
    lower = [*(scores[label] for label in ordered[1:]), 0.0]
    for taken, (label, below) in enumerate(zip(ordered, lower, strict=True), start=1):
        right += is_positive(label)
        if below < scores[label]:
            best = max(best, (2 * right / (taken + positives), (scores[label] + below) / 2))
    return best[1]


def fit(scores: Scores) -> Thresholds:
    """The thresholds that part the verdicts best."""
    found = best_threshold(scores, lambda label: label.verdict == DISCLOSED)
    return Thresholds(min(found, best_threshold(scores, lambda label: label.verdict != ABSENT)), found)


def cross_validated(scores: Scores) -> dict[Label, Evidence]:
    """Each cell's status under thresholds that were fitted without its report."""
    files = {label.file for label in scores}
    fitted = {file: fit({k: score for k, score in scores.items() if k.file != file}) for file in files}
    return {label: fitted[label.file].status(score) for label, score in scores.items()}


def precision_and_recall(name: str, given: set[Label], true: set[Label]) -> dict[str, float]:
    """Both in percent."""
    right = 100 * len(given & true)
    return {f"{name}, precision": right / max(len(given), 1), f"{name}, recall": right / max(len(true), 1)}


def status_metrics(statuses: Mapping[Label, Evidence]) -> dict[str, float]:
    """Precision and recall of "found" and of "none found", and how often either is the very opposite."""
    found, none = ({k for k in statuses if statuses[k] is s} for s in (Evidence.FOUND, Evidence.NONE))
    disclosed, absent = ({k for k in statuses if k.verdict == verdict} for verdict in (DISCLOSED, ABSENT))
    return {
        **precision_and_recall("found", found, disclosed),
        **precision_and_recall("none found", none, absent),
        "found, though absent": 100 * len(found & absent) / max(len(found), 1),
        "none found, though disclosed": 100 * len(none & disclosed) / max(len(none), 1),
    }


def coverage_figures(library: Library) -> Iterator[Figure]:
    """The metrics of the thresholds in use, and what a new fit gives."""
    labels = read_labels()
    for task, scores, in_use in (
        ("Coverage, frameworks", framework_scores(library, labels), LEARNED_THRESHOLDS),
        ("Coverage, checklists", checklist_scores(library, labels), CHECKLIST_THRESHOLDS),
    ):
        systems = {
            "thresholds in use": status_metrics({k: in_use.status(score) for k, score in scores.items()}),
            "fitted on the other reports": status_metrics(cross_validated(scores)),
            "fitted on all": {
                f"{name} from, in percent": 100 * t for name, t in fit(scores)._asdict().items()
            },
        }
        for system, metrics in systems.items():
            yield from (Figure(task, system, metric, value) for metric, value in metrics.items())


def measure_coverage(bench: Bench) -> Iterator[Figure]:
    """The coverage map on the labelled cells."""
    with labelled_library(bench) as library:
        yield from coverage_figures(library)


def _score(library: Library, file: str, requirement: str) -> float:
    cells = library.coverage(requirement.partition(":")[0], report=file).cells
    [cell] = [cell for cell in cells if cell.requirement == requirement]
    return cell.score
