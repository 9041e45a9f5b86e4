"""Search results and answers, one for each company."""

from collections.abc import Sequence
from dataclasses import dataclass

from scopelens.records.document import Box, SegmentType
from scopelens.records.emission import Emission
from scopelens.records.hit import Hit
from scopelens.records.report import Report
from scopelens.records.target import Target


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A company's hits, best first. `reports` are those of its reports that were searched.

    `note` is set where the query asks for a target or figure, and none such was extracted from them.
    """

    company: str
    sector: str | None
    reports: tuple[Report, ...]
    hits: tuple[Hit, ...]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Cards:
    """The companies with hits, best first, and the names of those for which nothing was found."""

    found: tuple[Card, ...] = ()
    nothing_found: tuple[str, ...] = ()

    @property
    def hits(self) -> list[Hit]:
        """All cards' hits in one list, for export."""
        return [hit for card in self.found for hit in card.hits]


@dataclass(frozen=True, slots=True, kw_only=True)
class Quote:
    """A report's own words. `boxes` are those of the passage that they stand in, and `id` is its hit's."""

    company: str
    year: int | None
    file: str
    page: int
    text: str
    score: float
    id: str
    report_id: str
    boxes: tuple[Box, ...] = ()
    type: SegmentType = SegmentType.PARAGRAPH


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """A sentence written by the user's language model, and the report's words that back it."""

    text: str
    quote: Quote


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What one company's reports say to a question.

    Attributes:
        answered: False where the reports don't say.
        text: The answer in brief: the targets or figures asked for, else the best quote, else that the
            reports don't say. `file` and `page` cite it.
        targets: The extracted targets that the question asks for. `emissions` likewise.
        written: The language model's statements whose quotes were found in the passages.
        dropped: How many of its statements were not backed, and are left out.
        note: Anything to keep in mind, such as unread pages or that the language model failed.
    """

    company: str
    year: int | None
    answered: bool
    text: str
    file: str | None = None
    page: int | None = None
    quotes: tuple[Quote, ...] = ()
    targets: tuple[Target, ...] = ()
    emissions: tuple[Emission, ...] = ()
    written: tuple[Statement, ...] = ()
    dropped: int = 0
    note: str = ""


def answer_sheets(answers: Sequence[Answer]) -> dict[str, list[object]]:
    """The answers and their sources as flat lists, for a workbook. Empty lists are left out."""
    brief = ("company", "year", "answered", "text", "file", "page", "note")
    sheets: dict[str, list[object]] = {
        "Answers": [{name: getattr(answer, name) for name in brief} for answer in answers],
        "Quotes": [quote for answer in answers for quote in answer.quotes],
        "Targets": [target for answer in answers for target in answer.targets],
        "Emissions": [figure for answer in answers for figure in answer.emissions],
        "Written": [
            {"company": s.quote.company, "statement": s.text, "quote": s.quote.text}
            | {"file": s.quote.file, "page": s.quote.page}
            for answer in answers
            for s in answer.written
        ],
    }
    return {name: rows for name, rows in sheets.items() if rows or name == "Answers"}
