"""Which targets of a report are kept. Nordwind and Southgale are fictional companies."""

import pytest

from scopelens.indexer.carbon.targets.report import find_targets
from scopelens.records.document import Segment, SegmentType

CUT = "We will cut Scope 1 and 2 emissions by 50% by 2030 from a 2019 base year."
NET_ZERO = "We will reach net zero across Scopes 1, 2 and 3 by 2050."


def targets_of(*pages):
    segments = [Segment(SegmentType.PARAGRAPH, text, page) for page, text in enumerate(pages, start=1)]
    return find_targets(segments, 2023)


def read(*pages):
    return [(target.scopes, target.percent, target.target_year) for target in targets_of(*pages)]


@pytest.mark.parametrize(
    "twin",
    [
        "We aim to reduce emissions by 30% by 2030 against 2015.",
        "We will cut Scope 1 and 2 emissions by 35% by 2030 from a 2019 base year.",
        "We will cut emissions by 50% by 2028 against 2019.",
        "We will cut our emissions by 4.2% per year until 2030 against 2019.",
        "We aim to reduce emissions by 12% by 2026.",
    ],
)
def test_a_lone_vague_or_contrary_reduction_gives_way(twin):
    assert len(read(twin)) == 1
    assert read(CUT, CUT, twin) == [((1, 2), 50, 2030)]


@pytest.mark.parametrize(
    "twin",
    [
        "We aim to be net zero by 2035.",
        "We aim to be carbon neutral by 2027.",
        "We will reach net zero in Scope 3 by 2050.",
    ],
)
def test_a_lone_vague_net_zero_pledge_gives_way(twin):
    assert len(read(twin)) == 1
    assert read(*[NET_ZERO] * 4, twin) == [((1, 2, 3), None, 2050)]


def test_a_lone_target_in_full_stands_beside_frequent_ones():
    lone = "We will cut Scope 3 by 25% by 2030 from 2021. We will be net zero in Scope 1 by 2035."
    assert read(*[f"{CUT} {NET_ZERO}"] * 4, lone)[2:] == [((3,), 25, 2030), ((1,), None, 2035)]


def test_a_slogan_counts_once_it_is_repeated():
    slogan = "40% reduction in emissions by 2030"
    assert read(slogan) == []
    assert read(slogan, slogan) == [((), 40, 2030)]


def test_a_passing_mention_is_no_target_but_cites_one():
    mention = "We support efforts towards net zero by 2050."
    assert read(mention) == []
    (target,) = targets_of(mention, NET_ZERO)
    assert [citation.page for citation in target.citations] == [2, 1]


def test_a_division_needs_its_target_in_full():
    pages = ["Nordwind opened an office."] * 30 + ["Southgale hired staff."] * 5
    assert read(*pages, "Southgale aims to cut emissions by 30% by 2030.") == []
    assert read(*pages, "Nordwind aims to cut emissions by 30% by 2030.") == [((), 30, 2030)]
    assert read(*pages, "Southgale aims to cut Scope 1 by 30% by 2030 against 2019.") == [((1,), 30, 2030)]


def test_net_zero_including_scope_3_covers_all_scopes():
    assert read("We will be net zero by 2045, including our supply chain.") == [((1, 2, 3), None, 2045)]


def test_a_period_that_is_over_lends_no_base_year():
    (target,) = targets_of("We cut emissions 10% between 2012 and 2018, and we aim to cut them 50% by 2030.")
    assert (target.percent, target.base_year) == (50, None)


@pytest.mark.parametrize(
    "note",
    [
        "Our promise for the target year 2045 covers all three scopes.",
        "The net-zero company target that the board has approved covers Scopes 1, 2 and 3 in most markets.",
    ],
)
def test_net_zero_takes_all_scopes_from_a_sentence_on_another_page(note):
    assert read("We will be net zero by 2045.", note) == [((1, 2, 3), None, 2045)]


def test_the_scopes_of_another_years_goal_stay_with_it():
    assert read("We will be net zero by 2045.", "Our 2030 goal covers all three scopes.") == [
        ((), None, 2045)
    ]


def test_a_base_year_for_all_targets_holds_on_every_page():
    (target,) = targets_of(
        "We will cut Scope 1 by 50% by 2030.", "All emission targets have a 2019 baseline."
    )
    assert target.base_year == 2019
