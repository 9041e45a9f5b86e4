"""A report's targets and figures, with users' corrections laid over what was extracted."""

import hashlib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from scopelens.errors import UsageError
from scopelens.indexer.manifest import YEARS
from scopelens.indexer.stores.store import Findings
from scopelens.records.citation import Citation, Sourced
from scopelens.records.emission import Emission
from scopelens.records.report import Report
from scopelens.records.target import Target
from scopelens.search.shelf import Shelf

CORRECTION = "correction"
_PRINTED_FIELDS = {"tco2e": ("printed_value", "printed_unit"), "year": ("year_label",)}
_LIST_FIELDS = ("scopes", "categories")
_SCOPE = re.compile(r"1|2-(market|location|unstated)|1\+2|3(\.([1-9]|1[0-5]))?")


@dataclass(frozen=True, slots=True)
class Correction:
    """What stands in place of the fact with the note's key as its id. Neither field means rejected."""

    report: str
    target: Target | None = None
    emission: Emission | None = None


def facts_of(shelf: Shelf, reports: Sequence[Report]) -> list[Findings]:
    """Each report's findings, corrected, with company, file and id filled in."""
    known: dict[str, Findings] = shelf.cached("facts", dict)
    missing = [report.id for report in reports if report.id not in known]
    for report_id, findings in shelf.store.findings(missing).items() if missing else ():
        known[report_id] = _corrected(shelf, shelf.reports[report_id], findings)
    return [known.get(report.id, Findings()) for report in reports]


def fact_by_id(shelf: Shelf, wanted: Target | Emission | str) -> Target | Emission:
    """The target or figure with this id, or with this record's, as it stands now."""
    fact_id = wanted if isinstance(wanted, str) else str(wanted.id)
    reports = [report for report in shelf.reports.values() if report.id[:8] == fact_id[:8]]
    for findings in facts_of(shelf, reports):
        facts: list[Target | Emission] = [*findings.targets, *findings.footprint.emissions]
        for fact in facts:
            if fact.id == fact_id:
                return fact
    raise UsageError(f"the library has no target or figure with the id {fact_id!r}")


def correct[Fact: Target | Emission](shelf: Shelf, fact: Fact, changes: dict[str, Any]) -> Fact:
    """Store a changed fact in place of the present one."""
    fixed = {"company", "file", "report_year", "report_id", "id", "corrected"}
    fields = msgspec.to_builtins(fact)
    if refused := sorted(changes.keys() & fixed):
        raise UsageError(f"{refused[0]} belongs to the report, and cannot be corrected here")
    changed = build_fact(type(fact), fields | changes)
    # What was printed no longer describes a figure whose value or year has changed.
    for name, printed in _PRINTED_FIELDS.items():
        if getattr(changed, name, None) != getattr(fact, name, None):
            fields |= dict.fromkeys(printed, "")
    changed = enter(shelf, shelf.one(fact.report_id or ""), build_fact(type(fact), fields | changes))
    if changed.id != fact.id:
        reject(shelf, fact)
    return changed


def from_typing(typed: Mapping[str, str]) -> dict[str, object]:
    """Fields as people type them: "1+2" or "1, 2" is a list, and nothing is None."""
    return {
        name: re.findall(r"[^\s,+]+", text) if name in _LIST_FIELDS else text.strip() or None
        for name, text in typed.items()
    }


