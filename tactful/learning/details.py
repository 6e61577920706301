"""Which details a question asks for, read from its wording."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tactful.learning.names import identifier
from tactful.ontology.slots import Role, SlotType
from tactful.states.words import is_content


@dataclass(frozen=True)
class Detail:
    name: str
    type: SlotType
    label: str
    role: Role | None = None
    exact: bool = False
    """Its name means one thing, so the wording outweighs the state that it was put in."""


def _exact(name: str, kind: SlotType, label: str = "") -> Detail:
    return Detail(name, kind, label or name.replace("_", " "), exact=True)


NAME, EMAIL = _exact("name", "name"), _exact("email", "email", "e-mail address")
PHONE = _exact("phone", "phone", "phone number")
USERNAME = _exact("username", "id")
# Never drafted as a slot: a request is stored in the clear, and read back.
SECRET = _exact("secret", "text")
NIGHTS = Detail("nights", "duration", "number of nights", "length")
SOME_PLACE, SOME_DATE = Detail("location", "place", "location"), Detail("date", "date", "date")

_PERSONAL = {
    SECRET: r"pass ?(?:word|code|phrase)|pin(?: number| code)?|cv[vc]|ssn"
    r"|social security(?: number)?"
    r"|security (?:question|answer|code)|maiden name|name of your (?:\w+ )?pet|pet'?s name"
    r"|expir\w+ date"
    r"|card (?:number|details|information|info)|(?:verification|one.time) code",
    USERNAME: r"(?:user|log ?in|screen) ?(?:names?|id)",
    EMAIL: r"e-?mail(?: address)?",
    PHONE: r"(?:tele|cell ?)?phone(?: number| #)|(?:cell|mobile|contact|best) number"
    r"|(?<=your )phone",
    _exact("zip_code", "id"): r"zip(?: ?code)?",
    _exact("postcode", "id"): r"post(?:al)? ?code",
    _exact("date_of_birth", "text"): r"date of birth|birth ?date|birthday|dob",
    _exact("new_address", "text"): r"new (?:\w+ )?address",
    _exact("address", "text"): r"address(?! you)",
    NAME: r"(?:(?<=your )|(?<=ur )|(?<=full )|(?<=first )|(?<=last )|(?<=what )|(?<=whose )"
    r"|(?<=and )|(?<=, )|^)name(?! of)|name (?:on|for) the|surname"
    r"|whom? (?:am i|do i have).{0,25}(?:speaking|talking|chatting)",
}
_PERSONAL_DETAIL = re.compile("|".join(rf"\b({cue})(?!\w)" for cue in _PERSONAL.values()))
_NOT_NOUN = r"(?!(?:the|your|an?|what|which|that|this|and|or|in|total|new|is|of|for)\b)"
_CODE = re.compile(
    rf"\b{_NOT_NOUN}(?:(?P<also>[a-z]+) and (?=\w+ (?:id|number)s))?{_NOT_NOUN}(?P<of>[a-z]+) ?"
    r"(?P<word>(?<= )(?:id|number|code|reference)(?=s?\b)(?!s? of\b)|#)"
)
# "Shall I reset your password?" and "did you get the e-mail?" ask for neither.
_NO_REQUEST = re.compile(
    r"\b(?:would you like|do you want|shall i|should i|want me to|did you|have you|try|tried|"
    r"reset|recover|forg[eo]t|is (?:that|this|it)|on file)\b"
)
_PEOPLE = r"people|persons?|guests?|passengers?|travell?ers?|adults?|of you|party|group"
_WHEN = re.compile(r"\bwhen\b|\b(?:what|which) (?:\w+ )?(?:day|date)s?\b|\bdates?\b")
_DATES: list[tuple[str, Detail]] = [
    (r"check\w*[ -]?in\b", Detail("start_date", "date", "check-in date", "start")),
    (
        r"check\w*(?:[ -]?| in and )out\b",
        Detail("end_date", "date", "check-out date", "end"),
    ),
    (r"\barriv", Detail("start_date", "date", "arrival date", "start")),
    (r"\breturn|\b(?:com|fly|head)\w* back", Detail("end_date", "date", "return date", "end")),
    (r"\b(?:start|begin)", Detail("start_date", "date", "start date", "start")),
    (r"\b(?:end|until|till|finish)\b", Detail("end_date", "date", "end date", "end")),
]
_WHERE = re.compile(
    r"\bwhere\b|\b(?:what|which|your|the) (?:\w+ )?(?:city|town|location|destination|area)\b"
)
_PLACES: list[tuple[str, Detail]] = [
    (
        r"\bfrom\b|\bdepart|\borigin|\bpick\w*(?: you)?[ -]?up|\bleaving\b",
        Detail("origin", "place", "starting point", "from"),
    ),
    (
        r"\bto\W*$|\bto (?:which|what|where)|\b(?:go|going|headed|heading|destination)\b(?! to \w)"
        r"|\barriv|\bdrop",
        Detail("destination", "place", "destination", "to"),
    ),
    (r"\b(?:city|town)\b", Detail("city", "place", "city")),
]
_THING = re.compile(
    r"\b(?:(?:what|which)(?:'s|s| is| was| are| would be)? (?:the|your)"
    r"|(?:have|get|give me|tell me|provide(?: me)?(?: with)?|need|know|share|confirm|describe"
    r"|specify) (?:the|your)|(?:an?y?) (?:preferred|particular|specific)"
    r"|what (?:kind|type|sort) of|which|what)"
    r" (?:(?:preferred|exact|current|specific|desired|particular) )?(?:name of (?:the|your) )?"
    r"(?P<words>[a-z' -]+)"
)
_HEADS: dict[str, SlotType] = {
    **dict.fromkeys(("amount", "price", "budget", "cost"), "money"),
    "date": "date",
}
_YES_OR_NO = re.compile(
    r"^(?:\w+\W+){0,2}?(?:do|does|did|have|has|is|are|was|were) (?:you|the|your|it|there)\b"
)
_ABOUT_THE_CHAT = re.compile(
    r"\b(?:still (?:there|with|here)|are you there|how are you|questions?|like to know|help|assist"
    r"|sound|think|work for you|interest(?:ed)?|wrong with that|mean)\b|\belse\b"
)


@lru_cache(maxsize=50_000)
def details_asked(question: str) -> tuple[Detail, ...]:
    """In the order asked. Of alternatives ("your name or account id"), only the first."""
    text = " ".join(question[:400].lower().replace("’", "'").split())
    is_request = re.match(r"(?:\w+\W+)?(?:what|which)\b", text) or not _NO_REQUEST.search(text)
    if (
        is_request
        and not re.match(r"(?:when|where|why|how) ", text)
        and (named := _named_details(text))
    ):
        return named
    if re.search(r"\b(?:problem|issue|matter|trouble|what happened|details)\b", text):
        wants_account = re.search(r"\b(?:what|describe|explain|tell me|give me|provide)\b", text)
        return (Detail("description", "text", "description"),) if wants_account else ()
    return () if _ABOUT_THE_CHAT.search(text) else _open_details(text)


def asks_yes_or_no(question: str) -> bool:
    """About the customer's case, as opposed to an offer, a check on the chat, or a choice."""
    text = question.lower()
    other = re.search(r"\b(?:or|want|wish|like|looking|sure|that|this|correct)\b", text)
    return bool(_YES_OR_NO.search(text)) and not other and not _ABOUT_THE_CHAT.search(text)


