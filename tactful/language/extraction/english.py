"""Generic English, kept as data: named patterns, word tables and the ordinary words."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).with_name("english")
ORDINARY_WORDS = FOLDER / "ordinary_words.txt"

_REFERENCE = re.compile(r"\{([a-z_]+)\}")
_ENDINGS = re.compile(r"(?:ing|ed|es|s|ly|able|ness|ful|less)$")
_WORD_EDGE = r"(?!(?<=[a-z0-9])[a-z0-9])"


@cache
def _entries() -> dict[str, Any]:
    files = sorted(FOLDER.glob("*.yml"))
    loaded = (yaml.load(file.read_text("utf-8"), yaml.CBaseLoader) for file in files)
    return {name: entry for entries in loaded for name, entry in entries.items()}


def table(name: str) -> dict[str, str]:
    entry: dict[str, str] = _entries()[name]
    return entry


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_entries()[name].split())


def expand(source: str) -> str:
    """Replace each `{name}` with that entry: a pattern, or any one of a list or a table's keys."""

    def entry(reference: re.Match[str]) -> str:
        found = _entries()[reference[1]]
        return f"(?:{expand(found if isinstance(found, str) else '|'.join(found))})"

    return _REFERENCE.sub(entry, source)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for these literal phrases, which matches nothing if there are none."""
    longest_first = sorted({phrase for phrase in phrases if phrase}, key=lambda p: (-len(p), p))
    escaped = (re.escape(phrase).replace("{", "{(?:)") for phrase in longest_first)
    return f"(?:{'|'.join(escaped) or '(?!)'})"


@cache
def pattern(source: str, then: str = "", *, whole_words: bool = True) -> re.Pattern[str]:
    """Compile a pattern that neither starts nor ends inside a word."""
    edge = _WORD_EDGE if whole_words else ""
    return re.compile(f"{edge}(?:{expand(source)}){edge}{then}")


def lookup(name: str, text: str) -> str | None:
    """The value of the first key in a table that matches all of the text."""
    return next((v for key, v in table(name).items() if pattern(key).fullmatch(text)), None)


@cache
def ordinary_words(most_frequent: int | None = None) -> frozenset[str]:
    fitted = frozenset(ORDINARY_WORDS.read_text("utf-8").split()[:most_frequent])
    return (fitted | words("function_words") | words("everyday_words")) - words("never_ordinary")


def is_ordinary(word: str) -> bool:
    """Whether a lower-case word is everyday English and so unlikely to be a name."""
    known = ordinary_words()
    if word in known:
        return True
    stem = _ENDINGS.sub("", word)
    if len(stem) > 4 and stem != word and not known.isdisjoint((stem, f"{stem}e")):
        return word not in words("never_ordinary")
    return bool(pattern("{noise}").fullmatch(word))
