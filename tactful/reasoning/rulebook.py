"""An author's rules: facts about the conversation in, named conclusions out."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tactful.errors import TactfulError, suggest
from tactful.files import decode, read_bytes
from tactful.reasoning.prolog import Compound, report, term

MAX_BYTES = 200_000
_CONCLUSIONS = ("skip", "fix", "prefer", "say", "hand_off")

# Prolog has one database in a process, so each rulebook gets a module of its own.
_MODULES = (f"rulebook_{number}" for number in itertools.count())


@dataclass(frozen=True)
class Conclusion:
    rule: str
    kind: str
    name: str


class Rulebook:
    def __init__(self, paths: Sequence[Path], names: Mapping[str, Collection[str]]) -> None:
        """`names` holds, for each condition and conclusion, the names that it may be given."""
        self._paths, self._names = paths, names
        self._module = term(next(_MODULES))
        for file, line, kind, name in self._run("load_rules", list(map(_source, paths))):
            self._check(file, line, kind, name, names)

    def conclude(self, facts: Sequence[Compound]) -> list[Conclusion]:
        """What follows from the facts, in the order in which the rules are written."""
        conclusions = []
        for file, line, rule, kind, name in self._run("conclude", facts):
            self._check(file, line, kind, name, _CONCLUSIONS)
            conclusions.append(Conclusion(rule, kind, name))
        return list(dict.fromkeys(conclusions))

    def _run(self, predicate: str, argument: Any) -> list[list[Any]]:
        entries = report(predicate, self._module, argument)
        for kind, file, line, *detail in entries:
            if kind == "error":
                raise TactfulError(f"{detail[0]}.", path=self._paths[file], line=line)
        return [entry[1:] for entry in entries]

    def _check(self, file: int, line: int, kind: str, name: str, kinds: Collection[str]) -> None:
        if kind not in kinds:
            message = f'"{kind}" is not a conclusion. {suggest(kind, _CONCLUSIONS)}'
        elif name not in self._names[kind]:
            message = f'{kind}({name}) cannot take "{name}". {suggest(name, self._names[kind])}'
        else:
            return
        raise TactfulError(message, path=self._paths[file], line=line)


def _source(path: Path) -> str:
    content = read_bytes(path)
    if len(content) > MAX_BYTES:
        raise TactfulError(f"is over the limit of {MAX_BYTES:,} bytes. Split it.", path=path)
    return decode(content, path)
