"""Gathering the passages worth ranking, from BM25, vectors, the head's evidence and extracted facts."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from scopelens.indexer import tags
from scopelens.indexer.stores.store import Key, Profile, Selection, Store, Wording
from scopelens.records.arrays import Floats
from scopelens.search.query import Ask, Concept

MIN_NOMINATING_PROBABILITY = 0.3
RARE = 6.0
# A like word scores at most this share of what the word itself does.
RELATED_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Candidates:
    """Passages with their profiles and vectors, and for each ask their share of its words' weight."""

    keys: list[Key]
    profiles: list[Profile]
    vectors: Floats
    word_shares: list[list[float]]


def gather(
    store: Store,
    asks: Sequence[Ask],
    selection: Selection,
    languages: Collection[str],
    also: Iterable[Key] = (),
) -> Candidates:
    """The candidates for all asks together, with `also` among them."""
    phrases = [phrase for ask in asks for phrase in ask.phrases]
    wordings = [_wording(store, ask, languages) for ask in asks]
    matches = [store.matching(Wording(weights, phrases), selection) for weights, _ in wordings]
    keys = dict.fromkeys([*also, *(key for found in matches for key in found)])
    for ask in asks if not phrases else ():
        keys.update(dict.fromkeys(_nominated(store, ask, selection)))
    profiles, vectors = store.profiles(list(keys))
    shares = []
    for (weights, ideal), found in zip(wordings, matches, strict=True):
        unscored = [key for key in profiles if key not in found]
        scores = found | (store.match_scores(Wording(weights), unscored) if unscored and weights else {})
        shares.append([scores.get(key, 0.0) / ideal for key in profiles])
    return Candidates(list(profiles), list(profiles.values()), vectors, shares)


def _nominated(store: Store, ask: Ask, selection: Selection) -> Iterable[Key]:
    yield from store.nearest(ask.vector, selection)
    fewer = selection if selection.per_report else replace(selection, limit=selection.limit // 2)
    if ask.requirement:
        for tag in (tags.evidence, tags.printed, tags.claimed):
            yield from store.tagged(tag(ask.requirement), fewer)
    elif ask.facts:
        exact = [tag for tag, weight in ask.facts.items() if weight == 1]
        yield from store.nearest(ask.vector, replace(fewer, tags=[exact, *selection.tags]))
    else:
        for requirement, probability in list(ask.requirements.items())[:1]:
            if probability >= MIN_NOMINATING_PROBABILITY:
                yield from store.tagged(tags.evidence(requirement), fewer)


def _wording(store: Store, ask: Ask, languages: Collection[str]) -> tuple[Mapping[str, float], float]:
    """The query's terms in the reports' languages, and the score of a passage that has each word once."""
    by_language = [ask.concepts[code] for code in ask.concepts if code in languages] or [ask.concepts["en"]]
    concepts = [concept for found in by_language for concept in found]
    terms = {term for c in concepts for term in (*c.terms, *c.translations, *c.related)}
    rarity = store.term_weights(list(terms))
    # A word that no report has counts as a rare one, or the query's other words would pass for an answer.
    # In a tiny library no word is rare, so it is held to twice the rarest of the others.
    rarest = max(rarity.values(), default=0.0)
    unknown = 0.0 if ask.requirement else max(rarest, min(RARE, 2 * rarest))
    weights: dict[str, float] = {}
    ideals = []
    for found in by_language:
        weighed = [_weighed(concept, rarity, unknown) for concept in found]
        own: dict[str, float] = {}
        for term, weight in (pair for terms, _ in weighed for pair in terms.items()):
            own[term] = own.get(term, 0.0) + weight
        weights |= {term: max(weight, weights.get(term, 0.0)) for term, weight in own.items()}
        ideals.append(sum(worth for _, worth in weighed))
    return weights, (max(ideals) if ask.requirement else min(ideals)) or 1.0


def _weighed(concept: Concept, rarity: Mapping[str, float], unknown: float) -> tuple[dict[str, float], float]:
    """The weights of a word's terms, and what a passage with that word scores."""
    own = [term for term in concept.terms if term in rarity]
    translations = [term for term in concept.translations if term in rarity and term not in own]
    known = own or translations
    worth = concept.weight * (fmean(rarity[term] for term in known) if known else unknown)
    # A translation scores as its word does, though all words of a library's minority language are rare.
    weights = {term: worth / rarity[term] / len(translations) ** 0.25 for term in translations}
    related = {
        term: RELATED_SHARE * min(concept.weight, worth / rarity[term])
        for term in concept.related
        if term in rarity
    }
    return related | weights | dict.fromkeys(own, concept.weight / max(1, len(own))), worth
