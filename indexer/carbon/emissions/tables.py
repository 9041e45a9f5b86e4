"""The emission figures and intensities of a table, each with its cell."""

from collections import Counter
from dataclasses import dataclass, field, replace

from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.cells import Entry, read_entries
from scopelens.indexer.carbon.emissions.choosing import choose_figures
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.grid import Line, read_lines
from scopelens.indexer.carbon.emissions.headers import complete_headers
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.methods import method_noted
from scopelens.indexer.carbon.emissions.notes import complete_labels, multiplier_noted, unit_noted
from scopelens.indexer.carbon.emissions.ownership import (
    doubt_of_section,
    doubt_of_table,
    is_of_others,
    is_row_of_others,
)
from scopelens.indexer.carbon.emissions.readings import NO_UNIT, Reading, Trust
from scopelens.indexer.carbon.emissions.units import find_units, gas_named
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.records.citation import Citation
from scopelens.records.document import SegmentType, Table
from scopelens.records.emission import Intensity

_LONGEST_TITLE = 160


@dataclass(slots=True)
class TableFindings:
    """What one table states."""

    readings: list[Reading] = field(default_factory=list)
    intensities: list[Intensity] = field(default_factory=list)
    is_emission_table: bool = False


def read_table(table: Table, position: int, context: Context) -> TableFindings:
    """Read the table that the segment at `position` carries."""
    titles = _titles(table, position, context)
    text = " | ".join([*titles, *(cell.text for row in table.rows for cell in row)])
    if not words.GREENHOUSE.search(fold_case(text)):
        return TableFindings()
    lines = read_lines(table)
    complete_headers(lines, position, context)
    titles[0] += multiplier_noted(table, position, context)
    complete_labels(lines, position, context)
    entries = list(read_entries(lines, titles, context))
    if entries and not any(entry.unit for entry in entries) and (noted := unit_noted(position, context)):
        entries = list(read_entries(lines, [*titles, noted], context))
    recorder = _Recorder(table, position, context)
    findings = TableFindings(is_emission_table=_states_emissions(lines, text))
    if is_of_others(titles[0], titles[-1], lines, context):
        return findings
    ratios = [(entry, entry.unit.printed) for entry in entries if entry.unit and _is_intensity(entry, titles)]
    # Where a row gives its year and has several numbers under one unit, any may be the intensity.
    rivals = Counter((entry.line.row, entry.year.number, unit) for entry, unit in ratios)
    findings.intensities = [
        recorder.intensity(entry, unit)
        for entry, unit in ratios
        if rivals[entry.line.row, entry.year.number, unit] == 1 or any(find_years(entry.value.header))
    ]
    amounts = [entry for entry in entries if _is_amount(entry) and not _is_set_apart(entry, titles)]
    findings.readings = [recorder.reading(*choice) for choice in choose_figures(amounts, lines)]
    if findings.readings and (doubt := doubt_of_table(titles[0], lines, context)):
        findings.readings = [replace(reading, doubt=doubt) for reading in findings.readings]
    return findings


def _titles(table: Table, position: int, context: Context) -> list[str]:
    """The caption, a short passage just above the table, and the nearest heading."""
    segment = context.segments[position]
    before = context.segments[position - 1] if position else None
    is_title = before and before.page == segment.page and before.type != SegmentType.FOOTNOTE
    lead = (
        before.text if before and is_title and not before.table and len(before.text) <= _LONGEST_TITLE else ""
    )
    heading = segment.headings[-1] if segment.headings else ""
    if not read_label(heading).scopes:
        heading = context.scope_headings.get(position, heading)
    return [table.caption or lead, lead, heading]


def _states_emissions(lines: list[Line], text: str) -> bool:
    if not any(line.values for line in lines):
        return False
    labels = {
        text for line in lines for text in (line.label, line.stub, *(value.header for value in line.values))
    }
    if any(read_label(label).scopes for label in labels):
        return True
    units = list(find_units(text))
    return any(unit.gas for unit in units) or (bool(units) and any(map(gas_named, labels)))


