"""What changed from one year's reports of a company to the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from scopelens.indexer.terms import words
from scopelens.records.comparison import Change, ChangeKind
from scopelens.records.report import Report
from scopelens.records.target import Target, TargetKind
from scopelens.search.compare.series import Histories, differ
from scopelens.search.wording import describe_figure, describe_target

Pair = tuple[Target, Target]


def target_changes(
    company: str, reports: Mapping[int, Sequence[Report]], targets: Mapping[int, Sequence[Target]]
) -> Iterator[Change]:
    """The changes between each two neighbouring years. Both arguments go by reporting year."""
    stated_before: list[Target] = []
    for earlier, later in pairwise(sorted(reports)):
        stated_before += targets[earlier]
        gone = [old for old in targets[earlier] if not any(_is_same(old, new) for new in targets[later])]
        come = [new for new in targets[later] if not any(_is_same(old, new) for old in targets[earlier])]
        for is_successor in (_has_same_deadline, _has_same_goal):
            for old, new in _sole_pairs(gone, come, is_successor):
                gone.remove(old)
                come.remove(new)
                if kind := _kind_of_change(old, new):
                    yield _change(company, kind, old, new)
        for new in come:
            # A target that only one year's report left out is not new.
            if not any(_is_same(old, new) for old in stated_before):
                yield _change(company, ChangeKind.NEW, reports[earlier][0], new)
        for old in gone:
            yield _change(
                company, ChangeKind.NO_LONGER_FOUND, old, reports[later][0], _excuse(old, reports[later])
            )


def restatements(company: str, found: Histories) -> Iterator[Change]:
    """Each figure that a later year's report gives with another value."""
    for history in found.values():
        by_year = {figure.report_year: figure for figure in reversed(history) if figure.report_year}
        for old, new in pairwise(by_year.values()):
            if differ(old, new):
                share = f" ({new.tco2e / old.tco2e - 1:+.1%})" if old.tco2e else ""
                yield Change(
                    company=company,
                    kind=ChangeKind.RESTATED,
                    before=describe_figure(old),
                    after=describe_figure(new) + share,
                    earlier_year=old.report_year,
                    earlier_file=old.file,
                    earlier_page=old.page,
                    year=new.report_year,
                    file=new.file,
                    page=new.page,
                    emissions=(old, new),
                )


def _agree(one: object, other: object) -> bool:
    """What one report leaves unsaid is no change."""
    return not one or not other or one == other


def _is_same(old: Target, new: Target) -> bool:
    numbers = [(getattr(old, name), getattr(new, name)) for name in ("percent", "base_year", "target_year")]
    return (
        old.kind is new.kind
        and _agree(old.scopes, new.scopes)
        and all(_agree(*pair) for pair in numbers)
        and (old.target_year == new.target_year or (old.percent is not None and old.percent == new.percent))
        and (bool(old.percent or new.percent) or _agree(_digits(old.level), _digits(new.level)))
    )


def _digits(text: str | None) -> str:
    return "".join(filter(str.isdecimal, text or ""))


def _covers_the_same(old: Target, new: Target) -> bool:
    is_net_zero = old.kind is TargetKind.NET_ZERO
    return (
        old.kind is new.kind
        and old.yearly == new.yearly
        and (_agree(old.scopes, new.scopes) if is_net_zero else old.scopes == new.scopes)
        and words(old.coverage or "") == words(new.coverage or "")
        and _agree(old.categories, new.categories)
        and _agree(words(old.intensity_unit or ""), words(new.intensity_unit or ""))
        and _agree(old.neutrality, new.neutrality)
    )


def _has_same_deadline(old: Target, new: Target) -> bool:
    return old.target_year == new.target_year and bool(old.percent and new.percent)


def _has_same_goal(old: Target, new: Target) -> bool:
    is_dated = bool(old.target_year and new.target_year)
    if old.kind is TargetKind.NET_ZERO:
        return is_dated
    return (
        is_dated
        and old.percent is not None
        and old.percent == new.percent
        and _agree(old.base_year, new.base_year)
    )


def _sole_pairs(
    gone: Sequence[Target], come: Sequence[Target], is_successor: Callable[[Target, Target], bool]
) -> list[Pair]:
    """The pairs in which neither target could belong to another. A guess would invent a change."""
    pairs = [
        (old, new) for old in gone for new in come if _covers_the_same(old, new) and is_successor(old, new)
    ]
    return [pair for pair in pairs if sum(old is pair[0] or new is pair[1] for old, new in pairs) == 1]


def _kind_of_change(old: Target, new: Target) -> ChangeKind | None:
    if not _agree(old.base_year, new.base_year):
        return ChangeKind.REBASED  # Percentages of different bases don't say which is more.
    if old.target_year and new.target_year and old.target_year != new.target_year:
        return ChangeKind.POSTPONED if new.target_year > old.target_year else ChangeKind.RAISED
    if old.percent and new.percent and old.percent != new.percent:
        return ChangeKind.RAISED if new.percent > old.percent else ChangeKind.WEAKENED
    return None


def _excuse(old: Target, later: Sequence[Report]) -> str:
    """Why a target may be absent without having been dropped."""
    if old.target_year and old.target_year <= (later[0].year or 0):
        return "Its target year has been reached."
    return "Some pages of the later report could not be read." if any(r.unread_pages for r in later) else ""


def _change(
    company: str, kind: ChangeKind, old: Target | Report, new: Target | Report, note: str = ""
) -> Change:
    """A report stands for the side on which the target is absent."""

    def side(source: Target | Report) -> tuple[str, int | None, int | None]:
        if isinstance(source, Report):
            return "", source.year, None
        return describe_target(source), source.report_year, source.page

    (before, earlier_year, earlier_page), (after, year, page) = side(old), side(new)
    return Change(
        company=company,
        kind=kind,
        before=before,
        after=after,
        note=note,
        earlier_year=earlier_year,
        earlier_file=old.file,
        earlier_page=earlier_page,
        year=year,
        file=new.file,
        page=page,
        targets=tuple(source for source in (old, new) if isinstance(source, Target)),
    )
