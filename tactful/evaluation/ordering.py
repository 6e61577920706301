"""How well ordering rules match the task graphs of STAR (Mosig et al. 2020)."""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tactful.corpus.annotated import reading
from tactful.flow.ordering import fit_ordering

MIN_TOGETHER = 10
FOLDS = 5


class OrderingScore(NamedTuple):
    recovered: int
    pairs: int
    """Pairs that the graph orders, and that occur together often enough."""
    broken: int
    cases: int
    """Pairs of a rule and a held-out dialog that has both of the rule's sub-tasks."""


def score_star(corpora: Path) -> OrderingScore:
    """Pooled over the tasks, with the wizards' own labels as sub-tasks."""
    scores = []
    for task, dialogs in _labelled_dialogs(corpora / "star" / "dialogues.jsonl.gz").items():
        path = corpora / "star" / "flows" / f"{task}.json"
        with reading(path, "a STAR task graph"):
            graph = dict(json.loads(path.read_bytes())["graph"])
        scores.append(score_ordering(dialogs, graph))
    return OrderingScore(*map(sum, zip(*scores, strict=True)))


def score_ordering(dialogs: Sequence[Sequence[str]], graph: Mapping[str, str]) -> OrderingScore:
    """`graph` gives the next action after each one."""
    pairs = [
        (before, after)
        for before in graph
        for after in _later(before, graph)
        if before not in _later(after, graph)
        and sum(before in dialog and after in dialog for dialog in dialogs) >= MIN_TOGETHER
    ]
    ordering = fit_ordering(dialogs)
    broken = [each for fold in range(FOLDS) for each in _broken(dialogs, fold)]
    recovered = sum(ordering.must_precede(*pair) for pair in pairs)
    return OrderingScore(recovered, len(pairs), sum(broken), len(broken))


def _broken(dialogs: Sequence[Sequence[str]], fold: int) -> Iterator[bool]:
    rules = fit_ordering(dialog for n, dialog in enumerate(dialogs) if n % FOLDS != fold).rules
    for dialog in dialogs[fold::FOLDS]:
        for rule in rules:
            if rule.before in dialog and rule.after in dialog:
                yield dialog.index(rule.after) < dialog.index(rule.before)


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
