"""Measures emission figures and the emission-table finder on public sets: GRI-QA and OS-Climate."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable
from math import isclose
from pathlib import Path

from scopelens.eval.emissions import Row, Score
from scopelens.indexer.carbon.emissions.report import find_footprint
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.numbers import NUMBER, parse_number
from scopelens.records.document import Box, Cell, Segment, SegmentType, Table
from scopelens.records.emission import Emission, Footprint
from scopelens.training.corpus import read_rows

GRI_QA_YEAR = 2023
FOLDS = 10

# GRI-QA's codes for a gross Scope 1, 2 or 3 figure. Further codes mark breakdowns, intensities and changes.
_GROSS_CODE = re.compile(r"305-([123])\.[123]")
_ASKED_SCOPE = re.compile(r"total amount of .*scope (1 and 2|[123])")
_EMISSION_CODE = re.compile(r"305-[1-5*]")


def score_scope_cells(data_folder: Path) -> Score:
    """Score the GRI-QA cells whose codes say only "gross Scope 1, 2 or 3". Each table is read alone.

    A cell is found when its value comes out under its scopes, for a year that its question names. GRI-QA
    asks about a sample of cells, so precision covers only the figures from cells that have a scope code.
    """
    score = Score()
    for path, questions in _questions_by_table(data_folder).items():
        footprint = _read_alone(path)
        figures = [*footprint.emissions, *footprint.other_boundaries]
        for question in filter(_gross_scopes, questions):
            if any(_answers(figure, question, _gross_scopes(question)) for figure in figures):
                score.recalled += 1
            else:
                score.missed.append(f"{path.parent.name}/{path.name}: {question['question']}")
        for figure in figures:
            asked = [row for row in questions if _coded_scopes(row) and _is_at_cell(figure, row)]
            if any(_answers(figure, question, _coded_scopes(question)) for question in asked):
                score.right += 1
            elif asked:
                score.wrong.append(f"{path.name}: {figure.year} Scope {figure.scope}: {asked[0]['question']}")
    return score


def score_scope_passages(data_folder: Path) -> Score:
    """Score OS-Climate's passages with a scope's value. Each is read alone, in its answer's year.

    A figure counts for or against precision only where the passage has an answer for its year and scope.
    """
    answers: defaultdict[tuple[str, int, str], set[float]] = defaultdict(set)
    for row in read_rows(data_folder / "targets" / "os-climate.csv"):
        asked, printed = _ASKED_SCOPE.search(row["question"]), NUMBER.search(row["answer"])
        years = [year.number for year in find_years(row["year"]) if year.number]
        if asked and printed and years and (number := parse_number(printed[0])):
            scope = asked[1].replace(" and ", "+")
            answers[row["relevant_paragraphs"].strip('["]'), years[-1], scope].add(number.value)
    score = Score()
    for (passage, year, scope), values in answers.items():
        segment = Segment(SegmentType.PARAGRAPH, " ".join(passage.split()), 1)
        found = {
            number.value
            for figure in find_footprint([segment], year, "en").emissions
            if (figure.year, figure.scope.partition("-")[0]) == (year, scope)
            and (number := parse_number(figure.printed_value))
        }
        score.right += len(found & values)
        score.recalled += len(found & values)
        score.wrong += [f"{year} Scope {scope} {value}: {segment.text}" for value in found - values]
        score.missed += [f"{year} Scope {scope} {value}: {segment.text}" for value in values - found]
    return score


def compare_table_finders(data_folder: Path) -> dict[str, Score]:
    """Find the GRI-QA tables with a greenhouse gas code, by our rules and by the thesis's Naive Bayes."""
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.model_selection import StratifiedKFold, cross_val_predict
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline

    tables = _questions_by_table(data_folder)
    labels = [any(_EMISSION_CODE.match(row["gri_finegrained"]) for row in rows) for rows in tables.values()]
    texts = [_as_segment(path).text for path in tables]
    predictions = {"Scopelens": [bool(_read_alone(path).tables) for path in tables]}
    for name, vectorizer in (("Naive Bayes", CountVectorizer()), ("Naive Bayes, TF-IDF", TfidfVectorizer())):
        folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
        predictions[name] = cross_val_predict(
            make_pipeline(vectorizer, MultinomialNB()), texts, labels, cv=folds
        )
    return {name: _score_labels(tables, labels, predicted) for name, predicted in predictions.items()}


def _score_labels(paths: Iterable[Path], labels: list[bool], predicted: list[bool]) -> Score:
    score = Score()
    for path, label, prediction in zip(paths, labels, predicted, strict=True):
        if label and prediction:
            score.right += 1
            score.recalled += 1
        elif label or prediction:
            (score.missed if label else score.wrong).append(f"{path.parent.name}/{path.name}")
    return score


def _gross_scopes(question: Row) -> set[str]:
    codes = [_GROSS_CODE.fullmatch(code.strip()) for code in question["gri_finegrained"].split(",")]
    return {code[1] for code in codes if code} if all(codes) else set()


def _coded_scopes(question: Row) -> set[str]:
    return set(re.findall(r"305-([123])", question["gri_finegrained"]))


def _is_at_cell(figure: Emission, question: Row) -> bool:
    box = figure.citations[0].boxes[0]
    return (str(box.top), str(box.left)) == (question["row"], question["column"]) and _has_value(
        figure, question
    )


def _has_value(figure: Emission, question: Row) -> bool:
    printed, asked = parse_number(figure.printed_value), parse_number(question["value"])
    return printed is not None and asked is not None and isclose(printed.value, asked.value)


def _answers(figure: Emission, question: Row, scopes: set[str]) -> bool:
    own_scopes = set(re.split(r"[-.]", figure.scope)[0].split("+"))
    return _has_value(figure, question) and own_scopes == scopes and str(figure.year) in question["question"]


def _questions_by_table(data_folder: Path) -> dict[Path, list[Row]]:
    tables = defaultdict(list)
    for row in read_rows(data_folder / "tables" / "gri-qa-questions.csv"):
        report = Path(row["pdf name"].strip("[']")).stem
        name = f"{row['page nbr'].strip('[]')}_{row['table nbr'].strip('[]')}.csv"
        tables[data_folder / "tables" / "gri-qa" / report / name].append(row)
    return tables


def _read_alone(path: Path) -> Footprint:
    return find_footprint([_as_segment(path)], GRI_QA_YEAR, "en")


def _as_segment(path: Path) -> Segment:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.reader(file, delimiter=";") if row]
    width = max(map(len, rows))
    # A cell's box holds its column and row, counted from 1 as GRI-QA does.
    cells = tuple(
        tuple(
            Cell(text.strip(), Box(x, y, x, y)) for x, text in enumerate(row + [""] * (width - len(row)), 1)
        )
        for y, row in enumerate(rows, 1)
    )
    return Segment(SegmentType.TABLE, "\n".join(" | ".join(row) for row in rows), 1, table=Table(cells, 1))
