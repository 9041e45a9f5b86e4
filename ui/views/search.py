"""Search: one card for each company, with passages or with the answer to a question."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from scopelens.library import Library
from scopelens.records.answer import Card, Cards, answer_sheets
from scopelens.records.hit import Hit
from scopelens.ui import controls
from scopelens.ui.controls import FOLLOWED, IN_URL, PEERS
from scopelens.ui.panel import panel
from scopelens.ui.rendering import counted
from scopelens.ui.result import Choice, Result, Sheets, csv_and_excel
from scopelens.ui.workbench import Workbench

CARDS_AT_FIRST, MORE_HITS = 8, 6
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
    """The query box and the filters."""
    library = bench.library
    hidden: dict[str, Any] = {"label_visibility": "collapsed"}
    with controls.toolbar("center"):
        mode = st.segmented_control(
            "Mode", list(PROMPTS), default="Search", required=True, key="mode", **hidden, **IN_URL
        )
        st.text_input(
            "Query", key="q", placeholder=PROMPTS[mode], icon=":material/search:", **hidden, **FOLLOWED
        )
        st.toggle("Older reports too", key="older", **FOLLOWED)
    with controls.toolbar():
        controls.peer_filters(library)
        controls.several("Years", "year", controls.years(library), "Any", width=130)
        filters = _passage_filters(library, disabled=mode == "Ask")
    panel(bench, "search", ("q", "older", *PEERS, "year", "scope"), mode=mode, **filters)


def result(bench: Workbench, choice: Choice) -> Result:
    """Cards, answers, or examples while nothing is asked."""
    library, query, is_question = bench.library, choice.one("q"), choice.one("mode") == "Ask"
    filters = choice.several("company", "sector", "year")
    filters["newest"] = (choice.one("older") or "").lower() != "true" and not filters["year"]
    if is_question and query:
        return _answers(library, choice, query, filters)
    if not is_question and (query or choice.one("requirement")):
        search = {"query": query or "", "requirement": choice.one("requirement")}
        return _cards(library, choice, search | choice.several("kind", "scope"), filters)
    reports = library.reports()
    sizes = {"companies": len({r.publisher for r in reports}), "pages": sum(r.pages for r in reports)}
    return Result("welcome", {"examples": EXAMPLES, "reports": len(reports), **sizes})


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
    kind = controls.several(
        "Kind", "kind", KINDS, "Any", format_func=KINDS.get, disabled=disabled, width=170, on_change="rerun"
    )
    controls.several("Scope", "scope", (1, 2, 3), "Any", disabled=disabled, width=130)
    return {"requirement": requirement, "kind": kind}


def _requirement_names(library: Library) -> dict[str, str]:
    return {r.id: f"{r.framework.upper()} {r.code} {r.title}" for r in library.requirements()}


def _cards(library: Library, choice: Choice, search: dict[str, Any], filters: dict[str, Any]) -> Result:
    cards, opened = choice.remembered(library, library.cards, hits=1, **search, **filters), choice.opened
    found = [
        (card, _more_hits(library, card, search) if card.company in opened else card.hits)
        for card in cards.found
    ]
    hits = [hit for _, own in found for hit in own]
    searched = counted(len(cards.found) + len(cards.nothing_found), "company", "companies")
    lacking = sum(bool(card.note) for card in cards.found)
    return Result(
        "cards",
        {
            "cards": choice.first(found, CARDS_AT_FIRST),
            "total": len(found),
            "nothing_found": cards.nothing_found,
            "opened": opened,
            "query": search["query"],
            "requirement": search["requirement"],
        },
        f"Found for {len(found) - lacking} of {searched}",
        _which_reports(filters) + (f"; only a related passage for {lacking} more" if lacking else ""),
        downloads=csv_and_excel("search", hits, lambda: _sheets(hits, cards)),
    )


def _more_hits(library: Library, card: Card, search: dict[str, Any]) -> Sequence[Hit]:
    more = library.search(**search, report=[report.id for report in card.reports], top=MORE_HITS)
    # The card's own hit stays in its place, so that the page does not shift under the reader.
    return [*card.hits, *(hit for hit in more if hit.id not in {own.id for own in card.hits})]


def _sheets(hits: list[Hit], cards: Cards) -> Sheets:
    return {
        "Passages": hits,
        "Targets": list({target.id: target for hit in hits for target in hit.targets}.values()),
        "Emissions": list({figure.id: figure for hit in hits for figure in hit.emissions}.values()),
        "Nothing found": [{"company": card.company, "note": card.note} for card in cards.found if card.note]
        + [{"company": company, "note": ""} for company in cards.nothing_found],
    }


def _answers(library: Library, choice: Choice, question: str, filters: dict[str, Any]) -> Result:
    answers = choice.remembered(library, library.ask, question=question, **filters)
    given = [answer for answer in answers if answer.answered]
    return Result(
        "answers",
        {
            "shown": choice.first(given, CARDS_AT_FIRST),
            "total": len(given),
            "silent": [answer for answer in answers if not answer.answered],
            "opened": choice.opened,
            "query": question,
        },
        f"Answers from {len(given)} of {counted(len(answers), 'company', 'companies')}",
        _which_reports(filters),
        downloads=csv_and_excel("answers", answers, lambda: answer_sheets(answers)),
    )


def _which_reports(filters: dict[str, Any]) -> str:
    if filters["year"]:
        return "in the reports for the chosen years"
    return "in each one's newest report" if filters["newest"] else "in the reports of all years"
