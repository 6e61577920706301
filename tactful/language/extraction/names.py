"""People's names, when introduced or asked for."""

import re
from collections.abc import Mapping

from tactful.language.extraction import english, spelling
from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "name"
_MOST_WORDS = 6


class Names:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._group = SlotGroup(slots, "name")

    def find(self, findings: Findings) -> None:
        message = findings.message
        if not self._group.slots or not message.uses("introduction_words"):
            return
        for cue, sure in (("{name_before}", True), ("{maybe_name_before}", False)):
            for found in message.matches(cue):
                span = _name_at(message, found.end(), sure=sure)
                if span and (sure or _is_surely_a_name(message, span)):
                    findings.claim(span._replace(name=self._group.cued(message, span) or KIND))

    def read(self, turn: Turn) -> None:
        message, spans = turn.message, turn.take(KIND, *self._group.slots)
        asked = turn.asked_among(self._group.slots)
        if asked and not spans and (answer := _answer(turn)):
            turn.consume(answer)
            spans = [answer]
        for span in spans:
            slot = span.name if span.name != KIND else self._group.cued(message, span)
            if slot := slot or turn.default_among(self._group.slots):
                turn.fill(slot, Wish((_capitalised(_in_order(message, span)),)), span)


def _in_order(message: Message, span: Span) -> str:
    """ "Smith, John" is John Smith."""
    joint = message.after(span, "(?:and|&) ")
    other = _name_at(message, joint.end(), sure=False) if joint else None
    if other and _is_given_name(message.said(other).split()[0]):
        return message.typed(span._replace(end=other.end))  # "Tom and Lisa Becker"
    has_comma = message.plain.startswith(", ", span.end)
    given = _name_at(message, span.end + 1, sure=False) if has_comma else None
    is_surname = (
        sum(w not in english.words("name_particles") for w in message.said(span).split()) == 1
    )
    if given and is_surname and _is_given_name(message.said(given).split()[0]):
        return f"{message.typed(given)} {message.typed(span)}"
    return message.typed(span)


def _answer(turn: Turn) -> Span | None:
    message = turn.message
    contacts = [
        span
        for span in turn.spans
        if "@" in message.said(span) or message.said(span)[-1:].isdigit()
    ]
    opening = english.pattern("{answer_opening}(?:{name_lead_in} )?").match(message.plain)
    pauses = [found.end() for found in message.matches("(?:name|wife|husband)[,:]")]
    for start in (opening.end() if opening else 0, *(span.end for span in contacts), *pauses):
        stop = min((span.start for span in contacts if span.start >= start), default=None)
        span = _name_at(message, start, sure=False, stop=stop)
        if not span or not (
            message.after(span, "{after_name}") or stop in (span.end, span.end + 1)
        ):
            continue
        key = message.said(span)
        is_other_value = any(other[1:3] == span[1:3] for other in turn.spans)
        if is_other_value and len(message.words) > len(key.split()):
            continue  # "make it Paris"
        slip = spelling.closest(
            key, english.words("function_words") | english.words("everyday_words")
        )
        if message.typed(span).islower() and slip and len(key) > 4 and not _is_given_name(key):
            continue
        if not english.pattern("{unpronounceable}").fullmatch(key) or not key.isascii():
            return span
    return None


def _name_at(message: Message, start: int, *, sure: bool, stop: int | None = None) -> Span | None:
    """The name that starts here. Unless `sure`, one of its words must be unlike plain English."""
    words: list[Span] = []
    for word in (w for w in message.words if w.start >= start and (stop is None or w.end <= stop)):
        gap = message.plain[words[-1].end if words else start : word.start]
        after_initial = bool(words) and len(words[-1].name) == 1 and gap == ". "
        if not (after_initial or re.fullmatch("[ -]" if words else '[ :,"=-]*', gap)):
            break
        if len(words) == _MOST_WORDS or not _continues(message, word, words):
            break
        words.append(word)
    while words and words[-1].name in english.words("name_particles") and len(words) > 2:
        words.pop()
    unusual = [w for w in words if not english.is_ordinary(w.name) or _is_given_name(w.name)]
    if not words or not any(
        len(w.name) > 1 or not w.name.isascii() for w in unusual or words * sure
    ):
        return None
    if not unusual and not message.typed(words[0])[0].isupper() and len(words) != 2:
        return None
    if not sure and words[0] not in unusual and not message.typed(words[-1])[0].isupper():
        return None
    return Span(KIND, words[0].start, words[-1].end)


def _continues(message: Message, word: Span, before: list[Span]) -> bool:
    typed = message.typed(word)
    if any(map(str.isdigit, typed)) or message.plain[word.end : word.end + 1] in ("@", "_"):
        return False
    if _is_given_name(word.name) or word.name in english.words("name_particles"):
        is_verb = word.name in english.words("function_words") and message.after(
            word, "{after_modal_may}"
        )
        return not is_verb
    if len(word.name) == 1 and typed.isupper():
        return word.name not in "ai" or bool(message.after(word, r"\."))
    if before and len(word.name) == 2 and typed.istitle() and message.after(word, "$"):
        return word.name != "ok"
    if word.name in english.words("function_words") | english.words("never_names"):
        return False
    if not before or not english.is_ordinary(word.name) or typed[0].isupper():
        return True
    # A surname such as "green" is ordinary, so in lower case it has to end the phrase.
    return message.typed(before[0]).islower() and bool(message.after(word, "{after_name}"))


def _is_given_name(word: str) -> bool:
    return word in english.words("everyday_names") or word in english.words("first_names")


def _is_surely_a_name(message: Message, span: Span) -> bool:
    """After "I'm" or "this is", which as often lead to an adjective."""
    first = message.said(span).split()[0]
    if first in english.words("never_places") or first in english.words("function_words"):
        return False
    if not message.after(span, "{after_name}"):
        return False
    if _is_given_name(first) and (
        message.typed(span)[0].isupper() or not english.is_ordinary(first)
    ):
        return True
    if english.is_ordinary(first) or english.pattern("{verb_like}|.*ed").fullmatch(first):
        return False
    if message.typed(span)[0].isupper():
        return True
    greeted = message.before(span, "{greeted_before}")
    return bool(greeted) and not spelling.is_slip_for_english(first)


def _capitalised(typed: str) -> str:
    words = typed.split()
    if not (typed.islower() or typed.isupper()):
        return " ".join(words)
    inner = english.words("name_particles")
    return " ".join(
        word.lower() if word.lower() in inner and 0 < at < len(words) - 1 else word.title()
        for at, word in enumerate(words)
    )
