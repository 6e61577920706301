"""The entry point. Commands import what they need when they run, so that --help is instant."""

import logging
import os
import re
import sys

import typer

from tactful.cli.chat import chat
from tactful.cli.check import check
from tactful.cli.deals import deals
from tactful.cli.evaluate_language import evaluate_language
from tactful.cli.evaluate_states import evaluate_ordering, evaluate_states
from tactful.cli.flow import evaluate_flow, fit_flow_command
from tactful.cli.learn import learn
from tactful.cli.tag import tag
from tactful.errors import TactfulError

app = typer.Typer(
    help="Turn a team's chat transcripts into a Rasa assistant.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can show local variables, and so customers' details.
    pretty_exceptions_enable=False,
)
app.command()(learn)
app.command()(tag)
app.command()(chat)
app.command()(check)
app.command()(deals)
app.command("fit-flow")(fit_flow_command)

evaluate = typer.Typer(help="Score the learners on labelled corpora.", no_args_is_help=True)
evaluate.command("flow")(evaluate_flow)
evaluate.command("language")(evaluate_language)
evaluate.command("states")(evaluate_states)
evaluate.command("ordering")(evaluate_ordering)
app.add_typer(evaluate, name="evaluate")


def _is_actionable(warning: logging.LogRecord) -> bool:
    """Rasa's pinned dependencies warn about each other, and Sanic undoes any warning filter."""
    return not re.search("DeprecationWarning|pkg_resources|Slot auto-fill", warning.getMessage())


def main() -> None:
    os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Turns off Rasa's progress bars.
    os.environ.setdefault("LOG_LEVEL", "WARNING")
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").addFilter(_is_actionable)
    try:
        app()
    except TactfulError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
