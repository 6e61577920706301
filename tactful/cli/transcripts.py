"""The arguments of commands that read transcripts."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from tactful.corpus.options import ReadOptions

Transcripts = Annotated[
    list[Path], typer.Argument(help="Files, folders or archives: CSV, xlsx, JSON, text, Slack.")
]
States = Annotated[
    int | None, typer.Option(help="At most this many states. Default: as many as there are.")
]
Method = Annotated[
    str, typer.Option(help='How states are found: "context", or the paper\'s "ngrams".')
]
Seed = Annotated[int, typer.Option(help="The same input and seed give the same output.")]

_PANEL = "Reading transcripts"
_SPEAKERS = {"agents": "an agent", "users": "a customer", "systems": "neither party"}


def with_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command one option for each field of ReadOptions, which it gets as `options`."""
    names = [field.name for field in fields(ReadOptions)]

    @wraps(command)
    def run(**given: Any) -> None:
        read = {name: value for name in names if (value := given.pop(name))}
        command(options=ReadOptions(**read), **given)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    parameters = [*own, *map(_parameter, names)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _parameter(name: str) -> inspect.Parameter:
    kind: Any
    if name in _SPEAKERS:
        about = f'A speaker who is {_SPEAKERS[name]}; "*" stands for any text. Repeatable.'
        option = typer.Option(f"--{name[:-1]}", help=about, rich_help_panel=_PANEL)
        kind = Annotated[list[str] | None, option]
    else:
        about = f"The column that holds the {name.removesuffix('_column')}."
        kind = Annotated[str | None, typer.Option(help=about, rich_help_panel=_PANEL)]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
