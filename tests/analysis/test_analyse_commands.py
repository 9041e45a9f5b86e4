import csv
import io
import json

import openpyxl
import pytest
from click.testing import CliRunner

from scopelens.cli.main import cli
from scopelens.search.export import to_json

BRINDLEWICK = "Brindlewick Pumps plc (fictional)"
QUESTION = "What is the net zero target?"


@pytest.fixture
def run(library_folder):
    runner = CliRunner(env={"SCOPELENS_LIBRARY": str(library_folder), "SCOPELENS_LLM_URL": None})
    return lambda *arguments: runner.invoke(cli, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("arguments", "call"),
    [
        (["compare", "--sector", "Consumer"], lambda library: library.compare(sector="Consumer").targets),
        (
            ["compare", BRINDLEWICK, "--show", "progress"],
            lambda library: library.compare(BRINDLEWICK).progress,
        ),
        (["compare", "--show", "net-zero"], lambda library: library.compare().net_zero),
        (["compare", "--show", "changes"], lambda library: library.compare().changes),
        (["coverage", "tcfd"], lambda library: library.coverage("tcfd").cells),
        (["coverage", "dnk", "--all-years"], lambda library: library.coverage("dnk", newest=False).cells),
        (["ask", QUESTION], lambda library: library.ask(QUESTION, write=False)),
    ],
)
def test_the_command_line_and_python_agree(run, demo_library, arguments, call):
    expected = json.loads(to_json(call(demo_library)))
    assert json.loads(run(*arguments, "--format", "json").stdout) == expected
    rows = list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv").stdout)))
    assert [row["company"] for row in rows] == [record["company"] for record in expected]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["compare"], ["4.2% a year", "none found", "restated from", "on track", "postponed"]),
        (["coverage", "gri", "--gaps"], ["gri:304-3", "claimed, but not found"]),
        (["coverage", "tcfd"], ["Board oversight"]),
        (["coverage", "tcfd", "--company", BRINDLEWICK], ["brindlewick-pumps-2024.pdf, p. 3"]),
        (["coverage", "gri", "--evidence", "305-1", "--company", BRINDLEWICK], ["38,410"]),
        (["ask", QUESTION], ["by 2045", "Quarrowdale"]),
    ],
)
def test_tables_for_the_terminal(run, arguments, expected):
    output = run(*arguments).stdout
    assert [text for text in expected if text not in output] == []


@pytest.mark.parametrize(
    ("arguments", "sheets"),
    [
        (["compare"], ["Targets", "Net zero", "Emissions", "Progress", "Changes"]),
        (["coverage", "tcfd"], ["Sources"]),
        (["ask", QUESTION], ["Answers", "Quotes", "Targets"]),
    ],
)
def test_workbooks_carry_their_sources(run, tmp_path, arguments, sheets):
    run(*arguments, "--output", tmp_path / "out.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "out.xlsx")
    for name in sheets:
        header, *rows = workbook[name].values
        assert any(row[header.index("file")] and row[header.index("page")] for row in rows)


def test_groups(run):
    run("compare", "--sector", "Consumer", "--save", "Food")
    [group] = json.loads(run("groups", "--format", "json").stdout)
    assert (group["group"], len(group["companies"])) == ("Food", 3)
    assert len(json.loads(run("ask", "water", "--group", "Food", "--format", "json").stdout)) == 3
    run("groups", "--remove", "Food")
    assert "No groups" in run("groups").stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["compare", "Brindelwick"],
        ["compare", "--group", "Nobody"],
        ["coverage", "gry"],
        ["coverage", "gri", "--evidence", "dnk:13"],
        ["coverage", "gri", "--newest", "--all-years"],
        ["ask", " "],
    ],
)
def test_wrong_usage(run, arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(("options", "sheets"), [([], " in 5 sheets"), (["--show", "progress"], "")])
def test_the_rows_of_all_sheets_are_counted(run, tmp_path, options, sheets):
    path = tmp_path / "peers.xlsx"
    said = run("compare", *options, "--output", path).stderr
    rows = sum(sheet.max_row - 1 for sheet in openpyxl.load_workbook(path))
    assert f"Wrote {rows} rows{sheets} to" in said
