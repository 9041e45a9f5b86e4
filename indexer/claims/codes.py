"""Disclosure codes printed in text: "GRI 305-1, 305-2", "[305-1]", "ESRS E1-6", "G4-EN15"."""

import re
from collections.abc import Collection
from typing import NamedTuple

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.editions import is_code, requirement_of

# Escaped for use inside a character class.
DASHES = re.escape("-\u00ad\u200b\u2010\u2011\u2012\u2013\u2212")
# Characters before a code that may say what kind of number it is, and after it that may hold its title.
LEAD_REACH = 24
TITLE_REACH = 70

_DASH = f"[{DASHES}]"
_MAY_HOLD_CODE = re.compile(rf"{_DASH}(?: ?\d|[A-Z]{{2}} ?\d)|G4|MDR")
_FRAMEWORK = (
    rf"(?:GRI|ESRS(?:\s2(?=\s))?)[\s:{DASHES}]{{0,2}}(?:(?:Disclosure|Standard|Angabe|SRS)s?[\s{DASHES}])?"
)
_ESRS_TOPIC = rf"[ESG][1-5][. {DASHES}](?=GOV|SBM|IRO|MDR)"
# Digits and a comma before a code make it part of a figure, unless they end another code: "305-1,305-2".
_INSIDE_FIGURE = rf"(?<=\d[.,])(?<!{_DASH}\d,)(?<!{_DASH}\d\d,)"
_GOES_ON = rf"\w|[ ]?%|,\d{{3}}(?!{_DASH})|\.\d|{_DASH}\d(?!\d\d{_DASH})"
_CODE = re.compile(
    rf"""
    (?=[1-4BEGIMS]) (?<![\w$€£§\#{DASHES}]) (?!{_INSIDE_FIGURE})
    (?P<prefix> {_FRAMEWORK} )? (?: {_ESRS_TOPIC} )?
    (?: G4 [ {DASHES}] (?P<g4> (?:[A-Z]{{2}} [ {DASHES}]?)? \d\d? )
      | (?P<standard> [1-4][01]\d | [23] | [ESG][1-5] | BP | GOV | SBM | IRO | MDR )
        (?P<dash> [ ]?{_DASH}[ ]? ) (?P<number> [1-9]\d? | [PAMT] )
    )
    (?!\d) (?: {_DASH}?[a-j]\b )? (?!{_GOES_ON})
    """,
    re.VERBOSE,
)
_OTHER_NUMBER_LEAD = re.compile(rf"(?:{cues.PAGE_MARKER}|{cues.OTHER_NUMBER})[.:]?\s?$", re.IGNORECASE)
_LIST_GAP = re.compile(rf"[\s,;/|&+()\[\]]*(?:(?:{cues.LIST_WORDS})\s+)?")
_RANGE_GAP = re.compile(rf"\s*(?:{cues.RANGE_WORDS}|{_DASH})\s*")
# While masking, NUL stands for a code.
_CODE_LIST = re.compile(rf"\0(?:(?:[\s,;/|&]|{cues.LIST_WORDS})*\0)*")
_EMPTY_TAG = re.compile(r"[(\[]\s?\0\s?[)\]]|\0")


class PrintedCode(NamedTuple):
    """A code in its usual spelling, and the characters that it covers, with any "GRI" before it."""

    code: str
    start: int
    end: int


def find_codes(text: str, *, in_index: bool = False) -> list[PrintedCode]:
    """The codes in `text`, in order, with ranges ("305-1 to 305-3") spelled out.

    "2-7" and "305 - 1" look like ranges, so they count only after "GRI", in a list of codes or `in_index`.
    """
    found: list[PrintedCode] = []
    if not _MAY_HOLD_CODE.search(text):
        return found
    for match in _CODE.finditer(text):
        code = _spelling(match)
        if not is_code(code):
            continue
        gap = (found[-1].end, match.start()) if found else None
        ends_range = gap is not None and _RANGE_GAP.fullmatch(text, *gap) is not None
        listed = ends_range or (gap is not None and _LIST_GAP.fullmatch(text, *gap) is not None)
        if not (listed or match["prefix"] or _stands_alone(match, in_index)):
            continue
        if ends_range:
            found += [PrintedCode(inner, found[-1].end, match.start()) for inner in _between(found[-1], code)]
        found.append(PrintedCode(code, *match.span()))
    return found


def printed_requirements(text: str, old: Collection[str] | None = None) -> list[str]:
    """Catalogue ids of the codes printed in a passage, each once.

    Pass `editions.old_standards(report_text)` as `old` to read 303, 306 and 403 in that report's edition.
    """
    ids = (
        requirement_of(found.code, text[found.start : found.end + TITLE_REACH], old)
        for found in find_codes(text)
    )
    return list(dict.fromkeys(filter(None, ids)))


def mask_codes(text: str) -> str:
    """`text` without its printed codes and the brackets and commas that held them."""
    codes = find_codes(text)
    if not codes:
        return text
    marked = "\0".join(text_between(text, codes))
    return re.sub(" {2,}", " ", _EMPTY_TAG.sub("", _CODE_LIST.sub("\0", marked))).strip()


def text_between(text: str, codes: list[PrintedCode]) -> list[str]:
    """The stretches of `text` before, between and after its `codes`."""
    starts = [0, *(found.end for found in codes)]
    ends = [*(found.start for found in codes), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _spelling(match: re.Match[str]) -> str:
    if match["g4"]:
        return "G4-" + "".join(filter(str.isalnum, match["g4"]))
    return f"{match['standard']}-{match['number']}"


def _stands_alone(match: re.Match[str], in_index: bool) -> bool:
    if match["g4"]:
        return in_index or not match["g4"].isdigit() or " " not in match[0]
    if _OTHER_NUMBER_LEAD.search(match.string, max(0, match.start() - LEAD_REACH), match.start()):
        return False
    return in_index or (len(match["standard"]) > 1 and len(match["dash"]) == 1)


def _between(first: PrintedCode, last: str) -> list[str]:
    standard, _, low = first.code.partition("-")
    last_standard, _, high = last.partition("-")
    if standard != last_standard or not (low.isdigit() and high.isdigit()):
        return []
    return [f"{standard}-{number}" for number in range(int(low) + 1, int(high))]
