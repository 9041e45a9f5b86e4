"""Writes the demo's sample reports. The companies are fictional, and say so on every page."""

from dataclasses import dataclass
from pathlib import Path

import pymupdf

from scopelens.demo.content import FIRST_FACT_YEAR, Chapter, Company, Wording, load
from scopelens.demo.sheet import Sheet
from scopelens.errors import ScopelensError

FIRST_CHAPTER_PAGE = 2
YEARS_IN_A_TABLE = 3
INDEX_COLUMNS = (0, 100, 380)
OMITTED_CODE = "305-6"


@dataclass(frozen=True, slots=True)
class Sample:
    """A sample report on disk, with what a library needs to know of it."""

    path: Path
    company: str
    year: int
    sector: str


def write_samples(folder: Path) -> list[Sample]:
    """Writes the sample PDFs into `folder`. Their bytes are the same each time."""
    outline = load("outline", list[Chapter])
    companies = load("companies", list[Company])
    wordings = {language: load(language, Wording) for language in {each.language for each in companies}}
    samples = []
    for company in companies:
        for year in company.reports:
            path = folder / f"{company.file}-{year}.pdf"
            _save(path, _Report(company, year, wordings[company.language]).pdf(outline))
            samples.append(Sample(path, company.name, year, company.sector))
    return samples


def _save(path: Path, pdf: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pdf)
    except OSError as error:
        raise ScopelensError(f"Cannot write the sample {path}: {error.strerror}") from error


class _Report:
    """One company's report for one year."""

    def __init__(self, company: Company, year: int, wording: Wording) -> None:
        self._company, self._year, self._wording = company, year, wording
        self._edition = company.reports[year]
        self._values = {name: company.fact(name, year) for name in company.facts}
        self._values |= {"company": company.name, "unit": company.unit}
        self._values |= {"year": str(year), "base_year": str(company.base_year)}

    def pdf(self, outline: list[Chapter]) -> bytes:
        title, footer = self._filled(self._wording.title), self._filled(self._wording.footer)
        with pymupdf.open() as document:
            cover = Sheet(document, self._company.colour)
            cover.cover(self._company.name, title, self._wording.notice)
            cover.finish(footer)
            for number, chapter in enumerate(outline, FIRST_CHAPTER_PAGE):
                sheet = Sheet(document, self._company.colour)
                self._draw(sheet, chapter)
                sheet.finish(footer, str(number))
            index = Sheet(document, self._company.colour)
            index.title(self._wording.chapters["index"])
            index.table(self._index_rows(outline), INDEX_COLUMNS)
            index.finish(footer, str(document.page_count))
            document.set_metadata({"title": title, "author": self._company.name})
            return bytes(document.tobytes(garbage=3, deflate=True, no_new_id=True))

    def _draw(self, sheet: Sheet, chapter: Chapter) -> None:
        sheet.title(self._wording.chapters[chapter.chapter])
        if chapter.tiles:
            sheet.tiles([(self._values[name], self._wording.facts[name]) for name in chapter.tiles])
        if chapter.emissions:
            sheet.table(self._emission_rows(), note=self._edition.footnote)
        sheet.columns([self._section(topic) for topic in chapter.topics])
        if chapter.table:
            sheet.table(self._fact_rows(chapter.table))
        if chapter.chart:
            sheet.chart(self._label("chart"), self._bars())

    def _section(self, name: str) -> tuple[str, list[str]]:
        topic = self._wording.topics[name]
        own = (self._company.prose | self._edition.prose).get(name)
        shared = self._filled(topic.text)
        paragraphs = [own, shared] if topic.closes else [shared, own]
        return topic.heading, [paragraph for paragraph in paragraphs if paragraph]

    def _emissions(self) -> dict[str, dict[str, float]]:
        """The figures of each column of the emission table, under its heading."""
        headings = {self._company.base_year: self._label("base_year")} if self._company.base_year else {}
        headings |= {year: str(year) for year in range(self._year - YEARS_IN_A_TABLE + 1, self._year + 1)}
        return {
            heading: self._company.emissions[year] | self._edition.restated.get(year, {})
            for year, heading in headings.items()
        }

    def _emission_rows(self) -> list[list[str]]:
        columns = self._emissions()
        rows = [
            [label, *(self._amount(figures[scope]) for figures in columns.values())]
            for scope, label in self._wording.scopes.items()
        ]
        return [[self._label("emissions"), *columns], *rows]

    def _bars(self) -> list[tuple[str, float, str]]:
        totals = {name: figures["scope1"] + figures["market"] for name, figures in self._emissions().items()}
        return [(name, total, self._amount(total)) for name, total in totals.items()]

    def _fact_rows(self, names: list[str]) -> list[list[str]]:
        years = range(FIRST_FACT_YEAR, self._year + 1)
        rows = [
            [self._wording.facts[name], *(self._company.fact(name, year) for year in years)] for name in names
        ]
        return [[self._label("indicator"), *map(str, years)], *rows]

    def _index_rows(self, outline: list[Chapter]) -> list[list[str]]:
        numbers = {chapter.chapter: str(page) for page, chapter in enumerate(outline, FIRST_CHAPTER_PAGE)}
        chapters = {code: chapter.chapter for chapter in outline for code in chapter.codes}
        cells = {code: numbers[name] for code, name in (chapters | self._company.unbacked).items()}
        cells[OMITTED_CODE] = self._label("omitted")
        rows = [
            [f"GRI {code}", title, cells[code]]
            for code, title in self._wording.disclosures.items()
            if code in cells
        ]
        return [[self._label("code"), self._label("disclosure"), self._label("page")], *rows]

    def _amount(self, value: float) -> str:
        return self._company.number(value, self._company.decimals)

    def _label(self, name: str) -> str:
        return self._filled(self._wording.labels[name])

    def _filled(self, template: str) -> str:
        return template.format_map(self._values)
