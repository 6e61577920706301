"""Find the states of a corpus by clustering what its agents say (Chhabra et al. 2019, §3.2)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice
from math import log
from typing import Literal, NamedTuple, get_args

import numpy as np

from tactful.corpus.dialogs import Turn, Utterance
from tactful.errors import TactfulError, suggest
from tactful.language.encoder import Encoder, Vectors
from tactful.states import counted, natural
from tactful.states.context import ContextSpace, fit_context_space
from tactful.states.embedding import Embedder
from tactful.states.model import (
    Progress,
    Segment,
    StateModel,
    Tagged,
    distinct_segments,
    turn_segments,
    word_shares,
)
from tactful.states.moves import guess_moves
from tactful.states.naming import general_move, name_states
from tactful.states.ngrams import NgramSpace, fit_ngram_states
from tactful.states.segments import is_question

Method = Literal["context", "ngrams"]

MAX_STATES = 500
_FITTED_SEGMENTS = 20_000
_HABIT = 0.05
_DRIFT = 0.3
_EXAMPLES = 20
_NAMING_SEGMENTS = 300


@dataclass(frozen=True)
class State:
    name: str
    size: int
    """Its number of segments."""
    is_question: bool
    examples: tuple[str, ...]
    """Distinct masked segments, the most typical first. All ask if the state does, else none."""


@dataclass(frozen=True)
class States:
    states: tuple[State, ...]
    """Largest first."""
    turns: Tagged
    model: StateModel

    def names_in(self, earlier: StateModel, *, encoder: Encoder | None = None) -> dict[str, str]:
        """What an earlier model called each state, leaving out states that are new.

        States that an author merged with `StateModel.renamed` come back under one name.
        """
        texts = list(dict.fromkeys(text for state in self.states for text in state.examples))
        turns = [Turn("agent", (Utterance("agent", text),)) for text in texts]
        then, now = (
            {text: tagged.segments[0] for text, tagged in zip(texts, dialog, strict=True) if tagged}
            for model in (earlier, self.model)
            for dialog in model.assign([turns], encoder=encoder)
        )
        names = {}
        for state in self.states:
            votes = Counter(
                then[text].state
                for text in state.examples
                # Every text has a nearest state, even if none is about the same thing.
                if then[text].distance <= now[text].distance + _DRIFT
            )
            for name, count in votes.most_common(1):
                if 2 * count > len(state.examples):
                    names[state.name] = name
        return names


class _Occurrence(NamedTuple):
    text: str
    dialog: int
    position: int
    share: float
    neighbours: tuple[str, str]


def discover_states(
    dialogs: Sequence[Sequence[Turn]],
    *,
    count: int | None = None,
    method: Method = "context",
    seed: int = 0,
    encoder: Encoder | None = None,
    progress: Progress | None = None,
) -> States:
    """Cluster the agent's segments into at most `count` states, or as many as they need.

    Each dialog is its turns (`Dialog.turns()`), with their text masked. System turns are ignored.
    """
    if method not in get_args(Method):
        raise TactfulError(f'there is no method "{method}". {suggest(method, get_args(Method))}')
    if count is not None and not 1 <= count <= MAX_STATES:
        raise TactfulError(f"the number of states must be from 1 to {MAX_STATES}, not {count}.")
    if not 0 <= seed < 2**32:
        raise TactfulError(f"the seed must be from 0 to {2**32 - 1}, not {seed}.")
    split = method == "context"
    texts = distinct_segments(dialogs, split=split)
    if not texts:
        raise TactfulError("the agent says nothing in these dialogs, so they have no states.")
    furthest = 0

    def report(done: int, _total: int = 0) -> None:
        # Placing passes again over the segments that fitting encoded.
        nonlocal furthest
        furthest = max(furthest, done)
        if progress:
            progress(furthest, len(texts))

    sample = _sample(dialogs, seed, split=split)
    sampled = [each.text for each in sample]
    embedder = Embedder(encoder)
    if method == "ngrams":
        fitted = _numbered(*fit_ngram_states(sampled, count=count, seed=seed))
    else:
        fitted = _fit_context(sample, embedder.keep(sampled, report), embedder, count, seed)
    tagged = fitted.tag(dialogs, fitted.place(texts, embedder, report))
    if method == "context" and not count:
        moves = _general_moves(tagged)
        fitted, tagged = fitted.renamed(moves), _renamed(tagged, moves)
    return _described(fitted, tagged)


def _sample(dialogs: Sequence[Sequence[Turn]], seed: int, *, split: bool) -> list[_Occurrence]:
    """Whole dialogs in a random order, so that any prefix is a sample too."""
    order = np.random.default_rng(seed).permutation(len(dialogs)).tolist()
    found = (each for n in order for each in _occurrences(dialogs[n], n, split=split))
    return list(islice(found, _FITTED_SEGMENTS))


def _occurrences(dialog: Sequence[Turn], number: int, *, split: bool) -> Iterator[_Occurrence]:
    spoken = [turn for turn in dialog if turn.speaker != "system"]
    heard = ["", *(turn.text if turn.speaker == "user" else "" for turn in spoken), ""]
    for position, turn in enumerate(spoken):
        if turn.speaker == "agent":
            texts = [text for _, text in turn_segments(turn, split=split)]
            neighbours = heard[position], heard[position + 2]
            for text, share in zip(texts, word_shares(texts), strict=True):
                yield _Occurrence(text, number, position, share, neighbours)


def _fit_context(
    sample: Sequence[_Occurrence],
    embeddings: Vectors,
    embedder: Embedder,
    count: int | None,
    seed: int,
) -> StateModel:
    texts = [each.text for each in sample]
    space = fit_context_space(
        texts,
        embeddings,
        [each.neighbours for each in sample],
        counted.EMPHASIS if count else natural.EMPHASIS,
        guess_moves(texts, embeddings, embedder.embed) if count else None,
    )
    vectors = space.vectors(texts, embeddings)
    questions = np.array([is_question(text) for text in texts])
    if count:
        turns = np.array([(each.dialog, each.position) for each in sample])
        shares = np.array([each.share for each in sample])
        centres, groups = counted.counted_centres(
            vectors, questions, turns, shares, count=count, seed=seed
        )
        return StateModel(space, centres, tuple(map(str, groups)), counted.COHESION)
    dialogs = np.array([each.dialog for each in sample])
    centres, groups = natural.natural_centres(vectors, questions, dialogs)
    return StateModel(space, centres, tuple(map(str, groups)), reach=natural.REACH)


def _numbered(space: ContextSpace | NgramSpace, centres: Vectors) -> StateModel:
    return StateModel(space, centres, tuple(map(str, range(len(centres)))))


def _members(tagged: Tagged) -> dict[str, list[Segment]]:
    """The segments of each cluster, from the largest."""
    members: dict[str, list[Segment]] = defaultdict(list)
    for turn in (turn for dialog in tagged for turn in dialog if turn):
        for segment in turn.segments:
            members[segment.state].append(segment)
    return dict(sorted(members.items(), key=lambda item: (-len(item[1]), item[0])))


def _usual(segments: Sequence[Segment]) -> list[Segment]:
    """The questions if most segments ask, or else the statements."""
    asks = 2 * sum(segment.is_question for segment in segments) > len(segments)
    return [segment for segment in segments if segment.is_question == asks]


def _wordings(segments: Sequence[Segment]) -> list[str]:
    return [segment.text for segment in segments[:: 1 + len(segments) // _NAMING_SEGMENTS]]


def _general_moves(tagged: Tagged) -> dict[str, str]:
    """Greetings such as "Hi" and "Good morning" share no word, but are one state."""
    usual = {cluster: _usual(segments) for cluster, segments in _members(tagged).items()}
    return {
        cluster: move
        for cluster, segments in usual.items()
        if (move := general_move(_wordings(segments), segments[0].is_question))
    }


def _renamed(tagged: Tagged, names: Mapping[str, str]) -> Tagged:
    return [[turn and turn.renamed(names) for turn in dialog] for dialog in tagged]


def _described(fitted: StateModel, tagged: Tagged) -> States:
    """Drop the clusters that nothing fell into, and name the rest."""
    members = _members(tagged)
    states, wordings = [], []
    for segments in members.values():
        usual = _usual(segments)
        wordings.append(_wordings(usual))
        states.append(State("", len(segments), usual[0].is_question, _most_typical(usual)))
    names = name_states(wordings, [state.is_question for state in states])
    name_of = dict(zip(members, names, strict=True))
    used = [cluster in members for cluster in fitted.names]
    model = replace(fitted, centres=fitted.centres[used], names=tuple(compress(fitted.names, used)))
    return States(
        tuple(replace(state, name=name) for state, name in zip(states, names, strict=True)),
        _renamed(tagged, name_of),
        model.renamed(name_of),
    )


def _most_typical(segments: Sequence[Segment]) -> tuple[str, ...]:
    """Near the centre, and often said."""
    counts = Counter(segment.text for segment in segments)
    oddness = {each.text: each.distance - _HABIT * log(counts[each.text]) for each in segments}
    return tuple(sorted(oddness, key=lambda text: (oddness[text], text))[:_EXAMPLES])
