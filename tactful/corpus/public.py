"""Public research corpora, in their publishers' formats."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from tactful.corpus.messages import Message, Notes
from tactful.tables import Table

Record = dict[str, Any]
Reader = Callable[[Record, str, Path, int | None, Notes], Iterator[Message]]

PERSUASION_COLUMNS = ("b2", "b4", "unit")
_MULTIWOZ_DOMAINS = ("attraction", "hospital", "hotel", "police", "restaurant", "taxi", "train")


def public_reader(record: Record) -> Reader | None:
    """The reader for the corpus that a JSON record comes from, if any."""
    return next((reader for keys, reader in _READERS if keys <= record.keys()), None)


def persuasion_messages(table: Table) -> Iterator[Message]:
    """Persuasion for Good (Wang et al. 2019)."""
    for line, row in table:
        speaker = {"0": "persuader", "1": "persuadee"}.get(row["b4"], row["b4"])
        label = row.get("er_label_1") or row.get("ee_label_1") or ""
        yield Message(row["b2"], speaker, row["unit"], table.path, line, label=label)


def _sgd(record: Record, name: str, path: Path, line: int | None, _: Notes) -> Iterator[Message]:
    """Schema-Guided Dialogue (Rastogi et al. 2020), and MultiWOZ 2.2, which has its format."""
    topic = "+".join(dict.fromkeys(each.partition("_")[0].lower() for each in record["services"]))
    say = partial(Message, record["dialogue_id"], path=path, line=line, topic=topic)
    for turn in record["turns"]:
        frames = turn.get("frames", [])
        for call in (frame["service_call"] for frame in frames if "service_call" in frame):
            yield say("action", call["method"], is_action=True, label=call["method"])
        actions = [action for frame in frames for action in frame.get("actions", [])]
        label = actions[0]["act"] if actions else ""
        if label == "REQUEST":
            label += f"({','.join(sorted(a['slot'] for a in actions if a['act'] == label))})"
        yield say("user" if turn["speaker"] == "USER" else "agent", turn["utterance"], label=label)


def _multiwoz(
    record: Record, name: str, path: Path, line: int | None, _: Notes
) -> Iterator[Message]:
    """MultiWOZ 2.0 and 2.1 (Budzianowski et al. 2018)."""
    topic = "+".join(domain for domain in _MULTIWOZ_DOMAINS if record["goal"].get(domain))
    say = partial(Message, name.removesuffix(".json"), path=path, line=line, topic=topic)
    for number, turn in enumerate(record["log"]):
        label = next(iter(turn.get("dialog_act") or ()), "")
        yield say("agent" if number % 2 else "user", turn["text"], label=label)


def _star(
    record: Record, name: str, path: Path, line: int | None, notes: Notes
) -> Iterator[Message]:
    """STAR (Mosig et al. 2020). The outcome is the user's word on whether the task was done."""
    topic = "+".join(each["Task"] for each in record["Scenario"]["WizardCapabilities"])
    answers = [
        each["Answer"]
        for each in record.get("UserQuestionnaire", [])
        if "calm" not in each["Question"]
    ]
    outcome = _success(answers[0]) if answers else ""
    say = partial(
        Message, str(record["DialogueID"]), path=path, line=line, topic=topic, outcome=outcome
    )
    for event in record["Events"]:
        time = str(event.get("UnixTime", ""))
        if event["Action"] in ("utter", "pick_suggestion"):
            yield say(event["Agent"], event["Text"], time=time, label=event.get("ActionLabel", ""))
        elif event["Action"] == "query":
            asked = {k: v for each in event.get("Constraints", []) for k, v in each.items()}
            kind = str(asked.get("RequestType", "query")).strip('"').lower()
            yield say(
                "action", f"{kind} {event['APIName']}", time=time, is_action=True, label="query"
            )
        else:
            notes.add("STAR events of the collection interface left out", path, line)


def _abcd(record: Record, name: str, path: Path, line: int | None, _: Notes) -> Iterator[Message]:
    """ABCD (Chen et al. 2021), as published or with one dialog a line."""
    if "original" in record:
        dialog, flow, turns = record["convo_id"], record["scenario"]["flow"], record["original"]
    else:
        dialog, flow = record["example_id"], record["flow"]
        turns = [(turn["party"], turn["turn"]) for turn in record["dialogue"]]
    for party, text in turns:
        yield Message(str(dialog), party, text, path, line, topic=flow, is_action=party == "action")


def _craigslist(
    record: Record, name: str, path: Path, line: int | None, _: Notes
) -> Iterator[Message]:
    """CraigslistBargain (He et al. 2018). The seller is the agent."""
    scenario, reward = record["scenario"] or {}, (record.get("outcome") or {}).get("reward")
    outcome = "" if reward is None else "deal" if reward else "no deal"
    topic = scenario.get("category", "")
    say = partial(Message, record["uuid"], path=path, line=line, topic=topic, outcome=outcome)
    for event in record["events"]:
        role = event.get("role") or scenario["kbs"][event["agent"]]["personal"]["Role"]
        label = event.get("act") or ""
        if event["action"] == "message":
            yield say(role, event.get("text") or event.get("data") or "", label=label)
        else:
            price = (event.get("offer") or event.get("data") or {}).get("price")
            amount = "" if price is None else f" ${price:.2f}"
            yield say("event", f"{role} {event['action']}s{amount}", label=label)


def _frames(record: Record, name: str, path: Path, line: int | None, _: Notes) -> Iterator[Message]:
    """Frames (El Asri et al. 2017). A label joins the turn's distinct acts with "+"."""
    succeeded = record.get("labels", {}).get("wizardSurveyTaskSuccessful")
    outcome = "" if succeeded is None else _success(succeeded)
    say = partial(Message, record["id"], path=path, line=line, outcome=outcome)
    for turn in record["turns"]:
        if turn.get("db", {}).get("search"):
            yield say("action", "search", is_action=True, label="search")
        acts = dict.fromkeys(act["name"] for act in turn.get("labels", {}).get("acts", []))
        yield say(turn["author"], turn["text"], label="+".join(acts))


def _success(succeeded: object) -> str:
    return "success" if succeeded else "failure"


_READERS: list[tuple[set[str], Reader]] = [
    ({"dialogue_id", "services", "turns"}, _sgd),
    ({"goal", "log"}, _multiwoz),
    ({"DialogueID", "Events", "Scenario"}, _star),
    ({"convo_id", "scenario", "original"}, _abcd),
    ({"example_id", "flow", "dialogue"}, _abcd),
    ({"uuid", "scenario", "events"}, _craigslist),
    ({"wizard_id", "turns"}, _frames),
]
