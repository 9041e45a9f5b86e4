"""Companies' targets and emissions side by side. What is not known is None, never zero."""

from dataclasses import dataclass
from enum import StrEnum

from scopelens.records.citation import Sourced
from scopelens.records.emission import Emission
from scopelens.records.target import Target

# The yearly linear cut in absolute emissions, in percent of the base year, of a 1.5 °C path.
PATH_1_5 = 4.2


class Standing(StrEnum):
    ACHIEVED = "achieved"
    ON_TRACK = "on track"
    BEHIND = "behind"
    MISSED = "missed"
    UNKNOWN = "unknown"


class ChangeKind(StrEnum):
    NEW = "new"
    RAISED = "raised"
    WEAKENED = "weakened"
    POSTPONED = "postponed"
    REBASED = "rebased"
    NO_LONGER_FOUND = "no longer found"
    RESTATED = "restated"


@dataclass(frozen=True, slots=True, kw_only=True)
class ComparedTarget(Target):
    """A target among its peers.

    Attributes:
        yearly_reduction: The linear cut that it implies, in percent of the base year for each year.
        meets_path: Whether that is at least `PATH_1_5`. Only absolute targets have it, and not those
            that cover only a part of the company or lie so far ahead that the path is below zero.
        ranking: The targets that it is ranked among, such as "Absolute, Scope 1+2".
        rank: Its place among them, from 1; None where it implies no yearly cut.
    """

    yearly_reduction: float | None = None
    meets_path: bool | None = None
    ranking: str = ""
    rank: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NetZero(Sourced):
    """A company's net-zero or neutrality year. Where none was found, `year` and `page` are None."""

    year: int | None = None
    neutrality: str | None = None
    scopes: tuple[int, ...] = ()
    coverage: str | None = None
    targets: tuple[Target, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SeriesPoint(Emission):
    """A year's figure from the newest report that gives it.

    Points with the same company and `series` may be joined by a line. The `earlier_` fields are set where
    an older report gave another value.
    """

    series: str = ""
    earlier_tco2e: float | None = None
    earlier_file: str | None = None
    earlier_page: int | None = None
    earlier_report_id: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TargetProgress(Sourced):
    """How far a company has come with a reduction target. `id`, `file` and `page` are the target's.

    Attributes:
        missing: Why the standing is unknown.
        note: What was assumed, such as a Scope 2 method that the target does not name.
        basis: The figures that are added up, such as "Scope 1 + Scope 2 (market-based)".
        base_year: The data year of the base figure. With `base_tco2e`, `target_year` and `target_tco2e` it
            gives the two ends of the target's path, which may be known while the standing is not.
        achieved_percent: The cut from the base year to `latest_year`; negative where emissions rose.
        required_percent: The cut that a straight path asks for by `latest_year`.
        sources: The files and pages of the figures, in words.
        targets: The target itself.
        emissions: The figures used.
    """

    target: str
    standing: Standing = Standing.UNKNOWN
    missing: tuple[str, ...] = ()
    note: str = ""
    basis: str = ""
    scopes: tuple[int, ...] = ()
    base_year: int | None = None
    base_tco2e: float | None = None
    latest_year: int | None = None
    latest_tco2e: float | None = None
    target_year: int | None = None
    target_tco2e: float | None = None
    achieved_percent: float | None = None
    required_percent: float | None = None
    sources: str = ""
    targets: tuple[Target, ...] = ()
    emissions: tuple[Emission, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """What differs between a company's reports for `earlier_year` and for `year`.

    `before` and `after` are in words, and empty for a target that is new or no longer found. `targets` and
    `emissions` hold the facts themselves, the earlier first. `note` says why a target may be absent.
    """

    company: str
    kind: ChangeKind
    before: str = ""
    after: str = ""
    note: str = ""
    earlier_year: int | None = None
    earlier_file: str | None = None
    earlier_page: int | None = None
    year: int | None = None
    file: str | None = None
    page: int | None = None
    targets: tuple[Target, ...] = ()
    emissions: tuple[Emission, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    """Peers side by side. Targets, net-zero years and progress are those of each one's newest reports."""

    companies: tuple[str, ...] = ()
    targets: tuple[ComparedTarget, ...] = ()
    net_zero: tuple[NetZero, ...] = ()
    emissions: tuple[SeriesPoint, ...] = ()
    progress: tuple[TargetProgress, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def without_targets(self) -> list[str]:
        """The companies in whose newest reports no target was found."""
        having = {target.company for target in self.targets}
        return [company for company in self.companies if company not in having]

    @property
    def without_emissions(self) -> list[str]:
        """The companies in whose reports no emission figure was found."""
        having = {figure.company for figure in self.emissions}
        return [company for company in self.companies if company not in having]

    def rankings(self) -> dict[str, list[ComparedTarget]]:
        """The targets by the ranking that they belong to, best first."""
        rankings: dict[str, list[ComparedTarget]] = {}
        for target in self.targets:
            rankings.setdefault(target.ranking, []).append(target)
        return rankings

    def sheets(self) -> dict[str, list[object]]:
        """Each part under its name, for a workbook."""
        return {
            "Targets": [*self.targets],
            "Net zero": [*self.net_zero],
            "Emissions": [*self.emissions],
            "Progress": [*self.progress],
            "Changes": [*self.changes],
        }
