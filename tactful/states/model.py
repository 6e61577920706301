"""Fitted states, which tag the agent's turns in any dialog."""

import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from math import inf
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics.pairwise import euclidean_distances

from tactful.corpus.dialogs import Turn
from tactful.errors import TactfulError
from tactful.language.encoder import Encoder, Vectors
from tactful.states.context import ContextSpace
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
    is_stray: bool = False
    """Too far from every state to count as a use of the nearest."""


@dataclass(frozen=True, slots=True)
class TurnStates:
    segments: tuple[Segment, ...]
    main: str
    """The state of the segment that best stands for the whole turn."""

    @property
    def states(self) -> tuple[str, ...]:
        """Each state once, in the order spoken. Strays are left out, so there may be none."""
        return tuple(dict.fromkeys(each.state for each in self.segments if not each.is_stray))

    def renamed(self, names: Mapping[str, str]) -> "TurnStates":
        segments = (replace(s, state=names.get(s.state, s.state)) for s in self.segments)
        return TurnStates(tuple(segments), names.get(self.main, self.main))


Tagged = list[list[TurnStates | None]]
"""For each dialog and each of its turns, the states; None for a turn that is not the agent's."""
Placed = dict[str, Vectors]
"""For each segment, its squared distance from each centre."""


@dataclass(frozen=True, eq=False)
class StateModel:
    """Numbers and the states' names: none of the transcripts' text."""

    space: ContextSpace | NgramSpace
    centres: Vectors
    names: tuple[str, ...]
    """The state of each centre. Several centres may share one."""
    cohesion: float = 0.0
    """How far the rest of a turn sways each of its segments, from 0 to 1."""
    reach: float = inf
    """The distance from which a segment is a stray."""

    @property
    def splits(self) -> bool:
        """The paper's method takes each message whole."""
        return isinstance(self.space, ContextSpace)

    def assign(
        self,
        dialogs: Sequence[Sequence[Turn]],
        *,
        encoder: Encoder | None = None,
        progress: Progress | None = None,
    ) -> Tagged:
        """Tag dialogs whose text is masked as the fitted ones' was."""
        placed = self.place(
            distinct_segments(dialogs, split=self.splits), Embedder(encoder), progress
        )
        return self.tag(dialogs, placed)

    def renamed(self, names: Mapping[str, str]) -> "StateModel":
        """Giving two states one name merges them."""
        return replace(self, names=tuple(names.get(name, name) for name in self.names))

    def place(
        self, texts: Sequence[str], embedder: Embedder, progress: Progress | None = None
    ) -> Placed:
        placed: Placed = {}
        for start in range(0, len(texts), BATCH):
            batch = texts[start : start + BATCH]
            if isinstance(self.space, ContextSpace):
                vectors = self.space.vectors(batch, embedder.embed(batch))
            else:
                vectors = self.space.vectors(batch)
            distances = euclidean_distances(vectors, self.centres, squared=True)
            placed.update(zip(batch, distances, strict=True))
            if progress:
                progress(len(placed), len(texts))
        return placed

    def tag(self, dialogs: Sequence[Sequence[Turn]], placed: Placed) -> Tagged:
        return [
            [self._tag_turn(turn, placed) if turn.speaker == "agent" else None for turn in dialog]
            for dialog in dialogs
        ]

    def _tag_turn(self, turn: Turn, placed: Placed) -> TurnStates:
        parts, texts = zip(*turn_segments(turn, split=self.splits), strict=True)
        own = np.array([placed[text] for text in texts])
        # The mean of squared distances ranks the centres as the turn's mean vector would.
        whole = word_shares(texts) @ own
        nearest = ((1 - self.cohesion) * own + self.cohesion * whole).argmin(axis=1)
        distances = [round(float(row[at]) ** 0.5, 2) for row, at in zip(own, nearest, strict=True)]
        segments = tuple(
            Segment(text, self.names[at], is_question(text), part, distance, distance >= self.reach)
            for part, text, at, distance in zip(parts, texts, nearest, distances, strict=True)
        )
        return TurnStates(segments, segments[whole[nearest].argmin()].state)

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self.space, field.name) for field in fields(self.space)}
        arrays |= {
            "format": _FORMAT,
            "centres": self.centres,
            "names": self.names,
            "cohesion": self.cohesion,
            "reach": self.reach,
        }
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
                return cls(
                    space,
                    arrays["centres"],
                    tuple(arrays["names"].tolist()),
                    float(arrays["cohesion"]),
                    float(arrays["reach"]),
                )
        except (OSError, EOFError, ValueError, KeyError, TypeError, zipfile.BadZipFile):
            raise TactfulError(
                "is missing, damaged or from another version. Delete it, and `tactful learn` will "
                "write it afresh.",
                path=path,
            ) from None


def turn_segments(turn: Turn, *, split: bool) -> list[tuple[int, str]]:
    """Each segment, after the number of its message."""
    return [
        (number, text)
        for number, part in enumerate(turn.parts)
        for text in (split_segments(part.text) if split else [part.text])
    ]


def distinct_segments(dialogs: Sequence[Sequence[Turn]], *, split: bool) -> list[str]:
    turns = (turn for dialog in dialogs for turn in dialog if turn.speaker == "agent")
    return list(dict.fromkeys(t for turn in turns for _, t in turn_segments(turn, split=split)))


def word_shares(segments: Sequence[str]) -> NDArray[np.float64]:
    """How much of a turn each of its segments is."""
    lengths = np.array([len(text.split()) or 1 for text in segments], dtype=np.float64)
    return lengths / sum(lengths.tolist())
