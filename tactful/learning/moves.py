"""What each of the agent's segments does, and which question each answer belongs to (§3.3)."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tactful.corpus.masking import Masked
from tactful.learning.chats import Chat
from tactful.learning.details import (
    NIGHTS,
    SOME_DATE,
    SOME_PLACE,
    Detail,
    asks_yes_or_no,
    details_asked,
)
from tactful.states import Segment, TurnStates
from tactful.states.naming import general_move

_BUILT_IN = {
    "greet": "greet",
    "ask_how_to_help": "prompt",
    "ask_to_confirm": "confirm",
    "read_back": "confirm",
    "ask_anything_else": "anything_else",
    "say_goodbye": "goodbye",
}
_UNMARKED_REQUEST = re.compile(r"(?i)\b(?:need|whats|what is|start with|and (?:also )?your)\b")
_PROPOSAL = re.compile(
    r"(?i)^(?:\w+\W+)?(?:would you like|do you (?:want|wish)|shall i|should i|(?:how|what) about)\b"
)
_READ_BACK = re.compile(r"(?i)\bconfirm\b.*\[|\[.*\b(?:correct|right)\?")
_MOST = 0.4
_SELDOM_TOGETHER = 0.2


@dataclass(frozen=True, slots=True)
class Move:
    turn: int
    segment: Segment
    details: tuple[Detail, ...] = ()
    built_in: str | None = None
    """The move of every assistant's that it stands for, such as "confirm"."""

    @property
    def state(self) -> str:
        return self.segment.state

    @property
    def kind(self) -> str:
        return self.built_in or ("ask" if self.details or self.segment.is_question else "say")


@dataclass(frozen=True, eq=False)
class Record:
    """One conversation, with the agent's part understood."""

    chat: Chat
    moves: tuple[Move, ...]

    @property
    def details(self) -> list[Detail]:
        return list(dict.fromkeys(detail for move in self.moves for detail in move.details))

    def in_turn(self, turn: int) -> list[Move]:
        return [move for move in self.moves if move.turn == turn]

    def answer(self, move: Move) -> list[Masked]:
        return self.chat.messages(move.turn + 1) if move.turn + 1 < len(self.chat.turns) else []


@dataclass(frozen=True)
class _Habit:
    """What most of a state's segments do."""

    built_in: str | None = None
    detail: Detail | None = None
    authored: bool = False


def understand(
    chats: Sequence[Chat],
    tagged: Sequence[Sequence[TurnStates | None]],
    *,
    dropped: Collection[str] = (),
    authored: Collection[str] = (),
) -> list[Record]:
    """A state that the author has named `ask_x` asks for the slot x, whatever its wording."""
    members: dict[str, list[Segment]] = defaultdict(list)
    for _, segment in (pair for turns in tagged for pair in _segments(turns)):
        members[segment.state].append(segment)
    habits = {name: _habit(name, said, name in authored) for name, said in members.items()}
    records = [
        Record(
            chat,
            tuple(
                _move(turn, segment, habits[segment.state])
                for turn, segment in _segments(turns)
                if segment.state not in dropped
            ),
        )
        for chat, turns in zip(chats, tagged, strict=True)
    ]
    return _with_details(records, _one_for_each_name(records))


def _segments(turns: Sequence[TurnStates | None]) -> Iterator[tuple[int, Segment]]:
    return ((n, segment) for n, turn in enumerate(turns) if turn for segment in turn.segments)


def _own_details(segment: Segment) -> tuple[Detail, ...]:
    if _READ_BACK.search(segment.text):
        return ()
    if segment.is_question:
        return details_asked(segment.text)
    asks = _UNMARKED_REQUEST.search(segment.text) and "[" not in segment.text
    return tuple(each for each in details_asked(segment.text) if each.exact) if asks else ()


