"""Beyond English GRI reports: German, ESRS, TCFD, DNK and experts' relevance judgements."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from sklearn.metrics import average_precision_score

from scopelens.eval.bench import Bench, Figure
from scopelens.eval.plain_stack import MODES, chunk_pages, chunk_pdf
from scopelens.eval.search_quality import (
    HITS_READ,
    PageKey,
    figures,
    grams,
    plain_requirement_search,
    requirement_search,
)
from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.reading import read_file
from scopelens.indexer.stores.store import Reading
from scopelens.records.document import Segment
from scopelens.records.report import Details
from scopelens.texts import classify
from scopelens.training.page_labels import blinded, claimed_pages, inline_claims, text_segments

BOTH_LANGUAGES = ("volkswagen-2023.pdf", "volkswagen-2023-de.pdf")
ESRS_STATEMENT = "commerzbank-2024-esrs-extract-de.pdf"
# A page answers a TCFD disclosure if it has this many of the answer's word 4-grams.
MIN_SHARED_GRAMS = 25


def measure_german(bench: Bench) -> Iterator[Figure]:
    """One report in both languages, keyed by the topic disclosures' inline tags and then blinded."""
    for path in bench.blinded(dict.fromkeys(BOTH_LANGUAGES, (0,))):
        claims = claimed_pages(inline_claims(_read(bench, path.name)))
        key = [PageKey(path.name, id_, sorted(pages)) for id_, pages in claims.items() if _is_topic(id_)]
        task = f"{path.stem}, {len(key)} GRI disclosures"
        with bench.library("languages", [path]) as library:
            yield from figures(task, "Scopelens", requirement_search(library, key))
        yield from plain_requirement_search(bench, task, key, {path.name: chunk_pdf(path)})


def measure_esrs(bench: Bench) -> Iterator[Figure]:
    """A German ESRS statement, keyed by its own index and then blinded."""
    reading = _read(bench, ESRS_STATEMENT)
    claims = claimed_pages(reading.findings.index.claims)
    key = [PageKey(ESRS_STATEMENT, id_, sorted(pages)) for id_, pages in claims.items()]
    yield from _measure_segments(
        bench,
        f"ESRS in German, {len(key)} requirements",
        "esrs",
        key,
        {ESRS_STATEMENT: blinded(reading).segments},
    )


def measure_tcfd(bench: Bench) -> Iterator[Figure]:
    """TCFD-Bench: the right pages are those that the published answers were taken from."""
    texts, ids = bench.corpus.texts("dev"), [entry.id for entry in Catalogue().framework("tcfd")]
    key = []
    for report in bench.corpus.json("tcfd/tcfd-bench.json"):
        name = report["file"].removesuffix(".pdf")
        pages = [grams(page) for page in texts.get(name, [])]
        answers = [grams(item["output"]) for items in report["content"].values() for item in items]
        for id_, answer in zip(ids, answers, strict=False) if len(answers) == len(ids) else ():
            if right := [
                n for n, page in enumerate(pages, start=1) if len(page & answer) >= MIN_SHARED_GRAMS
            ]:
                key.append(PageKey(name, id_, right))
    reports = {row.file: text_segments(texts[row.file]) for row in key}
    yield from _measure_segments(bench, f"TCFD-Bench, {len(key)} answers", "tcfd", key, reports)


def measure_dnk(bench: Bench) -> Iterator[Figure]:
    """SustainEval: the most probable of the 20 criteria."""
    texts, right = zip(*bench.corpus.snippets("dev"), strict=True)
    criteria = [entry.id for entry in Catalogue().framework("dnk")]
    chosen = [
        max(criteria, key=found.requirements.__getitem__) for found in classify(texts, bench.model.folder)
    ]
    yield Figure(
        "SustainEval dev", "Scopelens", "accuracy", 100 * fmean(map(str.__eq__, chosen, right, strict=True))
    )


def measure_diras(bench: Bench) -> Iterator[Figure]:
    """DIRAS: ranking each question's judged paragraphs; partly relevant ones count as relevant."""
    judged: dict[str, dict[str, bool]] = {}
    for row in bench.corpus.rows("questions/diras-chatreport.csv"):
        judged.setdefault(row["Questions"], {})[" ".join(row["Paragraphs"].split())] = (
            row["gold"].lower() != "no"
        )
    judged = {question: verdicts for question, verdicts in judged.items() if any(verdicts.values())}
    reports = {f"question {n}": text_segments(list(verdicts)) for n, verdicts in enumerate(judged.values())}
    scores: dict[str, list[float]] = {}
    with bench.text_library("diras", reports) as library:
        for file, (question, verdicts) in zip(reports, judged.items(), strict=True):
            stack = bench.plain(list(chunk_pages(file, list(verdicts))))
            rankings = {
                f"plain stack, {mode}": [c.page for c in stack.search(question, mode, 1000)] for mode in MODES
            }
            rankings["Scopelens"] = [
                hit.page for hit in library.search(question, report=file, top=10 * HITS_READ)
            ]
            for system, pages in rankings.items():
                places = [-pages.index(n) if n in pages else -len(pages) for n in range(1, len(verdicts) + 1)]
                scores.setdefault(system, []).append(average_precision_score(list(verdicts.values()), places))
    for system, found in scores.items():
        yield Figure("DIRAS", system, "MAP", 100 * fmean(found))


def _measure_segments(
    bench: Bench, task: str, name: str, key: Sequence[PageKey], reports: Mapping[str, Sequence[Segment]]
) -> Iterator[Figure]:
    with bench.text_library(name, reports) as library:
        yield from figures(task, "Scopelens", requirement_search(library, key))
    chunks = {file: list(chunk_pages(file, _page_texts(segments))) for file, segments in reports.items()}
    yield from plain_requirement_search(bench, task, key, chunks)


def _page_texts(segments: Sequence[Segment]) -> list[str]:
    pages = [""] * max(segment.page for segment in segments)
    for segment in segments:
        pages[segment.page - 1] += f" {segment.text}"
    return pages


def _read(bench: Bench, file: str) -> Reading:
    return read_file(bench.corpus.pdf(file), file, Details(file=file))


def _is_topic(requirement: str) -> bool:
    return requirement.startswith("gri:") and not requirement.startswith("gri:2-")
