"""The stretches of a message that are replaced by stand-ins."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tactful.corpus.words import Word, words_in

PERSONAL_KINDS = ("name", "email", "phone", "address", "card", "username", "secret", "id")
GENERAL_KINDS = ("date", "time", "money", "number", "place", "url", "proper_name")


@dataclass(frozen=True, slots=True)
class Span:
    """`kind` is one of the kinds above, or the name of one of the ontology's slots."""

    kind: str
    start: int
    end: int
    # Whether it could identify someone. A date of birth is personal; a departure date is not.
    personal: bool


@dataclass(frozen=True, slots=True)
class Masked:
    """A message with stand-ins. Only `original` and `value` hold personal details."""

    original: str
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        """With every span replaced: "Thanks [name], that is [money] on [date]"."""
        return self._replacing(self.spans)

    @property
    def anonymous(self) -> str:
        """With only personal details replaced: "Thanks [name], that is $40 on Friday"."""
        return self._replacing(span for span in self.spans if span.personal)

    def value(self, span: Span) -> str:
        return self.original[span.start : span.end]

    def _replacing(self, spans: Iterable[Span]) -> str:
        parts, at = [], 0
        for span in spans:
            parts += [self.original[at : span.start], f"[{span.kind}]"]
            at = span.end
        return "".join(parts) + self.original[at:]


class Marks:
    """A message being marked up. The first claim to a character wins."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = words_in(text)
        self.has_digit = re.search(r"\d", text) is not None
        self.has_lower_case_word = not all(word.capital for word in self.words)
        self.spans: list[Span] = []
        self._taken = bytearray(len(text))
        # Text that was masked before is left as it is.
        for stand_in in re.finditer(rf"\[(?:{'|'.join(PERSONAL_KINDS + GENERAL_KINDS)})\]", text):
            self._take(*stand_in.span())

    def is_free(self, start: int, end: int) -> bool:
        return self._taken.find(1, start, end) < 0

    def free_words(self) -> list[Word]:
        return [word for word in self.words if not self._taken[word.start]]

    def claim(self, kind: str, start: int, end: int, *, personal: bool = True) -> None:
        if start < end and self.is_free(start, end):
            self.spans.append(Span(kind, start, end, personal))
            self._take(start, end)

    def claim_matches(self, kind: str, pattern: re.Pattern[str], *, personal: bool = True) -> None:
        """Claim each match, or its group "value" where it has one."""
        part = "value" if "value" in pattern.groupindex else 0
        for found in pattern.finditer(self.text):
            self.claim(kind, *found.span(part), personal=personal)

    def masked(self) -> Masked:
        """The result, in which a name or an address of several parts is one span."""
        merged: list[Span] = []
        for span in sorted(self.spans, key=lambda span: span.start):
            last = merged[-1] if merged else None
            if last and _continues(last, span, self.text[last.end : span.start]):
                kind = span.kind if last.kind == "proper_name" else last.kind
                personal = last.personal or span.personal
                merged[-1] = replace(last, kind=kind, end=span.end, personal=personal)
            else:
                merged.append(span)
        return Masked(self.text, tuple(merged))

    def _take(self, start: int, end: int) -> None:
        self._taken[start:end] = b"\1" * (end - start)


def _continues(last: Span, span: Span, gap: str) -> bool:
    if {last.kind, span.kind} <= {"name", "proper_name"}:
        return gap in (" ", "  ", "-")
    if last.kind == span.kind == "address":
        return len(gap) < 4 and not gap.strip(", \n")
    joints = {"secret": " -.", "username": "-.", "id": "-", "date": " "}.get(span.kind, "")
    return last.kind == span.kind and len(gap) == 1 and gap in joints
