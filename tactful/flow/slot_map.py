"""Annotated dialogs turned into flow symbols, through a map from their labels to an ontology's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from tactful.corpus.annotated import Act, Dialog, Turn, read_multiwoz, read_sgd
from tactful.errors import TactfulError
from tactful.flow import symbols
from tactful.ontology.loading import Mistake, unknown
from tactful.ontology.schema import Ontology
from tactful.yaml_source import Section, YamlSource

READERS = {"sgd": read_sgd, "multiwoz": read_multiwoz}
ASK = "ask"
INFORM = symbols.user("inform")
REQUEST = symbols.user("request")
# Whichever of these comes first opens the task, as it does in a conversation with the assistant.
OPENERS = (REQUEST, INFORM, symbols.user("ask_question"))

Mentions = Mapping[str, Sequence[str]]


class CorpusMap(Section):
    files: list[str]
    domains: list[str]
    shared_domains: list[str] = []
    slots: dict[str, list[str]]
    user: dict[str, list[str]]
    agent: dict[str, list[str]]


class SlotMap(Section):
    format: Literal["1"]
    task: str
    mentions: dict[str, list[str]] = {}
    corpora: dict[str, CorpusMap]


def mapped_sequences(path: Path, corpora: Path, ontology: Ontology) -> tuple[str, list[list[str]]]:
    """The task that the map at `path` is for, and the symbols of each dialog on its domains."""
    source = YamlSource.read(path)
    slot_map = source.validate(SlotMap)

    def refuse(mistakes: Iterator[Mistake]) -> None:
        if messages := [str(source.error(*mistake)) for mistake in mistakes]:
            raise TactfulError("\n".join(messages))

    refuse(_unknown_names(slot_map, ontology))
    sequences = []
    for name, corpus in slot_map.corpora.items():
        dialogs = [dialog for file in corpus.files for dialog in READERS[name](corpora / file)]
        refuse(_unknown_labels(name, corpus, dialogs))
        sequences += [to_symbols(dialog, corpus, slot_map.mentions) for dialog in dialogs]
    if not any(sequences):
        raise source.error(("corpora",), "no dialog has any of the mapped domains and acts.")
    return slot_map.task, [sequence for sequence in sequences if sequence]


def to_symbols(dialog: Dialog, corpus: CorpusMap, mentions: Mentions) -> list[str]:
    """Empty if the dialog never touches the mapped domains."""
    sequence: list[str] = []
    replied = True
    for turn, acts in _on_topic(dialog, corpus):
        if turn.speaker == "agent":
            moves = list(_agent_symbols(turn.text, acts, corpus, mentions))
            sequence += moves
            replied = bool(moves)
            continue
        said = [symbols.user(act) for act, labels in corpus.user.items() if _having(labels, acts)]
        if not said and sequence and sequence[-1].startswith(symbols.ask("")):
            said = [INFORM]  # answers such as "I don't mind" are often left without an act
        if said and said[0] in OPENERS and REQUEST not in sequence:
            sequence.append(REQUEST)
        elif said and (replied or said[0] != INFORM):  # an unmapped question takes its answer along
            sequence.append(said[0])
    return sequence


def in_spoken_order(slots: Sequence[str], text: str, mentions: Mentions) -> list[str]:
    """Slots that cannot be found in the text come last."""
    words = _words(text)

    def position(slot: str) -> int:
        found = (words.find(_words(phrase)) for phrase in mentions.get(slot, ()))
        return next((at for at in found if at >= 0), len(words))

    return sorted(dict.fromkeys(slots), key=position)


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.lower()), ""])


def _on_topic(dialog: Dialog, corpus: CorpusMap) -> Iterator[tuple[Turn, list[Act]]]:
    kept = {*corpus.domains, *corpus.shared_domains}
    on_topic = False
    for turn in dialog.turns:
        if named := {act.domain for act in turn.acts}.difference(corpus.shared_domains):
            on_topic = not named.isdisjoint(corpus.domains)
        if on_topic:
            yield turn, [act for act in turn.acts if act.domain in kept]


def _agent_symbols(
    text: str, acts: list[Act], corpus: CorpusMap, mentions: Mentions
) -> Iterator[str]:
    for move, labels in corpus.agent.items():
        found = _having(labels, acts)
        if move == ASK:
            asked = [
                slot for act in found for slot, names in corpus.slots.items() if act.slot in names
            ]
            # The assistant asks one question a turn, so each gets an answer before the next.
            for position, slot in enumerate(in_spoken_order(asked, text, mentions)):
                if position:
                    yield INFORM
                yield symbols.ask(slot)
        elif found:
            yield symbols.agent(move)


def _having(labels: Sequence[str], acts: list[Act]) -> list[Act]:
    return [act for act in acts if not _labels(act).isdisjoint(labels)]


def _labels(act: Act) -> set[str]:
    return {act.name, f"{act.domain}.{act.name}", f"{act.domain}.{act.name}.{act.slot}"}


def _unknown_names(slot_map: SlotMap, ontology: Ontology) -> Iterator[Mistake]:
    yield from unknown(("task",), "task", [slot_map.task], ontology.tasks)
    for slot in slot_map.mentions:
        yield from unknown(("mentions", slot), "slot", [slot], ontology.slots)
    for name, corpus in slot_map.corpora.items():
        yield from unknown(("corpora", name), "corpus format", [name], READERS)
        for slot in corpus.slots:
            yield from unknown(("corpora", name, "slots", slot), "slot", [slot], ontology.slots)


def _unknown_labels(name: str, corpus: CorpusMap, dialogs: list[Dialog]) -> Iterator[Mistake]:
    """A mistyped label would otherwise match nothing, and quietly change the flow."""
    acts = {act for dialog in dialogs for turn in dialog.turns for act in turn.acts}
    domains = {act.domain for act in acts}
    labels = set().union(*map(_labels, acts))
    slots = {act.slot for act in acts if act.slot}
    for key, listed in ("domains", corpus.domains), ("shared_domains", corpus.shared_domains):
        yield from unknown(("corpora", name, key), f"{name} domain", listed, domains)
    for key, table, kind, known in (
        ("slots", corpus.slots, "slot", slots),
        ("user", corpus.user, "act", labels),
        ("agent", corpus.agent, "act", labels),
    ):
        for ours, theirs in table.items():
            yield from unknown(("corpora", name, key, ours), f"{name} {kind}", theirs, known)
