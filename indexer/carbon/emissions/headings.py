"""Which passages stand under a heading that names one scope and nothing else."""

import re
from collections.abc import Sequence

from scopelens.indexer.carbon.emissions.labels import beyond_definition, read_label
from scopelens.indexer.carbon.emissions.names import groups_named
from scopelens.records.document import Segment, SegmentType

# A declaration often sets the names of its indicators in the type of its text.
_INDICATOR = re.compile(r"(?:Leistungsindikator|GRI|Disclosure)\b\D{0,12}\d{3}")
_CODE_WORDS = frozenset(("leistungsindikator", "disclosure", "srs", "siehe", "gh", "ghen", "en"))
_LONGEST_HEADING = 140
_MOST_PASSAGES = 8
_MOST_WORDS_IN_A_NAME = 3
_BREAKDOWN = re.compile(r"\b(?:broken down )?by (?:country|region|source)\b", re.I)


def scope_headings(segments: Sequence[Segment]) -> dict[int, str]:
    """For the position of each such passage, its scope in words: "Scope 1"."""
    found: dict[int, str] = {}
    scope, start = None, 0
    for position, segment in enumerate(segments):
        if scope and position == start + 1 and segment.type == SegmentType.TITLE and _is_group(segment.text):
            continue
        if segment.type == SegmentType.TITLE or _INDICATOR.match(segment.text):
            scope, start = _sole_scope(segment.text.partition("\n")[0]), position
        elif "Leistungsindikator" in segment.text:
            scope = None
        elif scope and position - start <= _MOST_PASSAGES and segment.page - segments[start].page <= 1:
            found[position] = scope
    return found


def _is_group(subheading: str) -> bool:
    """True for "Norvia Group", which leaves the heading above it in force."""
    return len(subheading.split()) <= _MOST_WORDS_IN_A_NAME and bool(groups_named(subheading))


def _sole_scope(heading: str) -> str | None:
    if len(heading) > _LONGEST_HEADING or "scope" not in heading.lower():
        return None
    label = read_label(_BREAKDOWN.sub(" ", heading))
    if len(label.scopes) != 1 or label.is_ratio or label.is_no_inventory or label.category:
        return None
    if beyond_definition(label.other_words - _CODE_WORDS, label.scopes):
        return None
    return f"Scope {label.scopes[0]} {label.method}-based" if label.method else f"Scope {label.scopes[0]}"
