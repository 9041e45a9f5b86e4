"""Which targets of a passage are said to be validated by the Science Based Targets initiative."""

from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.carbon.targets import detail_words as words
from scopelens.indexer.carbon.targets.clauses import ANCHORS
from scopelens.indexer.carbon.targets.mentions import Span, tag_sentence
from scopelens.indexer.carbon.targets.setting import Finding, Setting
from scopelens.indexer.carbon.targets.statements import Statement
from scopelens.indexer.carbon.targets.vocabulary import Tag, whole_words
from scopelens.records.target import Target, TargetKind

# How many statements may lie between a target and a claim on "this target" or on "our targets".
REACH = 3
STEMS = ("sbt", "science")

_SBTI = whole_words(words.SBTI)
_VALIDATED = whole_words(words.VALIDATED)
_NOT_YET = whole_words(words.NOT_YET)
_SEVERAL = whole_words(r"targets(?! init), goals, those, \w*ziele(?! init)")
_POINTS_BACK = whole_words(
    r"(?:this|these|both|diese[mnrs]?|beide) (?:[\w-]+\s){0,2}(?:target|goal|\w*ziel)\w*"
)


def is_claimed(setting: Setting, clause: Span, target: Target) -> bool:
    """Say whether a target's own statement, or the words that govern it, claim validation for it."""
    if target.kind is not TargetKind.NET_ZERO:
        return _claims(setting.sentence) or _claims(setting.lead_in)
    is_alone = not setting.sentence.first(Tag.PERCENT, Tag.HALVE)
    is_announced = _claims(setting.lead_in) and setting.lead_in.first(Tag.NEUTRAL)
    return bool(_claims(setting.sentence if is_alone else clause) or is_announced)


def with_claims(read: Sequence[tuple[Statement, list[Finding]]]) -> list[Finding]:
    """Return the findings of all statements, with what the statements around them claim for them."""
    validated: set[int] = set()
    for place, (statement, own) in enumerate(read):
        if own or not any(stem in statement.text.lower() for stem in STEMS):
            continue
        claim = tag_sentence(statement.text)
        if _claims(claim) and not claim.first(Tag.PERCENT):
            before = [found for _, found in read[max(0, place - REACH) : place] if found]
            later = (found for _, found in read[place + 1 : place + 1 + REACH])
            after = [found for found in later if found and not found[0].target.sbti_validated]
            validated.update(id(one) for one in _meant(claim, before, after) if _fits(claim, one.target))
    return [
        replace(one, target=replace(one.target, sbti_validated=True)) if id(one) in validated else one
        for _, found in read
        for one in found
    ]


def _meant(claim: Span, before: list[list[Finding]], after: list[list[Finding]]) -> list[Finding]:
    """Choose among the targets stated shortly before and after a claim."""
    if claim.search(_POINTS_BACK) and before:
        groups = before if claim.search(_SEVERAL) else before[-1:]
    else:
        groups = before + after if claim.search(_SEVERAL) else after[:1] or before[-1:]
    return [finding for group in groups for finding in group]


def _fits(claim: Span, target: Target) -> bool:
    """Keep a claim on "our 2030 targets" from later ones. Most are on reductions, and not on net zero."""
    years = [year.year for year in claim.all(Tag.DEADLINE, Tag.GOAL_YEAR)]
    if years and (target.target_year or 0) > max(years):
        return False
    if target.kind is TargetKind.NET_ZERO:
        return bool(claim.first(*ANCHORS) or (claim.search(_POINTS_BACK) and not claim.search(_SEVERAL)))
    return True


def _claims(span: Span) -> bool:
    return bool(span.search(_SBTI) and span.search(_VALIDATED) and not span.search(_NOT_YET))
