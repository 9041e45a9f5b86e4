"""Tag the numbers, years, scopes and cue words of a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scopelens.indexer.carbon.scopes import find_named_scopes, fold_case
from scopelens.indexer.carbon.targets.vocabulary import FILLERS, WORDS, Tag, any_of, whole_words
from scopelens.indexer.carbon.targets.years import find_years

HALF = 50.0
SPELLED_NUMBERS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "ten": 10, "fifteen": 15, "twenty": 20,
    "twenty-five": 25, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80,
    "ninety": 90,
}  # fmt: skip
FRACTIONS = {
    "a third": 33.3, "one third": 33.3, "two thirds": 66.7, "a quarter": 25, "one quarter": 25,
    "three quarters": 75, "a fifth": 20, "ein drittel": 33.3, "zwei drittel": 66.7, "ein viertel": 25,
}  # fmt: skip
MULTIPLIERS = r"million, billion, thousand, mio\.?, millionen, mn, m"
MASSES = r"(?:metric )?(?:mega|kilo|giga)?ton(?:ne)?[sn]?, mmt, mt, kt, t, kg, g, grams?, gramm, lbs?"

_ONE_FOR_ONE = str.maketrans("₂’‘–—‑‐−▲▼％", "2''-------%")
_NUMBER = r"\d{1,3}(?:[.,]\d{1,2})?"
_SIGN = r"\s?(?:%|per\s?cent\b(?!age)|prozent\b|pct\b)"
# "From 25% to 38%" and "Category 11 - 12%" are not ranges.
_OPENS_RANGE = r"(?<!category )(?<!from )(?<!von )(?<!from -)"
_PERCENT = (
    rf"(?<![\d.,])(?:{_OPENS_RANGE}(?P<low>{_NUMBER})(?:\s?%)?(?:\s?-\s?| (?:to|bis) ))?"
    rf"(?P<high>{_NUMBER}|\b(?:{'|'.join(SPELLED_NUMBERS)})){_SIGN}"
)
_AMOUNT = (
    rf"(?<![\w.,])\d[\d.,]{{0,14}}\s?(?:{any_of(MULTIPLIERS)}\s?)?{any_of(MASSES)}"
    r"(?:[\s-]?(?:of )?co\s?2\s?-?(?:eq?\b|äq\w*)?|\b)(?:\s?/\s?\w{1,12})?"
)
_PERCENTS = re.compile(_PERCENT)
_FRACTIONS = re.compile(rf"(?<=by |um )(?:at least )?({'|'.join(FRACTIONS).replace(' ', '[ -]')})\b(?!.part)")
_AMOUNTS = re.compile(_AMOUNT)
# A footnote mark may be glued to a word.
_WORDS = re.compile(r"\b(?=\w)(?:" + "|".join(f"({any_of(table)})" for _, table in WORDS) + r")\d{0,2}(?!\w)")
_MARKS = re.compile(r"(?P<stop>[;|]|(?<=\s)[*›-](?=\s\D))|,(?!\d)|[()]")
_FILLER = whole_words(FILLERS)
_LETTERS = re.compile(r"[^\W\d_]{2,}")


class Mention(NamedTuple):
    """A tagged stretch of a sentence, with the numbers that it gives."""

    tag: Tag
    start: int
    end: int
    values: tuple[float, ...] = ()

    @property
    def year(self) -> int:
        """The value of a mention that is a year."""
        return int(self.values[0])


@dataclass(frozen=True, slots=True)
class Span:
    """A sentence, or a part of one. Offsets always count from the start of the whole sentence."""

    printed: str
    folded: str
    mentions: tuple[Mention, ...]
    start: int
    end: int

    @property
    def text(self) -> str:
        """The span's words in lower case."""
        return self.folded[self.start : self.end]

    def part(self, start: int | None = None, end: int | None = None) -> Span:
        """Return what lies between two offsets."""
        start = self.start if start is None else max(start, self.start)
        end = max(start, self.end if end is None else min(end, self.end))
        inside = tuple(mention for mention in self.mentions if start <= mention.start < end)
        return Span(self.printed, self.folded, inside, start, end)

    def before(self, mention: Mention) -> Span:
        """Return what precedes a mention."""
        return self.part(end=mention.start)

    def after(self, mention: Mention) -> Span:
        """Return what follows a mention."""
        return self.part(start=mention.end)

    def between(self, one: Mention, other: Mention) -> Span:
        """Return what lies between two mentions, in either order."""
        return self.part(min(one.end, other.end), max(one.start, other.start))

    def as_printed(self, start: int, end: int) -> str:
        """Return the words between two offsets as they are printed."""
        return self.printed[start:end]

    def is_unknown(self, start: int, end: int) -> bool:
        """Say whether the word between two offsets is neither tagged nor a mere filler."""
        is_tagged = any(mention.start < end and start < mention.end for mention in self.mentions)
        return not is_tagged and not _FILLER.fullmatch(self.folded, start, end)

    def all(self, *tags: Tag) -> list[Mention]:
        """Return the mentions with any of the tags, in order."""
        return [mention for mention in self.mentions if mention.tag in tags]

    def first(self, *tags: Tag) -> Mention | None:
        """Return the first mention with any of the tags."""
        return next((mention for mention in self.mentions if mention.tag in tags), None)

    def last(self, *tags: Tag) -> Mention | None:
        """Return the last mention with any of the tags."""
        return next((mention for mention in reversed(self.mentions) if mention.tag in tags), None)

    def words_of(self, mention: Mention) -> str:
        """Return a mention's words in lower case."""
        return self.folded[mention.start : mention.end]

    def search(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Find a pattern in the span's lower-case words."""
        return pattern.search(self.folded, self.start, self.end)

    def starts_with(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Match a pattern at the start of the span's lower-case words."""
        return pattern.match(self.folded, self.start, self.end)

    def unknown_words(self) -> int:
        """Count the words that are neither tagged nor mere fillers."""
        starts = [self.start, *(mention.end for mention in self.mentions)]
        ends = [*(mention.start for mention in self.mentions), self.end]
        gaps = " ".join(self.folded[start:end] for start, end in zip(starts, ends, strict=True))
        return sum(not _FILLER.fullmatch(word) for word in _LETTERS.findall(gaps))


@lru_cache(maxsize=128)
def tag_sentence(text: str) -> Span:
    """Tag a sentence. Where two readings overlap, the one that starts first wins, then the longer."""
    printed = " ".join(text.split())
    folded = fold_case(printed).translate(_ONE_FOR_ONE).replace("co 2", "co2 ")
    found = [*_quantities(folded), *_words(folded)]
    mentions: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not mentions or mention.start >= mentions[-1].end:
            mentions.append(mention)
    return Span(printed, folded, tuple(mentions), 0, len(folded))


def _quantities(text: str) -> Iterator[Mention]:
    for phrase in find_named_scopes(text):
        yield Mention(Tag.SCOPE, *phrase)
    for role, start, end, year in find_years(text):
        yield Mention(role, start, end, (year,))
    for match in _AMOUNTS.finditer(text):
        yield Mention(Tag.AMOUNT, *match.span())
    for match in _FRACTIONS.finditer(text):
        yield Mention(Tag.PERCENT, *match.span(), (float(FRACTIONS[match[1].replace("-", " ")]),))
    for match in _PERCENTS.finditer(text):
        high = float(SPELLED_NUMBERS.get(match["high"]) or match["high"].replace(",", "."))
        low = float((match["low"] or "0").replace(",", "."))
        # In "20 -30%" and "3 - 25%" the dash is a minus sign.
        if high / 3 <= low < high and " -" not in match[0].replace(" - ", ""):
            yield Mention(Tag.PERCENT, *match.span(), (low, high))
        yield Mention(Tag.PERCENT, match.start("high"), match.end(), (high,))


def _words(text: str) -> Iterator[Mention]:
    for match in _WORDS.finditer(text):
        tag = WORDS[(match.lastindex or 1) - 1][0]
        yield Mention(tag, *match.span(), (HALF,) if tag is Tag.HALVE else ())
    for match in _MARKS.finditer(text):
        yield Mention(Tag.STOP if match["stop"] else Tag.JOIN, *match.span())
