"""One customer message, as the NLU components understood it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tactful.language.reading import Entity


@dataclass(frozen=True)
class Message:
    text: str
    # Each intent's probability, best first.
    intents: Mapping[str, float] = field(default_factory=dict)
    entities: Sequence[Entity] = ()
    beliefs: Mapping[str, float] = field(default_factory=dict)
    # A subject (None for "that") and whether the customer called it fixed.
    stances: Sequence[tuple[str | None, bool]] = ()
    topic: str | None = None
    too_long: bool = False

    @property
    def intent(self) -> str:
        return next(iter(self.intents), "")

    @property
    def confidence(self) -> float:
        return self.intents.get(self.intent, 0.0)

    @classmethod
    def from_parse(cls, parse: Mapping[str, Any]) -> "Message":
        """From Rasa's parse data, in which a triggered intent has none of our own keys."""
        text = parse.get("text") or ""
        ranking = parse.get("intent_ranking") or [parse.get("intent") or {}]
        return cls(
            text=text,
            intents={i["name"]: i.get("confidence", 1.0) for i in ranking if i.get("name")},
            entities=[
                Entity(e["entity"], e["start"], e["end"], text[e["start"] : e["end"]])
                for e in parse.get("entities") or ()
                if e.get("extractor") == "SlotExtractor"
            ],
            beliefs=parse.get("beliefs") or {},
            stances=[(subject, fixed) for subject, fixed in parse.get("stances") or ()],
            topic=parse.get("topic"),
            too_long=bool(parse.get("too_long")),
        )
