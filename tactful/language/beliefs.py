"""What a message shows of the customer's state of mind (Chhabra et al. 2019, §4)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tactful.language.belief_examples import NEUTRAL, fit_beliefs
from tactful.language.classifier import Classifier
from tactful.language.clauses import clauses
from tactful.language.encoder import Encoder, Vectors, shared_encoder
from tactful.language.stance_cues import lexicon
from tactful.language.stances import StanceReader
from tactful.language.wording import words

# Details drown a remark in the whole message's vector. So when the whole is not plainly neutral,
# its clauses are read one by one, and a belief that one of them clearly shows is taken.
_PLAINLY_NEUTRAL = 0.97
_CLEAR = 0.6
_CLAUSE_PASSES = 4
# The strength of "flexible" or "inflexible" when a listed wording says so outright.
_STATED = 0.9


@cache
def _stance_reader() -> StanceReader:
    return StanceReader(lexicon().implied)


@dataclass(frozen=True)
class BeliefModel:
    _declared: list[str]
    _classifier: Classifier
    _encoder: Encoder

    @classmethod
    def fit(cls, examples: Mapping[str, Sequence[str]], encoder: Encoder) -> "BeliefModel":
        """`examples` has every declared belief, with the author's own examples if any."""
        return cls(list(examples), fit_beliefs(examples, encoder), encoder)

    def predict(self, text: str, vector: Vectors) -> dict[str, float]:
        """Each declared belief's strength, from 0 to 1. Several can be strong at once."""
        if not self._declared:
            return {}
        shares = self._classifier.predict(text, vector)
        if shares[NEUTRAL] < _PLAINLY_NEUTRAL:
            for remark in self._remarks(text):
                own = self._classifier.predict(remark, self._encoder.encode([remark])[0])
                belief = max(own, key=own.__getitem__)
                if belief != NEUTRAL and own[belief] >= _CLEAR:
                    shares[belief] = max(shares[belief], own[belief])
                    shares[NEUTRAL] = min(shares[NEUTRAL], own[NEUTRAL])
        if stated := {stance.fixed for stance in _stance_reader().read(text)}:
            for belief, fixed in (("inflexible", True), ("flexible", False)):
                shares[belief] = max(shares[belief], _STATED) if fixed in stated else 0.0
            shares[NEUTRAL] = min(shares[NEUTRAL], 1 - _STATED)
        return {name: shares.get(name, 0.0) for name in self._declared}

    def save(self, folder: Path) -> None:
        self._classifier.save(folder / "beliefs.npz")
        (folder / "beliefs.json").write_text(json.dumps(self._declared))

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "BeliefModel":
        """`encoder` is the one it was fitted with."""
        declared = json.loads((folder / "beliefs.json").read_text())
        return cls(declared, Classifier.load(folder / "beliefs.npz"), encoder or shared_encoder())

    def _remarks(self, text: str) -> list[str]:
        parts = clauses(words(text))
        remarks = [part.text for part in parts if part.asserted and part.end - part.start > 1]
        # Those with figures in them are likelier to be details.
        remarks.sort(key=lambda remark: any(map(str.isdigit, remark)))
        return remarks[:_CLAUSE_PASSES] if len(parts) > 1 else []
