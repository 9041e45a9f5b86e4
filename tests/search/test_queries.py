import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopelens.errors import UsageError
from scopelens.indexer.catalogues.catalogue import Catalogue, equivalents, shipped_requirements
from scopelens.indexer.terms import terms, words
from scopelens.search.highlighting import matched_spans
from scopelens.search.query import quoted_phrases

SYNTAX = st.lists(st.sampled_from([*'"“”„()[]{}*?:^~\\/+-!&|<>=%\0\ud800 ', " AND ", "scope", "3"])).map(
    "".join
)


def test_scopes_codes_and_gases_survive():
    assert "scope3" in terms("Scope 1, 2 and 3", "en")
    assert "scope3" not in terms("Scope 1 fell 3 per cent", "en")
    assert words("GRI 305‑1, ESRS E1-6: 1,234.5 t CO₂") == [
        "gri",
        "305-1",
        "esrs",
        "e1-6",
        "1,234.5",
        "t",
        "co2",
    ]


def test_stems_and_compounds():
    assert terms("reducing targets", "en") == terms("reduced target", "en")
    assert set(terms("Emissionen", "de")) < set(terms("Treibhausgasemissionen", "de"))


def test_phrases_in_any_quotation_marks():
    assert quoted_phrases('"net zero" „eigener Betrieb“ "" "open') == (
        ("net", "zero"),
        ("eigener", "betrieb"),
    )


def test_matched_words():
    text = "Scope 3 targets cover 3 sites in total, all of them with a target."
    assert [text[a:b] for a, b in matched_spans(text, "scope 3 target")][:3] == ["Scope", "3", "targets"]


@given(st.text())
def test_words_never_hold_a_space(text):
    assert all(word.split() == [word] for word in [*words(text), *terms(text, "de")])


@settings(max_examples=40)
@given(st.one_of(SYNTAX, st.text()).filter(str.strip))
def test_no_query_is_a_syntax_error(demo_library, query):
    assert all(0 <= hit.score <= 1 for hit in demo_library.search(query))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("GRI 305-1", "gri:305-1"),
        ("gri305–1", "gri:305-1"),
        ("305-1", "gri:305-1"),
        ("esrs e1-6", "esrs:E1-6"),
        ("ESRS 2 GOV-1", "esrs:GOV-1"),
        ("TCFD Metrics b", "tcfd:metrics-b"),
        ("DNK 13", "dnk:13"),
    ],
)
def test_requirements_as_people_type_them(typed, meant):
    assert Catalogue().find(typed).id == meant


def test_an_unknown_requirement_gets_a_suggestion():
    with pytest.raises(UsageError, match="did you mean gri:305"):
        Catalogue().find("GRI 305-9")


def test_every_entry_is_described_in_both_languages_and_every_link_resolves():
    entries = {entry.id: entry for entry in shipped_requirements()}
    assert len(entries) == len(shipped_requirements())
    assert all(
        e.edition and e.descriptions.keys() == e.keywords.keys() == {"en", "de"} for e in entries.values()
    )
    assert {id_ for first, others in equivalents().items() for id_ in (first, *others)} <= entries.keys()
