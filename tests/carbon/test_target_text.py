"""Targets from sentences. Nordwind is a fictional company."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.carbon.targets.text import extract_targets


def brief(target):
    scopes = "+".join(map(str, target.scopes)) or "-"
    percent = f"{target.percent:g}" if target.percent else "-"
    return f"{target.kind} {scopes} {percent} {target.base_year or '-'} {target.target_year or '-'}"


def read(text):
    return "; ".join(brief(target) for target in extract_targets(text))


def cases(table):
    """Read pairs of lines: a text, then the kind, scopes, percentage and years of its targets."""
    lines = [line.strip().replace("\\n", "\n") for line in table.strip().splitlines()]
    return list(zip(lines[::2], lines[1::2], strict=True))


REDUCTIONS = r"""
    We will cut Scope 1 and 2 emissions by 42% by 2030 from a 2020 base year.
        absolute 1+2 42 2020 2030
    By FY30 Nordwind aims to halve its operational emissions against FY19.
        absolute 1+2 50 2019 2030
    Having met our 2020 target of a 20% emissions cut, we have set a target of 50% by 2030.
        absolute - 50 - 2030
    We reduced emissions by 30% and aim to reach 50% by 2030.
        absolute - 50 - 2030
    Nordwind supports the Paris Agreement and has set a goal to reduce GHG emissions by 30% by 2030.
        absolute - 30 - 2030
    We will renew our fleet by 2025 and aim to cut its emissions by 50% against 2020.
        absolute - 50 2020 -
    1% less water (vs. 2022) Reduce carbon intensity by 23% by 2030 (base year 2008)
        intensity - 23 2008 2030
    -35% CO2 by 2028 (vs. 2018)
        absolute - 35 2018 2028
    2030: -55% compared to fiscal 2019
        absolute - 55 2019 2030
    Our goal: a 30 per cent reduction in supply chain emissions between 2021 and 2032.
        absolute 3 30 2021 2032
    We aim to lower CO2e per tonne of product by 25% by 2027, with 2017 as the base year.
        intensity - 25 2017 2027
    Compared with 2015, direct emissions are to be reduced by 40% by the end of 2030.
        absolute 1 40 2015 2030
    Emissions will be 60% lower in 2035 than in 2019.
        absolute - 60 2019 2035
    We plan to bring emissions from purchased electricity down by two thirds by 2030.
        absolute 2 66.7 - 2030
    We intend to cut our carbon footprint in half by the end of the decade.
        absolute - 50 - 2030
    We will reduce energy-related CO2 emissions from our fleet 20% by 2026.
        absolute - 20 - 2026
    We have raised our 2030 emissions reduction target from 30% to 46% against 2019.
        absolute - 46 2019 2030
    Having cut emissions by 18% since 2015, we now target a 50% reduction by 2030 from 2019 levels.
        absolute - 50 2019 2030
    We aim to reduce Scope 1 emissions to 40% of 2018 levels by 2030.
        absolute 1 60 2018 2030
    We will reduce absolute Scope 1 and 2 emissions by\n50% by\n2030 from a 2019\nbase year.
        absolute 1+2 50 2019 2030
    In line with the Paris Agreement, Nordwind has committed to a 46.2% cut in GHG emissions by 2030.
        absolute - 46.2 - 2030
    We will reduce Scope 1 and 2 emissions by 50% by 2030 and source 100% renewable electricity by 2025.
        absolute 1+2 50 - 2030
    We aim to cut water use by 20% and carbon emissions by 35% by 2030.
        absolute - 35 - 2030
    Scope 1 and 2 emissions fell 12% in 2023, keeping us on track for our target of a 50% reduction by 2030.
        absolute 1+2 50 - 2030
    Target: reduce the carbon intensity of our loan portfolio by 40% by 2030 (baseline: 2020).
        intensity 3 40 2020 2030
