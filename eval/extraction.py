"""Reading and extraction against their keys, as figures."""

from collections.abc import Iterator
from statistics import fmean
from typing import Protocol

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.claims import score_content_indexes
from scopelens.eval.emissions import (
    model_labelled_key,
    score_emissions,
    score_model_labelled,
)
from scopelens.eval.identity import measure_identity
from scopelens.eval.parsing import check_table_cells, measure_speed
from scopelens.eval.public_emissions import compare_table_finders, score_scope_cells, score_scope_passages
from scopelens.eval.targets import score_net_zero_tracker, score_sbti_wording, score_targets
from scopelens.indexer.carbon.emissions.report import find_footprint
from scopelens.indexer.parsing.reader import read_report


class Counted(Protocol):
    """Any score with a precision and a recall."""

    @property
    def precision(self) -> float: ...
    @property
    def recall(self) -> float: ...


def measure_reading(bench: Bench) -> Iterator[Figure]:
    """Table cells, company and year, content indexes, and the parser's speed."""
    data = bench.corpus.folder
    cells = fmean(check.found for check in check_table_cells(data))
    yield Figure("Table figures in the right cell", "Scopelens", "%", 100 * cells)
    identity = measure_identity(data)
    yield Figure(
        "Company and year both right", "Scopelens", "%", 100 * identity.both_right / identity.reports
    )
    yield Figure("Content index reader", "Scopelens", "F1", 100 * score_content_indexes(data).f1)
    speed = measure_speed(data)
    yield Figure("Parsing", "Scopelens", "pages/s", speed.ours)
    yield Figure("Parsing", "pymupdf4llm, layout mode", "pages/s", speed.pymupdf4llm)


def measure_carbon_tune(bench: Bench) -> Iterator[Figure]:
    """Targets and figures in the reports that extraction was developed on."""
    yield from _carbon(bench, "tune")
    yield from _model_labelled_emissions(bench)


def measure_carbon_final(bench: Bench) -> Iterator[Figure]:
    """Targets and figures in the reports that were kept unseen."""
    return _carbon(bench, "final")


def _model_labelled_emissions(bench: Bench) -> Iterator[Figure]:
    """Figures in further reports, against a model-labelled key. Extraction was tuned on all of them."""
    found = {}
    for file in model_labelled_key():
        listed, document = bench.corpus.reports[file], read_report(bench.corpus.pdf(file))
        found[file] = find_footprint(document.segments, int(listed["year"]), listed["language"]).emissions
    yield from _counted(
        "Emission figures, model-labelled and tuned on", "Scopelens", score_model_labelled(found)
    )


def _carbon(bench: Bench, part: str) -> Iterator[Figure]:
    data, files = bench.corpus.folder, bench.carbon_files(part)
    with bench.library("carbon", files) as library:
        emissions = {file.name: library.emissions(report=file.name) for file in files}
        targets = {file.name: library.targets(report=file.name) for file in files}
    yield from _counted(f"Emission figures, {part}", "Scopelens", score_emissions(emissions, data, part))
    yield from _counted(f"Targets, {part}", "Scopelens", score_targets(targets, data, part))


def measure_wording(bench: Bench) -> Iterator[Figure]:
    """Targets and tables that come without a report."""
    data = bench.corpus.folder
    yield Figure(
        "Net Zero Tracker", "Scopelens", "all three fields right", 100 * score_net_zero_tracker(data).accuracy
    )
    yield Figure("SBTi wording", "Scopelens", "all fields right", 100 * score_sbti_wording(data).accuracy)
    yield from _counted("GRI-QA scope cells", "Scopelens", score_scope_cells(data))
    yield from _counted("OS-Climate scope values", "Scopelens", score_scope_passages(data))
    for system, score in compare_table_finders(data).items():
        yield from _counted("Finding emission tables", system, score)


def _counted(task: str, system: str, score: Counted) -> Iterator[Figure]:
    yield Figure(task, system, "precision", 100 * score.precision)
    yield Figure(task, system, "recall", 100 * score.recall)
