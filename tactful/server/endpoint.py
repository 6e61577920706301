"""Run the actions in Rasa's own process, where Rasa would call a server over HTTP."""

import logging
from pkgutil import resolve_name
from typing import Any

from rasa.core.actions.action import ActionExecutionRejection
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk import ActionExecutionRejection as SdkRejection
from rasa_sdk.executor import ActionExecutor

from tactful.dialogue.assistant import Assistant
from tactful.errors import TactfulError
from tactful.project import working_in

logger = logging.getLogger(__name__)


class InProcessActions(EndpointConfig):
    def __init__(self, assistant: Assistant, declared: list[str]) -> None:
        super().__init__("in-process")
        self._executor = ActionExecutor()
        ours = [
            action() for action in resolve_name("tactful.actions.turn:action_classes")(assistant)
        ]
        if set(declared) - {action.name() for action in ours}:
            if not (assistant.project.root / "actions").is_dir():
                raise TactfulError("domain.yml declares actions, but there is no actions folder.")
            with working_in(assistant.project):
                self._executor.register_package("actions")
        for action in ours:
            self._executor.register_action(action)

    async def request(self, *_: Any, json: Any = None, **__: Any) -> Any:
        try:
            return await self._executor.run(json)
        except SdkRejection as rejection:
            raise ActionExecutionRejection(rejection.action_name, rejection.message) from None
        except Exception as error:
            # An author's mistake says all in its message; anything else needs its traceback.
            expected = isinstance(error, TactfulError)
            logger.error("%s failed: %s", json["next_action"], error, exc_info=not expected)
            # No events and no reply: the policy then apologises.
            return {"events": [], "responses": []}
