"""Measures how often a report's company, year and language are detected from its content."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from scopelens.indexer.identity.detect import Identity, detect_identity
from scopelens.indexer.identity.names import company_key
from scopelens.indexer.parsing.reader import read_report
from scopelens.records.document import Document
from scopelens.training.corpus import Corpus

RIGHT, WRONG, ABSTAINED = "right", "wrong", "abstained"


@dataclass(slots=True)
class IdentityScores:
    """Reports by outcome for each field, and what was detected for each report that is not all right."""

    reports: int = 0
    both_right: int = 0
    company: Counter[str] = field(default_factory=Counter)
    year: Counter[str] = field(default_factory=Counter)
    language: Counter[str] = field(default_factory=Counter)
    misses: dict[str, Identity] = field(default_factory=dict)

    def add(self, label: dict[str, str], found: Identity) -> None:
        """Score one row of reports.csv. A company is right if it has the label's key: no partial credit."""
        # A label may give a second name in brackets.
        keys = [company_key(name) for name in label["company"].split("(")]
        company = _outcome(found.company and company_key(found.company), keys)
        year = _outcome(found.year, [int(label["year"])])
        language = _outcome(found.language, [label["language"]])
        self.reports += 1
        self.both_right += company == year == RIGHT
        self.company[company] += 1
        self.year[year] += 1
        self.language[language] += 1
        if not company == year == language == RIGHT:
            self.misses[label["file"]] = found


def measure_identity(data: Path, read: Callable[[Path], Document] = read_report) -> IdentityScores:
    """Score every report in the data folder's reports.csv. `read` may serve documents from a cache."""
    corpus, scores = Corpus(data), IdentityScores()
    for file, label in corpus.reports.items():
        scores.add(label, detect_identity(read(corpus.pdf(file))))
    return scores


def _outcome(found: object, accepted: list[str] | list[int]) -> str:
    if found is None:
        return ABSTAINED
    return RIGHT if found in accepted else WRONG
