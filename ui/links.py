"""Addresses of results, and of the pages that they cite."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from scopelens.records.answer import Quote
from scopelens.records.citation import Sourced
from scopelens.records.hit import Hit

SOURCE_PATH, RESULT_PATH = "/source", "/result"


def result_link(page: str, choices: Mapping[str, object]) -> str:
    """A page's result for these choices, each of which is one value or a list."""
    return f"{RESULT_PATH}/{page}?{urlencode({name: v for name, v in choices.items() if v}, doseq=True)}"


def source_link(
    report: str,
    page: int | None = None,
    segments: Iterable[int] = (),
    fact: str | None = None,
    requirement: str | None = None,
) -> str:
    """A report's page, with these segments or this fact highlighted, or as evidence for a requirement."""
    given = {"page": page, "segments": "-".join(map(str, segments)), "fact": fact, "requirement": requirement}
    return f"{SOURCE_PATH}/{report}?{urlencode({name: value for name, value in given.items() if value})}"


def link_to(record: Hit | Quote | Sourced) -> str:
    """The page that a passage, target or figure stands on."""
    if isinstance(record, Hit | Quote):
        return source_link(record.report_id, record.page, [int(record.id.rpartition(":")[2])])
    cited = () if record.id else getattr(record, "citations", ())
    segments = [citation.segment for citation in cited if citation.segment is not None]
    return source_link(record.report_id or "", record.page, segments, record.id)
