"""How well ordering rules match the task graphs of STAR (Mosig et al. 2020)."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from tactful.corpus.annotated import reading
from tactful.corpus.dialogs import Dialog, Turn
from tactful.corpus.reading import read_transcripts
from tactful.evaluation.states import RememberingEncoder, masked_turns
from tactful.flow.ordering import fit_ordering
from tactful.language.encoder import Encoder
from tactful.states import TurnStates, discover_states

MIN_TOGETHER = 10
FOLDS = 5

T = TypeVar("T")


class OrderingScore(NamedTuple):
    recovered: int
    pairs: int
    """Pairs that the graph orders, and that occur together often enough."""
    broken: int
    cases: int
    """Pairs of a rule and a held-out dialog that has both of the rule's sub-tasks."""


def score_star(corpora: Path) -> OrderingScore:
    """Pooled over the tasks, with the wizards' own labels as sub-tasks."""
    tasks = _labelled_dialogs(corpora / "star" / "dialogues.jsonl.gz")
    return pooled(score_ordering(each, _graph(corpora, task)) for task, each in tasks.items())


def score_star_text(
    corpora: Path, *, seeds: int = 5, encoder: Encoder | None = None
) -> Iterator[tuple[str, OrderingScore]]:
    """Each task's score summed over the seeds, with discovered states as sub-tasks."""
    tasks: dict[str, list[Dialog]] = defaultdict(list)
    for dialog in read_transcripts(corpora / "star" / "dialogues.jsonl.gz").dialogs:
        tasks[(dialog.topic or "").partition("+")[0]].append(dialog)
    encoder = RememberingEncoder(encoder)
    for task, dialogs in sorted(tasks.items()):
        graph = _graph(corpora, task)
        yield (
            task,
            pooled(score_text(dialogs, graph, seed=s, encoder=encoder) for s in range(seeds)),
        )


def pooled(scores: Iterable[OrderingScore]) -> OrderingScore:
    return OrderingScore(*map(sum, zip(*scores, strict=True)))


def score_ordering(dialogs: Sequence[Sequence[str]], graph: Mapping[str, str]) -> OrderingScore:
    """`graph` gives the next action after each one."""
    pairs = _ordered_pairs(dialogs, graph)
    ordering = fit_ordering(dialogs)
    broken = [each for fold in range(FOLDS) for each in _broken(*_split(dialogs, fold))]
    recovered = sum(ordering.must_precede(*pair) for pair in pairs)
    return OrderingScore(recovered, len(pairs), sum(broken), len(broken))


def score_text(
    dialogs: Sequence[Dialog],
    graph: Mapping[str, str],
    *,
    seed: int = 0,
    encoder: Encoder | None = None,
) -> OrderingScore:
    """Labels serve only to score: an action stands for the state that most of its uses get.

    The seed also picks the held-out fold, which neither the states nor the rules have seen.
    """
    turns = masked_turns(dialogs)
    tagged = discover_states(turns, seed=seed, encoder=encoder).turns
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    actions = []
    for dialog, states in zip(dialogs, tagged, strict=True):
        labelled = list(_labelled_states(dialog.turns(system=False), states))
        actions.append([action for action, _ in labelled])
        for action, state in labelled:
            uses[action][state] += 1
    state_of = {action: counts.most_common(1)[0][0] for action, counts in uses.items()}
    pairs = _ordered_pairs(actions, graph)
    ordering = fit_ordering(map(_sequence, tagged))
    recovered = sum(ordering.must_precede(state_of[a], state_of[b]) for a, b in pairs)

    training, held_out = _split(turns, seed % FOLDS)
    fitted = discover_states(training, seed=seed, encoder=encoder)
    unseen = fitted.model.assign(held_out, encoder=encoder)
    broken = list(_broken(map(_sequence, fitted.turns), map(_sequence, unseen)))
    return OrderingScore(recovered, len(pairs), sum(broken), len(broken))


def _labelled_states(
    turns: Sequence[Turn], tagged: Sequence[TurnStates | None]
) -> Iterator[tuple[str, str]]:
    """Each labelled message's action, and the state of its longest segment."""
    for turn, states in zip(turns, tagged, strict=True):
        for number, part in enumerate(turn.parts):
            if states and part.label:
                segments = [segment for segment in states.segments if segment.part == number]
                yield part.label, max(segments, key=lambda segment: len(segment.text)).state


def _sequence(dialog: Sequence[TurnStates | None]) -> list[str]:
    return [state for turn in dialog if turn for state in turn.states]


def _ordered_pairs(
    dialogs: Sequence[Sequence[str]], graph: Mapping[str, str]
) -> list[tuple[str, str]]:
    return [
        (before, after)
        for before in graph
        for after in _later(before, graph)
        if before not in _later(after, graph)
        and sum(before in dialog and after in dialog for dialog in dialogs) >= MIN_TOGETHER
    ]


def _split(dialogs: Sequence[T], fold: int) -> tuple[Sequence[T], Sequence[T]]:
    return [each for n, each in enumerate(dialogs) if n % FOLDS != fold], dialogs[fold::FOLDS]


def _broken(training: Iterable[Sequence[str]], held_out: Iterable[Sequence[str]]) -> Iterator[bool]:
    rules = fit_ordering(training).rules
    for dialog in held_out:
        for rule in rules:
            if rule.before in dialog and rule.after in dialog:
                yield dialog.index(rule.after) < dialog.index(rule.before)


def _graph(corpora: Path, task: str) -> dict[str, str]:
    path = corpora / "star" / "flows" / f"{task}.json"
    with reading(path, "a STAR task graph"):
        return dict(json.loads(path.read_bytes())["graph"])


def _later(action: str, graph: Mapping[str, str]) -> list[str]:
    chain: list[str] = []
    while action in graph and (action := graph[action]) not in chain:
        chain.append(action)
    return chain


def _labelled_dialogs(path: Path) -> dict[str, list[list[str]]]:
    tasks: dict[str, list[list[str]]] = {}
    with reading(path, "gzipped STAR dialogs, one a line"), gzip.open(path) as lines:
        for record in map(json.loads, lines):
            task = record["Scenario"]["WizardCapabilities"][0]["Task"]
            picked = [event for event in record["Events"] if event["Action"] == "pick_suggestion"]
            tasks.setdefault(task, []).append([event["ActionLabel"] for event in picked])
        if not tasks:
            raise ValueError("no dialogs")
    return tasks
