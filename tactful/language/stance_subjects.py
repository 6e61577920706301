"""Which subject a clause's stance belongs to: one it names, lists, echoes or refers back to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from tactful.language.clauses import EXCEPTING, LISTING, Clause
from tactful.language.stance_cues import Cue, lexicon
from tactful.language.wording import NEGATIONS

_ECHO_VERBS = {"is", "are", "am", "can", "could", "do", "does", "will", "not", "less"}
_EVERYTHING = re.compile(r"\b(anything|everything|nothing|neither|either|both|the rest|else)\b")
_THE_REST = re.compile(r"\b(else|the rest|other)\b")
_RETRACTION = re.compile(
    r"((i|we|it|they|that|really|just|now|sadly|unfortunately|no longer|is|are|am|can|will|do|would"
    r"|not|rather|want to|anymore|any more|now)( |$))+"
)


@dataclass(frozen=True)
class Stance:
    # None when the customer says "that", or names nothing.
    subject: str | None
    fixed: bool


@dataclass(frozen=True)
class Mention:
    # Counted in words from the start of the clause.
    start: int
    end: int
    subject: str
    is_value: bool
    # "My budget for those dates is fixed" is not about the dates.
    is_aside: bool


@dataclass
class Part:
    """A clause, and what has been made of it so far."""

    clause: Clause
    # With its values as they were typed.
    typed: str
    mentions: list[Mention]
    # Its words that are neither a mention nor filler.
    rest: set[str]
    cues: list[Cue] = field(default_factory=list)
    stances: list[Stance] = field(default_factory=list)

    @property
    def only_names(self) -> bool:
        return bool(self.mentions) and not any(mention.is_value for mention in self.mentions)

    @property
    def is_echo(self) -> bool:
        """Whether it says nothing of its own, as in "and so is the budget"."""
        return self.rest <= _ECHO_VERBS | set(lexicon().same_again.split())


def attach(parts: list[Part], implied: Mapping[str, str]) -> list[Stance]:
    """One stance for each subject that has any; of two, the later counts."""
    for at, part in enumerate(parts):
        part.stances = list(_own_stances(part, parts[:at], implied))
    for earlier, later in pairwise(parts):
        if _retracts(earlier, later):
            earlier.stances = [Stance(old.subject, not old.fixed) for old in earlier.stances]
        _carry_forward(earlier, later)
    for later, earlier in pairwise(reversed(parts)):
        _carry_back(earlier, later)
    latest = {stance.subject: stance for part in parts for stance in part.stances}
    # "I can't change that, the dates are fixed" is one stance, not two.
    vague = latest.pop(None, None)
    # Nor may "... but I'm flexible otherwise" undo what was called fixed.
    if vague and not any(stance.fixed or not vague.fixed for stance in latest.values()):
        latest[None] = vague
    return list(latest.values())


def _own_stances(part: Part, earlier: list[Part], implied: Mapping[str, str]) -> Iterator[Stance]:
    free = part.mentions
    for cue in part.cues:
        subject = implied.get(cue.about)
        if mention := _nearest(cue, free, subject):
            free = [other for other in free if other.start > mention.start]
            yield Stance(mention.subject, cue.fixed)
        elif subject:
            yield Stance(subject, cue.fixed)
        elif not part.mentions and (cue.fixed or not _THE_REST.search(part.clause.text)):
            usual = implied.get(cue.usually)
            # "Two adults, that's my limit" is unusual, but "five days, that's all I have" is not.
            meant: list[str | None] = [
                name
                for name in _referred_to(part, earlier)
                if not usual or name in (usual, implied.get("time"))
            ]
            yield from (Stance(name, cue.fixed) for name in meant or [usual])


def _nearest(cue: Cue, mentions: list[Mention], subject: str | None) -> Mention | None:
    def remoteness(mention: Mention) -> tuple[bool, float]:
        before, after = cue.start - mention.end, mention.start - cue.end
        is_aside = mention.is_aside and (before >= 0 or after > 1)
        if before < 0 and after < 0:
            return False, -3
        # A verb may stand between a subject and its cue: "the dates are really fixed budget not".
        return is_aside, before - 2.5 if before >= 0 else after

    fitting = [mention for mention in mentions if subject in (None, mention.subject)]
    return min(fitting, key=remoteness, default=None)


def _referred_to(part: Part, earlier: list[Part]) -> list[str]:
    """The subjects of "that" or "both": those on which the statement before ends."""
    if not earlier or not earlier[-1].clause.asserted or not earlier[-1].mentions:
        return []
    contradicts = any(stance.fixed != part.cues[0].fixed for stance in earlier[-1].stances)
    if contradicts and not re.search(r"\b(it|they|them|that|those)\b", part.clause.text):
        return []
    if re.search(r"\b(both|neither|either)\b", part.clause.text):
        last_two = [mention.subject for before in earlier for mention in before.mentions][-2:]
        return last_two if len(set(last_two)) == 2 else []
    return [] if _EVERYTHING.search(part.clause.text) else [earlier[-1].mentions[-1].subject]


def _retracts(earlier: Part, later: Part) -> bool:
    """Reads "I would move the dates, but I can't"."""
    return (
        later.clause.joiner == "but"
        and bool(_RETRACTION.fullmatch(later.clause.text))
        and _is_negative(later.clause.text) != _is_negative(earlier.clause.text)
    )


def _carry_forward(earlier: Part, later: Part) -> None:
    """Reads "... or the budget", "... and so is the budget", "... but not the budget"."""
    if later.cues or not (earlier.stances and later.mentions and later.is_echo):
        return
    fixed, joiner, text = earlier.stances[-1].fixed, later.clause.joiner, later.clause.text
    alike = set(lexicon().same_again.split()) & {joiner, *re.sub("(not|less) so", "", text).split()}
    if not later.clause.asserted:
        return
    if joiner in EXCEPTING and _EVERYTHING.search(earlier.clause.text):
        fixed = not fixed
        earlier.stances = [stance for stance in earlier.stances if stance.subject]
    elif not later.only_names:
        if joiner not in ("or", "nor") or later.rest:
            return
    elif later.rest and not alike and joiner != "nor":
        # An echoed verb repeats the stance, unless only one of the two is negated.
        fixed = fixed != (_is_negative(text) != _is_negative(earlier.clause.text))
    elif re.match(r"(just|only)\b", text):
        fixed = not fixed
    elif not alike and joiner not in LISTING:
        return
    later.stances = [Stance(mention.subject, fixed) for mention in later.mentions]


def _carry_back(earlier: Part, later: Part) -> None:
    """Reads the start of "the dates and the budget are fixed"."""
    if earlier.stances or earlier.rest or not (earlier.mentions and later.stances):
        return
    joiner = later.clause.joiner
    if joiner in LISTING and (joiner != "," or earlier.only_names):
        earlier.stances = [Stance(earlier.mentions[-1].subject, later.stances[0].fixed)]


def _is_negative(text: str) -> bool:
    return not NEGATIONS.isdisjoint(set(text.split()) - {"no"}) or bool(
        re.search(r"\b(non|less so)\b", text)
    )
