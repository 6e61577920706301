"""Reasoning about offers: which one the customer means, and when to search again."""

import hashlib
import math
import re
from dataclasses import replace

from tactful.catalog.search import Offer, Query, find_matches, find_nearest
from tactful.catalog.store import Catalog, Row
from tactful.clock import today
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.references import described, mentions
from tactful.dialogue.state import State
from tactful.dialogue.turn import CONTACT_TYPES, SIDE_ACTS, Turn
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


def take_mentions(turn: Turn) -> bool:
    """Focus on offers named outright. Their names are blanked, so as not to be read as details."""
    catalog, state, message = turn.assistant.catalog, turn.state, turn.message
    if not (catalog and state.offers) or state.stage in ("closed", "done"):
        return False
    offers = state.offers + state.passed_over
    if rows_of(catalog, offers) is None:
        withdraw_offers(state)
        state.passed_over = []
        state.note("gone")
        return False
    found = mentions(catalog, message.text, offers, len(state.offers))
    if not found or state.reopened:
        return False
    meant = [mention.offer for mention in found if not mention.rejected]
    others = set(range(len(state.offers))) - {mention.offer for mention in found}
    if any(index >= len(state.offers) for index in meant):
        state.offers = [offers[index] for index in dict.fromkeys(meant)]
        meant = list(range(len(state.offers)))
    state.focus = sorted(set(meant) or others)
    text = message.text
    for mention in found:
        text = text[: mention.start].ljust(mention.end) + text[mention.end :]
    entities = [e for e in message.entities if text[e.start : e.end] == e.text]
    turn.message = replace(message, text=text, entities=entities)
    return bool(meant)


def take_description(turn: Turn, reading: Reading, *, named: bool) -> bool:
    """Whether the message's details describe an offer ("the 4-star one") or ask about one.

    If so they are taken out of the reading, as they are no new wishes.
    """
    catalog, state, slots = turn.assistant.catalog, turn.state, turn.ontology.slots
    about = {n: w for n, w in reading.wishes.items() if slots[n].type not in CONTACT_TYPES}
    asks, text = state.act == "ask_question", turn.message.text
    if not (catalog and state.offers and about) or (state.stage in ("closed", "done") and not asks):
        return False
    if not named and (_SEEKS_ANOTHER.search(text) or state.reopened):
        return False
    pointing = _THE_ONE.search(text)
    if asks:
        # In "does the Rome one have a pool?" the pool is asked about, and Rome points.
        edge = 0 if named or not pointing or "which" in pointing[0].lower() else pointing.end()
        state.queried = {
            name: wish
            for name, wish in about.items()
            if slots[name].filter and slots[name].type not in ("money", "place")
            if all(entity.start >= edge for entity in reading.sources.get(name, ()))
        }
    rest = {name: wish for name, wish in about.items() if name not in state.queried}
    fitting = described(catalog, Reading(rest), state.offers, rows_of(catalog, state.offers) or [])
    picks = pointing or asks or named or state.act in ("select", "accept")
    only_a_place = all(slots[name].type == "place" for name in about) and len(fitting) == 1
    if not fitting or not (picks or only_a_place):
        state.queried = {}
        if pointing and not named:
            state.note("none_of_these")
            _make_exact(turn, reading)
        return False
    if rest and not named:
        state.focus = fitting
    for name in about:
        del reading.wishes[name]
    return True


def take_verdict(turn: Turn, reading: Reading, *, pointed: bool) -> None:
    """The message changed no detail, so it is about what is on the table."""
    state, act = turn.state, turn.state.act
    if state.changing and act in ("deny", "dont_care"):
        state.act = "select"  # "nothing, actually": back to the choice or the read-back
        return
    if not state.offers or state.stage == "closed" or act in SIDE_ACTS:
        return
    insists = state.stage == "proposed" and not reading.wishes.keys().isdisjoint(state.asked)
    refuses = insists or act in ("deny", "complain") or (act == "ask_alternative" and not pointed)
    if not refuses and (pointed or act in ("affirm", "accept", "select", "dont_care")):
        candidates = state.focus or list(range(len(state.offers)))
        picked = len(candidates) == 1 or act == "dont_care"
        chosen = state.offers[candidates[0]] if picked else None
        if chosen != state.chosen and state.stage == "confirming":
            state.stage = "offered"
        state.chosen, state.act = chosen, "select"
    elif act == "show_options" or (state.chosen and act == "deny"):
        state.chosen, state.focus, state.stage = None, [], "offered"
        state.answered = None if act == "show_options" else state.answered
    elif refuses and (act != "deny" or state.stage == "proposed"):
        pass_over(state)
        state.chosen, state.act = None, "ask_alternative"


def _make_exact(turn: Turn, reading: Reading) -> None:
    """ "The 4-star one" asks for four stars, where "4 stars" would take five too."""
    for name, wish in reading.wishes.items():
        slot = turn.ontology.slots[name]
        if slot.type == "count" and slot.filter and len(wish.values) == 1:
            figure = float(wish.values[0])
            reading.wishes[name] = replace(wish, low=figure, high=figure)


def pass_over(state: State) -> None:
    state.declined = sorted({*state.declined, *(s for o in state.offers for s in o.changes)})
    fresh = [offer for offer in state.offers if offer not in state.passed_over]
    state.passed_over = (fresh + state.passed_over)[:_REMEMBERED_OFFERS]
    state.answered = None


def withdraw_offers(state: State) -> None:
    state.offers, state.focus, state.chosen, state.answered = [], [], None, None
    if state.stage in ("offered", "proposed", "stuck", "confirming"):
        state.stage = "gathering"


def offers_to_beat(turn: Turn, reading: Reading) -> list[Offer]:
    """Those on the table, when the customer says "cheaper" rather than "the cheapest"."""
    catalog = turn.assistant.catalog
    if not catalog or reading.wishes.keys() != {catalog.spec.ranked_by}:
        return []
    sources = reading.sources.get(catalog.spec.ranked_by, ())
    return list(turn.state.offers) if any(_COMPARATIVE.search(e.text) for e in sources) else []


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
