"""Finds the places where a text speaks of something as a report speaks of its company."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from scopelens.indexer.identity import vocabulary as words
from scopelens.indexer.identity.legal_forms import GROUP_WORDS, LEGAL_FORMS
from scopelens.indexer.identity.sample import Passage

MAX_NAME_TOKENS = 6
SUFFIXES = LEGAL_FORMS | GROUP_WORDS
CUE_WORDS = SUFFIXES | words.SUBJECT_VERBS | words.REPORT_WORDS | {"'s", ",", "(", "©"}
RUN_BREAKERS = words.NEVER_IN_NAMES | (LEGAL_FORMS - {"corporation", "company"}) | {"group"}


class Cue(Enum):
    """What marks a name, by an example."""

    LEGAL_FORM = "Fictional AG"
    GROUP = "Fictional Group"
    POSSESSIVE = "Fictional's"
    SUBJECT = "Fictional has"
    SELF = "at Fictional, we"
    TITLE = "Fictional Sustainability Report"
    OWNER = "© Fictional"
    DEFINED = "Fictional Freight Lines (FFL)"


class Mention(NamedTuple):
    """A name, the cue beside it and any abbreviation that follows it."""

    name: str
    cue: Cue
    abbreviation: str = ""


@dataclass(frozen=True, slots=True)
class MentionFinder:
    """Reads one passage. `brands` are names that the report writes in lower case."""

    passage: Passage
    brands: frozenset[str] = frozenset()

    def mentions(self) -> Iterator[Mention]:
        """Every name in the passage that has a cue beside it."""
        for place, word in enumerate(self.passage.folded):
            if word in CUE_WORDS and (mention := self._mention_at(place)) and mention.name:
                yield mention

    def name_from(self, start: int) -> str:
        """The name that starts at a place, after any year."""
        tokens, folded = self.passage.tokens, self.passage.folded
        start += "".join(tokens[start : start + 1]).isdecimal()
        end = start
        while end < min(len(tokens), start + MAX_NAME_TOKENS) and (
            self._is_name_word(end) or (end > start and folded[end] == "&")
        ):
            end += 1
        return self._name_before(end) if end > start else ""

    def _mention_at(self, place: int) -> Mention | None:
        word = self.passage.folded[place]
        if word in SUFFIXES:
            return self._before_suffix(place)
        if word == "(":
            return self._before_abbreviation(place)
        if word == ",":
            return self._before_self(place)
        if word == "©":
            return Mention(self.name_from(place + 1), Cue.OWNER)
        if word in words.REPORT_WORDS:
            return self._before_title(place)
        return Mention(self._name_before(place), Cue.POSSESSIVE if word == "'s" else Cue.SUBJECT)

    def _before_suffix(self, place: int) -> Mention | None:
        tokens, folded = self.passage.tokens, self.passage.folded
        if folded[place] in words.EVERYDAY_SUFFIXES and tokens[place] in (folded[place], "As", "Ab"):
            return None
        cue = Cue.GROUP if folded[place] in GROUP_WORDS or folded[place] == "company" else Cue.LEGAL_FORM
        end = place
        if end > 1 and folded[end - 1] == "," and folded[place] in words.SUFFIXES_AFTER_COMMA:
            end -= 1
        elif end > 1 and (folded[end - 1] == "group" or folded[end - 1 : end + 1] == ["and", "company"]):
            end, cue = end - 1, Cue.LEGAL_FORM
        start = self._run_start(end)
        # "Fictional Group Logistics Ltd" is not about "Logistics".
        if start and folded[start - 1] == "group":
            return None
        # "Miller and Smith plc": a pair of single words is one name more often than two.
        if end - start == 1 and start > 1 and folded[start - 1] == "and":
            first = self._run_start(start - 1)
            start = first if first == start - 2 and tokens[first].istitle() else start
        return Mention(_join(tokens[start:end]), cue)

    def _before_self(self, place: int) -> Mention | None:
        if words.SELF_WORDS.isdisjoint(self.passage.folded[place + 1 : place + 2]):
            return None
        start = self._run_start(place)
        if start and self.passage.folded[start - 1] in words.PLACE_WORDS:
            return Mention(self._name_before(place), Cue.SELF)
        return None

    def _before_abbreviation(self, place: int) -> Mention | None:
        inside = next((t for t in self.passage.tokens[place + 1 : place + 3] if t[0].isalnum()), "")
        if len(inside) < 2 or not inside.isupper():
            return None
        name = self._name_before(place)
        letters = iter(name.upper())
        spells_it = name[:1] == inside[0] and all(letter in letters for letter in inside)
        return Mention(name, Cue.DEFINED, inside) if " " in name and spells_it else None

    def _before_title(self, place: int) -> Mention | None:
        """The name before "2023 Sustainability Report", given the place of its last word."""
        start = place
        while start > max(0, place - MAX_NAME_TOKENS):
            word = self.passage.folded[start - 1]
            if not (word in words.TITLE_WORDS or word[:2] == "20" or word in "|·–-"):
                break
            start -= 1
        has_year = any(word[:2] in ("20", "fy") for word in self.passage.folded[start : place + 2])
        return Mention(self._name_before(start), Cue.TITLE) if has_year else None

    def _name_before(self, end: int) -> str:
        return _join(self.passage.tokens[self._run_start(end) : end])

    def _run_start(self, end: int) -> int:
        """The start of the run of name words before `end`, or `end` if there is none."""
        start = end
        for place in range(end - 1, max(-1, end - 1 - MAX_NAME_TOKENS), -1):
            if self._is_name_word(place):
                start = place
            elif not (
                self._is_abbreviating_stop(place)
                or (start == place + 1 < end and self.passage.folded[place] in words.NAME_CONNECTORS)
            ):
                break
        return start

    def _is_name_word(self, place: int) -> bool:
        token = self.passage.tokens[place]
        if token.islower():
            return token in self.brands
        if len(token) == 1:
            return token.isupper() and self.passage.tokens[place + 1 : place + 2] == ["."]
        is_word = token[0].isalnum() and (token != token.lower() or "&" in token)
        return is_word and self.passage.folded[place] not in RUN_BREAKERS

    def _is_abbreviating_stop(self, place: int) -> bool:
        """The last stop of "B." or "El.En."."""
        if not place or self.passage.tokens[place] != ".":
            return False
        before = self.passage.tokens[place - 1]
        return before[0].isupper() and (len(before) == 1 or ("." in before and len(before) <= len("El.En")))


def _join(tokens: list[str]) -> str:
    return " ".join(tokens).replace(" .", ".")
