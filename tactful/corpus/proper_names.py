"""Places, the ontology's terms, and whatever else is not ordinary English."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from tactful.corpus.spans import Marks
from tactful.corpus.vocabulary import Vocabulary
from tactful.corpus.words import (
    Word,
    doubles_as_name,
    is_filler,
    is_listed_name,
    is_ordinary,
    is_slip,
    listed,
    words_in,
)
from tactful.language.extraction import gazetteer
from tactful.ontology.schema import Ontology

Phrase = tuple[str, ...]
# Smaller towns narrow a person down, and are more often somebody's surname.
LARGE_CITY = 100_000
_BEFORE_PLACE = ("in", "to", "from", "near", "at", "of", "around", "visit", "visiting")
_BEFORE_PERSON = ("for", "with", "to", "by", "from", "tell", "ask", "under", "called", "and")
_LONGEST_PLACE = 4


class Terms:
    """The values that an ontology lists, and its patterns for ids."""

    def __init__(self, ontology: Ontology | None) -> None:
        self._slots = ontology.slots if ontology else {}
        self._owners: dict[Phrase, list[str]] = defaultdict(list)
        self._in_capitals: set[Phrase] = set()
        for name, slot in self._slots.items():
            for value, synonyms in slot.values.items():
                for term in (value, *synonyms):
                    phrase = tuple(word.key for word in words_in(term))
                    if phrase and not re.search(r"\d", term) and slot.type != "yes_no":
                        self._owners[phrase].append(name)
                        if term.isupper():
                            self._in_capitals.add(phrase)
        self._longest = max(map(len, self._owners), default=0)
        self._patterns = {
            name: re.compile(
                rf"(?<!\w)(?:{slot.pattern.strip('^$').removeprefix('(?i)')})(?!\w)", re.I
            )
            for name, slot in self._slots.items()
            if slot.pattern
        }

    def mark_patterns(self, marks: Marks) -> None:
        for name, pattern in self._patterns.items():
            for found in pattern.finditer(marks.text):
                # A pattern of six letters or digits would also match "please".
                if not (found[0].isalpha() and is_ordinary(found[0].lower())):
                    marks.claim(name, *found.span())

    def mark_values(self, marks: Marks) -> None:
        for before, run in _phrases(marks, self._longest, {phrase[0] for phrase in self._owners}):
            phrase = tuple(word.key for word in run)
            # "US" is a country, "us" is not.
            shouted = phrase in self._in_capitals and all(map(is_ordinary, phrase))
            if phrase in self._owners and (run[0].capital or not shouted):
                kind = self._owner(self._owners[phrase], before)
                marks.claim(kind, run[0].start, run[-1].end, personal=False)

    def _owner(self, owners: list[str], before: str) -> str:
        """Of slots that share a value, the one that the word before it points to."""
        for name in owners:
            if before in (self._slots[name].role, *self._slots[name].before):
                return name
        shared = len(set(owners)) > 1 and self._slots[owners[0]].type == "place"
        return "place" if shared else owners[0]


def _phrases(
    marks: Marks, longest: int, openers: set[str] | frozenset[str]
) -> Iterator[tuple[str, list[Word]]]:
    """Runs of words that start with an opener, longest first, each with the word before it."""
    words = marks.words
    for at, word in enumerate(words):
        if word.key in openers:
            end = at + 1
            while end < min(at + longest, len(words)) and _adjoins(
                marks, *words[end - 1 : end + 1]
            ):
                end += 1
            for stop in range(end, at, -1):
                yield words[at - 1].key if word.joined else "", words[at:stop]


def _adjoins(marks: Marks, before: Word, word: Word) -> bool:
    abbreviated = len(before.key) < 3 and marks.text[before.end : word.start] in (".", ". ")
    return word.joined or abbreviated


@cache
def _places() -> tuple[dict[Phrase, bool], frozenset[str]]:
    """Whether each place is a large one, and the words that places start with."""
    large = {name: towns[0].population >= LARGE_CITY for name, towns in gazetteer.cities().items()}
    large |= dict.fromkeys(gazetteer.regions(), True)
    places = {tuple(name.split()): is_large for name, is_large in large.items() if name}
    return places, frozenset(phrase[0] for phrase in places)


def mark_places(marks: Marks, vocabulary: Vocabulary) -> None:
    places, openers = _places()
    for before, run in _phrases(marks, _LONGEST_PLACE, openers):
        phrase = tuple(word.key for word in run)
        if phrase not in places or is_filler(phrase[0]):
            continue
        located, capital = before in _BEFORE_PLACE, run[0].capital and not run[0].opens_sentence
        if len(phrase) > 1:
            found = places[phrase] or capital or not all(map(is_ordinary, phrase))
        elif is_ordinary(phrase[0]):
            found = located and capital and places[phrase]
        else:
            found = located or (places[phrase] and not is_listed_name(phrase[0]))
        if found:
            known = places[phrase] or all(map(vocabulary.is_shared, phrase))
            # "Talk to Austin".
            personal = not known or (len(phrase) == 1 and is_listed_name(phrase[0]))
            marks.claim("place", run[0].start, run[-1].end, personal=personal)


def mark_other_names(marks: Marks, vocabulary: Vocabulary) -> None:
    """Any word that may be a name. It is personal unless many dialogs share it."""
    free = marks.free_words()
    for at, word in enumerate(free):
        if word.key in listed("names"):
            marks.claim("name", word.start, word.end)
        elif is_ordinary(word.key):
            if word.capital and _is_written_as_name(marks, free, at, vocabulary):
                personal = doubles_as_name(word.key) or not vocabulary.is_shared(word.key)
                marks.claim("proper_name", word.start, word.end, personal=personal)
        elif not vocabulary.is_everyday(word.key) and (word.capital or not is_slip(word.key)):
            personal = not vocabulary.is_shared(word.key)
            marks.claim("proper_name", word.start, word.end, personal=personal)


def _is_written_as_name(marks: Marks, free: list[Word], at: int, vocabulary: Vocabulary) -> bool:
    """Whether the capital on an ordinary word makes it a name: "Scarlet Palms", "for Sage"."""
    word = free[at]
    if is_filler(word.key) or len(word.key) == 1 or word.key in listed("support", "states"):
        return False
    before = free[at - 1] if at and word.joined and free[at - 1].end >= word.start - 2 else None
    after = free[at + 1] if free[at + 1 : at + 2] and free[at + 1].start == word.end + 1 else None
    in_run = any(
        other and other.capital and not is_filler(other.key)
        for other in (after, None if before and before.opens_sentence and len(free) > 3 else before)
    )
    if doubles_as_name(word.key):
        called = marks.text[word.end : word.end + 1] in (",", "") or not word.opens_sentence
        return in_run or (called and not vocabulary.is_everyday(word.key))
    # In a shout, or where every word has a capital, capitals say nothing.
    if marks.text[word.start : word.end].isupper() or vocabulary.is_everyday(word.key):
        return False
    if in_run and len(marks.words) <= 3:
        return True
    if word.opens_sentence:
        return after is not None and after.capital and not is_ordinary(after.key)
    if not marks.has_lower_case_word:
        return False
    return in_run or (before is not None and before.key in _BEFORE_PERSON)
