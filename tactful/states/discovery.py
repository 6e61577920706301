"""Find the states of a corpus by clustering what its agents say (Chhabra et al. 2019, §3.2)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

import numpy as np

from tactful.corpus.dialogs import Turn
from tactful.errors import TactfulError, suggest
from tactful.language.encoder import Encoder, Vectors
from tactful.states import clustering
from tactful.states.context import ContextSpace, fit_context_space
from tactful.states.embedding import Embedder
from tactful.states.model import (
    Placed,
    Progress,
    StateModel,
    Tagged,
    distinct_segments,
    turn_segments,
    word_shares,
)
from tactful.states.naming import name_states
from tactful.states.ngrams import fit_ngram_states
from tactful.states.segments import is_question

Method = Literal["context", "ngrams"]

MAX_STATES = 500
_FITTED_SEGMENTS = 20_000
# Hierarchical clustering is quadratic in time and memory.
_CLUSTERED_SEGMENTS = 5000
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
        then = earlier.place(texts, Embedder(encoder))
        now = self.model.place(texts, Embedder(encoder))
        names = {}
        for state in self.states:
            votes = Counter(
                earlier.names[then[text].cluster]
                for text in state.examples
                # Every text has a nearest state, even if none is about the same thing.
                if then[text].distance <= now[text].distance + 0.3
            )
            for name, count in votes.most_common(1):
                if 2 * count > len(state.examples):
                    names[state.name] = name
        return names


class _Occurrence(NamedTuple):
    text: str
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
    texts = distinct_segments(dialogs)
    if not texts:
        raise TactfulError("the agent says nothing in these dialogs, so they have no states.")
    furthest = 0

    def report(done: int, _total: int = 0) -> None:
        # Placing passes again over the segments that fitting encoded.
        nonlocal furthest
        furthest = max(furthest, done)
        if progress:
            progress(furthest, len(texts))

    random = np.random.default_rng(seed)
    sample = _sample(dialogs, random)
    sampled = [each.text for each in sample]
    embedder = Embedder(encoder)
    if method == "ngrams":
        fitted = StateModel(*fit_ngram_states(sampled, count=count, seed=seed), names=())
    else:
        embeddings = embedder.keep(sampled, report)
        fitted = StateModel(*_fit_context(sample, embeddings, count, random), names=())
    return _described(fitted, dialogs, fitted.place(texts, embedder, report))


def _sample(dialogs: Sequence[Sequence[Turn]], random: np.random.Generator) -> list[_Occurrence]:
    sample: list[_Occurrence] = []
    for number in random.permutation(len(dialogs)):
        sample += _occurrences(dialogs[number])
        if len(sample) >= _FITTED_SEGMENTS:
            break
    return sample[:_FITTED_SEGMENTS]


def _occurrences(dialog: Sequence[Turn]) -> Iterator[_Occurrence]:
    spoken = [turn for turn in dialog if turn.speaker != "system"]
    heard = ["", *(turn.text if turn.speaker == "user" else "" for turn in spoken), ""]
    for position, turn in enumerate(spoken):
        if turn.speaker == "agent":
            texts = [text for _, text in turn_segments(turn)]
            for text, share in zip(texts, word_shares(texts), strict=True):
                yield _Occurrence(text, share, (heard[position], heard[position + 2]))


def _fit_context(
    sample: Sequence[_Occurrence],
    embeddings: Vectors,
    count: int | None,
    random: np.random.Generator,
) -> tuple[ContextSpace, Vectors]:
    space = fit_context_space(
        [each.text for each in sample], embeddings, [each.neighbours for each in sample]
    )
    space = replace(space, emphasis=clustering.BROAD if count else clustering.FINE)
    rows = np.arange(len(sample))
    if len(sample) > _CLUSTERED_SEGMENTS:
        shares = np.array([each.share for each in sample])
        rows = random.choice(rows, _CLUSTERED_SEGMENTS, p=shares / shares.sum())
    texts = [sample[row].text for row in rows]
    vectors = space.vectors(texts, embeddings[rows])
    if count:
        return space, clustering.counted_centres(vectors, count)
    return space, clustering.natural_centres(vectors, np.array([is_question(t) for t in texts]))


def _described(
    fitted: StateModel, dialogs: Sequence[Sequence[Turn]], placed: dict[str, Placed]
) -> States:
    """Drop the clusters that nothing fell into, and name the rest."""
    members: dict[int, Counter[str]] = defaultdict(Counter)
    for turn in (turn for dialog in dialogs for turn in dialog if turn.speaker == "agent"):
        for _, text in turn_segments(turn):
            members[placed[text].cluster][text] += 1
    clusters = sorted(members, key=lambda cluster: (-members[cluster].total(), cluster))
    states, wordings = [], []
    for texts in (members[cluster] for cluster in clusters):
        asks = 2 * sum(n for text, n in texts.items() if is_question(text)) > texts.total()
        alike = [text for text in texts if is_question(text) == asks]
        alike.sort(key=lambda text: (round(placed[text].distance, 3), text))
        states.append(State("", texts.total(), asks, tuple(alike[:_EXAMPLES])))
        spoken = [text for text in alike for _ in range(texts[text])]
        wordings.append(spoken[:: 1 + len(spoken) // _NAMING_SEGMENTS])
    names = name_states(wordings, [state.is_question for state in states])
    model = StateModel(fitted.space, fitted.centres[clusters], tuple(names))
    number = {cluster: position for position, cluster in enumerate(clusters)}
    placed = {text: at._replace(cluster=number[at.cluster]) for text, at in placed.items()}
    return States(
        tuple(replace(state, name=name) for state, name in zip(states, names, strict=True)),
        model.tag(dialogs, placed),
        model,
    )
