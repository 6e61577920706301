"""Nothing is stored or cancelled without a clear yes."""

import re

from tactful.dialogue.turn import CONTACT_TYPES, Turn
from tactful.language.intents import has_reservation
from tactful.ledger.deals import Deal

_CONSENT = 0.6
_CANCEL = re.compile(r"\bcancel\b", re.IGNORECASE)
_YES = (
    r"(?:y(?:es|ep|eah|up)?|sure|absolutely|definitely|perfect|great|confirm(?:ed)?|correct"
    r"|(?:let'?s )?do it|book it|go ahead|go for it|(?:looks|sounds) (?:good|great|perfect|right))"
)
_PLEASANTRY = r"(?:ok(?:ay)?|please|thanks|thank you|so much|then|now|(?:i |we )?can'?t wait)"
_OPENS_WITH_YES = re.compile(rf"\W*{_YES}(?: please)?[,.!]", re.IGNORECASE)
_ONLY_YES = re.compile(
    rf"\W*(?:{_PLEASANTRY}\W+)*{_YES}(?:\W+(?:{_YES}|{_PLEASANTRY})){{0,6}}\W*", re.IGNORECASE
)
_ABOUT_A_DEAL = re.compile(r"\b(?:booking|reservation|order|request|reference|booked)\b", re.I)
_EARLIEST = re.compile(r"\b(?:first|1st|earlier|original|old|older|previous)\b", re.I)
_REFERENCE = re.compile(r"\b[2-9B-DF-HJ-NP-TV-XZ]{8}\b")


def says_yes(turn: Turn, intent: str) -> bool:
    """With no condition or doubt in it, whatever the classifier. Better to ask twice."""
    message = turn.message
    # A classifier can take "perfect, thanks" for thanks. "Book it" is no yes to cancelling.
    if intent == "accept" and "?" not in message.text and _ONLY_YES.fullmatch(message.text):
        return True
    sure = message.intents.get("affirm", 0.0) + message.intents.get(intent, 0.0) >= _CONSENT
    # "Yes please, Jim Smith, jim@example.com" is as much details as consent to a classifier.
    gives_contact = any(
        entity.name in (*CONTACT_TYPES, *turn.contact_slots) for entity in message.entities
    )
    sure = sure or (gives_contact and bool(_OPENS_WITH_YES.match(message.text)))
    text = _CANCEL.sub("confirm", message.text) if intent == "cancel" else message.text
    return sure and not has_reservation(text)


def find_deal_to_cancel(turn: Turn) -> None:
    """In the middle of a request, a plain "cancel" means that request."""
    state, text = turn.state, turn.message.text
    deals = turn.assistant.deals.open_for(turn.sender)
    if reference := _REFERENCE.search(text.upper()):
        deals = [deal for deal in deals if deal.reference == reference[0]]
    words = set(re.findall(r"\w{4,}", text.casefold()))
    named = [deal for deal in deals if reference or not words.isdisjoint(_own_words(deal, deals))]
    under_way = state.stage not in ("closed", "done") and state.wishes
    if deals and (named or not under_way or _ABOUT_A_DEAL.search(text)):
        deal = (named or deals)[0 if _EARLIEST.search(text) else -1]
        summary = deal.details["summary"]
        # Terms that were read back have to be read again: the next yes is to this question.
        back_to = "offered" if state.stage == "confirming" else state.stage
        state.cancelling = {"reference": deal.reference, "summary": summary, "stage": back_to}
        state.stage = "cancelling"


def _own_words(deal: Deal, deals: list[Deal]) -> set[str]:
    """The words of a deal's summary that tell it from the customer's other deals."""
    mine, *others = (
        set(re.findall(r"\w+", each.details["summary"].casefold()))
        for each in (deal, *(other for other in deals if other is not deal))
    )
    return mine.difference(*others)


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
