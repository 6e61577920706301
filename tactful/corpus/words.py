"""Words as masking sees them: which are ordinary English and which are people's names."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from tactful.language.extraction import english
from tactful.language.extraction.spelling import fold

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_WORD = re.compile(rf"(?<![^\W_]){_LETTERS}(?:['’`´](?![sS]\b){_LETTERS})*(?![^\W_])(['’`´][sS])?")
_INFLECTION = re.compile(r"(?:ies|ied|ing|ed|es|s|ly|er|est|ment|ation)$")


class Word(NamedTuple):
    """A run of letters, less any possessive ending. `key` is its plain spelling."""

    key: str
    start: int
    end: int
    capital: bool
    # Only spaces or a hyphen part it from the word before.
    joined: bool
    opens_sentence: bool


key_of = lru_cache(maxsize=65536)(fold)


def words_in(text: str) -> list[Word]:
    return list(_words(text))


def _words(text: str) -> Iterator[Word]:
    previous = 0
    for found in _WORD.finditer(text):
        start, end = found.start(), found.start(1) if found[1] else found.end()
        gap = text[previous:start]
        joined = previous > 0 and gap in (" ", "-", "  ")
        opens = not joined and (gap.rstrip(' "(')[-1:] in ".!?\n" if previous else not gap.strip())
        yield Word(key_of(text[start:end]), start, end, text[start].isupper(), joined, opens)
        previous = found.end()


@cache
def listed(*names: str) -> frozenset[str]:
    """The words of these lists in masking_words.yml."""
    return frozenset(word for name in names for word in _lists()[name].split())


@cache
def _lists() -> dict[str, str]:
    source = Path(__file__).with_name("masking_words.yml").read_text("utf-8")
    lists: dict[str, str] = yaml.load(source, yaml.CBaseLoader)
    return lists


def is_filler(key: str) -> bool:
    """Whether a word only frames a detail: "sure, my full name is"."""
    return key in listed("grammar", "chat", "fields")


def is_listed_name(key: str) -> bool:
    return key in listed("names", "word_names")


@lru_cache(maxsize=65536)
def is_ordinary(key: str) -> bool:
    if key in listed("names"):
        return False
    own = listed("grammar", "chat", "fields", "states", "support")
    if len(key) == 1 or key in own or english.is_ordinary(key):
        return True
    stem = _INFLECTION.sub("", key)
    forms = (stem, f"{stem}e", f"{stem}y", stem[:-1] if stem[-2:-1] == stem[-1:] else stem)
    # Short stems would make words of names: "Jam-es", "Bow-er".
    return len(stem) > 5 and stem != key and not english.ordinary_words().isdisjoint(forms)
