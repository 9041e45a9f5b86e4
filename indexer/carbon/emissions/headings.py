"""Which passages stand under a heading that names one scope and nothing else."""

import re
from collections.abc import Sequence

from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.vocabulary import DEFINING_WORDS
from scopelens.records.document import Segment, SegmentType

# A declaration often sets the names of its indicators in the type of its text.
_INDICATOR = re.compile(r"(?:Leistungsindikator|GRI|Disclosure)\b\D{0,12}\d{3}")
_CODE_WORDS = frozenset(("leistungsindikator", "disclosure", "srs", "siehe", "gh", "ghen", "en"))
_LONGEST_HEADING = 140
_MOST_PASSAGES = 8


def scope_headings(segments: Sequence[Segment]) -> dict[int, str]:
    """For the position of each such passage, its scope in words: "Scope 1"."""
    found: dict[int, str] = {}
    scope, start = None, 0
    for position, segment in enumerate(segments):
        if segment.type == SegmentType.TITLE or _INDICATOR.match(segment.text):
            scope, start = _sole_scope(segment.text.partition("\n")[0]), position
        elif "Leistungsindikator" in segment.text:
            scope = None
        elif scope and position - start <= _MOST_PASSAGES and segment.page - segments[start].page <= 1:
            found[position] = scope
    return found


def _sole_scope(heading: str) -> str | None:
    if len(heading) > _LONGEST_HEADING or "scope" not in heading.lower():
        return None
    label = read_label(heading)
    if len(label.scopes) != 1 or label.is_ratio or label.is_no_inventory or label.category:
        return None
    if label.other_words - _CODE_WORDS - DEFINING_WORDS[label.scopes[0]]:
        return None
    return f"Scope {label.scopes[0]} {label.method}-based" if label.method else f"Scope {label.scopes[0]}"
