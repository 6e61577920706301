import random

import numpy as np

from tactful.corpus.dialogs import Dialog, Utterance
from tactful.states import discover_states
from tactful.states.moves import fit_move_weights, move_shares

WARES = ["sofa", "kettle", "guitar", "lawnmower", "tent", "printer"]
SALE = {
    "ask": (["Which {} are you after?", "What sort of {} do you need?"], "A cheap {}."),
    "none": (["Sorry, we have no {} like that.", "I can't find such a {}."], "Any other {}?"),
    "offer": (["I can offer a {} for [money].", "I recommend our best {}."], "Is the {} heavy?"),
    "inform": (["The {} weighs [number] kilos.", "The {} is quite light."], "I'll take the {}."),
}


def test_few_states_follow_what_agents_do_and_not_what_they_sell(encoder):
    chance = random.Random(0)
    dialogs = []
    for ware in WARES * 5:
        lines = [
            Utterance(speaker, text.format(ware))
            for wordings, answer in SALE.values()
            for speaker, text in [("agent", chance.choice(wordings)), ("user", answer)]
        ]
        dialogs.append(Dialog("", tuple(lines)).turns())

    found = discover_states(dialogs, count=len(SALE), encoder=encoder)

    [path] = {tuple(turn.main for turn in dialog if turn) for dialog in found.turns}
    assert len(set(path)) == len(SALE)


def test_a_wording_that_was_guessed_wrong_joins_the_move_that_is_answered_like_it():
    wordings = np.repeat([0, 1, 2], [200, 200, 40])
    own = np.eye(3, dtype=np.float32)[wordings]
    guesses = np.array([[0.9, 0.1], [0.1, 0.9], [0.35, 0.65]], dtype=np.float32)[wordings]

    def move_of_the_third(answers):
        around = np.eye(2, dtype=np.float32)[np.array(answers)[wordings]]
        return move_shares(own, fit_move_weights(own, around, guesses))[-1].argmax()

    assert move_of_the_third([0, 1, 0]) == 0
    assert move_of_the_third([0, 1, 1]) == 1
