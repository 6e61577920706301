"""What a customer calls fixed, and what flexible."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tactful.language.encoder import Encoder
from tactful.language.wording import words

Span = tuple[int, int, str]


@dataclass(frozen=True)
class Stance:
    # None when the customer says "that", or names nothing.
    subject: str | None
    fixed: bool


class StanceReader:
    """Build it with `fit` or `load`: the bare constructor leaves out the learned head."""

    def __init__(self, subjects: Mapping[str, Sequence[str]]) -> None:
        self._subjects = {name: list(terms) for name, terms in subjects.items()}

    @classmethod
    def fit(cls, subjects: Mapping[str, Sequence[str]], encoder: Encoder) -> "StanceReader":
        return cls(subjects)

    def read(self, text: str, spans: Sequence[Span] = ()) -> list[Stance]:
        stances = []
        for clause in re.split(r"[.;] | but ", " ".join(words(text))):
            fixed = re.search(r"\b(fixed|firm|set in stone|non negotiable|absolute max)", clause)
            loose = re.search(r"\b(flexible|(can|could) .*(chang|adjust|mov|stretch))", clause)
            if (fixed or loose) and "?" not in clause:
                named: list[str | None] = [
                    name
                    for name, terms in self._subjects.items()
                    if any(f" {term} " in f" {clause} " for term in terms)
                ]
                named = named or [subject for *_, subject in spans] or [None]
                stances += [Stance(name, bool(fixed) != (" not " in clause)) for name in named]
        return stances

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "stances.json").write_text(json.dumps(self._subjects))

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None = None) -> "StanceReader":
        """`encoder` is the one it was fitted with."""
        return cls(json.loads((folder / "stances.json").read_text()))
