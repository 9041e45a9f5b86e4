"""Units of mass, with their multiplier, gas and denominator: "Mio. t CO₂", "tCO2e/FTE", "'000 tonnes"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

MEGA = 1e6
_LONGEST_UNIT = 90

# Tonnes in each unit. Longer spellings come first.
MASSES = {
    r"(?:short|us|u\.s\.) tons?": 0.90718474,
    r"mega ?ton(?:ne)?[sn]?|mmt|mtons?|mtonnes?|miot": MEGA,
    r"giga ?ton(?:ne)?[sn]?|gt": 1e9,
    r"kilo[ -]?ton(?:ne)?[sn]?|kmt|kt|(?-i:Tt|Gg)|(?-i:T) ton(?:ne)?[sn]": 1e3,
    r"kilogramm?e?s?|kgs?": 1e-3,
    r"gramm?e?s?|g": 1e-6,
    r"pounds|lbs?": 0.00045359237,
    r"(?:metric|metrische[nr]?)[ -]?(?:ton(?:ne)?[sn]?|t)|ton(?:ne)?[sn]?|tn|mt|te(?= ?co|$)|t": 1.0,
}
MULTIPLIERS = {
    r"thousands?|thous?\.?|thsd\.?|tausend|tsd\.?|1[,.'’ ]?000s?|['’‘]?000['’]?s?|10\^3|10³|k": 1e3,
    r"million(?:s|en)?|mio\.?|mill?\.?|mln\.?|mn\.?|mm|10\^6|10⁶|m(?!t(?!on))": MEGA,
    r"billions?|milliarden?|mrd\.?|bn": 1e9,
    r"10[,.]000|(?:ten|10) thousand|10\^4|10⁴": 1e4,
    r"lakhs?|lacs?": 1e5,
}
# The small 2 is often lost or set apart, and the O is sometimes a zero.
CARBON_DIOXIDE = r"c[o0] ?[2₂²]|co(?= ?-?eq?\b)|carbon[ -]dioxide|kohlen(?:stoff)?dioxid"
EQUIVALENT = r"equivalents?|[äa]quivalente?n?|equiv\.?|eqv?\.?|äq\.?|e"
OTHER_MATTER = r"ch ?[4₄]|n[2₂]o|sf[6₆]|no[xₓ]|so[x2₂]|vocs?|cfc|methane|waste|oil|coal|paper|water|oe"

_NO_LETTER_BEFORE = r"(?<![^\W\d_])"
_NO_LETTER_AFTER = r"(?![^\W\d_])"
_MULTIPLIER = "|".join(MULTIPLIERS)
_GAS = rf"(?:{CARBON_DIOXIDE})(?: ?[-–]? ?(?:{EQUIVALENT}){_NO_LETTER_AFTER}| ?\((?:{EQUIVALENT})\))?"
_BEFORE = rf"(?<![\d.,])(?P<before>{_MULTIPLIER})(?:(?<!\([km])\))? ?(?:of |equivalent )?"
_MASS = rf"(?<!\w['’&])(?P<mass>{'|'.join(MASSES)})(?:{_NO_LETTER_AFTER}(?![€$&])|(?=c[o0]|eq))"
_ABBREVIATION = r"(?: ?\(m?m?t\))?"
_OF_GAS = (
    rf"[-–. ]{{0,3}}(?:of |an |de )?(?:eq\.? ?|equivalents? (?:of )?)?(?:\({_GAS}\)|{_GAS})(?: ?/ ?{_GAS})?"
)
_AFTER = rf",? ?(?:in |x ?|\(|\(in )(?P<after>{_MULTIPLIER})(?!\w|[.,]\d| ?[€$]| (?:eur|usd|t\b|ton))"
_UNIT = re.compile(
    rf"{_NO_LETTER_BEFORE}(?:{_BEFORE})?{_MASS}{_ABBREVIATION}(?P<gas>{_OF_GAS})?(?:{_AFTER})?", re.I
)
_YEARLY = r"(?:year|yr|y|a|annum|jahr)\b"
_PER = re.compile(
    rf"(?: emissions)?\)? ?(?:/|per |pro |je )(?! ?(?:{_YEARLY}|in %|%|\(?scope))[^(),;:|]{{1,40}}", re.I
)
_OF_OTHER_MATTER = re.compile(rf" ?(?:of )?(?:{OTHER_MATTER})\b", re.I)
_EQUIVALENT = re.compile(
    rf"(?:{_NO_LETTER_BEFORE}|(?<=[₂²]))(?:{EQUIVALENT}){_NO_LETTER_AFTER}|coe|teq", re.I
)
_LONE_MULTIPLIER = re.compile(
    rf"(?:\bin |\(|\bx ?|(?:^|, )(?=thousands|millions))({_MULTIPLIER})(?=\)|$| of (?:metric|ton))", re.I
)
# "million CO2e tonnes", "thousand tonnes (tCO2e)" and "tCO2e, millions" keep the multiplier apart.
_APART_BEFORE = re.compile(
    rf"(?<![\w.,€$£])(?<![\d€$£] )({_MULTIPLIER})(?: of| metric| ton(?:ne)?[sn]?| {_GAS}|[ ,(-]){{1,6}}$",
    re.I,
)
_APART_AFTER = re.compile(rf"[ ,;()–-]{{1,4}}(?:shown |expressed )?(?:in )?({_MULTIPLIER})\)?$", re.I)
_CLOSING_MULTIPLIER = re.compile(rf"[\d.,]+ ?(?=[a-z])({_MULTIPLIER})", re.I)
GAS = re.compile(rf"{_NO_LETTER_BEFORE}{_GAS}", re.I)


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit and its place in a text.

    `tonnes` converts a value to tonnes. A bare MT counts as metric tons there, and is marked `maybe_mega`.
    """

    printed: str
    tonnes: float
    start: int = 0
    end: int = 0
    gas: str | None = None
    maybe_mega: bool = False
    is_ratio: bool = False
    of_other_matter: bool = False


