import re

import pytest
import yaml

from tactful.api import TactfulError, learn
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.wording import Wording
from tactful.learning.details import details_asked
from tactful.learning.labels import action_label, task_label
from tactful.learning.wording import common_wording, inert
from tactful.project import Project


def files_of(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_tasks_and_their_questions_come_back(learned):
    tasks = {task.label: task for task in learned.ontology.tasks.values()}
    assert tasks.keys() == {"book a repair", "get a refund"}
    assert tasks["book a repair"].required == [["name"], ["city"], ["bikes"]]
    assert tasks["get a refund"].required == [["order_id"], ["email"], ["reason"]]
    assert [step.label for step in tasks["get a refund"].steps.values()] == ["issue the refund"]
    assert [(s.label, s.system) for s in tasks["book a repair"].steps.values()] == [
        ("book the repair", True)
    ]
    assert Assistant(Project(learned.folder)).agendas.keys() == learned.ontology.tasks.keys()


def test_slots_are_typed_and_in_the_agents_words(learned):
    slots = learned.ontology.slots
    assert (slots["city"].type, slots["city"].ask) == ("place", "Which city are you in?")
    assert (slots["bikes"].type, slots["reason"].type) == ("count", "text")
    assert re.fullmatch(slots["order_id"].pattern, "9912345")
    assert not re.fullmatch(slots["order_id"].pattern, "tomorrow")


def test_nothing_of_one_customer_is_written(learned):
    for path, content in files_of(learned.folder).items():
        if path.suffix != ".npz":
            assert not re.search(rb"(?i)zuleika|quigley|mailbox|5820\d{3}|indulge", content), path
    assert not re.search(r"\$7\d\d|PIN|been booked", (learned.folder / "ontology.yml").read_text())


def test_a_recurring_answer_waits_for_approval(learned):
    (fact,) = learned.ontology.facts.values()
    assert (fact.answer, fact.approved) == ("The workshop opens every day except Sunday.", False)


def test_held_out_dialogs_are_reproduced_as_stories(learned):
    assert learned.agreement.agreed == learned.agreement.moves == 42
    stories = yaml.safe_load((learned.folder / "tests/test_learned_stories.yml").read_text())
    actions = [[s["action"] for s in each["steps"] if "action" in s] for each in stories["stories"]]
    asked = ["action_ask_name", "action_ask_city", "action_ask_bikes"]
    assert [*asked, "action_confirm", "action_close"] in [each[:5] for each in actions]


def test_same_input_gives_the_same_files(learned, transcripts, tmp_path):
    assert files_of(learn(transcripts, tmp_path).folder) == files_of(learned.folder)


def test_five_dialogs_give_one_working_task(shop, tmp_path):
    result = learn(shop.write(tmp_path / "five.csv", 5, kinds=[shop.repair]), tmp_path / "out")
    (task,) = result.ontology.tasks.values()
    assert task.required == [["name"], ["city"], ["bikes"]]
    assert result.agreement is None


def test_a_thin_topic_hands_off(shop, tmp_path):
    path = shop.write(tmp_path / "t.csv", 20, kinds=[*[shop.repair] * 9, shop.refund], topics=True)
    tasks = learn(path, tmp_path / "out").ontology.tasks
    assert {name: t.ends_in for name, t in tasks.items()} == {
        "repair": "request",
        "refund": "hand_off",
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\0\0\1", "binary"),
        (b"dialog_id,speaker,text\n1,user,hello\n2,user,help\n", "No message is from an agent"),
        (b"dialog_id,speaker,text\n1,agent,hello\n", "No message is from a customer"),
        (b"dialog_id,speaker,text\n1,agent,hello\n2,user,hi\n", "--dialog-column"),
    ],
)
def test_unusable_input_is_explained_and_writes_nothing(content, message, tmp_path):
    (tmp_path / "chats.csv").write_bytes(content)
    with pytest.raises(TactfulError, match=message):
        learn(tmp_path / "chats.csv", tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("Can I have your username, email and order ID?", ["username", "email", "order_id"]),
        ("Could I have your full name or account id?", ["name"]),
        ("What are your account and order IDs?", ["account_id", "order_id"]),
        ("What email address did you use?", ["email"]),
        ("When do you check in and out?", ["start_date", "end_date"]),
        ("Where should we pick you up?", ["origin"]),
        ("Would you like me to reset your password?", []),
        ("When was the voucher code sent?", ["past_date"]),
        ("Is there anything else?", []),
    ],
)
def test_details_are_read_from_a_question(question, names):
    assert [detail.name for detail in details_asked(question)] == names


def test_labels_are_verb_phrases():
    assert action_label("Looked up order [id]") == "look up the order"
    assert action_label("Created return label for [id]") == "create the return label"
    assert action_label("Account has been pulled up for [name].") == "pull up the account"
    assert task_label("Order status", [], []) == "help with order status"


def test_wording_has_no_word_of_one_dialog():
    said = [(1, "Which size of teapot?"), (2, "Which size?"), (3, "Which size, [name]?")]
    assert common_wording(said) == "Which size?"
    assert common_wording(said[:1]) is None


@pytest.mark.parametrize("text", ["{{ 7 * 7 }}", "{% raw %} {# x", "{{{ a }}} { b }"])
def test_template_syntax_stays_text(text, learned):
    assert Wording(learned.ontology).render(inert(text), {}) == text


def outage(pick, number):
    where = pick(["Where are you moving to?", "What's the new address?"])
    return [
        (
            "user",
            pick(["my broadband is down", "the internet keeps dropping", "no connection again"]),
        ),
        ("agent", "Engineers visit between breakfast and dinner every weekday."),
        ("agent", "Good news, your home can get full fibre."),
        ("agent", where),
        ("user", f"{number + 3} orchard rise"),
        ("agent", f"I've refunded £{number + 10} to your card."),
        ("user", "thanks"),
    ]


def test_a_british_export_with_alternatives_statements_and_a_refund(tmp_path, shop):
    path = shop.write(tmp_path / "chats.csv", 30, kinds=(outage,), topics=True)
    path.write_text(path.read_text().replace(",outage", ",Outage"))
    ontology = learn([path], tmp_path / "out").ontology
    task = ontology.tasks["outage"]
    assert (ontology.locale, ontology.currency) == ("en_GB", "GBP")
    assert len(task.required) == 1
    assert [step.say or step.label for step in task.steps.values()] == [
        "Engineers visit between breakfast and dinner every weekday.",
        "refund the amount",
    ]
