"""Emission figures in sentences and call-outs: "Scope 1 emissions were 280 t in 2022 (2021: 143 t)"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.amounts import Amount, find_amounts, states_amount
from scopelens.indexer.carbon.emissions.categories import CATEGORY_WORDS
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.grid import value_in
from scopelens.indexer.carbon.emissions.labels import (
    beyond_definition,
    describes_scope,
    read_label,
    scope_name,
)
from scopelens.indexer.carbon.emissions.owner_words import OF_OTHERS, ON_INVESTMENTS
from scopelens.indexer.carbon.emissions.ownership import names_one_part
from scopelens.indexer.carbon.emissions.readings import Reading, Trust
from scopelens.indexer.carbon.emissions.subjects import Subject, find_mentions, find_subjects
from scopelens.indexer.carbon.emissions.units import Unit, gas_named, read_unit
from scopelens.indexer.carbon.emissions.years import Year, find_relative_years, find_years
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.citation import Citation
from scopelens.records.document import Cell, Segment, SegmentType

_LONGEST_SENTENCE = 900
_ANNOUNCED_UNIT = re.compile(r"\([^()]{1,50}\)(?::?\n|: (?=Scope))")
_LABEL_OVER_VALUE = re.compile(r"([^\n]{1,120})\n([\d.,’' ]{1,15})")
_COMPARED = re.compile(
    rf"\b(?:{phrases.COMPARED_WITH})(?: (?:the|our|a|dem|base|baseline|year|basisjahr|jahr))* $"
)
_ASIDE = re.compile("|".join(phrases.ASIDES))
_PLACE = re.compile(r"\b(?:[Ii]n|[Aa]cross) (?:the |our )?([A-Z]\w+)")
_REMARK = re.compile(r"(?:, | and | und )(?!net |after |nach )(?=\D)")
_SOURCE_LIST = re.compile(r"dire[ck]t.{1,120} (?:and|und) |scope [13] \([^()]{1,60}(?:,| and| und) ")
_ARRIVES_AT = re.compile(rf"\b(?:to|auf) (?:(?:{phrases.APPROXIMATELY}) )?$")
_THE_WHOLE = re.compile(f"(?:{'|'.join(phrases.THE_WHOLE)})$")
_INDEX_CODE = re.compile(r"305-[123]\b|-110a\.1|gross global scope 1")


def read_prose(position: int, context: Context) -> Iterator[Reading]:
    """Yield the figures that the sentences of a segment state."""
    folded = context.folded[position]
    if "scope" not in folded and "dire" not in folded:
        return
    text = _running_text(context.segments[position])
    announced = _ANNOUNCED_UNIT.search(text)
    unit = read_unit(announced[0]) if announced else None
    if not unit and not states_amount(fold_case(text)):
        return
    last_year: Year | None = None
    for line in text.splitlines():
        is_about_a_part = False
        for sentence in split_sentences(line):
            if len(sentence) > _LONGEST_SENTENCE:
                continue
            reader = _Sentence(" ".join(sentence.split()), position, context, unit)
            for reading in reader.readings(last_year):
                is_part = is_about_a_part and not reading.is_total
                yield replace(reading, trust=Trust.UNCONFIRMED) if is_part else reading
            last_year = reader.own_year(0, len(sentence)) or last_year
            is_about_a_part = is_about_a_part or bool(phrases.ABOUT_ONE_PART.search(reader.folded))


def read_sentence(text: str, position: int, context: Context) -> Iterator[Reading]:
    """Yield the figures of one sentence, which is cited as part of the segment at `position`."""
    return _Sentence(text[:_LONGEST_SENTENCE], position, context, None).readings(None)


def _running_text(segment: Segment) -> str:
    """A segment's text. Of a table, only the cells that state a figure together with its scope."""
    if segment.type != SegmentType.TABLE:
        callout = _LABEL_OVER_VALUE.fullmatch(segment.text)
        return f"{callout[1]}: {callout[2]}" if callout else segment.text
    return "\n".join(statement for row in segment.text.splitlines() for statement in _statements(row))


