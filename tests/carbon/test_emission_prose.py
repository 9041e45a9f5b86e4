import pytest
from carbon.emission_samples import figures, footprint, prose
from hypothesis import given
from hypothesis import strategies as st

STATEMENTS = {
    "In 2023, our Scope 1 emissions were 1,200 tonnes of CO2e.": {"1": 1200},
    "Scope 1 emissions fell by 300 t to 1,200 t CO2e in 2023.": {"1": 1200},
    "Scope 1 emissions rose from 1,100 t in 2022 to 1,200 t in 2023.": {"1": 1200},
    "We emitted 1.2 million tCO2e of Scope 1 and 0.4 million tCO2e of Scope 2 emissions.": {
        "1": 1_200_000,
        "2-unstated": 400_000,
    },
    "Scope 1 and Scope 2 emissions in 2023 were 120 t and 80 t, respectively.": {"1": 120, "2-unstated": 80},
    "Direct (Scope 1) and indirect (Scope 2) emissions totalled 200 t CO2e in 2023.": {"1+2": 200},
    "At 310 t CO2e, Scope 3 emissions were lower than in 2022.": {"3": 310},
    "Scope 1 and Scope 2 emissions were 1,675 and 532 tonnes respectively, in all 2,207 tonnes in 2023.": {
        "1": 1675,
        "2-unstated": 532,
    },
    "Scope 1 143 t CO2e": {"1": 143},
    "In 2023 (thousand tonnes CO2e):\n• Scope 1: 15\n• Scope 2, market-based: 7": {
        "1": 15000,
        "2-market": 7000,
    },
    "In 2023, Scope 3 emissions from business travel were 45 t CO2e.": {"3.6": 45},
}
NO_STATEMENTS = [
    "We will cut Scope 1 emissions to 900 t CO2e.",
    "Heat pumps reduced Scope 1 emissions by about 300 t CO2e in 2023.",
    "Scope 1 emissions from the fleet were 500 t CO2e in 2023.",
    "At our Leeds plant, Scope 1 emissions were 500 t CO2e in 2023.",
    "Shipping made up 75 t CO2e of our Scope 3 emissions in 2023.",
    "Scope 1 emissions were 2.4 t CO2e per employee in 2023.",
    "The reduction in Scope 1 emissions was 300 t CO2e in 2023.",
    "We offset 1,200 t of Scope 1 emissions in 2023.",
    "Financed Scope 1 emissions were 9 million t CO2e in 2023.",
    "Scope 1, 2 and 3 emissions were 9,000 t CO2e in 2023.",
    "Scope 1 4 tCO2e 5,974.1 6,407.0",
    "Scope 1 emissions ('000 tonnes CO2e)",
]


@pytest.mark.parametrize("text", STATEMENTS)
def test_statements(text):
    assert figures(prose(text)) == STATEMENTS[text]


@pytest.mark.parametrize("text", NO_STATEMENTS)
def test_other_amounts_are_left(text):
    assert footprint(prose(text)).emissions == ()


def test_each_amount_takes_its_own_year():
    text = "Die Emissionen in Scope 1 lagen im Jahr 2022 bei rund 1.280 t (2021: 1.143 t; Vorjahr 2020: 946)."
    found = footprint(prose(text), language="de").emissions
    assert [(figure.year, figure.tco2e) for figure in found] == [(2022, 1280), (2021, 1143), (2020, 946)]
    assert found[0].citations[0].quote == text


PIECES = [
    "Scope 1",
    "Scope 2",
    "and",
    "1,200",
    "0",
    "t",
    "MT",
    "CO2e",
    "2023",
    "FY22",
    "(",
    ")",
    ":",
    "respectively",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_jumble_gives_only_figures_that_it_prints(pieces):
    text = " ".join(pieces)
    assert all(figure.printed_value in text for figure in footprint(prose(text)).emissions)


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Our emissions data received limited assurance.", "limited"),
        ("The GHG inventory was verified with reasonable assurance.", "reasonable"),
        ("Der nichtfinanzielle Bericht wurde mit begrenzter Sicherheit geprüft.", "limited"),
        ("The auditor obtained reasonable assurance about the financial statements.", "none found"),
        ("We plan to seek limited assurance for our emissions.", "none found"),
    ],
)
def test_assurance(text, level):
    assurance = footprint(prose("Contents"), prose(text, page=4)).assurance
    assert (assurance.level, assurance.page) == (level, None if level == "none found" else 4)
