"""Carbon targets from any text."""

from dataclasses import replace

from scopelens.indexer.carbon.scopes import mentions_emissions
from scopelens.indexer.carbon.targets.merging import group_findings, merged
from scopelens.indexer.carbon.targets.reading import read_passage
from scopelens.indexer.carbon.targets.statements import split_statements, unwrap_lines
from scopelens.records.target import Target

# A bare text has no date. A later year than this is taken for a deadline even without "by".
ASSUMED_PRESENT = 2023
# "-30% by 2030" is taken to be about emissions where it stands alone, or in a text that mentions them.
ASSUMED_SUBJECT = "Emissions"
LONGEST_FRAGMENT = 150


def extract_targets(text: str) -> list[Target]:
    """Return the carbon targets that a text states, from a fragment to several paragraphs.

    A target that the text repeats comes back once. Progress, other people's goals and goals for energy,
    water or waste are left out.
    """
    statements = split_statements(unwrap_lines(text))
    if mentions_emissions(text) or len(text) <= LONGEST_FRAGMENT:
        statements = [replace(statement, subject=ASSUMED_SUBJECT) for statement in statements]
    groups = group_findings(read_passage(statements, ASSUMED_PRESENT))
    targets = (merged(group) for group in groups if group[0].firm)
    return [target for target in targets if target.target_year or target.percent]