def _statements(row: str) -> list[str]:
    """The cells that name a scope and an amount, or the question and the answer in the row of an index."""
    cells = [cell.strip() for cell in row.split("|")]
    answers = [cell for cell in cells if states_amount(fold_case(cell))]
    if len(answers) == 1 and "cope" not in answers[0] and _INDEX_CODE.search(fold_case(row)):
        questions = [cell for cell in cells[: cells.index(answers[0])] if read_label(cell).numbered]
        if len(questions) == 1 and not any(value_in(Cell(cell)) for cell in cells if cell not in answers):
            return [f"{questions[0]} | {answers[0]}"]
    # A cell keeps a list on one line, and its unit may stand only before the first item.
    return [
        cell.replace(" • ", "\n• ")
        for cell in cells
        if "cope" in cell and (cell in answers or "): • " in cell)
    ]


def _lists_sources(text: str, narrowing: frozenset[str], scopes: tuple[int, ...]) -> bool:
    """True for "direct emissions from heating and vehicles" and "Scope 1 (heating, vehicles)"."""
    is_list = _SOURCE_LIST.search(fold_case(text)) and len(narrowing) > 1
    return bool(is_list) and narrowing <= phrases.LISTED_SOURCES.get(scopes, frozenset())


def _is_of_another_time(before: str, is_dated: bool) -> bool:
    """Whether the words before an amount make it a starting point, a base year's, or a sum over years."""
    if before.endswith("from ") or (not is_dated and phrases.BASE_YEAR.search(before)):
        return True
    return bool(phrases.OTHER_TIME.search(before)) and not _ARRIVES_AT.search(before)


