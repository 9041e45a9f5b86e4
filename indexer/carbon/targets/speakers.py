"""Who promises a target in a report: the company, a named part of it, or a stranger."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from scopelens.indexer.carbon.targets.clauses import ANCHORS
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.carbon.targets.names import NAME, Names
from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.indexer.carbon.targets.statements import split_statements
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words
from scopelens.records.document import Segment, SegmentType

# How many sentences back "the company" may reach for its name.
REACH = 3
# So many characters of a quote find it in its segment.
OPENING = 40

WE = r"we, our, wir, unser\w*"
GROUP = r"group(?:'s|’s)?, konzern\w*, gruppe"
OPENERS = r"also, auch, for example, in addition, similarly, likewise, meanwhile, this year, in 20\d\d"

_WE = whole_words(WE)
_WE_BESIDE = whole_words("we, wir, with, including, mit, einschließlich")
_WITHIN = whole_words("in, at, for, within, im, bei, für")
_GROUP = whole_words(GROUP)
_ITS = whole_words(r"its, sich, sein\w*, ihr\w*, has (?:also )?set, committed, targeted, aims, wants")
_NAME = re.compile(rf"\b{NAME}")
_OPENING = rf"(?:(?i:{any_of(OPENERS)}),? )?({NAME})"
_SUBJECT = re.compile(rf"{_OPENING}(?:['’]s|,? [a-zäöü])")
_EXPLAINED = re.compile(rf"{_OPENING}, (?:which|our|its|an?|unsere?|eine?) ")
_PLACE = re.compile(rf"\b(?:[Aa]t|[Bb]ei) ({NAME})")


def with_speakers(findings: Sequence[Finding], segments: Sequence[Segment]) -> list[Finding]:
    """Drop what a stranger promises, and limit what a part of the company promises to that part."""
    if not findings:
        return []
    names = Names(segments)
    kept = []
    for finding in findings:
        if part := _own_part(finding, names) or _part_around(finding, segments, names):
            target = replace(finding.target, coverage=part)
            kept.append(replace(finding, target=target, owner=(part,), part=part, by_company=False))
        elif not any(map(names.uses, finding.owner)):
            kept.append(replace(finding, owner=()))
        elif any(map(names.is_frequent, finding.owner)):
            kept.append(replace(finding, owner=(), by_company=True))
        elif any(map(names.is_familiar, finding.owner)):
            kept.append(finding)
    return kept


def _own_part(finding: Finding, names: Names) -> str | None:
    """Find the part that a target's own sentence names as the one who promises it."""
    quote = finding.target.quote
    if any(map(names.names_company, finding.owner)):
        return None
    owners = [name for name in _NAME.findall(quote) if set(name.split()) & set(finding.owner)]
    places = [] if finding.by_company else _PLACE.findall(quote)
    subject = [explained[1]] if (explained := _EXPLAINED.match(quote)) else []
    parts = [name for name in (*owners, *subject, *places) if names.may_be_part(name)]
    return next(iter(parts), None) or _introduced_subject(quote, names)


def _introduced_subject(sentence: str, names: Names) -> str | None:
    """Find the part in "Our subsidiary Nordtruck aims" and "In the Marine division, we aim"."""
    span = tag_sentence(sentence)
    verb = span.first(Tag.GOAL, *ANCHORS)
    opening = span.as_printed(0, verb.start) if verb else sentence
    if _WE_BESIDE.search(opening.lower()) and not _WITHIN.match(opening.lower()):
        return None
    parts = names.introduced_in(opening)
    return parts[0] if len(parts) == 1 and names.is_introduced(parts[0]) else None


def _part_around(finding: Finding, segments: Sequence[Segment], names: Names) -> str | None:
    """Find the part that the sentences before a target, or its heading, speak of."""
    quote = finding.target.quote
    if names.names_company(quote) or any(map(names.may_be_part, finding.owner)):
        return None
    place = finding.target.citations[0].segment or 0
    is_groups = bool(_GROUP.search(quote.lower()))
    for distance, sentence in enumerate([] if _WE.search(quote.lower()) else _before(segments, place, quote)):
        if part := _subject(sentence, names):
            # "The Group" means a part only where it spells out the target that was just announced for it.
            span = tag_sentence(sentence)
            is_spelled_out = not distance and span.first(Tag.GOAL) and not span.first(*ANCHORS)
            return part if is_spelled_out or not is_groups else None
        if names.names_company(sentence) or _WE.search(sentence.lower()) or _GROUP.search(sentence.lower()):
            break
    return None if is_groups else _heading_part(segments, place, names)


def _before(segments: Sequence[Segment], place: int, quote: str) -> list[str]:
    """Return the sentences of a quote's paragraph that come before it, the nearest first."""
    segment = segments[place]
    text, found, _ = segment.text.partition(quote[:OPENING])
    if not found or segment.type is SegmentType.TABLE:
        return []
    sentences = [statement.text for statement in split_statements(text.rpartition("\n")[2])]
    if segment.type is SegmentType.LIST:
        opening = segment.text if ":\n" in text else segments[max(0, place - 1)].text + "\n"
        lead_in, is_announced, _ = opening.partition(":\n")
        sentences[:0] = [one.text for one in split_statements(lead_in)[-1:] if is_announced]
    return sentences[::-1][:REACH]


def _subject(sentence: str, names: Names) -> str | None:
    """Return the part that a sentence is about. An unexplained name must have goals of its own in it."""
    if part := _introduced_subject(sentence, names):
        return part
    span = tag_sentence(sentence)
    has_goal = span.first(Tag.GOAL) and span.search(_ITS) and not span.search(_WE)
    subject = _SUBJECT.match(sentence)
    if not subject or names.names_company(sentence) or not names.may_be_part(subject[1]):
        return None
    return subject[1] if has_goal or names.is_introduced(subject[1]) else None


def _heading_part(segments: Sequence[Segment], place: int, names: Names) -> str | None:
    """Return the part that a segment's heading names, if that heading stands on its page."""
    segment = segments[place]
    heading = segment.headings[-1] if segment.headings else ""
    earlier = (segments[other] for other in range(place - 1, -1, -1))
    if heading not in (one.text for one in takewhile(lambda one: one.page == segment.page, earlier)):
        return None
    if titled := names.introduced_in(f"the {heading}"):
        return titled[0]
    named = [*_PLACE.findall(heading), *([heading] if _NAME.fullmatch(heading) else [])]
    parts = (name for name in named if names.may_be_part(name))
    return next((name for name in parts if names.is_introduced(name) or names.is_speaker(name)), None)
