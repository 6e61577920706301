import random
from itertools import pairwise

import pytest

from tactful.corpus.dialogs import Dialog, Utterance
from tactful.corpus.masking import Masker
from tactful.ontology.schema import Ontology


def dialog(script):
    """Messages parted by " | ", the agent's first."""
    texts = script.split(" | ")
    speakers = ("agent", "user") * len(texts)
    return Dialog(
        "d", tuple(Utterance(who, text) for who, text in zip(speakers, texts, strict=False))
    )


def anonymous(script, masker=None):
    return " | ".join(each.anonymous for each in (masker or Masker()).mask(dialog(script)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hi this is Oluwaseun O'Brien-Smith, order #A12-993", "Hi this is [name], order [id]"),
        ("my name is sage winter and it broke", "my name is [name] and it broke"),
        (
            "Mark here. Please refund it.\nThanks,\nrose",
            "[name] here. Please refund it.\nThanks,\n[name]",
        ),
        ("tell zoltan that my wife grace called", "tell [proper_name] that my wife [name] called"),
        ("o.b+x@mail.co.uk or jo dot oak at gmail dot com", "[email] or [email]"),
        ("+44 20 7946 0958, 415.555.0134 or (415) 555-0134 x12", "[phone], [phone] or [phone]"),
        (
            "4111 1111 1111 1111, cvv 123, or it ends in 4242",
            "[card], cvv [secret], or it ends in [card]",
        ),
        ("ship to 221b baker street, london nw1 6xe please", "ship to [address] please"),
        ("At 742 Larch Terrace Apt 4B, Springfield, IL 62704. Thanks", "At [address]. Thanks"),
        (
            "my password is sunshine and my username is bigcat",
            "my password is [secret] and my username is [username]",
        ),
        ("ask @night_owl or dark_knight or tmarsh88", "ask [username] or [username] or [username]"),
        ("see https://shop.example.com/orders/99?token=abc.", "see [url]."),
        ("it is five five five one two one two", "it is [id]"),
        ("I was born 3 March 1981", "I was born [date]"),
        ("ticket 40817 $5", "ticket [id] $5"),
        ("was it 3186086587 $5?", "was it [id] $5?"),
    ],
)
def test_details_are_hidden_by_their_shape_or_wording(text, expected):
    assert anonymous(text) == expected


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("May I have your name?", "priyanka raghunathan", "[name]"),
        ("Who am I speaking with?", "sure, it's hope", "sure, it's [name]"),
        ("What's your name?", "An Do", "[name]"),
        ("What is your name?", "María José de la Cruz", "[name]"),
        ("Your name and level?", "Ludo Okafor, gold", "[name], gold"),
        ("What is your address?", "Rose Cottage, Mill Lane, Ambridge", "[address]"),
        ("And your zip code?", "14224", "[address]"),
        ("What is your password?", "correct horse battery staple", "[secret]"),
        ("Your PIN please?", "482", "[secret]"),
        ("Your mother's maiden name?", "it was stone", "it was [secret]"),
        ("Date of birth?", "3 March 1981", "[date]"),
        ("Can I get your name?", "why? I want a refund", "why? I want a refund"),
        ("Shall I reset your password?", "cancel subscription", "cancel subscription"),
        ("When do you travel?", "3 March", "3 March"),
    ],
)
def test_an_answer_is_hidden_according_to_the_question(question, answer, expected):
    assert anonymous(f"{question} | {answer}") == f"{question} | {expected}"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("Name? | will power | Thanks will. I will check.", "Thanks [name]. I will check."),
        ("Name? | one sec | take your time | sage winter | So winter it is", "So [name] it is"),
        (
            "Your address? | 12 the green, little snoring | Sent to 12 The Green",
            "Sent to [address]",
        ),
        ("Your username? | happy.camper | Found happy.camper", "Found [username]"),
        ("Your PIN? | 482 | 482 is right", "[secret] is right"),
    ],
)
def test_a_detail_seen_once_is_hidden_when_the_agent_repeats_it(script, expected):
    assert anonymous(script).split(" | ")[-1] == expected


