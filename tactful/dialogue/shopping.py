"""What a message says about the offers: which it means, and whether it takes or refuses them."""

import re
from dataclasses import dataclass, field, replace

from tactful.catalog.matching import satisfies
from tactful.catalog.search import Offer
from tactful.catalog.store import PRICE
from tactful.dialogue.references import described, mentions
from tactful.dialogue.searching import pass_over, rows_of, withdraw_offers
from tactful.dialogue.state import THE_OFFER
from tactful.dialogue.turn import CONTACT_TYPES, SIDE_ACTS, SURE, Turn
from tactful.language.reading import Reading, Wish

_THE_ONE = re.compile(r"\b(?:the|that|which)\b[^.,?!]{0,40}\bone\b|^\W*which\b", re.I)
_SEEKS_ANOTHER = re.compile(
    r"\b(?:any|some)(?:thing|where)\b|\b(?:other|another|instead|else|different)\b"
    r"|\b(?:what|how) about\b|\b(?:do you have|you got|is there (?:one|any)|are there any)\b"
    r"|\b(?:can|could) (?:i|we|you) (?:get|go|do|make|have|find|add|fly|leave|stay)\b|\bwhat if\b",
    re.I,
)
_COMPARATIVE = re.compile(r"er\b|\b(?:more|less|too|bit)\b", re.I)
_COMPARES = re.compile(r"\b(?:differen(?:ce|t from)|compare|comparison|versus|vs)\b", re.I)
_NAMES_A_PRICE = re.compile(r"\b(?:for|do|pay|offer|take|at)\s+\d[\d,]{2,}", re.I)
_NEGATIVE = re.compile(r"\b(?:not|no|never|cannot|cant|wont|doesnt|dont|\w+n['’]t)\b", re.I)


@dataclass
class Pointing:
    """The offers that a message picks out."""

    meant: list[Offer] = field(default_factory=list)
    rejected: list[Offer] = field(default_factory=list)
    # Named outright, not just described.
    named: bool = False


def take_mentions(turn: Turn) -> Pointing:
    """Offers named outright. Their names are blanked, so as not to be read as details."""
    catalog, state, message = turn.assistant.catalog, turn.state, turn.message
    if not (catalog and (state.offers or state.earlier)):
        return Pointing()
    if rows_of(catalog, state.offers) is None:
        withdraw_offers(state)
        state.note("gone")
    # A bare "2" answers a question, if one was asked.
    answering = state.reopened or (state.stage in ("gathering", "closed") and state.asked)
    if state.act == "cancel" or (answering and len(message.text.split()) <= 2):
        return Pointing()
    found = mentions(catalog, message.text, state.offers, state.earlier)
    text = message.text
    for mention in found:
        text = text[: mention.start].ljust(mention.end) + text[mention.end :]
    entities = [e for e in message.entities if text[e.start : e.end] == e.text]
    turn.message = replace(message, text=text, entities=entities)
    meant = [mention.offer for mention in found if not mention.rejected]
    meant = [offer for index, offer in enumerate(meant) if offer not in meant[:index]]
    return Pointing(meant, [mention.offer for mention in found if mention.rejected], bool(meant))


def take_description(turn: Turn, reading: Reading, pointing: Pointing) -> None:
    """Details that describe an offer ("the 4-star one") or ask about one are no new wishes."""
    catalog, state, slots = turn.assistant.catalog, turn.state, turn.ontology.slots
    about = {n: w for n, w in reading.wishes.items() if slots[n].type not in CONTACT_TYPES}
    asks, text = state.act == "ask_question", turn.message.text
    if not (catalog and state.offers and about) or turn.message.stances:
        return
    if not pointing.named and (_SEEKS_ANOTHER.search(text) or state.reopened):
        return
    the_one = None if pointing.named else _THE_ONE.search(text)
    if asks:
        # In "does the Rome one have a pool?" the pool is asked about, and Rome points.
        edge = the_one.end() if the_one and "which" not in the_one[0].lower() else 0
        state.queried = {
            name: wish
            for name, wish in about.items()
            if slots[name].filter and slots[name].type not in ("money", "place")
            if all(entity.start >= edge for entity in reading.sources.get(name, ()))
        }
    rest = {name: wish for name, wish in about.items() if name not in state.queried}
    among = pointing.meant or state.offers
    fitting = [
        among[i] for i in described(catalog, Reading(rest), among, rows_of(catalog, among) or [])
    ]
    sneers = turn.message.beliefs.get("disappointed", 0.0) >= SURE and len(text.split()) <= 4
    if fitting and sneers:
        pointing.rejected = fitting  # "2 stars? Yuck"
        reading.wishes.clear()
        return
    picks = the_one or asks or pointing.named or state.act in ("select", "accept")
    only_a_place = all(slots[name].type == "place" for name in about) and len(fitting) == 1
    if not fitting or not (picks or (only_a_place and state.stage not in ("closed", "done"))):
        state.queried = {}
        if the_one:
            state.note("none_of_these")
            _make_exact(turn, reading)
        return
    pointing.meant = fitting if rest else pointing.meant
    if asks and catalog.spec.ranked_by in rest and not state.queried:
        state.topic = state.topic or THE_OFFER
    for name in about:
        del reading.wishes[name]