def _is_amount(entry: Entry) -> bool:
    """Without a unit, a number that has no year or follows a GRI code is a page reference."""
    is_page = entry.unit is None and (entry.year_assumed or "305-" in entry.line.label)
    return not entry.is_ratio and not is_page


def _is_intensity(entry: Entry, titles: list[str]) -> bool:
    unit = entry.unit
    if not (entry.line.label or entry.value.header):
        return False
    if entry.year_assumed or entry.row.is_part or (entry.shares_unit and not entry.row.is_ratio):
        return False
    heads = fold_case(" ".join([entry.line.label, entry.line.stub, *titles]))
    return bool(unit and unit.is_ratio and unit.gas and not words.FACTOR.search(heads))


def _is_set_apart(entry: Entry, titles: list[str]) -> bool:
    """Whether the row is about others' emissions, or stands under energy, offsets or savings."""
    if is_row_of_others(entry):
        return True
    if entry.unit is None and any(
        words.OTHER_UNITS.search(fold_case(text)) for text in (entry.line.stub, *titles)
    ):
        return True
    heads = map(fold_case, (entry.section, entry.line.stub, titles[0]))
    return any(
        words.NOT_GROSS.search(words.EXCLUSION.sub(" ", head))
        and not (words.AND.search(head) or "zero" in head)
        for head in heads
    )


class _Recorder:
    """Turns the entries of one table into records with citations."""

    def __init__(self, table: Table, position: int, context: Context) -> None:
        self.table, self.position, self.context = table, position, context
        self.footnotes = context.footnotes(position)

    def reading(self, entry: Entry, scope: str, trust: Trust, doubt: str | None) -> Reading:
        value = entry.value
        noted = method_noted(self._notes(entry.line.marks + value.cell.marks + value.header_marks))
        by_sum = scope.removeprefix("2-") if scope in ("2-market", "2-location") else None
        method = entry.method or by_sum or noted
        restated = words.RESTATED.search(self._notes(value.cell.marks + value.header_marks))
        is_transposed = bool(entry.column.scopes) and not entry.row.scopes
        return Reading(
            scope=f"2-{method}" if scope == "2-unstated" and method else scope,
            year=entry.year,
            number=entry.number,
            printed_value=value.printed,
            unit=entry.unit,
            trust=trust,
            citation=self._citation(entry),
            source=self.position,
            series=(self.position, -value.column if is_transposed else entry.line.row),
            method=method if 2 in entry.scopes else entry.row.method,
            boundary=entry.boundary,
            is_total=entry.row.is_total or entry.column.is_total,
            restated=bool(restated) or entry.row.is_restated or entry.column.is_restated,
            doubt=doubt or entry.doubt or doubt_of_section(entry) or (None if entry.unit else NO_UNIT),
        )

    def intensity(self, entry: Entry, unit: str) -> Intensity:
        citation = self._citation(entry)
        section = (
            entry.section if entry.inherited and words.GREENHOUSE.search(fold_case(entry.section)) else ""
        )
        name = entry.value.header if entry.line.label in ("", entry.year.label) else entry.line.label
        return Intensity(
            year=entry.year.number or 0,
            value=entry.number.value,
            printed_unit=unit,
            label=": ".join(filter(None, (section, name))),
            page=citation.page,
            citations=(citation,),
        )

    def _notes(self, marks: tuple[str, ...]) -> str:
        return " ".join(self.footnotes.get(mark.strip("()[]"), "") for mark in marks)

    def _citation(self, entry: Entry) -> Citation:
        cell = entry.value.cell
        quote = " | ".join(cell.text for cell in self.table.rows[entry.line.row] if cell.text)
        position = self._part_showing(entry)
        return Citation(
            self.context.segments[position].page, position, (cell.box,) if cell.box else (), quote
        )

    def _part_showing(self, entry: Entry) -> int:
        """The part of a long table whose text has the entry's row."""
        segments = self.context.segments
        texts = [cell.text for cell in self.table.rows[entry.line.row]]
        for position in range(self.position, len(segments)):
            segment = segments[position]
            if position > self.position and (segment.table or segment.type != segments[self.position].type):
                break
            if all(text in segment.text for text in texts):
                return position
        return self.position
