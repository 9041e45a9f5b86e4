"""`Library`: the front door to everything that Scopelens does with a collection of reports."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from scopelens.errors import UnreadableReportError, UsageError
from scopelens.indexer.catalogues.checklist import read_checklist
from scopelens.indexer.manifest import checked_year, files_to_add
from scopelens.indexer.model.model import SHIPPED, Model, load_model
from scopelens.indexer.stores.copying import copy_library
from scopelens.indexer.stores.opening import default_location, open_store
from scopelens.indexer.stores.store import Store
from scopelens.records.answer import Answer, Cards
from scopelens.records.claim import Claim
from scopelens.records.comparison import Comparison
from scopelens.records.coverage import Coverage, CoverageCell
from scopelens.records.document import Box, Segment
from scopelens.records.emission import Emission, Footprint
from scopelens.records.hit import Hit
from scopelens.records.report import Details, Outcome, Report
from scopelens.records.requirement import Requirement
from scopelens.records.target import Target
from scopelens.search import companies, engine, facts, feedback, tables
from scopelens.search.ask import answers, cards
from scopelens.search.compare import peers
from scopelens.search.coverage import benchmark, evidence
from scopelens.search.shelf import CHECKLIST, Filters, OneOrMany, Shelf

if TYPE_CHECKING:
    from scopelens.indexer.ingest import Ingest

Progress = Callable[[Outcome, int], None]
SETTING = "setting"


class Library:
    """A collection of reports. Threads may share one, and processes may open the same location.

    Filters take one value or several. `year` is the reporting year, and `report` a file name or an id.
    """

    def __init__(self, store: Store, model: str | Path | None = None) -> None:
        self.store = store
        self._model_folder = model
        self._shelf = Shelf(store, None)

    @classmethod
    def open(cls, location: str | Path | None = None, model: str | Path | None = None) -> Self:
        """Open the library in a folder or at a cluster's URL, creating it when absent.

        `model` is a folder made by `scopelens train`; the library remembers the one that indexed it.
        """
        return cls(open_store(location or default_location()), model)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End worker processes and release the store."""
        if "_ingest" in vars(self):
            self._ingest.close()
        self.store.close()

    @cached_property
    def model(self) -> Model:
        """The model that this library indexes and searches with."""
        return load_model(self._model_folder or self.shelf.notes(SETTING, str).get("model"))

    @property
    def shelf(self) -> Shelf:
        """The reports and notes as they stand now."""
        if (revision := self.store.revision()) != self._shelf.revision:
            self._shelf = Shelf(self.store, revision)
        return self._shelf

    def add(
        self,
        path: str | Path | Iterable[str | Path],
        company: str | None = None,
        year: int | None = None,
        *,
        sector: str | None = None,
        manifest: str | Path | None = None,
        progress: Progress | None = None,
    ) -> list[Outcome]:
        """Add files and folders. Company and year are detected where neither given nor in the manifest.

        A single file that cannot be read raises UnreadableReportError; in a folder or list it is an outcome
        with its cause, and the rest go on. `progress` is called with each outcome and their total number.
        """
        paths = [Path(one).expanduser() for one in ([path] if isinstance(path, str | Path) else path)]
        given = Details(file="", company=company, year=year, sector=sector)
        files = files_to_add(paths, given, Path(manifest) if manifest else None)
        outcomes = self._finish(self._ingest.add_files(files), len(files), progress)
        if isinstance(path, str | Path) and not paths[0].is_dir() and outcomes[0].error:
            raise UnreadableReportError(f"{outcomes[0].file}: {outcomes[0].error}")
        return outcomes

    def add_segments(
        self, name: str, segments: Sequence[Segment], company: str | None = None, year: int | None = None
    ) -> Outcome:
        """Add a report that is already text, under a file name of your choice."""
        details = Details(file=name, company=company, year=checked_year(year))
        return self._finish(iter([self._ingest.add_segments(segments, details)]), 1, None)[0]

    def reindex(self, progress: Progress | None = None) -> list[Outcome]:
        """Read and encode every report again. All that users entered stays, and search works meanwhile."""
        return self._finish(self._ingest.reindex(), len(self.shelf.reports), progress)

    def copy_to(self, location: str | Path, progress: Progress | None = None) -> list[Outcome]:
        """Copy every report and all that users entered into another library, without encoding again."""
        with Library.open(location) as target:
            return copy_library(self.store, target.store, progress)

    def reports(
        self,
        company: OneOrMany[str] = None,
        year: OneOrMany[int] = None,
        report: OneOrMany[str] = None,
        *,
        sector: OneOrMany[str] = None,
        newest: bool = False,
    ) -> list[Report]:
        """The reports, by company and year. `newest` keeps each company's latest year."""
        return self.shelf.select(Filters(company, year, report, sector, newest))

    def update(
        self, report: str, company: str | None = None, year: int | None = None, sector: str | None = None
    ) -> Report:
        """Correct a report's company, year or sector. An empty sector clears it."""
        from scopelens.indexer.ingest import with_known_company

        old = self.shelf.one(report)
        new = replace(
            old, company=(company or "").strip() or old.company, year=checked_year(year) or old.year
        )
        new = with_known_company(new, self.reports())
        new = new if sector is None else replace(new, sector=sector.strip() or None)
        if new.year != old.year:
            self._ingest.refresh(new)  # Figures printed without a year take the report's.
        self.store.describe(new.id, new.details)
        return self.shelf.one(new.id)

    def remove(self, report: str) -> Report:
        """Remove a report, with its copy and the corrections and marks on it."""
        found = self.shelf.one(report)
        self.store.delete(found.id)
        return found

    def search(
        self,
        query: str | None = None,
        requirement: str | None = None,
        company: OneOrMany[str] = None,
        year: OneOrMany[int] = None,
        report: OneOrMany[str] = None,
        top: int = 10,
        per_company: int | None = None,
        *,
        sector: OneOrMany[str] = None,
        newest: bool = False,
        kind: OneOrMany[str] = None,
        scope: OneOrMany[int] = None,
    ) -> list[Hit]:
        """The best passages for a query, a requirement or both; none where nothing is relevant.

        `per_company` keeps that many of each company's hits, best company first. `kind` and `scope` keep
        passages with a carbon sentence, target or figure of that class.
        """
        filters = Filters(company, year, report, sector, newest)
        request = engine.Request(query, requirement, filters, top, per_company, kind=kind, scope=scope)
        return engine.search(self.shelf, self.model, request)

    def targets(
        self,
        company: OneOrMany[str] = None,
        year: OneOrMany[int] = None,
        report: OneOrMany[str] = None,
        **more: Any,
    ) -> list[Target]:
        """The carbon targets that the reports state. It takes the filters of `reports`."""
        found = facts.facts_of(shelf := self.shelf, shelf.select(Filters(company, year, report, **more)))
        return [target for findings in found for target in findings.targets]

    def emissions(
        self,
        company: OneOrMany[str] = None,
        year: OneOrMany[int] = None,
        report: OneOrMany[str] = None,
        **more: Any,
    ) -> list[Emission]:
        """One figure for each report, data year and scope. It takes the filters of `reports`."""
        found = facts.facts_of(shelf := self.shelf, shelf.select(Filters(company, year, report, **more)))
        return [figure for findings in found for figure in findings.footprint.emissions]

    def footprint(self, report: str) -> Footprint:
        """A report's figures with its intensities, assurance, other boundaries and what needs review."""
        return facts.facts_of(shelf := self.shelf, [shelf.one(report)])[0].footprint

    def emission_tables(self, **filters: Any) -> bytes:
        """An Excel workbook of the tables that hold emission figures. It takes the filters of `reports`."""
        return tables.emission_tables(shelf := self.shelf, shelf.select(Filters(**filters)))

    def claims(self, report: str) -> list[Claim]:
        """The rows of a report's own content index."""
        return list(facts.facts_of(shelf := self.shelf, [shelf.one(report)])[0].index.claims)

    def cards(
        self,
        query: str | None = None,
        requirement: str | None = None,
        *,
        hits: int = 3,
        kind: OneOrMany[str] = None,
        scope: OneOrMany[int] = None,
        **filters: Any,
    ) -> Cards:
        """`search` with up to `hits` for each company, and the companies for which nothing was found.

        It takes the filters of `reports`, and a saved `group`. `newest` is on unless reports are named.
        """
        request = engine.Request(query, requirement, self._peers(**filters), kind=kind, scope=scope)
        return cards.cards(self.shelf, self.model, request, hits)

    def ask(self, question: str, *, quotes: int = 3, write: bool = True, **filters: Any) -> list[Answer]:
        """Each company's answer in its reports' own words, best first. It takes the filters of `cards`.

        With `write`, and only if SCOPELENS_LLM_URL is set, that endpoint also writes short answers.
        """
        return answers.ask(self.shelf, self.model, question, self._peers(**filters), quotes, write)

    def compare(self, company: OneOrMany[str] = None, *, newest: bool = False, **filters: Any) -> Comparison:
        """Peers' targets, emissions, progress and changes. It takes the filters of `cards`."""
        return peers.compare(self.shelf, self._peers(company=company, newest=newest, **filters))

    def coverage(self, framework: str, company: OneOrMany[str] = None, **filters: Any) -> Coverage:
        """Companies by the requirements of a framework or checklist. It takes the filters of `cards`."""
        return benchmark.coverage(self.shelf, self.model, framework, self._peers(company=company, **filters))

    def evidence(self, cell: CoverageCell, top: int = 5) -> list[Hit]:
        """The passages behind a cell of `coverage`, the cited one first."""
        return evidence.of_cell(self.shelf, self.model, cell, top)

    def groups(self) -> dict[str, list[str]]:
        """The saved groups of companies, by name."""
        return companies.groups(self.shelf)

    def save_group(self, name: str, members: Sequence[str]) -> list[str]:
        """Keep companies under a name, for `group=`. It replaces any group of that name."""
        return companies.save_group(self.shelf, name, members)

    def remove_group(self, name: str) -> None:
        """Forget a group."""
        companies.remove_group(self.shelf, name)

    def correct(self, fact: Target | Emission | str, **changes: object) -> Target | Emission:
        """Change fields of a target or figure, given as a record or by its id."""
        return facts.correct(self.shelf, facts.fact_by_id(self.shelf, fact), changes)

    def reject(self, fact: Target | Emission | str) -> None:
        """Hide a target or figure that is wrong."""
        facts.reject(self.shelf, facts.fact_by_id(self.shelf, fact))

    def enter(self, report: str, fact: Target | Emission) -> Target | Emission:
        """Add a target or figure that extraction missed. It needs its `page`."""
        return facts.enter(self.shelf, self.shelf.one(report), fact)

    def mark(
        self, hit: Hit | str, relevant: bool | None, query: str | None = None, requirement: str | None = None
    ) -> None:
        """Mark a hit of this search: relevant ones come first, others go. None takes a mark back."""
        text, entry = engine.subject_of(self.shelf, query, requirement)
        feedback.mark(
            self.shelf, hit if isinstance(hit, str) else hit.id, relevant, text, entry.id if entry else None
        )

    def learn(self) -> feedback.Learning:
        """Retrain the requirement head on the marks; keep it if it is no worse on held-back ones."""
        return feedback.learn(self.shelf, self.model)

    def requirements(self, framework: str | None = None) -> list[Requirement]:
        """The requirements of one framework or checklist, or of all."""
        catalogue = self.shelf.catalogue
        return catalogue.framework(framework) if framework else list(catalogue.requirements)

    def add_checklist(self, path: str | Path, name: str | None = None) -> list[Requirement]:
        """Keep a CSV or YAML checklist as a framework of this library, in place of any of its name."""
        requirements = read_checklist(Path(path), name)
        self.shelf.note(CHECKLIST, requirements[0].framework, requirements)
        return requirements

    def remove_checklist(self, name: str) -> None:
        """Forget a checklist."""
        if name not in self.shelf.notes(CHECKLIST, list[Requirement]):
            raise UsageError(f"the library has no checklist {name!r}")
        self.store.delete_note(CHECKLIST, name)

    def page_image(self, report: str, page: int, boxes: Sequence[Box] = (), dpi: int = 110) -> bytes | None:
        """A page as a PNG with the boxes highlighted; None where the report has no page pictures."""
        from scopelens.indexer.parsing.render import render_page

        with self.store.original(self.shelf.one(report).id) as path:
            return render_page(path, page, boxes, dpi) if path else None

    @cached_property
    def _ingest(self) -> Ingest:
        from scopelens.indexer.ingest import Ingest

        return Ingest(self.store, self.model)

    def _peers(self, group: str | None = None, newest: bool | None = None, **filters: Any) -> Filters:
        newest = filters.get("report") is None if newest is None else newest
        return companies.with_group(self.shelf, Filters(**filters, newest=newest), group)

    def _finish(self, work: Iterator[Outcome], total: int, progress: Progress | None) -> list[Outcome]:
        outcomes = []
        try:
            for outcome in work:
                outcomes.append(outcome)
                if progress:
                    progress(outcome, total)
        finally:
            self._remember_model()
        return sorted(outcomes, key=lambda outcome: outcome.file)

    def _remember_model(self) -> None:
        folder = "" if self.model.folder == SHIPPED.resolve() else str(self.model.folder)
        is_new = self.shelf.notes(SETTING, str).get("model", "") != folder
        if is_new and self.store.model() == self.model.fingerprint:
            self.shelf.note(SETTING, "model", folder)
