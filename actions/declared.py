"""Importing this declares the actions of the assistant in the current folder.

`rasa run actions` finds it here; another project's actions package imports it in one line.
"""

from tactful.dialogue.assistant import Assistant
from tactful.errors import TactfulError
from tactful.project import current_project

from .turn import action_classes

try:
    ACTIONS = action_classes(Assistant(current_project()))
except TactfulError as error:
    raise SystemExit(str(error)) from None
