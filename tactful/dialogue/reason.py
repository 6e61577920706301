"""Reason: bring the state up to date with one message, before any move is chosen."""

import re

from tactful.catalog.search import Offer
from tactful.dialogue import consent, questions, searching, shopping, tasks
from tactful.dialogue.agenda import open_slots
from tactful.dialogue.beliefs import track_beliefs, track_stances
from tactful.dialogue.conclusions import apply_rules
from tactful.dialogue.details import take_details
from tactful.dialogue.period import length_to_ask
from tactful.dialogue.state import THE_DEAL
from tactful.dialogue.turn import DRASTIC_ACTS, SURE, Turn
from tactful.language.acts import act_of
from tactful.language.guard import MAX_CHARACTERS
from tactful.language.reading import Reading

_UNDERSTOOD = 0.25
_QUESTION = re.compile(
    r"\?|\b(?:wh(?:at|ich|ere|en|o|y)s?|how)\b"
    r"|\b(?:tell|know|wonder\w*|info\w*|details?|about|if|whether)\b"
    r"|(?:^|[,.!] |\b(?:and|but|so|also|ok) )"
    r"(?:is|are|do|does|did|can|could|will|would|has|any)\b(?!')",
    re.IGNORECASE,
)
_SAME_QUESTION = re.compile(
    r"\W*(?:and|what about|how about) (?:the \w+(?: one)?|(?:number|option) \w+|\d)\W*", re.I
)
_ASKS_FOR_DEAL = re.compile(
    r"\b(?:what(?:'?s| is| was)?|remind me|tell me|show me|forgot|lost)\b.{0,12}"
    r"\b(?:my (?:booking|reservation|reference|confirmation)|the (?:booking )?reference"
    r"|(?:did|have) (?:i|we) (?:just )?(?:book|order))",
    re.I,
)
# Acts that stand although the message also gives details.
_ALONGSIDE_DETAILS = ("request", "greet", "start_over", "other", "affirm", "accept", "ask_human")


def reason(turn: Turn) -> None:
    state = turn.state
    _open(turn)
    if state.stage == "cancelling" and consent.settle_cancelling(turn):
        return
    if state.act == "start_over":
        tasks.start_over(turn)
    tasks.choose_task(turn)
    track_beliefs(turn.ontology, state, turn.message)
    to_beat, wanted = (
        _interpret(turn) if turn.message.text and state.act != "beyond" else ([], None)
    )
    state.changing = False
    if state.act == "cancel":
        consent.find_deal_to_cancel(turn)
    apply_rules(turn.assistant, state)
    if state.act == "ask_human":
        state.unread["last_message"] = turn.message.text
    if turn.agenda and state.stage not in ("closed", "cancelling", "done"):
        state.open_length = length_to_ask(turn.ontology, state)
        if open_slots(turn.agenda.required, state.settled()) or state.open_length:
            searching.withdraw_offers(state)
        elif turn.agenda.ends_in == "offer" and not state.reopened:
            searching.search(turn.assistant, state, to_beat=to_beat, wanted=wanted)


def _open(turn: Turn) -> None:
    state, message, ontology = turn.state, turn.message, turn.ontology
    last_question = (state.topic, state.queried) if state.act == "ask_question" else None
    state.search, state.found, state.notes, state.queried = None, [], [], {}
    # The author may have removed a slot, task or fact since the last turn.
    state.topic = message.topic if message.topic in ontology.facts else None
    state.task = state.task if state.task in ontology.tasks else None
    state.wishes = {name: wish for name, wish in state.wishes.items() if name in ontology.slots}
    state.asked = [name for name in state.asked if name in ontology.slots]
    state.reopened = [name for name in state.reopened if name in ontology.slots]
    state.act = act_of(message.intent, ontology.tasks)
    if message.confidence < (SURE if state.act in DRASTIC_ACTS else _UNDERSTOOD):
        # Unsure which way of saying "stop" it was, it can at least stop asking.
        stops = sum(message.intents.get(act, 0.0) for act in ("cancel", "goodbye", "deny"))
        state.act = "rest" if state.act in DRASTIC_ACTS and stops >= SURE else "unclear"
    if state.topic and state.act in ("unclear", "out_of_scope", "ask_help"):
        state.act = "ask_question"
    if state.act == "ask_question" and not _QUESTION.search(message.text):
        state.act = "inform" if message.stances or not state.topic else state.act
    if last_question and _SAME_QUESTION.fullmatch(message.text):
        state.act, (state.topic, state.queried) = "ask_question", last_question
    elif _ASKS_FOR_DEAL.search(message.text) and state.act not in ("cancel", "change", "request"):
        state.act, state.topic = "ask_question", THE_DEAL
    if message.too_long:
        state.note("too_long", limit=f"{MAX_CHARACTERS:,}")


