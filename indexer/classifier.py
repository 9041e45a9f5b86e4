"""The heads' outputs as classes: requirements, and the hierarchy of carbon sentences."""

from collections.abc import Mapping, Sequence

from scopelens.indexer.carbon.scopes import named_scopes
from scopelens.indexer.claims.codes import mask_codes
from scopelens.indexer.model.model import Model
from scopelens.records.classification import Classification, SentenceKind

RELEVANT = "relevant"
KINDS = (SentenceKind.FOOTPRINT, SentenceKind.REDUCTION, SentenceKind.TARGET)
SCOPES = {"scope1": 1, "scope2": 2, "scope3": 3}
SENTENCE_LABELS = (RELEVANT, *map(str, KINDS), *SCOPES)


def classify_texts(texts: Sequence[str], model: Model) -> list[Classification]:
    """Each text's requirement probabilities and carbon classes."""
    vectors = model.encoder.encode([mask_codes(text) for text in texts])
    requirements = model.heads["requirements"].probabilities(vectors)
    sentences = model.heads["sentences"].probabilities(vectors)
    return [
        Classification(probabilities, *carbon_classes(text, carbon))
        for text, probabilities, carbon in zip(texts, requirements, sentences, strict=True)
    ]


def carbon_classes(text: str, probabilities: Mapping[str, float]) -> tuple[SentenceKind, tuple[int, ...]]:
    """Relevant or not; then the kind; then the scopes, where those given by number need no guess."""
    if probabilities[RELEVANT] < 0.5 or not text.strip():
        return SentenceKind.IRRELEVANT, ()
    implied = tuple(number for label, number in SCOPES.items() if probabilities[label] >= 0.5)
    return max(KINDS, key=probabilities.__getitem__), named_scopes(text) or implied
