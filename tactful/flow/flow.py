"""A task's learned flow, and the file that holds the flows of an assistant."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ConstrainedInt, Field, ValidationError, validator

from tactful.errors import TactfulError
from tactful.flow.fst import MAX_STATES, Fst, Transition
from tactful.flow.ordering import Ordering, Precedence, fit_ordering
from tactful.flow.symbols import is_subtask
from tactful.yaml_source import Section

FORMAT = 1
MAX_BYTES = 20_000_000
MAX_CELLS = 2_000_000
REMEDY = "Restore the file, or delete it and learn the flow again."


@dataclass(frozen=True)
class Flow:
    fst: Fst
    ordering: Ordering

    @classmethod
    def blank(cls) -> "Flow":
        """One state, in which all moves are equally likely and none waits for another."""
        return cls(Fst([{}]), Ordering())


def fit_flow(
    sequences: Iterable[Sequence[str]], *, states: int | None = None, seed: int = 0
) -> Flow:
    """Learn from one symbol sequence per dialog. The end symbol is added where it is missing."""
    from tactful.flow.learning import fit_fst  # needs SciPy, which chatting does not

    dialogs = list(sequences)
    return Flow(
        fit_fst(dialogs, states=states, seed=seed),
        fit_ordering([symbol for symbol in dialog if is_subtask(symbol)] for dialog in dialogs),
    )


def save_flows(flows: Mapping[str, Flow], path: Path) -> None:
    content = {"format": FORMAT, "flows": {task: _stored(flow) for task, flow in flows.items()}}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_laid_out(content) + "\n", encoding="utf-8")
    except OSError as error:
        raise TactfulError(f"cannot be written: {error.strerror}.", path=path) from None


def load_flows(path: Path) -> dict[str, Flow]:
    """The flows in the file, by task name."""
    content = _read(path)
    if not isinstance(content, dict) or "format" not in content:
        raise TactfulError(f'is not a flow file: it has no "format". {REMEDY}', path=path)
    if content["format"] != FORMAT:
        raise TactfulError(
            f"has format {content['format']!r}, and this version of Tactful reads format {FORMAT}. "
            "Upgrade Tactful, or delete the file and learn the flow again.",
            path=path,
        )
    try:
        flows = _File.parse_obj(content).flows
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        place = " > ".join(str(part) for part in problem["loc"] if part != "__root__")
        reason = f"{place}: {problem['msg'].rstrip('.')}".removeprefix(": ")
        raise TactfulError(f"{reason}. {REMEDY}", path=path) from None
    return {task: flow.built() for task, flow in flows.items()}


class _Count(ConstrainedInt):
    strict, ge, le = True, 0, 10**12


class _Transition(Section):
    to: _Count
    seen: _Count


class _Rule(Section):
    before: str
    after: str
    support: _Count
    confidence: float = Field(ge=0, le=1)


class _Flow(Section):
    subtasks: list[str]
    last: list[str]
    rules: list[_Rule]
    states: dict[str, dict[str, _Transition]]

    @validator("rules")
    def _have_no_circle(cls, rules: list[_Rule]) -> list[_Rule]:  # noqa: N805
        Ordering(rules=tuple(Precedence(**rule.dict()) for rule in rules))
        return rules

    @validator("states")
    def _form_a_machine(
        cls,  # noqa: N805
        states: dict[str, dict[str, _Transition]],
    ) -> dict[str, dict[str, _Transition]]:
        if not states or set(states) != set(map(str, range(len(states)))):
            raise ValueError("must be numbered from 0, with no gaps")
        if len(states) > MAX_STATES:
            raise ValueError(f"their number is over the limit of {MAX_STATES}")
        if len(states) * len(set().union(*states.values())) > MAX_CELLS:
            raise ValueError(f"states times symbols is over the limit of {MAX_CELLS:,}")
        for state, transitions in states.items():
            for symbol, transition in transitions.items():
                if transition.to >= len(states):
                    raise ValueError(
                        f'"{symbol}" leads from state {state} to state {transition.to}, '
                        "which does not exist"
                    )
        return states

    def built(self) -> Flow:
        transitions = [
            {symbol: Transition(edge.to, edge.seen) for symbol, edge in self.states[str(n)].items()}
            for n in range(len(self.states))
        ]
        rules = tuple(Precedence(**rule.dict()) for rule in self.rules)
        return Flow(Fst(transitions), Ordering(tuple(self.subtasks), rules, tuple(self.last)))


class _File(Section):
    format: int
    flows: dict[str, _Flow]


def _read(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TactfulError(f"is over the limit of {MAX_BYTES:,} bytes.", path=path)
        return json.loads(path.read_bytes())
    except OSError as error:
        raise TactfulError(f"cannot be read: {error.strerror}.", path=path) from None
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg}. {REMEDY}"
        raise TactfulError(message, path=path, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise TactfulError(f"is not a JSON text. {REMEDY}", path=path) from None


def _stored(flow: Flow) -> dict[str, Any]:
    return {
        "subtasks": list(flow.ordering.subtasks),
        "last": list(flow.ordering.last),
        "rules": [rule._asdict() for rule in flow.ordering.rules],
        "states": {
            str(state): {
                symbol: {"to": transition.target, "seen": transition.seen}
                for symbol, transition in transitions.items()
            }
            for state, transitions in enumerate(flow.fst.transitions)
        },
    }


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON with one rule or transition a line, so that a diff shows what changed."""
    inner = indent + "  "
    if isinstance(value, list) and value:
        lines, ends = [_laid_out(item, inner) for item in value], "[]"
    elif isinstance(value, dict) and any(isinstance(item, dict) for item in value.values()):
        lines = [f"{_laid_out(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        ends = "{}"
    else:
        return json.dumps(value, ensure_ascii=False)
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{ends[1]}"
