import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tactful.errors import TactfulError
from tactful.reasoning.prolog import term
from tactful.reasoning.rulebook import Conclusion, Rulebook

NAMES = {
    "believes": ["sad"],
    "value": ["note", "size"],
    "known": ["note", "size"],
    "skip": ["note", "size"],
    "hand_off": [""],
}
SAD = term("belief", term("sad"), 0.9)


@pytest.fixture
def rules(tmp_path):
    def load(*sources):
        paths = [tmp_path / f"it's {number}.pl" for number in range(len(sources))]
        for path, source in zip(paths, sources, strict=True):
            path.write_bytes(source.encode())
        return Rulebook(paths, NAMES)

    return load


def note(text):
    return term("value", term("note"), term("text", text))


def test_conclusions_carry_their_rules_name_across_files(rules):
    book = rules(
        "rule(gentle, [skip(size)]) :- believes(sad).",
        "\ufeff% saved on Windows\r\nrule(big, [hand_off]) :-\r\n  value(size, N), N > 2.5.\r\n",
    )
    assert book.conclude([SAD, term("value", term("size"), 3)]) == [
        Conclusion("gentle", "skip", "size"),
        Conclusion("big", "hand_off", ""),
    ]
    assert book.conclude([term("belief", term("sad"), 0.4)]) == []


def test_rulebooks_and_turns_do_not_leak_into_each_other(rules):
    first = rules("rule(one, [skip(size)]) :- believes(sad).")
    second = rules("rule(two, [skip(note)]) :- believes(sad).")
    assert [each.rule for each in first.conclude([SAD]) + second.conclude([SAD])] == ["one", "two"]
    assert first.conclude([]) == []


def test_text_matches_in_any_case_and_either_quotes(rules):
    book = rules("rule(a, [skip(size)]) :- value(note, 'Zürich'), value(note, \"ZÜRICH\").")
    assert book.conclude([note("zürich")])
    assert not book.conclude([note("zurich")])


def test_a_customers_text_is_only_ever_data(rules):
    book = rules("rule(same, [skip(size)]) :- value(note, T), string_length(T, N), value(size, N).")
    chance = random.Random(0)
    pieces = ['"', "'", "\\", ")", "]", "), halt, (", ". ", "\n", "%", "`", "0'", "😀", "\0", "X"]
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=chance.randint(0, 12)))
        assert book.conclude([note(text), term("value", term("size"), len(text))]), repr(text)


def test_an_atom_cannot_be_made_of_arbitrary_text(rules):
    with pytest.raises(ValueError, match="atom"):
        rules("").conclude([term("known", term("x'), halt, ('"))])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("rule(a, [skip(size)]).\n\nrule(b, [skip(size)] :- true.", r":3: syntax error"),
        ("rule(a, [skip(size)]) :- true\n", "syntax error"),
        ("\nrule(a, [skip(size)]) :- beleives(sad).", ":2: there is no predicate beleives/1"),
        ("rule(a, [skip(size)]) :- \\+ believes(sadd).", 'Did you mean "sad"'),
        ("rule(a, [skipp(size)]).", 'Did you mean "skip"'),
        ("rule(a, skip(size)).", "write a rule as"),
        ("believes(sad).", "cannot be redefined"),
        ("loop :- loop.\n:- loop.", ":2: this never finishes"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(rules, source, message):
    with pytest.raises(TactfulError, match=message):
        rules(source)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("loop", "never finishes"),
        ("repeat, fail", "never finishes"),
        ("between(1, inf, _)", "never finishes"),
        ("value(note, T), T > 3", "raised type_error"),
    ],
)
def test_a_rule_that_fails_to_run_is_an_error_and_the_next_query_works(rules, body, message):
    book = rules(f"loop :- loop, true.\nrule(bad, [skip(size)]) :- believes(sad), {body}.")
    with pytest.raises(TactfulError, match=f":2: .*{message}") as error:
        book.conclude([SAD, note("a secret")])
    assert "secret" not in str(error.value)
    assert book.conclude([]) == []


def test_queries_from_several_threads_take_turns(rules):
    book = rules("rule(a, [skip(size)]) :- believes(sad).")
    with ThreadPoolExecutor(3) as pool:
        counts = pool.map(lambda n: len(book.conclude([SAD] * (n % 2))), range(200))
    assert list(counts) == [0, 1] * 100


def test_a_condition_is_no_conclusion(rules):
    with pytest.raises(TactfulError, match='"known" is not a conclusion'):
        rules("rule(a, [known(size)]).").conclude([])
