import pytest

from tactful.language.topics import TopicMatcher


@pytest.fixture(scope="module")
def topic(travel_project, encoder):
    facts = travel_project.ontology.facts
    matcher = TopicMatcher.fit({name: fact.questions for name, fact in facts.items()}, encoder)
    return lambda text, *names: matcher.match(text, encoder.encode([text])[0], names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("are pets allowed?", None),
        ("how much is travel insurance", None),
        ("How much is the Marlowe House in Lisbon?", "price"),
        ("sounds good, but how much is the second one", "price"),
        ("whats the cancelation polcy", "cancellation"),
        ("", None),
    ],
)
def test_a_question_finds_its_fact_or_none(topic, text, expected):
    assert topic(text) == expected


def test_a_known_name_may_be_in_lower_case(topic):
    assert topic("how much is harbor view inn", "Harbor View Inn") == "price"


def test_answers_are_mostly_given_and_rarely_wrong(topic, cases):
    found = [(text, label, topic(text)) for text, label in cases("topics")]
    wrong = [text for text, label, fact in found if fact not in (label, None)]
    missed = [text for text, label, fact in found if fact is None and label != "none"]
    assert len(wrong) <= 0.04 * len(found), wrong
    assert len(missed) <= 0.04 * len(found), missed


@pytest.mark.parametrize(
    ("questions", "expected"),
    [
        ({"warranty": ["Is there a warranty?"], "hours": ["When are you open?"]}, "warranty"),
        ({"warranty": []}, "warranty"),
        ({"it": ["What is it?"]}, None),
        ({}, None),
    ],
)
def test_few_questions_or_no_facts_survive_saving(encoder, tmp_path, questions, expected):
    TopicMatcher.fit(questions, encoder).save(tmp_path)
    matcher, text = TopicMatcher.load(tmp_path, encoder), "is it under guarantee?"
    assert matcher.match(text, encoder.encode([text])[0]) == expected
