"""One message being reasoned about, with what each stage of Reason needs to look up."""

from dataclasses import dataclass

from tactful.clock import today
from tactful.dialogue.agenda import Agenda
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.message import Message
from tactful.dialogue.state import State
from tactful.language.reading import Reading
from tactful.ontology.schema import Ontology

# The probability from which the classifier's word is acted on when a mistake would cost.
SURE = 0.55
# Acts that throw work away or end the conversation.
DRASTIC_ACTS = ("start_over", "cancel", "ask_human", "goodbye")
# Acts about the conversation itself, which are no attempt to answer the question at hand.
SIDE_ACTS = (
    *DRASTIC_ACTS, "repeat", "ask_why", "ask_bot", "ask_help", "wait", "ask_question", "other",
)  # fmt: skip
CONTACT_TYPES = ("name", "email", "phone")
_SHORT_WORDS = 8


@dataclass
class Turn:
    assistant: Assistant
    state: State
    message: Message
    sender: str

    @property
    def ontology(self) -> Ontology:
        return self.assistant.ontology

    @property
    def agenda(self) -> Agenda | None:
        return self.assistant.agendas.get(self.state.task or "")

    @property
    def contact_slots(self) -> set[str]:
        return {slot for group in self.assistant.contact_of(self.state) for slot in group}

    @property
    def asked(self) -> list[str]:
        """The slots just asked for, then the others of their any-one-of groups."""
        partners = (slot for name in self.state.asked for slot in self.group_of(name))
        return list(dict.fromkeys([*self.state.asked, *partners]))

    def group_of(self, name: str) -> list[str]:
        groups = self.assistant.contact_of(self.state)
        groups = groups + self.agenda.required + self.agenda.optional if self.agenda else groups
        return next((group for group in groups if name in group), [name])

    def is_optional(self, name: str) -> bool:
        return self.agenda is not None and self.group_of(name) in self.agenda.optional

    def can_waive(self, name: str) -> bool:
        """Whether "no preference" is an answer."""
        group = self.group_of(name)
        needed = name in self.contact_slots or (self.agenda and group in self.agenda.required)
        return not needed or any(self.ontology.slots[slot].any_words for slot in group)

    def read(self) -> Reading:
        state, message, asked = self.state, self.message, self.asked
        # Anything passes for a name or a description, so "why do you ask?" is kept from them.
        takes_anything = asked and self.ontology.slots[asked[0]].type in ("text", "name", "place")
        is_aside = (
            state.act in (*SIDE_ACTS, "dont_care")
            and message.confidence >= SURE
            and len(message.text.split()) <= _SHORT_WORDS
        )
        return self.assistant.extractor.read(
            message.text,
            message.entities,
            asked=() if takes_anything and is_aside else asked,
            known=state.wishes,
            today=today(),
            slots=self._readable_slots(),
        )

    def _readable_slots(self) -> list[str]:
        """All but those that only other tasks ask for."""
        tasks = self.ontology.tasks
        if self.state.task is None:
            return list(self.ontology.slots)
        own = {*tasks[self.state.task].asked_slots, *self.contact_slots}
        others = {slot for task in tasks.values() for slot in task.asked_slots} - own
        return [name for name in self.ontology.slots if name not in others]
