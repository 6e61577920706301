import pytest

from tactful.corpus.dialogs import Turn, Utterance
from tactful.errors import TactfulError
from tactful.states import StateModel, discover_states

SETTINGS = [{}, {"count": 5}, {"method": "ngrams", "count": 5}]


@pytest.mark.parametrize("options", SETTINGS)
def test_a_saved_model_tags_as_the_fitted_one_did(shop, encoder, tmp_path, options):
    found = discover_states(shop(20), encoder=encoder, **options)
    found.model.save(tmp_path / "states.npz")
    loaded = StateModel.load(tmp_path / "states.npz")
    assert loaded.assign(shop(20), encoder=encoder) == found.turns


@pytest.mark.parametrize("options", SETTINGS)
def test_the_same_input_and_seed_give_the_same_file(shop, encoder, tmp_path, options):
    for name in "ab":
        discover_states(shop(20), seed=3, encoder=encoder, **options).model.save(tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_the_file_holds_no_text_but_the_names(shop, encoder, tmp_path):
    discover_states(shop(20), encoder=encoder).model.save(tmp_path / "states.npz")
    content = (tmp_path / "states.npz").read_bytes()
    assert "email".encode("utf-32-le") in content
    for word in "suits", "fixed", "would":
        assert word.encode() not in content
        assert word.encode("utf-32-le") not in content


def test_new_wording_gets_its_state_and_a_stranger_is_far_from_any(shop, encoder):
    model = discover_states(shop(30), encoder=encoder).model
    texts = "Please tell me your email address.", "Do penguins sleep standing?"
    turns = [Turn("agent", (Utterance("agent", text),)) for text in texts]
    [[known, stranger]] = model.assign([turns], encoder=encoder)
    assert known.main == "ask_email_address"
    assert known.segments[0].distance < 0.8 < stranger.segments[0].distance


def test_a_stray_is_no_use_of_its_nearest_state_even_after_loading(shop, encoder, tmp_path):
    discover_states(shop(30), encoder=encoder).model.save(tmp_path / "states.npz")
    turn = Turn("agent", (Utterance("agent", "Penguins sleep standing. What is your name?"),))
    [[tagged]] = StateModel.load(tmp_path / "states.npz").assign([[turn]], encoder=encoder)
    assert [segment.is_stray for segment in tagged.segments] == [True, False]
    assert tagged.states == ("ask_name",)


def test_renames_and_merges_carry_over_but_not_to_a_new_state(shop, encoder):
    edits = {"ask_name": "who", "greet": "opening", "ask_how_to_help": "opening"}
    earlier = discover_states(shop(20, without=["email"]), encoder=encoder).model.renamed(edits)
    names = discover_states(shop(50, seed=1), encoder=encoder).names_in(earlier, encoder=encoder)
    assert edits.items() <= names.items()
    assert names["say_goodbye"] == "say_goodbye"
    assert "ask_email_address" not in names


@pytest.mark.parametrize("content", [None, b"", b"words", b"PK\x03\x04broken"])
def test_a_damaged_file_says_how_to_get_a_new_one(tmp_path, content):
    if content is not None:
        (tmp_path / "states.npz").write_bytes(content)
    with pytest.raises(TactfulError, match=r"states\.npz: .*tactful learn"):
        StateModel.load(tmp_path / "states.npz")
