"""Details that only their context gives away: "my PIN is ...", or the answer to a question."""

import re
from collections.abc import Collection
from itertools import takewhile

from tactful.corpus.shapes import DATE
from tactful.corpus.spans import Marks
from tactful.corpus.words import (
    Word,
    doubles_as_name,
    is_filler,
    is_listed_name,
    is_ordinary,
    key_of,
    listed,
    words_in,
)

_RELATIVE = r"(?:pet|dog|cat|mother|mom|mum|father|dad|teacher|school|friend)"
# What each kind of detail is called, in questions and in statements.
_CALLED = {
    "birth": r"date of birth|birth ?date|birthday|dob|d\.o\.b|(?:were you|i was) born",
    "secret": (
        r"pass ?(?:word|code|phrase)|pwd|pw|pin(?: number| code)?|cv[vc]2?|ssn|"
        r"social security(?: number)?|(?:security|secret|memorable) (?:question|answer|word|code)|"
        r"(?:verification|one.time|access) code|maiden(?: name)?|"
        rf"{_RELATIVE}['’]?s? name|"
        rf"name of (?:\w+ ){{1,3}}{_RELATIVE}|(?:first|childhood) (?:pet|car)"
    ),
    "username": r"(?:user|log ?in|screen) ?(?:name|id)|login|gamer ?tag|(?:my|your) handle",
    "email": r"e-?mail(?: address)?",
    "address": r"zip(?: ?code)?|post(?:al)? ?code|address",
    "phone": r"(?:tele|cell ?)?phone(?: number)?|(?:cell|mobile|contact) number",
    "card": r"card(?: number| no)",
    "id": (
        r"(?:order|account|acct|booking|confirmation|reference|reservation|ticket|case|tracking|"
        r"invoice|policy|member|membership|customer|serial|passport|licen[cs]e|student) ?"
        r"(?:id|number|num|no|code|ref|plate)|id|(?<=order )#|(?<=account )#"
    ),
}
_DETAIL = re.compile(
    r"(?i)\b(?:{})(?!\w)".format("|".join(f"(?P<{k}>{source})" for k, source in _CALLED.items()))
)
_ASKS_NAME = re.compile(
    r"(?i)\b(?:(?:your|ur|full|first|last|whose|what|which|a|customer|holder['’]?s?|guest['’]?s?) "
    r"(?:\w+ )?name|surname|name (?:on|for|under|please|and|or|should|to|is (?:it|the))|"
    r"(?:who|whom)\b.{0,40}\b(?:speaking|talking|chatting|this|for|pleasure)|call you\?|"
    r"address you)|(?:^|, |and )name\b"
)
_ASKS_HOME = re.compile(r"(?i)\bwhere\b.{0,25}\b(?:mov(?:e|ing)|live|deliver\w*|ship\w*|send)\b")
_REQUEST = re.compile(
    r"(?i)\?|\b(?:please|provide|give|need|tell|enter|send|confirm|verify|share|what|whats|"
    r"(?:can|could|may) i|let me (?:have|know))\b"
)
# "Shall I reset your password?" does not ask for it.
_SERVICE = re.compile(r"(?i)\b(?:reset|resetting|recover|forgot|forgotten|lost) (?:\w+ )?$")
_LINK = re.compile(
    r"(?i)(?:(?: [\w'’]{1,15}){0,4}? (?:is|was|be|to|as|are)\b|['’]s\b| ?[:=#-]| it['’]?s\b)"
    r"(?:[ :,]{1,3}(?:now|either|just|actually|still|probably|maybe|the word)\b){0,2}"
    r"[ :#\"'“‘]{0,4}"
)
_TOKEN = re.compile(r"[^\s\"“”]{0,200}[^\s\"'“”’.,;:?)]")
_CLAUSE = re.compile(r"(?:[^.,;!?\n]|[.,!?](?=\w)){1,300}")
_AFTER_NOUN = re.compile(r"(?i)\b(?:order|account|invoice|ticket|case|room) (?P<value>\d{3,20})\b")
_HOUSE = re.compile(
    r"(?i)(?<![\w$.-])\d{1,5}[a-z]?(?=,? (?!(?:is|and|or|sec|second|min|minute|moment|zip)s?\b)"
    r"[^\W\d_]{2})"
)
_ADDRESS_LINES = re.compile(
    r"(?i)(?:(?:sure|yes|ok|okay|it['’]?s|it is)[ ,]{1,2}){0,2}"
    r"(?P<value>[^\W\d_][^,.!?\n]{1,40}(?:[,\n][^,.!?\n]{2,40}){1,5})"
)
_MORE_WORDS = re.compile(r"(?: [^\W\d_]{1,30}\b){1,5}")
_REST_OF_SENTENCE = re.compile(r"[ ,]{1,2}([^.!?\n]{0,80}\w)")
_MOST_WORDS = 4
_DENIALS = ("not", "dont", "cant", "why", "what", "how")
# Every name of a detail has one of these, which is much quicker to look for.
_HINT = re.compile(
    r"birth|born|d\.?o\.?b|pass|pw|pin|cv|ssn|secur|secret|memorable|code|maiden|name|pet|car|tag|"
    r"login|handle|mail|zip|address|phone|num|id\b|\bno\b|ref|plate|#"
)


