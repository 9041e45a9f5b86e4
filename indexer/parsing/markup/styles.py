"""The little of CSS that says where text stands and whether it shows. Linked style sheets are not loaded."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import tinycss2

Style = dict[str, str]

PROPERTIES = frozenset(
    """
    display visibility position left top bottom width height margin-left padding-left text-indent transform
    font-size font-weight font-family letter-spacing word-spacing vertical-align white-space
    page-break-before page-break-after break-before break-after
    """.split()  # noqa: SIM905
)
POINTS_PER_UNIT = {"": 0.75, "px": 0.75, "pt": 1.0, "pc": 12.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
LENGTH = re.compile(r"([-+]?(?:\d{1,7}(?:\.\d*)?|\.\d+))([a-z%]*)")
SIMPLE_SELECTOR = re.compile(r"[a-z][\w-]*+(?:[.#][\w-]++)*+|(?:[.#][\w-]++)++", re.I)
SELECTOR_PART = re.compile(r"[.#]?[\w-]+")
MAX_RULES_PER_NAME = 200


class _Rule(NamedTuple):
    precedence: tuple[int, int, int]
    needs: frozenset[str]
    style: Style


class StyleSheet:
    """Rules whose selector names one element by tag, classes and id; others are ignored, as is @media."""

    def __init__(self, sources: Iterable[str]) -> None:
        self.font_sources: dict[str, str] = {}
        self._rules: defaultdict[str, list[_Rule]] = defaultdict(list)
        self._inline: dict[str, Style] = {}
        rules = [rule for css in sources for rule in tinycss2.parse_stylesheet(css, True, True)]
        for order, rule in enumerate(rules):
            if rule.type == "qualified-rule":
                self._add_rule(order, tinycss2.serialize(rule.prelude), _declarations(rule.content))
            elif rule.type == "at-rule" and rule.lower_at_keyword == "font-face" and rule.content:
                face = _declarations(rule.content, frozenset({"font-family", "src"}))
                self.font_sources[face.get("font-family", "")] = face.get("src", "")

    def style_of(self, tag: str, classes: str, identifier: str, inline: str) -> Style:
        """An element's own properties, without those that it inherits."""
        names = {tag, "#" + identifier, *("." + name for name in classes.split())}
        style: Style = {}
        matching = [rule for name in names for rule in self._rules.get(name, ()) if rule.needs <= names]
        for rule in sorted(matching, key=lambda rule: rule.precedence):
            style.update(rule.style)
        if inline and inline not in self._inline:
            self._inline[inline] = _declarations(inline)
        return style | self._inline[inline] if inline else style

    def _add_rule(self, order: int, selectors: str, style: Style) -> None:
        for selector in map(str.strip, selectors.split(",")):
            if style and SIMPLE_SELECTOR.fullmatch(selector):
                parts = [
                    part if part[0] in ".#" else part.lower() for part in SELECTOR_PART.findall(selector)
                ]
                rules = self._rules[parts[-1]]
                if len(rules) < MAX_RULES_PER_NAME:
                    rules.append(
                        _Rule((selector.count("#"), selector.count("."), order), frozenset(parts), style)
                    )


def length(value: str | None, font_size: float = 0.0, whole: float = 0.0) -> float | None:
    """A CSS length in points. `font_size` is one em, and `whole` is 100%."""
    match = LENGTH.fullmatch(value) if value else None
    if not match:
        return None
    unit = {"em": font_size, "rem": 12.0, "%": whole / 100}.get(match[2], POINTS_PER_UNIT.get(match[2]))
    return None if unit is None else float(match[1]) * unit


def _declarations(content: Any, wanted: frozenset[str] = PROPERTIES) -> Style:
    style = {}
    for item in tinycss2.parse_blocks_contents(content, True, True):
        if item.type == "declaration" and item.lower_name in wanted:
            value = tinycss2.serialize(item.value).strip()
            style[item.lower_name] = value if item.lower_name == "src" else value.lower().strip("'\"")
    return style
