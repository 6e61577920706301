"""Order numbers, user names and other values that the ontology gives a pattern for."""

import re
from collections.abc import Iterator, Mapping

from tactful.language.extraction import english
from tactful.language.extraction.cues import SlotGroup, names_for, phrases
from tactful.language.extraction.message import Findings, Message, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

KIND = "id"
_CHUNK = re.compile(r"#?[^\W_](?:[\w./-]*[^\W_])?")
_MOST_CHUNKS = 4
_LONGEST = 64
# Fewer digits than this could as well be a price or a year.
_DISTINCTIVE_DIGITS = 5


class Identifiers:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._group = SlotGroup(slots, "id")
        self._patterns = {name: re.compile(s.pattern) for name, s in self._group.slots.items()}
        # "Order 1234" and "order no. 1234" name the slot "order id" too.
        self._short_names = {
            name: phrases(
                [re.sub(r" (?:id|number|code)$", "", n, flags=re.I) for n in names_for(name, slot)]
            )
            + "(?: (?:id|number|no\\.?|num|code))?{is}"
            for name, slot in self._group.slots.items()
        }

    def find_cued(self, findings: Findings) -> None:
        for span, fitting in self._candidates(findings.message):
            slot = self._cued(findings.message, span)
            if slot in fitting and not _is_plain_english(findings.message, span):
                findings.claim(span._replace(name=slot or KIND))

    def find(self, findings: Findings) -> None:
        for span, _ in self._candidates(findings.message):
            typed = findings.message.typed(span)
            mixed = re.search(r"\d", typed) and re.search(r"[^\W\d]", typed) and " " not in typed
            if len(typed) >= _DISTINCTIVE_DIGITS and (mixed or typed.lstrip("#").isdigit()):
                findings.claim(span)

    def read(self, turn: Turn) -> None:
        message, spans = turn.message, turn.take(KIND, *self._patterns)
        asked = turn.asked_among(self._patterns)
        for span in spans:
            fitting = self._fitting(message.typed(span))
            slot = span.name if span.name != KIND else self._cued(message, span)
            # Any word with a digit fits a loose pattern, so only a strict one speaks for itself.
            strict = [name for name in fitting if not self._patterns[name].fullmatch("abcdefgh")]
            slot = (
                slot
                or turn.asked_among(fitting)
                or (not asked and turn.default_among(strict))
                or None
            )
            if slot in fitting and not turn.is_refused(span):
                turn.fill(slot or "", Wish((fitting[slot or ""],)), span)
        if asked and asked not in turn.reading.wishes:
            self._read_answer(turn, asked)

    def _read_answer(self, turn: Turn, slot: str) -> None:
        message = turn.message
        used = [e for entities in turn.reading.sources.values() for e in entities]
        taken = [message.span("", e.start, e.end) for e in used]
        taken += [span for span in turn.spans if "@" in message.said(span)]

        def is_open(span: Span) -> bool:
            return all(span.end <= other.start or span.start >= other.end for other in taken)

        for span, fitting in self._candidates(message):
            if slot not in fitting or not is_open(span) or _is_plain_english(message, span):
                continue
            if re.search(r"\d", fitting[slot]) or message.is_only(span):
                turn.consume(span)
                turn.fill(slot, Wish((fitting[slot],)), span)
                return
        for chunk in _CHUNK.finditer(message.text):
            span = message.span(slot, *chunk.span())
            is_attempt = message.is_only(span) or self._cued(message, span) == slot
            if re.search(r"\d", chunk[0]) and is_open(span) and is_attempt:
                turn.consume(span)
                turn.doubt(slot, span, "malformed")

    def _cued(self, message: Message, span: Span) -> str | None:
        short = (name for name, cue in self._short_names.items() if message.before(span, cue))
        return self._group.cued(message, span) or next(short, None)

    def _candidates(self, message: Message) -> Iterator[tuple[Span, dict[str, str]]]:
        chunks = list(_CHUNK.finditer(message.text)) if self._patterns else []
        for at, first in enumerate(chunks):
            for last in reversed(chunks[at : at + _MOST_CHUNKS]):
                if fitting := self._fitting(message.text[first.start() : last.end()]):
                    yield message.span(KIND, first.start(), last.end()), fitting

    def _fitting(self, typed: str) -> dict[str, str]:
        """The slots whose pattern this fits, each with the spelling that does."""
        if len(typed) > _LONGEST:
            return {}
        forms = [typed, typed.lstrip("#")]
        if english.words("function_words").isdisjoint(typed.split()) and re.search(r"\d", typed):
            forms += [re.sub("[ #-]", "", typed), typed.replace(" ", "-")]
        forms += [change(form) for change in (str.upper, str.lower) for form in forms]
        return {
            name: fit
            for name, pattern in self._patterns.items()
            if (fit := next(filter(pattern.fullmatch, forms), None))
        }


def _is_plain_english(message: Message, span: Span) -> bool:
    typed = message.typed(span)
    if re.search(r"\d", typed) or (
        typed.isupper() and not message.text.isupper() and len(typed) > 2
    ):
        return False
    return all(map(english.is_ordinary, message.said(span).split())) or (
        typed.isalpha() and message.said(span)[0].isdigit()
    )
