import pytest
from small_reports import TARGET, write_pdf

from scopelens import Emission, Library
from scopelens.errors import UsageError

FIGURES = "In 2023, our Scope 1 emissions were 1,200 t CO2e. Scope 3 emissions were 90,000 t CO2e in 2023."


@pytest.fixture
def small(tmp_path):
    with Library.open(tmp_path / "library") as library:
        library.add(write_pdf(tmp_path / "a.pdf", TARGET, FIGURES), "Acme", 2023)
        yield library


def test_corrections_survive_reindex(small):
    first, third = small.emissions()
    small.correct(first, tco2e=1250)
    small.reject(third)
    small.correct(small.targets()[0].id, scopes=[2, 1], percent="42")
    small.enter("a.pdf", Emission(year=2022, scope="2-market", tco2e=300, page=2))
    small.reindex()
    found = [(e.year, e.scope, e.tco2e, e.printed_value, e.corrected) for e in small.emissions()]
    assert found == [(2023, "1", 1250, "", True), (2022, "2-market", 300, "", True)]
    assert [(t.scopes, t.percent, t.page, t.company) for t in small.targets()] == [((1, 2), 42, 1, "Acme")]


def test_a_correction_can_be_corrected_back(small):
    [target] = small.targets()
    small.correct(small.correct(target, percent=30), percent=25)
    assert [(found.id, found.percent) for found in small.targets()] == [(target.id, 25)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"scope": "4"}, "scope must be"),
        ({"tco2e": -1}, "zero or more"),
        ({"page": 9}, "page"),
        ({"x": 1}, "no field"),
    ],
)
def test_an_impossible_correction_changes_nothing(small, changes, cause):
    before = small.emissions()
    with pytest.raises(UsageError, match=cause):
        small.correct(before[0], **changes)
    assert small.emissions() == before


def test_typing_the_same_value_again_keeps_what_was_printed(library):
    figure = library.emissions(report="brindlewick-pumps-2024.pdf")[0]
    same = library.correct(figure, year=str(figure.year), tco2e=f"{figure.tco2e:.15g}", boundary="group")
    assert figure.printed_value
    assert (same.printed_value, same.year_label) == (figure.printed_value, figure.year_label)