def test_people_named_by_the_export_are_hidden_and_teams_are_not():
    said = Utterance("agent", "story asked billing about lark", author="Billing Team")
    named = Dialog("d", (said, Utterance("user", "ok", author="Lark")), participants=("Story",))
    clean = Masker().anonymise(named)
    assert clean.utterances[0].text == "[name] asked billing about [name]"
    assert "Lark" not in repr(clean) and "Story" not in repr(clean)


@pytest.mark.parametrize(
    "text",
    [
        "My password is not working and my username is wrong",
        "I am Disappointed. This is Ridiculous. It took 3 days on the way",
        "Thanks, will do. May I have the Order ID?",
        "The warehouse sent the wrong calendar, and I did not recieve a refund of $40",
    ],
)
def test_ordinary_sentences_stay_readable(text):
    assert anonymous(text) == text


def test_general_entities_are_tagged_with_their_spans():
    masked = Masker().mask_text("Paris on Aug 13 at 5pm for two, $2,400, order 77812")
    assert masked.text == "[place] on [date] at [time] for [number], [money], order [id]"
    assert masked.anonymous == "Paris on Aug 13 at 5pm for two, $2,400, order [id]"
    values = ["Paris", "Aug 13", "5pm", "two", "$2,400", "77812"]
    assert [masked.value(span) for span in masked.spans] == values


def test_ontology_terms_take_their_slot_names():
    ports = {"Port Ellen": ["PE"], "Oban": []}
    slots = {
        "origin": {"type": "place", "role": "from", "values": ports},
        "destination": {"type": "place", "role": "to", "values": ports},
        "cabin": {"type": "choice", "values": {"sea view": ["outside"]}},
        "booking": {"type": "id", "pattern": "^[A-Z]{2}-[0-9]{2}$"},
    }
    masker = Masker(Ontology(slots=slots, tasks={}))
    masked = masker.mask_text("From port ellen to Oban, sea-view, QX-12")
    assert masked.text == "From [origin] to [destination], [cabin], [booking]"
    assert masked.anonymous == "From port ellen to Oban, sea-view, [booking]"


def test_fitting_keeps_jargon_and_brands_but_not_a_regular_customer():
    script = "Welcome to Velotrix. Your name? | zoltan | Go on | the derailleur is bent"
    masker = Masker().fit([dialog(script)] * 6)
    text = "Did Velotrix fix the derailleur of zoltan?"
    assert anonymous(text, masker) == "Did Velotrix fix the derailleur of [name]?"
    assert anonymous(text) == "Did [proper_name] fix the [proper_name] of [proper_name]?"


@pytest.mark.parametrize("seed", range(40))
def test_unseen_details_never_survive_whatever_surrounds_them(seed):
    chance = random.Random(seed)
    name = "".join(chance.choice("bdgkmvz") + chance.choice("aeiou") for _ in range(3))
    digits = str(chance.randrange(10**6, 10**10) * 10 + 7)
    details = [name, name.title(), f"{name}@example.org", digits, f"#{digits}", f"{name}{seed}"]
    filler = ["and", "it is", "(", ")", "?", "...", "\n", "on Monday", "$5", "the", '"', "[name]"]
    texts = (" ".join(chance.choices(details + filler, k=9)) for _ in range(4))
    for masked in Masker().mask(dialog(" | ".join(texts))):
        assert name not in masked.anonymous.lower() and digits not in masked.anonymous
        assert all(a.end <= b.start for a, b in pairwise(masked.spans))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (
            "hi | moving to 9 castle view, thanks | 9 castle view is fine",
            "hi | moving to [address], thanks | [address] is fine",
        ),
        ("hi | we live at 7 The Old Bakery", "hi | we live at [address]"),
        ("Where are you moving to? | 158 Via Tornabuoni", "Where are you moving to? | [address]"),
        (
            "hi | can you deliver to 2 different addresses",
            "hi | can you deliver to 2 different addresses",
        ),
    ],
)
def test_a_street_of_any_name_is_hidden_where_the_wording_expects_one(script, expected):
    assert anonymous(script) == expected