"""
SEVERAL = r"""
    We will reduce Scope 1 and 2 emissions 50% and Scope 3 emissions 25% by 2030 from a 2019 base year.
        absolute 1+2 50 2019 2030; absolute 3 25 2019 2030
    By 2030 we aim for a 70% cut in Scope 1 and 2 emissions and a 30% cut in Scope 3 intensity versus 2018.
        absolute 1+2 70 2018 2030; intensity 3 30 2018 2030
    We aim to reduce emission intensity by 20% by 2025, 45% by 2035 and 80% by 2045, all against 2016.
        intensity - 20 2016 2025; intensity - 45 2016 2035; intensity - 80 2016 2045
    We will cut Scope 1 by 42% by 2030 from 2021. We will cut Scope 3 52% per unit within the same timeframe.
        absolute 1 42 2021 2030; intensity 3 52 2021 2030
    We will cut emissions by 20% and 35% by 2025 and 2030 respectively, compared with 2010.
        absolute - 20 2010 2025; absolute - 35 2010 2030
    We will cut Scope 1 and 2 and Scope 3 emissions by 50% and 30%, respectively, by 2030.
        absolute 1+2 50 - 2030; absolute 3 30 - 2030
    Our goal is to eliminate 60% of Scope 1 emissions and 47% of Scope 3 emissions by 2030.
        absolute 1 60 - 2030; absolute 3 47 - 2030
    We target GHG reductions of 28% by 2030 and 60% by 2040 for Scope 1 and 2 emissions.
        absolute 1+2 28 - 2030; absolute 1+2 60 - 2040
    We will cut CO2 by 80% by 2025 and buy 100% of our power from renewables by 2030, with 90% by 2025.
        absolute - 80 - 2025
    We aim to halve emissions by 2030 and reach net zero by 2050.
        absolute - 50 - 2030; net-zero - - - 2050
    We commit to net zero in our own operations by 2030 and across our entire value chain by 2045.
        net-zero 1+2 - - 2030; net-zero 1+2+3 - - 2045
    Our 2030 targets (base year 2019):\n- Scope 1 and 2: -60%\n- Scope 3: -30%\n- Waste: -50%
        absolute 1+2 60 2019 2030; absolute 3 30 2019 2030
    We will cut Scope 1 by 46% by 2030 and 70% of our suppliers will set science-based targets by 2027.
        absolute 1 46 - 2030; engagement 3 70 - 2027
    Suppliers covering 67% of our Scope 3 emissions will have science-based targets by 2026.
        engagement 3 67 - 2026
    We will cut our emissions by 40% by 2030. That 40% cut in emissions by 2030 is measured against 2019.
        absolute - 40 2019 2030
"""
NET_ZERO = r"""
    Reach net zero across the value chain by 2040, reducing emissions by 90% from a 2019 base year.
        net-zero 1+2+3 90 2019 2040
    Net zero by 2040
        net-zero - - - 2040
    Nordwind aims to be carbon neutral (Scope 1 and 2) by 2035.
        net-zero 1+2 - - 2035
    Our 2045 net-zero target covers Scopes 1-3.
        net-zero 1+2+3 - - 2045
    We want to achieve net-zero greenhouse gas emissions by mid-century.
        net-zero - - - 2050
    Our operations will be climate neutral from 2030.
        net-zero 1+2 - - 2030
    We aim for net zero by 2050. This target covers Scope 1, 2 and 3.
        net-zero 1+2+3 - - 2050
    We brought our net-zero target forward from 2050 to 2040.
        net-zero - - - 2040
    The EU aims to be climate neutral by 2050, and we aim to be net zero by 2040.
        net-zero - - - 2040
"""
GERMAN = r"""
    Bis 2030 wollen wir unsere Scope-1- und Scope-2-Emissionen um 50,4 % gegenüber 2018 senken.
        absolute 1+2 50.4 2018 2030
    Die THG-Emissionen der Lieferkette sollen bis 2032 um 25 Prozent reduziert werden (Basisjahr 2021).
        absolute 3 25 2021 2032
    Wir haben unsere Emissionen um 20 % reduziert und wollen bis 2030 eine Reduktion von 50 % erreichen.
        absolute - 50 - 2030
    Wir wollen bis spätestens 2045 klimaneutral sein.
        net-zero - - - 2045
    Unser Ziel ist es, den CO2-Ausstoß pro Tonne bis zum Jahr 2030 im Vergleich zu 2019 zu halbieren.
        intensity - 50 2019 2030
    Nordwind strebt bis 2040 Netto-Null-Emissionen entlang der gesamten Wertschöpfungskette an.
        net-zero 1+2+3 - - 2040
    Bis 2030 senken wir Scope 1 und 2 um 42 % und Scope 3 um 25 %, jeweils gegenüber 2021.
        absolute 1+2 42 2021 2030; absolute 3 25 2021 2030
    Wir haben uns verpflichtet, die CO₂-Intensität bis 2028 um ein Drittel zu verringern.
        intensity - 33.3 - 2028
    Der eigene Geschäftsbetrieb soll ab 2027 CO2-neutral sein.
        net-zero 1+2 - - 2027
