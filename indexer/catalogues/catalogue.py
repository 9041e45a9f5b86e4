"""The shipped catalogues, and finding a requirement by what people type."""

import difflib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from scopelens.errors import UsageError
from scopelens.records.requirement import Requirement

FRAMEWORKS = ("gri", "esrs", "tcfd", "dnk")
_FOLDER = Path(__file__).parent


def load_yaml(text: str) -> Any:
    """YAML with every value as text, so that a code such as 1.10 stays as written."""
    return yaml.load(text, yaml.CBaseLoader)


@cache
def shipped_requirements() -> tuple[Requirement, ...]:
    """Every requirement of the four frameworks, in catalogue order."""
    return tuple(
        Requirement(
            id=f"{framework}:{entry['code']}",
            edition=topic["edition"],
            category=topic["category"]["en"],
            topic=topic["topic"]["en"],
            titles=entry["title"],
            descriptions=entry["description"],
            keywords={language: tuple(words) for language, words in entry["keywords"].items()},
        )
        for framework in FRAMEWORKS
        for topic in load_yaml((_FOLDER / f"{framework}.yaml").read_text("utf-8"))["topics"]
        for entry in topic["requirements"]
    )


@cache
def equivalents() -> dict[str, list[str]]:
    """For each requirement, those in other frameworks that its answer also answers."""
    links: dict[str, list[str]] = {}
    for narrower, wider in load_yaml((_FOLDER / "links.yaml").read_text("utf-8"))["equivalent"]:
        links.setdefault(narrower, []).append(wider)
    return links


class Catalogue:
    """The shipped requirements together with a library's own checklists."""

    def __init__(self, own: Iterable[Requirement] = ()) -> None:
        self.requirements = [*shipped_requirements(), *own]
        self._by_id = {entry.id.casefold(): entry for entry in self.requirements}
        # Where ids are spelt alike, as `gri:305-1` and a checklist's `gri-305:1` are, the first one counts.
        self._by_spelling = {_spelling(entry.id): entry for entry in reversed(self.requirements)}

    def find(self, typed: str) -> Requirement:
        """The requirement meant by `gri:305-1`, `GRI 305-1`, `ESRS 2 GOV-1` or a code that is unique."""
        if named := self.named_in(typed):
            return named
        spelling = _spelling(typed)
        by_code = [entry for entry in self.requirements if _spelling(entry.code) == spelling]
        if len(by_code) == 1:
            return by_code[0]
        close = difflib.get_close_matches(spelling[:80], self._by_spelling, n=3)
        options = [entry.id for entry in by_code] or [self._by_spelling[match].id for match in close]
        hint = f"did you mean {' or '.join(options)}?" if options else "`scopelens requirements` lists them"
        raise UsageError(f"unknown requirement {typed!r}; {hint}")

    def named_in(self, query: str) -> Requirement | None:
        """The requirement, if the query is nothing but its framework and code."""
        return self._by_id.get(query.strip().casefold()) or self._by_spelling.get(_spelling(query))

    def framework(self, name: str) -> list[Requirement]:
        """All requirements of a framework or checklist."""
        found = [entry for entry in self.requirements if _spelling(entry.framework) == _spelling(name)]
        if not found:
            known = ", ".join(dict.fromkeys(entry.framework for entry in self.requirements))
            raise UsageError(f"unknown framework {name!r}; choose from {known}")
        return found


def _spelling(typed: str) -> str:
    spelling = " ".join(re.findall(r"[^\W\d_]+|\d+", typed.casefold()))
    return re.sub(r"^esrs 2 (?=[a-z])", "esrs ", spelling)
