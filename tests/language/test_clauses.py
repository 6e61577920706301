import pytest

from tactful.language.clauses import clauses
from tactful.language.wording import words


@pytest.mark.parametrize("text", ["I can't go", "i cant go", "I cannot go", "I CAN’T GO"])
def test_contractions_are_spelled_out(text):
    assert words(text) == ["i", "can", "not", "go"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It's firm, anything else?", {"it is firm": True, "anything else": False}),
        ("it is firm what about monday", {"it is firm": True, "what about monday": False}),
        ("Can you retry since it's firm?", {"can you retry": False, "it is firm": True}),
        ("we can wait if it is late", {"we can wait": True, "it is late": False}),
        ("what sizes do you have", {"what sizes do you have": False}),
        ("that's as high as I go", {"that is as high as i go": True}),
        ("?!", {}),
    ],
)
def test_questions_and_conditions_are_told_from_statements(text, expected):
    assert {clause.text: clause.asserted for clause in clauses(words(text))} == expected
