"""Content indexes of GRI G3 (2006 to 2013). Its codes map to no requirement, so they are only set apart."""

import re
from collections.abc import Sequence

from scopelens.indexer.claims import cues
from scopelens.records.document import Segment, SegmentType, Table

FEWEST_CODES = 6
_CODE = re.compile(r"[1-4]\.\d\d?|(?:EC|EN|LA|HR|SO|PR) ?\d\d?")


def g3_index_parts(segments: Sequence[Segment]) -> set[int]:
    """The places among `segments` of all parts of the tables that are such an index."""
    places: set[int] = set()
    is_index = False
    for place, segment in enumerate(segments):
        if segment.table:
            is_index = _lists_codes(segment.table) and _is_titled(segment, segment.table)
        if is_index and segment.type is SegmentType.TABLE:
            places.add(place)
    return places


def _lists_codes(table: Table) -> bool:
    labels = [row[0].text for row in table.rows[table.header_rows :] if row[0].text]
    codes = sum(bool(_CODE.fullmatch(label)) for label in labels)
    return codes >= max(FEWEST_CODES, len(labels) / 2)


def _is_titled(segment: Segment, table: Table) -> bool:
    """A table of data may have a column of codes too, but is not called an index."""
    return any(cues.INDEX_TITLE.search(title) for title in (table.caption, *segment.headings))
