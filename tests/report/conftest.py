import random

import pytest

from tactful.flow.flow import Flow
from tactful.flow.ordering import fit_ordering
from tactful.flow.symbols import is_subtask
from tactful.report.content import Agreement, Content, Conversation, State, Task

BECAME = {"ask": "question", "use": "system", "bye": "built_in", "chat": "dropped"}


def _task(scripts, name="refund", examples=("Which one?",), **options):
    """From (words, outcome, times): a word in capitals is a customer's act, any other a state."""
    conversations = [
        Conversation(
            [f"user:{w.lower()}" if w.isupper() else f"agent:{w}" for w in words.split()], outcome
        )
        for words, outcome, times in scripts
        for _ in range(times)
    ]
    paths = [list(filter(is_subtask, each.symbols)) for each in conversations]
    said = [symbol for path in paths for symbol in path]
    states = {}
    for symbol in dict.fromkeys(said):
        word = symbol.removeprefix("agent:")
        became = BECAME.get(word.split("_")[0], "statement")
        states[symbol] = State(word, became, said.count(symbol), examples, word)
    flow = Flow(Flow.blank().fst, fit_ordering(paths))
    return Task(name, name, conversations, states, flow, **options)


@pytest.fixture(scope="session")
def make_task():
    return _task


@pytest.fixture(scope="session")
def tangled_task():
    """States that roughly keep an order, with the skips, swaps and repeats of real chats."""

    def make(states, seed, name="tangle"):
        chance = random.Random(seed)
        scripts = []
        for _ in range(150):
            chosen = [n for n in range(states) if chance.random() < 1 / (1.5 + n % 5)]
            chosen.sort(key=lambda n: n + chance.gauss(0, 2))
            chosen += chance.choices(range(states), k=chance.randrange(2))
            words = " INFORM ".join(f"{'ask' if n % 3 else 'say'}_detail_{n}" for n in chosen)
            scripts.append((f"REQUEST {words}", chance.choice(["yes", "no", None]), 1))
        return _task(scripts, name)

    return make


@pytest.fixture(scope="session")
def shop():
    refund = _task(
        [
            ("REQUEST ask_order INFORM ask_email INFORM use_refund THANK bye", "resolved", 24),
            ("REQUEST ask_email INFORM ask_order INFORM use_refund THANK bye", "resolved", 16),
            ("REQUEST ask_order INFORM ask_email INFORM refuse COMPLAIN bye", "escalated", 12),
            ("REQUEST ask_order INFORM chat_weather INFORM use_refund THANK bye", "resolved", 1),
        ],
        agreement=Agreement(agreed=30, moves=40, dialogs=10),
    )
    wholesale = _task([("REQUEST forward", None, 2)], "wholesale", hands_off=True)
    return Content([wholesale, refund], dialogs=55, messages=428, notes=["Blank rows: 3"])
