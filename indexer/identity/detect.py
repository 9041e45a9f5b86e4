"""Tells a report's company, year and language from its content."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date

from scopelens.indexer.identity.company import detect_company
from scopelens.indexer.identity.sample import Sample, take_sample
from scopelens.indexer.identity.vocabulary import FUNCTION_WORDS
from scopelens.indexer.identity.year import detect_year
from scopelens.records.document import Document

CREATION_YEAR = re.compile(r"(?:D:)?(20\d\d)")


@dataclass(frozen=True, slots=True)
class Identity:
    """Who and when. None means unsure; `company_candidates` are the names to offer then, best first."""

    company: str | None
    year: int | None
    language: str
    company_candidates: tuple[str, ...] = ()


def detect_identity(document: Document) -> Identity:
    """Detect company, reporting year and language. The file's name plays no part."""
    sample = take_sample(document)
    company, candidates = detect_company(sample)
    # An ESEF filing states its company in a tag.
    if stated := document.metadata.get("entity"):
        company, candidates = stated, (stated,)
    return Identity(company, detect_year(sample, _latest_year(document)), _language(sample), candidates)


def _latest_year(document: Document) -> int:
    """A fiscal year may be named for the calendar year after the one in which the file was made."""
    created = CREATION_YEAR.match(document.metadata.get("creationDate", ""))
    return (int(created[1]) if created else date.today().year) + 1


def _language(sample: Sample) -> str:
    """The ISO 639-1 code of the language with the most function words; English if there are none."""
    counts: Counter[str] = Counter()
    for page in sample.pages:
        counts.update(page.folded)
    return max(FUNCTION_WORDS, key=lambda code: sum(counts[word] for word in FUNCTION_WORDS[code]))
