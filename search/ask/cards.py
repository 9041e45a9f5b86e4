"""A search's hits, company by company."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.errors import UsageError
from scopelens.indexer.model.model import Model
from scopelens.indexer.terms import words
from scopelens.records.answer import Card, Cards
from scopelens.records.hit import Hit
from scopelens.records.report import Report
from scopelens.search import engine
from scopelens.search.ask.asked_facts import AskedFacts, asks_only_for_a_fact
from scopelens.search.companies import by_company
from scopelens.search.facts import facts_of
from scopelens.search.query import read_query
from scopelens.search.shelf import Shelf


def cards(shelf: Shelf, model: Model, request: engine.Request, hits: int) -> Cards:
    """Up to so many hits for every company that passes the request's filters. Those with a note come last."""
    if not 1 <= hits <= engine.MAX_TOP:
        raise UsageError(f"the hits for each company must be between 1 and {engine.MAX_TOP:,}")
    engine.subject_of(shelf, request.query, request.requirement)  # Wrong even in an empty library.
    companies = by_company(shelf, shelf.select(request.filters))
    name_of = {report.id: name for name, own in companies.items() for report in own}
    names, found = list(companies), dict[str, list[Hit]]()
    # One search lists only so many hits, and a company left off would pass for one with nothing to say.
    for start in range(0, len(names), size := engine.MAX_TOP // hits):
        some = names[start : start + size]
        filters = replace(request.filters, report=[r.id for name in some for r in companies[name]])
        part = replace(request, filters=filters, top=hits * len(some), per_company=hits)
        for hit in engine.search(shelf, model, part):
            found.setdefault(name_of[hit.report_id], []).append(hit)
    # Most queries can be told from their words, which spares encoding them again.
    query, wanted = request.query or "", None
    if found and words(query) and asks_only_for_a_fact(query, names):
        wanted = AskedFacts.in_question(query, read_query(query, model), names)
    with_hits = [
        Card(
            company=name,
            sector=next((report.sector for report in companies[name] if report.sector), None),
            reports=tuple(companies[name]),
            hits=tuple(own),
            note=_note(shelf, companies[name], wanted) if wanted and wanted.noun else "",
        )
        for name, own in found.items()
    ]
    with_hits.sort(key=lambda card: (bool(card.note), -card.hits[0].score))
    return Cards(tuple(with_hits), tuple(name for name in names if name not in found))


def _note(shelf: Shelf, reports: Sequence[Report], wanted: AskedFacts) -> str:
    if wanted.are_in(facts_of(shelf, reports)):
        return ""
    return f"No such {wanted.noun} was extracted. This passage comes closest."
