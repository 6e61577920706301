"""Conversations as the symbols that a flow is learned from and a report is drawn from."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from tactful.flow import symbols
from tactful.learning.draft import Plan
from tactful.learning.labels import name_for
from tactful.learning.moves import Move, Record
from tactful.learning.steps import actions_in
from tactful.ontology.schema import Task
from tactful.report.content import Became, State

_EXAMPLES = 8


@dataclass(frozen=True, slots=True)
class Event:
    turn: int
    symbol: str
    became: Became = "built_in"
    name: str = ""
    target: str = ""
    text: str = ""


class Speller:
    """Spells the conversations of one task."""

    def __init__(self, name: str, task: Task, plan: Plan) -> None:
        self._task, self._slot_of, self._step_of = task, plan.slot_of, plan.step_of[name]
        self._slots = set(task.asked_slots)

    def events(self, record: Record, acts: Mapping[int, str]) -> list[Event]:
        actions = list(actions_in(record))
        events = []
        for number, turn in enumerate(record.chat.turns):
            moves = record.in_turn(number)
            for part, utterance in enumerate(turn.parts):
                while actions and actions[0][0] < utterance.position:
                    events.append(self._action(number, actions.pop(0)[1]))
                events += [e for m in moves if m.segment.part == part for e in self._spelled(m)]
            if turn.speaker == "user":
                events.append(Event(number, symbols.user(acts[number])))
        return events + [self._action(len(record.chat.turns), label) for _, label in actions]

    def _action(self, turn: int, label: str) -> Event:
        name = name_for(label)
        is_step = name in self._task.steps
        return Event(
            turn, symbols.step(name), "system" if is_step else "dropped", name, name * is_step
        )

    def _spelled(self, move: Move) -> Iterator[Event]:
        turn, text = move.turn, move.segment.text
        for detail in move.details:
            slot = self._slot_of.get(detail.name, detail.name)
            if slot in self._slots:
                yield Event(turn, symbols.ask(slot), "question", move.state, slot, text)
            else:
                yield Event(turn, symbols.ask(slot), "dropped", move.state, "", text)
        if move.details or move.segment.is_stray:
            return
        if name := self._step_of.get(move.state):
            step = self._task.steps[name]
            became: Became = "system" if step.system or step.webhook else "statement"
            yield Event(turn, symbols.step(name), became, move.state, name, text)
        elif move.built_in:
            yield Event(
                turn, symbols.agent(move.built_in), "built_in", move.state, move.built_in, text
            )
        else:
            yield Event(turn, symbols.agent(f"say:{move.state}"), "dropped", move.state, "", text)


def spelled(events: list[Event]) -> list[str]:
    return [symbol for symbol, _ in groupby(event.symbol for event in events)]


def as_assistant(events: list[Event], opening: int | None) -> list[str]:
    """From the request on, and only what the assistant could do in a live chat."""
    return spelled(
        [
            event
            for event in events
            if event.turn >= (opening or 0) and event.became not in ("dropped", "system")
        ]
    )


def states_of(conversations: list[list[Event]]) -> dict[str, State]:
    """For the report: each symbol under the name of the state that mostly makes it."""
    by_symbol: dict[str, list[Event]] = defaultdict(list)
    for event in (event for events in conversations for event in events if event.name):
        by_symbol[event.symbol].append(event)
    states: dict[str, State] = {}
    for symbol, events in sorted(by_symbol.items(), key=lambda item: -len(item[1])):
        name = Counter(event.name for event in events).most_common(1)[0][0]
        if any(state.name == name for state in states.values()):
            name = f"{name} ({symbol.rpartition(':')[2]})"
        said = Counter(event.text for event in events if event.text)
        examples = [text for text, _ in said.most_common(_EXAMPLES)]
        states[symbol] = State(name, events[0].became, len(events), examples, events[0].target)
    return states
