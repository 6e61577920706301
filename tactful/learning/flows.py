"""Fit each task's flow, score it on held-out conversations, and keep those it reproduces."""

import random
from collections import Counter
from dataclasses import dataclass, field

from tactful.dialogue.agenda import agendas_of
from tactful.dialogue.choose import Chooser
from tactful.flow.flow import Flow, fit_flow
from tactful.flow.ordering import fit_ordering
from tactful.flow.symbols import is_subtask
from tactful.language.extraction.extractor import Extractor
from tactful.learning.customer import Acts
from tactful.learning.draft import THIN, Plan
from tactful.learning.ontology_text import to_yaml
from tactful.learning.progress import Progress, tracked
from tactful.learning.replay import StoryStep, exchanges, replay
from tactful.learning.sequences import Speller, as_assistant, spelled, states_of
from tactful.ontology.schema import Ontology
from tactful.report import content

_HELD_OUT_ONE_IN = 5
_MOST_HELD_OUT = 200
# A flow gains nothing from more.
_MOST_FITTED = 2000
_MOST_STATES = 16
_STORIES_A_TASK = 10
_OPENINGS_SHOWN = 5


@dataclass
class Fitted:
    flows: dict[str, Flow] = field(default_factory=dict)
    tasks: list[content.Task] = field(default_factory=list)
    stories: dict[str, list[StoryStep]] = field(default_factory=dict)

    def stories_text(self) -> str:
        stories = [{"story": name, "steps": steps} for name, steps in self.stories.items()]
        return (
            "# Held-out conversations that the assistant reproduces, without their text.\n"
            "# `tactful learn` rewrites this file unless you edit it. Add yours beside it.\n"
            f"{to_yaml({'version': '3.1', 'stories': stories})}\n"
        )


def fit_flows(ontology: Ontology, plan: Plan, acts: Acts, seed: int, progress: Progress) -> Fitted:
    fitted, agendas, extractor = Fitted(), agendas_of(ontology), Extractor(ontology, {})
    names = [name for name in plan.records if plan.records[name]]
    for name in tracked(names, "Fitting flows", progress):
        task, records = ontology.tasks[name], plan.records[name]
        speller = Speller(name, task, plan)
        events = {record: speller.events(record, acts[record]) for record in records}
        shuffled = random.Random(seed).sample(records, len(records))
        count = min(len(records) // _HELD_OUT_ONE_IN, _MOST_HELD_OUT) * (len(records) > THIN)
        sequences = [
            as_assistant(events[record], record.chat.opening)
            for record in shuffled[count : count + _MOST_FITTED]
        ]
        # Room for a state before and after each move. Searching for the size takes four times
        # as long, and in a small corpus picks too few states to keep the order.
        size = min(2 * (len(task.asked_slots) + len(task.steps)) + 2, _MOST_STATES)
        flow = fitted.flows[name] = fit_flow(sequences, states=size, seed=seed)
        chooser = Chooser(agendas, fitted.flows)
        slots = [slot for group in task.required + task.optional for slot in group]
        replays = [
            replay(chooser, name, exchanges(record, events[record], slots, extractor))
            for record in shuffled[:count]
        ]
        reproduced = {repr(r.story): r.story for r in replays if 0 < r.agreed == r.moves}
        for number, story in enumerate(list(reproduced.values())[:_STORIES_A_TASK], 1):
            fitted.stories[f"{name} {number}"] = story
        moves = sum(each.moves for each in replays)
        agreement = content.Agreement(sum(each.agreed for each in replays), moves, count)
        # The report also orders the moves that the assistant does not make.
        whole = {record: spelled(each) for record, each in events.items()}
        ordering = fit_ordering([*filter(is_subtask, whole[r])] for r in shuffled[:_MOST_FITTED])
        openings = Counter(filter(None, (record.chat.opening_text for record in records)))
        fitted.tasks.append(
            content.Task(
                name,
                ontology.task_label(name),
                [content.Conversation(whole[r], r.chat.dialog.outcome) for r in records],
                states_of(list(events.values())),
                Flow(flow.fst, ordering),
                agreement if moves and task.ends_in != "hand_off" else None,
                task.ends_in == "hand_off",
                [text for text, _ in openings.most_common(_OPENINGS_SHOWN)],
            )
        )
    return fitted
