"""The reports' emission tables, cell by cell, for Excel."""

from collections.abc import Sequence

from scopelens.indexer.stores.store import Key
from scopelens.records.report import Report
from scopelens.search.export import Cell, grids_to_excel
from scopelens.search.facts import facts_of
from scopelens.search.shelf import Shelf


def emission_tables(shelf: Shelf, reports: Sequence[Report]) -> bytes:
    """A workbook with a sheet for each table, after one that gives their sources. Cells stay as printed."""
    keys = [
        Key(report.id, position)
        for report, findings in zip(reports, facts_of(shelf, reports), strict=True)
        for position in findings.footprint.tables
    ]
    sources: list[Sequence[Cell]] = [["sheet", "company", "year", "file", "page", "caption"]]
    grids = {"Sources": sources}
    for key, segment in shelf.store.segments(keys).items():
        if segment.table:
            report, name = shelf.reports[key.report], f"Table {len(sources)}"
            sources.append(
                [name, report.company, report.year, report.file, segment.page, segment.table.caption]
            )
            grids[name] = [[cell.text for cell in row] for row in segment.table.rows]
    return grids_to_excel(grids)
