"""Say what a task or a step is, as a verb phrase: "book a table", "look up the order"."""

import re
from collections import Counter
from collections.abc import Sequence

from tactful.corpus.words import is_ordinary
from tactful.learning.chats import subject_words
from tactful.learning.names import identifier
from tactful.states.words import is_content

VERBS = frozenset(
    """add apply arrange book buy cancel change check claim close confirm create delete exchange
    extend find fix get issue look make manage move open order pay place pull purchase recover
    refund register remove renew rent replace report request reschedule reserve reset return
    schedule search send set submit track transfer troubleshoot update upgrade validate verify
    view""".split()  # noqa: SIM905
)
_ALSO_NOUNS = ("order", "purchase", "refund", "return", "issue", "transfer", "request")
_OBTAINING = ("find", "book", "reserve", "rent", "schedule")
_DETERMINER = r"(?:an?|the|my|our|some|your|this|these)"
_MEASURE = r"(?:(?:pair|couple|lot|piece|set) of )?"
_OBJECT = rf"(?P<article>{_DETERMINER}) {_MEASURE}(?P<noun>[a-z]+(?: [a-z]+){{0,2}})"
_WISH = re.compile(
    rf"\b(?P<verb>{'|'.join(sorted(VERBS))}|need|want|looking)(?: me| us)?(?: for)? {_OBJECT}"
)
_NOUN = re.compile(rf"\b(?={_OBJECT})")
_NO_HEAD = re.compile(r"(?:in|out|when|where|who|why|back|down|\w+ing|\w+ed|near|right|asap)")
_QUALITY = re.compile(r"good|nice|new|great|cheap|recent|quick|last|first|few|little|urgent")
# The share of a task's openings that one phrase must cover to stand for them all.
_COVERS = 0.4
_DONE = re.compile(
    r"(?i)^(?:(?:your|the|an?) )?(?P<thing>[a-z]+(?: [a-z]+)?)(?: (?:of|to|for) \S+)? "
    r"(?:has been|have been|was|is now|is) (?:successfully )?(?P<verb>\w+ed|made|sent|reset)\b"
    r"(?P<particle> up)?"
    r"|\b(?:i|we)(?:'ve| have)? (?:just |now |successfully )?(?P<own_verb>\w+ed|made|sent|reset)"
    r"(?P<own_particle> up)? (?:your|the|an?) (?P<own_thing>[a-z]+(?: [a-z]+)?)"
)
_PAID_BACK = re.compile(r"(?i)\b(refunded|credited|reimbursed) (?:you )?\[money\]")
_IRREGULAR = {"made": "make", "sent": "send", "reset": "reset"}


def task_label(topic: str | None, openings: Sequence[str], others: Sequence[str]) -> str:
    """`others` are the openings of the other tasks, which the label should not fit."""
    words = identifier(topic).split("_") if topic else []
    if len(words) > 1 and words[0] in VERBS and words[0] not in _ALSO_NOUNS:
        return _phrase(words[0], " ".join(words[1:]))
    wishes = [wish for text in openings for wish in _wishes(text)[:1]]
    nouns = _telling_nouns(openings, others)
    for noun in nouns[:1]:
        about = [(verb, article) for verb, article, thing in wishes if thing == noun]
        verbs = Counter(verb for verb, _ in about if verb != "get")
        # People who want the same thing obtained put it in more ways than a pattern can list.
        obtained = 2 * sum(verbs[verb] for verb in _OBTAINING) > len(about)
        if len(about) >= _COVERS / (1 + 2 * obtained) * len(openings):
            named = [word for word in words if word in VERBS and word != "search"]
            verb = named[0] if named else _usual_verb(verbs)
            mine = 2 * sum(article in ("my", "our") for _, article in about) > len(about)
            return (
                f"{verb} your {noun}" if mine else _phrase(verb, " or ".join(nouns[: 1 + obtained]))
            )
    if words and words != ["other"]:
        return f"help with {_indefinite(' '.join(words))}"
    if not nouns:
        return "make a request"
    return f"help with {_indefinite(' or '.join(nouns[:2]))}"


