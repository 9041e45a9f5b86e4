"""Reads the content index of a plain-text report. Its claims become labels, so doubt drops them."""

import re
from collections import Counter
from itertools import pairwise
from math import log
from statistics import fmean

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import PrintedCode, find_codes, text_between
from scopelens.indexer.claims.editions import old_standards
from scopelens.indexer.claims.entries import Entry, ReportContext, claims_of
from scopelens.indexer.claims.locating import PageNumbers
from scopelens.indexer.claims.references import read_references
from scopelens.records.claim import Claim, ContentIndex
from scopelens.records.document import Page

FEWEST_ROWS_ON_A_PAGE = 4
LONGEST_MEAN_ROW = 500
LONGEST_ROW = 400
TITLE_LENGTH = 90
# Characters at either end of a page that may hold its number or its running header.
MARGIN = 120
NUMBERED_SHARE = 0.3
FEWEST_LOCATED_ROWS = 5
# How much better the cited pages must match the rows' titles than pages that lie a little off.
NEAR_SHIFTS, NEAR_LEAD = (-2, -1, 1, 2), 1.03
FAR_SHIFTS, FAR_LEAD = (-17, -11, -7, 7, 11, 17), 1.4

_NUMBER = re.compile(r"(?<![\w.,])\d{1,3}(?![\w%]|[.,]\d)")
_NEXT_HEADING = re.compile(r"\bGRI\s?\d|\b[1-4][01]\d:|management approach", re.IGNORECASE)
_FOREIGN_CELL = re.compile(r"\b(?:SDGs?|UNGC|Principles?)\b[\s\d,;&]*")
_SEVERAL_COLUMNS = re.compile(r"\d \d")
_STEM = re.compile(r"\b([a-zäöü]{4,6})")


def read_text_claims(pages: list[str]) -> ContentIndex:
    """The index of a report given as one text for each physical page.

    The index's pages are always returned, so that training can leave them out. Its claims are returned only
    when the pages that they cite are visibly about the rows' titles.
    """
    rows = {number: entries for number, text in enumerate(pages, 1) if (entries := _entries(text, number))}
    if not rows:
        return ContentIndex()
    report = ReportContext(
        name=_report_name(pages),
        old=old_standards(" ".join(pages[number - 1] for number in rows)),
        physical_page=PageNumbers(_numbered(pages), max(rows)).physical,
    )
    entries = [entry for page_rows in rows.values() for entry in page_rows]
    if sum(bool(entry.remarks) for entry in entries) > sum(bool(entry.pages_cell) for entry in entries):
        # An index that marks its pages with "p." means something else by a bare number.
        entries = [entry for entry in entries if entry.remarks]
    claims = [claim for claim in claims_of(entries, report) if claim.pages and not rows.keys() & claim.pages]
    titles = {(code, entry.page): entry.title for entry in entries for code in entry.codes}
    confirmed = _pages_match_titles(claims, titles, pages)
    return ContentIndex(tuple(claims) if confirmed else (), tuple(rows))


def _entries(text: str, page: int) -> list[Entry]:
    """The rows of an index page: each code, with the text up to the next one."""
    codes = find_codes(text, in_index=len(re.findall(r"\b2-\d\d? [A-Z]", text)) >= FEWEST_ROWS_ON_A_PAGE)
    entries = [
        entry
        for found, (before, after) in zip(codes, pairwise(text_between(text, codes)), strict=True)
        # What follows a list of codes may belong to it or to the next row.
        if (not found.start or before.strip(" ,;/")) and (entry := _entry(found, after, page))
    ]
    if len(entries) < FEWEST_ROWS_ON_A_PAGE or len(text) > len(entries) * LONGEST_MEAN_ROW:
        return []
    pointing = sum(bool(entry.references()) for entry in entries)
    return entries if cues.INDEX_TITLE.search(text) or pointing >= len(entries) / 2 else []


def _entry(found: PrintedCode, rest: str, page: int) -> Entry | None:
    row = _NEXT_HEADING.split(rest[:LONGEST_ROW].lstrip(" .:\n-–"), maxsplit=1)[0]
    if not row[:1].isupper():
        return None  # a list of codes, a tag or a data row: what follows is not this code's title
    row = _FOREIGN_CELL.sub("", row).strip()
    title = row[:TITLE_LENGTH]
    if read_references(row):
        return Entry((found.code,), page, title, remarks=row)
    return Entry((found.code,), page, title, pages_cell=_closing_numbers(row))


def _closing_numbers(row: str) -> str:
    """The end of the first line that closes with numbers, unless they come from several columns."""
    for line in row.splitlines():
        end = " ".join(line.split()[-9:])
        if read_references(end, unmarked=True):
            return "" if _SEVERAL_COLUMNS.search(line) else end
    return ""


def _numbered(pages: list[str]) -> list[Page]:
    """Pages with the printed numbers of the one offset that most of their margins agree on."""
    votes: Counter[tuple[int, int]] = Counter()
    for number, text in enumerate(pages, 1):
        printed = {int(found) for found in _NUMBER.findall(f"{text[:MARGIN]} {text[-MARGIN:]}")}
        votes.update((1, label - number) for label in printed)
        votes.update((2, label - 2 * number) for label in printed if label + 1 in printed)
    numbered = [Page(number) for number in range(1, len(pages) + 1)]
    for (per_sheet, offset), count in votes.most_common(1):
        if count >= NUMBERED_SHARE * len(pages):
            for page in numbered:
                first = per_sheet * page.number + offset
                page.printed = tuple(str(first + side) for side in range(per_sheet))
    return numbered


def _report_name(pages: list[str]) -> str:
    """The cover, and the pairs of words that recur in the margins."""
    counts = Counter(
        pair for text in pages for pair in set(pairwise(f"{text[:MARGIN]} {text[-MARGIN:]}".split()))
    )
    running = [" ".join(pair) for pair, count in counts.items() if count > len(pages) / 4]
    return "\n".join([pages[0][: 3 * MARGIN], *sorted(running)])


def _pages_match_titles(claims: list[Claim], titles: dict[tuple[str, int], str], pages: list[str]) -> bool:
    """Catches a wrong offset, a wrong column, and an index that cites another document throughout."""
    if len(claims) < FEWEST_LOCATED_ROWS:
        return False
    stems = {number: set(_STEM.findall(text.lower())) for number, text in enumerate(pages, 1)}
    spread = Counter(stem for found in stems.values() for stem in found)

    def match(claim: Claim, shift: int) -> float:
        title = set(_STEM.findall(titles[claim.printed_code, claim.index_page].lower()))
        cited = [stems[(page + shift - 1) % len(pages) + 1] for page in claim.pages]
        return fmean(sum(log(len(pages) / spread[stem]) for stem in title & found) for found in cited)

    def score(shift: int) -> float:
        return fmean(match(claim, shift) for claim in claims)

    near, far = max(map(score, NEAR_SHIFTS)), fmean(map(score, FAR_SHIFTS))
    return score(0) > max(NEAR_LEAD * near, FAR_LEAD * far)
