"""What the model says about a text."""

from dataclasses import dataclass
from enum import StrEnum


class SentenceKind(StrEnum):
    IRRELEVANT = "irrelevant"
    FOOTPRINT = "footprint"
    REDUCTION = "reduction"
    TARGET = "target"


@dataclass(frozen=True, slots=True)
class Classification:
    """Each requirement's probability, and what the text says about carbon. No scopes means general."""

    requirements: dict[str, float]
    kind: SentenceKind
    scopes: tuple[int, ...]
