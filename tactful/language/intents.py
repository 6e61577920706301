"""Which intent a message has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.language.classifier import Classifier
from tactful.language.clauses import clauses
from tactful.language.encoder import Vectors
from tactful.language.wording import MAX_CHARACTERS, NEGATIONS, words

_FILE = "intents.npz"

# Deals are closed on these, so any reservation in the message caps their joint probability.
_CONSENT = ("affirm", "accept")
_RESERVED_CONSENT = 0.3
_RESERVATION = re.compile(
    rf"\b({'|'.join(sorted(NEGATIONS))}|but|if|unless|provided|as long as|assuming|except|though"
    r"|although|however|instead|maybe|perhaps|possibly|probably|might|almost|later|yet|wait|until"
    r"|hold (on|off)|hang on|before|once (i|we|you|my)|after (i|we|you|my)|let me (think|check|ask)"
    r"|cancel|stop|kidding|tomorrow|refuse|decline|reject|doubt|forget|unable|unsure|so far"
    r"|would have|(was|were) going to|elsewhere|i guess)\b"
)
_NO_RESERVATION = re.compile(
    r"\b(no (problem|worries|changes?|objections?|doubt|complaints)|(do not see )?why not|not bad"
    r"|(can|do) not wait|nothing (else )?to change|could not be better|not a problem"
    r"|if you (would|could|can)( please)?$|before (it is|they are) gone|before i change my mind)"
)
_POLITE_REQUEST = re.compile(r"\b(can|could|would|will|may) (you|i|we)\b")


@dataclass(frozen=True)
class IntentModel:
    _classifier: Classifier

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Sequence[str], vectors: Vectors) -> "IntentModel":
        return cls(Classifier.fit(texts, labels, vectors))

    def predict(self, text: str, vector: Vectors) -> list[tuple[str, float]]:
        """Every intent with its probability, best first."""
        shares = self._classifier.predict(text, vector)
        consent = sum(shares.get(intent, 0) for intent in _CONSENT)
        others = sum(share for intent, share in shares.items() if intent not in _CONSENT)
        if consent > _RESERVED_CONSENT and others and has_reservation(text):
            lower, raise_ = _RESERVED_CONSENT / consent, (1 - _RESERVED_CONSENT) / others
            shares = {
                intent: share * (lower if intent in _CONSENT else raise_)
                for intent, share in shares.items()
            }
        return sorted(shares.items(), key=lambda pair: -pair[1])

    def save(self, folder: Path) -> None:
        self._classifier.save(folder / _FILE)

    @classmethod
    def load(cls, folder: Path) -> "IntentModel":
        return cls(Classifier.load(folder / _FILE))


def has_reservation(text: str) -> bool:
    said = _NO_RESERVATION.sub("", " ".join(words(text)))
    parts = clauses(said.split())
    # What was not read, or holds no words, cannot be taken as consent.
    if len(text) > MAX_CHARACTERS or not clauses(words(text)) or _RESERVATION.search(said):
        return True
    return any(not (part.asserted or _POLITE_REQUEST.search(part.text)) for part in parts)
