"""Characters and words as a reader would type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from scopelens.indexer.parsing.layout import lexicon

SOFT_HYPHEN = "\xad"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
TO_SUPERSCRIPT = str.maketrans("0123456789", SUPERSCRIPTS)
FROM_SUPERSCRIPT = str.maketrans(SUPERSCRIPTS + "⁽⁾˒", "0123456789(),")
PUNCTUATION = ".,;:!?()[]\"'“”„‘’"

# Not NFKC, which would turn a footnote's ¹ into a digit of the figure before it.
_PLAIN = {
    **{ord(ligature): unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ₀₁₂₃₄₅₆₇₈₉"},
    **dict.fromkeys(map(ord, "‐‑"), "-"),
    **dict.fromkeys([*range(32), *range(0x7F, 0xA0), *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    **dict.fromkeys(range(0xD800, 0xE000), ""),
}
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
# Symbol fonts put bullets and icons in the private use area, or among phonetic and other rare letters.
_SYMBOL = re.compile("[\\ue000-\\uf8ff\\u0180-\\u02af]")
_TYPED_MARKS = re.compile(f"⁽?[{SUPERSCRIPTS}]{{1,3}}(?:[,˒][{SUPERSCRIPTS}]{{1,2}})*⁾?|[*†‡]{{1,4}}")
_MARK = re.compile(r"\d{1,3}|[a-zA-Z]|[ivx]{2,4}|[*†‡#^§]{1,4}")
_MARK_SEPARATORS = re.compile(r"[\s,;()\[\]]+")
_UNIT_END = re.compile(r"(?<![^\W\d])[A-Za-z]{1,3}$")


def clean_word(text: str) -> str:
    """Resolve ligatures and subscripts, and drop what is not printed. A final soft hyphen stays."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    if _SYMBOL.fullmatch(text):
        return "•"
    text = _PRIVATE_USE.sub("", text)
    return text[:-1].replace(SOFT_HYPHEN, "") + text[-1:]


def read_marks(text: str) -> tuple[str, ...]:
    """The footnote marks in raised text such as "1,2)"; none if it is anything else."""
    marks = tuple(filter(None, _MARK_SEPARATORS.split(text.translate(FROM_SUPERSCRIPT).rstrip("."))))
    return marks if all(_MARK.fullmatch(mark) for mark in marks) else ()


def raised_suffix(word: str, raised: str) -> str | None:
    """How raised text is written if it belongs to the word, as in m² or a misprinted CO², else None."""
    if raised == "2" and word.endswith("CO"):
        return raised
    unit = _UNIT_END.search(word[-4:])
    if raised in ("2", "3") and unit and unit[0].lower() in lexicon.LENGTH_UNITS:
        return raised.translate(TO_SUPERSCRIPT)
    return None


def split_typed_marks(word: str) -> tuple[str, tuple[str, ...]]:
    """Take footnote marks that are typed as characters (¹, *) out of a word."""
    marks: list[str] = []

    def take(match: re.Match[str]) -> str:
        before, after = word[max(0, match.start() - 4) : match.start()], word[match.end() : match.end() + 1]
        suffix = raised_suffix(before, match[0].translate(FROM_SUPERSCRIPT))
        if suffix or (before and after.isalnum()):
            return suffix or match[0]
        marks.extend(read_marks(match[0]))
        return ""

    return _TYPED_MARKS.sub(take, word), tuple(marks)


def ends_sentence(text: str) -> bool:
    """Whether the text ends in a full stop, a question mark or an exclamation mark."""
    return text.rstrip(lexicon.CLOSERS).endswith(lexicon.SENTENCE_ENDS)


class LineJoiner:
    """Joins lines, asking the report's own vocabulary whether a final hyphen is part of the word."""

    def __init__(self, words: Iterable[str]) -> None:
        counts = Counter(words)
        self._known = {word.strip(PUNCTUATION).lower() for word in counts}
        self._is_english = counts["the"] + counts["and"] >= counts["die"] + counts["und"]

    def join(self, lines: Iterable[str]) -> str:
        """Join the lines of one paragraph or cell."""
        parts: list[str] = []
        for line in filter(None, lines):
            if parts:
                parts[-1] = self._line_end(parts[-1], line)
            parts.append(line)
        return "".join(parts).replace(SOFT_HYPHEN, "")

    def _line_end(self, line: str, following: str) -> str:
        if line.endswith(SOFT_HYPHEN):
            return line
        if not line.endswith("-") or line[-2:-1] in ("", " "):
            return line + " "
        head = line.rpartition(" ")[2][:-1].lstrip(PUNCTUATION)
        tail = following.partition(" ")[0].rstrip(PUNCTUATION)
        if tail in lexicon.CONJUNCTIONS and f"{head}-{tail}".lower() not in self._known:
            return line[:-1] if (head + tail).lower() in self._known else line + " "
        return line if self._is_compound(head, tail) else line[:-1]

    def _is_compound(self, head: str, tail: str) -> bool:
        if (head + tail).lower() in self._known and head[-1:].isalpha():
            return False
        if not (head[-1:].islower() and tail[:1].islower()) or f"{head}-{tail}".lower() in self._known:
            return True
        # Both halves count as known merely by standing here, so English needs them to be of a word's length.
        is_word = len(tail) > 3 and not tail.startswith(lexicon.ENGLISH_SUFFIXES)
        return self._is_english and is_word and head.lower() in self._known
