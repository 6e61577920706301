"""Scoring the intent, belief and stance models."""

from pathlib import Path
from typing import Annotated

import typer

from tactful.cli.evaluate_states import Corpora
from tactful.cli.options import ProjectOption


def evaluate_language(
    corpora: Corpora,
    project: ProjectOption = Path(),
    test: Annotated[bool, typer.Option("--test", help="Use the test splits, not dev.")] = False,
) -> None:
    """Score acts, beliefs and stances on the user turns of public corpora."""
    from tactful.evaluation.language import Models, score_language
    from tactful.language.encoder import shared_encoder
    from tactful.project import Project

    typer.echo("Fitting the models...", err=True)
    for share in score_language(Models(Project(project), shared_encoder()), corpora, test=test):
        counts = f"{share.count:,} of {share.total:,}"
        typer.echo(f"{share.name:<44}{counts:>16}{share.count / max(share.total, 1):>8.1%}")
