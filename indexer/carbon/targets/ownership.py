"""Whose goal a clause states: the company's, or a government's, an industry's or a customer's."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.vocabulary import CHANGES, Tag, any_of, whole_words

# After these, an outsider is a yardstick or a companion, not the owner of the goal.
ALIGNMENT = r"""
    in line with, align\w* (?:\w+\s){0,3}?(?:with|to), consistent with, accord\w+ (?:with|to), in step with
    under, in support of, in keeping with, based on, ahead of, member of, part of, signatory, together with
    among, first, across, within, in our, for our, of our, joined, joining, following, response to, as an?
    one of, for the, im einklang mit, im rahmen, gemäß, entsprechend, als
"""
CREDITED_TO = r"of, by, set by, set out in, set in, required by, de[rs], laut"
BACKING = r"""
    support(?:s|ing)?(?! (?:of )?(?:our|its|this)), contribut\w+ to(?:wards?)?(?! (?:our|its)), help\w*(?! us)
    encourag\w+, welcom\w+, assist\w*, role in, unterstütz\w+, beitrag\w*
"""
RELATIVE_PRONOUNS = (" which ", " whose ", " that ")
BRACKETS = ("(", ")")
NAME_ENDINGS = ("partners", "companies")
# How far, in characters, a cue or a name reaches.
REACH = 70
# The most unknown words between "and" and the promise that it adds.
VERB_WORDS = 3

_ALIGNMENT = whole_words(ALIGNMENT)
_BACKING = whole_words(BACKING)
_CREDITED_TO = re.compile(rf"\s{any_of(CREDITED_TO)}\s(?:the\s)?$")
_THEIR_OWN = whole_words(
    r"(?<!with\s)(?<!set\s)(?<!by\s)their (?:\w+\s){0,2}(?:operations|emissions|goals?|targets?)"
)
_SOURCES = whole_words(r"sector, companies, businesses, countries, eu, cities")
_EVERYONE = whole_words(
    r"(?:economy|state|nation|industry|sector|eu) wide, (?:eu|bundes) weit\w*, (?:usual|bau) scenario"
)
_AND_VERB = re.compile(r"and (?!the |an? |its )")
_THEIR = whole_words("their, they, ihrer?")
_CAPITALISED = re.compile(r"\b[A-ZÄÖÜ0-9][\w&]*[^\W_]")
_GERMAN_VERB = re.compile(r"will|soll|strebt|verpflichtet|plant|beabsichtigt|möchte")


def is_outsiders(setting: Setting, anchor: Mention) -> bool:
    """Say whether someone else owns the goal, going by the statement or else the one before."""
    sentence = setting.sentence
    if _outsider_owns(sentence, anchor) or _is_credited_after(sentence, anchor):
        return True
    if sentence.part(anchor.start - REACH, anchor.end + REACH // 2).search(_EVERYONE) and not says_we(
        sentence, anchor
    ):
        return True
    if says_we(sentence, anchor) or owner_names(sentence, anchor):
        return False
    context = setting.lead_in if setting.statement.lead_in.endswith(":") else setting.previous
    last = context.last(Tag.PERCENT, Tag.NEUTRAL) or context.last(Tag.GOAL)
    return last is not None and _outsider_owns(context, last)


def says_we(sentence: Span, anchor: Mention) -> bool:
    """Say whether the company speaks of itself before an anchor, or right after it."""
    own = sentence.first(Tag.SELF)
    return own is not None and (
        own.start < anchor.start or sentence.between(anchor, own).unknown_words() <= 2
    )


def owner_names(sentence: Span, anchor: Mention) -> tuple[str, ...]:
    """Return the capitalised words next to the cue of a promise: "Nordwind" in "Nordwind has committed"."""
    for goal in sentence.before(anchor).all(Tag.GOAL):
        if names := _names_at(sentence, goal):
            return names
    return ()


def _names_at(span: Span, cue: Mention) -> tuple[str, ...]:
    subject = span.part(cue.start - REACH, cue.start)
    if joint := subject.last(Tag.STOP, Tag.DEADLINE, Tag.LOOSE_YEAR):
        subject = subject.after(joint)
    if _GERMAN_VERB.fullmatch(span.words_of(cue)) and not subject.unknown_words():
        subject = span.part(cue.end, cue.end + REACH // 3)
    words = _CAPITALISED.finditer(span.printed, subject.start, subject.end)
    return tuple(word[0] for word in words if span.is_unknown(*word.span()))


def _outsider_owns(sentence: Span, anchor: Mention) -> bool:
    before = sentence.before(anchor)
    start = own.end if (own := before.last(Tag.SELF)) else before.start
    return any(_owns_goal(before, party) for party in before.part(start).all(Tag.OUTSIDER, Tag.PARTNER))


def _owns_goal(before: Span, party: Mention) -> bool:
    ahead, since = before.before(party), before.after(party)
    if _is_part_of_name(before, party):
        return False
    if party.tag is Tag.PARTNER:
        cue = since.first(Tag.GOAL)
        is_subject = (
            cue is not None
            and since.before(cue).unknown_words() <= 1
            and not since.before(cue).first(Tag.JOIN)
        )
        return bool(since.search(_THEIR)) or (is_subject and not ahead.first(Tag.GOAL, Tag.REDUCE))
    verb = ahead.last(*CHANGES)
    is_source = (
        verb and ahead.after(verb).first(Tag.EMISSIONS, Tag.SCOPE) and _SOURCES.search(before.words_of(party))
    )
    if is_source and not since.first(Tag.GOAL, *CHANGES):
        # It only says whose emissions are to fall: "reduce emissions from the cement sector".
        return False
    resumes = next(
        (mark for mark in since.all(Tag.JOIN, Tag.STOP) if since.words_of(mark) not in BRACKETS), None
    )
    if not resumes or since.after(resumes).text.startswith(RELATIVE_PRONOUNS):
        return True
    goal = since.after(resumes).first(Tag.GOAL)
    is_aside = ahead.part(party.start - REACH).search(_ALIGNMENT) and ahead.first(Tag.GOAL)
    is_object = ahead.first(Tag.SELF, Tag.GOAL) or ahead.part(party.start - REACH).search(_BACKING)
    is_named = goal and _names_at(since.after(resumes), goal)
    return not (is_aside or is_named or (is_object and _promises_anew(since)))


def _promises_anew(span: Span) -> bool:
    """Recognise the second verb in "we joined the alliance and have committed to net zero"."""
    goal = span.last(Tag.GOAL)
    joint = span.before(goal).last(Tag.JOIN) if goal else None
    if not (goal and joint and span.part(joint.start).starts_with(_AND_VERB)):
        return False
    return span.between(joint, goal).unknown_words() <= VERB_WORDS


def _is_part_of_name(span: Span, party: Mention) -> bool:
    """Recognise "National Grid" and "Nordwind Partners"."""
    is_capitalised = party.start > 0 and span.printed[party.start].isupper()
    if span.words_of(party) == "national":
        return span.printed[party.end + 1 : party.end + 2].isupper() and not span.after(party).first(Tag.SELF)
    return span.words_of(party) in NAME_ENDINGS and (
        is_capitalised or span.before(party).text.endswith("group of ")
    )


def _is_credited_after(sentence: Span, anchor: Mention) -> bool:
    """Recognise "net zero by 2050 set by the government"."""
    after = sentence.after(anchor)
    marks = after.all(Tag.OUTSIDER, Tag.JOIN, Tag.SELF)
    party = next((mark for mark in marks if after.words_of(mark) not in BRACKETS), None)
    if not party or party.tag is not Tag.OUTSIDER:
        return False
    between = after.before(party)
    is_credited = between.search(_CREDITED_TO) and not between.search(_ALIGNMENT)
    return between.unknown_words() <= 1 and bool(is_credited)


def only_backs(sentence: Span, anchor: Mention) -> bool:
    """Say whether the company merely supports the goal, as in "we support their goal of net zero"."""
    before = sentence.before(anchor)
    start = cue.end if (cue := before.last(Tag.SELF, Tag.JOIN, Tag.STOP)) else before.start
    is_theirs = sentence.part(start).search(_THEIR_OWN) and not owner_names(sentence, anchor)
    return bool(before.part(start).search(_BACKING) or is_theirs)
