"""The amounts of mass in a sentence, each with the year that stands right beside it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions.units import Unit, read_unit, unit_after
from scopelens.indexer.carbon.emissions.years import Year
from scopelens.indexer.carbon.numbers import NUMBER
from scopelens.indexer.carbon.scopes import ScopePhrase, fold_case

_LOOK_BACK = 40
_ANY_AMOUNT = re.compile(
    r"\d ?(?:[mk]?t\b|[mk]?t-?[ce]|kg|m?mt|ton|metri|mi[lo]|thous|tsd|mn|kilo|mega|lakh|[mk] ?t)"
    r"|\d equivalent ton|(?:co[2₂]\S{0,12}|equivalents?|ton\w{0,4})\)?: \d"
)
_BEFORE_A_DIFFERENCE = re.compile(
    rf"(?:\b(?:{phrases.NOT_A_LEVEL})(?: (?:{phrases.APPROXIMATELY}))? |[-+−<>]|[<>] )$"
    r"|\b(?:by|um) [\d.,]+ ?%(?: \(|,? or | bzw\. )$"
)
_AFTER_A_DIFFERENCE = re.compile(rf" (?:{phrases.AFTER_A_DIFFERENCE})\b")
_BEFORE_ITS_YEAR = re.compile(
    r"(?: of)?(?: \w+)?(?: emissions)?,? ?(?:\(|(?:in|for|during|im)(?: the| jahre?)?(?: year)? )"
)
_AFTER_ITS_YEAR = re.compile(r" ?: ?")
# In a table that has lost its grid, the values follow the unit, and the number before it is a note's mark.
_FLATTENED_ROW = re.compile(r"\)?(?: e)? (?:[*–-] )*(?!20\d\d\b)\d[\d.,]*(?: \d|\.?$)")
_ENDS_IN_NUMBER = re.compile(r"\d\d $")
# In "10 and 20 t" the unit is that of both.
_LISTED = re.compile(rf"(?:(?:, |,? and | und | bzw\. ){NUMBER.pattern}){{1,3}}")
_BEFORE_A_VALUE = (": ", "were ", "was ")
_RANGE = re.compile(
    r"(?<!from)(?<!von)(?<!by)(?<!um) \d[\d.,]*(?: ?[–-] ?| to | bis )$|between [\d.,]+ and $"
)
_THOUSAND = re.compile(r"1\D?000")
_GRI_CODE = re.compile(r"305-\d")
_NO_AMOUNT = re.compile(r"(?:[^\W\d_]|['’‘]|scope )$")


@dataclass(frozen=True, slots=True)
class Amount:
    """A number with its unit. A difference or a range, such as "by 20 t", is no level of emissions."""

    start: int
    end: int
    printed: str
    unit: Unit
    year: Year | None
    is_difference: bool


def states_amount(folded: str) -> bool:
    """Whether a lower-case text may hold an amount. It is quick, and errs towards yes."""
    return bool(_ANY_AMOUNT.search(folded))


def find_amounts(
    text: str, years: Sequence[Year], mentions: Sequence[ScopePhrase], announced: Unit | None
) -> list[Amount]:
    """The sentence's amounts. `announced` is a unit that its paragraph gives for all of them."""
    folded = fold_case(text)
    # Masked, so that "Scope 1 143 t" is not read as 1 143.
    letters = list(_GRI_CODE.sub("#####", text))
    for start, end in [*((year.start, year.end) for year in years), *(mention[:2] for mention in mentions)]:
        letters[start:end] = "#" * (end - start)
    masked = "".join(letters)
    amounts: list[Amount] = []
    for match in NUMBER.finditer(masked):
        before = folded[max(0, match.start() - _LOOK_BACK) : match.start()]
        follows_number = _ENDS_IN_NUMBER.search(masked, max(0, match.start() - 3), match.start())
        if _NO_AMOUNT.search(before) or follows_number or (amounts and match.start() < amounts[-1].end):
            continue
        if before.endswith(("(", "in ")) and _THOUSAND.fullmatch(match[0]):
            continue
        own = unit_after(text, match.end())
        end = own.end if own else match.end()
        leading = next((y for y in years if _AFTER_ITS_YEAR.fullmatch(text[y.end : match.start()])), None)
        # "(2022: 143)" and "(Scope 1: 100; Scope 2: 200)" keep the unit of the amount before.
        is_labelled = leading or masked.endswith("#: ", 0, match.start())
        is_closed = is_labelled and text[end:].startswith((")", ";", ", Scope"))
        # So does "(1,504 in 2015 and 1,420 in 2014)".
        is_compared = before.endswith(("(", " and ")) and masked.startswith(" in ####", end)
        if not own and amounts and (is_closed or is_compared):
            unit = amounts[-1].unit if match.start() - amounts[-1].end < _LOOK_BACK else None
        elif not own and text[end : end + 2] in ("", ".", ";", "; ") and before.endswith(_BEFORE_A_VALUE):
            unit = _unit_before(text[: match.start()]) or announced
        elif not own and (listed := _LISTED.match(masked, end)):
            unit = unit_after(text, listed.end())
        else:
            unit = own
        if unit and not unit.of_other_matter and not _FLATTENED_ROW.match(text, end):
            is_difference = _BEFORE_A_DIFFERENCE.search(before) or _AFTER_A_DIFFERENCE.match(folded, end)
            is_difference = is_difference or _RANGE.search(
                masked[max(0, match.start() - _LOOK_BACK) : match.start()]
            )
            year = leading or _year_after(folded, end, years)
            amounts.append(Amount(match.start(), end, match[0], unit, year, bool(is_difference)))
    return amounts


def _unit_before(label: str) -> Unit | None:
    """The unit of "Scope 1 in t CO2e: 120"."""
    close = label[-_LOOK_BACK:].rstrip("): ")
    unit = read_unit(close)
    return unit if unit and unit.end >= len(close) and label.endswith(": ") else None


def _year_after(folded: str, end: int, years: Sequence[Year]) -> Year | None:
    for year in years:
        opens_next_amount = re.match(r" ?(?::|\d)", folded[year.end :])
        if (
            year.start >= end
            and _BEFORE_ITS_YEAR.fullmatch(folded, end, year.start)
            and not opens_next_amount
        ):
            return year
    return None
