import pytest
from small_reports import SAFETY, TARGET, WATER, paragraphs

from scopelens import Library, classify
from scopelens.errors import UsageError

PUMPS, GEARS = "Brindlewick Pumps plc (fictional)", "Falkenried Antriebstechnik AG (fictional)"


@pytest.mark.parametrize(
    ("query", "company", "expected", "forbidden"),
    [
        ("scope 3 targets", PUMPS, "Scope 3 emissions by 25%", "We estimate it"),
        ("goal for cutting supplier emissions", GEARS, "bis 2032 um 20 %", "Durchschnittswerte"),
        ("Bis wann klimaneutral?", PUMPS, "net zero across our value chain by 2045", "Carbon pricing"),
        ("how much do they emit directly", PUMPS, "38,410", "We estimate it"),
        ("Arbeitsunfälle", PUMPS, "injuries", "Test water"),
        ("bribery", GEARS, "Korruption", "Späne"),
    ],
)
def test_the_answer_comes_first(demo_library, query, company, expected, forbidden):
    hits = demo_library.search(query, company=company, year=2024)
    assert expected in hits[0].text
    assert forbidden not in hits[0].text


@pytest.mark.parametrize(
    "query", ["recipe for lemon cheesecake", "zxqv blorpt", "who won the football cup final"]
)
def test_something_absent_is_not_found(demo_library, query):
    assert demo_library.search(query) == []


def test_a_phrase_matches_exactly(demo_library):
    assert {hit.company for hit in demo_library.search('"Paint Sludge"')} == {PUMPS}
    assert demo_library.search('"sludge paint"') == demo_library.search('waste "paints sludge"') == []


@pytest.mark.parametrize("requirement", ["GRI 305-1", "esrs:E1-6", "tcfd:metrics-b"])
def test_search_by_requirement(demo_library, requirement):
    hits = demo_library.search(requirement=requirement, company=PUMPS, year=2024, top=2)
    assert any("38,410" in hit.text for hit in hits)
    assert demo_library.search(requirement, company=PUMPS, year=2024, top=2) == hits


def test_the_content_index_is_evidence_but_no_hit(demo_library):
    hits = demo_library.search(requirement="gri:305-1", top=50)
    assert hits[0].why["content index"] > 0
    assert "index" not in {hit.type for hit in hits}


def test_filters_apply_before_the_cut(demo_library):
    for report in demo_library.reports():
        for name in (report.file, report.id):
            assert [hit.file for hit in demo_library.search("water", report=name, top=1)] == [report.file]
    assert {hit.year for hit in demo_library.search("water", year=2023)} == {2023}
    assert demo_library.search("water", company="Nobody") == []


def test_kind_and_scope_filters(demo_library):
    hits = demo_library.search("emissions", company=PUMPS, kind="target", scope=3)
    assert hits
    assert all("by 2030" in hit.text for hit in hits)


def test_a_wordy_report_cannot_crowd_out_the_others(tmp_path):
    with Library.open(tmp_path / "library") as library:
        wordy = [f"Water withdrawal at site {number}: total water withdrawal fell." for number in range(700)]
        library.add_segments("wordy", paragraphs(*wordy), "Wordy")
        library.add_segments("terse", paragraphs(SAFETY, WATER), "Terse")
        library.add_segments("silent", paragraphs(TARGET), "Silent")
        hits = library.search("water withdrawal", per_company=1)
        assert [hit.company for hit in hits] == ["Wordy", "Terse"]
        assert [hit.company for hit in library.search("water withdrawal", per_company=2)] == [
            "Wordy",
            "Wordy",
            "Terse",
        ]


@pytest.mark.parametrize(
    "arguments", [{}, {"query": "x", "top": 0}, {"query": "x", "kind": "y"}, {"query": "x" * 6000}]
)
def test_impossible_searches_are_refused(demo_library, arguments):
    with pytest.raises(UsageError):
        demo_library.search(**arguments)


def test_classify():
    target, achieved, water = classify(
        [TARGET, "Unsere Scope-1-Emissionen haben wir seit 2019 um 12 % gesenkt.", WATER]
    )
    assert [(str(c.kind), c.scopes) for c in (target, achieved, water)] == [
        ("target", (3,)),
        ("reduction", (1,)),
        ("irrelevant", ()),
    ]
    assert water.requirements["gri:303-3"] > 10 * water.requirements["gri:305-1"]
    assert classify([]) == []


def test_the_end_of_a_long_text_is_read():
    plain, with_end = classify([SAFETY * 30, SAFETY * 30 + WATER * 30])
    assert with_end.requirements["gri:303-3"] > plain.requirements["gri:303-3"]


def test_a_like_word_counts_for_less_than_the_word_itself(tmp_path):
    with Library.open(tmp_path / "library") as library:
        texts = [
            f"Last year we paid one {noun} for a late permit." for noun in ("fine", "penalty", "invoice")
        ]
        library.add_segments("a", paragraphs(*texts, SAFETY, WATER), "Acme")
        words = {hit.page: hit.why["words"] for hit in library.search("permit fine") if hit.page <= 3}
        assert words[1] > words[2] > words[3]


def test_unlikeness_costs_a_reports_further_passages_and_never_its_best(demo_library):
    hits = demo_library.search("emissions", company=PUMPS, year=2024, top=50)
    added = [hit.why.get("like the best", 0) for hit in hits]
    assert min(added) < 0
    assert max(added) == 0
