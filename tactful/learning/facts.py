"""Facts: drafted from questions that customers keep asking, or imported from an FAQ file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.cluster import AgglomerativeClustering

from tactful.errors import TactfulError
from tactful.language.encoder import Encoder
from tactful.learning.chats import TAG, subject_words
from tactful.learning.labels import step_label
from tactful.learning.moves import Record
from tactful.learning.names import identifier, unused
from tactful.learning.wording import inert, tidied
from tactful.ontology.schema import Fact
from tactful.states.segments import is_question, split_segments
from tactful.tables import read_table

MAX_FAQ_ROWS = 2000
_MOST_PAIRS = 1200
_MOST_DRAFTS = 25
_RECURRING = 3
_SAME_QUESTION = 0.35
_SAME_ANSWER = 0.7
_QUESTIONS_SHOWN = 5
_ANSWER_WITHIN = 3
_ASKS_FOR_SERVICE = re.compile(
    r"(?i)\b(?:(?:can|could|would|will) you|help|how about|what about)\b"
)
_HOLDING = re.compile(r"(?i)\b(?:let me|moment|i(?:'ll| will| can| see| found| have)|sorry|help)\b")
_ABOUT_ONE_CASE = re.compile(
    r"(?i)\byour (?:\w+ ){1,3}(?:is|was|has|will|ends|expires|renews|shows|includes)\b"
    r"|\byou(?:'re| are| were) (?:on|a|an|currently|eligible)\b"
)


class _Pair(NamedTuple):
    record: Record
    question: str
    answer: str
    """With any figures as typed."""
    has_figures: bool


def draft_facts(records: Sequence[Record], encoder: Encoder) -> dict[str, Fact]:
    """Unapproved, so that nothing is said until the author has read it."""
    pairs = list(islice((pair for record in records for pair in _pairs(record)), _MOST_PAIRS))
    if len(pairs) < _RECURRING:
        return {}
    labels = AgglomerativeClustering(
        None, affinity="cosine", linkage="average", distance_threshold=_SAME_QUESTION
    ).fit_predict(encoder.encode([pair.question for pair in pairs]))
    clusters: dict[int, list[_Pair]] = defaultdict(list)
    for label, pair in zip(labels, pairs, strict=True):
        clusters[label].append(pair)
    facts: dict[str, Fact] = {}
    for cluster in sorted(clusters.values(), key=len, reverse=True):
        recurs = len({pair.record for pair in cluster}) >= _RECURRING
        if recurs and len(facts) < _MOST_DRAFTS and (answer := _usual_answer(cluster, encoder)):
            asked = Counter(pair.question for pair in cluster)
            questions = [question for question, _ in asked.most_common(_QUESTIONS_SHOWN)]
            name = next((n for n, fact in facts.items() if fact.answer == inert(answer)), None)
            questions = [*facts[name].questions, *questions] if name else questions
            name = name or _name(list(asked.elements()), facts)
            facts[name] = Fact(questions=questions, answer=inert(answer), approved=False)
    return facts


def read_faq(path: Path) -> dict[str, Fact]:
    """A table of questions and answers. Rows with the same answer are one fact."""
    headings = {"question": ("question", "questions", "q"), "answer": ("answer", "answers", "a")}
    table = read_table(path, expected=[name for names in headings.values() for name in names])
    columns = [next((n for n in names if n in table.columns), None) for names in headings.values()]
    if not (columns[0] and columns[1]):
        raise TactfulError(
            f"needs the columns question and answer. It has: {', '.join(table.columns)[:200]}.",
            path=path,
        )
    asked: dict[str, list[str]] = defaultdict(list)
    for number, (line, row) in enumerate(table):
        question, answer = " ".join(row[columns[0]].split()), row[columns[1]].strip()
        if not (question and answer):
            lacking = "answer" if question else "question"
            raise TactfulError(
                f"has no {lacking}. Add it, or delete the row.", path=path, line=line
            )
        if number >= MAX_FAQ_ROWS:
            raise TactfulError(f"is over the limit of {MAX_FAQ_ROWS:,} rows.", path=path, line=line)
        asked[answer].append(question)
    if not asked:
        raise TactfulError("has no questions. Add rows under the header.", path=path)
    facts: dict[str, Fact] = {}
    for answer, questions in asked.items():
        fact = Fact(questions=list(dict.fromkeys(questions)), answer=inert(answer))
        facts[_name(questions, facts)] = fact
    return facts


def _name(questions: Sequence[str], taken: Mapping[str, Fact]) -> str:
    words = Counter(word for text in questions for word in dict.fromkeys(subject_words(text)))
    usual = [word for word, n in words.most_common(3) if 2 * n >= len(questions)]
    return unused(identifier(" ".join(usual), "fact"), taken, "2")


def _pairs(record: Record) -> Iterator[_Pair]:
    for number, turn in enumerate(record.chat.turns):
        if turn.speaker != "user":
            continue
        questions = [
            tidied(text)
            for part in turn.parts
            for text in split_segments(part.text)
            if is_question(text) and subject_words(text) and not _ASKS_FOR_SERVICE.search(text)
        ]
        # With two questions there is no telling which the answer is to.
        if len(questions) == 1 and not TAG.search(questions[0]):
            yield from islice(_answers(record, number, questions[0]), 1)


def _answers(record: Record, asked_in: int, question: str) -> Iterator[_Pair]:
    for move in record.moves:
        text = move.segment.text
        if not asked_in < move.turn <= asked_in + _ANSWER_WITHIN:
            continue
        if move.details:
            return  # the answer depends on the customer
        if move.kind != "say" or len(text.split()) < 4 or _HOLDING.search(text):
            continue
        message = record.chat.messages(move.turn)[move.segment.part]
        if any(span.personal for span in message.spans) or _ABOUT_ONE_CASE.search(text):
            return
        if not step_label(message.text):
            yield _Pair(record, question, tidied(message.anonymous), bool(message.spans))


def _usual_answer(pairs: Sequence[_Pair], encoder: Encoder) -> str | None:
    """One that most answers resemble. A price or a date must be the same in most of them."""
    sample = pairs[:40]
    figures = [frozenset(re.findall(r"\d[\d,.:]*\d|\d", pair.answer)) for pair in sample]
    vectors = encoder.encode([pair.answer for pair in sample])
    alike = vectors @ vectors.T >= _SAME_ANSWER
    for number, pair in enumerate(sample):
        if pair.has_figures:
            alike[number] &= [
                figures[number] == figures[n] if figures[number] else pair.answer == other.answer
                for n, other in enumerate(sample)
            ]
    support = np.array([len({sample[n].record for n in np.flatnonzero(row)}) for row in alike])
    best = int(support.argmax())
    return sample[best].answer if support[best] >= max(_RECURRING, len(sample) / 2) else None
