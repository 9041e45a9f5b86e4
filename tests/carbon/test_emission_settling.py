import pytest
from carbon.emission_samples import figures, footprint, prose, table

from scopelens.eval.emissions import (
    model_labelled_key,
    score_emissions,
    score_model_labelled,
)
from scopelens.eval.public_emissions import score_scope_cells
from scopelens.records.emission import Emission, Footprint
from scopelens.training.corpus import read_rows


def reasons(*segments):
    found = footprint(*segments)
    return [figure.reason for figure in found.unsettled]


def test_an_empty_report_has_an_empty_footprint():
    assert footprint() == Footprint()


@pytest.mark.parametrize(
    ("unit", "value", "note", "tonnes"),
    [
        ("MTCO2e", "91,650", "", 91_650),
        ("MtCO2e", "91,650", "", 91_650),
        ("MtCO2e", "34.5", "", 34_500_000),
        ("MTCO2e", "34.5", "We count in metric tons of CO2e (MTCO2e).", 34.5),
        ("MTCO2e", "34.5", "We count in million tonnes of CO2e (MTCO2e).", 34_500_000),
    ],
)
def test_the_report_settles_mt(unit, value, note, tonnes):
    assert figures(table(f"{unit} | 2023\nScope 1 | {value}"), prose(note)) == {"1": tonnes}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("MTCO2e | 2023\nScope 1 | 34.5", "MT may mean"),
        ("GHG | 2023\nScope 1 | 120", "no unit"),
        ("t CO2e | 2023\nScope 1 | 12.345", "thousands mark"),
        ("million t CO2e | 2023\nScope 1 | 91,650", "too large"),
        ("t CO2e | 2023\nPumps\nScope 1 | 30\nValves\nScope 1 | 12", "no total"),
    ],
)
def test_what_cannot_be_settled_needs_review(text, reason):
    assert figures(table(text)) == {}
    assert reason in reasons(table(text))[0]


def test_a_figure_stated_twice_is_one_with_its_exact_value():
    sentence = prose("In 2023, Scope 1 emissions were about 28,000 t CO2e.", page=3)
    grid = table("t CO2e | 2023\nScope 1 (oil and gas) | 27,762\nScope 2 | 9,937", page=9)
    found = footprint(sentence, grid).emissions[0]
    assert (found.tco2e, [citation.page for citation in found.citations]) == (27_762, [9, 3])


def test_the_group_table_wins_over_a_site_table():
    site, group = table("t CO2e | 2023\nScope 1 | 310"), table("t CO2e | 2023\nScope 1 | 1,200", page=2)
    assert figures(site, group) == {"1": 1200}


def test_earlier_years_come_from_the_same_series():
    baseline = table("t CO2e | Base year 2022\nScope 1 | 1,900")
    series = table("t CO2e | 2023 | 2022\nScope 1 | 1,200 | 1,300", page=2)
    assert figures(baseline, series, year=2022) == {"1": 1300}


def test_a_second_boundary_is_kept_apart():
    operated = table("| 2023\nScope 1 | 60", "Emissions under operational control (kt CO2e)")
    equity = table("| 2023\nScope 1 | 91", "Emissions by equity share (kt CO2e)", page=2)
    found = footprint(operated, equity)
    assert [(figure.tco2e, figure.boundary) for figure in found.emissions] == [
        (60_000, "operational control")
    ]
    assert [(figure.tco2e, figure.boundary) for figure in found.other_boundaries] == [
        (91_000, "equity share")
    ]


def test_one_year_with_a_method_names_it_for_the_series():
    series = table("t CO2e | 2023 | 2022\nScope 2 | 810 | 730")
    detail = table("t CO2e | 2023\nScope 2 location-based | 810\nScope 2 market-based | 200", page=2)
    assert figures(series, detail, year=2022) == {"2-location": 730}


