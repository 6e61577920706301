"""How the events of a conversation are spelled in a flow."""

END = "end"


def user(act: str) -> str:
    return f"user:{act}"


def agent(move: str) -> str:
    return f"agent:{move}"


def ask(slot: str) -> str:
    return agent(f"ask:{slot}")


def step(name: str) -> str:
    return agent(f"step:{name}")


def is_subtask(symbol: str) -> bool:
    """Only what the agent does is ordered: customers may say anything at any time."""
    return symbol != END and not symbol.startswith(user(""))