def find_units(text: str) -> Iterator[Unit]:
    """Yield each unit of mass in the text."""
    for match in _UNIT.finditer(text):
        multiplier = match["before"] or match["after"]
        ratio = _PER.match(text, match.end())
        end = ratio.end() if ratio else match.end()
        yield Unit(
            printed=text[match.start() : end].strip(),
            tonnes=_factor(MASSES, match["mass"]) * (_factor(MULTIPLIERS, multiplier) if multiplier else 1),
            start=match.start(),
            end=end,
            gas=gas_named(match[0]) if match["gas"] else None,
            maybe_mega=match["mass"].lower() == "mt" and not multiplier,
            is_ratio=bool(ratio),
            of_other_matter=not match["gas"] and bool(_OF_OTHER_MATTER.match(text, match.end())),
        )


def unit_after(text: str, position: int) -> Unit | None:
    """The unit that directly follows the number which ends at `position`."""
    unit = next(find_units(text[position : position + _LONGEST_UNIT]), None)
    if unit is None or text[position : position + unit.start].strip(" *"):
        return None
    return replace(unit, start=position + unit.start, end=position + unit.end)


@lru_cache(maxsize=4096)
def read_unit(text: str) -> Unit | None:
    """The unit of a label, header or caption. Of several, the first that names a gas is taken."""
    units = [unit for unit in find_units(text) if unit.gas or unit.printed not in ("G", "T", "GT")]
    unit = next((unit for unit in units if unit.gas), units[0] if units else None)
    if unit is None or unit.tonnes != 1 or unit.is_ratio:
        return unit
    before = _APART_BEFORE.search(text, max(0, unit.start - _LONGEST_UNIT), unit.start)
    apart = before or _APART_AFTER.match(text, unit.end)
    if not apart or len(apart[1]) == 1:
        return unit
    start, end = min(unit.start, apart.start()), max(unit.end, apart.end())
    scaled = replace(unit, tonnes=_factor(MULTIPLIERS, apart[1]), maybe_mega=False)
    return replace(scaled, printed=text[start:end].strip(" ()"), gas=gas_named(text[start:end]))


def lone_multiplier(text: str) -> tuple[str, float] | None:
    """A multiplier that stands apart from its unit, as in the header "in thousands", and its factor."""
    match = _LONE_MULTIPLIER.search(text)
    if not match or len(match[1]) == 1:
        return None
    return match[1], _factor(MULTIPLIERS, match[1])


def closing_multiplier(text: str) -> tuple[str, float] | None:
    """The multiplier of a cell such as "2.1 million" or "110k", and its factor."""
    match = _CLOSING_MULTIPLIER.fullmatch(text)
    return (match[1], _factor(MULTIPLIERS, match[1])) if match else None


def gas_named(text: str) -> str | None:
    """`CO2e` or `CO2`, whichever the text names."""
    if not re.search(CARBON_DIOXIDE, text, re.I):
        return None
    return "CO2e" if _EQUIVALENT.search(text) else "CO2"


def _factor(table: Mapping[str, float], spelling: str) -> float:
    return next(factor for pattern, factor in table.items() if re.fullmatch(pattern, spelling, re.I))
