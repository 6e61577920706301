"""What a user can say about their transcripts when the files do not say it themselves."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """One field for each command-line option, which error messages name."""

    # --agent, --user, --system: speakers' names, in any letter case; "*" stands for any text.
    agents: Sequence[str] = ()
    users: Sequence[str] = ()
    systems: Sequence[str] = ()
    # --text-column and so on. In JSON a column is a key.
    text_column: str | None = None
    speaker_column: str | None = None
    dialog_column: str | None = None
    topic_column: str | None = None
    outcome_column: str | None = None
    time_column: str | None = None
