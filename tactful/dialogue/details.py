"""Take the details that a message gives, and deal with a question that it leaves unanswered."""

import re
from dataclasses import replace

from tactful.catalog.formula import formula
from tactful.catalog.matching import key
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.period import reconcile_period
from tactful.dialogue.state import State
from tactful.language.reading import Doubt, Reading, Wish
from tactful.ontology.schema import Ontology

CONTACT_TYPES = ("name", "email", "phone")
_PATIENCE = 3
_EXAMPLES_OF_PLACES = 8
_LISTED_IN_FULL = 25


def take_details(assistant: Assistant, state: State, reading: Reading) -> set[str]:
    """Returns the slots that changed."""
    ontology = assistant.ontology
    before = dict(state.wishes)
    for name in reading.waived:
        if name not in reading.wishes or not reading.wishes[name].values:
            waive(state, name)
    for name, wish in reading.wishes.items():
        adds = name in reading.added and ontology.slots[name].many
        state.wishes[name] = _merged(state.wishes.get(name), wish, adds=adds)
        if wish.values:
            _settle(state, name)
            state.waived = [slot for slot in state.waived if slot != name]
    _drop_rival_places(ontology, state, reading)
    doubts = [*reading.doubts, *reconcile_period(ontology, state, reading)]
    if given := [name for name in reading.wishes if name in state.wishes]:
        state.last_given = given
        _acknowledge(assistant, state, given)
    for name in reading.waived:
        _list_places(assistant, state, name)
    for doubt in doubts:
        _question(assistant, state, doubt)
    return {n for n in {*before, *state.wishes} if before.get(n) != state.wishes.get(n)}


def waive(state: State, name: str) -> None:
    """No preference. What the customer has ruled out stays ruled out."""
    earlier = state.wishes.pop(name, None)
    if earlier and earlier.excluded:
        state.wishes[name] = Wish(excluded=earlier.excluded)
    _settle(state, name)
    if name not in state.waived:
        state.waived.append(name)


def can_waive(assistant: Assistant, state: State, name: str) -> bool:
    if state.task is None:
        return False
    agenda = assistant.agendas[state.task]
    group = agenda.group_of(name)
    return group not in agenda.required + agenda.contact or any(
        assistant.ontology.slots[slot].any_words for slot in group
    )


def waive_group(assistant: Assistant, state: State, name: str) -> None:
    groups = [a.group_of(name) for t, a in assistant.agendas.items() if state.task in (t, None)]
    for slot in max(groups, key=len):
        if not state.has(slot) or slot == name:
            waive(state, slot)


def handle_unanswered(assistant: Assistant, state: State, name: str, *, gave_other: bool) -> None:
    """The customer was asked for `name`, and neither gave it nor asked something back."""
    optional = state.task is not None and any(
        name in group for group in assistant.agendas[state.task].optional
    )
    declines = state.act in ("dont_care", "deny")
    if name in state.reopened and state.has(name) and (state.act == "deny" or gave_other):
        _settle(state, name)  # they no longer want to change it
    elif (declines and can_waive(assistant, state, name)) or (gave_other and optional):
        waive_group(assistant, state, name)
    elif gave_other:
        return
    else:
        _try_again(assistant, state, name, declines=declines, optional=optional)
        return
    state.act, state.failures = "inform", 0


def slot_named(assistant: Assistant, state: State, text: str) -> str | None:
    """The slot that "can I change the dates?" is about. The longest mention wins."""
    ontology = assistant.ontology
    asked = ontology.tasks[state.task].asked_slots if state.task else []
    names = {
        words: slots[0]
        for name, subject in ontology.subjects.items()
        if (slots := [slot for slot in ontology.slots_of(name) if slot in asked])
        for words in subject.words
    }
    names |= {w: slot for slot in asked for w in (slot.replace("_", " "), ontology.label(slot))}
    said = [words for words in names if re.search(rf"\b{re.escape(words)}s?\b", text, re.I)]
    return names[max(said, key=len)] if said else None


def needed_for_price(assistant: Assistant, name: str) -> bool:
    """Whether a price would be wrong without this slot. The schedule supplies a length."""
    catalog, slot = assistant.catalog, assistant.ontology.slots[name]
    scheduled = catalog and catalog.spec.schedule and slot.role == "length"
    return bool(catalog and name in formula(catalog.spec.price).names and not scheduled)


