"""Find the years of a sentence, and tell deadlines from base years."""

import re
from collections.abc import Iterator

from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of

EARLIEST_YEAR, LATEST_YEAR = 1990, 2070
NAMED_YEARS = {"mid century": 2050, "end of th(?:e|is) decade": 2030}
# No base year is this late, so "from 2030" is a deadline.
FIRST_IMPOSSIBLE_BASE_YEAR = 2030
# From this year on, a label such as "2030:" announces a goal rather than a result.
FIRST_LABEL_YEAR = 2025
CUE_REACH = 60

DEADLINE_BEFORE = r"""
    by, until, till, before, through, later than, as early as, latest, target (?:year|date), deadline, due
    horizon, bis, spätestens, zieljahr, vor, ab
"""
DEADLINE_AFTER = (
    r"(?:(?!and |to |the )[\w-]+\s){0,4}?(?:targets?|goals?|ambitions?|commitments?|objectives?), \w*ziele?"
)
GOAL_BEFORE = r"targets?, goals?, ambitions?, objectives?, \w*ziele?"
BASE_BEFORE = r"""
    from, compared?, comparison, vs\.?, versus, v\.?, against, relative, respect, reference, below, over
    since, than, base, baselined?, base year, basis, based on, benchmark, ref\.?, on, gegenüber, ggü\.?
    vergleich, verglichen, basisjahr\w*, referenzjahr\w*, ausgangsjahr\w*, als, seit, ausgehend, (?<=\()by
    from (?!20\d\d\b)\d[\d.,]*(?:\s[\w/]+){0,4}(?=\sin\s), bezogen auf
    (?:base line|base year|starting point) (?:\w+\s){1,5}(?:is|was), basis dient das, than we did
"""
BASE_AFTER = r"""
    (?:\w+\s)?(?:base lines?|base year|base|levels?|reference|benchmark)\d?
    (?:(?:financial|fiscal) year )?(?:serves |is used )?as (?:\w+\s)?(?:base|basis|baseline|reference)
    as (?:\w+\s)?starting point
    (?:dient )?als (?:basis|referenz|ausgang)\w*, niveaus?
"""
REPORT_KINDS = r"annual, sustainability, integrated, esg, csr, cdp, tcfd, climate, impact, and, &"
# Words that may stand between a cue and its year.
BETWEEN = r"""
    the, an?, our, its, their, to, with, of, in, is, at, that, those, end(?:ed|ing)?, set, year, yr, fiscal
    for, all, calculations, targets?, financial, calendar, levels?, values?, figures?, emissions, line, late
    early, mid, december, march, june, 3[01](?:st)?, restated, adjusted, zum?, de[mrs], mit, von, im, ende
    \w*jahr(?:es)?, \w*wert(?:en)?, niveau, stand
"""

_FISCAL = r"(?:[fc]ye?|gj)\s?"
_NUMBER = rf"{_FISCAL}'?(?P<short>\d\d)(?!\d)|(?:{_FISCAL})?(?P<long>199\d|20[0-7]\d)"
# The second half of "2019/20" or "2019-20", or a footnote digit.
_TAIL = r"\s?/\s?(?:fy)?(?:20)?\d\d(?!\d)|-\d\d(?![\d%])|\d\d?(?!\d)"
_YEAR = re.compile(
    rf"(?<![\w$€£])(?<!\d[.,])(?:{_NUMBER})(?:{_TAIL})?(?![\d%]|,\d{{3}}\b)|\b{any_of(*NAMED_YEARS)}"
)
_ANY_YEAR = re.compile(r"20[1-7]\d|FY ?\d\d\b")
_GAP = rf"(?:[\s:=(\[-]+{any_of(BETWEEN)}\b){{0,6}}[\s:=(\[-]*$"
_DEADLINE_BEFORE = re.compile(rf"\b{any_of(DEADLINE_BEFORE)}{_GAP}")
_GOAL_BEFORE = re.compile(rf"\b{any_of(GOAL_BEFORE)}(?: for| für)?(?: fiscal)?(?: year)?[\s:(]*$")
_BASE_BEFORE = re.compile(rf"\b{any_of(BASE_BEFORE)}{_GAP}")
_DEADLINE_AFTER = re.compile(rf"[ -]{any_of(DEADLINE_AFTER)}\b")
_OWN_GOAL_AFTER = re.compile(rf" {any_of(GOAL_BEFORE)}\b(?! base)")
_BASE_AFTER = re.compile(rf"[\s(-]+{any_of(BASE_AFTER)}\b(?!:?\s?(?:of |year )?(?:fy)?20\d\d)")
# A year that only names a document: "2024 Sustainability Report".
_REPORT_AFTER = re.compile(rf" (?:{any_of(REPORT_KINDS)} ){{0,3}}report\b")
_REPORT_BEFORE = re.compile(r"(?:report|bericht),? $")
_SPAN_LINK = re.compile(r"\s?(?:-|to|through|until|bis)\s?(?:fiscal )?(?:year )?")
_BETWEEN_LINK = re.compile(r"(?:between|zwischen) \S+ (?:and|und) $")


