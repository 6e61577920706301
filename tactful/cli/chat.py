"""`tactful chat`: talk to an assistant in the terminal, or through JSON lines."""

import asyncio
import gc
import json
import sys
import uuid
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tactful.cli.options import ProjectOption
from tactful.errors import TactfulError

if TYPE_CHECKING:
    from tactful.server.report import TurnReport
    from tactful.server.session import Session


def chat(
    project: ProjectOption = Path(),
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the state, beliefs and rules behind each reply.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help='Read {"sender", "text"} lines; answer each with one.')
    ] = False,
) -> None:
    """Talk to the assistant. Trains first when anything has changed."""
    from tactful.clock import today
    from tactful.project import Project
    from tactful.server.session import Session

    today()  # a mistyped TACTFUL_TODAY should stop us now, not fail every turn
    # What is loaded now stays for good, so searching it for garbage only costs time.
    gc.disable()
    session = Session(Project(project), lambda: typer.echo("Training...", err=True))
    gc.freeze()
    gc.enable()
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    loop = asyncio.new_event_loop()
    if as_json:
        for line in sys.stdin:
            if line.strip():
                print(json.dumps(loop.run_until_complete(_answer(session, line))), flush=True)
        return
    sender = f"terminal-{uuid.uuid4().hex}"
    typer.echo("Say hello. Ctrl-D leaves.", err=True)
    while (text := _prompt()) is not None:
        if text.strip():
            report = loop.run_until_complete(session.send(sender, text))
            for reply in report.replies:
                typer.secho(_printable(reply), fg="cyan")
            if explain:
                typer.secho(_printable(_explanation(report)), dim=True)


async def _answer(session: "Session", line: str) -> dict[str, object]:
    try:
        request = json.loads(line)
        sender, text = request.get("sender", "default"), request["text"]
        if not isinstance(sender, str | int) or not isinstance(text, str):
            raise TypeError
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {"error": 'expected a line like {"sender": "a", "text": "hello"}', "replies": []}
    try:
        return asdict(await session.send(str(sender), text))
    except TactfulError as error:
        return {"error": str(error), "replies": []}


def _prompt() -> str | None:
    if not sys.stdin.isatty():
        return sys.stdin.readline() or None
    import readline  # noqa: F401  gives input() line editing and history

    try:
        return input("> ")
    except (EOFError, KeyboardInterrupt):
        print()
        return None


def _printable(text: str) -> str:
    """Replies can quote a catalog or a customer, neither of which may steer the terminal."""
    return "".join(c for c in text if c == "\n" or c.isprintable() or (c.isspace() and c > "~"))


def _explanation(report: "TurnReport") -> str:
    def ranked(shares: dict[str, float]) -> list[str]:
        return [f"{name} {shares[name]:.2f}" for name in sorted(shares, key=lambda n: -shares[n])]

    rows = {
        "act": [report.act or ""],
        "slots": [f"{name}={value}" for name, value in report.slots.items()],
        "beliefs": ranked(report.beliefs),
        "rules": report.rules,
        "skipped": report.skipped,
        "fixed": report.fixed,
        "flow": ranked(report.odds),
        "moves": [f"{' then '.join(report.moves)} (now in state {report.state})"],
    }
    return "\n".join(f"  {name:8}{', '.join(row)}" for name, row in rows.items() if any(row))