def _try_again(
    assistant: Assistant, state: State, name: str, *, declines: bool, optional: bool
) -> None:
    slot = assistant.ontology.slots[name]
    state.failures += 1
    searches = state.task and assistant.agendas[state.task].ends_in == "offer"
    essential = searches and state.stage != "closed" and not can_waive(assistant, state, name)
    if state.failures >= (_PATIENCE if essential or not (declines or optional) else 2):
        state.failures = 0
        if essential:
            state.act = "ask_human"
            state.note("hand_off_stuck")
        else:
            state.act = "inform"
            waive_group(assistant, state, name)
            state.note("passed_over")
    elif declines:
        state.act = "ask_why"
    else:
        if state.act in ("inform", "select", "accept", "out_of_scope"):
            state.act = (
                "unclear" if state.act != "out_of_scope" or state.failures > 1 else state.act
            )
        if state.act == "affirm" or state.failures > 1 or optional:
            state.note(f"hint_{slot.type}", choices=list(slot.values))


def _settle(state: State, name: str) -> None:
    state.reopened = [slot for slot in state.reopened if slot != name]


def _merged(earlier: Wish | None, wish: Wish, *, adds: bool) -> Wish:
    if earlier is None:
        return wish
    kept = earlier.values if adds or not wish.values else ()
    values = [value for value in (*kept, *wish.values) if value not in wish.excluded]
    excluded = [value for value in (*earlier.excluded, *wish.excluded) if value not in values]
    return replace(
        wish, values=tuple(dict.fromkeys(values)), excluded=tuple(dict.fromkeys(excluded))
    )


def _drop_rival_places(ontology: Ontology, state: State, reading: Reading) -> None:
    """ "Rome" after "somewhere in Asia" replaces it, as does the reverse."""
    for name in ontology.subjects:
        slots = [slot for slot in ontology.slots_of(name) if ontology.slots[slot].filter]
        places = [slot for slot in slots if ontology.slots[slot].type == "place"]
        given = [s for s in slots if s in reading.wishes and reading.wishes[s].values]
        if places and given:
            named = [slot for slot in given if slot in places]
            for slot in set(slots) - set(named) if named else places:
                if state.has(slot):
                    del state.wishes[slot]


def _acknowledge(assistant: Assistant, state: State, given: list[str]) -> None:
    ontology, catalog = assistant.ontology, assistant.catalog
    details, absent = [], []
    for name, slot in ontology.slots.items():
        wish = state.wishes[name] if name in given else None
        if wish is None or slot.type in (*CONTACT_TYPES, "text"):
            continue
        if catalog and slot.type == "place" and slot.filter and wish.values:
            lacking = tuple(v for v in wish.values if not catalog.holds(slot.filter.column, v))
            if lacking == wish.values:
                absent.append(name)
                continue
        if wish.values or (wish.excluded and slot.type == "place"):
            details.append(assistant.values.phrase(name, wish))
    if details:
        state.note("noted", details=", ".join(details))
    if absent:
        phrases = (assistant.values.phrase(name, state.wishes[name]) for name in absent)
        state.note("not_offered", detail=" or ".join(phrases))
    for name in absent:
        # Only the customer can say which other value would do.
        choices = assistant.project.vocabulary[name]
        if ontology.slots[name].change_cost == "never" and len(choices) <= _LISTED_IN_FULL:
            state.note("only_these", label=ontology.label(name), choices=choices)


def _list_places(assistant: Assistant, state: State, name: str) -> None:
    """ "Where can I go from Denver?" gets some names at once."""
    ontology, catalog = assistant.ontology, assistant.catalog
    slot = ontology.slots[name]
    if not (catalog and slot.type == "place" and slot.filter) or state.has(name):
        return
    narrowed = {
        rule.column: wish.values
        for other, wish in state.wishes.items()
        if (rule := ontology.slots[other].filter) and rule.match == "equals" and wish.values
    }
    ruled_out = set(map(key, state.wishes.get(name, Wish()).excluded))
    column = slot.filter.column
    cells = (
        {row[column] for row in catalog.rows(narrowed)} if narrowed else catalog.distinct(column)
    )
    places = sorted(str(cell) for cell in cells if key(cell) not in ruled_out)
    if places and not any(state.has(s) for s in ontology.slots_of(ontology.subject_of(name))):
        stride = -(-len(places) // _EXAMPLES_OF_PLACES)
        state.note("reachable", choices=places[::stride], more=len(places) - len(places[::stride]))


def _question(assistant: Assistant, state: State, doubt: Doubt) -> None:
    slot = assistant.ontology.slots[doubt.slot]
    label = assistant.ontology.label(doubt.slot)
    state.note(f"doubt_{doubt.reason}", text=doubt.text, label=label, min=slot.min, max=slot.max)
    if doubt.slot not in state.reopened:
        state.reopened.append(doubt.slot)
