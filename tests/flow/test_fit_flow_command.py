"""Tiny corpora in the publishers' formats, through the slot map and into a flow file."""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

import pytest
import yaml

from tactful.cli.flow import fit_flow_command
from tactful.corpus.annotated import Act, read_multiwoz, read_sgd
from tactful.errors import TactfulError
from tactful.evaluation.flow import score_machines
from tactful.flow.flow import Flow, load_flows, save_flows
from tactful.flow.slot_map import in_spoken_order, mapped_sequences
from tactful.ontology.loading import load_ontology

ROOT = Path(__file__).parents[2]
SLOT_MAP = """\
format: 1
task: book_trip
mentions:
  start_date: [set off]
  end_date: [home]
corpora:
  sgd:
    files: [sgd.jsonl.gz]
    domains: [flights_1]
    slots:
      start_date: [departure_date]
      end_date: [return_date]
    user: {request: [inform_intent], inform: [inform]}
    agent: {offer: [offer], ask: [request]}
  multiwoz:
    files: [val.json.zip]
    domains: [hotel]
    shared_domains: [booking]
    slots:
      budget: [price]
    user: {inform: [inform]}
    agent: {offer: [hotel.inform.name], close: [book], ask: [request]}
"""


def sgd_turn(speaker, text, *acts, spans=()):
    actions = [{"act": act, "slot": slot, "values": values} for act, slot, *values in acts]
    frame = {"service": "Flights_1", "actions": actions, "slots": list(spans)}
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


def multiwoz_turn(text, acts, spans=()):
    return {"text": text, "dialog_act": acts, "span_info": list(spans)}


SGD_TURNS = [
    sgd_turn(
        "USER",
        "Fly me to Tromso.",
        ("INFORM", "destination", "Tromso"),
        ("INFORM_INTENT", "intent", "Search"),
        spans=[{"slot": "destination", "start": 10, "exclusive_end": 16}],
    ),
    sgd_turn(
        "SYSTEM",
        "When do you set off, and when do you come home?",
        ("REQUEST", "return_date"),
        ("REQUEST", "departure_date"),
    ),
    sgd_turn("USER", "The 2nd and the 9th.", ("INFORM", "departure_date", "the 2nd")),
    sgd_turn("SYSTEM", "Which carrier suits?", ("REQUEST", "airlines")),
    sgd_turn("USER", "Puffin Air.", ("INFORM", "airlines", "Puffin Air")),
    sgd_turn("SYSTEM", "Try the dawn one.", ("OFFER", "time", "dawn"), ("OFFER", "price", "9")),
]
MULTIWOZ_TURNS = [
    multiwoz_turn("A table for supper .", {"Restaurant-Inform": [["none", "none"]]}),
    multiwoz_turn("It is yours .", {"Booking-Book": [["none", "none"]]}),
    multiwoz_turn(
        "Now  a bed , far north .",
        {"Hotel-Inform": [["Area", "far north"]]},
        [["Hotel-Inform", "Area", "far north", 4, 5]],
    ),
    multiwoz_turn("How dear may it be ?", {"Hotel-Request": [["Price", "?"]]}),
    multiwoz_turn("All the same to me .", {}),
    multiwoz_turn("The Heron , then .", {"Hotel-Inform": [["Name", "Heron"]]}),
    multiwoz_turn("Two of us .", {"Hotel-Inform": [["People", "2"]]}),
    multiwoz_turn("That is yours too .", {"Booking-Book": [["none", "none"]]}),
]


@pytest.fixture
def folder(tmp_path):
    """Both the project and its corpora."""
    record = {"dialogue_id": "1", "services": ["Flights_1"], "turns": SGD_TURNS}
    (tmp_path / "sgd.jsonl.gz").write_bytes(gzip.compress(json.dumps(record).encode()))
    with zipfile.ZipFile(tmp_path / "val.json.zip", "w") as archive:
        records = {
            "A": {"goal": {"hotel": {"info": 1}, "taxi": {}}, "log": MULTIWOZ_TURNS},
            "B": {"goal": {"restaurant": {"info": 1}}, "log": MULTIWOZ_TURNS[:2]},
        }
        archive.writestr("val.json", json.dumps(records))
    (tmp_path / "learning").mkdir()
    (tmp_path / "learning" / "slot_map.yml").write_text(SLOT_MAP)
    shutil.copy(ROOT / "ontology.yml", tmp_path)
    return tmp_path


