import pytest
from carbon.emission_layouts import BARE, ENGLISH, GERMAN, LOCATION, MARKET
from carbon.emission_samples import figure, figures, footprint, prose, table

from scopelens.records.document import SegmentType


def note(text):
    return prose(text, kind=SegmentType.FOOTNOTE)


CELLS = {
    "two methods with a slash": (
        """tCO2e | 2023
        Scope 1 | 100
        Scope 2 (market-based / location-based) | 200 / 450""",
        {"1": 100, MARKET: 200, LOCATION: 450},
    ),
    "a second method in brackets": (
        """tCO2e | 2023
        Scope 1 | 100
        Scope 2 market-based (location-based) | 200 (450)""",
        {"1": 100, MARKET: 200, LOCATION: 450},
    ),
    "a unit in the total alone": (
        """| 2023 | 2022
        Scope 1 | 100 | 110
        Scope 2 | 200 | 220
        Total (tCO2e) | 300 | 330""",
        {"1": 100, BARE: 200},
    ),
    "quarters": (
        """tCO2e | Q1 2023 | Q2 2023 | Q3 2023 | Q4 2023 | FY 2023
        Scope 1 | 20 | 30 | 25 | 25 | 100""",
        {"1": 100},
    ),
    "half a year": (
        """tCO2e | H1 2023 | 2022
        Scope 1 | 55 | 100""",
        {},
    ),
    "methods as headings": (
        """tCO2e | 2023 | 2022
        Location-based
        Scope 1 | 100 | 110
        Scope 2 | 450 | 470
        Total | 550 | 580
        Market-based
        Scope 1 | 100 | 110
        Scope 2 | 200 | 220
        Total | 300 | 330""",
        {"1": 100, LOCATION: 450, MARKET: 200},
    ),
    "a method in the total": (
        """tCO2e | 2023 | 2022
        Scope 1 | 100 | 110
        Scope 2 | 450 | 470
        Total (location-based) | 550 | 580
        Scope 2 market-based | 200 | 220""",
        {"1": 100, LOCATION: 450, MARKET: 200},
    ),
    "gases in rows": (
        """| Unit | 2023 | 2022
        Scope 1 CO2 | kt | 90 | 95
        Scope 1 CH4 | kt | 0.3 | 0.4
        Scope 1 GHG | kt CO2e | 100 | 110""",
        {"1": 100000},
    ),
    "the wording of UK company law": (
        """tCO2e | 2023 | 2022
        Combustion of fuel and operation of facilities | 100 | 110
        Electricity, heat, steam and cooling purchased for own use | 200 | 220
        Total | 300 | 330""",
        {"1": 100, BARE: 200},
    ),
    "changes in brackets": (
        """tCO2e | 2023 | 2022
        Scope 1 | 100 (-9%) | 110
        Scope 2 | 200 (+2%) | 196""",
        {"1": 100, BARE: 200},
    ),
    "multipliers in the cells": (
        """tCO2e | 2023 | 2022
        Scope 1 | 100k | 110k
        Scope 3 | 2.1m | 2.2m""",
        {"1": 100000, "3": 2100000},
    ),
    "months for years": (
        """tCO2e | Mar-23 | Mar-22
        Scope 1 | 100 | 110""",
        {"1": 100},
    ),
    "years without a century": (
        """tCO2e | 22/23 | 21/22
        Scope 1 | 100 | 110""",
        {"1": 100},
    ),
}
TWO_SCOPES = "{unit} | 2023{on_year} | 2022\nScope 1 | 100 | 110\nScope 2{on_row} | 200 | 220"
SENTENCES = {
    "Our Scope 2 emissions were 600 t CO2e (2022: 700 t) and 800 t CO2e (2022: 900 t) using the "
    "location-based and market-based method, respectively.": {LOCATION: 600, MARKET: 800},
    "In 2023, Scope 2 emissions were 5,400 tCO2e (location-based) and 1,200 tCO2e (market-based).": {
        LOCATION: 5400,
        MARKET: 1200,
    },
    "Scope 2 emissions in 2023 were 5,400 tCO2e on a location basis and 1,200 tCO2e on a market basis.": {
        LOCATION: 5400,
        MARKET: 1200,
    },
    "Scope 1: Direct emissions from combustible sources and refrigerants totaled 642,000 metric tons.": {
        "1": 642000
    },
    "The emissions indirectly caused by the Group's activities (Scope 3) amount to 10,152 tonnes of CO2e.": {
        "3": 10152
    },
    "Scope 2 emissions arising from purchased electricity showed a 12% increase to 11,838 tCO2e in 2023.": {
        BARE: 11838
    },
    "Our operational emissions (Scope 1 and 2) were 876 ktCO2-e in FY2023, representing a 5% increase from "
    "the previous reporting period.": {"1+2": 876000},
    "In 2023 we emitted 48,200 tCO2e, of which 12,100 tCO2e were Scope 1 and 36,100 tCO2e Scope 2.": {
        "1": 12100,
        BARE: 36100,
    },
    "We cut our Scope 1 and 2 emissions by 8% to 48,200 tCO2e in 2023, ahead of our target.": {"1+2": 48200},
    "Scope 1 emissions fell from 13,000 tCO2e in 2022 to 12,100 tCO2e in 2023.": {"1": 12100},
    "Scope 1 emissions came to 12,100 tCO2e in 2023, mainly from our plants.": {"1": 12100},
    "In 2023 the Northgate plant's Scope 1 emissions were 900 tCO2e.": {},
    "Scope 1 emissions from flaring were 900 tCO2e in 2023.": {},
    "Our target is to bring Scope 1 emissions to 900 tCO2e.": {},
    "Wir verursachten 412 t CO2e in Scope 1, 88 t CO2e in Scope 2 und 820 t CO2e in Scope 3.": {
        "1": 412,
        BARE: 88,
        "3": 820,
    },
    "Die direkten Emissionen (Scope 1) konnten 2023 auf 412 Tonnen CO2 gesenkt werden.": {"1": 412},
    "a. Bruttovolumen der direkten THG-Emissionen (Scope 1) in Tonnen CO2-Äquivalent: 412 t": {"1": 412},
    "Auf Scope 1 entfielen 2023 rund 412 t CO2e, auf Scope 2 (marktbasiert) 88 t CO2e.": {
        "1": 412,
        MARKET: 88,
    },
    "In 2023 total emissions were 1,200 tCO2e (Scope 1: 100; Scope 2: 200; Scope 3: 900).": {
        "1": 100,
        BARE: 200,
        "3": 900,
    },
    "Our Scope 1 and market-based Scope 2 emissions totaled about 1.2 million MT CO2e.": {"1+2": 1200000},
    "Scope 1 emissions were 280 t CO2e (2022: 143 t CO2e). Scope 2 emissions were 90 t CO2e.": {
        "1": 280,
        BARE: 90,
    },
    "Die Scope-1-Emissionen betrugen 2023 insgesamt 100 t CO2e und wurden vollständig kompensiert.": {
        "1": 100
    },
    "In Germany, Scope 1 emissions were 60 tCO2e in 2023.": {},
    "Business travel accounted for 12% (380 tCO2e) of our Scope 3 emissions in 2023.": {},
    "Our Scope 1 and 2 emissions were 900 tCO2e in 2023, 30% below our 2019 baseline of 1,290 tCO2e.": {
        "1+2": 900
    },
    "The acquisition added 60 tCO2e to our Scope 1 emissions in 2023.": {},
}


