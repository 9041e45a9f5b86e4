"""What a company says about where it reports a requirement."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Claim:
    """One row of a content index.

    `requirement` is the catalogue id with the same meaning; `printed_code` differs from it in older
    editions. `pages` are physical pages of this report. `status` is `reported` (on `pages`), `in-index`
    (answered in the row itself), `elsewhere` (in another document), `omitted` or `unlocated`.
    """

    requirement: str
    printed_code: str
    index_page: int
    pages: tuple[int, ...] = ()
    status: str = "reported"
    note: str = ""


@dataclass(frozen=True, slots=True)
class ContentIndex:
    """A report's content index and the physical pages that it fills."""

    claims: tuple[Claim, ...] = ()
    pages: tuple[int, ...] = ()
