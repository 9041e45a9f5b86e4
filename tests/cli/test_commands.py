import json
import subprocess
import sys

import openpyxl
import pytest
from click.testing import CliRunner
from small_reports import WATER, write_pdf

from scopelens.cli import output
from scopelens.cli.main import cli


@pytest.fixture
def run(library_folder):
    def invoke(*arguments, status=0):
        result = CliRunner().invoke(
            cli, [*map(str, arguments), "--library", library_folder], catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result

    return invoke


def test_json_gives_the_records_of_the_api(run, demo_library):
    hits = json.loads(run("search", "scope 3 targets", "--per-company", 1, "--format", "json").stdout)
    expected = demo_library.search("scope 3 targets", per_company=1)
    assert [(hit["file"], hit["page"], hit["text"]) for hit in hits] == [
        (h.file, h.page, h.text) for h in expected
    ]


def test_the_terminal_cites_pages_and_explains(run):
    printed = run("search", "water", "--report", "brindlewick-pumps-2024.pdf", "--explain").stdout
    assert "brindlewick-pumps-2024.pdf, p. " in printed
    assert "meaning +" in printed


def test_a_long_table_has_one_whole_line_for_each_record(run, demo_library, monkeypatch):
    monkeypatch.setattr(output, "MAX_WRAPPED_ROWS", 1)
    header, *lines = run("targets").stdout.splitlines()
    assert header.split() == ["Company", "Target", "Quote", "Source", "Id"]
    for line, target in zip(lines, demo_library.targets(), strict=True):
        assert " ".join(target.quote.split()) in line
        assert line.endswith(target.id)


def test_nothing_found_is_no_failure(run):
    result = run("search", "recipe for lemon cheesecake", "--format", "json")
    assert (json.loads(result.stdout), result.stderr) == ([], "Nothing relevant found.\n")


def test_wrong_usage_exits_with_2_and_a_hint(run):
    assert "did you mean Brindlewick" in run("targets", "--company", "brindle", status=2).stderr
    assert "unknown requirement" in run("search", "-r", "GRI 999", status=2).stderr


def test_add_names_failures_and_asks_what_it_cannot_tell(run, tmp_path):
    (tmp_path / "empty.pdf").touch()
    result = run("add", tmp_path / "empty.pdf", write_pdf(tmp_path / "download(3).pdf", WATER), status=1)
    assert "empty.pdf: " in result.stderr
    assert "unsure of the company and year" in result.stderr
    run("update", "download(3).pdf", "--company", "\x1b[2J[bold]Acme", "--year", 2022)
    listing = run("list", "--year", 2022).stdout
    assert "[bold]Acme" in listing
    assert "\x1b" not in listing
    run("remove", "download(3).pdf")
    assert "download" not in run("list").stdout


def test_output_files_go_by_their_suffix(run, tmp_path, demo_library):
    for suffix in ("xlsx", "csv", "json"):
        run("emissions", "--output", tmp_path / f"out.{suffix}")
    count = len(demo_library.emissions())
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active.max_row == count + 1
    assert len((tmp_path / "out.csv").read_text().splitlines()) == count + 1
    assert len(json.loads((tmp_path / "out.json").read_text())) == count
    assert "No such file" in run("emissions", "--output", tmp_path / "no" / "out.csv", status=1).stderr


def test_correct_enter_and_mark(run):
    def listed(*command):
        return json.loads(
            run(*command, "--report", "quarrowdale-castings-2024.pdf", "--format", "json").stdout
        )

    run("correct", listed("targets")[0]["id"], "percent=31.5", "scopes=1+3")
    run("enter", "target", "quarrowdale-castings-2024.pdf", "kind=net-zero", "target_year=2050", "page=3")
    assert [(t["percent"], t["scopes"]) for t in listed("targets")] == [(31.5, [1, 3]), (None, [])]
    first = listed("search", "water")[0]["id"]
    run("mark", first, "irrelevant", "--query", "water")
    assert first not in [hit["id"] for hit in listed("search", "water")]


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "scopelens", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "pymupdf", "onnxruntime", "streamlit", "torch", "pandas"}
