"""What a report is made from. All text must be masked already; the report only escapes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tactful.flow.flow import Flow

# "built_in" is a move that every assistant has: greeting, reading back, saying goodbye.
Became = Literal["question", "statement", "answer", "system", "built_in", "dropped"]


@dataclass(frozen=True)
class State:
    """One kind of thing that agents say or do."""

    name: str
    became: Became
    count: int
    """Its utterances in the whole corpus."""
    examples: Sequence[str] = ()
    """The most typical first."""
    target: str = ""
    """The slot, step, fact or move that it became."""


@dataclass(frozen=True)
class Conversation:
    symbols: Sequence[str]
    """In order: a key of `Task.states` for each agent move, `user:<act>` for each customer's."""
    outcome: str | None = None
    """As the transcripts have it: "resolved", "no", "4"."""


@dataclass(frozen=True)
class Agreement:
    """Of the agent's moves in held-out dialogs, how many the assistant would have made too."""

    agreed: int
    moves: int
    dialogs: int


@dataclass(frozen=True)
class Task:
    name: str
    label: str
    conversations: Sequence[Conversation]
    states: Mapping[str, State]
    """By symbol. Use the flow's own symbol where a state has one, so that its rules get names."""
    flow: Flow | None = None
    agreement: Agreement | None = None
    hands_off: bool = False
    """The topic was too thin to learn, so the assistant passes it to a person."""
    openings: Sequence[str] = ()
    """Typical first messages of customers."""


@dataclass(frozen=True)
class Content:
    tasks: Sequence[Task]
    dialogs: int
    """In the whole corpus, including those that are in no task."""
    messages: int
    sources: Sequence[str] = ()
    """File names, without their folders."""
    notes: Sequence[str] = ()
    """What was left out or reinterpreted."""
