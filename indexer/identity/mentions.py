"""Finds the places where a text speaks of something as a report speaks of its company."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from scopelens.indexer.identity import vocabulary as words
from scopelens.indexer.identity.legal_forms import GROUP_WORDS, LEGAL_FORMS
from scopelens.indexer.identity.sample import Passage

MAX_NAME_TOKENS = 6
SUFFIXES = LEGAL_FORMS | GROUP_WORDS
# Ordinary words too, unless they are printed with a capital.
AMBIGUOUS_SUFFIXES = GROUP_WORDS | {
    "ab",
    "as",
    "co",
    "company",
    "corporation",
    "eg",
    "incorporated",
    "limited",
    "se",
}
CUE_WORDS = SUFFIXES | words.SUBJECT_VERBS | words.OWNED_WORDS | words.REPORT_WORDS | {"'s", ",", "("}


class Cue(Enum):
    """What marks a name, by an example."""

    LEGAL_FORM = "Fictional AG"
    GROUP = "Fictional Group"
    POSSESSIVE = "Fictional's"
    SUBJECT = "Fictional has"
    SELF = "at Fictional, we"
    TITLE = "Fictional Sustainability Report"
    DEFINED = "Fictional Freight Lines (FFL)"


class Mention(NamedTuple):
    """A name, the cue beside it and the legal form or abbreviation that follows it."""

    name: str
    cue: Cue
    follower: str = ""


def find_mentions(passage: Passage) -> Iterator[Mention]:
    """Every name in the passage that has a cue beside it."""
    for place, word in enumerate(passage.folded):
        if word in CUE_WORDS and place and (mention := _mention_before(passage, place)):
            yield mention


def _mention_before(passage: Passage, place: int) -> Mention | None:
    word = passage.folded[place]
    if word in SUFFIXES:
        return _before_suffix(passage, place)
    if word == "(":
        return _before_abbreviation(passage, place)
    if word == ",":
        return _before_self(passage, place)
    cue = Cue.POSSESSIVE if word == "'s" else Cue.SUBJECT
    if word in words.REPORT_WORDS:
        cue, place = Cue.TITLE, _title_start(passage, place)
    name = _name_ending_at(passage, place, any_case=cue is Cue.POSSESSIVE)
    return Mention(name, cue) if name else None


def _before_suffix(passage: Passage, place: int) -> Mention | None:
    suffix, folded = passage.tokens[place], passage.folded[place]
    if (folded in AMBIGUOUS_SUFFIXES and suffix.islower()) or suffix in ("As", "Ab"):
        return None
    end = place - 1 if passage.tokens[place - 1] == "," and folded in ("inc", "ltd", "llc", "sa") else place
    is_group = folded in GROUP_WORDS or folded == "company"
    name = _name_ending_at(passage, end, any_case=folded not in AMBIGUOUS_SUFFIXES or folded == "se")
    return Mention(name, Cue.GROUP if is_group else Cue.LEGAL_FORM, suffix) if name else None


def _before_self(passage: Passage, place: int) -> Mention | None:
    if words.SELF_WORDS.isdisjoint(passage.folded[place + 1 : place + 2]):
        return None
    start = _name_start(passage, place)
    if 0 < start < place and passage.folded[start - 1] in words.PLACE_WORDS:
        return Mention(_join(passage.tokens[start:place]), Cue.SELF)
    return None


def _before_abbreviation(passage: Passage, place: int) -> Mention | None:
    inside = [token for token in passage.tokens[place + 1 : place + 4] if token[0].isalnum() or token == ")"]
    if not inside or not inside[0].isupper() or len(inside[0]) < 2:
        return None
    name = _name_ending_at(passage, place)
    return Mention(name, Cue.DEFINED, inside[0]) if " " in name and name[0] == inside[0][0] else None


def _title_start(passage: Passage, place: int) -> int:
    """Where "2023 Sustainability Report" starts, given the place of its last word."""
    start = place
    while start > max(0, place - MAX_NAME_TOKENS):
        word = passage.folded[start - 1]
        if not (word in words.TITLE_WORDS or word[:2] == "20" or word in "|·–-"):
            break
        start -= 1
    return start


def _name_ending_at(passage: Passage, end: int, any_case: bool = False) -> str:
    start = _name_start(passage, end)
    # Some brands are written in lower case.
    if (
        start == end > 0
        and any_case
        and passage.tokens[end - 1].isalpha()
        and len(passage.tokens[end - 1]) > 2
    ):
        start -= passage.folded[end - 1] not in words.NEVER_FIRST
    return _join(passage.tokens[start:end])


def _name_start(passage: Passage, end: int) -> int:
    """The start of the run of capitalised words before `end`, or `end` if there is none."""
    tokens, folded = passage.tokens, passage.folded
    start = end
    for place in range(end - 1, max(-1, end - 1 - MAX_NAME_TOKENS), -1):
        token = tokens[place]
        is_initial = len(token) == 1 and token.isupper() and tokens[place + 1] == "."
        if is_initial or (_is_name_word(token) and (folded[place] not in words.NEVER_FIRST)):
            start = place
        elif not (_joins_name(passage, place) and (start == place + 1 < end or token == ".")):
            break
    while start < end and folded[start] in LEGAL_FORMS | {"group"}:
        start += 1
    return start if start < end and tokens[start][0].isalnum() else end


def _is_name_word(token: str) -> bool:
    return token[0].isalnum() and (token != token.lower() or "&" in token)


def _joins_name(passage: Passage, place: int) -> bool:
    """Whether a token can stand inside a name: a connector, or the stop of an abbreviation."""
    if passage.tokens[place] == "." and place:
        before = passage.tokens[place - 1]
        return (len(before) == 1 and before.isupper()) or ("." in before and len(before) <= 5)
    return passage.folded[place] in words.NAME_CONNECTORS


def _join(tokens: list[str]) -> str:
    return " ".join(tokens).replace(" .", ".")
