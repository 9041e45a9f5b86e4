"""Which greenhouse gas scopes a text names or implies, in English and German."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ALL_SCOPES = (1, 2, 3)
EMISSION_STEMS = (
    *("emission", "emit", "carbon", "co2", "co₂", "co 2", "ghg", "greenhouse", "scope", "methan"),
    *("net zero", "net-zero", "netzero", "neutral", "footprint", "science-based", "science based", "sbt"),
    *("climate positive", "climate-positive", "climate target", "climate goal"),
    *("treibhaus", "thg", "kohlen", "karbon", "netto-null", "netto null", "nettonull", "fußabdruck"),
    *("ausstoß", "ausstoss", "klimaziel", "klimabilanz", "klimapositiv"),
)

# Words that stand for scopes. The first phrase that fits a place wins, so the narrower ones come first.
IMPLYING_PHRASES: tuple[tuple[tuple[int, ...], tuple[str, ...]], ...] = (
    (
        (3,),
        (
            r"(?:other|remaining) (?:\w+ ){1,2}(?:across|along) (?:\w+ ){1,2}value[ -]chains?",
            r"(?:across|along) (?:\w+ )?(?:upstream|downstream) value[ -]chains?",
        ),
    ),
    (
        (1, 2, 3),
        (
            r"all (?:three |3 )?(?:emissions? )?scopes",
            r"(?:entire|whole|full|complete|total) (?:\w+ )?(?:value[ -]chains?|life[ -]?cycle)",
            r"(?:across|throughout|along) (?:[\w’']+ ){0,3}value[ -]chains?",
            r"all (?:of )?(?:our |its )?direct and indirect",
            r"life[ -]?cycle|cradle[ -]to[ -]grave",
            r"(?:products and operations|operations and products)",
            r"(?:entire|whole|full) (?:\w+ )?footprint|total (?:\w+ )?footprint, both direct and indirect",
            r"net carbon (?:intensity|footprint)|energy products",
            r"allen? (?:drei )?scopes",
            r"(?:gesamten?|ganzen?|entlang der|entlang unserer) wertschöpfungskette",
            r"lebenszyklus",
        ),
    ),
    (
        (1, 2),
        (
            r"direct (?:and|&) (?:energy[ -])?indirect",
            r"(?<!generated in )(?<!distribution )(?<!logistics )operations?\d{0,2}(?! research)",
            r"operational(?! control| effici| excel| carbon (?:across|intensity))",
            r"operated (?:\w+ ){0,3}(?:assets|facilities)",
            r"own (?!account)(?:\w+ )?(?:emissions|activities|business|production)",
            r"(?:our|its|their) own (?:\w+ )?(?:sites|facilities|locations)",
            r"business activities",
            r"(?:our|at|business) (?:\w+ )?(?:sites|facilities|plants|factories|locations)",
            r"(?:(?:in|from)(?: our| its)? |of our |(?<=neutral )|(?<=positive ))production(?! of)",
            r"(?:in|from) (?:our |its )?manufacturing(?! of)|production[ -]related",
            r"direkten? und indirekten?",
            r"eigenen? (?:\w*betriebs?|geschäftstätigkeit|standorten?|\S*emissionen)",
            r"(?:geschäfts|bank)betriebs?|(?:unseren?|allen) (?:\w*standorten?|werken?)",
            r"betriebliche[nr]?",
            r"(?:in der |unserer? |eigene[nr]? |(?<=neutrale )|(?<=neutralen ))produktion",
            r"produktionsbedingte[nr]?|(?<=neutral )produzieren",
        ),
    ),
    (
        (3,),
        (
            r"(?:supply|value)[ -]chains?|raw materials?",
            r"suppliers?|dealer(?:ship)? network|franchise[es]{0,2}",
            r"upstream and downstream|other indirect|indirect (?:up|down)stream",
            r"financed|(?:lending|loans) to|asset (?:class|owner\d?)",
            r"listed equit\w+|corporate bonds?|proprietary (?:portfolio|investments?)|waci",
            r"investments?[ -]?related|insured (?:clients|emissions)|tenants?['’]? emissions",
            r"(?:lending|loan|credit|investment|financing|underwriting) (?:portfolios?|books?|activit\w+)",
            r"(?:equity|bonds?|mortgage|power|energy|insurance|motor|product) portfolios?",
            r"(?:our|its) (?:lending|financing|investments?|credit|underwriting)",
            r"insurance[ -]associated|assets under (?:\w+ ){0,2}management|investee\w*",
            r"use[ -]phase|tailpipe|products? (?:usage|in use)|(?:tank|well)[ -]to[ -]wheels?",
            r"(?:from|of) (?:our )?new (?:passenger )?(?:cars|vehicles)|air travel",
            r"use of (?:\w+ ){0,2}products|products? use|sold products|products (?:we sell|sold)",
            r"(?:liefer|wertschöpfungs)ketten?",
            r"(?:lieferant|zulieferer|nutzungsphase|handelsnetz)\w*",
            r"(?:kredit|investment|anlage|kapitalanlage|versicherungs)portfolios?",
            r"kapitalanlagen?|finanzierten?|(?:vor|nach)gelagerten?",
        ),
    ),
    (
        (2,),
        (
            r"(?:purchased|bought[ -]in) (?:electricity|energy|power|heat|steam)",
            r"energy[ -]indirect",
            r"(?:eingekauft|zugekauft|bezogen)e[mnr]? (?:strom|energie)",
        ),
    ),
    (
        (1,),
        (
            r"direct (?:[\w()]+ ){0,2}emissions?",
            r"emit\w* directly|directly emit\w*",
            r"direkte[nr]? \S*(?:emission|ausstoß)\w*",
        ),
    ),
)

_WORD = r"(?:scopes?(?:\*(?=\s))?[\s\-–‑]{0,3}|s(?=1 ?\+ ?2))"
_DIGIT = r"(?:[123](?![\d%]|[.,]\d+\s?%|[.,]\d\d|\s%|\sper\s?cent|\.\d\s?°)|(?:one|two|three|iii|ii|i)\b)"
_ASIDE = r"(?:\s?\([^()\d]{1,40}\)|\*\d?)?"
_AND = r"-?\s?(?:,\s?(?:and|und|&)|[,+&/]|and|und|or|oder|plus|sowie|as well as)\s?-?"
_LINK = rf"(?:{_AND}|\s?(?:[\-–‑]|to|bis|through)\s?)"
_NAMED = re.compile(rf"\b{_WORD}{_DIGIT}(?:{_ASIDE}{_LINK}(?:{_WORD})?{_DIGIT}){{0,4}}", re.IGNORECASE)
_PART = re.compile(r"\([^()]*\)|\*\d|(\d|\b(?:one|two|three|iii|ii|i)\b)", re.IGNORECASE)
_RANGE = re.compile(r"1\s?(?:[\-–‑]|to|bis|through)\s?(?:scope[\s-])?3", re.IGNORECASE)
_SPELLED = {"one": 1, "two": 2, "three": 3, "i": 1, "ii": 2, "iii": 3}
_IMPLIED = re.compile(
    r"\b(?=\w)(?:" + "|".join(f"({'|'.join(phrases)})" for _, phrases in IMPLYING_PHRASES) + r")\b"
)


class ScopePhrase(NamedTuple):
    """The place of some words in a text, and the scopes that they stand for."""

    start: int
    end: int
    scopes: tuple[int, ...]


def fold_case(text: str) -> str:
    """Lower the text's case and keep its length, so that offsets hold for both."""
    return text.replace("İ", "I").lower()


