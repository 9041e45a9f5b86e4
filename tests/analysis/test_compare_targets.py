from dataclasses import replace

import pytest

from scopelens.errors import UsageError
from scopelens.records.report import Report
from scopelens.records.target import Target, TargetKind
from scopelens.search.compare.changes import target_changes
from scopelens.search.compare.targets import distinct_targets, ranked

CUT = Target(kind=TargetKind.ABSOLUTE, scopes=(1, 2), percent=42, base_year=2020, target_year=2030)
ZERO = Target(kind=TargetKind.NET_ZERO, target_year=2040, neutrality="net zero")
BRINDLEWICK, MARROWFIELD = "Brindlewick Pumps plc (fictional)", "Marrowfield Foods Ltd (fictional)"


def changes(*years):
    reports = {
        year: [Report(id=str(year), file=f"{year}.pdf", year=year, language="en", pages=1, segments=1)]
        for year in range(2022, 2022 + len(years))
    }
    return list(target_changes("Acme", reports, dict(zip(reports, years, strict=True))))


@pytest.mark.parametrize(
    ("change", "yearly", "meets"),
    [
        ({}, 4.2, True),
        ({"percent": 46, "base_year": 2019}, 4.18, False),
        ({"percent": 5, "yearly": True}, 5, True),
        ({"percent": 90, "target_year": 2050}, 3, None),
        ({"base_year": None}, None, None),
        ({"coverage": "dealer network"}, 4.2, None),
        ({"kind": TargetKind.INTENSITY}, 4.2, None),
        ({"kind": TargetKind.ENGAGEMENT}, None, None),
    ],
)
def test_the_implied_yearly_cut(change, yearly, meets):
    [row] = ranked([replace(CUT, **change)])
    assert (row.yearly_reduction, row.meets_path) == (yearly, meets)


def test_only_like_targets_share_a_ranking():
    others = [{"kind": TargetKind.INTENSITY, "percent": 90}, {"scopes": (3,)}, {"coverage": "Europe"}]
    others += [{"percent": 60}, {}, {"percent": 10}, {"base_year": None}]
    rows = ranked([CUT, *(replace(CUT, **change) for change in others)])
    assert [(row.ranking, row.percent, row.rank) for row in rows] == [
        ("Absolute, Scope 1+2", 60, 1),
        ("Absolute, Scope 1+2", 42, 2),
        ("Absolute, Scope 1+2", 42, 2),
        ("Absolute, Scope 1+2", 10, 4),
        ("Absolute, Scope 1+2", 42, None),
        ("Absolute, Scope 3", 42, 1),
        ("Absolute, Scope 1+2, part of the company", 42, 1),
        ("Intensity, Scope 1+2", 90, 1),
    ]


def test_a_target_in_two_reports_of_a_year_counts_once():
    assert distinct_targets([[CUT], [replace(CUT, quote="auf Deutsch"), ZERO]]) == [CUT, ZERO]


def test_a_limit_that_only_one_language_states_is_kept():
    part = replace(CUT, coverage="Handelsnetz")
    assert distinct_targets([[CUT], [part]]) == distinct_targets([[part], [CUT]]) == [part]


def test_a_part_and_the_whole_may_have_the_same_figures():
    part = replace(CUT, coverage="dealer network")
    found = distinct_targets([[CUT, part], [replace(part, coverage="Handelsnetz"), CUT]])
    assert sorted(target.coverage or "" for target in found) == ["", "dealer network"]


@pytest.mark.parametrize(
    ("old", "change", "kinds"),
    [
        (CUT, {}, []),
        (CUT, {"base_year": None}, []),
        (CUT, {"scopes": ()}, []),
        (CUT, {"percent": 50}, ["raised"]),
        (CUT, {"percent": 30}, ["weakened"]),
        (CUT, {"target_year": 2035}, ["postponed"]),
        (CUT, {"target_year": 2028}, ["raised"]),
        (CUT, {"base_year": 2022, "percent": 50}, ["rebased"]),
        (CUT, {"target_year": 2035, "percent": 60}, ["new", "no longer found"]),
        (CUT, {"kind": TargetKind.INTENSITY}, ["new", "no longer found"]),
        (CUT, {"scopes": (3,), "percent": 30}, ["new", "no longer found"]),
        (CUT, {"coverage": "Europe", "percent": 30}, ["new", "no longer found"]),
        (ZERO, {"target_year": 2045}, ["postponed"]),
        (ZERO, {"target_year": 2045, "neutrality": "carbon neutral"}, ["new", "no longer found"]),
    ],
)
def test_kinds_of_change(old, change, kinds):
    assert [found.kind for found in changes([old], [replace(old, **change)])] == kinds


def test_an_ambiguous_successor_is_not_guessed():
    found = changes([CUT], [replace(CUT, percent=30), replace(CUT, percent=50)])
    assert [change.kind for change in found] == ["new", "new", "no longer found"]


def test_a_target_that_returns_is_not_new():
    assert [(change.kind, change.year) for change in changes([CUT], [], [CUT])] == [("no longer found", 2023)]


def test_an_expired_target_is_noted_as_such():
    [change] = changes([replace(CUT, target_year=2022)], [])
    assert "target year" in change.note


def test_the_demo_companies_side_by_side(demo_library):
    found = demo_library.compare()
    assert {(change.company.split()[0], change.kind) for change in found.changes} == {
        ("Brindlewick", "raised"),
        ("Falkenried", "postponed"),
        ("Marrowfield", "restated"),
    }
    assert [row.year for row in found.net_zero] == [2040, 2045, 2045, 2050, None, None]
    own = next(row for row in found.progress if row.company == BRINDLEWICK and row.scopes == (1, 2))
    assert (own.standing, own.base_tco2e, own.latest_tco2e) == ("on track", 109_700, 62_710)
    assert all(row.file and row.page for row in (*found.targets, *found.emissions, *found.progress))


def test_an_earlier_year_is_compared_as_it_stood(demo_library):
    found = demo_library.compare(BRINDLEWICK, year=2023)
    assert (found.targets[0].percent, found.changes) == (42, ())


def test_a_sector_brings_all_its_companies_reports(library):
    library.update("marrowfield-foods-2023.pdf", sector="")
    found = library.compare(sector="consumer")
    assert (len(found.companies), [change.kind for change in found.changes]) == (3, ["restated"])


def test_corrections_show_at_once(library):
    library.correct(library.compare(BRINDLEWICK).targets[0], percent=33)
    found = library.compare(BRINDLEWICK)
    assert (found.targets[0].yearly_reduction, found.changes[0].kind) == (3, "weakened")
    for target in found.targets:
        library.reject(target)
    assert library.compare(BRINDLEWICK).without_targets == [BRINDLEWICK]


def test_groups_are_saved_used_and_removed(library):
    assert library.save_group(" Peers ", [MARROWFIELD.upper(), BRINDLEWICK]) == [BRINDLEWICK, MARROWFIELD]
    assert library.compare(group="Peers").companies == (BRINDLEWICK, MARROWFIELD)
    assert len(library.coverage("tcfd", group="Peers").companies) == 2
    library.remove_group("Peers")
    assert library.groups() == {}
    with pytest.raises(UsageError, match="no group 'Peers'"):
        library.compare(group="Peers")


@pytest.mark.parametrize(("name", "members"), [(" ", [BRINDLEWICK]), ("Peers", []), ("Peers", ["Nobody"])])
def test_a_bad_group_is_refused(library, name, members):
    with pytest.raises(UsageError):
        library.save_group(name, members)
