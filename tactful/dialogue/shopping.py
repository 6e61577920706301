"""Reasoning about offers: which one the customer means, and when to search again."""

import hashlib
import math
import re
from dataclasses import replace

from tactful.catalog.search import Offer, Query, find_matches, find_nearest
from tactful.catalog.store import Catalog, Row
from tactful.clock import today
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.details import CONTACT_TYPES
from tactful.dialogue.message import Message
from tactful.dialogue.references import described, mentions
from tactful.dialogue.state import State
from tactful.language.reading import Reading, Wish

_FLEXIBLE = 0.3
_DECLINED = 4.0
_REMEMBERED_OFFERS = 30
_THE_ONE = re.compile(r"\b(?:the|that|which)\b[^.,?!]{0,40}\bone\b|^\W*which\b", re.I)
_SEEKS_ANOTHER = re.compile(
    r"\b(?:any|some)(?:thing|where)\b|\b(?:other|another|instead|else|different)\b"
    r"|\b(?:what|how) about\b|\b(?:do you have|you got|is there (?:one|any)|are there any)\b"
    r"|\b(?:can|could) (?:i|we|you) (?:get|go|do|make|have|find|add|fly|leave|stay)\b|\bwhat if\b",
    re.I,
)
_COMPARATIVE = re.compile(r"er\b|\b(?:more|less|too|bit)\b", re.I)


def rows_of(catalog: Catalog, offers: list[Offer]) -> list[Row] | None:
    """None if one of them has left the catalog."""
    rows = catalog.items({offer.item for offer in offers}) if offers else {}
    return [rows[o.item] for o in offers] if all(o.item in rows for o in offers) else None


def take_mentions(catalog: Catalog, state: State, message: Message) -> tuple[Message, bool]:
    """Focus on offers named outright. Their names are blanked, so as not to be read as details."""
    earlier = state.passed_over if state.stage not in ("closed", "done") else []
    offers = state.offers + earlier
    rows = rows_of(catalog, offers)
    if rows is None:
        withdraw_offers(state)
        state.passed_over = []
        state.note("gone")
        return message, False
    asking = state.reopened or (state.stage == "closed" and message.intent != "ask_question")
    found = [] if asking else mentions(catalog, message.text, offers, rows, len(state.offers))
    if not found:
        return message, False
    meant = [m.offer for m in found if not m.rejected]
    others = set(range(len(state.offers))) - {m.offer for m in found}
    if any(index >= len(state.offers) for index in meant):
        state.offers = [offers[index] for index in dict.fromkeys(meant)]
        meant = list(range(len(state.offers)))
    state.focus = sorted(set(meant) or others)
    text = message.text
    for mention in found:
        text = text[: mention.start].ljust(mention.end) + text[mention.end :]
    entities = [e for e in message.entities if text[e.start : e.end] == e.text]
    return replace(message, text=text, entities=entities), bool(meant)


def take_description(
    catalog: Catalog, state: State, message: Message, reading: Reading, *, named: bool
) -> bool:
    """Whether the message's details describe an offer ("the 4-star one") or ask about one.

    If so they are taken out of the reading, as they are no new wishes.
    """
    slots = catalog.ontology.slots
    about = {n: w for n, w in reading.wishes.items() if slots[n].type not in CONTACT_TYPES}
    asks = state.act == "ask_question"
    if not about or (not named and _SEEKS_ANOTHER.search(message.text)):
        return False
    pointing = _THE_ONE.search(message.text)
    if asks:
        # In "does the Rome one have a pool?" the pool is asked about, and Rome points.
        edge = 0 if named or not pointing or "which" in pointing[0].lower() else pointing.end()
        state.queried = {
            name: wish
            for name, wish in about.items()
            if slots[name].filter and slots[name].type not in ("money", "place")
            if all(entity.start >= edge for entity in reading.sources.get(name, ()))
        }
    rest = Reading({name: wish for name, wish in about.items() if name not in state.queried})
    fitting = described(catalog, rest, state.offers, rows_of(catalog, state.offers) or [])
    picks = pointing or asks or named or state.act in ("select", "accept")
    places_only = all(slots[name].type == "place" for name in about) and len(fitting) == 1
    if not fitting or not (picks or places_only):
        state.queried = {}
        return False
    if rest.wishes and not named:
        state.focus = fitting
    for name in about:
        del reading.wishes[name]
    return True


