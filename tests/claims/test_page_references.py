import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.claims.locating import PageNumbers
from scopelens.indexer.claims.references import read_references
from scopelens.records.document import Page


def pages_in(text, unmarked=True):
    return [page for found in read_references(text, unmarked=unmarked) for page in found.pages]


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("pp. 12–14, 31", [12, 13, 14, 31]),
        ("S. 46 f.", [46, 47]),
        ("Seite 46 ff.", [46, 47, 48]),
        ("14 et seq., 127", [14, 15, 127]),
        ("70 to 71 and 80", [70, 71, 80]),
        ("124-26", [124, 125, 126]),
        ("17,55-56", [17, 55, 56]),
        ("Water (pg 27), Waste (pg 30)", [27, 30]),
        ("pp. 50-\n51", [50, 51]),
        ("Our people 17", [17]),
        ("See Scope 3", []),
        ("Principle 7", []),
        ("There were 3 cases in 2021", []),
        ("12%", []),
        ("1,234", []),
        ("4.2", []),
        ("90-12", [90]),
    ],
)
def test_reads_references(text, pages):
    assert pages_in(text) == pages


def test_a_bare_number_is_a_page_only_on_request():
    assert pages_in("17", unmarked=False) == []


@given(
    st.lists(st.tuples(st.integers(1, 900), st.integers(0, 9)), min_size=1, max_size=6),
    st.sampled_from(["p. ", "pages ", "S. ", ""]),
    st.sampled_from(["-", " – ", " bis "]),
)
def test_any_list_of_ranges_reads_back(ranges, marker, dash):
    text = marker + ", ".join(
        f"{first}{dash}{first + more}" if more else str(first) for first, more in ranges
    )
    assert set(pages_in(text)) == {first + step for first, more in ranges for step in range(more + 1)}


@given(st.text(alphabet="pfS 0123456789-,.;\n", max_size=40))
def test_no_reference_is_empty(text):
    assert all(found.pages for found in read_references(text, unmarked=True))


def test_spreads_extracts_and_unnumbered_pages():
    spreads = PageNumbers([Page(1, printed=("2", "3")), Page(2), Page(3, printed=("6", "7"))], 3)
    assert [spreads.physical(number) for number in range(2, 9)] == [1, 1, 2, 2, 3, 3, None]
    extract = PageNumbers([Page(1, printed=("40",)), Page(2, printed=("90",))], 2)
    assert [extract.physical(number) for number in (2, 40, 41, 90)] == [None, 1, None, 2]


def test_a_number_that_many_pages_bear_locates_nothing():
    assert PageNumbers([Page(number, printed=("7",)) for number in (1, 2, 3)], 3).physical(7) is None
