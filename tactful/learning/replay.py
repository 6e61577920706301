"""Replay a conversation to the policy: would it have done what the agent did?"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from tactful.dialogue.choose import Chooser, View, action_name, symbol_of
from tactful.flow import symbols
from tactful.language.extraction.extractor import Extractor
from tactful.language.guard import MAX_CHARACTERS
from tactful.learning.moves import Record
from tactful.learning.sequences import Event

# Only whether a date was given matters, and the same input must give the same output.
_ANY_DAY = date(2000, 1, 1)
_GIVEN = "given"
_CONCLUDING = ("confirm", "hand_off")

StoryStep = dict[str, Any]


@dataclass(frozen=True)
class Exchange:
    given: tuple[str, ...]
    """The slots that the customer has filled since the agent's last question."""
    asked: tuple[str, ...]
    """The slots that the agent then asks for. None, once the questions are over."""


@dataclass
class Replay:
    agreed: int = 0
    moves: int = 0
    story: list[StoryStep] = field(default_factory=list)


def exchanges(
    record: Record, events: Sequence[Event], slots: Collection[str], extractor: Extractor
) -> list[Exchange]:
    """`slots` are those that the task asks for before it ends."""
    found: list[Exchange] = []
    given: dict[str, None] = {}
    asked: list[str] = []
    for number, turn in enumerate(record.chat.turns):
        if turn.speaker == "user":
            text = " ".join(each.original for each in record.chat.messages(number))[:MAX_CHARACTERS]
            reading = extractor.read(
                text, extractor.find(text), asked=asked[:1], known={}, today=_ANY_DAY, slots=slots
            )
            given |= dict.fromkeys([*asked, *reading.wishes, *(d.slot for d in reading.doubts)])
        elif number > (record.chat.opening or 0):
            questions = (e for e in events if e.turn == number and e.became == "question")
            if asked := list(dict.fromkeys(e.target for e in questions if e.target in slots)):
                found.append(Exchange(tuple(given), tuple(asked)))
                given = {}
    return [*found, Exchange(tuple(given), ())]


def replay(chooser: Chooser, task: str, conversation: Sequence[Exchange]) -> Replay:
    """One move is scored for each turn of questions, and one for stopping when the agent did."""
    player = _Player(chooser, task)
    for number, exchange in enumerate(conversation):
        act, changes = "inform" if number else "request", dict.fromkeys(exchange.given, _GIVEN)
        if not exchange.asked and chooser.agendas[task].ends_in == "offer":
            break  # what follows depends on the catalog
        move = player.hear(act, changes)
        expected = [f"ask_{slot}" for slot in exchange.asked] or _CONCLUDING
        player.result.moves += 1
        player.result.agreed += move in expected
    if player.slots.get("stage") == "confirming":
        player.hear("agree", {})
    return player.result


class _Player:
    """Gives the policy what Reason would, and writes it down as a story."""

    def __init__(self, chooser: Chooser, task: str) -> None:
        self._chooser, self._task, self._state = chooser, task, 0
        self.slots: dict[str, Any] = {}
        self.result = Replay()

    def hear(self, act: str, given: dict[str, str]) -> str | None:
        """The move with which the assistant ends its turn."""
        intent = {"request": self._task, "agree": "affirm"}.get(act, act)
        self.result.story.append({"intent": intent})
        self._set({**({} if self.slots else {"task": self._task}), "act": act, **given})
        self._walk(symbols.user(act))
        moves: list[str] = []
        while move := self._chooser.choose(View(act, self.slots, None, moves, self._state)).move:
            moves.append(move)
            self.result.story.append({"action": action_name(move)})
            self._walk(symbol_of(move))
            if move.startswith("step_"):
                done = self.slots.get("steps_done", [])
                self._set({"steps_done": [*done, move.removeprefix("step_")]})
            elif move in ("confirm", "close", "hand_off"):
                self._set({"stage": "confirming" if move == "confirm" else "closed"})
        return "hand_off" if "hand_off" in moves else moves[-1] if moves else None

    def _set(self, changes: dict[str, Any]) -> None:
        self.slots |= changes
        self.result.story.append({"slot_was_set": [{k: v} for k, v in changes.items()]})

    def _walk(self, symbol: str) -> None:
        self._state = self._chooser.walk(self._task, self._state, symbol)
