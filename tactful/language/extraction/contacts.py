"""E-mail addresses and phone numbers."""

import re
from collections.abc import Mapping

import phonenumbers
from babel import Locale

from tactful.language.extraction.cues import SlotGroup
from tactful.language.extraction.message import Findings, Span
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Wish
from tactful.ontology.slots import Slot

EMAIL, PHONE = "email", "phone"

_ADDRESS = re.compile(
    r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@(?:[^\W_][\w-]{0,62}\.){1,6}[^\W\d_]{2,24}\b"
)
_AT = r" at | ?@ ?| ?[(\[]at[)\]] ?"
_SPOKEN_ADDRESS = re.compile(
    rf"(?<![\w.+-])[\w.+-]{{1,64}}(?: dot \w+){{0,3}}(?:{_AT})"
    r"[\w-]{1,63}(?:(?: dot |\.)[a-z]{2,24}){1,3}\b",
    re.IGNORECASE,
)
_BROKEN_ADDRESS = re.compile(r"(?<!\S)\S*@\S*|(?<!\S)\S+\.(?:com|org|net|edu)\b")
_DIGITS = re.compile(r"(?<![\w$€£.,/+-])\+?\(?\d(?:[ .()-]{0,2}\d){3,16}(?![\w/@])")
_NOT_A_PHONE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[.-]\d\d?[.-]\d{2,4}(?:[ -].*)?|\d+00 ?- ?\d+00")


class Emails:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._group = SlotGroup(slots, "email")

    def find(self, findings: Findings) -> None:
        message = findings.message
        for found in _ADDRESS.finditer(message.text) if "@" in message.text else ():
            span = message.span(EMAIL, *found.span())
            findings.claim(span._replace(name=self._group.cued(message, span) or EMAIL))

    def read(self, turn: Turn) -> None:
        message, spans = turn.message, turn.take(EMAIL, *self._group.slots)
        asked = turn.asked_among(self._group.slots)
        if asked and not spans:
            found = _SPOKEN_ADDRESS.search(message.text) or _BROKEN_ADDRESS.search(message.text)
            spans = [message.span(asked, *found.span())] if found else []
        for span in spans:
            turn.consume(span)
            slot = span.name if span.name != EMAIL else turn.default_among(self._group.slots)
            if not slot or turn.is_refused(span):
                continue
            address = re.sub(_AT, "@", message.typed(span).lower())
            address = address.replace(" dot ", ".")
            if _ADDRESS.fullmatch(address) and ".." not in address:
                turn.fill(slot, Wish((address,)), span)
            else:
                turn.doubt(slot, span, "malformed")


class Phones:
    def __init__(self, slots: Mapping[str, Slot], locale: str) -> None:
        self._group = SlotGroup(slots, "phone")
        self._country = Locale.parse(locale).territory or "US"

    def find(self, findings: Findings) -> None:
        message = findings.message
        for found in (
            _DIGITS.finditer(message.text) if self._group.slots and message.has_digits else ()
        ):
            span = message.span(PHONE, *found.span())
            number = self._normalised(found[0])
            if number and (number.startswith("+") or message.before(span, "{phone_before}")):
                findings.claim(span._replace(name=self._group.cued(message, span) or PHONE))

    def read(self, turn: Turn) -> None:
        message, spans = turn.message, turn.take(PHONE, *self._group.slots)
        asked = turn.asked_among(self._group.slots)
        if asked and not spans:
            spans = self._answers(turn, asked)
        for span in spans:
            turn.consume(span)
            slot = span.name if span.name != PHONE else turn.default_among(self._group.slots)
            if not slot or turn.is_refused(span):
                continue
            if number := self._normalised(message.typed(span)):
                turn.fill(slot, Wish((number,)), span)
            else:
                turn.doubt(slot, span, "malformed")

    def _answers(self, turn: Turn, slot: str) -> list[Span]:
        message = turn.message
        spans = [message.span(slot, *found.span()) for found in _DIGITS.finditer(message.text)]
        return [s for s in spans if self._normalised(message.typed(s)) or message.is_only(s)]

    def _normalised(self, typed: str) -> str | None:
        """E.164, or the bare digits of a number that lacks its area code."""
        if _NOT_A_PHONE.fullmatch(typed):
            return None
        try:
            number = phonenumbers.parse(typed, self._country)
        except phonenumbers.NumberParseException:
            return None
        # Possible rather than valid, since people try an assistant out with 555 numbers.
        verdict = phonenumbers.is_possible_number_with_reason(number)
        if verdict == phonenumbers.ValidationResult.IS_POSSIBLE:
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        digits = phonenumbers.normalize_digits_only(typed)
        is_local = verdict == phonenumbers.ValidationResult.IS_POSSIBLE_LOCAL_ONLY
        return digits if is_local and len(digits) >= 7 else None
