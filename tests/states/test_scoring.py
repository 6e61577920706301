import pytest

from tactful.evaluation.ordering import score_text
from tactful.evaluation.states import masked_turns, score_clusters
from tactful.language.encoder import shared_encoder


def test_splitting_an_act_costs_accuracy_but_not_purity():
    assert score_clusters([*"aaaabb", None], [0, 0, 1, 1, 2, 2, 2]) == pytest.approx((4 / 6, 1))


def test_only_the_eight_commonest_acts_are_scored():
    assert score_clusters([*"aabbccddeeffgghh", "rare"], [*"aabbccddeeffgghh", "a"]) == (1, 1)


def test_no_label_reaches_the_fitting(shop_dialogs):
    turns = masked_turns(shop_dialogs(3))
    assert {part.label for dialog in turns for turn in dialog for part in turn.parts} == {None}


def test_ordering_from_text_misses_only_the_pair_that_has_no_order(shop_dialogs, encoder):
    graph = {"name": "email", "email": "drop_off", "drop_off": "pick_up"}
    score = score_text(shop_dialogs(50), graph, encoder=encoder)
    assert (score.recovered, score.pairs, score.broken) == (5, 6, 0)
    assert score.cases > 100


def test_encoding_on_threads_changes_no_vector():
    texts = [f"Order {number} has left the depot." for number in range(40)]
    together = shared_encoder().encode(texts)
    assert all(
        (shared_encoder().encode([t])[0] == v).all() for t, v in zip(texts, together, strict=True)
    )
