"""What a task still needs. Reason and the policy share this, so they cannot disagree."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from tactful.ontology.schema import Ontology

Group = list[str]


@dataclass(frozen=True)
class Agenda:
    """The part of a task that decides the next move; no wording."""

    required: list[Group]
    optional: list[Group]
    contact: list[Group]
    # Optional slots that only narrow the catalog, so cannot help once nothing matches.
    narrowing: list[str]
    # Steps that only say something, with the slots that each waits for.
    statements: dict[str, list[str]]
    ends_in: str

    @classmethod
    def of(cls, ontology: Ontology, name: str) -> "Agenda":
        task = ontology.tasks[name]
        return cls(
            required=task.required,
            optional=task.optional,
            contact=task.contact,
            narrowing=[s for group in task.optional for s in group if ontology.slots[s].filter],
            statements={
                step_name: step.needs
                for step_name, step in task.steps.items()
                if not (step.system or step.webhook)
            },
            ends_in=task.ends_in,
        )

    def group_of(self, slot: str) -> Group:
        groups = self.required + self.optional + self.contact
        return next((group for group in groups if slot in group), [slot])


def agendas_of(ontology: Ontology) -> dict[str, Agenda]:
    return {task: Agenda.of(ontology, task) for task in ontology.tasks}


def contact_groups(
    agendas: Mapping[str, Agenda], task: str | None, deals: Iterable[Mapping[str, Any]]
) -> list[Group]:
    """The task's own. A hand-off needs a contact even if there is no task, or it takes none."""
    own = agendas[task].contact if task and task in agendas else []
    if own or (task and all(deal["kind"] != "hand_off" for deal in deals)):
        return own
    return next((agenda.contact for agenda in agendas.values() if agenda.contact), [])


def open_slots(groups: Iterable[Group], settled: Collection[str]) -> list[str]:
    """The slots of each group in which none is settled."""
    return [slot for group in groups if not any(s in settled for s in group) for slot in group]
