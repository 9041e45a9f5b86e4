"""The part of indexing that needs no model: segments, identity and facts. It runs in worker processes."""

from pathlib import Path

from scopelens.errors import UnreadableReportError
from scopelens.indexer import tags
from scopelens.indexer.carbon.emissions.report import find_footprint
from scopelens.indexer.carbon.targets.report import find_targets
from scopelens.indexer.claims.codes import printed_requirements
from scopelens.indexer.claims.content_index import mark_index_segments, read_content_index
from scopelens.indexer.claims.editions import old_standards
from scopelens.indexer.identity.detect import detect_identity
from scopelens.indexer.parsing.reader import read_report
from scopelens.indexer.stores.store import Findings, Reading
from scopelens.records.claim import ContentIndex
from scopelens.records.document import Document, Segment, SegmentType
from scopelens.records.report import Details, Report

# An index row that points at more pages than this points at a chapter, which says little about a passage.
MAX_CLAIMED_PAGES = 8


def read_file(path: Path, report_id: str, details: Details) -> Reading:
    """Read a report file. Details that are not given are detected."""
    return read_document(read_report(path), report_id, details)


def read_document(document: Document, report_id: str, details: Details) -> Reading:
    """Find who published a parsed report, and what it states."""
    if not document.segments:
        cause = next(iter(document.unread_pages.values()), "it holds no text")
        raise UnreadableReportError(f"no page could be read: {cause}")
    identity = detect_identity(document)
    index = read_content_index(document)
    segments = mark_index_segments(document, index)
    company = details.company or identity.company
    report = Report(
        id=report_id,
        file=details.file,
        company=company,
        year=details.year or identity.year,
        sector=details.sector,
        language=identity.language,
        pages=len(document.pages),
        segments=len(segments),
        unread_pages=document.unread_pages,
        company_candidates=() if company else identity.company_candidates,
    )
    findings = Findings(
        tuple(find_targets(segments, report.year, document.pages)),
        find_footprint(segments, report.year, report.language),
        index,
    )
    segment_tags = _requirement_tags(segments, index)
    _tag_facts(segment_tags, findings)
    return Reading(report, segments, segment_tags, findings)


def _requirement_tags(segments: list[Segment], index: ContentIndex) -> list[tags.Tags]:
    old = old_standards(" ".join(segment.text for segment in segments))
    claimed: dict[int, tags.Tags] = {}
    for claim in index.claims:
        for page in claim.pages if len(claim.pages) <= MAX_CLAIMED_PAGES else ():
            claimed.setdefault(page, {})[tags.claimed(claim.requirement)] = round(len(claim.pages) ** -0.5, 2)

    def of(segment: Segment) -> tags.Tags:
        if segment.type is SegmentType.INDEX:
            return {}
        printed = printed_requirements("\n".join((*segment.headings[-1:], segment.text)), old)
        # A passage that prints a long list of codes is no answer to any one of them.
        strength = round(min(1.0, 3 / max(1, len(printed))), 2)
        return dict.fromkeys(map(tags.printed, printed), strength) | claimed.get(segment.page, {})

    return [of(segment) for segment in segments]


def _tag_facts(segment_tags: list[tags.Tags], findings: Findings) -> None:
    stated = [(fact.citations, tags.of_target(fact)) for fact in findings.targets]
    stated += [(fact.citations, tags.of_figure(fact)) for fact in findings.footprint.emissions]
    for citations, names in stated:
        for rank, citation in enumerate(citations):
            if citation.segment is not None:
                found = segment_tags[citation.segment]
                for name in names:
                    found[name] = max(found.get(name, 0.0), 1.0 if rank == 0 else tags.REPEATED)
