"""Each user's path in real Chromium, on one workbench that starts empty and asks for a password."""

import csv
import io
import os
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from scopelens.eval.browser import choose, chromium, new_page, server, settle, visit

PASSWORD = "correct horse"
PUMPS, FOODS = "Brindlewick Pumps plc (fictional)", "Marrowfield Foods Ltd (fictional)"
HOSTILE_NAME = "=1+1 **bold** $x^2$ <u>u</u> :red[r] ![i](/fetched.png)"
HOSTILE_TEXT = (
    "Our beekeepers tend hives <img src=/fetched.png> for _raw_ honey at $5 or $6 ![i](/fetched.png)."
)
HOSTILE_REPORT = f"<html><body><h1>Bees</h1><p>{HOSTILE_TEXT.replace('<', '&lt;')}</p></body></html>"


@pytest.fixture(scope="module")
def workbench(tmp_path_factory, samples):
    """A signed-in browser, after it has uploaded the reports. Also the addresses that it asked for."""
    folder = tmp_path_factory.mktemp("workbench")
    command = ["-m", "scopelens", "ui", "--library", folder / "library", "--port", 0, "--no-browser"]
    expect.set_options(timeout=90_000)
    with server(command, os.environ | {"SCOPELENS_PASSWORD": PASSWORD}) as address, chromium() as browser:
        page, requests, errors = new_page(browser, address), [], []
        page.on("request", lambda request: requests.append(request.url.replace(address, "")))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("/")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_text("This library is empty")).to_be_visible()
        page.get_by_role("link", name="Add reports").click()
        page.locator("input[type=file]").set_input_files(uploads(folder, samples))
        expect(page.get_by_text("5 reports added.")).to_be_visible(timeout=300_000)
        yield page, requests, errors


@pytest.fixture
def page(workbench):
    page, requests, errors = workbench
    yield page
    assert [url for url in requests if not url.startswith(("/", "blob:", "data:")) or "/fetched" in url] == []
    assert errors == []
    assert page.locator(".notice.error, [data-testid=stException]").count() == 0
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 1280


def uploads(folder, samples):
    chosen = [sample for sample in samples if sample.company in (PUMPS, FOODS)]
    rows = [f"{sample.path.name},{sample.company},{sample.year},{sample.sector}" for sample in chosen]
    (folder / "manifest.csv").write_text("\n".join(["file,company,year,sector", *rows]))
    (folder / "bees.html").write_text(HOSTILE_REPORT)
    (folder / "broken.pdf").write_bytes(b"%PDF-1.7 and nothing more")
    return [
        *(s.path for s in chosen),
        *(folder / name for name in ("manifest.csv", "bees.html", "broken.pdf")),
    ]


def download(page, label):
    settle(page)
    with page.expect_download() as started:
        page.get_by_role("link", name=label).click()
    return started.value


def csv_rows(page):
    return list(csv.DictReader(io.StringIO(Path(download(page, "CSV").path()).read_text("utf-8-sig"))))


def sheets(page):
    workbook = openpyxl.load_workbook(io.BytesIO(Path(download(page, "Excel").path()).read_bytes()))
    tables = {sheet.title: list(sheet.values) for sheet in workbook}
    return {name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for name, rows in tables.items()}


def is_highlighted(page, holder):
    address = page.locator(f"{holder} img").get_attribute("src")
    shown, plain = page.request.get(address), page.request.get(address.partition("&")[0])
    assert shown.ok
    return shown.body() != plain.body()


def search(page, query):
    settle(page)
    page.get_by_label("Query").fill(query)
    page.get_by_label("Query").press("Enter")


def show(page, view):
    settle(page)
    page.get_by_role("radio", name=view).click()


