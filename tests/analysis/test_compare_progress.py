from dataclasses import replace

import pytest
from small_reports import paragraphs

from scopelens import Library
from scopelens.records.citation import Citation
from scopelens.records.comparison import Standing
from scopelens.records.document import Cell, Segment, SegmentType, Table
from scopelens.records.emission import Emission
from scopelens.records.target import Target, TargetKind
from scopelens.search.compare.progress import progress_of
from scopelens.search.compare.series import differ, histories, series

HALF = Target(kind=TargetKind.ABSOLUTE, scopes=(1,), percent=50, base_year=2020, target_year=2030)
BOTH_SCOPES = replace(HALF, scopes=(1, 2))


def figures(scope, by_year, report=2024, **more):
    source = {"report_year": report, "report_id": str(report), "file": f"{report}.pdf", "page": 4}
    return [Emission(year=year, scope=scope, tco2e=t, **source, **more) for year, t in by_year.items()]


def progress(target, *reports, passages=()):
    return progress_of(target, histories(reports), passages)


def assert_unknown(row, reason):
    assert row.standing is Standing.UNKNOWN
    assert (row.achieved_percent, row.latest_tco2e) == (None, None)
    assert reason in " ".join(row.missing)


@pytest.mark.parametrize(
    ("year", "tonnes", "standing"),
    [
        (2024, 800, Standing.ON_TRACK),
        (2024, 801, Standing.BEHIND),
        (2024, 1200, Standing.BEHIND),
        (2024, 500, Standing.ACHIEVED),
        (2030, 510, Standing.MISSED),
    ],
)
def test_standing_goes_by_a_straight_path(year, tonnes, standing):
    row = progress(HALF, figures("1", {2020: 1000, year: tonnes}, report=year))
    assert (row.standing, row.required_percent) == (standing, 5 * (year - 2020))
    assert row.achieved_percent == pytest.approx(100 - tonnes / 10)
    assert (row.base_tco2e, row.target_year, row.target_tco2e) == (1000, 2030, 500)
    assert row.sources == f"{year}.pdf, p. 4"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"kind": TargetKind.INTENSITY}, "intensity"),
        ({"coverage": "Europe"}, "Europe"),
        ({"scopes": ()}, "scopes"),
        ({"percent": None}, "percentage"),
        ({"base_year": None}, "base year"),
        ({"yearly": True}, "yearly rate"),
        ({"base_year": 2019}, "No Scope 1 figure for the base year 2019"),
        ({"scopes": (1, 3)}, "No Scope 3 figure"),
        ({"scopes": (3,), "quote": "We will halve downstream emissions."}, "only downstream Scope 3"),
        ({"quote": "on an equity share basis"}, "boundary (equity share)"),
    ],
)
def test_what_does_not_fit_is_named_and_gets_no_path(change, reason):
    row = progress(replace(HALF, **change), figures("1", {2020: 1000, 2024: 700}))
    assert_unknown(row, reason)
    assert (row.base_tco2e, row.target_tco2e) == (None, None)


def test_a_base_figure_alone_gives_a_path_but_no_standing():
    row = progress(HALF, figures("1", {2020: 1000}))
    assert_unknown(row, "after the base year")
    assert row.target_tco2e == 500


def test_a_year_that_lacks_one_scope_is_passed_over():
    own = figures("1", {2020: 600, 2023: 500, 2024: 450}) + figures("2-unstated", {2020: 400, 2023: 350})
    row = progress(BOTH_SCOPES, own)
    assert (row.latest_year, row.latest_tco2e) == (2023, 850)


def test_a_past_target_is_judged_by_its_own_year_only():
    past = replace(HALF, target_year=2022)
    assert progress(past, figures("1", {2020: 1000, 2022: 600, 2024: 400})).standing is Standing.MISSED
    assert_unknown(progress(past, figures("1", {2020: 1000, 2021: 900, 2024: 400})), "target year 2022")


def both_methods(location):
    scope_2 = figures("2-market", {2020: 500, 2024: 100}) + figures("2-location", {2020: 500, 2024: location})
    return figures("1", {2020: 500, 2024: 500}) + scope_2


