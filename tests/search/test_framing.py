import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.terms import words
from scopelens.search.framing import without_frame


@pytest.mark.parametrize(
    ("query", "subject"),
    [
        ("Does the company provide any information about water stress?", "water stress?"),
        ("Has the firm  disclosed its lobbying?", "its lobbying?"),
        ("Gibt es Schulungen gegen Korruption?", "Schulungen gegen Korruption?"),
        ("Summarise the company's transition plan", "transition plan"),
    ],
)
def test_the_frame_goes(query, subject):
    assert without_frame(query) == subject


@pytest.mark.parametrize(
    "query", ["the company", "the company car policy", "IS strategy", "information security", "state aid"]
)
def test_a_subject_that_looks_like_a_frame_stays(query):
    assert without_frame(query) == query


@given(st.lists(st.sampled_from(["does", "the", "company", "report", "on", "water", "?", "\n"])))
def test_words_are_only_dropped_and_never_all(parts):
    query = " ".join(parts)
    left = words(without_frame(query))
    assert set(left) <= set(words(query))
    assert left.count("water") == parts.count("water")
    assert bool(left) == bool(words(query))


def test_a_framed_question_finds_what_its_subject_finds(demo_library):
    framed = demo_library.search("Does the company report on water withdrawal")
    assert framed
    assert framed == demo_library.search("water withdrawal")
