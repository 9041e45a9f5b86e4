"""The heads' outputs as classes: requirements, and the hierarchy of carbon sentences."""

from collections.abc import Mapping, Sequence

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.carbon.targets.text import extract_targets
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.model.model import Model
from scopelens.records.classification import Classification, SentenceKind

RELEVANT = "relevant"
# Below this, a text is no target, even if it fits the other kinds still less.
MIN_TARGET_PROBABILITY = 0.35
KINDS = (SentenceKind.FOOTPRINT, SentenceKind.REDUCTION, SentenceKind.TARGET)
SCOPES = {"scope1": 1, "scope2": 2, "scope3": 3}
SENTENCE_LABELS = (RELEVANT, *map(str, KINDS), *SCOPES)


def classify_texts(texts: Sequence[str], model: Model) -> list[Classification]:
    """Each text's requirement probabilities and carbon classes."""
    masked = [mask_codes(text) for text in texts]
    vectors = model.encoder.encode(masked)
    requirements = model.probabilities("requirements", masked, vectors)
    sentences = model.probabilities("sentences", masked, vectors)
    return [
        Classification(probabilities, *carbon_classes(text, carbon))
        for text, probabilities, carbon in zip(texts, requirements, sentences, strict=True)
    ]


def carbon_classes(text: str, probabilities: Mapping[str, float]) -> tuple[SentenceKind, tuple[int, ...]]:
    """Relevant or not; then the kind; then the scopes, where those given by number need no guess."""
    kind = max(KINDS, key=probabilities.__getitem__)
    is_doubtful = kind is SentenceKind.TARGET and probabilities[kind] < MIN_TARGET_PROBABILITY
    if probabilities[RELEVANT] < 0.5 or is_doubtful or not text.strip():
        kind = SentenceKind.IRRELEVANT
    # The head can overlook a target among other matters; the grammar does not.
    if kind is not SentenceKind.TARGET and extract_targets(text):
        kind = SentenceKind.TARGET
    if kind is SentenceKind.IRRELEVANT:
        return kind, ()
    implied = tuple(number for label, number in SCOPES.items() if probabilities[label] >= 0.5)
    return kind, named_scopes(text) or implied
