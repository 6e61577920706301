"""Draft a slot from the ways that agents ask for a detail and customers answer."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tactful.corpus.masking import Masked
from tactful.learning.chats import TAG, subject_words
from tactful.learning.details import USERNAME, Detail, asks_yes_or_no, details_asked
from tactful.learning.moves import Move, Record
from tactful.learning.wording import common_wording, inert, tidied
from tactful.ontology.slots import Slot

Asking = tuple[Record, Move]

# A question that leans on what came before it, or promises what the assistant cannot do.
_DEPENDENT = re.compile(
    r"(?i)\b(?:also|too|again|as well|then|those|these|them|else|or|either|other|instead"
    r"|so (?:i|we)|(?:i|we)(?:'ll| will| can)|confirmation|verify|look (?:it |that )?up|pull)\b"
)
_LONGEST_QUESTION = 120
_ANY_CODE = "[A-Za-z0-9][A-Za-z0-9._-]{2,39}"
_ENOUGH_ANSWERS = 5
_NEARLY_ALL = 0.9
_SHARER = 0.15
_MOST_CHOICES = 6
_CHOICE_COVER = 0.85


def draft_slot(
    detail: Detail, asked: Sequence[Asking], task_of: Mapping[Record, int]
) -> Slot | None:
    """None for a yes-or-no question that has no common wording, as no label could replace it."""
    question = _question(detail, asked, task_of)
    if detail.type == "yes_no" and not question:
        return None
    answers = [answer for record, move in asked if (answer := record.answer(move))]
    settings: dict[str, Any] = {"type": detail.type, "role": detail.role}
    if detail.type == "place" and not _are_towns(answers):
        settings = {"type": "text"}
    elif detail.type == "id":
        settings["pattern"] = _pattern(detail, asked)
    elif detail.type == "duration":
        settings |= {"unit": "nights" if detail.name == "nights" else "days", "min": 1}
    elif detail.type == "count":
        noun = detail.label.removeprefix("number of ")
        settings |= _counting(noun, detail)
    elif detail.type == "text" and not detail.exact:
        settings |= _from_answers(answers)
    elif detail.type in ("date", "place"):
        settings["show"] = _SHOWN.get(detail.role or detail.type)
    label = question.rstrip("?") if question and detail.type == "yes_no" else detail.label
    if label != detail.name.replace("_", " "):
        settings["label"] = label
    settings["ask"] = inert(question or _plain_question(detail))
    return Slot(**settings)


_SHOWN = {
    "start": "from {{ value }}",
    "end": "until {{ value }}",
    "from": "from {{ value }}",
    "to": "to {{ value }}",
    "date": "on {{ value }}",
    "place": "{{ value }}",
}


def _are_towns(answers: Sequence[Sequence[Masked]]) -> bool:
    """A place slot takes towns, and would refuse "the airport" or a street corner."""
    named = sum(any("[place]" in message.text for message in answer) for answer in answers)
    return 2 * named >= len(answers)


def _counting(noun: str, detail: Detail) -> dict[str, Any]:
    if detail.role == "adults":
        return {"show": "{{ value | plural('person', 'people') }}", "min": 1}
    if detail.role or not re.fullmatch("[a-z]+s", noun):
        return {}
    return {"after": [noun, noun[:-1]], "show": f"{{{{ value | plural('{noun[:-1]}') }}}}"}


def _question(detail: Detail, asked: Sequence[Asking], task_of: Mapping[Record, int]) -> str | None:
    def asks_only_this(text: str) -> bool:
        if detail.type == "yes_no":
            return asks_yes_or_no(text)
        own = details_asked(text)
        return len(own) == 1 and (own[0].name == detail.name or not named)

    texts = [(record, tidied(move.segment.text)) for record, move in asked]
    # An author's own name for a detail is not one that any wording gives.
    named = any(own.name == detail.name for _, text in texts for own in details_asked(text))
    shared = _words_of_every_task(texts, task_of)
    question = common_wording(
        (record, text)
        for record, text in texts
        if len(text) <= _LONGEST_QUESTION and not _DEPENDENT.search(text) and asks_only_this(text)
        if shared.issuperset(subject_words(text))
    )
    if question and re.match(r"(?i)please|i need|tell|give", question):
        return question.rstrip("?.! ") + "."
    return question and question.rstrip("?.! ") + "?"


def _words_of_every_task(
    texts: Sequence[tuple[Record, str]], task_of: Mapping[Record, int]
) -> set[str]:
    """A question that several tasks share must not use the words of just one."""
    uses = Counter(task_of[record] for record, _ in texts)
    words: dict[int, set[str]] = {t: set() for t, n in uses.items() if n >= _SHARER * len(texts)}
    for record, text in texts:
        words.get(task_of[record], set()).update(subject_words(text))
    everywhere = [*words.values()] or [{word for _, text in texts for word in subject_words(text)}]
    return set.intersection(*everywhere)


def _plain_question(detail: Detail) -> str:
    if detail.name == "description":
        return "Could you describe what you need, in a sentence or two?"
    if detail.type in ("count", "duration"):
        return f"How many {detail.label.removeprefix('number of ')}?"
    if detail.name in ("item", "product"):
        return f"Which {detail.label} is this about?"
    return f"What is {'your' if detail.exact else 'the'} {detail.label}?"


def _pattern(detail: Detail, asked: Sequence[Asking]) -> str:
    """The characters that answers use, at half to twice their length: a draft must not refuse."""
    codes = [
        code
        for record, move in asked
        if sum(d.type == "id" for m in record.in_turn(move.turn) for d in m.details) == 1
        for message in record.answer(move)
        for span in message.spans
        if span.kind in ("id", "address", "number")
        if re.fullmatch(r"(?=.*\d)[\w -]{3,30}", code := message.value(span).lstrip("#"))
    ]
    if detail == USERNAME or len(codes) < _ENOUGH_ANSWERS:
        return "[A-Za-z0-9][A-Za-z0-9 -]{2,9}" if detail.name == "postcode" else _ANY_CODE
    lengths = sorted(map(len, codes))
    low, high = lengths[len(lengths) // 10], lengths[-1 - len(lengths) // 10]
    span = f"{{{max(3, low // 2)},{2 * high}}}"
    if sum(code.isdigit() for code in codes) >= _NEARLY_ALL * len(codes):
        return f"[0-9]{span}"
    spaced = sum(" " in code for code in codes) > (1 - _NEARLY_ALL) * len(codes)
    return f"[A-Za-z0-9{' ' if spaced else ''}-]{span}"


def _from_answers(answers: Sequence[Sequence[Masked]]) -> dict[str, Any]:
    """A type for a detail whose question does not give it away."""
    texts = [" ".join(message.text for message in answer) for answer in answers]
    if len(texts) < 2 * _ENOUGH_ANSWERS:
        return {}
    for tag, kind in (("[money]", "money"), ("[email]", "email"), ("[phone]", "phone")):
        if sum(TAG.findall(text) == [tag] for text in texts) >= _NEARLY_ALL * len(texts):
            return {"type": kind}
    values = _choices([set(subject_words(text)) for text in texts])
    return {"type": "choice", "values": values} if values else {}


def _choices(answers: list[set[str]]) -> list[str]:
    """A few words, one of which is in nearly every answer, and each of which is often all of it."""
    alone = Counter(word for answer in answers if len(answer) == 1 for word in answer)
    values = sorted(word for word, n in alone.items() if n >= 3 and word.isalpha())
    covered = sum(len(answer.intersection(values)) == 1 for answer in answers)
    fits = 2 <= len(values) <= _MOST_CHOICES and covered >= _CHOICE_COVER * len(answers)
    return values if fits else []
