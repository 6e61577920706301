"""Choose the next move. The flow proposes; the slots that Reason set dispose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tactful.dialogue.agenda import Agenda, contact_groups, open_slots
from tactful.flow import symbols
from tactful.flow.flow import Flow

# Acts answered by a remark, after which the conversation goes on in the same turn.
ASIDES = {
    "greet": "greet",
    "thank": "acknowledge",
    "ask_question": "answer",
    "ask_why": "explain",
    "ask_bot": "disclose",
    "ask_help": "help",
    "start_over": "start_over",
    "out_of_scope": "decline",
    "unclear": "clarify",
    "other": "decline",
}
# Acts whose answer is the whole turn.
WHOLE_ANSWERS = {
    "goodbye": "goodbye",
    "repeat": "repeat",
    "wait": "wait",
    "rest": "rest",
    "beyond": "offer_hand_off",
}
_MAIN_MOVES = (
    "prompt", "offer", "propose", "no_match", "prompt_choice", "prompt_change", "confirm",
    "close", "finish", "hand_off", "confirm_cancel", "cancel", "anything_else",
)  # fmt: skip
_FIXED_MOVES = tuple(dict.fromkeys([*ASIDES.values(), *WHOLE_ANSWERS.values(), *_MAIN_MOVES]))
_CONTINUING = {*ASIDES.values(), "close", "hand_off", "cancel"}
# Rasa ends a turn at ten actions, and the turn has to reach its question.
_MOST_REMARKS = 7
# After these the next request starts its flow afresh.
_ENDING = {"finish", "start_over", "cancel"}


@dataclass(frozen=True)
class View:
    """All that the policy may know: what a story test can give it."""

    act: str
    slots: Mapping[str, Any]
    # The outcome of a search made for this message, if there was one.
    search: str | None = None
    moves: Sequence[str] = ()
    flow_state: int = 0

    def listed(self, name: str) -> list[str]:
        return list(self.slots.get(name) or ())


@dataclass(frozen=True)
class Choice:
    move: str | None  # None: wait for the customer
    # Where the flow decided: its probability for each move that was permitted.
    odds: dict[str, float] = field(default_factory=dict)


def all_moves(slots: Sequence[str], agendas: Mapping[str, Agenda]) -> list[str]:
    steps = (f"step_{name}" for agenda in agendas.values() for name in agenda.statements)
    return list(dict.fromkeys([*_FIXED_MOVES, *steps, *(f"ask_{slot}" for slot in slots)]))


def action_name(move: str) -> str:
    return f"action_{move}"


def move_of(action: str) -> str | None:
    """None for an action that is not one of ours."""
    move = action.removeprefix("action_")
    ours = move in _FIXED_MOVES or move.startswith(("ask_", "step_"))
    return move if ours and move != action else None


def symbol_of(move: str) -> str:
    kind, _, name = move.partition("_")
    if kind in ("ask", "step"):
        return symbols.ask(name) if kind == "ask" else symbols.step(name)
    return symbols.agent(move)


class Chooser:
    def __init__(self, agendas: dict[str, Agenda], flows: Mapping[str, Flow]) -> None:
        self.agendas, self.flows = agendas, flows

    def task(self, slots: Mapping[str, Any]) -> str | None:
        only = next(iter(self.agendas)) if len(self.agendas) == 1 else None
        return slots.get("task") if slots.get("task") in self.agendas else only

    def walk(self, task: str | None, state: int, symbol: str) -> int:
        if task is None or symbol in map(symbols.agent, _ENDING):
            return 0
        fst = self.flows[task].fst
        # A stored conversation may be in a state that a refitted flow no longer has.
        return fst.step(state if state < len(fst.transitions) else fst.start, symbol)

    def choose(self, view: View) -> Choice:
        last = view.moves[-1] if view.moves else None
        if last is None and (first := ASIDES.get(view.act) or WHOLE_ANSWERS.get(view.act)):
            return Choice(first)
        if last is not None and last not in _CONTINUING and not last.startswith("step_"):
            return Choice(None)
        if move := self._interruption(view):
            return Choice(move)
        task, stage = self.task(view.slots), view.slots.get("stage")
        if stage == "closed":
            groups = contact_groups(self.agendas, task, view.slots.get("deals") or ())
            contact = open_slots(groups, self._settled(view))
            pending = view.listed("reopened") or contact
            return self._likeliest(task, view, pending) if pending else Choice("finish")
        if stage == "done":
            return Choice({"deny": "goodbye", "affirm": "prompt"}.get(view.act, "anything_else"))
        return Choice("prompt") if task is None else self._pursue(task, view)

    def _interruption(self, view: View) -> str | None:
        if not view.moves and view.act == "ask_human":
            return "hand_off"
        if view.slots.get("stage") == "cancelling":
            return "cancel" if view.act == "agree" else "confirm_cancel"
        return "cancel" if not view.moves and view.act == "cancel" else None

    def _pursue(self, task: str, view: View) -> Choice:
        agenda, settled = self.agendas[task], self._settled(view)
        pending = open_slots(agenda.required + agenda.optional, settled)
        # Narrowing comes last, and is no use once nothing matches or offers have been made.
        essential = [slot for slot in pending if slot not in agenda.narrowing]
        has_offered = view.slots.get("stage") not in (None, "gathering") or view.listed("earlier")
        if essential or view.search in ("near", "none") or has_offered:
            pending = essential
        if reopened := view.listed("reopened"):
            return self._likeliest(task, view, reopened)
        if view.slots.get("open_length"):
            # Without a set start, an end date would not say how long.
            length = view.slots["open_length"]
            pending = [s for s in essential if s not in agenda.group_of(length)] + [length]
        done = view.listed("steps_done") + [move.removeprefix("step_") for move in view.moves]
        steps = [
            f"step_{name}"
            for name, needs in agenda.statements.items()
            if name not in done and set(needs).isdisjoint(pending)
            if len(view.moves) < _MOST_REMARKS
        ]
        if pending or steps:
            return self._likeliest(task, view, pending, steps)
        return Choice(self._conclude(agenda, view))

    def _conclude(self, agenda: Agenda, view: View) -> str:
        stage = view.slots.get("stage")
        if agenda.ends_in == "hand_off":
            return "hand_off"
        if view.search:
            return {"found": "offer", "near": "propose", "none": "no_match"}[view.search]
        if stage == "confirming" and view.act == "agree":
            return "close"
        if view.act in ("deny", "change") or stage == "stuck":
            return "prompt_change"
        if agenda.ends_in == "request" or view.slots.get("chosen"):
            return "confirm"
        return "prompt_choice"

    def _likeliest(
        self, task: str | None, view: View, slots: Sequence[str], steps: Sequence[str] = ()
    ) -> Choice:
        moves = {symbol_of(move): move for move in [*(f"ask_{slot}" for slot in slots), *steps]}
        if task is None:
            return Choice(next(iter(moves.values())))
        flow = self.flows[task]
        ready = flow.ordering.ready(list(moves))
        state = view.flow_state if view.flow_state < len(flow.fst.transitions) else flow.fst.start
        odds = {move: flow.fst.probability(state, s) for s, move in moves.items() if s in ready}
        # A question that is still unanswered is put again, not swapped for another.
        unanswered = (f"ask_{slot}" for slot in view.listed("asked") if slot in slots)
        return Choice(next(unanswered, None) or max(odds, key=odds.__getitem__), odds)

    def _settled(self, view: View) -> set[str]:
        known = {name for name, value in view.slots.items() if value is not None}
        return {*known, *view.listed("waived"), *view.listed("skipped")}
