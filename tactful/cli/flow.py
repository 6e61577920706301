"""Fitting a flow to annotated corpora, and scoring the learner."""

from pathlib import Path
from typing import Annotated

import typer

Corpora = Annotated[Path, typer.Argument(help="The folder of public corpora (docs/flow.md).")]
Seed = Annotated[int, typer.Option(help="Picks the dialogs that are held out.")]


def fit_flow_command(
    corpora: Corpora,
    slot_map: Annotated[
        Path | None,
        typer.Option("--map", help="The slot map. Default: learning/slot_map.yml in the project."),
    ] = None,
    project: Annotated[Path, typer.Option(help="The assistant's folder.")] = Path(),
    states: Annotated[
        int | None, typer.Option(help="At most this many. Default: chosen on held-out dialogs.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Fit one task's flow to annotated corpora, and write it to data/learned/flow.json."""
    from tactful.flow.flow import fit_flow, load_flows, save_flows
    from tactful.flow.slot_map import mapped_sequences
    from tactful.ontology.loading import load_ontology

    ontology = load_ontology(project / "ontology.yml")
    path = project / "data" / "learned" / "flow.json"
    flows = load_flows(path) if path.exists() else {}
    task, sequences = mapped_sequences(
        slot_map or project / "learning" / "slot_map.yml", corpora, ontology
    )
    typer.echo(f"Fitting {task} to {len(sequences):,} dialogs...", err=True)
    flow = fit_flow(sequences, states=states, seed=seed)
    save_flows({**flows, task: flow}, path)
    typer.echo(
        f"{path}: {task} has {len(flow.fst.states)} states "
        f"and {len(flow.ordering.rules)} ordering rules."
    )


def evaluate_flow(corpora: Corpora, seed: Seed = 0) -> None:
    """Score the FST learner on CraigslistBargain's acts, and the ordering rules on STAR."""
    from tactful.evaluation.flow import score_machines
    from tactful.evaluation.ordering import score_star

    scores = score_machines(corpora, seed=seed)
    typer.echo(f"{'CraigslistBargain, dev':<30}{'states':>7}{'perplexity':>12}")
    for score in scores:
        typer.echo(f"{score.model:<30}{score.states:>7}{score.perplexity:>12.3f}")
    star = score_star(corpora)
    typer.echo("\nSTAR, from the wizards' labels")
    typer.echo(f"graph pairs ordered the same way: {_share(star.recovered, star.pairs)}")
    typer.echo(f"held-out cases that break a rule: {_share(star.broken, star.cases)}")


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" + (f" ({part / whole:.1%})" if whole else "")
