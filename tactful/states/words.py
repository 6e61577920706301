"""Bags of words that keep no word: a column is a hash, so a saved model holds no text."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, HashingVectorizer
from sklearn.preprocessing import normalize

Analyzer = Callable[[str], list[str]]

_TOKEN = re.compile(r"\[\w+\]|[^\W_]+(?:'\w+)?|\?")
_MEANINGFUL = (
    "amount back bill call detail down else empty fill find first front full interest last many "
    "move much name out in serious show side system top when where why who"
)
_COURTESY = (
    "able actually alright awesome certainly course did does doing excellent good got great happen "
    "just kindly know let like need ok okay perfect plan planning prefer provide really specify "
    "sure tell want wish yes yeah"
)
_STOP_WORDS = (ENGLISH_STOP_WORDS - set(_MEANINGFUL.split())) | set(_COURTESY.split())
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")
_BUCKETS = 2**22


def tokens(text: str) -> list[str]:
    """Words, tags and question marks."""
    return _TOKEN.findall(text.lower().replace("’", "'").replace("e-mail", "email"))


def is_content(token: str) -> bool:
    return token != "?" and token.partition("'")[0] not in _STOP_WORDS and "'t" not in token


def keywords(text: str) -> list[str]:
    """What a text is about, however politely it is put."""
    words = (token for token in tokens(text) if is_content(token) and not token.startswith("["))
    return _with_bigrams([_ENDING.sub("", word) for word in words])


def phrasing(text: str) -> list[str]:
    """How a text is put: all its 1-2-grams, and how it opens."""
    return _with_bigrams(["^", *tokens(text)])


def frame(text: str) -> list[str]:
    """A text's grammar without its subject: "can i _ your _ ?"."""
    kept = (
        t if t[0] == "[" or t in ENGLISH_STOP_WORDS or not is_content(t) else "_"
        for t in tokens(text)
    )
    return _with_bigrams(["^", *(token for token, _ in groupby(kept)), "$"])


def content_ngrams(text: str) -> list[str]:
    """The 1-2-grams left once stop words are removed (Chhabra et al. 2019, §3.1)."""
    return _with_bigrams([token for token in tokens(text) if token not in ENGLISH_STOP_WORDS])


def _with_bigrams(words: list[str]) -> list[str]:
    return words + [" ".join(pair) for pair in pairwise(words)]


def fit_weights(texts: Sequence[str], analyzer: Analyzer, *, limit: int) -> NDArray[np.float64]:
    """The commonest terms' hashes in one row, and their inverse document frequencies in another."""
    hashes, counts = np.unique(_hashed(texts, analyzer).indices, return_counts=True)
    kept = np.argsort(-counts, kind="stable")[:limit]
    if len(recurring := kept[counts[kept] > 1]):
        kept = recurring
    if not len(kept):
        return np.array([[0.0], [1.0]])
    return np.array([hashes[kept], 1 + np.log(len(texts) / counts[kept])])


def weigh(
    texts: Sequence[str], analyzer: Analyzer, weights: NDArray[np.float64]
) -> sparse.csr_matrix:
    """One TF-IDF row a text, of unit length unless it has no known term."""
    hashes, rarity = weights
    counts = _hashed(texts, analyzer)[:, hashes.astype(np.int64)]
    return normalize(counts @ sparse.diags(rarity)).astype(np.float32)


def _hashed(texts: Sequence[str], analyzer: Analyzer) -> sparse.csr_matrix:
    return HashingVectorizer(
        analyzer=analyzer, n_features=_BUCKETS, binary=True, norm=None, alternate_sign=False
    ).transform(texts)
