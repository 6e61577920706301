import pytest

from tactful.api import TactfulError, learn, tag

ONTOLOGY = """\
tasks:
  workshop: {label: book a repair, required: [how_many, town, customer]}
  money_back: {label: get a refund, required: [motive, purchase]}
slots:
  customer: {type: name}
  town: {type: place, ask: "Which town do you live in?"}
  home: {type: place, role: from, ask: "Which city are you coming from?"}
  how_many: {type: count, ask: "How many bikes?"}
  purchase: {type: id, pattern: "[0-9]+", label: order number}
  motive: {type: text, ask: "Why would you like a refund?"}
"""


def test_a_folder_of_somebody_elses_is_refused(transcripts, tmp_path):
    (tmp_path / "config.yml").write_text("mine")
    with pytest.raises(TactfulError, match="did not make it"):
        learn(transcripts, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["config.yml"]


def test_every_edit_is_kept(shop, folder, tmp_path):
    edited = ["ontology.yml", "config.yml", "learning/states.yml", "data/nlu.yml"]
    for name in edited:
        with (folder / name).open("a") as file:
            file.write("# mine\n")
    before = [(folder / name).read_bytes() for name in edited]
    (folder / "rules/assistant.pl").unlink()
    result = learn(shop.write(tmp_path / "more.csv", 80, seed=1), folder)
    assert [(folder / name).read_bytes() for name in edited] == before
    assert not (folder / "rules/assistant.pl").exists()
    assert [len(task.conversations) for task in result.tasks] == [40, 40]


def test_corrections_to_states_outlast_new_transcripts(shop, transcripts, folder, tmp_path):
    state = {each.text: each.state for each in tag(transcripts, project=folder)}
    (folder / "learning/states.yml").write_text(
        f"rename: {{{state['How many bikes are you bringing?']}: ask_cycles}}\n"
        f"drop: [{state['What is the reason for the refund?']}]\n"
    )
    for seed in 1, 2:
        slots = learn(shop.write(tmp_path / "new.csv", 70, seed=seed), folder).ontology.slots
        assert slots["cycles"].ask == "How many bikes are you bringing?"
        assert not {"bikes", "reason"} & slots.keys()


def test_an_unknown_state_is_named_with_its_line(transcripts, folder):
    (folder / "learning/states.yml").write_text("format: 1\ndrop:\n  - no_such_state\n")
    with pytest.raises(TactfulError, match=r'states.yml:3: there is no state "no_such_state"'):
        learn(transcripts, folder)


def test_an_authors_ontology_gets_the_learned_order(transcripts, tmp_path):
    (tmp_path / "mine.yml").write_text(ONTOLOGY)
    for options in {"ontology": tmp_path / "mine.yml"}, {}:
        result = learn(transcripts, tmp_path / "out", **options)
        assert (result.folder / "ontology.yml").read_text() == ONTOLOGY
        workshop, money_back = (task.flow.ordering for task in result.tasks)
        assert workshop.must_precede("agent:ask:customer", "agent:ask:town")
        assert workshop.must_precede("agent:ask:town", "agent:ask:how_many")
        assert money_back.must_precede("agent:ask:purchase", "agent:ask:motive")


def test_an_faq_is_added_once_to_an_edited_ontology(transcripts, folder, tmp_path):
    (tmp_path / "faq.csv").write_text("Question,Answer\nDo you sell locks?,Yes: from $9.\n")
    with (folder / "ontology.yml").open("a") as file:
        file.write("# mine\n")
    for _ in range(2):
        facts = learn(transcripts, folder, faq=tmp_path / "faq.csv").ontology.facts
        assert [fact.answer for fact in facts.values() if fact.approved] == ["Yes: from $9."]
    assert (folder / "ontology.yml").read_text().endswith("# mine\n")
