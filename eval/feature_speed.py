"""The time that each feature takes in one library, through Python and through the command line."""

import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from scopelens.eval.timing import median_ms, run, seconds
from scopelens.library import Library
from scopelens.search.export import to_excel

SCOPELENS = (sys.executable, "-m", "scopelens")
PEERS = 8
WRITING_ROUNDS = 5
REQUIREMENTS = ("gri:305-1", "gri:401-1", "gri:205-2", "esrs:E1-4", "tcfd:strategy-c", "gri:303-3", "dnk:16")
QUERY, QUESTION = "scope 3 targets", "When will they reach net zero?"
Timings = Iterator[tuple[str, float]]


def python_reading(library: Library, queries: Sequence[str]) -> Timings:
    """Milliseconds for each feature. What the library keeps between calls is timed on its first use."""
    peers = _peers(library)
    first, search = library.reports(peers[0])[0], library.search
    over_inputs: dict[str, tuple[Callable[[str], object], Sequence[str]]] = {
        "search": (search, queries),
        "search, one company": (partial(search, company=peers[0]), queries),
        "search, one year": (partial(search, year=first.year), queries),
        "search, per company": (partial(search, per_company=1), queries),
        "requirement": (partial(search, None), REQUIREMENTS),
        "requirement, one report": (partial(search, None, report=first.id), REQUIREMENTS),
        "requirement, per company": (partial(search, None, per_company=1), REQUIREMENTS),
        "ask, peers": (partial(library.ask, company=peers, write=False), queries[:5]),
        "page image": (lambda page: library.page_image(first.id, int(page)), "121"),
        "export, peers": (lambda _: to_excel({"emissions": library.emissions(peers)}), "12"),
    }
    for feature, (call, inputs) in over_inputs.items():
        yield feature, median_ms(call, inputs)
    kept: dict[str, Callable[..., object]] = {
        "list": Library.reports,
        "targets": Library.targets,
        "emissions": Library.emissions,
        "compare": Library.compare,
        "coverage": partial(Library.coverage, framework="gri"),
    }
    for feature, method in kept.items():
        for whom, companies in (("peers", peers), ("all companies", None)):
            unused = Library(library.store, library.model.folder)
            yield f"{feature}, {whom}", 1000 * seconds(partial(method, unused, company=companies))
    yield "ask, all companies", 1000 * seconds(partial(library.ask, QUESTION, write=False))


def python_writing(library: Library, newcomer: Path) -> Timings:
    """Milliseconds for adding and removing a report, without and with the search that follows."""
    steps = (
        partial(library.add, newcomer),
        partial(library.search, QUERY),
        partial(library.remove, newcomer.name),
        partial(library.search, QUERY),
    )
    rounds = [[1000 * seconds(step) for step in steps] for _ in range(WRITING_ROUNDS)]
    added, first_search, removed, second_search = map(median, zip(*rounds, strict=True))
    yield from {"add": added, "remove": removed}.items()
    yield from {
        "add, then search": added + first_search,
        "remove, then search": removed + second_search,
    }.items()


def command_line_reading(library: Library, folder: Path) -> Timings:
    """Milliseconds for each command, as a whole process."""
    peers = [option for company in _peers(library) for option in ("--company", company)]
    with tempfile.TemporaryDirectory() as scratch:
        commands: dict[str, Sequence[object]] = {
            "list": ("list",),
            "search": ("search", QUERY),
            "requirement, per company": ("search", "--requirement", REQUIREMENTS[0], "--per-company", 1),
            "targets, peers": ("targets", *peers),
            "emissions, peers": ("emissions", *peers),
            "compare, peers": ("compare", *peers),
            "coverage, peers": ("coverage", "gri", *peers),
            "ask, peers": ("ask", QUESTION, "--no-write", *peers),
            "export, peers": ("emissions", *peers, "--output", Path(scratch, "emissions.xlsx")),
        }
        for feature, command in commands.items():
            yield feature, _command_ms(library, folder, *command)


def command_line_writing(library: Library, folder: Path, newcomer: Path) -> Timings:
    """Milliseconds for adding and removing a report, as whole processes."""
    commands = {"add": newcomer, "remove": newcomer.name}
    rounds = [[_command_ms(library, folder, *command) for command in commands.items()] for _ in range(2)]
    yield from zip(commands, map(min, *rounds, strict=True), strict=True)


def _command_ms(library: Library, folder: Path, *command: object) -> float:
    return 1000 * seconds(run, *SCOPELENS, *command, "--library", folder, "--model", library.model.folder)


def _peers(library: Library) -> list[str]:
    """Companies spread over the real reports, so that the same ones stand in a library and its copies."""
    real = [report for report in library.reports() if report.sector and " copy " not in report.publisher]
    companies = list(dict.fromkeys(report.publisher for report in real))
    return companies[:: max(1, len(companies) // PEERS)][:PEERS]
