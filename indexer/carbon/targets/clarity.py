"""Whether a clause is worded clearly enough to found a target in a report, or only to cite one."""

import re

from scopelens.indexer.carbon.targets.mentions import Mention, Span
from scopelens.indexer.carbon.targets.setting import Setting
from scopelens.indexer.carbon.targets.stance import is_order
from scopelens.indexer.carbon.targets.vocabulary import Tag

# With this many figures that play no part in it, a clause is a flattened chart, table or dashboard.
STRAY_FIGURES = 3
# The most unknown words in a clause that is plainly about its target.
PLAIN_WORDS = 12
# The most unknown words between an anchor and its deadline.
DEADLINE_GAP = 12

# A single digit is mostly a footnote mark.
_FIGURE = re.compile(r"(?<![\w.,])\d[.,]?\d[\d.,]*")
_PERCENT_AFTER = re.compile(r"\s*-?\d[\d.,]{0,4} ?%")
_PERCENT_BEFORE = re.compile(r"%\s*$")
_TWO_DEADLINES = re.compile(r"\bby 20\d\d by 20\d\d")


def is_doubtful(
    setting: Setting, clause: Span, anchor: Mention, target_year: int | None, *, has_owner: bool
) -> bool:
    """Say whether a clause is about an outsider, far from its deadline, or garbled."""
    is_outsiders = clause.before(anchor).first(Tag.OUTSIDER) and not has_owner and not is_order(clause)
    gaps = [setting.sentence.between(anchor, year).unknown_words() for year in _years(setting, target_year)]
    return bool(is_outsiders) or min(gaps, default=0) > DEADLINE_GAP or _is_garbled(setting, clause, anchor)


def _is_garbled(setting: Setting, clause: Span, anchor: Mention) -> bool:
    """Say whether a clause is labels and figures that the page layout ran together."""
    if setting.statement.quote:
        # Table cells, whose roles their columns settle.
        return False
    sentence = setting.sentence
    if _stray_figures(clause) >= STRAY_FIGURES or _stray_figures(sentence) >= 2 * STRAY_FIGURES:
        return True
    if anchor.tag is Tag.PERCENT and (
        sentence.after(anchor).starts_with(_PERCENT_AFTER) or sentence.before(anchor).search(_PERCENT_BEFORE)
    ):
        return True
    return bool(sentence.search(_TWO_DEADLINES))


def _stray_figures(span: Span) -> int:
    figures = _FIGURE.finditer(span.folded, span.start, span.end)
    return sum(span.is_unknown(*figure.span()) for figure in figures)


def _years(setting: Setting, year: int | None) -> list[Mention]:
    years = setting.sentence.all(Tag.DEADLINE, Tag.GOAL_YEAR, Tag.LOOSE_YEAR)
    return [mention for mention in years if mention.year == year]


def is_plain(setting: Setting, clause: Span, target_year: int | None) -> bool:
    """Say whether a statement has its own promise and deadline, and its clause says little else."""
    is_promise = bool(setting.sentence.first(Tag.GOAL)) or is_order(clause)
    return bool(_years(setting, target_year)) and is_promise and clause.unknown_words() <= PLAIN_WORDS
