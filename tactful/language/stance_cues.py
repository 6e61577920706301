"""Finds the wordings of data/stance_cues.yml in a clause, and whether they are negated."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from tactful.language.extraction.english import any_of
from tactful.language.wording import DATA, NEGATIONS
from tactful.yaml_source import Section, YamlSource

# Stands in a clause for a value that the extractor found. No typed word can look like it.
VALUE = "<value>"

# "No" is usually an answer ("no the dates are fixed"), and negates only what follows closely.
_NEGATING_NO = re.compile(r"\bno (longer( \S+)*|(real|more|particular|such|hard|much))? ?$")
_LESSENING = re.compile(r"(?<!\ba )\b(little|barely( any)?|without( any)?|limited|lack) $")
_NEW_SUBJECT = re.compile(
    r".*\b(?<!think )(?<!say )(?<!said )(?<!sure )(?<!like )(?<!thing )(?<!that )(?<!how )"
    r"(?<!believe )(?<!know )(?<!way )(?:i|we) "
)


class Rule(Section):
    fixed: bool
    negatable: bool
    about: str = ""
    usually: str = ""
    wordings: list[str]


class Lexicon(Section):
    terms: dict[str, str]
    implied: dict[str, list[str]]
    synonyms: dict[str, list[str]]
    rules: list[Rule]
    emphasis: str
    same_again: str
    filler: str
    hints: str
    suggestive: dict[str, str]

    @property
    def vocabulary(self) -> set[str]:
        """The words that the wordings spell out, with the endings that they allow."""
        patterns = [*self.terms.values(), *(w for rule in self.rules for w in rule.wordings)]
        text = re.sub(r"\\\w|\{\w+\}", " ", " ".join(patterns))
        found = set(re.findall(r"[a-z]+(?![a-z]|\([a-z|]+\)[^?])", text))
        for stem, endings in re.findall(r"([a-z]+)\(([a-z|]+)\)", text):
            found |= {stem + ending for ending in endings.split("|")}
        return found


@cache
def lexicon() -> Lexicon:
    return YamlSource.read(DATA / "stance_cues.yml").validate(Lexicon)


@dataclass(frozen=True)
class Cue:
    # Counted in words from the start of the clause.
    start: int
    end: int
    fixed: bool
    about: str = ""
    usually: str = ""


class CueFinder:
    def __init__(self, subject_words: Iterable[str]) -> None:
        named = any_of(subject_words)
        self._terms = {
            **{name: term.replace("\n", "") for name, term in lexicon().terms.items()},
            "value": VALUE,
            "named": rf"{named}\b",
            "subject": rf"(?:{named}\b|{VALUE})",
        }
        self._rules = [(rule, self._compile(rule.wordings)) for rule in lexicon().rules]

    def find(self, clause: str, lead: str = "") -> list[Cue]:
        """The clause's cues from left to right. `lead` is what is understood before it."""
        clause, unsaid = lead + clause, lead.count(" ")
        matches: list[tuple[int, int, Rule]] = []
        for rule, pattern in self._rules:
            for match in pattern.finditer(clause):
                start, end = match.start(), match.start() + len(match[0].rstrip())
                if all(end <= taken[0] or start >= taken[1] for taken in matches):
                    matches.append((start, end, rule))
        cues, scope = [], 0
        for start, end, rule in sorted(matches, key=lambda match: match[0]):
            negated = rule.negatable and _negated(clause[scope:start], clause[start:end])
            first, last = (clause.count(" ", 0, at) - unsaid for at in (start, end))
            usually = rule.usually or suggested_kind(clause)
            cues.append(Cue(first, last + 1, rule.fixed != negated, rule.about, usually))
            scope = end
        return cues

    def _compile(self, wordings: list[str]) -> re.Pattern[str]:
        pattern, expanded = "|".join(wordings), 1
        while expanded:
            pattern, expanded = re.subn(r"\{([a-z_]+)\}", lambda m: self._terms[m[1]], pattern)
        pattern = re.sub(r"\((?!\?)", "(?:", pattern)
        return re.compile(rf"(?<!\S)(?:{pattern})(?:(?<= )|(?!\S))")


def suggested_kind(clause: str) -> str:
    """The one kind of subject that its words suggest, as "stretch" suggests money, or ""."""
    said = set(clause.split())
    kinds = [kind for kind, hints in lexicon().suggestive.items() if said & set(hints.split())]
    return kinds[0] if len(kinds) == 1 else ""


def _negated(before: str, cue: str) -> bool:
    # In a run-on sentence a negation does not reach past the next "I" or "we".
    before = _NEW_SUBJECT.sub("", before)
    if _NEGATING_NO.search(before) or _LESSENING.search(before) or cue.startswith("no "):
        return True
    return any(word in NEGATIONS and word != "no" for word in f"{before} {cue}".split())
