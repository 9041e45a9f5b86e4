"""Which words of a passage match a query."""

from functools import lru_cache

from scopelens.indexer.terms import LANGUAGES, WORD, word_terms, words
from scopelens.search.glossary import translated_terms


def matched_spans(text: str, query: str) -> list[tuple[int, int]]:
    """The start and end of each word that shares a stem with the query or its translation."""
    wanted = _wanted(query)
    return [
        match.span()
        for match in WORD.finditer(text)
        if not wanted.isdisjoint(_stems(word := match[0]))
        # A lone digit means something only as a scope's number.
        and (not (word.isdigit() and len(word) == 1) or _follows_scope(text, match.start()))
    ]


@lru_cache(maxsize=64)
def _wanted(query: str) -> frozenset[str]:
    translated = (
        term for word in words(query) for code in LANGUAGES for term in translated_terms(word, code)
    )
    return frozenset([*(term for word in words(query) for term in _stems(word)), *translated])


@lru_cache(maxsize=20_000)
def _stems(printed: str) -> tuple[str, ...]:
    return tuple(term for word in words(printed) for code in LANGUAGES for term in word_terms(word, code))


def _follows_scope(text: str, start: int) -> bool:
    return "scope" in text[max(0, start - 18) : start].lower()
