"""People's names, told by how they are introduced, addressed or signed."""

import re
from itertools import pairwise

from tactful.corpus.spans import Marks
from tactful.corpus.words import (
    Word,
    doubles_as_name,
    is_filler,
    is_listed_name,
    is_ordinary,
    is_slip,
    listed,
)

# What follows is a name, even if it is an ordinary word in lower case.
_CERTAIN = re.compile(
    r"(?i)\b(?:(?:(?:my|his|her|full|first|last|middle|given|family|customer|account|s) |^)"
    r"(?:sur)?name(?:['’]?s| is| was| it['’]?s)|(?:sur)?name ?[:=-]|surname(?: is)?|"
    r"the name(?: on \w+ \w+)?(?: is|['’]s| should be| will be)|under the name(?: of)?|"
    r"i go by|(?:mr|mrs|ms|mx|dr|prof)\b\.?)[ :,\"']{1,3}"
)
# What follows is a name if it has a capital or is not an ordinary word.
_ADDRESSING = (
    r"i['’]?m|i am|this is|hi|hello|hey|hiya|dear|thanks|thank you|thx|bye|goodbye|regards|"
    r"sincerely|cheers|call me|named|attn|ask for|(?:spoke|speak|speaking|talked|talk|talking|"
    r"chatting) (?:to|with)|(?:wife|husband|partner|son|daughter|mother|mom|father|dad|sister|"
    r"brother|friend|boss|manager|colleague|driver|technician|doctor)(?: is| will be| was)?"
)
# What follows is a name only if it is not an ordinary word, or is a listed name.
_HINTING = (
    r"it['’]?s|sorry|welcome|morning|afternoon|evening|okay|ok|best|miss|name(?: to| as)?|under|"
    r"(?:up|account|reservation|booking) for"
)
_LIKELY = re.compile(rf"(?i)\b(?:(?P<addressing>{_ADDRESSING})|{_HINTING})(?:[,!]?\n|[ ,:]{{1,3}})")
_SIGNATURE = re.compile(r"(?:\n|(?:^|\s)[-–—~]{1,2} ?)(?=[^\W\d_]{2,20}(?: [^\W\d_]{1,20})?\.?$)")
_ANNOUNCED = re.compile(
    r"(?:^|(?<=[.,!] ))(?=[^\W\d_]{2,20}(?: [A-Z]\w{1,20})? (?:(?:here|speaking)(?:[.,!]|$)|"
    r"is (?:my|the) name|has (?:joined|left)|(?:joined|left) the))"
)
_CERTAIN_HINT = re.compile(r"name|go by|\b(?:mrs?|ms|mx|dr|prof)\b")
_ADJECTIVE = re.compile(r"..(?:ed|ing|ous|ful|[ai]ble|ive|less|ppy|gry)$")
_LONGEST = 4
_AFTER_VERB = ("you", "your", "that", "this", "it", "the", "to", "i", "we", "me", "all")
_AFTER_NAME = ("here", "from", "and", "with", "speaking", "is", "has", "joined", "left", "at")


def mark_introduced(marks: Marks) -> None:
    patterns = [_CERTAIN] if _CERTAIN_HINT.search(marks.text.lower()) else []
    if any(_may_be_name(word) for word in marks.words):
        patterns += [_LIKELY, _SIGNATURE, _ANNOUNCED]
    at = {word.start: index for index, word in enumerate(marks.words)} if patterns else {}
    for pattern in patterns:
        for cue in pattern.finditer(marks.text):
            if (index := at.get(cue.end())) is None:
                continue
            words = marks.words[index : index + _LONGEST]
            certain = pattern is _CERTAIN
            if _opens_name(words, certain=certain, addressed=cue.lastgroup == "addressing"):
                for word in _run(words, certain=certain):
                    marks.claim("name", word.start, word.end)


def _may_be_name(word: Word) -> bool:
    if doubles_as_name(word.key) or not is_ordinary(word.key):
        return True
    return word.capital and not word.opens_sentence and not is_filler(word.key)


def _opens_name(words: list[Word], *, certain: bool, addressed: bool) -> bool:
    first = words[0]
    following = words[1] if len(words) > 1 and words[1].joined else None
    ends = following is None or continues_name(following) or following.key in _AFTER_NAME
    if is_filler(first.key) or first.key in listed("states", "calendar", "teams"):
        # "Thanks, Will" but not "Thanks, will do" or "Hi, May I".
        return first.key in ("will", "may") and (ends or (certain and first.capital))
    if certain or not is_ordinary(first.key):
        return certain or first.capital or is_listed_name(first.key) or not is_slip(first.key)
    is_verb = following is not None and following.key in _AFTER_VERB
    if first.key in listed("given_words") and addressed:
        return not is_verb
    if doubles_as_name(first.key):
        return ends or (first.capital and not is_verb)
    written_so = first.capital and not first.opens_sentence
    return addressed and ends and written_so and not _ADJECTIVE.search(first.key)


def _run(words: list[Word], *, certain: bool) -> list[Word]:
    """The words at the start of `words` that make up a name."""
    run = words[:1]
    for word in words[1:]:
        surname = certain and len(run) == 1 and not is_filler(word.key)
        if not word.joined or not (surname or continues_name(word)):
            break
        run.append(word)
    return run


def continues_name(word: Word) -> bool:
    if is_filler(word.key) or word.key in listed("calendar"):
        return word.capital and doubles_as_name(word.key) and word.key not in listed("grammar")
    return (
        word.capital
        or not is_ordinary(word.key)
        or word.key in listed("given_words", "surname_words", "particles")
    )


def mark_neighbours(marks: Marks) -> None:
    """The other half of a name: the surname after a known given name, or the reverse."""
    named = {span.start for span in marks.spans if span.kind == "name"}
    if not named:
        return
    words = marks.words
    for before, word in pairwise(words):
        if word.joined and before.start in named and continues_name(word):
            marks.claim("name", word.start, word.end)
            named.add(word.start)
    for before, word in reversed(list(pairwise(words))):
        if word.joined and word.start in named and not is_filler(before.key):
            as_written = before._replace(capital=before.capital and not before.opens_sentence)
            if continues_name(as_written):
                marks.claim("name", before.start, before.end)
                named.add(before.start)
