"""One message in its conversation, and the reading that is built up for it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from tactful.language.extraction.message import Message, Span
from tactful.language.reading import Doubt, Reading, Reason, Scalar, Wish
from tactful.ontology.slots import Slot


@dataclass
class Turn:
    message: Message
    # The spans that no reader has taken yet, in order.
    spans: list[Span]
    # The slots that may be filled.
    slots: Mapping[str, Slot]
    asked: Sequence[str]
    known: Mapping[str, Wish]
    today: date
    reading: Reading = field(default_factory=Reading)
    _latest: dict[str, Span] = field(default_factory=dict)
    _refusals: dict[Span, bool] = field(default_factory=dict)

    def take(self, *names: str) -> list[Span]:
        taken = [span for span in self.spans if span.name in names]
        self.spans = [span for span in self.spans if span.name not in names]
        return taken

    def consume(self, used: Span) -> None:
        self.spans = [s for s in self.spans if s.end <= used.start or s.start >= used.end]

    def asked_among(self, names: Collection[str]) -> str | None:
        return next((name for name in self.asked if name in names), None)

    def default_among(self, names: Collection[str]) -> str | None:
        """The slot that was asked for, or else the only one that could be meant."""
        possible = [name for name in names if name in self.slots]
        return self.asked_among(names) or (possible[0] if len(possible) == 1 else None)

    def is_unfilled(self, slot: str) -> bool:
        wish = self.reading.wishes.get(slot) or self.known.get(slot)
        return wish is None or bool(wish.excluded and not wish.values)

    def is_refused(self, span: Span) -> bool:
        """Whether the customer turns these words down. "Not Rome or Paris" refuses both."""
        message = self.message
        refused = message.uses("refusal_words") and bool(
            (message.before(span, "{refusal_before}") and not message.before(span, "{no_refusal}"))
            or message.after(span, "{refusal_after}")
            or any(
                was_refused
                and message.between(earlier, span, "{refused_too}")
                and (
                    not message.between(earlier, span, ",") or message.after(span, "{list_goes_on}")
                )
                for earlier, was_refused in list(self._refusals.items())[-1:]
            )
        )
        self._refusals[span] = refused
        return refused

    def choose(self, slot: str, value: Scalar, span: Span) -> None:
        """Record a named value, which may be one of several or a refused one."""
        if slot not in self.slots:
            return
        earlier = self.reading.wishes.get(slot, Wish())
        others = tuple(other for other in earlier.values if other != value)
        excluded = tuple(other for other in earlier.excluded if other != value)
        if self.is_refused(span):
            wish = Wish(others, (*excluded, value))
        else:
            if others and (not self.slots[slot].many or self._corrects(slot, span)):
                if not self.slots[slot].many and self._is_alternative(slot, span):
                    return
                others = ()
                self.reading.sources.pop(slot)
            wish = Wish((*others, value), excluded)
            if self.slots[slot].many and not earlier.values and self._adds(span):
                self.reading.added.add(slot)
        self._store(slot, wish, span)

    def fill(self, slot: str, wish: Wish, *spans: Span) -> None:
        """Record a slot's one value. A later one corrects an earlier one."""
        if slot in self.slots:
            self._forget(slot)
            for span in spans:
                self._store(slot, wish, span)

    def fill_in_range(self, slot: str, wish: Wish, *spans: Span, scale: int = 1) -> None:
        """Fill a numeric slot, unless the figure is outside its limits."""
        if slot not in self.slots or not isinstance(wish.value, int | float):
            return
        least, most = self.slots[slot].min, self.slots[slot].max
        if wish.value < (least or 0) * scale:
            self.doubt(slot, spans[-1], "too_low")
        elif most is not None and wish.value > most * scale:
            self.doubt(slot, spans[-1], "too_high")
        else:
            self.fill(slot, wish, *spans)

    def doubt(self, slot: str, span: Span, reason: Reason) -> None:
        if slot in self.slots:
            self._forget(slot)
            self.reading.doubts.append(Doubt(slot, self.message.typed(span), reason))

    def _forget(self, slot: str) -> None:
        self.reading.wishes.pop(slot, None)
        self.reading.sources.pop(slot, None)
        self.reading.doubts = [doubt for doubt in self.reading.doubts if doubt.slot != slot]

    def _store(self, slot: str, wish: Wish, span: Span) -> None:
        self.reading.wishes[slot] = wish
        entity = replace(self.message.entity(span), name=slot)
        self.reading.sources.setdefault(slot, []).append(entity)
        self._latest[slot] = span

    def _corrects(self, slot: str, span: Span) -> bool:
        return self.message.between(self._latest[slot], span, ".*{correction}.*")

    def _is_alternative(self, slot: str, span: Span) -> bool:
        return self.message.between(self._latest[slot], span, "{list_joint}")

    def _adds(self, span: Span) -> bool:
        message = self.message
        return bool(message.before(span, "{adds_before}") or message.after(span, "{adds_after}"))
