"""The names that a report uses for its own company, for its parts and for others."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from scopelens.indexer.carbon.targets.vocabulary import COUNTRIES, any_of, whole_words
from scopelens.records.document import Segment

# A company names its divisions at least once in this many pages, and other companies more rarely.
PAGES_PER_DIVISION_NAME = 12
FEWEST_DIVISION_NAMES = 4
# It names itself at least this many times as often as that,
OWN_NAME_RATIO = 6
# and this many times as often as any of its parts.
PART_RATIO = 3
# A name is capitalised this many times as often as not; web addresses account for the rest.
CAPITALISED_RATIO = 4
# Up to this length, a word in capitals is an abbreviation, even if it also spells a common word.
LONGEST_ABBREVIATION = 4
# A noun follows an article or a German adjective at least this often, and a name seldom does.
ARTICLE_SHARE = 0.35
# So many of the most frequent subjects are tried as the company's own name.
MOST_SUBJECTS = 12

PARTS = r"""
    subsidiary, division, (?:business )?segment, business (?:unit|area), brand, tochter\w*, konzerntochter
    marke, sparte, geschäftsbereich, geschäftsfeld
"""
# Names that stand beside many targets and own none.
NO_PARTS = r"""
    sbti?s?, cdp, tcfd, gri, esg, csr, un, eu, ghg, co2e?, thg, scope, paris, note, group, company, board
    konzern, gruppe, unternehmen, vorstand, the, our, this, each, die, der, das, unser\w*
"""
VERBS = r"has, is, aims, will, hat, ist"
ACTS = r"""
    aims, employs, sells, sold, builds, makes, produces, operates, has (?:set|committed), is committed
    beschäftigt, verkauft, produziert, betreibt, hat sich
"""

WORD = r"[A-ZÄÖÜ][\w&]*(?:-[A-Z]\w*)?"
NAME = rf"{WORD}(?: (?:& )?{WORD}){{0,3}}"

_WORD = re.compile(r"[\w&]+")
_SUBJECT = re.compile(rf"\b([A-Z0-9][\w&]+)(?=['’]s\b| (?:Group|Konzern|Gruppe|AG|{any_of(VERBS)})\b)")
_ARTICLE = r"\b(?:the|an?|our|its|das|ein|im|zu[mr]|[a-zäöüß]+e[mnrs]|die|[a-zäöüß]{3,}(?:t|ch|ig|ll|n)e) $"
_AFTER_ARTICLE = re.compile(_ARTICLE)
_NO_PART = whole_words(NO_PARTS, COUNTRIES)
_PART = rf"(?i:{any_of(PARTS)})"
_INTRODUCED = re.compile(
    rf"\b(?i:our|its|the|unsere?[nr]?|die|der|das) (?:{_PART},? ({NAME})|({NAME}) {_PART}\b(?! [A-Z]))"
)


class Names:
    """Tells names apart by how often, and how, a report uses them."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._text = " ".join(segment.text for segment in segments)
        self._words = Counter(_WORD.findall(self._text))
        pages = len({segment.page for segment in segments})
        self._fewest = max(pages / PAGES_PER_DIVISION_NAME, min(pages // 3, FEWEST_DIVISION_NAMES))
        self._parts: dict[str, bool] = {}

    def uses(self, word: str) -> int:
        """Count a word's uses as a name: none for one that only opens a sentence or a title."""
        uses = sum(self._words[form] for form in {word, word.upper()})
        is_abbreviation = word.isupper() and len(word) <= LONGEST_ABBREVIATION
        return uses if uses > (1 if is_abbreviation else CAPITALISED_RATIO) * self._words[word.lower()] else 0

    def is_familiar(self, word: str) -> bool:
        """Say whether a name is used too often to be a stranger's."""
        return self.uses(word) >= self._fewest

    def is_frequent(self, word: str) -> bool:
        """Say whether a name is used as often as a company uses its own."""
        return self.uses(word) >= self._fewest * OWN_NAME_RATIO

    def names_company(self, text: str) -> bool:
        """Say whether a text has the company's own name."""
        return self._own in _WORD.findall(text)

    def introduced_in(self, text: str) -> list[str]:
        """Return the names that a text calls parts: "our subsidiary Nordtruck", "the Marine division"."""
        names = (before or after for before, after in _INTRODUCED.findall(text))
        return [name for name in names if name != self._own and not _NO_PART.match(name.lower())]

    def is_introduced(self, name: str) -> bool:
        """Say whether the report anywhere calls a name one of the company's parts."""
        return name in self._introduced and not self._is_alias(name)

    def is_speaker(self, name: str) -> bool:
        """Say whether the report anywhere has a name do something, as only a business would."""
        return bool(re.search(rf"(?<![\w-]){re.escape(name)} {any_of(ACTS)}\b", self._text))

    def may_be_part(self, name: str) -> bool:
        """Say whether a name is a familiar one, but far rarer than the company's own."""
        if name not in self._parts:
            self._parts[name] = self._may_be_part(name)
        return self._parts[name]

    def _may_be_part(self, name: str) -> bool:
        word = _WORD.findall(name)[0]
        if _NO_PART.match(name.lower()) or self.names_company(name) or not self.uses(word):
            return False
        if self.is_introduced(name):
            return True
        is_rarer = PART_RATIO * self.uses(word) <= self.uses(self._own)
        return is_rarer and self.is_familiar(word) and self._is_proper(word) and not self._is_alias(name)

    def _is_proper(self, word: str) -> bool:
        starts = [match.start() for match in re.finditer(re.escape(word), self._text)]
        nouns = sum(bool(_AFTER_ARTICLE.search(self._text, max(0, start - 30), start)) for start in starts)
        return nouns < ARTICLE_SHARE * len(starts)

    def _is_alias(self, name: str) -> bool:
        """Recognise the long or short form of the company's name: "Nordwind Energy Limited (NEL)"."""
        initials = "".join(word[0] for word in name.split())
        if len(initials) > 1 and self._own.startswith(initials):
            return True
        pairs = ((name, self._own), (self._own, name))
        defined = (rf"{re.escape(long)}[\w ,.&]{{0,30}}\(\W?{re.escape(short)}\b" for long, short in pairs)
        spelled = " ".join(rf"{letter}\w+" for letter in name if letter.isupper()) if name.isupper() else ""
        is_spelled = spelled and any(self._own in long for long in re.findall(spelled, self._text))
        return bool(self._own) and (bool(is_spelled) or any(re.search(form, self._text) for form in defined))

    @cached_property
    def _introduced(self) -> set[str]:
        return set(self.introduced_in(self._text))

    @cached_property
    def _own(self) -> str:
        """The name that is most often the subject of a sentence."""
        subjects = Counter[str](_SUBJECT.findall(self._text)).most_common(MOST_SUBJECTS)
        return next(
            (word for word, _ in subjects if self.uses(word) and not _NO_PART.match(word.lower())), ""
        )
