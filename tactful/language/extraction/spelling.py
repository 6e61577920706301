"""Bring what people type to one plain spelling, remembering where each piece came from."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import Token, find_numbers

from tactful.language.extraction import english

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_CONTRACTION = rf"['’`´]{_LETTER}+| (?:n't|'(?:s|m|d|ll|re|ve))\b"
_PIECE = re.compile(
    rf"(?P<word>(?:[A-Za-z]\.){{1,3}}[A-Za-z]\b\.?|{_LETTER}+(?:{_CONTRACTION})*)"
    r"|(?P<digits>\d+)|(?P<space>\s+)|(?P<dash>[-‐-―]+)|(?P<mark>.)(?P=mark)*",
    re.DOTALL,
)
_UNWRITTEN = re.compile(r"['’`´.\u0300-\u036f]")
FREQUENT = 1500


class Piece(NamedTuple):
    plain: str
    start: int
    end: int


class _NumberWord(Token):
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word


def fold(text: str) -> str:
    """Lower case, without accents, apostrophes or dots."""
    return _UNWRITTEN.sub("", unicodedata.normalize("NFKD", text).lower())


def place_key(name: str) -> str:
    words = fold(name).replace("-", " ").split()
    return " ".join(english.table("place_short_forms").get(word, word) for word in words)


def closest(typed: str, spellings: Collection[str], *, most_slips: int = 2) -> str | None:
    """The spelling that `typed` is a slip for. Longer words may be further off."""
    slips = 0 if len(typed) < 4 else 1 if len(typed) < 8 else most_slips
    near = process.extract(typed, spellings, scorer=OSA.distance, score_cutoff=slips)
    for spelling, distance, _ in near:
        same_letters = sorted(typed) == sorted(spelling)
        # One changed letter turns a short word into another word, as does a new first letter.
        if not distance or same_letters or (len(spelling) > 4 and spelling[0] == typed[0]):
            return str(spelling)
    return None


@lru_cache(maxsize=4096)
def is_slip_for_english(word: str) -> bool:
    """Only frequent words count: nearly every short name is one letter from some rare word."""
    return closest(word, _frequent_words(), most_slips=1) is not None


@cache
def _frequent_words() -> list[str]:
    return sorted(english.ordinary_words(FREQUENT))


def pieces(text: str) -> list[Piece]:
    return _with_digits(list(_respelled(text)))


def _respelled(text: str) -> Iterator[Piece]:
    previous, previous_kind, abbreviated = "", "", False
    for found in _PIECE.finditer(text):
        kind, plain = found.lastgroup or "", found[0]
        if kind == "word":
            plain = _word(plain)
        elif kind == "space":
            is_stray = text[found.end() : found.end() + 1] in ",.?!;"
            plain = "" if is_stray else "; " if "\n" in plain else " "
        elif kind == "digits":
            plain = "".join(str(int(digit)) for digit in plain)
        elif kind == "dash":
            plain = "-"
        elif kind == "mark":
            plain = "" if plain == "." and abbreviated else plain[0]
            if not plain and text[found.end() : found.end() + 1].isalnum():
                plain = " "
        joined = {(previous_kind, kind): plain, (kind, previous_kind): previous}
        if joined.get(("digits", "word")) in english.words("split_from_digits"):
            yield Piece(" ", found.start(), found.start())
        if plain:
            yield Piece(plain, *found.span())
        abbreviated = plain in english.words("abbreviations") and not (
            previous_kind == "digits" and plain == "st"
        )
        previous, previous_kind = plain, kind


@lru_cache(maxsize=4096)
def _word(typed: str) -> str:
    word = fold(typed).replace(" ", "")
    if not word.isalpha():
        # Signs such as "½" count as letters, but fold into several tokens.
        return "_"
    if usual := english.table("respellings").get(word):
        return usual
    if (
        not 5 <= len(word) <= 15
        or english.is_ordinary(word)
        or word in english.words("never_respelled")
    ):
        return word
    meant = closest(word, english.words("often_misspelled"))
    return meant or word


def _with_digits(spelled: list[Piece]) -> list[Piece]:
    """Write "twelve hundred" as 1200 and "third" as 3rd."""
    if english.words("number_words").isdisjoint(piece.plain for piece in spelled):
        return spelled
    places = [at for at, piece in enumerate(spelled) if piece.plain not in (" ", "-")]
    words = [spelled[at].plain for at in places]
    tokens = [_NumberWord(word if _is_numeral(words, at) else "|") for at, word in enumerate(words)]
    for number in reversed(find_numbers(tokens, "en", 0)):
        start = number.start
        if words[start] in ("hundred", "thousand") and words[start - 1 : start] == ["a"]:
            start -= 1
        first, last = places[start], places[number.end - 1]
        spelled[first : last + 1] = [Piece(number.text, spelled[first].start, spelled[last].end)]
    return spelled


def _is_numeral(words: list[str], at: int) -> bool:
    word, previous = words[at], words[at - 1] if at else ""
    following = words[at + 1] if at + 1 < len(words) else ""
    if word == "one":
        following = "".join(words[at + 2 : at + 3]) if following == "more" else following
        return following in english.words("counted_nouns") or not (
            previous in english.words("before_pronoun_one")
            or previous.endswith("est")
            or previous.isdigit()
            or following in english.words("after_pronoun_one")
        )
    if word in ("hundred", "thousand", "million"):
        return not previous.isdigit() and previous not in english.words("before_scale")
    if word == "and":
        return previous in ("hundred", "thousand")
    if word == "point":
        return not {previous, following} - english.words("number_words")
    if word == "second":
        return previous != "a" and not previous.isdigit()
    return word in english.words("number_words")
