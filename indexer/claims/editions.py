"""Which disclosure codes exist, and which catalogue entry a code of any edition stands for."""

import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

OLD_YEAR = 2016
# Characters after a standard's number in which its year is looked for: "GRI 303: Water and Effluents 2018".
HEADING_REACH = 50


class ReusedNumber(msgspec.Struct):
    """How to tell apart two editions that share a standard's number."""

    default: Literal["old", "new"]
    new_year: int
    old_words: list[str]
    new_words: list[str]

    def lean_to_old(self, text: str) -> int:
        """Positive where lower-case `text` is worded like the old edition, negative for the new one."""
        return sum(word in text for word in self.old_words) - sum(word in text for word in self.new_words)


class Editions(msgspec.Struct, rename={"from_2016": "2016", "from_g4": "G4"}):
    """The contents of editions.yaml."""

    gri_sizes: dict[int, int]
    esrs_sizes: dict[str, int]
    esrs_lettered: list[str]
    reused: dict[str, ReusedNumber]
    from_2016: dict[str, str | None]
    from_g4: dict[str, str | None]


@cache
def _editions() -> Editions:
    return msgspec.yaml.decode((files(__package__) / "editions.yaml").read_bytes(), type=Editions)


@cache
def _current_ids() -> dict[str, str]:
    sizes = [("gri", str(name), size) for name, size in _editions().gri_sizes.items()]
    sizes += [("esrs", name, size) for name, size in _editions().esrs_sizes.items()]
    return {code: f"esrs:{code}" for code in _editions().esrs_lettered} | {
        f"{name}-{number}": f"{framework}:{name}-{number}"
        for framework, name, size in sizes
        for number in range(1, size + 1)
    }


def is_code(code: str) -> bool:
    """Whether some edition has this code, written as "305-1", "E1-6" or "G4-EN15"."""
    if code.startswith("G4-"):
        return code.removeprefix("G4-") in _editions().from_g4
    return code in _current_ids() or code in _editions().from_2016


def old_standards(text: str) -> frozenset[str]:
    """The reused numbers ("303", "306", ...) under which a report or its index means the 2016 edition."""
    return frozenset(
        number for number, reused in _editions().reused.items() if _uses_old_edition(text, number, reused)
    )


def _uses_old_edition(text: str, number: str, reused: ReusedNumber) -> bool:
    lean = 0
    for mention in re.finditer(rf"{number}(?<![\d.,]{number})(?!\d)(?:[-–](\d+))?", text):
        after = text[mention.start() : mention.end() + HEADING_REACH].lower()
        lean += reused.lean_to_old(after)
        if mention[1]:
            code = f"{number}-{mention[1]}"
            lean += (code in _editions().from_2016) - (code in _current_ids())
        elif year := re.search(rf"{OLD_YEAR}|{reused.new_year}", after):
            lean += 1 if int(year[0]) == OLD_YEAR else -1
    return lean > 0 if lean else reused.default == "old"


def requirement_of(code: str, title: str = "", old: Collection[str] | None = None) -> str | None:
    """The catalogue id that means what `code` meant, or None where today's standards have no such entry.

    The words printed after the code settle its edition where they can; otherwise `old` does (see
    `old_standards`), and without it the edition that most reports mean.
    """
    editions = _editions()
    if code.startswith("G4-"):
        code = editions.from_g4.get(code.removeprefix("G4-")) or ""
    elif code in _current_ids() and not (code in editions.from_2016 and _is_old(code, title, old)):
        return _current_ids()[code]
    return _current_ids().get(editions.from_2016.get(code, code) or "")


def _is_old(code: str, title: str, old: Collection[str] | None) -> bool:
    number = code.partition("-")[0]
    reused = _editions().reused[number]
    if lean := reused.lean_to_old(title.lower()):
        return lean > 0
    return reused.default == "old" if old is None else number in old
