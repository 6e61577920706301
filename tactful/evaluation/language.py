"""Scores an assistant's intent, belief and stance models on turns that real people wrote."""

import gzip
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.corpus.annotated import Turn, read_multiwoz, read_sgd, reading
from tactful.language.acts import act_of, builtin_examples
from tactful.language.belief_examples import NEUTRAL
from tactful.language.beliefs import BeliefModel
from tactful.language.encoder import Encoder
from tactful.language.intents import IntentModel
from tactful.language.stances import StanceReader
from tactful.project import Project
from tactful.yaml_source import YamlSource

# The acts of ours that each of SGD's user acts may be. SGD's depend on the question before.
_SGD_ACTS = {
    "inform": {"inform", "request", "dont_care"},
    "inform_intent": {"request", "accept"},
    "request": {"ask_question"},
    "affirm": {"affirm", "accept"},
    "affirm_intent": {"affirm", "accept"},
    "negate": {"deny", "goodbye"},
    "negate_intent": {"deny", "wait"},
    "select": {"affirm", "accept", "select"},
    "request_alts": {"ask_alternative"},
    "thank_you": {"thank", "goodbye"},
    "goodbye": {"goodbye"},
}
_SGD_DETAILS = {"inform", "inform_intent", "request"}
_STRONG = 0.5


@dataclass(frozen=True)
class Share:
    name: str
    count: int
    total: int


class Models:
    """A project's models, fitted as training would fit them."""

    def __init__(self, project: Project, encoder: Encoder) -> None:
        ontology = project.ontology
        examples = [(text, act) for act, texts in builtin_examples().items() for text in texts]
        examples += [(t, name) for name, task in ontology.tasks.items() for t in task.examples]
        examples += _own_examples(project.root / "data" / "nlu.yml")
        texts, labels = zip(*examples, strict=True)
        self._encoder, self._tasks = encoder, ontology.tasks
        self._intents = IntentModel.fit(texts, labels, encoder.encode(texts))
        self._beliefs = BeliefModel.fit(
            {name: belief.examples for name, belief in ontology.beliefs.items()}, encoder
        )
        self.stances = StanceReader.fit(
            {name: subject.words for name, subject in ontology.subjects.items()}, encoder
        )

    def intents(self, text: str) -> list[tuple[str, float]]:
        return self._intents.predict(text, self._encoder.encode([text])[0])

    def act(self, text: str) -> str:
        return act_of(self.intents(text)[0][0], self._tasks)

    def beliefs(self, text: str) -> set[str]:
        """Those that are strong, other than neutral."""
        shares = self._beliefs.predict(text, self._encoder.encode([text])[0])
        return {name for name, share in shares.items() if share >= _STRONG} - {NEUTRAL}


def score_language(models: Models, corpora: Path, *, test: bool = False) -> Iterator[Share]:
    split = "test" if test else "dev"
    files = (corpora / "sgd" / f"{name}.jsonl.gz" for name in ("hotels", "flights"))
    dialogs = [dialog for file in files for dialog in read_sgd(file) if dialog.split == split]
    sgd = [turn for dialog in dialogs for turn in dialog.turns if turn.speaker == "user"]
    agreed = sum(models.act(turn.text) in _acts_allowed(turn) for turn in sgd)
    yield Share("SGD: act agrees with the turn's", agreed, len(sgd))
    plain = [turn.text for turn in sgd if {act.name for act in turn.acts} <= _SGD_DETAILS]
    yield _share("SGD details only: any belief but neutral", plain, models.beliefs)

    dialogs = read_multiwoz(corpora / "multiwoz" / f"{'test' if test else 'val'}.json.zip")
    multiwoz = [turn for dialog in dialogs for turn in dialog.turns if turn.speaker == "user"]
    for name, turns in (("SGD", sgd), ("MultiWOZ", multiwoz)):
        # MultiWOZ's text is tokenised: "do n't".
        texts = [re.sub(r" (?=n't|'\w|[.,?!])", "", turn.text) for turn in turns]
        yield _share(f"{name}: any belief but neutral", texts, models.beliefs)
        yield _share(f"{name}: any stance", texts, models.stances.read)

    emowoz = _read_emowoz(corpora / "emowoz" / "validation.jsonl.gz")
    goemotions = _read_goemotions(corpora / "goemotions", split)
    for name, labelled, label, belief in (
        ("EmoWOZ", emowoz, "neutral", None),
        ("EmoWOZ", emowoz, "dissatisfied", "disappointed"),
        ("EmoWOZ", emowoz, "satisfied", "satisfied"),
        ("GoEmotions", goemotions, "neutral", "disappointed"),
        ("GoEmotions", goemotions, "disappointment", "disappointed"),
        ("GoEmotions", goemotions, "sadness", "disappointed"),
    ):
        found = [models.beliefs(text) for text, labels in labelled if label in labels]
        count = sum(belief in beliefs if belief else bool(beliefs) for beliefs in found)
        yield Share(f"{name} {label}: {belief or 'any belief but neutral'}", count, len(found))


def _share(name: str, texts: Sequence[str], found: Callable[[str], object]) -> Share:
    return Share(name, sum(bool(found(text)) for text in texts), len(texts))


def _acts_allowed(turn: Turn) -> set[str]:
    return {ours for act in turn.acts for ours in _SGD_ACTS.get(act.name, ())}


def _own_examples(path: Path) -> list[tuple[str, str]]:
    if not path.exists():
        return []
    with reading(path, "Rasa NLU examples"):
        return [
            (line.removeprefix("- "), entry["intent"])
            for entry in YamlSource.read(path).data["nlu"]
            if "intent" in entry
            for line in entry["examples"].splitlines()
        ]


def _read_emowoz(path: Path) -> list[tuple[str, set[str]]]:
    with reading(path, "gzipped EmoWOZ dialogs, one a line"), gzip.open(path) as lines:
        turns = [turn for line in lines for turn in json.loads(line)["turns"]]
        return [(turn["text"], {turn["emotion"]}) for turn in turns if turn["speaker"] == "user"]


def _read_goemotions(folder: Path, split: str) -> list[tuple[str, set[str]]]:
    with reading(folder / "labels.txt", "the names of GoEmotions' labels"):
        names = (folder / "labels.txt").read_text(encoding="utf-8").split()
    path = folder / f"{split}.tsv.gz"
    with reading(path, "gzipped GoEmotions rows"), gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [line.split("\t") for line in lines]
        return [(row[0], {names[int(label)] for label in row[1].split(",")}) for row in rows]
