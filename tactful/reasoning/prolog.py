"""SWI-Prolog through pyswip, given only terms that cannot carry a customer's text as source."""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Union

from tactful.errors import TactfulError

_ATOM = re.compile(r"[a-z][a-zA-Z0-9_]*")
# pyswip allows one open query in a process.
_ONE_QUERY = threading.Lock()

Term = Union[bool, int, float, str, "Compound", Sequence["Term"]]


@dataclass(frozen=True)
class Compound:
    """A term with a functor, or an atom if it has no arguments."""

    functor: str
    arguments: tuple[Term, ...] = ()


def term(functor: str, *arguments: Term) -> Compound:
    return Compound(functor, arguments)


def write(value: Term) -> str:
    """Prolog source for a term. Text becomes a list of code points, so it needs no quoting."""
    if isinstance(value, Compound):
        if not _ATOM.fullmatch(value.functor):
            raise ValueError("an atom must be a name from the ontology")
        arguments = f"({','.join(map(write, value.arguments))})" if value.arguments else ""
        return f"'{value.functor}'{arguments}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError("a number must be finite")
        return f"{value:.17e}"
    if isinstance(value, str):
        return str([ord(character) for character in value.encode(errors="replace").decode()])
    return f"[{','.join(map(write, value))}]"


def report(predicate: str, *arguments: Term) -> list[list[Any]]:
    """Call one of runner.pl's predicates and return its last argument."""
    goal = f"tactful_runner:{predicate}({','.join(map(write, arguments))},Report)"
    with _ONE_QUERY:
        (solution,) = list(_engine().query(goal, maxresult=1))
    return [[_plain(part) for part in entry] for entry in solution["Report"]]


def _plain(part: Any) -> str | int:
    if isinstance(part, int):
        return part
    return part.decode() if isinstance(part, bytes) else str(part)


@cache
def _engine() -> Any:
    try:
        from pyswip import Prolog  # starts the engine, so not before it is needed
    except Exception as error:
        raise TactfulError(
            f"SWI-Prolog cannot be started ({error}). Run Tactful through ./run, "
            "or install SWI-Prolog 9 so that `swipl` is on the PATH."
        ) from None
    runner = write(str(Path(__file__).with_name("runner.pl")))
    list(Prolog.query(f"string_codes(Path,{runner}),use_module(Path,[])"))
    return Prolog