def build_fact[Fact: Target | Emission](type_: type[Fact], fields: dict[str, Any]) -> Fact:
    """A fact from fields whose values may be given as text."""
    if unknown := sorted(fields.keys() - type_.__dataclass_fields__.keys()):
        raise UsageError(f"{type_.__name__.lower()}s have no field {unknown[0]!r}")
    try:
        return msgspec.convert(fields, type_, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(str(error)) from error


def enter[Fact: Target | Emission](shelf: Shelf, report: Report, fact: Fact) -> Fact:
    """Store a fact that a user read in the report. A figure replaces any for its year and scope."""
    _check(fact, report)
    citations = sorted(fact.citations, key=lambda citation: citation.page != fact.page)
    if not citations or citations[0].page != fact.page:
        citations.insert(0, Citation(fact.page or 1))
    fields = msgspec.to_builtins(fact) | {"corrected": True, "citations": msgspec.to_builtins(citations)}
    if isinstance(fact, Target):
        fields["scopes"] = sorted(set(fact.scopes))
    fact = _placed(build_fact(type(fact), fields), report)
    note = Correction(
        report.id, fact if isinstance(fact, Target) else None, fact if isinstance(fact, Emission) else None
    )
    shelf.note(CORRECTION, str(fact.id), note, report.id)
    return fact


def reject(shelf: Shelf, fact: Target | Emission) -> None:
    """Hide a fact for good."""
    report = shelf.one(fact.report_id or "")
    shelf.note(CORRECTION, str(fact.id), Correction(report.id), report.id)


def _check(fact: Target | Emission, report: Report) -> None:
    if fact.page is None or not 1 <= fact.page <= report.pages:
        raise UsageError(f"give the page that states it, from 1 to {report.pages}")
    years = [fact.year] if isinstance(fact, Emission) else [fact.base_year, fact.target_year]
    if any(year is not None and year not in YEARS for year in years):
        raise UsageError(f"years must lie between {YEARS[0]} and {YEARS[-1]}")
    if isinstance(fact, Emission):
        if not _SCOPE.fullmatch(fact.scope):
            raise UsageError("scope must be 1, 2-market, 2-location, 2-unstated, 1+2, 3 or 3.1 to 3.15")
        if not 0 <= fact.tco2e < math.inf:
            raise UsageError("tco2e must be a number of tonnes, zero or more")
    elif not set(fact.scopes) <= {1, 2, 3} or not (fact.percent is None or 0 < fact.percent <= 100):
        raise UsageError("a target's scopes are 1, 2 and 3, and its percentage lies between 0 and 100")
    elif fact.base_year and fact.target_year and fact.base_year >= fact.target_year:
        raise UsageError("a target's base year comes before its target year")


def _corrected(shelf: Shelf, report: Report, findings: Findings) -> Findings:
    notes = {
        key: note for key, note in shelf.notes(CORRECTION, Correction).items() if note.report == report.id
    }

    def merged[S: Sourced](extracted: Sequence[S], entered: Sequence[S | None]) -> list[S]:
        kept = [fact for fact in placed(extracted) if fact.id not in notes]
        return kept + [_placed(fact, report) for fact in entered if fact]

    def placed[S: Sourced](facts: Sequence[S]) -> tuple[S, ...]:
        return tuple(_placed(fact, report) for fact in facts)

    targets = merged(findings.targets, [note.target for note in notes.values()])
    footprint = findings.footprint
    emissions = merged(footprint.emissions, [note.emission for note in notes.values()])
    footprint = replace(
        footprint,
        emissions=tuple(sorted(emissions, key=lambda figure: (-figure.year, scope_order(figure.scope)))),
        other_boundaries=tuple(replace(fact, id=None) for fact in placed(footprint.other_boundaries)),
        unsettled=placed(footprint.unsettled),
        intensities=placed(footprint.intensities),
        assurance=_placed(footprint.assurance, report),
    )
    ordered = sorted(targets, key=lambda target: (target.target_year or 9999, target.scopes))
    return Findings(tuple(ordered), footprint, findings.index)


def scope_order(scope: str) -> tuple[str, int]:
    """A sort key that puts category 3.2 before 3.11."""
    main, _, category = scope.partition(".")
    return main, int(category or 0)


def _placed[S: Sourced](fact: S, report: Report) -> S:
    source = {"company": report.company, "file": report.file, "report_year": report.year}
    return replace(fact, **source, report_id=report.id, id=_id(fact, report))  # type: ignore[arg-type]


def _id(fact: Sourced, report: Report) -> str | None:
    """An id made of what the fact says, not where, so that a correction finds it again after `reindex`."""
    if isinstance(fact, Emission):
        said: list[object] = [fact.year, fact.scope]
    elif isinstance(fact, Target):
        said = [
            fact.kind,
            fact.scopes,
            fact.percent,
            fact.base_year,
            fact.target_year,
            fact.level,
            fact.coverage,
        ]
    else:
        return None
    return report.id[:8] + hashlib.sha256(msgspec.json.encode(said)).hexdigest()[:6]
