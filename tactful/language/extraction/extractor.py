"""Find the details in a message, then read them as values of an ontology's slots."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache

from tactful.language.extraction import (
    answers,
    choices,
    contacts,
    dates,
    durations,
    identifiers,
    money,
    names,
    numbers,
    party,
    places,
    shifts,
    waivers,
)
from tactful.language.extraction.message import Findings, Message
from tactful.language.extraction.place_names import PlaceNames
from tactful.language.extraction.turn import Turn
from tactful.language.reading import Entity, Reading, Wish
from tactful.ontology.schema import Ontology

# What an entity is called when its wording does not settle its slot.
KINDS = (
    places.KIND,
    choices.KIND,
    dates.KIND,
    durations.KIND,
    shifts.KIND,
    money.KIND,
    numbers.KIND,
    party.KIND,
    names.KIND,
    contacts.EMAIL,
    contacts.PHONE,
    identifiers.KIND,
)

_message = lru_cache(maxsize=16)(Message)


class Extractor:
    """`vocabulary` holds the catalog's distinct values for each place and choice slot."""

    def __init__(self, ontology: Ontology, vocabulary: Mapping[str, Collection[str]]) -> None:
        self._slots = slots = ontology.slots
        choice = choices.Choices(slots, vocabulary)
        place = places.Places(slots, PlaceNames(slots, vocabulary, choice.lists))
        when = dates.Dates(slots, ontology.locale)
        length = durations.Durations(slots)
        moved = shifts.Shifts(slots)
        sums = money.Money(slots, ontology.currency)
        number = numbers.Numbers(slots, ontology.minor_units)
        people = party.Party(slots)
        name = names.Names(slots)
        email = contacts.Emails(slots)
        phone = contacts.Phones(slots, ontology.locale)
        code = identifiers.Identifiers(slots)
        # The surest first: each sees only the words that those before it left.
        self._finders = (
            email.find,
            code.find_cued,
            phone.find,
            name.find,
            numbers.set_aside,
            sums.find,
            people.find,
            moved.find,
            length.find,
            number.find_labelled,
            when.find,
            choice.find_numbered,
            code.find,
            number.find,
            place.find,
            choice.find,
        )
        # Those that can take any words as the answer to a question go first.
        self._readers = (
            name.read,
            email.read,
            code.read,
            phone.read,
            answers.FreeText(slots).read,
            answers.YesNo(slots).read,
            place.read,
            choice.read,
            number.assign,
            number.read,
            sums.read,
            people.read,
            length.read,
            when.read,
            moved.read,
            waivers.Waivers(slots).read,
        )

    def find(self, text: str) -> list[Entity]:
        """The words that could be values, in order and without overlaps. Needs no context."""
        findings = Findings(_message(text))
        for find in self._finders:
            find(findings)
        in_order = sorted(findings.spans, key=lambda span: span.start)
        return [findings.message.entity(span) for span in in_order]

    def read(
        self,
        text: str,
        entities: Iterable[Entity],
        *,
        asked: Sequence[str],
        known: Mapping[str, Wish],
        today: date,
        slots: Collection[str] | None = None,
    ) -> Reading:
        """What the message says of each slot.

        `asked` is the slot just asked for, then the others of its any-one-of group.
        `slots` limits the reading to those of the current task.
        """
        message = _message(text)
        spans = [message.span(entity.name, entity.start, entity.end) for entity in entities]
        spans = sorted((span for span in spans if span.start < span.end), key=lambda s: s.start)
        allowed = {n: slot for n, slot in self._slots.items() if slots is None or n in slots}
        turn = Turn(message, spans, allowed, [n for n in asked if n in allowed], known, today)
        for read in self._readers:
            read(turn)
        return turn.reading
