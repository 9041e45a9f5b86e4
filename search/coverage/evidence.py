"""The passages behind one cell."""

from scopelens.errors import UsageError
from scopelens.indexer.model.model import Model
from scopelens.records.coverage import CoverageCell
from scopelens.records.hit import Hit
from scopelens.search import engine
from scopelens.search.shelf import Filters, Shelf

# A search weighs more than the cell's score does, so the cited passage may stand far down its list.
DEPTH = 50


def of_cell(shelf: Shelf, model: Model, cell: CoverageCell, top: int) -> list[Hit]:
    """The cited passage, then the best others. Where none was found, the nearest misses, if any."""
    if top < 1:
        raise UsageError("top must be at least 1")
    request = engine.Request(None, cell.requirement, Filters(report=cell.searched), max(top, DEPTH))
    hits = engine.search(shelf, model, request)
    return sorted(hits, key=lambda hit: (hit.report_id, hit.segment) != (cell.report_id, cell.segment))[:top]
