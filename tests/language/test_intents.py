from collections import Counter

import pytest

from tactful.language.acts import ACTS, act_of, builtin_examples
from tactful.language.intents import IntentModel


def consent(models, text):
    return sum(share for intent, share in models.intents(text) if intent in ("affirm", "accept"))


def test_every_act_has_examples_and_no_example_has_two_acts():
    examples = builtin_examples()
    assert set(examples) == set(ACTS)
    assert min(map(len, examples.values())) >= 24
    counts = Counter(text.lower() for texts in examples.values() for text in texts)
    assert counts.most_common(1)[0][1] == 1


def test_an_intent_is_an_act_a_request_or_other():
    acts = [act_of(intent, {"return_item"}) for intent in ("deny", "return_item", "weather")]
    assert acts == ["deny", "request", "other"]


def test_messages_outside_the_examples_get_their_intent(travel_models, cases):
    labelled = [(text, label) for text, label in cases("intents") if label != "no_consent"]
    wrong = [text for text, label in labelled if travel_models.intents(text)[0][0] != label]
    assert len(wrong) <= 0.03 * len(labelled), wrong


def test_nothing_short_of_consent_looks_like_it(travel_models, cases):
    texts = [text for text, label in cases("intents") if label == "no_consent"]
    texts += ["", "yes " * 600 + "but don't book it"]
    assert [text for text in texts if consent(travel_models, text) >= 0.6] == []


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "Yes please, book it.",
        "sure, why not",
        "no problem, go ahead",
        "can you book it for me?",
        "book it, I can't wait!",
        "👍",
    ],
)
def test_plain_consent_is_confident(travel_models, text):
    assert consent(travel_models, text) > 0.8


def test_a_task_needs_only_a_handful_of_examples(encoder, tmp_path):
    examples = builtin_examples() | {
        "reset_password": ["I forgot my password", "I can't log in", "need a password reset"],
        "track_order": ["where is my order?", "my package hasn't arrived", "track my delivery"],
    }
    labels, texts = zip(
        *((k, text) for k, group in examples.items() for text in group), strict=True
    )
    IntentModel.fit(texts, labels, encoder.encode(texts)).save(tmp_path)
    model = IntentModel.load(tmp_path)
    expected = {
        "lost my password": "reset_password",
        "has my parcel shipped yet": "track_order",
        "my order number is 1234": "inform",
        "please start over": "start_over",
    }
    assert {t: model.predict(t, encoder.encode([t])[0])[0][0] for t in expected} == expected
