import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.carbon.emissions.units import find_units, read_unit, unit_after
from scopelens.indexer.carbon.emissions.years import find_years, fiscal_shift

MULTIPLIERS = {
    "": 1,
    "thousand ": 1e3,
    "1,000 ": 1e3,
    "'000 ": 1e3,
    "Tsd. ": 1e3,
    "Mio. ": 1e6,
    "million ": 1e6,
}
MASSES = {"t": 1, "tonnes": 1, "metric tons": 1, "Tonnen": 1, "kg": 1e-3, "kt": 1e3, "short tons": 0.90718474}
GASES = {"": None, " CO2": "CO2", " CO₂e": "CO2e", " of CO2 equivalents": "CO2e", " CO2-Äq.": "CO2e"}


@given(*(st.sampled_from(sorted(table)) for table in (MULTIPLIERS, MASSES, GASES)), st.booleans())
def test_a_unit_is_the_product_of_its_parts(multiplier, mass, gas, per_head):
    printed = multiplier + mass + gas + ("/FTE" if per_head else "")
    unit = read_unit(f"Scope 1 (in {printed})")
    assert unit.tonnes == pytest.approx(MULTIPLIERS[multiplier] * MASSES[mass])
    assert (unit.printed, unit.gas, unit.is_ratio) == (printed, GASES[gas], per_head)


@given(st.text("tkgmMCO2e/(), 01", max_size=40))
def test_a_unit_is_printed_where_it_says(text):
    assert all(text[unit.start : unit.end].strip() == unit.printed for unit in find_units(text))


@pytest.mark.parametrize(
    ("text", "tonnes"),
    [
        ("ktCO2e", 1e3),
        ("MMT CO2e", 1e6),
        ("million mt CO2e", 1e6),
        ("Million t-CO2", 1e6),
        ("tCO2 equivalents in thou.", 1e3),
        ("tonnes CO2e (thousands)", 1e3),
        ("in millions of metric tons", 1e6),
        ("10,000 t-CO2", 1e4),
        ("Scope 1, million CO2-eq tonnes", 1e6),
        ("thousands of tonnes of tCO2e", 1e3),
        ("Revenue in € million, tCO2e", 1),
        ("TeCO2e", 1),
        ("Use of products(k) t CO2e", 1),
        ("t CO2e per year", 1),
    ],
)
def test_spellings(text, tonnes):
    unit = read_unit(text)
    assert (unit.tonnes, unit.is_ratio, unit.maybe_mega) == (tonnes, False, False)


@pytest.mark.parametrize("text", ["MTCO2e", "Mt CO2e", "mt"])
def test_a_bare_mt_is_left_open(text):
    assert read_unit(text).maybe_mega


@pytest.mark.parametrize("text", ["in T€", "it isn't", "AT&T", "total", "MWh", "stone"])
def test_other_words_are_no_unit(text):
    assert read_unit(text) is None


def test_the_thousands_of_an_amount_are_no_multiplier():
    assert unit_after("12 000 t CO2e", 6).tonnes == 1


@pytest.mark.parametrize(
    ("text", "year"),
    [
        ("2023", 2023),
        ("FY23", 2023),
        ("FY 2022/23", 2023),
        ("2019/2020", 2020),
        ("GJ 21", 2021),
        ("2019-2023", None),
    ],
)
def test_a_year_goes_by_its_end(text, year):
    assert [(found.number, found.label) for found in find_years(text)] == [(year, text)]


@pytest.mark.parametrize("text", ["12019", "2019.123", "ISO 14064", "2020%"])
def test_other_numbers_are_no_year(text):
    assert not list(find_years(text))


def test_fiscal_years_may_be_named_by_their_start():
    assert fiscal_shift(["FY2020 (April 1, 2020 to March 31, 2021)"]) == 1
    assert fiscal_shift(["Fiscal 2021, which ended March 31, 2021"]) == 0
