"""Write a stock Rasa project for the travel task: default pipeline and policies, and a form."""

import shutil
from pathlib import Path

import yaml

from tactful.language.extraction.extractor import Extractor
from tactful.project import Project
from tactful.server.declarations import examples_of

FORM = ("destination", "start_date", "origin", "nights", "adults", "budget", "rating")
RULES = {
    "book_trip": [{"action": "trip_form"}, {"active_loop": "trip_form"}],
    "ask_question": [{"action": "action_describe"}],
    "select": [{"action": "utter_confirm"}],
    "affirm": [{"action": "action_book"}],
    "greet": [{"action": "utter_greet"}],
    "start_over": [{"action": "utter_greet"}],
}
SUBMIT = [
    {"action": "trip_form"},
    {"active_loop": None},
    {"slot_was_set": [{"requested_slot": None}]},
    {"action": "action_search"},
]


def build(project: Project, folder: Path, actions_port: int) -> None:
    (folder / "data").mkdir(parents=True)
    for name in ("ontology.yml", "data/catalog.csv"):
        shutil.copy(project.root / name, folder / name)
    shutil.copy(Path(__file__).with_name("actions.py"), folder)
    examples, entities = _annotated(project)
    rules = [{"rule": i, "steps": [{"intent": i}, *steps]} for i, steps in RULES.items()]
    story = [{"intent": "book_trip"}, *RULES["book_trip"], *SUBMIT[1:]]
    for intent in ("ask_question", "select", "affirm"):
        story += [{"intent": intent}, *RULES[intent]]
    files = {
        # Left empty, Rasa fills in its default pipeline and policies.
        "config.yml": {"recipe": "default.v1", "assistant_id": "stock", "language": "en"},
        "domain.yml": _domain(project, list(examples), entities),
        "data/nlu.yml": {
            "version": "3.1",
            "nlu": [
                {"intent": intent, "examples": "".join(f"- {text}\n" for text in texts)}
                for intent, texts in examples.items()
            ],
        },
        "data/rules.yml": {
            "version": "3.1",
            "rules": [
                *rules,
                {"rule": "submit", "condition": [{"active_loop": "trip_form"}], "steps": SUBMIT},
            ],
            "stories": [{"story": "booking", "steps": story}],
        },
        "endpoints.yml": {
            "action_endpoint": {"url": f"http://127.0.0.1:{actions_port}/webhook"},
            "tracker_store": {"type": "SQL", "dialect": "sqlite", "db": "trackers.db"},
        },
        "credentials.yml": {"rest": None},
    }
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False, width=10_000))


def _annotated(project: Project) -> tuple[dict[str, list[str]], list[str]]:
    """Tactful's own training examples, with the entities that its extractor finds in them."""
    examples = examples_of(project.ontology)
    for name in ("nlu.yml", "rules.yml"):
        for entry in yaml.safe_load((project.root / "data" / name).read_text())["nlu"]:
            texts = [line.removeprefix("- ") for line in entry["examples"].splitlines()]
            examples[entry["intent"]] = [*examples.get(entry["intent"], []), *texts]
    extractor, names = Extractor(project.ontology, project.vocabulary), set()

    def marked(text: str) -> str:
        for entity in reversed(extractor.find(text)):
            names.add(entity.name)
            text = f"{text[: entity.start]}[{entity.text}]({entity.name}){text[entity.end :]}"
        return text

    return {i: list(map(marked, texts)) for i, texts in examples.items()}, sorted(names)


def _domain(project: Project, intents: list[str], entities: list[str]) -> dict[str, object]:
    def answered(slot: str) -> dict[str, object]:
        when_asked = [{"active_loop": "trip_form", "requested_slot": slot}]
        mappings = [{"type": "from_text", "conditions": when_asked}]
        return {"type": "text", "influence_conversation": False, "mappings": mappings}

    offer = {"type": "any", "mappings": [{"type": "custom"}]}
    responses = {f"utter_ask_{slot}": f"Your {project.ontology.label(slot)}?" for slot in FORM}
    responses |= {"utter_confirm": "Shall I book it?", "utter_greet": "Hello!"}
    return {
        "version": "3.1",
        "intents": [{intent: {"use_entities": []}} for intent in intents],
        "entities": entities,
        "slots": {**{slot: answered(slot) for slot in FORM}, "offer": offer},
        "forms": {"trip_form": {"required_slots": list(FORM)}},
        "responses": {name: [{"text": text}] for name, text in responses.items()},
        "actions": ["action_search", "action_describe", "action_book"],
    }
