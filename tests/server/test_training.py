"""An edit refits the components that read it, and no others."""

import json
import subprocess
import sys

import pytest

from tactful.components.beliefs import BeliefClassifier
from tactful.components.entities import SlotExtractor
from tactful.components.intents import ActClassifier
from tactful.components.policy import FlowPolicy
from tactful.components.topics import FactMatcher
from tactful.errors import TactfulError
from tactful.fingerprints import ENGINE
from tactful.project import Project, working_in

FITTED = (ActClassifier, SlotExtractor, BeliefClassifier, FactMatcher)


def fingerprints(folder):
    with working_in(Project(folder)):
        return {part: part.fingerprint_addon({}) for part in (*FITTED, FlowPolicy)}


@pytest.mark.parametrize(
    ("file", "old", "new", "refitted"),
    [
        ("rules/travel.pl", "20000", "5", set()),
        ("ontology.yml", "Where would you like to go?", "Where to?", set()),
        ("ontology.yml", "pay 70%", "pay just 70%", set()),
        ("ontology.yml", "weight: 1.5", "weight: 2", set()),
        ("data/catalog.csv", "Mon Wed Fri Sat", "daily", set()),
        ("data/catalog.csv", "Amsterdam", "Zurich", {SlotExtractor}),
        ("ontology.yml", "[Philly]", "[Philly, Phila]", {SlotExtractor}),
        ("ontology.yml", "Any perks?", "Any extras?", {FactMatcher}),
        ("ontology.yml", "fade: 0.03,", "fade: 0.03, examples: [meh],", {BeliefClassifier}),
        ("ontology.yml", "optional: [rating, amenities]", "optional: [rating]", {FlowPolicy}),
        ("data/learned/flow.json", '"seen": ', '"seen": 1', {FlowPolicy}),
    ],
)
def test_an_edit_changes_only_its_readers_fingerprints(untrained, edit, file, old, new, refitted):
    before = fingerprints(untrained)
    edit(untrained / file, old, new)
    after = fingerprints(untrained)
    assert {part for part in before if before[part] != after[part]} == refitted


WATCH = """
import json, sys, tempfile
from pathlib import Path
from pkgutil import resolve_name
from tactful.server.patches import leave_out_tensorflow
leave_out_tensorflow([])
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from tactful.language.encoder import shared_encoder
from tactful.project import Project

opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
part = resolve_name(sys.argv[1])(None, None)
folder, encoder = Path(tempfile.mkdtemp(dir=".")), shared_encoder()
examples = TrainingData([Message.build(text, text) for text in ("yes", "no", "hello")])
part.fit(part.settings(Project()), examples, encoder, folder)
part.restore(folder, encoder)
text = "Ana from Tulsa, 2 adults on May 3, and the $900 is fixed"
part.annotate(Message({"text": text, "intent": {}}), text, encoder.encode([text])[0])
modules = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
print(json.dumps({"read": opened + modules, "tensorflow": "tensorflow" in sys.modules}))
"""


@pytest.mark.parametrize("part", FITTED)
def test_a_fingerprint_covers_every_engine_file_that_is_read(untrained, part):
    name = f"{part.__module__}:{part.__name__}"
    printed = subprocess.check_output([sys.executable, "-c", WATCH, name], cwd=untrained)
    seen = json.loads(printed)
    language = str(ENGINE / "language")
    read = {
        file
        for file in seen["read"]
        if file.startswith(language) and "__" not in file.removeprefix(language)
    }
    assert read
    assert read <= set(map(str, part.sources()))
    assert not seen["tensorflow"]


def test_a_fingerprint_leaves_out_code_that_only_words_replies():
    assert all(ENGINE / "dialogue" / "wording.py" not in part.sources() for part in FITTED)


def test_new_wording_is_served_without_training(trained, edit, customer_of):
    edit(trained / "ontology.yml", "Where would you like to go?", "Whither?")
    customer = customer_of(trained, on_training=lambda: pytest.fail("trained again"))
    assert customer.say("I need a vacation").replies == ["Whither?"]


def test_a_new_synonym_is_trained_in_and_the_old_model_goes(trained, edit, customer_of):
    edit(trained / "ontology.yml", "[Vegas]", "[Vegas, sin city]")
    assert customer_of(trained).say("take me to sin city").slots == {"destination": "Las Vegas"}
    assert len(list((trained / "models").iterdir())) == 1


def test_a_mistake_in_rasas_own_files_is_a_plain_error(trained, customer_of):
    (trained / "domain.yml").write_text("intents: [unclosed\n")
    with pytest.raises(TactfulError, match=r"domain\.yml"):
        customer_of(trained)


def test_an_authors_own_action_runs_in_process(trained, edit):
    (trained / "actions" / "visas.py").write_text(
        "from rasa_sdk import Action\n"
        "class Visa(Action):\n"
        "    def name(self): return 'action_visa'\n"
        "    def run(self, dispatcher, tracker, domain):\n"
        "        dispatcher.utter_message(text='Visas for ' + tracker.get_slot('destination'))\n"
    )
    edit(trained / "domain.yml", "responses:", "actions: [action_visa]\nresponses:")
    edit(trained / "data/rules.yml", "utter_visa", "action_visa")
    command = ["tactful", "chat", "--project", trained]
    heard = subprocess.check_output(command, input=b"to Tokyo\ndo I need a visa?\n")
    assert heard.decode().endswith("Visas for Tokyo\n")
