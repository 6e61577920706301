"""What a customer calls fixed, and what flexible.

Listed wordings come first, because they get negation right. A learned head reads the clauses that
have none. Each stance then goes to the subject that its clause names, lists or refers back to.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tactful.language.belief_examples import fit_beliefs
from tactful.language.classifier import Classifier
from tactful.language.clauses import EXCEPTING, LISTING, Clause, clauses
from tactful.language.encoder import Encoder, shared_encoder
from tactful.language.extraction.english import is_ordinary
from tactful.language.extraction.spelling import closest
from tactful.language.stance_cues import VALUE, Cue, CueFinder, lexicon
from tactful.language.wording import MAX_CHARACTERS, NEGATIONS, words

# Where a value stands in the message, and its subject.
Span = tuple[int, int, str]

_HEAD_CONFIDENCE = 0.8
_HEAD_PASSES = 3
_DETERMINERS = {"the", "my", "our", "that", "those", "these", "this", "a"}
# "My budget for those dates is fixed" is not about the dates.
_ASIDES = {"for", "to", "in", "from", "of", "at", "during"}
_ECHO_VERBS = {"is", "are", "am", "can", "could", "do", "does", "will", "not"}
_EVERYTHING = re.compile(r"\b(anything|everything|nothing|neither|either|both|the rest|else)\b")


@dataclass(frozen=True)
class Stance:
    # None when the customer says "that", or names nothing.
    subject: str | None
    fixed: bool


@dataclass(frozen=True)
class _Mention:
    # Counted in words from the start of the clause.
    start: int
    end: int
    subject: str
    is_value: bool
    is_aside: bool


@dataclass
class _Part:
    """A clause, and what has been made of it so far."""

    clause: Clause
    typed: str
    mentions: list[_Mention]
    cues: list[Cue]
    # Its words that are neither a mention nor filler.
    rest: set[str]
    stances: list[Stance] = field(default_factory=list)

    @property
    def named(self) -> list[_Mention]:
        return [mention for mention in self.mentions if not mention.is_value]


class StanceReader:
    """Build it with `fit` or `load`: the bare constructor leaves out the learned head."""

    def __init__(
        self,
        subjects: Mapping[str, Sequence[str]],
        head: tuple[Classifier, Encoder] | None = None,
    ) -> None:
        self._subjects = {name: list(terms) for name, terms in subjects.items()}
        self._head = head
        self._terms = {
            " ".join(words(term)): name
            for name, terms in subjects.items()
            for term in (name, *terms)
            if words(term)
        }
        self._longest_term = max((term.count(" ") + 1 for term in self._terms), default=0)
        self._implied = {
            kind: next((self._terms[term] for term in terms if term in self._terms), None)
            for kind, terms in lexicon().implied.items()
        }
        self._cues = CueFinder(self._terms)
        self._filler = set(lexicon().filler.split())
        self._hints = set(lexicon().hints.split())
        # Subject words first: of two equally near spellings, the earlier is taken.
        self._spellings = [*" ".join(self._terms).split(), *sorted(lexicon().vocabulary)]

    @classmethod
    def fit(cls, subjects: Mapping[str, Sequence[str]], encoder: Encoder) -> "StanceReader":
        return cls(subjects, (fit_beliefs({}, encoder), encoder))

    def read(self, text: str, spans: Sequence[Span] = ()) -> list[Stance]:
        """One stance for each subject that has any; of two, the later counts."""
        parts = self._parts(text, spans)
        unread = [part for part in parts if self._needs_head(part)]
        for part in unread[:_HEAD_PASSES]:
            part.cues = self._learned_cues(part)
        for at, part in enumerate(parts):
            part.stances = list(self._own_stances(part, parts[:at]))
        for earlier, later in zip(parts, parts[1:], strict=False):
            self._carry_forward(earlier, later)
        for earlier, later in reversed(list(zip(parts, parts[1:], strict=False))):
            _carry_back(earlier, later)
        latest = {stance.subject: stance for part in parts for stance in part.stances}
        # "I can't, the dates are fixed" is one stance, not two.
        vague = latest.pop(None, None)
        if vague and not any(stance.fixed == vague.fixed for stance in latest.values()):
            latest[None] = vague
        return list(latest.values())

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        saved = {"subjects": self._subjects, "head": self._head is not None}
        (folder / "stances.json").write_text(json.dumps(saved))
        if self._head:
            self._head[0].save(folder / "stances.npz")

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "StanceReader":
        """`encoder` is the one it was fitted with."""
        saved = json.loads((folder / "stances.json").read_text())
        if not saved["head"]:
            return cls(saved["subjects"])
        head = Classifier.load(folder / "stances.npz")
        return cls(saved["subjects"], (head, encoder or shared_encoder()))

    def _parts(self, text: str, spans: Sequence[Span]) -> list[_Part]:
        tokens: list[str] = []
        values: dict[int, tuple[str, str]] = {}
        done = 0
        for start, end, subject in sorted(spans):
            if done <= start < end <= MAX_CHARACTERS:
                tokens += map(self._respelled, words(text[done:start]))
                values[len(tokens)] = (subject, text[start:end])
                tokens.append(VALUE)
                done = end
        tokens += map(self._respelled, words(text[done:MAX_CHARACTERS]))
        parts = []
        for clause in clauses(tokens):
            own = tokens[clause.start : clause.end]
            found = {at - clause.start: value for at, value in values.items()}
            mentions = list(self._mentions(own, found))
            taken = {at for mention in mentions for at in range(mention.start, mention.end)}
            typed = " ".join(found[at][1] if at in found else word for at, word in enumerate(own))
            lead = "nor " if clause.joiner == "nor" else ""
            cues = self._cues.find(clause.text, lead) if clause.asserted else []
            rest = {word for at, word in enumerate(own) if at not in taken} - self._filler
            parts.append(_Part(clause, typed, mentions, cues, rest))
        return parts

    def _respelled(self, word: str) -> str:
        return word if is_ordinary(word) else closest(word, self._spellings) or word

    def _mentions(
        self, tokens: list[str], values: Mapping[int, tuple[str, str]]
    ) -> Iterator[_Mention]:
        at, previous = 0, ""
        while at < len(tokens):
            subject, end = values[at][0] if at in values else None, at + 1
            for stop in range(at + 1, min(at + self._longest_term, len(tokens)) + 1):
                if longer := self._terms.get(" ".join(tokens[at:stop])):
                    subject, end = longer, stop
            if subject:
                yield _Mention(at, end, subject, at in values, previous in _ASIDES)
            previous = previous if tokens[at] in _DETERMINERS else tokens[end - 1]
            at = end

    def _needs_head(self, part: _Part) -> bool:
        if part.cues or not part.clause.asserted or len(part.rest - _ECHO_VERBS) < 1:
            return False
        tokens = part.clause.text.split()
        return len(tokens) >= 3 and bool(part.named or self._hints.intersection(tokens))

    def _learned_cues(self, part: _Part) -> list[Cue]:
        if not self._head:
            return []
        classifier, encoder = self._head
        shares = classifier.predict(part.typed, encoder.encode([part.typed])[0])
        if max(shares["inflexible"], shares["flexible"]) < _HEAD_CONFIDENCE:
            return []
        tokens = set(part.clause.text.split())
        kinds = [
            kind for kind, hints in lexicon().suggestive.items() if tokens & set(hints.split())
        ]
        fixed = shares["inflexible"] > shares["flexible"]
        length = part.clause.end - part.clause.start
        return [Cue(0, length, fixed, usually=kinds[0] if len(kinds) == 1 else "")]

    def _own_stances(self, part: _Part, earlier: list[_Part]) -> Iterator[Stance]:
        free = list(part.mentions)
        for cue in part.cues:
            subject = self._implied.get(cue.about)
            if mention := _nearest(cue, free, subject):
                free = [other for other in free if other.start > mention.start]
                yield Stance(mention.subject, cue.fixed)
            elif subject:
                yield Stance(subject, cue.fixed)
            elif part.mentions:
                continue  # A second wording for a subject that the first has taken.
            else:
                subjects = _referred_to(part, earlier) or [self._implied.get(cue.usually)]
                yield from (Stance(name, cue.fixed) for name in subjects)

    def _carry_forward(self, earlier: _Part, later: _Part) -> None:
        """Reads "... or the budget", "... and so is the budget", "... but not the budget"."""
        if later.cues or not (earlier.stances and later.mentions and later.clause.asserted):
            return
        last, joiner, text = earlier.stances[-1], later.clause.joiner, later.clause.text
        same = re.search(rf"\b{lexicon().same_again}\b", f"{joiner} {text}")
        if (
            later.rest
            - _ECHO_VERBS
            - {"too", "also", "as", "well", "same", "likewise", "ditto", "so"}
        ):
            return
        listed = later.named and len(later.named) == len(later.mentions)
        if same and listed and joiner not in EXCEPTING:
            fixed = last.fixed
        elif joiner in EXCEPTING and _EVERYTHING.search(earlier.clause.text):
            fixed = not last.fixed
            earlier.stances = [stance for stance in earlier.stances if stance.subject]
        elif listed and later.rest and joiner != "nor":
            # The echo of a verb: the same polarity repeats the stance, the other reverses it.
            reverses = _is_negative(text) != _is_negative(earlier.clause.text)
            fixed = last.fixed != reverses
        elif joiner in LISTING and earlier.mentions and (listed or joiner in ("or", "nor")):
            fixed = last.fixed
        elif listed and joiner == "," and text.startswith(("just", "only")):
            fixed = not last.fixed
        else:
            return
        later.stances = [Stance(mention.subject, fixed) for mention in later.mentions]


def _is_negative(text: str) -> bool:
    return not NEGATIONS.isdisjoint(set(text.split()) - {"no"})


def _nearest(cue: Cue, mentions: list[_Mention], subject: str | None) -> _Mention | None:
    def remoteness(mention: _Mention) -> tuple[bool, int]:
        before, after = cue.start - mention.end, mention.start - cue.end
        aside = mention.is_aside and (before >= 0 or after > 1)
        # Of two neighbours, the earlier: "dates fixed budget flexible".
        return aside, 0 if max(before, after) < 0 else max(before - 2, after) * 2 + 5 + (after >= 0)

    fitting = [mention for mention in mentions if subject in (None, mention.subject)]
    return min(fitting, key=remoteness, default=None)


def _referred_to(part: _Part, earlier: list[_Part]) -> list[str | None]:
    """The subjects of "that" or "they": those which the statement before ends on."""
    if not earlier or _EVERYTHING.search(part.clause.text):
        return []
    before = earlier[-1]
    if not before.clause.asserted or not before.mentions:
        return []
    return [before.mentions[-1].subject]


def _carry_back(earlier: _Part, later: _Part) -> None:
    """Reads the start of "the dates and the budget are fixed"."""
    if earlier.stances or earlier.rest or not (earlier.mentions and later.stances):
        return
    joiner = later.clause.joiner
    if joiner in LISTING and (joiner != "," or len(earlier.named) == len(earlier.mentions)):
        earlier.stances = [Stance(earlier.mentions[-1].subject, later.stances[0].fixed)]
