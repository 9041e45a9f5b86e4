"""What a percentage is about."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.vocabulary import CHANGES, METRICS, Tag, whole_words

# Carbon listed among this many other things is part of an index, and has no target of its own.
BASKET = 3
# How far, in characters, a new figure may stand after the one that it replaces.
REPLACEMENT_REACH = 40
# The most unknown words between a percentage and the metric after it.
METRIC_REACH = 6
TRANSITIVE_VERBS = ("reduce", "reducing", "cut", "cutting", "lower", "decrease", "improve", "eliminate")
# "Emissions from fuel" are emissions, not fuel.
SOURCE_LINKS = (
    r"from, of, in, for, per, associated, related, linked, generated, caused, through, aus, durch, pro, je"
)

_SOURCE_LINK = whole_words(SOURCE_LINKS)
_OF = re.compile(r"\s*(?:of|der|des|aller|unserer?)\b(?!\s(?:\w+\s)?reduc)")
_COVERED = re.compile(r" of (?:\w+ ){1,4}covered by ")
_OBJECT_LINK = re.compile(r"\s*(?:in|of|de[rs]|von)\b")
_REDUCTION_IN = re.compile(r" (?:reduction|cut|decrease) (?:in|of) ")
_MINUS = re.compile(r"(?<![\w%])-\s?$")
_TO = re.compile(r"\b(?:to|auf)\s$")
_RAISED_TARGET = whole_words(r"targets?, goals?, ambition, \w*ziels?, rising, increasing, way")
_THAN_CONVENTIONAL = re.compile(
    r"\b(?:than|to|with|versus) (?:an? )?(?:conventional|traditional|fossil|standard)"
)
_UP_TO = re.compile(r"\b(?:up to|bis zu) \d\d? ?(?:%|p)")
_TO_FIGURE = re.compile(r"\b(?:to|auf) (?:\w+ ){0,2}-?\d")
_FROM = re.compile(r"\b(?:from|von)\s(?:the\s|an?\s|-)?$")


def is_share(clause: Span, anchor: Mention) -> bool:
    """Say whether a percentage is a part of something, as in "covers 90% of our emissions"."""
    if anchor.tag is not Tag.PERCENT or is_remainder(clause, anchor):
        return False
    before, after = clause.before(anchor), clause.after(anchor)
    if after.starts_with(_COVERED):
        return True
    cue = before.last(Tag.SHARE, *CHANGES)
    if cue and cue.tag is Tag.SHARE and before.after(cue).unknown_words() <= 2:
        change = after.first(*CHANGES)
        return not change or bool(after.before(change).unknown_words())
    follows_verb = cue is not None and before.after(cue).unknown_words() <= len(
        before.after(cue).all(Tag.JOIN)[:1]
    )
    change = after.first(*CHANGES)
    is_passive = change is not None and after.words_of(change).endswith("ed")
    return bool(after.starts_with(_OF)) and not follows_verb and not is_passive


def is_replaced(sentence: Span, anchor: Mention) -> bool:
    """Recognise the old figure in "raised our target from 25% to 38%"."""
    is_from = sentence.part(anchor.start - 12, anchor.start).search(_FROM)
    return bool(is_from and _TO_FIGURE.search(sentence.folded, anchor.end, anchor.end + REPLACEMENT_REACH))


def is_remainder(clause: Span, anchor: Mention) -> bool:
    """Recognise "to 40% of 2018 levels", which is a reduction of 60%."""
    after = clause.after(anchor)
    year = after.first(Tag.BASE_YEAR)
    is_of_year = year is not None and after.starts_with(_OF) and not after.before(year).unknown_words()
    return bool(is_of_year and clause.part(anchor.start - 5, anchor.start).search(_TO))


def is_end_point(clause: Span, anchor: Mention) -> bool:
    """Recognise "cut the share of coal to 5%", unlike "raise our target to 50%" and "to 50% below 2019"."""
    if anchor.tag is not Tag.PERCENT or not clause.part(anchor.start - 5, anchor.start).search(_TO):
        return False
    is_new_target = (
        clause.before(anchor).search(_RAISED_TARGET) or clause.part(end=anchor.start).text.strip() == "to"
    )
    return not (is_new_target or clause.after(anchor).first(Tag.BASE_YEAR, Tag.REDUCE))


def compares_products(clause: Span) -> bool:
    """Recognise "80% less carbon than conventional fuel" and "cuts emissions by up to 80%"."""
    return bool(clause.search(_THAN_CONVENTIONAL) or (clause.search(_UP_TO) and not clause.first(Tag.GOAL)))


def states_change(clause: Span, anchor: Mention) -> bool:
    """Say whether the clause itself makes its percentage a reduction."""
    has_minus = clause.part(anchor.start - 3, anchor.start).search(_MINUS)
    return bool(has_minus or clause.first(*CHANGES, Tag.BASE_YEAR))


def metric_of(clause: Span, anchor: Mention) -> Tag | None:
    """Return what is to fall: EMISSIONS, OTHER_METRIC, or None where the clause leaves it out."""
    heads = _metric_heads(clause)
    earlier = [head for head in heads if head.start < anchor.start]
    later = [head for head in heads if head.start > anchor.start]
    # In "a 20% reduction in waste", an earlier verb has nothing to do with the figure.
    has_noun = clause.after(anchor).starts_with(_REDUCTION_IN) and later
    verb = None if has_noun else clause.before(anchor).last(*CHANGES)
    objects = [head for head in earlier if verb and head.start > verb.start]
    if verb and clause.words_of(verb).startswith("decarbon"):
        return Tag.EMISSIONS
    gap = clause.part(anchor.end, later[0].start) if later else None
    if later and gap and not objects and gap.unknown_words() <= 1 and not gap.first(Tag.JOIN, Tag.DEADLINE):
        candidates = [head for head in later if not clause.between(later[0], head).unknown_words()][:3]
    elif _has_unknown_object(clause, anchor, verb) and not objects:
        candidates = later[:1] if gap and not gap.first(Tag.DEADLINE) and not verb else []
        return _metric(candidates) if candidates else Tag.OTHER_METRIC
    else:
        is_near = gap and gap.unknown_words() <= METRIC_REACH and not _opens_new_goal(gap)
        candidates = objects or earlier[-1:] or (later[:1] if is_near else [])
    return _metric(candidates) if candidates else None


def _opens_new_goal(gap: Span) -> bool:
    deadline = gap.first(Tag.DEADLINE)
    return bool(
        deadline and gap.after(deadline).text.startswith(", ") and gap.after(deadline).first(Tag.GOAL)
    )


def is_about_emissions(topic: Span) -> bool:
    """Say whether the last thing that some words measure is emissions."""
    return _metric(_metric_heads(topic)[-1:]) is Tag.EMISSIONS


def _metric(heads: list[Mention]) -> Tag:
    others = sum(head.tag is Tag.OTHER_METRIC for head in heads)
    return Tag.OTHER_METRIC if others == len(heads) or others >= BASKET else Tag.EMISSIONS


def _has_unknown_object(clause: Span, anchor: Mention, verb: Mention | None) -> bool:
    """Recognise "reduce sick days by 20%" and "a 20% reduction in sick days"."""
    if verb:
        is_transitive = clause.words_of(verb) in TRANSITIVE_VERBS
        return is_transitive and clause.between(verb, anchor).unknown_words() > 0
    noun = clause.after(anchor).first(Tag.REDUCE)
    if not noun or clause.before(noun).last(Tag.EMISSIONS, Tag.SCOPE):
        return False
    rest = clause.after(noun)
    end = stop.start if (stop := rest.first(*METRICS, Tag.DEADLINE, Tag.BASE_YEAR)) else None
    return bool(rest.starts_with(_OBJECT_LINK)) and rest.part(end=end).unknown_words() > 0


def _metric_heads(clause: Span) -> list[Mention]:
    """List the metrics, less those that only qualify emissions: "energy-related CO2", "CO2 from fuel"."""
    return [
        metric
        for metric in clause.all(*METRICS)
        if metric.tag is not Tag.OTHER_METRIC or not _qualifies_emissions(clause, metric)
    ]


def _qualifies_emissions(clause: Span, metric: Mention) -> bool:
    following = clause.after(metric).first(Tag.EMISSIONS, Tag.JOIN, Tag.PERCENT, Tag.REDUCE)
    if following and following.tag is Tag.EMISSIONS:
        between = clause.part(metric.end, following.start)
        if len(between.text.split()) <= 1:
            return True
    earlier = clause.before(metric).last(Tag.EMISSIONS, Tag.SCOPE, Tag.REDUCE)
    if not earlier or (earlier.tag is Tag.REDUCE and not clause.before(earlier).text.endswith("emissions ")):
        return False
    between = clause.between(earlier, metric)
    return bool(between.search(_SOURCE_LINK)) and not between.first(Tag.PERCENT, Tag.DEADLINE)


def is_elliptical(clause: Span, anchor: Mention) -> bool:
    """Say whether a clause has so few words of its own that it must carry on another: "and 50% by 2040"."""
    after = clause.after(anchor)
    end = stop.start if (stop := after.first(Tag.DEADLINE, Tag.BASE_YEAR, Tag.LOOSE_YEAR, Tag.JOIN)) else None
    return clause.part(end=end).unknown_words() <= 1