def _habit(name: str, segments: Sequence[Segment], authored: bool) -> _Habit:
    sample = segments[:: 1 + len(segments) // 500]
    texts = [segment.text for segment in sample]
    asks = 2 * sum(segment.is_question for segment in sample) > len(sample)
    votes = Counter(detail.name for segment in sample for detail in _own_details(segment)[:1])
    usual = next((each for each, n in votes.most_common(1) if n >= _MOST * len(sample)), None)
    details = Counter(d for segment in sample for d in _own_details(segment) if d.name == usual)
    detail = details.most_common(1)[0][0] if details else None
    subject = name.removeprefix("ask_")
    words = subject.replace("_", " ")
    if not detail and asks and 2 * sum(map(asks_yes_or_no, texts)) > len(texts):
        detail = Detail(subject, "yes_no", words)
    move = _BUILT_IN.get(name) or _BUILT_IN.get(general_move(texts, asks) or "")
    if authored and name.startswith("ask_") and name not in _BUILT_IN:
        detail = detail or Detail(subject, "text", words)
        label = detail.label if detail.name == subject else words
        return _Habit(detail=replace(detail, name=subject, label=label), authored=True)
    if move:
        return _Habit(move)
    if not detail and 2 * sum(bool(_PROPOSAL.search(text)) for text in texts) > len(texts):
        return _Habit("offer")
    return _Habit(detail=detail)


def _move(turn: int, segment: Segment, habit: _Habit) -> Move:
    own, usual = _own_details(segment), habit.detail
    if usual and habit.authored:
        return Move(turn, segment, (usual,))
    if usual and len(own) == 1 and _is_rewording(own[0], usual):
        own = (usual,)
    elif usual and not own and segment.is_question and not segment.is_stray:
        # "What is it?" asks what its state asks. A yes-or-no question has to be one.
        own = (usual,) if usual.type != "yes_no" or asks_yes_or_no(segment.text) else ()
    if own and (not habit.built_in or any(each.exact or each.type != "text" for each in own)):
        return Move(turn, segment, own)
    return Move(turn, segment, (), "confirm" if _READ_BACK.search(segment.text) else habit.built_in)


def _is_rewording(own: Detail, usual: Detail) -> bool:
    if usual.name.endswith(f"_{own.name}") and own.type == usual.type:
        return True  # "the address", where most say "the new address"
    if own.exact or usual.exact or usual.type == "yes_no":
        return False
    opposite = own.role and usual.role and own.role != usual.role
    return own.type in (usual.type, "text") and not opposite


def _one_for_each_name(records: Sequence[Record]) -> dict[Detail, Detail]:
    """Each detail's commonest form. A bare "where?" is the place that its dialogs lack."""
    counts = Counter(detail for record in records for detail in record.details)
    by_name: dict[str, Detail] = {}
    for detail, _ in counts.most_common():
        by_name.setdefault(detail.name, detail)
    # From check-in to check-out, three "days" are three nights.
    if "days" in by_name and any(each.label.startswith("check-") for each in counts):
        by_name["days"] = NIGHTS
    asked = [{detail.name for detail in record.details} for record in records]
    for vague in SOME_PLACE, SOME_DATE:
        with_it = [names for names in asked if vague.name in names]
        rivals = [d for d in by_name.values() if d.type == vague.type and d.name != vague.name]
        for rival in (each for each in rivals if each.role not in ("from", "end")):
            together = sum(rival.name in names for names in with_it)
            if together < _SELDOM_TOGETHER * len(with_it) <= counts[rival]:
                by_name[vague.name] = rival
                break
    return {detail: by_name[detail.name] for detail in counts}


def _with_details(records: Sequence[Record], forms: Mapping[Detail, Detail]) -> list[Record]:
    def reformed(move: Move) -> Move:
        details = tuple(dict.fromkeys(forms[detail] for detail in move.details))
        return move if details == move.details else replace(move, details=details)

    return [Record(record.chat, tuple(map(reformed, record.moves))) for record in records]
