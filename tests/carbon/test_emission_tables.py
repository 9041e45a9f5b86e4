import pytest
from carbon.emission_samples import figure, figures, footprint, prose, table
from hypothesis import given
from hypothesis import strategies as st

from scopelens.records.document import Box, Segment, SegmentType

LAYOUTS = {
    "unit column": (
        """Indicator | Unit | 2022 | 2023 | Change | Target 2023
        Scope 1 | t CO2e | 1,100 | 1,200 | +9% | 900
        of which gas | t CO2e | 800 | 850
        Scope 1 intensity | t CO2e/FTE | 2.1 | 2.2
        Scope 1 energy | MWh | 5,000 | 5,100""",
        {"1": 1200},
    ),
    "transposed": (
        """Year | Scope 1 (kt CO2e) | Scope 2, market-based (kt CO2e) | Total
        2022 | 10.1 | 4.0 | 14.1
        2023 | 9.5 | 3.5 | 13.0""",
        {"1": 9500, "2-market": 3500},
    ),
    "year column": (
        """Scope | Year | t CO2e
        Scope 1 | 2023 | 1,200
        | 2022 | 1,100
        Scope 2 | 2023 | 640
        | 2022 | 700""",
        {"1": 1200, "2-unstated": 640},
    ),
    "totals under sections": (
        """tCO2e | 2023
        Scope 1
        Gas | 700
        Fleet | 500
        Total | 1,200
        Scope 3
        Business travel | 300
        Employee commuting | 150
        Total | 1,650""",
        {"1": 1200, "3.6": 300, "3.7": 150},
    ),
    "parts without a total": (
        """kt CO2e | 2023
        Scope 1 emissions:
        Own operations | 425
        Company vehicles | 52""",
        {},
    ),
    "methods under their scope": (
        """tCO2e | FY2022/23
        Scope 2 emissions
        Location-based | 900
        Market-based | 0""",
        {"2-location": 900, "2-market": 0},
    ),
    "electricity by method": (
        """tCO2e | 2023
        Scope 1 | 120
        Scope 2
        Purchased electricity (location-based) | 900
        Purchased electricity (market-based) | 300""",
        {"1": 120, "2-location": 900, "2-market": 300},
    ),
    "electricity beside heat": (
        """tCO2e | 2023
        Scope 1 | 120
        Scope 2 electricity (market-based) | 300
        Scope 2 district heating | 80""",
        {"1": 120},
    ),
    "regions in columns": (
        """tCO2e | 2023 | | | 2022 | |
        | UK | Overseas | Total | UK | Overseas | Total
        Combustion of fuel and operation of facilities (Scope 1) | 100 | 250 | 350 | 110 | 260 | 370
        Electricity bought for own use (Scope 2) | 40 | 60 | 100 | 45 | 65 | 110""",
        {"1": 350, "2-unstated": 100},
    ),
    "regions without a total": (
        """tCO2e | 2023 UK | 2023 Global (excl. UK)
        Scope 1 | 100 | 250""",
        {},
    ),
    "divisions above the group": (
        """in thousand t CO2e | 2023
        Pumps | 30
        Scope 1 | 30
        Valves | 12
        Scope 1 | 12
        Group | 43
        Scope 1 | 43""",
        {"1": 43000},
    ),
    "label that spans rows": (
        """t CO2e | | 2023
        Scope 1 | Germany | 400
        | Abroad | 150
        | Total | 550""",
        {"1": 550},
    ),
    "halves of scope 3": (
        """t CO2e | 2023
        Scope 1 | 120
        Scope 3 upstream | 4,000
        Scope 3 downstream | 9,000""",
        {"1": 120},
    ),
    "only category": (
        """t CO2e | 2023
        Scope 1 | 120
        Scope 3 (business travel) | 45""",
        {"1": 120, "3": 45, "3.6": 45},
    ),
    "gross apart from net": (
        """t CO2e | 2023
        Scope 1 (excluding biogenic) | 120
        Scope 1 biogenic | 15
        Net Scope 1 and 2 after offsets | 0
        Scope 1, 2 and 3 | 999""",
        {"1": 120},
    ),
    "intensity section": (
        """| 2023
        Emissions (t CO2e)
        Scope 1 | 1,200
        Emission intensity (t CO2e per € million)
        Scope 1 | 4.1
        Scope 2 | 2.3""",
        {"1": 1200},
    ),
    "direct and indirect": (
        """Tonnes of CO2 equivalent | 31.12.2023 | 31.12.2022
        Direct emissions | 510 | 500
        Indirect emissions | 320 | 300
        Other indirect emissions | 4,400 | 4,000""",
        {"1": 510, "2-unstated": 320, "3": 4400},
    ),
    "units in headers": (
        """| 2023 tCO2e | 2022 tCO2e
        Scope 1 as per GHG Protocol | 2015 | 2150
        Scope 2 (grid average) | 730 Δ | 800""",
        {"1": 2015, "2-location": 730},
    ),
    "period": (
        """kg CO2e | 1 Oct 2022 – 30 Sep 2023
        Scope 1 | 84,000
        Scope 3 | –""",
        {"1": 84},
    ),
    "side by side": (
        """t CO2e | 2023 | MWh | 2023
        Scope 1 | 120 | Gas | 600
        Scope 2 | 80 | Electricity | 250""",
        {"1": 120, "2-unstated": 80},
    ),
    "numbered categories": (
        """Gross emissions (tCO2eq) | Base year 2019 | 2023 | 2030
        Total gross indirect (Scope 3) GHG emissions | 9,000 | 8,000 | 5,000
        1 Purchased goods and services | 5,000 | 4,000
        3 Fuel and energy-related activities (not included in Scope 1 or Scope 2) | 1,000 | 1,500
        4 Freight | 1,000 | 1,000
        11 Use of sold products | 2,000 | 1,500""",
        {"3": 8000, "3.1": 4000, "3.3": 1500, "3.4": 1000, "3.11": 1500},
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    text, expected = LAYOUTS[name]
    assert figures(table(text)) == expected


def test_german_table():
    text = """in Tsd. t CO₂-Äq. | Berichtsjahr | Vorjahr
    Scope-1-THG-Bruttoemissionen | 1.204 | 1.310
    davon Werk Nord | 310 | 340
    Marktbezogene Scope-2-THG-Bruttoemissionen | 87,5 | 91,0"""
    assert figures(table(text), language="de") == {"1": 1_204_000, "2-market": 87_500}
    assert figures(table(text), language="de", year=2022) == {"1": 1_310_000, "2-market": 91_000}


def test_a_figure_keeps_its_print_and_its_cell():
    (found,) = footprint(
        prose("Intro"), table("| FY23\nScope 1 | 1’204.5", "GHG (kt CO2e)", page=7)
    ).emissions
    assert (found.printed_value, found.printed_unit, found.year_label) == ("1’204.5", "kt CO2e", "FY23")
    assert (found.page, found.gas, found.tco2e) == (7, "CO2e", 1_204_500)
    (citation,) = found.citations
    assert (citation.segment, citation.boxes) == (1, (Box(100, 120, 160, 130),))
    assert citation.quote == "Scope 1 | 1’204.5"


def test_a_long_table_is_cited_at_the_part_that_shows_the_row():
    whole = table("t CO2e | 2023\nScope 1 | 120\nScope 2 | 80").table
    first = Segment(SegmentType.TABLE, "t CO2e | 2023\nScope 1 | 120", 1, table=whole)
    second = Segment(SegmentType.TABLE, "t CO2e | 2023\nScope 2 | 80", 1)
    assert [found.citations[0].segment for found in footprint(first, second).emissions] == [0, 1]


def test_footnotes_give_the_method_and_restatements():
    text = "t CO2e | 2023 | 2022^2\nScope 2^1 | 80 | 95"
    notes = prose("1 Market-based.\n2 Restated for new factors.", kind=SegmentType.FOOTNOTE)
    found = footprint(table(text), notes, prose("Location-based factors for Scope 2 vary.")).emissions
    assert [(figure.scope, figure.restated) for figure in found] == [("2-market", False), ("2-market", True)]


def test_years_may_stand_apart_from_the_table():
    years = figure(("2022", 130, 60), ("2023", 230, 60))
    assert figures(years, table("Scope 1 (tCO2e) | 110 | 120")) == {"1": 120}
    assert figures(table("Scope 1 (tCO2e) | 110 | 120")) == {}


@pytest.mark.parametrize(
    "caption",
    [
        "Financed emissions (tCO2e)",
        "Emissions of our funds (tCO2e)",
        "Avoided emissions (tCO2e)",
        "t CO2e per FTE",
    ],
)
def test_other_quantities_by_scope_are_left(caption):
    assert figures(table("| 2023\nScope 1 | 120\nScope 2 | 80", caption)) == {}


def test_page_numbers_of_an_index_are_left():
    found = footprint(table("Disclosure | Page\n305-1 Direct (Scope 1) GHG emissions | 53"))
    assert not found.emissions and not found.unsettled


def test_intensities_and_emission_tables_are_listed():
    found = footprint(table("| 2023\nWater (m³) | 500"), table(LAYOUTS["unit column"][0]))
    assert found.tables == (1,)
    assert [(i.year, i.value, i.printed_unit) for i in found.intensities] == [
        (2022, 2.1, "t CO2e/FTE"),
        (2023, 2.2, "t CO2e/FTE"),
    ]


def test_a_table_continues_on_the_next_page():
    start = table("| 2022 | 2023\nScope 1 (tCO2e) | 110 | 120")
    assert figures(start, table("Scope 3 (tCO2e) | 700 | 800", page=2)) == {"1": 120, "3": 800}


def test_a_multiplier_for_money_leaves_tonnes_alone():
    text = "In millions | 2023\nRevenue | 12\nClimate change: Scope 1 (t CO2e) | 120"
    assert figures(table(text)) == {"1": 120}


def test_a_sentence_in_a_cell_is_read():
    text = "Metric | Response\nEmissions | Our Scope 1 emissions were 120 t CO2e in 2023."
    assert figures(table(text)) == {"1": 120}


CELLS = [
    "",
    "-",
    "Scope 1",
    "Scope 2",
    "Scope 3",
    "Total",
    "Waste",
    "2023",
    "2022",
    "20221",
    "0",
    "1,200",
    "MT CO2e",
    "%",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=2, max_size=5), min_size=1, max_size=6))
def test_any_grid_gives_one_figure_per_year_and_scope_from_its_own_cells(rows):
    found = footprint(table("\n".join(" | ".join(row) for row in rows), "Emissions (t CO2e)")).emissions
    assert len({(figure.year, figure.scope) for figure in found}) == len(found)
    assert all(any(figure.printed_value in row for row in rows) for figure in found)
