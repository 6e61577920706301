"""Encode no segment twice, without holding a large corpus's vectors in memory."""

from collections.abc import Callable, Sequence

import numpy as np

from tactful.language.encoder import Encoder, Vectors, shared_encoder

BATCH = 500


class Embedder:
    def __init__(self, encoder: Encoder | None = None) -> None:
        self._encoder = encoder
        self._kept: dict[str, Vectors] = {}

    def keep(self, texts: Sequence[str], report: Callable[[int], None] | None = None) -> Vectors:
        """Embed texts that will be asked for again, reporting how many distinct ones are done."""
        distinct = list(dict.fromkeys(texts))
        for start in range(0, len(distinct), BATCH):
            batch = distinct[start : start + BATCH]
            self._kept.update(zip(batch, self.embed(batch), strict=True))
            if report:
                report(len(self._kept))
        return self.embed(texts)

    def embed(self, texts: Sequence[str]) -> Vectors:
        fresh: dict[str, Vectors] = {}
        if new := [text for text in texts if text not in self._kept]:
            fresh.update(zip(new, (self._encoder or shared_encoder()).encode(new), strict=True))
        return np.array([fresh[text] if text in fresh else self._kept[text] for text in texts])
