"""Whose emissions a table gives: the whole company's, those of one part of it, or somebody else's."""

from scopelens.indexer.carbon.emissions import owner_words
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
_DIFFERENCES = "the table may give changes, not emissions"
_MOST_WORDS_IN_A_NAME = 4


def is_of_others(caption: str, heading: str, lines: list[Line], context: Context) -> bool:
    """Whether the table gives the scopes of borrowers, investees or businesses outside the group."""
    own = fold_case(" | ".join([caption, *{line.stub for line in lines}]))
    if owner_words.INVESTMENTS.search(own) or owner_words.OF_OTHERS.search(f"{own} | {fold_case(heading)}"):
        return True
    # A landlord's portfolio is its own buildings, but a lender's is not.
    is_lent = owner_words.PORTFOLIO.search(own) and context.reports_financed_emissions
    return bool(is_lent and not owner_words.OWN_OPERATIONS.search(own)) or _is_outside_the_group(caption)


def is_row_of_others(entry: Entry) -> bool:
    """Whether the entry's row or section is about somebody else's emissions."""
    is_named = owner_words.OF_OTHERS.search(fold_case(f"{entry.section} {entry.line.label}"))
    is_sold = owner_words.DISCONTINUED.search(fold_case(entry.line.label))
    is_outside = _is_outside_the_group(entry.line.label if is_sold else entry.section)
    return entry.row.category != LAST_CATEGORY and (bool(is_named) or is_outside)


def doubt_of_table(caption: str, lines: list[Line], context: Context) -> str | None:
    """Why none of the table's figures may be the whole company's."""
    if _is_of_one_part(caption, lines):
        return _ONE_PART
    if owner_words.DIFFERENCES.search(fold_case(caption)):
        return _DIFFERENCES
    if (groups := groups_named(caption)) and groups <= context.parent_groups:
        return _OF_THE_PARENT
    text = fold_case(" | ".join([caption, *(line.label for line in lines)]))
    if owner_words.PORTFOLIO_METRICS.search(text) and not owner_words.OWN_OPERATIONS.search(text):
        return _OF_INVESTMENTS
    return None


def doubt_of_section(entry: Entry) -> str | None:
    """Why the figures in the entry's section may not be the whole company's."""
    is_part = owner_words.ONE_PART.search(fold_case(entry.section))
    return _ONE_PART if is_part and not (read_label(entry.section).is_total or entry.row.is_total) else None


def names_one_part(title: str) -> bool:
    """Whether a caption or heading is the name of one part of the company, or gives its emissions."""
    folded = fold_case(title)
    if not words.GREENHOUSE.search(folded) and len(folded.split()) > _MOST_WORDS_IN_A_NAME:
        return False
    cues = (owner_words.ONE_PART, owner_words.IN_ONE_REGION, owner_words.SUBSET)
    return any(cue.search(folded) for cue in cues) and not read_label(title).is_total


def _is_outside_the_group(title: str) -> bool:
    """True for "Discontinued operations", but not where they are included, or named beside the others."""
    folded = WITH_OR_WITHOUT.sub(" ", fold_case(title))
    named = owner_words.DISCONTINUED.search(folded) or owner_words.OUTSIDE_THE_GROUP.search(folded)
    return bool(named and not words.AND.search(folded[: named.start()].rpartition("emission")[2]))


def _is_of_one_part(caption: str, lines: list[Line]) -> bool:
    """Whether the caption names one site, division or country, and no column stands for the whole."""
    headers = (value.header for line in lines for value in line.values)
    return names_one_part(caption) and not any(read_label(header).is_total for header in headers)