def asked_for(text: str) -> frozenset[str]:
    """The kinds of personal detail that an agent's message asks for."""
    is_prompt = len(text) <= 40 and " is " not in text
    if not (is_prompt or is_request(text)):
        return frozenset()
    details = _DETAIL.finditer(text) if _HINT.search(text.lower()) else ()
    kinds = {
        str(found.lastgroup)
        for found in details
        if not _SERVICE.search(text, max(found.start() - 20, 0), found.start())
    }
    if _ASKS_HOME.search(text):
        kinds.add("address")
    if _ASKS_NAME.search(_DETAIL.sub("detail", text) if "secret" in kinds else text):
        kinds.add("name")
    return frozenset(kinds)


def is_request(text: str) -> bool:
    return _REQUEST.search(text) is not None


def mark_stated(marks: Marks) -> None:
    """A value beside the name of its detail."""
    text = marks.text
    for detail in _DETAIL.finditer(text) if _HINT.search(text.lower()) else ():
        kind = str(detail.lastgroup)
        if kind == "birth":
            _mark_birth(marks, max(detail.start() - 30, 0), detail.end() + 40)
            continue
        link = _LINK.match(text, detail.end())
        start = link.end() if link else detail.end() + 1
        if (token := _TOKEN.match(text, start)) and _is_value(token[0], kind, linked=bool(link)):
            marks.claim(kind, *token.span())
            if kind == "secret" and link:
                _mark_rest_of_phrase(marks, token.end())
            elif kind == "address" and token[0].isdigit() and len(token[0]) < 5:
                _mark_rest_of_address(marks, token.end())
        elif kind in ("secret", "username") and (
            before := re.search(
                r"(?i)([^\s\"]{2,40})\"? (?:is|was) (?:my|the|your) (?:[\w'’]+ )?$",
                text[max(detail.start() - 70, 0) : detail.start()],
            )
        ):
            offset = max(detail.start() - 70, 0)
            if _is_value(before[1], kind, linked=True):
                marks.claim(kind, offset + before.start(1), offset + before.end(1))
    if marks.has_digit:
        marks.claim_matches("id", _AFTER_NOUN)


def _is_value(token: str, kind: str, *, linked: bool) -> bool:
    key = key_of(token.rstrip("!"))
    if re.search(r"\d", token):
        return token[0] not in "$€£" and (len(token) > 2 or (linked and kind != "id"))
    if kind in ("phone", "card", "address") or not any(map(str.isalpha, key)):
        return False
    if is_filler(key) or key in listed("states") or _DETAIL.match(token):
        return False
    if kind in ("secret", "username") and linked:
        return True
    if kind == "secret" and token.istitle():
        return True
    parts = re.findall(r"[^\W_]+", key)
    return not all(map(is_ordinary, parts)) or (linked and kind == "id" and token.isupper())


def _mark_rest_of_phrase(marks: Marks, start: int) -> None:
    """A passphrase, or the second half of "Mister Whiskers"."""
    rest = _MORE_WORDS.match(marks.text, start)
    for word in takewhile(lambda word: not is_filler(word.key), words_in(rest[0] if rest else "")):
        marks.claim("secret", start + word.start, start + word.end)


def _mark_rest_of_address(marks: Marks, start: int) -> None:
    if rest := _REST_OF_SENTENCE.match(marks.text, start):
        marks.claim("address", *rest.span(1))


def _mark_birth(marks: Marks, start: int, end: int) -> None:
    for found in DATE.finditer(marks.text, start, end):
        marks.claim("date", *found.span())