def _interpret(turn: Turn) -> tuple[list[Offer], Offer | None]:
    """Returns the offers that the customer asks us to beat, and one to price again."""
    state = turn.state
    pointing = shopping.take_mentions(turn)
    reading = turn.read()
    shopping.take_description(turn, reading, pointing)
    wanted = shopping.take_focus(turn, reading, pointing)
    points = bool(pointing.meant)
    if state.stage in ("closed", "done"):
        switches = points and pointing.meant != [state.chosen] and state.act != "ask_question"
        if not tasks.after_closing(turn, reading, pointed=switches):
            return [], None
    to_beat = shopping.offers_to_beat(turn, reading, pointing)
    stances = track_stances(turn, reading)
    changed = take_details(turn, reading) - turn.contact_slots
    informs = bool(reading.wishes or reading.waived or reading.doubts or stances)
    if state.act == "ask_question":
        state.act = "inform" if informs and not (state.topic or state.queried) else state.act
    elif informs and state.act not in _ALONGSIDE_DETAILS:
        state.act = "inform"  # details outweigh the classifier
    elif state.act == "show_options" and not state.offers:
        questions.waive_the_rest(turn)

    if changed or to_beat or wanted:
        wanted = wanted or _start_afresh(turn, changed, pointing, to_beat)
    elif stances and state.stage in ("proposed", "stuck"):
        state.answered = None
    elif state.stage == "confirming" and not pointing.rejected and _agrees(turn, reading):
        state.act = "agree"
    elif not questions.reopen_named_slot(turn):
        shopping.take_verdict(turn, reading, pointing)
    questions.follow_up(turn, reading, took_stance=bool(stances))
    return to_beat, wanted


def _start_afresh(
    turn: Turn, changed: set[str], pointing: shopping.Pointing, to_beat: list[Offer]
) -> Offer | None:
    """The request has changed. Returns the offer that the customer would like to keep."""
    state, slots, catalog = turn.state, turn.ontology.slots, turn.assistant.catalog
    picked = pointing.meant[0] if len(pointing.meant) == 1 else state.chosen
    if state.stage == "proposed" and not changed.isdisjoint(state.offers[0].changes):
        # "A day later is fine" takes the proposal, if that is what it now fits.
        picked = picked or (state.offers[0] if state.act in ("affirm", "accept") else None)
    reranked = to_beat or (catalog and changed == {catalog.spec.ranked_by})
    if not reranked:
        state.passed_over, state.declined = [], []
    elif state.stage == "proposed":
        searching.pass_over(state, state.offers)
    state.answered, state.chosen = None, None
    state.stage = "gathering" if state.stage == "confirming" else state.stage
    return None if reranked or any(slots[name].type == "place" for name in changed) else picked


def _agrees(turn: Turn, reading: Reading) -> bool:
    """To the very terms that were read back."""
    state = turn.state
    same_offer = not state.focus or [state.offers[i] for i in state.focus] == [state.chosen]
    unchanged = same_offer and not (reading.doubts or state.reopened)
    return unchanged and consent.says_yes(turn, "accept")
