from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopelens.errors import UsageError
from scopelens.indexer.catalogues.catalogue import Catalogue
from scopelens.indexer.catalogues.checklist import read_checklist
from scopelens.indexer.manifest import Manifest, files_to_add
from scopelens.indexer.user_tables import read_table
from scopelens.records.report import Details


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("file,company,year\nbericht.pdf,Müller AG,2023\n", "utf-8"),
        ("File;Company;Year\r\nBericht.PDF;Müller AG;2023\r\n;;\r\n", "cp1252"),
        ("Our reports,,\n\n FILE , Company , year \n\nbericht.pdf, Müller AG ,2023.0\n", "utf-8-sig"),
        ("Jahr\tDatei\tUnternehmen\nFY2023\tC:\\in\\bericht.pdf\tMüller AG\n", "utf-16"),
    ],
)
def test_a_manifest_as_people_save_it(tmp_path, text, encoding):
    (path := tmp_path / "manifest.csv").write_bytes(text.encode(encoding))
    details = Manifest(path).details(Path("reports/bericht.pdf"))
    assert (details.company, details.year) == ("Müller AG", 2023)


def test_a_manifest_tells_namesakes_apart_by_folder(tmp_path):
    (path := tmp_path / "manifest.csv").write_text("file,company\na/report.pdf,A\nb/report.pdf,B\n")
    assert Manifest(path).details(Path("in/b/report.pdf")).company == "B"
    assert Manifest(path).details(Path("in/c/report.pdf")) is None


@pytest.mark.parametrize("folder", ["", "../", "C:/elsewhere/"])
def test_a_file_that_is_not_listed_takes_nothing_from_its_namesake(tmp_path, folder):
    (path := tmp_path / "manifest.csv").write_text(f"file,company\n{folder}a/2023/report.pdf,A\n")
    files = files_to_add([tmp_path / name / "2023" / "report.pdf" for name in "ab"], Details(file=""), path)
    assert [details.company for _, details in files] == ["A", None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,year\na.pdf,2023\n", "no header row"),
        ("file,year\na.pdf,2022/23\n", "line 2: '2022/23' is not a year"),
        ("file,company\na.pdf,Acme, Inc.\n", "more cells than the header"),
        ("file,year\na.pdf,2022\na.pdf,2023\n", "line 3 lists a.pdf again"),
    ],
)
def test_an_ambiguous_manifest_names_the_cause(tmp_path, text, cause):
    (path := tmp_path / "manifest.csv").write_text(text)
    with pytest.raises(UsageError, match=cause):
        Manifest(path)


@given(st.text(st.sampled_from('file,;"\n\r\t aü'), max_size=60))
def test_any_table_is_read_or_refused(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "any.csv").write_text(f"file\n{text}", "utf-8")
    try:
        rows = read_table(path, {"file": ()}, ["file"])
    except UsageError as error:
        assert "any.csv" in str(error)
    else:
        assert all(row.cells["file"] for row in rows)


def test_csv_and_yaml_checklists_agree(tmp_path):
    (tmp_path / "Own list.csv").write_text("ID;Question;Keywords\n1.10;Is water reused?;reuse, recycling\n")
    (tmp_path / "Own list.yaml").write_text(
        "- id: 1.10\n  title: >\n    Is water  reused?\n  keywords: [reuse, recycling]\n"
    )
    for name in ("Own list.csv", "Own list.yaml"):
        [entry] = read_checklist(tmp_path / name)
        assert (entry.id, entry.title) == ("own-list:1.10", "Is water reused?")
        assert entry.keywords["en"] == ("reuse", "recycling")


@pytest.mark.parametrize(
    "text",
    [
        "id;title\n1;State the address, name, and role\n2;Is water reused?\n",
        'Name:,A. Fictional\n\nid,title\n1,"State the address, name, and role"\n2,Is water reused?\n',
        "title;;\nState the address, name, and role;;\nIs water reused?;;\n",
    ],
)
def test_a_column_name_in_another_row_makes_no_header(tmp_path, text):
    (path := tmp_path / "own.csv").write_text(text)
    titles = [entry.titles["en"] for entry in read_checklist(path)]
    assert titles == ["State the address, name, and role", "Is water reused?"]


def test_a_checklist_id_hides_no_other_that_is_spelt_alike(tmp_path):
    (path := tmp_path / "GRI 305.csv").write_text("id,title\n1,Fuel\n2.1,Heat\n2-1,Steam\n")
    catalogue = Catalogue(own := read_checklist(path))
    assert catalogue.find("GRI 305-1").id == catalogue.named_in("GRI 305-1").id == "gri:305-1"
    assert [catalogue.find(entry.id) for entry in own] == own


def test_a_checklist_works_at_once_and_survives_reopening(library, library_folder, tmp_path):
    (path := tmp_path / "own.csv").write_text("id,title\nA,Accidents and injuries at work\n")
    library.add_checklist(path)
    with type(library).open(library_folder) as reopened:
        assert (
            "injur"
            in reopened.search(requirement="OWN A", company="Brindlewick Pumps plc (fictional)")[0].text
        )
    library.remove_checklist("own")
    with pytest.raises(UsageError, match="unknown requirement"):
        library.search(requirement="own:A")