def mark_private_answer(marks: Marks, asked: Collection[str]) -> None:
    """Answers that would otherwise pass for a mere date or place."""
    if "birth" in asked:
        _mark_birth(marks, 0, len(marks.text))
    if "address" in asked and not any(span.kind == "address" for span in marks.spans):
        lines = _ADDRESS_LINES.match(marks.text)
        opening = key_of(lines["value"].split()[0].strip(",")) if lines else ""
        if lines and not is_filler(opening) and len(asked) == 1:
            marks.claim("address", *lines.span("value"))
        elif house := _HOUSE.search(marks.text, 0, 80):
            marks.claim("address", *house.span())
            _mark_rest_of_address(marks, house.end())


def mark_answer(marks: Marks, asked: Collection[str]) -> None:
    """What a customer's message offers for the details that were asked for."""
    if marks.has_digit:
        for found in re.finditer(r"[^\s,;:()]{0,200}[^\s,;:().!?]", marks.text):
            if re.search(r"\d", found[0]) and (kind := _kind_of_code(found[0], asked)):
                marks.claim(kind, *found.span())
    kind = next((kind for kind in ("name", "secret", "username", "address") if kind in asked), "")
    if kind in ("secret", "username") and (
        alone := re.fullmatch(r"(?=\S{4,200}$).*(?:[^\w'’.,!?]|\w[.!?]\w).*", marks.text)
    ):
        marks.claim(kind, *alone.span())
    if not kind:
        return
    words = marks.free_words()
    for clause in _CLAUSE.finditer(marks.text, 0, 1000):
        inside = [word for word in words if clause.start() <= word.start < clause.end()]
        first = not any(span.kind == kind for span in marks.spans)
        for word in _offered(inside, kind, first=first, alone=len(inside) == len(marks.words)):
            marks.claim(kind, word.start, word.end)


def _kind_of_code(code: str, asked: Collection[str]) -> str | None:
    digits = len(code) if code.isdigit() else 0
    likely = {
        "address": digits == 5 and "id" not in asked,
        "phone": 7 <= digits <= 12 and "id" not in asked,
        "card": digits >= 4,
        "username": not digits and len(code) > 3 and not code.isupper(),
        "secret": len(code) > 2 and (digits < 7 or "id" not in asked),
        "id": len(code) > 2,
    }
    if "birth" in asked and "secret" not in asked and digits:
        return "date"
    return next((kind for kind, fits in likely.items() if fits and kind in asked), None)


def _offered(clause: list[Word], kind: str, *, first: bool, alone: bool) -> list[Word]:
    """The words of a clause that are the answer: the odd ones, or all that are not framing."""
    if kind == "address":
        return [word for word in clause if not is_ordinary(word.key)]
    keys = {word.key for word in clause}
    # "An Do" is a name although neither word would be on its own.
    titled = 1 < len(clause) <= _MOST_WORDS and all(word.capital for word in clause)
    if kind == "name" and alone and titled and keys.isdisjoint(listed("chat", "fields") | {"i"}):
        return clause
    content = [
        at
        for at, word in enumerate(clause)
        if not (is_filler(word.key) or word.key in listed("states", "calendar"))
        or (doubles_as_name(word.key) and _stands_as_name(clause, at))
    ]
    if not content:
        return []
    if kind == "secret" and alone and keys.isdisjoint(listed("grammar", "fields")):
        return clause
    core = clause[content[0] : content[-1] + 1]
    lead_in = {word.key for word in clause[: content[0]]}
    # "It's Hope" and "sure, Hope" offer a value; "I want a refund" does not.
    introduced = not lead_in or clause[content[0] - 1].key in listed("before_value")
    inner = sum(is_filler(word.key) and not is_listed_name(word.key) for word in core)
    after = [word for word in clause[content[-1] + 1 :] if word.key in listed("grammar")]
    bare = introduced and len(core) <= _MOST_WORDS and not after and inner <= (kind == "secret")
    if bare and (first or alone) and lead_in.isdisjoint(_DENIALS):
        return core
    return [
        word
        for word in core
        if len(word.key) > 1
        and not (is_filler(word.key) or word.key in listed("calendar"))
        and (not is_ordinary(word.key) or (word.capital and not word.opens_sentence))
    ]


def _stands_as_name(clause: list[Word], at: int) -> bool:
    """For "Will" and "Good", which are mostly something else."""
    others = clause[max(at - 1, 0) : at] + clause[at + 1 : at + 2]
    if clause[at].key in listed("grammar"):
        following = clause[at + 1 : at + 2]
        return not any(is_filler(word.key) for word in following) and not any(
            word.key in ("i", "it", "that", "you", "we") for word in others
        )
    return any(not is_ordinary(word.key) or is_listed_name(word.key) for word in others)
