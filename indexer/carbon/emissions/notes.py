"""What the notes around a table add to it: its unit and multiplier, and its rows' scopes and methods."""

from collections import Counter

from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.grid import Line
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.methods import method_noted
from scopelens.indexer.carbon.emissions.phrases import SCOPE_NOTE_WORDS
from scopelens.indexer.carbon.emissions.units import find_units, gas_named, lone_multiplier
from scopelens.records.document import Table


def complete_labels(lines: list[Line], position: int, context: Context) -> None:
    """Add to the rows' labels the scopes and methods that only their footnotes name."""
    _name_noted_scopes(lines, position, context)
    _name_noted_methods(lines, position, context)


def unit_noted(position: int, context: Context) -> str | None:
    """The unit of "All figures in tonnes of CO2e", in the passage before a table or in the note after it."""
    page = context.segments[position].page
    near = [
        s for s in context.segments[max(0, position - 1) : position + 2] if s.page == page and not s.table
    ]
    units = [(segment.text, unit) for segment in near for unit in find_units(segment.text)]
    announced = {
        unit.printed for text, unit in units if unit.gas and text.endswith((" in ", "Unit: "), 0, unit.start)
    }
    return announced.pop() if len(announced) == 1 else None


def multiplier_noted(table: Table, position: int, context: Context) -> str:
    """The "in thousands" of a header's footnote that says nothing else."""
    marks = [mark for cell in table.rows[0] for mark in cell.marks] if table.rows else []
    notes = context.footnotes(position) if marks else {}
    texts = [notes.get(mark, "").strip(". \n") for mark in marks]
    return next(
        (f" ({text})" for text in texts if lone_multiplier(text) and not read_label(text).other_words), ""
    )


def _name_noted_scopes(lines: list[Line], position: int, context: Context) -> None:
    """Add to "Total emissions" the scopes of its footnote, where that says little else."""
    marked = [line for line in lines if line.marks and not read_label(line.label).scopes]
    footnotes = context.footnotes(position) if marked else {}
    for line in marked:
        notes = [read_label(footnotes.get(mark, "").partition(". ")[0]) for mark in line.marks]
        named = {note.scopes for note in notes if note.numbered and note.other_words <= SCOPE_NOTE_WORDS}
        if len(named) == 1 and gas_named(line.label) and not read_label(line.label).other_words:
            line.label += f" (Scope {', '.join(map(str, named.pop()))})"


def _name_noted_methods(lines: list[Line], position: int, context: Context) -> None:
    """Add the method of its footnote to each "Scope 2" that only the footnotes tell from another."""
    bare = [line for line in lines if line.marks and line.values and 2 in read_label(line.label).scopes]
    uses = Counter(line.label for line in bare)
    twins = [line for line in bare if uses[line.label] > 1 and not read_label(line.label).methods]
    footnotes = context.footnotes(position) if twins else {}
    for line in twins:
        if method := method_noted(" ".join(footnotes.get(mark, "") for mark in line.marks)):
            line.label += f" ({method}-based)"
