"""Apart from the spellings of well-known names, every company here is fictional."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.eval.identity import measure_identity
from scopelens.indexer.identity.detect import detect_identity
from scopelens.indexer.identity.names import company_key
from scopelens.records.document import Box, Document, Page, Word


def report(*pages, **metadata):
    words = [[Word(word, Box(0, 0, 0, 0)) for word in page.split()] for page in pages]
    return Document([Page(n, words=page) for n, page in enumerate(words, 1)], [], metadata=metadata)


def about(short, full):
    return report(
        "Sustainability Report 2023",
        f"This is the report of {full}, and {short}'s fifth. At {short}, we aim for net zero by 2040.",
        f"Since 2019, {short} has bought power from Windmere Ltd. The Board's view: {full} is on track.",
        "Assured by KPMG AG in March 2024. KPMG's opinion is that the data is sound.",
    )


@pytest.mark.parametrize(
    "names",
    [
        ["Siemens AG", "SIEMENS", "Siemens Aktiengesellschaft", "The Siemens Group", "Siemens-Konzern"],
        ["Dürr AG", "Duerr", "DURR Group"],
        ["Nestlé S.A.", "Nestle SA"],
        ["Marks & Spencer Group plc", "Marks and Spencer"],
        ["Henkel AG & Co. KGaA", "Henkel"],
        ["Ørsted A/S", "Orsted"],
        ["McDonald’s Corporation", "McDonalds"],
        ["Eni S.p.A.", "Eni S. p. A.", "eni"],
    ],
)
def test_spellings_of_one_company_share_a_key(names):
    assert len(set(map(company_key, names))) == 1


def test_different_companies_have_different_keys():
    names = [
        "Siemens",
        "Siemens Energy",
        "AEP",
        "AP",
        "Group",
        "SAS",
        "The Company",
        "東芝",
        "日立",
        "?",
        "!",
    ]
    assert len(set(map(company_key, names))) == len(names)


@pytest.mark.parametrize(
    ("short", "full", "expected"),
    [
        ("Norvale", "Norvale AG", "Norvale"),
        ("Norvale Energy", "Norvale Energy plc", "Norvale Energy"),
        ("norvale", "norvale AG", "norvale"),
        ("NFL", "Norvale Freight Lines Ltd (NFL)", "Norvale Freight Lines"),
        ("B. Quill & Sons", "B. Quill & Sons, Inc.", "B. Quill & Sons"),
    ],
)
def test_the_publisher_is_told_from_its_suppliers_and_auditors(short, full, expected):
    found = detect_identity(about(short, full))
    assert (found.company, found.year, found.language) == (expected, 2023, "en")


def test_a_german_report():
    found = detect_identity(
        report(
            "Erklärung der Talwerk GmbH",
            "Die Talwerk GmbH hat im Berichtsjahr 2022 den Verbrauch gesenkt. Das Unternehmen ist auf Kurs.",
            "Talwerk setzt seit dem Geschäftsjahr 2022 auf Ökostrom und will bis 2035 klimaneutral sein.",
        )
    )
    assert (found.company, found.year, found.language) == ("Talwerk", 2022, "de")


@pytest.mark.parametrize(
    "cover", ["Report 2022/23", "2022 – 2023 Impact Report", "FY23 Report", "Vision 2030 Report 2023"]
)
def test_a_fiscal_year_goes_by_its_end_and_a_target_year_is_no_report_year(cover):
    assert detect_identity(report(cover, creationDate="D:20230901")).year == 2023


def test_a_data_sheet_is_about_the_latest_year_of_its_tables():
    assert detect_identity(report("Energy 2020 2021 2022 up to 2030", "Waste 2022 2021 2020")).year == 2022


def test_when_unsure_it_offers_candidates_instead_of_guessing():
    found = detect_identity(report("Norvale AG has a plan. Talwerk AG has a plan too, since 2019 or 2020."))
    assert (found.company, found.year) == (None, None)
    assert set(found.company_candidates) == {"Norvale", "Talwerk"}


@given(
    st.lists(
        st.sampled_from(
            [*"©(),.&'’-/_²", "AG", "Group", "and", "'s", "A", "Ab", "2021", "Report", "at", "we"]
        )
        | st.text()
    )
)
def test_any_text_gives_a_company_among_the_candidates_or_none(words):
    text = " ".join(words)
    found = detect_identity(report(text, text, title=text, author=text, creationDate="D:2000"))
    assert found.company in (None, *found.company_candidates)


def test_the_measure_tells_wrong_from_abstained(tmp_path):
    documents = {"a": about("Norvale", "Norvale AG"), "b": about("Talwerk", "Talwerk AG"), "c": report("")}
    rows = "".join(f"{name},Norvale SE,2023,en\n" for name in documents)
    (tmp_path / "reports.csv").write_text("file,company,year,language\n" + rows)
    scores = measure_identity(tmp_path, lambda path: documents[path.name])
    assert scores.company == {"right": 1, "wrong": 1, "abstained": 1}
    assert (scores.both_right, list(scores.misses)) == (1, ["b", "c"])


def test_a_subsidiary_is_not_the_long_name_of_its_parent():
    pages = ["Quillon Corporation's plants use wind. At Quillon, we save water. Quillon Electric has grown."]
    pages += ["Quillon has a plan. Quillon Electric's grid is new.", *["Quillon is on track."] * 8]
    assert company_key(detect_identity(report("Report 2023", *pages)).company) == "quillon"


def test_a_year_that_is_often_named_but_long_past_is_not_guessed():
    text = "The 2015 treaty and our 2015 baseline matter. " * 4 + "Our 2021 results follow the 2021 plan."
    assert detect_identity(report("Climate strategy", text, text)).year is None
