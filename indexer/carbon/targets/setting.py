"""A statement made ready for reading, and what is read from it."""

import re
from dataclasses import dataclass, field
from enum import IntEnum

from scopelens.indexer.carbon.targets.clauses import Clause, split_clauses
from scopelens.indexer.carbon.targets.mentions import Mention, Span, tag_sentence
from scopelens.indexer.carbon.targets.statements import Statement
from scopelens.indexer.carbon.targets.vocabulary import METRICS, REFERS_BACK, Tag, any_of
from scopelens.records.target import Target, TargetKind

REDUCTIONS = (TargetKind.ABSOLUTE, TargetKind.INTENSITY)
_RESPECTIVELY = re.compile(r"\b(?:respectively|bzw|beziehungsweise)\b")
_REFERS_BACK = re.compile(rf"\W*{any_of(REFERS_BACK)}\b")


class Grounds(IntEnum):
    """Where a finding's scopes come from, the weakest first."""

    NONE = 0
    BORROWED = 1  # Implied by the words around it, or given by a note or another target.
    IMPLIED = 2  # Implied by its own words, or numbered by its label or the sentence that explains it.
    NAMED = 3


@dataclass(frozen=True, slots=True)
class Finding:
    """A target as one statement gives it, with how far its parts can be trusted.

    Attributes:
        firm: Whether it has a clear owner and promise. One that is not only mentions a target.
        grounds: Where its scopes come from.
        says_absolute: Whether it is called absolute, and so cannot be a short form of an intensity target.
        likely_base_year: A base year from the words around it, for use where no statement gives one.
        plain: Whether it has its own promise and deadline, and says little else.
        is_row: Whether it is put together from table cells.
        by_company: Whether the company is the one who promises it.
        owner: The capitalised words that promise it, where the statement does not say "we".
        part: The subsidiary, brand or division that promises it.
    """

    target: Target
    firm: bool = False
    grounds: Grounds = Grounds.NONE
    says_absolute: bool = False
    likely_base_year: int | None = None
    plain: bool = False
    is_row: bool = False
    by_company: bool = False
    owner: tuple[str, ...] = ()
    part: str | None = None

    @property
    def names_scopes(self) -> bool:
        """Whether its scopes are given by number."""
        return self.grounds is Grounds.NAMED


@dataclass(slots=True)
class Setting:
    """A tagged statement with its surroundings.

    Attributes:
        present: The last year that is over.
        earlier: The latest finding of the passage's earlier statements.
        neighbour: The finding of the clause before the one being read, which that one may lean on.
    """

    statement: Statement
    present: int
    earlier: Finding | None = None
    neighbour: Finding | None = None
    sentence: Span = field(init=False)
    clauses: list[Clause] = field(init=False)

    def __post_init__(self) -> None:
        self.sentence = tag_sentence(self.statement.text)
        self.clauses = split_clauses(self.sentence)

    @property
    def lead_in(self) -> Span:
        """The words that govern the statement."""
        return tag_sentence(self.statement.lead_in)

    @property
    def previous(self) -> Span:
        """The statement before."""
        return tag_sentence(self.statement.previous)

    @property
    def following(self) -> Span:
        """The statement after."""
        return tag_sentence(self.statement.following)

    @property
    def gloss(self) -> Span:
        """The next statement if it explains this one, as "This target covers Scope 1" does; else nothing."""
        following = self.following
        explains = following.starts_with(_REFERS_BACK) and not following.first(Tag.NEUTRAL)
        return following if explains else following.part(end=0)

    @property
    def paired_percents(self) -> list[Mention]:
        """The percentages of a sentence that lists them "respectively"; else none."""
        return self.sentence.all(Tag.PERCENT) if self.sentence.search(_RESPECTIVELY) else []

    @property
    def continues_earlier(self) -> bool:
        """Whether the statement adds to the targets of the one before: "It also includes 45% by 2035"."""
        is_next = self.earlier is not None and self.earlier.target.quote == self.previous.printed
        return is_next and bool(self.sentence.starts_with(_REFERS_BACK)) and not self.sentence.first(*METRICS)

    @property
    def follows_reduction(self) -> bool:
        """Whether the clause before the one being read promised a reduction."""
        return self.neighbour is not None and self.neighbour.target.kind in REDUCTIONS

    def topic(self, clause: Span) -> Span:
        """Return the nearest words before a clause that say what is measured."""
        for candidate in (self.sentence.part(end=clause.start), self.lead_in):
            if candidate.first(*METRICS):
                return candidate
        subject = self.statement.subject
        return tag_sentence(subject) if subject and not self.previous.first(*METRICS) else self.previous
