import logging

import numpy as np
import pytest
import torch
from small_reports import SAFETY, WATER, paragraphs

from scopelens import Library, classify
from scopelens.errors import UsageError
from scopelens.training import run, sources
from scopelens.training.metrics import average_precision, sensitivity
from scopelens.training.network import TrainableEncoder, pinned
from scopelens.training.settings import Settings

OTHER_BASE = "sentence-transformers/all-MiniLM-L6-v2"


def test_the_papers_metrics():
    assert average_precision([4, 4, 7, 9, 2], {7, 2}, 3) == pytest.approx(1 / 4)
    assert sensitivity([4, 4, 7, 9, 2], {7, 2}, 3) == 1 / 2
    assert average_precision([1, 2, 3], {1, 2, 3, 4}, 3) == 1


@pytest.mark.parametrize("name", [Settings.base_model, OTHER_BASE])
def test_the_exported_graph_computes_what_torch_does(tmp_path, name):
    encoder, texts = TrainableEncoder(pinned(name)), [WATER, "Kurz."]
    encoder.centre += 0.01
    with torch.no_grad():
        expected = encoder([encoder.token_ids(text) for text in texts]).numpy()
    np.testing.assert_allclose(
        encoder.export(tmp_path / "a.onnx", int8=False).encode(texts), expected, atol=1e-4
    )
    assert (encoder.export(tmp_path / "b.onnx").encode(texts) * expected).sum(axis=1).min() > 0.9


def test_a_users_labels_train_a_model_that_a_library_uses(tmp_path, monkeypatch, caplog):
    few = list(sources.written_examples())[::12]
    monkeypatch.setattr(sources, "written_examples", lambda: iter(few))
    monkeypatch.setattr(run, "CENTRE_SAMPLE", 20)
    bees = [f"own:bees;We keep {count} beehives on the roof and sell the honey." for count in range(2, 40)]
    (labels := tmp_path / "labels.csv").write_text("\n".join(["Requirements;Text", *bees, f";{SAFETY}"]))
    settings = Settings(base_model=OTHER_BASE, tokens=3000, rounds=2, hidden=64)
    monkeypatch.setattr(run, "GRID_LEARNING_RATES", (settings.learning_rate,))
    with caplog.at_level(logging.INFO):
        run.train(tmp_path / "model", labels=labels, settings=settings, grid=True)
    assert all(f"dropout {dropout}: validation" in caplog.text for dropout in run.GRID_DROPOUTS)
    hives, water = classify(["Our bees made honey.", WATER], tmp_path / "model")
    assert hives.requirements["own:bees"] > water.requirements["own:bees"]
    with Library.open(tmp_path / "library", tmp_path / "model") as library:
        library.add_segments("a", paragraphs(SAFETY, WATER), "Acme")
        assert library.search("groundwater")[0].page == 2

    with pytest.raises(UsageError, match="already holds a model"):
        run.train(tmp_path / "model", labels=labels, settings=settings)
    (tmp_path / "model" / "model.json").unlink()
    with caplog.at_level(logging.INFO):
        run.train(tmp_path / "model", labels=labels, settings=settings)
    assert "resuming after round 2" in caplog.text


def test_a_bad_label_names_its_line(tmp_path):
    (labels := tmp_path / "labels.csv").write_text("text,requirements\nWater.,GRI 303-3\nMore.,GRI 999-9\n")
    with pytest.raises(UsageError, match="line 3: unknown requirement"):
        run.train(tmp_path / "model", labels=labels)
