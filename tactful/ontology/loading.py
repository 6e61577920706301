"""Read ontology.yml and check that its parts agree with each other."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.numbers import is_currency

from tactful.errors import TactfulError, suggest
from tactful.ontology.schema import FORMAT, Ontology
from tactful.ontology.slots import ROLES_BY_TYPE
from tactful.yaml_source import Location, YamlSource

Mistake = tuple[Location, str]

# Names become Prolog atoms, Rasa action names and template variables.
NAME = re.compile(r"[a-z][a-z0-9_]*")


def load_ontology(path: Path) -> Ontology:
    source = YamlSource.read(path)
    written_as = source.data.get("format") if isinstance(source.data, dict) else None
    if written_as not in (None, str(FORMAT)):
        raise source.error(
            ("format",),
            f"this is format {written_as}, and this Tactful reads format {FORMAT}. "
            "Upgrade Tactful.",
        )
    ontology = source.validate(Ontology)
    ontology._source = source
    checks = (_names, _region, _slots, _tasks, _references)
    raise_mistakes(ontology, (mistake for check in checks for mistake in check(ontology)))
    return ontology


def raise_mistakes(ontology: Ontology, mistakes: Iterable[Mistake]) -> None:
    if messages := [str(ontology.error(*mistake)) for mistake in mistakes]:
        raise TactfulError("\n".join(messages))


def unknown(
    location: Location, kind: str, names: Iterable[str], known: Collection[str]
) -> Iterator[Mistake]:
    for name in names:
        if name and name not in known:
            yield location, f'there is no {kind} "{name}". {suggest(name, known)}'


def _names(ontology: Ontology) -> Iterator[Mistake]:
    named: list[Location] = [
        (section, name)
        for section in ("slots", "tasks", "subjects", "beliefs", "facts", "wording")
        for name in getattr(ontology, section)
    ]
    named += [("tasks", t, "steps", s) for t, task in ontology.tasks.items() for s in task.steps]
    for location in named:
        if not NAME.fullmatch(str(location[-1])):
            yield location, f'write "{location[-1]}" in lower-case letters, digits and "_".'


def _region(ontology: Ontology) -> Iterator[Mistake]:
    try:
        Locale.parse(ontology.locale)
    except (ValueError, UnknownLocaleError):
        yield ("locale",), f'"{ontology.locale}" is not a locale. Write it like en_US or en_GB.'
    if not is_currency(ontology.currency):
        yield ("currency",), f'"{ontology.currency}" is not a currency code, such as USD or EUR.'


def _slots(ontology: Ontology) -> Iterator[Mistake]:
    for name, slot in ontology.slots.items():
        here = ("slots", name)
        roles = ROLES_BY_TYPE.get(slot.type, ())
        if slot.role and slot.role not in roles:
            remedy = suggest(slot.role, roles) if roles else "Remove it."
            yield (*here, "role"), f'a {slot.type} slot cannot have role "{slot.role}". {remedy}'
        if slot.type == "choice" and not slot.values:
            yield here, f'slot "{name}" is a choice, so it needs "values".'
        if slot.type == "id" and not slot.pattern:
            yield here, f'slot "{name}" is an id, so it needs a "pattern", such as "[0-9]{{6}}".'
        if slot.min is not None and slot.max is not None and slot.min > slot.max:
            yield (*here, "min"), f'slot "{name}" has a min above its max.'
        if isinstance(slot.change_cost, float) and not 0 < slot.change_cost < float("inf"):
            yield (*here, "change_cost"), 'change_cost is a number above 0, or "never".'
        try:
            re.compile(slot.pattern)
        except re.error as error:
            yield (*here, "pattern"), f'slot "{name}" has a broken pattern: {error}.'
        if slot.filter and not ontology.catalog:
            yield (*here, "filter"), f'slot "{name}" has a filter, but there is no "catalog".'


def _tasks(ontology: Ontology) -> Iterator[Mistake]:
    if not ontology.tasks:
        yield ("tasks",), "declare at least one task."
    for name, task in ontology.tasks.items():
        here = ("tasks", name)
        for part in ("required", "optional", "contact"):
            for index, group in enumerate(getattr(task, part)):
                if not group:
                    yield (*here, part, index), "this list of slots is empty."
                yield from unknown((*here, part, index), "slot", group, ontology.slots)
        for slot in sorted({s for s in task.asked_slots if task.asked_slots.count(s) > 1}):
            yield here, f'task "{name}" lists slot "{slot}" twice.'
        if task.ends_in == "offer" and not ontology.catalog:
            yield (*here, "ends_in"), f'task "{name}" ends in an offer, but there is no "catalog".'
        for step_name, step in task.steps.items():
            at = (*here, "steps", step_name)
            yield from unknown((*at, "needs"), "asked slot", step.needs, task.asked_slots)
            if not (step.say or step.system or step.webhook):
                yield at, f'step "{step_name}" needs "say", "webhook" or "system: true".'
            if step.webhook and not re.match(r"https?://[^/\s]", step.webhook):
                yield (*at, "webhook"), "a webhook is a URL that starts with https:// or http://."


def _references(ontology: Ontology) -> Iterator[Mistake]:
    for name in ontology.subjects:
        slots = ontology.slots_of(name)
        yield from unknown(("subjects", name, "slots"), "slot", slots, ontology.slots)
    for name, belief in ontology.beliefs.items():
        at = ("beliefs", name, "opposite")
        yield from unknown(at, "belief", [belief.opposite], ontology.beliefs)
    for name, fact in ontology.facts.items():
        if not fact.questions:
            yield ("facts", name), f'fact "{name}" needs "questions": ways that people ask it.'
    if catalog := ontology.catalog:
        yield from unknown(("catalog", "ranked_by"), "slot", [catalog.ranked_by], ontology.slots)
        if slot := ontology.slots.get(catalog.ranked_by):
            at = ("slots", catalog.ranked_by, "values")
            yield from unknown(at, "ranking", slot.values, catalog.rankings)
