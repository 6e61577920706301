"""Every change that Tactful makes to Rasa 3.6.21, each with its reason."""

import sys
from functools import cache
from types import ModuleType
from typing import Any, NoReturn

# Rasa imports these, and through them TensorFlow, whatever the pipeline: half of its start-up
# time and most of its memory.
_NEED_TENSORFLOW = (
    "rasa.utils.tensorflow.callback",
    "rasa.utils.tensorflow.data_generator",
    "rasa.utils.tensorflow.model_data",
    "rasa.utils.tensorflow.models",
    "rasa.nlu.classifiers.diet_classifier",
    "rasa.nlu.selectors.response_selector",
    "rasa.core.policies.ted_policy",
    "rasa.core.policies.unexpected_intent_policy",
)
# Imported only so that its components register themselves; ours are named by their paths.
_REGISTRY = "rasa.engine.recipes.default_components"
# The components that are known to work without any of the above.
_LIGHT = ("RulePolicy",)


class _LeftOut(ModuleType):
    """Stands in for a module. Its names can be imported and compared, but not used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def refuse(*_: Any, **__: Any) -> NoReturn:
            raise RuntimeError(f"{self.__name__}.{name} was left out to start faster.")

        setattr(self, name, type(name, (), {"__init__": refuse}))
        return getattr(self, name)


def leave_out_tensorflow(components: list[str]) -> None:
    """Call before Rasa is imported. Does nothing for a pipeline that might need TensorFlow."""
    if "rasa.core.policies.policy" in sys.modules:
        return
    if all(name in _LIGHT or name.startswith("tactful.") for name in components):
        sys.modules.update({name: _LeftOut(name) for name in (*_NEED_TENSORFLOW, _REGISTRY)})
        import rasa.core.policies.rule_policy  # noqa: F401  registers RulePolicy


@cache
def speed_up_turns() -> None:
    from jsonschema import Draft202012Validator
    from rasa.core.actions.action import RemoteAction
    from rasa.shared.core.events import Event
    from rasa.shared.core.slots import Slot

    # Rasa checks the schema itself on every action call, which takes longer than a whole turn
    # of ours, and tries each event against the schema of every kind. The check stays: each
    # event is held to the schema of the kind that it names.
    schema = RemoteAction.action_response_format_spec()
    event = schema["properties"]["events"]["items"]
    whole = Draft202012Validator(schema)
    by_kind = {
        kind["properties"]["event"]["const"]: Draft202012Validator({**event, "oneOf": [kind]})
        for kind in event["oneOf"]
    }

    def validate(_: Any, result: dict[str, Any]) -> bool:
        events = result.get("events", [])
        if not all(isinstance(each, dict) and each.get("event") in by_kind for each in events):
            whole.validate(result)
        whole.validate({**result, "events": []})
        for each in events:
            by_kind[each["event"]].validate(each)
        return True

    RemoteAction._validate_action_result = validate

    # Rasa copies every slot for each of the seven or so trackers that it builds in a turn.
    def copy_slot(slot: Slot) -> Slot:
        twin = object.__new__(type(slot))
        twin.__dict__.update(slot.__dict__)
        return twin

    Slot.__copy__ = copy_slot

    # Rasa walks all subclasses of Event to find the class of each event that it reads.
    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))
