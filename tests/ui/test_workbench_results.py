"""The results and exports that the browser fetches, and a server with many visitors."""

import csv
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import openpyxl
import pytest
from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.testclient import TestClient

from scopelens import Library
from scopelens.eval.browser import searching_session, server
from scopelens.ui import result_routes
from scopelens.ui.result import ROWS_AT_FIRST, Choice
from scopelens.ui.views import benchmark, compare
from scopelens.ui.workbench import Workbench

REPORT = "brindlewick-pumps-2024.pdf"
RESULTS = [
    "search?q=scope+3+targets&kind=target&scope=3&year=2024",
    "search?q=What+is+the+net+zero+target&mode=Ask&open=near",
    *(f"compare?view={view}&open=unsettled" for view in compare.VIEWS),
    *(f"benchmark?view={view}" for view in benchmark.VIEWS),
    f"report?report={REPORT}&code=gri:305-1",
    "library?words=pumps",
]


def client(library, read_only=False):
    return TestClient(Starlette(routes=result_routes.routes(Workbench(library, read_only))))


@pytest.mark.parametrize("address", RESULTS)
def test_every_export_that_a_result_offers_opens(demo_library, address):
    visitor = client(demo_library)
    links = re.findall(r'href="(/result/[^"]+)"', visitor.get(f"/result/{address}").text)
    assert len(links) >= 2
    for link in links:
        content = visitor.get(link.replace("&amp;", "&")).content
        if ".csv?" in link:
            assert list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
        else:
            assert openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].max_row > 1


@pytest.mark.parametrize("address", [RESULTS[0], RESULTS[-2], RESULTS[-1]])
def test_read_only_results_offer_no_change(demo_library, address):
    for read_only in (False, True):
        markup = client(demo_library, read_only).get(f"/result/{address}").text
        assert bool(re.search("<button[^>]* data-action", markup)) is not read_only


@pytest.mark.parametrize(
    "address",
    ["search?q=water&scope=7", "search?requirement=<u>", "benchmark?framework=<u>", "report?report=<u>"],
)
def test_a_wrong_choice_is_explained(demo_library, address):
    answer = client(demo_library).get(f"/result/{address}")
    assert answer.status_code == 400
    assert "That did not work" in answer.text
    assert "<u>" not in answer.text


def test_another_site_gets_no_result(demo_library):
    answer = client(demo_library).get(f"/result/{RESULTS[1]}", headers={"sec-fetch-site": "cross-site"})
    assert answer.status_code == 403


REMOVAL = {"name": "remove", "arguments": {"report": REPORT}}


def test_an_action_changes_the_library_and_the_revision_of_its_results(library):
    visitor = client(library)
    before = visitor.get("/result/library")
    assert f"Removed {REPORT}." in visitor.post("/result/action", json=REMOVAL).text
    after = visitor.get("/result/library")
    assert (REPORT in before.text, REPORT in after.text) == (True, False)
    assert before.headers["X-Revision"] != after.headers["X-Revision"]


@pytest.mark.parametrize(
    ("read_only", "sent", "status"),
    [
        (True, {"json": REMOVAL}, 400),
        (False, {"json": REMOVAL, "headers": {"sec-fetch-site": "cross-site"}}, 403),
        (False, {"content": json.dumps(REMOVAL), "headers": {"content-type": "text/plain"}}, 403),
        (False, {"json": {"name": "<u>", "arguments": {}}}, 400),
        (False, {"json": ["remove"]}, 400),
    ],
)
def test_a_refused_action_changes_nothing(library, read_only, sent, status):
    answer = client(library, read_only).post("/result/action", **sent)
    assert answer.status_code == status
    assert "<u>" not in answer.text
    assert library.reports(report=REPORT)


def test_a_long_list_is_cut_until_it_is_opened():
    rows = range(100)
    assert len(Choice(QueryParams()).first(rows)) == ROWS_AT_FIRST
    assert Choice(QueryParams("open=all")).first(rows) == rows


def test_an_export_holds_the_answers_shown_until_the_library_changes(library):
    calls = []

    def ask(question):
        calls.append(question)

    def visit(name):
        Choice(QueryParams(visit=name)).remembered(library, ask, question="Why?")
        return len(calls)

    assert [visit("a"), visit("a"), visit("b")] == [1, 1, 2]
    library.update(REPORT, sector="Pumps")
    assert visit("a") == 3


def test_twenty_sessions_get_their_own_results_while_another_process_writes(library_folder):
    words = ["water", "waste", "corruption", "training"] * 5
    command = [
        "-m",
        "scopelens",
        "ui",
        "--library",
        library_folder,
        "--port",
        0,
        "--no-browser",
        "--read-only",
    ]
    with server(command) as address, ExitStack() as stack, Library.open(library_folder) as writer:
        sessions = [stack.enter_context(searching_session(address)) for _ in words]
        with ThreadPoolExecutor(len(words)) as threads:
            pending = [threads.submit(search, word) for search, word in zip(sessions, words, strict=True)]
            writer.remove("brindlewick-pumps-2023.pdf")
            writer.update(REPORT, company="Renamed Pumps (fictional)")
        for word, found in zip(words, pending, strict=True):
            assert f"<mark>{word}</mark>" in found.result().lower()
        assert "Renamed Pumps" in sessions[0]("water")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("benchmark?show=By+requirement", "benchmark?view=By+requirement"),
        ("report?report={report}&code=305-1+{title}", "report?report={report}&code=gri:305-1"),
    ],
)
def test_older_bookmarks_show_the_same(demo_library, old, new):
    names = {"report": REPORT, "title": demo_library.shelf.catalogue.find("gri:305-1").title}
    pages = [client(demo_library).get(f"/result/{address.format(**names)}").text for address in (old, new)]
    without_exports = [re.sub(r'href="/result/[^"]+"', "", page) for page in pages]
    assert without_exports[0] == without_exports[1]