def react_to_offers(state: State, *, pointed: bool) -> None:
    """The message changed no detail, so it is a verdict on what is on the table."""
    act = state.act
    if act in ("ask_question", "ask_why", "wait", "repeat", "cancel", "ask_human", "start_over"):
        return
    refuses = act in ("deny", "complain") or (act == "ask_alternative" and not pointed)
    if not refuses and (pointed or act in ("affirm", "accept", "select", "dont_care")):
        candidates = state.focus or list(range(len(state.offers)))
        picked = len(candidates) == 1 or act == "dont_care"
        chosen = state.offers[candidates[0]] if picked else None
        if chosen != state.chosen:
            state.stage = "offered" if state.stage == "confirming" else state.stage
        state.chosen, state.act = chosen, "select"
    elif refuses or act == "show_options":
        was_chosen, state.chosen = state.chosen, None
        if was_chosen and act in ("deny", "show_options"):
            state.stage, state.focus = "offered", []
            state.answered = None if act == "show_options" else state.answered
        elif act != "deny" or state.stage == "proposed":
            pass_over(state)
            state.act = "ask_alternative"


def pass_over(state: State) -> None:
    state.declined = sorted({*state.declined, *(s for o in state.offers for s in o.changes)})
    fresh = [offer for offer in state.offers if offer not in state.passed_over]
    state.passed_over = (fresh + state.passed_over)[:_REMEMBERED_OFFERS]
    state.answered = None


def withdraw_offers(state: State) -> None:
    state.offers, state.focus, state.chosen, state.answered = [], [], None, None
    if state.stage in ("offered", "proposed", "stuck", "confirming"):
        state.stage = "gathering"


def wants_better(catalog: Catalog, reading: Reading) -> bool:
    """ "Cheaper" rather than "the cheapest"."""
    sources = reading.sources.get(catalog.spec.ranked_by, ())
    alone = reading.wishes.keys() == {catalog.spec.ranked_by}
    return alone and any(_COMPARATIVE.search(entity.text) for entity in sources)


def build_query(assistant: Assistant, state: State) -> Query:
    catalog, ontology = assistant.catalog, assistant.ontology
    assert catalog
    wishes = {n: w for n, w in state.wishes.items() if ontology.slots[n].type not in CONTACT_TYPES}
    # Someone who turns down Lisbon instead of Rome does not want another hotel in Lisbon.
    refused = [offer for offer in state.passed_over if offer.changes]
    for offer, row in zip(refused, rows_of(catalog, refused) or (), strict=False):
        for name in offer.changes:
            slot = ontology.slots[name]
            if slot.type == "place" and slot.many and slot.filter and name in wishes:
                excluded = (*wishes[name].excluded, row[slot.filter.column])
                wishes[name] = replace(wishes[name], excluded=excluded)
    reluctance = dict.fromkeys(state.declined, _DECLINED)
    for subject, fixed in state.stances.items():
        reluctance |= {} if fixed else dict.fromkeys(ontology.slots_of(subject), _FLEXIBLE)
    ranking = state.wishes.get(catalog.spec.ranked_by, Wish()).value or state.preferred
    return Query(
        wishes=wishes,
        today=today(),
        window=state.window,
        ranking=str(ranking or "default"),
        reluctance=reluctance | dict.fromkeys(state.fixed, math.inf),
        without={offer.item for offer in state.passed_over},
    )


def search(assistant: Assistant, state: State, *, better_than: list[Offer]) -> None:
    """Search, unless what is on the table already answers the request."""
    catalog = assistant.catalog
    assert catalog
    request = sorted(
        (name, repr(wish))
        for name, wish in state.wishes.items()
        if assistant.ontology.slots[name].type not in CONTACT_TYPES
    )
    digest = hashlib.sha256(repr((request, state.window)).encode()).hexdigest()[:12]
    if digest == state.answered:
        return
    query = replace(build_query(assistant, state), better_than=better_than)
    found = find_matches(catalog, query)
    outcome = "found" if found else "near"
    if not found and (nearest := find_nearest(catalog, query)):
        found = [nearest]
    still_allowed = all(set(offer.changes).isdisjoint(state.fixed) for offer in state.offers)
    ran_out = better_than or (state.passed_over and digest == state.searched)
    state.searched = digest
    if not found and state.offers and ran_out and still_allowed and state.stage != "proposed":
        state.note("nothing_better" if better_than else "nothing_more")
        state.answered, state.chosen, state.stage = digest, None, "offered"
        return
    withdraw_offers(state)
    state.found, state.search = found, outcome if found else "none"  # type: ignore[assignment]
