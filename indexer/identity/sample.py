"""The few pages that are enough to tell who wrote a report."""

import re
from dataclasses import dataclass
from functools import lru_cache

from scopelens.records.document import Document, Page

OPENING_PAGES = 4
CLOSING_PAGES = 2
SPREAD_PAGES = 18
SAMPLE_WORDS = 12_000
# A first page with more words than this is running text, of which only the start can be a title.
COVER_WORDS = 60
# Inner stops, hyphens and ampersands stay in a token (S.p.A., Coca-Cola, AT&T); a possessive is its own.
TOKEN = re.compile(r"['’][sS]\b|(?<=s)['’](?= \w)|\w+(?:[.&/-]\w+)*|[^\w\s]")


@dataclass(frozen=True, slots=True)
class Passage:
    """Tokens as printed, and the same in lower case without inner stops."""

    tokens: list[str]
    folded: list[str]

    @classmethod
    def of(cls, text: str) -> Passage:
        """Split a text into tokens."""
        tokens = TOKEN.findall(
            text.replace("\u00ad", "").replace("-Konzern", " Konzern").replace("-Gruppe", " Gruppe")
        )
        return cls(tokens, list(map(_fold, tokens)))


@dataclass(frozen=True, slots=True)
class Sample:
    """A report's cover, what its file says of itself, and pages from its start, middle and end."""

    cover: Passage
    title: Passage
    author: Passage
    pages: list[Passage]


def take_sample(document: Document) -> Sample:
    """Sample a document, in time that does not grow with its text."""
    pages = [page for page in document.pages if page.words]
    middle = pages[OPENING_PAGES:-CLOSING_PAGES]
    step = max(1, -(-len(middle) // SPREAD_PAGES))
    chosen = pages[:OPENING_PAGES] + middle[::step] + pages[OPENING_PAGES:][-CLOSING_PAGES:]
    share = SAMPLE_WORDS // max(1, len(chosen))
    return Sample(
        cover=Passage.of(" ".join(word.text for page in pages[:1] for word in page.words[:COVER_WORDS])),
        title=Passage.of(document.metadata.get("title", "")[:300].replace("_", " ")),
        author=Passage.of(document.metadata.get("author", "")[:300]),
        pages=[Passage.of(_both_ends(page, share)) for page in chosen],
    )


def _both_ends(page: Page, limit: int) -> str:
    """The page's text, without its middle if it is long: running headers and footers are at the ends."""
    if len(page.words) <= limit:
        return " ".join([word.text for word in page.words])
    end = limit // 4
    start = " ".join([word.text for word in page.words[: limit - end]])
    return start + " | " + " ".join([word.text for word in page.words[-end:]])


@lru_cache(maxsize=1 << 15)
def _fold(token: str) -> str:
    lower = "'s" if token in "'’" else token.lower()
    if lower.isalpha() or len(lower) == 1:
        return lower
    return lower.replace("’", "'").replace(".", "").replace("a/s", "as")
