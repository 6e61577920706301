"""A project's real Rasa agent with its actions in the same process."""

import logging
import re
from collections.abc import Callable
from itertools import takewhile
from pkgutil import resolve_name
from typing import Any

from tactful.dialogue.assistant import Assistant
from tactful.errors import TactfulError
from tactful.language.guard import MAX_CHARACTERS
from tactful.project import Project
from tactful.server.declarations import apology_of
from tactful.server.report import TurnReport, report_turn
from tactful.server.training import ensure_model, rasa_mistakes

logger = logging.getLogger(__name__)

_STORE = "tactful.components.store.LedgerTrackerStore"
_SENDER = re.compile(r"[^\x00-\x1f\ud800-\udfff]{1,200}")


class Session:
    """Trains first if anything has changed. Refuses to start on a bad ontology, rule or store."""

    def __init__(self, project: Project, on_training: Callable[[], None] = lambda: None) -> None:
        self.assistant = Assistant(project)
        model = ensure_model(project, on_training)
        # Only now: training decides whether Rasa is imported with TensorFlow.
        import structlog
        from rasa.core.agent import Agent

        from tactful.server.endpoint import InProcessActions

        # Unconfigured, Rasa's debug log prints every slot to standard output.
        structlog.configure(
            processors=[structlog.processors.KeyValueRenderer()],
            wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
            logger_factory=structlog.stdlib.LoggerFactory(),
        )
        with rasa_mistakes():
            store = resolve_name(_STORE)(**_store_options(project) | {"project": project.root})
            self.agent = Agent.load(model, tracker_store=store)
        assert self.agent.processor and self.agent.domain
        self._processor = self.agent.processor
        # Rasa's fail-safe wrapper would hide a failed save.
        self.agent.tracker_store = self._processor.tracker_store = store
        declared = [
            name
            for name in self.agent.domain.user_actions
            if name not in self.agent.domain.responses
        ]
        self._processor.action_endpoint = InProcessActions(self.assistant, declared)
        self._saved: dict[str, Any] = {}
        self._processor.save_tracker = self._save

    async def send(self, sender: str, text: str) -> TurnReport:
        from rasa.core.channels.channel import UserMessage
        from rasa.shared.core.events import UserUttered

        if not _SENDER.fullmatch(sender):
            raise TactfulError("a sender is 1 to 200 printable characters.")
        # One character over the limit is enough to be refused, and no more need be stored.
        message = UserMessage(text.strip()[: MAX_CHARACTERS + 1], sender_id=sender)
        try:
            await self.agent.handle_message(message)
            tracker = self._saved.pop(sender)
            since = takewhile(lambda e: not isinstance(e, UserUttered), reversed(tracker.events))
            events = [event.as_dict() for event in since][::-1]
            report = report_turn(self.assistant, sender, events, tracker.current_slot_values())
        except Exception:
            logger.exception("The turn failed.")
            report = TurnReport(sender, [])
        report.replies = report.replies or [apology_of(self.assistant.ontology)]
        return report

    async def _save(self, tracker: Any) -> None:
        await self._processor.tracker_store.save(tracker)
        self._saved[tracker.sender_id] = tracker


def _store_options(project: Project) -> dict[str, Any]:
    """From endpoints.yml, so that actions see the same history here as under `rasa run`."""
    from rasa.utils.endpoints import read_endpoint_config

    file = project.root / "endpoints.yml"
    store = read_endpoint_config(str(file), "tracker_store") if file.exists() else None
    return dict(store.kwargs) if store and store.type == _STORE else {}
