"""The policy that walks the learned flow."""

import json
from dataclasses import asdict
from itertools import takewhile
from pathlib import Path
from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException

from tactful.dialogue.agenda import Agenda, agendas_of
from tactful.dialogue.choose import Choice, Chooser, View, action_name, move_of, symbol_of
from tactful.dialogue.names import APOLOGY, FLOW_STATE, LISTEN, REASON
from tactful.fingerprints import code_of, fingerprint
from tactful.flow import symbols
from tactful.flow.flow import load_flows, save_flows
from tactful.project import current_project
from tactful.server.patches import speed_up_turns

from .mistakes import as_rasa_error

_AGENDAS, _FLOWS = "agendas.json", "flow.json"


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True
)
class FlowPolicy(Policy):
    _chooser: Chooser

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # Below RulePolicy, so that an author's Rasa rules win.
        return {"priority": 2}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with as_rasa_error():
            project = current_project()
            agendas = _agendas_as_json()
        flow = [project.flow_file] if project.flow_file.exists() else []
        return fingerprint(agendas, [*flow, *code_of(Path(__file__))])

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        """The flow is learned from transcripts beforehand; this puts it in the model."""
        if REASON not in domain.action_names_or_texts:
            raise InvalidConfigException(
                "FlowPolicy needs the ontology's slots and actions. Under `importers` in "
                "config.yml, add: - name: tactful.components.importer.OntologyImporter"
            )
        with self._model_storage.write_to(self._resource) as folder, as_rasa_error():
            (folder / _AGENDAS).write_text(_agendas_as_json(), encoding="utf-8")
            save_flows(current_project().flows, folder / _FLOWS)
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "FlowPolicy":
        speed_up_turns()  # here, so that `rasa shell` and `rasa run` gain from it too
        policy = cls(config, model_storage, resource, execution_context)
        with model_storage.read_from(resource) as folder:
            saved = json.loads((folder / _AGENDAS).read_bytes())
            agendas = {task: Agenda(**agenda) for task, agenda in saved.items()}
            policy._chooser = Chooser(agendas, load_flows(folder / _FLOWS))
        return policy

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        slots = tracker.current_slot_values()
        state = self._flow_state(tracker, slots)
        action, choice = self._next_action(tracker, slots, state)
        return self._prediction(
            confidence_scores_for(action, 1.0, domain),
            # Applied whichever policy wins, so that the next walk can start from here.
            events=[SlotSet(FLOW_STATE, state)] if state != slots.get(FLOW_STATE) else None,
            action_metadata={"state": state, "odds": choice.odds} if choice.odds else None,
        )

    def _next_action(
        self, tracker: DialogueStateTracker, slots: dict[str, Any], state: int
    ) -> tuple[str, Choice]:
        turn = [*takewhile(lambda e: not isinstance(e, UserUttered), reversed(tracker.events))][
            ::-1
        ]
        actions = [e.action_name or "" for e in turn if isinstance(e, ActionExecuted)]
        fresh = {e.key: e.value for e in turn if isinstance(e, SlotSet)}
        moves = list(filter(None, map(move_of, actions)))
        if len(turn) == len(tracker.events) or len(moves) < len(actions):
            return LISTEN, Choice(None)
        if not fresh.get("act") or (moves and _went_unanswered(tracker, turn)):
            return APOLOGY, Choice(None)
        choice = self._chooser.choose(View(fresh["act"], slots, fresh.get("search"), moves, state))
        return (action_name(choice.move) if choice.move else LISTEN), choice

    def _flow_state(self, tracker: DialogueStateTracker, slots: dict[str, Any]) -> int:
        """Walk on from the last stored state; a story test stores none, so from the start."""
        since = takewhile(
            lambda e: not (isinstance(e, SlotSet) and e.key == FLOW_STATE), reversed(tracker.events)
        )
        task, state, spoken = self._chooser.task(slots), slots.get(FLOW_STATE) or 0, False
        opening = False
        for event in reversed(list(since)):
            spoken = spoken or isinstance(event, UserUttered)
            if isinstance(event, SlotSet) and spoken and event.key == "task":
                state, opening = 0, True
            elif isinstance(event, SlotSet) and spoken and event.key == "act":
                # Whatever begins a task, even "Rome" or a hello, is its request to the flow.
                act, opening = "request" if opening else event.value, False
                state = self._chooser.walk(task, state, symbols.user(act))
            elif isinstance(event, ActionExecuted) and (move := move_of(event.action_name or "")):
                state = (
                    state if move == "greet" else self._chooser.walk(task, state, symbol_of(move))
                )
        return state


def _went_unanswered(tracker: DialogueStateTracker, turn: list[Event]) -> bool:
    """Whether the last move failed. Story tests run no actions, and their messages have no id."""
    since_move = takewhile(lambda event: not isinstance(event, ActionExecuted), reversed(turn))
    is_live = tracker.latest_message and tracker.latest_message.message_id
    return bool(is_live) and not any(isinstance(event, BotUttered) for event in since_move)


def _agendas_as_json() -> str:
    agendas = agendas_of(current_project().ontology)
    return json.dumps({task: asdict(agenda) for task, agenda in agendas.items()})