def mentions_emissions(text: str) -> bool:
    """Say cheaply whether a text may be about greenhouse gases. Errs towards yes."""
    lowered = text.lower()
    return any(stem in lowered for stem in EMISSION_STEMS)


def find_named_scopes(text: str) -> Iterator[ScopePhrase]:
    """Yield each phrase that gives scopes by number, such as "Scopes 1-3" or "Scope-1- und Scope-2"."""
    for match in _NAMED.finditer(text):
        parts = [fold_case(part) for part in _PART.findall(match[0]) if part]
        scopes = {_SPELLED.get(part) or int(part) for part in parts if part in _SPELLED or part.isdigit()}
        if _RANGE.search(match[0]):
            scopes.add(2)
        yield ScopePhrase(match.start(), match.end(), tuple(sorted(scopes)))


def find_implied_scopes(text: str) -> Iterator[ScopePhrase]:
    """Yield each phrase that stands for scopes without numbering them, such as "own operations"."""
    for match in _IMPLIED.finditer(fold_case(text)):
        yield ScopePhrase(match.start(), match.end(), IMPLYING_PHRASES[(match.lastindex or 1) - 1][0])


def named_scopes(text: str) -> tuple[int, ...]:
    """Return the scopes that the text gives by number, sorted."""
    return tuple(sorted({scope for phrase in find_named_scopes(text) for scope in phrase.scopes}))


def implied_scopes(text: str) -> tuple[int, ...]:
    """Return the scopes that the text's words stand for, sorted. It is assumed to be about emissions."""
    return tuple(sorted({scope for phrase in find_implied_scopes(text) for scope in phrase.scopes}))
