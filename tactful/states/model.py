"""Fitted states, which tag the agent's turns in any dialog."""

import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import pairwise_distances_argmin_min

from tactful.corpus.dialogs import Turn
from tactful.errors import TactfulError
from tactful.language.encoder import Encoder, Vectors
from tactful.states.context import DIRECTIONS, ContextSpace
from tactful.states.embedding import BATCH, Embedder
from tactful.states.ngrams import NgramSpace
from tactful.states.segments import is_question, split_segments

Progress = Callable[[int, int], None]
"""Told how many distinct segments are done, and of how many."""

_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Segment:
    text: str
    state: str
    is_question: bool
    part: int
    """Which of the turn's messages it comes from."""
    distance: float
    """From the centre of its state: near 0 for the usual wording, near 1 for something else."""


@dataclass(frozen=True, slots=True)
class TurnStates:
    segments: tuple[Segment, ...]
    main: str
    """The state of the segment that best stands for the whole turn."""

    @property
    def states(self) -> tuple[str, ...]:
        """Each state once, in the order spoken."""
        return tuple(dict.fromkeys(segment.state for segment in self.segments))


Tagged = list[list[TurnStates | None]]
"""For each dialog and each of its turns, the states; None for a turn that is not the agent's."""


class Placed(NamedTuple):
    cluster: int
    distance: float
    role: Vectors


@dataclass(frozen=True, eq=False)
class StateModel:
    """Numbers and the states' names: none of the transcripts' text."""

    space: ContextSpace | NgramSpace
    centres: Vectors
    names: tuple[str, ...]
    """The state of each centre. Several centres may share one."""

    def assign(
        self,
        dialogs: Sequence[Sequence[Turn]],
        *,
        encoder: Encoder | None = None,
        progress: Progress | None = None,
    ) -> Tagged:
        """Tag dialogs whose text is masked as the fitted ones' was."""
        placed = self.place(distinct_segments(dialogs), Embedder(encoder), progress)
        return self.tag(dialogs, placed)

    def renamed(self, names: Mapping[str, str]) -> "StateModel":
        """Giving two states one name merges them."""
        return replace(self, names=tuple(names.get(name, name) for name in self.names))

    def place(
        self, texts: Sequence[str], embedder: Embedder, progress: Progress | None = None
    ) -> dict[str, Placed]:
        placed: dict[str, Placed] = {}
        for start in range(0, len(texts), BATCH):
            batch = texts[start : start + BATCH]
            if isinstance(self.space, ContextSpace):
                vectors = self.space.vectors(batch, embedder.embed(batch))
                roles = vectors[:, :DIRECTIONS].copy()
            else:
                vectors = self.space.vectors(batch)
                roles = np.ones((len(batch), 1), dtype=np.float32)
            nearest, distances = pairwise_distances_argmin_min(vectors, self.centres)
            found = map(Placed, nearest.tolist(), distances.tolist(), roles)
            placed.update(zip(batch, found, strict=True))
            if progress:
                progress(len(placed), len(texts))
        return placed

    def tag(self, dialogs: Sequence[Sequence[Turn]], placed: Mapping[str, Placed]) -> Tagged:
        return [
            [self._tag_turn(turn, placed) if turn.speaker == "agent" else None for turn in dialog]
            for dialog in dialogs
        ]

    def _tag_turn(self, turn: Turn, placed: Mapping[str, Placed]) -> TurnStates:
        segments = tuple(
            Segment(
                text,
                self.names[placed[text].cluster],
                is_question(text),
                part,
                round(placed[text].distance, 3),
            )
            for part, text in turn_segments(turn)
        )
        if len(segments) == 1:
            return TurnStates(segments, segments[0].state)
        roles = np.array([placed[segment.text].role for segment in segments])
        shares = word_shares([segment.text for segment in segments])
        # Among equals, as when there are no roles, the longest.
        _, _, main = max(zip(roles @ (shares @ roles), shares, range(len(shares)), strict=True))
        return TurnStates(segments, segments[main].state)

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self.space, field.name) for field in fields(self.space)}
        arrays |= {"format": _FORMAT, "centres": self.centres, "names": self.names}
        # Not np.savez, whose time stamps would make equal models differ.
        with zipfile.ZipFile(path, "w") as archive:
            for name, array in arrays.items():
                with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w") as member:
                    np.save(member, np.asarray(array), allow_pickle=False)

    @classmethod
    def load(cls, path: Path) -> "StateModel":
        try:
            with np.load(path, allow_pickle=False) as arrays:
                if arrays["format"] != _FORMAT:
                    raise ValueError("another version of Tactful wrote it")
                kind = ContextSpace if "directions" in arrays else NgramSpace
                space = kind(*(arrays[field.name] for field in fields(kind)))
                return cls(space, arrays["centres"], tuple(arrays["names"].tolist()))
        except (OSError, EOFError, ValueError, KeyError, TypeError, zipfile.BadZipFile):
            raise TactfulError(
                "is missing, damaged or from another version. Run `tactful learn` to write it.",
                path=path,
            ) from None


def turn_segments(turn: Turn) -> list[tuple[int, str]]:
    """Each segment, after the number of its message."""
    return [(n, text) for n, part in enumerate(turn.parts) for text in split_segments(part.text)]


def distinct_segments(dialogs: Sequence[Sequence[Turn]]) -> list[str]:
    agent_turns = (turn for dialog in dialogs for turn in dialog if turn.speaker == "agent")
    return list(dict.fromkeys(text for turn in agent_turns for _, text in turn_segments(turn)))


def word_shares(segments: Sequence[str]) -> NDArray[np.float64]:
    """How much of a turn each of its segments is."""
    lengths = np.array([len(text.split()) or 1 for text in segments], dtype=np.float64)
    return lengths / sum(lengths.tolist())
