import pytest

from tactful.language.beliefs import BeliefModel


@pytest.mark.parametrize(
    "text",
    [
        # Chhabra et al., §4.
        "All I have left in this life is my burgeoning bank account. "
        "So no budget, just get me something I'll like.",
        "those are awful",
        "my last trip was a letdown, money is no object",
        "Denver to Paris on June 2, 5 nights, one adult. My last vacation was awful so no budget",
    ],
)
def test_disappointment_is_noticed_among_details(travel_models, text):
    assert "disappointed" in travel_models.beliefs(text)


@pytest.mark.parametrize(
    "text", ["No budget.", "no budget, anywhere warm", "no kids, no pets", "I need a place to stay"]
)
def test_plain_details_show_no_belief(travel_models, text):
    assert travel_models.beliefs(text) == set()


def test_one_message_can_show_two_beliefs(travel_models):
    found = travel_models.beliefs("Those hotels are terrible, and my dates can't change.")
    assert found == {"disappointed", "inflexible"}


def test_messages_outside_the_examples_show_their_belief(travel_models, cases):
    found = [(text, label, travel_models.beliefs(text)) for text, label in cases("beliefs")]
    wrong = [text for text, label, beliefs in found if label not in (beliefs or {"neutral"})]
    assert len(wrong) <= 0.04 * len(found), wrong


def test_an_authors_belief_needs_few_examples_and_only_declared_ones_are_reported(
    encoder, tmp_path
):
    hurried = ["I'm in a hurry", "quick please, I have no time", "this is urgent"]
    BeliefModel.fit({"hurried": hurried, "satisfied": [], "shy": []}, encoder).save(tmp_path)
    model = BeliefModel.load(tmp_path, encoder)
    rushed, awful = (
        model.predict(text, encoder.encode([text])[0]) for text in ("I'm in a rush", "it's awful")
    )
    assert set(rushed) == {"hurried", "satisfied", "shy"}
    assert rushed["hurried"] > 0.5
    assert rushed["shy"] == 0
    assert max(awful.values()) < 0.5


def test_an_assistant_may_have_no_beliefs(encoder, tmp_path):
    BeliefModel.fit({}, encoder).save(tmp_path)
    assert BeliefModel.load(tmp_path, encoder).predict("awful", encoder.encode(["awful"])[0]) == {}
