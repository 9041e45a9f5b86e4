import pytest
from hypothesis import given
from hypothesis import strategies as st
from small_reports import SAFETY, paragraphs

from scopelens.indexer import tags
from scopelens.indexer.catalogues.catalogue import shipped_requirements
from scopelens.indexer.claims.codes import find_codes, mask_codes, printed_requirements
from scopelens.indexer.claims.editions import old_standards, requirement_of
from scopelens.indexer.reading import read_document
from scopelens.records.document import Document, Page
from scopelens.records.report import Details


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("GRI 305-1, 305-2", "gri:305-1 gri:305-2"),
        ("Fuel use fell. [302-1][302-4]", "gri:302-1 gri:302-4"),
        ("(305-1,305-2)", "gri:305-1 gri:305-2"),
        ("GRI 2-7, 2-8 and 405-1", "gri:2-7 gri:2-8 gri:405-1"),
        ("GRI 305‑1 to 305‑3", "gri:305-1 gri:305-2 gri:305-3"),
        ("GRI 408 – 1", "gri:408-1"),
        ("GRI 303-3-a", "gri:303-3"),
        ("ESRS E1-6 and ESRS 2 GOV-1", "esrs:E1-6 esrs:GOV-1"),
        ("E1.SBM-3, S1-IRO-1", "esrs:SBM-3 esrs:IRO-1"),
        ("ESRS 2 MDR-P", "esrs:MDR-P"),
        ("G4-EN15, G4-LA6, G4-10", "gri:305-1 gri:403-9 gri:2-7"),
        ("GRI 102-8", "gri:2-7"),
        ("GRI 102-5 Scope 1 GHG emissions", "gri:102-5"),
        ("GRI 303-1 Water withdrawal by source", "gri:303-3"),
        ("GRI 303-1 Interactions with water", "gri:303-1"),
    ],
)
def test_reads_tags(text, ids):
    assert printed_requirements(text) == ids.split()


@pytest.mark.parametrize(
    "text",
    [
        "It takes 2-3 years.",
        "See pp. 201-2.",
        "Call +1 555-305-1234 or Tel. 305-1",
        "+49 30 403-10",
        "From 2019-2021, 305-9 and 210-1",
        "EUR 1,305-1",
        "a rise of 102-10%",
        "ISO 14064-1 and ASC 410-1",
        "Covid-19 and E7-1",
    ],
)
def test_other_numbers_are_not_codes(text):
    assert printed_requirements(text) == []
    assert mask_codes(text) == text


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Emissions (GRI 305-1, 305-2) fell", "Emissions fell"),
        ("[305-1] Scope 1 (net)", "Scope 1 (net)"),
        ("ESRS E1-6 Bruttoemissionen", "Bruttoemissionen"),
        ("GRI 102-55 Index", "Index"),
    ],
)
def test_masks_codes_with_their_brackets(text, masked):
    assert mask_codes(text) == masked


def test_a_report_sets_the_edition_of_its_bare_codes():
    old = old_standards("GRI 403: Occupational Health and Safety 2016. GRI 306: Waste 2020.")
    assert printed_requirements("[403-2] [306-2]", old) == ["gri:403-9", "gri:306-2"]


def test_a_disclosure_without_a_successor_has_no_requirement():
    assert requirement_of("306-3", "Significant spills") is None


@given(st.text(alphabet="GRIES 0123456789-,.[]", max_size=40))
def test_found_codes_are_in_order_and_inside_the_text(text):
    edges = [edge for found in find_codes(text) for edge in (found.start, found.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


@given(st.lists(st.sampled_from(["305-1", "2-7", "403-10", "201-2"]), min_size=1, unique=True))
def test_any_list_after_gri_is_read_and_masked(codes):
    text = f"Before (GRI {', '.join(codes)}) after"
    assert printed_requirements(text) == [f"gri:{code}" for code in codes]
    assert mask_codes(text) == "Before after"


def test_every_catalogued_gri_and_esrs_code_is_recognised():
    ids = [entry.id for entry in shipped_requirements() if entry.id.startswith(("gri:", "esrs:"))]
    assert [requirement_of(name.partition(":")[2], old=()) for name in ids] == ids


def test_an_inline_tag_is_read_in_its_reports_edition():
    texts = ["We apply GRI 403: Occupational Health and Safety 2016.", f"{SAFETY} [403-2]"]
    reading = read_document(Document([Page(1), Page(2)], paragraphs(*texts)), "id", Details(file="a"))
    assert list(reading.tags[1]) == [tags.printed("gri:403-9")]
