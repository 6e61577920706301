"""Label every utterance of a corpus."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from tactful.corpus.dialogs import Corpus, Speaker
from tactful.language.beliefs import BeliefModel
from tactful.language.encoder import shared_encoder
from tactful.learning.customer import act_model, encoded
from tactful.learning.moves import Move, Record
from tactful.learning.progress import Progress
from tactful.ontology.schema import Ontology

_BELIEFS = ("flexible", "satisfied", "neutral", "disappointed", "inflexible")
_NOTICEABLE = 0.2


@dataclass(frozen=True)
class Tag:
    dialog_id: str
    speaker: Speaker
    text: str
    state: str | None
    """An agent's message is in a state, and a customer's takes that of the message it answers."""
    act: str | None
    tactics: list[str]
    beliefs: dict[str, float]


def tag_records(
    corpus: Corpus,
    records: list[Record],
    ontology: Ontology | None,
    *,
    mask: bool,
    progress: Progress,
) -> Iterator[Tag]:
    encoder = shared_encoder()
    declared = {name: b.examples for name, b in ontology.beliefs.items()} if ontology else {}
    acts, beliefs = (
        act_model(encoder),
        BeliefModel.fit(declared or {name: [] for name in _BELIEFS}, encoder),
    )
    said = [each.text for _, each in corpus.in_input_order() if each.speaker == "user"]
    heard = {
        text: (
            acts.predict(text, vector)[0][0],
            {b: round(p, 2) for b, p in beliefs.predict(text, vector).items() if p >= _NOTICEABLE},
        )
        for text, vector in encoded(said, encoder, "Reading customers", progress)
    }
    tags = []
    for dialog, record in zip(corpus.dialogs, records, strict=True):
        chat, main, state = record.chat, _main_moves(record), None
        opening = [] if chat.opening is None else chat.turns[chat.opening].parts
        request = max(opening, key=lambda part: len(part.text), default=None)
        for position, utterance in zip(count(), dialog.utterances):
            act, believed = None, dict[str, float]()
            if utterance.speaker == "agent":
                move = main.get(position)
                state, act = (move.state, move.kind) if move else (None, None)
            elif utterance.speaker == "user":
                act, believed = heard[utterance.text]
                act = "request" if request and request.position == position else act
            text = chat.masked[position].anonymous if mask else utterance.text
            own = None if utterance.speaker == "system" else state
            tag = Tag(dialog.id, utterance.speaker, text, own, act, [], dict(believed))
            tags.append((utterance.position, tag))
    return (tag for _, tag in sorted(tags, key=lambda pair: pair[0]))


def _main_moves(record: Record) -> dict[int, Move]:
    """For each of the agent's messages: its last question, or else its longest statement."""

    def weight(move: Move) -> tuple[bool, bool, int]:
        asks = move.segment.is_question
        return bool(move.details), asks, 0 if asks else len(move.segment.text)

    return {
        record.chat.turns[move.turn].parts[move.segment.part].position: move
        for move in sorted(record.moves, key=weight)
    }
