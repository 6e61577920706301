"""Turn the state into a catalog search, and decide when one is due."""

import hashlib
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tactful.catalog.search import Offer, Query, find_matches, find_nearest
from tactful.catalog.store import Catalog, Row
from tactful.clock import today
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.references import is_repriced
from tactful.dialogue.state import State
from tactful.dialogue.turn import CONTACT_TYPES
from tactful.language.reading import Wish

_FLEXIBLE = 0.3
_JUST_ASKED = 2.0
_DECLINED = 4.0
_REMEMBERED_OFFERS = 12
_PASSED_OVER_OFFERS = 30


def search(
    assistant: Assistant,
    state: State,
    *,
    to_beat: Sequence[Offer] = (),
    wanted: Offer | None = None,
) -> None:
    """Unless what is on the table already answers the request.

    `wanted` is an offer that the customer has picked, to be priced again on the new details.
    """
    catalog = assistant.catalog
    assert catalog
    query = replace(build_query(assistant, state), better_than=to_beat)
    digest = hashlib.sha256(repr((sorted(query.wishes.items()), state.window)).encode())
    request = digest.hexdigest()[:12]
    if request == state.answered and not wanted:
        return
    same_request, state.searched = request == state.searched, request
    if wanted and _reprice(
        catalog, state, replace(query, only=wanted.item, without=(), without_terms=()), wanted
    ):
        return
    found = find_matches(catalog, query)
    nearest = None if found else find_nearest(catalog, query)
    ran_out = to_beat or (state.passed_over and same_request)
    if not (found or nearest) and ran_out and state.offers and state.stage != "proposed":
        state.note("nothing_better" if to_beat else "nothing_more")
        state.answered, state.chosen, state.stage = request, None, "offered"
        return
    withdraw_offers(state)
    state.found = [nearest] if nearest else found
    state.search = "found" if found else "near" if nearest else "none"


def build_query(assistant: Assistant, state: State) -> Query:
    catalog, ontology = assistant.catalog, assistant.ontology
    assert catalog
    wishes = {n: w for n, w in state.wishes.items() if ontology.slots[n].type not in CONTACT_TYPES}
    ranking = wishes.get(catalog.spec.ranked_by, Wish()).value or state.preferred
    reluctance: dict[str, float] = {}
    for subject, fixed in state.stances.items():
        reluctance |= {} if fixed else dict.fromkeys(ontology.slots_of(subject), _FLEXIBLE)
    if state.offers and not any(offer.changes for offer in state.offers):
        # Something has just been asked for on top of a match: the last thing to do without.
        reluctance |= dict.fromkeys(state.last_given, _JUST_ASKED)
    refusals = Counter(map(ontology.subject_of, state.declined))
    for subject, count in refusals.items():
        slots = [ontology.slots[name] for name in ontology.slots_of(subject)]
        # There is always another city to suggest. The next price would only be higher.
        patience = math.inf if any(s.many for s in slots) else 1 if slots[0].type == "money" else 2
        final = count >= patience
        reluctance |= dict.fromkeys(ontology.slots_of(subject), math.inf if final else _DECLINED)
    return Query(
        wishes=wishes,
        today=today(),
        window=state.window,
        ranking=str(ranking or "default"),
        reluctance=reluctance | dict.fromkeys(state.fixed, math.inf),
        without=_refused_items(catalog, state),
        without_terms=[offer for offer in state.passed_over if offer.changes],
    )


def rows_of(catalog: Catalog, offers: Sequence[Offer]) -> list[Row] | None:
    """None if one of them has left the catalog."""
    rows = catalog.items({offer.item for offer in offers}) if offers else {}
    return [rows[o.item] for o in offers] if all(o.item in rows for o in offers) else None


def pass_over(state: State, offers: Sequence[Offer]) -> None:
    state.declined += [name for offer in offers for name in offer.changes]
    fresh = [offer for offer in offers if offer not in state.passed_over]
    state.passed_over = (fresh + state.passed_over)[:_PASSED_OVER_OFFERS]


def withdraw_offers(state: State) -> None:
    if not is_repriced(state.offers, state.earlier):
        state.earlier = (state.earlier + state.offers)[-_REMEMBERED_OFFERS:]
    state.offers, state.focus, state.chosen, state.answered = [], [], None, None
    if state.stage in ("offered", "proposed", "stuck", "confirming"):
        state.stage = "gathering"


def _reprice(catalog: Catalog, state: State, query: Query, wanted: Offer) -> bool:
    found = find_matches(catalog, query)
    if not found:
        state.note("no_longer_fits", title=wanted.title)
        return False
    withdraw_offers(state)
    state.offers, state.chosen, state.answered = found, found[0], state.searched
    state.stage = "offered"
    state.act = state.act if state.act == "ask_question" else "select"
    return True


def _refused_items(catalog: Catalog, state: State) -> set[str]:
    """Someone who turns down Lisbon instead of Rome does not want another hotel in Lisbon."""
    items = {offer.item for offer in state.passed_over if not offer.changes}
    refused = [offer for offer in state.passed_over if offer.changes]
    for offer, row in zip(refused, rows_of(catalog, refused) or (), strict=False):
        for name in offer.changes:
            slot = catalog.ontology.slots[name]
            if slot.type == "place" and slot.many and slot.filter:
                same_place = {slot.filter.column: [row[slot.filter.column]]}
                items |= set(catalog.distinct(catalog.spec.id, same_place))
    return items