def test_the_investor_searches_marks_asks_and_exports(page):
    page.goto("/")
    search(page, "scope 3 targets")
    card = page.locator(".result").filter(has_text=PUMPS)
    expect(card.locator(".chip").first).to_have_text("25% absolute cut, Scope 3, 2019 to 2030")
    expect(card.locator("mark").first).to_have_text("Scope")
    expect(page.locator(".absent")).to_contain_text("Nothing found for (1)")
    expect(page).to_have_url(re.compile(r"q=scope\+3\+targets"))

    card.locator(".cite").click()
    expect(page.locator(".drawer")).to_contain_text("brindlewick-pumps-2024.pdf")
    assert is_highlighted(page, ".drawer")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".drawer .viewer")).to_have_attribute("data-page", "4")
    assert not is_highlighted(page, ".drawer")
    page.get_by_role("button", name="Close").click()

    card.get_by_role("button", name="Not relevant").click()
    expect(card.get_by_text("raised our ambition")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(card).to_contain_text("raised our ambition")
    card.get_by_role("button", name="Relevant", exact=True).click()
    expect(card.locator("[aria-pressed=true]")).to_be_visible()
    assert {(row["company"], row["page"], row["marked"]) for row in csv_rows(page)} == {
        (PUMPS, "3", "True"),
        (FOODS, "3", "False"),
    }
    search(page, "emissions")
    expect(card.locator("[aria-pressed=true]")).to_have_count(0)
    card.get_by_role("button", name="More hits").click()
    expect(card.locator(".hit").nth(1)).to_be_visible()

    show(page, "Ask")
    expect(page.get_by_text("Answers from")).to_be_visible()
    search(page, "What were the Scope 1 emissions?")
    expect(card.locator(".chip").first).to_have_text("Scope 1, 2024: 38,410 t CO2e")
    assert any("38,410" in row["text"] for row in sheets(page)["Answers"] if row["company"] == PUMPS)


def test_the_analyst_saves_peers_corrects_a_figure_and_exports(page):
    page.goto("/compare?sector=Industrials")
    expect(page.locator(".ranking").first).to_contain_text(re.compile(r"55%\s+2019\s+2030\s+5.00% ✓"))
    page.get_by_role("button", name="Save group").click()
    page.get_by_label("A name for these companies").fill("Pump makers")
    page.get_by_test_id("stFormSubmitButton").get_by_role("button").click()
    expect(page.get_by_text("Saved the group Pump makers.")).to_be_visible()
    page.keyboard.press("Escape")
    visit(page, "Benchmark")
    expect(page.locator(".map .row:not(.head)")).to_have_count(1)

    page.goto("/compare")
    expect(page.get_by_text("3 companies")).to_be_visible()
    choose(page, "Saved group", "Pump makers")
    expect(page.get_by_text("1 company")).to_be_visible()
    for view, text in {"Timeline": "2045 net zero", "Changes": "Raised", "Progress": "On track"}.items():
        show(page, view)
        expect(page.locator(".panel").first).to_contain_text(text)
    choose(page, "Sectors", "Industrials")
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile("(?=.*view=Progress)(?=.*sector=Industrials)"))
    page.reload()
    expect(page.get_by_role("radio", name="Progress")).to_be_checked()
    show(page, "Trends")
    page.locator(".series.s3 a").last.click()
    expect(page.locator(".drawer")).to_contain_text("Scope 3, 2024: 1,621,000 t CO2e")
    assert is_highlighted(page, ".drawer")
    page.keyboard.press("Escape")

    show(page, "Emissions")
    page.get_by_role("link", name="45,650").click()
    page.get_by_text("Correct or reject").click()
    page.get_by_label("Tonnes CO2e").first.fill("45600")
    page.locator(".drawer").get_by_role("button", name="Save").click()
    expect(page.get_by_role("link", name="45,600")).to_be_visible()
    show(page, "Targets")
    page.get_by_role("link", name="net zero").click()
    page.get_by_text("Correct or reject").click()
    page.get_by_role("button", name="Reject").click()
    expect(page.get_by_role("link", name="net zero")).to_have_count(0)

    workbook = sheets(page)
    assert {row["percent"] for row in workbook["Targets"]} == {55, 25}
    assert [(row["tco2e"], row["page"]) for row in workbook["Emissions"] if row["corrected"]] == [(45600, 4)]


