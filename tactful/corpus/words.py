"""Words as masking sees them: which are ordinary English and which are people's names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tactful.language.extraction import english
from tactful.language.extraction.spelling import fold

RARER_WORDS = Path(__file__).with_name("rarer_words.txt")

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_WORD = re.compile(rf"(?<![^\W_]){_LETTERS}(?:['’`´](?![sS]\b){_LETTERS})*(?![^\W_])(['’`´][sS])?")
_INFLECTION = re.compile(r"(?:ies|ied|ing|ed|es|s|ly|er|est|ment|ation)$")
_PREFIX = re.compile(r"^(?:re|un|pre|non|mis|over|under)")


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


def doubles_as_name(key: str) -> bool:
    """Whether an ordinary word is also a usual name: "mark", "brown"."""
    return key in listed("given_words", "surname_words")


def is_listed_name(key: str) -> bool:
    return key in listed("names", "given_words", "surname_words")


@cache
def dictionary() -> frozenset[str]:
    """The ordinary words, without their inflections."""
    own = listed(
        "grammar", "chat", "fields", "states", "support", "calendar", "given_words", "surname_words"
    )
    rarer = RARER_WORDS.read_text("utf-8").split()
    return english.ordinary_words().union(own, rarer) - listed("names")


@lru_cache(maxsize=65536)
def is_ordinary(key: str) -> bool:
    if key in listed("names"):
        return False
    if len(key) == 1 or key in dictionary() or english.is_ordinary(key):
        return True
    stem = _INFLECTION.sub("", key)
    forms = (stem, f"{stem}e", f"{stem}y", stem[:-1] if stem[-2:-1] == stem[-1:] else stem)
    # Short stems would make words of names: "Bow-er", "Kel-ly".
    shortest = 4 if key.endswith(("ing", "ed", "s")) else 6
    if stem != key and len(stem) >= shortest and not dictionary().isdisjoint(forms):
        return not doubles_as_name(stem) or not key.endswith("s")
    root = _PREFIX.sub("", key)
    return root != key and len(root) > 3 and is_ordinary(root)


@lru_cache(maxsize=65536)
def is_slip(key: str) -> bool:
    """Whether a word is an ordinary one mistyped. Names are often one letter off short words."""
    if len(key) < 4:
        return False
    near = process.extract(key, _by_initial().get(key[0], ()), scorer=OSA.distance, score_cutoff=1)
    return any(len(key) > 7 or (len(key) > 4 and _same_letters(key, word)) for word, _, _ in near)


def _same_letters(one: str, other: str) -> bool:
    """Two letters swapped, or one doubled or not doubled."""
    return set(one) == set(other) and not is_listed_name(other)


@cache
def _by_initial() -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for word in sorted(dictionary()):
        grouped[word[0]].append(word)
    return grouped
