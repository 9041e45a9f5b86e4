"""Passages of fictional reports, from the files in emission_passages.

A case opens with "== name => scope=tonnes ...": all the scopes that it gives for 2023, without categories,
and without Scope 1+2 where Scope 1 is given. A file's name starts with its language.
"""

from pathlib import Path

import pytest
from carbon.emission_samples import figure, figures, footprint, passages, prose, table

from scopelens.eval.public_emissions import score_scope_passages


def cases():
    for path in sorted(Path(__file__).with_name("emission_passages").glob("*.txt")):
        for case in path.read_text(encoding="utf-8").split("\n== ")[1:]:
            head, text = case.split("\n", 1)
            name, answer = head.split(" => ")
            pairs = [pair.split("=") for pair in answer.removeprefix("nothing").split()]
            expected = {scope: float(tonnes) for scope, tonnes in pairs}
            yield pytest.param(path.name[:2], text, expected, id=f"{path.stem}: {name}")


@pytest.mark.parametrize(("language", "text", "expected"), list(cases()))
def test_passages(language, text, expected):
    found = figures(*passages(text), language=language)
    unscored = {scope for scope in found if "." in scope or (scope == "1+2" and "1" in found)}
    assert {scope: found[scope] for scope in found.keys() - unscored} == expected


def test_an_answer_is_quoted_without_its_heading():
    (found,) = footprint(*passages("# Scope 1\n\n2023: 1,204 t CO2e")).emissions
    assert found.citations[0].quote == "2023: 1,204 t CO2e"


def test_one_answer_under_two_scopes_is_neithers():
    answer = "Emissions were 900 t CO2e in 2023."
    assert figures(*passages(f"# Scope 1\n\n{answer}\n\n# Scope 2\n\n{answer}")) == {}


def test_a_total_without_scopes_takes_those_of_its_twin_for_all_its_years():
    total = table("| 2023 | 2022\nGHG emissions (t CO2e) | 31,200 | 32,400")
    twin = prose("In 2023, Scope 1 and 2 emissions were 31,200 t CO2e.", page=2)
    assert figures(total, twin, year=2022) == {"1+2": 32_400}


def test_a_year_that_reaches_over_its_neighbours_total():
    grid = table(
        """t CO2e | 2023 | 2023 | 2022 | 2022 | 2022 | 2022
        | North | South | Total | North | South | Total
        Scope 1 | 100 | 200 | 300 | 110 | 220 | 330"""
    )
    assert [figures(grid, year=year) for year in (2023, 2022)] == [{"1": 300}, {"1": 330}]


def test_a_method_on_the_second_line_of_a_label():
    callouts = figure(
        ("Emissions 2023 in t CO2e", 200, 100),
        *(("Scope 1", 150, 140), ("1,200", 150, 156)),
        *(("Scope 2", 320, 130), ("(market-based)", 320, 140), ("640", 320, 156)),
    )
    assert figures(callouts) == {"1": 1200, "2-market": 640}


@pytest.mark.parametrize(
    ("text", "boundary"),
    [
        ("We count emissions by the operational control approach.", "operational control"),
        ("Für die Emissionen gilt der Ansatz der finanziellen Kontrolle.", "financial control"),
        ("Konsolidierungsansatz für Emissionen: finanzielle Kontrolle oder operative Kontrolle.", None),
        ("Our emissions target follows the financial control approach.", None),
        ("Better operational control of boilers cut emissions.", None),
    ],
)
def test_a_declared_boundary_holds_for_figures_that_name_none(text, boundary):
    (found,) = footprint(table("t CO2e | 2023\nScope 1 | 120"), prose(text, page=2)).emissions
    assert found.boundary == boundary


def test_a_narrower_boundary_is_kept_beside_the_main_one():
    found = footprint(
        prose("The organisational boundary of our emissions is financial and operational control."),
        table("t CO2e | 2023\nScope 1 | 90,000"),
        table("t CO2e | 2023\nScope 1 under operational control | 4,000"),
    )
    assert [(each.tco2e, each.boundary) for each in (*found.emissions, *found.other_boundaries)] == [
        (90_000, "financial and operational control"),
        (4_000, "operational control"),
    ]


def test_an_intensity_among_other_numbers_of_its_row_is_left_out():
    grid = table("Emissions | Value | Score\n2023 in kg CO2e/m² | 44.3 | 1.8")
    assert footprint(grid).intensities == ()
    (found,) = footprint(table("Emissions | Value\n2023 in kg CO2e/m² | 44.3")).intensities
    assert found.value == 44.3


def test_the_assurance_of_earlier_years_is_not_the_reports():
    assert footprint(prose("The figures for 2019 had limited assurance.")).assurance.level == "none found"


def test_a_sentence_on_assurance_is_cited_before_the_table_of_contents():
    found = footprint(prose("90 Limited assurance report"), prose("We obtained limited assurance.", page=90))
    assert found.assurance.page == 90


def test_os_climate_passages(shared_data):
    score = score_scope_passages(shared_data)
    assert score.precision >= 0.97 and score.recalled >= 70


def test_an_undated_exact_figure_has_the_year_of_its_rounded_twin():
    dated = table("t CO2e | 2022 | 2021\nScope 1 | 1,700,000 | 1,870,000")
    verified = prose("Scope 1: 1,870,260 t CO2e", page=9)
    assert [each.page for each in footprint(dated, verified).emissions[1].citations] == [1, 9]
