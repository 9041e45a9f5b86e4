"""From what an index prints, a page number or a section's name, to physical pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from scopelens.records.document import Page, Segment, SegmentType

# How far an unnumbered page (a divider, a photograph) may lie from the numbered page that places it.
LONGEST_UNNUMBERED_STRETCH = 4
# A longer section is a chapter, which says too little about where a disclosure is.
LONGEST_SECTION_PAGES = 4
LONGEST_TITLE_LINES = 3
MOST_USES_OF_A_NUMBER = 2

_NAME_BREAK = re.compile(r"[;|•]")
_PATH_BREAK = re.compile(r"\s[-–>›/]\s|[>›:,]")


class PageNumbers:
    """Printed page numbers as physical pages."""

    def __init__(self, pages: Sequence[Page], index_page: int) -> None:
        self._count = len(pages)
        self._numbered = {page.number for page in pages if page.printed}
        # Where numbering restarts, an index means the part that it stands in.
        farthest_first = sorted(pages, key=lambda page: -abs(page.number - index_page))
        self._physical = {
            int(label): page.number for page in farthest_first for label in page.printed if label.isdecimal()
        }
        uses = Counter(label for page in pages for label in page.printed if label.isdecimal())
        self._ambiguous = {int(label) for label, count in uses.items() if count > MOST_USES_OF_A_NUMBER}
        self._per_sheet = 2 if len(self._physical) > 1.5 * len(self._numbered) else 1

    def physical(self, printed: int) -> int | None:
        """The page that bears this number, or None where the file lacks it, as an extract may."""
        if not self._physical:
            return printed if 1 <= printed <= self._count else None
        if printed in self._ambiguous:
            return None
        if printed in self._physical:
            return self._physical[printed]
        for distance in range(1, LONGEST_UNNUMBERED_STRETCH + 1):
            for step in (distance, -distance):
                if neighbour := self._physical.get(printed + step):
                    sheets = -(-distance // self._per_sheet)
                    page = neighbour - sheets if step > 0 else neighbour + sheets
                    if 1 <= page <= self._count and page not in self._numbered:
                        return page
        return None


class Sections:
    """The pages under each title that occurs once in a report."""

    def __init__(self, segments: Sequence[Segment], index_pages: set[int]) -> None:
        starts: dict[str, set[int]] = defaultdict(set)
        covered: dict[str, set[int]] = defaultdict(set)
        for segment in segments:
            if segment.page in index_pages:
                continue
            if segment.type is SegmentType.TITLE:
                starts[_key(segment.text)].add(segment.page)
            for heading in segment.headings:
                covered[heading].add(segment.page)
        under = {_key(heading): pages for heading, pages in covered.items()}
        spans = {
            key: pages | under.get(key, set()) for key, pages in starts.items() if key and len(pages) == 1
        }
        self._pages = {key: pages for key, pages in spans.items() if len(pages) <= LONGEST_SECTION_PAGES}

    def pages(self, cell: str) -> list[int]:
        """The pages of the sections that a cell names. Of a path such as "Planet > Water", the end counts."""
        found: set[int] = set()
        for name in _NAME_BREAK.split(cell):
            lines = name.strip().splitlines()
            while lines:
                taken, pages = self._longest_name(lines)
                found |= pages
                del lines[:taken]
        return sorted(found)

    def _longest_name(self, lines: list[str]) -> tuple[int, set[int]]:
        for count in range(min(len(lines), LONGEST_TITLE_LINES), 0, -1):
            name = " ".join(lines[:count])
            for candidate in (name, _PATH_BREAK.split(name)[-1]):
                if not candidate.strip()[:1].islower() and (pages := self._pages.get(_key(candidate))):
                    return count, pages
        return 1, set()


def _key(title: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", title.casefold().replace("&", " and ")))
