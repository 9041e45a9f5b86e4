"""Complete a target from the notes on its page: "All targets cover Scope 1 and 2", "Base year: 2019"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import ALL_SCOPES, implied_scopes, mentions_emissions, named_scopes
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.carbon.targets.reading import may_state_target
from scopelens.indexer.carbon.targets.setting import Finding, Grounds
from scopelens.indexer.carbon.targets.statements import split_statements
from scopelens.indexer.carbon.targets.timing import declared_base_year
from scopelens.indexer.carbon.targets.vocabulary import COVERS, Tag, whole_words
from scopelens.records.document import Segment, SegmentType

ALL_TARGETS = r"(?:all|both|each) (?:\w+\s){0,2}(?:targets?|goals?), allen? \w*zielen?"
# How many segments before and after a target may give its base year in passing, and how many hold its page.
REACH_BEFORE, REACH_AFTER = 2, 5
PAGE_REACH = 40
# The most unknown words in a footnote that only lists scopes.
BARE_WORDS = 2

_MARK = re.compile(r"\s*(?:\*+|\(?\d{1,2}\)?\s|notes?\b)", re.IGNORECASE)
_COVERS = whole_words(COVERS)
_TARGETS = re.compile(r"targets|goals|commitments|ziele", re.IGNORECASE)
_BASE = re.compile(r"base|basis|referen", re.IGNORECASE)
_ALL_TARGETS = whole_words(ALL_TARGETS)
_EVERY = re.compile(r"(?:[Aa]ll|both|each) \S* ?\S* ?(?:target|goal)|[Aa]llen? \w*[Zz]iele")
_WHOLE = re.compile(r"cope|value chain|schöpfungskette")
_CUE = re.compile(r"scope|base|basis|referen|compared|reduction from", re.IGNORECASE)


class Note(NamedTuple):
    """A sentence that may say more about a target."""

    text: str
    is_footnote: bool = False
    is_sequel: bool = False


def with_notes(findings: Sequence[Finding], segments: Sequence[Segment]) -> list[Finding]:
    """Fill in the scopes and base years that findings lack, where the notes on their pages agree on them."""
    stated = {(finding.target.page, finding.target.scopes) for finding in findings if finding.target.scopes}
    completed = [_completed(finding, segments, stated) for finding in findings]
    common = _common_base_year(segments) if findings else None
    return [replace(finding, likely_base_year=finding.likely_base_year or common) for finding in completed]


def _common_base_year(segments: Sequence[Segment]) -> int | None:
    """Return the base year that a report gives for all its targets, on whichever page."""
    texts = (s.text for s in segments if _EVERY.search(s.text) and mentions_emissions(s.text) and not s.table)
    sentences = (statement.text for text in texts for statement in split_statements(text))
    return declared_base_year(text for text in sentences if _ALL_TARGETS.search(text.lower()))


def years_of_whole_goals(segments: Sequence[Segment], present: int) -> set[int | None]:
    """Return the years whose goal is said to cover all scopes. None stands for an undated net-zero goal."""
    texts = (s.text for s in segments if _WHOLE.search(s.text) and not s.table)
    sentences = (statement.text for text in texts for statement in split_statements(text))
    years: set[int | None] = set()
    for span in map(tag_sentence, filter(_WHOLE.search, sentences)):
        covers = span.search(_COVERS)
        if not (covers and span.part(end=covers.start()).first(Tag.GOAL)) or span.first(Tag.PERCENT):
            continue
        covered = span.part(covers.end()).text
        due = {year.year for year in span.all(Tag.DEADLINE, Tag.GOAL_YEAR) if year.year > present}
        if (named_scopes(covered) or implied_scopes(covered)) == ALL_SCOPES and len(due) <= 1:
            years |= due or ({None} if span.first(Tag.NEUTRAL) else set())
    return years


def _completed(
    finding: Finding, segments: Sequence[Segment], stated: set[tuple[int | None, tuple[int, ...]]]
) -> Finding:
    target = finding.target
    place = target.citations[0].segment or 0
    lacks_base = target.percent and not (target.base_year or finding.likely_base_year)
    if target.scopes and not lacks_base:
        return finding
    notes = [*_sequels(target.quote, segments[place]), *_notes(segments, place)]
    if lacks_base:
        finding = replace(finding, likely_base_year=declared_base_year(note.text for note in notes))
    # The parser drops footnote marks. A footnote is taken to be on a target that has its scopes already.
    scopes = set(map(_noted_scopes, notes)) - {()}
    is_taken = any(note.is_footnote and (target.page, _noted_scopes(note)) in stated for note in notes)
    if target.scopes or len(scopes) != 1 or is_taken:
        return finding
    return replace(finding, target=replace(target, scopes=scopes.pop()), grounds=Grounds.BORROWED)


def _sequels(quote: str, segment: Segment) -> Iterator[Note]:
    """Yield the sentences that follow a quote in its paragraph, up to the next target."""
    statements = split_statements(segment.text.partition(quote)[2])
    texts = takewhile(lambda text: not may_state_target(text), (statement.text for statement in statements))
    return (Note(text, is_sequel=True) for text in texts if _CUE.search(text))


def _notes(segments: Sequence[Segment], place: int) -> Iterator[Note]:
    """Yield the page's footnotes and sentences on goals, and the base years that stand close by."""
    for other in range(max(0, place - PAGE_REACH), min(len(segments), place + PAGE_REACH)):
        segment = segments[other]
        if segment.page != segments[place].page or segment.table or not _CUE.search(segment.text):
            continue
        is_footnote = other > place and bool(
            segment.type is SegmentType.FOOTNOTE or _MARK.match(segment.text)
        )
        is_near = -REACH_BEFORE <= other - place <= REACH_AFTER
        for text in (statement.text for statement in split_statements(segment.text)):
            is_note = is_footnote or _TARGETS.search(text) or (is_near and _BASE.search(text))
            # A sentence with a percentage speaks of that figure only.
            if is_note and "%" not in text and _CUE.search(text):
                yield Note(text, is_footnote)


def _noted_scopes(note: Note) -> tuple[int, ...]:
    """Return the scopes that a note gives for the target."""
    span = tag_sentence(note.text)
    first = span.first(Tag.SCOPE)
    if not first:
        return ()
    before = span.before(first)
    scopes = tuple(sorted({int(scope) for mention in span.all(Tag.SCOPE) for scope in mention.values}))
    covers = before.search(_COVERS)
    is_on_target = covers and before.first(Tag.GOAL) and (note.is_footnote or note.is_sequel)
    # "Scope 3: other indirect emissions" defines a term.
    is_bare = (
        note.is_footnote and before.unknown_words() <= bool(covers) and 1 in scopes and ":" not in span.text
    )
    is_bare = is_bare and (bool(covers) or span.unknown_words() <= BARE_WORDS)
    return scopes if before.search(_ALL_TARGETS) or is_on_target or is_bare else ()
