"""Which words of a passage match a query."""

from scopelens.indexer.terms import LANGUAGES, WORD, word_terms, words
from scopelens.search.glossary import translated_terms


def matched_spans(text: str, query: str) -> list[tuple[int, int]]:
    """The start and end of each word that shares a stem with the query or its translation."""
    wanted = {term for word in words(query) for term in _stems(word)}
    wanted |= {term for word in words(query) for code in LANGUAGES for term in translated_terms(word, code)}
    return [
        match.span()
        for match in WORD.finditer(text)
        if any(term in wanted for word in words(match[0]) for term in _stems(word))
        # A lone digit means something only as a scope's number.
        and (not (match[0].isdigit() and len(match[0]) == 1) or _follows_scope(text, match.start()))
    ]


def _stems(word: str) -> list[str]:
    return [term for language in LANGUAGES for term in word_terms(word, language)]


def _follows_scope(text: str, start: int) -> bool:
    return "scope" in text[max(0, start - 18) : start].lower()
