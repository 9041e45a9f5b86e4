"""Weigh the readings of one year and scope against each other, and keep one figure."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from scopelens.indexer.carbon.emissions.readings import Key, Reading, Trust
from scopelens.indexer.carbon.emissions.vocabulary import SECOND_BOUNDARIES

_MOST_CLAIMS = 40
# Figures closer than this are versions of one total. Further apart, the smaller is a part of the larger.
VERSION_RATIO = 1.25
_UNIT_SLIP_RATIO = 500


@dataclass(slots=True)
class Claim:
    """Readings that state the same figure, the best first."""

    readings: list[Reading]
    doubt: str | None = None

    @property
    def best(self) -> Reading:
        """The most trusted and most exact reading."""
        return self.readings[0]

    @property
    def pages(self) -> int:
        """How many pages state the figure."""
        return len({reading.citation.page for reading in self.readings})

    @property
    def boundary(self) -> str | None:
        """The boundary, where any reading names one."""
        return next((reading.boundary for reading in self.readings if reading.boundary), None)


@dataclass(slots=True)
class Verdict:
    """The figures that stand, by year and scope, those for a second boundary, and those in doubt."""

    accepted: dict[Key, Claim] = field(default_factory=dict)
    other_boundaries: list[Claim] = field(default_factory=list)
    doubted: list[Claim] = field(default_factory=list)

    def doubt(self, key: Key, reason: str) -> None:
        """Withdraw an accepted figure."""
        if claim := self.accepted.pop(key, None):
            self.doubted.append(replace(claim, doubt=reason))


def weigh(readings: list[Reading]) -> Verdict:
    """Keep one figure for each year and scope."""
    groups: defaultdict[Key, list[Reading]] = defaultdict(list)
    for reading in readings:
        groups[reading.key].append(reading)
    verdict = Verdict()
    for key, group in sorted(groups.items(), key=lambda item: -item[0][0]):
        second = [reading for reading in group if reading.boundary in SECOND_BOUNDARIES]
        first = [reading for reading in group if reading.boundary not in SECOND_BOUNDARIES]
        claims, others = _claims(first), _claims(second)
        if not any(not claim.doubt for claim in claims):
            claims, others = [*others, *claims], []
        verdict.other_boundaries += [claim for claim in others if not claim.doubt][:1]
        _decide(key, claims, verdict)
        if main := verdict.accepted.get(key):
            narrower = [claim for claim in claims if claim.boundary not in (None, main.boundary)]
            verdict.other_boundaries += [
                claim for claim in narrower if not claim.doubt and claim.best.trust == Trust.PLAIN_CELL
            ][:1]
    return verdict


def _claims(readings: list[Reading]) -> list[Claim]:
    claims: list[Claim] = []
    for reading in sorted(readings, key=lambda r: (bool(r.doubt), -r.trust, r.step, r.citation.page)):
        twin = next((claim for claim in claims if _same_figure(claim.best, reading)), None)
        if twin:
            twin.readings.append(reading)
        elif len(claims) < _MOST_CLAIMS:
            claims.append(Claim([reading], reading.doubt))
    return [_exact_first(claim) for claim in claims if claim.best.trust > Trust.UNCONFIRMED]


def _exact_first(claim: Claim) -> Claim:
    """A sentence may vouch for a figure, but a cell gives it unrounded."""
    cells = [r for r in claim.readings if r.series and not r.doubt and r.step <= claim.best.step]
    if cells and not claim.best.series:
        claim.readings.remove(cells[0])
        claim.readings.insert(0, replace(cells[0], trust=claim.best.trust))
    return claim


def _same_figure(best: Reading, other: Reading) -> bool:
    return best.agrees_with(other) or (bool(other.doubt) and best.printed_value == other.printed_value)


def _decide(key: Key, claims: list[Claim], verdict: Verdict) -> None:
    sound = [claim for claim in claims if not claim.doubt]
    if not sound:
        verdict.doubted += claims
        return
    trust = max(claim.best.trust for claim in sound)
    rivals = [claim for claim in sound if claim.best.trust == trust]
    # Sums such as Scope 1+2 come by either method; targets are mostly set on the market-based one.
    rivals = [claim for claim in rivals if claim.best.method == "market"] or rivals
    # Years are comparable only within one series, so keep to the one that gave the year after.
    later = verdict.accepted.get((key[0] + 1, key[1]))
    series = {reading.series for reading in later.readings if reading.series} if later else set()
    rivals = [claim for claim in rivals if any(r.series in series for r in claim.readings)] or rivals
    winner = _winner(rivals, trust)
    if winner and trust < Trust.PLAIN_CELL and any(_dwarfs(claim, winner) for claim in claims):
        verdict.doubted.append(replace(winner, doubt="it may be a part of a larger figure"))
    elif winner:
        verdict.accepted[key] = next((claim for claim in sound if _adds_other_gases(claim, winner)), winner)
    else:
        verdict.doubted += [replace(claim, doubt="the report gives different figures") for claim in rivals]


def _adds_other_gases(claim: Claim, other: Claim) -> bool:
    """Whether the claim is in CO2e what the other is in CO2 alone."""
    gases = [claim.best.gas, other.best.gas]
    return (
        gases == ["CO2e", "CO2"] and other.best.tonnes < claim.best.tonnes < VERSION_RATIO * other.best.tonnes
    )


def _dwarfs(claim: Claim, other: Claim) -> bool:
    return claim.best.trust >= Trust.QUALIFIED_CELL and claim.best.tonnes > VERSION_RATIO * other.best.tonnes


def _winner(rivals: list[Claim], trust: Trust) -> Claim | None:
    if len(rivals) == 1:
        return rivals[0]
    if trust < Trust.PLAIN_CELL:
        totals = [claim for claim in rivals if claim.best.is_total]
        return totals[0] if len(totals) == 1 else None
    largest, second, *_ = sorted(rivals, key=lambda claim: -claim.best.tonnes)
    if largest.best.tonnes > _UNIT_SLIP_RATIO * second.best.tonnes > 0 and largest.pages <= second.pages:
        return None
    versions = [claim for claim in rivals if claim.best.tonnes * VERSION_RATIO >= largest.best.tonnes]
    # Several sites may each have a table, and none be the whole.
    parts = sum(claim.best.tonnes for claim in rivals if claim not in versions)
    if parts > VERSION_RATIO * largest.best.tonnes and largest.pages == 1:
        return None
    return max(versions, key=lambda claim: (claim.best.restated, claim.pages, claim.best.tonnes))
