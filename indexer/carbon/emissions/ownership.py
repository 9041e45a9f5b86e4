"""Whose emissions a table gives: the whole company's, those of one part of it, or somebody else's."""

import re

from scopelens.indexer.carbon.emissions import owners
from scopelens.indexer.carbon.emissions import vocabulary as words
from scopelens.indexer.carbon.emissions.cells import Entry
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import LAST_CATEGORY, WITH_OR_WITHOUT, read_label
from scopelens.indexer.carbon.emissions.names import groups_named
from scopelens.indexer.carbon.scopes import fold_case

_ONE_PART = "the table may cover only one site or division"
_OF_THE_PARENT = "the table may be that of the parent group"
_OF_INVESTMENTS = "the table may be that of an investment portfolio"
_AND = re.compile(r"\b(?:and|und)\b|&")


def is_of_others(caption: str, heading: str, lines: list[Line], context: Context) -> bool:
    """Whether the table gives the scopes of borrowers, investees or businesses outside the group."""
    own = fold_case(" | ".join([caption, *{line.stub for line in lines}]))
    if owners.INVESTMENTS.search(own) or owners.OF_OTHERS.search(f"{own} | {fold_case(heading)}"):
        return True
    # A landlord's portfolio is its own buildings, but a lender's is not.
    is_lent = owners.PORTFOLIO.search(own) and context.reports_financed_emissions
    return bool(is_lent and not owners.OWN_OPERATIONS.search(own)) or _is_outside_the_group(caption)


def is_row_of_others(entry: Entry) -> bool:
    """Whether the entry's row or section is about somebody else's emissions."""
    is_named = owners.OF_OTHERS.search(fold_case(f"{entry.section} {entry.line.label}"))
    return entry.row.category != LAST_CATEGORY and (bool(is_named) or _is_outside_the_group(entry.section))


def doubt_of_table(caption: str, lines: list[Line], context: Context) -> str | None:
    """Why none of the table's figures may be the whole company's."""
    if _is_of_one_part(caption, lines):
        return _ONE_PART
    if (groups := groups_named(caption)) and groups <= context.parent_groups:
        return _OF_THE_PARENT
    text = fold_case(" | ".join([caption, *(line.label for line in lines)]))
    if owners.PORTFOLIO_METRICS.search(text) and not owners.OWN_OPERATIONS.search(text):
        return _OF_INVESTMENTS
    return None


def doubt_of_section(entry: Entry) -> str | None:
    """Why the figures in the entry's section may not be the whole company's."""
    is_part = owners.ONE_PART.search(fold_case(entry.section))
    return _ONE_PART if is_part and not (read_label(entry.section).is_total or entry.row.is_total) else None


def _is_outside_the_group(title: str) -> bool:
    """True for "Discontinued operations", but not where they are included, or named beside the others."""
    folded = WITH_OR_WITHOUT.sub(" ", fold_case(title))
    named = owners.OUTSIDE_THE_GROUP.search(folded)
    return bool(named and not _AND.search(folded[: named.start()].rpartition("emission")[2]))


def _is_of_one_part(caption: str, lines: list[Line]) -> bool:
    """Whether the caption names one site, division or country, and no column stands for the whole."""
    folded = fold_case(caption)
    names_a_part = owners.ONE_PART.search(folded) or owners.IN_ONE_REGION.search(folded)
    if not (names_a_part and words.GREENHOUSE.search(folded)) or read_label(caption).is_total:
        return False
    return not any(read_label(value.header).is_total for line in lines for value in line.values)
