"""What `scopelens eval` can measure. A suite's code loads only when it runs."""

import pkgutil
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scopelens.eval.bench import Bench, Figure

SUITES = {
    "requirements": "search_quality:measure_requirements",
    "companies": "search_quality:measure_companies",
    "questions": "search_quality:measure_questions",
    "text-ranking": "text_ranking:measure_text_ranking",
    "stages": "paper_baselines:measure_stages",
    "baselines": "paper_baselines:measure_baselines",
    "dnk": "other_frameworks:measure_dnk",
    "german": "other_frameworks:measure_german",
    "esrs": "other_frameworks:measure_esrs",
    "tcfd": "other_frameworks:measure_tcfd",
    "diras": "other_frameworks:measure_diras",
    "reading": "extraction:measure_reading",
    "carbon": "extraction:measure_carbon_tune",
    "carbon-final": "extraction:measure_carbon_final",
    "targets": "more_targets:measure_more_targets",
    "wording": "extraction:measure_wording",
    "sentences": "sentences:measure_sentences",
    "sentence-baselines": "sentences:measure_sentence_baselines",
    "coverage": "coverage:measure_coverage",
    "ask": "ask:measure_ask",
    "indexing": "speed:measure_indexing",
    "features": "speed:measure_features",
    "million": "speed:measure_million",
    "clicks": "ui_speed:measure_clicks",
}
GROUPS = {"speed": ("indexing", "features", "million")}
DEFAULT = ("requirements", "companies", "questions", "indexing")


def measure(names: tuple[str, ...], bench: Bench) -> Iterator[Figure]:
    """The figures of these suites and groups of suites."""
    for name in names or DEFAULT:
        for suite in GROUPS.get(name, (name,)):
            yield from pkgutil.resolve_name(f"scopelens.eval.{SUITES[suite]}")(bench)
