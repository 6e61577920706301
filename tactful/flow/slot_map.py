"""Annotated dialogs turned into flow symbols, through a map from their labels to an ontology's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from tactful.corpus.annotated import Act, Dialog, Turn, read_multiwoz, read_sgd
from tactful.flow import symbols
from tactful.yaml_source import Section

READERS = {"sgd": read_sgd, "multiwoz": read_multiwoz}
ASK = "ask"
OPENING_ACTS = ("inform", "ask_question")


class CorpusMap(Section):
    files: list[str]
    domains: list[str]
    shared_domains: list[str] = []  # noqa: RUF012
    slots: dict[str, list[str]]
    user: dict[str, list[str]]
    agent: dict[str, list[str]]


class SlotMap(Section):
    format: Literal["1"]
    task: str
    mentions: dict[str, list[str]] = {}  # noqa: RUF012
    corpora: dict[Literal["sgd", "multiwoz"], CorpusMap]

    def sequences(self, folder: Path) -> list[list[str]]:
        """One sequence for each dialog in the corpora that touches a mapped domain."""
        found = (
            to_symbols(dialog, corpus, self.mentions)
            for name, corpus in self.corpora.items()
            for file in corpus.files
            for dialog in READERS[name](folder / file)
        )
        return [sequence for sequence in found if sequence]


def to_symbols(
    dialog: Dialog, corpus: CorpusMap, mentions: Mapping[str, Sequence[str]]
) -> list[str]:
    sequence: list[str] = []
    opened = False
    for turn, acts in _on_topic(dialog, corpus):
        if turn.speaker == "agent":
            sequence += _agent_symbols(turn.text, acts, corpus, mentions)
        elif act := next((name for name, labels in corpus.user.items() if _with(labels, acts)), ""):
            if not opened and act in (*OPENING_ACTS, "request"):
                act, opened = "request", True
            sequence.append(symbols.user(act))
    return sequence


def _on_topic(dialog: Dialog, corpus: CorpusMap) -> Iterator[tuple[Turn, list[Act]]]:
    on_topic = False
    for turn in dialog.turns:
        if named := {act.domain for act in turn.acts}.difference(corpus.shared_domains):
            on_topic = not named.isdisjoint(corpus.domains)
        if on_topic:
            kept = (*corpus.domains, *corpus.shared_domains)
            yield turn, [act for act in turn.acts if act.domain in kept]


def _agent_symbols(
    text: str, acts: list[Act], corpus: CorpusMap, mentions: Mapping[str, Sequence[str]]
) -> Iterator[str]:
    for move, labels in corpus.agent.items():
        matching = _with(labels, acts)
        if move == ASK:
            asked = [
                slot
                for act in matching
                for slot, names in corpus.slots.items()
                if act.slot in names
            ]
            yield from map(symbols.ask, in_spoken_order(asked, text, mentions))
        elif matching:
            yield symbols.agent(move)


def _with(labels: Sequence[str], acts: list[Act]) -> list[Act]:
    return [
        act
        for act in acts
        if {act.name, f"{act.domain}.{act.name}", f"{act.domain}.{act.name}.{act.slot}"}
        & set(labels)
    ]


def in_spoken_order(
    slots: Sequence[str], text: str, mentions: Mapping[str, Sequence[str]]
) -> list[str]:
    words = " ".join(["", *re.findall(r"\w+", text.lower()), ""])

    def position(slot: str) -> int:
        found = (words.find(f" {cue} ") for cue in mentions.get(slot, ()))
        return next((at for at in found if at >= 0), len(words))

    return sorted(dict.fromkeys(slots), key=position)
