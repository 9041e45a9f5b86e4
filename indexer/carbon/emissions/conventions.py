"""Settle what only the whole report can tell: missing years, scopes and units, and the meaning of MT."""

import re
from collections import defaultdict
from dataclasses import replace
from math import sqrt

from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.readings import NO_UNIT, Reading, Trust
from scopelens.indexer.carbon.emissions.units import MEGA
from scopelens.indexer.carbon.emissions.years import Year

# No company reports more megatonnes than these, so a larger figure in MT counts metric tons.
MOST_MEGATONNES = 3000
MOST_OWN_MEGATONNES = 400

# A smaller number may recur by chance.
_TELLING_VALUE = 100

_DEFINED_AS = {
    False: re.compile(r"(?<!million )metric ton(?:ne)?s?[^.()]{0,40}\(mt|\bmt\w{0,4}\W{1,4}metric ton"),
    True: re.compile(
        r"(?:million (?:metric )?|mega)ton(?:ne)?s?[^.()]{0,40}\(mt|\bmt\w{0,4}\W{1,4}(?:million|megat)"
    ),
}


def settle_undated(readings: list[Reading]) -> list[Reading]:
    """Date a figure that has no year by its twin, or else by the report's newest figures.

    A report is often named for the year after its data.
    """
    dated = [reading for reading in readings if reading.year.label and reading.trust > Trust.LOOSE_PROSE]
    dated = [reading for reading in dated if reading.scope]
    if not dated:
        return readings
    twins = {_rounded(reading): reading.year.number for reading in dated}
    newest = max(reading.year.number or 0 for reading in dated)
    # In "280 t (2022: 143 t)" the newest year in print is the year before.
    compared = {(r.citation.quote, r.scope) for r in dated if r.year.number == newest and not r.series}
    newest += any(
        not r.year.label and (r.citation.quote, r.scope) in compared and (r.year.number or 0) > newest
        for r in readings
    )

    def year_of(reading: Reading) -> Year:
        assumed = reading.year.number or newest
        latest = newest if abs(newest - assumed) <= 1 else assumed
        return Year(twins.get(_rounded(reading), latest), "")

    return [
        reading if reading.year.label else replace(reading, year=year_of(reading)) for reading in readings
    ]


def _rounded(reading: Reading) -> tuple[str, str]:
    """The scope and four digits of the figure, by which a verifier's exact one finds its rounded twin."""
    return reading.scope[:1], f"{reading.number.value:.4g}"


def settle_scopes(readings: list[Reading]) -> list[Reading]:
    """Give a row of "total emissions" the scope under which another place prints one of its figures."""
    named: defaultdict[tuple[int | None, float], set[tuple[str, str | None]]] = defaultdict(set)
    for reading in readings:
        if reading.scope and reading.trust > Trust.UNCONFIRMED and reading.number.value >= _TELLING_VALUE:
            named[reading.year.number, reading.tonnes].add((reading.scope, reading.method))
    twins: defaultdict[tuple[int, ...], set[tuple[str, str | None]]] = defaultdict(set)
    for reading in readings:
        if not reading.scope:
            twins[reading.series] |= named[reading.year.number, reading.tonnes]
    return [reading for reading in readings if reading.scope] + [
        replace(reading, scope=scope, method=method)
        for reading in readings
        if not reading.scope and len(twins[reading.series]) == 1
        for scope, method in twins[reading.series]
    ]


def settle_units(readings: list[Reading]) -> list[Reading]:
    """Give a table that prints no unit the unit with which another place prints one of its figures."""
    with_unit = {
        _print_of(reading): reading.unit for reading in readings if reading.unit and not reading.doubt
    }
    units = {
        reading.source: unit
        for reading in readings
        if not reading.unit
        and reading.number.value >= _TELLING_VALUE
        and (unit := with_unit.get(_print_of(reading)))
    }
    return [
        replace(reading, unit=units[reading.source], doubt=None)
        if reading.doubt == NO_UNIT and reading.source in units
        else reading
        for reading in readings
    ]


def _print_of(reading: Reading) -> tuple[int | None, str, float]:
    return reading.year.number, reading.scope[0], reading.number.value


def settle_megatonnes(readings: list[Reading], context: Context) -> list[Reading]:
    """Give each MT its meaning. A report may use "MT" for tons and "Mt" for megatonnes."""
    by_spelling: defaultdict[str, list[Reading]] = defaultdict(list)
    others: dict[tuple[int | None, str], Reading] = {}
    for reading in readings:
        if reading.unit and reading.unit.maybe_mega:
            by_spelling[reading.unit.printed[:2]].append(reading)
        elif reading.unit and not reading.doubt and reading.trust > Trust.UNCONFIRMED:
            others[reading.year.number, reading.scope[0]] = reading
    meanings = {
        spelling: _is_mega(spelling, group, others, context) for spelling, group in by_spelling.items()
    }
    return [_with_meaning(reading, meanings) for reading in readings]


def _is_mega(
    spelling: str, group: list[Reading], others: dict[tuple[int | None, str], Reading], context: Context
) -> bool | None:
    for reading in group:
        limit = MOST_MEGATONNES if reading.scope.startswith("3") else MOST_OWN_MEGATONNES
        if reading.number.value > limit:
            return False
    for reading in group:
        if (other := others.get((reading.year.number, reading.scope[0]))) and reading.number.value:
            return other.tonnes / reading.number.value > sqrt(MEGA)
    values = "|".join(re.escape(reading.printed_value) for reading in group[:20])
    spelled_out = re.compile(rf"(?<![\d.,])(?:{values}) ?(?:million|Mio)|\d ?Mt\b")
    if any(spelled_out.search(segment.text) for segment in context.segments):
        return True
    defined = {mega for mega, pattern in _DEFINED_AS.items() if any(map(pattern.search, context.folded))}
    if len(defined) == 1:
        return defined.pop()
    return True if spelling == "Mt" else None


def _with_meaning(reading: Reading, meanings: dict[str, bool | None]) -> Reading:
    if reading.unit is None or not reading.unit.maybe_mega:
        return reading
    is_mega = meanings[reading.unit.printed[:2]]
    if is_mega is None:
        return replace(reading, doubt="MT may mean metric tons or megatonnes")
    return replace(reading, unit=replace(reading.unit, tonnes=MEGA if is_mega else 1.0))