class _Sentence:
    def __init__(self, text: str, position: int, context: Context, unit: Unit | None) -> None:
        self.text, self.folded, self.position, self.context = text, fold_case(text), position, context
        self.segment = context.segments[position]
        relative = find_relative_years(text, context.year) if context.year else ()
        self.years = sorted([*find_years(text), *relative], key=lambda year: year.start)
        self.mentions = find_mentions(text)
        if self.mentions and phrases.BESIDES.fullmatch(self.folded[: self.mentions[0].start].strip()):
            del self.mentions[0]
        self.amounts = find_amounts(text, self.years, self.mentions, unit) if self.mentions else []

    def readings(self, earlier_year: Year | None) -> Iterator[Reading]:
        """Yield the sentence's figures. `earlier_year` is the one that its paragraph last spoke of."""
        subjects = find_subjects(self.text, self.amounts, self.mentions)
        for amount, subject in zip(self.amounts, subjects, strict=True):
            if subject is None or amount.unit.is_ratio or amount.is_difference:
                continue
            if _THE_WHOLE.search(self.folded, 0, amount.start):
                continue
            year = amount.year or self.own_year(0, amount.start) or self.own_year(amount.end, len(self.text))
            if not amount.year and _is_of_another_time(self.folded[: amount.start], is_dated=bool(year)):
                continue
            if reading := self._reading(amount, subject, year or self._implied_year(earlier_year)):
                yield reading

    def own_year(self, start: int, end: int) -> Year | None:
        """The last year in this stretch that is neither compared with nor tied to a later amount."""
        tied = [amount.year for amount in self.amounts[1:]]
        free = [
            year
            for year in self.years
            if start <= year.start < end
            and year not in tied
            and not _COMPARED.search(self.folded[max(0, year.start - 50) : year.start])
            and not self.folded[year.end :].startswith((" level", "’s", "'s"))
            and not (
                self.folded.endswith(("(", "; "), 0, year.start) and self.folded.startswith(":", year.end)
            )
        ]
        return free[-1] if free else None

    def _implied_year(self, earlier_year: Year | None) -> Year:
        """The year of a sentence that names none but those that it compares with."""
        compared = max((year.number or 0 for year in self.years if year.label[-1].isdigit()), default=0)
        if earlier_year and (earlier_year.number or 0) > max(compared, (self.context.year or 0) - 3):
            return earlier_year
        return Year(self.context.year, "")

    def _reading(self, amount: Amount, subject: Subject, year: Year) -> Reading | None:
        label, close = read_label(f"{subject.lead} {subject.close}"), read_label(subject.close)
        method = (subject.method or close.method or label.method) if 2 in subject.scopes else None
        category = close.category if subject.scopes == (3,) else None
        scope = f"3.{category}" if category else scope_name(subject.scopes, method)
        number, doubt = self.context.read_number(amount.printed, amount.unit)
        data_year = self.context.data_year(year)
        if scope is None or number is None or data_year is None:
            return None
        return Reading(
            scope=scope,
            year=data_year,
            number=number,
            printed_value=amount.printed,
            unit=replace(amount.unit, gas=amount.unit.gas or gas_named(self.text)),
            trust=self._trust(amount, subject, is_dated=bool(year.label)),
            citation=Citation(self.segment.page, self.position, self.segment.boxes, self.text),
            source=self.position,
            method=method,
            boundary=label.boundary,
            is_total=label.is_total,
            doubt=doubt,
        )

    def _trust(self, amount: Amount, subject: Subject, is_dated: bool) -> Trust:
        *_, clause = re.split(r"[,;:•]", subject.lead)
        narrowing = self._narrowing(f"{clause} {subject.close}", subject.scopes)
        if subject.scopes == (3,) and read_label(subject.close).category:
            narrowing -= CATEGORY_WORDS
        is_described = _lists_sources(f"{clause} {subject.close}", narrowing, subject.scopes)
        if self._is_doubtful(amount) or not (is_described or describes_scope(narrowing, subject.scopes)):
            return Trust.UNCONFIRMED
        # Kilograms of something unnamed are waste or paper that an infographic sets beside the scope.
        if phrases.A_CHANGE_IN.search(fold_case(clause)) or (amount.unit.tonnes < 1 and not amount.unit.gas):
            return Trust.UNCONFIRMED
        opening = self.text[: min(self.amounts[0].start, self.mentions[0].start)]
        if phrases.PART_OF_COMPANY.search(fold_case(_ASIDE.sub(" ", f"{opening} {subject.lead}"))):
            return Trust.UNCONFIRMED
        if self._narrowing(" ".join(_PLACE.findall(f"{opening} {subject.lead}")), subject.scopes):
            return Trust.UNCONFIRMED
        is_loose = narrowing or self._narrowing(f"{opening} {subject.lead}", subject.scopes)
        return (
            Trust.LOOSE_PROSE
            if is_loose or not is_dated or self.segment.type == SegmentType.TABLE
            else Trust.PROSE
        )

    def _is_doubtful(self, amount: Amount) -> bool:
        """Whether the sentence may be about plans, offsets or others, or is a jumble of chart labels."""
        remark = _REMARK.search(self.folded, amount.end)
        is_fact = remark and phrases.MEASURED.search(self.folded, 0, amount.start)
        stated = words.EXCLUSION.sub(
            " ", self.folded[: remark.start()] if remark and is_fact else self.folded
        )
        cues = (phrases.NOT_MEASURED, words.PLAN, words.NOT_GROSS, words.SUPERSEDED)
        heading = fold_case(" ".join(self.segment.headings[-1:]))
        is_jumble = self.segment.type == SegmentType.FIGURE and (
            len(self.mentions) > 1 or len(self.amounts) > 1
        )
        return (
            is_jumble
            or any(cue.search(stated) for cue in cues)
            or bool(OF_OTHERS.search(f"{heading} {self.folded}") or ON_INVESTMENTS.search(heading))
            or (names_one_part(heading) and not words.TOTAL.search(self.folded))
        )

    def _narrowing(self, text: str, scopes: tuple[int, ...]) -> frozenset[str]:
        harmless = (phrases.LINKING_WORDS, self.context.own_name, self.context.possessor)
        return beyond_definition(read_label(_ASIDE.sub(" ", text)).other_words.difference(*harmless), scopes)
