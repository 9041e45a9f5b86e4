"""Which figures a target can be measured by: its scopes, Scope 2 method, boundary and base year."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from scopelens.indexer.carbon.emissions.vocabulary import BOUNDARIES, METHODS, SECOND_BOUNDARIES
from scopelens.indexer.carbon.emissions.years import Year, find_years
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.parsing.segmenting import CELL_SEPARATOR
from scopelens.records.emission import Emission
from scopelens.records.target import Target, TargetKind
from scopelens.search.compare.series import Histories, differ, usual_boundary

UNSTATED = "unstated"
SIDES = {
    "upstream": re.compile("upstream|supply chain|vorgelagert|lieferkette"),
    "downstream": re.compile("downstream|nachgelagert"),
}
# Sources that are less than any Scope 3 category, and yet are all that some companies count.
_SINGLE_SOURCES = re.compile(r"flights?\b|travel|flüge|flugreisen|\bpaper\b|papier", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


class Part(NamedTuple):
    """One of the figures that add up to a target's scopes. Only a `1+2` total has a `method`."""

    scope: str
    method: str | None = None


def unmeasurable(target: Target) -> Iterator[str]:
    """Why no company-wide figures could show this target's progress."""
    if target.kind is TargetKind.INTENSITY:
        yield "It is an intensity target, which absolute figures cannot show."
        return
    if target.coverage:
        yield f"It covers only a part of the company: {target.coverage}."
    if 3 in target.scopes and not target.categories:
        if side := _sole(SIDES, [target.quote]):
            yield f"It covers only {side} Scope 3 emissions, and names no categories to add up."
        elif _names_sources(target.quote):
            yield "Its words name single sources of Scope 3, so it may not cover the total."
    if target.yearly:
        yield "It is a yearly rate, with no end point."
    needed = {
        "scopes": target.scopes,
        "percentage": target.percent,
        "base year": target.base_year,
        "target year": target.target_year,
    }
    if unstated := [name for name, value in needed.items() if not value]:
        yield f"Not found with the target: its {', '.join(unstated)}."
    elif (target.base_year or 0) >= (target.target_year or 0):
        yield "Its base year is not before its target year."


def named_method(target: Target, passages: Sequence[str]) -> str | None:
    """The one Scope 2 method that the target's own words name, or else the passages around them."""
    return _sole(METHODS, _quotes(target)) or _sole(METHODS, passages)


def recipes(target: Target, method: str) -> Iterator[list[Part]]:
    """The ways to add up the target's scopes with this Scope 2 method."""
    scope_3 = [Part(f"3.{number}") for number in target.categories] or [Part("3")]
    parts = {1: [Part("1")], 2: [Part(f"2-{method}")], 3: scope_3}
    yield [part for scope in target.scopes for part in parts[scope]]
    if {1, 2} <= set(target.scopes):
        total = Part("1+2", None if method == UNSTATED else method)
        yield [total, *(scope_3 if 3 in target.scopes else ())]


