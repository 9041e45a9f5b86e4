"""One search, from the request to its hits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

from scopelens.errors import UsageError
from scopelens.indexer import tags
from scopelens.indexer.model.heads import sigmoid
from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.store import Key, Selection, check_model
from scopelens.indexer.terms import words
from scopelens.records.classification import SentenceKind
from scopelens.records.document import Segment
from scopelens.records.emission import Emission
from scopelens.records.hit import Hit
from scopelens.records.report import Report
from scopelens.records.requirement import Requirement
from scopelens.records.target import Target
from scopelens.search import feedback
from scopelens.search.candidates import gather
from scopelens.search.facts import facts_of
from scopelens.search.query import read_query, read_requirement
from scopelens.search.ranking import BIAS, contributions
from scopelens.search.relevance import Needed, needed_scores
from scopelens.search.shelf import Filters, OneOrMany, Shelf, listed

MAX_TOP = 10_000
CANDIDATES = 50
CANDIDATES_PER_REPORT = 4
SPARE_COMPANIES = 10


@dataclass(frozen=True, slots=True)
class Request:
    """What to search for, where, and how many hits. `per_report` groups by report instead of company."""

    query: str | None = None
    requirement: str | None = None
    filters: Filters = field(default_factory=Filters)
    top: int = 10
    per_company: int | None = None
    per_report: int | None = None
    kind: OneOrMany[str] = None
    scope: OneOrMany[int] = None


def subject_of(shelf: Shelf, query: str | None, requirement: str | None) -> tuple[str, Requirement | None]:
    """The text and the requirement searched for. A query such as "GRI 305-1" is that requirement."""
    query = (query or "").strip()
    if requirement:
        return query, shelf.catalogue.find(requirement)
    if not query:
        raise UsageError("give a query, a requirement or both")
    may_be_code = len(query) < 40 and (
        ":" in query or query.lower().startswith(("gri", "esrs", "tcfd", "dnk"))
    )
    named = shelf.catalogue.named_in(query) if may_be_code else None
    return ("", named) if named else (query, None)


def search(shelf: Shelf, model: Model, request: Request) -> list[Hit]:
    """The best passages; none where nothing is relevant."""
    # The matrices here are small: BLAS's threads would spend longer spinning than computing.
    with _thread_pools().limit(limits=1, user_api="blas"):
        return _search(shelf, model, request)


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def _search(shelf: Shelf, model: Model, request: Request) -> list[Hit]:
    query, requirement = subject_of(shelf, request.query, request.requirement)
    reports = shelf.select(request.filters)
    groups = {report.id: report.id for report in reports} if request.per_report else shelf.company_of
    selection = _selection(request, reports, groups, everything=len(reports) == len(shelf.reports))
    if not reports or not (requirement or words(query)):
        return []
    shelf.cached("model checked", lambda: check_model(shelf.store, model.fingerprint))
    asks = [read_query(query, model)] if words(query) else []
    asks += [read_requirement(requirement, model)] if requirement else []
    verdicts = feedback.verdicts(shelf, query, requirement.id if requirement else None)
    selected = {report.id for report in reports}
    pinned = [key for key, relevant in verdicts.items() if relevant and not selection.tags]
    candidates = gather(shelf.store, asks, selection, {report.language for report in reports}, pinned)
    if not candidates.keys:
        return []
    added = contributions(asks, candidates, feedback.current_head(shelf, model), model.manifest.ranking)
    logits = np.sum(list(added.values()), axis=0)
    scores = [
        float(verdicts.get(key, score)) for key, score in zip(candidates.keys, sigmoid(logits), strict=True)
    ]
    order = [
        row
        for row in np.lexsort((-logits, -np.array(scores))).tolist()
        if candidates.keys[row].report in selected and verdicts.get(candidates.keys[row], True)
    ]
    needed = needed_scores(asks, reports, groups, selection, is_text=not requirement)
    if not order or scores[order[0]] < needed.best_of_all:
        return []
    rows = _cut(order, scores, [groups.get(key.report, "") for key in candidates.keys], request, needed)
    segments = shelf.store.segments([candidates.keys[row] for row in rows])
    hits = []
    for row in rows:
        if (key := candidates.keys[row]) in segments:
            why = {name: float(values[row]) for name, values in added.items()}
            hit = _hit(shelf.reports[key.report], key, segments[key], scores[row], why)
            states_facts = not candidates.profiles[row].tags.keys().isdisjoint((tags.target(), tags.figure()))
            hits.append(replace(_with_facts(shelf, hit) if states_facts else hit, marked=key in verdicts))
    return hits


def _selection(
    request: Request, reports: Sequence[Report], groups: dict[str, str], everything: bool
) -> Selection:
    per_group = request.per_report or request.per_company
    if not 1 <= request.top <= MAX_TOP or (request.per_company is not None and request.per_company < 1):
        raise UsageError(f"top must be between 1 and {MAX_TOP:,}, and per_company at least 1")
    ids = None if everything else [report.id for report in reports]
    required = list(_required_tags(request))
    if not per_group:
        return Selection(max(CANDIDATES, 2 * request.top), ids, required)
    # However the best reports fall among the companies, this many cover more than `top` of them.
    sizes = Counter(groups[report.id] for report in reports)
    enough = sum(size for _, size in sizes.most_common(request.top + SPARE_COMPANIES))
    # A few reports share the candidates that an ungrouped search would have.
    depth = max(CANDIDATES_PER_REPORT, 2 * min(per_group, request.top), CANDIDATES // max(enough, 1))
    return Selection(enough, ids, required, depth)


def _required_tags(request: Request) -> Iterator[list[str]]:
    kinds = [kind for kind in SentenceKind if kind is not SentenceKind.IRRELEVANT]
    if request.kind:
        if not set(listed(request.kind)) <= set(kinds):
            raise UsageError(f"kind must be one of {', '.join(kinds)}")
        yield [tags.sentence(kind) for kind in listed(request.kind)]
    if request.scope:
        if not {str(scope) for scope in listed(request.scope)} <= {"1", "2", "3"}:
            raise UsageError("scope must be 1, 2 or 3")
        yield [tags.scope(scope) for scope in listed(request.scope)]


def _cut(
    order: Sequence[int],
    scores: Sequence[float],
    groups: Sequence[str],
    request: Request,
    needed: Needed,
) -> list[int]:
    """The rows to show: those that are relevant, with each group's together."""
    per_group = request.per_report or request.per_company
    chosen: dict[str, list[int]] = {}
    for row in order:
        group = groups[row] if per_group else ""
        if scores[row] >= (needed.further if group in chosen else needed.best_of_group):
            rows = chosen.setdefault(group, [])
            if len(rows) < (per_group or request.top):
                rows.append(row)
    return [row for rows in chosen.values() for row in rows][: request.top]


def _hit(report: Report, key: Key, segment: Segment, score: float, why: dict[str, float]) -> Hit:
    return Hit(
        company=report.company,
        year=report.year,
        file=report.file,
        page=segment.page,
        score=round(score, 6),
        text=segment.text,
        printed_page=segment.printed_page,
        type=segment.type,
        headings=segment.headings,
        id=f"{report.id}:{key.position}",
        report_id=report.id,
        segment=key.position,
        boxes=segment.boxes,
        why={name: round(value, 2) for name, value in why.items() if name != BIAS and abs(value) >= 0.005},
    )


def _with_facts(shelf: Shelf, hit: Hit) -> Hit:
    [facts] = facts_of(shelf, [shelf.reports[hit.report_id]])

    def is_stated(fact: Target | Emission) -> bool:
        return any((cited.page, cited.segment) == (hit.page, hit.segment) for cited in fact.citations)

    targets, emissions = filter(is_stated, facts.targets), filter(is_stated, facts.footprint.emissions)
    return replace(hit, targets=tuple(targets), emissions=tuple(emissions))
