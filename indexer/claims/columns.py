"""Sorts the runs of an index row into its title, its location and its remarks."""

from collections import defaultdict
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby

from scopelens.indexer.claims import cues
from scopelens.indexer.claims.codes import find_codes, text_between
from scopelens.indexer.claims.entries import Entry
from scopelens.indexer.claims.grid import Run
from scopelens.indexer.claims.references import is_page_list, read_references
from scopelens.indexer.claims.tables import CodeTable, Row

# In points: how far the lines of one cell may start from each other.
RAGGED = 12.0
# SDGs and Global Compact principles stop here; a column of pages rarely does.
HIGHEST_GOAL = 17


class Role(Enum):
    PAGES = auto()
    LOCATION = auto()
    OMISSION = auto()
    TITLE = auto()
    FOREIGN = auto()
    OTHER = auto()


_ROLE_CUES = (
    (Role.PAGES, cues.PAGE_HEADER),
    (Role.FOREIGN, cues.FOREIGN_HEADER),
    (Role.LOCATION, cues.LOCATION_HEADER),
    (Role.OMISSION, cues.OMISSION_HEADER),
    (Role.TITLE, cues.TITLE_HEADER),
)


def read_entries(table: CodeTable, page: int) -> list[Entry]:
    """One entry for each row of `table`."""
    columns = _headed_columns(table) or _unheaded_columns(table)
    return _fill_merged_cells([_entry(row, columns, page) for row in table.rows])


def _fill_merged_cells(entries: list[Entry]) -> list[Entry]:
    """One cell often serves several rows of a standard, and its text stands in only one of them."""
    filled = []
    for _, group in groupby(entries, lambda entry: entry.codes[0].partition("-")[0]):
        rows = list(group)
        source = next((entry for entry in rows if not entry.is_blank()), rows[0])
        for entry in rows:
            source = source if entry.is_blank() else entry
            filled.append(replace(source, codes=entry.codes, title=entry.title))
    return filled


def _headed_columns(table: CodeTable) -> list[tuple[Run, Role]]:
    code_right = table.rows[0].anchor.words[0].box.right
    header = [piece for run in table.header for piece in _split_before_page_header(run, code_right)]
    columns = []
    for run in header:
        stacked = " ".join(other.text for other in header if other.overlap(run) > 0)
        role = next((role for role, cue in _ROLE_CUES if cue.search(stacked)), Role.OTHER)
        columns.append((run, Role.OTHER if run.left < code_right else role))
    if not any(role is Role.PAGES for _, role in columns):
        columns = [(run, Role.PAGES if role is Role.LOCATION else role) for run, role in columns]
    return columns if any(role is Role.PAGES for _, role in columns) else []


def _split_before_page_header(run: Run, code_right: float) -> list[Run]:
    """The header of the codes may run straight into that of the pages."""
    named = (position for position, word in enumerate(run.words) if cues.PAGE_HEADER.match(word.text))
    return run.split_before(named) if run.left < code_right else [run]


def _unheaded_columns(table: CodeTable) -> list[tuple[Run, Role]]:
    """Without a header, the pages are the fullest column of numbers that cannot be goals or principles."""
    lists = [run for row in table.rows for run in row.runs if is_page_list(run.text)]
    stacks: list[list[Run]] = []
    right = float("-inf")
    for run in sorted(lists, key=lambda run: run.left):
        if run.left > right:
            stacks.append([])
        stacks[-1].append(run)
        right = max(right, run.right)
    best = max(stacks, key=lambda stack: (sum(map(_beyond_goals, stack)), len(stack)), default=None)
    return [
        (max(stack, key=lambda run: run.right - run.left), Role.PAGES if stack is best else Role.FOREIGN)
        for stack in stacks
    ]


def _beyond_goals(run: Run) -> bool:
    return any(max(found.pages) > HIGHEST_GOAL for found in read_references(run.text, unmarked=True))


def _column_of(run: Run, columns: list[tuple[Run, Role]]) -> tuple[Run, Role] | None:
    aligned = [column for column in columns if abs(column[0].left - run.left) < RAGGED]
    return max(aligned or columns, key=lambda column: column[0].overlap(run), default=None)


def _entry(row: Row, columns: list[tuple[Run, Role]], page: int) -> Entry:
    runs = [piece for run in [row.anchor, *row.runs] for piece in _split_at_page_column(run, columns)]
    anchor, *others = runs
    own_title = text_between(anchor.text, find_codes(anchor.text, in_index=True))[-1].strip(" :.-–")
    title_left = anchor.left if len(own_title) > 3 else _title_left(anchor, others)
    title = [own_title]
    cells: dict[Role, list[Run]] = defaultdict(list)
    for run in sorted(others, key=lambda run: (run.y, run.left)):
        head, role = _column_of(run, columns) or (run, Role.OTHER)
        under_head = head.overlap(run) > 0
        in_title_column = abs(run.left - title_left) < RAGGED
        if role in (Role.FOREIGN, Role.TITLE) and not under_head and not is_page_list(run.text):
            role = Role.OTHER
        if role is Role.TITLE or (in_title_column and not (role is Role.PAGES and under_head)):
            title.append(run.text)
        elif run.left >= anchor.words[0].box.right or role is Role.PAGES:
            cells[role].append(run)
    return Entry(
        codes=tuple(row.codes),
        page=page,
        title=" ".join(title).strip(),
        pages_cell=_text(cells[Role.PAGES]),
        remarks=_text(cells[Role.LOCATION]) + "\n" + _text(cells[Role.OTHER]),
        omission=_text(cells[Role.OMISSION]),
    )


def _title_left(anchor: Run, others: list[Run]) -> float:
    worded = [run for run in others if run.left > anchor.right and not is_page_list(run.text)]
    return min((run.left for run in worded), default=anchor.left)


def _split_at_page_column(run: Run, columns: list[tuple[Run, Role]]) -> list[Run]:
    """A long title may come so close to the page column that no gap shows."""
    lefts = [head.left for head, role in columns if role is Role.PAGES]
    return run.split_before(
        position
        for position, word in enumerate(run.words)
        if any(abs(word.box.left - left) < 1 for left in lefts) and not find_codes(word.text)
    )


def _text(runs: list[Run]) -> str:
    return "\n".join(" ".join(run.text for run in line) for _, line in groupby(runs, lambda run: run.y))