def _named_details(text: str) -> tuple[Detail, ...]:
    kinds = list(_PERSONAL)
    found = [(*m.span(), kinds[(m.lastindex or 1) - 1]) for m in _PERSONAL_DETAIL.finditer(text)]
    for code in _CODE.finditer(text):
        if not any(start < code.end() and code.start("of") < end for start, end, _ in found):
            word = {"id": "ID", "#": "number"}.get(code["word"], code["word"])
            found += [
                (*code.span(part), _exact(f"{code[part]}_id", "id", f"{code[part]} {word}"))
                for part in ("also", "of")
                if code[part] and is_content(code[part])
            ]
    found.sort(key=lambda each: each[0])
    ends = [0, *(end for _, end, _ in found)]
    kept = (
        detail
        for (start, _, detail), before in zip(found, ends, strict=False)
        if not (before and re.search(r"\bor\b", text[before:start]))
    )
    return tuple(dict.fromkeys(kept))


def _open_details(text: str) -> tuple[Detail, ...]:
    if counted := re.search(r"\b(?:how many|number of) (?:total |more )?(of you|[a-z]+)", text):
        return (_count(counted[1]),)
    if re.search(r"\bhow long\b", text):
        waited = re.search(r"\b(?:ago|have|has|been)\b", text)
        return (Detail("how_long", "text", "how long") if waited else _count("days"),)
    if re.search(r"\bhow much\b", text):
        return (Detail("amount", "money", "amount"),)
    if re.search(r"\bwhy\b|\breason\b", text):
        return (Detail("reason", "text", "reason"),)
    if re.search(r"\b(?:what|which) time\b", text):
        return (Detail("time", "text", "time"),)
    if _WHEN.search(text) and not re.match(r"\W*when [^,?]+,", text):
        return _dates(text)
    if _WHERE.search(text):
        return _by_role(_PLACES, text) or (SOME_PLACE,)
    return _thing(text)


def _count(noun: str) -> Detail:
    if noun in ("days", "nights"):
        return Detail(noun, "duration", f"number of {noun}", "length")
    if re.fullmatch(_PEOPLE, noun) or not is_content(noun):
        return Detail("people", "count", "number of people", "adults")
    if noun in ("children", "kids"):
        return Detail("children", "count", "number of children", "children")
    return Detail(noun, "count", f"number of {noun}", exact=True)


def _dates(text: str) -> tuple[Detail, ...]:
    # The extractor expects dates to come, and would query one that has passed.
    if past := re.search(r"\b(purchase|order|delivery) date\b|\b(?:did|was|were)\b", text):
        label = f"{past[1]} date" if past[1] else "date"
        return (Detail(identifier(label) if past[1] else "past_date", "text", label),)
    return _by_role(_DATES, text) or (SOME_DATE,)


def _by_role(cues: list[tuple[str, Detail]], text: str) -> tuple[Detail, ...]:
    found: dict[Role | None, Detail] = {}
    for cue, detail in cues:
        if re.search(cue, text) and (detail.role or not found):
            found.setdefault(detail.role, detail)
    return tuple(found.values()) if re.search(r"\band\b", text) else tuple(found.values())[:1]


def _thing(text: str) -> tuple[Detail, ...]:
    for found in _THING.finditer(text):
        words = []
        for word in found["words"].split()[:3]:
            if not is_content(word) or word in ("when", "where", "seems", "in", "out", "back"):
                break
            words.append(word)
        if words:
            label = " ".join(words)
            return (Detail(identifier(label), _HEADS.get(words[-1], "text"), label),)
    return ()
