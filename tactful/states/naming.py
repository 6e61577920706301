"""Name a state after what its segments do and the words that set them apart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from math import log
from unicodedata import normalize

from tactful.states.words import is_content, tokens

# Moves that any conversation has, whatever it is about. The first that fits most segments wins.
_QUESTIONS = {
    "ask_anything_else": r"\b(?:any|some)thing (?:else|more|further)|what else|\bbe all\b"
    r"|\b(?:more|further|other) (?:help|assist|question)|\b(?:help|assist) you further",
    "ask_how_to_help": r"\b(?:how|what) (?:can|may) (?:i|we)\b.*\b(?:help|assist|do)\b",
    "ask_to_confirm": r"\b(?:confirm|correct|(?:that|this) right)\b",
}
_STATEMENTS = {
    "say_goodbye": r"bye\b|\bhave an? \w+ (?:day|night|evening|one)|\btake care\b|\benjoy\b",
    "greet": r"^(?:hi|hello|hey|welcome|good (?:morning|afternoon|evening))\b",
    "say_welcome": r"\b(?:you're|you are|your) (?:\w+ )?welcome|\bno problem|\bmy pleasure",
    "ask_to_wait": r"\b(?:one|a) (?:moment|sec|second|minute)\b|\bplease (?:hold|wait)|\bhold on",
    "read_back": r"\bplease confirm\b|\bto confirm\b",
    "thank": r"\bthanks?\b",
}
_ACKNOWLEDGES = (
    r"^\W*(?:(?:ok|okay|alright|all right|sure|great|perfect|yes|i see|got it|of course"
    r"|certainly|awesome|excellent|oh)\W*)+$"
)
_OFFERS = r"\b(?:how|what) about\b|\b(?:recommend|suggest|offer|found|there(?:'s| is| are))\b"
_PROPOSES = r"^(?:\w+, )?(?:would you like|do you (?:want|wish)|shall i|should i)\b"
_APOLOGISES = r"\b(?:sorry|unfortunately|apologi[sz]e|afraid)\b"
_WH_NAMES = {"when", "where", "who", "why"}
_PARTICLES = {"in", "out", "of"}
_LONGEST_PHRASE = 3
_LONGEST_WORD = 20


def name_states(states: Sequence[Sequence[str]], questions: Sequence[bool]) -> list[str]:
    """A unique snake_case name for each list of segments. Earlier states get the plainer names."""
    shares = [_phrase_shares(segments) for segments in states]
    spread: Counter[tuple[str, ...]] = Counter()
    for share in shares:
        spread.update(share)
    names: list[str] = []
    for segments, asks, share in zip(states, questions, shares, strict=True):
        phrases = sorted(share, key=lambda p: (-_merit(p, share[p], spread[p], len(states)), p))
        candidates = _candidates(segments, asks, phrases[:8])
        names.append(next(name for name in candidates if name not in names))
    return names


def _merit(phrase: tuple[str, ...], share: float, spread: float, states: int) -> float:
    length = 1 + 0.5 * (len(phrase) - 1)
    vague = 0.4 if any(word in _WH_NAMES or word.startswith("[") for word in phrase) else 1
    return share * length * vague * log(1 + states / spread)


def _phrase_shares(segments: Sequence[str]) -> dict[tuple[str, ...], float]:
    counts = Counter(phrase for text in segments for phrase in set(_phrases(text)))
    # A word that only one of several segments has may be somebody's detail.
    least = min(2, len(segments))
    return {phrase: n / len(segments) for phrase, n in counts.items() if n >= least}


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    plain = normalize("NFKD", text.replace("’", "'")).encode("ascii", "ignore").decode()
    for content, group in groupby(tokens(plain), _can_name):
        words = tuple(group)
        for start in range(len(words) if content else 0):
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
                phrase = words[start:end]
                if phrase[0] not in _PARTICLES and phrase[-1] != "of":
                    yield phrase


def _can_name(token: str) -> bool:
    spelled = token.strip("[]").replace("_", "").isalpha() and 1 < len(token) <= _LONGEST_WORD
    return spelled and (is_content(token) or token in _PARTICLES)


def _candidates(
    segments: Sequence[str], asks: bool, phrases: Sequence[tuple[str, ...]]
) -> Iterator[str]:
    def share(pattern: str) -> float:
        return sum(bool(re.search(pattern, text, re.I)) for text in segments) / len(segments)

    moves = _QUESTIONS if asks else {**_STATEMENTS, "acknowledge": _ACKNOWLEDGES}
    if move := next((name for name, pattern in moves.items() if share(pattern) >= 0.5), None):
        yield move
    verb = move or ("ask" if asks else "say")
    if not move and (share(_OFFERS) >= 0.4 or share(_PROPOSES) >= 0.5):
        verb = "offer"
    if not move and not asks and share(_APOLOGISES) >= 0.5:
        verb = "apologise"
    subjects = [[word.strip("[]") for word in phrase] for phrase in phrases] or [[]]
    for subject in subjects:
        yield "_".join(dict.fromkeys([*verb.split("_"), *subjects[0], *subject]))
    for number in count(2):
        yield "_".join([verb, *subjects[0], str(number)])
