import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.eval.claims import PairScore, score_content_indexes
from scopelens.indexer.claims.content_index import mark_index_segments, read_content_index
from scopelens.indexer.claims.entries import Entry
from scopelens.records.claim import ContentIndex
from scopelens.records.document import Box, Document, Page, Segment, SegmentType, Word

CODES = ["302-1", "302-3", "305-1", "305-2", "305-3", "401-1", "404-1", "405-1"]
HEADER = [(50, 100, "GRI Standard"), (130, 100, "Disclosure"), (340, 100, "Page")]
INDEX_PAGE = 40
OFFSET = 2


def words(cells):
    found = []
    for left, top, text in cells:
        for word in text.split():
            found.append(Word(word, Box(left, top, left + 4 * len(word), top + 10)))
            left += 4 * len(word) + 2
    return found


def report(cells, segments=(), cover="Sustainability Report"):
    pages = [Page(number, 900, 842, (str(number - OFFSET),)) for number in range(1, INDEX_PAGE + 1)]
    pages[0].words = words([(50, 300, cover)])
    pages[-1].words = words(cells)
    return Document(pages, list(segments))


def table(locations, codes=CODES, header=HEADER):
    cells = list(header)
    for row, code in enumerate(codes):
        top = 130 + 40 * row
        cells += [(50, top, code), (130, top, "Title of it")]
        lines = locations.get(code, str(20 + row)).splitlines()
        cells += [(340, top + 11 * line, text) for line, text in enumerate(lines)]
    return cells


def claims(document):
    return {claim.printed_code: claim for claim in read_content_index(document).claims}


@pytest.mark.parametrize(
    ("cell", "status", "pages"),
    [
        ("12-13,\n17", "reported", (14, 15, 19)),
        ("Climate, p. 12\nAnnual Report, pp. 30-31", "reported", (14,)),
        ("AR 12 f.", "elsewhere", ()),
        ("www.example.com/climate", "elsewhere", ()),
        ("Not applicable", "omitted", ()),
        ("We burn no fuel at our 3 sites.", "in-index", ()),
        ("412", "unlocated", ()),
    ],
)
def test_what_a_cell_claims(cell, status, pages):
    claim = claims(report(table({"305-1": cell})))["305-1"]
    assert (claim.requirement, claim.status, claim.pages) == ("gri:305-1", status, pages)


def test_an_annual_report_that_cites_itself():
    document = report(table({"305-1": "Annual Report, p. 12"}), cover="Annual Report 2023")
    assert claims(document)["305-1"].pages == (14,)


def test_goals_are_not_pages():
    goals = [(500, 100, "SDG"), *((500, 130 + 40 * row, "7, 13") for row in range(len(CODES)))]
    assert claims(report(table({}) + goals))["302-1"].pages == (22,)


def test_two_tables_side_by_side():
    right = [(left + 420, top, text) for left, top, text in table({"2-7": "5"}, ["2-1", "2-2", "2-7"])]
    found = claims(report(table({}) + right))
    assert (found["305-1"].pages, found["2-7"].pages) == ((24,), (7,))


def test_codes_in_the_middle_of_their_rows():
    cells = list(HEADER)
    for row, code in enumerate(CODES):
        top = 140 + 40 * row
        cells += [(50, top, code), *((340, top + 11 * line, f"{3 * row + line + 5};") for line in (-1, 0, 1))]
    assert claims(report(cells))["302-3"].pages == (9, 10, 11)


def test_a_merged_cell_serves_the_rows_of_its_standard():
    found = claims(report(table({"305-2": "", "401-1": ""})))
    assert (found["305-2"].pages, found["401-1"].pages) == (found["305-1"].pages, ())


def test_old_editions_are_mapped_by_meaning():
    cells = [*table({}, ["102-8", "403-2", *CODES]), (50, 600, "GRI 403: Health and Safety 2016")]
    found = claims(report(cells))
    assert (found["102-8"].requirement, found["403-2"].requirement) == ("gri:2-7", "gri:403-9")