def _usual_verb(verbs: Counter[str]) -> str:
    """Finding something is the first step of booking it, so it names the task only by itself."""
    further = Counter({verb: n for verb, n in verbs.items() if verb != "find"})
    usual = further if 4 * further.total() >= verbs["find"] else verbs
    return max(usual, key=usual.__getitem__, default="get")


def name_for(label: str) -> str:
    return identifier(re.sub(rf"\b(?:{_DETERMINER}|with|or) ", "", label))


def step_label(text: str) -> str | None:
    """From a report that something was done ("I have cancelled your order"); else None."""
    if paid := _PAID_BACK.search(text):
        return f"{_infinitive(paid[1].lower()) or 'refund'} the amount"
    if not (found := _DONE.search(text)):
        return None
    verb = _infinitive((found["verb"] or found["own_verb"]).lower())
    thing = _head((found["thing"] or found["own_thing"]).lower())
    particle = found["particle"] or found["own_particle"] or ""
    return f"{verb}{particle} the {thing}" if verb and thing else None


def action_label(text: str) -> str:
    """From a system's record of an action, which is a sentence or a function's name."""
    if label := step_label(text):
        return label
    plain = identifier(re.sub(r"\[\w+\]|\bin prog\w+", "", text))
    words = re.sub(r"_(?:for|to|of|on|with|from|as|at|by)(?:_.*|$)", "", plain).split("_")[:5]
    if words[0].endswith("ed") or words[0] in _IRREGULAR:
        words[0] = _infinitive(words[0]) or words[0]
    if words[1:2] == ["up"] and words[2:]:
        return " ".join([*words[:2], "the", *filter(is_content, words[2:])])
    if words[0] in VERBS and len(words) > 1:
        rest = words[1:]
        return " ".join([words[0], "the", *rest] if is_content(words[1]) else words)
    return f"do the {' '.join(words)}" + ("" if words[-1].endswith("ion") else " step")


def _infinitive(participle: str) -> str | None:
    stem = participle[:-2]
    forms = [_IRREGULAR.get(participle, ""), stem + "e", stem, stem[:-1], stem[:-1] + "y"]
    known = next((form for form in forms if form in VERBS), None)
    return known or next((form for form in forms[1:3] if is_ordinary(form)), None)


def _head(words: str) -> str:
    """The noun that a run of words starts with, without adjectives or what follows it."""
    kept: list[str] = []
    for word in words.split():
        if _QUALITY.fullmatch(word) and not kept:
            continue
        if not subject_words(word) or (kept and _NO_HEAD.fullmatch(word)):
            break
        kept.append(word)
    return " ".join(kept[:2])


def _wishes(opening: str) -> list[tuple[str, str, str]]:
    plain = {"need": "get", "want": "get", "looking": "find", "look": "find", "search": "find"}
    return [
        (plain.get(found["verb"], found["verb"]), found["article"], noun)
        for found in _WISH.finditer(opening.lower())
        if (noun := _head(found["noun"]))
    ]


def _noun_shares(openings: Sequence[str]) -> dict[str, float]:
    counts = Counter(
        noun
        for text in openings
        for noun in dict.fromkeys(_head(found["noun"]) for found in _NOUN.finditer(text.lower()))
        if noun
    )
    return {noun: n / len(openings) for noun, n in counts.items() if n > 1 or len(openings) < 3}


def _telling_nouns(openings: Sequence[str], others: Sequence[str]) -> list[str]:
    here, elsewhere = _noun_shares(openings), _noun_shares(others)
    merit = {noun: share**2 / (share + elsewhere.get(noun, 0)) for noun, share in here.items()}
    ranked = sorted(merit, key=lambda noun: -merit[noun])
    return [
        noun
        for noun in ranked
        if noun == ranked[0]
        or (merit[noun] >= merit[ranked[0]] / 2.5 and not {*noun.split()} & {*ranked[0].split()})
    ]


def _phrase(verb: str, noun: str) -> str:
    return f"{verb} {noun if re.match(rf'(?:{_DETERMINER}|up|for) ', noun) else _indefinite(noun)}"


def _indefinite(noun: str) -> str:
    if re.search(r"(?:[^su]s|ing|cess|ness|sale|status)(?: or|$)", noun):
        return noun
    return f"{'an' if re.match('[aeio]|u(?!s)', noun) else 'a'} {noun}"
