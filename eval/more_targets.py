"""Targets in 282 more reports, against our own model-labelled key, and the weights that are fitted on it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.targets import Row, answering_rows, score_against
from scopelens.indexer.carbon.targets.evidence import Candidate, trusted_targets
from scopelens.indexer.carbon.targets.report import find_candidates
from scopelens.indexer.claims.content_index import mark_index_segments, read_content_index
from scopelens.indexer.parsing.reader import read_report
from scopelens.indexer.parsing.segmenting import split_long
from scopelens.records.document import Segment, SegmentType
from scopelens.training.corpus import Corpus, read_rows

KEY = Path(__file__).parent / "data" / "targets.tsv"
PARTS = ("development", "held-out")
# Users add PDFs, whose tables and headings a text-only report has lost.
PDF_WEIGHT = 2


def measure_more_targets(bench: Bench) -> Iterator[Figure]:
    """Precision and recall in each part of the key: all reports, and by format where it has PDFs."""
    key = read_rows(KEY)
    for part in PARTS:
        candidates = _candidates(bench.corpus, [row for row in key if row["part"] == part])
        pdfs = {file for file in candidates if file in bench.corpus.reports}
        formats = [("PDFs", pdfs), ("texts", candidates.keys() - pdfs)] if pdfs else []
        for name, files in (*formats, ("all", set(candidates))):
            score = score_against({file: trusted_targets(candidates[file]) for file in files}, key)
            yield Figure(f"Targets, {part}, {name}", "Scopelens", "precision", 100 * score.precision)
            yield Figure(f"Targets, {part}, {name}", "Scopelens", "recall", 100 * score.recall)


def fit_weights(corpus: Corpus) -> dict[str, float]:
    """Fit the table in `targets/weights.py`: a logistic regression on the development reports' candidates.

    It leaves out `dev` reports, and the companies of the data folder's own carbon keys.
    """
    barred = {_first_word(row["file"]) for row in corpus.rows("keys/carbon-reports.csv")}
    dev = {file for file, report in corpus.reports.items() if report["split"] != "train"}
    key = [row for row in read_rows(KEY) if row["part"] == "development" and row["file"] not in dev]
    key = [row for row in key if _first_word(row["file"]) not in barred]
    signs, is_right, weights = [], [], []
    for file, candidates in _candidates(corpus, key).items():
        # Of two that match one row, the more often stated is the right one.
        candidates.sort(key=lambda candidate: -candidate.signs["pages"])
        targets = [candidate.target for candidate in candidates]
        answers = answering_rows(targets, [row for row in key if row["file"] == file])
        for candidate, row in zip(candidates, answers, strict=True):
            if row is None or row["optional"] != "1":
                signs.append(candidate.signs)
                is_right.append(row is not None)
                weights.append(PDF_WEIGHT if file in corpus.reports else 1)
    model = LogisticRegression(fit_intercept=False)
    model.fit([list(one.values()) for one in signs], is_right, sample_weight=weights)
    return {sign: round(float(weight), 2) for sign, weight in zip(signs[0], model.coef_[0], strict=True)}


def _first_word(file: str) -> str:
    return file.lower().replace("_", "-").replace(" ", "-").partition("-")[0]


def _candidates(corpus: Corpus, key: Sequence[Row]) -> dict[str, list[Candidate]]:
    texts = corpus.texts("train")
    years = {row["file"]: int(row["report_year"]) for row in key}
    return {
        file: find_candidates(
            _text_segments(texts[file]) if file in texts else _pdf_segments(corpus.pdf(file)), year
        )
        for file, year in years.items()
    }


def _pdf_segments(path: Path) -> list[Segment]:
    document = read_report(path)
    return mark_index_segments(document, read_content_index(document))


def _text_segments(pages: Sequence[str]) -> list[Segment]:
    """Take each line of a text-only report for a paragraph. Its tables come flattened."""
    return [
        Segment(SegmentType.PARAGRAPH, part, number)
        for number, page in enumerate(pages, start=1)
        for line in page.splitlines()
        for part in split_long(line)
    ]