def test_readers_give_speakers_acts_and_spans(folder):
    [flight] = read_sgd(folder / "sgd.jsonl.gz")
    stay, _ = read_multiwoz(folder / "val.json.zip")

    assert (flight.domains, stay.domains, stay.split) == (("flights_1",), ("hotel",), "val")
    assert [turn.speaker for turn in (*flight.turns[:2], *stay.turns[:2])] == ["user", "agent"] * 2
    assert flight.turns[0].acts[0] == Act("inform", "flights_1", "destination", ("Tromso",))
    assert stay.turns[3].acts == (Act("request", "hotel", "price"),)
    turns = flight.turns[0], stay.turns[2]
    values = [turn.text[span.start : span.end] for turn in turns for span in turn.spans]
    assert values == ["Tromso", "far north"]


def test_dialogs_become_symbols_with_one_question_a_turn(folder):
    ontology = load_ontology(folder / "ontology.yml")
    task, sequences = mapped_sequences(folder / "learning" / "slot_map.yml", folder, ontology)

    assert task == "book_trip"
    assert [" ".join(sequence) for sequence in sequences] == [
        "user:request agent:ask:start_date user:inform agent:ask:end_date user:inform agent:offer",
        "user:request agent:ask:budget user:inform agent:offer user:inform agent:close",
    ]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Could I get your departure and return dates?", ["start_date", "end_date"]),
        ("Tell me the day you check-out, then the day you check-in.", ["end_date", "start_date"]),
        ("So you fly from which town, and you're headed to?", ["origin", "destination"]),
        ("Name a destination, an origin and a date.", ["destination", "origin", "start_date"]),
    ],
)
def test_the_shipped_map_finds_questions_in_the_order_spoken(text, order):
    mentions = yaml.safe_load((ROOT / "learning" / "slot_map.yml").read_bytes())["mentions"]

    assert in_spoken_order(order[::-1], text, mentions) == order


def test_fitting_is_repeatable_and_keeps_other_tasks(folder):
    path = folder / "data" / "learned" / "flow.json"
    save_flows({"other": Flow.blank()}, path)
    fit_flow_command(folder, project=folder)
    first = path.read_bytes()
    fit_flow_command(folder, project=folder)

    assert path.read_bytes() == first
    flows = load_flows(path)
    assert flows["other"] == Flow.blank()
    assert flows["book_trip"].fst.counts(0) == {"user:request": 2}


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("task: book_trip", "task: book_trips", 'yml:2: .*Did you mean "book_trip"'),
        ("budget:", "budgit:", 'yml:20: .*Did you mean "budget"'),
        ("[return_date]", "[return_day]", 'yml:12: .*Did you mean "return_date"'),
        ("[flights_1]", "[flight_1]", 'yml:9: .*Did you mean "flights_1"'),
        ("[book]", "[books]", 'yml:22: .*Did you mean "book"'),
        ("  sgd:", "  sdg:", "yml:7: .*no corpus format"),
        ("[sgd.jsonl.gz]", "[gone.gz]", r"gone\.gz: does not exist"),
        ("[sgd.jsonl.gz]", "[val.json.zip]", "cannot be read as gzipped SGD"),
        ("[val.json.zip]", "[sgd.jsonl.gz]", "cannot be read as a zipped MultiWOZ"),
    ],
)
def test_a_mistake_in_the_map_is_explained_and_writes_nothing(folder, right, wrong, message):
    (folder / "learning" / "slot_map.yml").write_text(SLOT_MAP.replace(right, wrong))

    with pytest.raises(TactfulError, match=message):
        fit_flow_command(folder, project=folder)
    assert not (folder / "data").exists()


def test_machines_are_scored_without_ratios_or_start_symbols(tmp_path):
    (tmp_path / "craigslist").mkdir()
    for split, count in ("train", 200), ("dev", 10):
        dialogs = {
            n: ["0:<start>", "0:intro", f"{n % 2}:offer_0.{n}", "1:accept"] for n in range(count)
        }
        path = tmp_path / "craigslist" / f"act_sequences_{split}.json.gz"
        path.write_bytes(gzip.compress(json.dumps(dialogs).encode()))

    # One fair choice among four symbols, counting the end.
    perplexities = [score.perplexity for score in score_machines(tmp_path)]
    assert perplexities == pytest.approx([2**0.25] * 4, abs=0.01)
