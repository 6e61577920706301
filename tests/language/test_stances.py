import random
import re
from itertools import product

import pytest

from tactful.language.stances import Stance, StanceReader

VALUE = re.compile(r"\[(.*?)\]\((\w+)\)")


def described(reader, marked):
    """The stances of a message with [values](subject) marked, worded as in cases/stances.yml."""
    spans = []
    while value := VALUE.search(marked):
        spans.append((value.start(), value.start() + len(value[1]), value[2]))
        marked = marked[: value.start()] + value[1] + marked[value.end() :]
    found = (
        f"{stance.subject or 'that'} {'fixed' if stance.fixed else 'flexible'}"
        for stance in reader.read(marked, spans)
    )
    return ", ".join(sorted(found)) or "none"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Chhabra et al., Figure 1.
        ("[3 adults](party) for no more than [$2400](budget)", "none"),
        (
            "I'd like to adjust the departure city to [Caprica](origin) "
            "but I cannot adjust the dates or budget.",
            "budget fixed, dates fixed",
        ),
        ("The dates cannot be changed. How about going to [Theed](destination)?", "dates fixed"),
        ("the dates are fixed but we can stretch the budget", "budget flexible, dates fixed"),
        ("I won't raise the budget or move the dates", "budget fixed, dates fixed"),
        ("I can change the budget but not the dates", "budget flexible, dates fixed"),
        ("my budget for those dates is fixed", "budget fixed"),
        ("dates are fixed but I'm flexible otherwise", "dates fixed"),
        ("dates are fixed. everything else can change", "dates fixed"),
        ("I could move the dates but I don't want to", "dates fixed"),
        ("[$2400](budget) is my absolute max", "budget fixed"),
        ("it has to be [August 13](dates)", "dates fixed"),
        ("that's all I've got", "budget fixed"),
        ("I have [5 days](dates). That's all I've got", "dates fixed"),
        ("neither can change", "that fixed"),
        ("budget isn't fixed", "budget flexible"),
        ("actually the dates can move after all", "dates flexible"),
        ("are the dates fixed", "none"),
        ("what if the dates can't change?", "none"),
        ("those dates don't work for me", "none"),
    ],
)
def test_a_stance_reaches_its_subject(travel_models, text, expected):
    assert described(travel_models.stances, text) == expected


def test_usual_wordings_are_read(travel_models, cases):
    labelled = cases("stances")
    wrong = [text for text, label in labelled if described(travel_models.stances, text) != label]
    assert len(wrong) <= 0.01 * len(labelled), wrong


def test_any_two_statements_keep_their_own_stances(travel_models):
    wordings = {
        "my {} can't change": "fixed",
        "no wiggle room on the {}": "fixed",
        "I'm not flexible about the {}": "fixed",
        "we could adjust the {}": "flexible",
        "I don't mind changing the {}": "flexible",
    }
    for first, joiner, second in product(wordings, (", ", " but ", ". ", " and "), wordings):
        text = first.format("dates") + joiner + second.format("budget")
        expected = f"budget {wordings[second]}, dates {wordings[first]}"
        assert described(travel_models.stances, text) == expected, text


def test_swapped_letters_change_nothing(travel_models):
    chance = random.Random(0)
    for _ in range(40):
        words = ["my", "budget", "is", "not", "flexible"]
        which = chance.choice([1, 4])
        word, at = words[which], chance.randrange(len(words[which]) - 1)
        words[which] = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        assert described(travel_models.stances, " ".join(words)) == "budget fixed", words


def test_subjects_come_from_the_ontology():
    reader = StanceReader({"colour": ["shade", "c++ (blue"], "fee": ["price"]})
    assert reader.read("the shade is not negotiable") == [Stance("colour", fixed=True)]
    assert reader.read("not a penny more") == [Stance("fee", fixed=True)]
    assert StanceReader({}).read("not a penny more") == [Stance(None, fixed=True)]


def test_the_learned_head_reads_unlisted_wordings_after_saving(encoder, tmp_path):
    subjects, text = {"dates": ["dates"]}, "sorry, work dictates the dates"
    StanceReader.fit(subjects, encoder).save(tmp_path)
    assert StanceReader(subjects).read(text) == []
    assert StanceReader.load(tmp_path, encoder).read(text) == [Stance("dates", fixed=True)]


def test_any_text_and_spans_give_at_most_one_stance_a_subject(travel_models):
    chance = random.Random(1)
    pieces = "not|no|or|and|but|nor|,|?|.|dates|budget|fixed|can|move|that is it|as|so|<value>|é|\n"
    for _ in range(300):
        text = " ".join(chance.choices(pieces.split("|"), k=chance.randrange(12)))
        spans = [(at, at + 3, "party") for at in chance.choices(range(len(text) + 1), k=2)]
        subjects = [stance.subject for stance in travel_models.stances.read(text, spans)]
        assert len(subjects) == len(set(subjects))
        assert set(subjects) <= {"dates", "budget", "party", None}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2400 and no more", "budget fixed"),
        ("we are not able to leave on [another day](dates)", "dates fixed"),
    ],
)
def test_values_may_be_left_open_or_cover_part_of_a_wording(travel_models, text, expected):
    assert described(travel_models.stances, text) == expected
