"""Emission figures in sentences and call-outs: "Scope 1 emissions were 280 t in 2022 (2021: 143 t)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.labels import read_label, scope_name
from scopelens.indexer.carbon.emissions.readings import Reading, Trust
from scopelens.indexer.carbon.emissions.units import Unit, gas_named, read_unit, unit_after
from scopelens.indexer.carbon.emissions.years import Year, find_relative_years, find_years
from scopelens.indexer.carbon.numbers import NUMBER
from scopelens.indexer.carbon.scopes import ScopePhrase, find_named_scopes, fold_case
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.citation import Citation
from scopelens.records.document import SegmentType

_LONGEST_SENTENCE = 900
_HAS_AMOUNT = re.compile(
    r"\d ?(?:[mk]?t\b|[mk]?t-?co|kg|m?mt|ton|metri|mi[lo]|thous|tsd|mn|kilo|mega|[mk] ?t)"
)
_NO_LEVEL_BEFORE = re.compile(
    rf"(?:\b(?:{phrases.NOT_A_LEVEL})(?: (?:{phrases.APPROXIMATELY}))? |[-+−<>] ?)$"
)
_NO_LEVEL_AFTER = re.compile(rf" (?:{phrases.AFTER_A_DIFFERENCE})\b")
_COMPARED = re.compile(
    rf"\b(?:{phrases.COMPARED_WITH})(?: (?:the|our|a|dem|base|baseline|year|basisjahr|jahr))* $"
)
_BEFORE_ITS_YEAR = re.compile(
    r"(?: of)?(?: \w+)?(?: emissions)?,? ?(?:\(|(?:in|for|during|im)(?: the| jahre?)?(?: year)? )"
)
_AFTER_ITS_YEAR = re.compile(r" ?: ?")
_BEFORE_ITS_SCOPE = re.compile(r"(?:[ (]{1,2}[\w₂-]+){0,6}[ (]{0,2}")
_CLAUSE_END = re.compile(r"[,;:.]|\b(?:and|und|while|whereas|sowie|with|which|compared|but)\b|$")
_ANNOUNCED_UNIT = re.compile(r"\([^()]{1,50}\):?\n")
_FRONTED = re.compile(rf"(?:at|with|mit) (?:(?:{phrases.APPROXIMATELY}) )?")
_LEADS_TO_SCOPE = re.compile(r"\(|\b(?:of|in|for|from|under|auf|aus|im)\b")


@dataclass(frozen=True, slots=True)
class _Amount:
    start: int
    end: int
    printed: str
    unit: Unit


@dataclass(frozen=True, slots=True)
class _Subject:
    """What an amount is of: its scopes, the words close to them, and the words that lead up to them."""

    scopes: tuple[int, ...]
    close: str
    lead: str


def read_prose(position: int, context: Context) -> Iterator[Reading]:
    """Yield the figures that the sentences of a segment state."""
    text = context.segments[position].text
    announced = _ANNOUNCED_UNIT.search(text)
    unit = read_unit(announced[0]) if announced else None
    if not unit and not _HAS_AMOUNT.search(context.folded[position]):
        return
    last_year: Year | None = None
    for sentence in split_sentences(text):
        if len(sentence) <= _LONGEST_SENTENCE:
            reader = _Sentence(" ".join(sentence.split()), position, context, unit)
            yield from reader.readings(last_year)
            last_year = reader.own_year(0, len(sentence)) or last_year


class _Sentence:
    def __init__(self, text: str, position: int, context: Context, unit: Unit | None) -> None:
        self.announced_unit = unit
        self.text, self.folded, self.position, self.context = text, fold_case(text), position, context
        self.years = sorted(
            [*find_years(text), *(find_relative_years(text, context.year) if context.year else ())],
            key=lambda year: year.start,
        )
        self.mentions = list(find_named_scopes(text)) or self._unnumbered_mentions()
        self.amounts = self._amounts()
        self.bound = [self._bound_year(amount) for amount in self.amounts]

    def readings(self, earlier_year: Year | None) -> Iterator[Reading]:
        """Yield the sentence's figures. `earlier_year` is the one that its paragraph last spoke of."""
        for amount, bound, subject in zip(self.amounts, self.bound, self._subjects(), strict=True):
            if subject is None or amount.unit.is_ratio or self._is_difference(amount):
                continue
            stated = bound or self.own_year(0, amount.start) or self.own_year(amount.end, len(self.text))
            year = stated or self._implied_year(earlier_year)
            if not bound and self.folded[: amount.start].endswith("from "):
                continue
            if reading := self._reading(amount, subject, year, is_dated=bool(stated or earlier_year)):
                yield reading

    def _implied_year(self, earlier_year: Year | None) -> Year:
        """The year of a sentence that names none but those that it compares with."""
        latest_compared = max(
            (year.number or 0 for year in self.years if year.label[-1].isdigit()), default=0
        )
        if earlier_year and (earlier_year.number or 0) > latest_compared:
            return earlier_year
        return Year(self.context.year, "")

    def own_year(self, start: int, end: int) -> Year | None:
        """The last year in this stretch that is neither compared with nor tied to one amount."""
        free = [
            year
            for year in self.years
            if start <= year.start < end
            and year not in self.bound[1:]
            and not _COMPARED.search(self.folded[max(0, year.start - 50) : year.start])
            and not self.folded[year.end :].startswith((" base", " level"))
        ]
        return free[-1] if free else None

    def _unnumbered_mentions(self) -> list[ScopePhrase]:
        if "dire" not in self.folded:
            return []
        found: list[ScopePhrase] = []
        for scopes, pattern in words.UNNUMBERED_SCOPES:
            for match in pattern.finditer(self.folded):
                if not any(other.start < match.end() and match.start() < other.end for other in found):
                    found.append(ScopePhrase(match.start(), match.end(), scopes))
        return sorted(found)

    def _amounts(self) -> list[_Amount]:
        amounts: list[_Amount] = []
        taken = [
            *((year.start, year.end) for year in self.years),
            *(mention[:2] for mention in self.mentions),
        ]
        for match in NUMBER.finditer(self.text):
            if self.text[match.start() - 1 : match.start()].isalpha() or (
                amounts and match.start() < amounts[-1].end
            ):
                continue
            if any(start <= match.start() < end for start, end in taken):
                continue
            unit = unit_after(self.text, match.end())
            if unit and not unit.of_other_matter:
                amounts.append(_Amount(match.start(), unit.end, match[0], unit))
            elif amounts and self._repeats_unit(match, amounts[-1]):
                amounts.append(_Amount(match.start(), match.end(), match[0], amounts[-1].unit))
            elif self.announced_unit and self._ends_statement(match):
                amounts.append(_Amount(match.start(), match.end(), match[0], self.announced_unit))
        return amounts

    def _ends_statement(self, number: re.Match[str]) -> bool:
        """True for the number in "Scope 1: 15,751"."""
        is_last = self.text[number.end() :] in ("", ".", ";")
        return is_last and self.folded[: number.start()].endswith((": ", "were ", "was "))

    def _repeats_unit(self, number: re.Match[str], before: _Amount) -> bool:
        """True for the 143 in "280 t (2021: 143)"."""
        is_dated = any(_AFTER_ITS_YEAR.fullmatch(self.text[year.end : number.start()]) for year in self.years)
        return (
            is_dated and number.start() - before.end < 30 and self.text[number.end() :].startswith((")", ";"))
        )

    def _bound_year(self, amount: _Amount) -> Year | None:
        before = (y for y in self.years if _AFTER_ITS_YEAR.fullmatch(self.folded[y.end : amount.start]))
        after = (
            year
            for year in self.years
            if year.start >= amount.end
            and _BEFORE_ITS_YEAR.fullmatch(self.folded[amount.end : year.start])
            and not re.match(r" ?(?::|\d)", self.folded[year.end :])
        )
        return next(before, None) or next(after, None)

    def _is_difference(self, amount: _Amount) -> bool:
        before = self.folded[max(0, amount.start - 40) : amount.start]
        return bool(_NO_LEVEL_BEFORE.search(before) or _NO_LEVEL_AFTER.match(self.folded, amount.end))

    def _subjects(self) -> Iterator[_Subject | None]:
        """For each amount, the scope before it or just after it, or that of the amount it is compared with."""
        if listed := self._listed_subjects():
            yield from listed
            return
        used_to, previous = 0, None
        for index, amount in enumerate(self.amounts):
            limit = self.amounts[index + 1].start if index + 1 < len(self.amounts) else len(self.text)
            before = [mention for mention in self.mentions if used_to <= mention.start < amount.start]
            after = self._mention_after(amount, limit, has_rival=bool(before))
            start = after.end if after else amount.end
            stop = _CLAUSE_END.search(self.folded, start, limit)
            end = stop.start() if stop else start
            subject: _Subject | None = None
            if after:
                lead_start = before[-1].end if before else used_to
                subject = _Subject(
                    after.scopes, self.text[amount.end : end], self.text[lead_start : amount.start]
                )
            elif before:
                close = f"{self.text[before[-1].start : amount.start]} {self._tail(amount.end, end)}"
                subject = _Subject(before[-1].scopes, close, self.text[used_to : before[-1].start])
            elif previous:
                subject = self._continued(previous, self.text[used_to : amount.start], index)
            yield subject
            previous, used_to = subject, end if after else amount.end

    def _tail(self, start: int, end: int) -> str:
        """The rest of an amount's clause, up to the next scope."""
        return self.text[
            start : min([end, *(mention.start for mention in self.mentions if mention.start >= start)])
        ]

    def _continued(self, previous: _Subject, between: str, index: int) -> _Subject | None:
        if words.PART.search(fold_case(between)):
            return None
        if self.bound[index] or self._is_difference(self.amounts[index - 1]) or between.endswith(" to "):
            return replace(previous, close=f"{previous.close} {between}")
        return None

    def _listed_subjects(self) -> list[_Subject]:
        """The subjects in "Scope 1 and 2 emissions were 10 t and 20 t, respectively"."""
        if not re.search(r"respectively|\bbzw\b", self.folded) or not self.amounts or not self.mentions:
            return []
        scopes = [scope for mention in self.mentions for scope in mention.scopes]
        first, amount = self.mentions[0], self.amounts[0]
        if (
            len(scopes) != len(self.amounts)
            or self.mentions[-1].end > amount.start
            or len(set(scopes)) < len(scopes)
        ):
            return []
        return [
            _Subject((s,), self.text[first.start : amount.start], self.text[: first.start]) for s in scopes
        ]

    def _mention_after(self, amount: _Amount, limit: int, has_rival: bool) -> ScopePhrase | None:
        mention = next((mention for mention in self.mentions if amount.end <= mention.start < limit), None)
        if mention is None:
            return None
        gap = self.folded[amount.end : mention.start]
        if _FRONTED.fullmatch(self.folded, 0, amount.start):
            gap = gap.removeprefix(",")
        stop = _CLAUSE_END.search(gap)
        if (
            not _BEFORE_ITS_SCOPE.fullmatch(gap)
            or (stop and stop[0])
            or self.folded[mention.end :].startswith(":")
        ):
            return None
        return mention if not has_rival or _LEADS_TO_SCOPE.search(gap) else None

    def _reading(self, amount: _Amount, subject: _Subject, year: Year, is_dated: bool) -> Reading | None:
        label = read_label(f"{subject.lead} {subject.close}")
        method = read_label(subject.close).method or label.method
        category = read_label(subject.close).category if subject.scopes == (3,) else None
        scope = f"3.{category}" if category else scope_name(subject.scopes, method)
        number, doubt = self.context.read_number(amount.printed, amount.unit)
        data_year = self.context.data_year(year)
        if scope is None or number is None or data_year is None:
            return None
        segment = self.context.segments[self.position]
        return Reading(
            scope=scope,
            year=data_year,
            number=number,
            printed_value=amount.printed,
            unit=replace(amount.unit, gas=amount.unit.gas or gas_named(self.text)),
            trust=self._trust(subject, is_dated),
            citation=Citation(segment.page, self.position, segment.boxes, self.text),
            source=self.position,
            method=method if 2 in subject.scopes else None,
            boundary=label.boundary,
            is_total=label.is_total,
            doubt=doubt,
        )

    def _trust(self, subject: _Subject, is_dated: bool) -> Trust:
        headings = fold_case(" ".join(self.context.segments[self.position].headings[-1:]))
        cues = (phrases.NOT_MEASURED, words.PLAN, words.NOT_GROSS, words.OF_OTHERS)
        if any(cue.search(self.folded) for cue in cues) or words.OF_OTHERS.search(headings):
            return Trust.UNCONFIRMED
        if self.context.segments[self.position].type == SegmentType.FIGURE and len(self.mentions) > 1:
            return Trust.UNCONFIRMED
        opening = self.text[: min(self.amounts[0].start, self.mentions[0].start)]
        if self._narrowing(subject.close, subject.scopes):
            return Trust.UNCONFIRMED
        is_loose = self._narrowing(f"{opening} {subject.lead}", subject.scopes)
        return Trust.LOOSE_PROSE if is_loose or not is_dated else Trust.PROSE

    def _narrowing(self, text: str, scopes: tuple[int, ...]) -> frozenset[str]:
        harmless = (phrases.LINKING_WORDS, self.context.own_name, *(words.DEFINING_WORDS[s] for s in scopes))
        return read_label(text).other_words.difference(*harmless)