@pytest.mark.parametrize(
    ("language", "name"), [*(("en", name) for name in ENGLISH), *(("de", name) for name in GERMAN)]
)
def test_regimes(language, name):
    caption, rows, expected = {"en": ENGLISH, "de": GERMAN}[language][name]
    assert figures(table(rows, caption), language=language) == expected


@pytest.mark.parametrize("name", CELLS)
def test_headers_and_cells(name):
    rows, expected = CELLS[name]
    assert figures(table(rows)) == expected


@pytest.mark.parametrize("sentence", SENTENCES)
def test_sentences(sentence):
    assert figures(prose(sentence)) == SENTENCES[sentence]


@pytest.mark.parametrize(
    ("on_year", "on_row", "text", "expected"),
    [
        ("^1", "", "1 Scope 2 is market-based. Location-based, it would be 450 tCO2e.", {MARKET: 200}),
        ("", "^1", "1 Market-based. Location-based emissions were 450 tCO2e.", {MARKET: 200}),
        ("", "^1", "1 Location-based Scope 2 emissions were 450 tCO2e in 2023.", {BARE: 200, LOCATION: 450}),
    ],
)
def test_a_method_that_a_note_gives_with_its_own_figure_is_not_the_rows(on_year, on_row, text, expected):
    rows = TWO_SCOPES.format(unit="tCO2e", on_year=on_year, on_row=on_row)
    assert figures(table(rows), note(text)) == {"1": 100, **expected}


