"""The level of external assurance that a report claims for its sustainability figures."""

from scopelens.indexer.carbon.emissions import phrases
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE
from scopelens.indexer.carbon.emissions.years import find_years
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.citation import Citation
from scopelens.records.emission import Assurance

_MOST_CITATIONS = 5
_LONGEST_QUOTE = 600


def find_assurance(context: Context) -> Assurance:
    """The level that is stated for emissions; failing that, the lower of those stated for the report."""
    found: dict[str, list[Citation]] = {level: [] for level in phrases.ASSURANCE_LEVELS}
    for position, folded in enumerate(context.folded):
        if "assurance" not in folded and "sicherheit" not in folded:
            continue
        segment = context.segments[position]
        if any(pattern.search(folded) for pattern in phrases.ASSURANCE_LEVELS.values()):
            for sentence in split_sentences(segment.text):
                level = _level_given(fold_case(sentence), fold_case(" ".join(segment.headings)))
                if level and not _is_of_earlier_years(sentence, context):
                    found[level].append(
                        Citation(segment.page, position, segment.boxes, sentence[:_LONGEST_QUOTE])
                    )
    for_emissions = {
        level: [citation for citation in citations if GREENHOUSE.search(fold_case(citation.quote))]
        for level, citations in found.items()
    }
    for candidates in (for_emissions, found):
        for level in ("limited", "reasonable"):
            # A sentence comes before a line of the table of contents.
            if citations := sorted(candidates[level], key=lambda citation: not citation.quote.endswith(".")):
                return Assurance(
                    level=level, page=citations[0].page, citations=tuple(citations[:_MOST_CITATIONS])
                )
    return Assurance()


def _is_of_earlier_years(sentence: str, context: Context) -> bool:
    """True for "The figures for 2017 had limited assurance" in the report for 2021."""
    years = [year.number for year in find_years(sentence) if year.number]
    is_old = bool(years and context.year and max(years) < context.year - 1)
    return is_old and bool(phrases.FIGURES_FOR.search(fold_case(sentence)))


def _level_given(sentence: str, headings: str) -> str | None:
    if phrases.NOT_GIVEN.search(sentence):
        return None
    if phrases.ASSURANCE_LEVELS["limited"].search(sentence):
        is_financial = phrases.FINANCIAL_AUDIT.search(sentence)
        return (
            "limited"
            if not is_financial or phrases.ASSURED_SUBJECTS.search(f"{headings} {sentence}")
            else None
        )
    if phrases.ASSURANCE_LEVELS["reasonable"].search(sentence) and phrases.ASSURED_SUBJECTS.search(sentence):
        return None if phrases.FINANCIAL_AUDIT.search(sentence) else "reasonable"
    return None