class Ledger:
    """The figures within a target's boundary, from the newest report that gives each."""

    def __init__(self, target: Target, found: Histories) -> None:
        self._target, self._histories = target, found
        self._all = [figure for history in found.values() for figure in history]
        self._usual = usual_boundary(self._all)
        self._named = _sole(BOUNDARIES, _quotes(target))
        self._figures: dict[Part, dict[int, Emission]] = {}
        for figure, *_ in sorted(found.values(), key=lambda history: history[0].report_year or 0):
            if self._is_within(figure):
                self._figures.setdefault(_part(figure), {})[figure.year] = figure

    def years(self, part: Part) -> Mapping[int, Emission]:
        """A part's figures by data year."""
        return self._figures.get(part, {})

    def base(self, part: Part) -> Emission | None:
        """A part's figure for the target's base year."""
        return next((figure for figure in self.years(part).values() if self._is_base(figure)), None)

    def why_no_base(self, part: Part) -> str:
        """What stands in the way of a figure that might pass for the base year's; empty if there is none."""
        year = self._target.base_year or 0
        if any(_part(figure) == part and self._is_base(figure) for figure in self._all):
            return f" within the target's boundary ({self._named or 'the whole group'})"
        for figure in self.years(part).values():
            printed = _printed(figure.year_label)
            if figure.year in (year, year + 1) and printed and _is_span(printed):
                return f": figures go by fiscal years such as {figure.year_label}, and the target does not"
        return ""

    def mismatches(self, base: Sequence[Emission], latest: Sequence[Emission] = ()) -> Iterator[str]:
        """Why these figures cannot be added up and set against each other."""
        boundaries = {figure.boundary or self._usual or "not stated" for figure in [*base, *latest]}
        if len(boundaries) > 1:
            yield f"The figures have different boundaries: {', '.join(sorted(boundaries))}."
        for label in (_row_label(figure) for figure in [*base, *latest] if figure.scope == "3"):
            if _names_sources(label):
                yield f"The Scope 3 figure may cover only some sources: its row reads “{label}”."
        if any(map(self._is_outdated, base)):
            yield "Later years were restated, but the base year's figure is found only in an older report."
        for old, new in zip(base, latest, strict=False):
            if old.report_id != new.report_id and old.gas and new.gas and old.gas != new.gas:
                yield f"The base year's figure is in {old.gas}, and the latest in {new.gas}."
            if old.scope == "3" and self._differ_in_categories(old.year, new.year):
                yield f"Scope 3 is given for other categories in {new.year} than in {old.year}."

    def _is_within(self, figure: Emission) -> bool:
        if figure.report_year and figure.year > figure.report_year + 1:
            return False  # A plan, not a result.
        boundary = figure.boundary or self._usual
        return boundary == self._named if self._named else boundary not in SECOND_BOUNDARIES

    @cached_property
    def _base_is_span(self) -> bool:
        mentions = [found for quote in _quotes(self._target) for found in find_years(quote)]
        return any(_is_span(found) and _first_number(found) == self._target.base_year for found in mentions)

    def _is_base(self, figure: Emission) -> bool:
        """A target's years are as printed, "2019/20" as 2019, while a figure's year is that of its end."""
        year, is_span = self._target.base_year or 0, self._base_is_span
        printed = _printed(figure.year_label)
        if printed is None:
            return figure.year == year + is_span
        if is_span:
            return figure.year == year + 1 and (_is_span(printed) or printed.named_fiscal)
        return not _is_span(printed) and _first_number(printed) == year

    def _is_outdated(self, base: Emission) -> bool:
        """Whether a newer report restated this series without giving the base year again."""
        for winner, *older in self._histories.values():
            if _part(winner) == _part(base) and (winner.report_year or 0) > (base.report_year or 0):
                replaced = [figure for figure in older if figure.report_id == base.report_id]
                if any(differ(winner, figure) for figure in replaced) or (winner.restated and not replaced):
                    return True
        return False

    def _differ_in_categories(self, *years: int) -> bool:
        first, last = (
            {part for part, figures in self._figures.items() if "." in part.scope and _has(figures, year)}
            for year in years
        )
        return bool(first and last) and first != last


def _has(figures: Mapping[int, Emission], year: int) -> bool:
    return year in figures and figures[year].tco2e > 0


def _part(figure: Emission) -> Part:
    return Part(figure.scope, figure.method if figure.scope == "1+2" else None)


def _names_sources(text: str) -> bool:
    return bool(text and (_SINGLE_SOURCES.search(text) or categories_in(tag_sentence(text))))


def _row_label(figure: Emission) -> str:
    """Empty for a figure from prose, and for one that a user has vouched for."""
    quote = figure.citations[0].quote if figure.citations and not figure.corrected else ""
    return quote.partition(CELL_SEPARATOR)[0] if CELL_SEPARATOR in quote else ""


def _quotes(target: Target) -> list[str]:
    return [target.quote, *(citation.quote for citation in target.citations)]


def _sole(patterns: Mapping[str, re.Pattern[str]], texts: Iterable[str]) -> str | None:
    text = "\n".join(texts).lower()
    named = [name for name, pattern in patterns.items() if pattern.search(text)]
    return named[0] if len(named) == 1 else None


def _printed(label: str) -> Year | None:
    return next(find_years(label), None)


def _is_span(year: Year) -> bool:
    return year.number is not None and len(_DIGITS.findall(year.label)) > 1


def _first_number(year: Year) -> int:
    number = int(_DIGITS.findall(year.label)[0])
    return number if number > 99 else 2000 + number