def test_the_unit_may_stand_in_the_text_beside_the_table():
    bare = table(TWO_SCOPES.format(unit="", on_year="", on_row=""))
    assert figures(bare, note("All figures in thousand tonnes of CO2e.")) == {"1": 100_000, BARE: 200_000}
    assert figures(bare, note("New boilers saved 30 tonnes of CO2e.")) == {}


def test_a_divisions_table_does_not_fill_the_groups_gaps():
    group = table("tCO2e | 2023\nScope 1 | 9,000")
    division = table("tCO2e | 2023 | 2022\nScope 1 | 700 | 720\nScope 3 | 5,000 | 5,100", "Coatings", page=2)
    found = footprint(group, division)
    assert [(each.year, each.scope, each.tco2e) for each in found.emissions] == [(2023, "1", 9000)]
    assert len(found.unsettled) == 3


def test_the_largest_of_several_sites_is_not_the_company():
    sites = [table(f"tCO2e | 2023\nScope 1 | {tonnes}", page=tonnes) for tonnes in (900, 700, 600)]
    assert figures(*sites) == {}
    assert figures(*sites, table("tCO2e | 2023\nScope 1 | 2,200")) == {"1": 2200}


def test_the_year_before_is_counted_from_the_tables_own_year():
    rows = table("tCO2e | 2022 | Previous year\nScope 1 | 100 | 110")
    assert [figures(rows, year=year) for year in (2022, 2021)] == [{"1": 100}, {"1": 110}]


def test_columns_side_by_side_are_ordered_by_place_and_not_by_height():
    chart = figure(
        ("Emissions in tonnes of CO2e", 200, 100),
        *((f"{9 - step},000", 85, 130 + 20 * step) for step in range(3)),
        *(("8,175", 135, 150), ("8,465", 165, 140), ("9,649", 285, 125), ("9,216", 315, 135)),
        *(("2023", 150, 250), ("2022", 300, 250)),
    )
    assert figures(prose("Scope 1 emissions were 8,175 tonnes in 2023."), chart, year=2022) == {"1": 9649}


@pytest.mark.parametrize(
    "period", ["FY2022 (April 1, 2022–March 31, 2023)", "the year ended March 31, 2023 (FY2022)"]
)
def test_a_fiscal_year_that_is_named_for_its_start(period):
    assert figures(prose(f"This report covers {period}."), table("t-CO2 | FY2022\nScope 1 | 90")) == {"1": 90}


def test_a_small_location_based_figure_does_not_replace_a_large_scope_2():
    estate = table("tCO2e | 2023\nScope 1 | 460,000\nScope 2 | 410,000")
    offices = table("tCO2e | 2023\nScope 2 (location-based) | 6,800\nScope 2 (market-based) | 1,400", page=2)
    assert figures(estate, offices) == {"1": 460_000, "2-unstated": 410_000}


def test_a_lone_scope_2_may_name_its_electricity():
    assert figures(table("tCO2e | 2023\nScope 2 (electricity) | 640")) == {BARE: 640}


def test_a_list_that_lost_its_bullets_keeps_each_method_with_its_figure():
    text = "Scope 2 location-based 900 tCO2e (all Scope 2 sources) Scope 2 market-based 200 tCO2e."
    assert figures(prose(text)).get(MARKET) != 900
