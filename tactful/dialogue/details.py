"""Take the details that a message gives, and say back what was understood."""

import re
from dataclasses import replace

from tactful.catalog.matching import key
from tactful.dialogue.period import reconcile_period
from tactful.dialogue.turn import CONTACT_TYPES, Turn
from tactful.language.reading import Doubt, Reading, Wish

_LISTED_IN_FULL = 40


def take_details(turn: Turn, reading: Reading) -> set[str]:
    """Returns the slots that changed."""
    ontology, state = turn.ontology, turn.state
    before = dict(state.wishes)
    for name in reading.waived:
        if turn.can_waive(name) and not reading.wishes.get(name, Wish()).values:
            state.waive(name)
    for name, wish in reading.wishes.items():
        adds = name in reading.added and ontology.slots[name].many
        state.wishes[name] = _merged(state.wishes.get(name), wish, adds=adds)
        if wish.values:
            state.settle(name)
            state.waived = [slot for slot in state.waived if slot != name]
    _drop_rival_places(turn, reading)
    reading.doubts += reconcile_period(ontology, state, reading, before)
    if given := [
        name for name in ontology.slots if name in reading.wishes and name in state.wishes
    ]:
        state.last_given = given
        _acknowledge(turn, reading, given)
    for name in sorted(reading.waived):
        _list_places(turn, name)
    # A slot that this task has no use for is not worth a question.
    used = {*(ontology.tasks[state.task].asked_slots if state.task else ()), *turn.contact_slots}
    reading.doubts = [
        doubt
        for doubt in reading.doubts
        if doubt.slot in used or (slot := ontology.slots[doubt.slot]).filter or slot.role
    ]
    for doubt in reading.doubts:
        _question(turn, doubt)
    return {n for n in {*before, *state.wishes} if before.get(n) != state.wishes.get(n)}


def _merged(earlier: Wish | None, wish: Wish, *, adds: bool) -> Wish:
    if earlier is None:
        return wish
    kept = earlier.values if adds or not wish.values else ()
    values = dict.fromkeys(v for v in (*kept, *wish.values) if v not in wish.excluded)
    excluded = dict.fromkeys(v for v in (*earlier.excluded, *wish.excluded) if v not in values)
    return replace(wish, values=tuple(values), excluded=tuple(excluded))


def _drop_rival_places(turn: Turn, reading: Reading) -> None:
    """ "Rome" after "somewhere in Asia" replaces it, as does the reverse."""
    ontology, state = turn.ontology, turn.state
    for name in ontology.subjects:
        slots = [slot for slot in ontology.slots_of(name) if ontology.slots[slot].filter]
        places = [slot for slot in slots if ontology.slots[slot].type == "place"]
        given = [slot for slot in slots if reading.wishes.get(slot, Wish()).values]
        named = [slot for slot in given if slot in places]
        if places and given:
            for slot in filter(state.has, set(slots) - set(named) if named else places):
                del state.wishes[slot]


def _acknowledge(turn: Turn, reading: Reading, given: list[str]) -> None:
    ontology, state = turn.ontology, turn.state
    absent = [name for name in given if _is_absent(turn, name)]
    details = [_said_back(turn, reading, name) for name in given if name not in absent]
    if any(details):
        state.note("noted", details=", ".join(dict.fromkeys(filter(None, details))))
    if absent:
        phrases = (turn.assistant.values.phrase(name, state.wishes[name]) for name in absent)
        state.note("not_offered", detail=" or ".join(phrases))
    for name in absent:
        # Only the customer can say which other value would do.
        choices = turn.assistant.project.vocabulary[name]
        if ontology.slots[name].change_cost == "never" and len(choices) <= _LISTED_IN_FULL:
            state.note("only_these", label=ontology.label(name), choices=choices)


def _said_back(turn: Turn, reading: Reading, name: str) -> str:
    state, values = turn.state, turn.assistant.values
    slot, wish = turn.ontology.slots[name], state.wishes[name]
    if slot.type in (*CONTACT_TYPES, "text", "yes_no") or not (wish.values or slot.type == "place"):
        return ""
    if state.window and slot.role in ("start", "end"):
        first, last = (str(turn.ontology.slot_with(role)) for role in ("start", "end"))
        bounds = {
            role: values.all(bound, state.wishes[bound]) if state.has(bound) else None
            for role, bound in (("first", first), ("last", last))
        }
        return turn.assistant.wording.say("window", bounds)
    typed = " ".join(entity.text for entity in reading.sources.get(name, ()))
    in_days = slot.unit == "nights" and len(wish.values) == 1 and re.search(r"days?\b", typed, re.I)
    # Otherwise "5 days" would come back as a puzzling "4 nights".
    return f"{typed} ({values.phrase(name, wish)})" if in_days else values.phrase(name, wish)


def _is_absent(turn: Turn, name: str) -> bool:
    """Whether the catalog has none of the places named."""
    catalog, slot = turn.assistant.catalog, turn.ontology.slots[name]
    places = turn.state.wishes[name].values
    if not (catalog and slot.type == "place" and slot.filter and places):
        return False
    return not any(catalog.holds(slot.filter.column, place) for place in places)


def _list_places(turn: Turn, name: str) -> None:
    """ "Where can I go from Denver?" gets some names at once."""
    ontology, state, catalog = turn.ontology, turn.state, turn.assistant.catalog
    slot = ontology.slots[name]
    narrowed_otherwise = any(map(state.has, ontology.slots_of(ontology.subject_of(name))))
    if not (catalog and slot.type == "place" and slot.filter) or narrowed_otherwise:
        return
    narrowed = {
        rule.column: wish.values
        for other, wish in state.wishes.items()
        if (rule := ontology.slots[other].filter) and rule.match == "equals" and wish.values
    }
    ruled_out = set(map(key, state.wishes.get(name, Wish()).excluded))
    places = [p for p in catalog.distinct(slot.filter.column, narrowed) if key(p) not in ruled_out]
    if places:
        sample = places[:_LISTED_IN_FULL]
        state.note("reachable", choices=sample, more=len(places) - len(sample))


def _question(turn: Turn, doubt: Doubt) -> None:
    state, slot = turn.state, turn.ontology.slots[doubt.slot]
    label = turn.ontology.label(doubt.slot)
    state.note(f"doubt_{doubt.reason}", text=doubt.text, label=label, min=slot.min, max=slot.max)
    if doubt.slot not in state.reopened:
        state.reopened.append(doubt.slot)
