"""Finds the year that a report is about."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from scopelens.indexer.identity import vocabulary as words
from scopelens.indexer.identity.sample import Passage, Sample

# 2021, FY2021, FY21, 2020/21, 2020-2021. A period that spans two years goes by its end.
YEAR = re.compile(r"(?:fy)?((?:199|20[0-4])\d)(?:[/-](?:20)?(\d\d))?|fy(\d\d)(?:/(\d\d))?")
DASHES = frozenset("–-/")
TITLE_REACH = 7
TITLE_FILLERS = words.TITLE_WORDS | {",", "&", "and", "|", "(", ")", "group", "data", "content"}

COVER_TITLE_WEIGHT = 12.0
COVER_WEIGHT = 5.0
FILE_TITLE_WEIGHT = 5.0
PAGE_TITLE_WEIGHT = 1.5
PERIOD_WEIGHT = 1.0
# Shared among the years by how often the text names them.
MENTIONS_WEIGHT = 8.0
MIN_MENTIONS = 10
MIN_SCORE = 3.0
MIN_LEAD = 1.3
TITLE_SCORE = 10.0
# In years.
OLDEST_DATA = 2


def detect_year(sample: Sample, latest: int) -> int | None:
    """The reporting year, if one clearly leads. Years after `latest` can only be targets."""
    scores: dict[int, float] = dict.fromkeys(range(1990, latest + 1), 0.0)
    for year, weight in _votes(sample, latest):
        if year in scores:
            scores[year] += weight
    second, best = sorted(scores, key=scores.__getitem__)[-2:]
    # A base year or a treaty's year is often named, but then so is a much later one.
    if scores[best] < TITLE_SCORE and second > best + OLDEST_DATA and scores[second] >= MIN_SCORE / 2:
        return None
    return best if scores[best] >= max(MIN_SCORE, MIN_LEAD * scores[second]) else None


def _votes(sample: Sample, latest: int) -> Iterator[tuple[int, float]]:
    for passage, in_title, alone in (
        (sample.cover, COVER_TITLE_WEIGHT, COVER_WEIGHT),
        (sample.title, FILE_TITLE_WEIGHT, FILE_TITLE_WEIGHT / 2),
    ):
        found = list(_years(passage))
        titled = {year for year, start, end in found if _is_in_title(passage, start, end)}
        years = titled or {year for year, _, _ in found}
        if titled or len(years) == 1:
            yield from ((year, (in_title if titled else alone) / len(years)) for year in years)
    mentions: Counter[int] = Counter()
    for page in sample.pages:
        found = [
            (year, start, end)
            for year, start, end in _years(page)
            if year <= latest and page.folded[start - 1] not in words.OTHER_YEAR_WORDS
        ]
        mentions.update(year for year, _, _ in found)
        titled = {year for year, start, end in found if _is_in_title(page, start, end)}
        periods = {year for year, start, end in found if _is_period(page, start, end)}
        yield from ((year, PAGE_TITLE_WEIGHT) for year in titled)
        yield from ((year, PERIOD_WEIGHT) for year in periods)
        if column := _latest_column(found):
            yield column, PERIOD_WEIGHT
    total = max(MIN_MENTIONS, mentions.total())
    yield from ((year, MENTIONS_WEIGHT * count / total) for year, count in mentions.items())


def _latest_column(found: list[tuple[int, int, int]]) -> int | None:
    """The latest year that stands beside the year before it, as in the header of a table."""
    pairs = [
        max(year, other)
        for (year, _, end), (other, start, _) in pairwise(found)
        if end == start and abs(year - other) == 1
    ]
    return max(pairs, default=None)


def _years(passage: Passage) -> Iterator[tuple[int, int, int]]:
    """Each year, with the places of its first token and of the token after it."""
    folded = passage.folded
    end = 0
    for start in [place for place, word in enumerate(folded) if word[:2] in ("20", "19", "fy")]:
        match = YEAR.fullmatch(folded[start])
        if not match or start < end:
            continue
        first = int(match[1] or "20" + match[3])
        second = match[2] or match[4]
        end = start + 1
        if not second and end + 1 < len(folded) and folded[end] in DASHES and folded[end + 1].isdecimal():
            second, end = folded[end + 1][-2:], end + 2
        if not second:
            yield first, start, end
        elif int(second) == (first + 1) % 100:
            yield first + 1, start, end


def _is_in_title(passage: Passage, start: int, end: int) -> bool:
    """As in "Sustainability Report 2021" or "2021 Sustainability Report"."""
    before = [word for word in passage.folded[max(0, start - 2) : start] if word not in ("|", "fy", "–")]
    if before and before[-1] in words.REPORT_WORDS:
        return True
    following = (word for word in passage.folded[end : end + TITLE_REACH] if word not in TITLE_FILLERS)
    return next(following, "") in words.REPORT_WORDS


def _is_period(passage: Passage, start: int, end: int) -> bool:
    """As in "Berichtsjahr 2021", "the 2021 financial year" or "the year ended 31 March 2021"."""
    before, after = passage.folded[max(0, start - 5) : start], passage.folded[end : end + 2]
    if not words.PERIOD_WORDS.isdisjoint(before[-1:]) or not words.PERIOD_ENDINGS.isdisjoint(before):
        return True
    return any(
        len(pair) == 2 and pair[0] in words.PERIOD_ADJECTIVES and pair[1] in ("year", "period")
        for pair in (before[-2:], after)
    )
