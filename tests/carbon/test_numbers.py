import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.indexer.carbon.numbers import (
    NUMBER,
    decimal_mark_shown,
    parse_number,
    reads_both_ways,
    usual_decimal_mark,
)

STYLES = [(",", "."), (".", ","), ("'", "."), ("’", ","), (" ", ","), ("\u202f", "."), ("", "."), ("", ",")]


@given(st.integers(0, 10**12), st.integers(0, 4), st.sampled_from(STYLES))
def test_a_printed_number_reads_back(digits, decimals, style):
    group, mark = style
    value = digits / 10**decimals
    printed = f"{value:,.{decimals}f}".translate({ord(","): group, ord("."): mark})
    number = parse_number(printed, mark)
    assert number.value == pytest.approx(value)
    assert number.step == pytest.approx(10**-decimals)


@given(st.text("0123456789.,' -e", max_size=30), st.sampled_from(".,"))
def test_any_text_gives_a_finite_number_or_none(text, mark):
    number = parse_number(text, mark)
    assert number is None or 0 <= number.value < 1e46


@pytest.mark.parametrize(
    ("printed", "value"),
    [("1.234.567", 1234567), ("1,234.5", 1234.5), ("12,5", 12.5), ("0.123", 0.123), ("12,34,567", 1234567)],
)
@pytest.mark.parametrize("mark", ".,")
def test_a_number_that_shows_its_style_ignores_the_reports(printed, value, mark):
    assert parse_number(printed, mark).value == value
    assert not reads_both_ways(printed)


def test_the_reports_style_settles_a_number_that_reads_both_ways():
    assert reads_both_ways("1.234")
    assert (parse_number("1.234", ".").value, parse_number("1.234", ",").value) == (1.234, 1234)


@pytest.mark.parametrize("text", ["", "-", "n/a", "31.12.2023", "1,2,3", "12 34", "1e5", "-4"])
def test_other_text_is_no_number(text):
    assert parse_number(text) is None


def test_a_year_is_not_joined_to_the_number_after_it():
    assert NUMBER.findall("2021 143 t, then 28 313 t") == ["2021", "143", "28 313"]


def test_numbers_that_disagree_show_no_mark():
    assert decimal_mark_shown(["1.234", "12,5"]) == ","
    assert decimal_mark_shown(["1.5", "12,5"]) is None


def test_a_reports_numbers_count_for_more_than_its_language():
    assert usual_decimal_mark(["up 4,5% and 3,25 % to 1.234.567"], "en") == ","
    assert usual_decimal_mark(["Kapitel 4.1, 4.2 und 4.3"], "de") == ","
