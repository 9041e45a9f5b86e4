"""A target's finer points: categories, intensity, coverage and offsets."""

import re

from scopelens.indexer.carbon.targets import detail_words as words
from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words

CATEGORY_COUNT = 15

_CATEGORIES = {number: whole_words(phrases) for number, phrases in words.CATEGORIES.items()}
_CATEGORY_NUMBERS = re.compile(
    r"\b(?:categor(?:y|ies)|cat\.?|kategorien?)\s?(\d\d?(?:(?:,|,? and|,? und| ?&) ?\d\d?\b){0,14})\b"
)
_INTENSITY = whole_words(words.INTENSITY)
_ABSOLUTE = whole_words(words.ABSOLUTE)
_YEARLY = whole_words(words.YEARLY)
_PER = re.compile(
    rf"(?:\b{any_of(words.PER)}[\s-]|(?:co2\w{{0,2}}|emissions)\s?/\s?)(?!{any_of(words.NOT_UNITS)}\b)"
    rf"[\w$€£²]+(?:[ -](?!{any_of(words.UNIT_ENDS)}\b)[^\W\d][\w²]*){{0,4}}"
)
_MEANS = whole_words(words.MEANS)
_REGION = re.compile(rf"\b(?:in|for|across|für)\s(?:the\s|der\s)?({any_of(words.REGIONS)})\d?(?!\w)")
_QUOTED_SOURCE = re.compile(r"emissions (?:of|from) [“\"]([^”\"]{3,80}?) ?[”\"]")
_FRONTED_REGION = re.compile(rf"\W*{_REGION.pattern}")
_BUSINESS = whole_words(words.BUSINESSES, f"{any_of(words.NATIONALS)} {any_of(words.HOLDINGS)}")
_OWN_BUSINESS = whole_words(words.OWN_BUSINESSES)
_RESIDUE = whole_words(words.RESIDUE)
_SINGLE_THING = whole_words(words.SINGLE_THINGS)
_OFFSETS = whole_words(words.OFFSETS)
_NET_BASIS = whole_words("on a net basis")
_WITHOUT = re.compile(rf"\b{any_of(words.WITHOUT)}\s(?:\w+\s){{0,5}}$")


def without_means(clause: Span, anchor: Mention) -> Span:
    """Drop what follows the target itself: "... by 2030 by switching our operations to green power"."""
    means = clause.after(anchor).search(_MEANS)
    return clause.part(end=means.start()) if means else clause


def categories_in(span: Span) -> tuple[int, ...]:
    """Return the Scope 3 categories that a span names or numbers."""
    found = {number for number, pattern in _CATEGORIES.items() if span.search(pattern)}
    if numbered := span.search(_CATEGORY_NUMBERS):
        found.update(int(number) for number in re.findall(r"\d+", numbered[1]))
    return tuple(sorted(number for number in found if 1 <= number <= CATEGORY_COUNT))


def is_intensity(span: Span) -> bool | None:
    """Say whether a span speaks of an intensity or of absolute emissions; None where it does not say."""
    if span.search(_ABSOLUTE):
        return False
    return True if span.search(_INTENSITY) or span.search(_PER) else None


def intensity_unit(span: Span) -> str | None:
    """Return the printed words for what an intensity is measured against."""
    match = span.search(_PER)
    return span.as_printed(*match.span()) if match else None


def is_yearly(clause: Span, anchor: Mention) -> bool:
    """Say whether a percentage is a rate per year."""
    return bool(clause.part(anchor.start - 30, anchor.end + 40).search(_YEARLY))


def coverage(span: Span, scopes: tuple[int, ...] = ()) -> str | None:
    """Return the printed words that limit a target for some scopes to a region or a line of business."""
    if named := span.search(_REGION) or span.search(_QUOTED_SOURCE):
        return span.as_printed(*named.span(1))
    business = span.search(_BUSINESS) or (None if 3 in scopes else span.search(_OWN_BUSINESS))
    return span.as_printed(*business.span()) if business else None


def fronted_region(sentence: Span) -> str | None:
    """Return the region of "In Germany, we aim to...", which holds for the whole sentence."""
    region = sentence.starts_with(_FRONTED_REGION)
    return sentence.as_printed(*region.span(1)) if region else None


def is_for_single_thing(span: Span) -> bool:
    """Say whether a goal is for one site, fund or product rather than for the company or a business line."""
    return bool(span.search(_SINGLE_THING))


def uses_offsets(span: Span, *, is_net_zero: bool) -> bool | None:
    """Say whether a sentence counts offsets in or out; None where it does not speak of them."""
    if not is_net_zero and (span.search(_RESIDUE) or span.first(Tag.NEUTRAL)) and not span.search(_NET_BASIS):
        return None
    match = span.search(_OFFSETS)
    return not span.part(match.start() - 60, match.start()).search(_WITHOUT) if match else None
