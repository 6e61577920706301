import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from tactful.errors import TactfulError
from tactful.ontology.json_schema import FILE_NAME, ontology_schema, schema_text
from tactful.ontology.loading import load_ontology

ROOT = Path(__file__).parents[2]
TASK = "tasks: {help: {}}\n"
SLOTS = "slots: {a: {type: text}, b: {type: text}}\n"


def complaints(text):
    """Editors read YAML 1.2, in which 5 is a number and `yes` is text."""
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))
    return [error.message for error in Draft7Validator(ontology_schema()).iter_errors(data)]


def load(text, folder):
    (folder / "ontology.yml").write_text(text)
    return load_ontology(folder / "ontology.yml")


def test_is_a_valid_schema():
    Draft7Validator.check_schema(ontology_schema())


@pytest.mark.parametrize(
    "path", [ROOT / FILE_NAME, *ROOT.glob(f"examples/*/{FILE_NAME}")], ids=lambda p: p.parent.name
)
def test_committed_copy_is_current(path):
    remedy = f"./run python -m tactful.ontology.json_schema > {path.relative_to(ROOT)}"
    assert path.read_text(encoding="utf-8") == schema_text(), f"Run: {remedy}"


def test_every_key_is_explained():
    schema = ontology_schema()
    unexplained = [
        f"{name}.{key}"
        for name, section in {"Ontology": schema, **schema["definitions"]}.items()
        for key, rule in section["properties"].items()
        if not rule["description"].endswith(".")
    ]
    assert unexplained == [], "Describe them in tactful/ontology/json_schema.yml"


@pytest.mark.parametrize(
    "path",
    [ROOT / "ontology.yml", *ROOT.glob("examples/*/ontology.yml")],
    ids=lambda path: path.parent.name,
)
def test_accepts_the_shipped_ontologies(path):
    assert complaints(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        TASK + "format: 1",
        TASK + "format: '1'",
        TASK + "name: 3000",
        TASK + "slots:\nfacts: []\ncatalog:\nlocale:",
        SLOTS + "tasks: {help: {required: a, examples: hello}}",
        SLOTS + "tasks: {help: {required: [[a, b]], optional: []}}",
        SLOTS + "tasks: {help: {contact: [a, [b]], steps: {go: {system: yes, needs: a}}}}",
        TASK + "slots: {size: {type: choice, values: [8, 10, true, XL]}}",
        TASK + "slots: {size: {type: choice, values: {S: small, M: , L: [large, 12]}}}",
        TASK + "slots: {a: {type: Yes/No}, b: {type: E-mail}, c: {type: DATE, role: start}}",
        TASK + "slots: {a: {type: count, min: 1, max: '2.5', many: 1, any: whatever, role: }}",
        TASK + "slots: {a: {type: text, change_cost: never}, b: {type: text, change_cost: .5}}",
        TASK + "beliefs: {glad: , cross: {}, sure: {weight: 2, fade: '0'}}",
        TASK + "facts: {price: {questions: How much?, answer: 5, approved: 'No'}}",
        TASK + "catalog: {shown: '3', rankings: {default: [-price]}}",
    ],
)
def test_accepts_what_the_loader_accepts(text, tmp_path):
    load(text, tmp_path)
    assert complaints(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "name: no tasks",
        "tasks:",
        TASK + "format: 2",
        TASK + "slot: {}",
        TASK + "slots: {a: {}}",
        TASK + "slots: {a: }",
        TASK + "slots: [a, b]",
        TASK + "slots: {Order Id: {type: text}}",
        TASK + "slots: {a: {type: mony}}",
        TASK + "slots: {a: {type: text, aks: Hello?}}",
        TASK + "slots: {a: {type: text, ask: {b: c}}}",
        TASK + "slots: {a: {type: text, many: maybe}}",
        TASK + "slots: {a: {type: count, min: few}}",
        TASK + "slots: {a: {type: place, role: via}}",
        TASK + "slots: {a: {type: choice, values: small}}",
        TASK + "slots: {a: {type: text, change_cost: always}}",
        TASK + "beliefs: {glad: {fade: 2}}",
        TASK + "beliefs: {glad: {weight: 0}}",
        TASK + "facts: {price: {questions: How much?}}",
        TASK + "catalog: {shown: 10}",
        TASK + "catalog: {shown: 2.5}",
        TASK + "catalog: {schedule: {shortest: a}}",
        "tasks: {help: {ends_in: sale}}",
        "tasks: {help: {required: [[]]}}",
        "tasks: {help: {steps: {Go: {system: true}}}}",
    ],
)
def test_refuses_what_the_loader_refuses(text, tmp_path):
    with pytest.raises(TactfulError):
        load(text, tmp_path)
    assert complaints(text)
