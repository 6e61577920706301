"""Nothing is stored or cancelled without a clear yes."""

import re

from tactful.dialogue.turn import Turn
from tactful.language.intents import has_reservation

_CONSENT = 0.6
_CANCEL = re.compile(r"\bcancel\b", re.IGNORECASE)
_ABOUT_A_DEAL = re.compile(r"\b(?:booking|reservation|order|request|reference|booked)\b", re.I)
_REFERENCE = re.compile(r"\b[2-9B-DF-HJ-NP-TV-XZ]{8}\b")


def says_yes(turn: Turn, intent: str) -> bool:
    """With no condition or doubt in it, whatever the classifier. Better to ask twice."""
    message = turn.message
    sure = message.intents.get("affirm", 0.0) + message.intents.get(intent, 0.0) >= _CONSENT
    text = _CANCEL.sub("do", message.text) if intent == "cancel" else message.text
    return sure and not has_reservation(text)


def find_deal_to_cancel(turn: Turn) -> None:
    """In the middle of a request, a plain "cancel" means that request."""
    state, text = turn.state, turn.message.text
    reference = _REFERENCE.search(text.upper())
    under_way = state.stage not in ("closed", "done") and state.wishes
    if under_way and not reference and not _ABOUT_A_DEAL.search(text):
        return
    if deal := turn.assistant.deals.open_for(turn.sender, reference[0] if reference else None):
        title = deal.details.get("title")
        state.cancelling = {"reference": deal.reference, "title": title, "stage": state.stage}
        state.stage = "cancelling"


def settle_cancelling(turn: Turn) -> bool:
    """Returns whether the message was only an answer to "do you want to cancel?"."""
    state = turn.state
    assert state.cancelling
    if says_yes(turn, "cancel"):
        state.act = "agree"
    elif state.act not in ("unclear", "ask_question", "repeat", "wait", "ask_why", "affirm"):
        state.note("kept", reference=state.cancelling["reference"])
        state.stage, state.cancelling = state.cancelling["stage"], None
        if state.act not in ("deny", "cancel"):
            return False
        state.act = "inform"
    return True