def find_years(text: str) -> Iterator[tuple[Tag, int, int, int]]:
    """Yield the role, start, end and value of each year in a folded text. "2019/20" is read as 2019."""
    matches = [match for match in _YEAR.finditer(text) if EARLIEST_YEAR <= _value(match) <= LATEST_YEAR]
    roles = [_role(text, match) for match in matches]
    for index in range(1, len(matches)):
        if _is_span(text, matches[index - 1], matches[index]):
            roles[index - 1 : index + 1] = Tag.BASE_YEAR, Tag.DEADLINE
        elif _is_brought_forward(text, matches[index - 1], matches[index]):
            roles[index - 1 : index + 1] = Tag.IGNORED, Tag.DEADLINE
    for role, match in zip(roles, matches, strict=True):
        yield role, match.start(), match.end(), _value(match)


def has_year_after(text: str, year: int) -> bool:
    """Say cheaply whether a text, in any case, may name a later year."""
    return (
        "century" in text
        or "decade" in text
        or any(2000 + int(found[-2:]) > year for found in _ANY_YEAR.findall(text))
    )


def _value(match: re.Match[str]) -> int:
    if not (match["long"] or match["short"]):
        return next(year for phrase, year in NAMED_YEARS.items() if re.fullmatch(any_of(phrase), match[0]))
    return int(match["long"] or f"20{match['short']}")


def _role(text: str, match: re.Match[str]) -> Tag:
    before = text[max(0, match.start() - CUE_REACH) : match.start()]
    if _REPORT_AFTER.match(text, match.end()) or _REPORT_BEFORE.search(before):
        return Tag.IGNORED
    # In "(BY: 2019)", the letters stand for "base year".
    if _DEADLINE_BEFORE.search(before) and not (
        before.endswith("(by: ") and _value(match) < FIRST_LABEL_YEAR
    ):
        return Tag.DEADLINE
    is_base = _BASE_BEFORE.search(before) or _BASE_AFTER.match(text, match.end())
    may_be_base = _value(match) < FIRST_IMPOSSIBLE_BASE_YEAR and not _OWN_GOAL_AFTER.match(text, match.end())
    if is_base and may_be_base:
        return Tag.BASE_YEAR
    return Tag.GOAL_YEAR if _names_goal(text, match, before) else Tag.LOOSE_YEAR


def _names_goal(text: str, match: re.Match[str], before: str) -> bool:
    """Recognise "2030 target", "goal for 2030", "2030:" and "(2030)", but not "in 2021 targets were set"."""
    if before.endswith(("in ", "im jahr ")):
        return False
    following = text[match.end() : match.end() + 1]
    is_label = following == ":" or (before.endswith("(") and following == ")")
    if is_label and _value(match) >= FIRST_LABEL_YEAR:
        return True
    return bool(_DEADLINE_AFTER.match(text, match.end()) or _GOAL_BEFORE.search(before))


def _is_brought_forward(text: str, first: re.Match[str], second: re.Match[str]) -> bool:
    """Recognise "from 2050 to 2040"."""
    return _value(second) < _value(first) and text[first.end() : second.start()] in (" to ", " auf ")


def _is_span(text: str, first: re.Match[str], second: re.Match[str]) -> bool:
    if _value(second) <= _value(first) + 1 or _value(first) >= FIRST_IMPOSSIBLE_BASE_YEAR:
        return False
    before = text[max(0, second.start() - CUE_REACH) : second.start()]
    return bool(_SPAN_LINK.fullmatch(text, first.end(), second.start()) or _BETWEEN_LINK.search(before))
