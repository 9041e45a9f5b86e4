"""The extracted targets or figures that a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from scopelens.indexer import tags
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.targets.details import categories_in
from scopelens.indexer.carbon.targets.mentions import tag_sentence
from scopelens.indexer.stores.store import Findings
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search.compare.targets import distinct_targets
from scopelens.search.query import Ask


@dataclass(frozen=True, slots=True)
class AskedFacts:
    """What a fact must be to answer: one of `tags`, and of these years and categories if any are named."""

    tags: frozenset[str]
    years: frozenset[int]
    categories: tuple[int, ...]

    @classmethod
    def in_question(cls, question: str, ask: Ask) -> "AskedFacts":
        """Read them from a question. One that asks for no fact has no tags."""
        return cls(
            frozenset(tag for tag, weight in ask.facts.items() if weight == 1),
            frozenset(year.number for year in find_years(question) if year.number),
            categories_in(tag_sentence(question)),
        )

    @property
    def noun(self) -> str:
        """`target` or `figure`; empty where no fact is asked for."""
        return next((tag.partition("/")[0] for tag in self.tags), "")

    def targets(self, findings: Sequence[Findings]) -> list[Target]:
        """The targets asked for."""
        return [
            target
            for target in distinct_targets(found.targets for found in findings)
            if not self.tags.isdisjoint(tags.of_target(target))
            and (not self.years or not self.years.isdisjoint((target.target_year, target.base_year)))
            and (not self.categories or not set(self.categories).isdisjoint(target.categories))
        ]

    def emissions(self, findings: Sequence[Findings]) -> list[Emission]:
        """The figures asked for, of the latest year unless one is named. `findings` has the newest first."""
        fitting: dict[tuple[int, str], Emission] = {}
        for figure in (figure for found in findings for figure in found.footprint.emissions):
            if self._fits(figure):
                fitting.setdefault((figure.year, figure.scope), figure)
        years = self.years or {max((year for year, _ in fitting), default=0)}
        return [figure for figure in fitting.values() if figure.year in years]

    def _fits(self, figure: Emission) -> bool:
        if self.categories:
            return self.noun == "figure" and figure.scope in {f"3.{number}" for number in self.categories}
        return "." not in figure.scope and not self.tags.isdisjoint(tags.of_figure(figure))
