"""Data years, calendar and fiscal: "2023", "FY23", "2022/23", and what "FY2020" means in a report."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

FISCAL_PREFIXES = r"fye?|gj|fiscal(?: year)?|financial year|geschäftsjahr"
MONTHS_BEFORE_DECEMBER = "january|february|march|april|may|june"
# How many years before the report's own each phrase points.
RELATIVE_YEARS = {
    r"(?:previous|prior|preceding) (?:fiscal |financial |reporting )?year|vorjahr(?:e?s)?|vj\.?": 1,
    r"(?:comparative|vergleichsjahr|(?-i:N) ?[-–] ?1)$": 1,
    r"(?:reporting|current|this) (?:year|period)|year under review|berichts(?:jahr|zeitraum)(?:e?s)?": 0,
    r"(?<![/.])(?-i:N)$": 0,
}

_FULL = r"(?:199\d|20[0-6]\d)"
_YEAR = re.compile(
    rf"(?<![^\W_])(?<!\d:)"
    rf"(?:(?:(?P<prefix>{FISCAL_PREFIXES}|cy|(?-i:F(?=2\d))) ?(?:(?P<month>0?[369])/(?=[12]\d))?['’-]?|['’])"
    rf"(?P<short>{_FULL}|[0-3]\d)|(?P<full>{_FULL}))"
    rf"(?: ?[/–-] ?(?:fy ?)?(?P<until>{_FULL}|(?<! )\d\d|\d\d(?![ .]\w)))?(?!\d|[.,]\d{{3}}| ?%)",
    re.I,
)
_RELATIVE = re.compile("|".join(rf"\b({phrase})(?!\w)" for phrase in RELATIVE_YEARS), re.I)
_TO_A_DATE = re.compile(r" ?(?:[–-]|to|bis) ?[\w., /]{4,16}", re.I)
_NAMED = rf"(?:{FISCAL_PREFIXES}) ?(?P<named>{_FULL})"
_ENDS = (
    r"(?:(?:end(?:ed|ing|s)|to|through) |[-–~] ?)(?:on |in )?"
    rf"(?:\d\d? )?(?:{MONTHS_BEFORE_DECEMBER})(?: \d\d?)?,? (?P<ends>{_FULL})"
)
_FISCAL_ENDS = (
    re.compile(rf"{_NAMED}\W{{1,3}}[^.;]{{0,45}}?{_ENDS}", re.I),
    re.compile(rf"{_ENDS} \(\W?{_NAMED}\W?\)", re.I),
)


class Year(NamedTuple):
    """A year as printed. `number` is that of its end where it spans two, and None for a longer period."""

    number: int | None
    label: str
    start: int = 0
    end: int = 0
    named_fiscal: bool = False


def find_years(text: str) -> Iterator[Year]:
    """Yield each year in the text."""
    for match in _YEAR.finditer(text):
        first = _in_full(match["short"] or match["full"])
        last = _in_full(match["until"]) if match["until"] else first
        spans_a_year = not match["until"] or last == first + 1
        named_fiscal = (match["prefix"] or "cy").lower() not in ("cy", "fye") and not (
            match["until"] or match["month"]
        )
        yield Year(last if spans_a_year else None, match[0], match.start(), match.end(), named_fiscal)


def find_relative_years(text: str, year: int) -> Iterator[Year]:
    """Yield each phrase such as "previous year", counted from `year`."""
    steps = list(RELATIVE_YEARS.values())
    for match in _RELATIVE.finditer(text):
        yield Year(year - steps[(match.lastindex or 1) - 1], match[0], match.start(), match.end())


def is_one_period(text: str, first: Year, last: Year) -> bool:
    """True for the years of "1 Oct 2022 – 30 Sep 2023"."""
    return bool(_TO_A_DATE.fullmatch(text, first.end, last.start)) and (first.number or 0) + 1 == last.number


def fiscal_shift(texts: Iterable[str]) -> int:
    """1 where the report names its fiscal years by their start, as is usual in Japan; else 0."""
    shifts = Counter(
        int(match["ends"]) - int(match["named"])
        for text in texts
        if "FY" in text or "iscal" in text
        for pattern in _FISCAL_ENDS
        for match in pattern.finditer(text)
    )
    return 1 if shifts[1] > shifts[0] else 0


def _in_full(year: str) -> int:
    return int(year) if len(year) == 4 else 2000 + int(year)
