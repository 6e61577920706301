"""Scoring state discovery, and the ordering rules learned over its states."""

from pathlib import Path
from typing import Annotated

import typer

Corpora = Annotated[Path, typer.Argument(help="The folder of public corpora (docs/states.md).")]
Seeds = Annotated[int, typer.Option(min=1, help="How many seeds to average over.")]


def evaluate_states(
    corpora: Corpora,
    frames: Annotated[Path | None, typer.Option(help="The Frames corpus, if you have it.")] = None,
    only: Annotated[str | None, typer.Option(help="Score this corpus alone.")] = None,
    seeds: Seeds = 5,
) -> None:
    """Cluster the agents' turns of labelled corpora, and score the states against their acts."""
    from tactful.errors import TactfulError, suggest
    from tactful.evaluation.states import ACTS, MANY, labelled_corpora, score_states

    paths = labelled_corpora(corpora, frames)
    if only and only not in paths:
        remedy = "Pass its file with --frames." if only == "frames" else suggest(only, paths)
        raise TactfulError(f'there is no corpus "{only}". {remedy}')
    typer.echo(
        f"{'corpus':<13}{'method':<16}{f'accuracy@{ACTS}':>11}{'worst':>7}{f'purity@{MANY}':>11}"
        f"{'auto k':>8}{'accuracy':>10}{'purity':>8}"
    )
    for name in [only] if only else paths:
        typer.echo(f"Scoring {name}...", err=True)
        for row in score_states(paths[name], seeds=seeds):
            line = f"{name:<13}{row.method:<16}"
            line += f"{row.accuracy:>11.3f}{row.worst_accuracy:>7.3f}{row.purity:>11.3f}"
            if row.automatic:
                accuracy, purity = row.automatic
                line += f"{row.automatic_count:>8.1f}{accuracy:>10.3f}{purity:>8.3f}"
            typer.echo(line)


def evaluate_ordering(corpora: Corpora, seeds: Seeds = 5) -> None:
    """Learn ordering rules from STAR's raw text, and compare them with its authors' graphs."""
    from tactful.evaluation.ordering import pooled, score_star, score_star_text

    typer.echo("Learning the states of each task...", err=True)
    rows = dict(score_star_text(corpora, seeds=seeds))
    rows["all"] = pooled(rows.values())
    typer.echo(f"{'task':<22}{'graph pairs ordered alike':>28}{'held-out cases broken':>30}")
    for task, score, runs in [
        *((task, score, seeds) for task, score in rows.items()),
        ("all, from gold labels", score_star(corpora), 1),
    ]:
        alike = f"{score.recovered / runs:.1f} of {score.pairs // runs}"
        broken = f"{score.broken / runs:,.0f} of {score.cases / runs:,.0f}"
        typer.echo(
            f"{task:<22}{alike:>20}{score.recovered / max(score.pairs, 1):>8.1%}"
            f"{broken:>22}{score.broken / max(score.cases, 1):>8.1%}"
        )
