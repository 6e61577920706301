"""The agents' own words, where they are common to many dialogs and hold nothing of one."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from math import sqrt

from tactful.corpus.masking import Masked
from tactful.learning.chats import TAG
from tactful.states.words import is_content, tokens

_LEAD_IN = re.compile(
    r"(?i)^(?:(?:ok(?:ay)?|alright|all right|sure(?: thing)?|great|perfect|thanks|thank you|and|"
    r"also|so|now|then|first|next|lastly|finally|well|yes|of course|certainly|no problem|hi|hello|"
    r"\[name\])(?:[\s,.!:;-]+))+"
)
_VOCATIVE = re.compile(r",? \[name\](?=\W*$)")
_COMMON_SHARE = 0.03

# Made-up values, so that an example still reads like a message.
_STAND_INS = {
    "name": "Alex Morgan",
    "email": "alex@example.com",
    "phone": "202-555-0143",
    "address": "12 Example Street",
    "username": "alexm42",
    "id": "40172635",
    "date": "March 12",
    "number": "2",
    "place": "Springfield",
}


def tidied(sentence: str) -> str:
    """Without what tied it to the message before."""
    text = _VOCATIVE.sub("", _LEAD_IN.sub("", " ".join(sentence.split())))
    text = re.sub(r"\bi\b", "I", re.sub(r" ([?!.,])", r"\1", text))
    return text[:1].upper() + text[1:]


def common_wording(said: Iterable[tuple[Hashable, str]]) -> str | None:
    """Of sentences and their dialogs, the most used in which no telling word is one dialog's."""
    by_sentence: dict[tuple[str, ...], set[Hashable]] = defaultdict(set)
    by_word: dict[str, set[Hashable]] = defaultdict(set)
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for dialog, text in said:
        if not TAG.search(text) and not re.search(r"\d", text):
            words = tuple(word for word in tokens(text) if word != "?")
            by_sentence[words].add(dialog)
            spellings[words][text] += 1
            for word in words:
                by_word[word].add(dialog)
    dialogs = len(set().union(*by_sentence.values()))
    least = max(2, _COMMON_SHARE * dialogs)
    common = [
        words
        for words in by_sentence
        if words and all(len(by_word[word]) >= least for word in words if is_content(word))
    ]

    def merit(words: tuple[str, ...]) -> float:
        # "Where?" is often said, but only makes sense after something else.
        typical = sum(len(by_word[word]) for word in words) / len(words) / dialogs
        return (sqrt(len(by_sentence[words])) + typical) * min(len(words), 6) ** 2

    return spellings[max(common, key=merit)].most_common(1)[0][0] if common else None


def with_stand_ins(messages: Iterable[Masked]) -> str | None:
    """What a customer wrote, with made-up personal details; None if some have no stand-in."""
    *earlier, last = (" ".join(message.anonymous.split()) for message in messages)
    text = " ".join([*(re.sub(r"(?<=[\w\]])$", ".", each) for each in earlier), last])
    filled = TAG.sub(lambda tag: _STAND_INS.get(tag[0][1:-1], tag[0]), text)
    # Rasa reads brackets in an example as annotation, and a leading slash as an intent.
    return None if re.search(r"[\[\]{}]|^/", filled) or not filled.isprintable() else filled


def inert(text: str) -> str:
    """Wording is a Jinja template, in which this says the text and does nothing else."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text)