def test_german_esrs_index():
    codes = ["BP-1", "GOV-1", "E1 SBM-3", "E1-1", "E1-6", "E1-9", "S1-6", "G1-3"]
    header = [(50, 100, "Angabepflicht"), (340, 100, "Seitenzahl")]
    found = claims(report(table({"E1-9": "nicht wesentlich"}, codes, header)))
    assert (found["SBM-3"].requirement, found["SBM-3"].pages) == ("esrs:SBM-3", (24,))
    assert found["E1-9"].status == "omitted"


def test_a_section_name_counts_only_when_it_is_unique():
    titles = [("Our footprint", 9), ("Targets", 11), ("Targets", 15)]
    segments = [Segment(SegmentType.TITLE, text, page) for text, page in titles]
    found = claims(report(table({"305-1": "Planet > Our footprint", "305-2": "Targets"}), segments))
    assert (found["305-1"].pages, found["305-2"].status) == ((9,), "unlocated")


def test_a_body_organised_by_code_is_not_an_index():
    cells = []
    for row, code in enumerate(CODES):
        cells += [
            (50, 100 + 60 * row, f"GRI {code} Title"),
            (50, 115 + 60 * row, "We did much, see page 12."),
        ]
    assert read_content_index(report(cells)) == ContentIndex()


def test_a_data_table_with_codes_is_not_an_index():
    header = [*HEADER[:2], (340, 100, "Reference"), (500, 100, "Value")]
    figures = [(500, 130 + 40 * row, "12,400") for row in range(len(CODES))]
    assert read_content_index(report(table({}, header=header) + figures)) == ContentIndex()


def test_only_segments_inside_the_index_are_retyped():
    segments = [
        Segment(SegmentType.PARAGRAPH, "The end of a chapter.", INDEX_PAGE, boxes=(Box(50, 20, 500, 60),)),
        Segment(SegmentType.TABLE, "302-1 Title of it 20", INDEX_PAGE, boxes=(Box(50, 100, 400, 420),)),
        Segment(SegmentType.TABLE, "Energy 12", 3, boxes=(Box(50, 100, 400, 420),)),
    ]
    document = report(table({}), segments)
    marked = mark_index_segments(document, read_content_index(document))
    assert [segment.type for segment in marked] == ["paragraph", "index", "table"]


def test_scoring_counts_only_the_codes_of_the_key(tmp_path):
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys" / "gri-pages.csv").write_text("file,code,pages\na.pdf,302-1,22;23\n")
    score = score_content_indexes(tmp_path, lambda _: report(table({})))
    assert score == PairScore(
        frozenset({("a.pdf", "302-1", 22), ("a.pdf", "302-1", 23)}), frozenset({("a.pdf", "302-1", 22)})
    )
    assert (score.precision, score.recall, score.f1) == (1, 0.5, pytest.approx(2 / 3))


def test_an_esrs_data_point_does_not_omit_its_disclosure():
    codes = [f"ESRS E1-{number}" for number in range(1, 10)]
    cells = table({"ESRS E1-9": "Not material"}, codes, [*HEADER, (500, 100, "SFDR reference")])
    assert sorted(claims(report(cells))) == [f"E1-{number}" for number in range(1, 9)]


def test_a_code_in_a_cell_is_not_a_range_of_pages():
    assert Entry(("2-1",), 1, pages_cell="102-50").references() == []


PIECES = ["GRI 305-1", "GRI 2 - 7", "E1-6 Title", "Page", "SDG", "p. 12", "2-7", "GRI 305", "Text", "3"]


@given(
    st.lists(
        st.tuples(
            st.sampled_from([36, 50, 64, 130, 326, 340]), st.integers(60, 480), st.sampled_from(PIECES)
        ),
        max_size=30,
    )
)
def test_stray_words_never_lead_outside_the_report(strays):
    index = read_content_index(report(table({}) + strays))
    assert all(1 <= page <= INDEX_PAGE for claim in index.claims for page in claim.pages)
