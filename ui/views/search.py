"""Search: one card for each company, with passages or with the answer to a question."""

from typing import Any

import streamlit as st

from scopelens.library import Library
from scopelens.records.answer import Card
from scopelens.records.hit import Hit
from scopelens.ui import controls
from scopelens.ui.controls import IN_URL
from scopelens.ui.panel import panel
from scopelens.ui.rendering import counted
from scopelens.ui.workbench import Workbench

MORE_HITS = 6
PROMPTS = {"Search": "Search all reports", "Ask": "Ask every company the same question"}
KINDS = {"target": "Targets", "footprint": "Footprints", "reduction": "Reductions"}
EXAMPLES = [
    ("Search", "scope 3 targets"),
    ("Search", "net zero by 2050"),
    ("Search", "water stress"),
    ("Search", "GRI 305-1"),
    ("Ask", "What were the Scope 1 emissions?"),
    ("Ask", "Is executive pay linked to climate goals?"),
]


def show(bench: Workbench) -> None:
    """The page."""
    library = bench.library
    with controls.toolbar("center"):
        mode = controls.tabs("mode", PROMPTS)
        query = st.text_input(
            "Query",
            key="q",
            placeholder=PROMPTS[mode],
            icon=":material/search:",
            label_visibility="collapsed",
            **IN_URL,
        ).strip()
        every_year = st.toggle("Older reports too", key="older", **IN_URL)
    with controls.toolbar():
        filters = controls.peer_filters(library)
        filters["year"] = controls.several("Years", "year", controls.years(library), "Any", width=130)
        filters["newest"] = not every_year and not filters["year"]
        passages = _passage_filters(library, disabled=mode == "Ask")
    if mode == "Ask" and query:
        _answers(bench, query, filters)
    elif mode == "Search" and (query or passages["requirement"]):
        _cards(bench, {"query": query, **passages}, filters)
    else:
        reports = library.reports()
        sizes = {"companies": len({r.publisher for r in reports}), "pages": sum(r.pages for r in reports)}
        panel(bench, "welcome", examples=EXAMPLES, reports=len(reports), **sizes)


def _passage_filters(library: Library, disabled: bool) -> dict[str, Any]:
    names = library.shelf.cached("requirement names", lambda: _requirement_names(library))
    requirement = st.selectbox(
        "Requirement",
        names,
        None,
        names.get,
        key="requirement",
        placeholder="Any",
        disabled=disabled,
        **IN_URL,
    )
    return {
        "requirement": requirement,
        "kind": controls.several(
            "Kind", "kind", KINDS, "Any", format_func=KINDS.get, disabled=disabled, width=170
        ),
        "scope": controls.several("Scope", "scope", (1, 2, 3), "Any", disabled=disabled, width=130),
    }


def _requirement_names(library: Library) -> dict[str, str]:
    return {r.id: f"{r.framework.upper()} {r.code} {r.title}" for r in library.requirements()}


def _cards(bench: Workbench, search: dict[str, Any], filters: dict[str, Any]) -> None:
    library = bench.library
    cards = controls.remembered(library, library.cards, hits=1, **search, **filters)
    hits = {card.company: _hits_of(library, card, search) for card in cards.found}
    everything = [hit for own in hits.values() for hit in own]
    with controls.toolbar("center"):
        searched = counted(len(cards.found) + len(cards.nothing_found), "company", "companies")
        controls.summary(f"Found for {len(cards.found)} of {searched}", _which_reports(filters))
        absent = [{"company": company} for company in cards.nothing_found]
        controls.downloads("search", everything, lambda: _sheets(everything) | {"Nothing found": absent})
    panel(
        bench,
        "cards",
        cards=[(card, hits[card.company]) for card in controls.first_of(cards.found)],
        total=len(cards.found),
        nothing_found=cards.nothing_found,
        opened=controls.opened(),
        query=search["query"],
        requirement=search["requirement"],
    )


def _hits_of(library: Library, card: Card, search: dict[str, Any]) -> list[Hit]:
    if card.company not in controls.opened():
        return list(card.hits)
    more = library.search(**search, report=[report.id for report in card.reports], top=MORE_HITS)
    # The card's own hit stays in its place, so that the page does not shift under the reader.
    return [*card.hits, *(hit for hit in more if hit.id not in {own.id for own in card.hits})]


def _sheets(hits: list[Hit]) -> dict[str, list[Any]]:
    return {
        "Passages": hits,
        "Targets": list({target.id: target for hit in hits for target in hit.targets}.values()),
        "Emissions": list({figure.id: figure for hit in hits for figure in hit.emissions}.values()),
    }


def _answers(bench: Workbench, question: str, filters: dict[str, Any]) -> None:
    answers = controls.remembered(bench.library, bench.library.ask, question=question, **filters)
    given = [answer for answer in answers if answer.answered]
    with controls.toolbar("center"):
        asked = counted(len(answers), "company", "companies")
        controls.summary(f"Answers from {len(given)} of {asked}", _which_reports(filters))
        quotes = [quote for answer in given for quote in answer.quotes]
        controls.downloads("answers", answers, lambda: {"Answers": answers, "Quotes": quotes})
    silent = [answer for answer in answers if not answer.answered]
    panel(bench, "answers", shown=controls.first_of(given), total=len(given), silent=silent, query=question)


def _which_reports(filters: dict[str, Any]) -> str:
    if filters["year"]:
        return "in the reports for the chosen years"
    return "in each one's newest report" if filters["newest"] else "in the reports of all years"
