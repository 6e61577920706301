"""Match what was drafted from the transcripts to an author's own tasks, slots and steps."""

from collections.abc import Mapping, Sequence

import numpy as np

from tactful.language.encoder import Encoder, Vectors
from tactful.learning.details import SECRET, Detail, details_asked
from tactful.learning.draft import Draft, Plan
from tactful.learning.moves import Record
from tactful.learning.names import identifier
from tactful.ontology.schema import Ontology
from tactful.ontology.slots import Slot

_SAME_QUESTION = 0.65
_SAME_STATEMENT = 0.7
_SAME_TASK = 0.35
_WORDINGS = 20
_ONE_OF_A_KIND = ("name", "email", "phone")


def map_to(
    ontology: Ontology, draft: Draft, openings: Mapping[Record, Vectors], encoder: Encoder
) -> Plan:
    plan = Plan(_tasks(ontology, draft, openings, encoder))
    for name, asked in draft.asked.items():
        detail = next(each for each in asked[0][1].details if each.name == name)
        wordings = [move.segment.text for _, move in asked[:_WORDINGS]]
        if slot := _slot(ontology, detail, wordings, encoder):
            plan.slot_of[name] = slot
    for name, task in ontology.tasks.items():
        said = {
            step: each.say for step, each in task.steps.items() if each.say and not each.webhook
        }
        drafted = draft.plan.step_of.get(name, {})
        plan.step_of[name] = {state: step for state, step in drafted.items() if step in task.steps}
        plan.step_of[name] |= _statements(said, plan.records[name], encoder)
    return plan


def _tasks(
    ontology: Ontology, draft: Draft, openings: Mapping[Record, Vectors], encoder: Encoder
) -> dict[str, list[Record]]:
    """By name, or else by the likeness of each opening to a task's examples."""
    names = list(ontology.tasks)
    examples = [
        encoder.encode([*task.examples, ontology.task_label(name)])
        for name, task in ontology.tasks.items()
    ]
    records: dict[str, list[Record]] = {name: [] for name in names}
    for drafted, group in draft.plan.records.items():
        if drafted in records or len(names) == len(draft.tasks) == 1:
            records[drafted if drafted in records else names[0]] += group
            continue
        vectors = np.array([openings[record] for record in group])
        likeness = np.array([(vectors @ each.T).max(axis=1) for each in examples])
        for record, scores in zip(group, likeness.T, strict=True):
            if scores.max() >= _SAME_TASK:
                records[names[scores.argmax()]].append(record)
    return records


def _slot(ontology: Ontology, detail: Detail, said: Sequence[str], encoder: Encoder) -> str | None:
    slots = ontology.slots
    own = {name: details_asked(_question(ontology, name)) for name in slots}
    evident = [
        *(n for n in slots if detail.name in (n, identifier(ontology.label(n)))),
        *(n for n, slot in slots.items() if detail.role and slot.role == detail.role),
        *(n for n, slot in slots.items() if slot.type == detail.type in _ONE_OF_A_KIND),
        *(n for n in slots if [each.name for each in own[n]] == [detail.name] != [SECRET.name]),
    ]
    if evident:
        return evident[0]
    possible = [
        name
        for name, slot in slots.items()
        if _could_be(slot, detail) and not (detail.exact and any(each.exact for each in own[name]))
    ]
    if not possible:
        return None
    questions = encoder.encode([_question(ontology, name) for name in possible])
    likeness = (encoder.encode(said) @ questions.T).mean(axis=0)
    # Of two places or two dates, the one that the agents' words are nearer to.
    typed = slots[possible[likeness.argmax()]].type == detail.type in ("place", "date")
    return possible[likeness.argmax()] if likeness.max() >= _SAME_QUESTION / (1 + typed) else None


def _question(ontology: Ontology, name: str) -> str:
    return ontology.slots[name].ask or f"What is the {ontology.label(name)}?"


def _could_be(slot: Slot, detail: Detail) -> bool:
    loose = {slot.type, detail.type} & {"text", "choice"}
    # A question says so when it means where from, or until when.
    other_role = slot.role and (detail.role or slot.role in ("from", "end"))
    return bool(slot.type == detail.type or loose) and not other_role


def _statements(
    steps: Mapping[str, str], records: Sequence[Record], encoder: Encoder
) -> dict[str, str]:
    said: dict[str, list[str]] = {}
    for move in (move for record in records for move in record.moves if steps and not move.details):
        said.setdefault(move.state, []).append(move.segment.text)
    vectors = encoder.encode(list(steps.values()))
    matched = {}
    for state, texts in said.items():
        likeness = (encoder.encode(texts[:_WORDINGS]) @ vectors.T).mean(axis=0)
        if (name := state.removeprefix("say_")) in steps:
            matched[state] = name
        elif likeness.max() >= _SAME_STATEMENT:
            matched[state] = list(steps)[likeness.argmax()]
    return matched