def test_the_named_method_decides():
    named = replace(BOTH_SCOPES, quote="Scope 1 and 2 (location-based)")
    assert progress(named, both_methods(450)).achieved_percent == 5
    assert (
        progress(BOTH_SCOPES, both_methods(450), passages=["Ziele sind marktbasiert."]).achieved_percent == 40
    )
    unstated = figures("1", {2020: 5, 2024: 5}) + figures("2-unstated", {2020: 5, 2024: 1})
    assert_unknown(progress(named, unstated), "No Scope 2 (location-based) figure")


def test_without_a_method_both_must_agree_unless_the_companys_total_says():
    assert_unknown(progress(BOTH_SCOPES, both_methods(450)), "Location-based: -5.0% by 2024, behind")
    agreed = progress(BOTH_SCOPES, both_methods(200))
    assert (agreed.standing, "Location-based" in agreed.note) == (Standing.ON_TRACK, True)
    totalled = progress(BOTH_SCOPES, both_methods(450) + figures("1+2", {2024: 950}, method="location"))
    assert (totalled.standing, totalled.achieved_percent) == (Standing.BEHIND, 5)


def test_methods_are_never_mixed_between_years():
    own = figures("1", {2020: 5, 2024: 5}) + figures("2-location", {2020: 5}) + figures("2-market", {2024: 1})
    assert_unknown(progress(BOTH_SCOPES, own), "after the base year")


def test_a_total_serves_where_the_scopes_are_not_given_apart():
    assert progress(BOTH_SCOPES, figures("1+2", {2020: 1000, 2024: 700})).achieved_percent == 30


def test_scope_3_needs_the_same_categories():
    own = figures("3", {2020: 100, 2024: 190}) + figures("3.1", {2020: 100, 2024: 70})
    own += figures("3.11", {2024: 120})
    assert_unknown(progress(replace(HALF, scopes=(3,)), own), "other categories")
    assert progress(replace(HALF, scopes=(3,), categories=(1,)), own).achieved_percent == 30
    assert_unknown(progress(replace(HALF, scopes=(3,), categories=(1, 11)), own), "category 11")


def test_boundaries_and_gases_must_match():
    new = figures("1", {2024: 700}, boundary="operational control", gas="CO2e")
    assert_unknown(
        progress(HALF, new, figures("1", {2020: 9}, 2021, boundary="financial control")), "boundaries"
    )
    assert_unknown(progress(HALF, new, figures("1", {2020: 9}, 2021, boundary="equity share")), "boundary")
    assert_unknown(progress(HALF, new, figures("1", {2020: 9}, 2021, gas="CO2")), "in CO2,")
    assert progress(HALF, new, figures("1", {2020: 1000}, 2021)).achieved_percent == 30


def test_a_base_year_that_missed_a_restatement_is_not_used():
    old = figures("1", {2020: 1000, 2023: 900}, 2023)
    assert progress(HALF, figures("1", {2023: 900, 2024: 700}), old).achieved_percent == 30
    assert_unknown(progress(HALF, figures("1", {2023: 750, 2024: 700}), old), "restated")


@pytest.mark.parametrize(
    ("labels", "quote", "base"),
    [
        (("FY2019", "FY2020", "FY2023"), "from FY2020", 900),  # Named by their start, as in Japan.
        (("FY20", "FY21", "FY24"), "from FY2020", 1000),
        (("2019/20", "2020/21", "2023/24"), "from a 2020/21 base", 900),
        (("FY20", "FY21", "FY24"), "from a 2020/21 base", 900),
        (("2019/20", "2020/21", "2023/24"), "from 2020", None),
        (("2020", "2021", "2024"), "from a 2020/21 base", None),
    ],
)
def test_fiscal_base_years_are_matched_as_printed(labels, quote, base):
    own = figures("1", {2020: 1000, 2021: 900, 2024: 700})
    labelled = [replace(figure, year_label=label) for figure, label in zip(own, labels, strict=True)]
    row = progress(replace(HALF, quote=quote), labelled)
    assert row.base_tco2e == base
    assert row.target_year == (2031 if base == 900 else 2030)


