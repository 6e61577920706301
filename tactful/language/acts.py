"""Dialog acts: the intents that every assistant understands, whatever its domain."""

from collections.abc import Container

from tactful.language.wording import DATA, read_examples

ACTS = (
    "greet",
    "goodbye",
    "thank",
    "affirm",
    "deny",
    "inform",
    "show_options",
    "ask_alternative",
    "select",
    "accept",
    "ask_question",
    "dont_care",
    "complain",
    "change",
    "start_over",
    "cancel",
    "repeat",
    "ask_why",
    "ask_human",
    "ask_bot",
    "ask_help",
    "wait",
    "out_of_scope",
)


def builtin_examples() -> dict[str, list[str]]:
    return read_examples(DATA / "acts.yml")


def act_of(intent: str, tasks: Container[str]) -> str:
    """A task's name is a request; an intent that an author added is "other"."""
    if intent in tasks:
        return "request"
    return intent if intent in ACTS else "other"
