"""What the whole report says about how to read its figures."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from scopelens.indexer.carbon.emissions import names
from scopelens.indexer.carbon.emissions.headings import scope_headings
from scopelens.indexer.carbon.emissions.owner_words import FINANCED_EMISSIONS
from scopelens.indexer.carbon.emissions.units import Unit
from scopelens.indexer.carbon.emissions.years import Year, find_years, fiscal_shift
from scopelens.indexer.carbon.numbers import (
    COMMA,
    POINT,
    Number,
    decimal_mark_shown,
    parse_number,
    reads_both_ways,
    usual_decimal_mark,
)
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.records.document import Segment, SegmentType

OLDEST_YEAR = 1990

_FOOTNOTE_START = re.compile(
    r"(?:^|(?<=[.\n]) ?)[(\[]?(\d\d?|[A-Za-z](?=[)\]])|\*{1,4}|[†‡#^])[)\].]? ?(?=[A-ZÄÖÜ])"
)
_KILOGRAM = 1e-3
_SAMPLED_SEGMENTS = 200


class Context:
    """A report's segments, with its year, number style, fiscal calendar and own name."""

    def __init__(self, segments: Sequence[Segment], report_year: int | None, language: str) -> None:
        self.segments = segments
        self.folded = [fold_case(segment.text) for segment in segments]
        texts = [segment.text for segment in segments]
        sample = texts[:: max(1, len(texts) // _SAMPLED_SEGMENTS)]
        self.year = report_year or _commonest_year(sample)
        self.language = language
        self.decimal_mark = usual_decimal_mark(texts, language)
        self.fiscal_shift = fiscal_shift(texts)
        self.own_name = names.legal_name(sample)
        # This may be a country, so it is taken for the company in sentences only.
        self.possessor = names.possessor(sample)
        self.scope_headings = scope_headings(segments)
        self.on_page: defaultdict[int, list[int]] = defaultdict(list)
        for position, segment in enumerate(segments):
            self.on_page[segment.page].append(position)

    @cached_property
    def parent_groups(self) -> frozenset[str]:
        """The names of the groups that the company is a subgroup of."""
        return names.parent_groups("\n".join(segment.text for segment in self.segments))

    @cached_property
    def reports_financed_emissions(self) -> bool:
        """Whether the report is that of a lender or an investor."""
        return any(map(FINANCED_EMISSIONS.search, self.folded))

    def data_year(self, year: Year) -> Year | None:
        """The year by its end, or None where it cannot be one with measured data."""
        if year.number is None:
            return None
        number = year.number + (self.fiscal_shift if year.named_fiscal else 0)
        is_fiscal = not year.label.isdigit()
        if number < OLDEST_YEAR or (self.year is not None and number > self.year + is_fiscal):
            return None
        return year._replace(number=number)

    def read_number(
        self, printed: str, unit: Unit | None, local_mark: str | None = None
    ) -> tuple[Number | None, str | None]:
        """A printed figure, and the doubt about it if any. `local_mark` is what its neighbours show."""
        number = parse_number(printed, local_mark or self.decimal_mark)
        if number is None or unit is None or unit.tonnes != 1 or unit.is_ratio or number.value < 1:
            return number, None
        if number.step < _KILOGRAM / 2 and number.value > 100:
            return number, "a note's mark may be joined to it"
        if local_mark or unit.maybe_mega or number.step == 1 or not reads_both_ways(printed):
            return number, None
        # Whole companies are not weighed to the kilogram: this is more likely another country's thousands.
        if COMMA in printed and self.language == "en":
            return parse_number(printed, POINT), None
        return number, f"{printed} may have a decimal mark or a thousands mark"

    def footnotes(self, position: int) -> dict[str, str]:
        """The lower-case footnotes on a segment's page, by mark. Those that follow it count first."""
        notes: dict[str, str] = {}
        places = self.on_page[self.segments[position].page]
        for place in sorted(places, key=lambda place: place < position):
            if self.segments[place].type == SegmentType.FOOTNOTE:
                pieces = _FOOTNOTE_START.split(self.segments[place].text)
                for mark, text in zip(pieces[1::2], pieces[2::2], strict=True):
                    notes.setdefault(mark, fold_case(text))
        return notes


def local_decimal_mark(numbers: Sequence[str]) -> str | None:
    """The decimal mark that the figures of one table or chart show.

    A whole 987 beside 1.234 shows that the point groups thousands.
    """
    if shown := decimal_mark_shown(numbers):
        return shown
    marks = {number[-4] for number in numbers if reads_both_ways(number)}
    if len(marks) == 1 and any(number.isdigit() and 2 <= len(number) <= 3 for number in numbers):
        return COMMA if marks == {POINT} else POINT
    return None


def _commonest_year(texts: Sequence[str]) -> int | None:
    years = Counter(year.number for text in texts for year in find_years(text) if year.number)
    return years.most_common(1)[0][0] if years else None
