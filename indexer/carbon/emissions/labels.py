"""What a row label, column header or phrase says that a figure is.

A label is `plain` when nothing is left of it after its scope, method, unit and neutral words are taken out.
Anything left over, such as a site, a fuel or a business line, may narrow the figure to a part of the total.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.categories import CATEGORIES
from scopelens.indexer.carbon.emissions.units import GAS, find_units
from scopelens.indexer.carbon.emissions.years import find_relative_years, find_years
from scopelens.indexer.carbon.scopes import find_named_scopes, fold_case

LAST_CATEGORY = 15

_WORD = re.compile(r"[^\W\d_]{2,}")
_GLUED_SCOPE = re.compile(r"(?<=[a-z])(?=scope ?[123])")
# A note's mark that has joined the scope's digit. "Scope 12" may be 1 and 2.
_JOINED_MARK = re.compile(r"(?<=scope [123])(?!(?<=1)[23]|(?<=2)3)[1-9](?![.,]?\d|%)")
# The start of "Scope 1 and Scope 2" may be left in the row above.
_CUT_SCOPE = re.compile(r"^(?=1 ?(?:and|und|&|\+) ?scope)")
WITH_OR_WITHOUT = re.compile(r"\b(?:(?:ex|in)[ck]l(?:uding|usive)?|without|ohne)\b[^()]*")
# "Total including Scope 3" is more than Scope 3.
_ADDS_A_SCOPE = re.compile(r"\b(?:in[ck]l(?:\.|uding|usive)?|einschließlich) scope[ -]?[23]")
_DOTTED_SCOPE = re.compile(r"(?:scope[ -]?|^|\()3[.-](\d\d?)\b")
_NUMBERED_CATEGORY = re.compile(r"\b(?:category|cat\.?|kategorie|kat\.?) ?(?:3\.)?(\d\d?)\b")
_SEVERAL_CATEGORIES = re.compile(
    r"\b(?:categories|kategorien)\W{1,3}\d|[ck]at\w*\.? ?\d\d? ?(?:,|&|\+|and|und) ?(?:[ck]at\w*\.? )?\d"
)
_LEADING_NUMBER = re.compile(r"(?:305-3 )?\(?(\d\d?)[.):]? [^\d]")
_GRI_CODE = re.compile(r"\b305-([123])\b")
_CODE = re.compile(r"\b[a-z]{1,2}-[a-z]{2}-\d{3}[a-z]|\b(?:en|e|g4-en) ?\d\d?\b")
_CATEGORIES = {number: re.compile(pattern) for number, pattern in CATEGORIES.items()}
_SIGNS = re.compile(r"(?<![\d/])(?<!\d )(?<!/in )%|[δ∆±€$£]|\+/[-–−]")
_FORECAST_YEAR = re.compile(r"\b(?:FY|20)\d\dF\b")
_SLASH_RATIO = re.compile(
    r"(?:\)|emissions|emissionen) ?/ ?(?!scope|\(?(?:in)?dire[ck]t|co[2₂]|ghg|energy)\w"
)


@dataclass(frozen=True, slots=True)
class Label:
    """The reading of a label. `numbered` says that it gives its scopes by number."""

    scopes: tuple[int, ...] = ()
    numbered: bool = False
    methods: tuple[str, ...] = ()
    category: int | None = None
    boundary: str | None = None
    other_words: frozenset[str] = frozenset()
    is_total: bool = False
    is_part: bool = False
    is_ratio: bool = False
    is_restated: bool = False
    is_no_inventory: bool = False

    @property
    def method(self) -> str | None:
        """The Scope 2 method, where exactly one is named."""
        return self.methods[0] if len(self.methods) == 1 else None


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label:
    """Read a label."""
    text = _with_statutory_scope(text)
    units = list(find_units(text))
    folded = words.EXCLUSION.sub(" ", _GLUED_SCOPE.sub(" ", fold_case(text))).replace(
        "scope 1 2 ", "scope 1, 2 "
    )
    scopes, numbered = _scopes(_CUT_SCOPE.sub("scope ", _JOINED_MARK.sub("", folded)))
    methods = methods_named(folded) or _short_methods(folded, scopes)
    bare = _without_units_and_years(text)
    return Label(
        scopes=scopes,
        numbered=numbered,
        methods=methods,
        category=_category(WITH_OR_WITHOUT.sub(" ", folded)),
        boundary=boundary_named(folded),
        other_words=_other_words(bare, bool(methods)),
        is_total=bool(words.TOTAL.search(folded)) and not words.LEAVES_OUT.search(folded),
        is_part=bool(words.PART.search(folded)),
        is_ratio=any(unit.is_ratio for unit in units)
        or bool(words.RATIO.search(bare) or _SLASH_RATIO.search(bare)),
        is_restated=bool(words.RESTATED.search(folded)),
        is_no_inventory=_is_no_inventory(bare)
        or bool(_FORECAST_YEAR.search(text))
        or any(unit.of_other_matter for unit in units),
    )


def methods_named(folded: str, cues: Mapping[str, re.Pattern[str]] = words.METHODS) -> tuple[str, ...]:
    """The Scope 2 methods that a lower-case text names, in its order."""
    places = {method: match.start() for method, cue in cues.items() if (match := cue.search(folded))}
    return tuple(sorted(places, key=places.__getitem__))


def without_methods(folded: str) -> str:
    """A lower-case text without the names of the Scope 2 methods."""
    for pattern in words.METHODS.values():
        folded = pattern.sub(" ", folded)
    return folded


def boundary_named(folded: str) -> str | None:
    """The boundary that a lower-case text names, where it names exactly one."""
    named = [boundary for boundary, pattern in words.BOUNDARIES.items() if pattern.search(folded)]
    if words.BOTH_CONTROLS in named:
        named = [
            boundary for boundary in named if boundary not in ("operational control", "financial control")
        ]
    return named[0] if len(named) == 1 else None


def scope_name(scopes: tuple[int, ...], method: str | None) -> str | None:
    """The name of these scopes in an `Emission`, or None for a sum that has none, such as 1+2+3."""
    if scopes == (2,):
        return f"2-{method or 'unstated'}"
    return {(1,): "1", (1, 2): "1+2", (3,): "3"}.get(scopes)


def beyond_definition(other_words: frozenset[str], scopes: tuple[int, ...]) -> frozenset[str]:
    """The words that say more than what these scopes consist of by definition."""
    return other_words.difference(*(words.DEFINING_WORDS[scope] for scope in scopes))


def describes_scope(narrowing: frozenset[str], scopes: tuple[int, ...]) -> bool:
    """Whether the words only say what the whole scope comes from. Heat alone is a part of Scope 2."""
    if scopes == (2,) and narrowing and narrowing.isdisjoint(words.ELECTRICITY):
        return False
    return narrowing <= words.USUAL_SOURCES.get(scopes, frozenset())


def numbered_category(folded: str) -> int | None:
    """The 6 of "category 6" or "3.6", in a lower-case text."""
    match = _NUMBERED_CATEGORY.search(folded) or _DOTTED_SCOPE.search(folded)
    return int(match[1]) if match and 1 <= int(match[1]) <= LAST_CATEGORY else None


def leading_number(text: str) -> int | None:
    """The 4 of "4. Transport", which may be a Scope 3 category."""
    match = _LEADING_NUMBER.match(text)
    return int(match[1]) if match and 1 <= int(match[1]) <= LAST_CATEGORY else None


def _with_statutory_scope(text: str) -> str:
    folded = fold_case(text)
    for scope, wording in words.STATUTORY_SCOPES.items():
        if "scope" not in folded and (match := wording.search(folded)):
            return f"{text[: match.start()]}{scope}{text[match.end() :]}"
    return text


def _scopes(folded: str) -> tuple[tuple[int, ...], bool]:
    if (added := _ADDS_A_SCOPE.search(folded)) and "scope" not in folded[: added.start()]:
        return (1, 2, 3), True
    listed = " ".join(without_methods(folded).split()).replace(" ,", ",")
    phrases = (*find_named_scopes(folded), *(find_named_scopes(listed) if listed != folded else ()))
    if named := {scope for phrase in phrases for scope in phrase.scopes}:
        return tuple(sorted(named)), True
    if "scope" in folded and _DOTTED_SCOPE.search(folded):
        return (3,), True
    for scopes, pattern in words.UNNUMBERED_SCOPES:
        if pattern.search(folded):
            return scopes, False
    return tuple(sorted({int(code) for code in _GRI_CODE.findall(folded)})), False


def _short_methods(folded: str, scopes: tuple[int, ...]) -> tuple[str, ...]:
    if 2 not in scopes or "by location" in folded:
        return ()
    return methods_named(folded, words.SHORT_METHODS)


def _category(folded: str) -> int | None:
    if _SEVERAL_CATEGORIES.search(folded):
        return None
    if number := numbered_category(folded):
        return number
    lists_sources = folded.count(",") > 1
    if lists_sources or ("upstream" in folded and "downstream" in folded):
        return None
    named = [number for number, pattern in _CATEGORIES.items() if pattern.search(folded)]
    return named[0] if len(named) == 1 or named == [12, 5] else None


def _without_units_and_years(text: str) -> str:
    letters = list(fold_case(text))
    spans = [(found.start, found.end) for found in (*find_years(text), *find_relative_years(text, 0))]
    for start, end in [*spans, *((unit.start, unit.end) for unit in find_units(text))]:
        letters[start:end] = " " * (end - start)
    return words.EXCLUSION.sub(" ", "".join(letters))


def _other_words(bare: str, has_method: bool) -> frozenset[str]:
    patterns = [
        GAS,
        words.GREENHOUSE_GAS,
        _CODE,
        words.TOTAL,
        words.RESTATED,
        words.PART,
        *words.BOUNDARIES.values(),
    ]
    if has_method:
        patterns += [*words.METHODS.values(), *words.SHORT_METHODS.values()]
    for pattern in patterns:
        bare = pattern.sub(" ", bare)
    return frozenset(
        word
        for word in _WORD.findall(bare)
        if word not in words.NEUTRAL_WORDS and not words.NEUTRAL_COMPOUND.fullmatch(word)
    )


def _is_no_inventory(bare: str) -> bool:
    patterns = (words.NOT_GROSS, words.CHANGE, words.PLAN, words.SUPERSEDED, words.PARTIAL)
    return any(pattern.search(bare) for pattern in (*patterns, words.OTHER_UNITS, _SIGNS))
