"""The extracted targets or figures that a question asks for."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from scopelens.indexer import tags
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.targets.detail_words import CATEGORIES
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.carbon.targets.vocabulary import whole_words
from scopelens.indexer.stores.store import Findings
from scopelens.indexer.terms import LANGUAGES, word_terms, words
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.ask.vocabulary import AMOUNT_WORDS, FACT_WORDS, HOW_WORDS, WHY_WORDS
from scopelens.search.compare.targets import distinct_targets
from scopelens.search.query import Ask

_CATEGORY = whole_words("\n".join(CATEGORIES.values()))


@dataclass(frozen=True, slots=True)
class AskedFacts:
    """What a fact must be to answer: one of `tags`, and of these years and categories if any are named."""

    tags: frozenset[str]
    years: frozenset[int]
    categories: tuple[int, ...]

    @classmethod
    def in_question(cls, question: str, ask: Ask, companies: Iterable[str]) -> AskedFacts:
        """Read them from a question, which may name these companies. One for no fact has no tags."""
        exact = [tag for tag, weight in ask.facts.items() if weight == 1]
        return cls(
            frozenset(exact if exact and asks_only_for_a_fact(question, companies) else ()),
            frozenset(year.number for year in find_years(question) if year.number),
            categories_in(tag_sentence(question)),
        )

    @property
    def noun(self) -> str:
        """`target` or `figure`; empty where no fact is asked for."""
        return next((tag.partition("/")[0] for tag in self.tags), "")

    def are_in(self, findings: Sequence[Findings]) -> bool:
        """Whether the reports state any target or figure asked for."""
        if self.noun == "target":
            return any(self._is_asked(target) for found in findings for target in found.targets)
        figures = (figure for found in findings for figure in found.footprint.emissions)
        return any(self._fits(figure) for figure in figures if not self.years or figure.year in self.years)

    def targets(self, findings: Sequence[Findings]) -> list[Target]:
        """The targets asked for."""
        return list(filter(self._is_asked, distinct_targets(found.targets for found in findings)))

    def emissions(self, findings: Sequence[Findings]) -> list[Emission]:
        """The figures asked for, of the latest year unless one is named. `findings` has the newest first."""
        fitting: dict[tuple[int, str], Emission] = {}
        for figure in (figure for found in findings for figure in found.footprint.emissions):
            if self._fits(figure):
                fitting.setdefault((figure.year, figure.scope), figure)
        years = self.years or {max((year for year, _ in fitting), default=0)}
        return [figure for figure in fitting.values() if figure.year in years]

    def _is_asked(self, target: Target) -> bool:
        return (
            not self.tags.isdisjoint(tags.of_target(target))
            and (not self.years or not self.years.isdisjoint((target.target_year, target.base_year)))
            and (not self.categories or not set(self.categories).isdisjoint(target.categories))
        )

    def _fits(self, figure: Emission) -> bool:
        if self.categories:
            return self.noun == "figure" and figure.scope in {f"3.{number}" for number in self.categories}
        return "." not in figure.scope and not self.tags.isdisjoint(tags.of_figure(figure))


def asks_only_for_a_fact(question: str, companies: Iterable[str] = ()) -> bool:
    """Whether a bare figure or target could be the whole answer. The model alone takes too much for one."""
    asked = words(_CATEGORY.sub(" ", question.lower()))
    for word, following in pairwise([*asked, ""]):
        if word in WHY_WORDS or (word in HOW_WORDS and following not in AMOUNT_WORDS):
            return False
    known = _FACT_STEMS | _name_stems(" ".join(companies))
    return all(word.isdecimal() or any(find_years(word)) or _is_known(word, known) for word in asked)


@lru_cache(maxsize=8)
def _name_stems(names: str) -> frozenset[str]:
    return frozenset(stem for word in words(names) for stem in _stems(word))


def _stems(word: str) -> set[str]:
    return {stem for language in LANGUAGES for stem in word_terms(word, language)[:1]}


def _is_known(word: str, known: Set[str]) -> bool:
    stems = _stems(word)
    return not stems or not stems.isdisjoint(known)


_FACT_STEMS = frozenset(stem for word in words(FACT_WORDS) for stem in _stems(word))
