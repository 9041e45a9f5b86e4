import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.errors import UsageError
from scopelens.records.document import SegmentType
from scopelens.search.ask.asked_facts import asks_only_for_a_fact
from scopelens.search.ask.quoting import pieces

BRINDLEWICK = "Brindlewick Pumps plc (fictional)"
QUARROWDALE = "Quarrowdale Castings Inc. (fictional)"


@pytest.fixture(autouse=True)
def no_endpoint(monkeypatch):
    monkeypatch.delenv("SCOPELENS_LLM_URL", raising=False)


def test_cards_hold_each_company_once_from_its_newest_report(demo_library):
    found = demo_library.cards("scope 3 targets", hits=2)
    names = [card.company for card in found.found]
    assert sorted([*names, *found.nothing_found]) == sorted(demo_library.compare().companies)
    assert BRINDLEWICK in names
    assert all(1 <= len(card.hits) <= 2 for card in found.found)
    assert {hit.year for hit in found.hits} == {2024}
    assert {hit.year for hit in demo_library.cards("targets", report="brindlewick-pumps-2023.pdf").hits} == {
        2023
    }


def test_cards_name_the_companies_with_nothing(demo_library):
    found = demo_library.cards('"cupolas"')
    assert ([card.company for card in found.found], len(found.nothing_found)) == ([QUARROWDALE], 5)


def test_a_card_says_that_the_target_asked_for_was_not_found(demo_library):
    found = demo_library.cards("scope 3 targets").found
    having = {target.company for target in demo_library.targets(newest=True) if 3 in target.scopes}
    assert {card.company for card in found if not card.note} == having
    assert "No such target was extracted" in found[-1].note
    assert not any(card.note for card in demo_library.cards("water targets").found)


def test_a_chart_is_not_quoted_for_its_bare_numbers(demo_library):
    answers = demo_library.ask("What were the Scope 1 emissions?")
    types = {quote.type for answer in answers for quote in answer.quotes}
    assert SegmentType.TABLE in types
    assert SegmentType.FIGURE not in types


def test_quotes_are_the_reports_own_words_in_either_language(demo_library):
    answers = demo_library.ask("How does the company prevent corruption?", sector="Industrials")
    assert [answer.answered for answer in answers] == [True] * 3
    for quote in (quote for answer in answers for quote in answer.quotes):
        segments = demo_library.store.entry(quote.report_id).segments
        assert quote.page == 7
        assert any(quote.text in segment.text for segment in segments if segment.page == quote.page)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What are the Scope 1 emissions?", "Scope 1, 2024: 38,410 t CO2e"),
        ("What were the Scope 1 emissions in 2022?", "Scope 1, 2022: 43,650 t CO2e"),
        ("What is the Scope 3 target?", "25% absolute cut, Scope 3, 2019 to 2030"),
    ],
)
def test_the_fact_asked_for_comes_first(demo_library, question, text):
    [answer] = demo_library.ask(question, company=BRINDLEWICK)
    assert answer.text.startswith(text)
    assert answer.page in (3, 4)


@pytest.mark.parametrize(
    "question",
    [
        "Does the company own racehorses?",
        "What is the net zero target?",
        "What were the Scope 1 emissions in 2011?",
        "What are the Scope 3 emissions from business travel?",
    ],
)
def test_what_the_reports_do_not_say_is_not_answered(demo_library, question):
    [answer] = demo_library.ask(question, company=QUARROWDALE)
    assert (answer.answered, answer.page, answer.targets, answer.emissions) == (False, None, (), ())


def test_nothing_leaves_the_machine_by_default(demo_library, monkeypatch):
    demo_library.ask("water", company=BRINDLEWICK)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    [answer] = demo_library.ask("How is water saved?", company=BRINDLEWICK)
    assert (answer.answered, answer.written) == (True, ())


@pytest.mark.parametrize(("question", "quotes"), [(" ", 3), ("Why?", 0), ("Why?", 99)])
def test_a_bad_request_is_refused(demo_library, question, quotes):
    with pytest.raises(UsageError):
        demo_library.ask(question, quotes=quotes)


def test_a_short_sentence_keeps_its_context_and_a_table_its_header():
    first = "We will halve the water that our three plants draw. It is hard."
    second = "Solar panels now cover the roof of our largest warehouse."
    assert pieces(f"{first} {second}", SegmentType.PARAGRAPH) == [first, second]
    assert pieces(f"{first}\n{second}", SegmentType.TABLE) == [f"{first}\n{second}"]


@given(st.text(alphabet="Ab .:\n•1", max_size=300))
def test_pieces_are_verbatim_and_lose_nothing(text):
    found = pieces(text, SegmentType.PARAGRAPH)
    assert all(piece in text for piece in found)
    assert "".join("".join(found).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How much CO2 did Acme emit in FY23?", True),
        ("What are Acme's market-based Scope 2 emissions?", True),
        ("What are the emissions from business travel?", True),
        ("By when does the company want to reach net zero?", True),
        ("Wie groß sind die Scope-1-Emissionen?", True),
        ("Welche Klimaziele hat sich das Unternehmen gesetzt?", True),
        ("Does the company use carbon offsets?", False),
        ("How does the company plan to reach net zero?", False),
        ("Why are Scope 1 emissions high?", False),
        ("What are the Scope 1 emissions in Brazil?", False),
        ("What is the water target?", False),
    ],
)
def test_a_bare_fact_answers_only_a_question_for_one(question, expected):
    assert asks_only_for_a_fact(question, ["Acme plc"]) is expected
