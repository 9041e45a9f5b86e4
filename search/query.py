"""Reading what a user asks for: words, phrases, meaning, requirements, and any target or figure."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from scopelens.errors import UsageError
from scopelens.indexer import tags
from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.model.model import Model
from scopelens.indexer.terms import LANGUAGES, word_terms, words
from scopelens.records.arrays import Floats
from scopelens.records.requirement import Requirement
from scopelens.records.target import TargetKind
from scopelens.search.framing import without_frame
from scopelens.search.glossary import translated_terms
from scopelens.search.thesaurus import related_terms

MAX_QUERY_CHARACTERS = 5000
MAPPED_REQUIREMENTS = 3
MIN_MAPPED_PROBABILITY = 0.1
TITLE_WEIGHT = 1.5
INTENTS = ("target", "figure")
METHODS = ("2-market", "2-location")
QUERY_LABELS = (*INTENTS, *map(str, TargetKind), "1", "2", "3", *METHODS)
_PHRASE = re.compile(r'["“„«»]([^"“”„«»]*)["”“«»]')


@dataclass(frozen=True, slots=True)
class Concept:
    """One word of a query, with its own terms, those of its translations and those of like words."""

    terms: tuple[str, ...]
    weight: float = 1.0
    translations: tuple[str, ...] = ()
    related: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    """One thing asked for.

    `requirements` weighs the head's labels that it is about; `requirement` is set where it is exactly one.
    `facts` weighs the tags of passages that state the target or figure asked for, and `intent` says how
    sure it is that one is asked for.
    """

    vector: Floats
    concepts: Mapping[str, tuple[Concept, ...]]
    phrases: tuple[tuple[str, ...], ...] = ()
    requirement: str | None = None
    requirements: Mapping[str, float] = field(default_factory=dict)
    facts: Mapping[str, float] = field(default_factory=dict)
    intent: float = 0.0


def quoted_phrases(query: str) -> tuple[tuple[str, ...], ...]:
    """The words of each phrase in quotation marks. A mark without its partner is ignored."""
    return tuple(tuple(found) for phrase in _PHRASE.findall(query) if (found := words(phrase)))


def read_query(query: str, model: Model) -> Ask:
    """What a free-text query asks for."""
    if len(query) > MAX_QUERY_CHARACTERS:
        raise UsageError(f"a query may have up to {MAX_QUERY_CHARACTERS:,} characters")
    subject = without_frame(_PHRASE.sub(r" \1 ", query))
    vectors = model.encoder.encode([subject])
    intent, facts = _facts_asked(query, model.probabilities("queries", [subject], vectors)[0])
    return Ask(
        vector=vectors[0],
        concepts={language: _concepts(subject, language, widen=True) for language in LANGUAGES},
        phrases=quoted_phrases(query),
        requirements=_mapped_requirements(vectors, model),
        facts=facts,
        intent=intent,
    )


def read_requirement(requirement: Requirement, model: Model) -> Ask:
    """What a catalogue entry asks for. One that the head has not learned is treated as a question."""
    vector = _mean_vector(tuple(requirement.wordings()), model)
    concepts = {}
    for language in LANGUAGES:
        written_in = language if language in requirement.titles else "en"
        keywords = " ; ".join(requirement.keywords.get(written_in, ())) or requirement.descriptions.get(
            written_in, ""
        )
        title = _concepts(requirement.titles[written_in], language, TITLE_WEIGHT)
        concepts[language] = (*title, *_concepts(keywords, language))
    if requirement.id in model.heads["requirements"].columns:
        return Ask(vector, concepts, requirement=requirement.id, requirements={requirement.id: 1.0})
    return Ask(vector, concepts, requirements=_mapped_requirements(vector[None], model))


@lru_cache(maxsize=2048)
def _mean_vector(wordings: tuple[str, ...], model: Model) -> Floats:
    total: Floats = model.encoder.encode(wordings).sum(axis=0)
    total /= np.linalg.norm(total)
    return total


def _concepts(text: str, language: str, weight: float = 1.0, widen: bool = False) -> tuple[Concept, ...]:
    scopes = named_scopes(text)
    # "scope 3" is one term. Its two words, each very common, would only slow the search.
    spent = {"scope", "scopes", *map(str, scopes)} if scopes else set()
    concepts = [
        Concept(
            word_terms(word, language),
            weight,
            translated_terms(word, language),
            related_terms(word, language) if widen else (),
        )
        for word in dict.fromkeys(words(text))
        if word not in spent and word_terms(word, language)
    ]
    return (*concepts, *(Concept((f"scope{scope}",), weight) for scope in scopes))


def _mapped_requirements(vectors: Floats, model: Model) -> dict[str, float]:
    probabilities = model.heads["requirements"].probabilities(vectors)[0]
    best = sorted(probabilities, key=probabilities.__getitem__, reverse=True)[:MAPPED_REQUIREMENTS]
    return {label: probabilities[label] for label in best if probabilities[label] >= MIN_MAPPED_PROBABILITY}


def _facts_asked(query: str, probabilities: Mapping[str, float]) -> tuple[float, dict[str, float]]:
    """The tags that answer the query: the closer to the kind and scope asked for, the heavier."""
    intent = max(INTENTS, key=probabilities.__getitem__)
    if probabilities[intent] < 0.5:
        return 0.0, {}
    scopes = named_scopes(query) or tuple(n for n in (1, 2, 3) if probabilities[str(n)] >= 0.5)
    if intent == "target":
        kind = max(TargetKind, key=probabilities.__getitem__)
        asked = kind if probabilities[kind] >= 0.5 else None
        near = {tags.target(): 0.3} | {tags.target(asked): 0.45}
        exact = [tags.target(asked, scope) for scope in scopes] or [tags.target(asked)]
    else:
        methods = [method for method in METHODS if probabilities[method] >= 0.5]
        near = {tags.figure(): 0.3} | ({tags.figure("2"): 0.5} if methods else {})
        exact = [tags.figure(s) for s in [*methods, *(str(n) for n in scopes if n != 2 or not methods)]]
        exact += [tags.figure("1+2")] if {1, 2} <= set(scopes) else []
    return probabilities[intent], near | dict.fromkeys(exact or [tags.figure()], 1.0)
