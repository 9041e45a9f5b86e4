"""What Scopelens can say about a text, with no library."""

from collections.abc import Iterable
from pathlib import Path

from scopelens.indexer.classifier import classify_texts
from scopelens.indexer.model.model import load_model
from scopelens.records.classification import Classification


def classify(texts: Iterable[str] | str, model: str | Path | None = None) -> list[Classification]:
    """Each text's requirement probabilities, carbon kind and scopes."""
    return classify_texts([texts] if isinstance(texts, str) else list(texts), load_model(model))
