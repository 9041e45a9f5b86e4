"""The boundary that a report declares for all its emission figures."""

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.labels import boundary_named
from scopelens.indexer.carbon.emissions.owner_words import OF_OTHERS
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE, PLAN, SECOND_BOUNDARIES
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.document import Segment, SegmentType


def declared_boundary(context: Context) -> str | None:
    """The control approach, where all the sentences that declare one agree."""
    declared = {
        boundary_named(phrases.FORMER_APPROACH.sub(" ", sentence))
        for segment, folded in zip(context.segments, context.folded, strict=True)
        if ("ontrol" in folded or "equity" in folded) and _is_about_emissions(segment, folded)
        for sentence in split_sentences(folded)
        if _declares(sentence, in_table=segment.type == SegmentType.TABLE)
    } - {None, "parent company"}
    # On a figure, equity share marks a second series, which comparisons set aside.
    return declared.pop() if len(declared) == 1 and declared.isdisjoint(SECOND_BOUNDARIES) else None


def _is_about_emissions(segment: Segment, folded: str) -> bool:
    return bool(GREENHOUSE.search(f"{fold_case(' '.join(segment.headings))} {folded}"))


def _declares(sentence: str, in_table: bool) -> bool:
    if not phrases.CONSOLIDATION.search(sentence) or (in_table and "consolidation" not in sentence):
        return False
    return not any(cue.search(sentence) for cue in (phrases.NEGATION, PLAN, OF_OTHERS))
