"""Draft an ontology: tasks, the details that each needs, steps and facts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mean

import numpy as np

from tactful.dialogue.assistant import TAKEN_NAMES
from tactful.language.encoder import Vectors
from tactful.learning.chats import subject_words
from tactful.learning.details import EMAIL, NAME, PHONE, SECRET, Detail
from tactful.learning.labels import name_for, task_label
from tactful.learning.moves import Record
from tactful.learning.names import identifier, unused
from tactful.learning.slots import Asking, draft_slot
from tactful.learning.steps import DraftStep, draft_steps
from tactful.learning.topics import Group
from tactful.learning.wording import with_stand_ins
from tactful.ontology.schema import Task
from tactful.ontology.slots import Slot

# A topic with fewer conversations than this hands off, unless none has more.
THIN = 5
# The share of a task's conversations in which agents ask for a detail that it needs.
_REQUIRED = 0.35
_OPTIONAL = 0.2
_EITHER = 0.8
# Customers often give these unasked, so agents ask for them less often than they need them.
_VOLUNTEERED = ("place", "date", "duration", "count")
_REQUIRED_IF_VOLUNTEERED = 0.1
_MOST_QUESTIONS = 8
_EXAMPLES = 30
_ALL_EXAMPLES = 60
_LONGEST_EXAMPLE = 160
_LABELLING_SAMPLE = 500


@dataclass
class Plan:
    """How the conversations correspond to an ontology's tasks, slots and steps."""

    records: dict[str, list[Record]] = field(default_factory=dict)
    slot_of: dict[str, str] = field(default_factory=dict)
    """By the name of a detail."""
    step_of: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each task, by the name of a state."""


@dataclass
class Draft:
    tasks: dict[str, Task] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    plan: Plan = field(default_factory=Plan)
    asked: dict[str, list[Asking]] = field(default_factory=dict)
    """Every question for each detail, including those that became no slot."""
    group_of: dict[Record, int] = field(default_factory=dict)


def draft_tasks(records: Sequence[Record], groups: Sequence[Group], openings: Vectors) -> Draft:
    asked: dict[str, list[Asking]] = defaultdict(list)
    for record in records:
        for move in record.moves:
            for detail in move.details:
                asked[detail.name].append((record, move))
    draft = Draft(asked=dict(asked))
    draft.group_of = {records[n]: at for at, group in enumerate(groups) for n in group.members}
    for group in groups:
        own = [records[number] for number in group.members]
        others = [records[n] for other in groups if other is not group for n in other.members]
        label = task_label(group.topic, _some_openings(own), _some_openings(others))
        name = identifier(group.topic, "topic") if group.topic else name_for(label)
        name = unused(name, {*draft.tasks, *TAKEN_NAMES["tasks"]}, "request")
        thin = len(own) < min(THIN, len(groups[0].members))
        examples = _examples(
            own, openings[group.members], max(_EXAMPLES, _ALL_EXAMPLES // len(groups))
        )
        steps = {} if thin else draft_steps(own)
        draft.tasks[name] = _task(draft, [] if thin else own, label, examples, steps)
        draft.plan.records[name] = own
        draft.plan.step_of[name] = {s: step for step, each in steps.items() for s in each.states}
    return draft


def _some_openings(records: Sequence[Record]) -> list[str]:
    return [
        record.chat.opening_text for record in records[:: 1 + len(records) // _LABELLING_SAMPLE]
    ]


def _task(
    draft: Draft,
    records: Sequence[Record],
    label: str,
    examples: list[str],
    steps: Mapping[str, DraftStep],
) -> Task:
    required, optional = (
        [name for detail in details if (name := _slot_for(draft, detail))]
        for details in _needed(records)
    )
    if records and not required:
        required, optional = optional[:1], optional[1:]
    # With nothing to collect and nothing to do, the team gets the customer's message.
    if records and not required and not any(each.step.system for each in steps.values()):
        records = []
    listed = {*required, *optional}
    contact = [
        names
        for details in ([NAME], [EMAIL, PHONE])
        if listed.isdisjoint(detail.name for detail in details)
        if (names := [name for detail in details if (name := _slot_for(draft, detail))])
    ]
    return Task(
        label=label,
        examples=examples,
        required=_with_alternatives(_grouped(required, draft.slots), draft, records),
        optional=[[name] for name in dict.fromkeys(optional) if name not in required],
        contact=contact,
        steps={name: each.step for name, each in steps.items() if records},
        ends_in="request" if records else "hand_off",
    )


def _needed(records: Sequence[Record]) -> tuple[list[Detail], list[Detail]]:
    """The required details and the optional ones, each in the order usually asked."""
    places: dict[Detail, list[float]] = defaultdict(list)
    for details in (record.details for record in records):
        for place, detail in enumerate(details):
            places[detail].append((place + 1) / (len(details) + 1))
    counts = Counter({detail: len(each) for detail, each in places.items() if detail != SECRET})
    required: list[Detail] = []
    optional: list[Detail] = []
    for detail, count in counts.most_common():
        share = count / len(records)
        bar = _REQUIRED_IF_VOLUNTEERED if detail.type in _VOLUNTEERED else _REQUIRED
        if count < min(2, len(records)) or len(required + optional) >= _MOST_QUESTIONS:
            break
        if share >= bar:
            required.append(detail)
        elif share >= _OPTIONAL:
            optional.append(detail)
    for details in required, optional:
        details.sort(key=lambda detail: mean(places[detail]))
    return required, optional


def _slot_for(draft: Draft, detail: Detail) -> str | None:
    """One slot for a detail, whichever tasks ask for it."""
    if detail.name not in draft.plan.slot_of:
        slot = draft_slot(detail, draft.asked.get(detail.name, []), draft.group_of)
        if slot is None:
            return None
        # The engine finds a slot by its role, so each role is given once; so is a way to reply.
        twins = (
            name
            for name, other in draft.slots.items()
            if (slot.role and other.role == slot.role)
            or slot.type == other.type in ("email", "phone")
        )
        if twin := next(twins, None):
            return draft.plan.slot_of.setdefault(detail.name, twin)
        name = unused(detail.name, {*draft.slots, *TAKEN_NAMES["slots"]}, "given")
        if name != detail.name:
            slot = slot.copy(update={"label": slot.label or detail.label})
        draft.slots[name], draft.plan.slot_of[detail.name] = slot, name
    return draft.plan.slot_of[detail.name]


def _grouped(names: Collection[str], slots: Mapping[str, Slot]) -> list[list[str]]:
    """An end date and a length say the same thing, so either will do."""
    period = [name for name in dict.fromkeys(names) if slots[name].role in ("end", "length")]
    groups: list[tuple[str, ...]] = []
    for name in names:
        groups.append(tuple(period) if name in period else (name,))
        if period and slots[name].role == "start":
            groups.append(tuple(period))  # so that they are read back together
    return [list(group) for group in dict.fromkeys(groups)]


def _with_alternatives(
    groups: list[list[str]], draft: Draft, records: Sequence[Record]
) -> list[list[str]]:
    """Two details of which agents ask for one or the other are one detail in two wordings."""
    asked = [{draft.plan.slot_of.get(each.name) for each in record.details} for record in records]

    def are_alternatives(one: list[str], other: list[str]) -> bool:
        uses = Counter(len(names & {one[0], other[0]}) for names in asked)
        same_type = draft.slots[one[0]].type == draft.slots[other[0]].type
        return same_type and not uses[2] and uses[1] >= max(2 * THIN, _EITHER * len(records))

    joined: list[list[str]] = []
    for group in groups:
        if twin := next((each for each in joined if are_alternatives(each, group)), None):
            twin += group
        else:
            joined.append(group)
    return joined


def _examples(records: Sequence[Record], vectors: Vectors, most: int) -> list[str]:
    """Openings from the most typical outwards, leaving out the oddest tenth."""
    order = np.argsort(-(vectors @ vectors.mean(axis=0)), kind="stable").tolist()
    texts: dict[str, str] = {}
    for chat in (records[n].chat for n in order[: max(THIN, len(order) * 9 // 10)]):
        if chat.opening is not None and subject_words(chat.opening_text):
            text = with_stand_ins(chat.messages(chat.opening))
            if text and len(text) <= _LONGEST_EXAMPLE:
                texts.setdefault(chat.opening_text.casefold(), text)
    distinct = list(dict.fromkeys(texts.values()))
    picks = np.linspace(0, len(distinct) - 1, min(most, len(distinct)))
    return [distinct[round(pick)] for pick in picks]
