"""The built-in belief examples, which both the belief model and the stance reader learn from."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from tactful.language.classifier import Classifier
from tactful.language.encoder import Encoder, Vectors
from tactful.language.wording import DATA, read_examples

NEUTRAL = "neutral"


def builtin_beliefs() -> dict[str, list[str]]:
    return read_examples(DATA / "beliefs.yml")


@lru_cache(maxsize=1)
def _encoded(encoder: Encoder) -> tuple[list[tuple[str, str]], Vectors]:
    pairs = [(text, name) for name, texts in builtin_beliefs().items() for text in texts]
    return pairs, encoder.encode([text for text, _ in pairs])


def fit_beliefs(extra: Mapping[str, Sequence[str]], encoder: Encoder) -> Classifier:
    """A classifier for every built-in belief, and for those that `extra` has examples of."""
    pairs, vectors = _encoded(encoder)
    if added := [(text, name) for name, texts in extra.items() for text in texts]:
        pairs = pairs + added
        vectors = np.vstack([vectors, encoder.encode([text for text, _ in added])])
    return Classifier.fit([text for text, _ in pairs], [name for _, name in pairs], vectors)
