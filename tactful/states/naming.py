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
    "ask_anything_else": r"\b(?:any|some)thing (?:else|more|further)|\bwhat else|\bbe all\b"
    r"|\b(?:more|further|other) (?:help|assist|question)|\b(?:help|assist) you further",
    "ask_how_to_help": r"\b(?:how|what) (?:can|may) (?:i|we)\b.*\b(?:help|assist|do)\b",
    "ask_to_confirm": r"\bconfirm(?: (?:the|these|that|this|following|details))*\W*(?:please\W*)?$"
    r"|\bis (?:that|this|it|everything) (?:all )?(?:right|correct|ok|okay)\b|\bcorrect\W*$",
}
_STATEMENTS = {
    "say_goodbye": r"bye\b|\bhave an? \w+ (?:day|night|evening|one)|\btake care\b|\bsee you\b",
    "greet": r"^(?:hi|hello|hey|welcome|good (?:morning|afternoon|evening))\b",
    "say_welcome": r"\b(?:you're|you are|your) (?:\w+ )?welcome|\bno problem|\bmy pleasure",
    "say_wait": r"\b(?:one|a) (?:moment|sec|second|minute)\b|\bplease (?:hold|wait)|\bhold on",
    "read_back": r"\b(?:please|to|let me|let's) confirm\b|^confirm\b",
    "thank": r"^(?:\w+\W+)?thank(?:s| you)\b",
    "acknowledge": r"^(?:(?:ok|okay|alright|all right|sure|great|perfect|i see|got it|of course"
    r"|certainly|absolutely|awesome|excellent|oh|thing)\b\W*)+$",
}
_OFFERS = (
    r"\b(?:(?:how|what) about|recommend|suggest|offer|found"
    r"|there(?:'s| is| are) (?:also|an?|\[number))\b"
)
_PROPOSES = (
    r"\b(?:how|what) about\b|^(?:\w+, )?(?:would you like|do you (?:want|wish)|shall i|should i)\b"
)
_APOLOGISES = r"\b(?:sorry|unfortunately|apologi[sz]e|afraid)\b"
_ASKS_ABOUT = {
    "when": r"\bwhen\b|\b(?:what|which) (?:day|date)\b",
    "where": r"\bwhere\b",
    "why": r"\bwhy\b",
    "how_many": r"\bhow many\b",
    "how_much": r"\bhow much\b",
    "how_long": r"\bhow long\b",
}
_SAYS_LITTLE = (
    "[name] [proper_name] [number] ago ah apologies apologise apologize long look looking make "
    "many maybe mr much oh right sorry thing think try unfortunately when where who why"
)
_TELLING_SHARE = 0.12
_PARTICLES = {"in", "out", "of"}
_LONGEST_PHRASE = 3
_LONGEST_WORD = 20


def general_move(segments: Sequence[str], asks: bool) -> str | None:
    """The move that most of the segments make, if it is one that every conversation has."""
    moves = _QUESTIONS if asks else _STATEMENTS
    return next((name for name, cue in moves.items() if _share(segments, cue) >= 0.5), None)


def _share(segments: Sequence[str], pattern: str) -> float:
    return sum(bool(re.search(pattern, text, re.I)) for text in segments) / len(segments)


def name_states(states: Sequence[Sequence[str]], questions: Sequence[bool]) -> list[str]:
    """A unique snake_case name for each list of segments. Earlier states get the plainer names."""
    shares = [_phrase_shares(segments) for segments in states]
    spread: Counter[tuple[str, ...]] = Counter()
    for share in shares:
        spread.update(share)
    names: list[str] = []
    for segments, asks, share in zip(states, questions, shares, strict=True):
        telling = [phrase for phrase in share if share[phrase] >= _TELLING_SHARE]
        phrases = sorted(telling, key=lambda p: (-_merit(p, share[p], spread[p], len(states)), p))
        candidates = _candidates(segments, asks, phrases[:8])
        names.append(next(name for name in candidates if name not in names))
    return names


def _merit(phrase: tuple[str, ...], share: float, spread: float, states: int) -> float:
    length = 1 + 0.7 * (len(phrase) - 1)
    vague = 0.4 if any(word.startswith("[") for word in phrase) else 1
    return share * length * vague * log(1 + states / spread)


def _phrase_shares(segments: Sequence[str]) -> dict[tuple[str, ...], float]:
    counts = Counter(phrase for text in segments for phrase in set(_phrases(text)))
    # A word that only one of many segments has may be somebody's detail.
    least = 1 if len(segments) < 3 else 2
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
    return (
        spelled and token not in _SAYS_LITTLE.split() and (is_content(token) or token in _PARTICLES)
    )


def _candidates(
    segments: Sequence[str], asks: bool, phrases: Sequence[tuple[str, ...]]
) -> Iterator[str]:
    if move := general_move(segments, asks):
        yield move
    verb = (move or _verb(segments, asks)).split("_")
    subjects = [[word.strip("[]") for word in phrase] for phrase in phrases]
    main = subjects[0] if subjects else [] if verb[1:] or verb == ["apologise"] else ["other"]
    for subject in [[], *subjects]:
        yield "_".join(dict.fromkeys([*verb, *main, *subject]))
    for number in count(2):
        yield "_".join([*verb, *main, str(number)])


def _verb(segments: Sequence[str], asks: bool) -> str:
    if asks:
        about = max(_ASKS_ABOUT, key=lambda name: _share(segments, _ASKS_ABOUT[name]))
        if _share(segments, _ASKS_ABOUT[about]) >= 0.5:
            return f"ask_{about}"
        return "offer" if _share(segments, _PROPOSES) >= 0.5 else "ask"
    if _share(segments, _APOLOGISES) >= 0.5:
        return "apologise"
    return "offer" if _share(segments, _OFFERS) >= 0.4 else "say"
