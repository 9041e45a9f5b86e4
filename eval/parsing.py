"""How well and how fast PDFs are parsed: emission figures in their cells, and pages a second."""

import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pymupdf

from scopelens.errors import ScopelensError
from scopelens.indexer.parsing.layout.assemble import assemble
from scopelens.indexer.parsing.pdf import read_sheet
from scopelens.records.document import Cell, Document, Table
from scopelens.training.corpus import read_rows

SPEED_REPORTS = 12
SPEED_PAGES = 8
FEWEST_WORDS_ON_A_TEXT_PAGE = 30
OTHER_METHOD = {"market": ("location", "standort"), "location": ("market", "markt")}
_WORD = re.compile(r"[^\W\d]{3}")


@dataclass(frozen=True, slots=True)
class CellCheck:
    """A figure of the key, with the row label and column heading that it was found under, if it was."""

    file: str
    pages: str
    year: str
    scope: str
    printed: str
    label: str | None = None
    heading: str | None = None

    @property
    def found(self) -> bool:
        """Whether the figure stands alone in a cell, in a row of its scope and under its year."""
        return self.label is not None


@dataclass(frozen=True, slots=True)
class ParsingSpeed:
    """Pages per second of CPU time, on the same pages."""

    pages: int
    ours: float
    pymupdf4llm: float


def check_table_cells(data: Path, part: str = "tune") -> list[CellCheck]:
    """Look up each `table` figure of the emissions key in the parsed tables of its pages.

    The key does not give rows' labels: the right row is one whose label names the figure's scope.
    """
    keys = data / "keys"
    files = {row["file"] for row in read_rows(keys / "carbon-reports.csv") if row["part"] == part}
    rows = [r for r in read_rows(keys / "emissions.csv") if r["file"] in files and r["display"] == "table"]
    checks = []
    for file in sorted({row["file"] for row in rows}):
        with pymupdf.open(data / "reports" / file) as pdf:
            document = _parse(pdf)
        checks += [_check(row, document) for row in rows if row["file"] == file]
    return checks


def measure_speed(data: Path, reports: int = SPEED_REPORTS, pages: int = SPEED_PAGES) -> ParsingSpeed:
    """Time both parsers on the middle text pages of reports spread evenly over the corpus."""
    import pymupdf4llm

    files = sorted((data / "reports").glob("*.pdf"))
    if not files:
        raise ScopelensError(f"No PDFs in {data / 'reports'}")
    samples = [_text_pages(file, pages) for file in files[:: max(len(files) // reports, 1)][:reports]]
    # Loading its model is not parsing.
    pymupdf4llm.to_markdown(pymupdf.open(stream=samples[0]), pages=[0], use_ocr=False)
    count, ours, theirs = 0, 0.0, 0.0
    for sample in samples:
        start = time.process_time()
        count += len(_parse(pymupdf.open(stream=sample)).pages)
        middle = time.process_time()
        pymupdf4llm.to_markdown(pymupdf.open(stream=sample), use_ocr=False)
        ours, theirs = ours + middle - start, theirs + time.process_time() - middle
    return ParsingSpeed(count, count / ours, count / theirs)


def _parse(pdf: pymupdf.Document) -> Document:
    return assemble(read_sheet(page) for page in pdf.pages())


def _text_pages(file: Path, count: int) -> bytes:
    with pymupdf.open(file) as pdf:
        numbers = [p.number for p in pdf.pages() if len(p.get_text("words")) >= FEWEST_WORDS_ON_A_TEXT_PAGE]
        start = max((len(numbers) - count) // 2, 0)
        pdf.select(numbers[start : start + count] or [0])
        return bytes(pdf.tobytes())


def _check(key: dict[str, str], document: Document) -> CellCheck:
    pages = set(map(int, re.findall(r"\d+", key["pages"])))
    tables = [segment.table for segment in document.segments if segment.table and segment.page in pages]
    places = (place for table in tables for place in _places(table, key["printed_value"], key["year"]))
    place = next((place for place in places if _names_scope(" ".join(place), key["scope"])), ())
    return CellCheck(key["file"], key["pages"], key["year"], key["scope"], key["printed_value"], *place)


def _names_scope(label: str, scope: str) -> bool:
    number, _, method = scope.partition("-")
    names_number = all(re.search(rf"scope\W?(?:\d\W{{1,5}})?{n}", label, re.I) for n in number.split("+"))
    return names_number and not any(cue in label.lower() for cue in OTHER_METHOD.get(method, ()))


def _places(table: Table, printed: str, year: str) -> Iterable[tuple[str, str]]:
    """The row label and column heading of each cell that holds just this figure and belongs to this year."""
    header, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
    group = ""
    for row in body:
        # A row such as "Group total" is of the scope that was last named above it.
        group = next((cell.text for cell in row if "scope" in cell.text.lower()), group)
        for index, cell in enumerate(row):
            if cell.text.split() != printed.split():
                continue
            heading = _text(head[index] for head in header)
            label = _text(other for other in row[:index] if other.text == year or _WORD.search(other.text))
            if label and _year_in(heading, label, header, table.caption, year):
                yield label if "scope" in label.lower() else f"{group or table.caption}: {label}", heading


def _year_in(heading: str, label: str, header: Sequence[Sequence[Cell]], caption: str, year: str) -> bool:
    """The column must name the year. Only where no column names one may the row or the caption do so."""
    years = re.compile(r"(?:19|20)\d\d|(?<=FY)\d\d\b|(?<=\d/)\d\d\b")
    by_column = any(years.search(cell.text) for row in header for cell in row[1:])
    named = years.findall(heading) if by_column else years.findall(label) or years.findall(caption)
    return bool(named) and named[-1][-2:] == year[-2:]


def _text(cells: Iterable[Cell]) -> str:
    return " ".join(cell.text for cell in cells if cell.text)
