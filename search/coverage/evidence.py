"""The passages behind one cell."""

from scopelens.errors import UsageError
from scopelens.indexer.model.model import Model
from scopelens.indexer.stores.store import Key
from scopelens.records.coverage import CoverageCell
from scopelens.records.hit import Hit
from scopelens.search import engine, feedback
from scopelens.search.shelf import Filters, Shelf

_SHOWN = ("page", "printed_page", "type", "headings", "text", "boxes")


def of_cell(shelf: Shelf, model: Model, cell: CoverageCell, top: int) -> list[Hit]:
    """The cited passage, then the best others. Where none was found, the nearest misses, if any."""
    if top < 1:
        raise UsageError("top must be at least 1")
    request = engine.Request(None, cell.requirement, Filters(report=cell.searched), top)
    hits = {Key(hit.report_id, hit.segment): hit for hit in engine.search(shelf, model, request)}
    if cell.report_id is None or cell.segment is None:
        return list(hits.values())
    # A search weighs more than the cell's score does, so it may leave the cited passage out.
    key = Key(cell.report_id, cell.segment)
    cited = [hits.pop(key)] if key in hits else _cited(shelf, cell, key)
    return [*cited, *hits.values()][:top]


def _cited(shelf: Shelf, cell: CoverageCell, key: Key) -> list[Hit]:
    """Nothing if the passage has been removed or marked not relevant since the map was made."""
    segment = shelf.store.segments([key]).get(key)
    if segment is None or feedback.verdicts(shelf, "", cell.requirement).get(key) is False:
        return []
    report = shelf.reports[key.report]
    return [
        Hit(
            id=f"{key.report}:{key.position}",
            report_id=key.report,
            segment=key.position,
            score=cell.score,
            **{name: getattr(report, name) for name in ("company", "year", "file")},
            **{name: getattr(segment, name) for name in _SHOWN},
        )
    ]
