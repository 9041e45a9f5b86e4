"""An answer for each company: what its reports say, or that they don't."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.errors import UsageError
from scopelens.indexer.model.model import Model
from scopelens.records.answer import Answer, Card
from scopelens.records.emission import Emission
from scopelens.records.report import Report
from scopelens.records.target import Target
from scopelens.search import engine
from scopelens.search.ask import writing
from scopelens.search.ask.asked_facts import AskedFacts
from scopelens.search.ask.cards import cards
from scopelens.search.ask.endpoint import Endpoint
from scopelens.search.ask.quoting import best_quotes, reads_as_text
from scopelens.search.companies import by_company
from scopelens.search.facts import facts_of
from scopelens.search.query import Ask, read_query
from scopelens.search.shelf import Filters, Shelf
from scopelens.search.wording import describe_figure, describe_target

NOT_SAID = "The reports don't say."
MIN_PASSAGES, MAX_QUOTES = 5, 20
# A search lists what may be of interest; an answer needs a passage that scores this much.
ANSWER_SCORE = 0.15


def ask(
    shelf: Shelf, model: Model, question: str, filters: Filters, quotes: int, write: bool
) -> list[Answer]:
    """The companies that answer, best first, then the others."""
    if not question.strip():
        raise UsageError("give a question")
    if not 1 <= quotes <= MAX_QUOTES:
        raise UsageError(f"the quotes for each company must be between 1 and {MAX_QUOTES}")
    endpoint = Endpoint.configured() if write else None
    found = cards(shelf, model, engine.Request(question, filters=filters), max(quotes, MIN_PASSAGES))
    asked = read_query(question, model)
    companies = by_company(shelf, shelf.select(filters))
    wanted = AskedFacts.in_question(question, asked, companies)
    answers = [_answer(shelf, model, card, asked, wanted, quotes) for card in found.found]
    if endpoint:
        answers = writing.with_statements(endpoint, question, answers, found.found)
    answers += [_not_said(company, companies[company]) for company in found.nothing_found]
    return sorted(answers, key=lambda answer: not answer.answered)


def _answer(shelf: Shelf, model: Model, card: Card, asked: Ask, wanted: AskedFacts, count: int) -> Answer:
    silent = _not_said(card.company, card.reports)
    findings = facts_of(shelf, card.reports)
    targets, emissions = wanted.targets(findings), wanted.emissions(findings)
    facts: list[Target | Emission] = [*targets, *emissions]
    if not facts and (wanted.noun or card.hits[0].score < ANSWER_SCORE):
        text = f"No such {wanted.noun} was found in the reports." if wanted.noun else NOT_SAID
        closest = tuple(best_quotes(card.company, card.hits, asked, model, count))
        return replace(silent, text=f"{text} The quotes are what comes closest.", quotes=closest)
    ids = {fact.id for fact in facts}
    stating = [hit for hit in card.hits if any(fact.id in ids for fact in (*hit.targets, *hit.emissions))]
    # A fact cites its own page, so it needs no quote from a chart.
    passages = list(filter(reads_as_text, stating or card.hits)) if facts else card.hits
    quotes = tuple(best_quotes(card.company, passages, asked, model, count))
    cited = facts[0] if facts else quotes[0]
    return Answer(
        company=card.company,
        year=card.reports[0].year,
        answered=True,
        text="; ".join([*map(describe_target, targets), *map(describe_figure, emissions)]) or quotes[0].text,
        file=cited.file,
        page=cited.page,
        quotes=quotes,
        targets=tuple(targets),
        emissions=tuple(emissions),
    )


def _not_said(company: str, reports: Sequence[Report]) -> Answer:
    unread = sum(len(report.unread_pages) for report in reports)
    note = f"Pages that could not be read: {unread}." if unread else ""
    return Answer(company=company, year=reports[0].year, answered=False, text=NOT_SAID, note=note)
