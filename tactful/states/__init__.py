"""The states of a dialog: what the agent's utterances do, found without labels."""

from tactful.states.discovery import Method, State, States, discover_states
from tactful.states.model import Segment, StateModel, TurnStates

__all__ = ["Method", "Segment", "State", "StateModel", "States", "TurnStates", "discover_states"]
