"""Which of the ontology's facts a question asks about.

Closeness of whole sentences is not enough: "How much is parking?" is close to "How much is it?".
So a fact must also account for every word of the question that carries a topic.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from tactful.language.clauses import clauses
from tactful.language.encoder import Encoder, Vectors, shared_encoder
from tactful.language.extraction.english import any_of, is_ordinary
from tactful.language.extraction.spelling import closest
from tactful.language.wording import DATA, MAX_CHARACTERS, words
from tactful.yaml_source import Section, YamlSource

_THRESHOLD = 0.61
# How much the word that a fact explains worst counts against the one that it explains best:
# less once the question has a word that belongs to this fact alone.
_STRICT = 0.85
_LENIENT = 0.35
# A word from another fact's questions is at least part of the domain's vocabulary.
_FAMILIAR = 0.55
# One that runs through many facts, as the name of the thing on sale does, says little.
_COMMONPLACE = 0.8
# A related word is rarely the same topic: an airline is not a flight.
_UNFAMILIAR = 0.85
# Between close facts, the one whose own name is in the question wins.
_NAMED = 0.08
# The cost to a fact when none of its keywords is in the question.
_UNASKED = 0.08
# Each unknown word costs an encoder pass, which a message past these limits is spared.
_MAX_UNKNOWN_WORDS = 3
_UNRELATED = 0.35

_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][\w'’-]+(?: [A-Z\d][\w'’-]*)*")
_NAME = "thename"
_POINTER = re.compile(
    rf"\b(?:the|that|this) (?:\S+ ){{1,3}}?(?:one|option)\b|\b(?:the )?{_NAME}(?: {_NAME})*\b"
)


class _English(Section):
    empty_words: str
    attributes: str
    synonyms: list[str]


@cache
def _english() -> _English:
    return YamlSource.read(DATA / "topics.yml").validate(_English)


def _attributes() -> set[str]:
    return set(_english().attributes.split())


@cache
def _usual_words() -> tuple[dict[str, str], re.Pattern[str]]:
    """What to read each listed word or phrase as, "" if it is empty, and a pattern for any word."""
    groups = [line.split(", ") for line in _english().synonyms]
    synonyms = {phrase: group[0] for group in groups for phrase in group}
    pattern = re.compile(rf"\b{any_of(synonyms)}\b|[^\W\d]{{2,}}")
    return dict.fromkeys(_english().empty_words.split(), "") | synonyms, pattern


def _singular(word: str) -> str:
    return word[:-1] if re.search(r"\w\w[^siu]s$", word) and is_ordinary(word[:-1]) else word


def _topic_words(text: str) -> list[str]:
    usual, pattern = _usual_words()
    found = (usual.get(word, _singular(word)) for word in pattern.findall(" ".join(words(text))))
    return list(dict.fromkeys(filter(None, found)))


@dataclass(frozen=True)
class _Fact:
    # Its name as a topic word, or "" if that word is no sign of this fact.
    title: str
    words: list[str]
    # Words that run through this fact's questions and are in no other's.
    keywords: list[str]
    question_rows: list[int]


@dataclass(frozen=True)
class TopicMatcher:
    _facts: dict[str, _Fact]
    _questions: Vectors
    # One for each word of the vocabulary.
    _word_vectors: Vectors
    _encoder: Encoder

    @classmethod
    def fit(cls, questions: Mapping[str, Sequence[str]], encoder: Encoder) -> "TopicMatcher":
        titles = {name: name.replace("_", " ") for name in questions}
        groups = {name: [*group, f"{titles[name]}?"] for name, group in questions.items()}
        each = {name: [_topic_words(text) for text in group] for name, group in groups.items()}
        own = {name: {word for row in rows for word in row} for name, rows in each.items()}
        facts = {}
        texts: list[str] = []
        for name, rows in each.items():
            common = _attributes().union(*(found for other, found in own.items() if other != name))
            keywords = [
                word
                for word in sorted(own[name] - common)
                if word in rows[-1] or sum(word in row for row in rows) >= 2
            ]
            places = list(range(len(texts), len(texts) + len(rows)))
            title = " ".join(word for word in rows[-1] if word in {*keywords, *_attributes()})
            facts[name] = _Fact(title, sorted(own[name]), keywords, places)
            texts += groups[name]
        return cls(facts, encoder.encode(texts), encoder.encode(_vocabulary(facts)), encoder)

    def match(self, text: str, vector: Vectors, names: Iterable[str] = ()) -> str | None:
        """`names` are those that the message may use, such as the titles of the offers shown.

        Capitalised names are noticed without it.
        """
        if not self._facts:
            return None
        question = self._question(text, names)
        asked = _topic_words(question)
        unknown = [word for word in asked if word not in self._columns]
        if len(unknown) > _MAX_UNKNOWN_WORDS:
            return None
        if question != " ".join(word for word in words(text) if word not in "?.!"):
            vector = self._encoder.encode([f"{question}?"])[0]
        cosines = self._questions @ vector
        if cosines.max() < _UNRELATED:
            return None
        likeness = np.array([self._likeness(word) for word in asked])
        scores = {
            name: self._score(fact, float(cosines[fact.question_rows].max()), asked, likeness)
            for name, fact in self._facts.items()
        }
        best = max(
            scores, key=lambda name: scores[name] + _NAMED * (self._facts[name].title in asked)
        )
        return best if scores[best] >= _THRESHOLD else None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        facts = {name: vars(fact) for name, fact in self._facts.items()}
        (folder / "topics.json").write_text(json.dumps(facts))
        np.savez(folder / "topics.npz", questions=self._questions, words=self._word_vectors)

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "TopicMatcher":
        """`encoder` is the one it was fitted with."""
        saved = json.loads((folder / "topics.json").read_text())
        facts = {name: _Fact(**fact) for name, fact in saved.items()}
        with np.load(folder / "topics.npz") as vectors:
            return cls(facts, vectors["questions"], vectors["words"], encoder or shared_encoder())

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(_vocabulary(self._facts))}

    def _question(self, text: str, names: Iterable[str]) -> str:
        """The message from its first question on, with typos put right and "it" for each name."""
        usual, _ = _usual_words()

        def unnamed(found: re.Match[str]) -> str:
            return _NAME if set(_topic_words(found[0])) - set(self._columns) else found[0]

        text = re.sub(rf"\b{any_of(names)}\b", _NAME, text[:MAX_CHARACTERS], flags=re.IGNORECASE)
        if not (text.isupper() or text.istitle()):
            text = _CAPITALISED.sub(unnamed, text)
        spellings = [*self._columns, *usual]
        tokens = [w if is_ordinary(w) else closest(w, spellings) or w for w in words(text)]
        start = next((part.start for part in clauses(tokens) if not part.asserted), 0)
        question = " ".join(word for word in tokens[start:] if word not in "?.!")
        # A name that only says where or which ("in Rome", "the Rome trip") can simply go.
        question = re.sub(rf"\b(in|at|(?<!close )(?<!next )to) (the )?{_NAME}\b", "", question)
        question = re.sub(
            rf"(?<=the ){_NAME} (\w+)",
            lambda found: found[1] if _singular(found[1]) in self._columns else found[0],
            question,
        )
        return " ".join(_POINTER.sub("it", question).split())

    def _likeness(self, word: str) -> Vectors:
        """How like each word of the vocabulary this one is."""
        if word in self._columns:
            uses = sum(word in fact.words for fact in self._facts.values())
            least = 0.0 if word in _attributes() else _COMMONPLACE if uses >= 3 else _FAMILIAR
            own = self._word_vectors[self._columns[word]]
        else:
            least, own = 0.0, _UNFAMILIAR * self._encoder.encode([word])[0]
        likeness: Vectors = np.maximum(self._word_vectors.reshape(-1, len(own)) @ own, least)
        return likeness

    def _score(self, fact: _Fact, cosine: float, asked: list[str], likeness: Vectors) -> float:
        if not asked:
            return cosine
        explained = likeness[:, [self._columns[word] for word in fact.words]].max(axis=1, initial=0)
        other_attribute = _attributes().intersection(asked).difference(fact.words)
        worst = _STRICT if other_attribute or set(fact.keywords).isdisjoint(asked) else _LENIENT
        score = float(cosine + worst * explained.min() + (1 - worst) * explained.max()) / 2
        unasked = fact.keywords and {fact.title, *fact.keywords}.isdisjoint(asked)
        return score - _UNASKED if unasked else score


def _vocabulary(facts: Mapping[str, _Fact]) -> list[str]:
    return sorted({word for fact in facts.values() for word in fact.words})
