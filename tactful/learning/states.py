"""A corpus's states, with the author's corrections, under the names they had before."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tactful.errors import TactfulError, suggest
from tactful.learning.chats import Chat
from tactful.learning.folder import STATE_EDITS, STATE_MODEL
from tactful.learning.moves import Record, understand
from tactful.learning.names import unused
from tactful.learning.progress import Progress
from tactful.ontology.loading import NAME
from tactful.states import Method, StateModel, discover_states
from tactful.states.model import Tagged
from tactful.yaml_source import Location, Section, YamlSource

_STAGE = "Finding states"


class _EditsFile(Section):
    format: Literal["1"] = "1"
    rename: dict[str, str] = {}
    merge: dict[str, list[str]] = {}
    drop: list[str] = []


@dataclass(frozen=True)
class StateEdits:
    names: dict[str, str] = field(default_factory=dict)
    dropped: frozenset[str] = frozenset()

    @classmethod
    def of(cls, project: Path, states: Collection[str]) -> "StateEdits":
        path = project / STATE_EDITS
        if not path.is_file():
            return cls()
        source = YamlSource.read(path)
        file = source.validate(_EditsFile)
        changes: list[tuple[Location, str, str]] = [
            *((("rename", old), old, new) for old, new in file.rename.items()),
            *((("merge", new), old, new) for new, olds in file.merge.items() for old in olds),
        ]
        known = {*states, *(new for _, _, new in changes)}
        direct: dict[str, str] = {}
        drops = [(("drop", n), name, name) for n, name in enumerate(file.drop)]
        for location, old, new in [*changes, *drops]:
            if old not in known:
                raise source.error(location, f'there is no state "{old}". {suggest(old, states)}')
            if not NAME.fullmatch(new):
                raise source.error(
                    location, f'write "{new}" in lower-case letters, digits and "_".'
                )
            if old != new and direct.setdefault(old, new) != new:
                raise source.error(location, f'"{old}" is already renamed to "{direct[old]}".')
        names = {old: _final(old, direct) for old in direct}
        return cls(names, frozenset(names.get(name, name) for name in file.drop))

    @property
    def mentioned(self) -> set[str]:
        return {*self.names, *self.names.values(), *self.dropped}


def _final(name: str, direct: dict[str, str]) -> str:
    """A state may be renamed, and then merged under its new name."""
    passed = [name]
    while passed[-1] in direct and direct[passed[-1]] not in passed:
        passed.append(direct[passed[-1]])
    return passed[-1]


@dataclass(frozen=True)
class Found:
    records: list[Record]
    model: StateModel
    """With the names from before the author's corrections."""
    tagged: Tagged
    dropped: Collection[str] = ()


def find_states(
    chats: Sequence[Chat],
    project: Path | None,
    *,
    count: int | None,
    method: Method,
    seed: int,
    progress: Progress,
) -> Found:
    saved = project / STATE_MODEL if project else None
    earlier = StateModel.load(saved) if saved and saved.is_file() else None
    # Mistakes in the corrections are reported before the long wait, where they can be.
    edits = StateEdits.of(project, earlier.names) if project and earlier else StateEdits()
    turns = [chat.turns for chat in chats]
    progress(_STAGE, 0, 1)
    found = discover_states(
        turns, count=count, method=method, seed=seed, progress=lambda n, of: progress(_STAGE, n, of)
    )
    model, names = found.model, {}
    if project and not earlier:
        edits = StateEdits.of(project, model.names)
    elif earlier and edits.mentioned and not _are_equal(earlier, model):
        names = _as_before(found.names_in(earlier), model.names, edits.mentioned)
        model = model.renamed(names)
    return _corrected(chats, model, _renamed(found.turns, names), edits)


def assign_states(chats: Sequence[Chat], project: Path, progress: Progress) -> Found:
    """With the states that a project has learned."""
    if not (project / STATE_MODEL).is_file():
        raise TactfulError(
            f"has no {STATE_MODEL}, so `tactful learn` did not make it. Without --project, the "
            "states are found in the transcripts.",
            path=project,
        )
    model = StateModel.load(project / STATE_MODEL)
    turns = [chat.turns for chat in chats]
    tagged = model.assign(turns, progress=lambda n, of: progress(_STAGE, n, of))
    return _corrected(chats, model, tagged, StateEdits.of(project, model.names))


def _are_equal(one: StateModel, other: StateModel) -> bool:
    return one.names == other.names and one.centres.tolist() == other.centres.tolist()


def _as_before(earlier: dict[str, str], names: Sequence[str], edited: set[str]) -> dict[str, str]:
    """Corrections name states, so those that they name must keep their names, and no other."""
    changes = {now: then for now, then in earlier.items() if then in edited}
    for name in (name for name in names if name in edited and name not in changes):
        changes[name] = unused(name, {*names, *edited, *changes.values()}, "new")
    return changes


def _renamed(tagged: Tagged, names: dict[str, str]) -> Tagged:
    return (
        [[turn and turn.renamed(names) for turn in turns] for turns in tagged] if names else tagged
    )


def _corrected(
    chats: Sequence[Chat], model: StateModel, tagged: Tagged, edits: StateEdits
) -> Found:
    tagged = _renamed(tagged, edits.names)
    records = understand(chats, tagged, dropped=edits.dropped, authored={*edits.names.values()})
    return Found(records, model, tagged, edits.dropped)
