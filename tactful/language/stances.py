"""What a customer calls fixed, and what flexible.

Listed wordings come first, because they get negation right. A learned head reads the clauses that
have none.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from tactful.language.belief_examples import NEUTRAL, fit_beliefs
from tactful.language.classifier import Classifier
from tactful.language.clauses import LISTING, clauses
from tactful.language.encoder import Encoder, Vectors, shared_encoder
from tactful.language.extraction.english import is_ordinary
from tactful.language.extraction.spelling import closest
from tactful.language.stance_cues import VALUE, Cue, CueFinder, lexicon, suggested_kind
from tactful.language.stance_subjects import Mention, Part, Stance, attach
from tactful.language.wording import MAX_CHARACTERS, words

__all__ = ["Span", "Stance", "StanceReader"]

# Where a value stands in the message, and its subject.
Span = tuple[int, int, str]

_PLAINLY_NEUTRAL = 0.98
_HEAD_CONFIDENCE = 0.65
# A stance with no subject lands on whatever was last discussed, and a false "flexible" undoes
# what was called fixed. Both need more evidence.
_MORE_CONFIDENCE = 0.85
_HEAD_PASSES = 3
_OTHER = re.compile(r"\b(other|another|different|following|previous|same|any)\b", re.IGNORECASE)
_LARGE_FIGURE = re.compile(r"(?<![\w/.-])(\d[\d,]{2,6}(?<!,)|[\d.]{1,4}k)(?![\w/-])")
_DETERMINERS = {"the", "my", "our", "that", "those", "these", "this", "a"}
_ASIDES = {"for", "to", "in", "from", "of", "at", "during"}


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
        self._implied: dict[str, str] = {}
        for kind, terms in lexicon().implied.items():
            if name := next((self._terms[term] for term in terms if term in self._terms), None):
                self._implied[kind] = name
                self._terms = dict.fromkeys(lexicon().synonyms[kind], name) | self._terms
        self._longest_term = max((term.count(" ") + 1 for term in self._terms), default=0)
        self._cues = CueFinder(self._terms)
        self._filler = set(lexicon().filler.split())
        self._hints = set(lexicon().hints.split())
        # Subject words first: of two equally near spellings, the earlier is taken.
        self._spellings = [*" ".join(self._terms).split(), *sorted(lexicon().vocabulary)]

    @classmethod
    def fit(cls, subjects: Mapping[str, Sequence[str]], encoder: Encoder) -> "StanceReader":
        return cls(subjects, (fit_beliefs({}, encoder), encoder))

    def read(
        self, text: str, spans: Sequence[Span] = (), vector: Vectors | None = None
    ) -> list[Stance]:
        """At most one stance a subject. Giving the message's vector saves an encoder pass."""
        parts = list(self._parts(text, spans))
        for part in parts:
            if part.clause.asserted:
                part.cues = self._cues.find(
                    part.clause.text, "nor " * (part.clause.joiner == "nor")
                )
        for earlier, later in pairwise(parts):
            if earlier.clause.asserted and later.clause.asserted and not later.cues:
                self._read_together(earlier, later)
        self._consult_head(parts, text, vector)
        return attach(parts, self._implied)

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

    def _parts(self, text: str, spans: Sequence[Span]) -> Iterator[Part]:
        tokens: list[str] = []
        values: dict[int, tuple[str, str]] = {}
        done = 0
        for start, end, subject in self._values(text, spans):
            if done <= start < end <= MAX_CHARACTERS:
                tokens += map(self._respelled, words(text[done:start]))
                values[len(tokens)] = (subject, text[start:end])
                tokens.append(VALUE)
                done = end
        tokens += map(self._respelled, words(text[done:MAX_CHARACTERS]))
        for clause in clauses(tokens):
            own = tokens[clause.start : clause.end]
            found = {at - clause.start: value for at, value in values.items()}
            mentions = list(self._mentions(own, found))
            taken = {at for mention in mentions for at in range(mention.start, mention.end)}
            typed = " ".join(found[at][1] if at in found else word for at, word in enumerate(own))
            rest = {word for at, word in enumerate(own) if at not in taken} - self._filler
            yield Part(clause, typed, mentions, rest)

    def _values(self, text: str, spans: Sequence[Span]) -> list[Span]:
        # "Another day" may be a value too, but wordings need to see its words.
        values = [
            (start, end, subject)
            for start, end, subject in spans
            if not (_OTHER.search(text[start:end]) and self._terms.keys() & words(text[start:end]))
        ]
        # The extractor leaves a bare figure open. Where it is a limit, a large one is a sum.
        if money := self._implied.get("money"):
            values += [
                (*figure.span(), money)
                for figure in _LARGE_FIGURE.finditer(text, 0, MAX_CHARACTERS)
                if all(end <= figure.start() or start >= figure.end() for start, end, _ in spans)
            ]
        return sorted(values)

    def _respelled(self, word: str) -> str:
        if len(word) < 4 or is_ordinary(word):
            return word
        return closest(word, self._spellings) or word

    def _mentions(
        self, tokens: list[str], values: Mapping[int, tuple[str, str]]
    ) -> Iterator[Mention]:
        at, previous = 0, ""
        while at < len(tokens):
            subject, end = values[at][0] if at in values else None, at + 1
            for stop in range(at + 1, min(at + self._longest_term, len(tokens)) + 1):
                if longer := self._terms.get(" ".join(tokens[at:stop])):
                    subject, end = longer, stop
            if subject:
                yield Mention(at, end, subject, at in values, previous in _ASIDES)
            previous = previous if tokens[at] in _DETERMINERS else tokens[end - 1]
            at = end

    def _read_together(self, earlier: Part, later: Part) -> None:
        """Finds a wording that straddles two clauses."""
        joiner, length = later.clause.joiner, len(earlier.clause.text.split())
        if earlier.cues:
            # "I won't raise the budget or move the dates": the first verb governs both.
            if joiner in ("or", "nor", "and") and not later.is_echo:
                lead = "can not " if earlier.cues[-1].fixed else "can "
                found = self._cues.find(later.clause.text, lead)
                # After "and", a bare verb is an order: "keep the dates and raise the budget".
                if joiner != "and" or not earlier.cues[-1].fixed:
                    later.cues = [cue for cue in found if cue.start < 0]
        elif earlier.mentions and re.fullmatch(lexicon().emphasis, later.clause.text):
            last = earlier.mentions[-1]
            if last.subject in (self._implied.get("money"), self._implied.get("time")) and (
                joiner == "and" or not later.clause.text.startswith("that is")
            ):
                earlier.cues = [Cue(last.start, last.end, fixed=True)]
        elif joiner in LISTING and earlier.only_names and later.only_names:
            # "Leave the dates and the budget alone": read it with the first of them only.
            last, first = earlier.mentions[-1], later.mentions[0]
            tail = " ".join(later.clause.text.split()[first.end :])
            if last.end == length and first.start <= 1 and tail:
                for cue in self._cues.find(f"{earlier.clause.text} {tail}")[:1]:
                    earlier.cues = [replace(cue, start=last.start, end=last.end)]
                    later.cues = [replace(cue, start=first.start, end=first.end)]

    def _consult_head(self, parts: list[Part], text: str, vector: Vectors | None) -> None:
        unread = [part for part in parts if self._may_hold_stance(part)]
        if not self._head or not unread:
            return
        classifier, encoder = self._head
        shares = classifier.predict(text, encoder.encode([text])[0] if vector is None else vector)
        if shares[NEUTRAL] >= _PLAINLY_NEUTRAL:
            return
        for part in unread[:_HEAD_PASSES]:
            if len(parts) > 1:
                shares = classifier.predict(part.typed, encoder.encode([part.typed])[0])
            kind = suggested_kind(part.clause.text)
            fixed = shares["inflexible"] > shares["flexible"]
            needed = _HEAD_CONFIDENCE if fixed and (part.mentions or kind) else _MORE_CONFIDENCE
            if max(shares["inflexible"], shares["flexible"]) >= needed:
                part.cues = [Cue(0, part.clause.end - part.clause.start, fixed, usually=kind)]

    def _may_hold_stance(self, part: Part) -> bool:
        if part.cues or part.is_echo or not part.clause.asserted:
            return False
        named = any(not mention.is_value for mention in part.mentions)
        return named or not self._hints.isdisjoint(part.clause.text.split())
