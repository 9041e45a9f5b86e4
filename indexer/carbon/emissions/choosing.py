"""Pick the company-wide figures of a table, and leave its sites, sources and subtotals."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scopelens.indexer.carbon.emissions.cells import MOST_PARTS, Entry, sums_up
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import WITH_OR_WITHOUT, describes_scope, read_label
from scopelens.indexer.carbon.emissions.readings import Trust
from scopelens.indexer.carbon.emissions.scoping import Scoping
from scopelens.indexer.carbon.emissions.totals import entries_without_grand_totals
from scopelens.indexer.carbon.emissions.vocabulary import LEAVES_OUT
from scopelens.indexer.carbon.scopes import fold_case


class Choice(NamedTuple):
    """An entry that is taken for the whole of a scope, and the doubt about it if any."""

    entry: Entry
    scope: str
    trust: Trust
    doubt: str | None = None


class _Slot(NamedTuple):
    scope: str
    year: int | None
    method: str | None
    boundary: str | None


def choose_figures(entries: list[Entry], lines: list[Line]) -> Iterator[Choice]:
    """Choose, for each year and scope of one table, among the entries that claim it."""
    if not entries:
        return
    scoping = Scoping(entries, lines)
    headers = {value.header for line in lines for value in line.values}
    in_all_columns = frozenset.intersection(
        *(_column_words(header) for header in headers if not read_label(header).is_no_inventory)
    )
    yield from (Choice(entry, "", Trust.QUALIFIED_CELL) for entry in entries if _is_unnamed_total(entry))
    rivals: defaultdict[_Slot, list[Entry]] = defaultdict(list)
    entries = entries_without_grand_totals(entries)
    for entry in entries:
        for scope in scoping.claims(entry):
            rivals[_Slot(scope, entry.year.number, entry.method, entry.boundary)].append(entry)
    for slot, group in rivals.items():
        group = [entry for entry in group if _in_whole_column(entry, group, in_all_columns)]
        if "." in slot.scope:
            chosen = _company_wide([entry for entry in group if not entry.row.is_part] or group)
            trust = Trust.PLAIN_CELL
        elif totals := [e for e in group if e.other_words and e.row.is_total and sums_up(e, group)]:
            chosen, trust = totals[:1], Trust.QUALIFIED_CELL
        elif plain := [entry for entry in group if entry.other_words <= in_all_columns]:
            chosen = _company_wide(plain)
            is_sure = chosen[0].is_numbered and not chosen[0].year_assumed and not chosen[0].other_words
            trust = Trust.PLAIN_CELL if is_sure else Trust.QUALIFIED_CELL
        else:
            chosen, trust = _choose_qualified(group, len(scoping.scopes) > 1, _has_other_parts(slot, rivals))
        doubt = "the table gives several figures and no total" if _differ(chosen) else None
        # Companies often give a large Scope 3 category apart from their Scope 3.
        if chosen and not slot.scope.startswith("3") and _is_exceeded(chosen[0], entries):
            doubt = doubt or "a part of it in the same table is larger"
        for entry in chosen[:MOST_PARTS]:
            yield Choice(entry, slot.scope, Trust.QUALIFIED_CELL if doubt else trust, doubt)


def _is_exceeded(whole: Entry, entries: list[Entry]) -> bool:
    """Whether a row that names a part of the scope is larger. A row "including" something is no part."""
    return any(
        part.number.value > whole.number.value
        and part.other_words > whole.other_words
        and not WITH_OR_WITHOUT.search(fold_case(part.line.label))
        for part in entries
        if part.row.numbered and _measure(part) == _measure(whole)
    )


def _measure(entry: Entry) -> tuple[object, ...]:
    """What two entries must share for their numbers to be compared."""
    unit = entry.unit.tonnes if entry.unit else None
    return entry.value.column, entry.year.number, entry.scopes, entry.method, entry.boundary, unit


def _is_unnamed_total(entry: Entry) -> bool:
    return bool(entry.gas) and not (
        entry.scopes or entry.other_words or entry.row.is_part or entry.year_assumed
    )


def _column_words(header: str) -> frozenset[str]:
    """What the column is of. "Global (excl. UK)" is not of the UK."""
    return frozenset() if LEAVES_OUT.search(fold_case(header)) else read_label(header).other_words


def _in_whole_column(entry: Entry, group: list[Entry], in_all_columns: frozenset[str]) -> bool:
    """A column that names a site or a business counts only as a total, or where all columns name it."""
    narrowing = entry.column.other_words & entry.other_words
    return narrowing <= in_all_columns or entry.column.is_total or sums_up(entry, group)


def _has_other_parts(slot: _Slot, rivals: dict[_Slot, list[Entry]]) -> bool:
    """True where "Scope 2 electricity, market-based" stands beside "Scope 2 heat"."""
    if not slot.scope.startswith("2"):
        return False
    methods = [None] if slot.method else ["market", "location"]
    others = (slot._replace(scope=f"2-{method or 'unstated'}", method=method) for method in methods)
    return any(entry.other_words for other in others for entry in rivals.get(other, ()))


def _choose_qualified(
    group: list[Entry], is_inventory: bool, has_other_parts: bool
) -> tuple[list[Entry], Trust]:
    """A label that says more than its scope counts where it is the only one for that scope, or the total."""
    chosen = _company_wide([entry for entry in group if not entry.row.is_part])
    if (
        len({entry.line.label for entry in chosen}) != 1
        or _differ(chosen)
        or (has_other_parts and not chosen[0].row.is_total)
    ):
        return [], Trust.UNCONFIRMED
    is_usual = describes_scope(chosen[0].other_words, chosen[0].scopes)
    stands_for_scope = is_inventory or is_usual or chosen[0].row.is_total or len(group) > 1
    is_sure = stands_for_scope and chosen[0].is_numbered and not chosen[0].year_assumed
    return chosen, Trust.QUALIFIED_CELL if is_sure else Trust.UNCONFIRMED


def _company_wide(group: list[Entry]) -> list[Entry]:
    """Apply each sign of the company-wide figure in turn, until the entries agree."""
    signs: list[Callable[[Entry], bool]] = [
        lambda entry: not read_label(entry.section).is_no_inventory,
        lambda entry: entry.column.is_total,
        lambda entry: not entry.column.other_words,
        lambda entry: sums_up(entry, group),
        lambda entry: entry.row.is_total,
        lambda entry: bool(entry.place.group and read_label(entry.place.group.label).is_total),
        lambda entry: entry.row.is_restated or entry.column.is_restated,
        lambda entry: not entry.inherited,
        lambda entry: entry.gas == "CO2e",
    ]
    for sign in signs:
        if _differ(group):
            group = [entry for entry in group if sign(entry)] or group
    return group


def _differ(entries: list[Entry]) -> bool:
    return len({entry.number.value for entry in entries}) > 1
