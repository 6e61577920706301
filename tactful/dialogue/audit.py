"""Try each part of a project, as `tactful check` does. The first broken part raises."""

import sys
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, version

from jinja2 import TemplateError

from tactful.catalog.search import Query, find_matches
from tactful.clock import today
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.speaker import Speaker
from tactful.dialogue.state import State
from tactful.dialogue.wording import plural
from tactful.errors import TactfulError
from tactful.flow import symbols
from tactful.language.reading import Wish
from tactful.project import Project
from tactful.reasoning.prolog import term
from tactful.yaml_source import Location, YamlSource

_RASA = "3.6.21"


def audit(project: Project) -> Iterator[str]:
    ontology = project.ontology
    counts = (
        plural(len(getattr(ontology, f"{n}s")), n) for n in ("task", "slot", "belief", "fact")
    )
    assistant = Assistant(project)
    _try_wording(assistant)
    yield f"ok  ontology: {', '.join(counts)}"
    if catalog := project.catalog:
        yield f"ok  catalog: {plural(len(catalog.distinct(catalog.spec.id)), 'item')}"
    _try_rules(assistant)
    yield f"ok  rules: {plural(len(project.rule_files), 'file')}"
    for task, flow in project.flows.items():
        seen = {symbol for state in flow.fst.transitions for symbol in state}
        unseen = [s for s in ontology.tasks[task].asked_slots if symbols.ask(s) not in seen]
        remark = f"; asked although never seen: {', '.join(unseen)}" if unseen else ""
        yield f"ok  flow of {task}: {plural(len(flow.fst.transitions), 'state')}{remark}"
    for name in ("config.yml", "domain.yml", "endpoints.yml"):
        if name == "config.yml" or (project.root / name).exists():
            YamlSource.read(project.root / name)
    yield f"ok  installation: {_installation()}"


def _try_wording(assistant: Assistant) -> None:
    """Say every fact about a real offer, which finds what reading the templates cannot."""
    ontology, catalog = assistant.ontology, assistant.catalog
    counts = {name: Wish((1,)) for name, slot in ontology.slots.items() if slot.type == "count"}
    speaker = Speaker(assistant, State(wishes=counts), "")
    offers = []
    if catalog:
        unfiltered = {
            name: wish for name, wish in counts.items() if not ontology.slots[name].filter
        }
        offers = speaker.describe(find_matches(catalog, Query(unfiltered, today()))[:1])
        if not offers:
            raise ontology.error(
                ("catalog",), "nothing in the catalog can be offered from today on."
            )
    templates: dict[Location, str] = {
        **{("facts", name, "answer"): fact.answer for name, fact in ontology.facts.items()},
        **{("slots", name, "ask"): slot.ask for name, slot in ontology.slots.items()},
        **({("wording", "item"): assistant.wording.lines["item"]} if offers else {}),
    }
    for location, template in templates.items():
        try:
            speaker.fill(template, *offers)
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            raise ontology.error(location, f"this wording cannot be said: {error}") from None


def _try_rules(assistant: Assistant) -> None:
    """With nothing true and with much, so that most endless rules show themselves now."""
    ontology = assistant.ontology
    assistant.rulebook.conclude([])
    assistant.rulebook.conclude(
        [
            *(term("belief", term(name), 1.0) for name in ontology.beliefs),
            *(term("stance", term(name), True) for name in ontology.subjects),
            *(term(fact, term(name)) for name in ontology.slots for fact in ("known", "any")),
        ]
    )


def _installation() -> str:
    try:
        rasa = version("rasa")
    except PackageNotFoundError:
        rasa = "missing"
    if sys.version_info[:2] != (3, 10) or rasa != _RASA:
        raise TactfulError(f"Tactful needs Python 3.10 and Rasa {_RASA}. Run it through ./run.")
    return f"Python 3.10, Rasa {rasa}, SWI-Prolog"
