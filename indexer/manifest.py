"""Which files to add, and what the user says about each."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from scopelens.errors import UsageError
from scopelens.indexer.parsing.limits import SUFFIXES
from scopelens.indexer.user_tables import read_table
from scopelens.records.report import Details

YEARS = range(1950, 2101)
_COLUMNS = {
    "file": ("file name", "path", "datei", "dateiname"),
    "company": ("company name", "unternehmen", "firma"),
    "year": ("report year", "reporting year", "jahr", "berichtsjahr"),
    "sector": ("industry", "branche", "sektor"),
}
_YEAR = re.compile(r"(?:FY ?)?(\d)[,.' ]?(\d{3})(?:[.,]0+)?", re.IGNORECASE)
_NOT_GIVEN = {"", "-", "–", "n/a", "#n/a", "na", "null", "k.a."}


def files_to_add(paths: Iterable[Path], given: Details, manifest: Path | None) -> list[tuple[Path, Details]]:
    """Each file with its details: those given, or else the manifest's. The largest come first."""
    year, found = checked_year(given.year), _report_files(paths)
    rows = Manifest(manifest, found)
    files = []
    for path in found:
        row = rows.details(path) or Details(file="")
        company, sector = (given.company or "").strip() or row.company, given.sector or row.sector
        files.append((path, Details(file=_name(path), company=company, year=year or row.year, sector=sector)))
    # Ending on small files keeps all cores busy to the last.
    return sorted(files, key=lambda file: -file[0].stat().st_size if file[0].is_file() else 0)


def _report_files(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the reports anywhere inside the folders named."""
    files: list[Path] = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in SUFFIXES and file.is_file() and not file.name.startswith(".")
        ]
        if not inside:
            raise UsageError(f"{path} holds no reports ({', '.join(sorted(SUFFIXES))})")
        files += inside
    return list(dict.fromkeys(files))


def _name(path: Path) -> str:
    """A file's name as text that can be stored, whatever bytes the file system holds."""
    return os.fsencode(path.name).decode(errors="replace")


def checked_year(year: int | None) -> int | None:
    """The year, if a report can be from it."""
    if year is not None and year not in YEARS:
        raise UsageError(f"{year!r} is not a reporting year ({YEARS[0]} to {YEARS[-1]})")
    return year


class Manifest:
    """A table with a `file` column, and any of `company`, `year` and `sector`. `files` are being added."""

    def __init__(self, path: Path | None, files: Iterable[Path] = ()) -> None:
        self._rows: dict[tuple[str, ...], Details] = {}
        for where, cells in read_table(path, _COLUMNS, required=["file"]) if path else []:
            given = {column: cell for column, cell in cells.items() if cell.casefold() not in _NOT_GIVEN}
            if "file" not in given:
                raise UsageError(f"{where} names no file")
            details = Details(
                file="",
                company=given.get("company"),
                year=_year(given["year"], where) if "year" in given else None,
                sector=given.get("sector"),
            )
            if self._rows.setdefault(_parts(given["file"]), details) != details:
                raise UsageError(f"{where} lists {given['file']} again, with other details")
        self._by_ending: dict[tuple[str, ...], set[Details]] = {}
        for parts, details in self._rows.items():
            for ending in _endings(parts):
                self._by_ending.setdefault(ending, set()).add(details)
        self._files = Counter(ending for file in files for ending in _endings(_parts(str(file.absolute()))))

    def details(self, file: Path) -> Details | None:
        """The row that names the longest ending of the file's path.

        Failing that, one written for another folder or without the suffix, if no other row or file fits.
        """
        endings = _endings(_parts(str(file.absolute())))
        for ending in endings:
            if ending in self._rows:
                return self._rows[ending]
        for ending in endings:
            rows = self._by_ending.get(ending) or self._by_ending.get((*ending[:-1], Path(ending[-1]).stem))
            if rows:
                return next(iter(rows)) if len(rows) == 1 and self._files[ending] <= 1 else None
        return None


def _endings(parts: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [parts[start:] for start in range(len(parts))]


def _parts(path: str) -> tuple[str, ...]:
    # Windows' rules split at either kind of slash; macOS stores umlauts decomposed.
    return PureWindowsPath(" ".join(unicodedata.normalize("NFC", path).casefold().split())).parts or ("",)


def _year(cell: str, where: str) -> int:
    match = _YEAR.fullmatch(cell)
    if not match or int(match[1] + match[2]) not in YEARS:
        raise UsageError(f"{where}: {cell!r} is not a year; write it like 2023")
    return int(match[1] + match[2])
