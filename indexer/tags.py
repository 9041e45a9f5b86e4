"""The tags that indexing puts on segments, and that search filters and ranks by."""

from scopelens.records.emission import Emission
from scopelens.records.target import Target

Tags = dict[str, float]
# The strength of a fact's tag where the report repeats it; its fullest statement has 1.
REPEATED = 0.85


def evidence(requirement: str) -> str:
    """Among a report's best segments for a requirement. Its strength is the head's probability."""
    return f"evidence/{requirement}"


def printed(requirement: str) -> str:
    """The requirement's code is printed in the segment or its heading."""
    return f"printed/{requirement}"


def claimed(requirement: str) -> str:
    """The report's content index points at the segment's page."""
    return f"claimed/{requirement}"


def sentence(kind: str) -> str:
    """A sentence in the segment is of this carbon kind."""
    return f"kind/{kind}"


def scope(number: int) -> str:
    """The segment speaks of this scope."""
    return f"scope/{number}"


def target(kind: str | None = None, scope: int | None = None) -> str:
    """The segment states a target. None stands for any kind or any scope."""
    return f"target/{kind or 'any'}/{scope or 'any'}"


def figure(scope: str | None = None) -> str:
    """The segment states an emission figure. None stands for any scope, and `2` for either method."""
    return f"figure/{scope or 'any'}"


def of_target(fact: Target) -> list[str]:
    """The tags of a segment that states this target."""
    wide = [target(kind, number) for kind in (None, fact.kind) for number in (None, *fact.scopes)]
    return [*wide, sentence("target"), *map(scope, fact.scopes)]


def of_figure(fact: Emission) -> list[str]:
    """The tags of a segment that states this figure."""
    numbers = [int(part[0]) for part in fact.scope.split("+")]
    wider = [figure("2")] if fact.scope.startswith("2-") else []
    return [figure(), figure(fact.scope), *wider, sentence("footprint"), *map(scope, numbers)]


def without_evidence(found: Tags) -> Tags:
    """A copy of the tags, less those that an earlier model's requirement head gave."""
    return {tag: strength for tag, strength in found.items() if not tag.startswith(evidence(""))}
