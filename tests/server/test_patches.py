import copy

import pytest
from jsonschema import ValidationError

from tactful.server.patches import speed_up_turns


@pytest.fixture
def validate():
    from rasa.core.actions.action import RemoteAction

    speed_up_turns()
    return RemoteAction("any", None)._validate_action_result


def test_a_good_action_result_passes(validate):
    events = [{"event": "slot", "name": "a", "value": 1}, {"event": "restart"}]
    assert validate({"events": events, "responses": [{"text": "hello"}]})


@pytest.mark.parametrize(
    "result",
    [
        {"events": [{"event": "slot"}]},
        {"events": [{"event": "unheard_of"}]},
        {"events": [{"name": "a"}]},
        {"events": ["slot"]},
        {"events": [{"event": "restart", "timestamp": "noon"}]},
        {"responses": ["hello"]},
    ],
)
def test_a_bad_action_result_is_still_refused(validate, result):
    with pytest.raises(ValidationError):
        validate(result)


def test_events_are_still_read_as_their_own_class():
    from rasa.shared.core.events import Event, Restarted, SlotSet

    speed_up_turns()
    assert Event.from_parameters({"event": "slot", "name": "a", "value": 1}) == SlotSet("a", 1)
    assert Event.from_parameters({"event": "restart"}) == Restarted()


def test_a_copied_slot_is_still_its_own():
    from rasa.shared.core.slots import FloatSlot

    speed_up_turns()
    slot = FloatSlot("a", mappings=[], max_value=9)
    twin = copy.copy(slot)
    twin.value = 3
    assert (type(twin), twin.max_value, slot.value) == (FloatSlot, 9, None)
