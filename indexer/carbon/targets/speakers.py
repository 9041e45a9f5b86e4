"""Tell a report's own company from the others that it names, by how often it names each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from scopelens.indexer.carbon.targets.setting import Finding
from scopelens.records.document import Segment

# A company names its divisions at least once in this many pages, and other companies more rarely.
PAGES_PER_DIVISION_NAME = 12
FEWEST_DIVISION_NAMES = 4
# It names itself at least this many times as often as that.
OWN_NAME_RATIO = 6
# A name is capitalised this many times as often as not; web addresses account for the rest.
CAPITALISED_RATIO = 4

_WORD = re.compile(r"[\w&]+")


def with_speakers(findings: Sequence[Finding], segments: Sequence[Segment]) -> list[Finding]:
    """Drop what a stranger promises, and mark what the company promises under its own name."""
    if not any(finding.owner for finding in findings):
        return list(findings)
    words = Counter(_WORD.findall(" ".join(segment.text for segment in segments)))
    pages = len({segment.page for segment in segments})
    fewest = max(pages / PAGES_PER_DIVISION_NAME, min(pages // 3, FEWEST_DIVISION_NAMES))
    kept = []
    for finding in findings:
        uses = max((_uses_as_name(word, words) for word in finding.owner), default=0)
        if not uses:
            kept.append(replace(finding, owner=()))
        elif uses >= fewest * OWN_NAME_RATIO:
            kept.append(replace(finding, owner=(), by_company=True))
        elif uses >= fewest:
            kept.append(finding)
    return kept


def _uses_as_name(word: str, words: Counter[str]) -> int:
    """Count a word's uses as a name: none for one that only opens a sentence or a title."""
    uses = sum(words[form] for form in {word, word.upper()})
    return uses if uses > CAPITALISED_RATIO * words[word.lower()] else 0
