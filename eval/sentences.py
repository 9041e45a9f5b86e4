"""Carbon sentence classes: ours beside the thesis's classifiers and its ways of balancing."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.under_sampling import NearMiss
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from scopelens.eval.bench import Bench, Figure
from scopelens.indexer.classifier import KINDS, RELEVANT, SCOPES, carbon_classes
from scopelens.indexer.model.model import LAYERS
from scopelens.indexer.terms import terms
from scopelens.records.classification import SentenceKind
from scopelens.texts import classify
from scopelens.training import sources
from scopelens.training.dataset import Dataset
from scopelens.training.examples import Example
from scopelens.training.heads import fit_head
from scopelens.training.run import centred_encoder
from scopelens.training.settings import Settings
from scopelens.training.splits import is_validation

FOLDS = 5
CLASSIFIERS: dict[str, Callable[[], Any]] = {
    "Naive Bayes": MultinomialNB,
    "random forest": lambda: RandomForestClassifier(40, random_state=0),
    "SVC": lambda: LinearSVC(random_state=0),
}
BALANCING: dict[str, Callable[[], Any] | None] = {
    "unbalanced": None,
    "SMOTE": lambda: SMOTE(k_neighbors=2, random_state=0),
    "oversampling": lambda: RandomOverSampler(random_state=0),
    "NearMiss": lambda: NearMiss(version=2),
    "written sentences": None,
}
Classes = tuple[str, str]


def measure_sentences(bench: Bench) -> Iterator[Figure]:
    """The shipped model, on the companies that training held back and on ClimateBERT-NetZero."""
    held = [example for example in sources.pointed_sentences(bench.corpus) if is_validation(example.company)]
    found = classify([example.text for example in held], bench.model.folder)
    yield from _scored(
        "Sentences of validation companies", "Scopelens", held, [_classes(c.kind, c.scopes) for c in found]
    )
    rows = bench.corpus.rows("targets/climatebert-netzero-dev.csv")
    said = [
        c.kind is SentenceKind.TARGET for c in classify([row["text"] for row in rows], bench.model.folder)
    ]
    yield Figure(
        "ClimateBERT-NetZero dev",
        "Scopelens",
        "F1",
        100 * f1_score([r["label"] != "none" for r in rows], said),
    )


def measure_sentence_baselines(bench: Bench) -> Iterator[Figure]:
    """Cross-validation in which no company is on both sides of a fold."""
    task, real = "Sentences, cross-validated", list(sources.pointed_sentences(bench.corpus))
    examples = real + [example for example in sources.written_examples() if example.carbon]
    written = np.arange(len(real), len(examples))
    folds = list(
        GroupKFold(FOLDS).split(real, groups=[example.company.split()[0].lower() for example in real])
    )
    in_fold_order = [real[row] for _, tested in folds for row in tested]
    for name, balancing in product(CLASSIFIERS, BALANCING):
        extra = written if balancing == "written sentences" else written[:0]
        found = [
            c
            for kept, tested in folds
            for c in _classic(examples, np.r_[kept, extra], tested, name, balancing)
        ]
        yield from _scored(task, f"{name}, {balancing}", in_fold_order, found)
    (work := bench.cache / "training").mkdir(parents=True, exist_ok=True)
    vectors = centred_encoder(Settings(), work).export(work / LAYERS).encode([e.text for e in examples])
    found = []
    for kept, tested in folds:
        rows = np.r_[kept, written]
        head = fit_head(
            "sentences", vectors[rows], Dataset([examples[row] for row in rows]), Settings()
        ).exported()
        probabilities = head.probabilities(vectors[tested])
        found += [
            _classes(*carbon_classes(real[row].text, p)) for row, p in zip(tested, probabilities, strict=True)
        ]
    yield from _scored(task, "our head on frozen vectors", in_fold_order, found)


def _classic(examples: Sequence[Example], kept: Any, tested: Any, name: str, balancing: str) -> list[Classes]:
    """Kinds, and each set of scopes as a class of its own, from TF-IDF."""
    tfidf = TfidfVectorizer(analyzer=lambda text: terms(text, "en"), min_df=2)
    trained = tfidf.fit_transform([examples[row].text for row in kept])
    asked = tfidf.transform([examples[row].text for row in tested])
    kinds, scopes = np.array([_truth(examples[row]) for row in kept]).T

    def predicted(inputs: Any, classes: Any) -> Any:
        sampler = BALANCING[balancing]
        return (
            CLASSIFIERS[name]()
            .fit(*(sampler().fit_resample(inputs, classes) if sampler else (inputs, classes)))
            .predict(asked)
        )

    relevant = kinds != SentenceKind.IRRELEVANT
    pairs = zip(predicted(trained, kinds), predicted(trained[relevant], scopes[relevant]), strict=True)
    return [(kind, "" if kind == SentenceKind.IRRELEVANT else scope) for kind, scope in pairs]


def _scored(
    task: str, system: str, examples: Sequence[Example], found: Sequence[Classes]
) -> Iterator[Figure]:
    """Macro F1 over the four kinds, and over Scope 1, 2, 3 and general in the truly relevant sentences."""
    truth = [_truth(example) for example in examples]
    yield Figure(
        task,
        system,
        "kind, macro F1",
        100 * f1_score([t[0] for t in truth], [f[0] for f in found], average="macro"),
    )
    pairs = [(t[1], f[1]) for t, f in zip(truth, found, strict=True) if t[0] != SentenceKind.IRRELEVANT]
    right, said = (
        [[*(n in scopes for n in "123"), not scopes] for scopes in side] for side in zip(*pairs, strict=True)
    )
    yield Figure(task, system, "scope, macro F1", 100 * f1_score(right, said, average="macro"))


def _truth(example: Example) -> Classes:
    kind = (
        next(k for k in KINDS if example.carbon[k]) if example.carbon[RELEVANT] else SentenceKind.IRRELEVANT
    )
    return _classes(kind, [number for label, number in SCOPES.items() if example.carbon.get(label)])


def _classes(kind: SentenceKind, scopes: Sequence[int]) -> Classes:
    return str(kind), "".join(map(str, scopes))
