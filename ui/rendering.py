"""Records into HTML. Templates escape every value, so text from a report or a user stays text."""

import json
from collections.abc import Sequence
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from scopelens.indexer.parsing.segmenting import CELL_SEPARATOR
from scopelens.records.citation import Sourced
from scopelens.records.coverage import CoverageCell
from scopelens.records.emission import Emission
from scopelens.records.target import Target
from scopelens.search import wording
from scopelens.search.highlighting import matched_spans
from scopelens.ui.links import link_to, source_link

ASSETS = Path(__file__).parent / "assets"
CLAIMED = ("reported", "in-index", "unlocated")
HEADER_ROWS, ROWS_IN_SIGHT = 2, 4
STYLES = "".join(path.read_text("utf-8") for path in sorted(ASSETS.glob("*.css")))


def marked(text: str, query: str) -> Markup:
    """The text as HTML, with the query's words marked."""
    parts: list[str] = []
    position = 0
    for start, end in matched_spans(text, query) if query else ():
        parts += [escape(text[position:start]), "<mark>", escape(text[start:end]), "</mark>"]
        position = end
    return Markup("".join([*parts, escape(text[position:])]))


def table_rows(text: str, query: str) -> list[list[Markup]]:
    """The marked cells of a table. Rows that would push the best match out of sight are left out."""
    lines = str(marked(text, query)).split("\n")
    body = next((n for n, line in enumerate(lines) if CELL_SEPARATOR in line), 0) + HEADER_ROWS
    best = max(range(len(lines)), key=lambda n: lines[n].count("<mark>"))
    if best - body >= ROWS_IN_SIGHT:
        lines[body : best - 1] = [f"… {best - 1 - body} rows …"]
    return [[Markup(cell) for cell in line.split(CELL_SEPARATOR)] for line in lines]


def closest_first(facts: Sequence[Target] | Sequence[Emission], query: str) -> list[tuple[Sourced, str]]:
    """Facts with their wording; those that share most words with the query come first."""
    worded: list[tuple[Sourced, str]] = [(fact, wording.describe_fact(fact)) for fact in facts]
    return sorted(worded, key=lambda pair: -len(matched_spans(pair[1], query))) if query else worded


def action(name: str, /, **arguments: object) -> Markup:
    """The attribute that makes a button or form run one of `actions.ACTIONS`."""
    return Markup('data-action="%s"') % json.dumps({"name": name, "arguments": arguments})


def cell_letters(cells: Sequence[CoverageCell]) -> str:
    """A row of the map as one letter a cell, which `assets/map.js` explains and draws."""
    return "".join(
        "!" if cell.claimed_not_found else cell.status[0].upper() if cell.claim in CLAIMED else cell.status[0]
        for cell in cells
    )


def counted(count: int, one: str, many: str = "") -> str:
    """Such as "1 report" or "2,300 pages"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    finalize=lambda value: "" if value is None else value,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"action": action, "source_link": source_link, "styles": Markup(STYLES)}
_templates.filters |= {
    "letters": cell_letters,
    "closest_first": closest_first,
    "counted": counted,
    "described": wording.describe_fact,
    "link": link_to,
    "marked": marked,
    "pages": wording.describe_pages,
    "scope": wording.describe_scope,
    "table_rows": table_rows,
    "tonnes": wording.describe_tonnes,
    "unread": wording.describe_unread,
}


def compile_templates() -> None:
    """Spare each view's first visitor the wait."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, /, **values: object) -> str:
    """The HTML of one of the templates."""
    return _templates.get_template(f"{template}.html").render(values)
