"""Made-up dialogs in each publisher's format."""

import json

import pytest

from tactful.corpus.reading import read_transcripts

REQUESTS = [{"act": "REQUEST", "slot": slot} for slot in ("where", "date")]
SGD = {
    "dialogue_id": "d",
    "services": ["Boats_1"],
    "turns": [
        {"speaker": "USER", "utterance": "Ahoy", "frames": []},
        {
            "speaker": "SYSTEM",
            "utterance": "Aye",
            "frames": [{"actions": REQUESTS, "service_call": {"method": "FindBoat"}}],
        },
    ],
}
MULTIWOZ = {
    "goal": {"taxi": {"info": 1}, "hotel": {}},
    "log": [{"text": "Ahoy"}, {"text": "Aye", "dialog_act": {"Taxi-Request": []}}],
}
STAR = {
    "DialogueID": "d",
    "Scenario": {"WizardCapabilities": [{"Task": "boat"}]},
    "UserQuestionnaire": [{"Question": "Was it booked?", "Answer": False}],
    "Events": [
        {"Agent": "User", "Action": "utter", "Text": "Ahoy"},
        {"Agent": "Wizard", "Action": "request_suggestions", "Text": "a draft"},
        {"Agent": "Wizard", "Action": "query", "APIName": "boat", "Constraints": []},
        {"Agent": "Wizard", "Action": "pick_suggestion", "Text": "Aye", "ActionLabel": "hello"},
    ],
}
ABCD = {
    "convo_id": "d",
    "scenario": {"flow": "oars"},
    "original": [["customer", "Ahoy"], ["action", "Oars counted."], ["agent", "Aye"]],
}
CRAIGSLIST = {
    "uuid": "d",
    "scenario": {
        "category": "boat",
        "kbs": [{"personal": {"Role": r}} for r in ("buyer", "seller")],
    },
    "outcome": {"reward": 1},
    "events": [
        {"agent": 0, "action": "message", "data": "Ahoy"},
        {"agent": 1, "action": "message", "data": "Aye"},
        {"agent": 1, "action": "offer", "data": {"price": 5}},
    ],
}
FRAMES = {
    "id": "d",
    "wizard_id": "w",
    "labels": {"wizardSurveyTaskSuccessful": True},
    "turns": [
        {"author": "user", "text": "Ahoy"},
        {"author": "wizard", "text": "Aye", "labels": {"acts": [{"name": "offer"}] * 2}},
    ],
}
PERSUASION = ",B2,B4,Turn,Unit,er_label_1\n0,d,1,0,Ahoy,\n1,d,0,0,Aye,greeting\n"


@pytest.mark.parametrize(
    ("content", "topic", "outcome", "label", "system"),
    [
        ([SGD], "boats", None, "REQUEST(date,where)", [("FindBoat", True)]),
        ({"d.json": MULTIWOZ}, "taxi", None, "Taxi-Request", []),
        (STAR, "boat", "failure", "hello", [("query boat", True)]),
        ({"train": [ABCD]}, "oars", None, None, [("Oars counted.", True)]),
        ([CRAIGSLIST], "boat", "deal", None, [("seller offers $5.00", False)]),
        ([FRAMES], None, "success", "offer", []),
        (PERSUASION, None, None, "greeting", []),
    ],
)
def test_each_corpus_gives_its_dialog(tmp_path, content, topic, outcome, label, system):
    path = tmp_path / ("corpus.csv" if isinstance(content, str) else "corpus.json")
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    (dialog,) = read_transcripts(path).dialogs
    user, agent = dialog.turns(system=False)
    assert (user.speaker, user.text, agent.speaker, agent.text) == ("user", "Ahoy", "agent", "Aye")
    assert (dialog.id, dialog.topic, dialog.outcome) == ("d", topic, outcome)
    assert agent.parts[0].label == label
    assert [(u.text, u.is_action) for u in dialog.utterances if u.speaker == "system"] == system
