"""Draft what a task's agents do besides asking: use another system, or say a fixed thing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from tactful.learning.labels import action_label, name_for, step_label
from tactful.learning.moves import Move, Record
from tactful.learning.wording import common_wording, inert, tidied
from tactful.ontology.schema import Step

_USUAL = 0.3
_MOST_SYSTEM_STEPS = 3
_FIXED = 0.5
# What was true of one case only, or is a promise that the assistant could not keep.
_CLAIM = re.compile(
    r"(?i)\b(?:i|i'\w+|me|we've|we'll|will|was|were|been|has|had|now|today|currently|still|already"
    r"|found|see|looks?|seems?|\w*available|stock|unfortunately|sorry|success\w*|done|set|ready"
    r"|your?|you'\w+|news|there|here|it|it's|that|that's|they|this|yes|no|moment|\w{3,}ed)\b"
)
_SYMPATHY = re.compile(
    r"(?i)(?:i(?:'m| am) )?(?:so |very |really )?sorry (?:to hear|about) that\W*"
)


@dataclass(frozen=True)
class DraftStep:
    step: Step
    states: frozenset[str] = frozenset()
    """The states whose segments say it, or report that it was done."""


def draft_steps(records: Sequence[Record]) -> dict[str, DraftStep]:
    least = max(2, _USUAL * len(records))
    return {**_statements(records), **(_actions(records, least) or _reported(records, least))}


def actions_in(record: Record) -> Iterator[tuple[int, str]]:
    """The label of each use of another system, after its position in the dialog."""
    for utterance in record.chat.dialog.utterances:
        if utterance.is_action:
            typed = record.chat.masked[utterance.position].original
            is_function = re.fullmatch(r"[A-Za-z]+(?:_[a-z]+|[A-Z][a-z]+)+", typed)
            yield utterance.position, action_label(typed if is_function else utterance.text)


def _actions(records: Sequence[Record], least: float) -> dict[str, DraftStep]:
    places: dict[str, list[float]] = defaultdict(list)
    for record in records:
        firsts = {label: position for position, label in reversed(list(actions_in(record)))}
        for label, position in firsts.items():
            places[label].append(position / len(record.chat.masked))
    usual = sorted(places, key=lambda label: -len(places[label]))[:_MOST_SYSTEM_STEPS]
    return {
        name_for(label): DraftStep(Step(label=label, system=True))
        for label in sorted(usual, key=lambda label: mean(places[label]))
        if len(places[label]) >= least
    }


def _reported(records: Sequence[Record], least: float) -> dict[str, DraftStep]:
    """Without system rows, "I have refunded your order" shows that another system was used."""
    steps = {}
    for state, said in _by_state(records).items():
        labels = Counter(filter(None, (step_label(move.segment.text) for _, move in said)))
        if len({record for record, _ in said}) >= least and labels.total() >= _USUAL * len(said):
            label = labels.most_common(1)[0][0]
            steps[name_for(label)] = DraftStep(Step(label=label, system=True), frozenset([state]))
    return dict(list(steps.items())[:_MOST_SYSTEM_STEPS])


def _statements(records: Sequence[Record]) -> dict[str, DraftStep]:
    """Only what most conversations have, in much the same words, before the questions end."""
    steps = {}
    last_asked = {r: max((m.turn for m in r.moves if m.details), default=-1) for r in records}
    for state, said in _by_state(records).items():
        early = [
            (record, text, move)
            for record, move in said
            if move.turn <= last_asked[record] and (text := tidied(move.segment.text))
            if _SYMPATHY.fullmatch(text) or (len(text.split()) > 4 and not _CLAIM.search(text))
        ]
        wording = common_wording((record, text) for record, text, _ in early)
        users = {record for record, text, _ in early if text == wording or _SYMPATHY.match(text)}
        if wording and len(users) >= max(3, _FIXED * len(records)):
            step = Step(say=inert(wording if wording[-1] in ".!" else f"{wording}."))
            steps[state.removeprefix("say_")] = DraftStep(step, frozenset([state]))
    return steps


def _by_state(records: Sequence[Record]) -> dict[str, list[tuple[Record, Move]]]:
    said = defaultdict(list)
    for record in records:
        for move in record.moves:
            if move.kind == "say":
                said[move.state].append((record, move))
    return said
