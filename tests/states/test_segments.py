import random

import pytest

from tactful.states.segments import MAX_SEGMENTS, is_question, split_segments


@pytest.mark.parametrize(
    ("utterance", "segments"),
    [
        (
            "Thanks. What is your name, and where are you going?",
            ["Thanks.", "What is your name?", "Where are you going?"],
        ),
        ("Sure, can I have your postcode?", ["Sure.", "Can I have your postcode?"]),
        ("one moment\nfound it", ["one moment", "found it"]),
        (
            "May I have your badge number, surname and the door code?",
            [
                "May I have your badge number?",
                "May I have your surname?",
                "May I have the door code?",
            ],
        ),
        (
            "To find the parcel, I need your postcode and surname.",
            [
                "To find the parcel, I need your postcode.",
                "To find the parcel, I need your surname.",
            ],
        ),
    ],
)
def test_an_utterance_that_does_several_things_is_split(utterance, segments):
    assert split_segments(utterance) == segments


@pytest.mark.parametrize(
    "utterance",
    [
        "Dr. [name] is free at 9 a.m. tomorrow for 12.50.",
        "Shall I post it, or will you collect it?",
        "Can I have your first and last name?",
        "What are your start and end dates?",
        "If it arrives late, would you like a refund?",
        "We have the blue one, which is cheaper.",
        "Can you open the lid and press reset?",
        "👍",
        "",
    ],
)
def test_one_move_stays_whole(utterance):
    assert split_segments(utterance) == [utterance]


@pytest.mark.parametrize(
    ("segment", "asks"),
    [
        ("Red or blue?", True),
        ("ok can i get the serial number", True),
        ("what’s your postcode", True),
        ("Please provide the serial number.", True),
        ("I'll need your postcode.", True),
        ("Have a nice day.", False),
        ("Have your receipt ready.", False),
        ("Please give me a moment.", False),
        ("When you get it, sign the form.", False),
    ],
)
def test_questions_are_recognised_without_a_question_mark(segment, asks):
    assert is_question(segment) == asks


def test_a_pasted_document_makes_few_segments_and_loses_no_text():
    document = " ".join(f"Step {number} is easy." for number in range(100)) + " Is that clear?"
    segments = split_segments(document)
    assert len(segments) == MAX_SEGMENTS
    assert " ".join(segments) == document
    assert segments[-1] == "Is that clear?"


def test_no_word_but_a_joining_one_is_ever_lost():
    words = ["what", "is", "your", "can", "i", "have", "the", "name", "code", "and", ",", ".", "?"]
    chance = random.Random(0)
    for _ in range(2000):
        said = chance.choices(words, k=chance.randint(1, 14))
        kept = " ".join(split_segments(" ".join(said).replace(" ,", ","))).lower()
        assert all(word in kept for word in said if word.isalpha() and word != "and")
