"""A message's words cut into clauses, each marked as a statement or not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_STOPS = {".", "!", "?", ";"}
LISTING = frozenset({",", "and", "or", "nor"})
EXCEPTING = frozenset({"but", "except", "besides", "apart", "aside"})
_REASONS = {"because", "since", "as", "given", "cause"}
_CONDITIONS = {"if", "unless", "whether"}
_ALWAYS_JOINS = _STOPS | LISTING | EXCEPTING | _CONDITIONS | {"because", "since", "given"}
_ALWAYS_JOINS |= {"though", "although", "however", "whereas", "while", "otherwise"}
_OPENERS = "i|we|it|my|our|the|that|those|these|they|there"
_AUXILIARIES = "is|are|was|were|do|does|did|can|could|would|will|should|may|must|have|has"
_ASKING = "what|which|when|where|why|who|how"
# These join clauses only before certain words: "as high as I can go", "not so flexible".
_SOMETIMES_JOINS = re.compile(
    rf"(so ({_OPENERS}|no|please|just|do|can|what|how|try|is|are)|(as|cause) ({_OPENERS}))\b"
)
_IDIOM = re.compile(
    r"or (nothing|nowhere|bust|not|never|forget|take|minus|leave|two|so|later|less|under"
    r"|(i|we) \w+ not)\b"
)
_COMPARISON = re.compile(r"\b(as \w+|stays?|remains?|exactly|them|it|keep .*|leave .*)$")
# Without a question mark, only inverted word order shows a question.
_QUESTION = re.compile(
    rf"((ok|so|also|then|well|hi|hey|yes|no|please) )*(?!do not)"
    rf"((is|are|was|were|does) (not )?({_OPENERS}|you|your|this|these)"
    rf"|({_AUXILIARIES}) (i|we|you|they|it|there)"
    rf"|(can|could|would|will|do|must) (the|my|our|that|those)"
    rf"|(how|what) about|how (much|many|flexible)(?! (i|we)\b)|({_ASKING}) ({_AUXILIARIES})"
    rf"|(what|which|how) (?!({_OPENERS}|you|a) )(\w+ ){{1,2}}({_AUXILIARIES}))\b"
)
_RUN_ON_QUESTION = re.compile(r"((what|how) about|(can|could|do) you|can we|is there|are there)\b")


@dataclass(frozen=True)
class Clause:
    # Its place among the message's words.
    start: int
    end: int
    text: str
    # The word or mark before it; the last, if there are several.
    joiner: str
    # False for a question or a condition, which commit the speaker to nothing.
    asserted: bool


def clauses(words: Sequence[str]) -> list[Clause]:
    found: list[Clause] = []
    for start, end, joiners in _pieces(words):
        text = " ".join(words[start:end])
        joiner = next((word for word in joiners if word in EXCEPTING), joiners[-1])
        carries_on = joiners in (["and"], ["or"]) and not re.match(rf"({_OPENERS}) \w+ ", text)
        inverted = _QUESTION.match(text) and joiner not in ("so", "nor")
        # "Can you look again, since my dates are fixed?" does state its reason.
        marked = list(words[end : end + 1]) == ["?"] and joiner not in _REASONS
        asserted = not (
            joiner in _CONDITIONS or inverted or marked or (carries_on and not found[-1].asserted)
        )
        found.append(Clause(start, end, text, joiner, asserted))
    return found


def _pieces(words: Sequence[str]) -> Iterator[tuple[int, int, list[str]]]:
    start, joiners = 0, ["."]
    for at, word in enumerate([*words, "."]):
        ahead = " ".join(words[at : at + 4])
        joins = word in _ALWAYS_JOINS and not _IDIOM.match(ahead)
        if _SOMETIMES_JOINS.match(ahead):
            joins = word != "as" or not _COMPARISON.search(" ".join(words[start:at]))
        if joins:
            if at > start:
                yield start, at, joiners
                joiners = []
            start = at + 1
            joiners.append(word)
        elif (
            at > start + 1
            and _RUN_ON_QUESTION.match(ahead)
            and not re.search(rf"\b({_ASKING})\b", " ".join(words[start:at]))
        ):
            yield start, at, joiners
            start, joiners = at, ["."]