def take_focus(turn: Turn, reading: Reading, pointing: Pointing) -> Offer | None:
    """Bring what was meant onto the table. Returns an earlier offer to price again, if any."""
    catalog, state = turn.assistant.catalog, turn.state
    if state.offers and _COMPARES.search(turn.message.text) and not reading.wishes:
        state.act, state.topic, state.focus = "ask_question", THE_OFFER, []
    earlier = next((offer for offer in pointing.meant if offer not in state.offers), None)
    if pointing.meant and not earlier:
        state.focus = sorted(map(state.offers.index, pointing.meant))
    rows = rows_of(catalog, [earlier]) if catalog and earlier else None
    if not rows:
        return None
    # Going back to an offer in Paris is going back to Paris.
    for name, slot in turn.ontology.slots.items():
        if slot.filter and slot.filter.column != PRICE and state.has(name):
            cell = rows[0][slot.filter.column]
            if name not in reading.wishes and not satisfies(slot, state.wishes[name], cell):
                if slot.type == "place":
                    reading.wishes[name] = Wish((cell,))
                else:
                    reading.waived.add(name)
    reading.wishes.pop(catalog.spec.ranked_by if catalog else "", None)
    return earlier


def offers_to_beat(turn: Turn, reading: Reading, pointing: Pointing) -> list[Offer]:
    """When the customer says "cheaper" rather than "the cheapest"."""
    catalog, state = turn.assistant.catalog, turn.state
    if not catalog or reading.wishes.keys() != {catalog.spec.ranked_by}:
        return []
    sources = reading.sources.get(catalog.spec.ranked_by, ())
    if not any(_COMPARATIVE.search(entity.text) for entity in sources):
        return []
    return pointing.rejected or ([state.chosen] if state.chosen else list(state.offers))


def take_verdict(turn: Turn, reading: Reading, pointing: Pointing) -> None:
    """The message changed no detail, so it is about what is on the table."""
    state, act, text = turn.state, turn.state.act, turn.message.text
    if act == "deny" and (state.changing or state.stage == "stuck"):
        state.act = "rest"
    elif (
        not state.offers or state.stage == "closed" or (act in SIDE_ACTS and not pointing.rejected)
    ):
        if pointing.meant and act == "ask_question" and _NAMES_A_PRICE.search(text):
            _hold_price(turn)
    elif pointing.rejected and not pointing.meant:
        _strike_off(turn, pointing.rejected)
    elif pointing.meant and _NAMES_A_PRICE.search(text):
        _hold_price(turn)
    elif pointing.meant or act in ("affirm", "accept", "select", "dont_care"):
        _pick(turn)
    elif act == "show_options" or (state.chosen and act == "deny"):
        state.chosen, state.focus, state.stage = None, [], "offered"
        state.answered = None if act == "show_options" else state.answered
    elif act in ("complain", "ask_alternative") or (
        state.stage == "proposed"
        # A value that was found but not taken was ruled out: "I have work on the 9th".
        and (
            act == "deny"
            or _NEGATIVE.search(text)
            or (turn.message.entities and not reading.wishes)
        )
    ):
        _refuse(turn)


def _pick(turn: Turn) -> None:
    state = turn.state
    candidates = state.focus or list(range(len(state.offers)))
    picked = len(candidates) == 1 or state.act == "dont_care"
    chosen = state.offers[candidates[0]] if picked else None
    if chosen != state.chosen and state.stage == "confirming":
        state.stage = "offered"
    state.chosen, state.act = chosen, "select"


def _hold_price(turn: Turn) -> None:
    turn.state.note("price_is_final")
    turn.state.act = "select"


def _strike_off(turn: Turn, rejected: list[Offer]) -> None:
    state = turn.state
    left = [
        i for i, offer in enumerate(state.offers) if offer not in (*rejected, *state.passed_over)
    ]
    if not left:
        _refuse(turn)
        return
    pass_over(state, rejected)
    state.note("struck_off", titles=[offer.title for offer in rejected])
    state.focus, state.chosen, state.stage, state.act = left, None, "offered", "select"


def _refuse(turn: Turn) -> None:
    state, slots = turn.state, turn.ontology.slots
    # Which other departure city would do is for the customer to say.
    forced = [n for offer in state.offers for n in offer.changes if slots[n].change_cost == "never"]
    pass_over(state, state.offers)
    state.chosen, state.answered, state.act = None, None, "ask_alternative"
    if forced and (state.declined == forced or state.declined.count(forced[0]) > 1):
        state.reopened, state.asked = forced[:1], []


def _make_exact(turn: Turn, reading: Reading) -> None:
    """ "The 4-star one" asks for four stars, where "4 stars" would take five too."""
    for name, wish in reading.wishes.items():
        slot = turn.ontology.slots[name]
        if slot.type == "count" and slot.filter and len(wish.values) == 1:
            figure = float(wish.values[0])
            reading.wishes[name] = replace(wish, low=figure, high=figure)
