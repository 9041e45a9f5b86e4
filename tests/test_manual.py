"""The manual names every command, its links resolve, and its examples run."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from scopelens import Library
from scopelens.cli.main import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GUIDES = [
    "README.md",
    *(f"docs/{name}.md" for name in ("investors", "analysts", "regulators", "cli", "python")),
]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def test_every_command_and_method_is_documented():
    commands, methods = ((ROOT / "docs" / name).read_text("utf-8") for name in ("cli.md", "python.md"))
    assert [name for name in cli.commands if f"`{name}`" not in commands] == []
    public = [name for name, value in vars(Library).items() if callable(value) and name[0] != "_"]
    assert [name for name in public if f"`{name}(" not in methods] == ["close"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve_and_the_readme_lists_the_page(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


@pytest.mark.parametrize("page", GUIDES)
def test_the_examples_run_on_the_demo_library(page, library_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPELENS_LIBRARY", str(library_folder))
    monkeypatch.chdir(tmp_path)
    commands = [
        line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("scopelens ")
    ]
    programs = blocks(page, "python")
    assert commands or programs
    for command in commands:
        result = CliRunner().invoke(cli, shlex.split(command, comments=True)[1:], catch_exceptions=False)
        assert (result.exit_code, "Nothing" in result.stderr) == (0, False), f"{command}\n{result.output}"
    for program in programs:
        exec(program, {})


def test_every_package_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = ("scopelens", "indexer", "search", "ui", "training", "eval")
    found = {
        ".".join(file.parent.relative_to(ROOT).parts)
        for name in folders
        for file in ROOT.glob(f"{name}/**/*.py")
    }
    assert {name.removeprefix("scopelens.") for name in listed} == {
        name.removeprefix("scopelens.") for name in found
    }
