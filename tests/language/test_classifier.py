import numpy as np
import pytest

from tactful.language import classifier
from tactful.language.classifier import Classifier

TEXTS = ["it works", "it is working", "it does not work", "it isn't working", "hello", "hi there"]
LABELS = ["good", "good", "bad", "bad", "greet", "greet"]


def test_overfits_a_toy_set_and_survives_saving(encoder, tmp_path):
    vectors = encoder.encode(TEXTS)
    Classifier.fit(TEXTS, LABELS, vectors).save(tmp_path / "toy.npz")
    loaded, refitted = Classifier.load(tmp_path / "toy.npz"), Classifier.fit(TEXTS, LABELS, vectors)
    for text, label, vector in zip(TEXTS, LABELS, vectors, strict=True):
        shares = loaded.predict(text, vector)
        assert shares == refitted.predict(text, vector)
        assert shares[label] > 0.5
        assert sum(shares.values()) == pytest.approx(1)


def test_wording_alone_tells_a_negation_apart():
    same = np.full((6, 4), 0.5, dtype=np.float32)
    model = Classifier.fit(TEXTS, LABELS, same)
    assert model.predict("that doesnt work", same[0])["bad"] > 0.5


def test_the_same_text_under_two_labels_splits_the_probability(encoder):
    vectors = encoder.encode(["fine", "fine"])
    shares = Classifier.fit(["fine", "fine"], ["a", "b"], vectors).predict("fine", vectors[0])
    assert shares["a"] == pytest.approx(0.5, abs=0.01)


def test_too_many_examples_thin_the_largest_label_only(encoder, monkeypatch):
    monkeypatch.setattr(classifier, "MAX_EXAMPLES", 10)
    texts, labels = [f"{n} boxes" for n in range(30)] + TEXTS, ["count"] * 30 + LABELS
    vectors = encoder.encode(texts)
    model = Classifier.fit(texts, labels, vectors)
    assert len(model.examples) == 10
    assert np.array_equal(model.examples[-6:], vectors[-6:])
