"""Moves that store something. Each commits before it words its reply."""

import uuid
from typing import Any

from tactful.catalog.search import Offer, still_stands
from tactful.corpus.shapes import without_card_details
from tactful.dialogue import searching
from tactful.dialogue.choose import ASIDES
from tactful.dialogue.speaker import Speaker
from tactful.dialogue.webhooks import call_webhook
from tactful.dialogue.wording import listed
from tactful.language.reading import Wish
from tactful.ledger.deals import Deal, Kind
from tactful.ontology.schema import Step


def confirm(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes(without=("noted",))
    if state.stage == "confirming" and state.agreement and state.act in ASIDES:
        speaker.say(
            "confirm_again",
            **next(iter(speaker.describe([state.chosen] if state.chosen else [])), {}),
        )
        return
    if state.stage != "confirming" or not state.agreement:
        state.stage, state.agreement = "confirming", uuid.uuid4().hex
    if state.chosen:
        speaker.say("confirm", replacing=state.replacing, **speaker.describe([state.chosen])[0])
        return
    asked = speaker.ontology.tasks[state.task or ""].asked_slots
    lines = [
        f"{speaker.ontology.label(name)}: {speaker.values.all(name, state.wishes[name])}"
        for name in asked
        if state.has(name)
    ]
    speaker.say(
        "confirm_request",
        task=speaker.ontology.task_label(state.task or ""),
        lines=lines,
        replacing=state.replacing,
    )


def close(speaker: Speaker) -> None:
    """The one place where a deal is made."""
    state = speaker.state
    if not (state.stage == "confirming" and state.act == "agree" and state.agreement):
        raise RuntimeError("a deal needs a yes to terms that were read back")
    speaker.say_notes(without=("noted",))
    if state.chosen:
        _close_booking(speaker, state.chosen, state.agreement)
    else:
        _close_request(speaker, state.agreement)
    if state.replacing and not state.search:
        speaker.say("replaced", reference=state.replacing)
        state.deals = [deal for deal in state.deals if deal["reference"] != state.replacing]
        state.replacing = None


def hand_off(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say_notes(without=("noted",))
    earlier = [
        deal["key"]
        for deal in state.deals
        if deal["kind"] == "hand_off" and not deal.get("earlier")
    ]
    deal = _record(speaker, "hand_off", earlier[0] if earlier else uuid.uuid4().hex)
    state.reopened, state.cancelling = [], None
    speaker.say("hand_off", reference=deal.reference)


def store_contact(speaker: Speaker) -> None:
    """As soon as any of it is given: the customer may leave before the last question."""
    if contact := _contact(speaker):
        for deal in speaker.state.deals:
            speaker.assistant.deals.update(deal["reference"], contact=contact)


def finish(speaker: Speaker) -> None:
    state = speaker.state
    store_contact(speaker)
    speaker.say_notes()
    last = state.deals[-1]
    state.stage = "done"
    # It may have been stored this very turn, with no contact to ask for.
    just_told = last["reference"] in "".join(state.said)
    if last.get("finished"):
        speaker.say("contact_updated", details=listed(list(_contact(speaker).values())))
    elif last["kind"] == "booking" and state.chosen and not just_told:
        speaker.say("finished", reference=last["reference"], **speaker.describe([state.chosen])[0])
    elif not just_told:
        speaker.say("finished_request", reference=last["reference"])
    state.deals = [{**deal, "finished": True} for deal in state.deals]
    groups = speaker.assistant.contact_of(state)
    ways = [s for group in groups for s in group if speaker.ontology.slots[s].type != "name"]
    if ways and not any(map(state.has, ways)):
        speaker.say("no_contact")
    if state.set_aside in speaker.ontology.tasks:
        state.suggested = "resume"
        speaker.say("resume", task=speaker.ontology.task_label(state.set_aside))
    elif just_told:
        speaker.say("anything_else")


def confirm_cancel(speaker: Speaker) -> None:
    assert speaker.state.cancelling
    speaker.say_notes()
    speaker.say("confirm_cancel", **speaker.state.cancelling)


def cancel(speaker: Speaker) -> None:
    state = speaker.state
    if state.cancelling and state.act == "agree":
        reference, before = state.cancelling["reference"], state.cancelling["stage"]
        speaker.assistant.deals.update(reference, status="cancelled")
        speaker.say("cancelled", reference=reference)
        state.deals = [deal for deal in state.deals if deal["reference"] != reference]
        state.stage, state.cancelling = before, None
        if before not in ("closed", "done") and state.wishes:
            return  # an earlier deal was cancelled in the middle of a new request
    elif state.stage in ("closed", "done") or not state.wishes:
        speaker.say("nothing_to_cancel")
        state.stage = state.stage if state.deals else "done"
        return
    else:
        speaker.say("dropped")
        if state.replacing:
            speaker.say("kept", reference=state.replacing)
    contact = _contact(speaker)
    state.wishes = {name: wish for name, wish in state.wishes.items() if name in contact}
    state.reset(keep=("task", "act", "wishes", "beliefs", "rules"))
    state.stage = "done"


def _close_booking(speaker: Speaker, offer: Offer, agreement: str) -> None:
    assistant, state = speaker.assistant, speaker.state
    assert assistant.catalog
    query = searching.build_query(assistant, state)
    if not assistant.deals.by_key(agreement) and not still_stands(assistant.catalog, offer, query):
        speaker.say("gone")
        searching.withdraw_offers(state)
        searching.search(assistant, state)
        return
    (variables,) = speaker.describe([offer])
    # What was agreed replaces the wishes that it differs from.
    for name in offer.changes:
        state.wishes.pop(name, None)
    for name, slot in assistant.ontology.slots.items():
        if slot.type == "place" and slot.filter:
            state.wishes[name] = Wish((variables[slot.filter.column],))
    state.wishes |= {name: Wish((v,)) for name, v in offer.terms(assistant.ontology).items()}
    deal = _record(
        speaker,
        "booking",
        agreement,
        {"summary": speaker.line("summary", **variables)},
        item=offer.item,
        price=offer.price,
        currency=assistant.ontology.currency,
    )
    state.focus, state.window = [], False
    speaker.say("closed", reference=deal.reference, **variables)


def _close_request(speaker: Speaker, agreement: str) -> None:
    deals = speaker.assistant.deals
    steps = speaker.ontology.tasks[speaker.state.task or ""].steps
    work = [name for name, step in steps.items() if step.system or step.webhook]
    deal = _record(speaker, "request", agreement, {"steps_left": work} if work else None)
    left = list(deal.details.get("steps_left", ()))
    # In order, and no further than the first that is not done: later ones may depend on it.
    while left and (step := steps[left[0]]).webhook:
        response = call_webhook(step.webhook, left[0], deal)
        if response is None:
            break
        label, left = _label(left[0], step), left[1:]
        details = {**deal.details, "steps_left": left}
        deals.update(deal.reference, details=details, status="open" if left else "done")
        given = {"response": response, "reference": deal.reference}
        speaker.add(speaker.fill(step.say, given) or speaker.line("step_done", step=label))
    labels = [_label(name, steps[name]) for name in left]
    outcome = "steps_left" if left else "completed" if work else "requested"
    speaker.say(outcome, reference=deal.reference, steps=labels)


def _label(name: str, step: Step) -> str:
    return step.label or name.replace("_", " ")


def _record(
    speaker: Speaker, kind: Kind, key: str, extra: dict[str, Any] | None = None, **terms: Any
) -> Deal:
    state, contact = speaker.state, _contact(speaker)
    known = {name: v for name, v in speaker.values.plain(state).items() if name not in contact}
    free_text = (name for name in known if speaker.ontology.slots[name].type == "text")
    known |= {name: without_card_details(known[name]) for name in free_text}
    opening = without_card_details(state.opening)
    summary = speaker.ontology.task_label(state.task) if state.task else opening
    details = {"summary": summary, "slots": known, "opening": opening, **(extra or {})}
    if state.unread:
        details["unread"] = {k: without_card_details(text) for k, text in state.unread.items()}
    deal = Deal(key, kind, speaker.sender, state.task, details, contact, **terms)
    deal = speaker.assistant.deals.record(
        deal, replacing=None if kind == "hand_off" else state.replacing
    )
    noted: dict[str, Any] = {"kind": kind, "key": key, "reference": deal.reference}
    noted |= {"item": deal.item, "price": deal.price} if deal.item else {}
    state.deals = [*(other for other in state.deals if other["key"] != key), noted]
    state.stage, state.agreement, state.failures = "closed", None, 0
    return deal


def _contact(speaker: Speaker) -> dict[str, Any]:
    groups = speaker.assistant.contact_of(speaker.state)
    known = speaker.values.plain(speaker.state)
    return {slot: known[slot] for group in groups for slot in group if slot in known}
