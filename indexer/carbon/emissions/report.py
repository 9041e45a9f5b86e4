"""All that one report says about its emissions."""

from collections.abc import Sequence

from scopelens.indexer.carbon.emissions.answers import read_answers
from scopelens.indexer.carbon.emissions.assurance import find_assurance
from scopelens.indexer.carbon.emissions.boundaries import declared_boundary
from scopelens.indexer.carbon.emissions.charts import read_charts
from scopelens.indexer.carbon.emissions.checks import cross_check
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.conventions import (
    settle_megatonnes,
    settle_scopes,
    settle_undated,
    settle_units,
)
from scopelens.indexer.carbon.emissions.methods import settle_methods
from scopelens.indexer.carbon.emissions.prose import read_prose
from scopelens.indexer.carbon.emissions.readings import Key, Reading
from scopelens.indexer.carbon.emissions.tables import read_table
from scopelens.indexer.carbon.emissions.totals import readings_without_grand_totals
from scopelens.indexer.carbon.emissions.weighing import Claim, weigh
from scopelens.records.citation import Citation
from scopelens.records.document import Segment
from scopelens.records.emission import Emission, Footprint, Intensity, UnsettledFigure


def find_footprint(segments: Sequence[Segment], report_year: int | None, language: str) -> Footprint:
    """Find a report's emission figures, intensities, assurance and emission tables."""
    context = Context(segments, report_year, language)
    readings: list[Reading] = []
    intensities: dict[tuple[int, float, str], Intensity] = {}
    tables = []
    for position, segment in enumerate(segments):
        if segment.table:
            findings = read_table(segment.table, position, context)
            readings += findings.readings
            for intensity in findings.intensities:
                intensities.setdefault((intensity.year, intensity.value, intensity.printed_unit), intensity)
            if findings.is_emission_table:
                tables.append(position)
        readings += read_prose(position, context)
    readings += read_answers(context)
    readings += list(read_charts(context, readings))
    readings = settle_megatonnes(settle_units(settle_scopes(settle_undated(readings))), context)
    readings = settle_methods(readings_without_grand_totals(readings), context)
    verdict = weigh(readings)
    cross_check(verdict, readings)
    boundary = declared_boundary(context)
    return Footprint(
        emissions=tuple(
            _emission(verdict.accepted[key], boundary) for key in sorted(verdict.accepted, key=_newest_first)
        ),
        other_boundaries=tuple(map(_emission, verdict.other_boundaries)),
        unsettled=tuple(map(_unsettled, verdict.doubted)),
        intensities=tuple(intensities.values()),
        assurance=find_assurance(context),
        tables=tuple(tables),
    )


def _newest_first(key: Key) -> tuple[int, str, int]:
    scope, _, category = key[1].partition(".")
    return -key[0], scope, int(category or 0)


def _citations(claim: Claim) -> tuple[Citation, ...]:
    by_segment: dict[int | None, Citation] = {}
    for reading in claim.readings:
        by_segment.setdefault(reading.citation.segment, reading.citation)
    return tuple(by_segment.values())


def _emission(claim: Claim, declared: str | None = None) -> Emission:
    best = claim.best
    return Emission(
        year=best.year.number or 0,
        scope=best.scope,
        tco2e=round(best.tonnes, 6),
        printed_value=best.printed_value,
        printed_unit=best.printed_unit,
        year_label=best.year.label,
        gas=best.gas,
        method=best.method,
        boundary=claim.boundary or declared,
        restated=any(reading.restated for reading in claim.readings),
        page=best.citation.page,
        citations=_citations(claim),
    )


def _unsettled(claim: Claim) -> UnsettledFigure:
    best = claim.best
    return UnsettledFigure(
        reason=claim.doubt or "",
        printed_value=best.printed_value,
        printed_unit=best.printed_unit,
        year=best.year.number,
        scope=best.scope,
        page=best.citation.page,
        citations=_citations(claim),
    )
