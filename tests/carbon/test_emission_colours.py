import pytest
from carbon.emission_samples import figures
from page_builder import Report

BLUE, YELLOW = (0.2, 0.5, 0.9), (1, 0.8, 0)
STACKS = {2021: (5_900, 12_400), 2022: (7_800, 10_400), 2023: (9_100, 7_900)}


def stacked_chart(legend, tonnes_per_point=100):
    """The lower bars are yellow. `legend` gives the colours of Scope 1 and Scope 2."""
    report = Report()
    report.lines(60, 80)
    report.text(100, 180, "GHG emissions (tonnes CO2e)", size=9)
    for column, (year, values) in enumerate(STACKS.items()):
        left, bottom = 100 + 80 * column, 400
        for value, colour in zip(values, (YELLOW, BLUE), strict=True):
            top = bottom - (value / tonnes_per_point if tonnes_per_point else 80)
            report.page.draw_rect((left, top, left + 50, bottom), color=None, fill=colour)
            report.text(left + 12, (top + bottom) / 2, f"{value:,}", size=8)
            bottom = top
        report.text(left + 15, 414, str(year), size=8)
    for scope, colour in enumerate(legend, 1):
        report.page.draw_rect((60 + 80 * scope, 434, 68 + 80 * scope, 442), color=None, fill=colour)
        report.text(72 + 80 * scope, 441, f"Scope {scope}", size=8)
    return report.parse().segments


@pytest.mark.parametrize(
    ("legend", "expected"),
    [
        ((YELLOW, BLUE), {"1": 9100, "2-unstated": 7900}),
        ((BLUE, YELLOW), {"1": 7900, "2-unstated": 9100}),
        ((BLUE, BLUE), {}),
    ],
)
def test_the_colour_gives_the_scope(legend, expected):
    assert figures(*stacked_chart(legend)) == expected


def test_a_value_that_does_not_fit_its_bar_is_left():
    assert figures(*stacked_chart((YELLOW, BLUE), tonnes_per_point=None), year=2021) == {}