def test_a_part_cannot_exceed_its_total():
    text = "t CO2e | 2023\nScope 3 | 500\nScope 3, category 6 | 900"
    assert figures(table(text)) == {"3": 500}
    assert reasons(table(text)) == ["Scope 3.6 exceeds Scope 3"]


def test_a_sentence_far_from_the_tables_years_needs_review():
    segments = table("t CO2e | 2023\nScope 1 | 120,000"), prose("In 2021, Scope 1 emissions were 95 t CO2e.")
    assert reasons(*segments) == ["it is far from the figures for other years"]


def test_an_undated_figure_belongs_to_the_newest_data_year():
    segments = table("t CO2e | 2022\nScope 1 | 120"), prose("Scope 3 emissions: 4,000 t CO2e")
    assert figures(*segments, year=2022) == {"1": 120, "3": 4000}


def test_a_fiscal_year_named_for_its_start_goes_by_its_end():
    note = prose("This report covers FY2022 (April 1, 2022 to March 31, 2023).")
    (found,) = footprint(note, table("t CO2e | FY2022\nScope 1 | 120")).emissions
    assert (found.year, found.year_label) == (2023, "FY2022")


def test_scoring_against_a_key(tmp_path):
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys" / "carbon-reports.csv").write_text("file,part\na.pdf,tune\nb.pdf,final\n")
    rows = ["a.pdf,1,2023,1,1000,0", "a.pdf,1,2023,3,50,0", "a.pdf,1,2022,1,900,1", "b.pdf,1,2023,1,7,0"]
    (tmp_path / "keys" / "emissions.csv").write_text(
        "\n".join(["file,pages,year,scope,tco2e,optional", *rows])
    )
    found = [("1", 1004), ("3", 51), ("1+2", 5), ("3.6", 5)]
    emissions = [Emission(year=2023, scope=scope, tco2e=tonnes) for scope, tonnes in found]
    score = score_emissions({"a.pdf": emissions}, tmp_path, "tune")
    assert (score.precision, score.recall, len(score.wrong), len(score.missed)) == (0.5, 0.5, 1, 1)


def test_gri_qa_cells_come_out_under_their_scope(shared_data):
    score = score_scope_cells(shared_data)
    assert score.precision >= 0.96 and score.recalled >= 70


def test_a_sentence_gives_a_table_its_missing_unit():
    grid = table("GHG | 2023 | 2022\nScope 1 | 1,200 | 1,300")
    assert figures(grid, prose("In 2023, Scope 1 emissions were 1,200 kt CO2e."), year=2022) == {
        "1": 1_300_000
    }


def test_scopes_must_add_up_to_their_sum():
    grid = table("t CO2e | 2023\nScope 1 | 120\nScope 1 and 2 | 200")
    assert figures(grid, prose("In 2023, Scope 2 emissions were 80 t."))["2-unstated"] == 80
    assert reasons(grid, prose("In 2023, Scope 2 emissions were 31 t.")) == [
        "Scope 1 and Scope 2 do not add up to Scope 1+2"
    ]


def test_all_gases_count_before_carbon_dioxide_alone():
    grid = table("t CO2 | 2023\nScope 1 | 10,616")
    assert figures(grid, prose("In 2023, Scope 1 emissions were 10,898 t CO2e.")) == {"1": 10_898}


def test_the_model_labelled_key_counts_wrong_and_missed_figures():
    key = model_labelled_key()
    without_figures = next(file for file, rows in key.items() if not rows)
    score = score_model_labelled(
        {without_figures: footprint(table("t CO2e | 2023\nScope 1 | 120")).emissions}
    )
    assert (score.right, len(score.wrong)) == (0, 1)
    assert len(score.missed) == sum(row["optional"] == "0" for rows in key.values() for row in rows) > 400


def test_the_model_labelled_key_shares_no_report_with_the_dev_key(shared_data):
    listed = {row["file"] for row in read_rows(shared_data / "reports.csv")}
    dev = {row["file"] for row in read_rows(shared_data / "keys" / "carbon-reports.csv")}
    assert model_labelled_key().keys() <= listed - dev
