"""The map of companies by requirement, with each company's own claims beside the evidence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.store import check_model
from scopelens.records.claim import Claim
from scopelens.records.coverage import CompanyCoverage, Coverage, CoverageCell, Evidence
from scopelens.records.report import Report
from scopelens.records.requirement import Requirement
from scopelens.search.companies import by_company
from scopelens.search.coverage.scoring import Best, Thresholds, best_passages, thresholds_for
from scopelens.search.facts import facts_of
from scopelens.search.shelf import Filters, Shelf
from scopelens.search.wording import describe_unread

# Of several index rows for one requirement, the one that promises most is shown.
CLAIM_ORDER = ("reported", "in-index", "unlocated", "elsewhere", "omitted")
Row = tuple[CompanyCoverage, list[CoverageCell]]

# How each material topic is managed: whole chapters answer it, so no single passage need stand out.
EVERY_TOPIC = "gri:3-3"
# GRI merged these into one disclosure in 2021, so a passage on either may score only for that.
MERGED_INTO = {"gri:307-1": "gri:2-27", "gri:419-1": "gri:2-27"}


def coverage(shelf: Shelf, model: Model, framework: str, filters: Filters) -> Coverage:
    """A cell for each company whose reports pass the filters, and each requirement of the framework."""
    requirements = shelf.catalogue.framework(framework)
    name = requirements[0].framework
    check_model(shelf.store, model.fingerprint)
    known: dict[tuple[str, ...], Row] = shelf.cached(("coverage", name), dict)
    wanted = {
        (company, *(report.id for report in own)): own
        for company, own in by_company(shelf, shelf.select(filters)).items()
    }
    if missing := {key: own for key, own in wanted.items() if key not in known}:
        reports = [report for own in missing.values() for report in own]
        facts_of(shelf, reports)  # One look-up for all.
        ids = [report.id for report in reports]
        columns = [
            (entry, best_passages(shelf, model, entry.id, ids), thresholds_for(entry.id, model))
            for entry in requirements
        ]
        known.update({key: _row(shelf, key[0], own, columns) for key, own in missing.items()})
    return Coverage(
        framework=name,
        requirements=tuple(requirements),
        companies=tuple(known[key][0] for key in wanted),
        cells=tuple(cell for key in wanted for cell in known[key][1]),
    )


def _row(
    shelf: Shelf,
    company: str,
    reports: Sequence[Report],
    columns: Sequence[tuple[Requirement, Mapping[str, Best], Thresholds]],
) -> Row:
    claims, ids = _claims(shelf, reports), tuple(report.id for report in reports)
    unread = sum(len(report.unread_pages) for report in reports)
    cells = []
    for entry, passages, thresholds in columns:
        best = max((passages[id_] for id_ in ids if id_ in passages), default=None)
        score = round(best.score, 3) if best else 0.0
        status = thresholds.status(score)
        cell = CoverageCell(
            company=company,
            year=reports[0].year,
            requirement=entry.id,
            title=entry.title,
            status=status,
            score=score,
            unread_pages=unread,
            searched=ids,
            **(_cited(shelf, best) if best and status is not Evidence.NONE else {}),
            **(_claimed(*claims[entry.id], status) if entry.id in claims else {}),
        )
        cells.append(cell)
    evidenced = {cell.requirement for cell in cells if cell.status is not Evidence.NONE}
    for number, cell in enumerate(cells):
        if cell.claimed_not_found and MERGED_INTO.get(cell.requirement) in evidenced:
            cells[number] = replace(cell, claimed_not_found=False)
    return _summary(company, reports, cells), cells


def _cited(shelf: Shelf, best: Best) -> dict[str, Any]:
    report, segment = best.key
    return {"file": shelf.reports[report].file, "page": best.page, "report_id": report, "segment": segment}


def _claimed(report: Report, claim: Claim, status: Evidence) -> dict[str, Any]:
    # A claim cannot be doubted where the pages that it points at went unread.
    was_read = claim.status == "reported" and not set(claim.pages) & report.unread_pages.keys()
    return {
        "claim": claim.status,
        "claim_file": report.file,
        "claim_page": claim.index_page,
        "claim_report_id": report.id,
        "claimed_pages": claim.pages,
        "claimed_not_found": was_read and status is Evidence.NONE and claim.requirement != EVERY_TOPIC,
    }


def _claims(shelf: Shelf, reports: Sequence[Report]) -> dict[str, tuple[Report, Claim]]:
    rows = [
        (report, claim)
        for report, findings in zip(reports, facts_of(shelf, reports), strict=True)
        for claim in findings.index.claims
    ]
    rows.sort(key=lambda row: CLAIM_ORDER.index(row[1].status))
    return {claim.requirement: (report, claim) for report, claim in reversed(rows)}


def _summary(company: str, reports: Sequence[Report], cells: Sequence[CoverageCell]) -> CompanyCoverage:
    counts = Counter(cell.status for cell in cells)
    return CompanyCoverage(
        company=company,
        year=reports[0].year,
        found=counts[Evidence.FOUND],
        weak=counts[Evidence.WEAK],
        none_found=counts[Evidence.NONE],
        claimed=sum(cell.claim not in (None, "omitted") for cell in cells),
        claimed_not_found=sum(cell.claimed_not_found for cell in cells),
        unread_pages=cells[0].unread_pages,
        unread="; ".join(f"{r.file}, {describe_unread(r.unread_pages)}" for r in reports if r.unread_pages),
        files=tuple(report.file for report in reports),
        report_ids=tuple(report.id for report in reports),
    )
