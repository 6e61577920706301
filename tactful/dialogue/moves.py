"""Act: carry out a named move and word its replies."""

from collections.abc import Callable

from tactful.catalog.matching import satisfies
from tactful.dialogue import closing, presenting
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.choose import ASIDES, WHOLE_ANSWERS
from tactful.dialogue.speaker import Speaker
from tactful.dialogue.state import THE_DEAL, THE_OFFER, State


def perform(assistant: Assistant, state: State, move: str, sender: str) -> list[str]:
    speaker = Speaker(assistant, state, sender)
    in_passing = move in (*ASIDES.values(), *WHOLE_ANSWERS.values())
    if not in_passing:
        state.asked = []
    kind, _, name = move.partition("_")
    if kind == "ask":
        _ask(speaker, name)
    elif kind == "step":
        _step(speaker, name)
    elif move in _MOVES:
        _MOVES[move](speaker)
    else:
        if not in_passing:
            speaker.say_notes()
        speaker.say(move)
    if not in_passing:
        state.said = speaker.replies if move in ("close", "hand_off") else speaker.replies[-1:]
    return speaker.replies


def _ask(speaker: Speaker, name: str) -> None:
    state, slot = speaker.state, speaker.ontology.slots[name]
    if state.stage == "closed":
        closing.store_contact(speaker)
    speaker.say_notes()
    state.asked = [name]
    label = speaker.ontology.label(name)
    default = "ask_choice" if slot.type == "choice" else "ask"
    speaker.add(
        speaker.fill(slot.ask) or speaker.line(default, label=label, choices=list(slot.values))
    )


def _step(speaker: Speaker, name: str) -> None:
    state = speaker.state
    speaker.say_notes()
    state.steps_done.append(name)
    speaker.add(speaker.fill(speaker.ontology.tasks[state.task or ""].steps[name].say))


def _answer(speaker: Speaker) -> None:
    state, ontology = speaker.state, speaker.ontology
    offers = [state.offers[index] for index in state.focus] or state.offers
    shown = speaker.describe([state.chosen] if state.chosen and not state.focus else offers)
    if state.topic == THE_DEAL:
        for deal in speaker.assistant.deals.open_for(speaker.sender):
            speaker.say("recap", reference=deal.reference, summary=deal.details["summary"])
    elif state.topic == THE_OFFER:
        speaker.add("\n".join(speaker.line("item", **each) for each in shown))
    if speaker.replies:
        return
    fact = ontology.facts.get(state.topic or "")
    fact = fact if fact and fact.approved else None
    # "Is there a pool?" is a yes or a no; "is it economy?" is better told in the fact's words.
    checks = {
        name: (rule.column, wish)
        for name, wish in state.queried.items()
        if (rule := ontology.slots[name].filter) and (rule.match == "includes" or not fact)
    }
    for name, (column, wish) in checks.items():
        fits = [satisfies(ontology.slots[name], wish, each[column]) for each in shown]
        speaker.say(
            "answer_check",
            detail=speaker.values.phrase(name, wish),
            with_it=[each["title"] for each, fit in zip(shown, fits, strict=True) if fit],
            without_it=[each["title"] for each, fit in zip(shown, fits, strict=True) if not fit],
        )
    if checks:
        return
    if fact is None:
        speaker.say("answer_unknown")
    elif not speaker.assistant.is_about_offer(fact):
        speaker.add(speaker.fill(fact.answer))
    elif shown:
        speaker.add("\n".join(dict.fromkeys(speaker.fill(fact.answer, each) for each in shown)))
    else:
        speaker.say("answer_later")


def _explain(speaker: Speaker) -> None:
    state = speaker.state
    asking = state.asked and state.stage in ("gathering", "closed")
    why = speaker.fill(speaker.ontology.slots[state.asked[0]].why) if asking else ""
    speaker.add(why or speaker.line("explain" if asking else "explain_nothing"))


def _clarify(speaker: Speaker) -> None:
    if any(key == "too_long" for key, _ in speaker.state.notes):
        speaker.say_notes()
    else:
        speaker.say("clarify")


def _goodbye(speaker: Speaker) -> None:
    state = speaker.state
    speaker.say("goodbye_unfinished" if state.stage == "confirming" else "goodbye")


def _repeat(speaker: Speaker) -> None:
    speaker.replies = speaker.state.said or [speaker.line("prompt")]


_MOVES: dict[str, Callable[[Speaker], None]] = {
    "answer": _answer,
    "explain": _explain,
    "clarify": _clarify,
    "goodbye": _goodbye,
    "repeat": _repeat,
    "offer": presenting.offer,
    "propose": presenting.propose,
    "no_match": presenting.no_match,
    "prompt_choice": presenting.prompt_choice,
    "prompt_change": presenting.prompt_change,
    "confirm": closing.confirm,
    "close": closing.close,
    "finish": closing.finish,
    "hand_off": closing.hand_off,
    "confirm_cancel": closing.confirm_cancel,
    "cancel": closing.cancel,
}
