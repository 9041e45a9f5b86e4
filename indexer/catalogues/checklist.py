"""A user's own checklist, from CSV or YAML."""

import re
from pathlib import Path

import yaml

from scopelens.errors import UsageError
from scopelens.indexer.catalogues.catalogue import FRAMEWORKS, load_yaml
from scopelens.indexer.user_tables import Row, column_names, plain_name, read_table, read_text
from scopelens.records.requirement import Requirement

MAX_REQUIREMENTS = 5000
_COLUMNS = {
    "id": ("code", "number", "no", "nr"),
    "title": ("requirement", "question", "name", "titel", "anforderung", "frage"),
    "description": ("details", "beschreibung"),
    "topic": ("category", "thema", "kategorie"),
    "keywords": ("stichworte", "stichwörter"),
}


def read_checklist(path: Path, name: str | None = None) -> list[Requirement]:
    """The checklist's requirements, with ids like `name:1`. The name defaults to the file's."""
    name = re.sub(r"\W+", "-", (name or path.stem).casefold()).strip("-")
    if not name or name in FRAMEWORKS:
        raise UsageError(f"a checklist cannot be called {name!r}; give it another name")
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    rows = _yaml_rows(path) if is_yaml else read_table(path, _COLUMNS, required=["title"])
    if not 0 < len(rows) <= MAX_REQUIREMENTS:
        raise UsageError(f"{path.name} has {len(rows)} requirements; it needs 1 to {MAX_REQUIREMENTS}")
    requirements: dict[str, Requirement] = {}
    for number, (where, cells) in enumerate(rows, start=1):
        code = cells.get("id") or str(number)
        if not cells.get("title"):
            raise UsageError(f"{where} has no title")
        if code.casefold() in requirements:
            raise UsageError(f"{where} repeats the id {code}")
        requirements[code.casefold()] = Requirement(
            id=f"{name}:{code}",
            edition=path.name,
            category=cells.get("topic") or name,
            topic=cells.get("topic") or name,
            titles={"en": cells["title"]},
            descriptions={"en": cells.get("description", "")},
            keywords={"en": tuple(filter(None, re.split(r"\s*[,;]\s*", cells.get("keywords", ""))))},
        )
    return list(requirements.values())


def _yaml_rows(path: Path) -> list[Row]:
    try:
        content = load_yaml(read_text(path))
    except yaml.YAMLError as error:
        raise UsageError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error
    entries = content.get("requirements") if isinstance(content, dict) else content
    if not isinstance(entries, list):
        raise UsageError(f"{path.name} must hold a list of requirements, each with a title")
    return [_yaml_row(f"{path.name}, entry {number}", entry) for number, entry in enumerate(entries, 1)]


def _yaml_row(where: str, entry: object) -> Row:
    names = column_names(_COLUMNS)
    cells = {}
    for key, value in entry.items() if isinstance(entry, dict) else [("title", entry)]:
        parts = value if isinstance(value, list) else [value]
        if column := names.get(plain_name(key)):
            if not all(isinstance(part, str) for part in parts):
                raise UsageError(f"{where}: {key} must be text")
            cells[column] = " ".join(", ".join(map(str, parts)).split())
    return Row(where, cells)
