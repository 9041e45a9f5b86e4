import pytest

from scopelens.records.target import Target, TargetKind
from scopelens.search.wording import describe_target


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"percent": 42}, "42% absolute cut"),
        ({"percent": 4.2, "yearly": True}, "4.2% absolute cut a year"),
        ({"percent": 6, "percent_high": 8}, "6-8% absolute cut"),
        ({"level": "by 500 t CO2"}, "Absolute cut by 500 t CO2"),
        ({"level": "to 40 Mt CO2e"}, "Absolute cut to 40 Mt CO2e"),
        ({"level": "below 40 Mt CO2e"}, "Absolute cut to below 40 Mt CO2e"),
    ],
)
def test_a_target_in_words_says_what_its_number_means(fields, words):
    target = Target(kind=TargetKind.ABSOLUTE, scopes=(1, 2), target_year=2030, **fields)
    assert describe_target(target) == f"{words}, Scope 1+2, by 2030"
