import random

import pytest

from tactful.corpus.dialogs import Dialog, Utterance
from tactful.evaluation.states import RememberingEncoder

# A model-written repair shop: each step's wordings, and what the customer answers.
STEPS = {
    "greeting": (
        ["Hello, how can I help you?", "Hi, how may I help you today?"],
        ["My bike needs a repair.", "I want to get my bike fixed."],
    ),
    "name": (
        ["What is your name?", "May I have your name?", "Could you give me your name please?"],
        ["I am [name].", "[name]"],
    ),
    "email": (
        ["What is your email address?", "Can I have your email address?"],
        ["[email]", "Write to [email]."],
    ),
    "drop_off": (
        ["Which day will you drop the bike off?", "When would you like to drop the bike off?"],
        ["On [date].", "[date] suits me."],
    ),
    "pick_up": (
        ["Which day will you pick the bike up?", "When would you like to pick the bike up?"],
        ["On [date].", "[date] suits me."],
    ),
    "price": (
        ["The repair costs [money].", "The repair will cost you [money]."],
        ["That is fine, thanks.", "Great, thank you."],
    ),
    "farewell": (["Goodbye!", "Have a nice day."], []),
}


def _shop_dialogs(count, *, seed=0, without=()):
    chance = random.Random(seed)
    dialogs = []
    for number in range(count):
        steps = list(STEPS)
        steps[1:3] = chance.sample(steps[1:3], 2)
        utterances = []
        for step in (step for step in steps if step not in without):
            wordings, answers = STEPS[step]
            utterances.append(Utterance("agent", chance.choice(wordings), label=step))
            if answers:
                utterances.append(Utterance("user", chance.choice(answers)))
        dialogs.append(Dialog(str(number), tuple(utterances)))
    return dialogs


@pytest.fixture(scope="session")
def shop_dialogs():
    return _shop_dialogs


@pytest.fixture(scope="session")
def shop():
    return lambda *args, **options: [each.turns() for each in _shop_dialogs(*args, **options)]


@pytest.fixture(scope="session")
def encoder():
    return RememberingEncoder()
