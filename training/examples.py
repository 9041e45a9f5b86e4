"""One piece of training text, with what is known about it."""

from dataclasses import dataclass, field
from enum import StrEnum

from scopelens.indexer.catalogues.catalogue import FRAMEWORKS


class Role(StrEnum):
    """Passages are what search finds; descriptions and questions are what it is asked."""

    PASSAGE = "passage"
    DESCRIPTION = "description"
    QUESTION = "question"
    SENTENCE = "sentence"


@dataclass(slots=True)
class Example:
    """A text and its labels for any of the heads.

    `requirements` gives targets from 0 to 1. A label left out is a negative only within the `complete`
    frameworks; labels of `barred` frameworks are not trained at all. `carbon` and `query` list each label
    that is known. Examples with the same `pair` are a question and its answer. `weight` is the example's
    share in weighted random sampling.
    """

    text: str
    source: str
    role: Role = Role.PASSAGE
    company: str = ""
    requirements: dict[str, float] = field(default_factory=dict)
    complete: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    carbon: dict[str, float] = field(default_factory=dict)
    query: dict[str, float] = field(default_factory=dict)
    pair: int = -1
    weight: float = 1.0


def labelled(text: str, source: str, ids: str, complete: tuple[str, ...] = FRAMEWORKS) -> Example:
    """A passage that answers the requirements in `ids`, which are joined by semicolons, or `none`."""
    requirements = {id_.strip(): 1.0 for id_ in ids.split(";") if id_.strip() not in ("", "none")}
    return Example(text, source, requirements=requirements, complete=complete)