def test_the_newest_report_wins_and_gaps_stay_gaps():
    points = series(histories([figures("1", {2020: 10, 2022: 20}, 2022), figures("1", {2022: 25, 2024: 30})]))
    assert [(p.year, p.tco2e, p.restated, p.earlier_tco2e) for p in points] == [
        (2020, 10, False, None),
        (2022, 25, True, 20),
        (2024, 30, False, None),
    ]


def test_two_reports_of_one_year_that_disagree_are_no_restatement():
    [point] = series(histories([figures("1", {2024: 10}), figures("1", {2024: 12}, corrected=True)]))
    assert (point.tco2e, point.earlier_tco2e, point.restated) == (12, 10, False)


def test_boundaries_make_separate_series():
    reports = [figures("1", {2023: 10}, 2023, boundary="equity share"), figures("1", {2023: 30})]
    assert [(p.series, p.restated) for p in series(histories(reports))] == [
        ("Scope 1", False),
        ("Scope 1, equity share", False),
    ]


@pytest.mark.parametrize(
    ("printed", "tonnes", "other", "differs"),
    [("1.2", 1.2e6, 1_234_567, False), ("1.2", 1.2e6, 1.3e6, True), ("48,200", 48200, 48230, False),
     ("100,000", 1e5, 103_000, True), ("48,211", 48211, 48215, True), ("0", 0, 0, False)],
)  # fmt: skip
def test_rounding_is_no_restatement(printed, tonnes, other, differs):
    one = Emission(year=2020, scope="1", tco2e=tonnes, printed_value=printed)
    assert differ(one, Emission(year=2020, scope="1", tco2e=other)) is differs


def test_a_several_fold_jump_is_not_taken_for_growth():
    assert_unknown(progress(HALF, figures("1", {2020: 1000, 2024: 9000})), "times the base year")


@pytest.mark.parametrize(
    ("label", "is_judged"),
    [
        ("Scope 3: other indirect emissions", True),
        ("Scope 3: other indirect emissions (business flights)", False),
        ("Scope 3 (Dienstreisen)", False),
    ],
)
def test_a_scope_3_row_for_single_sources_is_no_total(label, is_judged):
    cited = (Citation(4, quote=f"{label} | 100 | 40"),)
    row = progress(replace(HALF, scopes=(3,)), figures("3", {2020: 100, 2024: 40}, citations=cited))
    if is_judged:
        assert row.standing is Standing.ACHIEVED
    else:
        assert_unknown(row, label)


@pytest.mark.parametrize(
    "quote", ["We will halve financed emissions.", "We will halve supply chain emissions."]
)
def test_a_target_for_some_sources_is_not_judged_by_the_scope_3_total(quote):
    target = replace(HALF, scopes=(3,), quote=quote)
    assert_unknown(progress(target, figures("3", {2020: 100, 2024: 40})), "Scope 3")


def table(page, *rows):
    grid = Table(tuple(tuple(map(Cell, row)) for row in rows), header_rows=1)
    return Segment(SegmentType.TABLE, "\n".join(map(" | ".join, rows)), page, table=grid)


@pytest.mark.parametrize(
    ("own_base", "standing"), [("16,000", Standing.ON_TRACK), ("19,500", Standing.UNKNOWN)]
)
def test_a_target_with_a_base_of_its_own_is_not_judged_by_the_inventory(tmp_path, own_base, standing):
    label = "Total Scope 1 emissions in t CO2e"
    segments = [
        *paragraphs("We will reduce absolute Scope 1 emissions by 50% by 2030 from a 2019 base year."),
        table(1, ["", "Basis 2019", "Target 2030"], [label, own_base, "8,000"]),
        table(2, ["", "2021", "2020", "2019"], [label, "12,000", "15,000", "16,000"]),
    ]
    with Library.open(tmp_path / "library") as library:
        library.add_segments("norvale.pdf", segments, "Norvale (fictional)", 2021)
        [row] = library.compare().progress
    assert row.standing is standing
    if standing is Standing.UNKNOWN:
        assert_unknown(row, "another base (Scope 1, 2019: 19,500 t CO2e on p. 1)")
        assert row.target_tco2e is None
