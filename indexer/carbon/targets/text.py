"""Carbon targets from any text."""

import re
from collections.abc import Iterable, Iterator

from scopelens.indexer.carbon.targets.merging import merge_findings
from scopelens.indexer.carbon.targets.reading import Finding, read_statement
from scopelens.indexer.carbon.targets.statements import Statement, split_statements
from scopelens.records.target import Target

# A bare text has no date. A later year than this is taken for a deadline even without "by".
ASSUMED_PRESENT = 2024
# A fragment such as "-30% by 2030" is read as if it stood under this heading.
ASSUMED_TOPIC = "Emissions"

# Every anchor of the grammar holds one of these, and the search is far cheaper than tagging.
_MAY_HOLD_ANCHOR = re.compile(
    r"%|cent|prozent|zero|neutral|null|hal[vfb]|hälfte|positiv|negativ|co ?[2₂]|ton"
)


def extract_targets(text: str) -> list[Target]:
    """Return the carbon targets that a text states, from a fragment to several paragraphs.

    A target that the text repeats comes back once. Progress, other people's goals and goals for energy,
    water or waste are left out.
    """
    statements = split_statements(text)
    if statements:
        first = statements[0]
        statements[0] = Statement(first.text, previous=ASSUMED_TOPIC, following=first.following)
    targets = merge_findings(read_passage(statements, ASSUMED_PRESENT))
    return [target for target in targets if target.target_year or target.percent]


def may_state_target(text: str) -> bool:
    """Say cheaply whether a text holds a percentage, an amount or a net-zero phrase. Errs towards yes."""
    return bool(_MAY_HOLD_ANCHOR.search(text.lower()))


def read_passage(statements: Iterable[Statement], present: int) -> Iterator[Finding]:
    """Read statements in order, so that each can refer back to the one before it."""
    earlier = None
    for statement in statements:
        if may_state_target(statement.text):
            findings = read_statement(statement, present, earlier)
            earlier = findings[-1] if findings else earlier
            yield from findings
