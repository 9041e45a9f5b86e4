"""How well a passage must score to be shown, so that a search can say that nothing is relevant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scopelens.indexer.stores.store import Selection
from scopelens.records.report import Report
from scopelens.search.query import Ask

# A search, or with `per_company` a company, has an answer only if its best passage scores this much.
# Further passages are then listed down to the lower score. `scopelens eval text-ranking` shows the effect.
ANSWER_SCORE = {"text": 0.08, "requirement": 0.02}
LISTED_SCORE = {"text": 0.02, "requirement": 0.002}
SEGMENTS_IN_A_REPORT = 1200
CHANCE_GROWTH = 0.16
# Roughly this share of the segments passes a filter on kind or scope.
TAGGED_SHARE = 0.03
MAX_CHANCE_SCORE = 0.25


class Needed(NamedTuple):
    """The score needed by the best passage of all, by each group's best, and by any further one."""

    best_of_all: float
    best_of_group: float
    further: float


def needed_scores(
    asks: Sequence[Ask],
    reports: Sequence[Report],
    groups: Mapping[str, str],
    selection: Selection,
    is_text: bool,
) -> Needed:
    """The scores that this search needs. `groups` gives each report's company, or its own id."""
    if any(ask.phrases for ask in asks):
        return Needed(0, 0, 0)  # A passage with the exact phrase is what was asked for, whatever its score.
    mode = "requirement" if all(ask.requirement for ask in asks) else "text"
    if not is_text:
        return Needed(0, ANSWER_SCORE[mode], LISTED_SCORE[mode])
    segments = sum(report.segments for report in reports) * (TAGGED_SHARE if selection.tags else 1)
    group_count = len({groups[report.id] for report in reports}) if selection.per_report else 1
    return Needed(_chance_score(segments), _chance_score(segments / group_count), LISTED_SCORE[mode])


def _chance_score(segments: float) -> float:
    """What the best passage scores for a query on something else entirely: more, the more there are."""
    score: float = ANSWER_SCORE["text"] * (segments / SEGMENTS_IN_A_REPORT) ** CHANCE_GROWTH
    return min(max(score, LISTED_SCORE["text"]), MAX_CHANCE_SCORE)
