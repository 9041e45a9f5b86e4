"""Turns the rows of a content index into claims, wherever the rows came from."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.claims.editions import requirement_of
from scopelens.indexer.claims.references import Reference, read_references
from scopelens.records.claim import Claim

LONGEST_NOTE = 400
SHORTEST_ANSWER_WORDS = 4
# A label is taken for a document's name when it stands before this share of an index's references.
NAME_SHARE = 0.15


@dataclass(frozen=True, slots=True)
class Entry:
    """A row as printed. Only in `pages_cell` does a number count as a page without a "p." before it."""

    codes: tuple[str, ...]
    page: int
    title: str = ""
    pages_cell: str = ""
    remarks: str = ""
    omission: str = ""

    def is_blank(self) -> bool:
        """Whether the row holds nothing but its codes and title."""
        return not f"{self.pages_cell}{self.remarks}{self.omission}".strip()

    def references(self) -> list[Reference]:
        """Every page reference in the row, to whichever document."""
        return read_references(mask_codes(self.pages_cell), unmarked=True) + read_references(self.remarks)


@dataclass(frozen=True, slots=True)
class ReportContext:
    """What is needed of a report to follow its index.

    `name` is the text of its cover and running headers, and `old` its `editions.old_standards`.
    """

    name: str
    old: frozenset[str]
    physical_page: Callable[[int], int | None]
    section_pages: Callable[[str], list[int]] = lambda _: []


def claims_of(entries: Sequence[Entry], report: ReportContext) -> list[Claim]:
    """The claims that `entries` make, without those on disclosures that no longer exist."""
    references = [entry.references() for entry in entries]
    names = _DocumentNames(report.name, [found for row in references for found in row])
    claims = []
    for entry, cited in zip(entries, references, strict=True):
        status, pages = _locate(entry, cited, names, report)
        note = " ".join(f"{entry.pages_cell} {entry.remarks} {entry.omission}".split())[:LONGEST_NOTE]
        for code in entry.codes:
            if requirement := requirement_of(code, entry.title, report.old):
                claims.append(Claim(requirement, code, entry.page, pages, status, note))
    return list(dict.fromkeys(claims))


class _DocumentNames:
    """Tells references to the report itself from references to other documents."""

    def __init__(self, report_name: str, references: list[Reference]) -> None:
        self._own_kinds = {kind for kind, cue in cues.DOCUMENTS.items() if cue.search(report_name)} - {"web"}
        if "sustainability" in self._own_kinds:
            self._own_kinds -= {"filing", "governance"}
        labels = Counter(_name_in(found.label) for found in references)
        names = {name for name, count in labels.items() if name and count >= NAME_SHARE * len(references)}
        own_words = set(_words(report_name))
        self._own_names = {name for name in names if len(name) > 2 and own_words.issuperset(name)}

    def is_other(self, label: str) -> bool:
        """Whether `label` names another document."""
        if _name_in(label) in self._own_names:
            return False
        mentions = [
            (found.end(), kind) for kind, cue in cues.DOCUMENTS.items() for found in cue.finditer(label)
        ]
        if mentions:
            kind = max(mentions)[1]
            return kind not in self._own_kinds and not (kind == "sustainability" and self._may_be_that())
        # An index that calls this report by name means another document wherever it gives another name.
        return bool(self._own_names) and re.search(r"\b20\d\d\b", label) is not None

    def before_others(self, text: str) -> str:
        """The start of a cell, up to the first part that names another document or an omission."""
        parts = re.split(r"(?<=[;\n])", text)
        return "".join(takewhile(lambda part: not (self.is_other(part) or cues.OMISSION.search(part)), parts))

    def _may_be_that(self) -> bool:
        return not self._own_kinds & {"data", "climate"}

    def own(self, references: list[Reference]) -> list[Reference]:
        """The references into this report. One without a label continues the one before it."""
        kept = []
        other = False
        for reference in references:
            if reference.label:
                other = self.is_other(reference.label)
            if not other:
                kept.append(reference)
        return kept


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.lower()))


def _name_in(label: str) -> tuple[str, ...]:
    return _words(label.rpartition("\n")[2])


def _locate(
    entry: Entry, cited: list[Reference], names: _DocumentNames, report: ReportContext
) -> tuple[str, tuple[int, ...]]:
    own = names.own(cited)
    pages = {report.physical_page(number) for reference in own for number in reference.pages}
    if located := sorted(page for page in pages if page is not None):
        return "reported", tuple(located)
    text = f"{entry.pages_cell}\n{entry.remarks}".strip()
    if own:
        return "unlocated", ()
    if sections := report.section_pages(names.before_others(text)):
        return "reported", tuple(sections)
    if cited:
        return "elsewhere", ()
    if cues.OMISSION.search(text) or len(entry.omission.split()) > 1 or cues.OMISSION.search(entry.omission):
        return "omitted", ()
    if names.is_other(text):
        return "elsewhere", ()
    return ("in-index" if _is_answer(text) else "unlocated"), ()


def _is_answer(text: str) -> bool:
    """A sentence or a plain "None" answers the disclosure; a few capitalised words name a section."""
    words = text.split()
    return bool(cues.NIL_ANSWER.match(text)) or (
        len(words) >= SHORTEST_ANSWER_WORDS
        and ("." in text or sum(map(str.islower, words)) > len(words) * 0.7)
    )
