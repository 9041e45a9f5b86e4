"""Whose claim a clause makes, and whether it is a promise, a result or a supposition."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.vocabulary import Tag, any_of, whole_words

# After these, an outsider is a yardstick or a companion, not the owner of the goal.
ALIGNMENT = r"""
    in line with, align\w* (?:\w+\s){0,3}?(?:with|to), consistent with, accord\w+ (?:with|to), in step with, under
    in support of, in keeping with, based on, ahead of, member of, part of, signatory, together with, among, first
    across, within, in our, for our, of our, joined, joining, following, response to, as an?, one of
    im einklang mit, im rahmen, gemäß, entsprechend, als
"""
OWNED_BY = r"of, by, set by, set out in, set in, de[rs]"
BACKING = r"support\w*, contribut\w+, help\w*, enabl\w+, encourag\w+, welcom\w+, assist\w*, unterstütz\w+, beitrag\w*"
ALIGNMENT_REACH = 70

_ALIGNMENT = whole_words(ALIGNMENT)
_BACKING = whole_words(BACKING)
_OWNED_BY = re.compile(rf"\s(?:\w+\s)?{any_of(OWNED_BY)}\s(?:the\s)?$")
_THEIR = whole_words("their, them, they, ihrer?")
_GERMAN_FUTURE = re.compile(r"\b(?:soll|will|woll|möcht)")
_NAME = re.compile(r"\b[A-Z][\w&.-]*(?:['’]s)?\s+(?:\w+\s+){0,5}$")


def is_promise(sentence: Span, clause: Span, anchor: Mention) -> bool:
    """Say whether an anchor is free of words that make it a result, a former goal or a supposition."""
    before = sentence.before(anchor)
    cue = before.last(Tag.GOAL, Tag.DONE)
    if cue and cue.tag is Tag.DONE and not _is_dated_goal(clause, cue):
        return False
    after = clause.after(anchor)
    verdict = after.first(Tag.DONE, Tag.GOAL, Tag.DEADLINE)
    if not cue and verdict and verdict.tag is Tag.DONE and not clause.before(anchor).first(Tag.DEADLINE):
        return False
    former = clause.before(anchor).last(Tag.FORMER)
    if former and not clause.part(former.end, anchor.start).first(Tag.SELF, Tag.JOIN):
        return False
    return not _is_supposed(sentence, anchor)


def _is_dated_goal(clause: Span, done: Mention) -> bool:
    """Recognise a participle inside a promise: "emissions will be ... reduced", "soll ... gesenkt"."""
    return bool(clause.search(_GERMAN_FUTURE)) and done.start < clause.start


def _is_supposed(sentence: Span, anchor: Mention) -> bool:
    supposed = sentence.before(anchor).last(Tag.SUPPOSED)
    if not supposed:
        return False
    return not sentence.part(supposed.end, anchor.start).first(Tag.GOAL)


def is_outsiders(sentence: Span, anchor: Mention) -> bool:
    """Say whether the goal belongs to a government, an industry, a customer or the like."""
    before = sentence.before(anchor)
    start = own.end if (own := before.last(Tag.SELF)) else before.start
    parties = before.part(start).all(Tag.OUTSIDER, Tag.PARTNER)
    return any(_owns_goal(before, party) for party in parties) or _is_credited_after(sentence, anchor)


def _owns_goal(before: Span, party: Mention) -> bool:
    ahead, since = before.before(party), before.after(party)
    if party.tag is Tag.PARTNER:
        cue = since.first(Tag.GOAL, Tag.REDUCE)
        is_subject = cue is not None and not since.before(cue).unknown_words() and cue.tag is Tag.GOAL
        return bool(since.search(_THEIR)) or (is_subject and not ahead.first(Tag.GOAL, Tag.REDUCE))
    is_aside = ahead.part(party.start - ALIGNMENT_REACH).search(_ALIGNMENT)
    resumes = since.first(Tag.JOIN, Tag.STOP)
    if resumes and (is_aside or since.after(resumes).first(Tag.GOAL)):
        goal = since.after(resumes).first(Tag.GOAL)
        return not (goal and has_named_subject(since, goal)) and not (is_aside and ahead.first(Tag.GOAL))
    return True


def _is_credited_after(sentence: Span, anchor: Mention) -> bool:
    """Recognise "net zero by 2050 set by the government"."""
    after = sentence.after(anchor)
    party = after.first(Tag.OUTSIDER, Tag.JOIN, Tag.SELF)
    if not party or party.tag is not Tag.OUTSIDER:
        return False
    between = after.before(party)
    return between.unknown_words() <= 1 and bool(between.search(_OWNED_BY))


def has_named_subject(span: Span, cue: Mention) -> bool:
    """Say whether a proper name stands shortly before a cue, as in "Nordwind has committed"."""
    return bool(_NAME.search(span.printed[max(span.start, cue.start - ALIGNMENT_REACH) : cue.start]))


def only_backs(sentence: Span, anchor: Mention) -> bool:
    """Say whether the company merely supports the goal, as in "we support the goal of net zero"."""
    before = sentence.before(anchor)
    start = own.end if (own := before.last(Tag.SELF)) else before.start
    return bool(before.part(start).search(_BACKING))