def test_the_regulator_opens_a_cell_adds_a_checklist_and_exports(page, tmp_path):
    page.goto("/benchmark?category=Environment")
    expect(page.locator(".map .column").first).to_contain_text("301-1")
    column = (
        page.locator(".column")
        .evaluate_all("all => all.map(one => one.dataset.requirement)")
        .index("gri:305-1")
    )
    cell = page.locator(".map .row").filter(has_text=PUMPS).locator("button").nth(column)
    expect(cell).to_have_accessible_name("Found, and claimed")
    cell.click()
    expect(page.locator(".drawer")).to_contain_text(re.compile(r"GRI 305-1.*points to\s+p. 4", re.DOTALL))
    assert is_highlighted(page, ".drawer")
    page.keyboard.press("Escape")

    page.locator(".map").evaluate("map => map.scrollTo(map.scrollWidth, 0)")
    page.locator(".map .row").filter(has_text=PUMPS).locator(".cells > :last-child > :last-child").hover()
    expect(page.locator(".tip")).to_contain_text(page.locator(".column").last.get_attribute("data-tip"))

    checklist = tmp_path / "audit.csv"
    checklist.write_text("title\nWater withdrawal and water stress\nSubmarine periscope maintenance\n")
    page.get_by_role("button", name="Own checklist").click()
    page.locator("input[type=file]").set_input_files(checklist)
    expect(page.locator(".map .column")).to_have_count(2)
    page.keyboard.press("Escape")
    statuses = [row["status"] for row in csv_rows(page) if row["company"] == PUMPS]
    assert statuses[0] in ("found", "weak")
    assert statuses[1] == "none found"


def test_the_auditor_walks_the_tree_and_exports(page):
    page.goto("/report")
    expect(page.get_by_text("Choose a report")).to_be_visible()
    choose(page, "Report", "brindlewick-pumps-2023")
    page.locator(".tree").get_by_text("Emissions", exact=True).click()
    page.get_by_role("button", name="305-1").click()
    expect(page).to_have_url(re.compile("code=gri%3A305-1"))
    page.get_by_label("Find a requirement").fill("water withdrawal")
    expect(page.locator(".tree button:visible")).to_have_text([re.compile("303-3")])
    expect(page.locator(".stage .viewer")).to_have_attribute("data-page", "4")
    assert is_highlighted(page, ".stage")
    page.get_by_label("Next page").click()
    expect(page.locator(".stage .viewer")).to_have_attribute("data-page", "5")
    page.get_by_role("button", name="Relevant", exact=True).first.click()
    expect(page.locator(".segments [aria-pressed=true]")).to_be_visible()
    expect(page.locator(".stage .viewer")).to_have_attribute("data-page", "5")
    best = sheets(page)["Passages"][0]
    assert (best["file"], best["page"], best["marked"]) == ("brindlewick-pumps-2023.pdf", 4, True)


def test_the_result_follows_the_filters_in_and_out_of_the_address(page):
    page.goto("/?q=scope+3+targets&company=Nobody&year=soon&older=maybe")
    expect(page.locator(".bar")).to_contain_text("of 3 companies in each one's newest report")
    page.get_by_text("Older reports too").click()
    expect(page.locator(".bar")).to_contain_text("in the reports of all years")
    choose(page, "Companies", PUMPS)
    choose(page, "Years", "2023")
    expect(page.locator(".result .cite")).to_have_text([re.compile("2023")])
    choose(page, "Kind", "Targets")
    expect(page.get_by_role("link", name="CSV")).to_have_attribute("href", re.compile("kind=target&"))
    assert {(row["company"], row["year"]) for row in csv_rows(page)} == {(PUMPS, "2023")}

    visit(page, "Benchmark")
    expect(page.locator(".map .row:not(.head)")).to_have_text([re.compile("2024")])
    choose(page, "Year", "2023")
    expect(page.locator(".map .row:not(.head)")).to_have_text([re.compile("2023")])
    choose(page, "Category", "Social")
    choose(page, "Framework", "DNK")
    expect(page.locator(".map .column")).to_have_count(20)
    choose(page, "Category", "Strategy")
    expect(page.locator(".map .column")).to_have_count(4)
    page.reload()
    expect(page.locator(".map .column")).to_have_count(4)

    page.goto("/")
    page.get_by_role("button", name="water stress").click()
    expect(page.get_by_label("Query")).to_have_value("water stress")
    expect(page.locator(".result mark").first).to_be_visible()
    search(page, "")
    expect(page.locator(".welcome")).to_be_visible()


