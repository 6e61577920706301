"""Keep start, end and length in agreement: any two of them give the third."""

from collections.abc import Mapping
from datetime import date, timedelta

from tactful.dialogue.state import State
from tactful.language.reading import Doubt, Reading, Wish
from tactful.ontology.schema import Ontology

_WEEKEND_NIGHTS = 2


def reconcile_period(
    ontology: Ontology, state: State, reading: Reading, earlier: Mapping[str, Wish]
) -> list[Doubt]:
    """Call after the reading's wishes are in the state. Returns what can then not be right."""
    start, end, length = (ontology.slot_with(role) for role in ("start", "end", "length"))
    if not (start and end and length):
        return []
    given = {start, end, length} & reading.wishes.keys()
    if not given and {start, end, length}.isdisjoint(reading.waived):
        return []
    old_start, old_length = earlier.get(start, Wish()).value, _exact(earlier.get(length))
    if given == {start} and old_start and old_length and (new_start := _day(state, start)):
        # A start that moves by the whole length or more takes the end with it.
        moved = abs((new_start - date.fromisoformat(str(old_start))).days)
        state.derived = end if moved >= old_length else state.derived
    _forget_outdated(state, given, reading, start, end, length)
    first, last, count = _day(state, start), _day(state, end), _exact(state.wishes.get(length))
    if first and last:
        span = (last - first).days
        # "Five days between the 1st and the 20th". A day's difference is only how people count.
        if given == {start, end, length} and span > (count or 0) + 1:
            state.window = True
        # A weekend leaves no room to choose in.
        state.window = state.window and (span > _WEEKEND_NIGHTS or bool(count))
        if state.window:
            return []
        most = ontology.slots[length].max
        if span < 1 or (most and span > most):
            del state.wishes[end]
            if span > 0:
                return [Doubt(length, f"{span} {ontology.slots[length].unit}", "too_high")]
            said = reading.sources.get(end)
            return [Doubt(end, said[0].text, "before_start")] if said else []
        state.wishes[length], state.derived = Wish((span,)), length
    elif count and first and not state.window:
        state.wishes[end], state.derived = Wish(((first + timedelta(count)).isoformat(),)), end
    elif count and last and not state.window and start not in state.waived:
        state.wishes[start], state.derived = Wish(((last - timedelta(count)).isoformat(),)), start
    return []


def length_to_ask(ontology: Ontology, state: State) -> str | None:
    start, end, length = (ontology.slot_with(role) for role in ("start", "end", "length"))
    if not (start and end and length) or not (state.window or start in state.waived):
        return None
    settled = state.has(length) or length in state.waived or length in state.skipped
    return None if settled or length not in ontology.tasks[state.task or ""].asked_slots else length


def _forget_outdated(
    state: State, given: set[str], reading: Reading, start: str, end: str, length: str
) -> None:
    """Of what was known before, keep what the customer said and has not now overruled."""
    # A new window says nothing on length, so the old one stays however it was arrived at.
    stale = set() if reading.window and state.derived == length else {state.derived}
    if start in given:
        if state.window or reading.window:
            stale.add(end)
        state.window = reading.window
    elif end in given:
        state.window = state.window or reading.window
        stale |= set() if state.window else {length} if state.has(start) else set()
    elif length in given and not state.window and state.has(start):
        stale.add(end)
    if start in reading.waived:
        stale.add(end)
        state.window = False
    for name in stale - given:
        state.wishes.pop(name or "", None)
    state.derived = None


def _day(state: State, name: str) -> date | None:
    return date.fromisoformat(str(state.wishes[name].value)) if state.has(name) else None


def _exact(wish: Wish | None) -> int | None:
    if wish is None or len(wish.values) != 1 or (wish.low, wish.high) != (None, None):
        return None
    return int(wish.values[0])
