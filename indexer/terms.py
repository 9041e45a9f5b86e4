"""Text into the terms that BM25 matches. Every store indexes these as they are."""

import re
import unicodedata
from functools import cache, lru_cache

import tantivy

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.term_tables import GERMAN_PARTS, STOP_WORDS, SYNONYMS

LANGUAGES = {"en": "english", "de": "german"}
MAX_WORD_LENGTH = 60
MIN_COMPOUND_LENGTH = 9
# A disclosure code (305-1, E1-6), a number with its separators, or a run of letters and digits.
WORD = re.compile(r"\b(?:[1-4]\d\d|[2egsEGS][1-5]?)[-‐‑–]\d{1,2}\b|\d+(?:[.,]\d+)+|[^\W_]+")
_SAME_CHARACTER = str.maketrans("₀₁₂₃₄₅₆₇₈₉‐‑–", "0123456789---", "\u00ad\u200b")
_GERMAN_PART = re.compile("|".join(sorted(GERMAN_PARTS, key=len, reverse=True)))


def words(text: str) -> list[str]:
    """The words in order, lower-cased and unstemmed: what a quoted phrase must match."""
    plain = text if text.isascii() else unicodedata.normalize("NFC", text).translate(_SAME_CHARACTER)
    return [word[:MAX_WORD_LENGTH] for word in WORD.findall(plain.casefold())]


def terms(text: str, language: str) -> list[str]:
    """The stems of the content words, and one term for each scope, so that scope 1 is not scope 3."""
    stems = [stem for word in words(text) for stem in word_terms(word, language)]
    return stems + [f"scope{scope}" for scope in named_scopes(text)] if "scope" in stems else stems


@lru_cache(maxsize=200_000)
def word_terms(word: str, language: str) -> tuple[str, ...]:
    """A word's stem, then those of its synonyms and, in German, of the parts of a compound."""
    if word in STOP_WORDS:
        return ()
    forms = [word, *SYNONYMS.get(word, ())]
    if language == "de" and len(word) >= MIN_COMPOUND_LENGTH:
        forms += _GERMAN_PART.findall(word)
    return tuple(dict.fromkeys(stem for form in forms for stem in _stemmer(language).analyze(form)))


@cache
def _stemmer(language: str) -> tantivy.TextAnalyzer:
    stemmer = tantivy.Filter.stemmer(LANGUAGES.get(language, "english"))
    return tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.raw()).filter(stemmer).build()
