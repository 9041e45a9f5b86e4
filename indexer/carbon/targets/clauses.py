"""Cut a sentence into clauses, each around one anchor: a percentage, an amount or a net-zero phrase."""

from itertools import pairwise
from typing import NamedTuple

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.vocabulary import Tag

ANCHORS = (Tag.PERCENT, Tag.HALVE, Tag.NEUTRAL)
CLAUSE_OPENERS = (
    *ANCHORS,
    Tag.REDUCE,
    Tag.GOAL,
    Tag.SELF,
    Tag.SCOPE,
    Tag.DONE,
    Tag.SHARE,
    Tag.DEADLINE,
    Tag.GOAL_YEAR,
)
# A clause has one of each, so a cut that leaves two on one side is probably wrong.
SINGLE_SLOTS = (Tag.DEADLINE, Tag.BASE_YEAR, Tag.SCOPE, Tag.REDUCE)

# After a deadline, these say where it holds: "and by 2050 in our portfolio".
PLACE_LINKS = (" in ", " for ", " across ", " along ", " im ", " für ", " entlang ")

STOP_STRENGTH = 6.0
JOIN_STRENGTH = {",": 1.0, "(": 0.0, ")": -0.5, "with": -0.5, "including": 0.5}
CONJUNCTION_STRENGTH = 2.0
OPENER_BONUS = 2.0
CROWDING_PENALTY = 2.0


class Clause(NamedTuple):
    """A part of a sentence. One without an anchor may still carry on the one before it."""

    span: Span
    anchor: Mention | None

    @property
    def is_joined(self) -> bool:
        """Whether punctuation or a conjunction ties it to the clause before."""
        opening = self.span.first(Tag.JOIN, Tag.STOP)
        return opening is not None and opening.start == self.span.start


def split_clauses(sentence: Span) -> list[Clause]:
    """Cut between each two anchors, and then between each two deadlines."""
    anchors = _anchors(sentence)
    clauses = []
    for part in _cut_between(sentence, anchors):
        for span in _cut_between(part, _distinct_deadlines(part)):
            anchor = next((mention for mention in span.mentions if mention in anchors), None)
            clauses.append(Clause(span, anchor or span.last(Tag.AMOUNT)))
    return clauses


def _anchors(sentence: Span) -> list[Mention]:
    """List the anchors. "Carbon neutral (net zero)" and "halve (-50%)" each count once."""
    anchors: list[Mention] = []
    for mention in sentence.all(*ANCHORS):
        if len(anchors) == 1 and _is_headline_figure(sentence, anchors[0], mention):
            anchors.pop()
        if anchors and mention.values == anchors[-1].values:
            between = sentence.part(anchors[-1].end, mention.start)
            is_restated = mention.tag is Tag.NEUTRAL or mention.tag is not anchors[-1].tag
            if is_restated and not between.unknown_words() and not between.first(Tag.DEADLINE, Tag.STOP):
                continue
        anchors.append(mention)
    return anchors


def _is_headline_figure(sentence: Span, first: Mention, second: Mention) -> bool:
    """Recognise a call-out's large figure, followed by the sentence that it comes from."""
    is_repeated = first.start == 0 and bool(first.values) and first.values == second.values
    return is_repeated and not sentence.between(first, second).first(Tag.STOP, Tag.BASE_YEAR)


def _distinct_deadlines(span: Span) -> list[Mention]:
    deadlines = span.all(Tag.DEADLINE)
    return deadlines[:1] + [later for earlier, later in pairwise(deadlines) if later.values != earlier.values]


def _cut_between(span: Span, mentions: list[Mention]) -> list[Span]:
    cuts = [span.start]
    for index in range(1, len(mentions)):
        horizon = mentions[index + 1].start if index + 1 < len(mentions) else span.end
        cuts.append(_best_cut(span.part(cuts[-1], horizon), mentions[index - 1], mentions[index]))
    return [span.part(start, end) for start, end in pairwise([*cuts, span.end])]


def _best_cut(span: Span, left: Mention, right: Mention) -> int:
    between = span.part(left.end, right.start)
    if joints := between.all(Tag.JOIN, Tag.STOP):
        best = max(reversed(joints), key=lambda joint: _cut_score(span, joint, left, right))
        if _cut_score(span, best, left, right) > 0:
            return best.start
    # Without punctuation, as in a call-out box, a clause starts at its verb or else ends at its years.
    verb = between.last(Tag.REDUCE)
    years = between.last(Tag.DEADLINE, Tag.BASE_YEAR, Tag.GOAL_YEAR)
    if years and span.folded.startswith(":", years.end):
        return years.start
    is_noun = verb and span.words_of(verb).startswith("reduction") and not span.before(left).first(Tag.REDUCE)
    if (
        verb
        and not is_noun
        and (not years or verb.start > years.start)
        and between.part(end=verb.start).text.strip()
    ):
        return verb.start
    return years.end if years and right.tag is not Tag.DEADLINE else right.start


def _cut_score(span: Span, joint: Mention, left: Mention, right: Mention) -> float:
    if joint.tag is Tag.STOP:
        return STOP_STRENGTH
    words = span.words_of(joint)
    score = JOIN_STRENGTH.get(words, CONJUNCTION_STRENGTH)
    head, tail = span.before(joint), span.after(joint)
    is_placed = span.folded.startswith(PLACE_LINKS, right.end)
    if right.tag is Tag.DEADLINE and len(tail.before(right).text.split()) <= 1 and not is_placed:
        # A cut here would leave a deadline with nothing that falls due.
        return -STOP_STRENGTH
    opener = tail.first(*CLAUSE_OPENERS)
    if (
        opener
        and (words, opener.tag) != (")", Tag.REDUCE)
        and not tail.before(opener).unknown_words()
        and not tail.before(opener).first(Tag.BASE_YEAR)
    ):
        score += OPENER_BONUS
    crowded = sum(len({mention.values for mention in head.all(tag)}) > 1 for tag in SINGLE_SLOTS)
    # "Compared with 2019" belongs to the clause that it follows.
    stranded = bool(tail.before(right).first(Tag.BASE_YEAR)) and not head.first(Tag.BASE_YEAR)
    # A verb after the left anchor is waiting for the right one.
    verb = head.after(left).last(Tag.REDUCE)
    dangling = (
        verb and head.before(verb).after(left).first(Tag.GOAL) and not tail.before(right).first(Tag.REDUCE)
    )
    return score - CROWDING_PENALTY * (crowded + stranded + bool(dangling))
