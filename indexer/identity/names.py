"""Company names: when two spellings mean one company."""

import re
import unicodedata
from functools import lru_cache

from scopelens.indexer.identity.legal_forms import ARTICLES, CONJUNCTIONS, GROUP_WORDS, LEGAL_FORMS

TRAILING_WORDS = LEGAL_FORMS | GROUP_WORDS | CONJUNCTIONS
LEADING_WORDS = ARTICLES | {"groupe", "gruppo", "grupo"}
WORD = re.compile(r"[^\W_]+")
DROPPED_MARKS = re.compile(r"['’`´/\u0300-\u036f]|(?<=\b\w)\.(?:(?=\w\b)| (?=\w\.))")
# "Dürr", "Duerr" and "Durr" are all in use. Shorter words are abbreviations: AEP is not AP.
MIN_UMLAUT_WORD = 4
SPELLED_UMLAUT = re.compile(r"(?<=[aou])e")
UNACCENTED = str.maketrans({"ø": "o", "æ": "a", "œ": "o", "ł": "l", "đ": "d"})


def company_key(name: str) -> str:
    """What all spellings of a company's name share: "Siemens AG" and "SIEMENS", but not "Siemens Energy"."""
    return "".join(name_words(name)) or name.strip().casefold()


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The name's words without case, accents, article and legal form."""
    plain = DROPPED_MARKS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(UNACCENTED)
    words = WORD.findall(plain)
    while len(words) > 1 and words[-1] in TRAILING_WORDS:
        words.pop()
    if len(words) > 1 and words[0] in LEADING_WORDS:
        del words[0]
    return tuple(
        SPELLED_UMLAUT.sub("", word) if len(word) >= MIN_UMLAUT_WORD else word
        for word in words
        if word not in CONJUNCTIONS
    )
