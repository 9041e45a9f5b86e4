"""What a report calls its company, and the group that the company belongs to."""

import re
from collections import Counter
from collections.abc import Iterable

from scopelens.indexer.carbon.scopes import fold_case

_LEGAL_FORMS = r"Group|Gruppe|Konzerns?|AG|SE|plc|PLC|Inc|Ltd|Limited|S\.p\.A|S\.A|N\.V|KGaA|Corporation"
_NAME = r"\b((?:[A-Z][\w&-]{1,25} ){0,2}[A-Z][\w&-]{1,25})"
_LEGAL_NAME = re.compile(rf"{_NAME}[ -](?:{_LEGAL_FORMS})\b")
_POSSESSOR = re.compile(rf"{_NAME}['’]s\b")
_GROUP = re.compile(r"\b([A-Z][\w&]{1,25})[ -](?:Group|Gruppe|Konzerns?)\b")
_LONG_GROUP = re.compile(
    r"\b(?!(?:The|Die|Der|Our)\b)((?:[A-Z][\w&]{1,25} ){1,2}(?!Holding)[A-Z][\w&]{1,25})"
    r"[ -](?:Group|Gruppe|Konzerns?)\b"
)
_NOT_A_NAME = ("the", "group", "company", "der", "die")
_SHARE_OF_COMMONEST_NAME = 0.5
_MOST_GROUPS = 5


def legal_name(texts: Iterable[str]) -> frozenset[str]:
    """The lower-case words of the commonest name that has a legal form."""
    return _commonest_name(_LEGAL_NAME, texts)


def possessor(texts: Iterable[str]) -> frozenset[str]:
    """The lower-case words of the commonest name with an "'s". It may be a country's."""
    return _commonest_name(_POSSESSOR, (text for text in texts if "’s" in text or "'s" in text))


def groups_named(text: str) -> set[str]:
    """The word before each "Group"."""
    return set(_GROUP.findall(text))


def parent_groups(text: str) -> frozenset[str]:
    """The "Norvia" of a report that has a "Norvia Group", but speaks more of its "Norvia Biotech Group"."""
    groups = Counter(_GROUP.findall(text))
    subgroups = Counter(_LONG_GROUP.findall(text)).most_common(_MOST_GROUPS)
    return frozenset(
        name.split()[0] for name, _ in subgroups if text.count(name) > groups[name.split()[0]] > 0
    )


def _commonest_name(pattern: re.Pattern[str], texts: Iterable[str]) -> frozenset[str]:
    counts = Counter(
        word
        for text in texts
        for name in pattern.findall(text)
        for word in re.findall(r"[^\W\d_]{2,}", fold_case(name))
        if word not in _NOT_A_NAME
    )
    least = max(counts.values(), default=0) * _SHARE_OF_COMMONEST_NAME
    return frozenset(word for word, count in counts.items() if count >= least)
