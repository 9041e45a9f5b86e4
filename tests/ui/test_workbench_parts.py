import html
import re
import threading

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from starlette.applications import Starlette
from starlette.testclient import TestClient

from scopelens import Library
from scopelens.cli import serve
from scopelens.cli.main import cli
from scopelens.errors import UsageError
from scopelens.records.comparison import SeriesPoint
from scopelens.ui import actions, viewer
from scopelens.ui.charts import BOTTOM, HEIGHT, TOP, charts
from scopelens.ui.links import link_to
from scopelens.ui.rendering import marked, table_rows
from scopelens.ui.uploads import save_upload
from scopelens.ui.workbench import Workbench

REPORT = "brindlewick-pumps-2024.pdf"


def client(bench):
    return TestClient(Starlette(routes=viewer.routes(bench)))


def wait_for(uploads):
    while uploads.busy:
        uploads.wait(1)


@given(st.lists(st.sampled_from(["<b>", "water", "&amp;", "amp", " ", "</mark>", '"', "\n"])).map("".join))
def test_marking_adds_no_markup_but_its_own(text):
    plain = re.sub("</?mark>", "", str(marked(text, "water amp b mark")))
    assert "<" not in plain
    assert html.unescape(plain) == text


def test_a_long_table_keeps_its_header_and_shows_the_row_asked_for():
    lines = ["Key figures", " | 2024", *(f"Row {n} | {n}" for n in range(20)), "Water | 7", "Waste | 8"]
    text = "\n".join(lines)
    labels = ["Key figures", "", "Row 0", "… 18 rows …", "Row 19", "<mark>Water</mark>", "Waste"]
    assert [row[0] for row in table_rows(text, "water")] == labels
    assert len(table_rows(text, "")) == len(lines)


def test_a_target_is_narrowed_to_a_part_of_the_company(library):
    [row, *_] = [row for row in library.compare(report=REPORT).progress if row.standing != "unknown"]
    with Workbench(library) as bench:
        actions.perform(bench, "correct", {"fact": row.id, "coverage": "Europe"})
    [narrowed] = [row for row in library.compare(report=REPORT).progress if row.corrected]
    assert narrowed.missing == ("It covers only a part of the company: Europe.",)


def test_a_missing_year_breaks_the_line():
    points = [SeriesPoint(year=year, scope="1", tco2e=900.0, series="Scope 1") for year in (2019, 2021, 2022)]
    (chart,) = charts(points, []).values()
    assert re.findall("[ML]", chart.line(points)) == ["M", "M", "L"]


@given(st.floats(0, 1e11), st.integers(1990, 2030))
def test_a_figure_lies_inside_its_chart(tonnes, year):
    chart = charts([SeriesPoint(year=year, scope="3", tco2e=tonnes, series="Scope 3")], [])["Scope 3"]
    assert TOP <= chart.y(tonnes) <= chart.y(0) == HEIGHT - BOTTOM
    assert year in chart.labelled_years


@pytest.mark.parametrize("name", actions.ACTIONS)
def test_read_only_refuses_every_change(demo_library, name):
    with Workbench(demo_library, read_only=True) as bench, pytest.raises(UsageError, match="read-only"):
        actions.perform(bench, name, {})


def test_read_only_offers_no_forms(demo_library):
    link = link_to(demo_library.targets(report=REPORT)[0])
    for read_only in (False, True):
        with Workbench(demo_library, read_only) as bench:
            assert ("Correct or reject" in client(bench).get(link).text) is not read_only


def test_a_missed_target_is_entered_from_its_page(library):
    fields = {"kind": "intensity", "scopes": "", "percent": "12.5", "base_year": "", "target_year": "2031"}
    with Workbench(library) as bench:
        actions.perform(bench, "enter", {"report": REPORT, "page": "2", **fields})
    (target,) = [target for target in library.targets() if target.corrected]
    assert (target.percent, target.scopes, target.base_year, target.page) == (12.5, (), None, 2)


@pytest.mark.parametrize(
    "query", ["page=0", "page=99", "page=x", "segments=1-x", "fact=gone", "requirement=<u>"]
)
def test_a_wrong_address_is_explained(demo_library, query):
    with Workbench(demo_library) as bench:
        answer = client(bench).get(f"/source/{REPORT}?{query}")
    assert answer.status_code == 404
    assert "cannot be shown" in answer.text
    assert "<u>" not in answer.text


def test_an_upload_stays_inside_its_folder(tmp_path):
    for name in ("../../report.pdf", "C:\\reports\\report.pdf"):
        assert save_upload(tmp_path, name, b"").match(f"{tmp_path}/*/report.pdf")
    with pytest.raises(UsageError):
        save_upload(tmp_path, "..", b"")


def test_search_works_while_an_upload_is_read(library, monkeypatch):
    may_finish, put = threading.Event(), library.store.put
    monkeypatch.setattr(library.store, "put", lambda *entry: may_finish.wait() and put(*entry))
    with Workbench(library) as bench:
        bench.uploads.start(
            [("bees.html", b"<html><body><p>Our beekeepers tend forty hives.</p></body></html>")]
        )
        try:
            assert library.search("water withdrawal")
            assert bench.uploads.busy
        finally:
            may_finish.set()
        wait_for(bench.uploads)
        assert [outcome.status for outcome in bench.uploads.outcomes] == ["added"]


def test_a_bad_manifest_stops_its_batch_with_the_cause(library):
    with Workbench(library) as bench:
        bench.uploads.start([("a.pdf", b""), ("list.csv", b"company\nSomeone\n")])
        wait_for(bench.uploads)
        assert "list.csv" in bench.uploads.batches[0].problem


def test_the_demo_has_a_library_of_its_own(tmp_path, monkeypatch, samples):
    monkeypatch.setattr(serve.platformdirs, "user_data_path", lambda _: tmp_path / "data")
    monkeypatch.setenv("SCOPELENS_LIBRARY", str(tmp_path / "mine"))
    result = CliRunner().invoke(cli, ["demo", "--no-ui"])
    assert result.exit_code == 0, result.output
    assert not (tmp_path / "mine").exists()
    with Library.open(tmp_path / "data" / "demo") as library:
        added = {(report.company, report.year, report.sector) for report in library.reports()}
    assert added == {(sample.company, sample.year, sample.sector) for sample in samples}
