"""Less common wordings of targets, in English and German. Nordwind is a fictional company."""

import pytest

from scopelens.indexer.carbon.targets.text import extract_targets

# Pairs of lines: a text, then the kind, scopes, percentage and years of its targets.
CASES = """
    By 2040, we intend to have achieved climate-neutral operations along our entire value chain.
        net-zero 123 2040
    Bis 2040 wollen wir Klimaneutralität in der gesamten Wertschöpfungskette erreicht haben.
        net-zero 123 2040
    By the end of 2029 we will have reduced Scope 1 and 2 emissions by 44% from a 2018 baseline.
        absolute 12 44 2018 2029
    Bis 2030 werden wir unsere Emissionen gegenüber 2019 um 46 % reduziert haben.
        absolute 46 2019 2030
    We would like to reduce CO2 emissions at our locations by 40% by 2030.
        absolute 12 40 2030
    Bis 2030 sollen die CO2-Emissionen an unseren Standorten um 40 Prozent sinken.
        absolute 12 40 2030
    We aim to be carbon neutral in Scope 1 and 2 by 2035 and to cut these emissions by 45% by 2030.
        net-zero 12 2035; absolute 12 45 2030
    Bis 2035 wollen wir in Scope 1 und 2 klimaneutral sein und diese Emissionen bis 2030 um 45 % senken.
        net-zero 12 2035; absolute 12 45 2030
    We will reduce our Scope 1 and 2 emissions to zero by 2040.
        net-zero 12 2040
    Wir wollen unsere Emissionen bis 2040 auf null senken.
        net-zero 2040
    We will reduce accidents to zero by 2040.
        nothing
    We want 67% of our suppliers to commit to the SBTi by 2027.
        engagement 3 67 2027
    Wir verpflichten uns, dass sich 67 % unserer Lieferanten bis 2027 eigene Klimaziele setzen.
        engagement 3 67 2027
    We want to be climate neutral by 2030. By this we mean our Scope 1 and 2 emissions.
        net-zero 12 2030
    Wir wollen bis 2030 klimaneutral sein. Das Ziel umfasst Scope 1 und 2.
        net-zero 12 2030
    We cut emissions by 31% and are well on our way to our target of 50% by 2030.
        absolute 50 2030
    Die Emissionen wurden bereits um 30 % gesenkt; bis 2030 sollen es 55 % sein.
        absolute 55 2030
    To stay on our path, we must reduce our Scope 1 and 2 emissions by 46% by 2030 from 2019.
        absolute 12 46 2019 2030
    We joined the campaign and have an ambition to reach net zero across our value chain by 2045.
        net-zero 123 2045
    Nordwind commits to align its loan book with the path required to reach net zero in 2045.
        net-zero 3 2045
    Net zero by 2030 in business operations and by 2050 in the investment portfolio
        net-zero 12 2030; net-zero 3 2050
    We plan to become carbon neutral, including our loan portfolio, by 2050.
        net-zero 123 2050
    We aim to cut Scope 1 and 2 emissions by 40% by 2030 against 2019. For Scope 3, the target is 20%.
        absolute 12 40 2019 2030; absolute 3 20 2019 2030
    We have set goals for 2035. Reduce Scope 1 emissions by 35% against 2015.
        absolute 1 35 2015 2035
    We aim for a 12% reduction in carbon intensity by 2026, increasing to 28% by 2031.
        intensity 12 2026; intensity 28 2031
    We aim to cut Scope 1 emissions from 40 Mt CO2e in 2016 to less than 30 Mt CO2e by 2028.
        absolute 1 2016 2028
    Our target is to achieve 0.6 tCO2e/MWh by 2027.
        intensity 2027
    We will reduce emissions by 50% by 2030 (excluding Scope 3).
        absolute 50 2030
    Wir wollen die Emissionen (ohne Scope 3) bis 2030 um 50 % senken.
        absolute 50 2030
    Our goal is an emissions12 cut of 20% by 203014.
        absolute 20 2030
    2030 Targets • Cut Scope 1 by 30% against 2019 2040 Targets • Cut Scope 1 by 60% against 2019
        absolute 1 30 2019 2030; absolute 1 60 2019 2040
    We aim to reduce Scope 3 emissions by no less than 90 percent by 2050.
        absolute 3 90 2050
    We will cut Scope* 1 and 2 emissions by 46% by 2030 and reach net zero across these scopes by 2040.
        absolute 12 46 2030; net-zero 12 2040
    Our ambition is net zero by 2050 across our operations, supply chain, and financing activities.
        net-zero 123 2050
    We will be climate neutral by 2040. This promise takes in all our goods and covers all three scopes.
        net-zero 123 2040
    We want to reach net zero for all direct and indirect emissions by 2050.
        net-zero 123 2050
    We are pursuing the goal of greenhouse gas neutrality, which we intend to reach by 2050.
        net-zero 2050
    Unser Ziel ist eine CO2-neutrale Produktion bis 2030.
        net-zero 12 2030
    We will cut our Scope 1, Scope 2 and business travel emissions by 60% by 2030.
        absolute 123 60 2030
    We will cut the Scope 1 and 2 emissions of our corporate bonds by 25% by 2025.
        absolute 3 25 2025
    We have a target for Scope 1 and 2. We aim to reduce emissions by 42% by 2030.
        absolute 12 42 2030
    By 2030 we will cut Scope 1 by 42%, and those in our value chain (Scope 3) by at least 12%.
        absolute 1 42 2030; absolute 3 12 2030
    We will reduce specific Scope 3 emissions by 15% by 2030.
        intensity 3 15 2030
    We will cut Scope 1 by 30% by 2030. The target is measured per tonne of product.
        intensity 1 30 2030
    Wir wollen die Emissionen bezogen auf den Umsatz bis 2030 um 30 % senken. Als Basis dient das Jahr 2019.
        intensity 30 2019 2030
    We will cut Scope 1 by 35% by 2030, as per SBTi guidance.
        absolute 1 35 2030
    We aim to cut Scope 1 by 50% by 2030, of which 32% has been achieved.
        absolute 1 50 2030
    Wir wollen die Emissionen bis 2030 um 50 % senken (Vorjahr: 28 %).
        absolute 50 2030
    Scope 1 reduction: -53% against a target of 80% by 2025.
        absolute 1 80 2025
    Our emissions will be checked by a third party by 2026.
        nothing
    We will reduce NOx specific emissions by 50% by 2030.
        nothing
"""
LINES = [line.strip() for line in CASES.strip().splitlines()]


def brief(target):
    scopes, percent = "".join(map(str, target.scopes)), target.percent and f"{target.percent:g}"
    return " ".join(
        map(str, filter(None, (target.kind, scopes, percent, target.base_year, target.target_year)))
    )


@pytest.mark.parametrize(("text", "expected"), list(zip(LINES[::2], LINES[1::2], strict=True)))
def test_wordings_are_read(text, expected):
    assert ("; ".join(map(brief, extract_targets(text))) or "nothing") == expected
