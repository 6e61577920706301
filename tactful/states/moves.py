"""Which general move a segment makes (asking, offering, informing...), whatever it is about.

Model-written examples give a first guess, which knows nothing of the corpus. Co-training adapts it:
the customer's turns around each segment correct the guesses, and the segments' own features are
fitted to the result. So "It leaves at [time]" becomes an offer where it is answered like one.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy import linalg
from scipy.special import softmax
from sklearn.preprocessing import normalize

from tactful.language.classifier import Classifier
from tactful.language.encoder import Vectors
from tactful.language.wording import read_examples

_EXAMPLES = Path(__file__).with_name("moves.yml")
_ROUNDS = 6
_OWN_RIDGE = 30.0
_CONTEXT_RIDGE = 3.0
# Keeps a context that seems to rule a move out from overriding plain words.
_DOUBT = 0.02
_CONTEXT_POWER = 2
_SHARPNESS = 6.0
# The ridge is set for this many segments; it would flatten every guess in a much smaller corpus.
_FULL_RIDGE = 5000


def guess_moves(
    texts: Sequence[str], embeddings: Vectors, embed: Callable[[Sequence[str]], Vectors]
) -> Vectors:
    """For each text, the probability of each move, from the examples alone."""
    examples = read_examples(_EXAMPLES)
    wordings = [text for each in examples.values() for text in each]
    moves = [move for move, each in examples.items() for _ in each]
    classifier = Classifier.fit(wordings, moves, embed(wordings))
    guesses = {
        text: list(classifier.predict(text, embedding).values())
        for text, embedding in dict(zip(texts, embeddings, strict=True)).items()
    }
    return np.array([guesses[text] for text in texts], dtype=np.float32)


def fit_move_weights(own: Vectors, around: Vectors, guesses: Vectors) -> Vectors:
    """Weights for `move_shares`. `own` and `around` describe each segment and its neighbours."""
    from_own = _ridge(own, _OWN_RIDGE * min(1, len(own) / _FULL_RIDGE))
    from_context = _ridge(around, _CONTEXT_RIDGE)
    for _ in range(_ROUNDS):
        confident = normalize(guesses**2, "l1")
        expected = _linear(around, from_context(confident)).clip(0)
        lift = (expected + _DOUBT) / (confident.mean(axis=0) + _DOUBT)
        weights = _SHARPNESS * from_own(normalize(confident * lift**_CONTEXT_POWER, "l1"))
        guesses = move_shares(own, weights)
    return weights


def move_shares(own: Vectors, weights: Vectors) -> Vectors:
    shares: Vectors = softmax(_linear(own, weights), axis=1)
    return shares


def _linear(features: Vectors, weights: Vectors) -> Vectors:
    scores: Vectors = features @ weights[:-1] + weights[-1]
    return scores


def _ridge(features: Vectors, penalty: float) -> Callable[[Vectors], Vectors]:
    """From targets to weights, with the intercept last. Every round shares one factorisation."""
    mean = features.mean(axis=0)
    centred = features - mean
    factor = linalg.cho_factor(centred.T @ centred + penalty * np.eye(len(mean)))

    def fit(targets: Vectors) -> Vectors:
        slopes = linalg.cho_solve(factor, centred.T @ targets)
        return np.vstack([slopes, targets.mean(axis=0) - mean @ slopes]).astype(np.float32)

    return fit
