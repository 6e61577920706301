"""Moves that put offers to the customer."""

from typing import Any

from tactful.catalog.matching import bounds, key, lacking
from tactful.catalog.search import Offer
from tactful.dialogue.speaker import Speaker
from tactful.dialogue.state import Stage
from tactful.language.reading import Wish


def offer(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes(without=_left_unsaid(speaker))
    shown = _lay_out(speaker, "offered")
    for name, wish in state.wishes.items():
        slot = speaker.ontology.slots[name]
        if slot.type == "place" and slot.filter and 1 < len(wish.values) <= len(shown):
            covered = {key(variables[slot.filter.column]) for variables in shown}
            missing = tuple(value for value in wish.values if key(value) not in covered)
            if missing and not state.passed_over:
                speaker.say("nothing_for", detail=speaker.values.phrase(name, Wish(missing)))
    options = [speaker.line("item", **variables) for variables in shown]
    speaker.say("offer_several" if len(options) > 1 else "offer_one", options=options)


def propose(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes(without=(*_left_unsaid(speaker), "not_offered"))
    (variables,) = _lay_out(speaker, "proposed")
    (nearest,) = state.offers
    state.asked = list(nearest.changes)
    speaker.say(
        "propose",
        options=[speaker.line("item", **variables)],
        changes=[_change(speaker, name, nearest, variables) for name in nearest.changes],
        again=any(not earlier.changes for earlier in state.passed_over),
    )


def no_match(speaker: Speaker) -> None:
    ontology = speaker.ontology
    speaker.say_notes(without=(*_left_unsaid(speaker), "not_offered"))
    _lay_out(speaker, "stuck")
    subjects = dict.fromkeys(ontology.subject_of(name) for name in speaker.state.fixed)
    fixed = [ontology.label(s) if s in ontology.slots else s.replace("_", " ") for s in subjects]
    speaker.say("no_match", fixed=fixed)


def prompt_choice(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes()
    offers = [state.offers[index] for index in state.focus] or state.offers
    speaker.say("prompt_choice", titles=[each.title for each in offers])


def prompt_change(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes()
    # Whatever was read back is no longer agreed to by a yes.
    state.chosen, state.focus, state.changing = None, [], True
    if state.stage == "confirming":
        state.stage = "offered" if state.offers else "gathering"
    speaker.say("prompt_stuck" if state.stage == "stuck" else "prompt_change")


def _left_unsaid(speaker: Speaker) -> tuple[str, ...]:
    """A first offer shows every detail anyway; after that, a change is worth pointing out."""
    return ("reachable",) if speaker.state.earlier else ("reachable", "noted")


def _lay_out(speaker: Speaker, stage: Stage) -> list[dict[str, Any]]:
    state = speaker.state
    state.offers, state.found, state.focus, state.chosen = state.found, [], [], None
    state.stage, state.answered = stage, state.searched
    return speaker.describe(state.offers)


def _change(speaker: Speaker, name: str, nearest: Offer, row: dict[str, Any]) -> str:
    ontology, values = speaker.ontology, speaker.values
    slot, label = ontology.slots[name], ontology.label(name)
    wish = speaker.state.wishes.get(name, Wish())
    terms = nearest.terms(ontology)
    if name in terms:
        new = values.phrase(name, Wish((terms[name],)))
        exact = wish.values and (slot.role == "length" or not speaker.state.window)
        return speaker.line("change", new=new, old=values.all(name, wish)) if exact else new
    assert slot.filter
    cell = row[slot.filter.column]
    if slot.type == "money" and slot.filter.column == "price":
        limit = values.total(speaker.state, name, terms)
        over = nearest.price > limit or bounds(slot, wish)[1] < float("inf")
        gap = values.money(abs(nearest.price - limit))
        return speaker.line("change_over" if over else "change_under", gap=gap, label=label)
    if slot.filter.match == "includes":
        return speaker.line("change_lacking", missing=lacking(wish, cell))
    if slot.filter.match == "includes_any":
        return speaker.line("change_other", old=values.phrase(name, wish))
    new = (
        values.phrase(name, Wish((cell,)))
        if slot.filter.match == "equals"
        else f"{label} {key(cell)}"
    )
    return speaker.line("change", new=new, old=values.all(name, wish))
