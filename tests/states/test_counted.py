import numpy as np

from tactful.states.counted import counted_centres


def states_of(positions, sizes, count, questions=()):
    """The state of each position on a line, when it is said `sizes` times in turns of its own."""
    vectors = np.repeat(np.float32(positions), sizes)[:, None]
    turns = np.arange(len(vectors))[:, None]
    asks = np.isin(vectors[:, 0], np.float32(questions))
    centres, groups = counted_centres(
        vectors, asks, turns, np.ones(len(turns)), count=count, seed=0
    )
    return [groups[abs(centres[:, 0] - position).argmin()] for position in positions]


def test_a_rare_move_gets_a_state_before_a_common_one_is_split():
    common, reworded, rare = states_of([0, 1, 3], [200, 200, 5], count=2)
    assert common == reworded != rare


def test_two_remarks_are_joined_before_two_questions_that_are_a_little_closer():
    ask, ask_other, say, say_other = states_of([0, 1, 5, 6.2], [9] * 4, count=3, questions=[0, 1])
    assert ask != ask_other
    assert say == say_other
