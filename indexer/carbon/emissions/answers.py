"""Figures whose scope only a heading gives, as in the answers of a DNK declaration or a GRI report."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from scopelens.indexer.carbon.emissions.amounts import find_amounts, states_amount
from scopelens.indexer.carbon.emissions.context import Context
from scopelens.indexer.carbon.emissions.labels import read_label
from scopelens.indexer.carbon.emissions.prose import read_sentence
from scopelens.indexer.carbon.emissions.readings import Reading, Trust, adds_up
from scopelens.indexer.carbon.emissions.vocabulary import GREENHOUSE
from scopelens.indexer.carbon.numbers import Number
from scopelens.indexer.carbon.scopes import fold_case
from scopelens.indexer.parsing.segmenting import split_sentences
from scopelens.records.document import SegmentType

# Item a of a GRI disclosure is the gross figure. Later ones are biogenic emissions and the base year's.
_ITEM = re.compile(r"\W{0,3}(?:zu )?([a-g])[.)]+:? ", re.I)
_REQUIREMENT = re.compile(r"bruttovolumen|verwendete standards|\(scope")
_WORD = re.compile(r"[^\W\d_]{3,}")


def read_answers(context: Context) -> Iterator[Reading]:
    """Yield the figures under headings that name one scope. One that stands under two is neither's."""
    found = [
        reading
        for position, scope in context.scope_headings.items()
        if context.segments[position].type in (SegmentType.PARAGRAPH, SegmentType.LIST)
        and states_amount(context.folded[position])
        for reading in _read_passage(position, scope, context)
    ]
    scopes: defaultdict[float, set[str]] = defaultdict(set)
    for reading in found:
        scopes[reading.tonnes].add(reading.scope[0])
    return (reading for reading in found if len(scopes[reading.tonnes]) == 1 or not reading.tonnes)


def _read_passage(position: int, scope: str, context: Context) -> Iterator[Reading]:
    # A bare amount answers the heading only where no other words stand between them.
    is_next = position - 1 not in context.scope_headings or bool(
        _REQUIREMENT.search(context.folded[position - 1])
    )
    parts: list[Number] = []
    for line in context.segments[position].text.splitlines():
        item = _ITEM.match(line)
        if (item and item[1] not in "aA") or read_label(line).scopes:
            return
        for sentence in split_sentences(line[item.end() :] if item else line):
            readings = _read_answer(sentence, scope, position, context)
            if read_label(sentence).is_total:
                yield from (reading for reading in readings if adds_up(parts, reading.number))
            elif is_next or item or _says_what_it_is(sentence):
                yield from readings
            is_next = is_next and bool(readings)
            amounts = [] if readings else find_amounts(sentence, [], [], None)[:1]
            parts += filter(None, (context.read_number(each.printed, each.unit)[0] for each in amounts))


def _read_answer(sentence: str, scope: str, position: int, context: Context) -> list[Reading]:
    return [
        replace(reading, trust=Trust.LOOSE_PROSE, citation=replace(reading.citation, quote=sentence))
        for reading in read_sentence(f"{scope}: {sentence}", position, context)
        if reading.trust > Trust.UNCONFIRMED and reading.gas
    ]


def _says_what_it_is(sentence: str) -> bool:
    """True for "Emissions were 20 t CO2e", but not for "That is 20 t CO2e"."""
    return any(map(GREENHOUSE.search, _WORD.findall(fold_case(sentence))))
