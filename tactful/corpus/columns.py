"""Recognising the columns of a help-desk export, or the keys of its JSON."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.corpus.messages import NotTranscriptError
from tactful.corpus.options import ReadOptions
from tactful.corpus.speakers import ROLE_OF, named_role, usual_role
from tactful.errors import TactfulError, suggest
from tactful.tables import column_name


def _names(stems: str, endings: str = "") -> list[str]:
    return [stem + end for stem in stems.split() for end in ["", *endings.split()]]


# Each list has the likeliest name first.
TEXT = _names("text message utterance content body msg", "_text _body _content")
OTHER_TEXT = _names("plain_body comment_body comment sentence transcript value turn line reply")
DIALOG = _names(
    "dialog dialogue conversation conv convo chat ticket case thread session interaction call",
    "_id _number _no _uuid _key _ref",
)
_PEOPLE = "speaker author sender from party participant actor who sent_by created_by"
SPEAKER = [
    "role",
    *_names(_PEOPLE, "_role _type"),
    *_names("user_type user_role direction side source message_type type"),
]
AUTHOR = _names(_PEOPLE + " user", "_name _email") + _names("name username display_name")
PARTICIPANT = _names(
    "customer client visitor requester contact guest agent assignee operator",
    "_name _first_name _last_name _full_name _username",
) + _names("first_name last_name full_name")
TIME = _names(
    "timestamp time_stamp datetime date_time created_at sent_at created sent ts date time"
) + _names("message_time message_date message_timestamp created_time")
SEQUENCE = _names("turn_index turn_idx turn_number turn_no turn_id turn sequence seq message_index")
TOPIC = _names("topic category task flow issue_type contact_reason reason queue domain domains")
OUTCOME = _names("outcome resolution result resolved success disposition csat satisfaction")
KIND = _names("type message_type kind visibility event_type part_type comment_type")
# Yes-or-no columns, and what a yes means.
SIDE_FLAGS = {
    **dict.fromkeys(_names("is_agent from_agent is_staff is_admin is_bot outbound"), "agent"),
    **dict.fromkeys(_names("is_customer from_customer is_user inbound incoming"), "user"),
}
INTERNAL_FLAGS = {
    **dict.fromkeys(_names("private internal is_private is_internal is_note internal_note"), True),
    **dict.fromkeys(_names("public is_public"), False),
}
_FLAGS = {"true": True, "yes": True, "y": True, "1": True}
_FLAGS |= {"false": False, "no": False, "n": False, "0": False}


def flag(cell: str) -> bool | None:
    return _FLAGS.get(cell.lower())


def expected_columns(options: ReadOptions) -> list[str]:
    chosen = (options.text_column, options.speaker_column, options.dialog_column)
    return [*TEXT, *OTHER_TEXT, *DIALOG, *SPEAKER, *AUTHOR, *TIME, *filter(None, chosen)]


@dataclass(frozen=True)
class Columns:
    """Which column holds what. A name is empty where there is no such column."""

    text: str
    speaker: str
    author: str
    dialog: str
    topic: str
    outcome: str
    time: tuple[str, ...]
    sequence: str
    participants: tuple[str, ...]
    # In a table of exchanges, the customer's words and the agent's each have a column.
    sides: tuple[str, ...]


def recognise(
    names: Sequence[str], values: Callable[[str], list[str]], options: ReadOptions, path: Path
) -> Columns:
    """Match column names, and `values` of a column where its name leaves doubt, to their uses."""

    def present(usual: Sequence[str]) -> list[str]:
        return [name for name in dict.fromkeys(usual) if name in names]

    def pick(option: str, chosen: str | None, usual: Sequence[str]) -> str:
        if chosen is None:
            return next(iter(present(usual)), "")
        # Spaces and underscores are nobody's way to tell two columns apart.
        if column_name(chosen) not in names:
            raise TactfulError(
                f'has no column "{chosen}", given as {option}. {suggest(chosen, names)}', path=path
            )
        return column_name(chosen)

    texts = [name for name in present(TEXT) if _is_prose(values(name))] or present(TEXT)
    if len(texts) > 1 and options.text_column is None and "text" not in texts:
        raise TactfulError(
            f"could have its messages in {' or '.join(texts)}. Pass --text-column.", path=path
        )
    text = pick("--text-column", options.text_column, texts + OTHER_TEXT)
    sides = () if text else _sides(names)
    if not text and not sides:
        raise missing("the messages", "--text-column", names, path)

    def share_with_role(name: str) -> float:
        cells = values(name)
        if name in SIDE_FLAGS:
            return sum(flag(cell) is not None for cell in cells) / max(len(cells), 1)
        roles = {cell: usual_role(cell)[0] or named_role(cell, options) for cell in set(cells)}
        # A type column that only tells notes from messages does not say who spoke.
        if not {"agent", "user"} & set(roles.values()):
            return 0
        return sum(roles[cell] is not None for cell in cells) / len(cells)

    candidates = present([*SPEAKER, *SIDE_FLAGS, *AUTHOR, "author_id", "user_id", "sender_id"])
    shares = {name: share_with_role(name) for name in candidates if name != text}
    telling = sorted((name for name in shares if shares[name]), key=lambda name: -shares[name])
    speaker = pick("--speaker-column", options.speaker_column, [*telling, *AUTHOR, "role"])
    repeated = [
        name
        for name in present(["id", "sender_id"])
        if name != speaker and len(set(values(name))) < len(values(name))
    ]
    time = pick("--time-column", options.time_column, TIME)
    return Columns(
        text=text,
        speaker=speaker,
        author=next((n for n in present(AUTHOR) if n != speaker and shares.get(n, 1) < 1), ""),
        dialog=pick(
            "--dialog-column",
            options.dialog_column,
            [*(name for name in DIALOG if "_" in name), *DIALOG, *repeated],
        ),
        topic=pick("--topic-column", options.topic_column, TOPIC),
        outcome=pick("--outcome-column", options.outcome_column, OUTCOME),
        time=("date", "time") if time == "date" and "time" in names else tuple(present([time])),
        sequence=next((name for name in present(SEQUENCE) if name != text), ""),
        participants=tuple(name for name in present(PARTICIPANT) if name not in sides),
        sides=sides,
    )


def missing(what: str, option: str, names: Sequence[str], path: Path) -> NotTranscriptError:
    found = ", ".join(name[:40] for name in names[:30]) or "none"
    return NotTranscriptError(
        f"cannot tell which column holds {what}. Pass {option} NAME, or use the columns "
        f"dialog_id, speaker and text. Its columns are: {found}.",
        path=path,
    )


def _is_prose(cells: list[str]) -> bool:
    return any(cell and not cell.isdigit() for cell in cells)


def _sides(names: Sequence[str]) -> tuple[str, ...]:
    endings = ("", "text", "message", "utterance", "reply", "response", "input", "query", "said")
    sides = {
        name: ROLE_OF.get(name.partition("_")[0])
        for name in names
        if name.partition("_")[2] in endings
    }
    spoken = [name for name, role in sides.items() if role in ("agent", "user")]
    return tuple(spoken) if sorted(str(sides[n]) for n in spoken) == ["agent", "user"] else ()
