import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wi-Fi & parking", "amenities=wifi or parking"),
        ("free brekfast", "amenities=breakfast"),
        ("a pool, no gym", "amenities=pool not gym"),
        ("I don't need parking or a spa", "amenities=not parking not spa"),
        ("a pool isn't necessary", "amenities=not pool"),
        ("can't live without wifi", "amenities=wifi"),
        ("a spa as well", "amenities+=spa"),
        ("coach, sorry, business class", "cabin=business"),
        ("somewhere cool", "climate=cool"),
        ("somewhere not too hot", "climate=not warm"),
    ],
)
def test_values_synonyms_and_refusals(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "best regards",
        "I'd better go",
        "where can i park the car",
        "cool, thanks",
        "it's a business trip",
        "I'm Canadian",
        "is there any hotel left",
    ],
)
def test_sayings_are_not_choices(travel, text):
    assert travel(text) == ""


def test_a_value_that_is_a_common_word_needs_its_question_or_label(support):
    assert support("do you have any other ideas") == ""
    assert support("other", "size") == "size=other"
    assert support("size M") == "size=M"
    assert support("the 2 litre please") == "size=2 litre"
