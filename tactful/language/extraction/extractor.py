"""Find the details in a message, then read them as values of an ontology's slots."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache

from tactful.language.extraction import choices, places
from tactful.language.extraction.message import Findings, Message
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Entity, Reading, Wish
from tactful.ontology.schema import Ontology

# What an entity is called when its wording does not settle its slot.
KINDS = ("place", "choice", "date", "duration", "money", "number", "party", "name", "email", "phone", "id")

_message = lru_cache(maxsize=16)(Message)


class Extractor:
    def __init__(self, ontology: Ontology, vocabulary: Mapping[str, Collection[str]]) -> None:
        self._slots = ontology.slots
        self._choices = choices.Choices(self._slots, vocabulary)
        self._places = places.Places(self._slots, vocabulary, self._choices.lists)

    def find(self, text: str) -> list[Entity]:
        findings = Findings(_message(text))
        self._places.find(findings)
        self._choices.find(findings)
        return [findings.message.entity(s) for s in sorted(findings.spans, key=lambda s: s.start)]

    def read(
        self,
        text: str,
        entities: Iterable[Entity],
        *,
        asked: Sequence[str],
        known: Mapping[str, Wish],
        today: date,
        slots: Collection[str] | None = None,
    ) -> Reading:
        message = _message(text)
        spans = [message.span(e.name, e.start, e.end) for e in entities]
        allowed = {n: slot for n, slot in self._slots.items() if slots is None or n in slots}
        turn = Turn(message, spans, allowed, asked, known, today)
        self._places.read(turn)
        self._choices.read(turn)
        return turn.reading
