"""Put the conversation to the author's rules, and take up what they conclude."""

from collections.abc import Iterator

from tactful.catalog.formula import formula
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.state import State
from tactful.errors import TactfulError
from tactful.reasoning.prolog import Compound, term


def apply_rules(assistant: Assistant, state: State) -> None:
    earlier_rules, earlier_preference = state.rules, state.preferred
    conclusions = assistant.rulebook.conclude(list(_facts(assistant, state)))
    state.rules = list(dict.fromkeys(conclusion.rule for conclusion in conclusions))
    state.skipped, state.fixed, state.preferred = [], [], None
    remarks = []
    for conclusion in conclusions:
        kind, name, is_new = conclusion.kind, conclusion.name, conclusion.rule not in earlier_rules
        if kind == "skip" and not state.has(name) and name not in state.skipped:
            if _prices_depend_on(assistant, state, name):
                raise TactfulError(f'rule {conclusion.rule} skips "{name}", which the price needs.')
            state.skipped.append(name)
        elif kind == "fix":
            state.fixed += [s for s in assistant.ontology.slots_of(name) if s not in state.fixed]
        elif kind == "prefer":
            state.preferred = state.preferred or name
        elif kind == "say" and is_new:
            remarks.append(name)
        elif kind == "hand_off" and is_new:
            state.act = "ask_human"
    state.notes[:0] = [(remark, {}) for remark in dict.fromkeys(remarks)]
    if state.preferred not in (None, earlier_preference) and state.act not in ("agree", "select"):
        state.answered = None


def _prices_depend_on(assistant: Assistant, state: State, name: str) -> bool:
    """A length does not count: a schedule supplies one."""
    catalog, agenda = assistant.catalog, assistant.agendas.get(state.task or "")
    if not (catalog and agenda and agenda.ends_in == "offer" and [name] in agenda.required):
        return False
    scheduled = catalog.spec.schedule and assistant.ontology.slots[name].role == "length"
    return name in formula(catalog.spec.price).names and not scheduled


def _facts(assistant: Assistant, state: State) -> Iterator[Compound]:
    # The state comes from the tracker, so only names that the ontology declares become atoms.
    ontology = assistant.ontology
    for name in state.beliefs.keys() & ontology.beliefs.keys():
        yield term("belief", term(name), float(state.beliefs[name]))
    for subject, fixed in state.stances.items():
        if ontology.slots_of(subject):
            yield term("stance", term(subject), bool(fixed))
    for name, values in assistant.values.plain(state).items():
        yield term("known", term(name))
        for value in values if isinstance(values, list) else [values]:
            yield term(
                "value", term(name), term("text", value) if isinstance(value, str) else value
            )
    for name in state.waived:
        if name in ontology.slots:
            yield term("any", term(name))
    for functor, name_or_none in (("act", state.act), ("task", state.task), ("stage", state.stage)):
        if name_or_none:
            yield term(functor, term(name_or_none))
