"""A search result."""

from dataclasses import dataclass, field

from scopelens.records.document import Box, SegmentType
from scopelens.records.emission import Emission
from scopelens.records.target import Target


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """A passage with a score from 0 to 1.

    `why` says what each signal added to the score's logit. `targets` and `emissions` are those that the
    passage states. `segment` is its position in the report, and `marked` is True once a user found it
    relevant to this search.
    """

    company: str | None
    year: int | None
    file: str
    page: int
    score: float
    text: str
    printed_page: str | None = None
    type: SegmentType = SegmentType.PARAGRAPH
    headings: tuple[str, ...] = ()
    id: str
    report_id: str
    segment: int
    boxes: tuple[Box, ...] = ()
    why: dict[str, float] = field(default_factory=dict)
    targets: tuple[Target, ...] = ()
    emissions: tuple[Emission, ...] = ()
    marked: bool = False
