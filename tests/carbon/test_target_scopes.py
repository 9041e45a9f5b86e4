"""Scopes by number and by implication."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.carbon.scopes import implied_scopes, mentions_emissions, named_scopes


@pytest.mark.parametrize(
    ("text", "scopes"),
    [
        ("Scopes 1-3", (1, 2, 3)),
        ("Scope-1- und Scope-2-Emissionen", (1, 2)),
        ("Scope 1 (direct) and 2", (1, 2)),
        ("Scope 1*1 and Scope 2*2", (1, 2)),
        ("scope three", (3,)),
        ("Scope 1 and 25% of the rest", (1,)),
        ("Scope 1 2,345", (1,)),
        ("the scope in question", ()),
    ],
)
def test_named_scopes(text, scopes):
    assert named_scopes(text) == scopes


@given(
    st.sets(st.sampled_from([1, 2, 3]), min_size=1),
    st.sampled_from([", ", " and ", "+", " & ", " und Scope "]),
)
def test_any_list_of_scopes_is_read(scopes, link):
    assert named_scopes(f"our Scope {link.join(map(str, sorted(scopes)))} emissions") == tuple(sorted(scopes))


@pytest.mark.parametrize(
    ("text", "scopes"),
    [
        ("emissions from our own operations", (1, 2)),
        ("how much do they emit directly", (1,)),
        ("supply chain carbon", (3,)),
        ("across the entire value chain", (1, 2, 3)),
        ("Reduktionsziel für die Wertschöpfungskette", (3,)),
        ("Wie hoch sind die direkten Emissionen?", (1,)),
        ("total emissions", ()),
    ],
)
def test_implied_scopes(text, scopes):
    assert implied_scopes(text) == scopes


def test_the_gate_lets_both_languages_through():
    assert mentions_emissions("Unser CO₂-Ausstoß") and mentions_emissions("GHG inventory")
    assert not mentions_emissions("We hired forty apprentices.")