def test_a_sector_and_a_framework_follow_the_visitor_to_other_pages(page):
    page.goto("/compare")
    choose(page, "Sectors", "Industrials")
    page.keyboard.press("Escape")
    visit(page, "Benchmark")
    expect(page.locator(".map .row:not(.head)")).to_have_text([re.compile("Pumps")])
    visit(page, "Report")
    choose(page, "Framework", "TCFD")
    visit(page, "Benchmark")
    expect(page.locator(".map .column")).to_have_count(11)


def test_a_group_holds_the_peers_that_were_chosen_last(page):
    page.goto("/compare")
    choose(page, "Sectors", "Industrials")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Save group").click()
    page.get_by_label("A name for these companies").fill("Industry")
    page.get_by_label("A name for these companies").press("Enter")
    expect(page.get_by_role("combobox", name="Saved group")).to_have_value("Industry")
    page.keyboard.press("Escape")
    assert {row["company"] for row in csv_rows(page)} == {PUMPS}
    choose(page, "Companies", FOODS)
    expect(page.locator(".bar")).to_contain_text("2 companies")
    expect(page.get_by_role("combobox", name="Saved group")).to_have_value("")


def test_a_view_seen_before_shows_what_another_visitor_changed(page):
    page.goto("/compare?view=Emissions")
    figure = page.get_by_role("link", name="38,410")
    [fact] = parse_qs(urlsplit(figure.get_attribute("href")).query)["fact"]
    show(page, "Targets")
    settle(page)
    action = {"name": "correct", "arguments": {"fact": fact, "tco2e": "38400"}}
    assert page.request.post("/result/action", data=action).ok
    show(page, "Emissions")
    expect(page.get_by_role("link", name="38,400")).to_be_visible()


def test_names_and_report_text_stay_text_until_the_report_is_removed(page):
    page.goto("/library")
    expect(page.locator(".uploads")).to_contain_text("broken.pdf: ")
    row = page.get_by_role("form", name="bees.html")
    row.get_by_label("Company").fill(HOSTILE_NAME)
    row.get_by_label("Company").press("Enter")
    expect(page.locator(".toast")).to_contain_text(HOSTILE_NAME)

    visit(page, "Search")
    choose(page, "Companies", HOSTILE_NAME)
    search(page, "beekeepers honey")
    expect(page.locator(".result h3")).to_have_text(HOSTILE_NAME)
    expect(page.locator(".result .passage")).to_contain_text(HOSTILE_TEXT)
    expect(page.get_by_test_id("stMultiSelect").first).to_contain_text(HOSTILE_NAME)
    assert csv_rows(page)[0]["company"] == f"'{HOSTILE_NAME}"
    page.locator(".result .cite").click()
    expect(page.locator(".drawer .cited")).to_contain_text(HOSTILE_TEXT)
    assert page.locator("u, em, strong, .katex, .sl img").count() == 0
    page.keyboard.press("Escape")

    visit(page, "Library")
    row.get_by_role("button", name="Remove").click()
    expect(row).to_have_count(0)
    assert len(csv_rows(page)) == 4


def test_signing_out_closes_pictures_and_downloads(page):
    page.goto("/?q=water")
    page.locator(".result .cite").first.click()
    picture = page.locator(".drawer img").get_attribute("src")
    page.keyboard.press("Escape")
    addresses = [picture, page.get_by_role("link", name="CSV").get_attribute("href")]
    assert [page.request.get(address).status for address in addresses] == [200, 200]
    page.get_by_role("link", name="Sign out").click()
    expect(page.get_by_label("Password")).to_be_visible()
    assert [page.request.get(address).status for address in addresses] == [401, 401]
    assert page.request.post("/result/action", data={"name": "remove", "arguments": {}}).status == 401
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    expect(page.get_by_label("Query")).to_be_visible()
