import json
import shutil

from small_reports import SAFETY, WATER, paragraphs

from scopelens import Library, classify
from scopelens.indexer.model.model import MANIFEST, SHIPPED, WORDS
from scopelens.training.dataset import Dataset
from scopelens.training.examples import labelled
from scopelens.training.word_models import fit_word_model


def test_a_part_of_a_compound_is_enough():
    water = [labelled(f"Das Grundwasser am Standort {n} ist knapp.", "test", "gri:303-1") for n in "ABC"]
    others = [labelled(f"Das Personal am Standort {n} ist knapp.", "test", "none") for n in "ABC"]
    dataset = Dataset(water + others)
    model, column = fit_word_model("requirements", dataset), dataset.targets["requirements"].labels.index
    logits = [model.logits(text)[column("gri:303-1")] for text in ("Abwasser", "", "Personalkosten")]
    assert logits[0] > logits[1] > logits[2]
    assert model.logits("Grundwasser")[column("gri:401-1")] < 0


def test_a_model_without_word_models_still_serves(tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "model", ignore=shutil.ignore_patterns(WORDS))
    [plain], [with_words] = classify(WATER, tmp_path / "model"), classify(WATER)
    assert plain.requirements["gri:303-3"] > 10 * plain.requirements["gri:305-1"]
    assert plain.requirements != with_words.requirements


def test_a_library_of_the_first_release_needs_no_reindex(tmp_path):
    earlier = shutil.copytree(SHIPPED, tmp_path / "model")
    manifest = json.loads((earlier / MANIFEST).read_text()) | {"fingerprint": "f7a5b60d790fb2492cf092f8"}
    (earlier / MANIFEST).write_text(json.dumps(manifest))
    with Library.open(tmp_path / "library", earlier) as library:
        library.add_segments("a", paragraphs(SAFETY, WATER), "Acme")
    with Library.open(tmp_path / "library", "shipped") as library:
        assert library.search("groundwater")[0].page == 2