"""
NOT_TARGETS = """
    We reduced Scope 1 and 2 emissions by 35% compared with 2019.
    By 2022, we had cut our emissions by 30% from a 2015 baseline.
    Our emissions are down 24% against 2019, in line with our 2030 target.
    In 2023 we achieved a 41% reduction in emissions, on the way to our 2030 goal.
    We have been carbon neutral since 2020.
    We aim to source 100% renewable electricity by 2030.
    We will reduce waste to landfill by 50% by 2025.
    We aim to reduce energy consumption by 20% by 2030 against 2019.
    To lower our emissions, we will reduce business trips by 30% by 2026.
    We will reduce NOx emissions by 40% by 2030.
    The EU aims to cut greenhouse gas emissions by 55% by 2030 compared with 1990.
    Germany wants to be climate neutral by 2045.
    The government has set a target of net zero by 2050.
    Global emissions must fall 45% by 2030 to limit warming to 1.5°C.
    Many of our customers have pledged to reach net zero by 2040.
    We help our clients reduce their emissions by 30% by 2030.
    We support the transition to a net-zero economy by 2050.
    The Net Zero 2050 scenario assumes a 40% fall in emissions by 2030.
    Scope 3 accounts for 85% of our emissions.
    We have not set a target to reach net zero by 2050.
    We aim for net zero deforestation by 2025.
    Reduction of our carbon footprint 2030 goal 14% 19% 21% 24% 25%
    Our logistics providers have committed to cutting their emissions by 40% by 2030.
    ESRS E1-1 Transition plan to reach climate neutrality by 2050
    We want to make half our shipments carbon neutral by 2030.
    Die Emissionen konnten gegenüber 2019 um 30 % gesenkt werden.
    Die Bundesregierung will die Treibhausgasemissionen bis 2030 um 65 % senken.
    Reduktion der Emissionen um 65 % bis 2030 (gegenüber 1990) laut Klimaschutzgesetz.
    Deutschland soll bis 2045 klimaneutral werden.
    Bis 2030 wollen wir den Wasserverbrauch um 20 % senken.
"""


@pytest.mark.parametrize(
    ("text", "expected"), cases(REDUCTIONS.rstrip() + SEVERAL.rstrip() + NET_ZERO.rstrip() + GERMAN)
)
def test_targets_are_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("text", [line.strip() for line in NOT_TARGETS.strip().splitlines()])
def test_other_statements_give_nothing(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            "We will cut emissions by 4.2% per year until 2030.",
            {"percent": 4.2, "yearly": True, "kind": "absolute"},
        ),
        ("We aim to cut carbon intensity by 6-8% by 2027.", {"percent": 6, "percent_high": 8}),
        ("We aim to cut CO2 by 30% per vehicle sold by 2030.", {"intensity_unit": "per vehicle sold"}),
        (
            "We aim to reduce emissions to 40,000 t CO2e by 2030.",
            {"percent": None, "level": "to 40,000 t CO2e"},
        ),
        ("We will cut Scope 3 from business travel and commuting 30% by 2030.", {"categories": (6, 7)}),
        (
            "We will be climate neutral in Europe by 2035.",
            {"neutrality": "carbon neutral", "coverage": "Europe"},
        ),
        (
            "We will reach net zero by 2040 without offsets.",
            {"neutrality": "net zero", "uses_offsets": False},
        ),
        ("We aim to be carbon neutral by 2030 by offsetting what remains.", {"uses_offsets": True}),
        ("Our SBTi-approved target is to cut emissions 42% by 2030.", {"sbti_validated": True}),
        ("We will cut emissions 42% by 2030. This target awaits SBTi approval.", {"sbti_validated": False}),
    ],
)
def test_finer_points(text, fields):
    (target,) = extract_targets(text)
    assert {name: getattr(target, name) for name in fields} == fields


def test_quote_is_the_sentence_and_there_is_no_page():
    (target,) = extract_targets("Sales grew. We will halve our\nemissions by 2030. Read more online.")
    assert (target.quote, target.page, target.citations) == ("We will halve our emissions by 2030.", None, ())


@given(
    tenths=st.integers(1, 1000),
    base=st.integers(1990, 2024),
    due=st.integers(2025, 2060),
    wording=st.sampled_from(
        [
            "We will reduce emissions by {percent}% by {due} from a {base} baseline.",
            "By FY{due}, cut CO2 {percent} percent vs. FY{base}",
            "Wir wollen die Emissionen bis {due} um {percent} % gegenüber {base} senken.",
        ]
    ),
)
def test_numbers_come_back_as_written(tenths, base, due, wording):
    (target,) = extract_targets(wording.format(percent=tenths / 10, base=base, due=due))
    assert (target.percent, target.base_year, target.target_year) == (tenths / 10, base, due)


WORDS = "we reduce emissions by 50% 120% 2030 2019 from net zero and , ( ) ; : \n • Scope 1 halve 5 t İ bzw"


@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=4), max_size=40).map(" ".join))
def test_any_text_gives_only_plausible_targets(text):
    for target in extract_targets(text):
        assert target.percent is None or 0 < target.percent <= 100
        assert set(target.scopes) <= {1, 2, 3}
        assert not (target.base_year and target.target_year) or target.base_year < target.target_year
