"""How a report uses a word: on how many pages, in which case, in which prominent places."""

import re
from collections import Counter

from scopelens.indexer.identity.sample import Passage, Sample
from scopelens.indexer.identity.vocabulary import BRAND_SUFFIXES, NEVER_IN_NAMES

DOMAIN = re.compile(r"([a-z0-9-]+)\.(?:com|de|ch|at|it|fr|nl|eu|net|co|ag|group)\b")


class Usage:
    """Counts over the sampled pages."""

    def __init__(self, sample: Sample) -> None:
        self.tokens: Counter[str] = Counter()
        for page in sample.pages:
            self.tokens.update(page.tokens)
        self.is_german = self.tokens["und"] > self.tokens["and"]
        self._texts = [" ".join(page.tokens) for page in sample.pages]
        self._pages = [_searchable(page) for page in sample.pages]
        self._fronts = [_searchable(part) for part in (sample.cover, sample.title, sample.author)]
        addresses = " ".join(token.lower() for token in self.tokens if "." in token)
        self.domains = {part for domain in DOMAIN.findall(addresses) for part in domain.split("-")}
        self.brands = frozenset(
            word
            for word in self.domains | self._before_legal_forms(sample)
            if word not in NEVER_IN_NAMES and self.tokens[word] > 2 * self.tokens[word.title()] + 1
        )

    def count(self, phrase: str) -> int:
        """How often the phrase stands in the sampled pages, in any case."""
        wanted = _searchable(Passage.of(phrase))
        return sum(page.count(wanted) for page in self._pages)

    def page_share(self, phrase: str) -> float:
        """The share of the sampled pages that hold the phrase."""
        wanted = _searchable(Passage.of(phrase))
        return sum(wanted in page for page in self._pages) / max(1, len(self._pages))

    def fronts(self, phrase: str) -> int:
        """How many of the cover, the file's title and its author hold the phrase."""
        wanted = _searchable(Passage.of(phrase))
        return sum(wanted in front for front in self._fronts)

    def spelled_out(self, abbreviation: str) -> str | None:
        """The capitalised words with these initials that the sample has most often."""
        pattern = " (?:& |and |of )?".join(rf"{re.escape(initial)}\w+" for initial in abbreviation)
        found = Counter(name for text in self._texts for name in re.findall(rf"\b{pattern}", text))
        # Once may be chance.
        return max(found, key=lambda name: (not name.isupper(), found[name])) if found.total() > 1 else None

    def name_likeness(self, token: str) -> float:
        """1 for a word that is only ever a name, down to 0 for an everyday word."""
        if token in self.brands:
            return 1.0
        return (self.tokens[token] + 1) / (self.tokens[token] + 1 + 2 * self.tokens[token.lower()])

    @staticmethod
    def _before_legal_forms(sample: Sample) -> set[str]:
        """Words that stand before a legal form more than once."""
        counts = Counter(
            word
            for page in sample.pages
            for word, following in zip(page.tokens, page.tokens[1:], strict=False)
            if following in BRAND_SUFFIXES
        )
        return {word for word, count in counts.items() if count > 1 and word.islower()}


def _searchable(passage: Passage) -> str:
    return f" {' '.join(passage.folded)} ".replace(" and ", " & ")
