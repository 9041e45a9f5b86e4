"""What a target covers, whose it is, and what is claimed for it. All companies here are fictional."""

import pytest

from scopelens.indexer.carbon.targets.report import find_targets
from scopelens.indexer.carbon.targets.text import extract_targets
from scopelens.records.document import Segment, SegmentType

CUT = "cut Scope 1 and 2 emissions by 60% by 2030 against 2019"
SENKEN = "Scope-1-Emissionen bis 2030 um 60 % gegenüber 2019 senken"
BACKGROUND = [
    *["Nordwind is growing. Nordwind has new staff, and Nordwind is glad."] * 12,
    *["Kestrel builds lorries. Orders rose at Kestrel and at ORB. ORB sells buses."] * 3,
]


def report(*texts, heading=None):
    segments = [Segment(SegmentType.PARAGRAPH, text, page) for page, text in enumerate(BACKGROUND, 1)]
    if heading:
        segments.append(Segment(SegmentType.TITLE, heading, 20))
    headings = (heading,) if heading else ()
    segments += [Segment(SegmentType.PARAGRAPH, text, 20, headings=headings) for text in texts]
    return find_targets(segments, 2023)


@pytest.mark.parametrize(
    ("text", "coverage"),
    [
        (
            "The dealer network's CO2 emissions are to fall by 20% by 2030, 45% by 2040 and 70% by 2050.",
            ["dealer network"] * 3,
        ),
        (
            "Die Emissionen des Handelsnetzes sollen bis 2030 um 20 % und bis 2040 um 45 % sinken.",
            ["Handelsnetzes"] * 2,
        ),
        ("In Spain, we aim to cut Scope 1 by 20% and Scope 2 by 45% by 2030.", ["Spain"] * 2),
        ("We will cut emissions in Spain by 20% by 2030 and by 45% globally by 2040.", ["Spain", None]),
        ("We will cut the emissions of our Austrian sites by 20% by 2030.", ["Austrian sites"]),
        ("We will cut the emissions of “heating products” by 20% by 2030.", ["heating products"]),
        ("Prices rose in Spain, and we aim to be climate neutral by 2040.", [None]),
        ("We will cut the Scope 1 emissions of our car fleet by 20% by 2030.", ["car fleet"]),
        ("We will cut the use-phase emissions of our new car fleet by 20% by 2030.", [None]),
    ],
)
def test_words_that_limit_a_target(text, coverage):
    assert [target.coverage for target in extract_targets(text)] == coverage


def test_the_same_figure_for_another_subject_is_not_merged():
    (target,) = report(
        "We will cut the dealer network's emissions by 30% by 2030 against 2020.",
        "The SBTi has approved our aim to cut use-phase emissions (Scope 3) by 30%.",
    )
    assert (target.coverage, target.categories, target.sbti_validated) == ("dealer network", (), False)


@pytest.mark.parametrize(
    ("text", "coverage"),
    [
        (f"Kestrel is committed to {CUT}.", "Kestrel"),
        (f"Kestrel, our lorry maker, aims to {CUT}.", "Kestrel"),
        (f"Our subsidiary Tern Marine aims to {CUT}.", "Tern Marine"),
        (f"In the Marine division, we aim to {CUT}.", "Marine"),
        (f"ORB has also set its own target. The company wants to {CUT}.", "ORB"),
        (f"ORB has renewed its climate target. The Group wants to {CUT}.", "ORB"),
        (f"Auch ORB hat sich ein Ziel gesetzt. Das Unternehmen will seine {SENKEN}.", "ORB"),
        (f"Wir haben viel vor. Die {SENKEN.replace(' bis', ' sollen bei Kestrel bis')}.", "Kestrel"),
        (f"Our subsidiary Tern builds boats. The company wants to {CUT}.", "Tern"),
        (f"Nordwind is committed to {CUT}.", None),
        (f"Our subsidiary Tern builds boats. The Group wants to {CUT}.", None),
        (f"ORB has set its own target. We want to {CUT}.", None),
        (f"ORB has set its own target. Nordwind is larger. The company wants to {CUT}.", None),
        (f"Kestrel praised the report. The company wants to {CUT}.", None),
        (f"Together with our subsidiary Tern, we aim to {CUT}.", None),
        (f"Nordwind and its subsidiary Tern aim to {CUT}.", None),
    ],
)
def test_a_named_part_that_promises_a_target_is_its_coverage(text, coverage):
    assert [target.coverage for target in report(text)] == [coverage]


@pytest.mark.parametrize(
    ("heading", "coverage"),
    [("Kestrel", "Kestrel"), ("Marine Division", "Marine"), ("Nordwind", None), ("Climate", None)],
)
def test_a_heading_may_name_the_part(heading, coverage):
    assert [target.coverage for target in report(f"We aim to {CUT}.", heading=heading)] == [coverage]


def test_a_short_form_of_the_companys_name_is_no_part():
    texts = ["Nordwind Energy (NWE) is large. NWE has staff. NWE sells power.", f"NWE is committed to {CUT}."]
    assert [target.coverage for target in report(*texts, "NWE grew.")] == [None]


def test_a_part_and_the_whole_keep_their_own_records():
    targets = report(f"We aim to {CUT}.", f"Kestrel aims to {CUT}.")
    assert [target.coverage for target in targets] == [None, "Kestrel"]


@pytest.mark.parametrize(
    ("text", "validated"),
    [
        (f"We will {CUT}. This target was approved by the SBTi. We aim for net zero by 2040.", [True, False]),
        (f"We will {CUT}. Heat pumps help. In May, this goal was approved by the SBTi.", [True]),
        (
            f"We will {CUT}. We will cut Scope 3 by 9% by 2030. The SBTi confirmed these targets.",
            [True, True],
        ),
        (
            f"We will {CUT}. This goal was approved by the SBTi. We will cut Scope 3 by 9% by 2030.",
            [True, False],
        ),
        ("The SBTi approved our 2030 targets. We will cut Scope 1 by 80% by 2045.", [False]),
        ("The SBTi has validated our goal of net zero by 2040.", [True]),
        (f"We will {CUT}. We are working on having this target validated by the SBTi.", [False]),
    ],
)
def test_a_claim_of_validation_goes_to_the_targets_that_it_is_about(text, validated):
    assert [target.sbti_validated for target in extract_targets(text)] == validated


@pytest.mark.parametrize(
    ("text", "offsets"),
    [
        (f"We will {CUT} and offset the remaining emissions.", None),
        (f"We will {CUT}, including carbon credits.", True),
        (f"We will {CUT} without offsets.", False),
        ("We aim to be net carbon neutral by 2040.", True),
    ],
)
def test_offsetting_what_is_left_does_not_count_towards_a_cut(text, offsets):
    assert [target.uses_offsets for target in extract_targets(text)] == [offsets]


def test_products_in_use_are_category_11():
    (target,) = extract_targets("We will cut Scope 3 emissions from the use of boats sold by 20% by 2030.")
    assert target.categories == (11,)
